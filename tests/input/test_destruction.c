// Handlers that destroy and create nodes.
#include "drive.h"

#include <math.h>

static void rebuild_dialog(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)event;
    gesso_node *dialog = user;
    assert_int_equal(gesso_update(ui, 0), GESSO_ERROR_BUSY);
    gesso_destroy(ui); // Refused too, as from a Quit button.
    assert_ok(gesso_node_destroy(ui, *dialog));
    *dialog = add_node(ui, gesso_root(ui), 0, 0, 100, 100);
    add_widget(ui, *dialog, "New", gesso_slider_type(), (gesso_rect){0, 0, 100, 100});
}

static void a_node_destroyed_in_its_own_handler_leaves_its_successor_no_event(void **state)
{
    gesso_context *ui = *state;
    static const int32_t kinds[] = {GESSO_EVENT_POINTER_DOWN, GESSO_EVENT_SELECT, GESSO_EVENT_POINTER_ENTER,
                                    GESSO_EVENT_BEGIN_DRAG,   GESSO_EVENT_DRAG,   GESSO_EVENT_POINTER_UP,
                                    GESSO_EVENT_CLICK};
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        gesso_node dialog = add_node(ui, gesso_root(ui), 0, 0, 100, 100);
        gesso_node old = add_widget(ui, dialog, "Old", gesso_button_type(), (gesso_rect){0, 0, 100, 100});
        add_default(ui, old, gesso_event_trigger_type());
        assert_ok(gesso_on(ui, old, kinds[i], rebuild_dialog, &dialog));
        assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, true, 10, 10));
        assert_ok(gesso_input_mouse_move(ui, 50, 50));
        assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, false, 50, 50));
        assert_ok(gesso_input_submit(ui));
        run_frames(ui, 10);
        assert_false(gesso_node_exists(ui, old));
        assert_int_equal(gesso_selected(ui).id, 0);
        assert_true(isinf(gesso_seconds_until_update(ui)));
        int entered = 0;
        for (gesso_event event; gesso_poll_event(ui, &event);) {
            assert_true(event.node.id == old.id || event.kind == GESSO_EVENT_POINTER_ENTER);
            entered += event.node.id != old.id;
        }
        assert_int_equal(entered, 1);
        assert_ok(gesso_node_destroy(ui, dialog));
    }
}

enum { NODES = 40 };

typedef struct chaos {
    uint32_t seed;
    gesso_node nodes[NODES];
    long events;
} chaos;

static gesso_node any_node(chaos *run)
{
    return run->nodes[random_below(&run->seed, NODES)];
}

// Its references point anywhere, and its choices are any.
static void add_random_component(gesso_context *ui, chaos *run, gesso_node node)
{
    const gesso_component_type *types[] = {
        gesso_button_type(),     gesso_toggle_type(),       gesso_toggle_type(),      gesso_toggle_group_type(),
        gesso_slider_type(),     gesso_scrollbar_type(),    gesso_scroll_rect_type(), gesso_event_trigger_type(),
        gesso_set_active_type(), gesso_canvas_group_type(), gesso_rect_mask_2d_type()};
    const gesso_component_type *type = types[random_below(&run->seed, sizeof types / sizeof types[0])];
    _Alignas(max_align_t) char values[512];
    gesso_component_get(ui, node, type, 0, values);
    for (int32_t i = 0; i < type->property_count; i++) {
        const gesso_property *row = &type->properties[i];
        gesso_value value = gesso_property_read(row, values);
        value.id = row->type == GESSO_PROPERTY_NODE ? any_node(run).id : value.id;
        if (row->type == GESSO_PROPERTY_BOOL) {
            value.integer = random_below(&run->seed, 6) > 0;
        } else if (row->type == GESSO_PROPERTY_ENUM) {
            value.integer = (int32_t)random_below(&run->seed, row->choices[2] ? 3 : 2);
        }
        gesso_property_write(row, values, &value);
    }
    gesso_component_set(ui, node, type, 0, values);
}

static void meddle(gesso_context *ui, chaos *run, gesso_node subject)
{
    gesso_node *slot = &run->nodes[random_below(&run->seed, NODES)];
    gesso_node parent = any_node(run);
    if (!gesso_node_exists(ui, *slot)) {
        bool nests = gesso_node_exists(ui, parent) && random_below(&run->seed, 2);
        *slot = add_image(ui, nests ? parent : gesso_root(ui), (float)random_below(&run->seed, 60),
                          (float)random_below(&run->seed, 60), 90, 90);
        add_random_component(ui, run, *slot);
        return;
    }
    switch (random_below(&run->seed, 16)) {
    case 0:
        gesso_node_destroy(ui, subject);
        break;
    case 1:
        gesso_component_remove(ui, subject, gesso_node_component_at(ui, subject, 1), 0);
        break;
    case 2:
        gesso_node_set_parent(ui, subject, parent);
        break;
    case 3:
        gesso_node_set_active(ui, *slot, !gesso_node_active_self(ui, *slot));
        break;
    case 4:
        gesso_select(ui, *slot);
        break;
    case 5:
        assert_ok(gesso_settle(ui));
        break;
    case 6:
        gesso_hit_test(ui, 50, 50);
        break;
    case 7:
        gesso_node_destroy(ui, *slot);
        break;
    case 8:
    case 9:
        add_random_component(ui, run, *slot);
        break;
    default:
        break;
    }
}

static void meddle_on_event(gesso_context *ui, const gesso_event *event, void *user)
{
    chaos *run = user;
    assert_true(gesso_node_exists(ui, event->node));
    run->events++;
    if (random_below(&run->seed, 3) == 0) {
        meddle(ui, run, event->node);
    }
}

static gesso_result give_random_input(gesso_context *ui, uint32_t *seed)
{
    float x = (float)random_below(seed, 200);
    float y = (float)random_below(seed, 200);
    int32_t choice = (int32_t)random_below(seed, 12);
    switch (random_below(seed, 9)) {
    case 0:
    case 1:
        return gesso_input_mouse_button(ui, choice < 8 ? 0 : choice % 3, choice % 2, x, y);
    case 2:
    case 3:
        return gesso_input_touch(ui, choice % 3, choice % 4, x, y);
    case 4:
        return gesso_input_wheel(ui, x - 100, y - 100);
    case 5:
        return gesso_input_key(ui, choice < 8 ? GESSO_KEY_LEFT + choice % 4 : GESSO_KEY_ENTER, 0, x < 100);
    case 6:
        return choice ? gesso_input_submit(ui) : gesso_input_focus_lost(ui);
    default:
        return gesso_input_mouse_move(ui, x, y);
    }
}

static void random_input_survives_handlers_that_change_anything(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        counted_memory memory = {0};
        gesso_context *ui = create_counted(&memory);
        chaos run = {.seed = seed};
        gesso_set_event_callback(ui, meddle_on_event, &run);
        for (int i = 0; i < 1500; i++) {
            meddle(ui, &run, any_node(&run));
            for (uint32_t inputs = random_below(&run.seed, 5); inputs > 0; inputs--) {
                assert_ok(give_random_input(ui, &run.seed));
            }
            run_frames(ui, 1);
        }
        assert_true(run.events > 500);
        gesso_destroy(ui);
        assert_int_equal(memory.blocks, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_node_destroyed_in_its_own_handler_leaves_its_successor_no_event),
        cmocka_unit_test(random_input_survives_handlers_that_change_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
