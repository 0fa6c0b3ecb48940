// Screens from files, drawn by both renderers. Each line of standard input is "WIDTH HEIGHT PATH".
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gl/canvas.h"

static bool file_agrees(const char *path, int32_t width, int32_t height)
{
    gesso_context *ui = gesso_create(NULL);
    if (gesso_load(ui, path, NULL, NULL) != GESSO_OK || gesso_resize(ui, width, height) != GESSO_OK ||
        gesso_update(ui, 0) != GESSO_OK) {
        fail_msg("%s", gesso_error(ui));
    }
    bool agrees = agrees_with_software(shared_renderer(), gesso_get_draw_list(ui), GL_RGBA8, 0x305070FF, path);
    gesso_destroy(ui);
    return agrees;
}

static void files_look_the_same(void **state)
{
    (void)state;
    int count = 0;
    int failures = 0;
    for (char line[4096]; fgets(line, sizeof line, stdin); count++) {
        line[strcspn(line, "\n")] = 0;
        char *rest = line;
        int32_t width = (int32_t)strtol(rest, &rest, 10);
        int32_t height = (int32_t)strtol(rest, &rest, 10);
        failures += !file_agrees(rest + 1, width, height);
    }
    print_message("%d of %d files agree\n", count - failures, count);
    assert_true(count > 0 && failures == 0);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(files_look_the_same)};
    return run_gl_tests(tests, argc, argv);
}
