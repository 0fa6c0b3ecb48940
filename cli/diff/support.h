// Texts, bytes and paths for gesso diff. A comparison with a piece missing could pass for "no change", so running out
// of memory ends the program.
#ifndef GESSO_CLI_DIFF_SUPPORT_H
#define GESSO_CLI_DIFF_SUPPORT_H

#include "find_screens.h"

// Returns the block, or exits if it is null.
void *need(void *block);

// Makes room in an array for one more item, and returns the array.
void *need_room_for_one(void *items, size_t count, size_t item_size);

#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
char *
format_text(const char *format, ...);

// Start from zeros. A zero byte follows the bytes, once any have been added.
typedef struct byte_buffer {
    char *bytes;
    size_t size, capacity;
} byte_buffer;

// A gesso_take_bytes for a byte_buffer.
bool append_bytes(void *buffer, const void *bytes, size_t size);

// Free `content->bytes` either way; it is never null.
gesso_result read_whole(const gesso_files *files, const char *path, byte_buffer *content);

// Takes over `text`, which may be any line as well as a path.
void adopt_text(path_list *list, char *text);

// With links followed, or for what does not exist, with those above it followed. Free it.
char *absolute_path(const gesso_files *files, const char *path);

#endif
