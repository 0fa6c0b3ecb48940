// The syntax that both grammars share: a tag taken apart, and the values in it.
#ifndef GESSO_TEXT_TAG_H
#define GESSO_TEXT_TAG_H

#include <gesso/base.h>

enum { LONGEST_TAG = 127, MOST_ATTRIBUTES = 8 };

typedef struct tag_attribute {
    const char *name;  // In lower case.
    const char *value; // Without its quotes. Null if it has none.
} tag_attribute;

typedef struct text_tag {
    size_t size; // In the text, with its brackets.
    bool is_closing;
    uint32_t count;
    tag_attribute attributes[MOST_ATTRIBUTES]; // The first is the tag itself. <#fff> is read as <color=#fff>.
    char bytes[4 * LONGEST_TAG + 1];
} text_tag;

typedef struct named_color {
    const char *name; // Null ends a list.
    uint32_t rgb;
} named_color;

typedef enum length_unit { UNIT_PLAIN, UNIT_EM, UNIT_PERCENT } length_unit;

// `text` starts with '<' and ends with a zero. False if no well-formed tag starts there.
bool gesso__scan_tag(const char *text, text_tag *tag);

// The value of the attribute of that name, or null.
const char *gesso__tag_value(const text_tag *tag, const char *name);

// These are false for a null or malformed value.
bool gesso__parse_tag_color(const char *value, const named_color *names, gesso_color32 *color);
bool gesso__parse_tag_length(const char *value, float *number, length_unit *unit);
// Exactly `count` numbers, with commas between.
bool gesso__parse_tag_numbers(const char *value, float *numbers, size_t count);

#endif
