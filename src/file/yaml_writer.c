#include "file/yaml_writer.h"

#include "base/ascii.h"
#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { LINE_WIDTH = 120, LEAST_ROOM = 80, INDENT = 2, NUMBER_SIZE = 40 };

static const char REPLACEMENT[] = "\xEF\xBF\xBD";

static char *extend(yaml_writer *out, size_t size)
{
    out->out_of_memory =
        out->out_of_memory || !ARRAY_RESERVE(out->allocator, out->text, (size_t)out->text.count + size);
    if (out->out_of_memory || size == 0) {
        return NULL;
    }
    out->text.count += (uint32_t)size;
    return out->text.items + out->text.count - size;
}

void gesso__yaml_append(yaml_writer *out, const char *bytes, size_t size)
{
    char *end = extend(out, size);
    if (end) {
        memcpy(end, bytes, size);
    }
}

static void put(yaml_writer *out, const char *text)
{
    gesso__yaml_append(out, text, strlen(text));
}

static void start_entry(yaml_writer *out)
{
    yaml_position *at = &out->at;
    if (at->in_flow) {
        put(out, at->is_first ? "" : ", ");
    } else if (!at->after_dash) {
        put(out, out->text.count ? "\n" : "");
        at->line_start = out->text.count;
        char *spaces = extend(out, at->indent);
        if (spaces) {
            memset(spaces, ' ', at->indent);
        }
    }
    at->is_first = at->after_dash = at->after_key = false;
}

static void start_value(yaml_writer *out)
{
    put(out, out->at.after_key ? " " : "");
    out->at.after_dash = out->at.after_key = false;
}

void gesso__yaml_item(yaml_writer *out)
{
    start_entry(out);
    if (!out->at.in_flow) {
        put(out, "- ");
        out->at.after_dash = true;
    }
}

static void open_nest(yaml_writer *out, const yaml_nest *nest)
{
    if (out->at.in_flow || nest->style != YAML_BLOCK) {
        start_value(out);
        gesso__yaml_append(out, &nest->bracket, 1);
        out->at.in_flow = true;
    } else {
        out->at.indent += INDENT;
    }
    out->at.is_first = true;
}

static void close_nest(yaml_writer *out, const yaml_nest *nest)
{
    if (out->at.in_flow) {
        put(out, nest->bracket == '[' ? "]" : "}");
    } else if (out->at.is_first) {
        gesso__yaml_word(out, nest->bracket == '[' ? "[]" : "{}");
    }
    out->at = (yaml_position){out->at.line_start, nest->outer.indent, .in_flow = nest->outer.in_flow};
}

bool gesso__yaml_attempt(yaml_writer *out, yaml_nest *nest)
{
    if (!nest->is_open) {
        *nest = (yaml_nest){nest->bracket, nest->style, true, out->text.count, out->at};
        open_nest(out, nest);
        return true;
    }
    close_nest(out, nest);
    uint32_t width = out->text.count - out->at.line_start;
    if (nest->style != YAML_FITTED || out->at.in_flow || width <= LINE_WIDTH || width <= out->at.indent + LEAST_ROOM) {
        return false;
    }
    out->text.count = nest->start;
    out->at = nest->outer;
    nest->style = YAML_BLOCK;
    open_nest(out, nest);
    return true;
}

// Gives the length of the next character, and its code, which is negative for a byte that is not UTF-8.
static size_t next_character(const char *text, size_t length, int32_t *code)
{
    *code = (unsigned char)*text;
    if (*code < 0x80) {
        return 1;
    }
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, code);
    return size > 0 ? (size_t)size : 1;
}

// What YAML forbids or takes for a line's end, and what a reader could not see.
static bool needs_escape(int32_t code)
{
    if (code < 0x80) {
        return code < ' ' || code == 0x7F || code == '"' || code == '\\';
    }
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CN || utf8proc_category(code) >= UTF8PROC_CATEGORY_ZS;
}

static bool is_plain(const char *text, size_t length)
{
    static const char *const WORDS[] = {"true", "false", "null", "yes", "no", "on", "off"};
    for (size_t i = 0; i < COUNT_OF(WORDS) && length <= 5; i++) {
        if (equals_in_any_case(text, length, WORDS[i])) {
            return false;
        }
    }
    for (size_t i = 0, size = 0; i < length; i += size) {
        int32_t code = 0;
        size = next_character(text + i, length - i, &code);
        bool may_start =
            code >= 0x80 ? !needs_escape(code) : ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') || code == '_';
        if (!may_start && (i == 0 || code <= 0 || code >= 0x80 || !strchr("0123456789 -./()+!'&", code))) {
            return false;
        }
    }
    return length > 0 && text[length - 1] != ' ';
}

static void put_escape(yaml_writer *out, int32_t code)
{
    static const char SHORT[] = "\n\r\t\"\\";
    const char *known = code < 0x80 && code > 0 ? strchr(SHORT, code) : NULL;
    char escape[12];
    if (known) {
        snprintf(escape, sizeof escape, "\\%c", "nrt\"\\"[known - SHORT]);
    } else {
        snprintf(escape, sizeof escape, code > 0xFFFF ? "\\U%08X" : "\\u%04X", code < 0 ? 0xFFFDU : (unsigned)code);
    }
    put(out, escape);
}

static void put_text(yaml_writer *out, const char *text, size_t length)
{
    if (is_plain(text, length)) {
        gesso__yaml_append(out, text, length);
        return;
    }
    put(out, "\"");
    for (size_t i = 0, size = 0; i < length; i += size) {
        int32_t code = 0;
        size = next_character(text + i, length - i, &code);
        if (needs_escape(code)) {
            put_escape(out, code);
        } else {
            gesso__yaml_append(out, text + i, size);
        }
    }
    put(out, "\"");
}

const char *gesso__yaml_valid_text(arena *memory, const char *text)
{
    size_t length = strlen(text);
    char *valid = NULL;
    size_t written = 0;
    for (size_t i = 0, size = 0; i < length; i += size) {
        int32_t code = 0;
        size = next_character(text + i, length - i, &code);
        if (code < 0 && !valid) {
            valid = gesso__arena_alloc_zeroed(memory, length + 1, strlen(REPLACEMENT));
            if (!valid) {
                return NULL;
            }
            memcpy(valid, text, written);
        }
        size_t kept = code < 0 ? strlen(REPLACEMENT) : size;
        if (valid) {
            memcpy(valid + written, code < 0 ? REPLACEMENT : text + i, kept);
        }
        written += kept;
    }
    return valid ? valid : text;
}

void gesso__yaml_key(yaml_writer *out, const char *key, size_t length)
{
    start_entry(out);
    put_text(out, key, length);
    put(out, ":");
    out->at.after_key = true;
}

void gesso__yaml_text(yaml_writer *out, const char *text)
{
    start_value(out);
    put_text(out, text, strlen(text));
}

void gesso__yaml_word(yaml_writer *out, const char *word)
{
    start_value(out);
    put(out, word);
}

// Writes digits / 10^decimals.
static void put_decimal(yaml_writer *out, bool is_negative, uint64_t digits, int decimals)
{
    char text[NUMBER_SIZE];
    char *start = text + sizeof text;
    for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
        if (place == decimals && place > 0) {
            *--start = '.';
        }
        *--start = (char)('0' + digits % 10);
    }
    if (is_negative) {
        *--start = '-';
    }
    start_value(out);
    gesso__yaml_append(out, start, (size_t)(text + sizeof text - start));
}

void gesso__yaml_integer(yaml_writer *out, int32_t number)
{
    put_decimal(out, number < 0, (uint64_t)(number < 0 ? -(int64_t)number : number), 0);
}

// A whole number over a power of ten, both exact as doubles, rounds as reading the decimal does: but for a quotient
// that lands on a tie between two floats, which its neighbours tell.
static bool put_fixed(yaml_writer *out, float number)
{
    double size = fabs((double)number);
    double power = 1;
    for (int decimals = 0; decimals <= 14 && size * power < 1e15; decimals++) {
        double digits = floor(size * power + 0.5);
        double back = digits / power;
        if ((float)(back * (1 + 1e-15)) == (float)size && (float)(back * (1 - 1e-15)) == (float)size) {
            put_decimal(out, number < 0, (uint64_t)digits, decimals);
            return true;
        }
        power *= 10;
    }
    return false;
}

void gesso__yaml_float(yaml_writer *out, float number)
{
    if (put_fixed(out, number)) {
        return;
    }
    char text[NUMBER_SIZE];
    float back = 0;
    for (int decimals = 1; decimals <= 8 && back != number; decimals++) {
        // The locale may have any bytes for the point, so the digits are taken from round it.
        char printed[NUMBER_SIZE / 2];
        snprintf(printed, sizeof printed, "%.*e", decimals, (double)number);
        snprintf(text, sizeof text, "%.*s.%s", number < 0 ? 2 : 1, printed, strrchr(printed, 'e') - decimals);
        gesso__parse_float(text, strlen(text), &back);
    }
    gesso__yaml_word(out, text);
}
