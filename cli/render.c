// gesso render
#include "array.h"
#include "paths.h"
#include "picture.h"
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
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (ends_with(output, endings[i])) {
            return complain("%s: render writes PNG files only; give -o a name that ends in .png", output);
        }
    }
    return true;
}

static bool draw(const gesso_draw_list *list, gesso_color background, const gesso_picture *picture)
{
    gesso_soft_target target = gesso_soft_target_default(picture->pixels, picture->width, picture->height);
    target.background = background;
    target.straight_alpha = true;
    return draw_in_software(list, &target);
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

static bool save_part(const screen *opened, const arguments *args, const gesso_draw_list *list, gesso_pixel_box part,
                      const char *output)
{
    gesso_picture picture = {list->width, list->height, malloc((size_t)list->width * (size_t)list->height * 4)};
    if (!picture.pixels) {
        return complain_of_memory();
    }
    bool done =
        args->uses_gl ? draw_with_gl(opened, list, args->background, &picture) : draw(list, args->background, &picture);
    if (done) {
        crop_picture(&picture, part);
        done = save(opened->ui, &picture, output);
    }
    free(picture.pixels);
    return done;
}

bool save_picture(const screen *opened, const arguments *args, const char *output)
{
    const gesso_draw_list *list = gesso_get_draw_list(opened->ui);
    return save_part(opened, args, list, (gesso_pixel_box){0, 0, list->width, list->height}, output);
}

static bool save_diagram(const screen *opened, const arguments *args)
{
    gesso_picture picture = {0};
    bool done = paint_diagram(opened, args->diagram, &picture) && save(opened->ui, &picture, args->output);
    free(picture.pixels);
    return done;
}

static bool is_unread(const screen *opened, const gesso_draw_list *list, uint32_t slot)
{
    gesso_texture_info info;
    return slot && gesso_texture_get(opened->ui, (gesso_texture){list->textures[slot].id}, &info) == GESSO_OK &&
           info.file && !info.pixels;
}

static bool draws_unread_picture(const screen *opened)
{
    const gesso_draw_list *list = gesso_get_draw_list(opened->ui);
    for (uint32_t i = 0; i < list->item_count; i++) {
        if (is_unread(opened, list, list->items[i].texture)) {
            return true;
        }
    }
    for (uint32_t i = 1; i < list->material_count; i++) {
        const gesso_draw_material *material = &list->materials[i];
        if (is_unread(opened, list, material->face.texture) || is_unread(opened, list, material->outline.texture) ||
            is_unread(opened, list, material->bump_texture)) {
            return true;
        }
    }
    return false;
}

// For when a widget has switched on what was saved hidden, as a scroll view may its scrollbar.
static bool reopen_in_full(screen *opened, const arguments *args)
{
    complaint_list repeated = {0};
    capture_complaints(&repeated);
    close_screen(opened);
    bool is_open =
        open_screen(args, args->operands[0], true, opened) && check_result(opened, gesso_update(opened->ui, 0.0F));
    capture_complaints(NULL);
    if (!is_open && repeated.count > 0) {
        complain("%s", repeated.lines[repeated.count - 1]);
    }
    free_complaints(&repeated);
    return is_open;
}

bool update_with_pixels(screen *opened, const arguments *args)
{
    return check_result(opened, gesso_update(opened->ui, 0.0F)) &&
           (!draws_unread_picture(opened) || reopen_in_full(opened, args));
}

static bool render_screen(screen *opened, const arguments *args)
{
    bool done = update_with_pixels(opened, args) &&
                (args->given & OPTION_SHOW ? save_diagram(opened, args) : save_picture(opened, args, args->output));
    if (done) {
        explain_empty_picture(opened);
    }
    return done;
}

static bool render_node(const screen *opened, const arguments *args, const char *path)
{
    gesso_node node = gesso_find(opened->ui, path);
    if (!node.id) {
        return complain("--node: %s", gesso_error(opened->ui));
    }
    gesso_reveal shown;
    bool done = check_result(opened, gesso_node_reveal(opened->ui, node, &shown)) &&
                check_result(opened, gesso_reveal_make_room(opened->ui, &shown));
    if (done && args->given & OPTION_SHOW) {
        done = save_diagram(opened, args);
    } else if (done && shown.box.right == 0) {
        done = complain("--node: '%s' draws nothing, even when switched on; 'gesso inspect' shows what it holds", path);
    } else if (done) {
        done = save_part(opened, args, &shown.list, shown.box, args->output);
    }
    return check_result(opened, gesso_reveal_undo(opened->ui, &shown)) && done;
}

const option render_options[] = {
    {0, "--node", NULL, "show this node, even if it is hidden, and crop to it", "PATH", "a node's path", NULL},
    {0},
};

int run_render(const arguments *args)
{
    if (!check_output_name(args->output)) {
        return EXIT_BAD_INPUT;
    }
    const char *node = last_value(args, "--node");
    // Most of a large scene's pictures are in panels that are switched off.
    arguments first_try = *args;
    first_try.skips_hidden_pixels = !node && args->assignment_count == 0 && !(args->given & OPTION_SHOW);
    screen opened;
    bool done = open_screen(&first_try, args->operands[0], true, &opened) &&
                (node ? render_node(&opened, args, node) : render_screen(&opened, args));
    close_screen(&opened);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
