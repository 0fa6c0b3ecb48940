/// The software renderer: a draw list to pixels, on the processor.
///
///     gesso_soft *soft = gesso_soft_create(NULL);
///     gesso_soft_target target = gesso_soft_target_default(pixels, width, height);
///     gesso_soft_render(soft, gesso_get_draw_list(ui), &target);
///
/// The bytes are the same with every instruction set and number of threads.
#ifndef GESSO_SOFT_H
#define GESSO_SOFT_H

#include <gesso/draw_list.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Holds prepared textures, scratch memory and threads. Use it from one thread at a time.
typedef struct gesso_soft gesso_soft;

typedef enum gesso_isa {
    GESSO_ISA_BEST, ///< The fastest that this processor has.
    GESSO_ISA_SCALAR,
    GESSO_ISA_SSE41,
    GESSO_ISA_AVX2,
    GESSO_ISA_AVX512,
    GESSO_ISA_NEON,
} gesso_isa;

/// Whether this build has kernels for a gesso_isa, and this processor can run them.
GESSO_API bool gesso_isa_supported(int32_t isa);

/// "best", "scalar", "sse4.1", "avx2", "avx512" or "neon"; null for what is not a gesso_isa.
GESSO_API const char *gesso_isa_name(int32_t isa);

/// One share of a frame's work.
typedef void gesso_soft_job(void *job_data, int32_t index);

/// Start from gesso_soft_config_default().
typedef struct gesso_soft_config {
    uint32_t marker;           ///< Set by Gesso; leave as is.
    int32_t isa;               ///< A gesso_isa. Default the best.
    int32_t threads;           ///< Up to 64, counting the caller's; 0 is one for each processor. Default 1.
    gesso_allocator allocator; ///< Called on the caller's thread only. Default: the C library's.
    /// Runs job(job_data, i) for each i below `count`, in any order and on any threads, and returns when all have
    /// finished. `count` is at most `threads`. Default none: Gesso starts threads of its own when it first needs them.
    void (*parallel_for)(void *user, int32_t count, gesso_soft_job *job, void *job_data);
    void *parallel_user;
} gesso_soft_config;

GESSO_API gesso_soft_config gesso_soft_config_default(void);

/// `config` may be null for the defaults. Returns null if it lacks its marker, if its `isa` is not supported or its
/// `threads` out of range, or if memory runs out.
GESSO_API gesso_soft *gesso_soft_create(const gesso_soft_config *config);

/// Null is allowed.
GESSO_API void gesso_soft_destroy(gesso_soft *soft);

/// The gesso_isa in use, which is never GESSO_ISA_BEST.
GESSO_API int32_t gesso_soft_isa(const gesso_soft *soft);

/// Why the last failed call failed, and how to fix it. Empty if none has.
GESSO_API const char *gesso_soft_error(const gesso_soft *soft);

/// The order of a pixel's four bytes in memory.
typedef enum gesso_pixel_order { GESSO_PIXEL_RGBA, GESSO_PIXEL_BGRA } gesso_pixel_order;

/// Where to draw, and how. Start from gesso_soft_target_default().
typedef struct gesso_soft_target {
    uint32_t marker;        ///< Set by Gesso; leave as is.
    void *pixels;           ///< Top row first, four bytes a pixel, sRGB.
    int32_t width, height;  ///< 0 to 16384. Normally the list's; what lies outside either is not drawn.
    size_t stride;          ///< Bytes from row to row; 0, the default, for rows with no gap.
    int32_t order;          ///< A gesso_pixel_order. Default RGBA.
    gesso_color background; ///< What the picture starts as. Default transparent.
    bool draw_over;         ///< Start from the pixels that are there, and ignore `background`. Default false.
    /// False, the default, is premultiplied: each colour byte is the sRGB value times alpha. True is what picture
    /// files hold. In both, linear colour is divided by alpha before it is encoded.
    bool straight_alpha;
    /// Promises that the pixels are as the last render left them, so that only what has changed need be drawn.
    /// All is still drawn if a frame was missed, if the list is another context's, if any other field differs from
    /// last time, or under `draw_over`. Default false.
    bool only_damage;
} gesso_soft_target;

GESSO_API gesso_soft_target gesso_soft_target_default(void *pixels, int32_t width, int32_t height);

/// Draws the list. On failure the pixels are untouched. Once it has seen a frame as large, it allocates nothing.
GESSO_API gesso_result gesso_soft_render(gesso_soft *soft, const gesso_draw_list *list,
                                         const gesso_soft_target *target);

/// The boxes, which do not overlap, outside which the last render wrote nothing: what a window has to present.
/// Valid until the next render.
GESSO_API const gesso_pixel_box *gesso_soft_touched(const gesso_soft *soft, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
