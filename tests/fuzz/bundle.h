// Several files in one run of bytes, where a line such as "==> parts/card.yaml <==" starts each after the first.
#ifndef GESSO_TESTS_FUZZ_BUNDLE_H
#define GESSO_TESTS_FUZZ_BUNDLE_H

#include <gesso/gesso.h>

enum { MOST_FILES = 64, PATH_BYTES = 128 };

typedef struct byte_run {
    char *bytes;
    size_t size;
} byte_run;

typedef struct bundle {
    gesso_context *ui; // Makes the picture and the font that stand in for any ".png" or ".ttf" that it lacks.
    struct {
        char path[PATH_BYTES];
        byte_run content;
    } files[MOST_FILES]; // Of two with one path, the first counts.
    size_t count;
} bundle;

// The bytes before the first heading are the file `first`, unless that is null. Paths are below "/game/Assets" unless
// they start with "/". The bytes are not copied.
void add_to_bundle(bundle *files, const char *first, byte_run bytes);

gesso_files files_of_bundle(bundle *files);

// A real file, whose bytes the caller frees. It aborts on failure.
byte_run read_whole_file(const char *path);

#endif
