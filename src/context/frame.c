// The frame loop.
#include "draw/drawing.h"
#include "layout/layout.h"
#include "tree/marks.h"
#ifdef GESSO_TEXT
#include "text/engine.h"
#endif

// Runs a phase whose callbacks may only read the tree. One that fails may have lost marks, so all are made again.
static gesso_result run(gesso_context *ui, void (*phase)(gesso_context *ui))
{
    ui->failure = GESSO_OK;
    ui->busy = ui->building = true;
    phase(ui);
    ui->busy = ui->building = false;
    ui->everything_stale |= ui->failure != GESSO_OK;
    return ui->failure;
}

static gesso_result lay_out(gesso_context *ui)
{
    gesso_result result = run(ui, gesso__lay_out);
#ifdef GESSO_TEXT
    // What flows into a linked text depends on sizes, and may change them. Those that never agree are cut off.
    const int most_rounds = 16;
    for (int round = 0; result == GESSO_OK && round < most_rounds && gesso__flow_linked_texts(ui); round++) {
        result = ui->failure == GESSO_OK ? run(ui, gesso__lay_out) : ui->failure;
    }
    result = ui->failure;
#endif
    return result;
}

gesso_result gesso_settle(gesso_context *ui)
{
    if (ui->busy) {
        return gesso__fail_busy(ui);
    }
    if (!ui->frame_due) {
        return GESSO_OK;
    }
    if (ui->everything_stale) {
        ui->everything_stale = false;
        gesso__mark_subtree(ui, node_at(ui, WORLD_INDEX));
    }
    if (!gesso__drive_canvases(ui)) {
        return gesso__out_of_memory(ui);
    }
    return lay_out(ui);
}

gesso_result gesso_update(gesso_context *ui, float seconds)
{
    if (!(seconds >= 0 && is_finite(seconds))) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "the seconds since the last frame must be finite, and 0 or more");
    }
    gesso_result result = gesso_settle(ui);
    if (result != GESSO_OK) {
        return result;
    }
#ifdef GESSO_TEXT
    gesso__text_advance(ui, seconds);
#endif
    ui->drawing->meshes.materials.seconds += seconds;
    if (ui->frame_due) {
        result = run(ui, gesso__draw);
    }
    ui->frame_due = result != GESSO_OK || ui->drawing->meshes.materials.moving;
    ui->last_stats = ui->stats;
    ui->stats = (gesso_frame_stats){0};
    ui->updates++;
    return result;
}

float gesso_seconds_until_update(const gesso_context *ui)
{
#ifdef GESSO_TEXT
    return ui->frame_due ? 0.0F : gesso__seconds_until_text_changes(ui);
#else
    return ui->frame_due ? 0.0F : INFINITY;
#endif
}

gesso_frame_stats gesso_last_frame_stats(const gesso_context *ui)
{
    return ui->last_stats;
}

gesso_result gesso_node_offer(gesso_context *ui, gesso_node node, int32_t axis, gesso_offer *offer)
{
    *offer = (gesso_offer){0};
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    if (axis != GESSO_AXIS_X && axis != GESSO_AXIS_Y) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the axis must be GESSO_AXIS_X or GESSO_AXIS_Y");
    }
    gesso_result result = gesso_settle(ui);
    if (result != GESSO_OK || !gesso_node_active(ui, node)) {
        return result;
    }
    ui->busy = ui->building = true;
    *offer = gesso__offer_of(ui, found, axis);
    ui->busy = ui->building = false;
    return ui->failure;
}
