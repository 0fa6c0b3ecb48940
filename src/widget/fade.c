// Tints that fade. Each takes one step at the end of every frame, the one in which it starts included.
#include <gesso/graphic.h>

#include "widget/control.h"

static gesso_canvas_renderer renderer_of(gesso_context *ui, gesso_node node)
{
    gesso_canvas_renderer renderer;
    gesso_canvas_renderer_get(ui, node, &renderer);
    return renderer;
}

static void advance(gesso_context *ui, gesso_fade *fade, float seconds)
{
    if (!gesso_node_exists(ui, fade->target)) {
        fade->target = (gesso_node){0};
        return;
    }
    fade->elapsed += seconds;
    bool done =
        fade->elapsed >= fade->duration || same_color(fade->from, fade->to) || !gesso_node_active(ui, fade->target);
    gesso_color color = fade->to;
    if (!done) {
        float t = fade->elapsed / fade->duration;
        color = (gesso_color){lerp(fade->from.r, color.r, t), lerp(fade->from.g, color.g, t),
                              lerp(fade->from.b, color.b, t), lerp(fade->from.a, color.a, t)};
    }
    gesso_canvas_renderer renderer = renderer_of(ui, fade->target);
    gesso_color old = renderer.color;
    renderer.color = fade->alpha_only ? (gesso_color){old.r, old.g, old.b, color.a} : color;
    // A graphic that stays white is given no renderer.
    if (!same_color(old, renderer.color)) {
        gesso_canvas_renderer_set(ui, fade->target, &renderer);
    }
    fade->target = done ? (gesso_node){0} : fade->target;
}

void gesso__fade_start(const gesso_call *call, gesso_fade *fade, gesso_fade wanted)
{
    gesso_context *ui = call->ui;
    if (fade->target.id && fade->target.id != wanted.target.id) {
        advance(ui, fade, INFINITY);
    } else if (fade->target.id && fade->is_new) {
        advance(ui, fade, gesso_frame_seconds(ui)); // One that is replaced at once still takes its first step.
    }
    *fade = wanted;
    fade->is_new = true;
    if (gesso_node_exists(ui, wanted.target)) {
        fade->from = renderer_of(ui, wanted.target).color;
    }
    if (wanted.alpha_only) {
        fade->to = (gesso_color){fade->from.r, fade->from.g, fade->from.b, wanted.to.a};
    }
    advance(ui, fade, 0);
    if (fade->target.id) {
        gesso_request(call, GESSO_EVENT_FRAME_END);
    }
}

void gesso__fade_step(const gesso_call *call, gesso_fade *fade)
{
    fade->is_new = false;
    advance(call->ui, fade, gesso_frame_seconds(call->ui));
    if (fade->target.id) {
        gesso_request(call, GESSO_EVENT_FRAME_END);
    }
}
