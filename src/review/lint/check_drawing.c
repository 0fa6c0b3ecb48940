// Rules about pixels that are filled for nothing, and about draw calls and vertices.
#include "review/lint/checks.h"
#include "review/lint/covers.h"

void gesso__lint_invisible_graphic(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_canvas_renderer renderer;
    // An Animator or its own script is likely to fade it in, and a shader may not heed its colour.
    if (!has_turn(job, node) || !node->graphic || node->alpha > 0.0F ||
        node->traits & (IS_MASK | HAS_HIT_AREA | HAS_STAND_IN | HAS_SCRIPT) ||
        (node->traits | node->above) & HAS_ANIMATOR ||
        gesso_canvas_renderer_get(job->ui, node->node, &renderer) != GESSO_OK || !renderer.enabled ||
        renderer.cull_transparent_mesh) {
        return;
    }
    const char *text = gesso_node_text(job->ui, node->node);
    gesso_box_style box;
    gesso_box_get(job->ui, node->node, &box);
    bool has_more_than_a_fill = box.border.width > 0.0F || box.shadow.blur > 0.0F || box.shadow.spread != 0.0F ||
                                box.shadow.offset.x != 0.0F || box.shadow.offset.y != 0.0F;
    if ((!text || text[0]) && !has_more_than_a_fill) {
        gesso__lint_report(job, (lint_cause){index, .property = "color"}, "its alpha is 0, and it is still drawn");
    }
}

static bool is_opaque(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_canvas_renderer renderer;
    gesso_canvas_renderer_get(job->ui, node->node, &renderer);
    return node->alpha * node->group_alpha * renderer.color.a >= 1.0F && renderer.blend == GESSO_BLEND_NORMAL &&
           gesso__lint_is_solid(job, index);
}

// A check mark, a slider's fill and a row that scrolls all uncover it again.
static bool stays_covered(const lint_job *job, uint32_t under, uint32_t over)
{
    const lint_node *owner = node_at(job, node_at(job, over)->control);
    bool is_driven =
        owner->traits & IS_CONTROL && gesso_component_count(job->ui, owner->node, gesso_button_type()) == 0;
    bool scrolls = node_at(job, over)->above & IS_SCROLL_VIEW;
    return !is_driven && !scrolls && !(gesso__lint_traits_between(job, under, over) & IS_SCROLL_VIEW);
}

void gesso__lint_covered_graphics(lint_job *job)
{
    cover *covers = gesso__lint_scratch(job, job->nodes.count, sizeof *covers);
    uint32_t count = 0;
    for (uint32_t i = 1; covers && i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        if (node->draw_order && is_judged(job, node) && !node->is_in_world && is_opaque(job, i)) {
            covers[count] =
                (cover){box_intersection(box_intersection(node->drawn, node->box), node->clip), node->draw_order, i};
            count += box_area(covers[count].box) > 0.0F;
        }
    }
    cover_tree tree = count ? gesso__lint_index_covers(job, covers, count) : (cover_tree){0};
    for (uint32_t i = 1; count && i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        // A mask has a job to do even where it is not seen.
        if (!node->draw_order || !is_judged(job, node) || node->traits & (IS_MASK | HAS_HIT_AREA) ||
            node->alpha <= 0.0F) {
            continue;
        }
        uint32_t over = gesso__lint_find_cover(job, tree, (cover){node->drawn, node->draw_order, i});
        if (over && stays_covered(job, i, over)) {
            bool is_note = gesso__lint_traits_between(job, i, over) & MAY_CHANGE;
            gesso__lint_report(job, (lint_cause){i, .other = over, .is_note = is_note},
                               "it is wholly behind the opaque '%s'%s", name_at(job, over),
                               is_note ? UNLESS_SCRIPTED : "");
        }
    }
}

// The top-level node of the screen that fills most.
static uint32_t heaviest_root(lint_job *job)
{
    float *areas = gesso__lint_scratch(job, job->nodes.count, sizeof *areas);
    uint32_t heaviest = 0;
    for (uint32_t i = 1; areas && i < job->nodes.count; i++) {
        uint32_t root = node_at(job, i)->root_canvas;
        areas[root] += root ? box_area(node_at(job, i)->drawn) : 0.0F;
        heaviest = areas[root] > areas[heaviest] ? root : heaviest;
    }
    // The context's own canvas is in no file.
    bool is_built_in = node_at(job, heaviest)->node.id == gesso_root(job->ui).id;
    return is_built_in && heaviest + 1 < node_at(job, heaviest)->end ? heaviest + 1 : heaviest;
}

// Layers hardly change with the size, and counting them is slow, so only sizes that were asked for are all counted.
void gesso__lint_overdraw(lint_job *job)
{
    const gesso_lint_budgets *budgets = &job->options.budgets;
    gesso_overdraw overdraw;
    if (job->is_all_on || (job->has_default_sizes && job->size > 0) ||
        !gesso__lint_check(job, gesso_measure_overdraw(job->ui, NULL, &overdraw))) {
        return;
    }
    if (overdraw.mean > budgets->mean_overdraw || (float)overdraw.peak > budgets->peak_overdraw) {
        unsigned long long tenths = (unsigned long long)(overdraw.mean * 10 + 0.5);
        gesso__lint_report(job, (lint_cause){.node = heaviest_root(job)},
                           "a pixel is filled %llu.%llu times on average, and %u times at (%d, %d) from the top left",
                           tenths / 10, tenths % 10, (unsigned)overdraw.peak, (int)overdraw.peak_x,
                           (int)overdraw.peak_y);
    }
}

// What differs between the draw calls of two nodes, or null if they could share one.
static const char *difference(const lint_node *a, const gesso_unity_call *call_a, const lint_node *b,
                              const gesso_unity_call *call_b)
{
    if (call_a->texture.id != call_b->texture.id || call_a->font.id != call_b->font.id) {
        return "texture";
    }
    if (call_a->material.id != call_b->material.id || call_a->stencil.reference != call_b->stencil.reference) {
        return "material";
    }
    if (a->rect_mask != b->rect_mask) {
        return "clip";
    }
    return call_a->reason == GESSO_BREAK_MATERIAL && call_b == call_a + 1 ? "material" : NULL;
}

static bool is_painted_alike(const gesso_unity_call *a, const gesso_unity_call *b)
{
    return a->texture.id == b->texture.id && a->font.id == b->font.id && a->material.id == b->material.id &&
           a->stencil.reference == b->stencil.reference;
}

// A run of graphics in tree order, each over the last, that goes back and forth between two ways of drawing.
typedef struct alternation {
    uint32_t first, second, before_last, last;
    uint32_t length;
    bool are_siblings; // None is within the one before, or a part of the same control.
} alternation;

// A panel, its label and the next panel are how UI is built, so what is nested gets more room than siblings do.
static void end_run(lint_job *job, const alternation *run, const gesso_unity_call **calls)
{
    float allowed = job->options.budgets.alternations + (run->are_siblings ? 1.0F : 3.0F);
    if (run->length >= 3 && (float)run->length > allowed) {
        gesso__lint_report(
            job, (lint_cause){run->second, .other = run->first},
            "it and '%s' start a run of %u overlapping graphics that alternate %s", name_at(job, run->first),
            (unsigned)run->length,
            difference(node_at(job, run->first), calls[run->first], node_at(job, run->second), calls[run->second]));
    }
}

static void follow_runs(lint_job *job, const gesso_unity_call **calls)
{
    alternation run = {0};
    for (uint32_t i = 1; i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        if (!calls[i] || !is_judged(job, node)) {
            continue;
        }
        const lint_node *last = node_at(job, run.last);
        bool breaks = run.length && last->canvas == node->canvas && last->panel == node->panel &&
                      calls[i] != calls[run.last] && boxes_overlap(last->drawn, node->drawn) &&
                      difference(last, calls[run.last], node, calls[i]);
        bool returns = breaks && run.length >= 2 && is_painted_alike(calls[run.before_last], calls[i]);
        bool is_sibling = !is_within(job, i, run.last) && (!node->control || node->control != last->control);
        if (returns) {
            run = (alternation){run.first, run.second, run.last, i, run.length + 1, run.are_siblings && is_sibling};
        } else {
            end_run(job, &run, calls);
            run = breaks ? (alternation){run.last, i, run.last, i, 2, is_sibling} : (alternation){i, 0, 0, i, 1, true};
        }
    }
    end_run(job, &run, calls);
}

void gesso__lint_batch_breaks(lint_job *job)
{
    gesso_unity_estimate estimate;
    const gesso_unity_call **calls = gesso__lint_scratch(job, job->nodes.count, sizeof *calls);
    if (!calls || !gesso__lint_check(job, gesso_estimate_unity_calls(job->ui, &estimate))) {
        return;
    }
    for (uint32_t i = estimate.call_count; i-- > 0;) {
        const gesso_unity_call *call = &estimate.calls[i];
        for (uint32_t j = 0; j < call->item_count && call->role == GESSO_ROLE_GRAPHIC; j++) {
            uint32_t index = gesso__lint_index(job, estimate.items[call->first_item + j].node);
            calls[index] = node_at(job, index)->traits & (HAS_STAND_IN | HAS_HIT_AREA) ? NULL : call;
        }
    }
    follow_runs(job, calls);
    gesso_unity_estimate_free(job->ui, &estimate);
}

void gesso__lint_tile_explosion(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_image image;
    gesso_mesh_data mesh;
    if (has_turn(job, node) && node->is_shown && node->graphic == gesso_image_type() &&
        gesso_image_get(job->ui, node->node, &image) == GESSO_OK && image.type == GESSO_IMAGE_TILED &&
        gesso__lint_check(job, gesso_node_mesh(job->ui, node->node, &mesh)) &&
        (float)mesh.vertex_count > 4 * job->options.budgets.tiles) {
        gesso__lint_report(job, (lint_cause){index, .property = "type"}, "its tiles take %u vertices",
                           (unsigned)mesh.vertex_count);
    }
}
