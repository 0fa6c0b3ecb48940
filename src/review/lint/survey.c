// Reads the tree once into what rules ask of every node, whatever the size.
#include "review/lint/job.h"

#include <string.h>

uint32_t gesso__lint_index(const lint_job *job, gesso_node node)
{
    const map_value *index = gesso__map_find(&job->indices, &node, sizeof node);
    return index ? (uint32_t)index->number : 0;
}

// 1 in every form if the type lacks the property.
static gesso_value read_named(const gesso_component_type *type, const void *values, const char *name)
{
    for (int32_t i = 0; i < type->property_count; i++) {
        if (strcmp(type->properties[i].name, name) == 0) {
            return gesso_property_read(&type->properties[i], values);
        }
    }
    return (gesso_value){.integer = 1, .numbers = {1.0F, 1.0F, 1.0F, 1.0F}};
}

static uint32_t traits_of(const gesso_component_type *type, const void *values)
{
    static const struct {
        const gesso_component_type *(*type)(void);
        uint32_t trait;
    } known[] = {{gesso_mask_type, IS_MASK},
                 {gesso_rect_mask_2d_type, IS_RECT_MASK},
                 {gesso_soft_clip_type, IS_OTHER_CLIP},
                 {gesso_texture_mask_type, IS_OTHER_CLIP},
                 {gesso_scroll_rect_type, IS_SCROLL_VIEW},

                 {gesso_event_trigger_type, IS_HANDLER},
                 {gesso_shadow_type, HAS_SHADOW},
                 {gesso_outline_type, HAS_SHADOW}};
    uint32_t traits = type->is_control ? IS_CONTROL : 0;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        traits |= known[i].type() == type ? known[i].trait : 0;
    }
    if (type == gesso_canvas_group_type()) {
        const gesso_canvas_group *group = values;
        traits |= group->alpha <= 0.0F || !group->blocks_raycasts ? IS_FADED : 0;
    }
    return traits;
}

static bool has_odd_hits(const gesso_component_type *type, const void *values)
{
    gesso_value value = type->build_mesh ? read_named(type, values, "raycast_padding") : (gesso_value){0};
    const float *padding = value.numbers;
    bool filters = type == gesso_image_type() ? ((const gesso_image *)values)->alpha_hit_test_minimum_threshold > 0.0F
                                              : type->filter_hit != NULL;
    return filters || padding[0] != 0.0F || padding[1] != 0.0F || padding[2] != 0.0F || padding[3] != 0.0F;
}

static void read_components(gesso_context *ui, lint_node *node)
{
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(ui, node->node, i)) != NULL; i++) {
        uint64_t values[512 / sizeof(uint64_t)];
        gesso_component_get(ui, node->node, type, 0, values);
        // Scripts switch on what was saved disabled.
        node->traits |= type->events || type->events_of ? IS_HANDLER : 0;
        if (!read_named(type, values, "enabled").integer) {
            node->traits |= type->build_mesh ? HAS_DISABLED_GRAPHIC : 0;
            continue;
        }
        node->traits |= traits_of(type, values) | (has_odd_hits(type, values) ? HAS_ODD_HITS : 0);
        node->group = type->arrange ? type : node->group;
        if (type->build_mesh) {
            node->graphic = type;
            node->alpha = read_named(type, values, "color").numbers[3];
            node->traits |= read_named(type, values, "raycast_target").integer ? IS_TARGET : 0;
        }
    }
    node->traits &= node->graphic ? UINT32_MAX : ~(uint32_t)IS_MASK;
}

static void read_place(lint_job *job, uint32_t index)
{
    lint_node *node = node_at(job, index);
    lint_node *parent = node_at(job, node->parent);
    node->root_canvas = parent->root_canvas;
    node->is_in_world = parent->is_in_world;
    node->traits |= gesso_node_active_self(job->ui, node->node) ? 0 : IS_INACTIVE;
    gesso_transform own;
    gesso_transform_get(job->ui, node->node, &own);
    node->traits |=
        own.rotation.x != 0.0F || own.rotation.y != 0.0F || own.scale.z < 0.0F || own.z != 0.0F ? HAS_ODD_HITS : 0;
    gesso_layout_element element;
    gesso_layout_element_get(job->ui, node->node, &element);
    node->traits |= parent->group && !element.ignore_layout ? IS_MEMBER : 0;
    parent->members_off += node->traits & IS_MEMBER && node->traits & IS_INACTIVE;

    gesso_canvas canvas;
    if (gesso_canvas_get(job->ui, node->node, &canvas) == GESSO_OK) {
        node->traits |= IS_CANVAS | (canvas.enabled ? 0 : HAS_DISABLED_CANVAS);
        node->traits |= !parent->canvas || canvas.override_sorting ? IS_SORTED_APART : 0;
        if (!parent->canvas) {
            node->root_canvas = index;
            node->is_in_world = canvas.render_mode == GESSO_RENDER_MODE_WORLD_SPACE;
        }
    }
    node->canvas = node->traits & IS_CANVAS ? index : parent->canvas;
    node->unit = node->traits & IS_SORTED_APART ? index : parent->unit;
    node->control = node->traits & IS_CONTROL ? index : parent->control;
    node->panel = node->traits & IS_OFF ? index : parent->panel;
}

static void add_subtree(lint_job *job, gesso_node handle, uint32_t parent)
{
    uint32_t index = job->nodes.count;
    map_value *slot = gesso__map_put(&job->indices, &handle, sizeof handle);
    if (!gesso__lint_have(
            job, slot && ARRAY_PUSH(job->allocator, job->nodes, (lint_node){.node = handle, .parent = parent})) ||
        !slot) {
        return;
    }
    slot->number = index;
    if (index > 0) {
        read_components(job->ui, node_at(job, index));
        read_place(job, index);
    }
    for (int32_t i = 0, count = gesso_node_child_count(job->ui, handle); i < count && !job->failure; i++) {
        add_subtree(job, gesso_node_child(job->ui, handle, i), index);
    }
    node_at(job, index)->end = job->nodes.count;
}

static void read_remarks(lint_job *job, const gesso_load_report *loaded)
{
    static const uint32_t traits[GESSO_REMARK_OVERRIDE + 1] = {[GESSO_REMARK_SCRIPT] = HAS_SCRIPT,
                                                               [GESSO_REMARK_ANIMATOR] = HAS_ANIMATOR,
                                                               [GESSO_REMARK_STAND_IN] = HAS_STAND_IN,
                                                               [GESSO_REMARK_HIT_AREA] = HAS_HIT_AREA};
    job->next_remarks = gesso__arena_alloc(&job->memory, loaded->remark_count + 1, sizeof(uint32_t));
    if (!gesso__lint_have(job, job->next_remarks != NULL)) {
        return;
    }
    for (uint32_t i = loaded->remark_count; i-- > 0;) {
        const gesso_remark *remark = &loaded->remarks[i];
        uint32_t index = gesso__lint_index(job, remark->node);
        if (index && (uint32_t)remark->kind < COUNT_OF(traits)) {
            lint_node *node = node_at(job, index);
            node->traits |= traits[remark->kind];
            job->next_remarks[i] = node->first_remark;
            node->first_remark = i + 1;
        }
    }
}

static void spread_traits(lint_job *job)
{
    for (uint32_t i = 1; i < job->nodes.count; i++) {
        lint_node *node = node_at(job, i);
        const lint_node *parent = node_at(job, node->parent);
        node->above = parent->above | parent->traits;
        uint32_t own_share = node->traits & IS_INACTIVE ? 1 : 0;
        node->is_crowded = parent->is_crowded || (node->traits & IS_MEMBER && parent->members_off > own_share);
    }
    for (uint32_t i = job->nodes.count; i-- > 1;) {
        const lint_node *node = node_at(job, i);
        node_at(job, node->parent)->below |= node->below | node->traits;
    }
}

void gesso__lint_survey(lint_job *job)
{
    add_subtree(job, gesso_world(job->ui), 0);
    if (!job->failure && job->options.loaded) {
        read_remarks(job, job->options.loaded);
    }
    if (!job->failure) {
        spread_traits(job);
    }
}
