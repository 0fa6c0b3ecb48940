// From a text's bytes to glyphs in font units, and the short way there for plain ASCII.
#include "text/shaping.h"

#include "text/reader.h"
#include "text/unicode.h"

static uint16_t flags_of(const text_settings *settings, uint32_t code)
{
    uint16_t flags = gesso__is_white_space(code) ? CHARACTER_SPACE : 0;
    if (ends_line(code)) {
        return flags | CHARACTER_ENDS_LINE | CHARACTER_IGNORABLE | CHARACTER_UNSHAPED;
    }
    // What a player typed must not print over itself.
    bool returns = code == '\r' && !settings->is_legacy && !settings->values.literal;
    if (code == '\t' || code == SOFT_HYPHEN || returns) {
        flags |= CHARACTER_MOVES_PEN | CHARACTER_UNSHAPED;
    }
    if (code < ' ' || code == ZERO_WIDTH_SPACE) {
        flags |= CHARACTER_UNSHAPED;
    }
    return gesso__is_ignorable(code) ? flags | CHARACTER_IGNORABLE : flags;
}

// Legacy text breaks only at spaces.
static bool may_break(const text_settings *settings, uint32_t earlier, uint32_t before, uint32_t after)
{
    return settings->is_legacy ? before == ' ' || before == '\t' : gesso__may_break_between(earlier, before, after);
}

// Marks spaces, graphemes and break opportunities.
static void classify_characters(text_job *job)
{
    text_layout *layout = job->layout;
    text_character *characters = layout->characters.items;
    int32_t state = 0;
    uint32_t earlier = 0;
    uint32_t base = 0; // The first of the last grapheme.
    for (uint32_t i = 0; i < layout->characters.count; i++) {
        text_character *character = &characters[i];
        const text_format *format = &layout->formats.items[character->run];
        character->flags |= flags_of(&job->settings, character->code);
        character->flags |= format->event.sprite.match.sprite ? CHARACTER_UNSHAPED : 0;
        layout->has_right_to_left |= job->settings.values.complex_scripts && gesso__is_right_to_left(character->code);
        if (i > 0 && !gesso__starts_grapheme(character[-1].code, character->code, &state)) {
            character->flags |= CHARACTER_CONTINUES;
            continue;
        }
        if (i > 0 && !(format->no_break && layout->formats.items[character[-1].run].no_break) &&
            may_break(&job->settings, earlier, base, character->code)) {
            character[-1].flags |= CHARACTER_BREAK_AFTER;
        }
        earlier = base;
        base = character->code;
    }
}

static bool is_plain(const text_job *job)
{
    const gesso_text *values = &job->settings.values;
    return !(values->font_style & (GESSO_STYLE_UPPER_CASE | GESSO_STYLE_LOWER_CASE | GESSO_STYLE_SMALL_CAPS)) &&
           !values->is_right_to_left_text;
}

// Legacy text is kerned by other rules when it is not shaped, so it may not go one way for some words only.
static bool needs_shaper(const text_job *job, font_asset *font, size_t length)
{
    return job->settings.values.complex_scripts && shapes_everything(font) &&
           (job->settings.is_legacy || gesso__may_substitute(font, job->settings.values.text, length));
}

// The run that draws the component's own format: a new one if the font has a face for its style.
static uint32_t own_run(text_job *job)
{
    text_layout *layout = job->layout;
    glyph_request request = request_in(job, &layout->formats.items[0], 0);
    font_asset *face = gesso__styled_face(job->ui, layout->runs.items[0].font, &request);
    return face && JOB_PUSH(job, layout->runs, (text_run){.font = face, .true_face = true}) ? 1 : 0;
}

const text_run *gesso__plain_run(text_job *job, size_t length)
{
    if (!is_plain(job)) {
        return NULL;
    }
    uint32_t own = own_run(job);
    const text_run *run = &job->layout->runs.items[own];
    return needs_shaper(job, run->font, length) ? NULL : run;
}

bool gesso__breaks_after_ascii(const text_settings *settings, const unsigned char *text, uint32_t index)
{
    return text[index] == ' ' ||
           (text[index] == '-' && may_break(settings, index > 0 ? text[index - 1] : 0, '-', text[index + 1]));
}

ascii_metrics *gesso__ascii_metrics(const text_job *job, const font_asset *font)
{
    ascii_metrics *known = &job->engine->ascii[font->head.id % COUNT_OF(job->engine->ascii)];
    uint64_t epoch = gesso__font_epoch(job->ui);
    if (known->font != font || known->font_epoch != epoch) {
        *known = (ascii_metrics){.font = font, .font_epoch = epoch};
    }
    return known;
}

static void kern_ascii(text_job *job, const font_asset *font)
{
    ascii_metrics *known = gesso__ascii_metrics(job, font);
    text_character *characters = job->layout->characters.items;
    for (uint32_t i = 1, count = job->layout->characters.count; i < count; i++) {
        text_character *pair = &characters[i - 1];
        if (!is_unkerned(known, pair[0].code, pair[1].code) && !gesso__kern_pair(job, pair)) {
            note_unkerned(job, known, pair[0].code, pair[1].code);
        }
    }
}

// Does all of reading and shaping at once, for printable ASCII with no markup that one face has by itself.
// False, with nothing done that counts, for any other text.
static bool shape_plain_ascii(text_job *job, size_t length)
{
    text_layout *layout = job->layout;
    const text_run *run = gesso__plain_run(job, length);
    if (!run || !JOB_RESERVE(job, layout->characters, length + 1)) {
        return false;
    }
    const unsigned char *text = (const unsigned char *)job->settings.values.text;
    uint32_t own = (uint32_t)(run - layout->runs.items);
    text_character *characters = layout->characters.items;
    for (uint32_t i = 0; i < length; i++) {
        uint32_t code = text[i];
        const font_glyph *glyph =
            is_plain_code(code, job->settings.values.literal) ? glyph_in(job->ui, run->font, code) : NULL;
        text_character *character = &characters[i];
        *character = (text_character){.glyph = glyph, .code = code, .offset = i, .run = glyph ? own : 0};
        if (!glyph) {
            if (code != '\n') {
                return false;
            }
            character->flags = flags_of(&job->settings, code);
            continue;
        }
        character->advance = glyph->metrics.advance * glyph->scale;
        character->flags = code == ' ' ? CHARACTER_SPACE | CHARACTER_BREAK_AFTER : 0;
        if (code == '-' && gesso__breaks_after_ascii(&job->settings, text, i)) {
            character->flags = CHARACTER_BREAK_AFTER;
        }
    }
    characters[length] = (text_character){.offset = (uint32_t)length};
    layout->characters.count = (uint32_t)length;
    if (kerns_in_font_units(job)) {
        kern_ascii(job, run->font);
    }
    return true;
}

static void shape_any_text(text_job *job)
{
    void (*const steps[])(text_job *) = {gesso__read_text, classify_characters, gesso__find_directions,
                                         gesso__choose_glyphs, gesso__combine_glyphs};
    job->layout->runs.count = 1;
    for (size_t i = 0; i < COUNT_OF(steps) && !job->failed; i++) {
        steps[i](job);
    }
}

bool gesso__start_layout(text_job *job, size_t length)
{
    text_layout *layout = job->layout;
    gesso__trim_layout(job->ui, layout, length);
    layout->formats.count = layout->runs.count = layout->pieces.count = layout->links.count = 0;
    layout->missing_count = layout->missing_character = layout->ellipsis_at = 0;
    layout->is_scaled = layout->is_placed = false;
    layout->has_right_to_left = job->settings.values.is_right_to_left_text;
    font_asset *font = gesso__font_or_default(job->ui, job->settings.values.font);
    return had_memory(job, font != NULL) && JOB_PUSH(job, layout->formats, gesso__own_format(&job->settings, font)) &&
           JOB_PUSH(job, layout->runs, (text_run){.font = font});
}

void gesso__shape_text(text_job *job)
{
    text_layout *layout = job->layout;
    size_t length = strlen(job->settings.values.text);
    if (!gesso__start_layout(job, length)) {
        return;
    }
    if (!shape_plain_ascii(job, length)) {
        shape_any_text(job);
    }
    layout->shaped_formats = layout->formats.count;
    layout->shaped_runs = layout->runs.count;
}
