// Writes the plan's items to the heap. Nothing in an item's record depends on its place in the list or on the screen,
// so scrolling changes none.
#include "render/gl/renderer.h"

// A cell's word is its record's number, whether it has only one triangle, and its own number within the record.
enum { CELL_BITS = 10, RECORD_CELLS = 1 << CELL_BITS, CELL_HALF = RECORD_CELLS, MOST_RECORDS = 1 << (31 - CELL_BITS) };

enum { UNBOUNDED = 0xFFFF };

typedef struct record {
    uint32_t first_vertex, first_index, transform, link;
    gesso_vec2 offset;
    uint32_t texture, material;
    gesso_color tint; // A shape has no colour, and its cutoff takes the place of red.
    uint32_t scissor_low, scissor_high;
    uint32_t look, style;
} record;

static uint32_t cell_count(const gesso_draw_item *item)
{
    return item->index_count ? (item->index_count / 3 + 1) / 2 : item->vertex_count / 4;
}

static uint32_t record_count(const gesso_draw_item *item)
{
    return (cell_count(item) + RECORD_CELLS - 1) / RECORD_CELLS;
}

static const gesso_draw_item *item_of(const gesso_gl *gl, uint32_t entry)
{
    return &gl->list->items[gl->plan.entries[entry].item];
}

void gesso__gl_free_records(gesso_gl *gl)
{
    record_table *table = &gl->records;
    gesso__free(&gl->config.allocator, table->states.items);
    gesso__free(&gl->config.allocator, table->by_vertex.items);
    gesso__free(&gl->config.allocator, table->uses[0].items);
    gesso__free(&gl->config.allocator, table->uses[1].items);
    *table = (record_table){0};
}

static bool reserve_records(gesso_gl *gl, uint64_t count)
{
    record_table *table = &gl->records;
    const gesso_allocator *allocator = &gl->config.allocator;
    if (!ARRAY_RESERVE(allocator, table->states, table->states.count + count + 1) ||
        !ARRAY_RESERVE(allocator, table->by_vertex, gl->list->vertex_count) ||
        !ARRAY_RESERVE(allocator, table->uses[0], count) || !ARRAY_RESERVE(allocator, table->uses[1], count)) {
        return false;
    }
    table->states.count += table->states.count == 0;
    while (table->by_vertex.count < gl->list->vertex_count) {
        table->by_vertex.items[table->by_vertex.count++] = 0;
    }
    return true;
}

static uint32_t pop_record(record_table *table, uint32_t *first)
{
    uint32_t number = *first;
    *first = number ? table->states.items[number].next : 0;
    return number;
}

static void push_record(record_table *table, uint32_t *first, uint32_t number)
{
    table->states.items[number].next = *first;
    *first = number;
}

// Each item takes back the records that it had. The others are freed first, for the new items to take.
static void assign_records(gesso_gl *gl)
{
    record_table *table = &gl->records;
    record_use *before = table->uses[0].items;
    record_use *now = table->uses[1].items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < gl->plan.entry_count; i++) {
        uint32_t vertex = item_of(gl, i)->first_vertex;
        for (uint32_t left = record_count(item_of(gl, i)); left > 0; left--) {
            now[count++] = (record_use){pop_record(table, &table->by_vertex.items[vertex]), vertex};
        }
    }
    for (uint32_t i = 0; i < table->uses[0].count; i++) {
        uint32_t unclaimed = pop_record(table, &table->by_vertex.items[before[i].first_vertex]);
        if (unclaimed) {
            push_record(table, &table->first_free, unclaimed);
        }
    }
    for (uint32_t i = count; i-- > 0;) {
        if (now[i].record == 0) {
            now[i].record = table->first_free ? pop_record(table, &table->first_free) : table->states.count++;
            table->states.items[now[i].record].is_written = false;
        }
        push_record(table, &table->by_vertex.items[now[i].first_vertex], now[i].record);
    }
    uint32_t capacity = table->uses[0].capacity;
    table->uses[0] = table->uses[1];
    table->uses[0].count = count;
    table->uses[1].items = before;
    table->uses[1].capacity = capacity;
}

// Returns the vertices' bounds. The shader drops a shape that has a NaN for a corner.
static gesso_box write_geometry(gesso_gl *gl, const gesso_draw_item *item)
{
    gesso_box box = BOX_EMPTY;
    for (uint32_t i = item->first_vertex; i < item->first_vertex + item->vertex_count; i++) {
        gesso_vertex vertex = gl->list->vertices[i];
        vertex.x = is_finite(vertex.x + vertex.y + vertex.u + vertex.v) ? vertex.x : NAN;
        box = box_with_point(box, vertex.x, vertex.y);
        heap_write(&gl->heap, TABLE_VERTICES, i, &vertex, sizeof vertex);
    }
    if (item->index_count) {
        heap_write(&gl->heap, TABLE_INDICES, item->first_index, &gl->list->indices[item->first_index],
                   item->index_count * sizeof(uint32_t));
    }
    return box;
}

// In pixels, or everything if a corner is behind the camera.
static gesso_box box_on_screen(const gesso_draw_list *list, const gesso_draw_item *item, gesso_box box)
{
    const float *m = list->transforms[item->transform].m;
    gesso_box shown = BOX_EMPTY;
    if (m[1] == 0 && m[4] == 0 && m[3] == 0 && m[7] == 0 && m[15] == 1) {
        double x = item->offset.x;
        double y = item->offset.y;
        shown = box_with_point(shown, (float)((box.min_x + x) * m[0] + m[12]), (float)((box.min_y + y) * m[5] + m[13]));
        return box_with_point(shown, (float)((box.max_x + x) * m[0] + m[12]), (float)((box.max_y + y) * m[5] + m[13]));
    }
    for (int i = 0; i < 4; i++) {
        double x = i % 2 ? box.max_x : box.min_x;
        double y = i == 1 || i == 2 ? box.max_y : box.min_y;
        double w = through_row(list, item, 3, x, y);
        if (!(w > 0)) {
            return BOX_EVERYTHING;
        }
        shown = box_with_point(shown, (float)(through_row(list, item, 0, x, y) / w),
                               (float)(through_row(list, item, 1, x, y) / w));
    }
    return shown;
}

// An item's bounds move with it, but mostly just follow its geometry or its clip. Only the other sides are kept.
static void find_scissor(const gesso_gl *gl, const gesso_draw_item *item, gesso_pixel_box clip, gesso_box box,
                         record *entry)
{
    const gesso_pixel_box own = item->bounds;
    const float reach = 0.499F; // How far a shape may pass a side and still cover no pixel's centre beyond it.
    gesso_box shown = box_on_screen(gl->list, item, box);
    bool left = own.left > clip.left && !(shown.min_x >= (float)own.left - reach);
    bool top = own.top > clip.top && !(shown.min_y >= (float)own.top - reach);
    bool right = own.right < clip.right && !(shown.max_x <= (float)own.right + 0.5F);
    bool bottom = own.bottom < clip.bottom && !(shown.max_y <= (float)own.bottom + 0.5F);
    entry->scissor_low =
        (uint32_t)(left ? min_int(own.left, UNBOUNDED) : 0) | (uint32_t)(top ? min_int(own.top, UNBOUNDED) : 0) << 16;
    entry->scissor_high = (uint32_t)(right ? max_int(own.right, 0) : UNBOUNDED) |
                          (uint32_t)(bottom ? max_int(own.bottom, 0) : UNBOUNDED) << 16;
}

static uint32_t look_of(const gesso_draw_item *item)
{
    return (uint32_t)(saturate(item->facing) * 65535 + 0.5F) |
           (uint32_t)(saturate(item->grayscale) * 255 + 0.5F) << 16 | (item->flags & OTHER_BLENDS) << 24;
}

static record make_record(const gesso_gl *gl, gesso_batch_entry planned, gesso_box box)
{
    const gl_heap *heap = &gl->heap;
    const gesso_draw_item *item = &gl->list->items[planned.item];
    uint32_t link = planned.shape_of ? planned.shape_of : item->clip;
    record entry = {.first_vertex = heap_texel(heap, TABLE_VERTICES, item->first_vertex),
                    .first_index = item->index_count ? heap_word(heap, TABLE_INDICES, item->first_index) : 0,
                    .transform = heap_texel(heap, TABLE_TRANSFORMS, item->transform),
                    .link = heap_reference(heap, TABLE_LINKS, link),
                    .offset = item->offset,
                    .texture = heap_reference(heap, TABLE_TEXTURES, item->texture),
                    .material = heap_reference(heap, TABLE_MATERIALS, item->material),
                    .tint = item->tint,
                    .look = look_of(item),
                    .style = heap_reference(heap, TABLE_STYLES, item->style)};
    entry.tint.r = planned.shape_of ? cutoff_of(&gl->list->clips[link], item) : entry.tint.r;
    const gesso_batch_clip *clip = &gl->plan.clips[link];
    find_scissor(gl, item, planned.shape_of ? clip->area : clip->bounds, box, &entry);
    return entry;
}

// How far writing has got.
typedef struct cursor {
    const record_use *use;
    uint32_t cell;
    bool has_geometry; // That of last frame's items is still in the heap.
} cursor;

static void write_cells(gesso_gl *gl, const gesso_draw_item *item, const cursor *at)
{
    for (uint32_t i = 0, cells = cell_count(item); i < cells; i++) {
        bool is_half = item->index_count && 2 * i + 1 == item->index_count / 3;
        uint32_t word =
            at->use[i / RECORD_CELLS].record << (CELL_BITS + 1) | (is_half ? CELL_HALF : 0U) | i % RECORD_CELLS;
        heap_write(&gl->heap, TABLE_CELLS, at->cell + i, &word, sizeof word);
    }
}

static void write_records(gesso_gl *gl, gesso_batch_entry planned, gesso_box box, const cursor *at)
{
    const gesso_draw_item *item = &gl->list->items[planned.item];
    record entry = make_record(gl, planned, box);
    for (const record_use *use = at->use, *end = use + record_count(item); use < end; use++) {
        record_state *known = &gl->records.states.items[use->record];
        known->vertices = box;
        known->is_written = true;
        known->is_shape = planned.shape_of != 0;
        known->transform = item->transform;
        known->clip = item->clip;
        heap_write(&gl->heap, TABLE_RECORDS, use->record, &entry, sizeof entry);
        entry.first_index += item->index_count ? 6 * RECORD_CELLS : 0;
        entry.first_vertex += item->index_count ? 0 : 4 * RECORD_CELLS * entry_words(TABLE_VERTICES) / TEXEL_WORDS;
    }
}

static void write_entry(gesso_gl *gl, gesso_batch_entry planned, cursor *at)
{
    const gesso_draw_item *item = &gl->list->items[planned.item];
    uint32_t cells = cell_count(item);
    if (cells == 0) {
        return;
    }
    record_state *known = &gl->records.states.items[at->use->record];
    bool is_there = at->has_geometry && known->is_written && !(item->flags & GESSO_ITEM_NEW_GEOMETRY);
    // Records are handed out by vertex, so those of a very large item may not be the same parts of it as they were.
    bool is_whole = is_there && cells <= RECORD_CELLS;
    if (!is_whole || item->flags & GESSO_ITEM_CHANGED || planned.shape_of || known->is_shape ||
        known->transform != item->transform || known->clip != item->clip) {
        write_records(gl, planned, is_there ? known->vertices : write_geometry(gl, item), at);
    }
    if (!is_whole || known->first_cell != at->cell) {
        write_cells(gl, item, at);
        known->first_cell = at->cell;
    }
    at->use += record_count(item);
    at->cell += cells;
}

static uint32_t entry_features(const gesso_gl *gl, gesso_batch_entry planned)
{
    const gesso_draw_item *item = &gl->list->items[planned.item];
    uint32_t own = item->material ? gesso__gl_material_features(&gl->list->materials[item->material]) : 0;
    own |= item->style ? FEATURE_STYLES : 0U;
    if (planned.shape_of) {
        return own | (gl->list->clips[planned.shape_of].shape_clip ? FEATURE_CLIPS : 0U);
    }
    return own | gl->chain_features.items[item->clip];
}

static uint32_t texture_features(const gesso_draw_list *list, const gesso_batch_call *call)
{
    uint32_t features = call->texture_count > 2 ? FEATURE_MORE_SLOTS : 0;
    features |= call->texture_count > TEXTURE_SLOTS / 2 ? FEATURE_ALL_SLOTS : 0U;
    for (uint32_t i = 0; i < call->texture_count; i++) {
        features |= list->textures[call->textures[i]].host_handle ? FEATURE_HOST_TEXTURES : 0U;
    }
    return features;
}

static void write_calls(gesso_gl *gl, bool has_geometry)
{
    cursor at = {gl->records.uses[0].items, 0, has_geometry};
    gesso_pixel_box drawn = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    uint32_t flags = 0;
    gl->multiplies = false;
    for (uint32_t i = 0; i < gl->plan.call_count; i++) {
        const gesso_batch_call *call = &gl->plan.calls[i];
        uint32_t first_cell = at.cell;
        uint32_t features = texture_features(gl->list, call);
        gl->multiplies |= call->multiplies;
        features |= call->multiplies ? FEATURE_DUAL_SOURCE : 0U;
        for (uint32_t j = call->first_entry; j < call->first_entry + call->entry_count; j++) {
            write_entry(gl, gl->plan.entries[j], &at);
            features |= entry_features(gl, gl->plan.entries[j]);
            flags |= item_of(gl, j)->flags;
            drawn = pixels_union(drawn, item_of(gl, j)->bounds);
        }
        gl->calls.items[i] = (gl_call){heap_word(&gl->heap, TABLE_CELLS, first_cell), at.cell - first_cell, features};
    }
    gl->adds = flags & GESSO_ITEM_ADDITIVE;
    gl->drawn = pixels_intersection(drawn, gl->plan.clips[0].bounds);
}

// Counts the records and cells. Returns whether the items are those of the last frame, in the same order.
static bool count_entries(const gesso_gl *gl, uint64_t needed[TABLE_COUNT])
{
    const record_use *uses = gl->records.uses[0].items;
    const uint32_t use_count = gl->records.uses[0].count;
    uint64_t records = 0;
    uint64_t cells = 0;
    bool same = true;
    for (uint32_t i = 0; i < gl->plan.entry_count; i++) {
        const gesso_draw_item *item = item_of(gl, i);
        for (uint32_t left = record_count(item); left > 0; left--, records++) {
            same &= records < use_count && uses[records].first_vertex == item->first_vertex;
        }
        cells += cell_count(item);
    }
    needed[TABLE_RECORDS] = records;
    needed[TABLE_CELLS] = cells;
    return same && records == use_count;
}

gesso_result gesso__gl_write_tables(gesso_gl *gl, bool follows)
{
    const gesso_draw_list *list = gl->list;
    const gesso_allocator *allocator = &gl->config.allocator;
    uint64_t needed[TABLE_COUNT] = {[TABLE_TRANSFORMS] = list->transform_count, [TABLE_LINKS] = list->clip_count,
                                    [TABLE_MATERIALS] = list->material_count,   [TABLE_TEXTURES] = list->texture_count,
                                    [TABLE_VERTICES] = list->vertex_count,      [TABLE_INDICES] = list->index_count,
                                    [TABLE_STYLES] = list->style_count};
    bool same_items = count_entries(gl, needed);
    if (needed[TABLE_RECORDS] >= MOST_RECORDS) {
        return gesso__gl_fail(gl, GESSO_ERROR_LIMIT, "the frame has more than 2,097,151 items in view; show fewer");
    }
    if (!reserve_records(gl, needed[TABLE_RECORDS]) || !ARRAY_RESERVE(allocator, gl->calls, gl->plan.call_count) ||
        !ARRAY_RESERVE(allocator, gl->chain_features, gl->plan.clip_count)) {
        return gesso__gl_out_of_memory(gl);
    }
    if (!same_items) {
        assign_records(gl);
    }
    needed[TABLE_RECORDS] = gl->records.states.count;
    gesso_result result = gesso__gl_reserve_heap(gl, needed, &follows);
    if (result != GESSO_OK) {
        return result;
    }
    heap_write(&gl->heap, TABLE_TRANSFORMS, 0, list->transforms, list->transform_count * sizeof *list->transforms);
    gesso__gl_write_textures(gl);
    gesso__gl_write_materials(gl);
    gesso__gl_write_styles(gl, follows);
    gesso__gl_write_links(gl);
    write_calls(gl, follows);
    return GESSO_OK;
}
