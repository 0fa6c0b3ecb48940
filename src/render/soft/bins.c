// Sorts a slice's primitives by the tiles that they reach.
#include <string.h>

#include "render/soft/renderer.h"

static bool is_blank(const primitive *shape)
{
    return !shape->level && !(shape->flags & PRIMITIVE_BOX) && shape->tint.even == 0 && shape->tint.odd == 0;
}

static bool hides(const primitive *shape)
{
    return (shape->flags & (PRIMITIVE_OPAQUE | PRIMITIVE_POLYGON)) == PRIMITIVE_OPAQUE && !shape->finish;
}

// One loop for rows and columns, since the processor cannot foresee where either would end.
static visit *add_visits(const gesso_soft *soft, gesso_pixel_box range, uint32_t index, visit *next)
{
    const int32_t columns = soft->columns;
    const tile *row = soft->tiles.items + (ptrdiff_t)range.top * columns;
    int32_t column = range.left;
    for (int64_t left = pixels_area(range); left > 0; left--) {
        uint32_t bin = row[column].bin;
        *next = (visit){bin, index};
        next += bin != NO_BIN;
        int32_t wraps = -(++column == range.right);
        row += wraps & columns;
        column -= wraps & (range.right - range.left);
    }
    return next;
}

static bool list_visits(const gesso_soft *soft, worker *own, const slice *of)
{
    own->visits.count = 0;
    if (!ARRAY_RESERVE(of->allocator, own->entries, of->drawn_count)) {
        return false;
    }
    for (uint32_t i = 0; i < of->drawn_count; i++) {
        const primitive *shape = &of->primitives.items[i];
        gesso_pixel_box box = pixels_intersection(shape->box, soft->all_damage);
        if (is_blank(shape) || pixels_are_empty(box)) {
            continue;
        }
        own->entries.items[i] =
            (bin_entry){(int16_t)box.left, (int16_t)box.top, (int16_t)box.right, (int16_t)box.bottom, i, hides(shape)};
        gesso_pixel_box range = tiles_under(box);
        if (!ARRAY_RESERVE(of->allocator, own->visits, own->visits.count + (size_t)pixels_area(range))) {
            return false;
        }
        visit *visits = own->visits.items;
        own->visits.count = (uint32_t)(add_visits(soft, range, i, visits + own->visits.count) - visits);
    }
    return true;
}

bool gesso__bin_primitives(const gesso_soft *soft, worker *own, slice *of)
{
    const size_t bin_count = soft->damaged.count;
    if (!list_visits(soft, own, of) || !ARRAY_RESERVE(of->allocator, of->binned, (size_t)own->visits.count + 1) ||
        !ARRAY_RESERVE(of->allocator, of->bin_starts, bin_count + 1)) {
        return false;
    }
    const visit *visits = own->visits.items;
    const uint32_t count = own->visits.count;
    uint32_t *starts = memset(of->bin_starts.items, 0, (bin_count + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        starts[visits[i].bin]++;
    }
    uint32_t fullest = 0;
    uint32_t total = 0;
    for (size_t bin = 0; bin <= bin_count; bin++) {
        fullest = starts[bin] > fullest ? starts[bin] : fullest;
        total += starts[bin];
        starts[bin] = total;
    }
    of->fullest_bin = fullest;
    for (uint32_t i = 0; i < count; i++) { // Each bin is filled from its end.
        of->binned.items[--starts[visits[i].bin]] = own->entries.items[visits[i].entry];
    }
    return true;
}
