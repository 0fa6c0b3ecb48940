#include "json.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void flush(json *out)
{
    fwrite(out->buffer, 1, out->used, out->stream ? out->stream : stdout);
    out->used = 0;
}

// For short pieces only.
static void put(json *out, const char *bytes, size_t size)
{
    if (size > sizeof out->buffer - out->used) {
        flush(out);
    }
    memcpy(out->buffer + out->used, bytes, size);
    out->used += size;
}

static void start_value(json *out)
{
    if (out->needs_comma) {
        put(out, ", ", 2);
    }
    out->needs_comma = true;
}

static void put_word(json *out, const char *word)
{
    start_value(out);
    put(out, word, strlen(word));
}

void json_open(json *out, char bracket)
{
    start_value(out);
    put(out, &bracket, 1);
    out->needs_comma = false;
}

void json_close(json *out, char bracket)
{
    put(out, &bracket, 1);
    out->needs_comma = true;
}

void json_key(json *out, const char *key)
{
    json_text(out, key);
    put(out, ": ", 2);
    out->needs_comma = false;
}

void json_new_line(json *out)
{
    if (out->needs_comma) {
        put(out, ",", 1);
    }
    put(out, "\n", 1);
    out->needs_comma = false;
}

// The length of the character of several bytes that starts here, or 0 if they are not UTF-8.
static size_t sequence_length(const unsigned char *bytes, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return 0;
    }
    size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    *character = code;
    return code >= least[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length : 0;
}

// JSON forbids only the first 32. A YAML parser, such as the one that reads a baseline back, trips on the others.
static bool needs_escape(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029 || code == 0xFFFE ||
           code == 0xFFFF;
}

void json_text(json *out, const char *text)
{
    if (!text) {
        put_word(out, "null");
        return;
    }
    put_word(out, "\"");
    for (size_t length = 1; *text; text += length ? length : 1) {
        unsigned char first = (unsigned char)*text;
        uint32_t code = first;
        length = first < 0x80 ? 1 : sequence_length((const unsigned char *)text, &code);
        if (length == 0 || needs_escape(code) || (first == '<' && out->is_in_a_page)) {
            char escape[8];
            put(out, escape, (size_t)snprintf(escape, sizeof escape, "\\u%04x", length ? (unsigned)code : 0xFFFDU));
        } else if (first == '"' || first == '\\') {
            put(out, (char[]){'\\', *text}, 2);
        } else if (length == 1) {
            put(out, text, 1);
        } else {
            put(out, text, length);
        }
    }
    put(out, "\"", 1);
}

// Writes digits / 10^decimals.
static void put_decimal(json *out, bool negative, uint64_t digits, int decimals)
{
    char text[32];
    char *start = text + sizeof text;
    for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
        if (place == decimals && place > 0) {
            *--start = '.';
        }
        *--start = (char)('0' + digits % 10);
    }
    if (negative) {
        *--start = '-';
    }
    start_value(out);
    put(out, start, (size_t)(text + sizeof text - start));
}

void json_number(json *out, float number)
{
    float magnitude = fabsf(number);
    double scale = 1.0;
    for (int decimals = 0; decimals <= 12 && magnitude < 1e9F; decimals++) {
        double digits = rint(magnitude * scale);
        if ((float)(digits / scale) == magnitude) {
            put_decimal(out, number < 0.0F, (uint64_t)digits, decimals);
            return;
        }
        scale *= 10.0;
    }
    char text[32];
    snprintf(text, sizeof text, "%.9g", (double)number);
    put_word(out, isfinite(number) ? text : "null");
}

void json_numbers(json *out, const float *numbers, int32_t count)
{
    json_open(out, '[');
    for (int32_t i = 0; i < count; i++) {
        json_number(out, numbers[i]);
    }
    json_close(out, ']');
}

void json_integer(json *out, int64_t number)
{
    put_decimal(out, number < 0, number < 0 ? 0 - (uint64_t)number : (uint64_t)number, 0);
}

void json_bool(json *out, bool value)
{
    put_word(out, value ? "true" : "false");
}

void json_put_text(json *out, const char *key, const char *text)
{
    json_key(out, key);
    json_text(out, text);
}

void json_put_integer(json *out, const char *key, int64_t number)
{
    json_key(out, key);
    json_integer(out, number);
}

void json_put_number(json *out, const char *key, float number)
{
    json_key(out, key);
    json_number(out, number);
}

void json_put_bool(json *out, const char *key, bool value)
{
    json_key(out, key);
    json_bool(out, value);
}

void json_put_open(json *out, const char *key, char bracket)
{
    json_key(out, key);
    json_open(out, bracket);
}

void json_finish(json *out)
{
    put(out, "\n", 1);
    flush(out);
}
