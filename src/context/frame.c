// The frame loop.
#include <gesso/hit.h>

#include "context/profiler.h"
#include "draw/drawing.h"
#include "input/events.h"
#include "input/queue.h"
#include "input/raycast.h"
#include "layout/layout.h"
#include "tree/marks.h"
#include "widget/tween/tweens.h"
#ifdef GESSO_TEXT
#include "text/engine.h"
#endif

// Widgets that keep undoing each other's work are left until the next frame after this many rounds.
enum { MOST_ROUNDS = 32 };

// Runs a phase whose callbacks may only read the tree. One that fails may have lost marks, so all are made again.
static gesso_result run(gesso_context *ui, int32_t phase, void (*work)(gesso_context *ui))
{
    int32_t outer = enter_phase(ui, phase);
    ui->failure = GESSO_OK;
    ui->text_work = 0;
    ui->busy = ui->building = true;
    work(ui);
    forget_moving_family(ui);
    ui->busy = ui->building = false;
    enter_phase(ui, outer);
    ui->everything_stale |= ui->failure != GESSO_OK;
    return ui->failure;
}

static gesso_result follow_marks(gesso_context *ui)
{
    gesso_result result = run(ui, GESSO_PHASE_LAYOUT, gesso__lay_out);
#ifdef GESSO_TEXT
    // What flows into a linked text depends on sizes, and may change them. Those that never agree are cut off.
    const int most_rounds = 16;
    for (int round = 0; result == GESSO_OK && round < most_rounds && gesso__flow_linked_texts(ui); round++) {
        result = ui->failure == GESSO_OK ? run(ui, GESSO_PHASE_LAYOUT, gesso__lay_out) : ui->failure;
    }
    result = ui->failure;
#endif
    return result;
}

static gesso_result lay_out(gesso_context *ui)
{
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
    // Most safe areas are right before layout, which then runs once.
    gesso__drive_safe_areas(ui);
    gesso_result result = follow_marks(ui);
    for (int round = 0; result == GESSO_OK && round < MOST_ROUNDS && gesso__drive_safe_areas(ui); round++) {
        result = follow_marks(ui);
    }
    return result;
}

// Layout, with the widgets that have a hand in it. One of those may ask for this, and then gets the layout alone.
static gesso_result lay_out_with_widgets(gesso_context *ui)
{
    for (int round = 0;; round++) {
        if (ui->frame_due) {
            gesso__follow_orientation(ui);
        }
        gesso__start_and_stop(ui);
        gesso_result result = lay_out(ui);
        if (result != GESSO_OK || round == MOST_ROUNDS || !gesso__notify(ui, GESSO_EVENT_LAID_OUT, 0)) {
            return result;
        }
    }
}

static bool layout_is_due(const gesso_context *ui)
{
    return node_at(ui, WORLD_INDEX)->flags & NODE_QUEUED * AXES_BOTH;
}

// Lets scroll rects move by `seconds` and set their bars, and again with no time passing if that changes a size.
static gesso_result settle(gesso_context *ui, float seconds)
{
    gesso_result result = lay_out_with_widgets(ui);
    for (int round = 0; result == GESSO_OK && round < MOST_ROUNDS; round++) {
        if (!gesso__notify(ui, GESSO_EVENT_LATE_UPDATE, round == 0 ? seconds : 0) ||
            !(gesso__drive_safe_areas(ui) || layout_is_due(ui) || ui->changed.count || ui->stirred.count)) {
            break;
        }
        result = lay_out_with_widgets(ui);
    }
    return result;
}

gesso_result gesso_settle(gesso_context *ui)
{
    if (ui->busy) {
        return gesso__fail_busy(ui);
    }
    return ui->input->notifying || ui->input->starting ? lay_out(ui) : settle(ui, 0);
}

static gesso_result advance(gesso_context *ui)
{
    gesso_result result;
    do {
        result = lay_out_with_widgets(ui);
    } while (result == GESSO_OK && gesso__step_input(ui));
    float seconds = gesso_frame_seconds(ui);
    if (result == GESSO_OK) {
        gesso__notify(ui, GESSO_EVENT_UPDATE, seconds);
        gesso__step_tweens(ui);
        result = settle(ui, seconds);
    }
    if (result == GESSO_OK && gesso__notify(ui, GESSO_EVENT_FRAME_END, seconds)) {
        result = lay_out_with_widgets(ui);
    }
    return result;
}

// Handlers cannot return a failure, so theirs becomes the frame's.
static gesso_result result_of_frame(gesso_context *ui, gesso_result result)
{
    bool ran_out = ui->input->out_of_memory || ui->ran_out;
    ui->input->out_of_memory = false;
    return ran_out && result != GESSO_ERROR_OUT_OF_MEMORY ? gesso__out_of_memory(ui) : result;
}

gesso_result gesso_update(gesso_context *ui, float seconds)
{
    if (!(seconds >= 0 && is_finite(seconds))) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "the seconds since the last frame must be finite, and 0 or more");
    }
    if (ui->busy || ui->input->handling) {
        return gesso_fail(ui, GESSO_ERROR_BUSY, "gesso_update() cannot be called from a callback");
    }
    // An idle frame does not even read the clock.
    if (ui->recorder && gesso_seconds_until_update(ui) <= seconds) {
        enter_phase(ui, GESSO_PHASE_INPUT);
    }
    gesso__begin_input(ui, seconds);
    if (ui->ran_out) {
        ui->ran_out = false;
        gesso__recover_handlers(ui);
    }
    ui->is_out_of_nodes = false;
    gesso_result result = advance(ui);
    result = ui->is_out_of_nodes ? gesso__out_of_nodes(ui) : result;
    enter_phase(ui, NO_PHASE);
    if (result != GESSO_OK) {
        return result_of_frame(ui, result);
    }
#ifdef GESSO_TEXT
    gesso__text_advance(ui, seconds);
#endif
    ui->drawing->meshes.materials.seconds += seconds;
    bool changed = ui->frame_due;
    if (changed) {
        result = run(ui, GESSO_PHASE_DRAW, gesso__draw);
    }
    gesso__end_input(ui, changed);
    result = result_of_frame(ui, result);
    ui->frame_due = result != GESSO_OK || ui->drawing->meshes.materials.moving;
    ui->last_stats = ui->stats;
    ui->stats = (gesso_frame_stats){0};
    ui->updates++;
    gesso_result profiled = ui->recorder ? gesso__finish_profile(ui) : GESSO_OK;
    return result == GESSO_OK ? profiled : result;
}

float gesso_seconds_until_update(const gesso_context *ui)
{
    if (ui->frame_due || ui->ran_out) {
        return 0.0F;
    }
    float wait = min_float(gesso__seconds_until_input(ui), gesso__seconds_until_tween(ui));
#ifdef GESSO_TEXT
    return min_float(wait, gesso__seconds_until_text_changes(ui));
#else
    return wait;
#endif
}

static bool prepare_for_hits(gesso_context *ui)
{
    return (ui->busy ? gesso__fail_busy(ui) : lay_out_with_widgets(ui)) == GESSO_OK;
}

gesso_node gesso_hit_test(gesso_context *ui, float x, float y)
{
    return prepare_for_hits(ui) ? gesso__topmost_hit(ui, (gesso_vec2){x, y}) : (gesso_node){0};
}

int32_t gesso_hit_test_all(gesso_context *ui, float x, float y, gesso_node *hits, int32_t capacity)
{
    return prepare_for_hits(ui) ? gesso__all_hits(ui, (gesso_vec2){x, y}, hits, capacity) : 0;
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
    ui->text_work = 0;
    ui->busy = ui->building = true;
    *offer = gesso__offer_of(ui, found, axis);
    ui->busy = ui->building = false;
    return ui->failure;
}
