#include "comparison.h"

#include "parallel.h"

#include <stdlib.h>
#include <string.h>

char *whole_path(const version *side, const char *path)
{
    return need(path[0] ? join_path(side->root, path) : strdup(side->root));
}

int32_t kind_in(const version *side, const char *path)
{
    char *whole = whole_path(side, path);
    int32_t kind = side->files.kind(side->files.user, whole);
    free(whole);
    return kind;
}

gesso_result read_in(const version *side, const char *path, byte_buffer *content)
{
    char *whole = whole_path(side, path);
    gesso_result result = read_whole(&side->files, whole, content);
    free(whole);
    return result;
}

byte_buffer content_in(const version *side, const char *path)
{
    byte_buffer content;
    (void)read_in(side, path, &content);
    return content;
}

char *path_from_root(const version *side, const char *path)
{
    char *resolved = absolute_path(&side->files, path);
    const char *within = path_within(resolved, side->root);
    char *copy = within ? need(strdup(within)) : NULL;
    free(resolved);
    return copy;
}

typedef struct file_check {
    const comparison *job;
    path_list paths;
    bool *differs;
} file_check;

// What cannot be read is taken to differ, so that whatever needs it says so.
static void check_file(void *user, size_t index)
{
    const file_check *check = user;
    byte_buffer old;
    byte_buffer new;
    gesso_result old_result = read_in(&check->job->versions[OLD], check->paths.paths[index], &old);
    gesso_result new_result = read_in(&check->job->versions[NEW], check->paths.paths[index], &new);
    check->differs[index] = old_result != new_result ||
                            (new_result != GESSO_OK && new_result != GESSO_ERROR_NOT_FOUND) || old.size != new.size ||
                            memcmp(old.bytes, new.bytes, new.size) != 0;
    free(old.bytes);
    free(new.bytes);
}

static bool is_any_name(const char *name)
{
    (void)name;
    return true;
}

static bool add_files_at(const version *side, const char *path, path_list *paths)
{
    if (kind_in(side, path) != GESSO_FILE_FOLDER) {
        adopt_text(paths, strdup(path));
        return true;
    }
    char *folder = whole_path(side, path);
    path_list found = {0};
    bool done = find_files(&side->files, folder, is_any_name, &found);
    for (size_t i = 0; i < found.count; i++) {
        adopt_text(paths, strdup(path_within(found.paths[i], side->root)));
    }
    free_paths(&found);
    free(folder);
    return done;
}

bool add_differences(comparison *job, const char *path)
{
    file_check check = {.job = job};
    bool done = add_files_at(&job->versions[OLD], path, &check.paths);
    done = add_files_at(&job->versions[NEW], path, &check.paths) && done;
    sort_without_repeats(&check.paths);
    check.differs = need(calloc(check.paths.count + 1, sizeof(bool)));
    run_in_parallel(check.paths.count, check_file, &check);
    for (size_t i = 0; i < check.paths.count; i++) {
        if (check.differs[i]) {
            adopt_text(&job->changed, strdup(check.paths.paths[i]));
        }
    }
    free(check.differs);
    free_paths(&check.paths);
    return done;
}

void add_pair(comparison *job, const char *old_path, const char *new_path)
{
    job->pairs = need_room_for_one(job->pairs, job->pair_count, sizeof(screen_pair));
    job->pairs[job->pair_count++] =
        (screen_pair){{old_path ? need(strdup(old_path)) : NULL, new_path ? need(strdup(new_path)) : NULL}};
}

void close_comparison(comparison *job)
{
    for (int i = 0; i < SIDES; i++) {
        version *side = &job->versions[i];
        gesso_load_cache_destroy(side->cache);
        close_revision(side->tree);
        free(side->label);
        free(side->root);
        free(side->file.path);
        free(side->file.content.bytes);
        for (size_t k = 0; k < job->pair_count; k++) {
            free(job->pairs[k].paths[i]);
        }
    }
    free(job->pairs);
    free(job->project);
    free(job->lfs_store);
    free_paths(&job->changed);
    free_paths(&job->unmerged);
    free_paths(&job->wanted);
    free_paths(&job->errors);
}

bool is_wanted(const comparison *job, const char *path)
{
    for (size_t i = 0; i < job->wanted.count; i++) {
        if (path_within(path, job->wanted.paths[i])) {
            return true;
        }
    }
    return job->wanted.count == 0;
}

char *asset_of(const char *path)
{
    return need(strndup(path, strlen(path) - (ends_with(path, ".meta") ? strlen(".meta") : 0)));
}
