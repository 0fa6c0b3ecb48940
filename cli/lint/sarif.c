// Findings as SARIF 2.1.0, with what GitHub's code scanning asks for.
#include "json.h"
#include "lint/findings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// `brackets` are closed from left to right.
static void close_all(json *out, const char *brackets)
{
    for (; *brackets; brackets++) {
        json_close(out, *brackets);
    }
}

static void write_message(json *out, const char *key, const char *text)
{
    json_put_open(out, key, '{');
    json_put_text(out, "text", text);
    json_close(out, '}');
}

static void write_rule(json *out, const gesso_lint_rule *rule)
{
    json_new_line(out);
    json_open(out, '{');
    json_put_text(out, "id", rule->name);
    write_message(out, "shortDescription", rule->summary);
    write_message(out, "fullDescription", rule->why);
    write_message(out, "help", rule->fix);
    json_put_open(out, "defaultConfiguration", '{');
    json_put_text(out, "level", gesso_severity_name(rule->severity));
    close_all(out, "}}");
}

static void print_uri(FILE *stream, const finding *item)
{
    fputs(item->file[0] == '/' ? "file://" : "", stream);
    for (const unsigned char *byte = (const unsigned char *)item->file; *byte; byte++) {
        fprintf(stream, isalnum(*byte) || strchr("/-._~", *byte) ? "%c" : "%%%02X", *byte);
    }
}

static void print_whole_message(FILE *stream, const finding *item)
{
    fprintf(stream, "%s%s", item->node, item->node[0] ? ": " : "");
    print_message(stream, item);
    fprintf(stream, ". %s %s", item->rule->why, item->rule->fix);
}

// If memory runs out, `plain` is written in its place.
static void write_printed(json *out, const char *key, void (*print)(FILE *stream, const finding *item),
                          const finding *item, const char *plain)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream) {
        print(stream, item);
    }
    json_put_text(out, key, stream && fclose(stream) == 0 && text ? text : plain);
    free(text);
}

static void write_location(json *out, const finding *item)
{
    json_put_open(out, "locations", '[');
    json_open(out, '{');
    json_put_open(out, "physicalLocation", '{');
    json_put_open(out, "artifactLocation", '{');
    write_printed(out, "uri", print_uri, item, item->file);
    json_close(out, '}');
    json_put_open(out, "region", '{');
    json_put_integer(out, "startLine", item->line ? item->line : 1);
    close_all(out, "}}");
    if (item->node[0]) {
        json_put_open(out, "logicalLocations", '[');
        json_open(out, '{');
        json_put_text(out, "fullyQualifiedName", item->node);
        json_put_text(out, "kind", "element");
        close_all(out, "}]");
    }
    close_all(out, "}]");
}

static void write_result(json *out, const finding *item)
{
    json_new_line(out);
    json_open(out, '{');
    json_put_text(out, "ruleId", item->rule->name);
    json_put_integer(out, "ruleIndex", item->rule_index);
    json_put_text(out, "level", gesso_severity_name(item->severity));
    json_put_open(out, "message", '{');
    write_printed(out, "text", print_whole_message, item, item->message);
    json_close(out, '}');
    write_location(out, item);
    json_put_open(out, "partialFingerprints", '{');
    json_put_text(out, "gesso/v1", item->fingerprint);
    close_all(out, "}}");
}

static void write_invocation(json *out, const path_list *failures)
{
    json_put_open(out, "invocations", '[');
    json_open(out, '{');
    json_put_bool(out, "executionSuccessful", failures->count == 0);
    json_put_open(out, "toolExecutionNotifications", '[');
    for (size_t i = 0; i < failures->count; i++) {
        json_open(out, '{');
        json_put_text(out, "level", "error");
        write_message(out, "message", failures->paths[i]);
        json_close(out, '}');
    }
    close_all(out, "]}]");
}

void print_lint_sarif(FILE *stream, const lint_results *results)
{
    json out = {.stream = stream};
    json_open(&out, '{');
    json_put_text(&out, "$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json_put_text(&out, "version", "2.1.0");
    json_put_open(&out, "runs", '[');
    json_open(&out, '{');
    json_put_open(&out, "tool", '{');
    json_put_open(&out, "driver", '{');
    json_put_text(&out, "name", "gesso");
    json_put_text(&out, "semanticVersion", gesso_version());
    json_put_open(&out, "rules", '[');
    for (int32_t i = 0; i < GESSO_LINT_RULE_COUNT; i++) {
        write_rule(&out, gesso_lint_rule_at(i));
    }
    close_all(&out, "]}}");
    write_invocation(&out, &results->failures);
    json_put_open(&out, "results", '[');
    for (size_t i = 0; i < results->findings.count; i++) {
        write_result(&out, &results->findings.items[i]);
    }
    close_all(&out, "]}]}");
    json_finish(&out);
}
