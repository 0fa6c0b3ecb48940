// Premultiplies, halves, borders and uploads an area of a texture.
#include "base/wrap.h"
#include "render/gl/renderer.h"

enum { STRIP_ROWS = 64, FULL = 65535 };

typedef struct level {
    int32_t number, width, height;
    wide_texel *texels; // Null for level 0, which is read from the source.
} level;

static void make_tables(gl_textures *all)
{
    int step = 0;
    for (int byte = 0; byte < 256; byte++) {
        all->decoded[byte] = (uint16_t)(srgb_to_linear(byte / 255.0) * FULL + 0.5);
        double end = byte < 255 ? srgb_to_linear((byte + 0.5) / 255) * ENCODING_STEPS : ENCODING_STEPS;
        for (; step + 0.5 < end; step++) {
            all->encoded[step] = (uint8_t)byte;
        }
    }
    all->has_tables = true;
}

static wide_texel decode_texel(const uint16_t *decoded, const uint8_t *bytes, bool is_straight)
{
    uint32_t alpha = bytes[3];
    wide_texel texel = {{0, 0, 0, (uint16_t)(alpha * 257)}};
    for (int i = 0; alpha && i < 3; i++) {
        uint32_t straight = is_straight ? bytes[i] : (bytes[i] * 255U + alpha / 2) / alpha;
        texel.channels[i] = (uint16_t)((decoded[straight < 255 ? straight : 255] * alpha + 127) / 255);
    }
    return texel;
}

static void widen_row(const gesso_gl *gl, const gesso_draw_texture *source, size_t first, int32_t count,
                      wide_texel *row)
{
    const bool is_straight = source->format == GESSO_TEXTURE_RGBA;
    if (source->format == GESSO_TEXTURE_ALPHA) {
        for (int32_t x = 0; x < count; x++) {
            row[x] = (wide_texel){{0, 0, 0, (uint16_t)(source->pixels[first + (size_t)x] * 257)}};
        }
        return;
    }
    const uint8_t *bytes = source->pixels + first * 4;
    if (is_linear(gl) && source->srgb) {
        for (int32_t x = 0; x < count; x++, bytes += 4) {
            row[x] = decode_texel(gl->textures.decoded, bytes, is_straight);
        }
        return;
    }
    for (int32_t x = 0; x < count; x++, bytes += 4) {
        uint32_t factor = is_straight ? bytes[3] : 255;
        for (int i = 0; i < 3; i++) {
            uint32_t product = bytes[i] * factor;
            row[x].channels[i] = (uint16_t)(product + (product * 515 >> 16)); // Times 65535 / 65025.
        }
        row[x].channels[3] = (uint16_t)(bytes[3] * 257);
    }
}

// The texels of row `y` from `left` to `right`, which for level 0 are put in `spare`.
static const wide_texel *row_of(const gesso_gl *gl, const gl_texture *texture, level from, int32_t y, int32_t left,
                                int32_t right, wide_texel *spare)
{
    size_t first = (size_t)y * (size_t)from.width + (size_t)left;
    if (from.number > 0) {
        return from.texels + first;
    }
    widen_row(gl, &texture->source, first, right - left, spare);
    return spare;
}

static void halve(gesso_gl *gl, const gl_texture *texture, level from, level to, gesso_pixel_box area)
{
    int32_t left = 2 * area.left;
    int32_t right = min_int(2 * area.right, from.width);
    wide_texel *spare = gl->textures.rows.items;
    for (int32_t y = area.top; y < area.bottom; y++) {
        const wide_texel *upper = row_of(gl, texture, from, 2 * y, left, right, spare);
        const wide_texel *lower =
            row_of(gl, texture, from, min_int(2 * y + 1, from.height - 1), left, right, spare + from.width);
        wide_texel *out = to.texels + (size_t)y * (size_t)to.width + (size_t)area.left;
        for (int32_t a = 0; a < right - left; a += 2, out++) {
            int32_t b = min_int(a + 1, right - left - 1);
            for (int i = 0; i < 4; i++) {
                int sum = upper[a].channels[i] + upper[b].channels[i] + lower[a].channels[i] + lower[b].channels[i];
                out->channels[i] = (uint16_t)((sum + 2) / 4);
            }
        }
    }
}

static uint8_t narrow(uint32_t value)
{
    return (uint8_t)((value * 255 + 32895) >> 16);
}

static void narrow_row(const gesso_gl *gl, const wide_texel *row, int32_t count, size_t texel_size, uint8_t *bytes)
{
    if (texel_size == 1) {
        for (int32_t x = 0; x < count; x++) {
            bytes[x] = narrow(row[x].channels[3]);
        }
        return;
    }
    const uint8_t *encoded = is_linear(gl) ? gl->textures.encoded : NULL;
    for (int32_t x = 0; x < count; x++, bytes += 4) {
        for (int i = 0; i < 4; i++) {
            uint32_t value = row[x].channels[i];
            bytes[i] = encoded && i < 3 ? encoded[value / ((FULL + 1) / ENCODING_STEPS)] : narrow(value);
        }
    }
}

// Takes in the borders that copy the span. Those of a repeating axis copy its other end.
static void reach_borders(int32_t *first, int32_t *end, int32_t size, int32_t wrap)
{
    bool both = wrap == GESSO_WRAP_REPEAT && (*first == 0 || *end == size);
    *first = both || *first == 0 ? -1 : *first;
    *end = both || *end == size ? size + 1 : *end;
}

static void make_bordered_row(gesso_gl *gl, const gl_texture *texture, level from, gesso_pixel_box area, int32_t y,
                              size_t texel_size, uint8_t *bytes)
{
    int32_t left = max_int(area.left, 0);
    int32_t right = min_int(area.right, from.width);
    const wide_texel *row = row_of(gl, texture, from, wrap_border(y, from.height, texture->source.wrap_v), left, right,
                                   gl->textures.rows.items);
    narrow_row(gl, row, right - left, texel_size, bytes + (size_t)(left - area.left) * texel_size);
    const int32_t ends[2] = {area.left, area.right - 1};
    for (int i = 0; i < 2; i++) {
        int32_t copied = wrap_border(ends[i], from.width, texture->source.wrap_u);
        narrow_row(gl, row + (copied - left), 1, texel_size, bytes + (size_t)(ends[i] - area.left) * texel_size);
    }
}

// The shader's level_corner() must agree with this.
static void find_corner(const gl_texture *texture, int32_t number, int32_t *x, int32_t *y)
{
    int32_t above = number - texture->first_level - 1;
    int32_t height = level_size(texture->source.height, texture->first_level);
    *x = above < 0 ? 1 : level_size(texture->source.width, texture->first_level) + 3;
    *y = above < 0 ? 1 : height - (height >> above) + 3 * above + 1;
}

static void upload_level(gesso_gl *gl, const gl_texture *texture, level from, gesso_pixel_box area)
{
    reach_borders(&area.left, &area.right, from.width, texture->source.wrap_u);
    reach_borders(&area.top, &area.bottom, from.height, texture->source.wrap_v);
    size_t texel_size = texture->source.format == GESSO_TEXTURE_ALPHA ? 1 : 4;
    size_t row_size = (size_t)(area.right - area.left) * texel_size;
    uint8_t *strip = gl->textures.bytes.items;
    int32_t x;
    int32_t y;
    find_corner(texture, from.number, &x, &y);
    for (int32_t top = area.top; top < area.bottom; top += STRIP_ROWS) {
        int32_t rows = min_int(area.bottom - top, STRIP_ROWS);
        for (int32_t i = 0; i < rows; i++) {
            make_bordered_row(gl, texture, from, area, top + i, texel_size, strip + (size_t)i * row_size);
        }
        gl->api.TexSubImage2D(GL_TEXTURE_2D, 0, x + area.left, y + top, area.right - area.left, rows,
                              texel_size == 1 ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, strip);
        gl->stats.texture_bytes += row_size * (size_t)rows;
        gl->stats.bytes_uploaded += row_size * (size_t)rows;
    }
}

static bool reserve(gesso_gl *gl, gl_texture *texture)
{
    const gesso_allocator *allocator = &gl->config.allocator;
    size_t width = (size_t)texture->source.width;
    if (!ARRAY_RESERVE(allocator, gl->textures.rows, 2 * width) ||
        !ARRAY_RESERVE(allocator, gl->textures.bytes, (width + 2) * 4 * STRIP_ROWS)) {
        return false;
    }
    size_t texels = 0;
    for (int32_t i = 1; i <= texture->last_level; i++) {
        texels += (size_t)level_size(texture->source.width, i) * (size_t)level_size(texture->source.height, i);
    }
    texture->mipmaps = texture->mipmaps ? texture->mipmaps : gesso__alloc(allocator, texels, sizeof(wide_texel));
    return texture->mipmaps != NULL;
}

bool gesso__gl_upload_texels(gesso_gl *gl, gl_texture *texture)
{
    bool has_mipmaps = texture->mipmaps != NULL;
    if (!reserve(gl, texture)) {
        return false;
    }
    if (is_linear(gl) && !gl->textures.has_tables) {
        make_tables(&gl->textures);
    }
    level at = {0, texture->source.width, texture->source.height, NULL};
    gesso_pixel_box area = texture->stale;
    for (;;) {
        if (at.number >= texture->first_level) {
            upload_level(gl, texture, at, area);
        }
        if (at.number == texture->last_level) {
            return true;
        }
        level next = {at.number + 1, level_size(at.width, 1), level_size(at.height, 1),
                      at.texels ? at.texels + (size_t)at.width * (size_t)at.height : texture->mipmaps};
        area = (gesso_pixel_box){area.left / 2, area.top / 2, level_size(area.right, 1), level_size(area.bottom, 1)};
        halve(gl, texture, at, next, has_mipmaps ? area : (gesso_pixel_box){0, 0, next.width, next.height});
        at = next;
    }
}
