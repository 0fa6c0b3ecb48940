// Paths: naming a node by the names above it.
#include <stdio.h>
#include <string.h>

#include "base/spelling.h"
#include "tree/children.h"
#include "tree/namesakes.h"

// Among more children than this a failed search suggests no name, since programs ask only to learn that there is none.
enum { SUFFIX_SIZE = 16, MOST_NAMES_COMPARED = 200 };

// Paths leave the root out, so its children are listed as the world's first.
static uint32_t listed_count(const gesso_context *ui, const tree_node *parent)
{
    uint32_t count = child_count_of(ui, parent);
    return parent->index == WORLD_INDEX ? count - 1 + child_count_of(ui, node_at(ui, ROOT_INDEX)) : count;
}

static tree_node *listed_child(gesso_context *ui, const tree_node *parent, uint32_t index)
{
    if (parent->index != WORLD_INDEX) {
        return child_at(ui, parent, index);
    }
    const tree_node *root = node_at(ui, ROOT_INDEX);
    uint32_t in_root = child_count_of(ui, root);
    return index < in_root ? child_at(ui, root, index) : child_at(ui, parent, index - in_root + 1);
}

static tree_node *child_named(gesso_context *ui, const tree_node *parent, uint32_t name, uint64_t repeat)
{
    if (parent->index != WORLD_INDEX) {
        return gesso__child_named(ui, parent, name, repeat);
    }
    const tree_node *root = node_at(ui, ROOT_INDEX);
    uint32_t in_root = gesso__count_named(ui, root, name);
    return repeat < in_root ? gesso__child_named(ui, root, name, repeat)
                            : gesso__child_named(ui, parent, name, repeat - in_root + (name == root->name));
}

static uint32_t listed_repeat(gesso_context *ui, const tree_node *node)
{
    const tree_node *root = node_at(ui, ROOT_INDEX);
    uint32_t repeat = gesso__repeat_of(ui, node);
    return node->parent == WORLD_INDEX ? repeat + gesso__count_named(ui, root, node->name) - (node->name == root->name)
                                       : repeat;
}

// Returns the end of the digits, or `text` if there are none or too many.
static const char *read_digits(const char *text, uint64_t *number)
{
    size_t length = strspn(text, "0123456789");
    *number = 0;
    for (size_t i = 0; i < length; i++) {
        *number = *number * 10 + (uint64_t)(text[i] - '0');
    }
    return length <= 19 ? text + length : text;
}

// Reads "[N]" if it is there, and returns what follows.
static const char *read_repeat(const char *text, uint64_t *repeat)
{
    const char *end = *text == '[' ? read_digits(text + 1, repeat) : text;
    if (end > text + 1 && *end == ']') {
        return end + 1;
    }
    *repeat = 0;
    return text;
}

typedef struct path_search {
    gesso_context *ui;
    const tree_node *deepest; // As far as the path could be followed,
    const char *rest;         // and what was left of it.
} path_search;

// A name may itself hold '/' or '[', so each place where one could end is tried.
static const tree_node *follow(path_search *search, const tree_node *parent, const char *path)
{
    if (path > search->rest) {
        search->deepest = parent;
        search->rest = path;
    }
    for (size_t length = strcspn(path, "/[");; length += 1 + strcspn(path + length + 1, "/[")) {
        uint64_t repeat = 0;
        const char *end = read_repeat(path + length, &repeat);
        uint32_t name;
        if ((*end == '/' || !*end) && gesso__name_find(&search->ui->names, path, length, &name)) {
            const tree_node *child = child_named(search->ui, parent, name, repeat);
            const tree_node *found = child && *end ? follow(search, child, end + 1) : child;
            if (found) {
                return found;
            }
        }
        if (!path[length]) {
            return NULL;
        }
    }
}

static void explain(const path_search *search, const char *path)
{
    gesso_context *ui = search->ui;
    spelling step = {.typed = search->rest, .length = strcspn(search->rest, "/")};
    uint32_t count = listed_count(ui, search->deepest);
    for (uint32_t i = 0; count <= MOST_NAMES_COMPARED && i < count; i++) {
        gesso__spelling_offer(&step, name_text(&ui->names, listed_child(ui, search->deepest, i)->name));
    }
    gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "no node has the path '%s': there is no '%.*s'%s%s%s", path,
                (int)step.length, step.typed, step.nearest ? "; the nearest name there is '" : "",
                step.nearest ? step.nearest : "", step.nearest ? "'" : "");
}

static gesso_node find_by_id(gesso_context *ui, gesso_node top, const char *text)
{
    const char *digits = text + (*text == '-');
    uint64_t number;
    const char *end = read_digits(digits, &number);
    if (end == digits || *end || number == 0) {
        return (gesso_node){0};
    }
    number = digits > text ? 0 - number : number;
    gesso_node node = top;
    for (; node.id; node = gesso_node_next(ui, node, top)) {
        gesso_source source = gesso_node_source(ui, node);
        if ((uint64_t)source.id == number || (uint64_t)source.object_id == number) {
            break;
        }
    }
    return node;
}

gesso_node gesso_node_find(gesso_context *ui, gesso_node from, const char *path)
{
    path = path ? path : "";
    path_search search = {ui, find_node(ui, from), path};
    if (!search.deepest) {
        gesso__refuse_node(ui, from);
        return (gesso_node){0};
    }
    const tree_node *found = follow(&search, search.deepest, path);
    gesso_node node = found ? handle_of(found) : (gesso_node){0};
    if (!found && *path == '#') {
        node = find_by_id(ui, from, path + 1);
    }
    if (!node.id && *path == '#' && search.rest == path) {
        gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "no node has the id or the path '%s'", path);
    } else if (!node.id) {
        explain(&search, path);
    }
    return node;
}

gesso_node gesso_find(gesso_context *ui, const char *path)
{
    return gesso_node_find(ui, gesso_world(ui), path);
}

static size_t append(char *buffer, size_t size, size_t length, const char *text)
{
    size_t more = strlen(text);
    if (length < size) {
        size_t fits = more < size - length ? more : size - length - 1;
        memcpy(buffer + length, text, fits);
        buffer[length + fits] = '\0';
    }
    return length + more;
}

// Appends the node's own step to the `length` bytes of its parent's path.
static size_t append_step(const gesso_context *ui, const tree_node *node, uint32_t repeat, char *buffer, size_t size,
                          size_t length)
{
    length = append(buffer, size, length, node->parent > ROOT_INDEX ? "/" : "");
    length = append(buffer, size, length, name_text(&ui->names, node->name));
    if (repeat > 0) {
        char suffix[SUFFIX_SIZE];
        (void)snprintf(suffix, sizeof suffix, "[%lu]", (unsigned long)repeat);
        length = append(buffer, size, length, suffix);
    }
    return length;
}

static size_t write_path(gesso_context *ui, const tree_node *node, char *buffer, size_t size)
{
    if (!node || node->index <= ROOT_INDEX) {
        return append(buffer, size, 0, "");
    }
    size_t length = write_path(ui, node_at(ui, node->parent), buffer, size);
    return append_step(ui, node, listed_repeat(ui, node), buffer, size, length);
}

size_t gesso_node_path(gesso_context *ui, gesso_node node, char *buffer, size_t size)
{
    return write_path(ui, find_node(ui, node), buffer, size);
}

typedef struct path_walk {
    gesso_context *ui;
    bool (*visit)(void *user, const gesso_node *node, const char *path, int32_t depth);
    void *user;
    ARRAY(char) path;
    ARRAY(uint32_t) repeats; // For the children of each node on the way down.
    bool out_of_memory;
} path_walk;

static bool count_repeats(path_walk *walk, const tree_node *parent, uint32_t count)
{
    gesso_context *ui = walk->ui;
    if (!ARRAY_RESERVE(&ui->allocator, walk->repeats, (size_t)walk->repeats.count + count)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        walk->repeats.items[walk->repeats.count++] =
            name_entry_of(&ui->names, listed_child(ui, parent, i)->name)->tally++;
    }
    for (uint32_t i = 0; i < count; i++) {
        name_entry_of(&ui->names, listed_child(ui, parent, i)->name)->tally = 0;
    }
    return true;
}

// The first `length` bytes of the walk's path are the node's. Returns false to stop.
static bool walk_from(path_walk *walk, const tree_node *node, size_t length, int32_t depth)
{
    gesso_context *ui = walk->ui;
    gesso_node handle = handle_of(node);
    if (node->index > ROOT_INDEX && !walk->visit(walk->user, &handle, walk->path.items, depth++)) {
        return false;
    }
    uint32_t base = walk->repeats.count;
    uint32_t count = listed_count(ui, node);
    walk->out_of_memory = !count_repeats(walk, node, count);
    for (uint32_t i = 0; i < count && !walk->out_of_memory; i++) {
        const tree_node *child = listed_child(ui, node, i);
        size_t most = length + 1 + name_entry_of(&ui->names, child->name)->length + SUFFIX_SIZE;
        walk->out_of_memory = !ARRAY_RESERVE(&ui->allocator, walk->path, most);
        if (walk->out_of_memory ||
            !walk_from(walk, child,
                       append_step(ui, child, walk->repeats.items[base + i], walk->path.items, most, length), depth)) {
            return false;
        }
    }
    walk->repeats.count = base;
    return !walk->out_of_memory;
}

gesso_result gesso_node_walk(gesso_context *ui, gesso_node top,
                             bool (*visit)(void *user, const gesso_node *node, const char *path, int32_t depth),
                             void *user)
{
    const tree_node *found = find_node(ui, top);
    if (!found) {
        return gesso__refuse_node(ui, top);
    }
    path_walk walk = {.ui = ui, .visit = visit, .user = user};
    size_t length = write_path(ui, found, NULL, 0);
    walk.out_of_memory = !ARRAY_RESERVE(&ui->allocator, walk.path, length + 1);
    if (!walk.out_of_memory) {
        bool was_busy = ui->busy;
        ui->busy = true;
        walk_from(&walk, found, write_path(ui, found, walk.path.items, length + 1), 0);
        ui->busy = was_busy;
    }
    gesso__free(&ui->allocator, walk.path.items);
    gesso__free(&ui->allocator, walk.repeats.items);
    return walk.out_of_memory ? gesso__out_of_memory(ui) : GESSO_OK;
}
