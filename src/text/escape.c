// Making what a player typed safe to put between tags.
#include <string.h>

#include <gesso/text.h>

#include "text/unicode.h"

static const char JOINER[] = "\xE2\x81\xA0";
static const char OPEN_ISOLATE[] = "\xE2\x81\xA8";
static const char CLOSE_ISOLATE[] = "\xE2\x81\xA9";
static const char REPLACEMENT[] = "\xEF\xBF\xBD";
enum { MARK_SIZE = sizeof JOINER - 1 };

typedef struct writer {
    char *bytes;
    size_t capacity, written, length;
} writer;

// Once one piece has not fitted, no later one is written. A character and its joiner go together or not at all.
static void write_piece(writer *out, const char *bytes, size_t size, bool with_joiner)
{
    size_t whole = size + (with_joiner ? MARK_SIZE : 0);
    if (out->written == out->length && out->length + whole < out->capacity) {
        memcpy(out->bytes + out->written, bytes, size);
        memcpy(out->bytes + out->written + size, JOINER, whole - size);
        out->written += whole;
    }
    out->length += whole;
}

// These would cut off, print over or turn round the text that follows.
static bool reaches_outside(uint32_t code)
{
    return code == END_OF_TEXT || code == '\r' || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

static bool has_right_to_left(const char *text, size_t length)
{
    uint32_t code = 0;
    for (size_t at = 0; at < length;) {
        at += gesso__decode_utf8(text + at, length - at, &code);
        if (!reaches_outside(code) && gesso__is_right_to_left(code)) {
            return true;
        }
    }
    return false;
}

// Neither grammar knows a tag or an escape that starts with a word joiner, and the joiner itself shows nothing.
size_t gesso_text_escape(const char *text, char *escaped, size_t capacity)
{
    writer out = {escaped, capacity, 0, 0};
    size_t length = text ? strlen(text) : 0;
    bool isolated = has_right_to_left(text, length);
    if (isolated) {
        write_piece(&out, OPEN_ISOLATE, MARK_SIZE, false);
    }
    for (size_t at = 0; at < length;) {
        uint32_t code = 0;
        size_t size = gesso__decode_utf8(text + at, length - at, &code);
        if (code == REPLACEMENT_CHARACTER) {
            write_piece(&out, REPLACEMENT, MARK_SIZE, false);
        } else if (!reaches_outside(code)) {
            write_piece(&out, text + at, size, code == '<' || code == '\\');
        }
        at += size;
    }
    if (isolated) {
        write_piece(&out, CLOSE_ISOLATE, MARK_SIZE, false);
    }
    if (capacity > 0) {
        escaped[out.written] = 0;
    }
    return out.length;
}
