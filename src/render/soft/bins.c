// Sorts a slice's primitives by the tiles that they reach.
#include <string.h>

#include "render/soft/renderer.h"

// An entry is marked at four corners, however many tiles it reaches.
static void mark_corners(gesso_pixel_box bins, int32_t grid_left, const worker *own, uint32_t *marks)
{
    for (const bin_entry *entry = own->entries.items, *end = entry + own->entries.count; entry < end; entry++) {
        gesso_pixel_box range = tiles_under(grid_left, box_of_entry(entry));
        marks[bin_at(bins, range.left, range.top)]++;
        marks[bin_at(bins, range.right, range.top)]--;
        marks[bin_at(bins, range.left, range.bottom)]--;
        marks[bin_at(bins, range.right, range.bottom)]++;
    }
}

// A bin holds the sum of the marks above it and to its left. Gives how many all hold, and leaves where each ends.
static uint64_t find_ends(gesso_pixel_box bins, slice *of)
{
    uint32_t *marks = of->bin_starts.items;
    const uint32_t pitch = bin_at(bins, bins.left, bins.top + 1);
    const uint32_t count = bin_at(bins, bins.left, bins.bottom);
    uint32_t size = 0;
    uint32_t fullest = 0;
    uint64_t total = 0;
    for (uint32_t bin = 0; bin < count; bin++) {
        marks[bin + pitch] += marks[bin];
        size += marks[bin];
        fullest = size > fullest ? size : fullest;
        total += size;
        marks[bin] = (uint32_t)total;
    }
    of->fullest_bin = fullest;
    return total;
}

// Each bin is filled from its end.
static void fill_bins(gesso_pixel_box bins, int32_t grid_left, const worker *own, slice *of)
{
    const ptrdiff_t pitch = bin_at(bins, bins.left, bins.top + 1);
    uint32_t *starts = of->bin_starts.items;
    bin_entry *binned = of->binned.items;
    for (const bin_entry *next = own->entries.items, *end = next + own->entries.count; next < end; next++) {
        const bin_entry entry = *next;
        gesso_pixel_box range = tiles_under(grid_left, box_of_entry(next));
        uint32_t *first = starts + bin_at(bins, range.left, range.top);
        const ptrdiff_t columns = range.right - range.left;
        const ptrdiff_t rows = range.bottom - range.top;
        if (columns <= 2 && rows <= 2) { // With no branch, which could not be foreseen. A bin may be written twice.
            uint32_t *const corners[4] = {first, first + columns - 1, first + (rows - 1) * pitch,
                                          first + (rows - 1) * pitch + columns - 1};
            const uint32_t places[4] = {*corners[0] - 1, *corners[1] - 1, *corners[2] - 1, *corners[3] - 1};
            for (int corner = 0; corner < 4; corner++) {
                binned[*corners[corner] = places[corner]] = entry;
            }
            continue;
        }
        for (uint32_t *row = first; row < first + rows * pitch; row += pitch) {
            for (ptrdiff_t column = 0; column < columns; column++) {
                binned[--row[column]] = entry;
            }
        }
    }
}

bool gesso__bin_entries(const gesso_soft *soft, const worker *own, slice *of)
{
    const size_t count = bin_at(soft->bins, soft->bins.left, soft->bins.bottom + 1);
    if (!ARRAY_RESERVE(of->allocator, of->bin_starts, count)) {
        return false;
    }
    mark_corners(soft->bins, soft->grid_left, own, memset(of->bin_starts.items, 0, count * sizeof(uint32_t)));
    const uint64_t total = find_ends(soft->bins, of);
    if (!ARRAY_RESERVE(of->allocator, of->binned, total + 1)) {
        return false;
    }
    fill_bins(soft->bins, soft->grid_left, own, of);
    return true;
}
