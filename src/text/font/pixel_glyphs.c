// Glyphs as legacy text has them: hinted, and measured in whole pixels. The imitated styles are estimates of Unity's.
#include "text/font/quads.h"

// In ems.
static const float BOLD_GROWTH = 1.0F / 24;
static const float ITALIC_SLANT = 0.2126F;

pixel_line gesso__pixel_line(const font_asset *font, int32_t size)
{
    const gesso_face_metrics *face = &font->info.face;
    return (pixel_line){whole_pixels(font, face->ascent, size), whole_pixels(font, face->descent, size),
                        whole_pixels(font, face->line_height, size)};
}

static float growth_of(const font_glyph *glyph, pixel_style style)
{
    return style.bold && !glyph->is_color ? BOLD_GROWTH * glyph->font->info.face.point_size : 0;
}

int32_t gesso__pixel_advance(const font_glyph *glyph, pixel_style style)
{
    float advance = glyph->design_advance * glyph->scale;
    return whole_pixels(glyph->font, advance > 0 ? advance + growth_of(glyph, style) : advance, style.size);
}

static image_recipe recipe_of(const font_glyph *glyph, pixel_style style)
{
    image_recipe recipe = {.glyph = glyph->serial,
                           .kind = IMAGE_COLOR,
                           .scale = (float)style.size * glyph->scale / glyph->font->info.face.point_size};
    if (glyph->is_color) {
        return recipe;
    }
    recipe.kind = has_outline(glyph) ? IMAGE_HINTED : IMAGE_COVERAGE;
    recipe.growth = growth_of(glyph, style) / (has_outline(glyph) ? 1.0F : 2.0F);
    recipe.squash = recipe.stretch = 1;
    recipe.slant = style.italic ? ITALIC_SLANT : 0;
    return recipe;
}

gesso_box gesso__pixel_ink(gesso_context *ui, const font_glyph *glyph, pixel_style style)
{
    image_recipe recipe = recipe_of(glyph, style);
    gesso_box ink = box_scaled(ink_of(&glyph->metrics), recipe.scale);
    if (recipe.kind == IMAGE_HINTED && !gesso__hinted_ink(glyph, &recipe, &ink)) {
        gesso__fonts_out_of_memory(ui);
    }
    return (gesso_box){floorf(ink.min_x), floorf(ink.min_y), ceilf(ink.max_x), ceilf(ink.max_y)};
}

void gesso__draw_pixel_glyph(glyph_brush *brush, const font_glyph *glyph, pixel_style style, gesso_vec2 pen,
                             gesso_color32 color)
{
    if (!has_ink(glyph) || style.size < 1) {
        return;
    }
    gesso_mesh *mesh = brush->mesh;
    float scale_factor = brush->input->scale_factor;
    gesso_mesh_follow_pixels(mesh, is_unscaled(brush->input));
    image_recipe recipe = recipe_of(glyph, style);
    const texture_asset *bitmap = glyph->font->info.bitmap ? gesso__baked_atlas(brush->ui, glyph) : NULL;
    atlas_entry picture;
    if (bitmap) {
        picture = (atlas_entry){.texture = {bitmap->head.id},
                                .box = box_scaled(ink_of(&glyph->metrics), recipe.scale),
                                .uv = baked_uv(glyph, bitmap, 0)};
    } else {
        // A glyph too large for the atlas is made smaller and enlarged.
        float extent =
            1.1F * max_float(glyph->metrics.width + glyph->metrics.height * recipe.slant, glyph->metrics.height);
        float enlargement = max_float(ceilf(extent * recipe.scale / LARGEST_IMAGE), 1);
        recipe.scale /= enlargement;
        const atlas_entry *entry = gesso__atlas_entry(mesh, glyph, &recipe);
        if (!entry) {
            return;
        }
        picture = *entry;
        picture.box = box_scaled(picture.box, enlargement);
    }
    gesso_box box = on_pixels(&picture, round_half_up(pen.x), round_half_up(pen.y), scale_factor);
    gesso_mesh_set_texture(mesh, picture.texture);
    gesso_mesh_add_quad(mesh, &box, &picture.uv, glyph->is_color ? white_with_alpha_of(color) : color);
}
