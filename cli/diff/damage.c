#include "damage.h"

#include "references.h"

#include <stdlib.h>
#include <string.h>

char *unmerged_error(const char *path)
{
    return format_text("%s: git has a merge conflict in it; resolve that", path);
}

static bool has_line(const byte_buffer *content, const char *start)
{
    for (const char *at = content->bytes; (at = strstr(at, start)) != NULL; at++) {
        if (at == content->bytes || at[-1] == '\n') {
            return true;
        }
    }
    return false;
}

static bool has_conflict(const version *side, const char *path)
{
    byte_buffer content = content_in(side, path);
    bool has_markers = has_line(&content, "<<<<<<< ") || has_line(&content, ">>>>>>> ");
    free(content.bytes);
    return has_markers;
}

// Unity would give the file another GUID, and all that refers to it would lose it.
static bool has_lost_guid(const comparison *job, const char *meta)
{
    char *asset = asset_of(meta);
    char *old = guid_of(&job->versions[OLD], asset);
    char *new = guid_of(&job->versions[NEW], asset);
    bool is_lost = old && !new &&is_unity_name(asset) && kind_in(&job->versions[NEW], asset) == GESSO_FILE_PLAIN;
    free(asset);
    free(old);
    free(new);
    return is_lost;
}

// Null if there is none. Free it.
static char *damage_to(const comparison *job, const char *path)
{
    if (has_path(&job->unmerged, path)) {
        return unmerged_error(path);
    }
    for (int side = SIDES - 1; side >= 0; side--) {
        if (has_conflict(&job->versions[side], path)) {
            return format_text("%s: %s: it has a merge conflict", job->versions[side].label, path);
        }
    }
    return ends_with(path, ".meta") && has_lost_guid(job, path)
               ? format_text("%s: %s: it is missing, or has lost its GUID", job->versions[NEW].label, path)
               : NULL;
}

static bool is_named_in(const path_list *errors, const char *path)
{
    char *named = format_text("%s:", path);
    bool is_named = false;
    for (size_t i = 0; i < errors->count && !is_named; i++) {
        is_named = strstr(errors->paths[i], named) != NULL;
    }
    free(named);
    return is_named;
}

void report_damaged_files(const comparison *job, path_list *errors)
{
    for (size_t i = 0; i < job->changed.count; i++) {
        const char *path = job->changed.paths[i];
        char *asset = asset_of(path);
        bool matters = may_refer(path) || ends_with(path, ".meta") || ends_with(path, "Packages/manifest.json");
        char *error = matters && (is_wanted(job, path) || is_wanted(job, asset)) ? damage_to(job, path) : NULL;
        if (error && !is_named_in(errors, path)) {
            adopt_text(errors, error);
        } else {
            free(error);
        }
        free(asset);
    }
}
