#include "file/yaml_tree.h"

#include "base/ascii.h"
#include "base/map.h"
#include "base/number.h"

#include <stdio.h>
#include <string.h>
#include <yaml.h>

// A node of a scene takes two levels: its map and the list of its children.
enum { DEPTH_LIMIT = 1100, WEIGHT_LIMIT = 1 << 24, BYTES_A_VALUE = 64, BRACKETED_LIMIT = 1 << 28 };

// How large an item is with its aliases written out, which is what reading it costs.
typedef struct extent {
    uint64_t weight; // Its values, where a long text counts as several.
    uint32_t depth;
} extent;

typedef struct anchored {
    yaml_item item;
    extent size;
} anchored;

// A list or map whose end has not come.
typedef struct open_item {
    yaml_item item;
    const char *anchor;
    uint32_t first_child; // In `children`.
    uint32_t depth_below;
    uint64_t weight_before;
    bool merges;
} open_item;

typedef struct builder {
    arena *memory;
    yaml_problem *problem;
    uint32_t first_line;
    bool allows_aliases;
    uint64_t weight;
    uint64_t bracketed; // For each item, libyaml looks at every bracket that is open round it.
    ARRAY(open_item) open;
    ARRAY(yaml_item) children; // Those of every open item; at the end, the root.
    hash_map anchors;
} builder;

static gesso_result refuse(builder *tree, gesso_result result, const yaml_item *where, const char *cause)
{
    *tree->problem = (yaml_problem){cause, where->line, where->column, false};
    return cause ? result : GESSO_ERROR_OUT_OF_MEMORY;
}

static gesso_result check_limits(builder *tree, const yaml_item *item, uint32_t depth)
{
    if (tree->open.count + depth > DEPTH_LIMIT) {
        return refuse(tree, GESSO_ERROR_LIMIT, item, "lists and maps nest deeper than the limit of 1100");
    }
    if (tree->weight > WEIGHT_LIMIT) {
        return refuse(tree, GESSO_ERROR_LIMIT, item,
                      "there are more values than the limit of 16,777,216, counting what aliases repeat");
    }
    if (tree->bracketed > BRACKETED_LIMIT) {
        return refuse(tree, GESSO_ERROR_LIMIT, item,
                      "counting each again for each bracket round it, values are past the limit of 268,435,456");
    }
    return GESSO_OK;
}

static bool is_merge_key(const yaml_item *key)
{
    return key->count == 2 && !key->quoted && strcmp(key->text, "<<") == 0;
}

static bool set_anchor(builder *tree, const char *anchor, const yaml_item *item, extent size)
{
    map_value *entry = gesso__map_put(&tree->anchors, anchor, strlen(anchor));
    if (entry) {
        entry->pointer = gesso__arena_copy(tree->memory, &(anchored){*item, size}, 1, sizeof(anchored));
    }
    return entry && entry->pointer;
}

// Hands a finished item to its parent.
static gesso_result add_item(builder *tree, const yaml_item *item, const char *anchor, extent size)
{
    if (tree->open.count > 0) {
        open_item *parent = &tree->open.items[tree->open.count - 1];
        if (parent->item.kind == YAML_MAP && (tree->children.count - parent->first_child) % 2 == 0) {
            if (item->kind != YAML_SCALAR) {
                return refuse(tree, GESSO_ERROR_BAD_FILE, item, "a key has to be text, not a list or a map");
            }
            parent->merges |= is_merge_key(item);
        }
        parent->depth_below = size.depth > parent->depth_below ? size.depth : parent->depth_below;
    }
    if ((anchor && !set_anchor(tree, anchor, item, size)) ||
        !ARRAY_PUSH(tree->memory->allocator, tree->children, *item)) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    return check_limits(tree, item, size.depth);
}

static gesso_result add_scalar(builder *tree, yaml_item item, const yaml_event_t *event)
{
    size_t length = event->data.scalar.length;
    item.text = gesso__arena_text(tree->memory, (const char *)event->data.scalar.value, length);
    item.count = (uint32_t)length;
    item.quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    extent size = {.weight = 1 + length / BYTES_A_VALUE};
    tree->weight += size.weight;
    return item.text ? add_item(tree, &item, (const char *)event->data.scalar.anchor, size) : GESSO_ERROR_OUT_OF_MEMORY;
}

// An anchor counts only once its item has ended, so no item can hold itself.
static gesso_result add_alias(builder *tree, const yaml_item *where, const char *anchor)
{
    if (!tree->allows_aliases) {
        return refuse(tree, GESSO_ERROR_BAD_FILE, where, "this is a YAML alias, which Unity does not read");
    }
    const map_value *entry = gesso__map_find(&tree->anchors, anchor, strlen(anchor));
    if (!entry) {
        return refuse(tree, GESSO_ERROR_BAD_FILE, where,
                      gesso__arena_format(tree->memory, "the alias *%s has no finished anchor before it", anchor));
    }
    const anchored *target = entry->pointer;
    yaml_item item = target->item;
    item.line = where->line;
    item.column = where->column;
    tree->weight += target->size.weight;
    return add_item(tree, &item, NULL, target->size);
}

static gesso_result begin_item(builder *tree, yaml_item item, yaml_kind kind, const yaml_char_t *anchor)
{
    item.kind = (uint8_t)kind;
    open_item open = {.item = item, .first_child = tree->children.count, .weight_before = tree->weight++};
    if (anchor) {
        open.anchor = gesso__arena_text(tree->memory, (const char *)anchor, strlen((const char *)anchor));
    }
    if ((anchor && !open.anchor) || !ARRAY_PUSH(tree->memory->allocator, tree->open, open)) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    return check_limits(tree, &item, 0);
}

// Appends the pairs of `source` whose keys are not yet in `present`.
static gesso_result merge_map(builder *tree, const yaml_item *source, hash_map *present)
{
    if (source->kind != YAML_MAP) {
        return refuse(tree, GESSO_ERROR_BAD_FILE, source, "the merge key << takes a map or a list of maps");
    }
    for (uint32_t i = 0; i < source->count; i++) {
        const yaml_item *key = yaml_key_at(source, i);
        map_value *seen = gesso__map_put(present, key->text, key->count);
        if (!seen) {
            return GESSO_ERROR_OUT_OF_MEMORY;
        }
        if (seen->number++ == 0 && !(ARRAY_PUSH(tree->memory->allocator, tree->children, *key) &&
                                     ARRAY_PUSH(tree->memory->allocator, tree->children, *yaml_value_at(source, i)))) {
            return GESSO_ERROR_OUT_OF_MEMORY;
        }
    }
    return GESSO_OK;
}

// Replaces each "<<" pair of the map that is ending with the pairs that it names. The map's own keys win.
static gesso_result expand_merges(builder *tree, uint32_t first, arena *scratch)
{
    uint32_t count = tree->children.count - first;
    const yaml_item *written = gesso__arena_copy(scratch, tree->children.items + first, count, sizeof(yaml_item));
    hash_map present = {.memory = scratch};
    for (uint32_t i = 0; i < count; i += 2) {
        map_value *seen = written ? gesso__map_put(&present, written[i].text, written[i].count) : NULL;
        if (!seen) {
            return GESSO_ERROR_OUT_OF_MEMORY;
        }
        seen->number = 1;
    }
    tree->children.count = first;
    gesso_result result = GESSO_OK;
    for (uint32_t i = 0; i < count && result == GESSO_OK; i += 2) {
        const yaml_item *value = &written[i + 1];
        if (!is_merge_key(&written[i])) {
            bool pushed = ARRAY_PUSH(tree->memory->allocator, tree->children, written[i]) &&
                          ARRAY_PUSH(tree->memory->allocator, tree->children, *value);
            result = pushed ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY;
        } else if (value->kind != YAML_LIST) {
            result = merge_map(tree, value, &present);
        } else {
            for (uint32_t j = 0; j < value->count && result == GESSO_OK; j++) {
                result = merge_map(tree, &value->items[j], &present);
            }
        }
    }
    return result;
}

static gesso_result end_item(builder *tree)
{
    if (tree->open.count == 0) {
        return GESSO_ERROR_BAD_FILE;
    }
    open_item open = tree->open.items[--tree->open.count];
    if (open.merges) {
        arena scratch = {.allocator = tree->memory->allocator};
        gesso_result result = expand_merges(tree, open.first_child, &scratch);
        gesso__arena_free(&scratch);
        if (result != GESSO_OK) {
            return result;
        }
    }
    uint32_t count = tree->children.count - open.first_child;
    if (count > 0) {
        const yaml_item *children = tree->children.items + open.first_child;
        open.item.items = gesso__arena_copy(tree->memory, children, count, sizeof(yaml_item));
        if (!open.item.items) {
            return GESSO_ERROR_OUT_OF_MEMORY;
        }
    }
    open.item.count = open.item.kind == YAML_MAP ? count / 2 : count;
    tree->children.count = open.first_child;
    return add_item(tree, &open.item, open.anchor, (extent){tree->weight - open.weight_before, open.depth_below + 1});
}

static yaml_item item_at(const builder *tree, yaml_mark_t mark)
{
    return (yaml_item){.text = "", .line = tree->first_line + (uint32_t)mark.line, .column = (uint32_t)mark.column + 1};
}

static gesso_result take_event(builder *tree, const yaml_event_t *event)
{
    yaml_item item = item_at(tree, event->start_mark);
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return add_scalar(tree, item, event);
    case YAML_ALIAS_EVENT:
        return add_alias(tree, &item, (const char *)event->data.alias.anchor);
    case YAML_SEQUENCE_START_EVENT:
        return begin_item(tree, item, YAML_LIST, event->data.sequence_start.anchor);
    case YAML_MAPPING_START_EVENT:
        return begin_item(tree, item, YAML_MAP, event->data.mapping_start.anchor);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return end_item(tree);
    case YAML_DOCUMENT_START_EVENT:
        return tree->children.count == 0 ? GESSO_OK
                                         : refuse(tree, GESSO_ERROR_BAD_FILE, &item,
                                                  "a second document starts here, and only one is allowed");
    default:
        return GESSO_OK;
    }
}

static gesso_result explain(builder *tree, const yaml_parser_t *parser, const char *text)
{
    if (parser->error == YAML_MEMORY_ERROR) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    yaml_item where = item_at(tree, parser->problem_mark);
    const char *cause = NULL;
    if (parser->error == YAML_READER_ERROR) {
        where = (yaml_item){.line = tree->first_line};
        for (size_t i = 0; i < parser->problem_offset; i++) {
            where.line += text[i] == '\n';
        }
        cause = gesso__arena_format(tree->memory, "this is binary, or text that is not UTF-8 (%s)", parser->problem);
    } else if (parser->error == YAML_SCANNER_ERROR && parser->buffer.pointer[0] == '\t') {
        cause = "bad YAML: this is a tab; indent with spaces";
    } else if (parser->context && parser->context_mark.line != parser->problem_mark.line) {
        cause = gesso__arena_format(tree->memory, "bad YAML: %s %s that starts on line %u", parser->problem,
                                    parser->context, (unsigned)item_at(tree, parser->context_mark).line);
    } else {
        cause = gesso__arena_format(tree->memory, "bad YAML: %s", parser->problem);
    }
    gesso_result result = refuse(tree, GESSO_ERROR_BAD_FILE, &where, cause);
    tree->problem->is_in_text = parser->error == YAML_READER_ERROR || strstr(parser->problem, "escape") ||
                                strstr(parser->problem, "document indicator");
    return result;
}

static gesso_result parse(arena *memory, const char *text, size_t size, yaml_origin origin, const yaml_item **root,
                          yaml_problem *problem)
{
    builder tree = {.memory = memory,
                    .problem = problem,
                    .first_line = origin.first_line,
                    .allows_aliases = !origin.is_unity,
                    .anchors = {.memory = memory}};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    gesso_result result = GESSO_OK;
    for (bool ended = false; !ended && result == GESSO_OK;) {
        yaml_event_t event;
        tree.bracketed += (uint64_t)parser.flow_level;
        result = yaml_parser_parse(&parser, &event) ? take_event(&tree, &event) : explain(&tree, &parser, text);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    if (result == GESSO_OK) {
        yaml_item top = tree.children.count ? tree.children.items[0] : item_at(&tree, (yaml_mark_t){0});
        *root = gesso__arena_copy(memory, &top, 1, sizeof top);
        result = *root ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY;
    }
    yaml_parser_delete(&parser);
    gesso__free(memory->allocator, tree.open.items);
    gesso__free(memory->allocator, tree.children.items);
    return result;
}

// Whether `text` starts with an escape \uXXXX of one of the 1024 surrogates from `first`; if so, which.
static bool read_surrogate(const char *text, uint64_t first, uint64_t *offset)
{
    return text[0] == '\\' && text[1] == 'u' && gesso__parse_hex(text + 2, 4, offset) && (*offset -= first) < 1024;
}

// JSON writes a character beyond U+FFFF as two escapes, which libyaml refuses. This makes them YAML's one.
static size_t join_surrogates(const char *text, size_t size, char *joined)
{
    size_t length = 0;
    for (size_t i = 0; i < size;) {
        uint64_t high = 0;
        uint64_t low = 0;
        if (size - i >= 12 && read_surrogate(text + i, 0xD800, &high) && read_surrogate(text + i + 6, 0xDC00, &low)) {
            length += (size_t)snprintf(joined + length, 12, "\\U%08X", (unsigned)(0x10000 + (high << 10 | low)));
            i += 12;
            continue;
        }
        if (text[i] == '\\' && i + 1 < size) {
            joined[length++] = text[i++];
        }
        joined[length++] = text[i++];
    }
    return length;
}

gesso_result gesso__yaml_parse(arena *memory, const char *text, size_t size, yaml_origin origin, const yaml_item **root,
                               yaml_problem *problem)
{
    *root = NULL;
    *problem = (yaml_problem){.cause = "", .line = origin.first_line};
    gesso_result result = parse(memory, text, size, origin, root, problem);
    if (result == GESSO_ERROR_BAD_FILE && strstr(problem->cause, "Unicode character escape")) {
        char *joined = gesso__arena_alloc(memory, size, 1);
        result = joined ? parse(memory, joined, join_surrogates(text, size, joined), origin, root, problem)
                        : GESSO_ERROR_OUT_OF_MEMORY;
    }
    if (result == GESSO_ERROR_OUT_OF_MEMORY) {
        problem->cause = gesso_result_name(result);
    }
    return result;
}

const yaml_item *gesso__yaml_get(const yaml_item *map, const char *key)
{
    return gesso__yaml_find(map, key, strlen(key));
}

const yaml_item *gesso__yaml_find(const yaml_item *map, const char *key, size_t length)
{
    if (!map || map->kind != YAML_MAP) {
        return NULL;
    }
    for (uint32_t i = 0; i < map->count; i++) {
        const yaml_item *name = yaml_key_at(map, i);
        // Unity's keys start alike, so the last letter is what spares most calls.
        if (name->count == length && (length == 0 || name->text[length - 1] == key[length - 1]) &&
            memcmp(name->text, key, length) == 0) {
            return yaml_value_at(map, i);
        }
    }
    return NULL;
}

bool gesso__yaml_is_null(const yaml_item *item)
{
    return item->kind == YAML_SCALAR && !item->quoted &&
           (item->count == 0 || strcmp(item->text, "~") == 0 || equals_in_any_case(item->text, item->count, "null"));
}
