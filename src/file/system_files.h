// Writing to the operating system's files. Reading them is gesso_system_files().
#ifndef GESSO_FILE_SYSTEM_FILES_H
#define GESSO_FILE_SYSTEM_FILES_H

#include "base/arena.h"

#include <stdio.h>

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

#endif
