#include "drive.h"

#define CANCELS GESSO_EVENT_BIT(GESSO_EVENT_CANCEL)

static void hear(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)ui;
    (void)event;
    (void)user;
}

// Two buttons side by side, of which the second is selected first.
static gesso_node add_scope(gesso_context *ui, const char *name, float y)
{
    gesso_node node = add_node(ui, gesso_root(ui), 0, y, 400, 100);
    gesso_node_set_name(ui, node, name);
    add_widget(ui, node, "Left", gesso_button_type(), (gesso_rect){0, 0, 100, 50});
    gesso_focus_scope scope = gesso_focus_scope_default();
    scope.first_selected = add_widget(ui, node, "Right", gesso_button_type(), (gesso_rect){200, 0, 100, 50});
    assert_ok(gesso_focus_scope_set(ui, node, &scope));
    assert_ok(gesso_on(ui, node, GESSO_EVENT_CANCEL, hear, NULL));
    run_frames(ui, 1);
    return node;
}

static void tap(gesso_context *ui, int32_t key)
{
    gesso_input_key(ui, key, 0, true);
    gesso_input_key(ui, key, 0, false);
    run_frames(ui, 1);
}

#define assert_selected(path) assert_node(gesso_selected(ui), gesso_find(ui, path))

static void a_dialog_takes_the_selection_keeps_it_and_gives_it_back(void **state)
{
    gesso_context *ui = *state;
    add_scope(ui, "Menu", 0);
    assert_selected("Menu/Right");
    tap(ui, GESSO_KEY_LEFT);
    gesso_node dialog = add_scope(ui, "Dialog", 200);
    assert_selected("Dialog/Right");
    tap(ui, GESSO_KEY_DOWN);
    assert_selected("Dialog/Right");
    gesso_node_set_active(ui, dialog, false);
    run_frames(ui, 1);
    assert_selected("Menu/Left");
}

static void the_key_that_finds_no_selection_only_restores_it(void **state)
{
    gesso_context *ui = *state;
    add_scope(ui, "Menu", 0);
    gesso_node_destroy(ui, add_scope(ui, "Dialog", 200));
    assert_true(gesso_wants_key(ui, GESSO_KEY_ENTER));
    tap(ui, GESSO_KEY_ENTER);
    assert_selected("Menu/Right");
    assert_events(ui, GESSO_EVENT_BIT(GESSO_EVENT_CLICK), "");
    click_at(ui, 700, 500);
    tap(ui, GESSO_KEY_LEFT);
    assert_selected("Menu/Right");
}

static void it_gets_the_cancels_that_the_selection_does_not(void **state)
{
    gesso_context *ui = *state;
    add_scope(ui, "Menu", 0);
    add_scope(ui, "Dialog", 200);
    tap(ui, GESSO_KEY_ESCAPE);
    gesso_select(ui, (gesso_node){0});
    tap(ui, GESSO_KEY_ESCAPE);
    assert_events(ui, CANCELS, "cancel:Dialog cancel:Dialog ");
    gesso_on(ui, gesso_find(ui, "Dialog/Left"), GESSO_EVENT_CANCEL, hear, NULL);
    gesso_select(ui, gesso_find(ui, "Dialog/Left"));
    tap(ui, GESSO_KEY_ESCAPE);
    assert_events(ui, CANCELS, "cancel:Left ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_dialog_takes_the_selection_keeps_it_and_gives_it_back),
        UI_TEST(the_key_that_finds_no_selection_only_restores_it),
        UI_TEST(it_gets_the_cancels_that_the_selection_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
