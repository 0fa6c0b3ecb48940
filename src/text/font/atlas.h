// The glyph atlas: pages of shelves, each shelf a row of pictures of like height.
//
// A mesh pins the shelves that it shows. Once the pages have reached their budget, the shelves that have gone unused
// the longest and are not pinned make room for new ones.
#ifndef GESSO_TEXT_FONT_ATLAS_H
#define GESSO_TEXT_FONT_ATLAS_H

#include "graphic/mesh.h"
#include "text/font/image.h"

// A shelf is a whole number of bands high.
enum { PAGE_SIDE = 1024, BAND_HEIGHT = 8, PAGE_BANDS = PAGE_SIDE / BAND_HEIGHT };

// The bands of all pages are in one array. A shelf is named by its first band, which holds its state.
typedef struct atlas_band {
    gesso_texture texture;
    uint16_t row, page_height;
    bool is_color;
    bool taken; // By the shelf `shelf`.
    uint32_t shelf;
    uint16_t band_count, filled;
    uint32_t generation; // Goes up when the shelf is emptied, which ends its entries.
    uint64_t used_by;    // The serial of the last mesh.
} atlas_band;

typedef struct atlas_entry {
    image_recipe recipe; // Its glyph is 0 in a free slot.
    uint32_t shelf, generation;
    gesso_texture texture; // Zero for an empty picture.
    gesso_box box;         // In texels from the glyph's origin, with y up.
    gesso_box uv;
} atlas_entry;

typedef struct glyph_atlas {
    ARRAY(atlas_band) bands;
    uint32_t open[2][PAGE_BANDS + 1]; // By `is_color` and bands: 1 + the shelf that is being filled.
    size_t bytes;
    atlas_entry *entries; // Open addressing, at most half full.
    uint32_t entry_count, entry_capacity;
    glyph_image image;
    ARRAY(uint8_t) slot;
} glyph_atlas;

// The glyph's picture, made now if need be and pinned by the mesh. It has a clear texel all round. Valid until the
// next call. Null if it is empty, or after a failure, which is left in the mesh.
const atlas_entry *gesso__atlas_entry(gesso_mesh *mesh, const font_glyph *glyph, const image_recipe *recipe);

void gesso__atlas_free(gesso_context *ui, glyph_atlas *atlas);

#endif
