// A frame's labels, as pixman and Cairo draw them.
#ifndef GESSO_BENCH_PEER_TEXT_H
#define GESSO_BENCH_PEER_TEXT_H

#include <cairo.h>
#include <pixman.h>

#include "render.h"

typedef struct peer_text peer_text;

// It also sets Cairo's font.
peer_text *peer_text_create(const frame *scene, cairo_t *cairo);
void peer_text_destroy(peer_text *text);
void pixman_draw_label(const peer_text *text, uint32_t index, pixman_image_t *target);
void cairo_draw_label(const peer_text *text, uint32_t index, cairo_t *cairo);

// The peers' red is the byte that holds Gesso's blue. The colour must be premultiplied.
static inline pixman_color_t peer_color(gesso_color32 color)
{
    return (pixman_color_t){(uint16_t)(color.b * 257), (uint16_t)(color.g * 257), (uint16_t)(color.r * 257),
                            (uint16_t)(color.a * 257)};
}

#endif
