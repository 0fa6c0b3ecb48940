// Whole widgets, with handlers that destroy any of their parts and change their options.
#include "input/drive.h"

#include <math.h>

static const gesso_option OPTIONS[] = {{.text = "A"}, {.text = "B"}, {.text = "C"}, {.text = "D"}, {.text = "E"},
                                       {.text = "F"}, {.text = "G"}, {.text = "H"}, {.text = "I"}};

typedef struct meddler {
    uint32_t seed;
    gesso_node dropdown;
    long compositions, open_lists;
} meddler;

static void set_options(gesso_context *ui, meddler *run)
{
    int32_t count = (int32_t)random_below(&run->seed, 10);
    gesso_set(ui, run->dropdown, "dropdown.options",
              &(gesso_value){.type = GESSO_PROPERTY_OPTIONS, .options = OPTIONS, .integer = count});
}

static gesso_node build_list(gesso_context *ui, meddler *run)
{
    gesso_node list = gesso_scroll_rect_create(ui, gesso_root(ui));
    gesso_node content = gesso_skin_content(ui, list);
    run->dropdown = gesso_dropdown_create(ui, content, NULL, 0, 0);
    set_options(ui, run);
    for (int i = 0; i < 3; i++) {
        gesso_input_field_create(ui, content, "");
        gesso_slider_create(ui, content, 0, 1, 0);
    }
    return list;
}

static void meddle(gesso_context *ui, const gesso_event *event, void *user)
{
    meddler *run = user;
    run->compositions += event->kind == GESSO_EVENT_COMPOSITION;
    gesso_node victim = event->node;
    uint32_t choice = random_below(&run->seed, 150);
    for (uint32_t up = choice; up > 0 && up < 3; up--) {
        victim = gesso_node_parent(ui, victim);
    }
    if (choice < 3) {
        gesso_node_destroy(ui, victim);
    } else if (choice < 5) {
        gesso_node_destroy(ui, choice == 3 ? gesso_find(ui, "Blocker") : gesso_dropdown_list(ui, run->dropdown));
    } else if (choice < 12) {
        set_options(ui, run);
    } else if (choice == 12) {
        gesso_node_set_active(ui, victim, false);
    }
}

static void give_random_input(gesso_context *ui, uint32_t *seed)
{
    float x = 240 + (float)random_below(seed, 320);
    float y = 420 - (float)random_below(seed, random_below(seed, 2) ? 100 : 240);
    int32_t choice = (int32_t)random_below(seed, 12);
    if (choice < 4) {
        click_at(ui, x, y);
    } else if (choice < 8) {
        assert_ok(gesso_input_touch(ui, 0, choice - 4, x, y));
    } else if (choice < 10) {
        assert_ok(choice == 8 ? gesso_input_composition(ui, "ab", 1, 0) : gesso_input_submit(ui));
    } else {
        int32_t key = choice == 10 ? GESSO_KEY_DOWN : GESSO_KEY_ESCAPE;
        assert_ok(gesso_input_key(ui, key, 0, true));
        assert_ok(gesso_input_key(ui, key, 0, false));
    }
}

static void nothing_outlives_widgets_that_handlers_have_taken_apart(void **state)
{
    gesso_context *ui = *state;
    meddler run = {.seed = 1};
    gesso_set_event_callback(ui, meddle, &run);
    for (int round = 0; round < 60; round++) {
        gesso_node list = build_list(ui, &run);
        for (int i = 0; i < 40; i++) {
            give_random_input(ui, &run.seed);
            assert_ok(gesso_update(ui, 0.05F));
            run.open_lists += gesso_dropdown_list(ui, run.dropdown).id != 0;
        }
        gesso_node_destroy(ui, list);
        run_frames(ui, 2);
        assert_int_equal(gesso_node_child_count(ui, gesso_root(ui)), 0);
        assert_true(isinf(gesso_seconds_until_update(ui)));
    }
    assert_true(run.compositions > 10 && run.open_lists > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {UI_TEST(nothing_outlives_widgets_that_handlers_have_taken_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
