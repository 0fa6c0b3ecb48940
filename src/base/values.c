// The small public functions of base.h.
#include <gesso/base.h>

#include "base/scalar.h"

const char *gesso_version(void)
{
    return GESSO_VERSION;
}

const char *gesso_result_name(gesso_result result)
{
    switch (result) {
    case GESSO_OK:
        return "ok";
    case GESSO_ERROR_OUT_OF_MEMORY:
        return "out of memory";
    case GESSO_ERROR_BAD_ARGUMENT:
        return "bad argument";
    case GESSO_ERROR_STALE_NODE:
        return "stale node";
    case GESSO_ERROR_NOT_FOUND:
        return "not found";
    case GESSO_ERROR_LIMIT:
        return "past a limit";
    case GESSO_ERROR_BUSY:
        return "busy";
    case GESSO_ERROR_BAD_FILE:
        return "bad file";
    case GESSO_ERROR_IO:
        return "input or output failed";
    case GESSO_ERROR_OUTSIDE:
        return "outside the allowed places";
    }
    return "unknown result";
}

static float channel(uint32_t packed, int shift)
{
    return (float)(packed >> shift & 255U) / 255.0F;
}

gesso_color gesso_rgba(uint32_t rgba)
{
    return (gesso_color){channel(rgba, 24), channel(rgba, 16), channel(rgba, 8), channel(rgba, 0)};
}

gesso_color gesso_rgb(uint32_t rgb)
{
    return gesso_rgba(rgb << 8 | 255U);
}

static uint8_t to_byte(float value)
{
    return (uint8_t)round_even(saturate(value) * 255.0F);
}

gesso_color32 gesso_color_to_bytes(gesso_color color)
{
    return (gesso_color32){to_byte(color.r), to_byte(color.g), to_byte(color.b), to_byte(color.a)};
}
