#include "text/tag.h"

#include "base/ascii.h"
#include "base/number.h"
#include "base/scalar.h"

// No length in a tag is larger, which keeps all sums of them finite.
#define LARGEST_NUMBER 32767.0F

// The number of bytes between the brackets, or 0 if they do not close soon enough.
static size_t inner_size(const char *inner)
{
    size_t characters = 0;
    for (size_t size = 0; size < 4 * (size_t)LONGEST_TAG; size++) {
        char byte = inner[size];
        if (byte == '>') {
            return size;
        }
        characters += (byte & 0xC0) != 0x80;
        if (!byte || byte == '<' || characters > LONGEST_TAG) {
            return 0;
        }
    }
    return 0;
}

// A name such as "Anton SDF" needs no quotes: it runs on over words that have no value of their own.
static char *end_of_bare_value(char *at)
{
    char *end = at + strcspn(at, " ");
    bool is_name = ascii_lower(*at) >= 'a' && ascii_lower(*at) <= 'z';
    while (is_name) {
        char *word = end + strspn(end, " ");
        size_t length = strcspn(word, " =");
        if (length == 0 || word[length] == '=') {
            break;
        }
        end = word + length;
    }
    return end;
}

// Ends the value with a zero, and returns what follows it. Null if a quote is left open.
static char *take_value(char *at, const char **value)
{
    bool is_quoted = *at == '"' || *at == '\'';
    char *end = is_quoted ? strchr(at + 1, *at) : end_of_bare_value(at);
    *value = at + is_quoted;
    if (end && *end) {
        *end++ = 0;
    }
    return end;
}

static char *take_attribute(char *at, tag_attribute *attribute)
{
    *attribute = (tag_attribute){*at == '#' ? "color" : at, NULL};
    if (*at == '#') {
        return take_value(at, &attribute->value);
    }
    for (; *at && *at != '=' && *at != ' '; at++) {
        *at = (char)ascii_lower(*at);
    }
    bool has_value = *at == '=';
    if (*at) {
        *at++ = 0;
    }
    return has_value ? take_value(at, &attribute->value) : at;
}

bool gesso__scan_tag(const char *text, text_tag *tag)
{
    size_t size = inner_size(text + 1);
    memcpy(tag->bytes, text + 1, size);
    tag->bytes[size] = 0;
    tag->size = size + 2;
    tag->is_closing = tag->bytes[0] == '/';
    tag->count = 0;
    char *at = tag->bytes + tag->is_closing;
    uint32_t bare_words = 0;
    while (*at && tag->count < MOST_ATTRIBUTES) {
        tag_attribute *attribute = &tag->attributes[tag->count++];
        at = take_attribute(at, attribute);
        bare_words += tag->count > 1 && !attribute->value;
        // "<br />" is a tag, but "a<b and c>d" is prose.
        if (!at || bare_words > 1) {
            return false;
        }
        at += strspn(at, " ");
    }
    return tag->count > 0;
}

const char *gesso__tag_value(const text_tag *tag, const char *name)
{
    for (uint32_t i = 0; i < tag->count; i++) {
        if (strcmp(tag->attributes[i].name, name) == 0) {
            return tag->attributes[i].value;
        }
    }
    return NULL;
}

static gesso_color32 color_of_bits(uint64_t rgba)
{
    return (gesso_color32){(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16), (uint8_t)(rgba >> 8), (uint8_t)rgba};
}

static bool parse_hex_color(const char *digits, size_t count, gesso_color32 *color)
{
    uint64_t bits = 0;
    if ((count != 3 && count != 4 && count != 6 && count != 8) || !gesso__parse_hex(digits, count, &bits)) {
        return false;
    }
    if (count <= 4) {
        uint64_t doubled = 0;
        for (size_t i = 0; i < count; i++) {
            doubled |= (bits >> 4 * i & 0xF) * 0x11 << 8 * i;
        }
        bits = doubled;
    }
    *color = color_of_bits(count % 3 == 0 ? bits << 8 | 0xFF : bits);
    return true;
}

bool gesso__parse_tag_color(const char *value, const named_color *names, gesso_color32 *color)
{
    if (!value) {
        return false;
    }
    size_t length = strlen(value);
    if (value[0] == '#') {
        return parse_hex_color(value + 1, length - 1, color);
    }
    for (; names->name; names++) {
        if (equals_in_any_case(value, length, names->name)) {
            *color = color_of_bits((uint64_t)names->rgb << 8 | 0xFF);
            return true;
        }
    }
    return false;
}

static bool parse_number(const char *text, size_t length, float *number)
{
    return gesso__parse_float(text, length, number) && fabsf(*number) <= LARGEST_NUMBER;
}

bool gesso__parse_tag_length(const char *value, float *number, length_unit *unit)
{
    if (!value) {
        return false;
    }
    size_t digits = strspn(value, "+-.0123456789");
    const char *suffix = value + digits;
    size_t size = strlen(suffix);
    *unit = UNIT_PLAIN;
    if (equals_in_any_case(suffix, size, "em")) {
        *unit = UNIT_EM;
    } else if (equals_in_any_case(suffix, size, "%")) {
        *unit = UNIT_PERCENT;
    } else if (size > 0 && !equals_in_any_case(suffix, size, "px")) {
        return false;
    }
    return parse_number(value, digits, number);
}

bool gesso__parse_tag_numbers(const char *value, float *numbers, size_t count)
{
    for (size_t i = 0; value && i < count; i++) {
        value += strspn(value, " ");
        size_t length = strcspn(value, ", ");
        if (!parse_number(value, length, &numbers[i])) {
            return false;
        }
        value += length + strspn(value + length, " ");
        if (*value != (i + 1 < count ? ',' : 0)) {
            return false;
        }
        value++;
    }
    return value != NULL;
}
