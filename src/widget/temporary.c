#include "widget/temporary.h"

#include <gesso/node.h>

#include "widget/control.h"

typedef struct temporary {
    uint32_t marker;
    bool ignore_layout;
} temporary;

// The state is one flag, that the node is still wanted. A clone starts without it.
static void handle(const gesso_call *call, gesso_event *event)
{
    (void)event;
    if (!*(const bool *)call->state) {
        gesso_node_destroy(call->ui, call->node);
    }
}

static const temporary DEFAULTS = {MARKER_OF(temporary), true};

static const gesso_property PROPERTIES[] = {PROPERTY(temporary, ignore_layout, BOOL, GESSO_DIRTY_ROLE)};

static const gesso_component_type TEMPORARY = {COMPONENT_TABLE(temporary, DEFAULTS, PROPERTIES),
                                               .state_size = sizeof(bool), .handle = handle};

gesso_result gesso__make_temporary(gesso_context *ui, gesso_node node)
{
    gesso_result result = gesso_component_add(ui, node, &TEMPORARY, &DEFAULTS);
    bool *is_wanted = gesso__call_to(ui, node, &TEMPORARY).state;
    if (is_wanted) {
        *is_wanted = true;
    }
    return result;
}

void gesso__dismiss(gesso_context *ui, gesso_node node)
{
    gesso_call call = gesso__call_to(ui, node, &TEMPORARY);
    if (call.state) {
        *(bool *)call.state = false;
        gesso_request(&call, GESSO_EVENT_LAID_OUT);
    }
}

void gesso__discard(gesso_context *ui, gesso_node *node)
{
    gesso_node doomed = *node;
    *node = (gesso_node){0};
    if (gesso_node_exists(ui, doomed)) {
        gesso_node_destroy(ui, doomed);
    }
}

void gesso__show_graphic(gesso_context *ui, gesso_node node, bool shown)
{
    component_ref graphic = component_in_role(ui, find_node(ui, node), NODE_GRAPHIC);
    if (graphic.kind && graphic.kind->enabled_at && is_enabled(graphic) != shown) {
        component_buffer values;
        memcpy(values.bytes, graphic.values, graphic.kind->type->size);
        values.bytes[graphic.kind->enabled_at] = (char)shown;
        gesso_component_set(ui, node, graphic.kind->type, 0, &values);
    }
}
