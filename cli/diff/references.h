// What Unity's files refer to, found by scanning their text, which is far quicker than loading them.
#ifndef GESSO_CLI_DIFF_REFERENCES_H
#define GESSO_CLI_DIFF_REFERENCES_H

#include "comparison.h"

// A key is a hash of a GUID, or stands for something that files use without naming it by GUID.
typedef struct key_list {
    uint64_t *keys;
    size_t count;
} key_list;

// Whether a file of this name can pass a change on to a screen, or is a screen.
bool may_refer(const char *name);

// Adds the keys that the text of a file uses, sorted and each once.
void find_used_keys(const byte_buffer *content, key_list *keys);

// Adds the keys by which others use the file at `path`.
void find_own_keys(const version *side, const char *path, key_list *keys);

// Whether a changed file holds project settings that every screen depends on, and those are what changed.
bool affects_every_screen(const comparison *job, const char *path);

// The GUID in an asset's .meta, or null. Free it.
char *guid_of(const version *side, const char *path);

#endif
