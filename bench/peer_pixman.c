// Draws a frame with pixman and with Cairo, each in the fastest way known. Both take the RGBA bytes for their own
// ARGB words: alpha is in the same place, and they treat the other three alike. They tint no image:
// pixman cannot, and Cairo only with a second pass.
#include "peer_pixman.h"

#include <cairo.h>
#include <math.h>
#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "peer_text.h"

typedef struct peers {
    const frame *scene;
    pixman_image_t *target;
    pixman_image_t *plain, *bilinear, *nearest; // The atlas, three times, so that no call has to change a filter.
    pixman_image_t *screen, *layer;             // `target` is one of these. The layer holds what is clipped.
    pixman_image_t *disc, *ramps;               // Masks.
    pixman_image_t *fade;                       // Null, or a mask over the screen for each stretched image.
    peer_text *text;
    cairo_t *cairo;
    cairo_pattern_t *pattern;
} peers;

static pixman_image_t *wrap_atlas(frame *scene, pixman_filter_t filter)
{
    pixman_image_t *image =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, ATLAS_SIZE, ATLAS_SIZE, (void *)&scene->sheet, ATLAS_SIZE * 4);
    pixman_image_set_filter(image, filter, NULL, 0);
    return image;
}

static float clip_ramp(int32_t pixel, int32_t size)
{
    return fminf(fminf((float)pixel + 0.5F, (float)(size - pixel) - 0.5F) / CLIP_RAMP, 1);
}

static pixman_image_t *create_ramps(gesso_pixel_box clip)
{
    int32_t width = clip.right - clip.left;
    int32_t height = clip.bottom - clip.top;
    pixman_image_t *mask = pixman_image_create_bits(PIXMAN_a8, width, height, NULL, 0);
    uint8_t *row = (uint8_t *)pixman_image_get_data(mask);
    for (int32_t y = 0; y < height; y++, row += pixman_image_get_stride(mask)) {
        for (int32_t x = 0; x < width; x++) {
            row[x] = (uint8_t)lroundf(255 * clip_ramp(x, width) * clip_ramp(y, height));
        }
    }
    return mask;
}

static void *create(frame *scene, void *pixels)
{
    peers *others = bench_alloc(sizeof *others);
    others->scene = scene;
    others->screen = others->target =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, scene->width, scene->height, pixels, scene->width * 4);
    others->layer = pixman_image_create_bits(PIXMAN_a8r8g8b8, scene->width, scene->height, NULL, 0);
    pixman_region32_t clip;
    pixman_region32_init_with_extents(
        &clip, &(pixman_box32_t){scene->clip.left, scene->clip.top, scene->clip.right, scene->clip.bottom});
    pixman_image_set_clip_region32(others->layer, &clip);
    pixman_region32_fini(&clip);
    others->ramps = create_ramps(scene->clip);
    others->plain = wrap_atlas(scene, PIXMAN_FILTER_NEAREST);
    others->bilinear = wrap_atlas(scene, PIXMAN_FILTER_BILINEAR);
    others->nearest = wrap_atlas(scene, PIXMAN_FILTER_NEAREST);
    others->disc = pixman_image_create_bits(PIXMAN_a8, AVATAR_SIZE, AVATAR_SIZE, NULL, 0);
    pixman_image_composite32(PIXMAN_OP_SRC, others->plain, NULL, others->disc, disc_region().left, disc_region().top, 0,
                             0, 0, 0, AVATAR_SIZE, AVATAR_SIZE);

    cairo_surface_t *target =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, scene->width, scene->height, scene->width * 4);
    cairo_surface_t *sheet = cairo_image_surface_create_for_data((void *)&scene->sheet, CAIRO_FORMAT_ARGB32, ATLAS_SIZE,
                                                                 ATLAS_SIZE, ATLAS_SIZE * 4);
    others->cairo = cairo_create(target);
    others->pattern = cairo_pattern_create_for_surface(sheet);
    cairo_pattern_set_filter(others->pattern, CAIRO_FILTER_BILINEAR);
    cairo_set_antialias(others->cairo, CAIRO_ANTIALIAS_NONE);
    others->text = scene->label_count ? peer_text_create(scene, others->cairo) : NULL;
    cairo_surface_destroy(target);
    cairo_surface_destroy(sheet);
    return others;
}

static void destroy(void *data)
{
    peers *others = data;
    if (others->text) {
        peer_text_destroy(others->text);
    }
    pixman_image_unref(others->screen);
    pixman_image_unref(others->layer);
    pixman_image_unref(others->disc);
    pixman_image_unref(others->ramps);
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
        pixman_fill(pixman_image_get_data(others->target), others->scene->width, 32, box.left, box.top,
                    box.right - box.left, box.bottom - box.top, word);
        return;
    }
    const pixman_color_t wide = peer_color(color);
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
    pixman_image_composite32(op, source, others->fade, others->target, 0, 0, left, top, left, top, width, height);
}

// Pieces are filtered with nearest, a flat middle is a solid fill, and an opaque one is copied.
static void draw_panel(const peers *others, const placement *panel)
{
    for (int i = 0; i < 9; i++) {
        panel_piece piece = piece_of_panel(&others->scene->sheet, panel, i);
        gesso_box to = piece.box;
        if (piece.is_flat) {
            fill(others, (gesso_pixel_box){(int32_t)to.min_x, (int32_t)to.min_y, (int32_t)to.max_x, (int32_t)to.max_y},
                 piece.color);
        } else {
            stretch(others, i == 4 && piece.color.a == 255 ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, others->nearest,
                    piece.region, to);
        }
    }
}

static void draw_image(const peers *others, const placement *each)
{
    const gesso_pixel_box box = {(int32_t)each->x, (int32_t)each->y, (int32_t)(each->x + each->width),
                                 (int32_t)(each->y + each->height)};
    if (each->sliced) {
        draw_panel(others, each);
    } else if (each->region.left == each->region.right) {
        fill(others, box, gesso_color_to_bytes(each->tint));
    } else if (each->masked) {
        pixman_image_composite32(PIXMAN_OP_OVER, others->plain, others->disc, others->target, each->region.left,
                                 each->region.top, 0, 0, box.left, box.top, AVATAR_SIZE, AVATAR_SIZE);
    } else {
        stretch(others, PIXMAN_OP_OVER, others->bilinear, each->region,
                (gesso_box){each->x, each->y, each->x + each->width, each->y + each->height});
    }
}

static void draw_layer(const peers *others, bool clipped)
{
    const frame *scene = others->scene;
    for (uint32_t i = 0; i < scene->count; i++) {
        if (scene->placements[i].clipped == clipped) {
            draw_image(others, &scene->placements[i]);
        }
    }
    for (uint32_t i = 0; i < scene->label_count; i++) {
        if (scene->labels[i].clipped == clipped) {
            pixman_draw_label(others->text, i, others->target);
        }
    }
}

static void pixman_draw(void *data)
{
    peers *others = data;
    clear(others);
    draw_layer(others, false);
    const gesso_pixel_box clip = others->scene->clip;
    int32_t width = clip.right - clip.left;
    int32_t height = clip.bottom - clip.top;
    if (width > 0) {
        others->target = others->layer;
        pixman_fill(pixman_image_get_data(others->layer), others->scene->width, 32, clip.left, clip.top, width, height,
                    0);
        draw_layer(others, true);
        others->target = others->screen;
        pixman_image_composite32(PIXMAN_OP_OVER, others->layer, others->ramps, others->screen, clip.left, clip.top, 0,
                                 0, clip.left, clip.top, width, height);
    }
}

void pixman_draw_faded(void *peer, uint8_t *factors)
{
    peers *others = peer;
    const frame *scene = others->scene;
    others->fade = pixman_image_create_bits(PIXMAN_a8, scene->width, scene->height, (void *)factors, scene->width);
    pixman_draw(others);
    pixman_image_unref(others->fade);
    others->fade = NULL;
}

static void cairo_draw(void *data)
{
    const peers *others = data;
    cairo_t *cairo = others->cairo;
    clear(others);
    cairo_surface_mark_dirty(cairo_get_target(cairo));
    for (uint32_t i = 0; i < others->scene->count; i++) {
        const placement *each = &others->scene->placements[i];
        double width = each->region.right - each->region.left;
        double height = each->region.bottom - each->region.top;
        cairo_matrix_t matrix;
        cairo_matrix_init_translate(&matrix, each->x + each->width / 2, each->y + each->height / 2);
        cairo_matrix_rotate(&matrix, each->degrees * RADIANS_IN_DEGREE);
        cairo_matrix_scale(&matrix, each->width / width, each->height / height);
        cairo_matrix_translate(&matrix, -each->region.left - width / 2, -each->region.top - height / 2);
        cairo_set_matrix(cairo, &matrix);
        cairo_set_source(cairo, others->pattern);
        cairo_rectangle(cairo, each->region.left, each->region.top, width, height);
        cairo_fill(cairo);
    }
    for (uint32_t i = 0; i < others->scene->label_count; i++) {
        cairo_draw_label(others->text, i, cairo);
    }
    cairo_surface_flush(cairo_get_target(cairo));
}

const render_peer PIXMAN_PEER = {"pixman", create, destroy, .draw = pixman_draw};
const render_peer CAIRO_PEER = {"cairo", create, destroy, .draw = cairo_draw};
