// What a load found missing or did not understand, and why a picture is empty, on standard error.
#include "screen.h"
#include "terminal.h"

#include <string.h>

enum { SUBJECTS_A_LINE = 3 };

static void print_in_full(const gesso_notice *notice)
{
    char line[16] = "";
    char times[32] = "";
    if (notice->line) {
        snprintf(line, sizeof line, ":%u", (unsigned)notice->line);
    }
    if (notice->count > 1) {
        snprintf(times, sizeof times, " (%u times)", (unsigned)notice->count);
    }
    complain("%s%s: %s: %s%s", notice->file, line, notice->kind, notice->subject, times);
}

static bool is_first_of_its_kind(const gesso_load_report *report, uint32_t index)
{
    // Searching backwards stops at the last of the same kind, so all the searches together take linear time.
    for (uint32_t i = index; i > 0; i--) {
        if (strcmp(report->notices[i - 1].kind, report->notices[index].kind) == 0) {
            return false;
        }
    }
    return true;
}

static void print_kind(const gesso_load_report *report, uint32_t first)
{
    const char *kind = report->notices[first].kind;
    fprintf(stderr, "gesso: %s: ", kind);
    unsigned count = 0;
    for (uint32_t i = first; i < report->notice_count; i++) {
        if (strcmp(report->notices[i].kind, kind) == 0 && count++ < SUBJECTS_A_LINE) {
            fputs(i == first ? "" : ", ", stderr);
            print_text(stderr, report->notices[i].subject);
        }
    }
    if (count > SUBJECTS_A_LINE) {
        fprintf(stderr, " and %u more", count - SUBJECTS_A_LINE);
    }
    fputc('\n', stderr);
}

void print_notices(const gesso_load_report *report, bool verbose)
{
    for (uint32_t i = 0; i < report->notice_count; i++) {
        if (verbose) {
            print_in_full(&report->notices[i]);
        } else if (is_first_of_its_kind(report, i)) {
            print_kind(report, i);
        }
    }
    if (report->notice_count > 0 && !verbose) {
        complain("the rest was loaded; --verbose lists each of these with its file and line");
    }
}

static bool has_graphic(const gesso_context *ui, gesso_node node)
{
    const gesso_component_type *type = gesso_node_component_at(ui, node, 0);
    for (int32_t i = 1; type && !type->build_mesh; i++) {
        type = gesso_node_component_at(ui, node, i);
    }
    return type != NULL;
}

// One that is active, or failing that the first of any.
static gesso_node find_graphic(gesso_context *ui)
{
    gesso_node first = {0};
    for (gesso_node node = gesso_world(ui); node.id; node = gesso_node_next(ui, node, gesso_world(ui))) {
        if (has_graphic(ui, node)) {
            if (gesso_node_active(ui, node)) {
                return node;
            }
            first = first.id ? first : node;
        }
    }
    return first;
}

void explain_empty_picture(const screen *opened)
{
    gesso_context *ui = opened->ui;
    gesso_node node = gesso_get_draw_list(ui)->item_count == 0 ? find_graphic(ui) : (gesso_node){0};
    if (!node.id) {
        return;
    }
    if (gesso_node_active(ui, node)) {
        complain("nothing is drawn: what is active is off the screen, has no size or is hidden; "
                 "'gesso inspect' shows where each node is");
        return;
    }
    while (!gesso_node_active(ui, gesso_node_parent(ui, node))) {
        node = gesso_node_parent(ui, node);
    }
    char path[512];
    gesso_node_path(ui, node, path, sizeof path);
    complain("nothing is drawn: every graphic is inactive; try --set '%s:active=true'", path);
}
