// Sliced and tiled images. Both cut the rect at the sprite's borders, one axis at a time.
#include "graphic/image.h"

// More tiles than this are enlarged until they are this few.
static const double MOST_QUADS = 16250;

// A stretch of one axis, and the texture coordinates at its ends.
typedef struct span {
    float from, to, uv_from, uv_to;
} span;

typedef struct cut_axis {
    span low, middle, high;
    float low_padding, high_padding;
    float tile; // The length of a whole tile.
    double tiles;
} cut_axis;

// One axis of the job, in canvas units.
typedef struct axis_input {
    float start, length, layout_length;
    float sprite_length, low_border, high_border, low_padding, high_padding; // In texels.
    float uv[4];
} axis_input;

static cut_axis cut(const axis_input *axis, float texels_per_unit)
{
    float snapping = axis->layout_length != 0 ? axis->length / axis->layout_length : 1.0F;
    float low = axis->low_border / texels_per_unit * snapping;
    float high = axis->high_border / texels_per_unit * snapping;
    float end = axis->start + axis->length;
    float low_cut = axis->start + low;
    float high_cut = end - high;
    // Neighbours take their shared edge from one number, so no seam can open between them.
    if (low + high > axis->length) {
        low_cut = high_cut = axis->start + low * (axis->length / (low + high));
    }
    high_cut = max_float(high_cut, low_cut);
    float tile = (axis->sprite_length - axis->low_border - axis->high_border) / texels_per_unit;
    float field = high_cut - low_cut;
    tile = tile > 0 ? tile : field;
    return (cut_axis){{axis->start, low_cut, axis->uv[0], axis->uv[1]},
                      {low_cut, high_cut, axis->uv[1], axis->uv[2]},
                      {high_cut, end, axis->uv[2], axis->uv[3]},
                      axis->low_padding / texels_per_unit,
                      axis->high_padding / texels_per_unit,
                      tile,
                      field > 0 ? ceil((double)field / tile) : 0};
}

static void cut_both(const image_job *job, cut_axis *x, cut_axis *y)
{
    const gesso_sprite_info *sprite = job->sprite;
    gesso_rect rect = job->input->rect;
    gesso_box outer = job->outer_uv;
    gesso_box inner = job->inner_uv;
    const axis_input across = {rect.x,
                               rect.width,
                               job->input->layout_rect.width,
                               sprite->rect.width,
                               sprite->border.left,
                               sprite->border.right,
                               sprite->padding.left,
                               sprite->padding.right,
                               {outer.min_x, inner.min_x, inner.max_x, outer.max_x}};
    const axis_input up = {rect.y,
                           rect.height,
                           job->input->layout_rect.height,
                           sprite->rect.height,
                           sprite->border.bottom,
                           sprite->border.top,
                           sprite->padding.bottom,
                           sprite->padding.top,
                           {outer.min_y, inner.min_y, inner.max_y, outer.max_y}};
    *x = cut(&across, job->texels_per_unit);
    *y = cut(&up, job->texels_per_unit);
}

static void add_cell(const image_job *job, span x, span y)
{
    if (x.to > x.from && y.to > y.from) {
        gesso_mesh_add_quad(job->mesh, &(gesso_box){x.from, y.from, x.to, y.to},
                            &(gesso_box){x.uv_from, y.uv_from, x.uv_to, y.uv_to}, job->input->color);
    }
}

static void padded_spans(const cut_axis *axis, span spans[3])
{
    spans[0] = axis->low;
    spans[1] = axis->middle;
    spans[2] = axis->high;
    spans[0].from += axis->low_padding;
    spans[2].to -= axis->high_padding;
}

void gesso__add_slices(const image_job *job)
{
    cut_axis x;
    cut_axis y;
    cut_both(job, &x, &y);
    span columns[3];
    span rows[3];
    padded_spans(&x, columns);
    padded_spans(&y, rows);
    for (int column = 0; column < 3; column++) {
        for (int row = 0; row < 3; row++) {
            if (column != 1 || row != 1 || job->image->fill_center) {
                add_cell(job, columns[column], rows[row]);
            }
        }
    }
}

// The last tile is cut at the field's edge, and its texture with it.
static span tile_span(const cut_axis *axis, int32_t index)
{
    span field = axis->middle;
    span tile = {field.from + (float)index * axis->tile, field.from + (float)(index + 1) * axis->tile, field.uv_from,
                 field.uv_to};
    if (tile.to > field.to || index + 1 >= axis->tiles) {
        tile.uv_to = lerp(field.uv_from, field.uv_to, saturate((field.to - tile.from) / axis->tile));
        tile.to = field.to;
    }
    return tile;
}

static void set_tile_count(cut_axis *axis, double count)
{
    if (axis->tiles > 0) {
        axis->tiles = fmin(fmax(floor(count), 1), fmin(axis->tiles, MOST_QUADS));
        axis->tile = (axis->middle.to - axis->middle.from) / (float)axis->tiles;
    }
}

// Enlarges the tiles, keeping their shape, where there would be too many.
static void limit_tiles(const image_job *job, cut_axis *x, cut_axis *y)
{
    double ring = job->has_border ? 2 : 0;
    if (job->image->fill_center) {
        double shape = (x->tiles + ring) / (y->tiles + ring);
        if ((x->tiles + ring) * (y->tiles + ring) > MOST_QUADS) {
            double longest = MOST_QUADS / (1 + ring); // A thin strip keeps one tile across.
            set_tile_count(x, fmin(sqrt(MOST_QUADS * shape), longest) - ring);
            set_tile_count(y, fmin(sqrt(MOST_QUADS / shape), longest) - ring);
        }
    } else if (2 * (x->tiles + y->tiles + 2) > MOST_QUADS) {
        double share = (MOST_QUADS / 2 - 2) / (x->tiles + y->tiles);
        set_tile_count(x, x->tiles * share);
        set_tile_count(y, y->tiles * share);
    }
}

static span repeated(const cut_axis *axis)
{
    span field = axis->middle;
    float times = axis->tile > 0 ? (field.to - field.from) / axis->tile : 0.0F;
    return (span){field.from, field.to, field.uv_from * times, field.uv_to * times};
}

static void add_tiled_border(const image_job *job, const cut_axis *x, const cut_axis *y)
{
    for (int32_t row = 0; row < y->tiles; row++) {
        add_cell(job, x->low, tile_span(y, row));
        add_cell(job, x->high, tile_span(y, row));
    }
    for (int32_t column = 0; column < x->tiles; column++) {
        add_cell(job, tile_span(x, column), y->low);
        add_cell(job, tile_span(x, column), y->high);
    }
    add_cell(job, x->low, y->low);
    add_cell(job, x->high, y->low);
    add_cell(job, x->low, y->high);
    add_cell(job, x->high, y->high);
}

void gesso__add_tiles(const image_job *job)
{
    cut_axis x;
    cut_axis y;
    cut_both(job, &x, &y);
    if (!job->has_border && (!job->image->fill_center || x.tiles == 0 || y.tiles == 0)) {
        return;
    }
    if (!job->has_border && job->can_repeat) {
        add_cell(job, repeated(&x), repeated(&y));
        return;
    }
    limit_tiles(job, &x, &y);
    for (int32_t row = 0; job->image->fill_center && row < y.tiles; row++) {
        for (int32_t column = 0; column < x.tiles; column++) {
            add_cell(job, tile_span(&x, column), tile_span(&y, row));
        }
    }
    if (job->has_border) {
        add_tiled_border(job, &x, &y);
    }
}
