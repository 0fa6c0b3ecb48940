// Where each node is in one view, and what clips it.
#include "review/lint/job.h"

static void measure_box(gesso_context *ui, lint_node *node)
{
    const float slack = 0.05F;
    gesso_vec2 corners[4];
    node->is_upright = false;
    node->box = BOX_EMPTY;
    if (!gesso_node_corners(ui, node->node, corners)) {
        return;
    }
    node->is_upright = true;
    for (int i = 0; i < 4; i++) {
        gesso_vec2 next = corners[(i + 1) % 4];
        node->box = box_with_point(node->box, next.x, next.y);
        node->is_upright &= fabsf(i % 2 ? next.y - corners[i].y : next.x - corners[i].x) < slack;
    }
}

static void inherit_clips(lint_job *job, lint_node *node)
{
    const lint_node *parent = node_at(job, node->parent);
    bool is_free = !node->parent || node->traits & IS_SORTED_APART;
    node->clip = is_free ? BOX_EVERYTHING : parent->clip;
    node->shaped_clip = is_free ? 0 : parent->shaped_clip;
    node->rect_mask = is_free ? 0 : parent->rect_mask;
    if (is_free || !(parent->traits & (IS_MASK | IS_RECT_MASK | IS_OTHER_CLIP))) {
        return;
    }
    gesso_rect_mask_2d mask;
    gesso_rect_mask_2d_get(job->ui, parent->node, &mask);
    gesso_edges padding = mask.padding;
    bool is_plain = !(parent->traits & (IS_MASK | IS_OTHER_CLIP)) && parent->is_upright &&
                    mask.softness.x + mask.softness.y <= 0.0F &&
                    max_float(max_float(padding.left, padding.right), max_float(padding.bottom, padding.top)) <= 0.0F;
    gesso_mask shape;
    gesso_mask_get(job->ui, parent->node, &shape);
    node->clip = shape.invert ? node->clip : box_intersection(node->clip, parent->box);
    node->shaped_clip = is_plain ? node->shaped_clip : node->parent;
    node->rect_mask = parent->traits & IS_RECT_MASK ? node->parent : node->rect_mask;
}

static void measure_node(lint_job *job, lint_node *node)
{
    const lint_node *parent = node_at(job, node->parent);
    node->is_shown =
        parent->is_shown && gesso_node_active_self(job->ui, node->node) && (job->is_all_on || !node->panel);
    node->drawn = BOX_EMPTY;
    node->draw_order = 0;
    if (!node->is_shown) {
        return;
    }
    measure_box(job->ui, node);
    node->first_box = job->size == 0 ? node->box : node->first_box;
    node->is_unsized =
        parent->is_unsized || (node->parent == node->root_canvas && is_loose(job, node) && box_area(node->box) <= 0.0F);
    inherit_clips(job, node);
    gesso_canvas_group group;
    node->group_alpha = parent->group_alpha;
    if (gesso_canvas_group_get(job->ui, node->node, &group) == GESSO_OK && group.enabled) {
        node->group_alpha = group.ignore_parent_groups ? group.alpha : node->group_alpha * group.alpha;
    }
}

static gesso_box box_of_item(const gesso_draw_list *list, const gesso_draw_item *item)
{
    float height = (float)list->height;
    gesso_box bounds = {(float)item->bounds.left, height - (float)item->bounds.bottom, (float)item->bounds.right,
                        height - (float)item->bounds.top};
    gesso_box box = BOX_EMPTY;
    for (uint32_t i = 0, count = gesso_item_triangle_count(item); i < count; i++) {
        gesso_screen_vertex corners[3];
        gesso_item_triangle(list, item, i, corners);
        for (const gesso_screen_vertex *corner = corners; corner < corners + 3; corner++) {
            if (corner->w <= 0) {
                return bounds;
            }
            box = box_with_point(box, (float)(corner->x / corner->w), height - (float)(corner->y / corner->w));
        }
    }
    return box_intersection(box, bounds);
}

void gesso__lint_measure(lint_job *job)
{
    if (!gesso__lint_check(job, gesso_update(job->ui, 0.0F))) {
        return;
    }
    const gesso_draw_list *list = gesso_get_draw_list(job->ui);
    job->screen = (gesso_box){0.0F, 0.0F, (float)list->width, (float)list->height};
    node_at(job, 0)->is_shown = true;
    node_at(job, 0)->group_alpha = 1.0F;
    for (uint32_t i = 1; i < job->nodes.count; i++) {
        measure_node(job, node_at(job, i));
    }
    for (uint32_t i = 0; i < list->item_count; i++) {
        const gesso_draw_item *item = &list->items[i];
        uint32_t index = item->flags & GESSO_ITEM_HIDDEN ? 0 : gesso__lint_index(job, item->node);
        if (index) {
            lint_node *node = node_at(job, index);
            node->drawn = box_union(node->drawn, box_of_item(list, item));
            node->draw_order = i + 1;
        }
    }
}
