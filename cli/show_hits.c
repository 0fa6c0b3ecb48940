// Each pixel in the colour of the node that a click on it would hit. Every pixel is asked, so shapes, padding, masks
// and groups all show as they act.
#include "show.h"
#include "stats.h"
#include "terminal.h"

#include <stdlib.h>

typedef struct target {
    gesso_node node;
    size_t area, first_pixel;
    uint32_t number;    // From 1, by falling area.
    gesso_node control; // The nearest at or above it, or zero.
} target;

typedef struct hit_map {
    target *targets; // Every node, sorted.
    target **hit;    // For each pixel; null for none.
    target **ranked; // Those that are hit somewhere.
    size_t target_count, ranked_count;
} hit_map;

static gesso_node control_of(const gesso_context *ui, gesso_node node)
{
    for (; node.id; node = gesso_node_parent(ui, node)) {
        const gesso_component_type *type = NULL;
        for (int32_t i = 0; (type = gesso_node_component_at(ui, node, i)); i++) {
            if (type->is_control) {
                return node;
            }
        }
    }
    return node;
}

static int compare_areas(const void *a, const void *b)
{
    const target *first = *(target *const *)a;
    const target *second = *(target *const *)b;
    if (first->area != second->area) {
        return first->area > second->area ? -1 : 1;
    }
    return (first->first_pixel > second->first_pixel) - (first->first_pixel < second->first_pixel);
}

static void test_pixels(const diagram *shown, hit_map *map)
{
    gesso_context *ui = shown->opened->ui;
    target *last = NULL;
    size_t pixel = 0;
    for (int32_t y = shown->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < shown->width; x++, pixel++) {
            gesso_node node = gesso_hit_test(ui, (float)x + 0.5F, (float)y + 0.5F);
            if (!last || last->node.id != node.id) {
                last = bsearch(&node, map->targets, map->target_count, sizeof *last, compare_nodes);
            }
            map->hit[pixel] = last;
            if (last && last->area++ == 0) {
                last->first_pixel = pixel;
                last->control = control_of(ui, node);
                map->ranked[map->ranked_count++] = last;
            }
        }
    }
}

static bool map_hits(const diagram *shown, hit_map *map)
{
    gesso_context *ui = shown->opened->ui;
    size_t count = count_nodes(ui);
    map->targets = calloc(count, sizeof *map->targets);
    map->ranked = calloc(count, sizeof *map->ranked);
    map->hit = calloc((size_t)shown->width * (size_t)shown->height, sizeof *map->hit);
    if (!map->targets || !map->ranked || !map->hit) {
        return false;
    }
    for (gesso_node node = gesso_world(ui); node.id; node = gesso_node_next(ui, node, gesso_world(ui))) {
        map->targets[map->target_count++].node = node;
    }
    qsort(map->targets, map->target_count, sizeof *map->targets, compare_nodes);
    test_pixels(shown, map);
    qsort(map->ranked, map->ranked_count, sizeof *map->ranked, compare_areas);
    for (size_t i = 0; i < map->ranked_count; i++) {
        map->ranked[i]->number = (uint32_t)i + 1;
    }
    return true;
}

static void paint(diagram *shown, const hit_map *map)
{
    size_t width = (size_t)shown->width;
    size_t height = (size_t)shown->height;
    for (size_t i = 0; i < width * height; i++) {
        const target *here = map->hit[i];
        if (!here) {
            continue;
        }
        size_t x = i % width;
        size_t y = i / width;
        bool inside = x > 0 && y > 0 && x + 1 < width && y + 1 < height && map->hit[i - 1] == here &&
                      map->hit[i + 1] == here && map->hit[i - width] == here && map->hit[i + width] == here;
        uint32_t fill = here->control.id || (x + y) % 12 < 2 ? 120 : 30;
        shown->pixels[i] = mixed(shown->pixels[i], color_of_number(here->number), inside ? fill : 255);
    }
}

static void describe(diagram *shown, const hit_map *map)
{
    const gesso_context *ui = shown->opened->ui;
    for (size_t i = 0; i < map->ranked_count && i < MOST_KEYS; i++) {
        const target *each = map->ranked[i];
        bool in_control = each->control.id && each->control.id != each->node.id;
        add_key(shown, color_of_number(each->number), "%u  %s%s%s", (unsigned)each->number,
                gesso_node_name(ui, each->node), in_control ? " in " : "",
                in_control ? gesso_node_name(ui, each->control) : "");
        int32_t x = (int32_t)(each->first_pixel % (size_t)shown->width);
        int32_t y = (int32_t)(each->first_pixel / (size_t)shown->width);
        add_tag(shown, (gesso_pixel_box){x, y, shown->width, shown->height}, each->number);
    }
    snprintf(shown->key.title, sizeof shown->key.title, "Nodes that a click can hit: %zu%s", map->ranked_count,
             map->ranked_count > MOST_KEYS ? ". The largest are named" : "");
    snprintf(shown->key.note, sizeof shown->key.note,
             "Solid is part of a control. Striped is hit, but is no control. Grey lets clicks through.");
}

bool show_hits(diagram *shown)
{
    hit_map map = {0};
    bool done = map_hits(shown, &map);
    if (done) {
        paint(shown, &map);
        describe(shown, &map);
    }
    free(map.targets);
    free(map.ranked);
    free(map.hit);
    return done || complain_of_memory();
}
