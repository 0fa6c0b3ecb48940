#include "text/label.h"

#include "graphic/mesh.h"
#include "text/engine.h"
#include "text/painter.h"
#include "tree/pattern.h"
#include "tree/recorder.h"

component_ref gesso__label_of(const gesso_context *ui, const tree_node *node)
{
    component_ref graphic = component_in_role(ui, node, NODE_GRAPHIC);
    return graphic.kind && graphic.kind->type->measure == gesso__measure_label ? graphic : (component_ref){0};
}

static bool is_legacy(const gesso_call *call)
{
    return *(const uint32_t *)call->component == MARKER_OF(gesso_legacy_text);
}

// Null if it has been lent to another since.
static text_layout *layout_of(const gesso_call *call)
{
    const text_label *label = call->state;
    text_layout *layout = label->layout ? &call->ui->text->layouts.items[label->layout - 1] : NULL;
    return layout && layout->owner.id == call->node.id ? layout : NULL;
}

static void forget(const gesso_call *call, uint32_t dirtied)
{
    text_label *label = call->state;
    text_layout *layout = layout_of(call);
    bool keeps_shaping = !(dirtied & GESSO_DIRTY_WIDTH);
    bool keeps_placing = (dirtied & DIRTIES_PLACING) != DIRTIES_PLACING;
    label->has_width &= keeps_shaping;
    label->is_surveyed &= keeps_shaping;
    label->has_height &= !(dirtied & GESSO_DIRTY_HEIGHT);
    label->has_bounds &= keeps_placing;
    if (layout) {
        layout->is_shaped &= keeps_shaping;
        layout->is_placed &= keeps_placing;
    }
}

void gesso__label_changed(const gesso_call *call, uint32_t dirtied)
{
    const gesso_text *text = call->component;
    forget(call, dirtied);
    gesso__list_linked(call, !is_legacy(call) && text->overflow_mode == GESSO_TEXT_LINKED);
}

void gesso__release_label(const gesso_call *call)
{
    text_layout *layout = layout_of(call);
    if (layout) {
        layout->owner = (gesso_node){0};
        gesso__trim_layout(call->ui, layout, 0);
    }
    gesso__list_linked(call, false);
}

void gesso__begin_text_job(const gesso_call *call, text_job *job)
{
    job->ui = call->ui;
    job->engine = call->ui->text;
    job->layout = NULL;
    job->area_width = 0;
    job->expanded = 0;
    job->failed = false;
    if (is_legacy(call)) {
        job->settings = gesso__legacy_settings(call);
    } else {
        copy_words(&job->settings.values, call->component, sizeof(gesso_text));
        job->settings.is_legacy = job->settings.aligns_ink = false;
        job->settings.pixels = job->settings.line_factor = 1;
    }
    text_label *label = call->state;
    uint32_t epoch = (uint32_t)gesso__font_epoch(call->ui);
    if (label->font_epoch != epoch || label->pixels != job->settings.pixels) {
        label->font_epoch = epoch;
        label->pixels = job->settings.pixels;
        forget(call, DIRTIES_SHAPING);
    }
}

static bool is_past_limit(const text_job *job)
{
    return job->expanded > MOST_TEXT_WORK || (job->ui->building && job->ui->text_work > MOST_TEXT_WORK);
}

gesso_result gesso__too_much_text(gesso_context *ui)
{
    return gesso_fail(ui, GESSO_ERROR_LIMIT,
                      "with its styles expanded, the text to lay out at once is past the limit of 8 MiB");
}

// Returns whether all went well. If not, nothing of the work is kept.
static bool finish(const gesso_call *call, text_job *job)
{
    // The fonts leave their own failures in the context.
    if (!job->failed && job->ui->failure != GESSO_ERROR_OUT_OF_MEMORY) {
        return true;
    }
    job->ui->failure = is_past_limit(job) ? gesso__too_much_text(job->ui) : gesso__out_of_memory(job->ui);
    forget(call, DIRTIES_SHAPING);
    return false;
}

static bool take_layout(const gesso_call *call, text_job *job)
{
    text_label *label = call->state;
    if (!layout_of(call)) {
        label->layout = gesso__lend_layout(call->ui, call->node);
    }
    job->layout = layout_of(call);
    if (!job->layout) {
        job->failed = true;
        return false;
    }
    if (label->counted_in != job->ui->updates + 1) {
        label->counted_in = job->ui->updates + 1;
        job->ui->stats.texts_laid_out++;
        NOTE_WORK(job->ui, find_node(job->ui, call->node), .texts_laid_out = 1);
    }
    return true;
}

static bool shape(text_job *job)
{
    if (job->layout->is_shaped) {
        gesso__take_out_ellipsis(job->layout);
    } else if (!is_past_limit(job)) {
        gesso__shape_text(job);
        job->ui->text_work += job->ui->building ? strlen(job->settings.values.text) + job->expanded : 0;
    }
    job->failed |= is_past_limit(job);
    job->layout->is_shaped = true;
    return !job->failed;
}

static void place(text_job *job, gesso_vec2 size)
{
    gesso_vec2 area = area_of(&job->settings, size);
    bool cuts = cuts_text(job->settings.values.overflow_mode);
    // Legacy text that may overflow need not fit the height.
    gesso_vec2 to_fit = {area.x, job->settings.is_legacy && !cuts ? TEXT_UNLIMITED : area.y};
    job->area_width = area.x;
    gesso__fit_text(job, to_fit, cuts ? area.y + TEXT_TOLERANCE : TEXT_UNLIMITED);
    if (!job->failed) {
        gesso__cut_text(job, area);
        gesso__align_text(job, size);
        job->layout->is_placed = true;
        job->layout->placed_size = size;
    }
}

bool gesso__place_label(const gesso_call *call, text_job *job)
{
    const tree_node *node = node_of_call(call);
    gesso_vec2 size = {node->size[0], node->size[1]};
    job->layout = layout_of(call);
    const text_layout *layout = job->layout;
    if (layout && layout->is_shaped && layout->is_placed && layout->placed_size.x == size.x &&
        layout->placed_size.y == size.y) {
        return true;
    }
    if (take_layout(call, job) && shape(job)) {
        place(job, size);
    }
    return finish(call, job);
}

void gesso__build_label_mesh(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    text_job job;
    gesso__begin_text_job(call, &job);
    if (!*job.settings.values.text) {
        return;
    }
    if (gesso__place_label(call, &job)) {
        gesso__paint_text(&job, input, mesh);
    } else {
        mesh->failure = job.ui->failure;
        mesh->has_told_why = true;
    }
}

// Adds the margins, and rounds up to a hundredth as TextMeshPro does.
static float preferred(const text_job *job, float size, float margin, float other_margin)
{
    if (job->settings.is_legacy) {
        return size / job->settings.pixels;
    }
    return floorf((size + max_float(margin, 0) + max_float(other_margin, 0)) * 100 + 1) / 100;
}

// Whether the width can change the height only by moving the line breaks.
static bool has_simple_height(const text_job *job)
{
    const gesso_text *values = &job->settings.values;
    return job->layout->formats.count == 1 && !values->enable_auto_sizing;
}

// The lines have just been broken at `width`.
static void keep_height(const text_job *job, text_label *label, float width)
{
    const text_layout *layout = job->layout;
    gesso_text_margin margin = job->settings.values.margin;
    label->preferred_height = preferred(job, gesso__needed_height(job), margin.top, margin.bottom);
    label->has_height = true;
    label->measured_width = width;
    label->least_limit = 0;
    label->most_limit = has_simple_height(job) ? INFINITY : 0;
    for (uint32_t i = 0; i < layout->lines.count && wraps(&job->settings.values); i++) {
        const text_line *line = &layout->lines.items[i];
        label->least_limit = max_float(line->fitting_reach, label->least_limit);
        label->most_limit = min_float(line->overflow_reach, label->most_limit);
    }
}

// A label in view is going to be shaped anyway.
static bool break_unshaped(const gesso_call *call, text_job *job, float width, bool wrapping)
{
    return !job->layout->is_shaped && !node_of_call(call)->mesh && gesso__break_plain_text(job, width, wrapping);
}

static void measure_width(const gesso_call *call, text_job *job)
{
    text_label *label = call->state;
    const gesso_text *values = &job->settings.values;
    if (!take_layout(call, job)) {
        return;
    }
    if (!break_unshaped(call, job, TEXT_UNLIMITED, false) && shape(job)) {
        gesso__scale_text(job,
                          (text_fit){.size = values->enable_auto_sizing ? values->font_size_max : values->font_size});
        gesso__break_lines(job, TEXT_UNLIMITED, false, TEXT_UNLIMITED);
    }
    if (job->failed) {
        return;
    }
    float widest = 0;
    for (uint32_t i = 0; i < job->layout->lines.count; i++) {
        const text_line *line = &job->layout->lines.items[i];
        widest = max_float(line->reach + line->left_margin + line->right_margin, widest);
    }
    label->preferred_width = preferred(job, widest, values->margin.left, values->margin.right);
    label->has_width = true;
    // Most labels get room for their one line, and then need no second look.
    if (has_simple_height(job)) {
        keep_height(job, label, TEXT_UNLIMITED);
    }
}

static void measure_height(const gesso_call *call, text_job *job, float node_width)
{
    text_label *label = call->state;
    job->area_width = area_of(&job->settings, (gesso_vec2){node_width, 0}).x;
    float width = job->area_width > 0 ? job->area_width : TEXT_UNLIMITED;
    float limit = line_limit(width, job->settings.values.horizontal_alignment);
    bool is_known = label->has_height &&
                    (width == label->measured_width || (limit >= label->least_limit && limit < label->most_limit));
    if (is_known || !take_layout(call, job)) {
        return;
    }
    if (!break_unshaped(call, job, width, wraps(&job->settings.values)) && shape(job)) {
        gesso__fit_text(job, (gesso_vec2){width, TEXT_UNLIMITED}, TEXT_UNLIMITED);
    }
    if (!job->failed) {
        keep_height(job, label, width);
    }
}

void gesso__measure_label(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer)
{
    text_label *label = call->state;
    text_job job;
    gesso__begin_text_job(call, &job);
    gesso_text *values = &job.settings.values;
    offer->min = offer->preferred = 0;
    if (!*values->text && !job.settings.is_legacy) {
        return;
    }
    values->overflow_mode = GESSO_TEXT_OVERFLOW;
    if (job.settings.is_legacy && values->enable_auto_sizing) {
        values->enable_auto_sizing = false;
        values->font_size = values->font_size_max;
    }
    if (input->axis == GESSO_AXIS_Y) {
        measure_height(call, &job, input->size.x);
    } else if (!label->has_width) {
        measure_width(call, &job);
    }
    if (finish(call, &job)) {
        offer->preferred = input->axis == GESSO_AXIS_X ? label->preferred_width : label->preferred_height;
    }
}
