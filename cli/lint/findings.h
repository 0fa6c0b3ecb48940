// The findings of many screens, kept after those are closed.
#ifndef GESSO_CLI_LINT_FINDINGS_H
#define GESSO_CLI_LINT_FINDINGS_H

#include "lint/settings.h"

enum { FINGERPRINT_SIZE = 17 };

// Texts are its own.
typedef struct finding {
    const gesso_lint_rule *rule;
    int32_t rule_index, severity;
    char *file;   // From the working folder if it is below that, else absolute.
    char *screen; // The one in which it was met, and to which the node's path belongs.
    char *node, *other, *message, *language;
    gesso_lint_size *sizes;
    uint32_t line, size_count;
    size_t order; // Within its screen.
    // Of its identity and its file's name, but not its folder, which differs between checkouts.
    char fingerprint[FINGERPRINT_SIZE];
    bool is_known; // To the baseline.
} finding;

typedef struct finding_list {
    finding *items;
    size_t count;
} finding_list;

typedef struct lint_results {
    finding_list findings;
    size_t screen_count, known_count;
    path_list failures; // What was said of each file that could not be linted.
} lint_results;

// These return false after complaining.
bool add_findings(finding_list *list, const lint_settings *settings, const char *file, const gesso_lint_report *report);
// Leaves `from` empty either way.
bool move_findings(finding_list *list, finding_list *from);
// Keeps one of each finding that several screens share, and sorts them by place.
bool merge_findings(finding_list *list);

void free_finding(finding *item);
void free_findings(finding_list *list);
size_t count_findings(const finding_list *list, int32_t severity);

// As a finding names it. Free it. Null after complaining.
char *shown_path(const char *path);

// baseline.c: drops the findings that a file of print_lint_json()'s has, or complains.
bool apply_baseline(const arguments *args, const char *path, lint_results *results);

// print.c and sarif.c
void print_lint_text(FILE *stream, const lint_results *results);
void print_lint_json(FILE *stream, const lint_results *results);
void print_lint_sarif(FILE *stream, const lint_results *results);

// print.c: the message with its language and sizes, as in "its text is cut, in de, at 1280x720".
void print_message(FILE *stream, const finding *item);

#endif
