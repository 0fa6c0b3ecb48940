#include "graphic/mesh.h"

#include "graphic/assets.h"

bool gesso__mesh_create(gesso_context *ui)
{
    ui->mesh = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *ui->mesh);
    if (ui->mesh) {
        ui->mesh->ui = ui;
    }
    return ui->mesh != NULL;
}

void gesso__mesh_destroy(gesso_context *ui)
{
    if (ui->mesh) {
        gesso__free(&ui->allocator, ui->mesh->vertices.items);
        gesso__free(&ui->allocator, ui->mesh->indices.items);
        gesso__free(&ui->allocator, ui->mesh->parts.items);
        gesso__free(&ui->allocator, ui->mesh->materials.items);
        gesso__free(&ui->allocator, ui->mesh->pins.items);
        gesso__free(&ui->allocator, ui->mesh);
    }
}

void gesso__mesh_start(gesso_mesh *mesh, float pixels_per_unit)
{
    for (uint32_t i = 0; i < mesh->pins.count; i++) {
        mesh->ui->assets->pins.items[mesh->pins.items[i]]--;
    }
    gesso_mesh_clear(mesh);
    gesso_mesh_set_texture(mesh, (gesso_texture){0});
    mesh->materials.count = mesh->pins.count = mesh->font.id = mesh->text_material.id = 0;
    mesh->needs = (mesh_needs){.pixels_per_unit = pixels_per_unit};
    mesh->choice = (gesso_material_choice){0};
    mesh->style.flags = 0;
    mesh->mask_interaction = GESSO_MASK_INTERACTION_NONE;
    mesh->failure = GESSO_OK;
    mesh->has_told_why = mesh->is_irregular = false;
    mesh->serial++;
}

uint32_t gesso__mesh_material(gesso_mesh *mesh, const field_material *material)
{
    // Text goes back and forth between a few, and looking no further keeps a text with very many linear.
    enum { RECENT = 8 };
    for (uint32_t number = mesh->materials.count; number > 0 && number + RECENT > mesh->materials.count; number--) {
        if (same_material(&mesh->materials.items[number - 1], material)) {
            return number;
        }
    }
    if (!ARRAY_PUSH(&mesh->ui->allocator, mesh->materials, *material)) {
        mesh->failure = GESSO_ERROR_OUT_OF_MEMORY;
    }
    return mesh->materials.count;
}

void gesso__mesh_pin(gesso_mesh *mesh, uint32_t pin)
{
    if (ARRAY_PUSH(&mesh->ui->allocator, mesh->pins, pin)) {
        mesh->ui->assets->pins.items[pin]++;
    } else {
        mesh->failure = GESSO_ERROR_OUT_OF_MEMORY;
    }
}

void gesso_mesh_follow_pixels(gesso_mesh *mesh, bool snap)
{
    mesh->needs.follows_pixels = true;
    mesh->needs.snaps |= snap && mesh->needs.pixels_per_unit > 0;
}

static bool grow(gesso_mesh *mesh, uint64_t vertices, uint64_t indices, uint64_t parts)
{
    const gesso_allocator *allocator = &mesh->ui->allocator;
    if (mesh->failure != GESSO_OK) {
        return false;
    }
    if (vertices > MOST_MESH_VERTICES || indices > 6 * (uint64_t)MOST_MESH_VERTICES) {
        mesh->failure = GESSO_ERROR_LIMIT;
    } else if (!ARRAY_RESERVE(allocator, mesh->vertices, (size_t)vertices) ||
               !ARRAY_RESERVE(allocator, mesh->indices, (size_t)indices) ||
               !ARRAY_RESERVE(allocator, mesh->parts, (size_t)parts)) {
        mesh->failure = GESSO_ERROR_OUT_OF_MEMORY;
    }
    return mesh->failure == GESSO_OK;
}

// The counts are totals.
static inline bool make_room(gesso_mesh *mesh, uint64_t vertices, uint64_t indices, uint64_t parts)
{
    return (mesh->failure == GESSO_OK && vertices <= mesh->vertices.capacity && vertices <= MOST_MESH_VERTICES &&
            indices <= mesh->indices.capacity && indices <= 6 * (uint64_t)MOST_MESH_VERTICES &&
            parts <= mesh->parts.capacity) ||
           grow(mesh, vertices, indices, parts);
}

static bool painted_alike(const gesso_mesh_part *a, const gesso_mesh_part *b)
{
    return a->texture.id == b->texture.id && a->material == b->material && a->font.id == b->font.id &&
           a->text_material.id == b->text_material.id;
}

static gesso_mesh_part next_part(const gesso_mesh *mesh)
{
    return (gesso_mesh_part){mesh->texture, 0, 0, mesh->material, mesh->font, mesh->text_material};
}

// Counts in the indices that have just been written after the last.
static inline void extend_parts(gesso_mesh *mesh, gesso_mesh_part like, uint32_t index_count)
{
    gesso_mesh_part *parts = mesh->parts.items;
    if (mesh->parts.count == 0 || !painted_alike(&parts[mesh->parts.count - 1], &like)) {
        like.first_index = mesh->indices.count;
        like.index_count = 0;
        parts[mesh->parts.count++] = like;
    }
    parts[mesh->parts.count - 1].index_count += index_count;
    mesh->indices.count += index_count;
}

void gesso_mesh_set_texture(gesso_mesh *mesh, gesso_texture texture)
{
    mesh->texture = texture;
    mesh->material = 0;
}

void gesso_mesh_add(gesso_mesh *mesh, const gesso_vertex *vertices, uint32_t vertex_count, const uint32_t *indices,
                    uint32_t index_count)
{
    uint32_t base = mesh->vertices.count;
    if (index_count == 0 || !make_room(mesh, (uint64_t)base + vertex_count, (uint64_t)mesh->indices.count + index_count,
                                       mesh->parts.count + 1)) {
        return;
    }
    mesh->is_irregular = true;
    bool sound = index_count % 3 == 0;
    for (uint32_t i = 0; i < index_count; i++) {
        sound &= indices[i] < vertex_count;
        mesh->indices.items[mesh->indices.count + i] = base + indices[i];
    }
    if (!sound) {
        mesh->failure = GESSO_ERROR_BAD_ARGUMENT;
        return;
    }
    memcpy(mesh->vertices.items + base, vertices, vertex_count * sizeof *vertices);
    mesh->vertices.count += vertex_count;
    extend_parts(mesh, next_part(mesh), index_count);
}

void gesso_mesh_add_quad(gesso_mesh *mesh, const gesso_box *position, const gesso_box *uv, gesso_color32 color)
{
    uint32_t base = mesh->vertices.count;
    if (!make_room(mesh, base + 4, mesh->indices.count + 6, mesh->parts.count + 1)) {
        return;
    }
    mesh->is_irregular |= box_is_empty(*position);
    gesso_vertex *restrict vertices = mesh->vertices.items + base;
    vertices[0] = (gesso_vertex){position->min_x, position->min_y, uv->min_x, uv->min_y, 0, 0, color};
    vertices[1] = (gesso_vertex){position->min_x, position->max_y, uv->min_x, uv->max_y, 0, 0, color};
    vertices[2] = (gesso_vertex){position->max_x, position->max_y, uv->max_x, uv->max_y, 0, 0, color};
    vertices[3] = (gesso_vertex){position->max_x, position->min_y, uv->max_x, uv->min_y, 0, 0, color};
    uint32_t *indices = mesh->indices.items + mesh->indices.count;
    for (uint32_t i = 0; i < 6; i++) {
        indices[i] = base + QUAD_INDICES[i];
    }
    mesh->vertices.count += 4;
    extend_parts(mesh, next_part(mesh), 6);
}

bool gesso_mesh_repeat(gesso_mesh *mesh, uint32_t copies)
{
    uint32_t vertex_count = mesh->vertices.count;
    uint32_t index_count = mesh->indices.count;
    uint32_t part_count = mesh->parts.count;
    uint64_t times = (uint64_t)copies + 1;
    if (part_count == 0 || !make_room(mesh, vertex_count * times, index_count * times, part_count * times)) {
        return mesh->failure == GESSO_OK;
    }
    // The last part grows when the first of a copy has its texture.
    uint32_t last_part_size = mesh->parts.items[part_count - 1].index_count;
    for (uint32_t copy = 0; copy < copies; copy++) {
        for (uint32_t i = 0; i < index_count; i++) {
            mesh->indices.items[mesh->indices.count + i] = mesh->indices.items[i] + mesh->vertices.count;
        }
        memcpy(mesh->vertices.items + mesh->vertices.count, mesh->vertices.items, vertex_count * sizeof(gesso_vertex));
        mesh->vertices.count += vertex_count;
        for (uint32_t i = 0; i < part_count; i++) {
            gesso_mesh_part part = mesh->parts.items[i];
            extend_parts(mesh, part, i + 1 < part_count ? part.index_count : last_part_size);
        }
    }
    return true;
}

void gesso_mesh_clear(gesso_mesh *mesh)
{
    mesh->vertices.count = mesh->indices.count = mesh->parts.count = 0;
}

gesso_mesh_data gesso_mesh_get(gesso_mesh *mesh)
{
    mesh->is_irregular = true; // The caller may change the vertices.
    return (gesso_mesh_data){mesh->vertices.items, mesh->indices.items, mesh->parts.items,         mesh->vertices.count,
                             mesh->indices.count,  mesh->parts.count,   mesh->choice.host_material};
}
