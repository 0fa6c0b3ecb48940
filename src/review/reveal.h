// The changes that show a node, and what is kept to undo them.
#ifndef GESSO_REVIEW_REVEAL_H
#define GESSO_REVIEW_REVEAL_H

#include <gesso/context.h>
#include <gesso/reveal.h>
#include <gesso/transform.h>

#include "base/arena.h"
#include "review/hidden.h"

typedef struct saved_node {
    gesso_node node;
    gesso_transform transform;
    bool active;
} saved_node;

typedef struct saved_property {
    gesso_node node;
    const char *key;
    gesso_value value;
} saved_property;

typedef struct gesso_reveal_record {
    gesso_context *ui;
    gesso_node node;
    arena memory;
    gesso_result failure; // The first. After it, nothing more is changed.
    // Every node's, from before the first change: layout and widgets pass a change on, and do not take it all back.
    ARRAY(saved_node) nodes;
    ARRAY(saved_property) properties;
    gesso_screen screen; // As it was, if it has been enlarged; otherwise zeros.
} reveal_record;

// Keeps the first failure. True if there has been none.
bool gesso__reveal_check(reveal_record *record, gesso_result result);

// Precedes any change to a transform or an active flag. False after a failure.
bool gesso__reveal_prepare(reveal_record *record);

// Sets a component's property to a whole number or a float.
void gesso__reveal_set(reveal_record *record, gesso_node node, const gesso_component_type *type, const char *name,
                       float number);

// reveal_place.c: gives the node a size and a place in view.
void gesso__reveal_place(reveal_record *record);
// Enlarges the screen if its edges cut the node off. `shown` is what there is of it now.
void gesso__reveal_make_room(reveal_record *record, gesso_pixel_box shown);

// reveal_list.c: whether the last update drew any of the node or its descendants.
bool gesso__reveal_is_drawn(const reveal_record *record);
// Fills in the list and the box from the last update.
void gesso__reveal_list(reveal_record *record, gesso_reveal *reveal);

#endif
