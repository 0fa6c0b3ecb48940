// Choosing what to look at: the screen as it was saved, and each hidden panel that has a change in it.
#include "review.h"
#include "terminal.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_VIEWS = 100, MOST_NODES_SOUGHT = 12 };

static bool check(review *work, int side, gesso_result result)
{
    return check_result(&work->screens[side], result) || fail_review(work, side);
}

static gesso_node node_of(const gesso_node_change *change, int side)
{
    return side == OLD ? change->before : change->after;
}

static screen_view *add_view(outcome *result, screen_view view)
{
    result->views = need_room_for_one(result->views, result->view_count, sizeof view);
    result->views[result->view_count] = view;
    return &result->views[result->view_count++];
}

static void drop_last_view(outcome *result)
{
    screen_view *view = &result->views[--result->view_count];
    for (int i = 0; i < PICTURES_A_VIEW; i++) {
        free(view->pictures[i].bytes);
    }
}

// Takes the outlines of the changes that belong to a view, while it is set up.
static void outline_changes(review *work, size_t view)
{
    for (uint32_t i = 0; i < work->diff.change_count; i++) {
        change_place *place = &work->places[i];
        for (int side = 0; side < SIDES && place->view == view; side++) {
            gesso_context *ui = work->screens[side].ui;
            gesso_node node = node_of(&work->diff.changes[i], side);
            place->has_outline[side] =
                node.id && gesso_node_active(ui, node) && gesso_node_corners(ui, node, place->outlines[side]);
            for (int corner = 0; corner < 4; corner++) {
                place->outlines[side][corner].y = (float)gesso_screen_get(ui).height - place->outlines[side][corner].y;
            }
        }
    }
}

static bool update_both(review *work)
{
    return check(work, OLD, gesso_update(work->screens[OLD].ui, 0.0F)) &&
           check(work, NEW, gesso_update(work->screens[NEW].ui, 0.0F));
}

static bool draw_as_saved(review *work)
{
    if (!update_both(work)) {
        return false;
    }
    const gesso_draw_list *lists[SIDES] = {gesso_get_draw_list(work->screens[OLD].ui),
                                           gesso_get_draw_list(work->screens[NEW].ui)};
    gesso_pixel_box whole = {0, 0, lists[NEW]->width, lists[NEW]->height};
    return compare_pixels(work, lists, whole, add_view(work->result, (screen_view){0}));
}

// Draws nothing if neither version had to be revealed, since that would show nothing new.
static bool draw_panel(review *work, size_t index)
{
    screen_view *view = &work->result->views[index];
    gesso_reveal shown[SIDES] = {0};
    const gesso_draw_list *lists[SIDES] = {0};
    bool done = true;
    for (int side = 0; side < SIDES && done; side++) {
        if (view->panels[side].id) {
            done = check(work, side, gesso_node_reveal(work->screens[side].ui, view->panels[side], &shown[side]));
            lists[side] = &shown[side].list;
        }
    }
    if (done && (shown[OLD].was_hidden || shown[NEW].was_hidden)) {
        done = compare_pixels(work, lists, box_round_both(shown[OLD].box, shown[NEW].box), view);
        outline_changes(work, index);
    }
    for (int side = 0; side < SIDES; side++) {
        done = check(work, side, gesso_reveal_undo(work->screens[side].ui, &shown[side])) && done;
    }
    return done;
}

static screen_view view_of_panel(const review *work, int side, gesso_node panel, const char *reason)
{
    screen_view view = {.reason = reason};
    view.panels[side] = panel;
    view.panels[1 - side] = gesso_diff_counterpart(&work->diff, panel, side == NEW);
    return view;
}

// Each hidden panel's node points at its row of the list.
static const gesso_hidden_panel *panel_round(const gesso_context *ui, gesso_node node)
{
    while (node.id && !gesso_node_user(ui, node)) {
        node = gesso_node_parent(ui, node);
    }
    return node.id ? gesso_node_user(ui, node) : NULL;
}

// A change that either version shows as it was saved belongs to the first view.
static size_t choose_view(review *work, const gesso_node_change *change)
{
    screen_view wanted = {0};
    for (int side = 0; side < SIDES; side++) {
        gesso_node node = node_of(change, side);
        const gesso_hidden_panel *panel = panel_round(work->screens[side].ui, node);
        if (node.id && !panel) {
            return 0;
        }
        wanted = panel ? view_of_panel(work, side, panel->node, gesso_hidden_reason_name(panel->reason)) : wanted;
    }
    outcome *result = work->result;
    for (size_t i = 1; i < result->view_count; i++) {
        const gesso_node *panels = result->views[i].panels;
        if (panels[OLD].id == wanted.panels[OLD].id && panels[NEW].id == wanted.panels[NEW].id) {
            return i;
        }
    }
    if (result->view_count == MOST_VIEWS) {
        return 0;
    }
    add_view(result, wanted);
    return result->view_count - 1;
}

static bool draw_changed_panels(review *work)
{
    for (uint32_t i = 0; i < work->diff.change_count; i++) {
        work->places[i].view = choose_view(work, &work->diff.changes[i]);
    }
    outline_changes(work, 0);
    bool done = true;
    for (size_t i = 1; i < work->result->view_count && done; i++) {
        done = draw_panel(work, i);
    }
    return done;
}

static bool has_view_of(const outcome *result, int side, gesso_node panel)
{
    for (size_t i = 1; i < result->view_count; i++) {
        if (result->views[i].panels[side].id == panel.id) {
            return true;
        }
    }
    return false;
}

// For a screen that is new or gone, and for one that so far seems the same: a font can change pixels and no node.
static bool draw_every_panel(review *work, int side, const gesso_hidden_panels *panels)
{
    outcome *result = work->result;
    bool done = true;
    for (uint32_t i = 0; i < panels->count && result->view_count < MOST_VIEWS && done; i++) {
        const gesso_hidden_panel *panel = &panels->items[i];
        if (!has_view_of(result, side, panel->node)) {
            add_view(result, view_of_panel(work, side, panel->node, gesso_hidden_reason_name(panel->reason)))
                ->is_tentative = true;
            done = draw_panel(work, result->view_count - 1);
            if (result->views[result->view_count - 1].changed_pixels == 0) {
                drop_last_view(result);
            }
        }
    }
    return done;
}

static bool overlaps(const gesso_vec2 corners[4], gesso_pixel_box box)
{
    gesso_vec2 low = corners[0];
    gesso_vec2 high = corners[0];
    for (int i = 1; i < 4; i++) {
        low = (gesso_vec2){fminf(low.x, corners[i].x), fminf(low.y, corners[i].y)};
        high = (gesso_vec2){fmaxf(high.x, corners[i].x), fmaxf(high.y, corners[i].y)};
    }
    return low.x < (float)box.right && high.x > (float)box.left && low.y < (float)box.bottom && high.y > (float)box.top;
}

static bool is_among_changed_pixels(const change_place *place, gesso_pixel_box changed)
{
    return changed.right > 0 && ((place->has_outline[OLD] && overlaps(place->outlines[OLD], changed)) ||
                                 (place->has_outline[NEW] && overlaps(place->outlines[NEW], changed)));
}

// A node whose change left no mark may be scrolled or clipped out of sight.
static bool draw_unseen_changes(review *work)
{
    outcome *result = work->result;
    bool done = true;
    for (uint32_t i = 0, sought = 0; i < work->diff.change_count && sought < MOST_NODES_SOUGHT && done; i++) {
        const gesso_node_change *change = &work->diff.changes[i];
        change_place usual = work->places[i];
        if (change->kinds == GESSO_CHANGE_MOVED || is_among_changed_pixels(&usual, result->views[usual.view].changed)) {
            continue;
        }
        sought++;
        work->places[i].view = result->view_count;
        add_view(
            result,
            (screen_view){.panels = {change->before, change->after}, .reason = "out of sight", .is_tentative = true});
        done = draw_panel(work, result->view_count - 1);
        if (result->views[result->view_count - 1].changed_pixels == 0) {
            drop_last_view(result);
            work->places[i] = usual;
        }
    }
    return done;
}

static bool find_panels(review *work, int side, gesso_hidden_panels *panels)
{
    gesso_context *ui = work->screens[side].ui;
    bool done = check(work, side, gesso_find_hidden_panels(ui, true, panels));
    for (uint32_t i = 0; i < panels->count; i++) {
        (void)gesso_node_set_user(ui, panels->items[i].node, (void *)&panels->items[i]);
    }
    return done;
}

bool compare_screens(review *work)
{
    gesso_context *old = work->screens[OLD].ui;
    gesso_context *new = work->screens[NEW].ui;
    if (!draw_as_saved(work) || !check(work, NEW, gesso_diff_trees(old, new, &work->diff))) {
        return false;
    }
    work->places = need(calloc((size_t)work->diff.change_count + 1, sizeof(change_place)));
    gesso_hidden_panels panels[SIDES] = {0};
    bool done =
        find_panels(work, OLD, &panels[OLD]) && find_panels(work, NEW, &panels[NEW]) && draw_changed_panels(work);
    bool has_both = work->pair->paths[OLD] && work->pair->paths[NEW];
    if (!has_both || (work->diff.change_count == 0 && work->result->views[0].changed_pixels == 0)) {
        int side = work->pair->paths[NEW] ? NEW : OLD;
        done = done && draw_every_panel(work, side, &panels[side]);
    } else {
        done = done && draw_unseen_changes(work);
    }
    gesso_hidden_panels_free(old, &panels[OLD]);
    gesso_hidden_panels_free(new, &panels[NEW]);
    return done;
}
