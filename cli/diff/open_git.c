// gesso diff --git: a revision and the work tree, or two revisions. No path of the user's is ever passed to git.
#include "comparison.h"
#include "git.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

typedef struct repository {
    char *root, *git_folder;
    char *ids[SIDES]; // The new one is null for the work tree.
} repository;

static bool find_repository(repository *git)
{
    git->root = ask_git(GIT_WORDS("rev-parse", "--show-toplevel"));
    git->git_folder = git->root ? ask_git(GIT_WORDS("rev-parse", "--absolute-git-dir")) : NULL;
    if (!git->git_folder) {
        complain("--git needs git, and has to be run within a repository's work tree");
    }
    return git->git_folder != NULL;
}

static char *find_id(const char *name)
{
    if (name[0] == '-') {
        complain("--git: '%s' is not a revision: git would take it for an option", name);
        return NULL;
    }
    char *id = ask_git(GIT_WORDS("rev-parse", "--verify", "--quiet", name));
    if (!id) {
        complain("--git: there is no revision '%s'; if the clone is shallow, fetch more of its history", name);
    }
    return id;
}

static bool go_back_to_merge_base(repository *git, version *sides)
{
    char *base = ask_git(GIT_WORDS("merge-base", git->ids[OLD], git->ids[NEW]));
    if (!base) {
        return complain("--git: '%s' and '%s' have no common ancestor; if the clone is shallow, fetch more of its "
                        "history",
                        sides[OLD].label, sides[NEW].label);
    }
    char *label = format_text("merge base with %s", sides[OLD].label);
    free(git->ids[OLD]);
    free(sides[OLD].label);
    git->ids[OLD] = base;
    sides[OLD].label = label;
    return true;
}

// As in git, an empty end of a range is HEAD.
static bool read_range(const char *range, repository *git, version *sides)
{
    const char *dots = strstr(range, "..");
    const char *end = dots ? dots + strlen("..") + (dots[2] == '.') : "work tree";
    sides[OLD].label = need(dots == range ? strdup("HEAD") : strndup(range, dots ? (size_t)(dots - range) : SIZE_MAX));
    sides[NEW].label = need(strdup(end[0] ? end : "HEAD"));
    git->ids[OLD] = find_id(sides[OLD].label);
    if (!git->ids[OLD] || !dots) {
        return git->ids[OLD] != NULL;
    }
    git->ids[NEW] = find_id(sides[NEW].label);
    return git->ids[NEW] && (dots[2] != '.' || go_back_to_merge_base(git, sides));
}

static char *find_lfs_store(const repository *git)
{
    char *common = ask_git(GIT_WORDS("rev-parse", "--git-common-dir"));
    char *named = ask_git(GIT_WORDS("config", "--path", "--get", "lfs.storage"));
    char *store =
        named && named[0] == '/' ? strdup(named) : join_path(common ? common : git->git_folder, named ? named : "lfs");
    free(common);
    free(named);
    return need(store);
}

static bool open_versions(comparison *job, const repository *git)
{
    need(gesso_fence_allow(job->args->fence, git->root) == GESSO_ERROR_OUT_OF_MEMORY ? NULL : job);
    gesso_files system = job->args->files;
    job->lfs_store = find_lfs_store(git);
    for (int i = 0; i < SIDES; i++) {
        version *side = &job->versions[i];
        side->root = absolute_path(&system, git->root);
        if (git->ids[i] && !(side->tree = open_revision(system, side->root, git->git_folder, git->ids[i]))) {
            return false;
        }
        side->lfs = (lfs_filter){side->tree ? revision_files(side->tree) : system, job->lfs_store};
        side->files = lfs_files(&side->lfs);
    }
    return true;
}

// Unity's package cache, and often bought assets too, are in no revision and yet part of every one.
static bool borrow_ignored(const comparison *job, const repository *git)
{
    revision *old = job->versions[OLD].tree;
    revision *new = job->versions[NEW].tree;
    path_list ignored = {0};
    path_list borrowed = {0};
    bool done = list_with_git(
        GIT_WORDS("-C", git->root, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"),
        &ignored);
    for (size_t i = 0; i < ignored.count; i++) {
        // Git lists a folder that has only ignored files, and then those files too.
        const char *path = ignored.paths[i];
        bool is_repeat = borrowed.count > 0 && path_within(path, borrowed.paths[borrowed.count - 1]);
        if (!is_repeat && !revision_has(old, path) && !(new &&revision_has(new, path))) {
            adopt_text(&borrowed, strdup(path));
        }
    }
    borrow_from_work_tree(old, &borrowed);
    if (new) {
        borrow_from_work_tree(new, &borrowed);
    }
    free_paths(&ignored);
    free_paths(&borrowed);
    return done;
}

// `git diff` would rewrite the index. These do not, and so they also list files that were only touched.
static bool list_suspects(comparison *job, const repository *git, path_list *suspects)
{
    if (git->ids[NEW]) {
        return list_with_git(
            GIT_WORDS("-C", git->root, "diff-tree", "-r", "-z", "--name-only", git->ids[OLD], git->ids[NEW], "--"),
            suspects);
    }
    return list_with_git(GIT_WORDS("-C", git->root, "diff-index", "-z", "--name-only", git->ids[OLD], "--"),
                         suspects) &&
           list_with_git(GIT_WORDS("-C", git->root, "ls-files", "-z", "--others", "--exclude-standard"), suspects) &&
           list_with_git(GIT_WORDS("-C", git->root, "diff-files", "-z", "--name-only", "--diff-filter=U"),
                         &job->unmerged);
}

static bool add_suspect(comparison *job, const char *path)
{
    bool is_folder = false;
    for (int i = 0; i < SIDES; i++) {
        const version *side = &job->versions[i];
        if (side->tree && revision_lacks_submodule(side->tree, path)) {
            adopt_text(&job->errors, format_text("%s: %s: this submodule has changed, and its commit is not here; "
                                                 "fetch it with `git submodule update --init`",
                                                 side->label, path));
            return true;
        }
        is_folder = is_folder || kind_in(side, path) == GESSO_FILE_FOLDER;
    }
    if (job->versions[NEW].tree && !is_folder) {
        adopt_text(&job->changed, strdup(path));
        return true;
    }
    return add_differences(job, path);
}

static bool find_changes(comparison *job, const repository *git)
{
    path_list suspects = {0};
    bool done = (borrow_ignored(job, git) && list_suspects(job, git, &suspects)) ||
                complain("--git: git cannot list what has changed");
    for (size_t i = 0; done && i < suspects.count; i++) {
        done = add_suspect(job, suspects.paths[i]);
    }
    free_paths(&suspects);
    sort_without_repeats(&job->unmerged);
    for (size_t i = 0; i < job->unmerged.count; i++) {
        adopt_text(&job->changed, strdup(job->unmerged.paths[i]));
    }
    return done;
}

static bool add_wanted(comparison *job, const char *given)
{
    const version *sides = job->versions;
    gesso_files system = gesso_system_files();
    char *whole = absolute_path(&system, given);
    const char *path = path_within(whole, sides[NEW].root);
    bool exists =
        path && (kind_in(&sides[OLD], path) != GESSO_FILE_NONE || kind_in(&sides[NEW], path) != GESSO_FILE_NONE);
    if (exists) {
        adopt_text(&job->wanted, strdup(path));
    } else if (path) {
        complain("%s: there is no such file or folder in %s or in %s", given, sides[OLD].label, sides[NEW].label);
    } else {
        complain("%s: it is outside the repository", given);
    }
    free(whole);
    return exists;
}

bool open_git(comparison *job)
{
    if (last_value(job->args, "--as")) {
        return complain("--as goes with two files, not with --git");
    }
    repository git = {0};
    bool done = find_repository(&git) && read_range(last_value(job->args, "--git"), &git, job->versions) &&
                open_versions(job, &git) && find_changes(job, &git);
    for (int i = 0; done && i < job->args->operand_count; i++) {
        done = add_wanted(job, job->args->operands[i]);
    }
    sort_without_repeats(&job->wanted);
    free(git.root);
    free(git.git_folder);
    free(git.ids[OLD]);
    free(git.ids[NEW]);
    return done;
}
