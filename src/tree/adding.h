// Adding a component. Screens are built by the thousand nodes, so the usual case is inline: a built-in's own setter
// compiles it for the one type, whose size and callbacks are then constants.
#ifndef GESSO_TREE_ADDING_H
#define GESSO_TREE_ADDING_H

#include "base/inline.h"
#include "base/table.h"
#include "tree/marks.h"
#include "tree/offers.h"
#include "tree/pattern.h"
#include "tree/sharing.h"

typedef enum known_offers { OFFERS_UNKNOWN, OFFERS_BLANK, OFFERS_GIVEN } known_offers;

// What a struct's values alone say of its offers. For OFFERS_GIVEN it fills them in, for x and y.
// Its priority is then 0 or more.
typedef known_offers fixed_offers(const void *component, gesso_offer offers[2]);

// Puts a record, whose struct is in place, at the end of the node's chain.
ALWAYS_INLINE void link_record(const tree_node *node, uint32_t *link, const gesso_component_type *type,
                               component_ref part, uint32_t record)
{
    if (type->state_size) {
        memset(state_of(part), 0, type->state_size);
    }
    if (type->handle) {
        *handler_record_of(part) = (handler_record){0};
    }
    *part.header = (record_header){.owner = node->index & (POOL_MOST_RECORDS - 1)};
    *link = part.kind->number << KIND_SHIFT | record;
}

// Spares the node its measuring if only one of its components has anything to ask for. Returns the component's claim.
ALWAYS_INLINE uint64_t take_offers(tree_node *node, component_ref part, fixed_offers *offers_of, uint64_t claimed)
{
    gesso_offer offers[2];
    known_offers known = offers_of && !(claimed & CLAIMS_OFFER) ? offers_of(part.values, offers) : OFFERS_UNKNOWN;
    if (known == OFFERS_BLANK) {
        part.header->is_blank = true;
        return 0;
    }
    if (known == OFFERS_GIVEN) {
        fill_offer(&node->offer[0], offers[0]);
        fill_offer(&node->offer[1], offers[1]);
    } else {
        node->flags |= NODE_STALE * AXES_BOTH;
    }
    return CLAIMS_OFFER;
}

// Adds a component like the last of its kind to the node in hand, if layout is coming to that anyway, which leaves
// nothing to check or to mark. False, with nothing done, in any other case. `offers_of` may be null.
ALWAYS_INLINE bool add_quickly(gesso_context *ui, gesso_node handle, const gesso_component_type *type,
                               const void *values, fixed_offers *offers_of)
{
    node_in_hand *hand = &ui->in_hand;
    tree_node *node = hand->node;
    if (hand->handle.id != handle.id || !node || ui->busy || !awaits_layout(ui, node) || !values) {
        return false;
    }
    component_kind *kind = kind_of(ui, type);
    if (!kind || !kind->is_quiet || kind->claims & hand->claims || !pool_has_room(&kind->records)) {
        return false;
    }
    char *shared = type->build_mesh && kind->shared ? share_latest(kind, values, type->size) : NULL;
    if (!shared && !fits_pattern(kind->pattern, values, type->size)) {
        return false;
    }
    if (type->build_mesh && kind->shared && !shared) {
        shared = kind->shared->latest = share_sized(ui, kind, values, type->size);
        if (!shared) {
            return false;
        }
    }
    uint32_t record = pool_take_room(&kind->records);
    component_ref part = {kind, values, pool_at(&kind->records, record)};
    if (shared) {
        *shared_struct_of(part.header) = shared;
    } else {
        memcpy(part.header + 1, values, type->size);
    }
    link_record(node, hand->end, type, part, record);
    node->flags = (node->flags | kind->pattern->roles | NODE_MESH_STALE) & ~NODE_AS_LISTED;
    ui->walk_due = true;
    hand->end = &part.header->next;
    hand->claims |= kind->claims | (type->measure ? take_offers(node, part, offers_of, hand->claims) : 0);
    if (type->arrange) {
        gesso__queue(ui, node, AXES_BOTH, NODE_STALE | NODE_REARRANGE);
    }
    return true;
}

// COMPONENT_FUNCTIONS, for a type that screens have by the thousand.
#define QUICK_COMPONENT_FUNCTIONS(key, description, offers_of)                                       \
    COMPONENT_GETTERS(key, key, description)                                                         \
    gesso_result gesso_##key##_set(gesso_context *ui, gesso_node node, const gesso_##key *component) \
    {                                                                                                \
        return add_quickly(ui, node, &(description), component, offers_of)                           \
                   ? GESSO_OK                                                                        \
                   : gesso_component_set(ui, node, &(description), 0, component);                    \
    }

#endif
