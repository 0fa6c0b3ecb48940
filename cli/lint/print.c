// Findings as text and as JSON.
#include "array.h"
#include "json.h"
#include "lint/findings.h"
#include "terminal.h"

#include <string.h>

void print_message(FILE *stream, const finding *item)
{
    print_text(stream, item->message);
    if (item->language) {
        fputs(", in ", stream);
        print_text(stream, item->language);
    }
    for (uint32_t i = 0; i < item->size_count; i++) {
        fprintf(stream, i ? ", %dx%d" : ", at %dx%d", (int)item->sizes[i].width, (int)item->sizes[i].height);
    }
}

static void print_finding(FILE *stream, const finding *item)
{
    print_text(stream, item->file);
    fprintf(stream, ":%u: %s: ", (unsigned)item->line, gesso_severity_name(item->severity));
    print_text(stream, item->node);
    fputs(item->node[0] ? ": " : "", stream);
    print_message(stream, item);
    fprintf(stream, " [%s]\n", item->rule->name);
    if (strcmp(item->file, item->screen) != 0) {
        fputs("    in:  ", stream);
        print_text(stream, item->screen);
        fputc('\n', stream);
    }
    fprintf(stream, "    why: %s\n    fix: %s\n", item->rule->why, item->rule->fix);
}

static void print_count(FILE *stream, size_t count, const char *noun, const char *after)
{
    fprintf(stream, "%zu %s%s%s", count, noun, count == 1 ? "" : "s", after);
}

void print_lint_text(FILE *stream, const lint_results *results)
{
    const finding_list *list = &results->findings;
    for (size_t i = 0; i < list->count; i++) {
        print_finding(stream, &list->items[i]);
    }
    print_count(stream, count_findings(list, GESSO_SEVERITY_ERROR), "error", ", ");
    print_count(stream, count_findings(list, GESSO_SEVERITY_WARNING), "warning", " and ");
    print_count(stream, count_findings(list, GESSO_SEVERITY_NOTE), "note", " in ");
    print_count(stream, results->screen_count, "screen", "");
    if (results->known_count) {
        fprintf(stream, "; the baseline has %zu more", results->known_count);
    }
    if (results->failures.count) {
        fputs("; ", stream);
        print_count(stream, results->failures.count, "file", " could not be read");
    }
    fputc('\n', stream);
}

static void write_finding(json *out, const finding *item)
{
    const char *const texts[][2] = {{"node", item->node},         {"other_node", item->other},
                                    {"screen", item->screen},     {"message", item->message},
                                    {"why", item->rule->why},     {"fix", item->rule->fix},
                                    {"language", item->language}, {"fingerprint", item->fingerprint}};
    json_new_line(out);
    json_open(out, '{');
    json_put_text(out, "rule", item->rule->name);
    json_put_text(out, "severity", gesso_severity_name(item->severity));
    json_put_text(out, "file", item->file);
    json_put_integer(out, "line", item->line);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        json_put_text(out, texts[i][0], texts[i][1]);
    }
    json_put_open(out, "sizes", '[');
    for (uint32_t i = 0; i < item->size_count; i++) {
        char size[32];
        snprintf(size, sizeof size, "%dx%d", (int)item->sizes[i].width, (int)item->sizes[i].height);
        json_text(out, size);
    }
    json_close(out, ']');
    json_close(out, '}');
}

void print_lint_json(FILE *stream, const lint_results *results)
{
    json out = {.stream = stream};
    json_open(&out, '{');
    json_put_integer(&out, "gesso_lint", 1);
    json_put_integer(&out, "screens", (int64_t)results->screen_count);
    json_put_integer(&out, "in_baseline", (int64_t)results->known_count);
    json_put_open(&out, "failures", '[');
    for (size_t i = 0; i < results->failures.count; i++) {
        json_text(&out, results->failures.paths[i]);
    }
    json_close(&out, ']');
    json_put_open(&out, "findings", '[');
    for (size_t i = 0; i < results->findings.count; i++) {
        write_finding(&out, &results->findings.items[i]);
    }
    json_close(&out, ']');
    json_close(&out, '}');
    json_finish(&out);
}
