// Rules about what the pointer can reach, and what it is tested against for nothing.
#include "review/lint/checks.h"
#include "review/lint/covers.h"

static bool has_raycaster(const lint_job *job, uint32_t canvas)
{
    gesso_graphic_raycaster raycaster;
    gesso_graphic_raycaster_get(job->ui, node_at(job, canvas)->node, &raycaster);
    return raycaster.enabled;
}

// One that is not interactable only shows a value, or waits for a script.
static bool is_live_control(const lint_job *job, const lint_node *node)
{
    return node->traits & IS_CONTROL && gesso_is_interactable(job->ui, node->node);
}

static gesso_box hit_box(const lint_job *job, const lint_node *node)
{
    return box_intersection(box_intersection(node->box, node->clip), job->screen);
}

// Canvases that cameras see are ordered only roughly, which is enough to choose what to put to a hit test.
static uint64_t hit_order(const lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_canvas root;
    gesso_canvas unit;
    gesso_canvas_get(job->ui, node_at(job, node->root_canvas)->node, &root);
    gesso_canvas_get(job->ui, node_at(job, node->unit)->node, &unit);
    uint64_t is_overlay = root.render_mode == GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY || !root.world_camera.id;
    return is_overlay << 63 | (uint64_t)(unit.sorting_order + 32768) << 32 | index;
}

static bool takes_hits(const lint_job *job, const lint_node *node)
{
    return node->traits & IS_TARGET && is_judged(job, node) && !((node->traits | node->above) & IS_FADED) &&
           box_area(hit_box(job, node)) > 0.0F && has_raycaster(job, node->canvas);
}

// What is known of a control's own raycast targets.
typedef struct control_targets {
    uint32_t any, heard; // One of them, and one whose canvas has a raycaster.
    gesso_box box;       // Round those that take hits in this view,
    uint64_t order;      // and the order of the topmost.
} control_targets;

static uint32_t gather_targets(lint_job *job, control_targets *controls, cover *covers)
{
    uint32_t count = 0;
    for (uint32_t i = 1; i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        control_targets *own = &controls[node->control];
        if (!(node->traits & IS_TARGET) || !node->canvas) {
            continue;
        }
        own->any = i;
        own->heard = has_raycaster(job, node->canvas) ? i : own->heard;
        if (takes_hits(job, node)) {
            cover target = {hit_box(job, node), hit_order(job, i), i};
            own->box = own->order ? box_union(own->box, target.box) : target.box;
            own->order = target.order > own->order ? target.order : own->order;
            covers[count] = target;
            count += node->is_upright;
        }
    }
    return count;
}

// Padding, hit shapes and alpha thresholds may all let the pointer through. Without them, the boxes have told all.
static bool is_never_hit(const lint_job *job, uint32_t control, gesso_box box, uint32_t over)
{
    static const float places[] = {0.5F, 0.02F, 0.98F};
    const lint_node *lid = node_at(job, over);
    const lint_node *under = node_at(job, control);
    if (lid->unit == under->unit && !((lid->traits | lid->above | under->traits | under->below) & HAS_ODD_HITS) &&
        !(under->below & IS_SORTED_APART)) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(places) * COUNT_OF(places); i++) {
        gesso_node hit = gesso_hit_test(job->ui, lerp(box.min_x, box.max_x, places[i % COUNT_OF(places)]),
                                        lerp(box.min_y, box.max_y, places[i / COUNT_OF(places)]));
        if (!hit.id || node_at(job, gesso__lint_index(job, hit))->control == control) {
            return false;
        }
    }
    return true;
}

// A dialog, or another page, is meant to keep the pointer from what is behind it.
static bool is_deliberate(const lint_job *job, uint32_t over, uint32_t control)
{
    uint32_t owner = node_at(job, over)->control;
    uint32_t top = owner && !is_within(job, control, owner) ? owner : over;
    return gesso__lint_traits_beside(job, top, control) & IS_CONTROL;
}

static void check_control(lint_job *job, uint32_t index, const control_targets *own, cover_tree tree)
{
    const lint_node *node = node_at(job, index);
    uint64_t size_bit = job->size_bit;
    job->size_bit = 0;
    bool may_get_target =
        (node->traits | node->below) & HAS_DISABLED_GRAPHIC && (node->traits | node->above) & MAY_CHANGE;
    if (!own->any && !may_get_target) {
        gesso__lint_report(job, (lint_cause){index, .property = "raycast_target"},
                           "neither it nor anything in it is a raycast target");
    } else if (own->any && !own->heard) {
        uint32_t canvas = node_at(job, own->any)->canvas;
        gesso__lint_report(job, (lint_cause){index, .other = canvas}, "its canvas '%s' has no raycaster",
                           name_at(job, canvas));
    }
    job->size_bit = size_bit;
    uint32_t over = own->order && is_judged(job, node)
                        ? gesso__lint_find_cover(job, tree, (cover){own->box, own->order, index})
                        : 0;
    if (over && !is_deliberate(job, over, index) && is_never_hit(job, index, own->box, over)) {
        bool is_note = gesso__lint_traits_between(job, index, over) & MAY_CHANGE;
        gesso__lint_report(job, (lint_cause){index, .other = over, .is_note = is_note},
                           "it lies wholly under the raycast target '%s'%s", name_at(job, over),
                           is_note ? UNLESS_SCRIPTED : "");
    }
}

void gesso__lint_unreachable_controls(lint_job *job)
{
    if (!(node_at(job, 0)->below & IS_CONTROL)) {
        return;
    }
    control_targets *controls = gesso__lint_scratch(job, job->nodes.count, sizeof *controls);
    cover *covers = gesso__lint_scratch(job, job->nodes.count, sizeof *covers);
    if (!controls || !covers) {
        return;
    }
    cover_tree tree = gesso__lint_index_covers(job, covers, gather_targets(job, controls, covers));
    for (uint32_t i = 1; i < job->nodes.count && !job->failure; i++) {
        if (has_turn(job, node_at(job, i)) && is_live_control(job, node_at(job, i))) {
            check_control(job, i, &controls[i], tree);
        }
    }
}

// Whether more than a sliver sticks out. What spans the whole room is a backdrop.
static bool sticks_out(float low, float high, float room_low, float room_high)
{
    float outside = max_float(room_low - low, high - room_high);
    return (low > room_low || high < room_high) && outside > max_float(1.0F, 0.1F * (high - low));
}

static bool leaves(gesso_box box, gesso_box room)
{
    return sticks_out(box.min_x, box.max_x, room.min_x, room.max_x) ||
           sticks_out(box.min_y, box.max_y, room.min_y, room.max_y);
}

// A drawer or a page waits beside the screen until something slides it in.
static bool is_parked(const lint_job *job, uint32_t index)
{
    const lint_node *control = node_at(job, index);
    gesso_box first_screen = {0.0F, 0.0F, (float)job->options.sizes[0].width, (float)job->options.sizes[0].height};
    bool may_move = (control->traits | control->above) & (MAY_CHANGE | IS_OFF | IS_FADED);
    for (uint32_t i = index; may_move && i > control->root_canvas; i = node_at(job, i)->parent) {
        const lint_node *node = node_at(job, i);
        bool is_panel = i != index || node->traits & (IS_OFF | IS_FADED);
        bool is_out_by_design =
            job->has_default_sizes && node->traits & MAY_CHANGE && leaves(node->first_box, first_screen);
        if (is_panel && (is_out_by_design || !boxes_overlap(node->box, job->screen))) {
            return true;
        }
    }
    return false;
}

// The root of a prefab with no canvas is often saved wherever its last parent had it.
static bool is_prefab_on_screen(const lint_job *job, uint32_t index)
{
    while (index && node_at(job, index)->parent != node_at(job, index)->root_canvas) {
        index = node_at(job, index)->parent;
    }
    return same_box(box_union(box_grown(node_at(job, index)->box, -1.0F, -1.0F), job->screen), job->screen);
}

void gesso__lint_off_screen(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    if (!is_judged(job, node) || node->is_in_world || node->above & IS_SCROLL_VIEW || !is_live_control(job, node) ||
        (node->panel && node->above & IS_CONTROL)) {
        return;
    }
    bool is_guess = job->has_default_sizes && is_loose(job, node);
    if (is_guess && !is_prefab_on_screen(job, index)) {
        return;
    }
    gesso_box box = box_intersection(node->box, node->clip);
    if (box_area(box) > 0.0F && leaves(box, box_inset(job->screen, gesso_screen_get(job->ui).safe_area)) &&
        !is_parked(job, index)) {
        bool is_partly = boxes_overlap(box, job->screen);
        gesso__lint_report(job, (lint_cause){index, .context = node->root_canvas, .is_note = is_guess && is_partly},
                           "it is %s outside the %s", is_partly ? "partly" : "wholly",
                           leaves(box, job->screen) ? "screen" : "safe area");
    }
}

static bool has_listener(gesso_context *ui, gesso_node node)
{
    for (int32_t kind = GESSO_EVENT_POINTER_ENTER; kind <= GESSO_EVENT_SCROLL; kind++) {
        if (gesso_event_handler(ui, node, kind).id) {
            return true;
        }
    }
    return false;
}

void gesso__lint_needless_target(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    if (!has_turn(job, node) || !node->is_shown || !(node->traits & IS_TARGET) ||
        (node->traits | node->above) & (IS_HANDLER | IS_CONTROL | HAS_SCRIPT)) {
        return;
    }
    // These keep clicks from what is behind them.
    bool is_backdrop =
        node->below & IS_CONTROL || node->traits & HAS_HIT_AREA ||
        (!gesso_node_text(job->ui, node->node) && box_area(hit_box(job, node)) >= 0.9F * box_area(job->screen));
    if (!is_backdrop && !has_listener(job->ui, node->node)) {
        gesso__lint_report(job, (lint_cause){index, .property = "raycast_target"},
                           "it is a raycast target, and nothing on it or above it listens");
    }
}

void gesso__lint_needless_raycasters(lint_job *job)
{
    bool *is_used = job->is_all_on ? NULL : gesso__lint_scratch(job, job->nodes.count, sizeof *is_used);
    for (uint32_t i = 1; is_used && i < job->nodes.count; i++) {
        // A script may fill its canvas at run time.
        is_used[node_at(job, i)->canvas] |= (node_at(job, i)->traits & (IS_TARGET | HAS_SCRIPT)) != 0;
    }
    for (uint32_t i = 1; is_used && i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        if (node->canvas == i && !is_used[i] && has_raycaster(job, i) &&
            gesso_component_count(job->ui, node->node, gesso_graphic_raycaster_type()) > 0) {
            gesso__lint_report(job, (lint_cause){.node = i}, "its canvas has a raycaster and no raycast target");
        }
    }
}

// A prefab's canvas is left to get its camera from a scene, and is not loaded as world space without one.
void gesso__lint_no_event_camera(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_canvas canvas;
    if (has_turn(job, node) && node->root_canvas == index && node->is_in_world && has_raycaster(job, index) &&
        (node->below & IS_CONTROL || gesso_component_count(job->ui, node->node, gesso_graphic_raycaster_type()) > 0) &&
        gesso_canvas_get(job->ui, node->node, &canvas) == GESSO_OK && !canvas.world_camera.id) {
        // Only the scene can assign one, so it belongs outside every prefab.
        gesso__lint_report(job, (lint_cause){index, .context = gesso__lint_index(job, gesso_root(job->ui))},
                           "the world-space canvas has a raycaster and no event camera");
    }
}
