// How components are stored. Each type has a pool of records, and a node's records form a chain.
#ifndef GESSO_TREE_COMPONENTS_H
#define GESSO_TREE_COMPONENTS_H

#include <string.h>

#include "tree/tree.h"

enum { LARGEST_COMPONENT = 512, MOST_PROPERTIES = 64, KIND_SHIFT = 24 };

// A kind claims a bit of those below these, which it may share with others, and any of these that fit it.
// Two components whose claims have nothing in common can be on one node.
#define CLAIMS_GRAPHIC ((uint64_t)1 << 63)
#define CLAIMS_GROUP ((uint64_t)1 << 62)
#define CLAIMS_OFFER ((uint64_t)1 << 61) // No kind's: a component has it if it may ask for room.
#define CLAIMS_NODE ((uint64_t)1 << 60)  // Every node has it, and so does a kind that cannot be added quickly just now.
enum { KIND_CLAIMS = 60 };

// A type as one context knows it.
typedef struct component_kind {
    const gesso_component_type *type;
    uint32_t number;
    uint32_t roles; // The flags that an enabled one gives its node.
    uint64_t claims;
    bool is_ready; // What follows is zeros until the first one is added, since a screen uses few of the types.
    pool records;  // Each a record_header, the struct, and its state.
    struct shared_structs *shared; // If not null, a record has only a pointer after its header: see tree/sharing.h.
    uint32_t state_at, handler_at;
    // Offsets in the struct of the properties that the engine reads, or 0.
    uint32_t enabled_at, priority_at, ignore_layout_at, color_at, maskable_at, override_sorting_at;
    uint32_t raycast_target_at, raycast_padding_at, mask_interaction_at;
    bool names_nodes;               // A property refers to a node.
    uint64_t strings;               // A bit for each property that is one, or is otherwise copied.
    struct struct_pattern *pattern; // Null until one is added, and for a kind with strings: see tree/pattern.h.
    uint64_t properties_in_word[];  // For each four bytes of the struct, a bit for each property there.
} component_kind;

typedef struct record_header {
    uint32_t next;         // A link: a kind's number above KIND_SHIFT and a record's index below, or 0.
    uint32_t owner : 31;   // Its node's index, or 0 while the record is free.
    uint32_t is_blank : 1; // It is known to ask for no room, at priority 0.
} record_header;

// Follows the state of a component whose type has a `handle` callback.
typedef struct handler_record {
    bool live, allowed; // As it was last told: it is enabled; its canvas groups allow interaction.
    uint8_t requests;   // A bit for each kind of notice that it waits for.
    uint8_t unlisted;   // Likewise for requests that found no memory, and are to be made again.
    double update_time; // When its UPDATE is due.
} handler_record;

// One component of a node. `kind` is null for none.
typedef struct component_ref {
    const component_kind *kind;
    const char *values;
    record_header *header;
} component_ref;

// Room for any component's struct.
typedef union component_buffer {
    char bytes[LARGEST_COMPONENT];
    uint64_t aligned;
} component_buffer;

static inline record_header *header_of(component_ref part)
{
    return part.header;
}

static inline record_header *header_of_link(const gesso_context *ui, uint32_t link)
{
    return pool_at(&ui->kinds[link >> KIND_SHIFT]->records, link & (POOL_MOST_RECORDS - 1));
}

// For a kind that shares its structs.
static inline char **shared_struct_of(record_header *header)
{
    return (char **)(header + 1);
}

static inline component_ref component_of_link(const gesso_context *ui, uint32_t link)
{
    if (!link) {
        return (component_ref){0};
    }
    const component_kind *kind = ui->kinds[link >> KIND_SHIFT];
    record_header *header = header_of_link(ui, link);
    return (component_ref){kind, kind->shared ? *shared_struct_of(header) : (char *)(header + 1), header};
}

static inline component_ref first_component(const gesso_context *ui, const tree_node *node)
{
    return component_of_link(ui, node->components);
}

static inline component_ref next_component(const gesso_context *ui, component_ref part)
{
    return component_of_link(ui, header_of(part)->next);
}

static inline bool is_enabled(component_ref part)
{
    return !part.kind->enabled_at || part.values[part.kind->enabled_at];
}

static inline int32_t priority_of(component_ref part)
{
    int32_t priority = 0;
    if (part.kind->priority_at) {
        memcpy(&priority, part.values + part.kind->priority_at, sizeof priority);
    }
    return priority;
}

static inline void *state_of(component_ref part)
{
    return (char *)(part.header + 1) + part.kind->state_at;
}

static inline handler_record *handler_record_of(component_ref part)
{
    return (handler_record *)((char *)(part.header + 1) + part.kind->handler_at);
}

static inline gesso_call call_of(gesso_context *ui, const tree_node *node, component_ref part)
{
    return (gesso_call){ui, handle_of(node), part.values, state_of(part), part.kind->type->user};
}

// For any change to a node's components but those of tree/adding.h.
static inline void let_go_of_node(gesso_context *ui)
{
    ui->in_hand.claims = UINT64_MAX;
}

// The slot of `kind_table` that holds the type's number, or where it would go.
static inline size_t kind_slot(const gesso_context *ui, const gesso_component_type *type)
{
    size_t slot = (uintptr_t)type / 32 % KIND_TABLE_SIZE;
    while (ui->kind_table[slot] && ui->kinds[ui->kind_table[slot]]->type != type) {
        slot = (slot + 1) % KIND_TABLE_SIZE;
    }
    return slot;
}

// Null for a type that the context has not met.
static inline component_kind *kind_of(const gesso_context *ui, const gesso_component_type *type)
{
    return ui->kinds[ui->kind_table[kind_slot(ui, type)]];
}

// Registers a new type that is known to be sound. `roles` are flags that only the engine's own types can give.
gesso_result gesso__register(gesso_context *ui, const gesso_component_type *type, uint32_t roles);
// False when memory runs out.
bool gesso__ready_kind(gesso_context *ui, component_kind *kind);
void gesso__free_kinds(gesso_context *ui);

// The row of that name, or null.
const gesso_property *gesso__property_named(const gesso_property *rows, int32_t count, const char *name);

// These find a node's component whether or not it is enabled. `node` may be null.
component_ref gesso__component_at(const gesso_context *ui, const tree_node *node, int32_t index);
component_ref gesso__component_of_type(const gesso_context *ui, const tree_node *node, const gesso_component_type *type,
                                       int32_t index);

static inline component_ref component_in_role(const gesso_context *ui, const tree_node *node, uint32_t role)
{
    uint32_t link = node ? node->components : 0;
    while (link && !(ui->kinds[link >> KIND_SHIFT]->roles & role)) {
        link = header_of_link(ui, link)->next;
    }
    return component_of_link(ui, link);
}

// The struct of the node's component in a role that its flags say it has.
static inline const void *values_in_role(const gesso_context *ui, const tree_node *node, uint32_t role)
{
    return component_in_role(ui, node, role).values;
}

static inline bool is_disabled_canvas(const gesso_context *ui, const tree_node *node)
{
    component_ref canvas = component_in_role(ui, node->flags & NODE_CANVAS ? node : NULL, NODE_CANVAS);
    return canvas.kind && !is_enabled(canvas);
}

// Visits every component of a type, in no useful order. Start with `*cursor` 0; `kind` is null after the last.
component_ref gesso__next_of_type(const gesso_context *ui, const gesso_component_type *type, uint32_t *cursor);

// gesso_component_set() for one that has been found.
gesso_result gesso__replace_component(gesso_context *ui, tree_node *node, component_ref part, const void *values);

// For a node that is about to be freed.
void gesso__remove_components(gesso_context *ui, tree_node *node);

#endif
