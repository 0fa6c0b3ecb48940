#include "tree/namesakes.h"

#include "tree/children.h"

// Up to this many children, looking at each is as quick as a table.
enum { FEW_CHILDREN = 32 };

typedef struct name_tally {
    uint32_t key; // One more than the name, or 0 for an unused entry.
    uint32_t count;
    uint32_t indices; // The exclusive or of the children's, which for one child is its own.
    uint32_t start;   // In the table's `grouped`.
} name_tally;

// Open addressing. An entry stays when its last child goes, until the table is half full and is dropped.
typedef struct tally_table {
    ARRAY(uint32_t) grouped; // The children of each name in order. Any change empties it.
    uint32_t size, used;
    name_tally entries[];
} tally_table;

static name_tally *entry_for(tally_table *table, uint32_t name)
{
    uint32_t at = (uint32_t)((uint64_t)(name * 2654435769U) * table->size >> 32);
    while (table->entries[at].key && table->entries[at].key != name + 1) {
        at = at + 1 < table->size ? at + 1 : 0;
    }
    return &table->entries[at];
}

void gesso__free_tallies(gesso_context *ui, tree_branch *branch)
{
    if (branch->by_name) {
        gesso__free(&ui->allocator, branch->by_name->grouped.items);
        gesso__free(&ui->allocator, branch->by_name);
        branch->by_name = NULL;
    }
}

void gesso__tally_child(gesso_context *ui, tree_branch *branch, const tree_node *child, int32_t change)
{
    tally_table *table = branch->by_name;
    name_tally *entry = entry_for(table, child->name);
    table->grouped.count = 0;
    table->used += entry->key == 0;
    entry->key = child->name + 1;
    entry->count += (uint32_t)change;
    entry->indices ^= change ? child->index : 0;
    if (table->used > table->size / 2) {
        gesso__free_tallies(ui, branch);
    }
}

// Null for a short list, or without memory, which is only slower.
static tally_table *table_of(gesso_context *ui, const tree_node *parent)
{
    uint32_t count = child_count_of(ui, parent);
    if (count <= FEW_CHILDREN) {
        return NULL;
    }
    tree_branch *branch = branch_of(ui, parent);
    if (!branch->by_name) {
        uint32_t size = 3 * count;
        branch->by_name = gesso__alloc_zeroed(&ui->allocator, 1, sizeof(tally_table) + size * sizeof(name_tally));
        if (branch->by_name) {
            branch->by_name->size = size;
        }
        for (uint32_t i = 0; i < count; i++) {
            tally_child(ui, branch, child_at(ui, parent, i), 1);
        }
    }
    return branch->by_name;
}

static bool group_children(gesso_context *ui, const tree_node *parent, tally_table *table)
{
    uint32_t count = child_count_of(ui, parent);
    if (!ARRAY_RESERVE(&ui->allocator, table->grouped, count)) {
        return false;
    }
    for (uint32_t i = 0; i < table->size; i++) {
        table->grouped.count += table->entries[i].count;
        table->entries[i].start = table->grouped.count;
    }
    for (uint32_t i = count; i > 0; i--) {
        const tree_node *child = child_at(ui, parent, i - 1);
        table->grouped.items[--entry_for(table, child->name)->start] = child->index;
    }
    return true;
}

// The indices of the children of a name, in order. Null where there is no table.
static const uint32_t *list_named(gesso_context *ui, const tree_node *parent, uint32_t name)
{
    tally_table *table = table_of(ui, parent);
    if (!table) {
        return NULL;
    }
    const name_tally *entry = entry_for(table, name);
    if (entry->count <= 1) {
        return &entry->indices;
    }
    return table->grouped.count > 0 || group_children(ui, parent, table) ? table->grouped.items + entry->start : NULL;
}

static uint32_t count_before(gesso_context *ui, const tree_node *parent, uint32_t name, uint32_t end)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < end; i++) {
        count += child_at(ui, parent, i)->name == name;
    }
    return count;
}

uint32_t gesso__count_named(gesso_context *ui, const tree_node *parent, uint32_t name)
{
    tally_table *table = table_of(ui, parent);
    return table ? entry_for(table, name)->count : count_before(ui, parent, name, child_count_of(ui, parent));
}

tree_node *gesso__child_named(gesso_context *ui, const tree_node *parent, uint32_t name, uint64_t repeat)
{
    uint32_t count = gesso__count_named(ui, parent, name);
    if (repeat >= count) {
        return NULL;
    }
    // The first of a list of namesakes is found by looking, so that taking them one by one does not group them anew.
    bool is_at_hand = repeat == 0 && count > 1 && child_at(ui, parent, 0)->name == name;
    const uint32_t *named = is_at_hand ? NULL : list_named(ui, parent, name);
    if (named) {
        return node_at(ui, named[repeat]);
    }
    for (uint32_t i = 0;; i++) {
        tree_node *child = child_at(ui, parent, i);
        if (child->name == name && repeat-- == 0) {
            return child;
        }
    }
}

uint32_t gesso__repeat_of(gesso_context *ui, const tree_node *node)
{
    const tree_node *parent = node_at(ui, node->parent);
    const uint32_t *named = list_named(ui, parent, node->name);
    if (!named) {
        return count_before(ui, parent, node->name, sibling_index_of(ui, node));
    }
    uint32_t low = 0;
    for (uint32_t high = gesso__count_named(ui, parent, node->name) - 1; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (node_at(ui, named[middle])->slot < node->slot) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
