// A GameObject may have any number of LayoutElements, and a node has one. This merges them.
#ifndef GESSO_UNITY_LAYOUT_ELEMENT_H
#define GESSO_UNITY_LAYOUT_ELEMENT_H

#include <gesso/layout.h>

// Start from zeros.
typedef struct element_merge {
    int32_t count;
    gesso_layout_element merged;
    int32_t priorities[6]; // Of the element that each of the six sizes came from.
} element_merge;

void gesso__unity_merge_element(element_merge *merge, const gesso_layout_element *element);

// Gives the node the merged element, if there were any.
gesso_result gesso__unity_set_elements(gesso_context *ui, gesso_node node, const element_merge *merge);

#endif
