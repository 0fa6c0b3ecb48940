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

// Puts a record at the end of the node's chain.
ALWAYS_INLINE void link_record(const tree_node *node, uint32_t *link, const gesso_component_type *type,
                               component_ref part, uint32_t record, bool is_blank)
{
    if (type->state_size) {
        memset(state_of(part), 0, type->state_size);
    }
    if (type->handle) {
        *handler_record_of(part) = (handler_record){0};
    }
    *part.header = (record_header){.owner = node->index & (POOL_MOST_RECORDS - 1), .is_blank = is_blank};
    *link = part.kind->number << KIND_SHIFT | record;
}

// Spares the node its measuring if only one of its components has anything to ask for. Returns the component's claim.
ALWAYS_INLINE uint64_t take_offers(tree_node *node, const void *values, fixed_offers *offers_of, uint64_t claimed)
{
    gesso_offer offers[2];
    known_offers known = offers_of && !(claimed & CLAIMS_OFFER) ? offers_of(values, offers) : OFFERS_UNKNOWN;
    if (known == OFFERS_BLANK) {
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

// Whether a component of the kind, if it fits the kind's pattern, can be added with nothing to check or to mark.
// That takes the node in hand, and layout coming to it anyway.
ALWAYS_INLINE bool is_ready_for(const gesso_context *ui, gesso_node handle, const component_kind *kind)
{
    const node_in_hand *hand = &ui->in_hand;
    return hand->handle.id == handle.id && !(kind->claims & hand->claims) && !ui->busy && awaits_layout(ui, hand->node);
}

// Adds a component that fits the pattern, or if the kind shares its structs, that equals its model.
// False, with nothing done, in any other case. `offers_of` may be null.
ALWAYS_INLINE bool add_quickly(gesso_context *ui, gesso_node handle, component_kind *kind,
                               const gesso_component_type *type, const void *values, fixed_offers *offers_of)
{
    if (!is_ready_for(ui, handle, kind)) {
        return false;
    }
    bool shares = type->build_mesh && kind->shared;
    shared_model model = shares ? *model_of(kind, values, type->size) : (shared_model){NULL, kind->pattern->roles};
    bool fits = shares ? model.stored && same_words(model.stored, values, type->size)
                       : fits_pattern(kind->pattern, values, type->size);
    uint32_t record = fits ? pool_take_spare(&kind->records) : 0;
    if (!record) {
        return false;
    }
    node_in_hand hand = ui->in_hand;
    component_ref part = {kind, values, pool_at(&kind->records, record)};
    uint64_t claims = kind->claims | (type->measure ? take_offers(hand.node, values, offers_of, hand.claims) : 0);
    if (!type->measure && hand.claims & CLAIMS_OFFER) {
        hand.node->flags |= NODE_STALE * AXES_BOTH; // Another component's measure() may read this one.
    }
    hand.node->flags = (hand.node->flags | model.roles | NODE_MESH_STALE) & ~NODE_AS_LISTED;
    link_record(hand.node, hand.end, type, part, record, !(claims & CLAIMS_OFFER));
    if (shares) {
        header_before(model.stored)->users++;
        *shared_struct_of(part.header) = model.stored;
    } else {
        copy_words(part.header + 1, values, type->size);
    }
    ui->in_hand.end = &part.header->next;
    ui->in_hand.claims = hand.claims | claims;
    ui->walk_due = true;
    if (type->arrange) {
        gesso__queue(ui, hand.node, AXES_BOTH, NODE_STALE | NODE_REARRANGE);
    }
    return true;
}

// Gets what add_quickly() may have lacked: a page of records, or a model. False if it would be of no use.
ALWAYS_INLINE bool prepare_quick_add(gesso_context *ui, gesso_node handle, component_kind *kind,
                                     const gesso_component_type *type, const void *values)
{
    if (!is_ready_for(ui, handle, kind) || !fits_pattern(kind->pattern, values, type->size)) {
        return false;
    }
    uint32_t record = gesso__pool_take(&ui->allocator, &kind->records);
    if (!record) {
        return false;
    }
    gesso__pool_give_back(&kind->records, record);
    if (!type->build_mesh || !kind->shared) {
        return true;
    }
    char *stored = share_sized(ui, kind, values, type->size);
    if (!stored) {
        return false;
    }
    shared_model *model = model_of(kind, values, type->size);
    if (model->stored) {
        drop_shared(kind, model->stored);
    }
    *model = (shared_model){stored, kind->pattern->roles};
    return true;
}

// COMPONENT_FUNCTIONS, for a type that screens have by the thousand. `quick` is its quick_type.
#define QUICK_COMPONENT_FUNCTIONS(key, description, quick, offers_of)                                             \
    COMPONENT_GETTERS(key, key, description)                                                                      \
    NEVER_INLINE gesso_result set_unusual_##key(gesso_context *ui, gesso_node node, const gesso_##key *component) \
    {                                                                                                             \
        component_kind *kind = ui->quick_kinds[quick] = kind_of(ui, &(description));                              \
        return kind && component && prepare_quick_add(ui, node, kind, &(description), component) &&               \
                       add_quickly(ui, node, kind, &(description), component, offers_of)                          \
                   ? GESSO_OK                                                                                     \
                   : gesso_component_set(ui, node, &(description), 0, component);                                 \
    }                                                                                                             \
    gesso_result gesso_##key##_set(gesso_context *ui, gesso_node node, const gesso_##key *component)              \
    {                                                                                                             \
        component_kind *kind = ui->quick_kinds[quick];                                                            \
        return kind && component && add_quickly(ui, node, kind, &(description), component, offers_of)             \
                   ? GESSO_OK                                                                                     \
                   : set_unusual_##key(ui, node, component);                                                      \
    }

#endif
