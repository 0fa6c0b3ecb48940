// The parts of shaping, in the order in which they run.
#ifndef GESSO_TEXT_SHAPING_H
#define GESSO_TEXT_SHAPING_H

#include "text/layout.h"

// Gives each character its level, by the Unicode bidirectional algorithm.
void gesso__find_directions(text_job *job);

// Gives each character its run, and its glyph as if it stood alone.
void gesso__choose_glyphs(text_job *job);

// Shapes with HarfBuzz what needs it, and kerns the rest.
void gesso__combine_glyphs(text_job *job);

// Kerns two characters, the second of which follows the first. Returns whether the font moves either.
bool gesso__kern_pair(text_job *job, text_character *first);

// Legacy text is kerned later, in pixels.
static inline bool kerns_in_font_units(const text_job *job)
{
    return job->settings.values.kerning && !job->settings.is_legacy;
}

static inline glyph_request request_in(const text_job *job, const text_format *format, uint32_t code)
{
    return (glyph_request){.code = code,
                           .weight = format->bold ? 700 : format->weight,
                           .italic = format->italic.is_on,
                           .is_legacy = job->settings.is_legacy};
}

// Whether the character's font may change its glyph, whatever the script.
static inline bool shapes_everything(const font_asset *font)
{
    return font->info.shape_all_scripts && font->file;
}

// The last character's index in the grapheme that starts at `first`, plus one.
static inline uint32_t grapheme_end(const text_layout *layout, uint32_t first)
{
    uint32_t end = first + 1;
    while (layout->characters.items[end].flags & CHARACTER_CONTINUES) {
        end++;
    }
    return end;
}

#endif
