// Chooses which tiles to draw. Tiles are drawn whole, so a partial frame takes the very steps of a full one.
#include "base/color.h"
#include "render/soft/renderer.h"

static bool same_target(const gesso_soft_target *a, const gesso_soft_target *b)
{
    return a->pixels == b->pixels && a->width == b->width && a->height == b->height && a->stride == b->stride &&
           a->order == b->order && same_color(a->background, b->background) && a->draw_over == b->draw_over &&
           a->straight_alpha == b->straight_alpha;
}

// Whether the target holds an earlier frame of this list, drawn as this one is to be.
static bool can_keep_pixels(const gesso_soft *soft)
{
    const gesso_draw_list *list = soft->list;
    const gesso_draw_list *last = &soft->last_list;
    return soft->has_drawn && soft->target->only_damage && !soft->target->draw_over &&
           same_target(soft->target, &soft->last_target) && list->source == last->source &&
           list->width == last->width && list->height == last->height && list->color_space == last->color_space;
}

static void expose(gesso_soft *soft, gesso_pixel_box box)
{
    box = pixels_intersection(box, soft->screen);
    if (pixels_are_empty(box)) {
        return;
    }
    gesso_pixel_box range = tiles_under(box);
    for (int32_t row = range.top; row < range.bottom; row++) {
        for (int32_t column = range.left; column < range.right; column++) {
            soft->tiles.items[row * soft->columns + column].exposed = tile_box(soft, column, row);
        }
    }
}

static void expose_changes(gesso_soft *soft)
{
    const gesso_draw_list *list = soft->list;
    bool can_keep = can_keep_pixels(soft);
    if (can_keep && list->frame == soft->last_list.frame) {
        return;
    }
    if (!can_keep || list->frame != soft->last_list.frame + 1) {
        expose(soft, soft->screen);
        return;
    }
    for (uint32_t i = 0; i < list->damage_count; i++) {
        expose(soft, list->damage[i]);
    }
}

// Adds a run of tiles, as part of the box right above it if that is as wide.
static void touch(gesso_soft *soft, gesso_pixel_box run)
{
    for (uint32_t i = soft->touched.count; i-- > 0;) {
        gesso_pixel_box *box = &soft->touched.items[i];
        if (box->bottom == run.top && box->left == run.left && box->right == run.right) {
            box->bottom = run.bottom;
            return;
        }
    }
    soft->touched.items[soft->touched.count++] = run;
}

bool gesso__choose_tiles(gesso_soft *soft)
{
    const gesso_allocator *allocator = &soft->config.allocator;
    gesso_pixel_box range = tiles_under(soft->screen);
    uint32_t count = (uint32_t)pixels_area(range);
    if (!ARRAY_RESERVE(allocator, soft->tiles, count) || !ARRAY_RESERVE(allocator, soft->damaged, count) ||
        !ARRAY_RESERVE(allocator, soft->touched, count)) {
        return false;
    }
    soft->columns = range.right;
    soft->tiles.count = count;
    soft->damaged.count = 0;
    tile *tiles = soft->tiles.items;
    for (uint32_t i = 0; i < count; i++) {
        tiles[i] = (tile){0};
    }
    expose_changes(soft);

    gesso_pixel_box run = {0};
    for (uint32_t i = 0; i < count; i++) {
        gesso_pixel_box box = tiles[i].exposed;
        if (pixels_are_empty(box)) {
            continue;
        }
        soft->damaged.items[soft->damaged.count++] = i;
        run = box.top == run.top && box.left == run.right ? (gesso_pixel_box){run.left, box.top, box.right, box.bottom}
                                                          : box;
        if (box.right == soft->screen.right || pixels_are_empty(tiles[i + 1].exposed)) {
            touch(soft, run);
        }
    }
    return true;
}

bool gesso__is_damaged(const gesso_soft *soft, gesso_pixel_box box)
{
    gesso_pixel_box range = tiles_under(box);
    for (int32_t row = range.top; row < range.bottom; row++) {
        for (int32_t column = range.left; column < range.right; column++) {
            if (!pixels_are_empty(soft->tiles.items[row * soft->columns + column].exposed)) {
                return true;
            }
        }
    }
    return false;
}
