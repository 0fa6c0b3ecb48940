// pixman has no soft clip. The usual way is to draw to a layer and composite that through a mask. The same picture
// comes faster by drawing straight to the target and bringing the background back along the edges alone.
#include "soft_clip.h"

#include <math.h>
#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "peer_pixman.h"

enum { CLIP_COUNT = 3, WIDEST_RAMP = 32, LARGEST_SPRITE = 40 };

static const struct {
    gesso_pixel_box box;
    float ramp; // In pixels.
} CLIPS[CLIP_COUNT] = {{{100, 60, 1820, 1020}, 32}, {{200, 20, 1900, 900}, 24}, {{40, 160, 1600, 1060}, 16}};

// Where all three overlap.
static const gesso_pixel_box SHOWN = {200, 160, 1600, 900};

typedef struct fading_peer {
    frame scene; // Without the sprites that are clipped out.
    void *plain;
    uint32_t *pixels;
    uint8_t *hidden; // For each pixel, 255 times 1 minus the clips' factor.
    pixman_image_t *target, *mask, *background;
} fading_peer;

static gesso_node add_box(gesso_context *ui, gesso_node parent, gesso_pixel_box parent_box, gesso_pixel_box box)
{
    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = transform.pivot = (gesso_vec2){0, 1};
    transform.anchored_position = (gesso_vec2){(float)(box.left - parent_box.left), (float)(parent_box.top - box.top)};
    transform.size_delta = (gesso_vec2){(float)(box.right - box.left), (float)(box.bottom - box.top)};
    gesso_node node = gesso_node_create(ui, parent, NULL);
    bench_check(ui, gesso_transform_set(ui, node, &transform));
    return node;
}

gesso_node add_soft_clips(gesso_context *ui, gesso_node stage)
{
    const gesso_pixel_box whole = {0, 0, 1920, 1080};
    gesso_node node = stage;
    for (int i = 0; i < CLIP_COUNT; i++) {
        gesso_pixel_box box = CLIPS[i].box;
        node = add_box(ui, node, i ? CLIPS[i - 1].box : whole, box);
        gesso_soft_clip clip = gesso_soft_clip_default();
        clip.softness = (gesso_vec2){2000 * CLIPS[i].ramp / (float)(box.right - box.left),
                                     2000 * CLIPS[i].ramp / (float)(box.bottom - box.top)};
        bench_check(ui, gesso_soft_clip_set(ui, node, &clip));
    }
    return add_box(ui, node, CLIPS[CLIP_COUNT - 1].box, whole);
}

static float fade(int32_t pixel, int32_t low, int32_t high, float ramp)
{
    float inside = fminf((float)(pixel - low) + 0.5F, (float)(high - pixel) - 0.5F);
    return fminf(fmaxf(inside / ramp, 0), 1);
}

static uint8_t hidden_at(int32_t x, int32_t y)
{
    float factor = 1;
    for (int i = 0; i < CLIP_COUNT; i++) {
        gesso_pixel_box box = CLIPS[i].box;
        factor *= fade(x, box.left, box.right, CLIPS[i].ramp) * fade(y, box.top, box.bottom, CLIPS[i].ramp);
    }
    return (uint8_t)lroundf(255 * (1 - factor));
}

static void *create(frame *scene, void *pixels)
{
    fading_peer *peer = bench_alloc(sizeof *peer);
    peer->scene = *scene;
    peer->scene.count = 0;
    for (const placement *each = scene->placements; each < scene->placements + scene->count; each++) {
        if (each->x < (float)SHOWN.right && each->x + each->width > (float)SHOWN.left &&
            each->y < (float)SHOWN.bottom && each->y + each->height > (float)SHOWN.top) {
            peer->scene.placements[peer->scene.count++] = *each;
        }
    }
    peer->plain = PIXMAN_PEER.create(&peer->scene, pixels);
    peer->pixels = pixels;
    peer->hidden = bench_alloc((size_t)scene->width * (size_t)scene->height);
    for (int32_t i = 0; i < scene->width * scene->height; i++) {
        peer->hidden[i] = hidden_at(i % scene->width, i / scene->width);
    }
    peer->target = pixman_image_create_bits(PIXMAN_a8r8g8b8, scene->width, scene->height, pixels, scene->width * 4);
    peer->mask = pixman_image_create_bits(PIXMAN_a8, scene->width, scene->height, (void *)peer->hidden, scene->width);
    peer->background = pixman_image_create_solid_fill(&(pixman_color_t){
        (uint16_t)(BACKGROUND.b * 257), (uint16_t)(BACKGROUND.g * 257), (uint16_t)(BACKGROUND.r * 257), UINT16_MAX});
    return peer;
}

static void destroy(void *data)
{
    fading_peer *peer = data;
    PIXMAN_PEER.destroy(peer->plain);
    pixman_image_unref(peer->target);
    pixman_image_unref(peer->mask);
    pixman_image_unref(peer->background);
    free(peer->hidden);
    free(peer);
}

static gesso_pixel_box grown(gesso_pixel_box box, int32_t by)
{
    return (gesso_pixel_box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static void draw(void *data)
{
    const fading_peer *peer = data;
    PIXMAN_PEER.draw(peer->plain);
    gesso_pixel_box outer = grown(SHOWN, LARGEST_SPRITE);
    gesso_pixel_box inner = grown(SHOWN, -WIDEST_RAMP);
    const gesso_pixel_box edges[4] = {{outer.left, outer.top, outer.right, inner.top},
                                      {outer.left, inner.top, inner.left, inner.bottom},
                                      {inner.right, inner.top, outer.right, inner.bottom},
                                      {outer.left, inner.bottom, outer.right, outer.bottom}};
    for (const gesso_pixel_box *edge = edges; edge < edges + 4; edge++) {
        pixman_image_composite32(PIXMAN_OP_OVER, peer->background, peer->mask, peer->target, 0, 0, edge->left,
                                 edge->top, edge->left, edge->top, edge->right - edge->left, edge->bottom - edge->top);
    }
}

// Gesso fades each sprite, and the timed peer only their sum. For comparing pictures, this has pixman draw the ramps
// again in Gesso's way, and leaves the other pixels.
static void redraw_ramps(void *data)
{
    const fading_peer *peer = data;
    size_t count = (size_t)peer->scene.width * (size_t)peer->scene.height;
    uint8_t *factors = bench_alloc(count);
    uint32_t *timed = memcpy(bench_alloc(count * sizeof *timed), peer->pixels, count * sizeof *timed);
    for (size_t i = 0; i < count; i++) {
        factors[i] = (uint8_t)(255 - peer->hidden[i]);
    }
    pixman_draw_faded(peer->plain, factors);
    for (size_t i = 0; i < count; i++) {
        peer->pixels[i] = factors[i] == 0 || factors[i] == 255 ? timed[i] : peer->pixels[i];
    }
    free(factors);
    free(timed);
}

const render_peer FADING_PIXMAN_PEER = {"pixman", create, destroy, draw, .show = redraw_ramps};
