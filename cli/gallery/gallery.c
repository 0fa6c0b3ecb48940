// gesso gallery
#include "array.h"
#include "gallery/entry.h"
#include "parallel.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

PAGE_ASSET(gallery_page_html);
PAGE_ASSET(gallery_page_css);
PAGE_ASSET(gallery_page_js);

// A terminal's line is redrawn often. A log gets a new line, so seldom.
static const double TERMINAL_PAUSE_SECONDS = 0.1;
static const double LOG_PAUSE_SECONDS = 5.0;

static const device USUAL_DEVICES[] = {
    {"Phone", {2340, 1080}, 400.0F, true},
    {"Tablet", {2048, 1536}, 264.0F, true},
    {"Desktop", {1920, 1080}, 96.0F, false},
};

const option gallery_options[] = {
    {OPTION_OUTPUT, "--output", "-o", "the folder to write index.html and its pictures to", "DIR", "a folder's name",
     take_output},
    {0, "--size", NULL, "a size in place of phone, tablet and desktop; may be repeated", "WxH",
     "a width and a height from 1 to 16384, such as 1280x720", take_size},
    {0, "--config", NULL, "the settings of gesso lint (default: .gesso-lint.yaml)", "FILE", "a file name", NULL},
    {0},
};

typedef struct gallery {
    gallery_plan plan;
    const char *root;
    path_list files;
    gallery_entry *entries;

    // Under the jobs' lock.
    size_t done_count, screen_count, failure_count;
    bool is_on_terminal;
    double last_progress;
} gallery;

static bool choose_devices(const arguments *args, gallery_plan *plan)
{
    if (args->size_count > MOST_DEVICES) {
        return complain("--size is given %d times, and the limit is %d", args->size_count, MOST_DEVICES);
    }
    plan->device_count = args->size_count ? (size_t)args->size_count : COUNT_OF(USUAL_DEVICES);
    for (size_t i = 0; i < plan->device_count; i++) {
        plan->devices[i] = args->size_count ? (device){NULL, args->sizes[i], 96.0F, false} : USUAL_DEVICES[i];
        plan->devices[i].dpi = args->given & OPTION_DPI ? args->dpi : plan->devices[i].dpi;
    }
    return true;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void clear_progress(const gallery *work)
{
    fputs(work->is_on_terminal ? "\r\x1b[K" : "", stderr);
}

static void show_progress(gallery *work)
{
    double now = seconds_now();
    if (now - work->last_progress >= (work->is_on_terminal ? TERMINAL_PAUSE_SECONDS : LOG_PAUSE_SECONDS) ||
        work->done_count == 0) {
        work->last_progress = now;
        clear_progress(work);
        fprintf(stderr, "gesso: %zu of %zu files%s", work->done_count, work->files.count,
                work->is_on_terminal ? "" : "\n");
    }
}

static void picture_file(void *user, size_t index)
{
    gallery *work = user;
    if (work->plan.folder.has_failed) {
        return;
    }
    const char *path = work->files.paths[index];
    gallery_entry *entry = &work->entries[index];
    bool is_made = make_entry(&work->plan, path, path_below(work->root, path), entry);
    lock_jobs();
    if (!is_made) {
        work->plan.folder.has_failed = true;
    }
    if (!is_made || entry->error) {
        clear_progress(work);
        complain("%s", is_made ? entry->error : "out of memory");
    }
    work->done_count++;
    work->failure_count += entry->error != NULL;
    work->screen_count += entry->summary && !entry->error;
    show_progress(work);
    unlock_jobs();
}

static void write_rules(json *out)
{
    json_put_open(out, "rules", '{');
    for (int32_t i = 0; i < GESSO_LINT_RULE_COUNT; i++) {
        const gesso_lint_rule *rule = gesso_lint_rule_at(i);
        json_put_open(out, rule->name, '{');
        json_put_text(out, "why", rule->why);
        json_put_text(out, "fix", rule->fix);
        json_close(out, '}');
    }
    json_close(out, '}');
}

static void write_about(const gallery *work, const complaint_list *problems, FILE *stream)
{
    json out;
    html_begin_data(stream, "about", &out);
    json_open(&out, '{');
    json_put_text(&out, "files", GALLERY_FILES);
    json_put_open(&out, "devices", '[');
    for (const device *each = work->plan.devices; each < work->plan.devices + work->plan.device_count; each++) {
        char size[sizeof "-2147483648x-2147483648"];
        snprintf(size, sizeof size, "%dx%d", (int)each->size.width, (int)each->size.height);
        json_text(&out, each->name ? each->name : size);
    }
    json_close(&out, ']');
    write_rules(&out);
    json_put_open(&out, "problems", '[');
    for (size_t i = 0; i < problems->count; i++) {
        json_text(&out, problems->lines[i]);
    }
    json_close(&out, ']');
    json_close(&out, '}');
    html_end_data(&out);
}

static bool write_page(const gallery *work, const complaint_list *problems)
{
    const char *name = path_name(work->plan.resolved_root);
    whole_file page;
    if (!open_gallery_page(&work->plan.folder, name[0] ? name : "Gallery", gallery_page_css, &page)) {
        return false;
    }
    fputs(gallery_page_html, page.stream);
    write_about(work, problems, page.stream);
    fputs("<script type=\"application/json\" id=\"screens\">[\n", page.stream);
    const char *comma = "";
    for (size_t i = 0; i < work->files.count; i++) {
        if (work->entries[i].summary) {
            fprintf(page.stream, "%s%s", comma, work->entries[i].summary);
            comma = ",";
        }
    }
    fputs("]</script>\n", page.stream);
    html_end(page.stream, gallery_page_js);
    return close_whole_file(&page, true);
}

// A folder that cannot be listed goes into `problems`, for the page, and the rest is still pictured.
static bool list_files(gallery *work, complaint_list *problems)
{
    if (gesso_system_files().kind(NULL, work->root) != GESSO_FILE_FOLDER) {
        return complain("%s: there is no such folder; name a project's, or one within it", work->root);
    }
    capture_complaints(problems);
    find_screens(&work->plan.args.files, work->root, &work->files);
    capture_complaints(NULL);
    for (size_t i = 0; i < problems->count; i++) {
        complain("%s", problems->lines[i]);
    }
    work->entries = calloc(work->files.count + 1, sizeof *work->entries);
    work->plan.resolved_root = realpath(work->root, NULL);
    return (work->entries && work->plan.resolved_root) || complain_of_memory();
}

static bool check_found_any(const gallery *work, size_t count)
{
    return count > 0 || complain("%s: it holds no UI: no .prefab or .unity file with a RectTransform, and no "
                                 ".gesso.yaml, .gesso.yml or .gesso.json file",
                                 work->root);
}

static bool make_gallery(gallery *work, const arguments *args, complaint_list *problems)
{
    gallery_plan *plan = &work->plan;
    if (!choose_devices(args, plan) || !list_files(work, problems) || !check_found_any(work, work->files.count) ||
        !read_lint_settings(args, &plan->lint) || !open_gallery_folder(args, &plan->folder)) {
        return false;
    }
    plan->args.cache = create_load_cache();
    if (!plan->args.cache) {
        return false;
    }
    show_progress(work);
    run_in_parallel(work->files.count, picture_file, work);
    clear_progress(work);
    return !plan->folder.has_failed && check_found_any(work, work->screen_count + work->failure_count) &&
           write_page(work, problems) && remove_stale_files(&plan->folder);
}

int run_gallery(const arguments *args)
{
    gallery work = {.plan.args = *args, .root = args->operands[0], .is_on_terminal = isatty(STDERR_FILENO)};
    complaint_list problems = {0};
    int status = EXIT_BAD_INPUT;
    if (make_gallery(&work, args, &problems)) {
        print_text(stdout, work.plan.folder.page_path);
        printf(": %zu screen%s", work.screen_count, work.screen_count == 1 ? "" : "s");
        if (work.failure_count > 0) {
            printf(", and %zu that could not be shown", work.failure_count);
        }
        putchar('\n');
        status = work.failure_count + problems.count > 0 ? EXIT_BAD_INPUT : EXIT_DONE;
    }
    for (size_t i = 0; work.entries && i < work.files.count; i++) {
        free(work.entries[i].summary);
        free(work.entries[i].error);
    }
    free(work.entries);
    free(work.plan.resolved_root);
    free_lint_settings(&work.plan.lint);
    free_paths(&work.files);
    free_complaints(&problems);
    close_gallery_folder(&work.plan.folder);
    gesso_load_cache_destroy(work.plan.args.cache);
    return status;
}
