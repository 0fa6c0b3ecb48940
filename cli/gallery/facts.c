// What a gallery says of a screen, apart from its pictures.
#include "gallery/entry.h"
#include "lint/findings.h"
#include "stats.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

bool write_stats(const screen *opened, entry_writer *out)
{
    screen_stats stats = {0};
    bool done = measure_screen(opened, &stats);
    if (done) {
        json_put_integer(&out->summary, "nodes", (int64_t)stats.path_count);
        json_put_integer(&out->summary, "unity_calls", stats.unity.call_count);
        json_put_number(&out->summary, "overdraw", (float)stats.overdraw.mean);
        json_put_integer(&out->details, "calls", stats.plan.call_count);
        json_put_integer(&out->details, "vertices", stats.vertices);
        json_put_integer(&out->details, "triangles", stats.triangles);
        json_put_integer(&out->details, "peak_overdraw", stats.overdraw.peak);
    }
    free_stats(&stats);
    return done;
}

// A page that is published should not tell where the project lay.
static void write_place(entry_writer *out, const char *file, uint32_t line)
{
    char *resolved = file ? realpath(file, NULL) : NULL;
    json_put_text(&out->details, "file", resolved ? path_below(out->folder, resolved) : file);
    json_put_integer(&out->details, "line", line);
    free(resolved);
}

void write_notices(const screen *opened, entry_writer *out)
{
    json_put_integer(&out->summary, "notices", opened->report.notice_count);
    json_put_open(&out->details, "notices", '[');
    for (uint32_t i = 0; i < opened->report.notice_count; i++) {
        const gesso_notice *notice = &opened->report.notices[i];
        json_open(&out->details, '{');
        json_put_text(&out->details, "kind", notice->kind);
        json_put_text(&out->details, "subject", notice->subject);
        json_put_integer(&out->details, "count", notice->count);
        write_place(out, notice->file, notice->line);
        json_close(&out->details, '}');
    }
    json_close(&out->details, ']');
}

static void write_finding(const gesso_lint_report *report, const gesso_finding *found, entry_writer *writer)
{
    json *out = &writer->details;
    json_open(out, '{');
    json_put_text(out, "rule", gesso_lint_rule_at(found->rule)->name);
    json_put_text(out, "severity", gesso_severity_name(found->severity));
    json_put_text(out, "node", found->path);
    json_put_text(out, "other", found->other_path);
    json_put_text(out, "message", found->message);
    json_put_text(out, "language", found->language);
    write_place(writer, found->file, found->line);
    json_put_open(out, "sizes", '[');
    for (uint32_t i = 0; i < report->size_count; i++) {
        if (found->sizes >> i & 1) {
            json_numbers(out, (float[]){(float)report->sizes[i].width, (float)report->sizes[i].height}, 2);
        }
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void write_tally(const uint32_t *by_severity, const bool *rules_met, json *out)
{
    json_put_open(out, "findings", '{');
    for (int32_t severity = 0; severity <= GESSO_SEVERITY_ERROR; severity++) {
        json_put_integer(out, gesso_severity_name(severity), by_severity[severity]);
    }
    json_close(out, '}');
    json_put_open(out, "rules", '[');
    for (int32_t rule = 0; rule < GESSO_LINT_RULE_COUNT; rule++) {
        if (rules_met[rule]) {
            json_text(out, gesso_lint_rule_at(rule)->name);
        }
    }
    json_close(out, ']');
}

bool write_findings(const screen *opened, const lint_settings *settings, entry_writer *out)
{
    gesso_lint_report report = {0};
    bool done = lint_screen(settings, opened, &report);
    uint32_t by_severity[GESSO_SEVERITY_ERROR + 1] = {0};
    bool rules_met[GESSO_LINT_RULE_COUNT] = {0};
    json_put_open(&out->details, "findings", '[');
    for (uint32_t i = 0; done && i < report.finding_count; i++) {
        gesso_finding found = report.findings[i];
        char *file = shown_path(found.file ? found.file : opened->file);
        found.file = file;
        done = file != NULL;
        if (done && !is_silenced(settings, &found)) {
            by_severity[found.severity]++;
            rules_met[found.rule] = true;
            write_finding(&report, &found, out);
        }
        free(file);
    }
    json_close(&out->details, ']');
    write_tally(by_severity, rules_met, &out->summary);
    gesso_lint_report_free(opened->ui, &report);
    return done;
}

static bool add_words_of_nodes(gesso_context *ui, path_list *words)
{
    bool done = true;
    for (gesso_node node = gesso_world(ui); done && (node = gesso_node_next(ui, node, gesso_world(ui))).id;) {
        done = node.id == gesso_root(ui).id || add_path(words, gesso_node_name(ui, node));
        gesso_text text;
        gesso_legacy_text legacy;
        if (gesso_text_get(ui, node, &text) == GESSO_OK && text.text) {
            done = done && add_path(words, text.text);
        } else if (gesso_legacy_text_get(ui, node, &legacy) == GESSO_OK && legacy.text) {
            done = done && add_path(words, legacy.text);
        }
    }
    return done;
}

// What the search looks in: the nodes' names and texts, the files that are used, and what was not understood.
bool write_words(const screen *opened, entry_writer *out)
{
    path_list words = {0};
    bool done = add_words_of_nodes(opened->ui, &words);
    for (const input_file *input = opened->inputs; done && input; input = input->next) {
        done = strstr(input->path, ".meta") || strstr(input->path, "/ProjectSettings/") ||
               add_path(&words, path_name(input->path));
    }
    for (uint32_t i = 0; done && i < opened->report.notice_count; i++) {
        done = add_path(&words, opened->report.notices[i].kind) && add_path(&words, opened->report.notices[i].subject);
    }
    sort_paths(&words, 0);
    json_put_open(&out->summary, "words", '[');
    for (size_t i = 0; i < words.count; i++) {
        if (i == 0 || strcmp(words.paths[i - 1], words.paths[i]) != 0) {
            json_text(&out->summary, words.paths[i]);
        }
    }
    json_close(&out->summary, ']');
    free_paths(&words);
    return done;
}
