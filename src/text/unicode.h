// What the text engine needs to know about UTF-8 and about single characters.
#ifndef GESSO_TEXT_UNICODE_H
#define GESSO_TEXT_UNICODE_H

#include <gesso/base.h>

enum {
    END_OF_TEXT = 0x03,
    NO_BREAK_SPACE = 0xA0,
    SOFT_HYPHEN = 0xAD,
    ZERO_WIDTH_SPACE = 0x200B,
    ZERO_WIDTH_JOINER = 0x200D,
    ELLIPSIS = 0x2026,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    WORD_JOINER = 0x2060,
    EMOJI_SELECTOR = 0xFE0F,
    REPLACEMENT_CHARACTER = 0xFFFD,
};

// Reads one character and returns its length. A byte that starts no valid one is U+FFFD. `length` is not 0.
size_t gesso__decode_utf8(const char *text, size_t length, uint32_t *code);

// Call it for each pair in turn, with a `state` that starts as 0.
bool gesso__starts_grapheme(uint32_t before, uint32_t code, int32_t *state);

bool gesso__is_white_space(uint32_t code);

// Controls and marks of formatting, which draw nothing and take no room.
bool gesso__is_ignorable(uint32_t code);

bool gesso__is_right_to_left(uint32_t code);

// Whether a line may end between two characters, by TextMeshPro's rules. `earlier` precedes them, or is 0.
bool gesso__may_break_between(uint32_t earlier, uint32_t before, uint32_t after);

static inline bool ends_line(uint32_t code)
{
    return code == '\n' || code == '\v' || code == LINE_SEPARATOR || code == PARAGRAPH_SEPARATOR;
}

#endif
