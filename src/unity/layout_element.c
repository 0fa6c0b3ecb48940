#include "unity/layout_element.h"

#include "base/scalar.h"

#include <stddef.h>

enum { SIZES = 6 };

static float *size_in(gesso_layout_element *element, size_t index)
{
    float *sizes[SIZES] = {&element->min_width,        &element->min_height,     &element->preferred_width,
                           &element->preferred_height, &element->flexible_width, &element->flexible_height};
    return sizes[index];
}

static float tighter(float a, float b)
{
    return a < 0.0F || b < 0.0F ? max_float(a, b) : min_float(a, b);
}

void gesso__unity_merge_element(element_merge *merge, const gesso_layout_element *element)
{
    // A node is left out of a group only if all its elements say so, enabled or not.
    bool ignore_layout = element->ignore_layout && (merge->count == 0 || merge->merged.ignore_layout);
    gesso_layout_element next = *element;
    bool is_first = merge->count++ == 0 || (!merge->merged.enabled && next.enabled);
    if (is_first) {
        merge->merged = next;
    }
    for (size_t i = 0; i < SIZES && (is_first || next.enabled); i++) {
        float offer = *size_in(&next, i);
        float *best = size_in(&merge->merged, i);
        bool wins = *best < 0.0F || next.layout_priority > merge->priorities[i] ||
                    (next.layout_priority == merge->priorities[i] && offer > *best);
        if (is_first || (offer >= 0.0F && wins)) {
            *best = offer;
            merge->priorities[i] = next.layout_priority;
        }
    }
    if (next.enabled) {
        merge->merged.max_width = tighter(merge->merged.max_width, next.max_width);
        merge->merged.max_height = tighter(merge->merged.max_height, next.max_height);
        merge->merged.layout_priority = max_int(merge->merged.layout_priority, next.layout_priority);
    }
    merge->merged.ignore_layout = ignore_layout;
}

// Sizes of a lower priority than the rest still have to compete, at their own, with the node's image or group.
// They go in a second element.
gesso_result gesso__unity_set_elements(gesso_context *ui, gesso_node node, const element_merge *merge)
{
    if (merge->count == 0) {
        return GESSO_OK;
    }
    gesso_layout_element top = merge->merged;
    gesso_layout_element lesser = gesso_layout_element_default();
    bool has_lesser = false;
    for (size_t i = 0; i < SIZES; i++) {
        if (*size_in(&top, i) >= 0.0F && merge->priorities[i] < top.layout_priority) {
            *size_in(&lesser, i) = *size_in(&top, i);
            *size_in(&top, i) = -1.0F;
            lesser.layout_priority =
                has_lesser ? max_int(lesser.layout_priority, merge->priorities[i]) : merge->priorities[i];
            has_lesser = true;
        }
    }
    gesso_result result = gesso_layout_element_set(ui, node, &top);
    return result == GESSO_OK && has_lesser
               ? gesso_component_set(ui, node, gesso_second_layout_element_type(), 0, &lesser)
               : result;
}
