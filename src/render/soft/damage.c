// Chooses what to draw: in each tile, one box that holds all its damage.
#include "base/color.h"
#include "render/soft/renderer.h"

static bool same_target(const gesso_soft_target *a, const gesso_soft_target *b)
{
    return a->pixels == b->pixels && a->width == b->width && a->height == b->height && a->stride == b->stride &&
           a->order == b->order && same_color(a->background, b->background) && a->draw_over == b->draw_over &&
           a->straight_alpha == b->straight_alpha;
}

// Whether the target holds this frame of the list or the one before, drawn as this one is to be.
static bool can_keep_pixels(const gesso_soft *soft)
{
    const gesso_draw_list *list = soft->list;
    const gesso_draw_list *last = &soft->last_list;
    return soft->has_drawn && soft->target->only_damage && !soft->target->draw_over &&
           same_target(soft->target, &soft->last_target) && list->source == last->source &&
           list->frame - last->frame <= 1 && list->width == last->width && list->height == last->height &&
           list->color_space == last->color_space;
}

static gesso_pixel_box joined(gesso_pixel_box maybe_empty, gesso_pixel_box more)
{
    return pixels_are_empty(maybe_empty) ? more : pixels_union(maybe_empty, more);
}

static void expose(gesso_soft *soft, gesso_pixel_box box)
{
    box = pixels_intersection(box, soft->screen);
    if (pixels_are_empty(box)) {
        return;
    }
    soft->all_damage = joined(soft->all_damage, box);
    gesso_pixel_box range = tiles_under(soft->grid_left, box);
    for (int32_t row = range.top; row < range.bottom; row++) {
        for (int32_t column = range.left; column < range.right; column++) {
            gesso_pixel_box *each = &soft->tiles.items[row * soft->columns + column];
            *each = joined(*each, pixels_intersection(box, tile_box(soft->grid_left, column, row)));
        }
    }
}

// A large picture does not stay in the caches, and fetching its lines only to overwrite them takes as long as all the
// rest of a simple frame. They can be left unfetched if tiles start on them, so the grid is moved to suit.
static void place_grid(gesso_soft *soft)
{
    enum { FEWEST_STREAMED_PIXELS = 2000000 }; // With fewer, the host loses more in reading them back.
    surface *output = &soft->output;
    const uintptr_t start = (uintptr_t)output->pixels;
    output->streams = !soft->is_partial && !soft->target->draw_over &&
                      pixels_area(soft->screen) >= FEWEST_STREAMED_PIXELS && start % 4 == 0 &&
                      output->stride % CACHE_LINE == 0;
    const int32_t to_line = (int32_t)((CACHE_LINE - start % CACHE_LINE) % CACHE_LINE / 4);
    soft->grid_left = output->streams && to_line > 0 ? to_line - TILE_WIDTH : 0;
}

static void expose_changes(gesso_soft *soft)
{
    const gesso_draw_list *list = soft->list;
    if (!soft->is_partial) {
        expose(soft, soft->screen);
    } else if (list->frame != soft->last_list.frame) {
        for (uint32_t i = 0; i < list->damage_count; i++) {
            expose(soft, list->damage[i]);
        }
    }
}

// Adds a run of tiles, as part of the box right above it if that is as wide.
static void touch(gesso_soft *soft, gesso_pixel_box run)
{
    if (pixels_are_empty(run)) {
        return;
    }
    for (uint32_t i = soft->touched.count; i-- > 0;) {
        gesso_pixel_box *box = &soft->touched.items[i];
        if (box->bottom == run.top && box->left == run.left && box->right == run.right) {
            box->bottom = run.bottom;
            return;
        }
    }
    soft->touched.items[soft->touched.count++] = run;
}

static void list_row(gesso_soft *soft, int32_t row, int32_t first_column, int32_t end_column)
{
    gesso_pixel_box run = {0};
    for (int32_t index = row * soft->columns + first_column; index < row * soft->columns + end_column; index++) {
        const gesso_pixel_box each = soft->tiles.items[index];
        if (pixels_are_empty(each)) {
            continue;
        }
        soft->damaged.items[soft->damaged.count++] = (uint32_t)index;
        if (each.left == run.right && each.top == run.top && each.bottom == run.bottom) {
            run.right = each.right;
        } else {
            touch(soft, run);
            run = each;
        }
    }
    touch(soft, run);
}

bool gesso__choose_tiles(gesso_soft *soft)
{
    const gesso_allocator *allocator = &soft->config.allocator;
    for (uint32_t i = 0; i < soft->damaged.count; i++) {
        soft->tiles.items[soft->damaged.items[i]] = (gesso_pixel_box){0};
    }
    soft->damaged.count = 0;
    soft->is_partial = can_keep_pixels(soft);
    place_grid(soft);
    gesso_pixel_box range = tiles_under(soft->grid_left, soft->screen);
    uint32_t count = (uint32_t)pixels_area(range);
    if (!ARRAY_RESERVE(allocator, soft->tiles, count) || !ARRAY_RESERVE(allocator, soft->damaged, count) ||
        !ARRAY_RESERVE(allocator, soft->touched, count)) {
        return false;
    }
    while (soft->tiles.count < count) {
        soft->tiles.items[soft->tiles.count++] = (gesso_pixel_box){0};
    }
    soft->columns = range.right;
    soft->all_damage = (gesso_pixel_box){0};
    expose_changes(soft);
    range = soft->bins = tiles_under(soft->grid_left, soft->all_damage);
    for (int32_t row = range.top; row < range.bottom; row++) {
        list_row(soft, row, range.left, range.right);
    }
    return true;
}

bool gesso__reaches_damage(const gesso_soft *soft, gesso_pixel_box box)
{
    gesso_pixel_box range = tiles_under(soft->grid_left, pixels_intersection(box, soft->all_damage));
    for (int32_t row = range.top; row < range.bottom; row++) {
        for (int32_t column = range.left; column < range.right; column++) {
            if (pixels_overlap(soft->tiles.items[row * soft->columns + column], box)) {
                return true;
            }
        }
    }
    return false;
}
