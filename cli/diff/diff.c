// gesso diff
#include "affected.h"
#include "damage.h"
#include "html.h"
#include "parallel.h"
#include "review.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

PAGE_ASSET(diff_report_css);
PAGE_ASSET(diff_report_html);
PAGE_ASSET(diff_report_js);

// Screens are reviewed a batch at a time, so that which of them get pictures does not depend on the threads.
enum { BATCH = 64, MOST_PICTURE_BYTES = 128 << 20, WARNINGS_SHOWN = 3 };

const option diff_options[] = {
    {0, "--git", NULL, "compare a revision with the work tree; or A..B; or A...B, from their merge base", "REV",
     "a revision or a range", NULL},
    {0, "--as", NULL, "read OLD and NEW as if each were at this path, for git difftool", "PATH", "a file's path", NULL},
    {OPTION_OUTPUT, "--output", "-o", "write a report; - is standard output", "OUT.html", "a file name", take_output},
    {0},
};

typedef struct findings {
    const comparison *job;
    outcome *outcomes; // One for each pair.
    size_t batch_start;
    bool wants_pictures;
    size_t compared, differing;
    path_list errors, warnings;
} findings;

static void review_one(void *user, size_t index)
{
    const findings *found = user;
    index += found->batch_start;
    review_pair(found->job, &found->job->pairs[index], found->wants_pictures, &found->outcomes[index]);
}

static void copy_texts(const path_list *from, path_list *to)
{
    for (size_t i = 0; i < from->count; i++) {
        adopt_text(to, strdup(from->paths[i]));
    }
}

// Returns the size of the pictures that it keeps.
static size_t add_up(findings *found, outcome *result)
{
    found->compared += result->status != SCREEN_NOT_UI;
    found->differing += result->status > SCREEN_SAME && result->status != SCREEN_BROKEN;
    copy_texts(&result->errors, &found->errors);
    copy_texts(&result->warnings, &found->warnings);
    if (result->status <= SCREEN_SAME) {
        free_outcome(result);
        *result = (outcome){0};
    }
    size_t size = 0;
    for (size_t i = 0; i < result->view_count * PICTURES_A_VIEW; i++) {
        size += result->views[i / PICTURES_A_VIEW].pictures[i % PICTURES_A_VIEW].size;
    }
    return size;
}

static void review_all(findings *found)
{
    const comparison *job = found->job;
    size_t picture_bytes = 0;
    found->outcomes = need(calloc(job->pair_count + 1, sizeof(outcome)));
    copy_texts(&job->errors, &found->errors);
    for (size_t start = 0; start < job->pair_count; start += BATCH) {
        size_t count = job->pair_count - start < BATCH ? job->pair_count - start : BATCH;
        found->batch_start = start;
        found->wants_pictures = job->args->output && picture_bytes < MOST_PICTURE_BYTES;
        run_in_parallel(count, review_one, found);
        for (size_t i = 0; i < count; i++) {
            picture_bytes += add_up(found, &found->outcomes[start + i]);
        }
    }
    report_damaged_files(job, &found->errors);
    sort_without_repeats(&found->errors);
    sort_without_repeats(&found->warnings);
}

static char *summary_of(const findings *found)
{
    const char *noun = found->compared == 1 ? "screen" : "screens";
    size_t errors = found->errors.count;
    if (errors > 0) {
        return format_text("The comparison is incomplete: %zu %s with missing, broken or conflicted files", errors,
                           errors == 1 ? "error" : "errors");
    }
    if (found->differing > 0) {
        return format_text("%zu %s, of %zu compared", found->differing,
                           found->differing == 1 ? "screen differs" : "screens differ", found->compared);
    }
    return found->compared ? format_text("No change in the %zu %s compared", found->compared, noun)
                           : format_text("No change: no screen is affected");
}

static void write_findings(json *out, const findings *found, const char *summary)
{
    json_open(out, '{');
    json_put_text(out, "old", found->job->versions[OLD].label);
    json_put_text(out, "new", found->job->versions[NEW].label);
    json_put_text(out, "result", found->errors.count ? "incomplete" : (found->differing ? "different" : "same"));
    json_put_text(out, "summary", summary);
    json_put_integer(out, "compared", (int64_t)found->compared);
    write_texts(out, "errors", &found->errors);
    write_texts(out, "warnings", &found->warnings);
    json_put_open(out, "screens", '[');
    json_finish(out);
    const char *separator = "";
    for (size_t i = 0; i < found->job->pair_count; i++) {
        if (found->outcomes[i].data.bytes) {
            fprintf(out->stream, "%s%s", separator, found->outcomes[i].data.bytes);
            separator = ",";
        }
    }
    json_close(out, ']');
    json_close(out, '}');
}

// As inert text, so that a browser decodes only those that are looked at.
static void write_pictures(FILE *stream, const outcome *result, size_t number)
{
    for (size_t i = 0; i < result->view_count; i++) {
        for (int k = 0; k < PICTURES_A_VIEW; k++) {
            const byte_buffer *picture = &result->views[i].pictures[k];
            if (picture->size > 0) {
                fprintf(stream, "<script type=\"text/plain\" id=\"picture-%zu-%zu-%d\">", number, i, k);
                html_data_uri(stream, "image/png", picture->bytes, picture->size);
                fputs("</script>\n", stream);
            }
        }
    }
}

static bool write_report(const findings *found, const char *summary)
{
    whole_file page;
    if (!open_whole_file(&page, found->job->args->output)) {
        return false;
    }
    html_begin(page.stream, summary, diff_report_css);
    fputs(diff_report_html, page.stream);
    json out;
    html_begin_data(page.stream, "findings", &out);
    write_findings(&out, found, summary);
    html_end_data(&out);
    for (size_t i = 0, number = 0; i < found->job->pair_count; i++) {
        if (found->outcomes[i].data.bytes) {
            write_pictures(page.stream, &found->outcomes[i], number++);
        }
    }
    html_end(page.stream, diff_report_js);
    return close_whole_file(&page, true);
}

static void print_findings(const findings *found, const char *summary)
{
    if (found->job->args->given & OPTION_JSON) {
        json out = {.stream = stdout};
        write_findings(&out, found, summary);
        json_finish(&out);
        return;
    }
    for (size_t i = 0; i < found->job->pair_count; i++) {
        if (found->outcomes[i].text.bytes) {
            puts(found->outcomes[i].text.bytes);
        }
    }
    puts(summary);
}

static void print_faults(const findings *found)
{
    fflush(stdout);
    size_t count = found->warnings.count;
    size_t shown = found->job->args->given & OPTION_VERBOSE || count < WARNINGS_SHOWN ? count : WARNINGS_SHOWN;
    for (size_t i = 0; i < shown; i++) {
        complain("warning: %s", found->warnings.paths[i]);
    }
    if (shown < count) {
        complain("warning: and %zu more, which --verbose lists", count - shown);
    }
    for (size_t i = 0; i < found->errors.count; i++) {
        complain("%s", found->errors.paths[i]);
    }
}

static int compare(const comparison *job)
{
    findings found = {.job = job};
    review_all(&found);
    const char *output = job->args->output;
    char *summary = summary_of(&found);
    if (!output || strcmp(output, "-") != 0) {
        print_findings(&found, summary);
    }
    print_faults(&found);
    bool is_whole = (!output || write_report(&found, summary)) && found.errors.count == 0;
    for (size_t i = 0; i < job->pair_count; i++) {
        free_outcome(&found.outcomes[i]);
    }
    free(found.outcomes);
    free_paths(&found.errors);
    free_paths(&found.warnings);
    free(summary);
    return is_whole ? (found.differing ? EXIT_FOUND : EXIT_DONE) : EXIT_BAD_INPUT;
}

// Any other name is a slip, which could destroy one of the files being compared.
static bool check_output(const arguments *args)
{
    if (args->output && strcmp(args->output, "-") == 0) {
        return !(args->given & OPTION_JSON) || complain("--json and '-o -' cannot both have standard output");
    }
    return !args->output || ends_with(args->output, ".html") || ends_with(args->output, ".htm") ||
           complain("%s: the report is a web page; give -o a name that ends in .html", args->output);
}

int run_diff(const arguments *args)
{
    comparison job = {.args = args, .project = args->project ? absolute_path(&args->files, args->project) : NULL};
    int status = EXIT_BAD_INPUT;
    if (check_output(args) && (last_value(args, "--git") ? open_git(&job) : open_paths(&job))) {
        job.versions[OLD].cache = need(create_load_cache());
        job.versions[NEW].cache = need(create_load_cache());
        if (!job.is_two_files) {
            find_affected_screens(&job);
        }
        status = compare(&job);
    }
    close_comparison(&job);
    return status;
}
