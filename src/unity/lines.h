// Goes through text a line at a time, for what is found in Unity's files without parsing them.
#ifndef GESSO_UNITY_LINES_H
#define GESSO_UNITY_LINES_H

#include "file/loader.h"

#include <string.h>

typedef struct line_reader {
    const char *text; // The present line, without its ending or trailing spaces.
    size_t length;
    uint32_t number;
    const char *next, *end;
} line_reader;

// Stands before the first line, and after a byte order mark.
static inline line_reader read_lines(file_bytes file)
{
    size_t mark = file.size >= 3 && memcmp(file.bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return (line_reader){.text = file.bytes, .next = file.bytes + mark, .end = file.bytes + file.size};
}

static inline bool is_blank(char letter)
{
    return letter == '\n' || letter == '\r' || letter == ' ' || letter == '\t';
}

static inline bool next_line(line_reader *line)
{
    if (line->next == line->end) {
        return false;
    }
    line->text = line->next;
    const char *stop = memchr(line->text, '\n', (size_t)(line->end - line->text));
    line->next = stop ? stop + 1 : line->end;
    line->length = (size_t)(line->next - line->text);
    while (line->length > 0 && is_blank(line->text[line->length - 1])) {
        line->length--;
    }
    line->number++;
    return true;
}

static inline bool line_starts_with(const line_reader *line, const char *start)
{
    size_t length = strlen(start);
    return line->length >= length && memcmp(line->text, start, length) == 0;
}

// If the line starts with `start`, drops that and the spaces after it.
static inline bool line_skip(line_reader *line, const char *start)
{
    if (!line_starts_with(line, start)) {
        return false;
    }
    size_t length = strlen(start);
    while (length < line->length && line->text[length] == ' ') {
        length++;
    }
    line->text += length;
    line->length -= length;
    return true;
}

#endif
