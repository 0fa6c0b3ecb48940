// gesso_replay() on a context that was built in C. The command's tests cover the format.
#include "support/check.h"

#include <stdio.h>
#include <string.h>

static gesso_result read_script(void *script, const char *path, gesso_take_bytes take, void *taker)
{
    (void)path;
    take(taker, script, strlen(script));
    return GESSO_OK;
}

static gesso_replay_options options_for(const char *script)
{
    gesso_replay_options options = gesso_replay_options_default();
    options.files = (gesso_files){.read = read_script, .user = (void *)script};
    return options;
}

static void lift(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)user;
    gesso_node_set_position(ui, event->node, 0, 2.5F);
}

static void listeners_run_and_the_first_miss_ends_the_script(void **state)
{
    gesso_context *ui = *state;
    gesso_on(ui, gesso_button_create(ui, gesso_root(ui), "Play"), GESSO_EVENT_CLICK, lift, NULL);
    gesso_replay_options options = options_for("- {pointer: Play, click: left, expect: {events: [[click, Play]]}}\n"
                                               "- expect: {'Play:anchored_position': [0, 0]}\n"
                                               "- set: {'Play:active': false}\n");
    assert_int_equal(gesso_replay(ui, "a.yaml", &options), GESSO_ERROR_NOT_FOUND);
    assert_string_equal(gesso_error(ui), "a.yaml:2: expected Play:anchored_position to be [0, 0], but it is [0, 2.5]");
    assert_true(gesso_node_active(ui, gesso_find(ui, "Play")));
    assert_true(gesso_poll_event(ui, &(gesso_event){0})); // A game that polls still gets its events.
}

static void a_screenshot_holds_the_frame_with_straight_alpha(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = gesso_node_create(ui, gesso_root(ui), "Card");
    assert_ok(gesso_node_set_sprite(ui, node, (gesso_sprite){0}));
    assert_ok(gesso_node_set_tint(ui, node, gesso_rgba(0xff000080)));
    gesso_replay_options options = options_for("- {screen: [4, 2], screenshot: '" SCREENSHOT_FILE "'}");
    assert_ok(gesso_replay(ui, "a.yaml", &options));

    char bytes[4096];
    FILE *file = fopen(SCREENSHOT_FILE, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    assert_int_equal(fclose(file) | remove(SCREENSHOT_FILE), 0);
    gesso_picture picture;
    assert_ok(gesso_picture_decode(ui, bytes, size, &picture));
    assert_int_equal(picture.width, 4);
    assert_memory_equal(picture.pixels, "\xff\0\0\x80", 4);
    gesso_picture_free(ui, &picture);
}

static void a_font_is_read_from_a_file_or_the_file_is_named(void **state)
{
    gesso_context *ui = *state;
    const char *path = "../assets/fonts/LiberationSans-Bold.ttf";
    gesso_font font = gesso_font_from_file(ui, path);
    assert_true(font.id && gesso_font_find(ui, path).id == font.id);
    assert_false(gesso_font_from_file(ui, "absent.ttf").id);
    assert_non_null(strstr(gesso_error(ui), "absent.ttf"));
    assert_false(gesso_font_from_file(ui, "CMakeLists.txt").id);
    assert_non_null(strstr(gesso_error(ui), "CMakeLists.txt"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(listeners_run_and_the_first_miss_ends_the_script),
        UI_TEST(a_screenshot_holds_the_frame_with_straight_alpha),
        UI_TEST(a_font_is_read_from_a_file_or_the_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
