#include "draw/geometry.h"

#include "base/color.h"
#include "graphic/assets.h"
#include "tree/recorder.h"

static uint32_t size_class(uint32_t count)
{
    uint32_t bits = 2;
    while (1U << bits < count) {
        bits++;
    }
    return bits;
}

// One of the pools, seen as bytes.
typedef struct run_pool {
    void *items; // The address of the array's pointer.
    uint32_t *count, *capacity, *free_runs;
    size_t item_size;
} run_pool;

#define RUN_POOL(array, free_runs) \
    ((run_pool){(void *)&(array).items, &(array).count, &(array).capacity, (free_runs), sizeof *(array).items})

static char *run_at(run_pool runs, uint32_t first)
{
    char *items;
    memcpy((void *)&items, runs.items, sizeof items);
    return items + first * runs.item_size;
}

static inline bool take_run(const gesso_allocator *allocator, run_pool runs, uint32_t count, uint32_t *first)
{
    uint32_t bits = size_class(count);
    if (runs.free_runs[bits]) {
        *first = runs.free_runs[bits] - 1;
        memcpy(&runs.free_runs[bits], run_at(runs, *first), sizeof(uint32_t));
        return true;
    }
    size_t end = (size_t)*runs.count + (1U << bits);
    if (end > *runs.capacity && !gesso__grow(allocator, runs.items, runs.capacity, end, runs.item_size)) {
        return false;
    }
    *first = *runs.count;
    *runs.count = (uint32_t)end;
    // A renderer may copy the pool whole, so the unused end of a run must be defined.
    memset(run_at(runs, *first + count), 0, (end - *first - count) * runs.item_size);
    return true;
}

static inline void give_back_run(run_pool runs, uint32_t first, uint32_t count)
{
    if (count > 0) {
        uint32_t *list = &runs.free_runs[size_class(count)];
        memcpy(run_at(runs, first), list, sizeof *list);
        *list = first + 1;
    }
}

static void give_back_runs(geometry *store, const mesh_piece *piece)
{
    drop_material(&store->materials, piece->material);
    give_back_run(RUN_POOL(store->pins, store->free_pins), piece->first_pin, piece->pin_count);
    give_back_run(RUN_POOL(store->vertices, store->free_vertices), piece->first_vertex, piece->vertex_count);
    give_back_run(RUN_POOL(store->indices, store->free_indices), piece->first_index, piece->index_count);
}

static void clear_piece(const geometry *store, mesh_piece *piece, uint32_t owner)
{
    *piece = store->blank;
    piece->owner = owner;
}

// Frees all but the first piece itself.
static void empty_mesh(gesso_context *ui, geometry *store, mesh_piece *first)
{
    for (uint32_t i = 0; i < first->pin_count; i++) {
        ui->assets->pins.items[store->pins.items[first->first_pin + i]]--;
    }
    give_back_runs(store, first);
    if (first->style) {
        store->styles.items[first->style].flags = store->free_style;
        store->free_style = first->style;
    }
    while (first->next) {
        uint32_t index = first->next;
        give_back_runs(store, piece_at(store, index));
        first->next = piece_at(store, index)->next;
        gesso__pool_give_back(&store->pieces, index);
    }
    clear_piece(store, first, first->owner);
}

static bool is_upright_quad(const gesso_vertex *v)
{
    return v[0].x == v[1].x && v[2].x == v[3].x && v[0].y == v[3].y && v[1].y == v[2].y && v[0].x <= v[2].x &&
           v[0].y <= v[2].y && v[0].u == v[1].u && v[2].u == v[3].u && v[0].v == v[3].v && v[1].v == v[2].v &&
           same_color32(v[0].color, v[1].color) && same_color32(v[0].color, v[2].color) &&
           same_color32(v[0].color, v[3].color);
}

static bool is_all_upright_quads(const gesso_vertex *vertices, const uint32_t *indices, uint32_t index_count)
{
    uint32_t base = indices[0];
    for (uint32_t i = 0; i + 6 <= index_count; i += 6, base += 4) {
        uint32_t wrong = 0;
        for (uint32_t j = 0; j < 6; j++) {
            wrong |= (indices[i + j] - base) ^ QUAD_INDICES[j];
        }
        if (wrong || !is_upright_quad(&vertices[base])) {
            return false;
        }
    }
    return index_count % 6 == 0;
}

static slot_range vertices_used(const uint32_t *indices, uint32_t count)
{
    slot_range used = {UINT32_MAX, 0};
    for (uint32_t i = 0; i < count; i++) {
        used.low = indices[i] < used.low ? indices[i] : used.low;
        used.high = indices[i] >= used.high ? indices[i] + 1 : used.high;
    }
    return used;
}

static bool fill_piece(gesso_context *ui, geometry *store, mesh_piece *piece, const gesso_mesh_part *part)
{
    const gesso_vertex *vertices = ui->mesh->vertices.items;
    const uint32_t *indices = ui->mesh->indices.items + part->first_index;
    bool quads = !ui->mesh->is_irregular || is_all_upright_quads(vertices, indices, part->index_count);
    slot_range used = quads ? (slot_range){indices[0], indices[0] + part->index_count / 6 * 4}
                            : vertices_used(indices, part->index_count);
    uint32_t count = used.high - used.low;
    if (!take_run(&ui->allocator, RUN_POOL(store->vertices, store->free_vertices), count, &piece->first_vertex)) {
        return false;
    }
    piece->vertex_count = count;
    piece->snaps = ui->mesh->needs.snaps;
    piece->texture = ui->mesh->style.flags & GESSO_STYLE_BOX ? (gesso_texture){0} : part->texture;
    memcpy(store->vertices.items + piece->first_vertex, vertices + used.low, count * sizeof *vertices);
    if (part->material) {
        piece->material = gesso__keep_material(ui, &store->materials, &ui->mesh->materials.items[part->material - 1]);
        if (!piece->material) {
            return false;
        }
    }

    gesso_box box = BOX_EMPTY;
    int32_t top_alpha = 0;
    for (uint32_t i = used.low; i < used.high; i += quads ? 2 : 1) {
        box = box_with_point(box, vertices[i].x, vertices[i].y);
        top_alpha = max_int(top_alpha, vertices[i].color.a);
    }
    piece->box = box;
    piece->top_alpha = (float)top_alpha;
    if (quads) {
        return true;
    }
    if (!take_run(&ui->allocator, RUN_POOL(store->indices, store->free_indices), part->index_count,
                  &piece->first_index)) {
        return false;
    }
    piece->index_count = part->index_count;
    for (uint32_t i = 0; i < part->index_count; i++) {
        store->indices.items[piece->first_index + i] = indices[i] - used.low;
    }
    return true;
}

static uint32_t new_piece(gesso_context *ui, geometry *store, const tree_node *owner)
{
    uint32_t index = gesso__pool_take(&ui->allocator, &store->pieces);
    if (index) {
        clear_piece(store, piece_at(store, index), owner->index);
    }
    return index;
}

static bool keep_pins(gesso_context *ui, geometry *store, mesh_piece *first)
{
    uint32_t count = ui->mesh->pins.count;
    if (count > 0 && !take_run(&ui->allocator, RUN_POOL(store->pins, store->free_pins), count, &first->first_pin)) {
        return false;
    }
    first->pin_count = count;
    for (uint32_t i = 0; i < count; i++) {
        store->pins.items[first->first_pin + i] = ui->mesh->pins.items[i];
        ui->assets->pins.items[ui->mesh->pins.items[i]]++;
    }
    return true;
}

static bool keep_style(gesso_context *ui, geometry *store, mesh_piece *first)
{
    if (!ui->mesh->style.flags) {
        return true;
    }
    while (!store->free_style) { // Entry 0 stands for none.
        if (!ARRAY_PUSH(&ui->allocator, store->styles, (gesso_draw_style){0})) {
            return false;
        }
        store->free_style = store->styles.count - 1;
    }
    first->style = store->free_style;
    store->free_style = store->styles.items[first->style].flags;
    store->styles.items[first->style] = ui->mesh->style;
    return true;
}

// `*first` is the first piece of the mesh that this one replaces, or 0.
static bool keep_built_mesh(gesso_context *ui, geometry *store, const tree_node *node, uint32_t *first, gesso_rect rect)
{
    if (*first) {
        empty_mesh(ui, store, piece_at(store, *first));
    } else {
        if (!ARRAY_RESERVE(&ui->allocator, store->meshes, store->meshes.count + 1)) {
            return false;
        }
        *first = new_piece(ui, store, node);
        if (!*first) {
            return false;
        }
        store->meshes.items[store->meshes.count++] = *first;
    }
    mesh_piece *piece = piece_at(store, *first);
    piece->is_first = true;
    piece->rect = rect;
    piece->needs = ui->mesh->needs;
    piece->host_material = ui->mesh->choice.host_material;
    piece->mask_interaction = ui->mesh->mask_interaction;
    if (!keep_pins(ui, store, piece) || !keep_style(ui, store, piece)) {
        return false;
    }
    for (uint32_t i = 0; i < ui->mesh->parts.count; i++) {
        if (i > 0) {
            piece->next = new_piece(ui, store, node);
            if (!piece->next) {
                return false;
            }
            piece = piece_at(store, piece->next);
        }
        if (!fill_piece(ui, store, piece, &ui->mesh->parts.items[i])) {
            return false;
        }
    }
    piece->is_simple = piece->is_first && !piece->snaps && !piece->material;
    return true;
}

bool gesso__store_mesh(gesso_context *ui, geometry *store, tree_node *node, gesso_rect rect, canvas_state canvas,
                       float pixels_per_unit)
{
    // The frame is lost already, and each further mesh could take as long to fail.
    if (ui->failure != GESSO_OK) {
        return false;
    }
    ui->stats.meshes_built++;
    NOTE_WORK(ui, node, .meshes_built = 1);
    gesso_result result = gesso__build_mesh(ui, node, rect, canvas, pixels_per_unit);
    if (result == GESSO_OK && !keep_built_mesh(ui, store, node, &node->mesh, rect)) {
        result = gesso__out_of_memory(ui);
    }
    if (result != GESSO_OK) {
        ui->failure = result;
        return false;
    }
    node->flags &= ~(uint32_t)NODE_MESH_STALE;
    return true;
}

mesh_piece *gesso__store_quad(gesso_context *ui, geometry *store, const tree_node *owner, kept_quad *kept,
                              gesso_box position, gesso_box uv, gesso_texture texture)
{
    uint32_t first = kept->seen_in + 1 >= store->pass ? kept->piece : 0; // Else it has been dropped.
    if (!first || !same_box(position, kept->position) || !same_box(uv, kept->uv) || texture.id != kept->texture.id) {
        gesso__mesh_start(ui->mesh, 0);
        gesso_mesh_set_texture(ui->mesh, texture);
        if (box_is_finite(position) && box_is_finite(uv) && !box_is_empty(position)) {
            gesso_mesh_add_quad(ui->mesh, &position, &uv, (gesso_color32){255, 255, 255, 255});
        }
        if (ui->mesh->failure != GESSO_OK || !keep_built_mesh(ui, store, owner, &first, (gesso_rect){0})) {
            kept->piece = 0;
            ui->failure = gesso__out_of_memory(ui);
            return NULL;
        }
    }
    store->seen += kept->seen_in != store->pass;
    *kept = (kept_quad){first, store->pass, position, uv, texture};
    piece_at(store, first)->seen_in = store->pass;
    return piece_at(store, first);
}

void gesso__drop_unseen_meshes(gesso_context *ui, geometry *store)
{
    for (uint32_t i = 0; store->seen < store->meshes.count && i < store->meshes.count;) {
        uint32_t index = store->meshes.items[i];
        mesh_piece *first = piece_at(store, index);
        if (first->seen_in == store->pass) {
            i++;
            continue;
        }
        // The owner may have been destroyed, and its slot given to a node with another mesh.
        tree_node *owner = node_at(ui, first->owner);
        owner->mesh = owner->mesh == index ? 0 : owner->mesh;
        empty_mesh(ui, store, first);
        gesso__pool_give_back(&store->pieces, index);
        store->meshes.items[i] = store->meshes.items[--store->meshes.count];
    }
}

void gesso__geometry_free(const gesso_allocator *allocator, geometry *store)
{
    gesso__pool_free(allocator, &store->pieces);
    gesso__free(allocator, store->meshes.items);
    gesso__free(allocator, store->vertices.items);
    gesso__free(allocator, store->indices.items);
    gesso__free(allocator, store->pins.items);
    gesso__free(allocator, store->styles.items);
    gesso__materials_free(allocator, &store->materials);
}
