// Silencing rules, wholly or for some files and nodes.
#include "array.h"
#include "lint/findings.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

// Not fnmatch(), to which the brackets of "Row[2]" mean something else.
static bool matches(const char *pattern, const char *text)
{
    const char *after_star = NULL;
    const char *retry = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = text;
        } else if (*pattern == *text) {
            pattern++;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == 0;
}

// A pattern may leave out the start of a path, which differs from one checkout or user of a prefab to the next.
static bool matches_end(const char *pattern, const char *path)
{
    while (pattern && path && !matches(pattern, path)) {
        path = strchr(path, '/');
        path = path ? path + 1 : NULL;
    }
    return !pattern || path;
}

bool is_silenced(const lint_settings *settings, const gesso_finding *found)
{
    for (size_t i = 0; i < settings->silence_count; i++) {
        const silence *row = &settings->silences[i];
        if (matches(row->rule, gesso_lint_rule_at(found->rule)->name) && matches_end(row->file, found->file) &&
            matches_end(row->node, found->path)) {
            return true;
        }
    }
    return false;
}

uint32_t rules_matching(const char *where, const char *pattern)
{
    uint32_t rules = 0;
    for (int32_t i = 0; i < GESSO_LINT_RULE_COUNT; i++) {
        rules |= (uint32_t)matches(pattern, gesso_lint_rule_at(i)->name) << i;
    }
    if (!rules) {
        complain("%s: there is no rule '%s'; 'gesso lint --rules' lists them", where, pattern);
    }
    return rules;
}

// Ends `*text` at its first colon, and moves past that. Null for an empty part.
static const char *cut_part(char **text)
{
    char *part = *text;
    *text += strcspn(part, ":");
    if (**text) {
        *(*text)++ = 0;
    }
    return part[0] ? part : NULL;
}

// For a pattern that is the path of a file or a folder. A folder stands for all that is in it.
static bool name_as_findings_do(lint_settings *settings, const char **pattern)
{
    int32_t kind = gesso_system_files().kind(NULL, *pattern);
    if (kind == GESSO_FILE_NONE) {
        return true;
    }
    char *shown = shown_path(*pattern);
    char *within = shown && kind == GESSO_FILE_FOLDER ? join_path(shown, "*") : NULL;
    const char *whole = kind == GESSO_FILE_FOLDER ? within : shown;
    *pattern = whole ? keep_text(settings, whole) : NULL;
    free(within);
    free(shown);
    return *pattern != NULL;
}

bool add_silence(lint_settings *settings, const char *where, const char *text)
{
    char *rest = keep_text(settings, text);
    if (!rest) {
        return false;
    }
    silence row = {.rule = cut_part(&rest)};
    row.rule = row.rule ? row.rule : "";
    row.file = cut_part(&rest);
    if (row.file && !name_as_findings_do(settings, &row.file)) {
        return false;
    }
    row.node = rest[0] ? rest : NULL;
    uint32_t rules = rules_matching(where, row.rule);
    silence *all = rules ? with_room_for_one(settings->silences, settings->silence_count, sizeof *all) : NULL;
    if (all) {
        settings->silences = all;
        all[settings->silence_count++] = row;
        settings->options.rules &= row.file || row.node ? UINT32_MAX : ~rules;
    }
    return all != NULL;
}
