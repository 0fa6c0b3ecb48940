// Pictures made from other pictures: coverage from a baked field, and colour glyphs at a size.
#include "text/font/file.h"
#include "text/font/image.h"
#include "text/font/library.h"

const texture_asset *gesso__baked_atlas(const gesso_context *ui, const font_glyph *glyph)
{
    const gesso_font_info *info = &glyph->font->info;
    const gesso_baked_glyph *baked = glyph->baked;
    bool placed = baked && baked->atlas < info->atlas_count && baked->rect.width > 0 && baked->rect.height > 0;
    return placed ? find_asset(&ui->assets->textures, info->atlases[baked->atlas].id) : NULL;
}

// From the lower left.
static float alpha_at(const gesso_texture_info *atlas, int32_t x, int32_t y)
{
    size_t size = atlas->format == GESSO_TEXTURE_ALPHA ? 1 : 4;
    size_t row = (size_t)min_int(max_int(atlas->height - 1 - y, 0), atlas->height - 1);
    size_t column = (size_t)min_int(max_int(x, 0), atlas->width - 1);
    return ((const uint8_t *)atlas->pixels)[(row * (size_t)atlas->width + column + 1) * size - 1];
}

static float field_at(const gesso_texture_info *atlas, float x, float y)
{
    float column = floorf(clamp_float(x - 0.5F, -1, LARGEST_TEXTURE));
    float row = floorf(clamp_float(y - 0.5F, -1, LARGEST_TEXTURE));
    int32_t i = (int32_t)column;
    int32_t j = (int32_t)row;
    float right = x - 0.5F - column;
    return lerp(lerp(alpha_at(atlas, i, j), alpha_at(atlas, i + 1, j), right),
                lerp(alpha_at(atlas, i, j + 1), alpha_at(atlas, i + 1, j + 1), right), y - 0.5F - row) /
           255;
}

// How far inside the grown ink a point of the image is, in font units.
static float depth_at(const gesso_texture_info *atlas, const font_glyph *glyph, const image_recipe *recipe, float x,
                      float y)
{
    const gesso_rect rect = glyph->baked->rect;
    const gesso_glyph_metrics *metrics = &glyph->metrics;
    float padding = glyph->font->info.padding;
    // These are measured from the middle of the ink.
    float across = (x - recipe->shift - recipe->slant * y) / (recipe->scale * recipe->stretch) - metrics->bearing_x -
                   metrics->width / 2;
    float up = (y / recipe->scale - metrics->bearing_y + metrics->height / 2) / recipe->squash;
    // The rect is often a little larger than the ink, and a glyph's quad fits the one to the other.
    across *= (rect.width + 2) / (metrics->width + 2);
    up *= (rect.height + 2) / (metrics->height + 2);
    if (!(fabsf(across) <= rect.width / 2 + padding && fabsf(up) <= rect.height / 2 + padding)) {
        return -FLT_MAX;
    }
    float field = field_at(atlas, rect.x + rect.width / 2 + across, rect.y + rect.height / 2 + up);
    return field > 0 ? (field - 0.5F) * 2 * (padding + 1) + recipe->growth : -FLT_MAX;
}

bool gesso__coverage_of_field(gesso_context *ui, const font_glyph *glyph, const image_recipe *recipe,
                              glyph_image *image)
{
    const texture_asset *atlas = gesso__baked_atlas(ui, glyph);
    if (!atlas || !atlas->info.pixels) {
        return true;
    }
    float reach = max_float(recipe->growth, 0) + 0.5F;
    gesso_box ink = box_scaled(box_grown(ink_of(&glyph->metrics), reach, reach), recipe->scale);
    ink.min_x =
        ink.min_x * recipe->stretch + recipe->shift + min_float(ink.min_y * recipe->slant, ink.max_y * recipe->slant);
    ink.max_x =
        ink.max_x * recipe->stretch + recipe->shift + max_float(ink.min_y * recipe->slant, ink.max_y * recipe->slant);
    if (!gesso__size_image(ui, image, ink, 1)) {
        return false;
    }
    // In a very large glyph the field is smooth across a pixel, and more samples would only take time.
    const int32_t samples = image->width * image->height > 256 * 256 ? 1 : 4;
    const float across = (float)samples;
    uint8_t *texel = image->texels.items;
    for (int32_t row = 0; row < image->height; row++) {
        for (int32_t column = 0; column < image->width; column++) {
            float sum = 0;
            for (int32_t i = 0; i < samples * samples; i++) {
                int32_t sample_row = i / samples;
                float x = (float)(image->left + column) + ((float)(i % samples) + 0.5F) / across;
                float y = (float)(image->top - row) - ((float)sample_row + 0.5F) / across;
                sum += saturate(depth_at(&atlas->info, glyph, recipe, x, y) * recipe->scale * across + 0.5F);
            }
            *texel++ = (uint8_t)(sum * 255 / (across * across) + 0.5F);
        }
    }
    return true;
}

// Writes the mean of a box of FreeType's BGRA bitmap as RGBA. Outside the bitmap it is clear.
static void average(const FT_Bitmap *source, gesso_box box, uint8_t *texel)
{
    float sums[4] = {0};
    gesso_box within = box_intersection(box, (gesso_box){0, 0, (float)source->width, (float)source->rows});
    for (int32_t y = (int32_t)within.min_y; (float)y < within.max_y; y++) {
        float height = min_float((float)y + 1, within.max_y) - max_float((float)y, within.min_y);
        const uint8_t *row = source->buffer + (ptrdiff_t)y * source->pitch;
        for (int32_t x = (int32_t)within.min_x; (float)x < within.max_x; x++) {
            float area = height * (min_float((float)x + 1, within.max_x) - max_float((float)x, within.min_x));
            for (int32_t channel = 0; channel < 4; channel++) {
                sums[channel] += area * (float)row[4 * x + channel];
            }
        }
    }
    float area = (box.max_x - box.min_x) * (box.max_y - box.min_y);
    for (int32_t channel = 0; channel < 4; channel++) {
        texel[channel] = (uint8_t)clamp_float(sums[channel == 3 ? 3 : 2 - channel] / area + 0.5F, 0, 255);
    }
}

bool gesso__color_image(gesso_context *ui, const font_glyph *glyph, const image_recipe *recipe, glyph_image *image)
{
    float size = recipe->scale * glyph->font->info.face.point_size;
    const FT_Int32 flags = FT_LOAD_COLOR | FT_LOAD_RENDER | FT_LOAD_NO_HINTING;
    int32_t pixels = FT_HAS_FIXED_SIZES(glyph->font->file->face) ? 0 : max_int((int32_t)round_half_up(size), 1);
    FT_Error error = gesso__load_into_slot(glyph, pixels, flags);
    FT_Face face = glyph->font->file->face;
    const FT_Bitmap *source = &face->glyph->bitmap;
    if (error || source->pixel_mode != FT_PIXEL_MODE_BGRA || face->size->metrics.y_ppem == 0) {
        return error != FT_Err_Out_Of_Memory;
    }
    float step = (float)face->size->metrics.y_ppem / size;
    float left = (float)face->glyph->bitmap_left;
    float top = (float)face->glyph->bitmap_top;
    gesso_box ink = {left, top - (float)source->rows, left + (float)source->width, top};
    if (!gesso__size_image(ui, image, box_scaled(ink, 1 / step), 4)) {
        return false;
    }
    // A box of at least one texel makes an enlarged picture bilinear.
    float half = max_float(step, 1) / 2;
    uint8_t *texel = image->texels.items;
    for (int32_t row = 0; row < image->height; row++) {
        for (int32_t column = 0; column < image->width; column++, texel += 4) {
            float x = ((float)(image->left + column) + 0.5F) * step - left;
            float y = top - ((float)(image->top - row) - 0.5F) * step;
            average(source, (gesso_box){x - half, y - half, x + half, y + half}, texel);
        }
    }
    return true;
}
