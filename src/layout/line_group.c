// The horizontal and vertical layout groups.
#include "layout/line.h"
#include "tree/adding.h"
#include "tree/placing.h"

static float scale_of(const line *along, const gesso_member *member)
{
    return along->scales ? member->scale : 1.0F;
}

static gesso_offer total_on_main(const line *along, const gesso_layout_input *input)
{
    line_sums sums = {0};
    for (uint32_t i = 0; i < input->member_count; i++) {
        add_on_main(along, &sums, &input->members[i].offer, scale_of(along, &input->members[i]));
    }
    return main_offer(along, sums, input->member_count);
}

static gesso_offer total_on_cross(const line *along, const gesso_layout_input *input)
{
    gesso_offer most = {0};
    for (uint32_t i = 0; i < input->member_count; i++) {
        add_on_cross(along, &most, &input->members[i].offer, scale_of(along, &input->members[i]));
    }
    return cross_offer(along, most);
}

static void put_in_cell(const line *along, gesso_member *member, float start, float cell)
{
    member->scale = scale_of(along, member);
    if (along->controls) {
        member->size = cell;
    }
    member->position = start + (cell - member->size) * along->room.alignment;
}

// Members that reach their maximum leave more for the rest, which may bring more of those to theirs. Each round stops
// all that it can, so there are few.
static void share_out(const line *along, const gesso_layout_input *input, line_plan *plan)
{
    for (uint32_t stopped_before = 0;;) {
        uint32_t stopped = 0;
        double left = plan->spare;
        double growing = 0;
        for (uint32_t i = 0; i < input->member_count; i++) {
            const gesso_member *member = &input->members[i];
            float headroom = member->offer.max - member->offer.preferred;
            if (member->offer.max >= 0 && flexible_of(along, &member->offer) * plan->share > headroom) {
                stopped++;
                left -= headroom * scale_of(along, member);
            } else {
                growing += flexible_of(along, &member->offer) * scale_of(along, member);
            }
        }
        if (stopped <= stopped_before) {
            return;
        }
        if (growing <= 0) {
            plan->unused = (float)left;
            return;
        }
        plan->share = (float)(left / growing);
        stopped_before = stopped;
    }
}

static void arrange_main(const line *along, const gesso_layout_input *input)
{
    gesso_offer total = total_on_main(along, input);
    line_plan plan = plan_line(along, &total);
    if (plan.share > 0) {
        share_out(along, input, &plan);
    }
    double at = first_cell_start(along, &total, &plan);
    for (uint32_t i = 0; i < input->member_count; i++) {
        gesso_member *member = &input->members[along->reversed ? input->member_count - 1 - i : i];
        float cell = within_max(&member->offer, main_cell(along, &plan, &member->offer));
        put_in_cell(along, member, (float)at, cell);
        at += cell * member->scale + along->spacing;
    }
}

static void arrange_cross(const line *along, const gesso_layout_input *input)
{
    for (uint32_t i = 0; i < input->member_count; i++) {
        gesso_member *member = &input->members[i];
        float cell = cross_cell(along, &member->offer);
        put_in_cell(along, member, aligned_start(&along->room, cell * scale_of(along, member)), cell);
    }
}

static const int32_t MAIN_AXES[] = {GESSO_AXIS_X, GESSO_AXIS_Y};

static void measure(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer)
{
    line along = line_of(call->component, input->size, input->axis);
    *offer = is_main_axis(call->user, input->axis) ? total_on_main(&along, input) : total_on_cross(&along, input);
}

static void arrange(const gesso_call *call, const gesso_layout_input *input)
{
    line along = line_of(call->component, input->size, input->axis);
    if (is_main_axis(call->user, input->axis)) {
        arrange_main(&along, input);
    } else {
        arrange_cross(&along, input);
    }
}

static uint32_t rules(const gesso_line_layout_group *group, int32_t axis, int32_t main_axis)
{
    bool controls = axis == GESSO_AXIS_X ? group->child_control_width : group->child_control_height;
    bool scales = axis == GESSO_AXIS_X ? group->child_scale_width : group->child_scale_height;
    return (controls ? GESSO_GROUP_READS_OFFERS | GESSO_GROUP_SETS_SIZE : 0U) | (scales ? 0U : GROUP_IGNORES_SCALE) |
           (axis != main_axis ? GESSO_GROUP_ONE_BY_ONE : 0U);
}

static uint32_t horizontal_rules(const void *group, int32_t axis)
{
    return rules(group, axis, GESSO_AXIS_X);
}

static uint32_t vertical_rules(const void *group, int32_t axis)
{
    return rules(group, axis, GESSO_AXIS_Y);
}

static const gesso_line_layout_group DEFAULTS = {COMPONENT_DEFAULTS(gesso_line_layout_group),
                                                 .child_control_width = true, .child_control_height = true,
                                                 .child_force_expand_width = true, .child_force_expand_height = true};

static const gesso_property PROPERTIES[] = {
    GROUP_PROPERTIES(gesso_line_layout_group),
    PROPERTY(gesso_line_layout_group, spacing, FLOAT, GESSO_DIRTY_LAYOUT),
    PROPERTY(gesso_line_layout_group, child_control_width, BOOL, GESSO_DIRTY_WIDTH),
    PROPERTY(gesso_line_layout_group, child_control_height, BOOL, GESSO_DIRTY_HEIGHT),
    PROPERTY(gesso_line_layout_group, child_force_expand_width, BOOL, GESSO_DIRTY_WIDTH),
    PROPERTY(gesso_line_layout_group, child_force_expand_height, BOOL, GESSO_DIRTY_HEIGHT),
    PROPERTY(gesso_line_layout_group, child_scale_width, BOOL, GESSO_DIRTY_WIDTH),
    PROPERTY(gesso_line_layout_group, child_scale_height, BOOL, GESSO_DIRTY_HEIGHT),
    PROPERTY(gesso_line_layout_group, reverse_arrangement, BOOL, GESSO_DIRTY_LAYOUT),
};

static const gesso_component_type HORIZONTAL = {COMPONENT_TABLE(horizontal_layout_group, DEFAULTS, PROPERTIES),
                                                .state_size = sizeof(line_state),
                                                .user = (void *)&MAIN_AXES[0],
                                                .measure = measure,
                                                .arrange = arrange,
                                                .group_rules = horizontal_rules};

static const gesso_component_type VERTICAL = {COMPONENT_TABLE(vertical_layout_group, DEFAULTS, PROPERTIES),
                                              .state_size = sizeof(line_state),
                                              .user = (void *)&MAIN_AXES[1],
                                              .measure = measure,
                                              .arrange = arrange,
                                              .group_rules = vertical_rules};

QUICK_COMPONENT_FUNCTIONS(horizontal_layout_group, HORIZONTAL, QUICK_HORIZONTAL, NULL)
QUICK_COMPONENT_FUNCTIONS(vertical_layout_group, VERTICAL, QUICK_VERTICAL, NULL)
