// The clips that fade a node's descendants in its own space: the soft clip and the texture mask.
#include <gesso/clip.h>

#include "base/table.h"
#include "draw/clips.h"
#include "draw/items.h"

static bool is_hit_within_rect(const gesso_call *call, const gesso_hit_input *input)
{
    const tree_node *graphic = find_node(call->ui, input->graphic);
    return input->graphic.id == call->node.id || graphic->flags & NODE_UNMASKABLE ||
           box_holds(box_of_rect(input->rect), input->local);
}

static const char *const STYLES[] = {"product", "ngui", NULL};

static const gesso_soft_clip SOFT_DEFAULTS = {COMPONENT_DEFAULTS(gesso_soft_clip), .softness = {4, 4}};

static const gesso_property SOFT_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_soft_clip),
    PROPERTY(gesso_soft_clip, softness, VEC2, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_soft_clip, style, ENUM, 0, .choices = STYLES),
};

static const gesso_component_type SOFT_CLIP = {COMPONENT_TABLE(soft_clip, SOFT_DEFAULTS, SOFT_PROPERTIES),
                                               .filter_hit = is_hit_within_rect};

COMPONENT_FUNCTIONS(soft_clip, SOFT_CLIP)

static const gesso_texture_mask TEXTURE_DEFAULTS = {COMPONENT_DEFAULTS(gesso_texture_mask)};

static const gesso_property TEXTURE_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_texture_mask),
    PROPERTY(gesso_texture_mask, texture, TEXTURE, 0),
};

static const gesso_component_type TEXTURE_MASK = {COMPONENT_TABLE(texture_mask, TEXTURE_DEFAULTS, TEXTURE_PROPERTIES),
                                                  .state_size = sizeof(kept_quad), .filter_hit = is_hit_within_rect};

COMPONENT_FUNCTIONS(texture_mask, TEXTURE_MASK)

static float slope_of(const gesso_soft_clip *clip, float softness, float size)
{
    float half = 0.5F * size;
    float ramp = half * softness / 1000;
    if (clip->style == GESSO_SOFT_CLIP_NGUI) {
        ramp = softness > 0 ? softness : half / 1000;
    }
    // A hard edge is a ramp too narrow to see, yet wide enough that a point exactly on the edge gets 0.
    return 1.0F / max_float(max_float(ramp, min_float(half * 1e-4F, 0.004F)), 1e-20F);
}

// Adds a link after those at the chain's start that combine by minimum, and copies the rest to hang from it.
static uint32_t add_minimum_link(const unit_walk *walk, const gesso_draw_clip *link, uint32_t chain)
{
    if (!chain || walk->state->now.clips.items[chain].flags & GESSO_CLIP_BY_MINIMUM) {
        return gesso__add_link(walk, *link, chain);
    }
    uint32_t parent = add_minimum_link(walk, link, walk->state->now.clips.items[chain].parent);
    return gesso__add_link(walk, walk->state->now.clips.items[chain], parent);
}

static uint32_t add_soft_clip(const unit_walk *walk, const draw_scope *scope, const tree_node *node,
                              const gesso_soft_clip *clip, gesso_vec2 at, uint32_t chain)
{
    gesso_rect rect = rect_of(node);
    gesso_draw_clip link = {
        .kind = GESSO_CLIP_RECT,
        .box = box_of_rect(rect),
        .slope = {slope_of(clip, clip->softness.x, rect.width), slope_of(clip, clip->softness.y, rect.height)}};
    matrix to_screen = gesso__matrix_place(&scope->space->to_screen, (gesso_vec3){at.x, at.y, 0}, NULL);
    gesso__map_rect_link(walk, &link, &to_screen);
    if (clip->style != GESSO_SOFT_CLIP_NGUI) {
        return gesso__add_link(walk, link, chain);
    }
    link.flags = GESSO_CLIP_BY_MINIMUM;
    return add_minimum_link(walk, &link, chain);
}

static uint32_t add_texture_mask(const unit_walk *walk, const draw_scope *scope, const tree_node *node,
                                 component_ref mask, gesso_vec2 at, uint32_t chain)
{
    uint32_t first = walk->state->now.items.count;
    mesh_piece *quad =
        gesso__store_quad(walk->ui, &walk->state->meshes, node, state_of(mask), box_of_rect(rect_of(node)),
                          (gesso_box){0, 0, 1, 1}, ((const gesso_texture_mask *)mask.values)->texture);
    gesso__list_shape(walk, scope->space, node, quad, at, 0);
    gesso_draw_clip link = gesso__shape_link(walk, first, walk->state->now.items.count);
    link.flags = GESSO_CLIP_SOFT;
    return gesso__add_link(walk, link, chain);
}

void gesso__enter_fades(const unit_walk *walk, draw_scope *scope, const tree_node *node, gesso_vec2 at)
{
    uint32_t chain = scope->masks;
    for (component_ref part = first_component(walk->ui, node); part.kind; part = next_component(walk->ui, part)) {
        if (part.kind->type == &SOFT_CLIP && is_enabled(part)) {
            chain = add_soft_clip(walk, scope, node, (const gesso_soft_clip *)part.values, at, chain);
        } else if (part.kind->type == &TEXTURE_MASK && is_enabled(part)) {
            chain = add_texture_mask(walk, scope, node, part, at, chain);
        }
    }
    gesso__set_masks(walk, scope, chain);
}
