// What to lint for: the command line's options, and the configuration file's.
#ifndef GESSO_CLI_LINT_SETTINGS_H
#define GESSO_CLI_LINT_SETTINGS_H

#include "find_screens.h"
#include "screen.h"

// Patterns, in which * stands for any text. Null matches all.
typedef struct silence {
    const char *rule, *file, *node;
} silence;

typedef struct lint_settings {
    const arguments *args;
    gesso_lint_options options;
    gesso_lint_size sizes[GESSO_LINT_MOST_SIZES];
    gesso_edges safe_area;
    gesso_lint_language *languages;
    silence *silences;
    size_t silence_count;
    path_list texts; // All that the above point to.
    path_list files; // Those that were read.
} lint_settings;

// Reads --config, or else .gesso-lint.yaml from the first operand's folder or the working one, and then lint's options,
// of which `args` may have none. Returns false after complaining. Free the settings either way.
bool read_lint_settings(const arguments *args, lint_settings *settings);
void free_lint_settings(lint_settings *settings);
void print_budgets(const gesso_lint_budgets *values);

// Lints a screen that was opened with its pixels, or complains. Threads may share the settings. Free the report with
// gesso_lint_report_free(), and pass over the findings that are silenced.
bool lint_screen(const lint_settings *settings, const screen *opened, gesso_lint_report *report);
bool is_silenced(const lint_settings *settings, const gesso_finding *found);

// gesso_read_values(), or a complaint. `take` complains for itself before it returns false.
// `path` has to be within the places of `named`: itself, or the file that names it.
bool read_values(const arguments *args, const char *named, const char *path,
                 bool (*take)(void *user, const gesso_file_value *value), void *user);

// A copy that lasts as long as the settings, or null after complaining.
char *keep_text(lint_settings *settings, const char *text);

// silences.c: reads "RULE[:FILE[:NODE]]". `where` starts a complaint.
bool add_silence(lint_settings *settings, const char *where, const char *text);
// silences.c: the bits of the rules that a pattern matches, or 0 after complaining.
uint32_t rules_matching(const char *where, const char *pattern);

// languages.c: reads a table of translations. Without a name, it is the file's.
bool add_language(lint_settings *settings, const char *name, const char *named, const char *path);

#endif
