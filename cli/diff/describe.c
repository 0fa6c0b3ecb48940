// A review in words for a terminal, and as JSON for tools and for the report.
#include "node_json.h"
#include "review.h"
#include "terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { KINDS_WIDTH = 10, CAUSES_A_LINE = 4 };

static const char *const status_names[] = {
    [SCREEN_CHANGED] = "changed", [SCREEN_RENAMED] = "renamed", [SCREEN_ADDED] = "added",
    [SCREEN_REMOVED] = "removed", [SCREEN_BROKEN] = "broken",
};

static int present_side(const review *work)
{
    return work->pair->paths[NEW] ? NEW : OLD;
}

// The old path, if it is another.
static const char *former_path(const review *work)
{
    char *const *paths = work->pair->paths;
    return paths[OLD] && paths[NEW] && strcmp(paths[OLD], paths[NEW]) != 0 ? paths[OLD] : NULL;
}

// Null for the screen as it was saved. Free it.
static char *panel_path(const review *work, const screen_view *view)
{
    int side = view->panels[NEW].id ? NEW : OLD;
    return view->panels[side].id ? need(path_of(work->screens[side].ui, view->panels[side])) : NULL;
}

// Prints texts that may come from files, up to a null.
static void print_all(FILE *stream, const char *const *texts)
{
    for (; *texts; texts++) {
        print_text(stream, *texts);
    }
}

#define PRINT_ALL(stream, ...) print_all(stream, (const char *const[]){__VA_ARGS__, NULL})

static void print_change(FILE *stream, const gesso_node_change *change)
{
    int width = 0;
    fputs("  ", stream);
    for (uint32_t kind = 1; gesso_change_kind_name(kind); kind <<= 1) {
        width += change->kinds & kind ? fprintf(stream, "%s%s", width ? ", " : "", gesso_change_kind_name(kind)) : 0;
    }
    fprintf(stream, "%*s ", width < KINDS_WIDTH ? KINDS_WIDTH - width : 0, "");
    print_text(stream, change->path_after ? change->path_after : change->path_before);
    if (change->descendants) {
        fprintf(stream, " (with %" PRIu32 " below it)", change->descendants);
    }
    fputc('\n', stream);
    for (uint32_t i = 0; i < change->property_count; i++) {
        const gesso_property_change *property = &change->properties[i];
        fprintf(stream, "%*s", KINDS_WIDTH + 5, "");
        if (property->before && property->after) {
            PRINT_ALL(stream, property->key, ": ", property->before, " -> ", property->after);
        } else {
            PRINT_ALL(stream, property->key, property->after ? " added: " : " removed: ",
                      property->after ? property->after : property->before);
        }
        fputc('\n', stream);
    }
}

static void print_view(FILE *stream, const review *work, const screen_view *view)
{
    char *panel = panel_path(work, view);
    fprintf(stream, "  %-*s %" PRIu64 " changed", KINDS_WIDTH, "pixels", view->changed_pixels);
    if (panel) {
        PRINT_ALL(stream, " in ", panel, " (", view->reason, ")");
    } else {
        gesso_screen display = gesso_screen_get(work->screens[NEW].ui);
        fprintf(stream, " at %" PRId32 "x%" PRId32, display.width, display.height);
    }
    fputc('\n', stream);
    free(panel);
}

static void print_causes(FILE *stream, const path_list *causes)
{
    for (size_t i = 0; i < causes->count && i < CAUSES_A_LINE; i++) {
        PRINT_ALL(stream, i ? ", " : "  through    ", causes->paths[i]);
    }
    if (causes->count > CAUSES_A_LINE) {
        fprintf(stream, " and %zu more", causes->count - CAUSES_A_LINE);
    }
    fputs(causes->count ? "\n" : "", stream);
}

static void print_review(FILE *stream, const review *work)
{
    const outcome *result = work->result;
    if (former_path(work)) {
        PRINT_ALL(stream, former_path(work), " -> ");
    }
    PRINT_ALL(stream, work->pair->paths[present_side(work)], ": ", status_names[result->status]);
    fputc('\n', stream);
    if (!work->pair->paths[OLD] || !work->pair->paths[NEW]) {
        return;
    }
    print_causes(stream, &work->causes);
    for (size_t i = 0; i < work->repairs.count; i++) {
        PRINT_ALL(stream, "  no longer  ", work->repairs.paths[i]);
        fputc('\n', stream);
    }
    for (uint32_t i = 0; i < work->diff.change_count; i++) {
        print_change(stream, &work->diff.changes[i]);
    }
    for (size_t i = 0; i < result->view_count && result->status != SCREEN_RENAMED; i++) {
        print_view(stream, work, &result->views[i]);
    }
}

void write_texts(json *out, const char *key, const path_list *texts)
{
    json_put_open(out, key, '[');
    for (size_t i = 0; i < texts->count; i++) {
        json_text(out, texts->paths[i]);
    }
    json_close(out, ']');
}

static void write_box(json *out, const char *key, gesso_pixel_box box)
{
    json_key(out, key);
    json_numbers(
        out, (float[]){(float)box.left, (float)box.top, (float)(box.right - box.left), (float)(box.bottom - box.top)},
        4);
}

static void write_view(json *out, const review *work, const screen_view *view)
{
    char *panel = panel_path(work, view);
    json_new_line(out);
    json_open(out, '{');
    json_put_text(out, "panel", panel);
    json_put_text(out, "reason", view->reason);
    json_put_integer(out, "changed_pixels", (int64_t)view->changed_pixels);
    write_box(out, "changed_box", view->changed);
    if (work->wants_pictures) {
        write_box(out, "crop", view->crop);
    }
    json_close(out, '}');
    free(panel);
}

static void write_outline(json *out, const change_place *place, int side)
{
    json_key(out, side == OLD ? "old_corners" : "corners");
    if (!place->has_outline[side]) {
        json_text(out, NULL);
        return;
    }
    json_open(out, '[');
    for (int i = 0; i < 4; i++) {
        gesso_vec2 corner = place->outlines[side][i];
        json_numbers(out, (float[]){roundf(corner.x * 100.0F) / 100.0F, roundf(corner.y * 100.0F) / 100.0F}, 2);
    }
    json_close(out, ']');
}

static void write_source(json *out, const review *work, const gesso_node_change *change)
{
    int side = change->after.id ? NEW : OLD;
    gesso_node node = side == NEW ? change->after : change->before;
    gesso_source source = gesso_node_source(work->screens[side].ui, node);
    const char *within = source.file ? path_within(source.file, work->job->versions[side].root) : NULL;
    // As text, since most readers of JSON would round it.
    char id[24];
    snprintf(id, sizeof id, "%" PRId64, source.id);
    json_put_text(out, "name", gesso_node_name(work->screens[side].ui, node));
    json_put_text(out, "id", source.id ? id : NULL);
    json_put_text(out, "file", within ? within : source.file);
    json_put_integer(out, "line", source.line);
}

static void write_change(json *out, const review *work, const gesso_node_change *change, const change_place *place)
{
    json_new_line(out);
    json_open(out, '{');
    json_put_open(out, "kinds", '[');
    for (uint32_t kind = 1; gesso_change_kind_name(kind); kind <<= 1) {
        if (change->kinds & kind) {
            json_text(out, gesso_change_kind_name(kind));
        }
    }
    json_close(out, ']');
    json_put_text(out, "path", change->path_after);
    json_put_text(out, "old_path", change->path_before);
    write_source(out, work, change);
    json_put_integer(out, "descendants", change->descendants);
    json_put_integer(out, "view", (int64_t)place->view);
    write_outline(out, place, NEW);
    write_outline(out, place, OLD);
    json_put_open(out, "properties", '[');
    for (uint32_t i = 0; i < change->property_count; i++) {
        json_open(out, '{');
        json_put_text(out, "key", change->properties[i].key);
        json_put_text(out, "old", change->properties[i].before);
        json_put_text(out, "new", change->properties[i].after);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void write_review(FILE *stream, const review *work)
{
    const outcome *result = work->result;
    json out = {.stream = stream, .is_in_a_page = true};
    json_open(&out, '{');
    json_put_text(&out, "file", work->pair->paths[NEW]);
    json_put_text(&out, "old_file", work->pair->paths[OLD]);
    json_put_text(&out, "status", status_names[result->status]);
    if (result->view_count > 0) {
        gesso_screen display = gesso_screen_get(work->screens[NEW].ui);
        json_put_integer(&out, "width", display.width);
        json_put_integer(&out, "height", display.height);
    }
    write_texts(&out, "through", &work->causes);
    write_texts(&out, "errors", &result->errors);
    write_texts(&out, "warnings", &result->warnings);
    write_texts(&out, "repaired", &work->repairs);
    json_put_open(&out, "views", '[');
    for (size_t i = 0; i < result->view_count; i++) {
        write_view(&out, work, &result->views[i]);
    }
    json_close(&out, ']');
    json_put_open(&out, "nodes", '[');
    for (uint32_t i = 0; i < work->diff.change_count; i++) {
        write_change(&out, work, &work->diff.changes[i], &work->places[i]);
    }
    json_close(&out, ']');
    json_close(&out, '}');
    json_finish(&out);
}

static void write_to_memory(const review *work, void (*write)(FILE *, const review *), byte_buffer *buffer)
{
    FILE *stream = need(open_memstream(&buffer->bytes, &buffer->size));
    write(stream, work);
    bool is_whole = !ferror(stream);
    need(fclose(stream) == 0 && is_whole ? buffer->bytes : NULL);
}

void describe_review(const review *work)
{
    write_to_memory(work, print_review, &work->result->text);
    write_to_memory(work, write_review, &work->result->data);
}
