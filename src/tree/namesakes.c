#include "tree/namesakes.h"

#include "tree/children.h"

// Up to this many children, looking at each is as quick as a table.
enum { FEW_CHILDREN = 32 };

typedef struct name_tally {
    uint32_t key; // One more than the name, or 0 for an unused entry.
    namesakes children;
} name_tally;

// Open addressing. An entry stays when its last child goes, until the table is half full and is dropped.
typedef struct tally_table {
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

static void count_child(namesakes *children, const tree_node *child, int32_t change)
{
    children->count += (uint32_t)change;
    children->indices ^= child->index;
}

void gesso__tally_child(gesso_context *ui, tree_branch *branch, const tree_node *child, int32_t change)
{
    tally_table *table = branch->by_name;
    name_tally *entry = entry_for(table, child->name);
    table->used += entry->key == 0;
    entry->key = child->name + 1;
    count_child(&entry->children, child, change);
    if (table->used > table->size / 2) {
        gesso__free(&ui->allocator, table);
        branch->by_name = NULL;
    }
}

// Without memory for a table the branch goes without, which is only slower.
static void make_table(gesso_context *ui, const tree_node *parent)
{
    tree_branch *branch = branch_of(ui, parent);
    uint32_t size = 3 * branch->count;
    branch->by_name = gesso__alloc_zeroed(&ui->allocator, 1, sizeof(tally_table) + size * sizeof(name_tally));
    if (branch->by_name) {
        branch->by_name->size = size;
    }
    for (uint32_t i = 0; i < branch->count; i++) {
        tally_child(ui, branch, child_at(ui, parent, i), 1);
    }
}

namesakes gesso__namesakes(gesso_context *ui, const tree_node *parent, uint32_t name)
{
    uint32_t count = child_count_of(ui, parent);
    if (count > FEW_CHILDREN) {
        const tree_branch *branch = branch_of(ui, parent);
        if (!branch->by_name) {
            make_table(ui, parent);
        }
        if (branch->by_name) {
            return entry_for(branch->by_name, name)->children;
        }
    }
    namesakes children = {0};
    for (uint32_t i = 0; i < count; i++) {
        const tree_node *child = child_at(ui, parent, i);
        if (child->name == name) {
            count_child(&children, child, 1);
        }
    }
    return children;
}
