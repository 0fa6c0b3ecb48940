#include "draw/drawing.h"

#include "base/clock.h"
#include "draw/scope.h"
#include "graphic/assets.h"
#include "tree/recorder.h"

// A context may be made at the address of a destroyed one, but not at the same moment.
static uint64_t unique_number(const gesso_context *ui)
{
    struct timespec now = gesso__now();
    // WebAssembly's clock counts milliseconds, so the moment is waited out; but not for ever, on a clock that stands.
    int tries = 100000;
    while (tries > 0 && gesso__now().tv_nsec == now.tv_nsec) {
        tries--;
    }
    return (uint64_t)(uintptr_t)ui * 0x9e3779b97f4a7c15U + (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

bool gesso__drawing_create(gesso_context *ui)
{
    ui->drawing = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *ui->drawing);
    if (!ui->drawing) {
        return false;
    }
    ui->drawing->meshes.pieces.stride = sizeof(mesh_piece);
    ui->drawing->meshes.pass = 1; // Pieces that have never been listed have 0.
    ui->drawing->list.source = unique_number(ui);
    return true;
}

static void free_tables(const gesso_allocator *allocator, frame_tables *tables)
{
    gesso__free(allocator, tables->items.items);
    gesso__free(allocator, tables->pieces.items);
    gesso__free(allocator, tables->transforms.items);
    gesso__free(allocator, tables->clips.items);
}

void gesso__drawing_destroy(gesso_context *ui)
{
    drawing *state = ui->drawing;
    if (!state) {
        return;
    }
    free_tables(&ui->allocator, &state->now);
    free_tables(&ui->allocator, &state->before);
    gesso__geometry_free(&ui->allocator, &state->meshes);
    const void *blocks[] = {
        state->origins.items,  state->spans.items, state->runs.items, state->walks.items, state->spaces.items,
        state->verdicts.items, state->units.items, ui->redrawn.items, ui->moves.items,    state};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        gesso__free(&ui->allocator, blocks[i]);
    }
}

// The two sets of tables take turns.
static bool start_list(gesso_context *ui)
{
    drawing *state = ui->drawing;
    frame_tables spare = state->before;
    state->before = state->now;
    state->now = spare;
    state->now.items.count = state->now.transforms.count = state->now.clips.count = 0;
    state->spans.count = state->spaces.count = state->room = state->meshes.seen = 0;
    state->listed_since = state->meshes.pass++;
    gesso_draw_clip none = {.bounds = {0, 0, ui->screen.width, ui->screen.height}};
    return ARRAY_PUSH(&ui->allocator, state->now.clips, none) && gesso__sort_units(ui) &&
           ARRAY_RESERVE(&ui->allocator, state->runs, ui->branches.end) &&
           ARRAY_RESERVE(&ui->allocator, state->walks, state->units.count);
}

static void damage_everything(gesso_context *ui)
{
    drawing *state = ui->drawing;
    state->damage[0] = (gesso_pixel_box){0, 0, ui->screen.width, ui->screen.height};
    state->damage_count = !pixels_are_empty(state->damage[0]);
    for (uint32_t i = 0; i < state->now.items.count; i++) {
        state->now.items.items[i].flags |= GESSO_ITEM_CHANGED;
    }
}

static void publish(gesso_context *ui)
{
    drawing *state = ui->drawing;
    gesso_draw_list *list = &state->list;
    list->width = ui->screen.width;
    list->height = ui->screen.height;
    list->color_space = ui->screen.color_space;
    list->items = state->now.items.items;
    list->item_count = state->now.items.count;
    list->transforms = state->now.transforms.items;
    list->transform_count = state->now.transforms.count;
    list->clips = state->now.clips.items;
    list->clip_count = state->now.clips.count;
    list->materials = state->meshes.materials.entries.items;
    list->material_count = state->meshes.materials.entries.count;
    list->styles = state->meshes.styles.items;
    list->style_count = state->meshes.styles.count;
    list->vertices = state->meshes.vertices.items;
    list->vertex_count = state->meshes.vertices.count;
    list->indices = state->meshes.indices.items;
    list->index_count = state->meshes.indices.count;
    list->damage = state->damage;
    list->damage_count = state->damage_count;
}

// Returns whether anything that was painted before looks different now.
static bool refresh_paints(gesso_context *ui)
{
    drawing *state = ui->drawing;
    bool textures_changed = gesso__publish_textures(ui, state->list.frame);
    return gesso__refresh_materials(ui, &state->meshes.materials, state->list.frame) || textures_changed;
}

static void make_new_list(gesso_context *ui, bool new_screen)
{
    drawing *state = ui->drawing;
    bool has_memory = start_list(ui);
    for (uint32_t i = 0; has_memory && ui->failure == GESSO_OK && i < state->units.count; i++) {
        gesso__draw_unit(ui, i);
    }
    gesso__drop_unseen_meshes(ui, &state->meshes);
    bool repainted = refresh_paints(ui);
    enter_phase(ui, GESSO_PHASE_DAMAGE);
    if (!has_memory || !ARRAY_RESERVE(&ui->allocator, ui->redrawn, state->now.items.capacity) ||
        !ARRAY_RESERVE(&ui->allocator, ui->moves, state->now.items.capacity) ||
        (ui->failure == GESSO_OK && !new_screen && !gesso__find_damage(ui, repainted))) {
        ui->failure = gesso__out_of_memory(ui);
    }
    if (ui->failure != GESSO_OK) {
        state->now.items.count = state->now.transforms.count = 0;
        state->now.clips.count = state->now.clips.count > 0;
        state->meshes.pass++; // No renderer gets to see what this one listed.
    }
    if (ui->failure != GESSO_OK || new_screen) {
        damage_everything(ui);
    }
    state->flagged = (slot_range){0, state->now.items.count};
}

void gesso__draw(gesso_context *ui)
{
    drawing *state = ui->drawing;
    assets *all = ui->assets;
    const gesso_draw_list *last = &state->list;
    bool new_screen = last->width != ui->screen.width || last->height != ui->screen.height ||
                      last->color_space != ui->screen.color_space;
    bool voids_runs = all->changed_materials || all->items_stale;
    state->era += voids_runs;
    state->list.frame++;
    state->damage_count = state->damage_searches = 0;
    state->is_patched = false;
    bool needs_walk = ui->walk_due || voids_runs || new_screen || all->updated.count || state->meshes.materials.moving;
    if (!needs_walk && gesso__patch_list(ui)) {
        refresh_paints(ui);
    } else {
        make_new_list(ui, new_screen);
    }
    all->changed_materials = 0;
    all->items_stale = ui->failure != GESSO_OK;
    ui->walk_due = false;
    ui->redrawn.count = ui->moves.count = 0;
    publish(ui);
}

const gesso_draw_list *gesso_get_draw_list(const gesso_context *ui)
{
    // Creating a texture can move the table between updates.
    gesso_draw_list *list = &ui->drawing->list;
    list->textures = ui->assets->table.items;
    list->texture_count = ui->assets->table.count;
    return list;
}
