// Which of the things that a load could not read make a comparison untrustworthy.
//
// Nearly every project has references that lead nowhere, to packages and the like. One that both versions have is a
// warning. One that is new, and any file that is there but cannot be read, is an error.
#include "damage.h"
#include "references.h"
#include "review.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

bool fail_review(review *work, int side)
{
    const version *source = &work->job->versions[side];
    adopt_text(&work->result->errors, format_text("%s: %s", source->label, path_below(source->root, last_complaint())));
    return false;
}

static void add_cause(review *work, int side, const char *path)
{
    if (has_path(&work->job->unmerged, path)) {
        adopt_text(&work->result->errors, unmerged_error(path));
    }
    if (has_path(&work->job->changed, path) && strcmp(path, work->pair->paths[side]) != 0) {
        adopt_text(&work->causes, strdup(path));
    }
}

static void add_causes(review *work, int side)
{
    const comparison *job = work->job;
    for (const input_file *input = work->screens[side].inputs; input && job->changed.count; input = input->next) {
        char *path = path_from_root(&job->versions[side], input->path);
        if (path) {
            add_cause(work, side, path);
            char *meta = format_text("%s.meta", path);
            add_cause(work, side, meta);
            free(meta);
        }
        free(path);
    }
}

// The old version's file that had this GUID, or null.
static char *file_with_guid(const review *work, const char *text)
{
    const version *old = &work->job->versions[OLD];
    for (const input_file *input = work->screens[OLD].inputs; input; input = input->next) {
        char *guid = guid_of(old, path_below(old->root, input->path));
        bool is_it = guid && strstr(text, guid);
        free(guid);
        if (is_it) {
            return need(strdup(path_below(old->root, input->path)));
        }
    }
    return NULL;
}

static char *notice_text(const version *side, const gesso_notice *notice, const char *former_file)
{
    char line[16] = "";
    if (notice->line) {
        snprintf(line, sizeof line, ":%u", (unsigned)notice->line);
    }
    return format_text("%s: %s%s: %s: %s%s%s", side->label, path_below(side->root, notice->file), line, notice->kind,
                       notice->subject, former_file ? ", which was " : "", former_file ? former_file : "");
}

static char *notice_key(const gesso_notice *notice)
{
    return format_text("%s: %s", notice->kind, notice->subject);
}

// Whether what both versions lack could have shown a change: a prefab, whose overrides are not seen without it; a file
// whose settings changed; or one that is now used more or less often.
static bool may_hide_change(const review *work, const gesso_notice *notice)
{
    bool may = strcmp(notice->kind, "missing prefab") == 0;
    for (size_t i = 0; i < work->causes.count && !may; i++) {
        const char *name = path_name(work->causes.paths[i]);
        may = ends_with(name, ".meta") &&
              memmem(notice->subject, strlen(notice->subject), name, strlen(name) - strlen(".meta"));
    }
    const gesso_load_report *old = &work->screens[OLD].report;
    for (uint32_t i = 0; i < old->notice_count && !may; i++) {
        may = old->notices[i].count != notice->count && strcmp(old->notices[i].subject, notice->subject) == 0 &&
              strcmp(old->notices[i].kind, notice->kind) == 0;
    }
    return may;
}

// Such as a TIFF picture, which is in order but which Gesso does not read.
static bool is_about_changed_file(const review *work, const gesso_notice *notice)
{
    bool is_it = false;
    for (size_t i = 0; i < work->causes.count && !is_it; i++) {
        const char *name = path_name(work->causes.paths[i]);
        is_it = !ends_with(name, ".meta") && strstr(notice->subject, name);
    }
    return is_it;
}

void doubt_sameness(review *work)
{
    const gesso_load_report *report = &work->screens[NEW].report;
    for (uint32_t i = 0; i < report->notice_count; i++) {
        const gesso_notice *notice = &report->notices[i];
        if (notice->fault == GESSO_FAULT_MISSING ? may_hide_change(work, notice)
                                                 : is_about_changed_file(work, notice)) {
            adopt_text(&work->result->errors, notice_text(&work->job->versions[NEW], notice, NULL));
        }
    }
}

static void judge_missing(review *work, int side, const gesso_notice *notice, const path_list *others)
{
    char *key = notice_key(notice);
    bool is_new = work->pair->paths[1 - side] && !has_path(others, key);
    if (is_new && side == NEW) {
        char *former_file = file_with_guid(work, notice->subject);
        adopt_text(&work->result->errors, notice_text(&work->job->versions[side], notice, former_file));
        free(former_file);
    } else {
        adopt_text(is_new ? &work->repairs : &work->result->warnings, strdup(key));
    }
    free(key);
}

static path_list keys_of(const gesso_load_report *report)
{
    path_list keys = {0};
    for (uint32_t i = 0; i < report->notice_count; i++) {
        adopt_text(&keys, notice_key(&report->notices[i]));
    }
    sort_without_repeats(&keys);
    return keys;
}

void judge_loads(review *work)
{
    for (int side = 0; side < SIDES; side++) {
        const gesso_load_report *report = &work->screens[side].report;
        path_list others = keys_of(&work->screens[1 - side].report);
        for (uint32_t i = 0; i < report->notice_count; i++) {
            const gesso_notice *notice = &report->notices[i];
            if (notice->fault == GESSO_FAULT_BROKEN) {
                adopt_text(&work->result->errors, notice_text(&work->job->versions[side], notice, NULL));
            } else if (notice->fault == GESSO_FAULT_MISSING) {
                judge_missing(work, side, notice, &others);
            } else if (work->job->args->given & OPTION_VERBOSE) {
                adopt_text(&work->result->warnings, notice_key(notice));
            }
        }
        free_paths(&others);
        add_causes(work, side);
    }
    sort_without_repeats(&work->causes);
    sort_without_repeats(&work->result->errors);
    sort_without_repeats(&work->result->warnings);
}
