#include "review.h"

#include "terminal.h"

#include <stdlib.h>
#include <string.h>

static bool open_side(review *work, int side, char **path)
{
    const version *source = &work->job->versions[side];
    screen *opened = &work->screens[side];
    if (!work->pair->paths[side]) {
        *opened = (screen){.ui = need(gesso_create(NULL)), .file = ""};
        return true;
    }
    arguments args = *work->job->args;
    args.files = source->files;
    args.cache = source->cache;
    args.project = work->job->project;
    args.output = NULL;
    *path = whole_path(source, work->pair->paths[side]);
    return open_screen(&args, *path, true, opened) || fail_review(work, side);
}

static bool shows_ui(const review *work, int side)
{
    return work->pair->paths[side] && has_ui(&work->screens[side]);
}

// Each version has the size that it was designed for, but only pictures of one size can be compared.
static bool share_size(review *work)
{
    int leader = shows_ui(work, NEW) ? NEW : OLD;
    gesso_screen display = gesso_screen_get(work->screens[leader].ui);
    const screen *follower = &work->screens[1 - leader];
    return check_result(follower, gesso_resize(follower->ui, display.width, display.height)) ||
           fail_review(work, 1 - leader);
}

static screen_status status_of(const review *work)
{
    char *const *paths = work->pair->paths;
    if (!paths[OLD] || !paths[NEW]) {
        return paths[NEW] ? SCREEN_ADDED : SCREEN_REMOVED;
    }
    bool differs = work->diff.change_count > 0 || work->repairs.count > 0;
    for (size_t i = 0; i < work->result->view_count; i++) {
        differs = differs || work->result->views[i].changed_pixels > 0;
    }
    if (differs) {
        return SCREEN_CHANGED;
    }
    return work->job->is_two_files || strcmp(paths[OLD], paths[NEW]) == 0 ? SCREEN_SAME : SCREEN_RENAMED;
}

static bool may_be_ui(const comparison *job, const screen_pair *pair)
{
    bool may = job->is_two_files;
    for (int side = SIDES - 1; side >= 0 && !may; side--) {
        char *path = pair->paths[side] ? whole_path(&job->versions[side], pair->paths[side]) : NULL;
        may = path && may_hold_ui(&job->versions[side].files, path);
        free(path);
    }
    return may;
}

void review_pair(const comparison *job, const screen_pair *pair, bool wants_pictures, outcome *result)
{
    if (!may_be_ui(job, pair)) {
        return;
    }
    review work = {.job = job, .pair = pair, .wants_pictures = wants_pictures, .result = result};
    complaint_list complaints = {0};
    capture_complaints(&complaints);
    char *paths[SIDES] = {0};
    bool is_open = open_side(&work, OLD, &paths[OLD]);
    is_open = open_side(&work, NEW, &paths[NEW]) && is_open;
    if (is_open) {
        judge_loads(&work);
    }
    if (is_open && (shows_ui(&work, OLD) || shows_ui(&work, NEW))) {
        bool is_compared = share_size(&work) && compare_screens(&work);
        result->status = is_compared ? status_of(&work) : SCREEN_BROKEN;
    }
    if (result->status == SCREEN_SAME && result->errors.count == 0) {
        doubt_sameness(&work);
    }
    result->status = result->errors.count > 0 ? SCREEN_BROKEN : result->status;
    if (result->status > SCREEN_SAME) {
        describe_review(&work);
    }
    free_drawing_tools(&work);
    gesso_diff_free(&work.diff);
    for (int side = 0; side < SIDES; side++) {
        close_screen(&work.screens[side]);
        free(paths[side]);
    }
    capture_complaints(NULL);
    free_complaints(&complaints);
    free_paths(&work.causes);
    free_paths(&work.repairs);
    free(work.places);
}

void free_outcome(outcome *result)
{
    for (size_t i = 0; i < result->view_count; i++) {
        for (int k = 0; k < PICTURES_A_VIEW; k++) {
            free(result->views[i].pictures[k].bytes);
        }
    }
    free(result->views);
    free(result->text.bytes);
    free(result->data.bytes);
    free_paths(&result->errors);
    free_paths(&result->warnings);
}
