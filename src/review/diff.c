// Saying what happened to each node, and leaving out what merely follows from that.
#include "review/diff.h"

#include "base/box.h"

#include <gesso/context.h>
#include <gesso/node.h>

#include <math.h>

const char *gesso_change_kind_name(uint32_t kind)
{
    static const char *const names[] = {"added",     "removed", "renamed", "reparented",
                                        "reordered", "moved",   "resized", "changed"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (kind == 1U << i) {
            return names[i];
        }
    }
    return NULL;
}

// Layout's sums differ in their last bits when anything before them does.
static bool is_near(float a, float b)
{
    return fabsf(a - b) <= 0.005F + 1e-6F * fabsf(a);
}

static bool is_near_point(gesso_vec2 a, gesso_vec2 b)
{
    return is_near(a.x, b.x) && is_near(a.y, b.y);
}

static gesso_vec2 size_of(const diff_node *node)
{
    return (gesso_vec2){node->rect.width, node->rect.height};
}

static bool has_new_parent(const diff_node *node)
{
    return node->parent->match != node->match->parent;
}

static bool has_new_anchors(const diff_node *node)
{
    const gesso_transform *old = &node->match->transform;
    return has_new_parent(node) || !same_point(old->anchor_min, node->transform.anchor_min) ||
           !same_point(old->anchor_max, node->transform.anchor_max);
}

// A rect that keeps one of its two edges has only been resized.
static bool has_shifted(float old_start, float old_end, float start, float end)
{
    return !is_near(old_start, start) && !is_near(old_end, end);
}

static bool was_moved(const diff_node *node)
{
    const diff_node *old = node->match;
    if (has_new_parent(node)) {
        return has_shifted(old->on_screen[0].x, old->on_screen[1].x, node->on_screen[0].x, node->on_screen[1].x) ||
               has_shifted(old->on_screen[0].y, old->on_screen[1].y, node->on_screen[0].y, node->on_screen[1].y);
    }
    bool was_placed_anew = has_new_anchors(node) || !same_point(old->transform.pivot, node->transform.pivot) ||
                           !is_near_point(old->transform.anchored_position, node->transform.anchored_position);
    return was_placed_anew && (has_shifted(old->corner.x, old->corner.x + old->rect.width, node->corner.x,
                                           node->corner.x + node->rect.width) ||
                               has_shifted(old->corner.y, old->corner.y - old->rect.height, node->corner.y,
                                           node->corner.y - node->rect.height));
}

static bool was_resized(const diff_node *node)
{
    return !is_near_point(size_of(node->match), size_of(node)) &&
           (has_new_anchors(node) || !is_near_point(node->match->transform.size_delta, node->transform.size_delta));
}

// Whether its new place is just a group's answer to the group's own new size, axis by axis.
static bool follows_group(const diff_node *node)
{
    if (!node->is_in_group || !node->match->is_in_group) {
        return false;
    }
    const diff_node *old = node->match;
    bool keeps_width = is_near(old->rect.width, node->rect.width);
    bool keeps_height = is_near(old->rect.height, node->rect.height);
    bool follows_x = is_near(old->parent->rect.width, node->parent->rect.width)
                         ? keeps_width && is_near(old->corner.x, node->corner.x)
                         : keeps_width || node->is_sized_by_group[GESSO_AXIS_X];
    bool follows_y = is_near(old->parent->rect.height, node->parent->rect.height)
                         ? keeps_height && is_near(old->corner.y, node->corner.y)
                         : keeps_height || node->is_sized_by_group[GESSO_AXIS_Y];
    return follows_x && follows_y;
}

static void compare_own(diff_state *state, const char *name, gesso_value before, gesso_value after)
{
    gesso_property property = {.name = name, .type = after.type};
    gesso__diff_compare_value(state, NULL, &property, &before, &after);
}

static gesso_value point_value(gesso_vec2 point)
{
    return (gesso_value){.type = GESSO_PROPERTY_VEC2, .numbers = {point.x, point.y}};
}

static void compare_key(diff_state *state, const diff_node *node, const char *key)
{
    gesso_value before = {0};
    gesso_value after = {0};
    (void)gesso_get(state->before.ui, node->match->node, key, &before);
    (void)gesso_get(state->after.ui, node->node, key, &after);
    compare_own(state, key, before, after);
}

static uint32_t compare_position_in_tree(diff_state *state, const diff_node *node)
{
    compare_key(state, node, "name");
    uint32_t kinds = state->properties.count > 0 ? GESSO_CHANGE_RENAMED : 0;
    if (has_new_parent(node)) {
        kinds |= GESSO_CHANGE_REPARENTED;
        const char *old = node->match->parent->path;
        gesso__diff_note(state, "parent", old[0] ? old : "none", node->parent->path[0] ? node->parent->path : "none");
    } else if (node->is_reordered) {
        kinds |= GESSO_CHANGE_REORDERED;
        compare_key(state, node, "sibling_index");
    }
    return kinds;
}

static uint32_t compare_settings(diff_state *state, const diff_node *node)
{
    uint32_t noted = state->properties.count;
    compare_key(state, node, "active");
    int32_t count = 0;
    const gesso_property *rows = gesso_transform_properties(&count);
    for (int32_t i = 0; i < count; i++) {
        if (rows[i].offset != offsetof(gesso_transform, anchored_position) &&
            rows[i].offset != offsetof(gesso_transform, size_delta)) {
            compare_own(state, rows[i].name, gesso_property_read(&rows[i], &node->match->transform),
                        gesso_property_read(&rows[i], &node->transform));
        }
    }
    gesso__diff_compare_components(state, node->match->node, node->node);
    return state->properties.count > noted ? GESSO_CHANGE_CHANGED : 0;
}

static uint32_t compare_pair(diff_state *state, const diff_node *node)
{
    uint32_t kinds = compare_position_in_tree(state, node);
    kinds |= compare_settings(state, node);
    if (!kinds && follows_group(node)) {
        return 0;
    }
    if (was_moved(node)) {
        kinds |= GESSO_CHANGE_MOVED;
        compare_own(state, "anchored_position", point_value(node->match->transform.anchored_position),
                    point_value(node->transform.anchored_position));
    }
    if (was_resized(node)) {
        kinds |= GESSO_CHANGE_RESIZED;
        compare_own(state, "size", point_value(size_of(node->match)), point_value(size_of(node)));
    }
    return kinds;
}

static void list_change(diff_state *state, uint32_t kinds, diff_node *before, diff_node *after)
{
    gesso_node_change change = {.kinds = kinds, .property_count = state->properties.count};
    if (before) {
        change.before = before->node;
        change.path_before = before->path;
    }
    if (after) {
        change.after = after->node;
        change.path_after = after->path;
    }
    if (change.property_count > 0) {
        change.properties = gesso__arena_copy(&state->memory, state->properties.items, change.property_count,
                                              sizeof(gesso_property_change));
        diff_have(state, change.properties != NULL);
    }
    state->properties.count = 0;
    if (diff_have(state, ARRAY_PUSH(state->memory.allocator, state->changes, change))) {
        (after ? after : before)->change_number = state->changes.count;
    }
}

static void count_with_parent(diff_state *state, diff_node *node, bool counts)
{
    node->change_number = node->parent->change_number;
    if (node->change_number && counts) {
        state->changes.items[node->change_number - 1].descendants++;
    }
}

static void list_removed(diff_state *state)
{
    for (uint32_t i = 1; i < state->before.nodes.count; i++) {
        diff_node *node = &state->before.nodes.items[i];
        if (!node->match && node->parent->match) {
            list_change(state, GESSO_CHANGE_REMOVED, node, NULL);
        } else if (!node->match) {
            count_with_parent(state, node, true);
        }
    }
}

static void list_present(diff_state *state, diff_node *node)
{
    uint32_t kinds = node->match ? compare_pair(state, node) : (node->parent->match ? GESSO_CHANGE_ADDED : 0);
    if (kinds) {
        list_change(state, kinds, node->match, node);
    } else {
        count_with_parent(state, node,
                          !node->match || !is_near_point(node->on_screen[0], node->match->on_screen[0]) ||
                              !is_near_point(node->on_screen[1], node->match->on_screen[1]));
    }
}

static gesso_result compare(diff_state *state)
{
    gesso_result result = gesso__diff_measure(&state->before);
    if (result != GESSO_OK) {
        return gesso_fail(state->after.ui, result, gesso__diff_format(state, "%s", gesso_error(state->before.ui)));
    }
    result = gesso__diff_measure(&state->after);
    if (result == GESSO_OK && !state->is_out_of_memory) {
        gesso__diff_match(state);
        list_removed(state);
        for (uint32_t i = 1; i < state->after.nodes.count; i++) {
            list_present(state, &state->after.nodes.items[i]);
        }
    }
    return state->is_out_of_memory ? gesso_fail(state->after.ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory") : result;
}

gesso_result gesso_diff_trees(gesso_context *before, gesso_context *after, gesso_diff *diff)
{
    const gesso_allocator *allocator = gesso_context_allocator(after);
    diff_state *state = gesso__alloc_zeroed(allocator, 1, sizeof *state);
    *diff = (gesso_diff){.state = state};
    if (!state) {
        return gesso_fail(after, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    state->memory.allocator = allocator;
    state->before = (diff_tree){.ui = before, .state = state};
    state->after = (diff_tree){.ui = after, .state = state};
    gesso_result result = compare(state);
    diff->changes = state->changes.items;
    diff->change_count = state->changes.count;
    if (result != GESSO_OK) {
        gesso_diff_free(diff);
    }
    return result;
}

gesso_node gesso_diff_counterpart(const gesso_diff *diff, gesso_node node, bool is_after)
{
    const diff_state *state = diff->state;
    const diff_node *found = state ? gesso__diff_find(is_after ? &state->after : &state->before, node) : NULL;
    return found && found->match ? found->match->node : (gesso_node){0};
}

void gesso_diff_free(gesso_diff *diff)
{
    diff_state *state = diff->state;
    if (state) {
        const gesso_allocator *allocator = state->memory.allocator;
        gesso__free(allocator, state->before.nodes.items);
        gesso__free(allocator, state->after.nodes.items);
        gesso__free(allocator, state->changes.items);
        gesso__free(allocator, state->properties.items);
        gesso__arena_free(&state->memory);
        gesso__free(allocator, state);
    }
    *diff = (gesso_diff){0};
}
