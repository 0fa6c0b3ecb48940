// gesso render
#include "parallel.h"
#include "render_gl.h"
#include "show.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

// A name like these is a slip, which would give a mislabelled picture or destroy somebody's screen.
static bool check_output_name(const char *output)
{
    static const char *const endings[] = {".jpg", ".jpeg", ".bmp",  ".gif", ".tga",  ".psd",    ".webp",  ".svg",
                                          ".pdf", ".json", ".yaml", ".yml", ".meta", ".prefab", ".unity", ".asset"};
    const char *ending = strrchr(output, '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof endings[0]; i++) {
        if (same_in_any_case(ending, endings[i])) {
            return complain("%s: render writes PNG files only; give -o a name that ends in .png", output);
        }
    }
    return true;
}

bool draw_in_software(const gesso_draw_list *list, const gesso_soft_target *target)
{
    gesso_soft_config config = gesso_soft_config_default();
    config.threads = is_in_parallel_job() ? 1 : 0;
    gesso_soft *soft = gesso_soft_create(&config);
    if (!soft) {
        return complain_of_memory();
    }
    bool drawn =
        gesso_soft_render(soft, list, target) == GESSO_OK || complain("cannot draw: %s", gesso_soft_error(soft));
    gesso_soft_destroy(soft);
    return drawn;
}

static bool draw(const screen *opened, gesso_color background, const gesso_picture *picture)
{
    gesso_soft_target target = gesso_soft_target_default(picture->pixels, picture->width, picture->height);
    target.background = background;
    target.straight_alpha = true;
    return draw_in_software(gesso_get_draw_list(opened->ui), &target);
}

// A failure shows in the stream's state, which main() checks.
static bool write_to_stdout(void *user, const void *bytes, size_t size)
{
    (void)user;
    fwrite(bytes, 1, size, stdout);
    return true;
}

static bool save(gesso_context *ui, const gesso_picture *picture, const char *output)
{
    gesso_result result = strcmp(output, "-") == 0 ? gesso_picture_encode_png(ui, picture, write_to_stdout, NULL)
                                                   : gesso_picture_save_png(ui, picture, output);
    return result == GESSO_OK || complain("%s", gesso_error(ui));
}

bool save_picture(const screen *opened, const arguments *args, const char *output)
{
    gesso_screen display = gesso_screen_get(opened->ui);
    gesso_picture picture = {display.width, display.height, malloc((size_t)display.width * (size_t)display.height * 4)};
    if (!picture.pixels) {
        return complain_of_memory();
    }
    bool done =
        (args->uses_gl ? draw_with_gl : draw)(opened, args->background, &picture) && save(opened->ui, &picture, output);
    free(picture.pixels);
    return done;
}

static bool save_diagram(const screen *opened, const arguments *args)
{
    gesso_picture picture = {0};
    bool done = paint_diagram(opened, args->diagram, &picture) && save(opened->ui, &picture, args->output);
    free(picture.pixels);
    return done;
}

int run_render(const arguments *args)
{
    if (!check_output_name(args->output)) {
        return EXIT_BAD_INPUT;
    }
    screen opened;
    bool done = open_screen(args, args->operands[0], true, &opened) &&
                check_result(&opened, gesso_update(opened.ui, 0.0F)) &&
                (args->given & OPTION_SHOW ? save_diagram(&opened, args) : save_picture(&opened, args, args->output));
    if (done) {
        explain_empty_picture(&opened);
    }
    close_screen(&opened);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
