// The parts of shaping, in the order in which they run.
#ifndef GESSO_TEXT_SHAPING_H
#define GESSO_TEXT_SHAPING_H

#include "text/engine.h"

// Empties the layout of all but the component's own format and font. False when memory runs out.
bool gesso__start_layout(text_job *job, size_t length);

// The run for all of the text, if that proves to be plain ASCII. Null if the settings or the font rule that out.
const text_run *gesso__plain_run(text_job *job, size_t length);

// Whether a line of plain ASCII may end after that character.
bool gesso__breaks_after_ascii(const text_settings *settings, const unsigned char *text, uint32_t index);

ascii_metrics *gesso__ascii_metrics(const text_job *job, const font_asset *font);

static inline bool is_plain_code(uint32_t code, bool is_literal)
{
    return code - ' ' <= '~' - ' ' && (is_literal || (code != '<' && code != '\\'));
}

static inline bool is_unkerned(const ascii_metrics *known, uint32_t first, uint32_t second)
{
    return known->unkerned[first][second / 64] >> second % 64 & 1;
}

// After a failure the font's answer cannot be trusted.
static inline void note_unkerned(const text_job *job, ascii_metrics *known, uint32_t first, uint32_t second)
{
    known->unkerned[first][second / 64] |= (uint64_t)(job->ui->failure == GESSO_OK) << second % 64;
}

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
