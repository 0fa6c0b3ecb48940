/// Tweens: moving any number, vector or colour of a node or its components to a value over time.
///
/// A tween ends with its node or component, and gives way to a later one of the same numbers. Neither counts as
/// finishing. One that finishes leaves exactly its end value, calls `on_finished` and raises TWEEN_FINISHED on its
/// node.
#ifndef GESSO_TWEEN_H
#define GESSO_TWEEN_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

/// An IN curve starts slowly and an OUT curve ends slowly. BACK and ELASTIC go past their ends.
typedef enum gesso_ease {
    GESSO_EASE_LINEAR,
    GESSO_EASE_IN_SINE,
    GESSO_EASE_OUT_SINE,
    GESSO_EASE_IN_OUT_SINE,
    GESSO_EASE_IN_QUAD,
    GESSO_EASE_OUT_QUAD,
    GESSO_EASE_IN_OUT_QUAD,
    GESSO_EASE_IN_CUBIC,
    GESSO_EASE_OUT_CUBIC,
    GESSO_EASE_IN_OUT_CUBIC,
    GESSO_EASE_IN_EXPO,
    GESSO_EASE_OUT_EXPO,
    GESSO_EASE_IN_OUT_EXPO,
    GESSO_EASE_IN_BACK,
    GESSO_EASE_OUT_BACK,
    GESSO_EASE_IN_OUT_BACK,
    GESSO_EASE_IN_ELASTIC,
    GESSO_EASE_OUT_ELASTIC,
    GESSO_EASE_IN_OUT_ELASTIC,
    GESSO_EASE_IN_BOUNCE,
    GESSO_EASE_OUT_BOUNCE,
    GESSO_EASE_IN_OUT_BOUNCE,
} gesso_ease;

/// A gesso_ease at `t`: exactly 0 up to 0, and exactly 1 from 1 on.
GESSO_API float gesso_ease_at(int32_t ease, float t);

/// Stands for a number that is not given. It is FLT_MAX.
#define GESSO_TWEEN_UNSET 3.402823466e+38F

/// Start from gesso_tween_number(), _vec2(), _color() or _default(), and give it to gesso_tween_start().
/// As a component, of which a node may have several, it starts itself and lasts no longer than it is enabled.
typedef struct gesso_tween {
    uint32_t marker;     ///< Set by Gesso; leave as is.
    bool enabled;        ///< For the component. Default true.
    bool back_and_forth; ///< Each run goes there and back, and takes twice the duration. Default false.
    /// As for gesso_set(). A last step of x, y, z, w, r, g, b or a picks one number, as in "image.color.a".
    const char *key;
    /// Set at once, even during a delay. Default unset, which is the value that it has when the delay is over.
    float from[4];
    /// A number that is unset here is left alone, or if it has a `from` returns to its present value. A lone number
    /// for "scale" is its x and y, and for "rotation" its z.
    float to[4];
    float duration; ///< Seconds. Default 0.25.
    float delay;    ///< Seconds before the first run. Default 0.
    int32_t ease;   ///< A gesso_ease. The curve that it follows. Default out quad.
    int32_t repeat; ///< Runs after the first. -1 is without end, and rests while the node is inactive. Default 0.
    int32_t tag;    ///< Yours: the `index` of its TWEEN_FINISHED. Default 0.
    /// For the component: the set of gesso_event_kind values at its node that start it. By default none, and it starts
    /// whenever it is enabled.
    uint32_t start_on;
    gesso_node target;                ///< For the component: the node to change. By default its own.
    gesso_event_callback on_finished; ///< Optional. It may change or destroy anything, and start tweens.
    void *user;
} gesso_tween;

GESSO_API gesso_tween gesso_tween_default(void);
GESSO_API gesso_result gesso_tween_set(gesso_context *ui, gesso_node node, const gesso_tween *tween);
GESSO_API gesso_result gesso_tween_get(gesso_context *ui, gesso_node node, gesso_tween *tween);
GESSO_API const gesso_component_type *gesso_tween_type(void);

/// The defaults with a key, an end value and a duration. `key` has to last until the tween is started.
GESSO_API gesso_tween gesso_tween_number(const char *key, float to, float seconds);
GESSO_API gesso_tween gesso_tween_vec2(const char *key, float x, float y, float seconds);
GESSO_API gesso_tween gesso_tween_color(const char *key, gesso_color to, float seconds);

/// Adds the key's component, with its defaults, if the node lacks it.
GESSO_API gesso_result gesso_tween_start(gesso_context *ui, gesso_node node, const gesso_tween *tween);

/// Fails as gesso_tween_start() would on any node, for a wrong key or numbers that do not fit it.
GESSO_API gesso_result gesso_tween_check(gesso_context *ui, const gesso_tween *tween);

/// These start a default tween of "canvas_group.alpha", "anchored_position" and "scale".
GESSO_API gesso_result gesso_fade_to(gesso_context *ui, gesso_node node, float alpha, float seconds);
GESSO_API gesso_result gesso_slide_to(gesso_context *ui, gesso_node node, float x, float y, float seconds);
GESSO_API gesso_result gesso_scale_to(gesso_context *ui, gesso_node node, float scale, float seconds);

/// Stops the node's tweens of a key, or all of them for null, where they are.
GESSO_API gesso_result gesso_tween_cancel(gesso_context *ui, gesso_node node, const char *key);

/// Makes those finish in the next update, whatever time they have left.
GESSO_API gesso_result gesso_tween_finish(gesso_context *ui, gesso_node node, const char *key);

/// While `skip` is set, a tween that is started takes its end value at once, and finishes in the next update: for still
/// pictures and tests. One without end runs as usual.
GESSO_API void gesso_skip_tweens(gesso_context *ui, bool skip);

/// Whether there are any such, also waiting out a delay.
GESSO_API bool gesso_tween_is_running(gesso_context *ui, gesso_node node, const char *key);

#ifdef __cplusplus
}
#endif
#endif
