// Reading and changing a node's own anchors, size, scale and rotation.
#include <string.h>

#include <gesso/transform.h>

#include "base/inline.h"
#include "base/table.h"
#include "tree/marks.h"
#include "tree/placing.h"
#include "tree/recorder.h"
#include "tree/space.h"

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_transform, anchor_min, VEC2, GESSO_DIRTY_LAYOUT),
    PROPERTY(gesso_transform, anchor_max, VEC2, GESSO_DIRTY_LAYOUT),
    PROPERTY(gesso_transform, pivot, VEC2, GESSO_DIRTY_LAYOUT | GESSO_DIRTY_MESH),
    PROPERTY(gesso_transform, anchored_position, VEC2, GESSO_DIRTY_BOUNDS),
    PROPERTY(gesso_transform, size_delta, VEC2, GESSO_DIRTY_LAYOUT),
    PROPERTY(gesso_transform, scale, VEC3, GESSO_DIRTY_BOUNDS),
    PROPERTY(gesso_transform, rotation, VEC3, GESSO_DIRTY_BOUNDS),
    PROPERTY(gesso_transform, z, FLOAT, GESSO_DIRTY_BOUNDS),
};

const gesso_property *gesso_transform_properties(int32_t *count)
{
    *count = (int32_t)COUNT_OF(PROPERTIES);
    return PROPERTIES;
}

gesso_transform gesso_transform_default(void)
{
    return (gesso_transform){.marker = MARKER_OF(gesso_transform),
                             .anchor_min = {0.5F, 0.5F},
                             .anchor_max = {0.5F, 0.5F},
                             .pivot = {0.5F, 0.5F},
                             .size_delta = {100, 100},
                             .scale = {1, 1, 1}};
}

static gesso_vec2 vec2_of(const float pair[2])
{
    return (gesso_vec2){pair[0], pair[1]};
}

gesso_result gesso_transform_get(gesso_context *ui, gesso_node node, gesso_transform *transform)
{
    const tree_node *found = find_node(ui, node);
    if (!found) {
        *transform = gesso_transform_default();
        return gesso__refuse_node(ui, node);
    }
    const tree_extra *extra = extra_of(ui, found);
    *transform = (gesso_transform){MARKER_OF(gesso_transform),
                                   vec2_of(found->anchor_min),
                                   vec2_of(found->anchor_max),
                                   vec2_of(found->pivot),
                                   vec2_of(found->position),
                                   vec2_of(found->size_delta),
                                   extra->scale,
                                   extra->rotation,
                                   extra->z};
    return GESSO_OK;
}

// Returns the axes on which it changed.
static uint32_t assign(float pair[2], gesso_vec2 value)
{
    uint32_t axes = (pair[0] != value.x ? AXES_X : 0U) | (pair[1] != value.y ? AXES_Y : 0U);
    pair[0] = value.x;
    pair[1] = value.y;
    return axes;
}

// `axes` are those on which its position matters to layout, if that decides it, or its scale does.
ALWAYS_INLINE void mark_moved(gesso_context *ui, tree_node *node, uint32_t axes)
{
    bool matters = axes && is_placed_by_layout(ui, node);
    note_change(ui, node, GESSO_CHANGE_TRANSFORM, GESSO_DIRTY_BOUNDS | (matters ? axes : 0));
    if (matters) {
        gesso__queue(ui, node, axes, NODE_TOUCHED);
    }
    mark_redrawn(ui, node);
    mark_bounds(ui, node);
}

static bool same_vec3(gesso_vec3 a, gesso_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool assign_turn(gesso_context *ui, tree_node *node, const gesso_transform *to)
{
    const tree_extra *old = extra_of(ui, node);
    if (same_vec3(old->scale, to->scale) && same_vec3(old->rotation, to->rotation) && old->z == to->z) {
        return true;
    }
    uint32_t rescaled = (old->scale.x != to->scale.x && group_reads_scale(ui, node, GESSO_AXIS_X) ? AXES_X : 0U) |
                        (old->scale.y != to->scale.y && group_reads_scale(ui, node, GESSO_AXIS_Y) ? AXES_Y : 0U);
    tree_extra *extra = gesso__own_extra(ui, node);
    if (!extra) {
        return false;
    }
    extra->scale = to->scale;
    extra->rotation = to->rotation;
    extra->z = to->z;
    extra->turn = gesso__basis(to->scale, to->rotation);
    bool plain =
        same_vec3(to->scale, (gesso_vec3){1, 1, 1}) && same_vec3(to->rotation, (gesso_vec3){0}) && to->z == 0.0F;
    node->flags = plain ? node->flags & ~(uint32_t)NODE_TRANSFORMED : node->flags | NODE_TRANSFORMED;
    mark_moved(ui, node, rescaled);
    return true;
}

bool gesso__assign_transform(gesso_context *ui, tree_node *node, const gesso_transform *transform)
{
    if (!assign_turn(ui, node, transform)) {
        return false;
    }
    uint32_t repivoted = assign(node->pivot, transform->pivot);
    uint32_t resized = assign(node->anchor_min, transform->anchor_min) |
                       assign(node->anchor_max, transform->anchor_max) |
                       assign(node->size_delta, transform->size_delta);
    uint32_t moved = assign(node->position, transform->anchored_position) | repivoted | resized;
    if (repivoted) {
        node->flags |= NODE_MESH_STALE;
        gesso__mark_children_moved(ui, node);
    }
    if (resized) {
        note_change(ui, node, GESSO_CHANGE_TRANSFORM, resized);
        gesso__queue(ui, node, resized, NODE_TOUCHED);
    }
    if (moved) {
        mark_moved(ui, node, moved);
    }
    return true;
}

static gesso_result refuse_number(gesso_context *ui, const char *name)
{
    return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT, "%s must be finite", name);
}

// The name of a field that is not finite, or null.
static const char *first_not_finite(const gesso_transform *transform)
{
    float numbers[sizeof *transform / sizeof(float) - 1];
    memcpy(numbers, (const char *)transform + PROPERTIES[0].offset, sizeof numbers);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!is_finite(numbers[i])) {
            size_t row = COUNT_OF(PROPERTIES) - 1;
            while (row > 0 && PROPERTIES[row].offset > PROPERTIES[0].offset + i * sizeof(float)) {
                row--;
            }
            return PROPERTIES[row].name;
        }
    }
    return NULL;
}

gesso_result gesso_transform_set(gesso_context *ui, gesso_node node, const gesso_transform *transform)
{
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    if (!transform || transform->marker != MARKER_OF(gesso_transform)) {
        return gesso__fail_unmarked(ui, "transform");
    }
    const char *bad = first_not_finite(transform);
    if (bad) {
        return refuse_number(ui, bad);
    }
    return gesso__assign_transform(ui, found, transform) ? GESSO_OK : gesso__out_of_memory(ui);
}

// Follows a move that has been marked, and lets those of the node's siblings go unmarked if they can.
static void count_move(gesso_context *ui, const tree_node *node)
{
    moving_family *family = &ui->moving;
    if (family->parent != node->parent) {
        family->parent = node->parent;
        family->count = 0;
        return;
    }
    const tree_node *parent = parent_of(ui, node);
    tree_branch *branch = branch_of(ui, parent);
    // Once this share of the children has moved, refitting all their boxes costs little more than refitting theirs.
    const uint32_t one_in = 2 * BOUNDS_FAN;
    branch->index_stale |= ++family->count > branch->count / one_in;
    if (branch->index_stale && !(parent->flags & NODE_GROUP) && !ui->recorder) {
        family->told_parent = node->parent;
        family->rect = rect_of(parent);
    }
}

NEVER_INLINE gesso_result set_any_position(gesso_context *ui, gesso_node node, float x, float y)
{
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    if (!is_finite(x) || !is_finite(y)) {
        return refuse_number(ui, "anchored_position");
    }
    uint32_t moved = assign(found->position, (gesso_vec2){x, y});
    if (moved) {
        mark_moved(ui, found, moved);
        if (ui->redrawn.count >= MANY_GRAPHICS) {
            count_move(ui, found);
        }
    }
    return GESSO_OK;
}

// Positions change by the thousand in a frame, and then mostly only the draw list has yet to hear of it.
gesso_result gesso_node_set_position(gesso_context *ui, gesso_node node, float x, float y)
{
    const uint32_t unusual = NODE_WATCHED | NODE_ASPECT_FITTER | NODE_TRANSFORMED | NODE_CANVAS;
    tree_node *found = find_node(ui, node);
    uint32_t count = ui->moves.count;
    if (!found || found->parent != ui->moving.told_parent || (found->flags & unusual) | found->branch || !found->mesh ||
        count == ui->moves.capacity || ui->busy || !is_finite(x + y)) {
        return set_any_position(ui, node, x, y);
    }
    const float position[2] = {x, y};
    if (memcmp((const void *)found->position, (const void *)position, sizeof position) != 0) {
        memcpy(found->position, position, sizeof position);
        ui->moves.items[count] = (leaf_move){found->mesh, found->parent, position_within(found, ui->moving.rect)};
        ui->moves.count = count + 1;
    }
    return GESSO_OK;
}

// The node's transform, or the default where there is no node and gesso_transform_set() is going to say so.
static gesso_transform to_change(gesso_context *ui, gesso_node node)
{
    gesso_transform transform = gesso_transform_default();
    if (find_node(ui, node)) {
        gesso_transform_get(ui, node, &transform);
    }
    return transform;
}

gesso_result gesso_node_set_size_delta(gesso_context *ui, gesso_node node, float x, float y)
{
    gesso_transform transform = to_change(ui, node);
    transform.size_delta = (gesso_vec2){x, y};
    return gesso_transform_set(ui, node, &transform);
}

gesso_result gesso_node_set_size(gesso_context *ui, gesso_node node, float width, float height)
{
    gesso_transform transform = to_change(ui, node);
    gesso_rect parent = gesso_node_rect(ui, gesso_node_parent(ui, node));
    transform.size_delta = (gesso_vec2){width - (transform.anchor_max.x - transform.anchor_min.x) * parent.width,
                                        height - (transform.anchor_max.y - transform.anchor_min.y) * parent.height};
    return gesso_transform_set(ui, node, &transform);
}

gesso_result gesso_node_set_anchors(gesso_context *ui, gesso_node node, float min_x, float min_y, float max_x,
                                    float max_y)
{
    gesso_transform transform = to_change(ui, node);
    transform.anchor_min = (gesso_vec2){min_x, min_y};
    transform.anchor_max = (gesso_vec2){max_x, max_y};
    return gesso_transform_set(ui, node, &transform);
}

gesso_result gesso_node_set_pivot(gesso_context *ui, gesso_node node, float x, float y)
{
    gesso_transform transform = to_change(ui, node);
    transform.pivot = (gesso_vec2){x, y};
    return gesso_transform_set(ui, node, &transform);
}

gesso_result gesso_node_set_scale(gesso_context *ui, gesso_node node, float x, float y)
{
    gesso_transform transform = to_change(ui, node);
    transform.scale.x = x;
    transform.scale.y = y;
    return gesso_transform_set(ui, node, &transform);
}

gesso_result gesso_node_set_rotation(gesso_context *ui, gesso_node node, float degrees)
{
    gesso_transform transform = to_change(ui, node);
    transform.rotation.z = degrees;
    return gesso_transform_set(ui, node, &transform);
}

gesso_box gesso_node_offsets(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    if (!found) {
        return (gesso_box){0};
    }
    return (gesso_box){found->position[0] - found->pivot[0] * found->size_delta[0],
                       found->position[1] - found->pivot[1] * found->size_delta[1],
                       found->position[0] + (1.0F - found->pivot[0]) * found->size_delta[0],
                       found->position[1] + (1.0F - found->pivot[1]) * found->size_delta[1]};
}

gesso_result gesso_node_set_offsets(gesso_context *ui, gesso_node node, float min_x, float min_y, float max_x,
                                    float max_y)
{
    gesso_transform transform = to_change(ui, node);
    transform.size_delta = (gesso_vec2){max_x - min_x, max_y - min_y};
    transform.anchored_position =
        (gesso_vec2){lerp(min_x, max_x, transform.pivot.x), lerp(min_y, max_y, transform.pivot.y)};
    return gesso_transform_set(ui, node, &transform);
}
