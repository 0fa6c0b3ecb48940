#include "graphic/outline.h"

#include <gesso/graphic.h>

#include "graphic/mesh.h"

// One sprite has one for each margin that has been asked for. Its vertices and then its indices follow it.
typedef struct traced_outline {
    struct traced_outline *next;
    float margin;
    bool is_whole; // It would be the quad.
    uint32_t vertex_count, index_count;
    gesso_vec2 vertices[];
} traced_outline;

// How many texels from a visible one filtering may still show something of it. That grows with each smaller copy of the
// texture, so it allows for the copies that the rect calls for, and for a node scaled by a half.
static float margin_for(const gesso_texture_info *texture, gesso_rect sprite, gesso_rect rect, float scale_factor)
{
    float texels_per_pixel = max_float(sprite.width / rect.width, sprite.height / rect.height) / scale_factor;
    float coarsest = 2;
    while (coarsest < 2 * texels_per_pixel && coarsest < LARGEST_TEXTURE) {
        coarsest *= 2;
    }
    return texture->mipmaps ? 1.5F * coarsest : 1;
}

// One axis of the grid, over the part of the texture that the sprite draws.
typedef struct grid_axis {
    float start, cells_per_texel, margin;
    int32_t cells;
    int32_t first_texel, end_texel;
} grid_axis;

static grid_axis axis_over(float start, float end, float margin)
{
    int32_t cells = (int32_t)min_float(ceilf(end - start), OUTLINE_GRID);
    return (grid_axis){start, (float)cells / (end - start), margin, cells, (int32_t)start, (int32_t)ceilf(end)};
}

// The cells within the margin of the texels from `first` up to `end`.
static slot_range cells_near(const grid_axis *axis, int32_t first, int32_t end)
{
    float low = ((float)first - axis->margin - axis->start) * axis->cells_per_texel;
    float high = ((float)end + axis->margin - axis->start) * axis->cells_per_texel;
    return (slot_range){(uint32_t)clamp_float(low, 0, (float)axis->cells),
                        (uint32_t)ceilf(clamp_float(high, 0, (float)axis->cells))};
}

// A premultiplied texel with no alpha still adds its colour.
static bool is_visible(const uint8_t *row, int32_t format, size_t x)
{
    if (format == GESSO_TEXTURE_ALPHA) {
        return row[x];
    }
    const uint8_t *texel = row + 4 * x;
    return texel[3] || (format == GESSO_TEXTURE_RGBA_PREMULTIPLIED && texel[0] | texel[1] | texel[2]);
}

static void mark_row(const gesso_texture_info *texture, const grid_axis *across, int32_t y, bool *cells)
{
    size_t stride = (size_t)texture->width * (texture->format == GESSO_TEXTURE_ALPHA ? 1 : 4);
    const uint8_t *row = (const uint8_t *)texture->pixels + (size_t)(texture->height - 1 - y) * stride;
    uint32_t marked = 0;
    for (int32_t x = across->first_texel; x < across->end_texel; x++) {
        int32_t first = x;
        while (x < across->end_texel && is_visible(row, texture->format, (size_t)x)) {
            x++;
        }
        slot_range reached = x > first ? cells_near(across, first, x) : (slot_range){0, 0};
        for (marked = reached.low > marked ? reached.low : marked; marked < reached.high; marked++) {
            cells[marked] = true;
        }
    }
}

static void fill_grid(const gesso_texture_info *texture, const grid_axis *across, const grid_axis *up,
                      outline_grid *grid)
{
    // A vertex has to save a hundredth of the quad, and no less than it costs to fill a few dozen texels.
    const float least_texels = 48;
    *grid = (outline_grid){.size = {across->cells, up->cells},
                           .vertex_cost = max_float(0.01F * (float)(across->cells * up->cells),
                                                    least_texels * across->cells_per_texel * up->cells_per_texel)};
    for (int32_t y = up->first_texel; y < up->end_texel; y++) {
        bool cells[OUTLINE_GRID] = {false};
        mark_row(texture, across, y, cells);
        slot_range rows = cells_near(up, y, y + 1);
        for (uint32_t row = rows.low; row < rows.high; row++) {
            for (int x = 0; x < OUTLINE_GRID; x++) {
                grid->is_seen[row][x] |= cells[x];
            }
        }
    }
}

static bool is_whole(const grid_outline *outline, const outline_grid *grid)
{
    bool whole = outline->vertex_count == 4;
    for (uint32_t i = 0; whole && i < 4; i++) {
        gesso_vec2 corner = outline->vertices[i];
        whole =
            (corner.x == 0 || corner.x == (float)grid->size[0]) && (corner.y == 0 || corner.y == (float)grid->size[1]);
    }
    return whole;
}

// `drawn` is in texels, and within the texture. Null when memory runs out.
static traced_outline *trace(gesso_context *ui, const gesso_texture_info *texture, gesso_rect sprite, gesso_box drawn,
                             float margin)
{
    grid_axis across = axis_over(drawn.min_x, drawn.max_x, margin);
    grid_axis up = axis_over(drawn.min_y, drawn.max_y, margin);
    outline_grid grid;
    fill_grid(texture, &across, &up, &grid);
    grid_outline fitted;
    gesso__fit_outline(&grid, &fitted);
    size_t index_bytes = fitted.index_count * sizeof(uint32_t);
    traced_outline *traced =
        gesso__alloc(&ui->allocator, sizeof *traced + fitted.vertex_count * sizeof(gesso_vec2) + index_bytes, 1);
    if (!traced) {
        return NULL;
    }
    *traced = (traced_outline){NULL, margin, is_whole(&fitted, &grid), fitted.vertex_count, fitted.index_count};
    for (uint32_t i = 0; i < fitted.vertex_count; i++) {
        gesso_vec2 cell = fitted.vertices[i];
        traced->vertices[i] = (gesso_vec2){lerp(drawn.min_x, drawn.max_x, cell.x / (float)across.cells) - sprite.x,
                                           lerp(drawn.min_y, drawn.max_y, cell.y / (float)up.cells) - sprite.y};
    }
    memcpy(traced->vertices + fitted.vertex_count, fitted.indices, index_bytes);
    return traced;
}

// Past this many texels in one update, sprites are drawn as quads, which look the same.
static bool may_trace(gesso_context *ui, gesso_box drawn)
{
    enum { MOST_TEXELS = 1 << 28, COST_OF_FITTING = 1 << 16 };
    assets *all = ui->assets;
    all->tracing_work = all->traced_in == ui->updates ? all->tracing_work : 0;
    all->traced_in = ui->updates;
    all->tracing_work += (uint64_t)((drawn.max_x - drawn.min_x) * (drawn.max_y - drawn.min_y)) + COST_OF_FITTING;
    return all->tracing_work <= MOST_TEXELS;
}

// Null if there is nothing to trace it from, or after a failure of the mesh.
static const traced_outline *traced_for(gesso_mesh *mesh, gesso_sprite handle, gesso_rect rect, float scale_factor)
{
    assets *all = mesh->ui->assets;
    sprite_asset *sprite = find_asset(&all->sprites, handle.id);
    texture_asset *texture = find_asset(&all->textures, sprite->info.texture.id);
    gesso_box drawn = box_inset(box_of_rect(sprite->info.rect), sprite->info.padding);
    if (!texture || texture->info.host_handle || sprite->info.mesh_type != GESSO_SPRITE_MESH_TIGHT || drawn.min_x < 0 ||
        drawn.min_y < 0 || drawn.max_x > sprite->texture_size.x || drawn.max_y > sprite->texture_size.y ||
        drawn.max_x - drawn.min_x < 1 || drawn.max_y - drawn.min_y < 1) {
        return NULL;
    }
    texture->is_traced = true;
    float margin = margin_for(&texture->info, sprite->info.rect, rect, scale_factor);
    traced_outline **link = &sprite->traced;
    while (*link && (*link)->margin != margin) {
        link = &(*link)->next;
    }
    if (!*link && texture->info.pixels && may_trace(mesh->ui, drawn)) {
        *link = trace(mesh->ui, &texture->info, sprite->info.rect, drawn, margin);
        mesh->failure = *link ? mesh->failure : GESSO_ERROR_OUT_OF_MEMORY;
    }
    return *link;
}

bool gesso__add_outline(gesso_mesh *mesh, const sprite_asset *sprite, gesso_rect rect, const gesso_mesh_input *input)
{
    gesso_sprite_info info = sprite->info;
    if (info.index_count == 0) {
        const traced_outline *traced = traced_for(mesh, (gesso_sprite){sprite->head.id}, rect, input->scale_factor);
        if (!traced || traced->is_whole) {
            return false;
        }
        info.vertices = traced->vertices;
        info.indices = (const uint32_t *)(traced->vertices + traced->vertex_count);
        info.vertex_count = traced->vertex_count;
        info.index_count = traced->index_count;
    }
    assets *all = mesh->ui->assets;
    if (!ARRAY_RESERVE(&mesh->ui->allocator, all->outline, info.vertex_count)) {
        mesh->failure = GESSO_ERROR_OUT_OF_MEMORY;
        return true;
    }
    for (uint32_t i = 0; i < info.vertex_count; i++) {
        gesso_vec2 texel = info.vertices[i];
        all->outline.items[i] = (gesso_vertex){.x = rect.x + texel.x / info.rect.width * rect.width,
                                               .y = rect.y + texel.y / info.rect.height * rect.height,
                                               .u = (info.rect.x + texel.x) / sprite->texture_size.x,
                                               .v = (info.rect.y + texel.y) / sprite->texture_size.y,
                                               .color = input->color};
    }
    if (info.index_count > 0) {
        gesso_mesh_add(mesh, all->outline.items, info.vertex_count, info.indices, info.index_count);
    }
    return true;
}

void gesso__free_outlines(gesso_context *ui, sprite_asset *sprite)
{
    while (sprite->traced) {
        traced_outline *next = sprite->traced->next;
        gesso__free(&ui->allocator, sprite->traced);
        sprite->traced = next;
    }
}

void gesso__forget_outlines(gesso_context *ui, texture_asset *texture)
{
    if (!texture->is_traced) {
        return;
    }
    texture->is_traced = false;
    ui->assets->items_stale = true;
    for (uint32_t slot = 1; slot < ui->assets->sprites.end; slot++) {
        sprite_asset *sprite = pool_at(&ui->assets->sprites, slot);
        if (sprite->head.id && sprite->info.texture.id == texture->head.id) {
            gesso__free_outlines(ui, sprite);
        }
    }
    uint32_t cursor = 0;
    for (component_ref part; (part = gesso__next_of_type(ui, gesso_image_type(), &cursor)).kind;) {
        if (((const gesso_image *)part.values)->use_sprite_mesh) {
            node_at(ui, header_of(part)->owner)->flags |= NODE_MESH_STALE;
        }
    }
}
