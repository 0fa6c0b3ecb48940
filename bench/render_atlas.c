// The pictures that the render workloads draw.
#include <math.h>

#include "render.h"

static gesso_pixel_box square(uint32_t left, uint32_t top, uint32_t size)
{
    return (gesso_pixel_box){(int32_t)left, (int32_t)top, (int32_t)(left + size), (int32_t)(top + size)};
}

gesso_pixel_box sprite_region(uint32_t index)
{
    return square(2 + 36 * (index % 8), 2 + 36 * (index / 8), SPRITE_SIZE);
}

gesso_pixel_box panel_region(uint32_t index)
{
    return square(300 + 52 * index, 2, PANEL_SIZE);
}

gesso_pixel_box avatar_region(uint32_t index)
{
    return square(2 + 68 * (index % 7), 300 + 68 * (index / 7), AVATAR_SIZE);
}

gesso_pixel_box disc_region(void)
{
    return square(2, 440, AVATAR_SIZE);
}

static double unit(double value)
{
    return fmin(fmax(value, 0), 1);
}

static gesso_color32 premultiplied(int red, int green, int blue, double alpha)
{
    int a = (int)lround(alpha);
    return (gesso_color32){(uint8_t)((red * a + 127) / 255), (uint8_t)((green * a + 127) / 255),
                           (uint8_t)((blue * a + 127) / 255), (uint8_t)a};
}

static gesso_color32 sprite_texel(int i, int x, int y)
{
    double alpha = unit((15.5 - hypot(x - 15.5, y - 15.5)) / 3) * (i % 2 ? 192 : 255);
    return premultiplied(64 + (37 * i + 4 * x) % 192, 64 + (59 * i + 4 * y) % 192,
                         64 + (83 * i + 8 * ((x ^ y) & 8)) % 192, alpha);
}

static gesso_color32 panel_texel(int i, int x, int y)
{
    double inside = 12 - hypot(fmax(fabs(x - 23.5) - 12, 0), fmax(fabs(y - 23.5) - 12, 0));
    if (inside < 3) {
        return premultiplied(220, 200, 140, 255 * unit(inside + 0.5));
    }
    int shade = i > 1 ? x + y : 0;
    return premultiplied(40 + shade, 50 + shade, (i % 2 ? 130 : 80) + shade, i % 2 ? 160 : 255);
}

static gesso_color32 avatar_texel(int i, int x, int y)
{
    return premultiplied((37 * i + 3 * x) % 256, (59 * i + 3 * y) % 256, (x ^ y) & 8 ? 220 : 90, 255);
}

static gesso_color32 disc_texel(int i, int x, int y)
{
    (void)i;
    return premultiplied(255, 255, 255, 255 * unit(32.5 - hypot(x - 31.5, y - 31.5)));
}

static void paint(atlas *sheet, gesso_pixel_box region, gesso_color32 (*texel)(int i, int x, int y), uint32_t index)
{
    for (int y = region.top; y < region.bottom; y++) {
        for (int x = region.left; x < region.right; x++) {
            sheet->texels[y][x] = texel((int)index, x - region.left, y - region.top);
        }
    }
}

void paint_atlas(atlas *sheet)
{
    for (uint32_t i = 0; i < 64; i++) {
        paint(sheet, sprite_region(i), sprite_texel, i);
    }
    for (uint32_t i = 0; i < 4; i++) {
        paint(sheet, panel_region(i), panel_texel, i);
    }
    for (uint32_t i = 0; i < 14; i++) {
        paint(sheet, avatar_region(i), avatar_texel, i);
    }
    paint(sheet, disc_region(), disc_texel, 0);
}

gesso_texture create_atlas(gesso_context *ui, const atlas *sheet)
{
    gesso_texture_info info = gesso_texture_info_default();
    info.width = info.height = ATLAS_SIZE;
    info.format = GESSO_TEXTURE_RGBA_PREMULTIPLIED;
    info.pixels = sheet;
    return gesso_texture_create(ui, &info);
}

gesso_sprite create_sprite(gesso_context *ui, gesso_texture texture, gesso_pixel_box region, float border)
{
    gesso_texture_info sheet;
    bench_check(ui, gesso_texture_get(ui, texture, &sheet));
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = texture;
    sprite.rect = (gesso_rect){(float)region.left, (float)(sheet.height - region.bottom),
                               (float)(region.right - region.left), (float)(region.bottom - region.top)};
    sprite.border = (gesso_edges){border, border, border, border};
    return gesso_sprite_create(ui, &sprite);
}

gesso_texture create_disc(gesso_context *ui, const atlas *sheet)
{
    uint8_t alphas[AVATAR_SIZE * AVATAR_SIZE];
    for (int i = 0; i < AVATAR_SIZE * AVATAR_SIZE; i++) {
        alphas[i] = sheet->texels[disc_region().top + i / AVATAR_SIZE][disc_region().left + i % AVATAR_SIZE].a;
    }
    gesso_texture_info info = gesso_texture_info_default();
    info.width = info.height = AVATAR_SIZE;
    info.format = GESSO_TEXTURE_ALPHA;
    info.pixels = alphas;
    return gesso_texture_create(ui, &info);
}
