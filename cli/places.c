#include "places.h"

#include "terminal.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool allow_around(gesso_fence *fence, const char *path)
{
    return !path || gesso_fence_allow_around(fence, path) == GESSO_OK || complain_of_memory();
}

gesso_fence *fence_around(const arguments *args, const char *path)
{
    gesso_fence *fence = gesso_fence_create(NULL);
    bool done = fence ? allow_around(fence, path) : complain_of_memory();
    int position = 0;
    for (const char *place; done && (place = next_value(args, "--allow", &position)) != NULL;) {
        gesso_result result = gesso_fence_allow(fence, place);
        done = result == GESSO_OK ||
               (result == GESSO_ERROR_NOT_FOUND ? complain("--allow %s: there is no such file or folder", place)
                                                : complain_of_memory());
    }
    if (!done) {
        gesso_fence_destroy(fence);
    }
    return done ? fence : NULL;
}

bool open_places(const command *chosen, arguments *args)
{
    // With these, diff's screens are found from the current folder, and are not its operands.
    bool starts_here = last_value(args, "--git") || last_value(args, "--as");
    int screens = starts_here ? 0 : (chosen->takes_more_operands ? args->operand_count : 1);
    args->fence = fence_around(args, starts_here ? "." : NULL);
    bool done = args->fence && allow_around(args->fence, args->project);
    for (int i = 0; done && i < screens; i++) {
        done = allow_around(args->fence, args->operands[i]);
    }
    args->files = gesso_fence_files(args->fence);
    return done && check_links(args, args->output);
}

static const char *ending_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : "";
}

// A link that lies inside may lead only to a folder inside, or to a file there of its own kind.
static bool is_harmless(const gesso_fence *fence, const char *folder, const char *step)
{
    struct stat status;
    if (lstat(step, &status) != 0 || !S_ISLNK(status.st_mode) || !gesso_fence_holds(fence, folder)) {
        return true;
    }
    char target[PATH_MAX];
    return realpath(step, target) && gesso_fence_holds(fence, target) && stat(target, &status) == 0 &&
           (S_ISDIR(status.st_mode) || same_in_any_case(ending_of(target), ending_of(step)));
}

bool check_links(const arguments *args, const char *output)
{
    char folder[PATH_MAX];
    char step[PATH_MAX];
    if (!output || strcmp(output, "-") == 0 || strlen(output) >= PATH_MAX) {
        return true;
    }
    snprintf(folder, sizeof folder, "%s", output[0] == '/' ? "/" : ".");
    for (size_t end = 0; output[end];) {
        end += 1 + strcspn(output + end + 1, "/");
        snprintf(step, sizeof step, "%.*s", (int)end, output);
        if (!is_harmless(args->fence, folder, step)) {
            return complain("%s: it is a link that leads outside the project, nowhere, or to another kind of file; "
                            "remove it, write elsewhere, or name the place that it leads to with --allow",
                            step);
        }
        memcpy(folder, step, end + 1);
    }
    return true;
}

bool check_script_output(const arguments *args, const char *output)
{
    gesso_fence *here = gesso_fence_create(NULL);
    bool is_inside = gesso_fence_holds(args->fence, output) ||
                     (here && gesso_fence_allow(here, ".") == GESSO_OK && gesso_fence_holds(here, output));
    gesso_fence_destroy(here);
    return is_inside ? check_links(args, output)
                     : complain("%s: a script may write only in the project and the current folder; name another "
                                "place with --allow",
                                output);
}
