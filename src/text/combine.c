// What neighbours do to each other's glyphs: HarfBuzz shapes the stretches that need it, and the rest is kerned.
#include <hb.h>

#include "text/engine.h"
#include "text/font/script.h"
#include "text/shaping.h"

// Longer stretches are shaped in parts, which keeps the time linear whatever the font does.
enum { LONG_STRETCH = 512, LONGEST_STRETCH = 1024 };

typedef struct stretch {
    uint32_t first, end;
    hb_script_t script;
    hb_font_t *font;
    float to_font_units;
} stretch;

static void add_piece(text_job *job, text_character *character, glyph_piece piece)
{
    text_layout *layout = job->layout;
    if (piece.glyph && JOB_PUSH(job, layout->pieces, piece)) {
        if (character->pieces) {
            layout->pieces.items[layout->pieces.count - 2].is_last = false;
        } else {
            character->pieces = layout->pieces.count;
        }
    }
}

static void adjust(text_job *job, text_character *character, gesso_glyph_adjustment by)
{
    character->kerning += by.advance * character->glyph->scale;
    if (character->pieces) {
        gesso_vec2 *offset = &job->layout->pieces.items[character->pieces - 1].offset;
        *offset = (gesso_vec2){offset->x + by.x, offset->y + by.y};
    } else if (by.x != 0 || by.y != 0) {
        add_piece(job, character, (glyph_piece){character->glyph, {by.x, by.y}, true});
    }
}

bool gesso__kern_pair(text_job *job, text_character *first)
{
    text_character *second = first + 1;
    gesso_glyph_adjustment by[2];
    if (!first->glyph || !second->glyph || !gesso__kern(job->ui, first->glyph, second->glyph, by)) {
        return false;
    }
    adjust(job, first, by[0]);
    adjust(job, second, by[1]);
    return true;
}

// Whether a script can be read with one glyph for each character, side by side.
static bool is_simple(hb_script_t script)
{
    switch (script) {
    case HB_SCRIPT_COMMON:
    case HB_SCRIPT_LATIN:
    case HB_SCRIPT_GREEK:
    case HB_SCRIPT_CYRILLIC:
    case HB_SCRIPT_ARMENIAN:
    case HB_SCRIPT_GEORGIAN:
    case HB_SCRIPT_HAN:
    case HB_SCRIPT_HIRAGANA:
    case HB_SCRIPT_KATAKANA:
    case HB_SCRIPT_BOPOMOFO:
    case HB_SCRIPT_HANGUL:
        return true;
    default:
        return false;
    }
}

static bool joins_letters(hb_script_t script)
{
    switch (script) {
    case HB_SCRIPT_ARABIC:
    case HB_SCRIPT_SYRIAC:
    case HB_SCRIPT_NKO:
    case HB_SCRIPT_MONGOLIAN:
    case HB_SCRIPT_DEVANAGARI:
    case HB_SCRIPT_BENGALI:
    case HB_SCRIPT_GURMUKHI:
        return true;
    default:
        return false;
    }
}

static bool needs_shaping(const text_job *job, const text_character *character, hb_script_t script)
{
    const font_asset *font = run_of(job->layout, character)->font;
    return job->settings.values.complex_scripts && font->file && !(character->flags & CHARACTER_UNSHAPED) &&
           (!is_simple(script) || (character[0].flags | character[1].flags) & CHARACTER_CONTINUES ||
            shapes_everything(font));
}

// Formats play no part, so a tag inside a word leaves its letters joined.
static stretch find_stretch(const text_job *job, uint32_t first)
{
    const text_layout *layout = job->layout;
    const text_character *start = &layout->characters.items[first];
    stretch found = {.first = first, .end = first, .script = HB_SCRIPT_COMMON};
    for (const text_character *next = start; found.end < layout->characters.count; next++, found.end++) {
        hb_script_t script = script_of(next->code);
        bool is_other_script = script != HB_SCRIPT_COMMON && found.script != HB_SCRIPT_COMMON && script != found.script;
        uint32_t length = found.end - first;
        if (is_other_script || !needs_shaping(job, next, script == HB_SCRIPT_COMMON ? found.script : script) ||
            run_of(layout, next)->font != run_of(layout, start)->font || next->level != start->level ||
            length == LONGEST_STRETCH || (length >= LONG_STRETCH && next[-1].flags & CHARACTER_BREAK_AFTER)) {
            break;
        }
        found.script = script == HB_SCRIPT_COMMON ? found.script : script;
    }
    return found;
}

// Gives the glyphs from `from` to `to` of the buffer to the characters from `first` to `end`. The first character
// draws them all, and the graphemes share the advance, so that a caret can stand inside a ligature.
static void take_cluster(text_job *job, const stretch *shaped, uint32_t first, uint32_t end, uint32_t from, uint32_t to)
{
    text_character *characters = job->layout->characters.items;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(job->engine->shaper, NULL);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(job->engine->shaper, NULL);
    float unit = shaped->to_font_units;
    float advance = 0;
    for (uint32_t i = from; i < to; i++) {
        advance += (float)positions[i].x_advance * unit;
    }
    uint32_t graphemes = 1;
    for (uint32_t i = first + 1; i < end; i++) {
        graphemes += !(characters[i].flags & (CHARACTER_CONTINUES | CHARACTER_IGNORABLE));
        characters[i].flags |= CHARACTER_JOINED;
        characters[i - 1].flags &= (uint16_t)~CHARACTER_BREAK_AFTER;
    }
    float share = advance / (float)graphemes;
    characters[first].advance = share;
    characters[first].flags &= (uint16_t)(advance != 0 ? ~CHARACTER_IGNORABLE : ~0);
    for (uint32_t i = first + 1; i < end; i++) {
        characters[i].advance = characters[i].flags & (CHARACTER_CONTINUES | CHARACTER_IGNORABLE) ? 0 : share;
    }
    float pen = characters[first].level & 1 ? share - advance : 0;
    font_asset *font = run_of(job->layout, &characters[first])->font;
    for (uint32_t i = from; i < to; i++) {
        gesso_vec2 offset = {pen + (float)positions[i].x_offset * unit, (float)positions[i].y_offset * unit};
        add_piece(job, &characters[first],
                  (glyph_piece){gesso__glyph_at(job->ui, font, glyphs[i].codepoint), offset, true});
        pen += (float)positions[i].x_advance * unit;
    }
}

static void take_glyphs(text_job *job, const stretch *shaped, bool backward)
{
    text_character *characters = job->layout->characters.items;
    for (uint32_t i = shaped->first; i < shaped->end; i++) {
        characters[i].glyph = NULL;
        characters[i].advance = 0;
        bool is_connected = joins_letters(shaped->script) && !(characters[i].flags & CHARACTER_SPACE);
        characters[i].flags |= CHARACTER_SHAPED | (is_connected ? CHARACTER_CONNECTED : 0);
    }
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(job->engine->shaper, &count);
    for (uint32_t from = 0, to = 0; from < count; from = to) {
        while (to < count && glyphs[to].cluster == glyphs[from].cluster) {
            to++;
        }
        uint32_t end = to < count ? glyphs[to].cluster : shaped->end;
        if (backward) {
            end = from > 0 ? glyphs[from - 1].cluster : shaped->end;
        }
        take_cluster(job, shaped, glyphs[from].cluster, end, from, to);
    }
}

// Letters that are spaced apart take no ligatures.
static unsigned features_off(const text_job *job, const text_format *format, hb_feature_t features[3])
{
    unsigned count = 0;
    if (!job->settings.values.kerning) {
        features[count++] = (hb_feature_t){HB_TAG('k', 'e', 'r', 'n'), 0, 0, HB_FEATURE_GLOBAL_END};
    }
    const text_length *spaces[] = {&format->cspace, &format->mspace};
    bool is_spaced = job->settings.values.character_spacing != 0;
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        is_spaced |= spaces[i]->fixed != 0 || spaces[i]->per_font_size != 0;
    }
    if (is_spaced) {
        features[count++] = (hb_feature_t){HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END};
        features[count++] = (hb_feature_t){HB_TAG('c', 'l', 'i', 'g'), 0, 0, HB_FEATURE_GLOBAL_END};
    }
    return count;
}

static void shape_stretch(text_job *job, const stretch *shaped)
{
    hb_buffer_t *buffer = job->engine->shaper;
    const text_character *first = &job->layout->characters.items[shaped->first];
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_set_direction(buffer, first->level & 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, shaped->script);
    hb_buffer_add_codepoints(buffer, job->engine->codes.items, (int)job->layout->characters.count, shaped->first,
                             (int)(shaped->end - shaped->first));
    hb_feature_t features[3];
    hb_shape(shaped->font, buffer, features, features_off(job, format_of(job->layout, first), features));
    if (had_memory(job, hb_buffer_allocation_successful(buffer))) {
        take_glyphs(job, shaped, first->level & 1);
    }
}

// The shaper is shown the whole text, as the context of each stretch.
static bool prepare_shaper(text_job *job)
{
    text_engine *engine = job->engine;
    const text_layout *layout = job->layout;
    if (engine->codes.count > 0) {
        return true;
    }
    if (!JOB_RESERVE(job, engine->codes, layout->characters.count)) {
        return false;
    }
    for (uint32_t i = 0; i < layout->characters.count; i++) {
        engine->codes.items[engine->codes.count++] = layout->characters.items[i].code;
    }
    if (!engine->shaper || !hb_buffer_allocation_successful(engine->shaper)) {
        hb_buffer_destroy(engine->shaper);
        engine->shaper = hb_buffer_create();
    }
    return true;
}

// A font's pairs are in visual order, but TextMeshPro applies them whichever way its pen runs.
static bool is_kerned_with_previous(const text_job *job, const text_character *character)
{
    bool is_reordered = job->settings.values.complex_scripts && (character[-1].level | character->level) & 1;
    return kerns_in_font_units(job) && !is_reordered;
}

void gesso__combine_glyphs(text_job *job)
{
    text_layout *layout = job->layout;
    job->engine->codes.count = 0;
    for (uint32_t i = 0; i < layout->characters.count && !job->failed; i++) {
        text_character *character = &layout->characters.items[i];
        stretch next = find_stretch(job, i);
        if (next.end > i) {
            next.font = gesso__shaping_font(job->ui, run_of(layout, character)->font, &next.to_font_units);
        }
        if (next.font && prepare_shaper(job)) {
            shape_stretch(job, &next);
            i = next.end - 1;
        } else if (i > 0 && is_kerned_with_previous(job, character)) {
            gesso__kern_pair(job, character - 1);
        }
    }
}
