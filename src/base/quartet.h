// Four floats that are worked on at once, mostly the sides of a box. Every processor gives the same results.
#ifndef GESSO_BASE_QUARTET_H
#define GESSO_BASE_QUARTET_H

#include <string.h>

#include "base/box.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>

typedef __m128 quartet, quartet_choice;

static inline quartet quartet_of(float a, float b, float c, float d)
{
    return _mm_setr_ps(a, b, c, d);
}

static inline quartet quartet_add(quartet a, quartet b)
{
    return _mm_add_ps(a, b);
}

static inline quartet quartet_multiply(quartet a, quartet b)
{
    return _mm_mul_ps(a, b);
}

// As min_float() and max_float(), these give `b` where `a` is NaN.
static inline quartet quartet_min(quartet a, quartet b)
{
    return _mm_min_ps(a, b);
}

static inline quartet quartet_max(quartet a, quartet b)
{
    return _mm_max_ps(a, b);
}

// The last two of `a`, and then the first two of `b`.
static inline quartet quartet_across(quartet a, quartet b)
{
    return _mm_shuffle_ps(a, b, _MM_SHUFFLE(1, 0, 3, 2));
}

static inline quartet_choice quartet_negatives(quartet a)
{
    return _mm_cmplt_ps(a, _mm_setzero_ps());
}

static inline quartet quartet_choose(quartet_choice choice, quartet chosen, quartet other)
{
    return _mm_or_ps(_mm_and_ps(choice, chosen), _mm_andnot_ps(choice, other));
}

// Whether the first two are each less than their match in the last two.
static inline bool quartet_has_area(quartet box)
{
    return _mm_movemask_ps(_mm_cmplt_ps(box, quartet_across(box, box))) == 3;
}

static inline bool quartets_have_area(quartet box, quartet other)
{
    return _mm_movemask_ps(_mm_cmplt_ps(_mm_movelh_ps(box, other), _mm_movehl_ps(other, box))) == 15;
}

static inline quartet quartet_twice(const gesso_vec2 *pair)
{
    return _mm_castsi128_ps(_mm_shuffle_epi32(_mm_loadl_epi64((const void *)pair), _MM_SHUFFLE(1, 0, 1, 0)));
}

// Exchanges the second and the fourth.
static inline quartet quartet_upside_down(quartet box)
{
    return _mm_shuffle_ps(box, box, _MM_SHUFFLE(1, 2, 3, 0));
}

static inline quartet quartet_of_pixels(const gesso_pixel_box *box)
{
    return _mm_cvtepi32_ps(_mm_loadu_si128((const void *)box));
}

// Drops the fractions. The numbers must fit.
static inline void quartet_to_pixels(quartet box, gesso_pixel_box *pixels)
{
    _mm_storeu_si128((void *)pixels, _mm_cvttps_epi32(box));
}

static inline quartet quartet_whole(quartet box)
{
    return _mm_cvtepi32_ps(_mm_cvttps_epi32(box));
}

#else

typedef struct quartet {
    float a, b, c, d;
} quartet, quartet_choice;

static inline quartet quartet_of(float a, float b, float c, float d)
{
    return (quartet){a, b, c, d};
}

static inline quartet quartet_add(quartet p, quartet q)
{
    return (quartet){p.a + q.a, p.b + q.b, p.c + q.c, p.d + q.d};
}

static inline quartet quartet_multiply(quartet p, quartet q)
{
    return (quartet){p.a * q.a, p.b * q.b, p.c * q.c, p.d * q.d};
}

static inline quartet quartet_min(quartet p, quartet q)
{
    return (quartet){min_float(p.a, q.a), min_float(p.b, q.b), min_float(p.c, q.c), min_float(p.d, q.d)};
}

static inline quartet quartet_max(quartet p, quartet q)
{
    return (quartet){max_float(p.a, q.a), max_float(p.b, q.b), max_float(p.c, q.c), max_float(p.d, q.d)};
}

static inline quartet quartet_across(quartet p, quartet q)
{
    return (quartet){p.c, p.d, q.a, q.b};
}

static inline quartet_choice quartet_negatives(quartet p)
{
    return p;
}

static inline quartet quartet_choose(quartet_choice choice, quartet p, quartet q)
{
    return (quartet){choice.a < 0 ? p.a : q.a, choice.b < 0 ? p.b : q.b, choice.c < 0 ? p.c : q.c,
                     choice.d < 0 ? p.d : q.d};
}

static inline bool quartet_has_area(quartet box)
{
    return box.a < box.c && box.b < box.d;
}

static inline bool quartets_have_area(quartet box, quartet other)
{
    return quartet_has_area(box) && quartet_has_area(other);
}

static inline quartet quartet_twice(const gesso_vec2 *pair)
{
    return (quartet){pair->x, pair->y, pair->x, pair->y};
}

static inline quartet quartet_upside_down(quartet box)
{
    return (quartet){box.a, box.d, box.c, box.b};
}

static inline quartet quartet_of_pixels(const gesso_pixel_box *box)
{
    return (quartet){(float)box->left, (float)box->top, (float)box->right, (float)box->bottom};
}

static inline void quartet_to_pixels(quartet box, gesso_pixel_box *pixels)
{
    *pixels = (gesso_pixel_box){(int32_t)box.a, (int32_t)box.b, (int32_t)box.c, (int32_t)box.d};
}

static inline quartet quartet_whole(quartet box)
{
    gesso_pixel_box pixels;
    quartet_to_pixels(box, &pixels);
    return quartet_of_pixels(&pixels);
}

#endif

static inline quartet quartet_of_box(const gesso_box *box)
{
    quartet sides;
    memcpy(&sides, box, sizeof sides);
    return sides;
}

static inline quartet quartet_of_pair(gesso_vec2 pair)
{
    return quartet_of(pair.x, pair.y, pair.x, pair.y);
}

// Gathers a box round many.
typedef struct box_hull {
    quartet least, most;
} box_hull;

static inline box_hull hull_of_box(const gesso_box *box)
{
    return (box_hull){quartet_of_box(box), quartet_of_box(box)};
}

static inline box_hull hull_with(box_hull hull, quartet box)
{
    return (box_hull){quartet_min(hull.least, box), quartet_max(hull.most, box)};
}

static inline gesso_box box_of_hull(box_hull hull)
{
    quartet turned = quartet_across(hull.most, hull.least);
    quartet sides = quartet_across(turned, turned);
    gesso_box box;
    memcpy(&box, &sides, sizeof box);
    return box;
}

#endif
