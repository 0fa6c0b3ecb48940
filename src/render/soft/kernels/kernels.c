// Compiled once for each instruction set, with GESSO_KERNELS naming its function in kernels.h.
#include "render/soft/kernels.h"

#include "render/soft/kernels/box.h"
#include "render/soft/kernels/coverage.h"
#include "render/soft/kernels/field.h"
#include "render/soft/kernels/finish.h"
#include "render/soft/kernels/quads.h"
#include "render/soft/kernels/spans.h"
#include "render/soft/kernels/stamps.h"
#include "render/soft/kernels/target.h"
#include "render/soft/kernels/texture_rows.h"

const kernel_table *GESSO_KERNELS(void)
{
    static const kernel_table table = {
        .draw_quads = draw_quads,
        .draw_polygon = draw_polygon,
        .draw_field = draw_field,
        .draw_stamps = draw_stamps,
        .draw_box = draw_box,
        .draw_finished = draw_finished,
        .cover_rect = cover_rect,
        .intersect = intersect,
        .blend_color = blend_color,
        .clear_tile = clear_tile,
        .load_tile = load_tile,
        .store_tile = store_tile,
        .end_stores = end_stores,
        .convert_row = convert_row,
        .halve_row = halve_row,
    };
    return &table;
}
