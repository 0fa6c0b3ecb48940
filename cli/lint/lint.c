// gesso lint
#include "array.h"
#include "lint/findings.h"
#include "parallel.h"
#include "places.h"
#include "terminal.h"
#include "whole_file.h"

#include <stdlib.h>
#include <string.h>

typedef void (*result_printer)(FILE *stream, const lint_results *results);

// Null for what is not a format.
static result_printer printer_named(const char *name)
{
    static const struct {
        const char *name;
        result_printer print;
    } formats[] = {{"text", print_lint_text}, {"json", print_lint_json}, {"sarif", print_lint_sarif}};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (same_in_any_case(name, formats[i].name)) {
            return formats[i].print;
        }
    }
    return NULL;
}

static bool take_format(const char *value, arguments *args)
{
    (void)args;
    return printer_named(value) != NULL;
}

const option lint_options[] = {
    {0, "--format", NULL, "text, json or sarif (default: text)", "NAME", "text, json or sarif", take_format},
    {OPTION_OUTPUT, "--output", "-o", "where to write (default: standard output)", "FILE", "a file name", take_output},
    {0, "--baseline", NULL, "report only the findings that this file lacks", "FILE", "a file name", NULL},
    {0, "--write-baseline", NULL, "accept all findings, and save them as a baseline", "FILE", "a file name", NULL},
    {0, "--ignore", NULL, "silence RULE, RULE:FILE or RULE:FILE:NODE; * is any text; may be repeated", "WHAT",
     "RULE, RULE:FILE or RULE:FILE:NODE", NULL},
    {0, "--only", NULL, "run this rule and no others; may be repeated", "RULE", "a rule's name", NULL},
    {0, "--budget", NULL, "change how much is too much; may be repeated", "NAME=N", "NAME=N, such as layout_depth=4",
     NULL},
    {0, "--language", NULL, "also try texts as this YAML or JSON map translates them; may be repeated", "FILE",
     "a file name", NULL},
    {0, "--config", NULL, "read settings from this file (default: .gesso-lint.yaml)", "FILE", "a file name", NULL},
    {OPTION_ALONE, "--rules", NULL, "list the rules and budgets", NULL, NULL, NULL},
    {OPTION_SIZE, "--size", NULL, "a screen; may be repeated (default: as designed, desktop, phone and tablet)", "WxH",
     "a width and a height from 1 to 16384, such as 1280x720", take_size},
    {0},
};

typedef struct screen_outcome {
    finding_list findings;
    complaint_list complaints;
    char *failure; // Why it, or a part of it, could not be read.
    bool is_linted;
    bool has_failed;
} screen_outcome;

typedef struct lint_run {
    arguments args;
    lint_settings settings;
    path_list files;
    screen_outcome *outcomes;
    lint_results results;
} lint_run;

// A screen loads without a nested prefab, picture or font that is broken, but then it has not all been linted.
static bool check_whole(const screen *opened)
{
    bool is_whole = true;
    for (uint32_t i = 0; i < opened->report.notice_count; i++) {
        const gesso_notice *notice = &opened->report.notices[i];
        if (notice->fault == GESSO_FAULT_BROKEN) {
            is_whole = complain("%s:%u: %s: %s", notice->file, (unsigned)notice->line, notice->kind, notice->subject);
        }
    }
    return is_whole;
}

static bool lint_opened(const lint_run *run, const screen *opened, screen_outcome *outcome)
{
    gesso_lint_report report = {0};
    outcome->is_linted = has_ui(opened) && lint_screen(&run->settings, opened, &report) &&
                         add_findings(&outcome->findings, &run->settings, opened->file, &report);
    gesso_lint_report_free(opened->ui, &report);
    return (outcome->is_linted || !has_ui(opened)) && check_whole(opened);
}

static void lint_file(void *user, size_t index)
{
    const lint_run *run = user;
    screen_outcome *outcome = &run->outcomes[index];
    screen opened;
    capture_complaints(&outcome->complaints);
    outcome->has_failed =
        !open_screen(&run->args, run->files.paths[index], true, &opened) || !lint_opened(run, &opened, outcome);
    outcome->failure = outcome->has_failed ? strdup(last_complaint()) : NULL;
    if (run->args.given & OPTION_VERBOSE) {
        print_notices(&opened.report, true);
    }
    close_screen(&opened);
    capture_complaints(NULL);
}

// One file may have been named twice, or in two ways.
static bool name_each_once(const gesso_fence *fence, path_list *files)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!gesso_fence_holds(fence, files->paths[i])) {
            continue; // It is the link that has to be named.
        }
        char *shown = shown_path(files->paths[i]);
        if (!shown) {
            return false;
        }
        free(files->paths[i]);
        files->paths[i] = shown;
    }
    sort_without_repeats(files);
    return true;
}

static bool list_files(lint_run *run)
{
    for (int i = 0; i < run->args.operand_count; i++) {
        const char *path = run->args.operands[i];
        size_t before = run->files.count;
        bool is_listed = gesso_system_files().kind(NULL, path) == GESSO_FILE_FOLDER
                             ? find_screens(&run->args.files, path, &run->files)
                             : add_path(&run->files, path);
        is_listed = is_listed && (run->files.count > before ||
                                  complain("%s: there is no .prefab, .unity or .gesso.yaml file with UI in it", path));
        if (!is_listed && !add_path(&run->results.failures, last_complaint())) {
            return false;
        }
    }
    return name_each_once(run->args.fence, &run->files);
}

static bool is_listed_in(const path_list *list, const char *shown)
{
    bool is_listed = false;
    for (size_t i = 0; i < list->count && !is_listed; i++) {
        char *other = shown_path(list->paths[i]);
        is_listed = other && strcmp(other, shown) == 0;
        free(other);
    }
    return is_listed;
}

static bool check_output(const lint_run *run, const char *output, const char *baseline)
{
    char *shown = output ? shown_path(output) : NULL;
    char *known = baseline ? shown_path(baseline) : NULL;
    bool is_input = shown && (is_screen_name(shown) || is_listed_in(&run->files, shown) ||
                              is_listed_in(&run->settings.files, shown) || (known && strcmp(known, shown) == 0));
    free(shown);
    free(known);
    return !is_input || complain("%s: it is a screen, or a file that lint reads; give the output another name", output);
}

static bool lint_files(lint_run *run)
{
    run->outcomes = calloc(run->files.count + 1, sizeof *run->outcomes);
    if (!run->outcomes) {
        return complain_of_memory();
    }
    run_in_parallel(run->files.count, lint_file, run);
    bool is_gathered = true;
    for (size_t i = 0; i < run->files.count; i++) {
        screen_outcome *outcome = &run->outcomes[i];
        for (size_t line = 0; line < outcome->complaints.count; line++) {
            complain("%s", outcome->complaints.lines[line]);
        }
        run->results.screen_count += outcome->is_linted;
        is_gathered &= move_findings(&run->results.findings, &outcome->findings);
        is_gathered &= !outcome->has_failed ||
                       add_path(&run->results.failures, outcome->failure ? outcome->failure : run->files.paths[i]);
        free_complaints(&outcome->complaints);
        free(outcome->failure);
    }
    free(run->outcomes);
    return is_gathered && merge_findings(&run->results.findings);
}

static bool save(const char *path, result_printer print, const lint_results *results)
{
    whole_file file;
    if (!open_whole_file(&file, path)) {
        return false;
    }
    print(file.stream, results);
    return close_whole_file(&file, true);
}

// The findings of a file that could not be read would be dropped from it, and come back as new.
static int write_baseline(const char *path, const lint_results *results)
{
    if (results->failures.count) {
        complain("%s: not written, since some files could not be read", path);
        return EXIT_BAD_INPUT;
    }
    if (!save(path, print_lint_json, results)) {
        return EXIT_BAD_INPUT;
    }
    complain("%s: findings saved: %zu", path, results->findings.count);
    return EXIT_DONE;
}

static int lint_and_report(lint_run *run)
{
    const arguments *args = &run->args;
    const char *baseline = last_value(args, "--baseline");
    const char *new_baseline = last_value(args, "--write-baseline");
    if (!list_files(run) || !check_output(run, args->output, baseline) || !check_output(run, new_baseline, NULL) ||
        !check_links(args, new_baseline) || !lint_files(run)) {
        return EXIT_BAD_INPUT;
    }
    if (new_baseline) {
        return write_baseline(new_baseline, &run->results);
    }
    const char *format = last_value(args, "--format");
    result_printer print = printer_named(format ? format : (args->given & OPTION_JSON ? "json" : "text"));
    if ((baseline && !apply_baseline(args, baseline, &run->results)) ||
        !save(args->output ? args->output : "-", print, &run->results) || run->results.failures.count) {
        return EXIT_BAD_INPUT;
    }
    const finding_list *findings = &run->results.findings;
    return findings->count > count_findings(findings, GESSO_SEVERITY_NOTE) ? EXIT_FOUND : EXIT_DONE;
}

static int list_rules(const lint_settings *settings)
{
    for (int32_t i = 0; i < GESSO_LINT_RULE_COUNT; i++) {
        const gesso_lint_rule *rule = gesso_lint_rule_at(i);
        printf("%-24s %-8s %s\n", rule->name, gesso_severity_name(rule->severity), rule->summary);
    }
    puts("\nbudgets:");
    print_budgets(&settings->options.budgets);
    return EXIT_DONE;
}

int run_lint(const arguments *args)
{
    lint_run run = {.args = *args};
    // Findings must not depend on the machine.
    run.args.given |= OPTION_NO_SYSTEM_FONTS;
    int status = EXIT_BAD_INPUT;
    if (read_lint_settings(args, &run.settings) && (run.args.cache = create_load_cache()) != NULL) {
        status = args->given & OPTION_ALONE ? list_rules(&run.settings) : lint_and_report(&run);
    }
    gesso_load_cache_destroy(run.args.cache);
    free_lint_settings(&run.settings);
    free_paths(&run.files);
    free_paths(&run.results.failures);
    free_findings(&run.results.findings);
    return status;
}
