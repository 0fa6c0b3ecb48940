#include "gallery/entry.h"

#include "paths.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PANELS = 100, PATH_BYTES = 1024 };

typedef struct entry_job {
    const gallery_plan *plan;
    camera lens;
    size_t usual; // The device that is most like what the screen was designed for.
    entry_writer *out;
} entry_job;

static void write_shot(json *out, const shot *taken)
{
    const gesso_pixel_box *box = &taken->box;
    json_open(out, '{');
    json_key(out, "screen");
    json_numbers(out, (float[]){(float)taken->screen.width, (float)taken->screen.height}, 2);
    if (box->right > 0) {
        json_key(out, "size");
        json_numbers(out, (float[]){(float)(box->right - box->left), (float)(box->bottom - box->top)}, 2);
        json_put_text(out, "picture", taken->picture.text);
        json_put_text(out, "thumbnail", taken->thumbnail.text);
    }
    json_close(out, '}');
}

// Starts from the usual device and goes back to it. Under `is_brief`, what is small there is not pictured again.
static bool write_shots(entry_job *job, gesso_node node, bool is_brief, json *out, shot *usual)
{
    const gallery_plan *plan = job->plan;
    bool done = take_shot(&job->lens, node, !is_brief, usual);
    json_put_open(out, "shots", '[');
    for (size_t i = 0; done && i < plan->device_count; i++) {
        shot taken = *usual;
        if (i != job->usual && is_brief && !is_whole(usual)) {
            json_text(out, NULL);
            continue;
        }
        if (i != job->usual) {
            done = use_device(&job->lens, &plan->devices[i]) && take_shot(&job->lens, node, !is_brief, &taken);
        }
        write_shot(out, &taken);
    }
    json_close(out, ']');
    return done && use_device(&job->lens, &plan->devices[job->usual]);
}

// The list is in tree order, which the addresses keep among equals.
static int compare_panels(const void *a, const void *b)
{
    const gesso_hidden_panel *first = *(const gesso_hidden_panel *const *)a;
    const gesso_hidden_panel *second = *(const gesso_hidden_panel *const *)b;
    if (first->graphic_count != second->graphic_count) {
        return first->graphic_count > second->graphic_count ? -1 : 1;
    }
    return (first > second) - (first < second);
}

// Those with the most graphics first, and then null. Free it. Null after complaining.
static const gesso_hidden_panel **rank_panels(const gesso_hidden_panels *panels)
{
    const gesso_hidden_panel **ranked = (const gesso_hidden_panel **)calloc((size_t)panels->count + 1, sizeof(void *));
    if (!ranked) {
        complain_of_memory();
        return NULL;
    }
    for (uint32_t i = 0; i < panels->count; i++) {
        ranked[i] = &panels->items[i];
    }
    qsort((void *)ranked, panels->count, sizeof(void *), compare_panels);
    return ranked;
}

static bool write_panel(entry_job *job, const gesso_hidden_panel *panel)
{
    json *out = &job->out->details;
    char path[PATH_BYTES];
    gesso_node_path(job->lens.opened->ui, panel->node, path, sizeof path);
    json_open(out, '{');
    json_put_text(out, "name", gesso_node_name(job->lens.opened->ui, panel->node));
    json_put_text(out, "node", path);
    json_put_text(out, "reason", gesso_hidden_reason_name(panel->reason));
    shot usual;
    bool done = write_shots(job, panel->node, true, out, &usual);
    json_close(out, '}');
    return done;
}

// `shown` is the node that the entry's own pictures are of, if any.
static bool write_panels(entry_job *job, const gesso_hidden_panel **ranked, gesso_node shown)
{
    bool done = true;
    int64_t count = 0;
    json_put_open(&job->out->details, "panels", '[');
    for (; done && *ranked; ranked++) {
        if ((*ranked)->node.id != shown.id && count++ < MOST_PANELS) {
            done = write_panel(job, *ranked);
        }
    }
    json_close(&job->out->details, ']');
    json_put_integer(&job->out->summary, "panels", count);
    return done;
}

// A prefab is shown whole, wherever it was saved. A scene is shown as it is, unless that is blank.
static gesso_node choose_subject(const screen *opened, const gesso_hidden_panel *largest)
{
    if (opened->report.root_count == 1 && ends_with(opened->file, ".prefab")) {
        return opened->report.roots[0];
    }
    return largest && gesso_drawn_box(gesso_get_draw_list(opened->ui)).right == 0 ? largest->node : (gesso_node){0};
}

// The counts are of what the picture shows.
static bool write_subject(entry_job *job, gesso_node subject)
{
    const screen *opened = job->lens.opened;
    shot usual;
    gesso_reveal shown = {0};
    bool done = write_shots(job, subject, false, &job->out->summary, &usual) &&
                (!subject.id || check_result(opened, gesso_node_reveal(opened->ui, subject, &shown))) &&
                write_stats(opened, job->out);
    if (shown.was_hidden) {
        char path[PATH_BYTES];
        gesso_node_path(opened->ui, subject, path, sizeof path);
        json_put_text(&job->out->summary, "revealed", path);
    }
    return check_result(opened, gesso_reveal_undo(opened->ui, &shown)) && done;
}

static size_t usual_device(const gallery_plan *plan, bool is_upright)
{
    for (size_t i = 0; i < plan->device_count; i++) {
        if (plan->devices[i].name && plan->devices[i].turns == is_upright) {
            return i;
        }
    }
    return 0;
}

static bool write_screen(gallery_plan *plan, const screen *opened, entry_writer *out)
{
    gesso_context *ui = opened->ui;
    const gesso_screen designed = gesso_screen_get(ui);
    entry_job job = {plan, {opened, &plan->folder, designed.height > designed.width, NULL}, 0, out};
    job.usual = usual_device(plan, job.lens.is_upright);
    json_put_integer(&out->summary, "usual", (int64_t)job.usual);
    write_notices(opened, out);
    gesso_hidden_panels panels = {0};
    bool done = write_words(opened, out) && use_device(&job.lens, &plan->devices[job.usual]) &&
                check_result(opened, gesso_find_hidden_panels(ui, true, &panels));
    const gesso_hidden_panel **ranked = done ? rank_panels(&panels) : NULL;
    gesso_node subject = ranked ? choose_subject(opened, ranked[0]) : (gesso_node){0};
    done = ranked && write_subject(&job, subject) && write_panels(&job, ranked, subject);
    free((void *)ranked);
    gesso_hidden_panels_free(ui, &panels);
    put_camera_away(&job.lens);
    // Last, since the rules may leave widgets changed.
    return done && check_result(opened, gesso_screen_set(ui, &designed)) && write_findings(opened, &plan->lint, out);
}

// JSON in memory.
typedef struct json_buffer {
    char *text;
    size_t size;
} json_buffer;

static bool begin_object(json *out, json_buffer *buffer, const char *lead)
{
    *buffer = (json_buffer){0};
    *out = (json){.stream = open_memstream(&buffer->text, &buffer->size), .is_in_a_page = true};
    if (!out->stream) {
        return complain_of_memory();
    }
    fputs(lead, out->stream);
    json_open(out, '{');
    return true;
}

static bool end_object(json *out)
{
    if (!out->stream) {
        return false;
    }
    json_close(out, '}');
    json_finish(out);
    bool written = !ferror(out->stream);
    return (fclose(out->stream) == 0 && written) || complain_of_memory();
}

static void write_warnings(json *out, const complaint_list *warnings)
{
    json_put_open(out, "warnings", '[');
    for (size_t i = 0; i < warnings->count; i++) {
        // Each layout repeats the warnings of the one before.
        size_t first = 0;
        while (strcmp(warnings->lines[first], warnings->lines[i]) != 0) {
            first++;
        }
        if (first == i) {
            json_text(out, warnings->lines[i]);
        }
    }
    json_close(out, ']');
}

// False if the screen cannot be shown, with the cause as the last complaint.
static bool describe(gallery_plan *plan, const char *path, const char *name, const complaint_list *warnings,
                     gallery_entry *entry)
{
    entry_writer out = {.folder = plan->resolved_root};
    json_buffer summary = {0};
    json_buffer details = {0};
    screen opened;
    bool done = open_screen(&plan->args, path, true, &opened);
    if (done && !has_ui(&opened)) {
        close_screen(&opened);
        return true;
    }
    done = done && begin_object(&out.summary, &summary, "") &&
           begin_object(&out.details, &details, "document.currentScript.details = ") &&
           write_screen(plan, &opened, &out);
    entry->error = done ? NULL : strdup(last_complaint());
    close_screen(&opened);
    if (done) {
        write_warnings(&out.details, warnings);
    }
    stored_name script;
    done = end_object(&out.details) && done && store_file(&plan->folder, details.text, details.size, "js", &script);
    if (done) {
        json_put_text(&out.summary, "path", name);
        json_put_text(&out.summary, "details", script.text);
    }
    done = end_object(&out.summary) && done;
    free(details.text);
    entry->summary = done ? summary.text : NULL;
    free(done ? NULL : summary.text);
    return done;
}

static bool describe_failure(const char *name, gallery_entry *entry)
{
    entry->error = entry->error ? entry->error : strdup(last_complaint());
    json out;
    json_buffer summary;
    if (!entry->error || !begin_object(&out, &summary, "")) {
        return false;
    }
    json_put_text(&out, "path", name);
    json_put_text(&out, "error", entry->error);
    bool done = end_object(&out);
    entry->summary = summary.text;
    return done;
}

bool make_entry(gallery_plan *plan, const char *path, const char *name, gallery_entry *entry)
{
    complaint_list complaints = {0};
    capture_complaints(&complaints);
    bool done = describe(plan, path, name, &complaints, entry) || describe_failure(name, entry);
    capture_complaints(NULL);
    free_complaints(&complaints);
    return done;
}
