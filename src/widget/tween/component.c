// The component by which a scene declares a tween.
#include "base/table.h"
#include "input/events.h"
#include "widget/tween/tweens.h"

typedef struct starter_state {
    gesso_node target; // Of the tween that it last started.
    bool is_owed;      // There was no memory to start that.
} starter_state;

// Null if that tween is not running.
static running_tween *own_tween(const gesso_call *call)
{
    gesso_node node = ((const starter_state *)call->state)->target;
    running_tween *tween = gesso_node_exists(call->ui, node) ? gesso__next_tween(call->ui, node, NULL) : NULL;
    while (tween && tween->starter != call->component) {
        tween = gesso__next_tween(call->ui, node, tween);
    }
    return tween;
}

static void release(const gesso_call *call)
{
    running_tween *tween = own_tween(call);
    if (tween) {
        tween->target.numbers = 0;
    }
}

// It is left at its end, so that the next run does not take a half-way value for the node's own.
static void cut_short(const gesso_call *call)
{
    running_tween *tween = own_tween(call);
    if (tween) {
        gesso__put_at_end(call->ui, tween);
        tween->target.numbers = 0;
    }
}

static void start(const gesso_call *call)
{
    const gesso_tween *tween = call->component;
    starter_state *state = call->state;
    *state = (starter_state){.target = tween->target.id ? tween->target : call->node};
    if (gesso_node_exists(call->ui, state->target) &&
        gesso__start_tween(call->ui, state->target, tween, tween) == GESSO_ERROR_OUT_OF_MEMORY &&
        gesso_call_is_valid(call)) {
        state->is_owed = true;
    }
}

// A node that is switched off hears of no end to its hover, press or selection, and is not told again that it is
// selected.
static bool is_started_by(const gesso_call *call, int32_t kind)
{
    const uint32_t endings = GESSO_EVENT_BIT(GESSO_EVENT_POINTER_EXIT) | GESSO_EVENT_BIT(GESSO_EVENT_POINTER_UP) |
                             GESSO_EVENT_BIT(GESSO_EVENT_DESELECT);
    const gesso_tween *tween = call->component;
    if (kind == GESSO_EVENT_RECOVER) {
        return ((const starter_state *)call->state)->is_owed;
    }
    if (kind == GESSO_EVENT_ENABLE) {
        return !tween->start_on || (tween->start_on & GESSO_EVENT_BIT(GESSO_EVENT_SELECT) &&
                                    same_node(gesso_selected(call->ui), call->node));
    }
    return kind == GESSO_EVENT_DISABLE ? tween->enabled && tween->start_on & endings : kind < GESSO_EVENT_ENABLE;
}

static void handle(const gesso_call *call, gesso_event *event)
{
    if (is_started_by(call, event->kind)) {
        cut_short(call);
        if (gesso_call_is_valid(call)) {
            start(call);
        }
    }
    if (event->kind == GESSO_EVENT_DISABLE && gesso_call_is_valid(call)) {
        cut_short(call);
    }
}

static uint32_t events_of(const void *component)
{
    return ((const gesso_tween *)component)->start_on;
}

static const char *const EASES[] = {"linear",      "in_sine",       "out_sine",    "in_out_sine",    "in_quad",
                                    "out_quad",    "in_out_quad",   "in_cubic",    "out_cubic",      "in_out_cubic",
                                    "in_expo",     "out_expo",      "in_out_expo", "in_back",        "out_back",
                                    "in_out_back", "in_elastic",    "out_elastic", "in_out_elastic", "in_bounce",
                                    "out_bounce",  "in_out_bounce", NULL};

static const gesso_tween DEFAULTS = {
    COMPONENT_DEFAULTS(gesso_tween),
    .from = {GESSO_TWEEN_UNSET, GESSO_TWEEN_UNSET, GESSO_TWEEN_UNSET, GESSO_TWEEN_UNSET},
    .to = {GESSO_TWEEN_UNSET, GESSO_TWEEN_UNSET, GESSO_TWEEN_UNSET, GESSO_TWEEN_UNSET}, .duration = 0.25F,
    .ease = GESSO_EASE_OUT_QUAD};

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_tween, enabled, BOOL, 0),
    PROPERTY(gesso_tween, key, STRING, 0),
    PROPERTY(gesso_tween, from, VEC4, 0),
    PROPERTY(gesso_tween, to, VEC4, 0),
    PROPERTY(gesso_tween, duration, FLOAT, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_tween, delay, FLOAT, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_tween, ease, ENUM, 0, .choices = EASES),
    PROPERTY(gesso_tween, repeat, INT, 0, .min = -1, .max = 1e9F),
    PROPERTY(gesso_tween, back_and_forth, BOOL, 0),
    PROPERTY(gesso_tween, tag, INT, 0),
    PROPERTY(gesso_tween, start_on, FLAGS, 0, .choices = gesso__event_names),
    PROPERTY(gesso_tween, target, NODE, 0),
};

static const gesso_component_type TWEEN = {COMPONENT_TABLE(tween, DEFAULTS, PROPERTIES),
                                           .state_size = sizeof(starter_state),
                                           .repeats = true,
                                           .handle = handle,
                                           .events_of = events_of,
                                           .release = release};

COMPONENT_FUNCTIONS(tween, TWEEN)
