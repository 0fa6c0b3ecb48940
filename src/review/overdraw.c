// A render that counts layers in place of blending them.
#include <gesso/context.h>
#include <gesso/review.h>

#include <string.h>

#include "base/box.h"
#include "base/memory.h"

uint32_t gesso_item_triangle_count(const gesso_draw_item *item)
{
    return item->index_count ? item->index_count / 3 : item->vertex_count / 4 * 2;
}

void gesso_item_triangle(const gesso_draw_list *list, const gesso_draw_item *item, uint32_t index,
                         gesso_screen_vertex corners[3])
{
    const float *m = list->transforms[item->transform].m;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t number = item->index_count ? list->indices[item->first_index + 3 * index + i]
                                            : index / 2 * 4 + (index % 2 * 2 + i) % 4;
        const gesso_vertex *vertex = &list->vertices[item->first_vertex + number];
        double x = vertex->x + item->offset.x;
        double y = vertex->y + item->offset.y;
        corners[i] = (gesso_screen_vertex){m[0] * x + m[4] * y + m[12], m[1] * x + m[5] * y + m[13],
                                           m[2] * x + m[6] * y + m[14], m[3] * x + m[7] * y + m[15]};
    }
}

// The pixels where x X + y Y + constant is positive.
typedef struct half_plane {
    double x, y, constant;
} half_plane;

// Three edges, then the near and far planes. Working before the division by w spares cutting triangles up.
enum { SIDES = 5 };

// False for a triangle with no area.
static bool find_sides(const gesso_screen_vertex corners[3], half_plane sides[SIDES])
{
    for (int i = 0; i < 3; i++) {
        const gesso_screen_vertex *a = &corners[(i + 1) % 3];
        const gesso_screen_vertex *b = &corners[(i + 2) % 3];
        sides[i] = (half_plane){a->y * b->w - a->w * b->y, a->w * b->x - a->x * b->w, a->x * b->y - a->y * b->x};
    }
    double volume = sides[0].x * corners[0].x + sides[0].y * corners[0].y + sides[0].constant * corners[0].w;
    double sign = volume < 0 ? -1 : 1;
    sides[3] = sides[4] = (half_plane){0};
    for (int i = 0; i < 3; i++) {
        sides[i] = (half_plane){sign * sides[i].x, sign * sides[i].y, sign * sides[i].constant};
        const double room[2] = {corners[i].z, corners[i].w - corners[i].z};
        for (int j = 0; j < 2; j++) {
            sides[3 + j].x += room[j] * sides[i].x;
            sides[3 + j].y += room[j] * sides[i].y;
            sides[3 + j].constant += room[j] * sides[i].constant;
        }
    }
    return volume != 0 && isfinite(volume);
}

// The first pixel whose centre is at or past `edge`, kept from `low` to `high`.
static int32_t first_pixel(double edge, int32_t low, int32_t high)
{
    if (!(edge > low)) {
        return low;
    }
    return edge < high ? (int32_t)ceil(edge - 0.5) : high;
}

static gesso_pixel_box rows_of(const gesso_screen_vertex corners[3], gesso_pixel_box bounds)
{
    double top = INFINITY;
    double bottom = -INFINITY;
    for (int i = 0; i < 3; i++) {
        if (corners[i].w <= 0) {
            return bounds;
        }
        top = fmin(top, corners[i].y / corners[i].w);
        bottom = fmax(bottom, corners[i].y / corners[i].w);
    }
    return (gesso_pixel_box){bounds.left, first_pixel(top - 1, bounds.top, bounds.bottom), bounds.right,
                             first_pixel(bottom + 1, bounds.top, bounds.bottom)};
}

// Marks only where each run of pixels starts and ends, so a triangle costs its height and not its area.
// Returns that height.
static int32_t count_triangle(const gesso_screen_vertex corners[3], gesso_pixel_box bounds, int32_t width,
                              uint32_t *steps)
{
    half_plane sides[SIDES];
    if (!find_sides(corners, sides)) {
        return 0;
    }
    bounds = rows_of(corners, bounds);
    for (int32_t y = bounds.top; y < bounds.bottom; y++) {
        int32_t left = bounds.left;
        int32_t right = bounds.right;
        // A centre on an edge belongs to the triangle whose top or left edge that is.
        for (const half_plane *side = sides; side < sides + SIDES; side++) {
            double rest = side->y * (y + 0.5) + side->constant;
            if (side->x > 0) {
                left = first_pixel(-rest / side->x, left, right);
            } else if (side->x < 0) {
                right = first_pixel(-rest / side->x, left, right);
            } else if (rest < 0 || (rest == 0 && side->y < 0)) {
                right = left;
            }
        }
        uint32_t *row = steps + (size_t)y * (size_t)width;
        if (left < right) {
            row[left]++;
        }
        if (left < right && right < width) {
            row[right]--;
        }
    }
    return bounds.bottom > bounds.top ? bounds.bottom - bounds.top : 0;
}

static gesso_overdraw sum_steps(uint32_t *steps, int32_t width, int32_t height)
{
    gesso_overdraw total = {0};
    for (int32_t y = 0; y < height; y++) {
        uint32_t layers = 0;
        for (int32_t x = 0; x < width; x++, steps++) {
            layers += *steps;
            *steps = layers;
            total.layers += layers;
            total.covered_pixels += layers > 0;
            if (layers > total.peak) {
                total.peak = layers;
                total.peak_x = x;
                total.peak_y = y;
            }
        }
    }
    total.mean = total.layers ? (double)total.layers / ((double)width * height) : 0;
    return total;
}

gesso_result gesso_measure_overdraw(gesso_context *ui, uint32_t *layers, gesso_overdraw *overdraw)
{
    *overdraw = (gesso_overdraw){0};
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    size_t pixels = (size_t)list->width * (size_t)list->height;
    uint32_t *steps = layers ? layers : gesso__alloc(gesso_context_allocator(ui), pixels, sizeof *steps);
    if (!steps) {
        return gesso_fail(ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    memset(steps, 0, pixels * sizeof *steps);
    const int64_t most_rows = 1 << 27;
    int64_t rows = 0;
    for (uint32_t i = 0; i < list->item_count; i++) {
        const gesso_draw_item *item = &list->items[i];
        uint32_t count = item->flags & GESSO_ITEM_HIDDEN ? 0 : gesso_item_triangle_count(item);
        for (uint32_t index = 0; index < count && rows <= most_rows; index++) {
            gesso_screen_vertex corners[3];
            gesso_item_triangle(list, item, index, corners);
            rows += count_triangle(corners, item->bounds, list->width, steps);
        }
    }
    *overdraw = rows <= most_rows ? sum_steps(steps, list->width, list->height) : *overdraw;
    if (!layers) {
        gesso__free(gesso_context_allocator(ui), steps);
    }
    return rows <= most_rows
               ? GESSO_OK
               : gesso_fail(ui, GESSO_ERROR_LIMIT,
                            "the heights of all triangles add up to more than the limit of 134,217,728 pixels");
}
