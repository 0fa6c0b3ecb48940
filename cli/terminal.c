#include "terminal.h"

#include <ctype.h>
#include <stdarg.h>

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

static char message[16384];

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
    fputs("gesso: ", stderr);
    print_text(stderr, message);
    fputc('\n', stderr);
    return false;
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
