/// The batch planner: groups a draw list's items into as few draw calls as it can, for any graphics interface.
///
///     gesso_batcher *batcher = gesso_batcher_create(NULL);
///     gesso_batch_plan plan;
///     gesso_batcher_plan(batcher, gesso_get_draw_list(ui), &plan); // plan.call_count is the frame's draw calls.
///
/// It assumes a shader that picks among several bound textures and follows an item's chain of clips, as the OpenGL
/// renderer's does. Then only running out of texture slots, or a host's material, ends a call.
#ifndef GESSO_BATCH_H
#define GESSO_BATCH_H

#include <gesso/draw_list.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { GESSO_BATCH_MIN_SLOTS = 4, GESSO_BATCH_MAX_SLOTS = 32 };

/// Holds a plan's memory. Use it from one thread at a time.
typedef struct gesso_batcher gesso_batcher;

/// Start from gesso_batcher_config_default(), which is how the OpenGL renderer plans.
typedef struct gesso_batcher_config {
    uint32_t marker;       ///< Set by Gesso; leave as is.
    int32_t texture_slots; ///< How many of the list's textures one call can read, 4 to 32. Default 12.
    bool host_materials;   ///< Give each item with a host's material a call of its own. Default true.
    bool dual_source; ///< Blending can read a second colour, so items that multiply need no call of their own. Default
                      ///< true.
    gesso_allocator allocator; ///< Default: the C library's.
} gesso_batcher_config;

GESSO_API gesso_batcher_config gesso_batcher_config_default(void);

/// `config` may be null for the defaults. Returns null if it lacks its marker, if its `texture_slots` is out of range,
/// or if memory runs out.
GESSO_API gesso_batcher *gesso_batcher_create(const gesso_batcher_config *config);

/// Null is allowed.
GESSO_API void gesso_batcher_destroy(gesso_batcher *batcher);

/// Why the last failed call failed, and how to fix it. Empty if none has.
GESSO_API const char *gesso_batcher_error(const gesso_batcher *batcher);

/// How the shader finds the factor of one link.
typedef enum gesso_batch_method {
    GESSO_BATCH_UNUSED, ///< Nothing that is drawn has it in its chain.
    GESSO_BATCH_RECT,   ///< By arithmetic.
    GESSO_BATCH_QUAD,   ///< Its shape is one plain quad or box: by mapping the pixel onto that.
    GESSO_BATCH_LAYER,  ///< By reading its coverage layer, into which the shape has been drawn.
} gesso_batch_method;

/// What is planned for the link with the same index in the list.
///
/// Coverage layers are packed into pages of one channel, each the size of the screen. A layer holds the shape's own
/// factor, before any inverting. Links with the same shape may share one, and its `area` then serves them all.
typedef struct gesso_batch_clip {
    int32_t method;         ///< A gesso_batch_method.
    gesso_pixel_box bounds; ///< The link's, within those of its parents and the screen.
    gesso_pixel_box area;   ///< For a shape: outside this it covers no pixel of `bounds`. May be empty.
    uint32_t page;          ///< For a layer: the page that holds `area`,
    int32_t x, y;           ///< and where its top-left corner is on that page.
} gesso_batch_clip;

typedef struct gesso_batch_entry {
    uint32_t item;
    uint32_t shape_of; ///< In a call that draws to a page, the link whose layer it is drawn into. Otherwise 0.
} gesso_batch_entry;

/// Why a call's first entry could not join an earlier call.
typedef enum gesso_batch_reason {
    GESSO_BATCH_NEW_TARGET,    ///< It is the first on its page, or on the screen.
    GESSO_BATCH_TEXTURE_SLOTS, ///< Every call that it could be moved to lacks room for its textures.
    GESSO_BATCH_HOST_MATERIAL, ///< It has a host's material, or the call before has.
    GESSO_BATCH_BLENDING,      ///< Without `dual_source`: it multiplies and the call before does not, or the reverse.
} gesso_batch_reason;

typedef struct gesso_batch_call {
    uint32_t first_entry, entry_count;
    uint32_t page;          ///< For one of the plan's first `layer_call_count` calls, the page that it draws to.
    int32_t reason;         ///< A gesso_batch_reason.
    uint32_t host_material; ///< If not 0, the call is one item with this material.
    bool multiplies;        ///< Some of its items have GESSO_ITEM_MULTIPLY. Without `dual_source`, all do.
    uint32_t texture_count;
    /// Indices into the list's textures: those of the items, their materials and their one-quad masks.
    /// Texture 0, which is white, takes no slot.
    uint32_t textures[GESSO_BATCH_MAX_SLOTS];
} gesso_batch_call;

typedef struct gesso_batch_plan {
    const gesso_batch_call *calls;    ///< In the order to draw them: first those to pages, then those to the screen.
    const gesso_batch_entry *entries; ///< Likewise. Items change places only with those that they do not overlap.
    const gesso_batch_clip *clips;    ///< One for each of the list's, and at least one.
    uint32_t call_count, layer_call_count, entry_count, clip_count;
    uint32_t layer_count, page_count;
} gesso_batch_plan;

/// Checks the list's indices and plans it. The plan is valid until the batcher is next used, and is empty on failure.
/// Once it has seen a frame as large, it allocates nothing.
GESSO_API gesso_result gesso_batcher_plan(gesso_batcher *batcher, const gesso_draw_list *list, gesso_batch_plan *plan);

#ifdef __cplusplus
}
#endif
#endif
