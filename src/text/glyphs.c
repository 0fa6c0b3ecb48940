// Choosing a font, or a sprite, for each character.
#include <hb.h>

#include "text/shaping.h"
#include "text/unicode.h"

// Fonts alternate within a format, between a script's own and the one that has the spaces.
enum { RUNS_REMEMBERED = 4 };

static uint32_t find_run(text_job *job, text_run wanted)
{
    text_layout *layout = job->layout;
    for (uint32_t i = layout->runs.count; i > 0 && layout->runs.count - i < RUNS_REMEMBERED; i--) {
        const text_run *run = &layout->runs.items[i - 1];
        if (run->format == wanted.format && run->font == wanted.font && run->sprite.sprite == wanted.sprite.sprite &&
            run->true_face == wanted.true_face && run->is_small_cap == wanted.is_small_cap) {
            return i - 1;
        }
    }
    return JOB_PUSH(job, layout->runs, wanted) ? layout->runs.count - 1 : 0;
}

static void take_glyph(text_job *job, text_character *character, font_asset *font, glyph_match match)
{
    character->glyph = match.glyph;
    character->advance = match.glyph ? match.glyph->metrics.advance * match.glyph->scale : 0;
    character->run = find_run(job, (text_run){.font = match.glyph ? match.glyph->font : font,
                                              .format = character->run,
                                              .true_face = match.true_face,
                                              .is_small_cap = character->flags & CHARACTER_SMALL_CAP});
}

static void take_sprite(text_job *job, text_character *character, font_asset *font, sprite_match sprite)
{
    character->advance = sprite.sprite->metrics.advance;
    character->flags |= CHARACTER_UNSHAPED;
    character->run = find_run(job, (text_run){.font = font, .sprite = sprite, .format = character->run});
}

static glyph_request request_for(const text_job *job, const text_format *format, const text_character *character)
{
    uint32_t code = character->code == SOFT_HYPHEN ? '-' : character->code;
    if (character->level & 1 && job->settings.values.complex_scripts) {
        code = hb_unicode_mirroring(hb_unicode_funcs_get_default(), code);
    }
    return request_in(job, format, code);
}

// Whether a grapheme of `count` characters asks to be a colour emoji.
static bool wants_color(const text_character *first, uint32_t count)
{
    const uint32_t text_selector = EMOJI_SELECTOR - 1;
    uint32_t next = count > 1 ? first[1].code : 0;
    return next == EMOJI_SELECTOR || (first->code >= 0x1F1E6 && first->code <= 0x1FAFF && next != text_selector);
}

typedef struct glyph_source {
    glyph_match match;
    sprite_match sprite;
} glyph_source;

static glyph_source search(text_job *job, font_asset *font, const glyph_request *request)
{
    glyph_source found = {gesso__find_in_font(job->ui, font, request), {0}};
    if (!found.match.glyph && !job->settings.is_legacy) {
        sprites_asset *sprites = gesso__sprites_or_default(job->ui, job->settings.values.sprite_asset);
        found.sprite = gesso__sprite_for(job->ui, sprites, request->code);
    }
    if (!found.match.glyph && !found.sprite.sprite) {
        found.match = gesso__find_elsewhere(job->ui, request);
    }
    return found;
}

static bool is_found(glyph_source source)
{
    return source.match.glyph || source.sprite.sprite;
}

// A mark is placed by the font of its base, so a font that has the whole grapheme is better than the nearest.
static glyph_source prefer_whole(text_job *job, const text_character *first, uint32_t count, glyph_source source)
{
    const text_format *format = &job->layout->formats.items[first->run];
    for (uint32_t i = 1; i < count && source.match.glyph; i++) {
        if (!(first[i].flags & CHARACTER_IGNORABLE) && !glyph_in(job->ui, source.match.glyph->font, first[i].code)) {
            glyph_request request = request_for(job, format, &first[i]);
            glyph_match mark = search(job, format->face.font, &request).match;
            const font_glyph *base = mark.glyph ? glyph_in(job->ui, mark.glyph->font, first->code) : NULL;
            source.match = base ? (glyph_match){base, mark.true_face} : source.match;
        }
    }
    return source;
}

// Returns false if no font has it.
static bool choose_for_first(text_job *job, text_character *first, uint32_t count)
{
    const text_format *format = &job->layout->formats.items[first->run];
    font_asset *font = format->face.font;
    glyph_request request = request_for(job, format, first);
    glyph_source source = {.sprite = format->event.sprite.match};
    if (!is_found(source) && wants_color(first, count)) {
        request.color = true;
        source = search(job, font, &request);
        request.color = false;
    }
    if (!is_found(source) && !(first->flags & CHARACTER_IGNORABLE)) {
        source = prefer_whole(job, first, count, search(job, font, &request));
    }
    bool is_missing = !is_found(source) && !(first->flags & (CHARACTER_IGNORABLE | CHARACTER_SPACE));
    if (is_missing) {
        source.match = gesso__find_substitute(job->ui, font, &request);
        first->flags |= CHARACTER_UNSHAPED;
    } else if (!is_found(source) && !(first->flags & CHARACTER_IGNORABLE)) {
        request.code = ' ';
        source = search(job, font, &request);
        first->flags |= CHARACTER_UNSHAPED;
    }
    if (source.sprite.sprite) {
        take_sprite(job, first, font, source.sprite);
    } else {
        take_glyph(job, first, font, source.match);
    }
    return !is_missing;
}

bool gesso__choose_glyph(text_job *job, text_character *character)
{
    return choose_for_first(job, character, 1);
}

static void choose_or_count(text_job *job, text_character *first, uint32_t count)
{
    text_layout *layout = job->layout;
    if (!choose_for_first(job, first, count) && layout->missing_count++ == 0) {
        layout->missing_character = first->code;
    }
}

// Keeps a character in the font of the one before, if it can, so that the two are shaped together.
static bool follow(text_job *job, text_character *character)
{
    const text_character *before = character - 1;
    const text_run *run = run_of(job->layout, before);
    font_asset *font = run->font;
    glyph_match match = {NULL, run->true_face};
    // One sprite stands for a whole emoji.
    if (run->sprite.sprite && character->flags & CHARACTER_CONTINUES) {
        character->flags |= CHARACTER_IGNORABLE | CHARACTER_UNSHAPED;
        character->run = before->run;
        return true;
    }
    if (!(character->flags & CHARACTER_IGNORABLE)) {
        match.glyph = glyph_in(job->ui, font, character->code);
        if (!match.glyph) {
            return false;
        }
    }
    take_glyph(job, character, font, match);
    return true;
}

static bool is_joiner(const text_character *character)
{
    return (character->flags & (CHARACTER_IGNORABLE | CHARACTER_UNSHAPED)) == CHARACTER_IGNORABLE;
}

void gesso__choose_glyphs(text_job *job)
{
    text_layout *layout = job->layout;
    text_character *characters = layout->characters.items;
    for (uint32_t i = 0; i < layout->characters.count; i++) {
        text_character *character = &characters[i];
        bool continues = character->flags & CHARACTER_CONTINUES;
        if (i == 0 || !(continues || is_joiner(character)) || !follow(job, character)) {
            choose_or_count(job, character, continues ? 1 : grapheme_end(layout, i) - i);
        }
    }
}
