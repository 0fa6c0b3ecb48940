// The tweens that are running. They are no components, so starting and ending one marks nothing in the tree.
#ifndef GESSO_WIDGET_TWEEN_TWEENS_H
#define GESSO_WIDGET_TWEEN_TWEENS_H

#include <gesso/tween.h>

#include "tree/keys.h"

enum { TWEEN_NUMBERS = 4 };

// Some of the numbers of one property.
typedef struct tween_target {
    gesso_node node;
    parsed_key key;
    uint32_t link;    // The component, or 0 for a key of the node's own.
    uint32_t numbers; // A bit for each.
} tween_target;

typedef struct running_tween {
    uint32_t next;       // Among those of its node's index.
    tween_target target; // It has ended when it has no numbers left.
    double from[TWEEN_NUMBERS], to[TWEEN_NUMBERS];
    uint32_t unset_from; // A bit for each that is to be read when the delay is over.
    double elapsed;      // Negative during the delay.
    double last_time;
    float duration;
    int32_t ease, repeat, tag;
    bool back_and_forth;
    bool is_new; // It has yet to take its first step.
    bool is_hurried;
    const void *starter; // The tween component that it came from, if any.
    gesso_event_callback on_finished;
    void *user;
} running_tween;

typedef struct tweens {
    pool records;
    ARRAY(uint32_t) order;   // As they were started. Those that have ended stay until the next step is over.
    ARRAY(uint32_t) of_node; // By a node's index, the first of a chain.
} tweens;

// target.c
// Fails unless the key names numbers. It leaves `link` 0 if the node lacks the component.
gesso_result gesso__find_target(gesso_context *ui, gesso_node node, const char *key, tween_target *target);
uint32_t gesso__link_of_target(const gesso_context *ui, const tween_target *target);
// Adds the component if need be.
gesso_result gesso__attach_target(gesso_context *ui, tween_target *target);
void gesso__read_target(gesso_context *ui, const tween_target *target, double numbers[TWEEN_NUMBERS]);
// Whether it is a position that layout decides, so that writing it would only cause a layout to put it back.
bool gesso__is_overruled(const gesso_context *ui, const tween_target *target);
// It may run handlers.
gesso_result gesso__write_target(gesso_context *ui, const tween_target *target, const double numbers[TWEEN_NUMBERS]);

// tweens.c
// The first tween that is running on a node, and then the next. Null after the last.
running_tween *gesso__next_tween(const gesso_context *ui, gesso_node node, const running_tween *after);
// Null when memory runs out.
running_tween *gesso__add_tween(gesso_context *ui, const running_tween *tween);
// Writes its end value, which may run handlers. False when memory runs out.
bool gesso__put_at_end(gesso_context *ui, running_tween *tween);
void gesso__step_tweens(gesso_context *ui);
float gesso__seconds_until_tween(const gesso_context *ui);
void gesso__tweens_destroy(gesso_context *ui);

// start.c
gesso_result gesso__start_tween(gesso_context *ui, gesso_node node, const gesso_tween *tween, const void *starter);
// Ends the node's tweens, and gives what they were changing the values that `model` has, if that exists.
void gesso__undo_tweens(gesso_context *ui, gesso_node node, gesso_node model);

#endif
