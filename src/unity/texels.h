// What Unity's importer does to a picture's pixels.
#ifndef GESSO_UNITY_TEXELS_H
#define GESSO_UNITY_TEXELS_H

#include <gesso/picture.h>

// Makes it opaque, or takes each pixel's alpha from its grey level.
void gesso__unity_replace_alpha(gesso_picture *picture, bool from_grey);

// Scales it down in place until its longer side is `longest`. Both axes shrink by exactly the same factor, so that
// a sprite's size and borders can too; the shorter side is rounded up. False when memory runs out.
bool gesso__unity_shrink(const gesso_allocator *allocator, gesso_picture *picture, int32_t longest);

#endif
