#include "text/painter.h"

#include "text/engine.h"
#include "text/unicode.h"

// Glyphs are drawn a font and material at a time. Past this many, the rest go in their own order.
enum { MOST_PASSES = 8 };

static const gesso_color32 WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

static uint8_t byte_product(uint8_t a, uint8_t b)
{
    return (uint8_t)((a * b + 127) / 255);
}

static gesso_color32 color_product(gesso_color32 a, gesso_color32 b)
{
    return (gesso_color32){byte_product(a.r, b.r), byte_product(a.g, b.g), byte_product(a.b, b.b),
                           byte_product(a.a, b.a)};
}

gesso_color32 gesso__text_color(const text_painter *painter, const text_format *format)
{
    const text_settings *settings = &painter->job->settings;
    gesso_color32 own = painter->color;
    if (settings->values.override_color_tags) {
        return own;
    }
    gesso_color32 color = format->color.is_set ? format->color.value : own;
    color.a = format->color.value.a;
    if (settings->is_legacy) {
        color.a = byte_product(color.a, own.a);
    }
    return faded_to(color, own.a);
}

static void gradient_corners(const gesso_text_gradient *gradient, gesso_color32 corners[4])
{
    corners[0] = gesso_color_to_bytes(gradient->bottom_left);
    corners[1] = gesso_color_to_bytes(gradient->top_left);
    corners[2] = gesso_color_to_bytes(gradient->top_right);
    corners[3] = gesso_color_to_bytes(gradient->bottom_right);
}

static void find_colors(const text_painter *painter, const text_format *format, gesso_color32 colors[4])
{
    const gesso_text *values = &painter->job->settings.values;
    gesso_color32 color = gesso__text_color(painter, format);
    gesso_color32 corners[4] = {WHITE, WHITE, WHITE, WHITE};
    if (values->enable_vertex_gradient && (!format->color.is_set || values->override_color_tags)) {
        gradient_corners(&values->color_gradient, corners);
    }
    for (int i = 0; i < 4; i++) {
        colors[i] = color_product(color, corners[i]);
    }
    if (format->gradient.colors) {
        gradient_corners(format->gradient.colors, corners);
        for (int i = 0; i < 4; i++) {
            colors[i] = format->gradient.tints ? color_product(colors[i], corners[i]) : faded_to(corners[i], color.a);
        }
    }
}

static void take_run(text_painter *painter, const text_run *run)
{
    const text_format *format = &painter->job->layout->formats.items[run->format];
    const gesso_font_info *font = &run->font->info;
    float slant = format->italic.has_slant ? format->italic.slant : font->italic_slant;
    painter->run = run;
    painter->placing = (glyph_placing){.material = material_of(format),
                                       .stretch = run->stretch,
                                       .slant = run->pixels.italic ? slant / 100 : 0,
                                       .rotation = format->rotation,
                                       .bold = run->pixels.bold,
                                       .face = {0, 0, 1, 1}};
    find_colors(painter, format, painter->placing.colors);
}

static float fraction_within(float at, float low, float high)
{
    return high > low ? (at - low) / (high - low) : 0;
}

static gesso_box mapped_box(const text_painter *painter, const text_line *line, int32_t mapping, gesso_box ink)
{
    if (mapping == GESSO_MAPPING_CHARACTER) {
        return (gesso_box){0, 0, 1, 1};
    }
    gesso_box over = mapping == GESSO_MAPPING_LINE ? box_of_line(line) : painter->whole;
    over = box_moved(over, painter->origin.x, painter->origin.y);
    return (gesso_box){
        fraction_within(ink.min_x, over.min_x, over.max_x), fraction_within(ink.min_y, over.min_y, over.max_y),
        fraction_within(ink.max_x, over.min_x, over.max_x), fraction_within(ink.max_y, over.min_y, over.max_y)};
}

static gesso_box ink_of(const gesso_glyph_metrics *metrics, gesso_vec2 pen, float scale, float stretch)
{
    float left = pen.x + metrics->bearing_x * scale * stretch;
    float top = pen.y + metrics->bearing_y * scale;
    return (gesso_box){left, top - metrics->height * scale, left + metrics->width * scale * stretch, top};
}

static void map_face(text_painter *painter, const text_line *line)
{
    const gesso_text *values = &painter->job->settings.values;
    glyph_placing *placing = &painter->placing;
    gesso_box ink = ink_of(&placing->glyph->metrics, placing->pen, placing->scale, placing->stretch);
    gesso_box across = mapped_box(painter, line, values->horizontal_mapping, ink);
    gesso_box up = mapped_box(painter, line, values->vertical_mapping, ink);
    placing->face = (gesso_box){across.min_x, up.min_y, across.max_x, up.max_y};
}

static void measure_corners(text_painter *painter, const gesso_vec2 corners[4])
{
    for (int i = 0; i < 4; i++) {
        painter->measured = box_with_point(painter->measured, corners[i].x, corners[i].y);
    }
}

static void paint_pixel_glyph(text_painter *painter, const font_glyph *glyph, gesso_vec2 pen)
{
    pixel_style style = painter->run->pixels;
    if (painter->brush.mesh) {
        // Legacy text counts the glyphs of its fallbacks as its own font's.
        painter->brush.mesh->font.id = painter->job->layout->runs.items[0].font->head.id;
        gesso__draw_pixel_glyph(&painter->brush, glyph, style, pen, painter->placing.colors[0]);
    } else {
        gesso_box ink = gesso__pixel_ink(painter->job->ui, glyph, style);
        painter->measured = box_union(painter->measured, box_moved(ink, pen.x, pen.y));
    }
}

static void paint_glyph(text_painter *painter, const text_line *line, glyph_piece piece, gesso_vec2 pen)
{
    const text_run *run = painter->run;
    const gesso_text *values = &painter->job->settings.values;
    if (piece.glyph->metrics.width <= 0) {
        return;
    }
    float rise = piece.offset.y * run->scale;
    pen = (gesso_vec2){pen.x + piece.offset.x * run->scale * run->stretch, pen.y + rise};
    if (painter->job->settings.is_legacy) {
        paint_pixel_glyph(painter, piece.glyph, pen);
        return;
    }
    glyph_placing *placing = &painter->placing;
    placing->glyph = piece.glyph;
    placing->pen = pen;
    placing->scale = run->scale * piece.glyph->scale;
    placing->slant_base = run->font->info.face.cap_line * run->scale / 2 - rise;
    if (!painter->brush.mesh) {
        gesso_vec2 corners[4];
        gesso__glyph_corners(&painter->brush, placing, corners);
        measure_corners(painter, corners);
        return;
    }
    if (values->horizontal_mapping != GESSO_MAPPING_CHARACTER || values->vertical_mapping != GESSO_MAPPING_CHARACTER) {
        map_face(painter, line);
    }
    gesso__draw_glyph(&painter->brush, placing);
}

// The frame that shows now. The engine is told when the next is due.
static const gesso_text_sprite *animated_frame(const text_job *job, const inline_sprite *sprite)
{
    text_engine *engine = job->engine;
    double frames = floor(engine->clock * (double)sprite->frames_a_second + 1e-6);
    double due = (frames + 1) / (double)sprite->frames_a_second;
    job->layout->next_frame_at = due;
    engine->next_frame_at = engine->next_frame_at == 0 || due < engine->next_frame_at ? due : engine->next_frame_at;
    return &sprite->match.asset->info.sprites[sprite->first_frame + (uint32_t)fmod(frames, sprite->frame_count)];
}

static void turn_corners(gesso_vec2 corners[4], float degrees)
{
    double sine = 0;
    double cosine = 1;
    gesso__sin_cos_degrees((double)degrees, &sine, &cosine);
    gesso_vec2 centre = {(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2};
    for (int i = 0; i < 4; i++) {
        float x = corners[i].x - centre.x;
        float y = corners[i].y - centre.y;
        corners[i] = (gesso_vec2){centre.x + x * (float)cosine - y * (float)sine,
                                  centre.y + x * (float)sine + y * (float)cosine};
    }
}

static void paint_sprite(text_painter *painter, gesso_vec2 pen)
{
    const text_job *job = painter->job;
    const text_run *run = painter->run;
    const text_format *format = &job->layout->formats.items[run->format];
    const inline_sprite *tagged = &format->event.sprite;
    sprite_match shown = run->sprite;
    if (tagged->frames_a_second > 0 && painter->brush.mesh) {
        shown.sprite = animated_frame(job, tagged);
    }
    gesso_box box = ink_of(&shown.sprite->metrics, pen, run->scale, run->stretch);
    gesso_vec2 corners[4] = {
        {box.min_x, box.min_y}, {box.min_x, box.max_y}, {box.max_x, box.max_y}, {box.max_x, box.min_y}};
    if (format->rotation != 0) {
        turn_corners(corners, format->rotation);
    }
    if (!painter->brush.mesh) {
        measure_corners(painter, corners);
        return;
    }
    gesso_color32 own = tagged->color.is_set ? tagged->color.value : WHITE;
    gesso_color32 colors[4];
    for (int i = 0; i < 4; i++) {
        colors[i] = tagged->is_tinted || job->settings.values.tint_all_sprites
                        ? color_product(own, painter->placing.colors[i])
                        : faded_to(own, gesso__text_color(painter, format).a);
    }
    gesso__draw_text_sprite(&painter->brush, shown, corners, colors);
}

float gesso__pen_of(const text_layout *layout, const text_character *character)
{
    const text_run *run = run_of(layout, character);
    float left = character->level & 1 ? character->x + character->width - character->reach : character->x;
    if (run->cell == 0 || character->advance == 0) {
        return left;
    }
    const font_glyph *glyph = character->glyph;
    float middle =
        glyph ? (glyph->metrics.bearing_x + glyph->metrics.width / 2) * glyph->scale : character->advance / 2;
    return left + run->cell / 2 - middle * run->scale * run->stretch;
}

static void paint_character(text_painter *painter, const text_line *line, const text_character *character)
{
    const text_layout *layout = painter->job->layout;
    const text_run *run = run_of(layout, character);
    if (character->code == SOFT_HYPHEN && character->width == 0) {
        return;
    }
    if (run != painter->run) {
        take_run(painter, run);
    }
    gesso_vec2 pen = {painter->origin.x + gesso__pen_of(layout, character),
                      painter->origin.y + line->baseline + run->shift};
    if (character->pieces) {
        const glyph_piece *piece = &layout->pieces.items[character->pieces - 1];
        do {
            paint_glyph(painter, line, *piece, pen);
        } while (!piece++->is_last);
    } else if (character->glyph) {
        paint_glyph(painter, line, (glyph_piece){.glyph = character->glyph}, pen);
    } else if (run->sprite.sprite && !(character->flags & CHARACTER_IGNORABLE)) {
        paint_sprite(painter, pen);
    }
}

gesso_box gesso__box_of_quads(text_job *job, const text_line *first, uint32_t count)
{
    text_painter painter = {.job = job,
                            .brush = {.ui = job->ui, .extra_padding = job->settings.values.extra_padding},
                            .measured = BOX_EMPTY};
    for (const text_line *line = first; line < first + count; line++) {
        for (uint32_t i = line->first; i < line->visible_end; i++) {
            paint_character(&painter, line, &job->layout->characters.items[i]);
        }
    }
    return painter.measured;
}

gesso_box gesso__box_of_lines(const text_layout *layout)
{
    gesso_box box = BOX_EMPTY;
    for (uint32_t i = layout->first_line; i < placed_end(layout); i++) {
        box = box_union(box, box_of_line(&layout->lines.items[i]));
    }
    return box;
}

// What the glyphs of one pass share.
typedef struct pass_key {
    const void *source;
    uint32_t material;
} pass_key;

static pass_key key_of(const text_layout *layout, const text_run *run)
{
    if (run->sprite.sprite) {
        return (pass_key){run->sprite.asset, 0};
    }
    return (pass_key){run->font, material_of(&layout->formats.items[run->format]).id};
}

// The first pass that takes the run: `count` if none of the keys is its own.
static uint32_t pass_of(const pass_key *keys, uint32_t count, pass_key key)
{
    uint32_t pass = 0;
    while (pass < count && (keys[pass].source != key.source || keys[pass].material != key.material)) {
        pass++;
    }
    return pass;
}

static void paint_pass(text_painter *painter, const pass_key *keys, uint32_t count, uint32_t pass)
{
    const text_layout *layout = painter->job->layout;
    uint32_t run = UINT32_MAX;
    bool is_taken = false;
    for (uint32_t index = layout->first_line; index < layout->end_line; index++) {
        const text_line *line = &layout->lines.items[index];
        for (uint32_t i = line->first, end = painted_end(painter, line); i < end; i++) {
            const text_character *character = &layout->characters.items[i];
            if (character->run != run) {
                run = character->run;
                is_taken = pass_of(keys, count, key_of(layout, run_of(layout, character))) == pass;
            }
            if (is_taken) {
                paint_character(painter, line, character);
            }
        }
    }
}

static void paint_passes(text_painter *painter)
{
    const text_layout *layout = painter->job->layout;
    pass_key keys[MOST_PASSES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < layout->runs.count && count < MOST_PASSES; i++) {
        keys[count] = key_of(layout, &layout->runs.items[i]);
        count += pass_of(keys, count, keys[count]) == count;
    }
    for (uint32_t pass = 0; pass < count + (count == MOST_PASSES); pass++) {
        paint_pass(painter, keys, count, pass);
        if (pass == 0) {
            gesso__paint_bars(painter);
        }
    }
}

static uint32_t at_most(uint32_t end, int32_t limit)
{
    return limit != NO_VISIBLE_LIMIT && (uint32_t)limit < end ? (uint32_t)limit : end;
}

// The first character that the limits on characters, words and lines hide.
static uint32_t first_hidden(const text_job *job)
{
    const text_layout *layout = job->layout;
    const gesso_text *values = &job->settings.values;
    uint32_t end = at_most(layout->characters.count, values->max_visible_characters);
    uint32_t lines = at_most(layout->lines.count, values->max_visible_lines);
    if (lines < layout->lines.count && layout->lines.items[lines].first < end) {
        end = layout->lines.items[lines].first;
    }
    int32_t words = 0;
    for (uint32_t i = 0; i < end && values->max_visible_words != NO_VISIBLE_LIMIT; i++) {
        if (starts_word(layout, i) && words++ == values->max_visible_words) {
            return i;
        }
    }
    return end;
}

void gesso__paint_text(text_job *job, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    text_painter painter = {
        .job = job,
        .brush = {.ui = job->ui, .mesh = mesh, .input = input, .extra_padding = job->settings.values.extra_padding},
        .origin = origin_of(&job->settings, input->layout_rect),
        .color = input->color,
        .end = first_hidden(job),
        .whole = gesso__box_of_lines(job->layout)};
    if (job->settings.is_legacy) {
        paint_pass(&painter, NULL, 0, 0); // Its quads keep the order of its characters, whatever their faces.
    } else {
        paint_passes(&painter);
        gesso__paint_highlights(&painter);
    }
}
