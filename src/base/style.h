// What the engine and the renderers all ask of a draw list's styles.
#ifndef GESSO_BASE_STYLE_H
#define GESSO_BASE_STYLE_H

#include <gesso/draw_list.h>

#include "base/color.h"
#include "base/scalar.h"

enum {
    OTHER_BLENDS = GESSO_ITEM_ADDITIVE | GESSO_ITEM_MULTIPLY,
    BRIGHTEST_BOX = 16, // The most that a tint may multiply a box's colours by.
    // Dither is the low 16 bits of a pixel's x and y times these, with a sign. No two near pixels get the like.
    DITHER_X = 49471,
    DITHER_Y = 37345,
};

// A colour byte's value, 0 to 1, in each gesso_color_space.
typedef struct channel_values {
    float in[2][256];
} channel_values;

void gesso__fill_channel_values(channel_values *values);

// Straight alpha.
static inline gesso_color decoded_bytes(const channel_values *values, int32_t color_space, gesso_color32 color)
{
    const float *channels = values->in[color_space];
    return (gesso_color){channels[color.r], channels[color.g], channels[color.b],
                         values->in[GESSO_COLOR_SPACE_GAMMA][color.a]};
}

// How far dithering may move each channel of a gradient either way: under half the least step between two bytes.
gesso_color gesso__dither_reach(const channel_values *values, int32_t color_space, const gesso_draw_gradient *gradient);

static inline bool is_one_color(const gesso_draw_gradient *gradient)
{
    return same_color32(gradient->colors[0], gradient->colors[1]) &&
           same_color32(gradient->colors[1], gradient->colors[2]);
}

static inline uint32_t style_flags(const gesso_draw_list *list, const gesso_draw_item *item)
{
    return item->style ? list->styles[item->style].flags : 0;
}

// The inner edge of a box's border.
gesso_draw_outline gesso__inner_outline(const gesso_draw_box *box);

#endif
