// What the profiler records during a frame: the time of each phase, and which change each piece of work is due to.
// While it is off, each hook costs one test of a pointer.
#ifndef GESSO_TREE_RECORDER_H
#define GESSO_TREE_RECORDER_H

#include <gesso/profile.h>

#include "tree/tree.h"

enum { NO_PHASE = GESSO_PHASE_COUNT };

// Each cause is an index into the recorder's `causes` plus 1, or 0.
typedef struct node_blame {
    uint64_t frame;   // In any other frame the rest counts as 0.
    uint32_t own;     // The node's own change.
    uint32_t layout;  // The change for which it is measured and arranged again.
    uint32_t passing; // The first change below it, which layout passes through it to reach.
} node_blame;

typedef struct recorder {
    gesso_profiler_config config;
    uint64_t frame; // From 1.
    int32_t phase;
    double phase_start;
    double seconds[GESSO_PHASE_COUNT];
    ARRAY(gesso_cause) causes;
    ARRAY(node_blame) blames; // By node index.
    gesso_work uncaused;
} recorder;

int32_t gesso__switch_phase(recorder *record, int32_t phase);
void gesso__record_change(gesso_context *ui, const tree_node *node, uint32_t change, uint32_t dirtied);
void gesso__record_spread(gesso_context *ui, const tree_node *member);
void gesso__record_work(gesso_context *ui, const tree_node *node, gesso_work work);

static inline void add_work(gesso_work *total, gesso_work more)
{
    total->nodes_measured += more.nodes_measured;
    total->nodes_arranged += more.nodes_arranged;
    total->meshes_built += more.meshes_built;
    total->texts_laid_out += more.texts_laid_out;
}

// Returns the phase to go back to.
static inline int32_t enter_phase(gesso_context *ui, int32_t phase)
{
    return ui->recorder ? gesso__switch_phase(ui->recorder, phase) : NO_PHASE;
}

// `change` is a gesso_change. What layout itself changes is an effect, not a cause.
static inline void note_change(gesso_context *ui, const tree_node *node, uint32_t change, uint32_t dirtied)
{
    if (ui->recorder && !ui->building) {
        gesso__record_change(ui, node, change, dirtied);
    }
}

// The parent's group has work to do because of this member.
static inline void note_spread(gesso_context *ui, const tree_node *member)
{
    if (ui->recorder) {
        gesso__record_spread(ui, member);
    }
}

// Work done on the node, or in placing all its children.
#define NOTE_WORK(ui, node, ...) \
    ((ui)->recorder ? gesso__record_work((ui), (node), (gesso_work){__VA_ARGS__}) : (void)0)

#endif
