// Draws a frame with pixman and with Cairo, each in the fastest way known. Both take the RGBA bytes for their own
// ARGB words: alpha is in the same place, and they treat the other three alike.
#include <cairo.h>
#include <math.h>
#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "render.h"

struct peers {
    const frame *scene;
    uint32_t *pixels;
    pixman_image_t *target;
    pixman_image_t *plain, *bilinear, *nearest; // The atlas, three times, so that no call has to change a filter.
    cairo_t *cairo;
    cairo_pattern_t *pattern;
};

static pixman_image_t *wrap_atlas(frame *scene, pixman_filter_t filter)
{
    pixman_image_t *image =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, ATLAS_SIZE, ATLAS_SIZE, (void *)&scene->sheet, ATLAS_SIZE * 4);
    pixman_image_set_filter(image, filter, NULL, 0);
    return image;
}

peers *peers_create(frame *scene, void *pixels)
{
    peers *others = bench_alloc(sizeof *others);
    others->scene = scene;
    others->pixels = pixels;
    others->target = pixman_image_create_bits(PIXMAN_a8r8g8b8, scene->width, scene->height, pixels, scene->width * 4);
    others->plain = wrap_atlas(scene, PIXMAN_FILTER_NEAREST);
    others->bilinear = wrap_atlas(scene, PIXMAN_FILTER_BILINEAR);
    others->nearest = wrap_atlas(scene, PIXMAN_FILTER_NEAREST);

    cairo_surface_t *target =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, scene->width, scene->height, scene->width * 4);
    cairo_surface_t *sheet = cairo_image_surface_create_for_data((void *)&scene->sheet, CAIRO_FORMAT_ARGB32, ATLAS_SIZE,
                                                                 ATLAS_SIZE, ATLAS_SIZE * 4);
    others->cairo = cairo_create(target);
    others->pattern = cairo_pattern_create_for_surface(sheet);
    cairo_pattern_set_filter(others->pattern, CAIRO_FILTER_BILINEAR);
    cairo_set_antialias(others->cairo, CAIRO_ANTIALIAS_NONE);
    cairo_surface_destroy(target);
    cairo_surface_destroy(sheet);
    return others;
}

void peers_destroy(peers *others)
{
    pixman_image_unref(others->target);
    pixman_image_unref(others->plain);
    pixman_image_unref(others->bilinear);
    pixman_image_unref(others->nearest);
    cairo_pattern_destroy(others->pattern);
    cairo_destroy(others->cairo);
    free(others);
}

static void fill(const peers *others, gesso_pixel_box box, gesso_color32 color)
{
    if (color.a == 255) {
        uint32_t word;
        memcpy(&word, &color, sizeof word);
        pixman_fill(others->pixels, others->scene->width, 32, box.left, box.top, box.right - box.left,
                    box.bottom - box.top, word);
        return;
    }
    const pixman_color_t wide = {(uint16_t)(color.b * 257), (uint16_t)(color.g * 257), (uint16_t)(color.r * 257),
                                 (uint16_t)(color.a * 257)};
    const pixman_box32_t area = {box.left, box.top, box.right, box.bottom};
    pixman_image_fill_boxes(PIXMAN_OP_OVER, others->target, &wide, 1, &area);
}

static void clear(const peers *others)
{
    fill(others, (gesso_pixel_box){0, 0, others->scene->width, others->scene->height}, BACKGROUND);
}

static int32_t first_pixel(float edge)
{
    return (int32_t)ceilf(edge - 0.5F);
}

// The destination is whole pixels, and the fraction goes into the transform.
static void stretch(const peers *others, pixman_op_t op, pixman_image_t *source, gesso_pixel_box from, gesso_box to)
{
    int32_t left = first_pixel(to.min_x);
    int32_t top = first_pixel(to.min_y);
    int32_t width = first_pixel(to.max_x) - left;
    int32_t height = first_pixel(to.max_y) - top;
    double scale_x = (from.right - from.left) / (double)(to.max_x - to.min_x);
    double scale_y = (from.bottom - from.top) / (double)(to.max_y - to.min_y);
    if (scale_x == 1 && scale_y == 1 && (float)left == to.min_x && (float)top == to.min_y) {
        pixman_image_composite32(op, others->plain, NULL, others->target, from.left, from.top, 0, 0, left, top, width,
                                 height);
        return;
    }
    const pixman_transform_t transform = {{
        {pixman_double_to_fixed(scale_x), 0, pixman_double_to_fixed(from.left + (left - (double)to.min_x) * scale_x)},
        {0, pixman_double_to_fixed(scale_y), pixman_double_to_fixed(from.top + (top - (double)to.min_y) * scale_y)},
        {0, 0, pixman_fixed_1},
    }};
    pixman_image_set_transform(source, &transform);
    pixman_image_composite32(op, source, NULL, others->target, 0, 0, 0, 0, left, top, width, height);
}

// Pieces are filtered with nearest, a flat middle is a solid fill, and an opaque one is copied.
static void draw_panel(const peers *others, const placement *panel)
{
    const float xs[4] = {panel->x, panel->x + PANEL_BORDER, panel->x + panel->width - PANEL_BORDER,
                         panel->x + panel->width};
    const float ys[4] = {panel->y, panel->y + PANEL_BORDER, panel->y + panel->height - PANEL_BORDER,
                         panel->y + panel->height};
    for (int i = 0; i < 9; i++) {
        int32_t left = panel->region.left + i % 3 * PANEL_BORDER;
        int32_t top = panel->region.top + i / 3 * PANEL_BORDER;
        gesso_box to = {xs[i % 3], ys[i / 3], xs[i % 3 + 1], ys[i / 3 + 1]};
        const gesso_color32 *texel = &others->scene->sheet.texels[top][left];
        if (i == 4 && texel[0].r == texel[1].r) {
            fill(others, (gesso_pixel_box){(int32_t)to.min_x, (int32_t)to.min_y, (int32_t)to.max_x, (int32_t)to.max_y},
                 *texel);
        } else {
            stretch(others, i == 4 && texel->a == 255 ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, others->nearest,
                    (gesso_pixel_box){left, top, left + PANEL_BORDER, top + PANEL_BORDER}, to);
        }
    }
}

void pixman_draw(peers *others)
{
    clear(others);
    for (uint32_t i = 0; i < others->scene->count; i++) {
        const placement *each = &others->scene->placements[i];
        if (each->sliced) {
            draw_panel(others, each);
        } else {
            stretch(others, PIXMAN_OP_OVER, others->bilinear, each->region,
                    (gesso_box){each->x, each->y, each->x + each->width, each->y + each->height});
        }
    }
}

void cairo_draw(peers *others)
{
    cairo_t *cairo = others->cairo;
    clear(others);
    cairo_surface_mark_dirty(cairo_get_target(cairo));
    for (uint32_t i = 0; i < others->scene->count; i++) {
        const placement *each = &others->scene->placements[i];
        double width = each->region.right - each->region.left;
        double height = each->region.bottom - each->region.top;
        cairo_matrix_t matrix;
        cairo_matrix_init_translate(&matrix, each->x + each->width / 2, each->y + each->height / 2);
        cairo_matrix_rotate(&matrix, each->degrees * (3.14159265358979323846 / 180));
        cairo_matrix_scale(&matrix, each->width / width, each->height / height);
        cairo_matrix_translate(&matrix, -each->region.left - width / 2, -each->region.top - height / 2);
        cairo_set_matrix(cairo, &matrix);
        cairo_set_source(cairo, others->pattern);
        cairo_rectangle(cairo, each->region.left, each->region.top, width, height);
        cairo_fill(cairo);
    }
    cairo_surface_flush(cairo_get_target(cairo));
}
