#include "widget/track.h"

bool gesso__track_point(const gesso_context *ui, gesso_node part, int32_t direction, gesso_vec2 screen,
                        track_point *point)
{
    gesso_node track = gesso_node_parent(ui, part);
    gesso_vec2 local;
    if (!gesso_screen_to_local(ui, track, screen, &local)) {
        return false;
    }
    gesso_rect rect = gesso_node_rect(ui, track);
    *point = axis_of(direction) == 0 ? (track_point){local.x - rect.x, rect.width}
                                     : (track_point){local.y - rect.y, rect.height};
    return true;
}

void gesso__span_track(gesso_context *ui, gesso_node part, int32_t direction, float from, float to)
{
    float low = is_reversed(direction) ? 1 - to : from;
    float high = is_reversed(direction) ? 1 - from : to;
    if (!gesso_node_exists(ui, part)) {
        return;
    }
    if (axis_of(direction) == 0) {
        gesso_node_set_anchors(ui, part, low, 0, high, 1);
    } else {
        gesso_node_set_anchors(ui, part, 0, low, 1, high);
    }
}

float gesso__step_of_move(const gesso_call *call, int32_t direction, const gesso_event *move)
{
    bool searches = control_of(call->component)->navigation.mode != GESSO_NAVIGATION_AUTOMATIC;
    if (move->kind != GESSO_EVENT_MOVE || (move->direction >= GESSO_MOVE_UP) != axis_of(direction) ||
        !gesso_is_interactable(call->ui, call->node) ||
        (searches && gesso_neighbor(call->ui, call->node, move->direction).id)) {
        return 0;
    }
    bool rises = move->direction == GESSO_MOVE_RIGHT || move->direction == GESSO_MOVE_UP;
    return rises != is_reversed(direction) ? 1.0F : -1.0F;
}
