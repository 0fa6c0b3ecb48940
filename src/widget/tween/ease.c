// Easing curves. Each family is written once, as its IN curve, and the other two are mirrored from that.
#include <gesso/tween.h>

#include "base/scalar.h"

enum { SINE, QUAD, CUBIC, EXPO, BACK, ELASTIC };
enum { EASE_IN, EASE_OUT, CURVES_IN_FAMILY = 3 };

static double cosine_of(double degrees)
{
    double sine;
    double cosine;
    gesso__sin_cos_degrees(degrees, &sine, &cosine);
    return cosine;
}

static double exponential(double t)
{
    return (gesso__power(2, 10 * t) - 1) / 1023;
}

// Three arcs, each twice as long as the last, and the rising half of a fourth.
static double bounces(double t)
{
    double time = 11 * t;
    int half = 1;
    for (; half < 8 && time > half; half *= 2) {
        time -= half;
    }
    return time * (half - time) / 16;
}

static double ease_in(int32_t family, double t)
{
    const double pull = 1.70158; // Goes a tenth of the way back.
    switch (family) {
    case SINE:
        return 1 - cosine_of(90 * t);
    case QUAD:
        return t * t;
    case CUBIC:
        return t * t * t;
    case EXPO:
        return exponential(t);
    case BACK:
        return t * t * (t + pull * (t - 1));
    case ELASTIC:
        return exponential(t) * cosine_of(1200 * (1 - t));
    default:
        return bounces(t);
    }
}

float gesso_ease_at(int32_t ease, float t)
{
    if (!(t > 0 && t < 1) || ease <= GESSO_EASE_LINEAR || ease > GESSO_EASE_IN_OUT_BOUNCE) {
        return saturate(t);
    }
    int32_t family = (ease - 1) / CURVES_IN_FAMILY;
    switch ((ease - 1) % CURVES_IN_FAMILY) {
    case EASE_IN:
        return (float)ease_in(family, t);
    case EASE_OUT:
        return (float)(1 - ease_in(family, 1.0 - t));
    default:
        return (float)(t < 0.5F ? ease_in(family, 2.0 * t) / 2 : 1 - ease_in(family, 2 - 2.0 * t) / 2);
    }
}
