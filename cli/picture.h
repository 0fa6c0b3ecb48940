// Drawing pictures in software, and working on their pixels.
#ifndef GESSO_CLI_PICTURE_H
#define GESSO_CLI_PICTURE_H

#include <gesso/gesso.h>

static inline int32_t min_int(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_int(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline uint8_t *pixel_at(const gesso_picture *picture, int32_t x, int32_t y)
{
    return picture->pixels + 4 * ((size_t)y * (size_t)picture->width + (size_t)x);
}

// Keeps a part of a picture, in the same memory.
void crop_picture(gesso_picture *picture, gesso_pixel_box box);

// A renderer for all the cores that are free, or null.
gesso_soft *create_renderer(void);

// Draws a list with one, or complains.
bool draw_in_software(const gesso_draw_list *list, const gesso_soft_target *target);

// The same with a renderer that is made on first use, and keeps its prepared textures until the caller destroys it.
bool draw_with_kept(gesso_soft **soft, const gesso_draw_list *list, const gesso_soft_target *target);

#endif
