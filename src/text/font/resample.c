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

enum { MOST_SAMPLES = 4 }; // Along each side of a pixel.

// Where a sample falls along one axis of the atlas.
typedef struct field_tap {
    size_t low, high; // The offsets of the texels on either side.
    float weight;     // Of the high one.
    bool is_inside;   // Of the glyph's padded rect.
} field_tap;

// `offset` is from the middle of the ink, in font units. The rect, from `start` for `size` texels, is often a little
// larger than the ink, and a glyph's quad fits the one to the other. The offsets that it returns are in texels.
static field_tap tap_at(float offset, float ink_size, float start, float size, float padding, int32_t count)
{
    offset *= (size + 2) / (ink_size + 2);
    float place = start + size / 2 + offset - 0.5F;
    float low = floorf(clamp_float(place, -1, LARGEST_TEXTURE));
    return (field_tap){(size_t)min_int(max_int((int32_t)low, 0), count - 1),
                       (size_t)min_int((int32_t)low + 1, count - 1), place - low, fabsf(offset) <= size / 2 + padding};
}

typedef struct field_reader {
    const gesso_texture_info *atlas;
    const font_glyph *glyph;
    const image_recipe *recipe;
    size_t texel_size; // Alpha is its last byte.
    int32_t samples;
} field_reader;

static field_tap column_at(const field_reader *reader, float x, float y)
{
    const image_recipe *recipe = reader->recipe;
    const font_glyph *glyph = reader->glyph;
    float across = (x - recipe->shift - recipe->slant * y) / (recipe->scale * recipe->stretch) -
                   glyph->metrics.bearing_x - glyph->metrics.width / 2;
    field_tap tap = tap_at(across, glyph->metrics.width, glyph->baked->rect.x, glyph->baked->rect.width,
                           glyph->font->info.padding, reader->atlas->width);
    tap.low = (tap.low + 1) * reader->texel_size - 1;
    tap.high = (tap.high + 1) * reader->texel_size - 1;
    return tap;
}

// Rects are measured from the bottom row, which is the last.
static field_tap row_at(const field_reader *reader, float y)
{
    const font_glyph *glyph = reader->glyph;
    float up =
        (y / reader->recipe->scale - glyph->metrics.bearing_y + glyph->metrics.height / 2) / reader->recipe->squash;
    field_tap tap = tap_at(up, glyph->metrics.height, glyph->baked->rect.y, glyph->baked->rect.height,
                           glyph->font->info.padding, reader->atlas->height);
    size_t stride = (size_t)reader->atlas->width * reader->texel_size;
    tap.low = ((size_t)reader->atlas->height - 1 - tap.low) * stride;
    tap.high = ((size_t)reader->atlas->height - 1 - tap.high) * stride;
    return tap;
}

// How far inside the grown ink a sample is, in font units.
static inline float depth_at(const field_reader *reader, const field_tap *column, const field_tap *row)
{
    if (!column->is_inside || !row->is_inside) {
        return -FLT_MAX;
    }
    const uint8_t *low = (const uint8_t *)reader->atlas->pixels + row->low;
    const uint8_t *high = (const uint8_t *)reader->atlas->pixels + row->high;
    float field = lerp(lerp(low[column->low], low[column->high], column->weight),
                       lerp(high[column->low], high[column->high], column->weight), row->weight) /
                  255;
    return field > 0 ? (field - 0.5F) * 2 * (reader->glyph->font->info.padding + 1) + reader->recipe->growth : -FLT_MAX;
}

static void sample_row(const field_reader *reader, int32_t left, int32_t top, int32_t width, uint8_t *texels)
{
    const int32_t samples = reader->samples;
    const float across = (float)samples;
    float heights[MOST_SAMPLES];
    field_tap rows[MOST_SAMPLES];
    field_tap columns[MOST_SAMPLES];
    for (int32_t j = 0; j < samples; j++) {
        heights[j] = (float)top - ((float)j + 0.5F) / across;
        rows[j] = row_at(reader, heights[j]);
    }
    for (int32_t x = 0; x < width; x++) {
        float sum = 0;
        for (int32_t j = 0; j < samples; j++) {
            for (int32_t i = 0; i < samples; i++) {
                if (j == 0 || reader->recipe->slant != 0) {
                    columns[i] = column_at(reader, (float)(left + x) + ((float)i + 0.5F) / across, heights[j]);
                }
                sum += saturate(depth_at(reader, &columns[i], &rows[j]) * reader->recipe->scale * across + 0.5F);
            }
        }
        texels[x] = (uint8_t)(sum * 255 / (across * across) + 0.5F);
    }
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
    const field_reader reader = {&atlas->info, glyph, recipe, atlas->info.format == GESSO_TEXTURE_ALPHA ? 1 : 4,
                                 image->width * image->height > 256 * 256 ? 1 : MOST_SAMPLES};
    for (int32_t row = 0; row < image->height; row++) {
        sample_row(&reader, image->left, image->top - row, image->width,
                   image->texels.items + (size_t)row * (size_t)image->width);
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
