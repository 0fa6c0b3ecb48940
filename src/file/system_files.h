// The operating system's files: writing them, and what gesso_system_files() shares with a fence.
#ifndef GESSO_FILE_SYSTEM_FILES_H
#define GESSO_FILE_SYSTEM_FILES_H

#include "base/arena.h"

#include <gesso/file.h>

#include <errno.h>
#include <stdio.h>

enum { FILE_SIZE_LIMIT = 512 << 20 };

// Whether it is one of the names that a shell gives to a pipe or to nothing.
bool gesso__is_stream(const char *path);

// As the system's `read`, but GESSO_ERROR_OUTSIDE if the path's last step is a link, or might be.
gesso_result gesso__read_unless_link(const char *path, gesso_take_bytes take, void *taker);

// A file that takes the place of the one at its path only once it is whole.
typedef struct output_file {
    FILE *stream;
    const char *path;
    const char *temporary; // Null for a device or a pipe, which is written directly.
} output_file;

// These return false with errno set.
bool gesso__output_open(arena *memory, const char *path, output_file *output);
// Puts the file in place if `keep` is true, and otherwise removes it.
bool gesso__output_close(output_file *output, bool keep);
// The same, but fails with EEXIST if something has the name by now.
bool gesso__output_close_as_new(output_file *output, bool keep);
bool gesso__make_folder(const char *path);

// Also by a link that leads nowhere.
bool gesso__path_is_taken(const char *path);
// A file, or an empty folder.
void gesso__remove_path(const char *path);

// For each system's gesso__output_open(). `output->path` is null if memory has run out.
static inline bool name_temporary(arena *memory, output_file *output, unsigned attempt)
{
    output->temporary = output->path ? gesso__arena_format(memory, "%s.%u.tmp", output->path, attempt) : NULL;
    if (!output->temporary) {
        errno = ENOMEM;
    }
    return output->temporary != NULL;
}

#endif
