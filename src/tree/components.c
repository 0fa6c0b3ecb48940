#include "tree/components.h"

#include "tree/adding.h"
#include "tree/fields.h"

component_ref gesso__component_at(const gesso_context *ui, const tree_node *node, int32_t index)
{
    component_ref part = component_of_link(ui, node ? node->components : 0);
    while (part.kind && index-- != 0) {
        part = next_component(ui, part);
    }
    return part;
}

// The link to the component of that kind and index, or else the chain's last, which is 0.
// `*index` is lowered by one for each of the kind that is passed.
static inline uint32_t *find_link(const gesso_context *ui, const tree_node *node, const component_kind *kind,
                                  int32_t *index)
{
    uint32_t *link = (uint32_t *)&node->components;
    while (*link && !(*link >> KIND_SHIFT == kind->number && (*index)-- == 0)) {
        link = &header_of_link(ui, *link)->next;
    }
    return link;
}

component_ref gesso__component_of_type(const gesso_context *ui, const tree_node *node, const gesso_component_type *type,
                                       int32_t index)
{
    const component_kind *kind = kind_of(ui, type);
    return component_of_link(ui, node && kind && index >= 0 ? *find_link(ui, node, kind, &index) : 0);
}

component_ref gesso__next_of_type(const gesso_context *ui, const gesso_component_type *type, uint32_t *cursor)
{
    const component_kind *kind = kind_of(ui, type);
    while (kind && ++*cursor < kind->records.end) {
        uint32_t link = kind->number << KIND_SHIFT | *cursor;
        if (header_of_link(ui, link)->owner) {
            return component_of_link(ui, link);
        }
    }
    return (component_ref){0};
}

static inline uint32_t roles_given(component_ref part)
{
    const component_kind *kind = part.kind;
    uint32_t roles = is_enabled(part) ? kind->roles : kind->roles & NODE_CANVAS;
    roles |= kind->maskable_at && !part.values[kind->maskable_at] ? NODE_UNMASKABLE : 0U;
    roles |= kind->ignore_layout_at && part.values[kind->ignore_layout_at] ? NODE_IGNORES_LAYOUT : 0U;
    roles |= kind->override_sorting_at && part.values[kind->override_sorting_at] ? NODE_OVERRIDES_SORTING : 0U;
    return roles;
}

static uint32_t roles_of_node(const gesso_context *ui, const tree_node *node)
{
    uint32_t roles = 0;
    for (component_ref part = first_component(ui, node); part.kind; part = next_component(ui, part)) {
        roles |= roles_given(part);
    }
    return roles;
}

static inline void set_roles(gesso_context *ui, tree_node *node, uint32_t roles)
{
    uint32_t flipped = (node->flags & NODE_ROLES) ^ roles;
    node->flags ^= flipped;
    if (flipped & (NODE_CONTENT_FITTER | NODE_ASPECT_FITTER)) {
        gesso__queue(ui, node, AXES_BOTH, NODE_TOUCHED | NODE_REARRANGE);
    }
    if (flipped & NODE_IGNORES_LAYOUT) {
        gesso__mark_membership(ui, node);
    }
    if (flipped & (NODE_CANVAS | NODE_OVERRIDES_SORTING)) {
        ui->canvases_stale = true;
    }
    if (flipped & NODE_CANVAS) {
        gesso__mark_subtree(ui, node); // Its root canvas may be another now.
    }
}

static inline void announce(gesso_context *ui, tree_node *node, component_ref part, uint32_t dirties)
{
    gesso__mark_dirty(ui, node, dirties, part.kind->roles & NODE_GROUP);
    if (dirties & GESSO_DIRTY_ROLE && (part.kind->type->handle || part.kind->roles & NODE_CANVAS_GROUP)) {
        node->flags |= part.kind->type->handle ? NODE_HOLDS_HANDLERS : 0U;
        gesso__mark_stirred(ui, node);
    }
    if (part.kind->type->changed) {
        gesso_call call = call_of(ui, node, part);
        part.kind->type->changed(&call, dirties);
    }
}

// Says why a new component cannot go on the node, if it cannot. `missing` counts those that its index skips.
static gesso_result check_room(gesso_context *ui, const tree_node *node, const component_kind *kind, int32_t index,
                               int32_t missing)
{
    const gesso_component_type *type = kind->type;
    if (missing != 0 || (index != 0 && !gesso_component_repeats(type))) {
        return gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "the node has no %s[%ld]", type->name, (long)index);
    }
    if (index >= MOST_OF_A_TYPE) {
        return gesso__fail(ui, GESSO_ERROR_LIMIT, "'%s' has more %s components than the limit of %d",
                           name_text(&ui->names, node->name), type->name, MOST_OF_A_TYPE);
    }
    uint32_t single = kind->roles & (NODE_GRAPHIC | NODE_GROUP);
    component_ref rival = single ? component_in_role(ui, node, single) : (component_ref){0};
    if (rival.kind) {
        return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                           "a node has at most one %s, and '%s' has %s: put the %s on a child",
                           single & NODE_GRAPHIC ? "graphic" : "layout group", name_text(&ui->names, node->name),
                           rival.kind->type->name, type->name);
    }
    return GESSO_OK;
}

// Makes the struct of a new component fit to be stored.
static gesso_result prepare_new(gesso_context *ui, component_kind *kind, char *values)
{
    if (kind->pattern && fits_pattern(kind->pattern, values, kind->type->size)) {
        return GESSO_OK;
    }
    field_changes changes;
    gesso_result result = gesso__prepare_fields(ui, kind, NULL, values, &changes);
    if (result != GESSO_OK || kind->strings) {
        return result;
    }
    uint32_t roles = roles_given((component_ref){.kind = kind, .values = values});
    return gesso__learn_pattern(ui, kind, values, roles) ? GESSO_OK : gesso__out_of_memory(ui);
}

// A shared struct may move. False, with no change, when memory runs out.
static bool overwrite(gesso_context *ui, component_ref *part, const void *values)
{
    if (!part->kind->shared) {
        memcpy(part->header + 1, values, part->kind->type->size);
        return true;
    }
    char *stored = gesso__change_shared(ui, part->kind, *shared_struct_of(part->header), values);
    if (stored) {
        part->values = *shared_struct_of(part->header) = stored;
    }
    return stored;
}

static gesso_result add(gesso_context *ui, tree_node *node, component_kind *kind, uint32_t *link, const void *values)
{
    bool is_ready = kind->is_ready || gesso__ready_kind(ui, kind);
    uint32_t record = is_ready ? gesso__pool_take(&ui->allocator, &kind->records) : 0;
    if (!record) {
        return gesso__out_of_memory(ui);
    }
    component_ref part = {.kind = kind, .header = pool_at(&kind->records, record)};
    component_buffer prepared;
    char *stored = memcpy(kind->shared ? prepared.bytes : (char *)(part.header + 1), values, kind->type->size);
    gesso_result result = prepare_new(ui, kind, stored);
    if (result == GESSO_OK && kind->shared) {
        stored = *shared_struct_of(part.header) = gesso__share(ui, kind, stored);
    }
    if (result != GESSO_OK || !stored) {
        gesso__pool_give_back(&kind->records, record);
        return stored ? result : gesso__out_of_memory(ui);
    }
    part.values = stored;
    let_go_of_node(ui);
    link_record(node, link, kind->type, part, record, false);
    set_roles(ui, node, (node->flags & NODE_ROLES) | roles_given(part));
    announce(ui, node, part, GESSO_DIRTY_ROLE | GESSO_DIRTY_LAYOUT | GESSO_DIRTY_MESH | GESSO_DIRTY_BOUNDS);
    return GESSO_OK;
}

gesso_result gesso__replace_component(gesso_context *ui, tree_node *node, component_ref part, const void *values)
{
    component_buffer prepared;
    memcpy(prepared.bytes, values, part.kind->type->size);
    field_changes changes;
    gesso_result result = gesso__prepare_fields(ui, part.kind, part.values, prepared.bytes, &changes);
    if (result != GESSO_OK) {
        return result;
    }
    gesso__free_strings(ui, part.kind, part.values, changes.strings);
    bool was_enabled = is_enabled(part);
    uint32_t old_roles = roles_given(part);
    if (!overwrite(ui, &part, prepared.bytes)) {
        return gesso__out_of_memory(ui);
    }
    let_go_of_node(ui);
    part.header->is_blank = false;
    if (is_enabled(part) != was_enabled || roles_given(part) != old_roles) {
        set_roles(ui, node, roles_of_node(ui, node));
        changes.dirties |= GESSO_DIRTY_ROLE;
    }
    if (changes.any) {
        announce(ui, node, part, changes.dirties);
    }
    return GESSO_OK;
}

static gesso_result set_component(gesso_context *ui, tree_node *node, const gesso_component_type *type, int32_t index,
                                  const void *component)
{
    component_kind *kind = type ? kind_of(ui, type) : NULL;
    if (!kind) {
        gesso_result result = gesso_component_register(ui, type);
        return result == GESSO_OK ? set_component(ui, node, type, index, component) : result;
    }
    if (!component || memcmp(component, type->defaults, sizeof(uint32_t)) != 0) {
        return gesso__fail_unmarked(ui, type->name);
    }
    int32_t missing = index < 0 ? INT32_MAX : index;
    uint32_t *link = find_link(ui, node, kind, &missing);
    if (*link) {
        return gesso__replace_component(ui, node, component_of_link(ui, *link), component);
    }
    gesso_result result = check_room(ui, node, kind, index, missing);
    return result == GESSO_OK ? add(ui, node, kind, link, component) : result;
}

static void take_in_hand(gesso_context *ui, tree_node *node)
{
    node_in_hand hand = {handle_of(node), node, &node->components, CLAIMS_NODE};
    for (; *hand.end; hand.end = &header_of_link(ui, *hand.end)->next) {
        component_ref part = component_of_link(ui, *hand.end);
        hand.claims |= part.kind->claims | (part.kind->type->measure && !part.header->is_blank ? CLAIMS_OFFER : 0);
    }
    ui->in_hand = hand;
}

gesso_result gesso_component_set(gesso_context *ui, gesso_node node, const gesso_component_type *type, int32_t index,
                                 const void *component)
{
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    component_kind *kind = type && index == 0 && awaits_layout(ui, found) ? kind_of(ui, type) : NULL;
    if (kind && component && !(kind->claims & CLAIMS_NODE)) {
        if (ui->in_hand.node != found || ui->in_hand.claims == UINT64_MAX) {
            take_in_hand(ui, found);
        }
        if (add_quickly(ui, node, kind, type, component, NULL) ||
            (prepare_quick_add(ui, node, kind, type, component) &&
             add_quickly(ui, node, kind, type, component, NULL))) {
            return GESSO_OK;
        }
    }
    return set_component(ui, found, type, index, component);
}

bool gesso_component_repeats(const gesso_component_type *type)
{
    return type->repeats || type->modify_mesh;
}

gesso_result gesso_component_add(gesso_context *ui, gesso_node node, const gesso_component_type *type,
                                 const void *component)
{
    return gesso_component_set(
        ui, node, type, type && gesso_component_repeats(type) ? gesso_component_count(ui, node, type) : 0, component);
}

gesso_result gesso_component_get(gesso_context *ui, gesso_node node, const gesso_component_type *type, int32_t index,
                                 void *component)
{
    if (!type) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the component type is null");
    }
    const tree_node *found = find_node(ui, node);
    const void *values = gesso__component_of_type(ui, found, type, index).values;
    memcpy(component, values ? values : type->defaults, type->size);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    return values ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

ALWAYS_INLINE void unlink_component(gesso_context *ui, tree_node *node, uint32_t *link)
{
    component_kind *kind = ui->kinds[*link >> KIND_SHIFT];
    uint32_t record = *link & (POOL_MOST_RECORDS - 1);
    record_header *header = header_of_link(ui, *link);
    component_ref part = {kind, kind->shared ? *shared_struct_of(header) : (char *)(header + 1), header};
    if (kind->type->release) {
        gesso_call call = call_of(ui, node, part);
        ui->busy = true;
        kind->type->release(&call);
        ui->busy = false;
    }
    if (kind->shared) {
        drop_shared(kind, *shared_struct_of(part.header));
    } else if (kind->strings) {
        gesso__free_strings(ui, kind, part.values, kind->strings);
    }
    if (ui->component_removed) {
        ui->component_removed(ui, handle_of(node), *link);
    }
    *link = header->next;
    *header = (record_header){0};
    gesso__pool_give_back(&kind->records, record);
}

gesso_result gesso_component_remove(gesso_context *ui, gesso_node node, const gesso_component_type *type, int32_t index)
{
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    const component_kind *kind = gesso__component_of_type(ui, found, type, index).kind;
    if (!kind) {
        return gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' has no such component to remove",
                           name_text(&ui->names, found->name));
    }
    let_go_of_node(ui);
    unlink_component(ui, found, find_link(ui, found, kind, &index));
    set_roles(ui, found, roles_of_node(ui, found));
    gesso__mark_dirty(ui, found, GESSO_DIRTY_ROLE, kind->roles & NODE_GROUP);
    if (kind->roles & NODE_CANVAS_GROUP) {
        gesso__mark_stirred(ui, found);
    }
    return GESSO_OK;
}

void gesso__remove_components(gesso_context *ui, tree_node *node)
{
    let_go_of_node(ui);
    ui->canvases_stale |= (node->flags & NODE_CANVAS) != 0;
    node->flags &= ~(uint32_t)NODE_ROLES;
    while (node->components) {
        unlink_component(ui, node, &node->components);
    }
}

int32_t gesso_component_count(const gesso_context *ui, gesso_node node, const gesso_component_type *type)
{
    const tree_node *found = find_node(ui, node);
    const component_kind *kind = kind_of(ui, type);
    int32_t left = INT32_MAX;
    if (found && kind) {
        find_link(ui, found, kind, &left);
    }
    return INT32_MAX - left;
}

const gesso_component_type *gesso_node_component_at(const gesso_context *ui, gesso_node node, int32_t index)
{
    component_ref part = gesso__component_at(ui, index >= 0 ? find_node(ui, node) : NULL, index);
    return part.kind ? part.kind->type : NULL;
}
