// Finds what differs between this frame's list and the last, and the boxes on the screen that hold it.
#include "draw/drawing.h"
#include "graphic/assets.h"

// Past this many separate changes the boxes are given up for one round them all, so that the search stays cheap.
enum { MOST_DAMAGE_SEARCHES = 256 };

// How many pixels a box round both would hold that neither does.
static int64_t waste_of(gesso_pixel_box a, gesso_pixel_box b)
{
    return pixels_area(pixels_union(a, b)) - pixels_area(a) - pixels_area(b);
}

// The box that a new one should join: one that it overlaps or nearly continues, else the nearest if there is no
// room. Else the count.
static uint32_t box_to_join(const drawing *state, gesso_pixel_box box)
{
    uint32_t nearest = state->damage_count;
    int64_t least_waste = state->damage_count == MOST_DAMAGE_BOXES ? INT64_MAX : 0;
    for (uint32_t i = 0; i < state->damage_count; i++) {
        int64_t waste = waste_of(state->damage[i], box);
        if (waste < pixels_area(box) / 2 || pixels_overlap(state->damage[i], box) ||
            state->damage_searches > MOST_DAMAGE_SEARCHES) {
            return i;
        }
        if (waste < least_waste) {
            nearest = i;
            least_waste = waste;
        }
    }
    return nearest;
}

static void add_damage_box(drawing *state, gesso_pixel_box box)
{
    state->damage_searches++;
    for (uint32_t joined; (joined = box_to_join(state, box)) < state->damage_count;) {
        box = pixels_union(box, state->damage[joined]);
        state->damage[joined] = state->damage[--state->damage_count];
    }
    state->damage[state->damage_count++] = box;
}

static inline void add_damage(drawing *state, gesso_pixel_box box)
{
    if (!state->damage_count || !pixels_contain(state->damage[state->damage_count - 1], box)) {
        add_damage_box(state, box);
    }
}

void gesso__damage_move(drawing *state, gesso_pixel_box from, gesso_pixel_box to)
{
    add_damage(state, to);
    add_damage(state, from);
}

void gesso__damage_box(drawing *state, gesso_box box)
{
    add_damage(state,
               (gesso_pixel_box){(int32_t)box.min_x, (int32_t)box.min_y, (int32_t)box.max_x, (int32_t)box.max_y});
}

static bool same_numbers(const float *a, const float *b, size_t count)
{
    return memcmp((const void *)a, (const void *)b, count * sizeof *a) == 0;
}

static bool same_shape(const drawing *state, const gesso_draw_clip *clip, const gesso_draw_clip *old)
{
    bool same = clip->item_count == old->item_count;
    for (uint32_t i = 0; same && i < clip->item_count; i++) {
        same = state->origins.items[clip->first_item + i] == (int32_t)(old->first_item + i) &&
               !(state->now.items.items[clip->first_item + i].flags & GESSO_ITEM_CHANGED);
    }
    return same;
}

static bool same_link(const gesso_draw_clip *a, const gesso_draw_clip *b)
{
    return a->kind == b->kind && same_numbers(a->map, b->map, COUNT_OF(a->map)) && same_box(a->box, b->box) &&
           a->slope.x == b->slope.x && a->slope.y == b->slope.y && a->flags == b->flags;
}

// Indices shift as things come and go, so clips are compared by what they hold.
static bool same_clip(drawing *state, uint32_t index, uint32_t old_index)
{
    if (!index || !old_index) {
        return index == old_index;
    }
    clip_verdict *verdict = &state->verdicts.items[index];
    if (verdict->old_clip != old_index) {
        const gesso_draw_clip *clip = &state->now.clips.items[index];
        const gesso_draw_clip *old = &state->before.clips.items[old_index];
        *verdict = (clip_verdict){old_index, same_link(clip, old) && same_shape(state, clip, old) &&
                                                 same_clip(state, clip->shape_clip, old->shape_clip) &&
                                                 same_clip(state, clip->parent, old->parent)};
    }
    return verdict->same;
}

// Items come in runs that share a transform.
typedef struct transform_verdict {
    uint32_t index, old_index;
    bool same;
} transform_verdict;

static bool same_transform(const drawing *state, transform_verdict *last, uint32_t index, uint32_t old_index)
{
    if (last->index != index || last->old_index != old_index) {
        *last = (transform_verdict){index, old_index, same_transforms(state, index, old_index)};
    }
    return last->same;
}

static bool same_placing(const gesso_draw_item *a, const gesso_draw_item *b)
{
    return a->facing == b->facing && same_numbers(&a->offset.x, &b->offset.x, 2) &&
           same_numbers(&a->tint.r, &b->tint.r, 4) && same_pixels(&a->bounds, &b->bounds) && a->cutoff == b->cutoff &&
           a->host_material == b->host_material && a->grayscale == b->grayscale &&
           !((a->flags ^ b->flags) & (GESSO_ITEM_HIDDEN | GESSO_ITEM_ADDITIVE | GESSO_ITEM_MULTIPLY));
}

void gesso__replace_item(drawing *state, gesso_draw_item *item, const gesso_draw_item *newer, bool moved)
{
    uint32_t news = item->flags & ITEM_NEWS;
    if (moved || newer->flags & GESSO_ITEM_NEW_GEOMETRY || !same_placing(item, newer)) {
        news |= GESSO_ITEM_CHANGED;
        gesso__damage_move(state, item->bounds, newer->bounds);
    }
    *item = *newer;
    item->flags |= news;
}

static bool same_texture(const gesso_context *ui, uint32_t slot, uint32_t old_slot)
{
    return slot == old_slot && (slot == 0 || POOL_AT(texture_asset, &ui->assets->textures, slot)->changed_in_frame !=
                                                 ui->drawing->list.frame);
}

static bool same_item(const gesso_context *ui, transform_verdict *transforms, const gesso_draw_item *item,
                      const gesso_draw_item *old)
{
    return same_transform(ui->drawing, transforms, item->transform, old->transform) && same_placing(item, old) &&
           same_texture(ui, item->texture, old->texture) &&
           !material_changed(&ui->drawing->meshes.materials, item->material) &&
           same_clip(ui->drawing, item->clip, old->clip);
}

// The items that count as unchanged keep their order among themselves, so a pixel that only they touch is as it was.
typedef struct comparison {
    const gesso_context *ui;
    drawing *state;
    transform_verdict transforms;
    uint32_t next_old; // The last list's items before this have been dealt with.
} comparison;

// Goes on to `count` items of the last list, and damages those before them.
static inline void match_old_items(comparison *job, uint32_t origin, uint32_t count)
{
    for (uint32_t i = job->next_old; i < origin; i++) {
        add_damage(job->state, job->state->before.items.items[i].bounds);
    }
    job->next_old = origin + count;
}

static inline void compare_item(comparison *job, uint32_t index, uint32_t origin)
{
    drawing *state = job->state;
    gesso_draw_item *item = &state->now.items.items[index];
    const gesso_draw_item *old = origin < state->before.items.count ? &state->before.items.items[origin] : NULL;
    item->flags |= old && state->is_patched ? old->flags & ITEM_NEWS : 0;
    if (old && origin >= job->next_old && same_item(job->ui, &job->transforms, item, old)) {
        match_old_items(job, origin, 1);
    } else {
        item->flags |= GESSO_ITEM_CHANGED;
        add_damage(state, item->bounds);
    }
}

static void compare_span(comparison *job, const kept_span *span, bool repainted)
{
    drawing *state = job->state;
    bool in_order = span->origin >= job->next_old;
    if (in_order && span->change == SPAN_MOVED) {
        gesso__damage_box(state, span->bounds);
        gesso__damage_box(state, span->old_bounds);
        match_old_items(job, span->origin, span->count);
    } else if (in_order && !repainted && span->change == SPAN_STILL &&
               same_clip(state, span->clip, state->before.items.items[span->origin].clip)) {
        match_old_items(job, span->origin, span->count);
    } else {
        for (uint32_t i = 0; i < span->count; i++) {
            compare_item(job, span->first + i, span->origin + i);
        }
    }
}

bool gesso__find_damage(gesso_context *ui, bool repainted)
{
    drawing *state = ui->drawing;
    if (!ARRAY_RESERVE(&ui->allocator, state->verdicts, state->now.clips.count)) {
        return false;
    }
    memset(state->verdicts.items, 0, state->now.clips.count * sizeof *state->verdicts.items);
    comparison job = {ui, state, {UINT32_MAX, UINT32_MAX, false}, 0};
    uint32_t index = 0;
    for (uint32_t i = 0; i <= state->spans.count; i++) {
        const kept_span *span = i < state->spans.count ? &state->spans.items[i] : NULL;
        for (uint32_t end = span ? span->first : state->now.items.count; index < end; index++) {
            compare_item(&job, index, (uint32_t)state->origins.items[index]);
        }
        if (span) {
            compare_span(&job, span, repainted);
            index += span->count;
        }
    }
    match_old_items(&job, state->before.items.count, 0);
    return true;
}
