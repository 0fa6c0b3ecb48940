// Only the new version is searched: a file that has not changed uses the same others in both.
#include "affected.h"

#include "parallel.h"
#include "references.h"
#include "screen.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

// A file that may use others.
typedef struct user_file {
    key_list keys;    // What a Unity file uses.
    path_list inputs; // The changed files that a Gesso scene reads.
    bool is_in_doubt; // It cannot be read or is not text, or it reads a file outside the roots, which may differ too.
    bool is_affected;
} user_file;

typedef struct key_use {
    uint64_t key;
    size_t file;
} key_use;

typedef struct search {
    comparison *job;
    path_list paths; // Of the users, from the root.
    user_file *users;
    bool needs_keys;
    key_use *uses; // Sorted by key.
    size_t use_count;
    path_list screens; // Those found so far.
} search;

// A scene may have any name, if the user points at it.
static bool is_screen(const comparison *job, const char *path)
{
    return is_screen_name(path) || (has_path(&job->wanted, path) &&
                                    (ends_with(path, ".yaml") || ends_with(path, ".yml") || ends_with(path, ".json")));
}

static void note_input(const search *all, user_file *scene, const char *input)
{
    const version *sides = all->job->versions;
    char *path = path_from_root(&sides[NEW], input);
    // Through a link that has been pointed elsewhere, it is the link that changed.
    const char *as_written = path_within(input, sides[NEW].root);
    if (path && has_path(&all->job->changed, path)) {
        adopt_text(&scene->inputs, strdup(path));
    } else if (as_written && has_path(&all->job->changed, as_written)) {
        adopt_text(&scene->inputs, strdup(as_written));
    }
    scene->is_in_doubt |= !path && strcmp(sides[OLD].root, sides[NEW].root) != 0;
    free(path);
}

// A scene is small and names its files in many ways, so it is simply loaded, without its pixels.
static void examine_scene(const search *all, size_t index)
{
    const version *side = &all->job->versions[NEW];
    arguments args = {.given = OPTION_NO_SYSTEM_FONTS, .files = side->files, .cache = side->cache};
    char *path = whole_path(side, all->paths.paths[index]);
    complaint_list complaints = {0};
    capture_complaints(&complaints);
    screen opened;
    bool is_open = open_screen(&args, path, false, &opened);
    // A load that fails has not come to all of its files.
    all->users[index].is_in_doubt = !is_open && all->job->changed.count > 0;
    need(opened.lost_an_input ? NULL : opened.ui);
    for (const input_file *input = opened.inputs; input; input = input->next) {
        note_input(all, &all->users[index], input->path);
    }
    close_screen(&opened);
    capture_complaints(NULL);
    free_complaints(&complaints);
    free(path);
}

static void examine(void *user, size_t index)
{
    const search *all = user;
    const char *path = all->paths.paths[index];
    if (is_screen(all->job, path) && !is_unity_name(path)) {
        examine_scene(all, index);
    } else if (all->needs_keys) {
        byte_buffer content;
        gesso_result result = read_in(&all->job->versions[NEW], path, &content);
        find_used_keys(&content, &all->users[index].keys);
        all->users[index].is_in_doubt = result != GESSO_OK || !strstr(content.bytes, "--- !u!");
        free(content.bytes);
    }
}

static int compare_uses(const void *a, const void *b)
{
    uint64_t first = ((const key_use *)a)->key;
    uint64_t second = ((const key_use *)b)->key;
    return (first > second) - (first < second);
}

static void list_users(search *all)
{
    comparison *job = all->job;
    const version *side = &job->versions[NEW];
    path_list found = {0};
    complaint_list complaints = {0};
    capture_complaints(&complaints);
    (void)find_files(&side->files, side->root, may_refer, &found);
    capture_complaints(NULL);
    for (size_t i = 0; i < complaints.count; i++) {
        adopt_text(&job->errors, strdup(complaints.lines[i]));
    }
    for (size_t i = 0; i < found.count; i++) {
        adopt_text(&all->paths, strdup(path_within(found.paths[i], side->root)));
    }
    for (size_t i = 0; i < job->wanted.count; i++) {
        if (is_screen(job, job->wanted.paths[i])) {
            adopt_text(&all->paths, strdup(job->wanted.paths[i]));
        }
    }
    sort_without_repeats(&all->paths);
    free_complaints(&complaints);
    free_paths(&found);
}

static void examine_users(search *all)
{
    all->users = need(calloc(all->paths.count + 1, sizeof(user_file)));
    run_in_parallel(all->paths.count, examine, all);
    for (size_t i = 0; i < all->paths.count; i++) {
        for (size_t k = 0; k < all->users[i].keys.count; k++) {
            all->uses = need_room_for_one(all->uses, all->use_count, sizeof(key_use));
            all->uses[all->use_count++] = (key_use){all->users[i].keys.keys[k], i};
        }
    }
    if (all->use_count > 0) {
        qsort(all->uses, all->use_count, sizeof(key_use), compare_uses);
    }
}

static void add_screen(search *all, const char *path, bool is_change_wanted)
{
    if (is_screen(all->job, path) && (is_change_wanted || is_wanted(all->job, path))) {
        adopt_text(&all->screens, strdup(path));
    }
}

static size_t first_use(const search *all, uint64_t key)
{
    size_t low = 0;
    for (size_t high = all->use_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        low = all->uses[middle].key < key ? middle + 1 : low;
        high = all->uses[middle].key < key ? high : middle;
    }
    return low;
}

// `keys` is also the queue, to which each file that is reached adds its own.
static void spread(search *all, key_list *keys, bool is_change_wanted)
{
    for (size_t next = 0; next < keys->count; next++) {
        uint64_t key = keys->keys[next];
        for (size_t i = first_use(all, key); i < all->use_count && all->uses[i].key == key; i++) {
            user_file *user = &all->users[all->uses[i].file];
            if (!user->is_affected) {
                user->is_affected = true;
                char *asset = asset_of(all->paths.paths[all->uses[i].file]);
                add_screen(all, asset, is_change_wanted);
                find_own_keys(&all->job->versions[NEW], asset, keys);
                free(asset);
            }
        }
    }
}

// What the changes that the user asked about affect is shown wherever it is, so those are kept apart from the rest.
typedef struct change_group {
    key_list keys;
    bool affects_all;
} change_group;

static void start_from(search *all, const char *path, change_group groups[2])
{
    const comparison *job = all->job;
    char *asset = asset_of(path);
    bool is_change_wanted = is_wanted(job, path) || is_wanted(job, asset);
    change_group *group = &groups[is_change_wanted];
    add_screen(all, asset, is_change_wanted);
    find_own_keys(&job->versions[OLD], asset, &group->keys);
    find_own_keys(&job->versions[NEW], asset, &group->keys);
    group->affects_all |= affects_every_screen(job, path);
    free(asset);
}

static void add_other_screens(search *all, const change_group groups[2])
{
    for (size_t i = 0; i < all->paths.count; i++) {
        const user_file *user = &all->users[i];
        const char *path = all->paths.paths[i];
        for (int is_change_wanted = 0; is_change_wanted < 2; is_change_wanted++) {
            if (groups[is_change_wanted].affects_all && is_unity_name(path)) {
                add_screen(all, path, is_change_wanted);
            }
        }
        if (user->is_in_doubt) {
            add_screen(all, path, false);
        }
        for (size_t k = 0; k < user->inputs.count; k++) {
            add_screen(all, path, is_wanted(all->job, user->inputs.paths[k]));
        }
    }
}

static const char *name_of_pair(const void *item)
{
    const screen_pair *pair = item;
    return pair->paths[NEW] ? pair->paths[NEW] : pair->paths[OLD];
}

static int compare_pairs(const void *a, const void *b)
{
    return strcmp(name_of_pair(a), name_of_pair(b));
}

static void make_pairs(comparison *job, path_list *screens)
{
    path_list only_in[SIDES] = {0};
    sort_without_repeats(screens);
    for (size_t i = 0; i < screens->count; i++) {
        const char *path = screens->paths[i];
        bool is_in_old = kind_in(&job->versions[OLD], path) == GESSO_FILE_PLAIN;
        bool is_in_new = kind_in(&job->versions[NEW], path) == GESSO_FILE_PLAIN;
        if (is_in_old && is_in_new) {
            add_pair(job, path, path);
        } else if (is_in_old || is_in_new) {
            adopt_text(&only_in[is_in_new ? NEW : OLD], strdup(path));
        }
    }
    pair_added_and_removed(job, only_in);
    if (job->pair_count > 0) {
        qsort(job->pairs, job->pair_count, sizeof(screen_pair), compare_pairs);
    }
    free_paths(&only_in[OLD]);
    free_paths(&only_in[NEW]);
}

static void free_search(search *all)
{
    for (size_t i = 0; i < all->paths.count; i++) {
        free(all->users[i].keys.keys);
        free_paths(&all->users[i].inputs);
    }
    free(all->users);
    free(all->uses);
    free_paths(&all->paths);
    free_paths(&all->screens);
}

void find_affected_screens(comparison *job)
{
    search all = {.job = job};
    change_group groups[2] = {[true].affects_all = job->is_part_of_whole};
    sort_without_repeats(&job->changed);
    for (size_t i = 0; i < job->changed.count; i++) {
        start_from(&all, job->changed.paths[i], groups);
    }
    all.needs_keys = groups[false].keys.count + groups[true].keys.count > 0;
    list_users(&all);
    examine_users(&all);
    for (int is_change_wanted = 1; is_change_wanted >= 0; is_change_wanted--) {
        spread(&all, &groups[is_change_wanted].keys, is_change_wanted);
        free(groups[is_change_wanted].keys.keys);
    }
    add_other_screens(&all, groups);
    make_pairs(job, &all.screens);
    free_search(&all);
}
