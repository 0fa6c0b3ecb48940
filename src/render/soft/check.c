// Checks the target of a render.
#include "render/soft/renderer.h"

enum { MAX_SIZE = 16384 };

const char *gesso__check_target(const gesso_soft_target *target)
{
    if (!target || target->marker != MARKER_OF(gesso_soft_target)) {
        return "the target did not come from gesso_soft_target_default(); start from that";
    }
    if ((uint32_t)target->width > MAX_SIZE || (uint32_t)target->height > MAX_SIZE) {
        return "the target's width and height must be 0 to 16384";
    }
    if (!target->pixels && target->width > 0 && target->height > 0) {
        return "the target's `pixels` is null";
    }
    if (target->stride != 0 && target->stride < (size_t)target->width * 4) {
        return "the target's stride is shorter than a row; give it in bytes, or 0 for rows with no gap";
    }
    if (target->order != GESSO_PIXEL_RGBA && target->order != GESSO_PIXEL_BGRA) {
        return "the target's order must be GESSO_PIXEL_RGBA or GESSO_PIXEL_BGRA";
    }
    return NULL;
}
