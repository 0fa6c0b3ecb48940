#include "terminal.h"

#include "array.h"
#include "budget.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void print_text(FILE *stream, const char *text)
{
    while (*text) {
        size_t length = 0;
        while (text[length] && !iscntrl((unsigned char)text[length])) {
            length++;
        }
        fwrite(text, 1, length, stream);
        text += length;
        if (*text) {
            fprintf(stream, "\\x%02x", (unsigned)*text++);
        }
    }
}

static _Thread_local char message[16384];
static _Thread_local complaint_list *captured;

void capture_complaints(complaint_list *list)
{
    captured = list;
}

bool complaints_are_captured(void)
{
    return captured != NULL;
}

void free_complaints(complaint_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->lines[i]);
    }
    free((void *)list->lines);
    *list = (complaint_list){0};
}

static bool keep_message(complaint_list *list)
{
    size_t size = strlen(message) + 1;
    char **lines = (char **)try_room_for_one((void *)list->lines, list->count, sizeof *lines);
    char *line = lines ? malloc(size) : NULL;
    list->lines = lines ? lines : list->lines;
    if (line) {
        lines[list->count++] = memcpy(line, message, size);
    }
    return line != NULL;
}

const char *last_complaint(void)
{
    return message;
}

bool complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (strstr(message, gesso_result_name(GESSO_ERROR_OUT_OF_MEMORY))) {
        explain_refusal(message, sizeof message);
    }
    if (captured && keep_message(captured)) {
        return false;
    }
    fputs("gesso: ", stderr);
    print_text(stderr, message);
    fputc('\n', stderr);
    return false;
}

bool complain_of_outside(const char *path)
{
    return complain("%s: it leads outside the project; to read it, name its place with --allow", path);
}

bool complain_of_memory(void)
{
    return complain("out of memory");
}

bool same_in_any_case(const char *a, const char *b)
{
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == *b;
}
