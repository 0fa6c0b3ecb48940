// The assets that rich text names in its tags.
#ifndef GESSO_FILE_TAG_NAMES_H
#define GESSO_FILE_TAG_NAMES_H

#include <stdbool.h>

enum { LONGEST_TAG = 512 }; // In bytes: 128 characters of four each.

typedef enum tagged_kind { TAGGED_FONT, TAGGED_MATERIAL, TAGGED_SPRITES, TAGGED_GRADIENT, TAGGED_STYLE } tagged_kind;

// Start from {.next = text}.
typedef struct tag_scan {
    const char *next;
    const char *tag_end; // Of the tag that `next` is in, or null.
    tagged_kind kind;
    char name[LONGEST_TAG];
} tag_scan;

// Fills in the next `kind` and `name`, or returns false at the end of the text.
bool gesso__next_tagged_name(tag_scan *scan);

#endif
