#include "draw/scope.h"

#include "draw/runs.h"

plane_map gesso__plane_to_pixels(const unit_walk *walk, const matrix *to_screen)
{
    plane_map map = gesso__plane_of(to_screen);
    for (int i = 0; i < 3; i++) {
        map.r[1][i] = walk->ui->screen.height * map.r[2][i] - map.r[1][i];
    }
    return map;
}

bool gesso__enter_space(const unit_walk *walk, draw_space *space)
{
    spoil_runs(walk);
    const matrix *from = &space->to_screen;
    // A plane that faces a perspective camera has one w all over. Dividing it out lets renderers take their fast paths.
    bool flat = from->c[0][3] == 0 && from->c[1][3] == 0;
    if (flat && !(from->c[3][3] > 0)) {
        return false;
    }
    double w = flat ? from->c[3][3] : 1.0;
    gesso_mat4 entry;
    float poison = 0; // Infinity or NaN times 0 is NaN.
    for (size_t i = 0; i < 4; i++) {
        const double *column = from->c[i];
        double flipped[4] = {column[0], walk->ui->screen.height * column[3] - column[1], column[2], column[3]};
        for (size_t j = 0; j < 4; j++) {
            entry.m[4 * i + j] = (float)(w == 1.0 ? flipped[j] : flipped[j] / w);
        }
        poison += (entry.m[4 * i] + entry.m[4 * i + 1] + (entry.m[4 * i + 2] + entry.m[4 * i + 3])) * 0.0F;
    }
    if (poison != 0.0F) {
        return false;
    }
    space->transform = walk->state->now.transforms.count;
    space->unit = walk->unit;
    space->upright = flat && entry.m[1] == 0 && entry.m[4] == 0;
    space->scale = (gesso_vec2){entry.m[0], entry.m[5]};
    space->shift = (gesso_vec2){entry.m[12], entry.m[13]};
    bool uniform = fabsf(space->scale.x + space->scale.y) < 1e-5F * space->scale.x;
    space->pixels_per_unit = space->upright && uniform ? space->scale.x : 0;
    if (!ARRAY_PUSH(&walk->ui->allocator, walk->state->spaces, *space) ||
        !ARRAY_PUSH(&walk->ui->allocator, walk->state->now.transforms, entry)) {
        walk->ui->failure = gesso__out_of_memory(walk->ui);
        return false;
    }
    return true;
}

gesso_box gesso__visible_box(const unit_walk *walk, const draw_space *space, gesso_pixel_box pixels)
{
    if (pixels_are_empty(pixels)) {
        return BOX_EMPTY;
    }
    // The margin covers rounding, and snapping to pixels.
    gesso_box box = {(float)pixels.left - 1, (float)pixels.top - 1, (float)pixels.right + 1, (float)pixels.bottom + 1};
    if (space->upright && space->scale.x != 0 && space->scale.y != 0) {
        box = box_moved(box, -space->shift.x, -space->shift.y);
        return box_with_point(box_with_point(BOX_EMPTY, box.min_x / space->scale.x, box.min_y / space->scale.y),
                              box.max_x / space->scale.x, box.max_y / space->scale.y);
    }
    plane_map forward = gesso__plane_to_pixels(walk, &space->to_screen);
    plane_map back;
    return gesso__plane_inverse(&forward, &back) ? gesso__plane_box(&back, box) : BOX_EMPTY;
}
