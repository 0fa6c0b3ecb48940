#include "screen.h"

#include "budget.h"
#include "terminal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/types.h>

static void remember_input(void *user, const char *path)
{
    screen *opened = user;
    if (opened->inputs && strcmp(opened->inputs->path, path) == 0) {
        return;
    }
    size_t size = strlen(path) + 1;
    input_file *input = malloc(sizeof *input + size);
    if (!input) {
        opened->lost_an_input = true;
        return;
    }
    input->next = opened->inputs;
    memcpy(input->path, path, size);
    opened->inputs = input;
}

bool check_not_an_input(const screen *opened, const char *output)
{
    struct stat written;
    bool exists = stat(output, &written) == 0 && S_ISREG(written.st_mode);
    for (const input_file *input = exists ? opened->inputs : NULL; input; input = input->next) {
        struct stat read;
        if (stat(input->path, &read) == 0 && read.st_dev == written.st_dev && read.st_ino == written.st_ino) {
            return complain("%s: it is one of the files that the screen is made from; give the output another name",
                            output);
        }
    }
    return true;
}

static bool load(const arguments *args, bool needs_pixels, screen *opened)
{
    gesso_load_options options = gesso_load_options_default();
    options.project = args->project;
    options.pixels = needs_pixels;
    options.hidden_pixels = !args->skips_hidden_pixels;
    options.find_family = opened->fonts ? find_system_family : NULL;
    options.find_family_user = opened->fonts;
    options.depend = remember_input;
    options.depend_user = opened;
    options.cache = args->cache;
    options.files = args->files;
    if (gesso_load(opened->ui, opened->file, &options, &opened->report) != GESSO_OK) {
        return complain("%s", gesso_error(opened->ui));
    }
    if (opened->lost_an_input) {
        return complain_of_memory();
    }
    return !args->output || check_not_an_input(opened, args->output);
}

// How well "PATH:key" fits the screen: a point each for a key's shape, a known key and a node at the path.
static int score_target(gesso_context *ui, char *target)
{
    char *colon = strrchr(target, ':');
    if (!colon) {
        return 0;
    }
    const char *key = colon + 1;
    int score = 1 + (gesso_property_find(ui, key) || gesso_component_type_find(ui, key));
    *colon = 0;
    score += gesso_find(ui, target).id != 0;
    *colon = ':';
    return score;
}

// Both the path and the value may hold ':' and '=', so each '=' is tried, and the first that fits best is taken.
static bool assign(gesso_context *ui, const char *assignment)
{
    size_t size = strlen(assignment) + 1;
    char *text = malloc(size);
    if (!text) {
        return complain_of_memory();
    }
    memcpy(text, assignment, size);
    char *best = text;
    int best_score = -1;
    for (char *equals = strchr(text, '='); equals; equals = strchr(equals + 1, '=')) {
        *equals = 0;
        int score = score_target(ui, text);
        *equals = '=';
        best = score > best_score ? equals : best;
        best_score = score > best_score ? score : best_score;
    }
    *best = 0;
    bool done = gesso_set_from_text(ui, text, best + 1) == GESSO_OK;
    free(text);
    return done || complain("--set %s", gesso_error(ui));
}

static bool is_screen_canvas(gesso_context *ui, gesso_node node)
{
    gesso_canvas canvas;
    if (gesso_canvas_get(ui, node, &canvas) != GESSO_OK || canvas.render_mode == GESSO_RENDER_MODE_WORLD_SPACE) {
        return false;
    }
    for (gesso_node above = gesso_node_parent(ui, node); above.id; above = gesso_node_parent(ui, above)) {
        if (gesso_component_count(ui, above, gesso_canvas_type()) > 0) {
            return false;
        }
    }
    return true;
}

static bool is_side(float length)
{
    return length >= 1.0F && length <= (float)LARGEST_SIDE;
}

// The size that the screen was designed for: that of the first scaler that follows the screen, an active one if any.
static gesso_vec2 designed_size(gesso_context *ui)
{
    gesso_vec2 size = {1920.0F, 1080.0F};
    bool found = false;
    gesso_node world = gesso_world(ui);
    for (gesso_node node = world; node.id; node = gesso_node_next(ui, node, world)) {
        gesso_canvas_scaler scaler;
        if (gesso_canvas_scaler_get(ui, node, &scaler) != GESSO_OK || !scaler.enabled ||
            scaler.ui_scale_mode != GESSO_UI_SCALE_WITH_SCREEN_SIZE || !is_side(scaler.reference_resolution.x) ||
            !is_side(scaler.reference_resolution.y) || !is_screen_canvas(ui, node)) {
            continue;
        }
        if (gesso_node_active(ui, node)) {
            return scaler.reference_resolution;
        }
        size = found ? size : scaler.reference_resolution;
        found = true;
    }
    return size;
}

static gesso_result describe_screen(gesso_context *ui, const arguments *args)
{
    gesso_screen display = gesso_screen_get(ui);
    gesso_vec2 size =
        args->given & OPTION_SIZE ? (gesso_vec2){(float)args->width, (float)args->height} : designed_size(ui);
    display.width = (int32_t)lroundf(size.x);
    display.height = (int32_t)lroundf(size.y);
    display.dpi = args->given & OPTION_DPI ? args->dpi : display.dpi;
    display.safe_area = args->safe_area;
    return gesso_screen_set(ui, &display);
}

// Failures are told where they are met, but nothing else would tell of a warning.
static void print_warning(void *user, gesso_result result, const char *message)
{
    (void)user;
    if (result == GESSO_OK) {
        complain("warning: %s", message);
    }
}

bool open_screen(const arguments *args, const char *file, bool needs_pixels, screen *opened)
{
    gesso_config config = gesso_config_default();
    config.log = print_warning;
    config.allocator = screen_allocator();
    spend_on(file);
    *opened = (screen){.ui = gesso_create(&config), .file = file};
    if (!opened->ui) {
        return complain_of_memory();
    }
    gesso_skip_tweens(opened->ui, true); // A still picture shows the screen once it has settled.
    if (!(args->given & OPTION_NO_SYSTEM_FONTS)) {
        opened->fonts = offer_system_fonts(opened->ui);
        if (!opened->fonts) {
            return complain_of_memory();
        }
    }
    if (!load(args, needs_pixels, opened)) {
        return false;
    }
    for (int i = 0; i < args->assignment_count; i++) {
        if (!assign(opened->ui, args->assignments[i])) {
            return false;
        }
    }
    if (!complaints_are_captured()) {
        print_notices(&opened->report, args->given & OPTION_VERBOSE);
    }
    return check_result(opened, describe_screen(opened->ui, args)) &&
           (args->given & OPTION_SIZE ||
            check_area(file, gesso_screen_get(opened->ui).width, gesso_screen_get(opened->ui).height));
}

bool check_area(const char *file, int32_t width, int32_t height)
{
    return width * height <= LARGEST_AREA ||
           complain("%s: a screen of %dx%d is past the limit of 33,554,432 pixels for a size that --size does not give",
                    file, (int)width, (int)height);
}

bool has_ui(const screen *opened)
{
    for (uint32_t i = 0; i < opened->report.notice_count; i++) {
        if (strcmp(opened->report.notices[i].kind, "no user interface") == 0) {
            return false;
        }
    }
    return true;
}

gesso_load_cache *create_load_cache(void)
{
    gesso_allocator allocator = cache_allocator();
    gesso_load_cache *cache = gesso_load_cache_create(&allocator, (size_t)256 << 20);
    if (!cache) {
        complain_of_memory();
    }
    return cache;
}

void close_screen(screen *opened)
{
    if (opened->ui) {
        gesso_load_report_free(opened->ui, &opened->report);
        gesso_destroy(opened->ui);
    }
    close_system_fonts(opened->fonts);
    while (opened->inputs) {
        input_file *next = opened->inputs->next;
        free(opened->inputs);
        opened->inputs = next;
    }
}

bool check_result(const screen *opened, gesso_result result)
{
    return result == GESSO_OK || complain("%s: %s", opened->file, gesso_error(opened->ui));
}
