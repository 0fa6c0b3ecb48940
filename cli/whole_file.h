// Writing a file so that a failure leaves the old one.
#ifndef GESSO_CLI_WHOLE_FILE_H
#define GESSO_CLI_WHOLE_FILE_H

#include <stdbool.h>
#include <stdio.h>

// It takes the place of the file at its path only once it is whole.
typedef struct whole_file {
    FILE *stream;
    const char *name; // As it was given.
    char *path;       // With links followed.
    char *temporary;  // Null for standard output, a device or a pipe, which are written directly.
} whole_file;

// "-" is standard output. Complains and returns false if it cannot be written, and then there is nothing to close.
bool open_whole_file(whole_file *file, const char *path);
// Puts the file in place if `keep` is true, and otherwise removes it. Returns whether it is in place, having
// complained if that was wanted.
bool close_whole_file(whole_file *file, bool keep);

#endif
