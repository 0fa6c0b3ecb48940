// One screen's entry in a gallery. It is two JSON objects: a summary that the page holds, for its card and for
// searching, and the details, in a script that is loaded when the card is opened.
#ifndef GESSO_CLI_GALLERY_ENTRY_H
#define GESSO_CLI_GALLERY_ENTRY_H

#include "gallery/shots.h"
#include "lint/settings.h"

enum { MOST_DEVICES = 8 };

typedef struct gallery_plan {
    arguments args;      // With the cache.
    char *resolved_root; // The folder that is pictured.
    lint_settings lint;
    gallery_folder folder;
    device devices[MOST_DEVICES];
    size_t device_count;
} gallery_plan;

typedef struct gallery_entry {
    char *summary; // Null for a file that has no UI.
    char *error;   // Null unless it could not be shown.
} gallery_entry;

// `name` is the path as the page shows it. Prints nothing. False if memory ran out for the entry itself.
bool make_entry(gallery_plan *plan, const char *path, const char *name, gallery_entry *entry);

// facts.c: each adds members to the two objects, which are open, or complains.
typedef struct entry_writer {
    json summary, details;
    const char *folder; // What the names of files are shown from.
} entry_writer;

bool write_stats(const screen *opened, entry_writer *out);
bool write_findings(const screen *opened, const lint_settings *settings, entry_writer *out);
void write_notices(const screen *opened, entry_writer *out);
bool write_words(const screen *opened, entry_writer *out);

#endif
