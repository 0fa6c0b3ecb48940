// How far a label's mesh may reach. For most labels that can be said without laying them out.
#include "base/ascii.h"
#include "text/font/brush.h"
#include "text/label.h"
#include "text/painter.h"

// No glyph's advance, line or overhang is taken to be more than this many times its font's size or line height.
#define LARGEST_GLYPH 2.0F

// Tags that neither move nor enlarge anything by much.
static bool is_tame_tag(const char *name)
{
    static const char *const TAME[] = {"b", "i", "u", "s", "color", "alpha", "link", "a", "nobr", "gradient"};
    name += *name == '/';
    size_t length = strcspn(name, "<>= ");
    bool is_tame = *name == '#' || length == 0;
    for (size_t i = 0; i < COUNT_OF(TAME); i++) {
        is_tame |= equals_in_any_case(name, length, TAME[i]);
    }
    return is_tame && (name[length] != ' ' || ascii_lower(*name) != 'i');
}

static void survey(const text_settings *settings, text_label *label)
{
    const gesso_text *values = &settings->values;
    const char *text = values->text;
    label->is_surveyed = true;
    label->is_predictable = values->character_spacing >= 0 && values->word_spacing >= 0;
    label->line_breaks = 0;
    // 0xE2 starts the line and paragraph separators, among others.
    const char *at = text;
    for (; *(at += strcspn(at, "\n\v\t\r<\\\xE2")); at++) {
        if (*at == '<') {
            label->is_predictable &= values->literal || !values->rich_text || is_tame_tag(at + 1);
        } else if (*at == '\t') {
            label->is_predictable = false;
        } else if (*at == '\\' || *at == '\r') {
            label->is_predictable &= values->literal || settings->is_legacy || (*at == '\r' && at[1] == '\n');
        } else {
            label->line_breaks += *at != '\xE2' || (at[1] == '\x80' && (at[2] == '\xA8' || at[2] == '\xA9'));
        }
    }
    label->length = (uint32_t)(at - text);
}

// What a glyph of a font may take up at a size, with the padding of its quad.
static float glyph_extent(const font_asset *font, float scale)
{
    const gesso_face_metrics *face = &font->info.face;
    float tallest = max_float(max_float(face->point_size, face->line_height), face->ascent - face->descent);
    return (LARGEST_GLYPH * tallest + gesso__most_padding(font)) * scale;
}

static gesso_box grown(gesso_box box, float x, float y)
{
    return box_inset(box, (gesso_edges){-x, -y, -x, -y});
}

// How far the lines may reach past the area, above and below.
static float spill_of_lines(const text_job *job, const text_label *label, gesso_vec2 area, float width, float step)
{
    const gesso_text *values = &job->settings.values;
    // Greedy wrapping leaves any two lines in a row wider than the area together.
    float wrapped = wraps(values) ? min_float(2 * width / area.x, (float)label->length) : 0;
    float height = (wrapped + (float)label->line_breaks) * step;
    float limit = line_limit(area.x, values->horizontal_alignment);
    if (label->has_height && limit >= label->least_limit && limit < label->most_limit && label->line_breaks == 0 &&
        values->line_spacing >= 0 && job->settings.line_factor >= 0 && !job->settings.is_legacy) {
        height = min_float(label->preferred_height, height);
    }
    return height;
}

static gesso_box estimate(const text_job *job, const text_label *label, const font_asset *font, gesso_rect rect)
{
    const text_settings *settings = &job->settings;
    const gesso_text *values = &settings->values;
    gesso_text_margin margin = values->margin;
    float size =
        values->enable_auto_sizing ? max_float(values->font_size_max, values->font_size_min) : values->font_size;
    size = max_float(size, 1 / settings->pixels);
    float glyph = glyph_extent(font, max_float(font->info.face.scale, 1) * size / font->info.face.point_size);
    float spacing =
        values->character_spacing + values->word_spacing + font->info.normal_spacing + font->info.bold_spacing;
    float advance = (glyph + fabsf(spacing) * size / 100) * max_float(values->character_horizontal_scale, 1);
    float step = glyph * fabsf(settings->line_factor) +
                 (fabsf(values->line_spacing) + fabsf(values->paragraph_spacing)) * size / 100;
    float width = advance * (float)label->length;
    gesso_vec2 area = area_of(settings, (gesso_vec2){rect.width, rect.height});
    area.x /= settings->pixels;
    float height = spill_of_lines(job, label, area, width, step);

    gesso_box box = grown(box_of_rect(rect), fabsf(margin.left) + fabsf(margin.right) + advance + rect.width / 20,
                          fabsf(margin.top) + fabsf(margin.bottom) + glyph);
    // Spaces inside a line can carry a glyph no further than the area, unless nothing wraps.
    if (!wraps(values)) {
        box.min_x -= values->horizontal_alignment == GESSO_HORIZONTAL_LEFT ? 0 : width;
        box.max_x += values->horizontal_alignment == GESSO_HORIZONTAL_RIGHT ? 0 : width;
    }
    bool may_rise = values->line_spacing < 0 || values->paragraph_spacing < 0 || settings->line_factor < 0;
    if (values->vertical_alignment == GESSO_VERTICAL_TOP && !may_rise) {
        box.min_y = cuts_text(values->overflow_mode) ? box.min_y : min_float(box.max_y - height - 3 * glyph, box.min_y);
        return box;
    }
    return grown(box, 0, height);
}

static float overhang_of_run(const text_job *job, const text_run *run)
{
    const text_format *format = &job->layout->formats.items[run->format];
    float glyph = glyph_extent(run->font, run->scale);
    if (run->sprite.sprite) {
        const gesso_glyph_metrics *metrics = &run->sprite.sprite->metrics;
        glyph = (fabsf(metrics->bearing_x) + fabsf(metrics->bearing_y) + metrics->width + metrics->height) * run->scale;
    }
    gesso_edges padding = format->highlight.padding;
    float marked = fabsf(padding.left) + fabsf(padding.right) + fabsf(padding.top) + fabsf(padding.bottom);
    float slant = format->italic.has_slant ? fabsf(format->italic.slant) / 100 : 0;
    return glyph * (max_float(fabsf(run->stretch), 1) + slant) + fabsf(run->shift) + fabsf(run->cell) +
           marked * job->layout->fit.size / 100;
}

static gesso_box bounds_as_placed(const text_job *job)
{
    const text_layout *layout = job->layout;
    gesso_box box = gesso__box_of_lines(layout);
    for (uint32_t index = layout->first_line; index < layout->end_line; index++) {
        const text_line *line = &layout->lines.items[index];
        for (uint32_t i = line->first; i < line->visible_end; i++) {
            const text_character *character = &layout->characters.items[i];
            box = box_with_point(box, character->x, line->baseline);
            box = box_with_point(box, character->x + character->width, line->baseline);
        }
    }
    float overhang = 0;
    for (uint32_t i = 0; i < layout->runs.count; i++) {
        overhang = max_float(overhang_of_run(job, &layout->runs.items[i]), overhang);
    }
    box = grown(box, overhang, overhang);
    float pixels = job->settings.pixels;
    return (gesso_box){box.min_x / pixels, box.min_y / pixels, box.max_x / pixels, box.max_y / pixels};
}

static gesso_box bounds_by_layout(const gesso_call *call, text_job *job, gesso_rect rect)
{
    text_label *label = call->state;
    if (!label->has_bounds || label->bounded_size.x != rect.width || label->bounded_size.y != rect.height) {
        if (!gesso__place_label(call, job)) {
            return BOX_EVERYTHING;
        }
        label->bounds = bounds_as_placed(job);
        label->bounded_size = (gesso_vec2){rect.width, rect.height};
        label->has_bounds = true;
    }
    return box_moved(label->bounds, rect.x, rect.y + rect.height);
}

void gesso__bound_label(const gesso_call *call, gesso_box *bounds)
{
    text_label *label = call->state;
    text_job job;
    gesso__begin_text_job(call, &job);
    if (!label->is_surveyed) {
        survey(&job.settings, label);
    }
    const font_asset *font = label->length > 0 ? gesso__font_or_default(call->ui, job.settings.values.font) : NULL;
    if (!font) {
        return;
    }
    gesso_rect rect = rect_of(node_of_call(call));
    gesso_box box = label->is_predictable ? estimate(&job, label, font, rect) : bounds_by_layout(call, &job, rect);
    gesso_material material = job.settings.values.material;
    gesso_vec2 offset = gesso__vertex_offset(call->ui, material.id ? material : font->links.material);
    float snapping = 1 / job.settings.pixels;
    *bounds = box_union(*bounds, grown(box, fabsf(offset.x) + snapping, fabsf(offset.y) + snapping));
}
