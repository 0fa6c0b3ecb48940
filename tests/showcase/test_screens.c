// The showcase with its C code, at a desktop's size and a phone's.
#include "game.h"
#include "support/check.h"

static const gesso_screen DEVICES[] = {
    {.width = 1280, .height = 720},
    {.width = 1170, .height = 2532, .safe_area = {.bottom = 102, .top = 141}},
    {.width = 2532, .height = 1170, .safe_area = {.left = 141, .bottom = 63, .right = 141}},
    {.width = 768, .height = 1024},
    {.width = 900, .height = 900},
};

static void use_device(gesso_context *ui, const gesso_screen *device)
{
    gesso_screen screen = gesso_screen_get(ui);
    screen.width = device->width;
    screen.height = device->height;
    screen.safe_area = device->safe_area;
    assert_ok(gesso_screen_set(ui, &screen));
}

static game_state *open_on(const gesso_screen *device)
{
    static game_state game;
    open_game(&game);
    assert_non_null(game.ui);
    use_device(game.ui, device);
    return &game;
}

static gesso_result check_draw_calls(void *user, const gesso_replay_frame *frame)
{
    gesso_batcher *batcher = gesso_batcher_create(NULL);
    gesso_batch_plan plan;
    assert_ok(gesso_batcher_plan(batcher, gesso_get_draw_list(user), &plan));
    uint32_t calls = plan.call_count;
    gesso_batcher_destroy(batcher);
    if (calls < 1 || calls > 2) {
        fail_msg("step %u takes %u draw calls", (unsigned)frame->step, (unsigned)calls);
    }
    return GESSO_OK;
}

static void passes_its_script_in_two_draw_calls(void **script)
{
    for (int device = 0; device < 2; device++) {
        game_state *game = open_on(&DEVICES[device]);
        gesso_context *ui = game->ui;
        gesso_replay_options options = gesso_replay_options_default();
        options.end_frame = check_draw_calls;
        options.user = ui;
        assert_ok(gesso_replay(ui, *script, &options));
        assert_string_equal(gesso_error(ui), ""); // No path in the C code is wrong, either.
        close_game(game);
    }
}

static void assert_controls_are_in_reach(gesso_context *ui, gesso_node top, const gesso_screen *device)
{
    for (gesso_node node = top; node.id; node = gesso_node_next(ui, node, top)) {
        if (!gesso_is_interactable(ui, node) || gesso_list_row_of(ui, node).index >= 0) {
            continue;
        }
        gesso_vec2 corners[4];
        gesso_node_corners(ui, node, corners);
        gesso_edges insets = device->safe_area;
        assert_true(corners[0].x >= insets.left && corners[2].x <= (float)device->width - insets.right);
        assert_true(corners[0].y >= insets.bottom && corners[2].y <= (float)device->height - insets.top);
        gesso_node hit = gesso_hit_test(ui, (corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2);
        assert_int_equal(gesso_event_handler(ui, hit, GESSO_EVENT_POINTER_DOWN).id, node.id);
    }
}

static void every_control_stays_in_reach_as_the_window_changes(void **state)
{
    (void)state;
    static const char *const screens[] = {"Menu", "Inventory", "Chat", "Settings"};
    game_state *game = open_on(&DEVICES[0]);
    gesso_skip_tweens(game->ui, true);
    for (size_t i = 0; i < sizeof screens / sizeof screens[0]; i++) {
        show_screen(game, screens[i]);
        for (size_t device = 0; device < sizeof DEVICES / sizeof DEVICES[0]; device++) {
            use_device(game->ui, &DEVICES[device]);
            assert_ok(gesso_update(game->ui, 0));
            assert_controls_are_in_reach(game->ui, game->screen, &DEVICES[device]);
        }
    }
    close_game(game);
}

static void the_chat_shows_the_newest_words_however_many_are_sent(void **state)
{
    (void)state;
    game_state *game = open_on(&DEVICES[0]);
    gesso_context *ui = game->ui;
    show_screen(game, "Chat");
    assert_ok(gesso_update(ui, 0));
    for (int i = 0; i < REMEMBERED_MESSAGES + 3; i++) {
        assert_ok(gesso_input_field_set_text(ui, game->chat.field, i == REMEMBERED_MESSAGES + 2 ? "<b>last" : "more"));
        gesso_send_event(ui, gesso_find(ui, "Game/Chat/Body/Talk/Entry/Send"),
                         &(gesso_event){.kind = GESSO_EVENT_CLICK});
    }
    gesso_node row = gesso_list_node_at(ui, game->chat.log, 100000 + REMEMBERED_MESSAGES - 1);
    gesso_text words;
    assert_ok(gesso_text_get(ui, gesso_node_find(ui, row, "Bubble/Words"), &words));
    assert_string_equal(words.text, "<b>last");
    assert_true(words.literal);
    close_game(game);
}

static void settings_are_there_again_in_the_next_run(void **state)
{
    (void)state;
    game_state *game = open_on(&DEVICES[0]);
    assert_ok(gesso_replay(game->ui, "showcase/settings.replay.yaml", NULL));
    assert_true(save_settings(game, SETTINGS_FILE));
    close_game(game);
    game = open_on(&DEVICES[0]);
    load_settings(game, SETTINGS_FILE);
    assert_ok(gesso_replay(game->ui, "showcase/remembered.replay.yaml", NULL));
    assert_string_equal(gesso_error(game->ui), "");
    close_game(game);
}

#define SCRIPT_TEST(screen)                                                                          \
    {                                                                                                \
#screen, passes_its_script_in_two_draw_calls, NULL, NULL, "showcase/" #screen ".replay.yaml" \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRIPT_TEST(menu),
        SCRIPT_TEST(inventory),
        SCRIPT_TEST(chat),
        SCRIPT_TEST(settings),
        cmocka_unit_test(every_control_stays_in_reach_as_the_window_changes),
        cmocka_unit_test(settings_are_there_again_in_the_next_run),
        cmocka_unit_test(the_chat_shows_the_newest_words_however_many_are_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
