// A file interface over texts in memory.
#ifndef GESSO_TESTS_MEMORY_FILES_H
#define GESSO_TESTS_MEMORY_FILES_H

#include "support/check.h"

typedef struct memory_file {
    const char *path;
    const void *bytes;
    size_t size; // 0 for a text.
} memory_file;

// Options that read `files`, which ends with a null path. The bytes come a few at a time.
gesso_load_options options_for(const memory_file *files);

// Loads `text` as "scene.yaml".
gesso_result load_text(gesso_context *ui, const char *text);

// Fails unless the context's error holds `part`.
void assert_error_has(const gesso_context *ui, const char *part);

// The value of a key of the node at `path`, which must both exist.
gesso_value value_at(gesso_context *ui, const char *path, const char *key);

#endif
