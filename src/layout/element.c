#include <gesso/layout.h>

#include "layout/layout.h"
#include "tree/adding.h"

static inline known_offers offers_of(const void *component, gesso_offer offers[2])
{
    const gesso_layout_element *element = component;
    offers[0] =
        (gesso_offer){element->min_width, element->preferred_width, element->flexible_width, element->max_width};
    offers[1] =
        (gesso_offer){element->min_height, element->preferred_height, element->flexible_height, element->max_height};
    return element->enabled && element->layout_priority >= 0 ? OFFERS_GIVEN : OFFERS_UNKNOWN;
}

static void measure(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer)
{
    gesso_offer offers[2];
    offers_of(call->component, offers);
    *offer = offers[input->axis];
}

static const gesso_layout_element DEFAULTS = {COMPONENT_DEFAULTS(gesso_layout_element),
                                              .min_width = -1,
                                              .min_height = -1,
                                              .preferred_width = -1,
                                              .preferred_height = -1,
                                              .flexible_width = -1,
                                              .flexible_height = -1,
                                              .max_width = -1,
                                              .max_height = -1,
                                              .layout_priority = 1};

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_layout_element, ignore_layout, BOOL, GESSO_DIRTY_ROLE), // First, since a second element lacks it.
    ENABLED_PROPERTY(gesso_layout_element),
    PROPERTY(gesso_layout_element, min_width, FLOAT, GESSO_DIRTY_WIDTH),
    PROPERTY(gesso_layout_element, min_height, FLOAT, GESSO_DIRTY_HEIGHT),
    PROPERTY(gesso_layout_element, preferred_width, FLOAT, GESSO_DIRTY_WIDTH),
    PROPERTY(gesso_layout_element, preferred_height, FLOAT, GESSO_DIRTY_HEIGHT),
    PROPERTY(gesso_layout_element, flexible_width, FLOAT, GESSO_DIRTY_WIDTH),
    PROPERTY(gesso_layout_element, flexible_height, FLOAT, GESSO_DIRTY_HEIGHT),
    PROPERTY(gesso_layout_element, max_width, FLOAT, GESSO_DIRTY_WIDTH),
    PROPERTY(gesso_layout_element, max_height, FLOAT, GESSO_DIRTY_HEIGHT),
    PROPERTY(gesso_layout_element, layout_priority, INT, GESSO_DIRTY_LAYOUT),
};

static const gesso_component_type LAYOUT_ELEMENT = {COMPONENT_TABLE(layout_element, DEFAULTS, PROPERTIES),
                                                    .measure = measure};

QUICK_COMPONENT_FUNCTIONS(layout_element, LAYOUT_ELEMENT, QUICK_ELEMENT, offers_of)

float gesso__maximum_of(const gesso_context *ui, const tree_node *node, int axis)
{
    const void *element = gesso__component_of_type(ui, node, &LAYOUT_ELEMENT, 0).values;
    if (!element || !((const gesso_layout_element *)element)->enabled) {
        return INFINITY;
    }
    gesso_offer offers[2];
    offers_of(element, offers);
    return offers[axis].max < 0 ? INFINITY : max_float(offers[axis].max, offers[axis].min);
}

const gesso_component_type *gesso_second_layout_element_type(void)
{
    static const gesso_component_type SECOND = {.name = "second_layout_element",
                                                .size = sizeof DEFAULTS,
                                                .defaults = &DEFAULTS,
                                                .properties = PROPERTIES + 1,
                                                .property_count = COUNT_OF(PROPERTIES) - 1,
                                                .measure = measure};
    return &SECOND;
}
