// The metrics of each component: from font units to advances and line heights at one size.
#include "text/layout.h"
#include "text/unicode.h"

#define SMALL_CAP_SCALE 0.8F
#define LARGEST_SIZE 32767.0F

// The unit of all spacings. Size tags leave it alone.
static float hundredth_em(const text_job *job)
{
    return job->layout->fit.size / 100;
}

static float horizontal_scale(const text_job *job)
{
    return job->settings.values.character_horizontal_scale * (1 - job->layout->fit.narrowing);
}

static void scale_legacy_run(const text_job *job, text_run *run, float size)
{
    const text_format *format = &job->layout->formats.items[run->format];
    // The margin keeps a product such as 10 times 0.7 from falling short of its whole number.
    int32_t pixels = (int32_t)clamp_float(size * job->settings.pixels + 0.001F, 1, LARGEST_PIXEL_SIZE);
    pixel_line line = gesso__pixel_line(run->font, pixels);
    const font_glyph *space = glyph_in(job->ui, run->font, ' ');
    run->pixels.size = pixels;
    run->scale = (float)pixels / run->font->info.face.point_size;
    run->stretch = 1;
    run->ascender = (float)line.ascent;
    run->descender = (float)line.descent;
    run->tab = space ? 4.0F * (float)gesso__pixel_advance(space, (pixel_style){pixels, format->bold, false}) : 0;
}

// A sprite's line metrics are those of its own face, if it has one.
static const gesso_face_metrics *face_of(const text_run *run)
{
    bool has_own = run->sprite.sprite && run->sprite.asset->info.face.point_size > 0;
    return has_own ? &run->sprite.asset->info.face : &run->font->info.face;
}

static float sprite_scale(const text_run *run)
{
    const gesso_text_sprite *sprite = run->sprite.sprite;
    if (run->sprite.asset->info.face.point_size > 0) {
        return sprite->scale;
    }
    return sprite->metrics.height > 0 ? run->font->info.face.ascent / sprite->metrics.height * sprite->scale : 0;
}

void gesso__scale_run(const text_job *job, text_run *run)
{
    const text_format *format = &job->layout->formats.items[run->format];
    const gesso_font_info *font = &run->font->info;
    float size = clamp_float(length_now(job, format->size), 0, LARGEST_SIZE);
    run->pixels = (pixel_style){0, format->bold && !run->true_face, format->italic.is_on && !run->true_face};
    if (job->settings.is_legacy) {
        scale_legacy_run(job, run, size);
        return;
    }
    const gesso_face_metrics *face = face_of(run);
    float full = face_scale(face, size);
    float scale = full * format->script.scale;
    float shift = format->script.shift * size + length_now(job, format->voffset);
    run->ascender = max_float(face->ascent * scale + shift, face->ascent * full);
    run->descender = min_float(face->descent * scale + shift, face->descent * full);
    run->shift = shift + face->baseline * scale;
    run->scale = scale * (run->is_small_cap ? SMALL_CAP_SCALE : 1) * (run->sprite.sprite ? sprite_scale(run) : 1);

    float across = horizontal_scale(job);
    float spacing = font->normal_spacing + job->settings.values.character_spacing +
                    (run->pixels.bold && !run->sprite.sprite ? font->bold_spacing : 0);
    run->stretch = across * format->stretch;
    run->cspace = length_now(job, format->cspace) * across;
    run->spacing = spacing * hundredth_em(job) * across + run->cspace;
    run->cell = length_now(job, format->mspace) * across;
    run->tab = font->face.tab_width * font->tab_count * scale;
}

float gesso__spacing_after(const text_job *job, const text_character *character)
{
    const text_run *run = run_of(job->layout, character);
    uint32_t flags = character->flags;
    bool is_zero_width_space = character->code == ZERO_WIDTH_SPACE;
    bool is_nothing = (flags & (CHARACTER_IGNORABLE | CHARACTER_INSIDE)) == CHARACTER_IGNORABLE && !is_zero_width_space;
    if (is_nothing || flags & CHARACTER_CONNECTED || character[1].flags & CHARACTER_INSIDE) {
        return 0;
    }
    float spacing = flags & CHARACTER_ENDS_CSPACE ? run->spacing - run->cspace : run->spacing;
    bool ends_word = flags & CHARACTER_SPACE || is_zero_width_space;
    return ends_word ? spacing + job->settings.values.word_spacing * hundredth_em(job) : spacing;
}

static void scale_legacy_character(const text_job *job, text_character *character)
{
    const text_run *run = run_of(job->layout, character);
    const font_glyph *next = character[1].glyph;
    int32_t size = run->pixels.size;
    if (!character->glyph) {
        character->reach = character->width = round_half_up(character->advance * run->scale);
        return;
    }
    character->reach = character->width = (float)gesso__pixel_advance(character->glyph, run->pixels);
    // Unity's pictures show no kerning after a space.
    if (next && character->code != ' ' && run_of(job->layout, character + 1)->pixels.size == size &&
        !(character->level & 1)) {
        character->width += (float)gesso__pixel_kerning(job->ui, character->glyph, next, size);
    }
}

void gesso__scale_characters(const text_job *job, uint32_t first, uint32_t end)
{
    const text_run *runs = job->layout->runs.items;
    text_character *characters = job->layout->characters.items;
    bool spaces_words = job->settings.values.word_spacing != 0;
    for (uint32_t i = first; i < end; i++) {
        text_character *character = &characters[i];
        const text_run *run = &runs[character->run];
        if (job->settings.is_legacy) {
            scale_legacy_character(job, character);
            continue;
        }
        float scale = run->scale * run->stretch;
        character->reach = character->advance * scale;
        character->width = (character->advance + character->kerning) * scale;
        if (run->cell != 0 && character->advance != 0) {
            character->reach = character->width = run->cell;
        }
        if (run->spacing != 0 || run->cspace != 0 || spaces_words) {
            character->width += gesso__spacing_after(job, character);
        }
    }
}

float gesso__line_gap(const text_job *job)
{
    const text_run *own = &job->layout->runs.items[0];
    if (job->settings.is_legacy) {
        pixel_line line = gesso__pixel_line(own->font, own->pixels.size);
        return (float)(line.height - line.ascent + line.descent);
    }
    const gesso_face_metrics *face = &own->font->info.face;
    const text_fit *fit = &job->layout->fit;
    return (face->line_height - face->ascent + face->descent + fit->closing) * face_scale(face, fit->size);
}

void gesso__scale_text(text_job *job, text_fit fit)
{
    text_layout *layout = job->layout;
    bool is_same = layout->is_scaled && layout->fit.size == fit.size && layout->fit.narrowing == fit.narrowing;
    layout->fit = fit;
    if (is_same) {
        return;
    }
    for (uint32_t i = 0; i < layout->runs.count; i++) {
        gesso__scale_run(job, &layout->runs.items[i]);
    }
    gesso__scale_characters(job, 0, layout->characters.count);
    layout->is_scaled = true;
}
