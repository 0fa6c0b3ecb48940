// Comparing text without regard to the case of A to Z, which the C library does by the locale.
#ifndef GESSO_BASE_ASCII_H
#define GESSO_BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline int ascii_lower(int letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static inline bool equals_in_any_case(const char *text, size_t length, const char *word)
{
    size_t i = 0;
    while (i < length && word[i] && ascii_lower(text[i]) == ascii_lower(word[i])) {
        i++;
    }
    return i == length && !word[i];
}

#endif
