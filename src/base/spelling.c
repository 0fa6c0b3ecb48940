#include "base/spelling.h"

#include <string.h>

#include "base/ascii.h"

enum { LONGEST_COMPARED = 64 };

// Levenshtein's distance, blind to case.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t row[LONGEST_COMPARED + 1];
    for (size_t j = 0; j <= b_length; j++) {
        row[j] = j;
    }
    for (size_t i = 0; i < a_length; i++) {
        size_t diagonal = row[0];
        row[0] = i + 1;
        for (size_t j = 0; j < b_length; j++) {
            size_t replace = diagonal + (ascii_lower(a[i]) != ascii_lower(b[j]));
            size_t skip = (row[j] < row[j + 1] ? row[j] : row[j + 1]) + 1;
            diagonal = row[j + 1];
            row[j + 1] = replace < skip ? replace : skip;
        }
    }
    return row[b_length];
}

static size_t compared(size_t length)
{
    return length < LONGEST_COMPARED ? length : LONGEST_COMPARED;
}

void gesso__spelling_offer(spelling *search, const char *known)
{
    size_t distance = edit_distance(search->typed, compared(search->length), known, compared(strlen(known)));
    if (!search->nearest || distance < search->distance) {
        search->nearest = known;
        search->distance = distance;
    }
}
