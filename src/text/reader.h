// Reading: from a text's bytes to its characters and formats.
#ifndef GESSO_TEXT_READER_H
#define GESSO_TEXT_READER_H

#include "text/layout.h"
#include "text/tag.h"

// A member of text_format.
typedef struct format_member {
    uint16_t offset, size;
} format_member;

#define FORMAT_MEMBER(name)                                         \
    {                                                               \
        offsetof(text_format, name), sizeof((text_format *)0)->name \
    }

typedef struct text_reader {
    text_job *job;
    text_format format;  // For the next character.
    bool format_changed; // Since it was last stored.
    bool has_event;
    bool is_verbatim; // Inside <noparse>.
    bool has_ended;
    bool is_ill_nested;
    uint32_t offset;          // Of the character or tag being read.
    uint32_t depth;           // Of styles within styles.
    uint32_t open_link;       // One more than its index, or 0.
    const char *closings[16]; // Those of the open styles.
    uint32_t style_count;
    uint32_t newest_saved[sizeof(text_format)]; // By a member's offset: one more than an index into `saved`, or 0.
} text_reader;

// The format that the component itself gives.
text_format gesso__own_format(const text_settings *settings, font_asset *font);

// Fills the layout's characters and links, and its formats after the first.
void gesso__read_text(text_job *job);

// What the two grammars do with a tag. False leaves it to be shown as text.
bool gesso__apply_tag(text_reader *reader, const text_tag *tag);
bool gesso__apply_legacy_tag(text_reader *reader, const text_tag *tag);

// For the grammars.
void gesso__read_character(text_reader *reader, uint32_t code);
void gesso__read_markup(text_reader *reader, const char *text);
// Takes that member of `changed` into the reader's format, and saves what it was.
void gesso__open_member(text_reader *reader, format_member member, const text_format *changed);
// Puts back what was saved last, if anything was.
void gesso__close_member(text_reader *reader, format_member member);
void gesso__close_link(text_reader *reader);

// Makes a format's characters smaller, and raises or lowers them.
void gesso__shift_script(text_format *format, bool raises);

#endif
