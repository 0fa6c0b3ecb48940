// Sprite masks. They are not tied to the tree, so each sorting unit starts by listing those that affect it.
#include <gesso/clip.h>

#include "base/table.h"
#include "draw/clips.h"
#include "draw/items.h"
#include "graphic/assets.h"
#include "tree/space.h"

static const gesso_sprite_mask DEFAULTS = {COMPONENT_DEFAULTS(gesso_sprite_mask), .alpha_cutoff = 0.2F};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_sprite_mask),
    PROPERTY(gesso_sprite_mask, sprite, SPRITE, 0),
    PROPERTY(gesso_sprite_mask, alpha_cutoff, FLOAT, 0, .min = 0, .max = 1),
    PROPERTY(gesso_sprite_mask, is_custom_range_active, BOOL, 0),
    PROPERTY(gesso_sprite_mask, back_sorting_layer, INT, 0),
    PROPERTY(gesso_sprite_mask, back_sorting_order, INT, 0),
    PROPERTY(gesso_sprite_mask, front_sorting_layer, INT, 0),
    PROPERTY(gesso_sprite_mask, front_sorting_order, INT, 0),
};

static const gesso_component_type SPRITE_MASK = {COMPONENT_TABLE(sprite_mask, DEFAULTS, PROPERTIES),
                                                 .state_size = sizeof(kept_quad)};

COMPONENT_FUNCTIONS(sprite_mask, SPRITE_MASK)

static bool sorts_after(const gesso_canvas *canvas, int32_t layer, int32_t order)
{
    return canvas->sorting_layer != layer ? canvas->sorting_layer > layer : canvas->sorting_order > order;
}

static bool affects(const gesso_sprite_mask *mask, const gesso_canvas *canvas)
{
    return !mask->is_custom_range_active ||
           (sorts_after(canvas, mask->back_sorting_layer, mask->back_sorting_order) &&
            !sorts_after(canvas, mask->front_sorting_layer, mask->front_sorting_order));
}

static void list_mask(const unit_walk *walk, const tree_node *node, component_ref part)
{
    const gesso_sprite_mask *mask = (const gesso_sprite_mask *)part.values;
    const sprite_asset *sprite = find_sprite(walk->ui, mask->sprite);
    matrix to_canvas = gesso__to_ancestor(walk->ui, node, walk->root);
    draw_space space = {.to_screen = gesso__matrix_product(&walk->view.to_screen, &to_canvas)};
    if (sprite && gesso__enter_space(walk, &space)) {
        mesh_piece *quad = gesso__store_quad(walk->ui, &walk->state->meshes, node, state_of(part),
                                             gesso__sprite_box(&sprite->info, rect_of(node)),
                                             gesso__sprite_uv(sprite, sprite->info.padding), sprite->info.texture);
        gesso__list_shape(walk, &space, node, quad, (gesso_vec2){0}, mask->alpha_cutoff);
    }
}

void gesso__list_sprite_masks(const unit_walk *walk, const tree_node *canvas)
{
    gesso_context *ui = walk->ui;
    uint32_t first = walk->state->now.items.count;
    uint32_t cursor = 0;
    for (component_ref part; (part = gesso__next_of_type(ui, &SPRITE_MASK, &cursor)).kind;) {
        const tree_node *node = node_at(ui, header_of(part)->owner);
        if (is_enabled(part) && affects((const void *)part.values, values_in_role(ui, canvas, NODE_CANVAS)) &&
            gesso_node_active(ui, handle_of(node)) && gesso__root_canvas(ui, node) == walk->root) {
            list_mask(walk, node, part);
        }
    }
    walk->state->sprite_masks = (sprite_masks){.shape = gesso__shape_link(walk, first, walk->state->now.items.count)};
}

uint32_t gesso__under_sprite_masks(const unit_walk *walk, uint32_t clip, bool outside, bool keep_bounds)
{
    sprite_masks *masks = &walk->state->sprite_masks;
    uint32_t *last = &masks->last_links[outside];
    if (*last && !keep_bounds && walk->state->now.clips.items[*last].parent == clip) {
        return *last;
    }
    gesso_draw_clip link = masks->shape;
    link.flags = outside ? GESSO_CLIP_INVERT : 0U;
    if (outside || keep_bounds) {
        link.bounds = walk->viewport;
    }
    *last = gesso__add_link(walk, link, clip);
    return *last;
}
