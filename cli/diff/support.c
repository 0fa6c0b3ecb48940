#include "support.h"

#include "array.h"
#include "command.h"
#include "terminal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void *need(void *block)
{
    if (!block) {
        capture_complaints(NULL);
        complain_of_memory();
        _Exit(EXIT_BAD_INPUT);
    }
    return block;
}

void *need_room_for_one(void *items, size_t count, size_t item_size)
{
    return need(try_room_for_one(items, count, item_size));
}

char *format_text(const char *format, ...)
{
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    return need(length < 0 ? NULL : text);
}

bool append_bytes(void *buffer, const void *bytes, size_t size)
{
    byte_buffer *all = buffer;
    if (size >= all->capacity - all->size) {
        all->capacity = 2 * all->size + size + 1;
        all->bytes = need(realloc(all->bytes, all->capacity));
    }
    if (size > 0) {
        memcpy(all->bytes + all->size, bytes, size);
    }
    all->size += size;
    all->bytes[all->size] = 0;
    return true;
}

gesso_result read_whole(const gesso_files *files, const char *path, byte_buffer *content)
{
    *content = (byte_buffer){0};
    append_bytes(content, "", 0);
    return files->read(files->user, path, append_bytes, content);
}

void adopt_text(path_list *list, char *text)
{
    need(add_path(list, need(text)) ? list : NULL);
    free(text);
}

char *absolute_path(const gesso_files *files, const char *path)
{
    byte_buffer resolved = {0};
    if (files->resolve(files->user, path, append_bytes, &resolved) == GESSO_OK && resolved.bytes) {
        return resolved.bytes;
    }
    free(resolved.bytes);
    if (strcmp(path, ".") == 0 || strcmp(path, "/") == 0) {
        return need(strdup(path));
    }
    const char *slash = strrchr(path, '/');
    const char *name = path_name(path);
    char *folder = slash ? format_text("%.*s", slash == path ? 1 : (int)(slash - path), path) : need(strdup("."));
    char *above = absolute_path(files, folder);
    free(folder);
    char *last_step = strrchr(above, '/');
    if (strcmp(name, "..") == 0 && last_step) {
        last_step[last_step == above] = 0;
    } else if (name[0] && strcmp(name, ".") != 0) {
        char *whole = need(join_path(above, name));
        free(above);
        return whole;
    }
    return above;
}
