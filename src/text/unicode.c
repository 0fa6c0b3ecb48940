#include "text/unicode.h"

#include <string.h>
#include <utf8proc.h>

#include <gesso/text.h>

#include "base/memory.h"

typedef struct code_range {
    uint32_t first, last;
} code_range;

// Hangul, the CJK blocks with their punctuation and kana, and the full-width forms.
static const code_range EAST_ASIAN[] = {{0x1100, 0x11FF}, {0x2E80, 0x9FFF}, {0xA960, 0xA97F}, {0xAC00, 0xD7FF},
                                        {0xF900, 0xFAFF}, {0xFE30, 0xFE4F}, {0xFF00, 0xFFEF}, {0x20000, 0x3FFFF}};

// What may not start a line, besides closing marks: punctuation, marks of repetition and length, and small kana.
static const code_range NEVER_FIRST[] = {
    {'!', '!'},       {'%', '%'},       {',', ','},       {'.', '.'},       {':', ';'},       {'?', '?'},
    {0x2025, 0x2026}, {0x203C, 0x203C}, {0x2047, 0x2049}, {0x3001, 0x3002}, {0x3005, 0x3005}, {0x301C, 0x301C},
    {0x303B, 0x303B}, {0x3041, 0x3041}, {0x3043, 0x3043}, {0x3045, 0x3045}, {0x3047, 0x3047}, {0x3049, 0x3049},
    {0x3063, 0x3063}, {0x3083, 0x3083}, {0x3085, 0x3085}, {0x3087, 0x3087}, {0x308E, 0x308E}, {0x3095, 0x3096},
    {0x309D, 0x309E}, {0x30A0, 0x30A1}, {0x30A3, 0x30A3}, {0x30A5, 0x30A5}, {0x30A7, 0x30A7}, {0x30A9, 0x30A9},
    {0x30C3, 0x30C3}, {0x30E3, 0x30E3}, {0x30E5, 0x30E5}, {0x30E7, 0x30E7}, {0x30EE, 0x30EE}, {0x30F5, 0x30F6},
    {0x30FB, 0x30FE}, {0x31F0, 0x31FF}, {0xFF01, 0xFF01}, {0xFF05, 0xFF05}, {0xFF0C, 0xFF0C}, {0xFF0E, 0xFF0E},
    {0xFF1A, 0xFF1B}, {0xFF1F, 0xFF1F}, {0xFF61, 0xFF61}, {0xFF64, 0xFF65}, {0xFF67, 0xFF70}};

static const code_range IGNORABLE[] = {{0x00, 0x1F},     {0x7F, 0x9F},     {0x34F, 0x34F},    {0x61C, 0x61C},
                                       {0x180B, 0x180F}, {0x200B, 0x200F}, {0x2028, 0x202E},  {0x2060, 0x206F},
                                       {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xE0000, 0xE0FFF}};

// The ranges are in order.
static bool is_among(uint32_t code, const code_range *ranges, size_t count)
{
    size_t i = 0;
    while (i + 1 < count && code > ranges[i].last) {
        i++;
    }
    return code >= ranges[i].first && code <= ranges[i].last;
}

size_t gesso__decode_utf8(const char *text, size_t length, uint32_t *code)
{
    utf8proc_int32_t decoded = 0;
    utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)text, length < 4 ? (int)length : 4, &decoded);
    *code = used > 0 ? (uint32_t)decoded : REPLACEMENT_CHARACTER;
    return used > 0 ? (size_t)used : 1;
}

bool gesso__starts_grapheme(uint32_t before, uint32_t code, int32_t *state)
{
    // Some versions of utf8proc lose count of flags unless each grapheme starts afresh.
    bool starts = (before | code) < 0x300 ? before != '\r' || code != '\n'
                                          : utf8proc_grapheme_break_stateful((int32_t)before, (int32_t)code, state);
    *state = starts ? 0 : *state;
    return starts;
}

bool gesso__is_white_space(uint32_t code)
{
    if (code < 0x1680) {
        return code == ' ' || (code >= '\t' && code <= '\r') || code == NO_BREAK_SPACE;
    }
    return code <= 0x3000 && (ends_line(code) || utf8proc_category((int32_t)code) == UTF8PROC_CATEGORY_ZS);
}

bool gesso__is_ignorable(uint32_t code)
{
    return is_among(code, IGNORABLE, COUNT_OF(IGNORABLE));
}

bool gesso__is_right_to_left(uint32_t code)
{
    if (code < 0x590) {
        return false;
    }
    int kind = utf8proc_get_property((int32_t)code)->bidi_class;
    return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL || kind == UTF8PROC_BIDI_CLASS_AN ||
           kind == UTF8PROC_BIDI_CLASS_RLE || kind == UTF8PROC_BIDI_CLASS_RLO || kind == UTF8PROC_BIDI_CLASS_RLI;
}

static bool is_glue(uint32_t code)
{
    return code == NO_BREAK_SPACE || code == 0x2007 || code == 0x2011 || code == 0x202F || code == WORD_JOINER;
}

static bool is_east_asian(uint32_t code)
{
    return is_among(code, EAST_ASIAN, COUNT_OF(EAST_ASIAN));
}

static bool may_end_line(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    return category != UTF8PROC_CATEGORY_PS && category != UTF8PROC_CATEGORY_PI;
}

static bool may_start_line(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    return category == UTF8PROC_CATEGORY_LO && code >= 0x3400 && code < 0xFF00
               ? true
               : category != UTF8PROC_CATEGORY_PE && category != UTF8PROC_CATEGORY_PF && !is_glue(code) &&
                     !is_among(code, NEVER_FIRST, COUNT_OF(NEVER_FIRST));
}

bool gesso__may_break_between(uint32_t earlier, uint32_t before, uint32_t after)
{
    if (is_glue(before)) {
        return false;
    }
    if (gesso__is_white_space(before) || before == ZERO_WIDTH_SPACE || before == SOFT_HYPHEN) {
        return true;
    }
    if (before == '-') {
        return !gesso__is_white_space(earlier);
    }
    return (is_east_asian(before) || is_east_asian(after)) && may_end_line(before) && may_start_line(after);
}

// Reads on from a boundary to the next.
static size_t end_of_grapheme(const char *text, size_t length, size_t start)
{
    uint32_t before = 0;
    int32_t state = 0;
    size_t end = start + gesso__decode_utf8(text + start, length - start, &before);
    while (end < length) {
        uint32_t code = 0;
        size_t used = gesso__decode_utf8(text + end, length - end, &code);
        if (gesso__starts_grapheme(before, code, &state)) {
            break;
        }
        before = code;
        end += used;
    }
    return end;
}

// The start of the grapheme that holds the byte at `offset`. Boundaries can only be found by reading forward, from
// one that is certain: between two ASCII characters other than CR and LF.
static size_t start_of_grapheme(const char *text, size_t length, size_t offset)
{
    size_t start = offset;
    while (start > 0 && ((text[start] | text[start - 1]) & 0x80 || text[start] == '\n')) {
        start--;
    }
    for (size_t end = start; end <= offset; end = end_of_grapheme(text, length, end)) {
        start = end;
    }
    return start;
}

size_t gesso_next_grapheme(const char *text, size_t length, size_t offset)
{
    return offset < length ? end_of_grapheme(text, length, start_of_grapheme(text, length, offset)) : length;
}

size_t gesso_previous_grapheme(const char *text, size_t length, size_t offset)
{
    offset = offset < length ? offset : length;
    return offset > 0 ? start_of_grapheme(text, length, offset - 1) : 0;
}
