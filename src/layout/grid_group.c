// The grid layout group. A line is a row or column along the start axis; members fill one line after another.
#include "base/scalar.h"
#include "layout/layout.h"
#include "layout/padding.h"
#include "tree/placing.h"

typedef struct grid_axis {
    group_room room;
    float cell, spacing;
    bool mirrored;
} grid_axis;

static grid_axis axis_of(const gesso_grid_layout_group *grid, gesso_vec2 size, int32_t axis)
{
    group_room room = room_of(grid->padding, grid->child_alignment, size, axis);
    return axis == GESSO_AXIS_X ? (grid_axis){room, grid->cell_size.x, grid->spacing.x, grid->start_corner % 2 == 1}
                                : (grid_axis){room, grid->cell_size.y, grid->spacing.y, grid->start_corner / 2 == 1};
}

static float span(const grid_axis *along, int32_t cells)
{
    return (float)cells * (along->cell + along->spacing) - along->spacing;
}

static int32_t cells_that_fit(const grid_axis *along)
{
    const float unlimited = 1e9F;
    float step = along->cell + along->spacing;
    float room = along->room.size - along->room.padding + along->spacing + 0.001F;
    return (int32_t)(step > 0 ? clamp_float(room / step, 1, unlimited) : unlimited);
}

static int32_t divide_up(int32_t count, int32_t by)
{
    return count > 0 ? (count - 1) / by + 1 : 0;
}

static bool fixes_count_on(const gesso_grid_layout_group *grid, int32_t axis)
{
    return grid->constraint == (axis == GESSO_AXIS_X ? GESSO_GRID_FIXED_COLUMN_COUNT : GESSO_GRID_FIXED_ROW_COUNT);
}

static void measure(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer)
{
    const gesso_grid_layout_group *grid = call->component;
    int32_t count = (int32_t)input->member_count;
    int32_t least =
        fixes_count_on(grid, input->axis) ? grid->constraint_count : divide_up(count, grid->constraint_count);
    int32_t preferred = least;
    if (grid->constraint == GESSO_GRID_FLEXIBLE && input->axis == GESSO_AXIS_X) {
        least = 1;
        preferred = (int32_t)ceil(sqrt(count));
    } else if (grid->constraint == GESSO_GRID_FLEXIBLE) {
        grid_axis across = axis_of(grid, input->size, GESSO_AXIS_X);
        least = preferred = divide_up(count, cells_that_fit(&across));
    }
    grid_axis along = axis_of(grid, input->size, input->axis);
    offer->min = along.room.padding + span(&along, least);
    offer->preferred = along.room.padding + span(&along, preferred);
}

static int32_t capacity(const gesso_grid_layout_group *grid, const grid_axis *along, int32_t axis, int32_t count)
{
    if (grid->constraint == GESSO_GRID_FLEXIBLE) {
        return cells_that_fit(along);
    }
    return fixes_count_on(grid, axis) ? grid->constraint_count : max_int(1, divide_up(count, grid->constraint_count));
}

// With a fixed number of lines none may stay empty, so this many of the last members each get one to themselves.
static int32_t loners(int32_t count, int32_t per_line, int32_t lines)
{
    int32_t empty = lines - divide_up(count, per_line);
    if (count <= lines || empty <= 0 || per_line == 1) {
        return 0;
    }
    return empty + empty / (per_line - 1) + (count % per_line == 1);
}

static float cell_start(const grid_axis *along, int32_t cell, int32_t block)
{
    int32_t place = along->mirrored ? block - 1 - cell : cell;
    return aligned_start(&along->room, span(along, block)) + (float)place * (along->cell + along->spacing);
}

// A member that its maximum keeps from filling the cell is aligned in it.
static float start_in_cell(const grid_axis *along, float size)
{
    return (along->cell - size) * along->room.alignment;
}

static void place_cells(const gesso_context *ui, const gesso_grid_layout_group *grid, const gesso_layout_input *input)
{
    const grid_axis axes[2] = {axis_of(grid, input->size, GESSO_AXIS_X), axis_of(grid, input->size, GESSO_AXIS_Y)};
    int32_t along = grid->start_axis;
    int32_t across = 1 - along;
    int32_t count = (int32_t)input->member_count;
    int32_t per_line = capacity(grid, &axes[along], along, count);
    int32_t lines = capacity(grid, &axes[across], across, count);
    bool lines_fixed = fixes_count_on(grid, across);
    int32_t first_loner = count - (lines_fixed ? loners(count, per_line, lines) : 0);
    int32_t block[2];
    block[along] = min_int(per_line, count);
    block[across] = min_int(lines, lines_fixed ? count : divide_up(count, per_line));

    for (int32_t i = 0; i < count; i++) {
        int32_t cell[2];
        cell[along] = i < first_loner ? i % per_line : 0;
        cell[across] = i < first_loner ? i / per_line : lines - (count - i);
        gesso_member *member = &input->members[i];
        float width = min_float(axes[0].cell, gesso__maximum_of(ui, find_node(ui, member->node), GESSO_AXIS_X));
        member->other_position = cell_start(&axes[0], cell[0], block[0]) + start_in_cell(&axes[0], width);
        member->position = cell_start(&axes[1], cell[1], block[1]) + start_in_cell(&axes[1], member->size);
    }
}

// A cell's x can depend on the group's height, so both positions wait for y.
static void arrange(const gesso_call *call, const gesso_layout_input *input)
{
    const gesso_grid_layout_group *grid = call->component;
    float cell = input->axis == GESSO_AXIS_X ? grid->cell_size.x : grid->cell_size.y;
    for (uint32_t i = 0; i < input->member_count; i++) {
        gesso_member *member = &input->members[i];
        member->size = min_float(cell, gesso__maximum_of(call->ui, find_node(call->ui, member->node), input->axis));
        member->scale = 1;
    }
    if (input->axis == GESSO_AXIS_Y) {
        place_cells(call->ui, grid, input);
    }
}

static uint32_t rules(const void *grid, int32_t axis)
{
    (void)grid;
    return GESSO_GROUP_SETS_SIZE | GROUP_IGNORES_SCALE | (axis == GESSO_AXIS_Y ? GESSO_GROUP_PLACES_BOTH : 0U);
}

static const char *const CORNERS[] = {"upper_left", "upper_right", "lower_left", "lower_right", NULL};
static const char *const AXES[] = {"horizontal", "vertical", NULL};
static const char *const CONSTRAINTS[] = {"flexible", "fixed_column_count", "fixed_row_count", NULL};

static const gesso_grid_layout_group DEFAULTS = {COMPONENT_DEFAULTS(gesso_grid_layout_group), .cell_size = {100, 100},
                                                 .constraint_count = 2};

static const gesso_property PROPERTIES[] = {
    GROUP_PROPERTIES(gesso_grid_layout_group),
    PROPERTY(gesso_grid_layout_group, cell_size, VEC2, GESSO_DIRTY_LAYOUT),
    PROPERTY(gesso_grid_layout_group, spacing, VEC2, GESSO_DIRTY_LAYOUT),
    PROPERTY(gesso_grid_layout_group, start_corner, ENUM, GESSO_DIRTY_LAYOUT, .choices = CORNERS),
    PROPERTY(gesso_grid_layout_group, start_axis, ENUM, GESSO_DIRTY_LAYOUT, .choices = AXES),
    PROPERTY(gesso_grid_layout_group, constraint, ENUM, GESSO_DIRTY_LAYOUT, .choices = CONSTRAINTS),
    PROPERTY(gesso_grid_layout_group, constraint_count, INT, GESSO_DIRTY_LAYOUT, .min = 1, .max = 1e9F),
};

static const gesso_component_type GRID = {COMPONENT_TABLE(grid_layout_group, DEFAULTS, PROPERTIES),
                                          .height_follows_width = true, .measure = measure, .arrange = arrange,
                                          .group_rules = rules};

COMPONENT_FUNCTIONS(grid_layout_group, GRID)
