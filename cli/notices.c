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

void explain_empty_picture(const screen *opened)
{
    gesso_context *ui = opened->ui;
    gesso_hidden_panels panels;
    if (gesso_get_draw_list(ui)->item_count > 0 || gesso_find_hidden_panels(ui, false, &panels) != GESSO_OK) {
        return;
    }
    if (panels.count > 0) {
        char path[512];
        gesso_node_path(ui, panels.items[0].node, path, sizeof path);
        complain("nothing is drawn: '%s' is hidden (%s); 'gesso render --node' shows such a node", path,
                 gesso_hidden_reason_name(panels.items[0].reason));
    } else {
        complain("nothing is drawn: no graphic is in view; 'gesso inspect' shows where each node is");
    }
    gesso_hidden_panels_free(ui, &panels);
}
