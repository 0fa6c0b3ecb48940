// gesso inspect
#include "node_json.h"
#include "screen.h"
#include "terminal.h"

#include <math.h>
#include <string.h>

static void write_notices(json *out, const gesso_load_report *report)
{
    json_open(out, '[');
    for (uint32_t i = 0; i < report->notice_count; i++) {
        const gesso_notice *notice = &report->notices[i];
        json_new_line(out);
        json_open(out, '{');
        json_put_text(out, "kind", notice->kind);
        json_put_text(out, "subject", notice->subject);
        json_put_text(out, "file", notice->file);
        json_put_integer(out, "line", notice->line);
        json_put_integer(out, "count", notice->count);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static gesso_result print_json(const screen *opened, bool meshes)
{
    gesso_screen display = gesso_screen_get(opened->ui);
    json out = {0};
    json_open(&out, '{');
    json_key(&out, "size");
    json_numbers(&out, (float[]){(float)display.width, (float)display.height}, 2);
    json_put_text(&out, "color_space", display.color_space == GESSO_COLOR_SPACE_LINEAR ? "linear" : "gamma");
    json_key(&out, "nodes");
    gesso_result result = write_nodes(&out, opened->ui, meshes);
    if (result != GESSO_OK) {
        return result; // Left unclosed, what was printed cannot be taken for the whole tree.
    }
    json_new_line(&out);
    json_key(&out, "notices");
    write_notices(&out, &opened->report);
    json_close(&out, '}');
    json_finish(&out);
    return GESSO_OK;
}

typedef struct tree_printer {
    gesso_context *ui;
    bool meshes;
    gesso_result result;
} tree_printer;

// To two decimals, and never "-0".
static double rounded(float length)
{
    return round(length * 100.0) / 100.0 + 0.0;
}

static void print_box(const gesso_context *ui, gesso_node node)
{
    gesso_vec2 corners[4];
    if (!gesso_node_corners(ui, node, corners)) {
        fputs("  behind the camera", stdout);
        return;
    }
    gesso_vec2 low = corners[0];
    gesso_vec2 high = corners[0];
    for (int i = 1; i < 4; i++) {
        low = (gesso_vec2){fminf(low.x, corners[i].x), fminf(low.y, corners[i].y)};
        high = (gesso_vec2){fmaxf(high.x, corners[i].x), fmaxf(high.y, corners[i].y)};
    }
    printf("  %.9gx%.9g at (%.9g, %.9g)", rounded(high.x - low.x), rounded(high.y - low.y), rounded(low.x),
           rounded(low.y));
}

// The last step of the path: the name, and the [1] that tells it from a sibling's.
static const char *last_step(const char *path, const char *name)
{
    size_t length = strlen(name);
    const char *step = path + strlen(path) - length;
    if (strcmp(step, name) == 0 && (step == path || step[-1] == '/')) {
        return step;
    }
    const char *number = strrchr(path, '[');
    return number && (size_t)(number - path) >= length ? number - length : name;
}

static bool print_node(void *user, const gesso_node *node, const char *path, int32_t depth)
{
    tree_printer *printer = user;
    gesso_context *ui = printer->ui;
    const char *name = gesso_node_name(ui, *node);
    printf("%*s", 2 * depth, "");
    print_text(stdout, name[0] ? last_step(path, name) : "(no name)");
    bool active = gesso_node_active(ui, *node);
    if (active) {
        print_box(ui, *node);
    } else {
        fputs("  inactive", stdout);
    }
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(ui, *node, i)); i++) {
        printf("%s%s", i ? ", " : "  ", type->name);
    }
    gesso_mesh_data mesh = {0};
    if (printer->meshes && active) {
        printer->result = gesso_node_mesh(ui, *node, &mesh);
    }
    if (mesh.index_count > 0) {
        printf("  (%u vertices, %u triangles)", (unsigned)mesh.vertex_count, (unsigned)mesh.index_count / 3);
    }
    putchar('\n');
    return printer->result == GESSO_OK;
}

static gesso_result print_tree(gesso_context *ui, bool meshes)
{
    gesso_screen display = gesso_screen_get(ui);
    printf("screen %dx%d; boxes are in pixels from its lower-left corner\n", (int)display.width, (int)display.height);
    tree_printer printer = {.ui = ui, .meshes = meshes};
    gesso_result result = gesso_node_walk(ui, gesso_world(ui), print_node, &printer);
    return result == GESSO_OK ? printer.result : result;
}

int run_inspect(const arguments *args)
{
    bool meshes = args->given & OPTION_MESHES;
    screen opened;
    bool done =
        open_screen(args, args->operands[0], args->given & OPTION_MESHES, &opened) &&
        check_result(&opened, gesso_settle(opened.ui)) &&
        check_result(&opened, args->given & OPTION_JSON ? print_json(&opened, meshes) : print_tree(opened.ui, meshes));
    close_screen(&opened);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
