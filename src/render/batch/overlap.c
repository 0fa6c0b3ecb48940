// A grid over the screen whose cells each keep a few boxes, so that an item costs the same however many came before.
#include "render/batch/batcher.h"

enum { GRID_SIDE = 32, CELL_BOXES = 12 };

typedef struct drawn_box {
    gesso_pixel_box box;
    uint32_t call;
} drawn_box;

typedef struct cell {
    uint32_t call; // Counts as drawing all over the cell.
    uint32_t count;
    drawn_box boxes[CELL_BOXES];
} cell;

struct overlap_grid {
    int32_t cell_width, cell_height;
    cell cells[GRID_SIDE][GRID_SIDE];
};

bool gesso__start_overlaps(gesso_batcher *batcher)
{
    if (!batcher->grid) {
        batcher->grid = gesso__alloc(&batcher->config.allocator, 1, sizeof *batcher->grid);
    }
    overlap_grid *grid = batcher->grid;
    if (!grid) {
        return false;
    }
    grid->cell_width = batcher->list->width / GRID_SIDE + 1;
    grid->cell_height = batcher->list->height / GRID_SIDE + 1;
    for (int i = 0; i < GRID_SIDE * GRID_SIDE; i++) {
        cell *each = &grid->cells[i / GRID_SIDE][i % GRID_SIDE];
        each->call = each->count = 0;
    }
    return true;
}

static gesso_pixel_box cells_under(const overlap_grid *grid, gesso_pixel_box box)
{
    return (gesso_pixel_box){box.left / grid->cell_width, box.top / grid->cell_height,
                             (box.right - 1) / grid->cell_width + 1, (box.bottom - 1) / grid->cell_height + 1};
}

// A full cell forgets where its earliest call drew, which holds the fewest items back.
static void note_in_cell(cell *at, drawn_box drawn)
{
    if (drawn.call <= at->call) {
        return;
    }
    if (at->count < CELL_BOXES) {
        at->boxes[at->count++] = drawn;
        return;
    }
    drawn_box *earliest = at->boxes;
    for (int i = 1; i < CELL_BOXES; i++) {
        earliest = at->boxes[i].call < earliest->call ? &at->boxes[i] : earliest;
    }
    at->call = earliest->call > at->call ? earliest->call : at->call;
    *earliest = drawn;
}

void gesso__note_overlap(overlap_grid *grid, gesso_pixel_box box, uint32_t call)
{
    gesso_pixel_box under = cells_under(grid, box);
    for (int32_t y = under.top; y < under.bottom; y++) {
        for (int32_t x = under.left; x < under.right; x++) {
            note_in_cell(&grid->cells[y][x], (drawn_box){box, call});
        }
    }
}

static uint32_t last_in_cell(const cell *at, gesso_pixel_box box, uint32_t last)
{
    for (uint32_t i = 0; i < at->count; i++) {
        if (at->boxes[i].call > last && pixels_overlap(at->boxes[i].box, box)) {
            last = at->boxes[i].call;
        }
    }
    return at->call > last ? at->call : last;
}

uint32_t gesso__last_overlap(const overlap_grid *grid, gesso_pixel_box box)
{
    gesso_pixel_box under = cells_under(grid, box);
    uint32_t last = 0;
    for (int32_t y = under.top; y < under.bottom; y++) {
        for (int32_t x = under.left; x < under.right; x++) {
            last = last_in_cell(&grid->cells[y][x], box, last);
        }
    }
    return last;
}
