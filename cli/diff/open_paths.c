// gesso diff OLD NEW: two files, two folders, or with --as two copies of one file.
#include "comparison.h"
#include "places.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

// Git names this in place of a file that was added or removed.
static bool is_nothing(const char *path)
{
    return strcmp(path, "/dev/null") == 0;
}

static bool has_meta(const char *path)
{
    char *meta = format_text("%s.meta", path);
    bool exists = gesso_system_files().kind(NULL, meta) == GESSO_FILE_PLAIN;
    free(meta);
    return exists;
}

static bool read_in_place_of(const arguments *args, version *side, const char *copy, const char *place)
{
    side->file =
        (stand_in){.inner = args->files, .path = absolute_path(&args->files, place), .is_absent = is_nothing(copy)};
    side->files = stand_in_files(&side->file);
    gesso_fence *fence = need(fence_around(args, copy));
    gesso_files around_copy = gesso_fence_files(fence);
    gesso_result result = read_whole(&around_copy, copy, &side->file.content);
    gesso_fence_destroy(fence);
    if (result == GESSO_ERROR_OUTSIDE) {
        return complain_of_outside(copy);
    }
    return result == GESSO_OK || complain("%s: %s", copy,
                                          result == GESSO_ERROR_NOT_FOUND
                                              ? "there is no such file"
                                              : (result == GESSO_ERROR_LIMIT ? "it is larger than the limit of 512 MiB"
                                                                             : "it cannot be read"));
}

static bool open_copies(comparison *job, const char *place)
{
    gesso_files system = gesso_system_files();
    for (int i = 0; i < SIDES; i++) {
        version *side = &job->versions[i];
        side->label = need(strdup(i == OLD ? "old" : "new"));
        side->root = absolute_path(&system, ".");
        if (!read_in_place_of(job->args, side, job->args->operands[i], place)) {
            return false;
        }
    }
    const char *within = path_within(job->versions[NEW].file.path, job->versions[NEW].root);
    return within ? add_differences(job, within)
                  : complain("--as %s: it is outside the current folder, which is where screens are looked for", place);
}

static bool open_folders(comparison *job)
{
    for (int i = 0; i < SIDES; i++) {
        version *side = &job->versions[i];
        side->label = need(strdup(job->args->operands[i]));
        side->root = absolute_path(&side->files, side->label);
        const char *name = strrchr(side->root, '/');
        job->is_part_of_whole |= has_meta(side->root) || (name && strcmp(name, "/Assets") == 0);
    }
    return add_differences(job, "");
}

// Unity keeps a .meta beside every asset. A file without one, compared with a file that has one, is a copy that was
// taken out of the project, and would find none of its sprites where it is.
static bool is_stray_copy(const char *path, const char *other)
{
    bool is_other_format = is_screen_name(path) && is_unity_name(path) != is_unity_name(other);
    return !is_nothing(path) && !is_other_format && !has_meta(path) && has_meta(other);
}

static bool open_files(comparison *job)
{
    const char *const *names = job->args->operands;
    const char *paths[SIDES];
    job->is_two_files = true;
    for (int i = 0; i < SIDES; i++) {
        version *side = &job->versions[i];
        bool is_stray = is_stray_copy(names[i], names[1 - i]);
        const char *role = i == OLD ? "old" : "new";
        side->label = need(strdup(is_stray ? names[i] : role));
        side->root = need(strdup(""));
        paths[i] = is_nothing(names[i]) ? NULL : names[is_stray ? 1 - i : i];
        if (is_stray && !read_in_place_of(job->args, side, names[i], paths[i])) {
            return false;
        }
    }
    add_pair(job, paths[OLD], paths[NEW]);
    return paths[OLD] || paths[NEW] || complain("there is nothing to compare: both files are /dev/null");
}

bool open_paths(comparison *job)
{
    const arguments *args = job->args;
    if (args->operand_count != SIDES) {
        return complain("diff needs two files or folders, or --git; 'gesso diff --help' has more");
    }
    const char *place = last_value(args, "--as");
    bool is_folder[SIDES];
    for (int i = 0; i < SIDES; i++) {
        job->versions[i].files = args->files;
        is_folder[i] = gesso_system_files().kind(NULL, args->operands[i]) == GESSO_FILE_FOLDER;
    }
    if (is_folder[OLD] != is_folder[NEW]) {
        return complain("%s is a folder and %s is not; give two files or two folders", args->operands[is_folder[NEW]],
                        args->operands[is_folder[OLD]]);
    }
    if (place) {
        return is_folder[OLD] ? complain("--as goes with two files, not folders") : open_copies(job, place);
    }
    return is_folder[OLD] ? open_folders(job) : open_files(job);
}
