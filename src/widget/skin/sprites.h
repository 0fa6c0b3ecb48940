// The default skin's pictures: white shapes in one texture, which is painted when a context first needs it.
#ifndef GESSO_WIDGET_SKIN_SPRITES_H
#define GESSO_WIDGET_SKIN_SPRITES_H

#include <gesso/base.h>

typedef enum skin_shape {
    SHAPE_BOX,    // Its corners have a radius of 8 units.
    SHAPE_BORDER, // The outermost unit of that.
    SHAPE_RING,   // A focus ring that lies RING_GAP outside it.
    SHAPE_SHADOW, // It fades out over SHADOW_REACH outside it.
    SHAPE_PILL,   // Sliced, with ends of radius PILL_RADIUS.
    SHAPE_DISC,
    SHAPE_DISC_BORDER,
    SHAPE_DISC_RING,
    SHAPE_TICK,
    SHAPE_CHEVRON,
    SHAPE_CHECKED_BOX, // These two have their mark cut out of them, so that one fade shows shape and mark.
    SHAPE_CHECKED_DISC,
    SHAPE_COUNT
} skin_shape;

enum { RING_GAP = 3, SHADOW_REACH = 20, PILL_RADIUS = 12 };

gesso_result gesso__skin_sprite(gesso_context *ui, skin_shape shape, gesso_sprite *sprite);

#endif
