// A label is a node's `text` or `legacy_text`: the little that it remembers, and the callbacks that both share.
#ifndef GESSO_TEXT_LABEL_H
#define GESSO_TEXT_LABEL_H

#include "text/layout.h"
#include "tree/components.h"

// What a change to a property undoes.
enum {
    DIRTIES_SHAPING = GESSO_DIRTY_LAYOUT | GESSO_DIRTY_MESH | GESSO_DIRTY_BOUNDS,
    DIRTIES_LINES = GESSO_DIRTY_HEIGHT | GESSO_DIRTY_MESH | GESSO_DIRTY_BOUNDS,
    DIRTIES_PLACING = GESSO_DIRTY_MESH | GESSO_DIRTY_BOUNDS,
};

// The state of either component.
typedef struct text_label {
    struct text_label *next_linked;
    uint32_t node;       // Its index, while it is in the engine's list of linked texts.
    uint32_t layout;     // One more than the index of the one that it was last lent, or 0.
    uint32_t counted_in; // The frame in which it last counted as laid out.
    uint32_t font_epoch; // What the rest was worked out under, with `pixels`.
    float pixels;

    float preferred_width;
    float preferred_height;
    float measured_width;          // The area's, at which the height was found.
    float least_limit, most_limit; // The lines break in the same places while their limit is between these.
    uint32_t length, line_breaks;
    gesso_vec2 bounded_size;
    gesso_box bounds; // From the upper left corner of a rect of that size.
    bool has_width, has_height, has_bounds, is_surveyed, is_predictable;
} text_label;

// The node's label of either kind. `kind` is null for none.
component_ref gesso__label_of(const gesso_context *ui, const tree_node *node);

text_settings gesso__legacy_settings(const gesso_call *call);

// Starts work on a label, and makes it forget what no longer holds. The job has no layout yet.
void gesso__begin_text_job(const gesso_call *call, text_job *job);

// Gives the job a layout that is placed in the node's rect. False after a failure, which is left in the context.
bool gesso__place_label(const gesso_call *call, text_job *job);

// The node that a callback is about.
static inline const tree_node *node_of_call(const gesso_call *call)
{
    return node_at(call->ui, (uint32_t)call->node.id);
}

void gesso__measure_label(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer);
void gesso__build_label_mesh(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh);
void gesso__bound_label(const gesso_call *call, gesso_box *bounds);
void gesso__label_changed(const gesso_call *call, uint32_t dirtied);
void gesso__release_label(const gesso_call *call);

// Puts the label on the engine's list of linked texts, or takes it off.
void gesso__list_linked(const gesso_call *call, bool is_linked);

// The first members of both components' types, after those of COMPONENT_TABLE.
#define LABEL_CALLBACKS                                                                                       \
    .state_size = sizeof(text_label), .height_follows_width = true, .measure = gesso__measure_label,          \
    .build_mesh = gesso__build_label_mesh, .bound_mesh = gesso__bound_label, .changed = gesso__label_changed, \
    .release = gesso__release_label

// Fails for text past MOST_TEXT_WORK.
gesso_result gesso__too_much_text(gesso_context *ui);

#endif
