// The parts of a recycling list.
//
// Its scroll rect's content is only as large as the view. Each move of that is taken back and added to an offset in
// doubles, from which the rows are placed, so no node in view is ever far from 0.
#ifndef GESSO_WIDGET_LIST_LIST_H
#define GESSO_WIDGET_LIST_LIST_H

#include <gesso/list.h>

#include "input/state.h"
#include "widget/list/lines.h"
#include "widget/scroll.h"

enum { NO_INDEX = -1, MOST_ROWS = 1000000000, MOST_MEASURED_ROWS = 1 << 24, MOST_ROW_NODES = 1 << 14 };

typedef struct list_row {
    gesso_node node;
    int32_t index;   // NO_INDEX once it has been removed.
    bool is_stale;   // It is to be bound again.
    bool is_offered; // It asks for a length, as opposed to having one.
} list_row;

// A row that the view is to go to.
typedef struct list_aim {
    bool is_on, glides;
    bool has_glide; // It has started the scroll rect's glide of that serial.
    uint32_t serial;
    int32_t index, align;
} list_aim;

// A run of lines or of indices, from `first` up to but without `end`.
typedef struct list_range {
    int32_t first, end;
} list_range;

typedef struct list_state {
    gesso_node holder;            // The rows' parent, a temporary in the content.
    gesso_node model;             // The template that they are copies of,
    bool horizontal, is_measured; // and the settings that they were made for.
    ARRAY(list_row) rows;         // By index.
    ARRAY(gesso_node) spares;
    line_table lines;
    int32_t count, columns; // What the lines were made for.
    uint32_t edits;         // Counts changes, so that one made by a callback is noticed.

    // The view holds on to a row, so that what happens to the lines before it does not move it.
    int32_t anchor;
    double anchor_at;    // From the view's start to its line's.
    double offset, most; // How far it had scrolled when last arranged, and could have.
    list_aim aim;
    list_range reach; // Lines that a move is looking through.
    bool has_heir;    // The selected row has been removed, and the one at `heir` takes over.
    int32_t heir;
} list_state;

// One arranging of a list. Arrays of two are along it and across it.
typedef struct list_job {
    const gesso_call *call;
    gesso_context *ui;
    const gesso_list *list;
    list_state *state;
    uint32_t edits;
    int axis;
    float view[2], model[2];
    float before[2], after[2]; // The padding.
    float column_gap;
} list_job;

// False once a callback has changed or destroyed the list. Its change has asked for another arranging.
static inline bool job_holds(const list_job *job)
{
    return gesso_call_is_valid(job->call) && job->state->edits == job->edits &&
           gesso_node_exists(job->ui, job->state->holder);
}

static inline uint32_t line_of(const list_state *state, int32_t index)
{
    return (uint32_t)(index / state->columns);
}

static inline int32_t lines_for(int32_t count, int32_t columns)
{
    return (count + columns - 1) / columns;
}

static inline list_range indices_on(const list_state *state, list_range lines)
{
    return (list_range){lines.first * state->columns, min_int(lines.end * state->columns, state->count)};
}

// list.c
// Has the list arranged before the next picture.
void gesso__touch_list(const gesso_call *call);
// Destroys all its nodes.
void gesso__drop_rows(const gesso_call *call);
// Takes in a change of the count. False when memory runs out.
bool gesso__follow_count(const gesso_call *call);

// arrange.c
void gesso__arrange_list(const gesso_call *call);
// The lines that show.
list_range gesso__lines_in_view(const gesso_call *call);

// rows.c
// Null if the index has no node.
list_row *gesso__row_at(const list_state *state, int32_t index);
// Gives a bound node to each of those indices, and takes back the others'. False if the job has to be given up.
bool gesso__fill_rows(const list_job *job, list_range wanted);
void gesso__place_rows(const list_job *job, double offset);
// Returns whether the length of any line is news.
bool gesso__measure_rows(const list_job *job);

// selection.c
// Where a move leads among the rows of the lists that hold a node, made or not, or the zero node.
gesso_node gesso__neighbor_in_lists(gesso_context *ui, gesso_node node, int32_t direction);
// The first at or below a node that can be selected, or the zero node.
gesso_node gesso__first_control(gesso_context *ui, gesso_node top);

#endif
