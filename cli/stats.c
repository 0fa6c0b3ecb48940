// gesso stats
#include "stats.h"

#include "terminal.h"

#include <stdlib.h>
#include <string.h>

int compare_nodes(const void *a, const void *b)
{
    uint64_t first = ((const gesso_node *)a)->id;
    uint64_t second = ((const gesso_node *)b)->id;
    return (first > second) - (first < second);
}

const char *path_in(const screen_stats *stats, gesso_node node)
{
    const node_path *found = bsearch(&node, stats->paths, stats->path_count, sizeof *stats->paths, compare_nodes);
    return found ? found->text : "";
}

static bool keep_path(void *user, const gesso_node *node, const char *path, int32_t depth)
{
    (void)depth;
    screen_stats *stats = user;
    size_t size = strlen(path) + 1;
    char *text = malloc(size);
    stats->paths[stats->path_count++] = (node_path){*node, text ? memcpy(text, path, size) : NULL};
    return text != NULL;
}

size_t count_nodes(gesso_context *ui)
{
    size_t count = 1;
    for (gesso_node node = gesso_world(ui); (node = gesso_node_next(ui, node, gesso_world(ui))).id;) {
        count++;
    }
    return count;
}

static bool list_paths(screen_stats *stats)
{
    stats->paths = calloc(count_nodes(stats->ui), sizeof *stats->paths);
    if (!stats->paths || gesso_node_walk(stats->ui, gesso_world(stats->ui), keep_path, stats) != GESSO_OK ||
        (stats->path_count > 0 && !stats->paths[stats->path_count - 1].text)) {
        return complain_of_memory();
    }
    qsort(stats->paths, stats->path_count, sizeof *stats->paths, compare_nodes);
    return true;
}

gesso_node first_node_of(const screen_stats *stats, const gesso_batch_call *call)
{
    return stats->list->items[stats->plan.entries[call->first_entry].item].node;
}

const char *start_reason_of(const gesso_batch_call *call)
{
    static const char *const names[] = {[GESSO_BATCH_NEW_TARGET] = "new_target",
                                        [GESSO_BATCH_TEXTURE_SLOTS] = "texture_slots",
                                        [GESSO_BATCH_HOST_MATERIAL] = "host_material",
                                        [GESSO_BATCH_BLENDING] = "blending"};
    return names[call->reason];
}

static const char *or_unnamed(const char *name)
{
    return name && name[0] ? name : "(no name)";
}

call_assets assets_of(const gesso_context *ui, const gesso_unity_call *call)
{
    gesso_texture_info texture;
    gesso_font_info font;
    gesso_material_info material;
    return (call_assets){gesso_texture_get(ui, call->texture, &texture) == GESSO_OK ? or_unnamed(texture.name) : NULL,
                         gesso_font_get(ui, call->font, &font) == GESSO_OK ? or_unnamed(font.name) : NULL,
                         gesso_material_get(ui, call->material, &material) == GESSO_OK ? or_unnamed(material.name)
                                                                                       : NULL};
}

bool measure_screen(const screen *opened, screen_stats *stats)
{
    stats->ui = opened->ui;
    // The estimate builds meshes that are out of view, whose glyphs the draw list's textures then have to take in.
    if (!check_result(opened, gesso_estimate_unity_calls(opened->ui, &stats->unity)) ||
        !check_result(opened, gesso_update(opened->ui, 0.0F))) {
        return false;
    }
    stats->list = gesso_get_draw_list(opened->ui);
    for (uint32_t i = 0; i < stats->list->item_count; i++) {
        stats->vertices += stats->list->items[i].vertex_count;
        stats->triangles += gesso_item_triangle_count(&stats->list->items[i]);
    }
    stats->batcher = gesso_batcher_create(NULL);
    if (!stats->batcher) {
        return complain_of_memory();
    }
    if (gesso_batcher_plan(stats->batcher, stats->list, &stats->plan) != GESSO_OK) {
        return complain("%s: %s", opened->file, gesso_batcher_error(stats->batcher));
    }
    return check_result(opened, gesso_measure_overdraw(opened->ui, NULL, &stats->overdraw)) && list_paths(stats);
}

void free_stats(screen_stats *stats)
{
    for (size_t i = 0; i < stats->path_count; i++) {
        free(stats->paths[i].text);
    }
    free(stats->paths);
    gesso_batcher_destroy(stats->batcher);
    if (stats->ui) {
        gesso_unity_estimate_free(stats->ui, &stats->unity);
    }
}

int run_stats(const arguments *args)
{
    screen opened;
    screen_stats stats = {0};
    arguments first_try = *args;
    first_try.skips_hidden_pixels = args->assignment_count == 0;
    bool done = open_screen(&first_try, args->operands[0], true, &opened) && update_with_pixels(&opened, args) &&
                measure_screen(&opened, &stats);
    if (done) {
        (args->given & OPTION_JSON ? print_stats_json : print_stats_table)(&stats);
    }
    free_stats(&stats);
    close_screen(&opened);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
