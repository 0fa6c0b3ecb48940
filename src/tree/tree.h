// The context and its nodes as the inside of the library sees them.
#ifndef GESSO_TREE_TREE_H
#define GESSO_TREE_TREE_H

#include <gesso/component.h>
#include <gesso/context.h>
#include <gesso/node.h>

#include "base/arena.h"
#include "base/box.h"
#include "base/matrix.h"
#include "base/pool.h"
#include "tree/names.h"

enum { MOST_NODES = 1 << 21, MOST_OF_A_TYPE = 256 };
enum { WORLD_INDEX = 1, ROOT_INDEX = 2, DEEPEST_NODE = 512, MOST_KINDS = 255, KIND_TABLE_SIZE = 512 };

// A node's flags. The first eight are pairs: the bit for x, and above it the bit for y.
enum {
    NODE_QUEUED = 1 << 0,    // It is in its parent's queued range: layout has work at or below it.
    NODE_STALE = 1 << 2,     // Its offer has to be measured again before it is next used.
    NODE_TOUCHED = 1 << 4,   // What its parent's group knows of it has changed, and layout is going to place it.
    NODE_REARRANGE = 1 << 6, // All its children have to be placed again.
    NODE_MESH_STALE = 1 << 8,
    NODE_BOUNDS_STALE = 1 << 9, // The bounds in its branch.

    NODE_ACTIVE = 1 << 10,
    NODE_TRANSFORMED = 1 << 11, // It has a scale, rotation or z.

    // Roles, which sum up its enabled components, so that the hot loops need not look at those.
    NODE_GRAPHIC = 1 << 12,
    NODE_OVERHANGS = 1 << 13, // Its mesh may reach outside its rect.
    NODE_UNMASKABLE = 1 << 14,
    NODE_GROUP = 1 << 15,
    NODE_FOLLOWS_WIDTH = 1 << 16,
    NODE_CONTENT_FITTER = 1 << 17,
    NODE_ASPECT_FITTER = 1 << 18,
    NODE_CANVAS_GROUP = 1 << 19,
    NODE_TINTED = 1 << 20,
    NODE_RECT_MASK = 1 << 21,
    NODE_MASK = 1 << 22,
    NODE_FADES = 1 << 23,      // It has a soft clip or a texture mask.
    NODE_LINE_GROUP = 1 << 27, // Its group is the horizontal or the vertical one.
    // These hold for a disabled component too.
    NODE_CANVAS = 1 << 24,
    NODE_OVERRIDES_SORTING = 1 << 25,
    NODE_IGNORES_LAYOUT = 1 << 26,
    NODE_ROLES = (1 << 28) - NODE_GRAPHIC,

    NODE_HOLDS_HANDLERS = 1 << 28, // It or a descendant has, or once had, a component that gets notices.
    NODE_STIRRED = 1 << 29,        // It is in the context's `stirred`.
    NODE_WATCHED = 1 << 30,        // A component wants to hear of its next change.
};

// Nothing at or below it has changed since the draw list noted its run of items. An enum cannot hold this bit.
#define NODE_AS_LISTED (1U << 31)

// Sets of axes. Multiplying one of the paired flags by a set gives its bits for those axes.
enum { AXES_X = 1, AXES_Y = 2, AXES_BOTH = 3 };

// Arrays of two are indexed by axis.
typedef struct tree_node {
    uint32_t parent;
    uint32_t generation; // Odd while the node lives.
    uint32_t index;
    uint32_t flags;
    uint32_t slot; // Its place in the parent's `children`.
    uint32_t branch, extra, name;
    uint32_t components; // The first of a chain: see tree/components.h.
    uint32_t mesh;       // Its mesh in the draw list, while it is in view.
    float anchor_min[2], anchor_max[2], pivot[2], position[2], size_delta[2];
    float size[2]; // As of the last layout.
    gesso_offer offer[2];
} tree_node;

typedef struct slot_range {
    uint32_t low, high; // Empty unless low < high.
} slot_range;

// Most parents never have more, and so allocate nothing.
enum { OWN_SLOTS = 10 };

#define NO_SLOTS      \
    {                 \
        UINT32_MAX, 0 \
    }

static inline void widen_range(slot_range *range, uint32_t slot)
{
    range->low = slot < range->low ? slot : range->low;
    range->high = slot >= range->high ? slot + 1 : range->high;
}

// What only a node that has had children needs.
typedef struct tree_branch {
    uint32_t first, end; // The slots in use. A removed child leaves a 0 there until the next compaction.
    uint32_t count, capacity;
    uint32_t *children;          // `own_slots`, until those are too few.
    struct bounds_index *index;  // For many children: see tree/bounds.h.
    struct tally_table *by_name; // And see tree/namesakes.h.
    slot_range queued[2];
    gesso_box bounds;  // Round all that the descendants draw, in the node's own space.
    uint32_t for_hits; // A second record with the bounds for hits, once a hit test has come here.
    uint16_t depth;
    bool index_stale;
    bool has_unmaskable; // A descendant may be drawn outside the clips above it.
    uint32_t own_slots[OWN_SLOTS];
} tree_branch;

// What few nodes need.
typedef struct tree_extra {
    gesso_vec3 scale, rotation;
    float z;
    basis turn; // Of `scale` and `rotation`.
    uint32_t file, line;
    int64_t id, object_id;
    void *user;
} tree_extra;

// The node that components were last added to, or that was last created: see tree/adding.h.
typedef struct node_in_hand {
    gesso_node handle;
    tree_node *node;
    uint32_t *end;   // Of its chain.
    uint64_t claims; // Its own and its components', or all bits if the rest no longer holds.
} node_in_hand;

// From this many changed graphics up, a frame deals with them in bulk.
enum { MANY_GRAPHICS = 128 };

// One of many graphics has a new position. This is all that the draw list needs, so it does not read the node.
typedef struct leaf_move {
    uint32_t mesh, parent;
    gesso_vec2 within; // Where its pivot is in its parent's space.
} leaf_move;

// Siblings that have been given new positions one after another.
typedef struct moving_family {
    uint32_t parent, count;
    uint32_t told_parent; // `parent` again once it has nothing more to hear of their moves, or else 0.
    gesso_rect rect;      // That one's.
} moving_family;

// The types that have a setter of their own for the node in hand.
typedef enum quick_type { QUICK_IMAGE, QUICK_ELEMENT, QUICK_HORIZONTAL, QUICK_VERTICAL, QUICK_TYPE_COUNT } quick_type;

struct gesso_context {
    gesso_allocator allocator;
    pool nodes, branches, extras;
    node_in_hand in_hand;
    name_table names;
    struct component_kind *kinds[MOST_KINDS + 1];         // From 1.
    struct component_kind *quick_kinds[QUICK_TYPE_COUNT]; // Null until the setter is first called.
    uint32_t kind_count;
    uint8_t kind_table[KIND_TABLE_SIZE]; // Open addressing by a type's address.

    gesso_screen screen;
    ARRAY(uint32_t) canvases; // The nodes of root canvases and of those that override sorting.
    bool canvases_stale;
    bool frame_due;        // Something has changed since the draw list was built.
    bool everything_stale; // The marks on nodes cannot be trusted to name all that has.
    bool busy;             // A callback is running that must not change the tree.
    bool building;         // And it is one of layout or meshes, whose scratch memory is in use.
    gesso_result failure;  // The first of the running phase, which goes on to its end.
    bool is_out_of_nodes;  // One was refused since the update began. Widgets have nobody to tell.
    uint64_t text_work;    // The bytes of text that the running phase has laid out.
    gesso_frame_stats stats, last_stats;
    uint32_t updates;          // How many have ended.
    struct recorder *recorder; // Null unless the profiler is running.

    // The draw list makes the room in these two.
    ARRAY(leaf_move) moves;
    ARRAY(tree_node *) redrawn; // Nodes whose own graphics may look different now, in any other way.
    moving_family moving;
    bool walk_due; // More than those has changed.

    ARRAY(gesso_node) stirred; // Handlers at or below these may have started or stopped.
    bool ran_out;              // Of memory, since the last update began.
    bool all_stirred;          // There was no memory to list one.
    ARRAY(uint32_t) changed;   // Watched nodes that have changed. There is room for all.

    // The state of the layers above, which the tree does not look into.
    ARRAY(gesso_member) members;
    struct assets *assets;
    struct gesso_mesh *mesh;
    struct drawing *drawing;
    struct input_state *input;
    struct font_library *fonts;
    struct text_engine *text;
    struct tweens *tweens;
    bool skips_tweens;
    void (*component_removed)(gesso_context *ui, gesso_node node, uint32_t link); // Optional.

    void (*log)(void *user, gesso_result result, const char *message);
    void *log_user;
    char error[2048];
};

// These record the message, log it and return the result. Formats must not hold floats, which follow the locale.
gesso_result gesso__fail(gesso_context *ui, gesso_result result, const char *format, ...) PRINTF_LIKE(3, 4);
gesso_result gesso__out_of_memory(gesso_context *ui);
gesso_result gesso__out_of_nodes(gesso_context *ui);
// Why a call that returns a handle has just failed, if its arguments were good.
gesso_result gesso__last_failure(const gesso_context *ui);
gesso_result gesso__fail_busy(gesso_context *ui);
// For a struct that lacks its marker. `name` is its name without the prefix.
gesso_result gesso__fail_unmarked(gesso_context *ui, const char *name);
// Says why a node may not be used or changed.
gesso_result gesso__refuse_node(gesso_context *ui, gesso_node node);

static inline tree_node *node_at(const gesso_context *ui, uint32_t index)
{
    return POOL_AT(tree_node, &ui->nodes, index);
}

static inline tree_node *parent_of(const gesso_context *ui, const tree_node *node)
{
    return node->parent ? node_at(ui, node->parent) : NULL;
}

static inline tree_branch *branch_of(const gesso_context *ui, const tree_node *node)
{
    return POOL_AT(tree_branch, &ui->branches, node->branch);
}

// Record 0 holds the defaults, for the nodes that have none of their own.
static inline const tree_extra *extra_of(const gesso_context *ui, const tree_node *node)
{
    return POOL_AT(tree_extra, &ui->extras, node->extra);
}

static inline gesso_node handle_of(const tree_node *node)
{
    return (gesso_node){(uint64_t)node->generation << 32 | node->index};
}

// Creating and destroying a node each advance its slot's generation, so neither a stale handle
// nor a zeroed one can reach the slot's next owner.
static inline tree_node *find_node(const gesso_context *ui, gesso_node node)
{
    uint32_t index = (uint32_t)node.id;
    uint32_t generation = (uint32_t)(node.id >> 32);
    if (index >= ui->nodes.end || !(generation & 1)) {
        return NULL;
    }
    tree_node *found = node_at(ui, index);
    return found->generation == generation ? found : NULL;
}

// The node if it may be changed now. If not, gesso__refuse_node() says why.
static inline tree_node *find_changeable(const gesso_context *ui, gesso_node node)
{
    return ui->busy || (uint32_t)node.id == WORLD_INDEX ? NULL : find_node(ui, node);
}

static inline gesso_rect rect_of(const tree_node *node)
{
    return (gesso_rect){-node->pivot[0] * node->size[0], -node->pivot[1] * node->size[1], node->size[0], node->size[1]};
}

static inline float size_within(const tree_node *node, int axis, float parent_size)
{
    return (node->anchor_max[axis] - node->anchor_min[axis]) * parent_size + node->size_delta[axis];
}

// Where the node's pivot is in its parent's space.
static inline gesso_vec2 position_within(const tree_node *node, gesso_rect parent)
{
    return (gesso_vec2){
        parent.x + lerp(node->anchor_min[0], node->anchor_max[0], node->pivot[0]) * parent.width + node->position[0],
        parent.y + lerp(node->anchor_min[1], node->anchor_max[1], node->pivot[1]) * parent.height + node->position[1]};
}

// For whatever may use up the marks on their parent, or change it.
static inline void forget_moving_family(gesso_context *ui)
{
    ui->moving.parent = ui->moving.told_parent = 0;
}

// Makes the world and the root.
bool gesso__tree_create(gesso_context *ui);
// The two steps of its end: removing every component, and freeing the rest.
void gesso__tree_release(gesso_context *ui);
void gesso__tree_destroy(gesso_context *ui);

// The node's own extra record, made if need be. Null when memory runs out.
tree_extra *gesso__own_extra(gesso_context *ui, tree_node *node);

#endif
