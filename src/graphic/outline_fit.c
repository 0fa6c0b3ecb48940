// Fits an outline round the cells of a grid. The grid is cut in two, and the halves again, wherever that saves more
// than its vertices cost, and each piece is a box with some corners cut off. Pieces keep to their own side of each cut,
// so they cannot overlap, and islands and holes need no case of their own.
#include "base/polygon.h"
#include "base/scalar.h"
#include "graphic/outline.h"

// How far some cells reach in eight directions: counter-clockwise from +x, so that the odd ones are corners.
typedef struct octagon {
    int32_t reach[8];
} octagon;

enum { RIGHT = 0, TOP = 2, LEFT = 4, BOTTOM = 6, NOWHERE = -4 * OUTLINE_GRID };

static const int32_t ALONG_X[8] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int32_t ALONG_Y[8] = {0, 1, 1, 1, 0, -1, -1, -1};
static const octagon EMPTY = {{NOWHERE, NOWHERE, NOWHERE, NOWHERE, NOWHERE, NOWHERE, NOWHERE, NOWHERE}};

typedef struct fitting {
    const outline_grid *grid;
    octagon pieces[MOST_OUTLINE_PIECES];
    uint32_t piece_count;
} fitting;

static octagon with_cell(octagon shape, int32_t x, int32_t y)
{
    for (int i = 0; i < 8; i++) {
        int32_t reach = ALONG_X[i] * (x + (ALONG_X[i] > 0)) + ALONG_Y[i] * (y + (ALONG_Y[i] > 0));
        shape.reach[i] = max_int(shape.reach[i], reach);
    }
    return shape;
}

static octagon joined(octagon a, const octagon *b)
{
    for (int i = 0; i < 8; i++) {
        a.reach[i] = max_int(a.reach[i], b->reach[i]);
    }
    return a;
}

// The length that is cut off both sides at a corner: 0 where that is not worth a vertex.
static int32_t cut_at(const outline_grid *grid, const octagon *shape, int corner)
{
    int32_t cut = shape->reach[corner - 1] + shape->reach[(corner + 1) % 8] - shape->reach[corner];
    return 0.5F * (float)(cut * cut) > grid->vertex_cost ? cut : 0;
}

static float cost_of(const outline_grid *grid, const octagon *shape)
{
    const int32_t *reach = shape->reach;
    float cost = (float)((reach[RIGHT] + reach[LEFT]) * (reach[TOP] + reach[BOTTOM])) + 4 * grid->vertex_cost;
    for (int corner = 1; corner < 8; corner += 2) {
        int32_t cut = cut_at(grid, shape, corner);
        cost -= cut ? 0.5F * (float)(cut * cut) - grid->vertex_cost : 0;
    }
    return cost;
}

static bool is_seen(const outline_grid *grid, int axis, int32_t line, int32_t along)
{
    return axis == 0 ? grid->is_seen[along][line] : grid->is_seen[line][along];
}

// Round what is seen of one column, for axis 0, or row, from `low` up to `high`.
static octagon round_line(const outline_grid *grid, int axis, int32_t line, int32_t low, int32_t high)
{
    while (low < high && !is_seen(grid, axis, line, low)) {
        low++;
    }
    while (low < high && !is_seen(grid, axis, line, high - 1)) {
        high--;
    }
    if (low == high) {
        return EMPTY;
    }
    return axis == 0 ? with_cell(with_cell(EMPTY, line, low), line, high - 1)
                     : with_cell(with_cell(EMPTY, low, line), high - 1, line);
}

typedef struct division {
    octagon halves[2];
    float cost;
} division;

// Tries each cut across an axis. No single cut gains anything on a ring, so a cut counts as dearer the further it is
// from the middle of the longer side, from where the next cuts reach the hole.
static void try_cuts(const outline_grid *grid, const octagon *shape, int axis, division *best)
{
    const int32_t low[2] = {-shape->reach[LEFT], -shape->reach[BOTTOM]};
    const int32_t high[2] = {shape->reach[RIGHT], shape->reach[TOP]};
    int32_t count = high[axis] - low[axis];
    int32_t breadth = high[!axis] - low[!axis];
    octagon lines[OUTLINE_GRID];
    octagon after[OUTLINE_GRID + 1];
    after[count] = EMPTY;
    for (int32_t i = count; i-- > 0;) {
        lines[i] = round_line(grid, axis, low[axis] + i, low[!axis], high[!axis]);
        after[i] = joined(lines[i], &after[i + 1]);
    }
    octagon before = EMPTY;
    for (int32_t i = 1; i < count; i++) {
        before = joined(before, &lines[i - 1]);
        float imbalance = ((float)max_int(i, count - i) + 0.5F * (float)breadth) * (float)breadth;
        float cost = cost_of(grid, &before) + cost_of(grid, &after[i]) + 0.25F * imbalance;
        if (cost < best->cost) {
            *best = (division){{before, after[i]}, cost};
        }
    }
}

// Lists the pieces of a shape, and returns their cost.
static float divide(fitting *job, const octagon *shape, int cuts_left)
{
    float whole = cost_of(job->grid, shape);
    uint32_t first = job->piece_count;
    if (cuts_left > 0 && whole > 8 * job->grid->vertex_cost) {
        division best = {.cost = INFINITY};
        try_cuts(job->grid, shape, 0, &best);
        try_cuts(job->grid, shape, 1, &best);
        float parts = best.cost;
        if (is_finite(parts)) {
            parts = divide(job, &best.halves[0], cuts_left - 1);
            parts += divide(job, &best.halves[1], cuts_left - 1);
        }
        if (parts < whole) {
            return parts;
        }
    }
    job->pieces[first] = *shape;
    job->piece_count = first + 1;
    return whole;
}

// Its corners, counter-clockwise. Returns how many.
static uint32_t corners_of(const outline_grid *grid, const octagon *shape, gesso_vec2 *corners)
{
    uint32_t count = 0;
    for (int corner = 1; corner < 8; corner += 2) {
        int32_t x = ALONG_X[corner] > 0 ? shape->reach[RIGHT] : -shape->reach[LEFT];
        int32_t y = ALONG_Y[corner] > 0 ? shape->reach[TOP] : -shape->reach[BOTTOM];
        int32_t cut = cut_at(grid, shape, corner);
        // The cut starts on the side that comes before the corner, and so back from the side that comes after.
        for (int end = 0; end <= (cut > 0); end++) {
            int side = end ? corner - 1 : (corner + 1) % 8;
            corners[count++] = (gesso_vec2){(float)(x - cut * ALONG_X[side]), (float)(y - cut * ALONG_Y[side])};
        }
    }
    return count;
}

static uint32_t vertex_at(grid_outline *outline, gesso_vec2 point)
{
    uint32_t number = 0;
    while (number < outline->vertex_count &&
           (outline->vertices[number].x != point.x || outline->vertices[number].y != point.y)) {
        number++;
    }
    outline->vertices[number] = point;
    outline->vertex_count += number == outline->vertex_count;
    return number;
}

// The next vertex on the way from one to a corner: the corner, unless one of another piece lies between.
static uint32_t next_vertex(const grid_outline *outline, uint32_t from, uint32_t corner)
{
    gesso_vec2 start = outline->vertices[from];
    for (uint32_t i = 0; i < outline->vertex_count; i++) {
        gesso_vec2 point = outline->vertices[i];
        gesso_vec2 gone = {point.x - start.x, point.y - start.y};
        gesso_vec2 left = {outline->vertices[corner].x - point.x, outline->vertices[corner].y - point.y};
        corner = gone.x * left.y == gone.y * left.x && gone.x * left.x + gone.y * left.y > 0 ? i : corner;
    }
    return corner;
}

// Neighbours share every vertex along a cut, or a turned sprite would show cracks there.
static void add_piece(grid_outline *outline, const uint32_t *corners, uint32_t count)
{
    uint32_t border[MOST_OUTLINE_VERTICES];
    uint32_t length = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t end = corners[(i + 1) % count];
        for (uint32_t at = corners[i]; at != end; at = next_vertex(outline, at, end)) {
            border[length++] = at;
        }
    }
    outline->index_count +=
        gesso__triangulate(outline->vertices, border, length, outline->indices + outline->index_count);
}

void gesso__fit_outline(const outline_grid *grid, grid_outline *outline)
{
    outline->vertex_count = outline->index_count = 0;
    octagon all = EMPTY;
    for (int32_t y = 0; y < grid->size[1]; y++) {
        octagon row = round_line(grid, 1, y, 0, grid->size[0]);
        all = joined(all, &row);
    }
    if (all.reach[0] == NOWHERE) {
        return;
    }
    fitting job = {.grid = grid};
    divide(&job, &all, MOST_OUTLINE_CUTS);
    uint32_t numbers[MOST_OUTLINE_PIECES][8];
    uint32_t counts[MOST_OUTLINE_PIECES];
    for (uint32_t i = 0; i < job.piece_count; i++) {
        gesso_vec2 corners[8];
        counts[i] = corners_of(grid, &job.pieces[i], corners);
        for (uint32_t j = 0; j < counts[i]; j++) {
            numbers[i][j] = vertex_at(outline, corners[j]);
        }
    }
    for (uint32_t i = 0; i < job.piece_count; i++) {
        add_piece(outline, numbers[i], counts[i]);
    }
}
