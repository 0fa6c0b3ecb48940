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
    *part.header = (record_header){.owner = node->index};
    *link = part.kind->number << KIND_SHIFT | record;
}

// What the components that a node has already come to.
typedef struct chain_survey {
    uint32_t *end; // Null if one of them rules out adding another of the kind.
    bool has_priority;
} chain_survey;

static inline chain_survey survey_chain(const gesso_context *ui, tree_node *node, const component_kind *kind)
{
    uint32_t *link = &node->components;
    uint32_t priorities = 0;
    for (; *link; link = &header_of_link(ui, *link)->next) {
        const component_kind *other = ui->kinds[*link >> KIND_SHIFT];
        if (other == kind || other->roles & kind->roles & (NODE_GRAPHIC | NODE_GROUP)) {
            return (chain_survey){0};
        }
        priorities |= other->priority_at;
    }
    return (chain_survey){link, priorities != 0};
}

// Spares the node its measuring if only one of its components has anything to ask for.
ALWAYS_INLINE void take_offers(tree_node *node, component_ref part, fixed_offers *offers_of, bool has_rival)
{
    static const gesso_offer blank[2] = {BLANK_OFFER, BLANK_OFFER};
    gesso_offer offers[2];
    known_offers known = offers_of && !has_rival ? offers_of(part.values, offers) : OFFERS_UNKNOWN;
    if (known == OFFERS_GIVEN && priority_of(part) >= 0 && same_words(node->offer, blank, sizeof blank)) {
        node->offer[0] = tidy_offer(offers[0]);
        node->offer[1] = tidy_offer(offers[1]);
    } else if (known != OFFERS_BLANK) {
        node->flags |= NODE_STALE * AXES_BOTH;
    }
}

// Adds a component like the last of its kind to a node that layout is coming to anyway, which leaves nothing to check
// or to mark. False, with nothing done, in any other case. `offers_of` may be null.
ALWAYS_INLINE bool add_quickly(gesso_context *ui, gesso_node handle, const gesso_component_type *type,
                               const void *values, fixed_offers *offers_of)
{
    tree_node *node = find_changeable(ui, handle);
    component_kind *kind = kind_of(ui, type);
    if (!node || !awaits_layout(ui, node) || !kind || !values || !kind->pattern || !kind->pattern->is_quiet) {
        return false;
    }
    chain_survey chain = survey_chain(ui, node, kind);
    if (!chain.end || !pool_has_room(&kind->records)) {
        return false;
    }
    char *shared = type->build_mesh && kind->shared ? share_latest(kind, values, type->size) : NULL;
    if (!shared && !fits_pattern(kind->pattern, values, type->size)) {
        return false;
    }
    if (type->build_mesh && kind->shared && !shared) {
        shared = kind->shared->latest = gesso__share(ui, kind, values);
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
    link_record(node, chain.end, type, part, record);
    node->flags = (node->flags | kind->pattern->roles | NODE_MESH_STALE) & ~NODE_AS_LISTED;
    ui->frame_due = ui->walk_due = true;
    if (type->arrange) {
        gesso__queue(ui, node, AXES_BOTH, NODE_STALE | NODE_REARRANGE);
    } else if (type->measure) {
        take_offers(node, part, offers_of, chain.has_priority);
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
                   : gesso__set_component(ui, node, &(description), 0, component);                   \
    }

#endif
