// The horizontal and vertical layout groups. Members follow one another on the main axis.
#include "base/scalar.h"
#include "layout/padding.h"

// A group's settings for one axis.
typedef struct line {
    group_room room;
    float spacing;
    float least_flexible;
    bool controls, scales, reversed;
} line;

static line line_of(const gesso_line_layout_group *group, const gesso_layout_input *input)
{
    bool is_x = input->axis == GESSO_AXIS_X;
    return (line){room_of(group->padding, group->child_alignment, input->size, input->axis),
                  group->spacing,
                  (is_x ? group->child_force_expand_width : group->child_force_expand_height) ? 1.0F : 0.0F,
                  is_x ? group->child_control_width : group->child_control_height,
                  is_x ? group->child_scale_width : group->child_scale_height,
                  group->reverse_arrangement};
}

static float scale_of(const line *along, const gesso_member *member)
{
    return along->scales ? member->scale : 1.0F;
}

static float flexible_of(const line *along, const gesso_member *member)
{
    return max_float(member->offer.flexible, along->least_flexible);
}

static gesso_offer main_offer(const line *along, const gesso_layout_input *input)
{
    // Doubles, so that the end of a list of many thousands is not moved by rounding.
    double gaps = input->member_count ? (double)along->spacing * (input->member_count - 1) : 0.0;
    double min = along->room.padding + gaps;
    double preferred = min;
    double flexible = 0;
    for (uint32_t i = 0; i < input->member_count; i++) {
        const gesso_member *member = &input->members[i];
        float scale = scale_of(along, member);
        min += member->offer.min * scale;
        preferred += member->offer.preferred * scale;
        flexible += flexible_of(along, member) * scale;
    }
    return (gesso_offer){(float)min, max_float((float)min, (float)preferred), (float)flexible, -1};
}

static gesso_offer cross_offer(const line *along, const gesso_layout_input *input)
{
    gesso_offer most = {0};
    for (uint32_t i = 0; i < input->member_count; i++) {
        const gesso_member *member = &input->members[i];
        float scale = scale_of(along, member);
        most.min = max_float(member->offer.min * scale, most.min);
        most.preferred = max_float(member->offer.preferred * scale, most.preferred);
        most.flexible = max_float(flexible_of(along, member) * scale, most.flexible);
    }
    float padding = along->room.padding;
    return (gesso_offer){most.min + padding, max_float(most.min, most.preferred) + padding, most.flexible, -1};
}

static void put_in_cell(const line *along, gesso_member *member, float start, float cell)
{
    member->scale = scale_of(along, member);
    if (along->controls) {
        member->size = cell;
    }
    member->position = start + (cell - member->size) * along->room.alignment;
}

static float within_max(const gesso_member *member, float size)
{
    return member->offer.max >= 0 ? min_float(size, member->offer.max) : size;
}

// How spare room is shared out: so much for each unit of flexibility, and what is left when no member can take more.
typedef struct sharing {
    float share, unused;
} sharing;

// Members that reach their maximum leave more for the rest, which may bring more of those to theirs. Each round stops
// all that it can, so there are few.
static sharing share_out(const line *along, const gesso_layout_input *input, float spare, float flexible)
{
    sharing result = {spare / flexible, 0};
    for (uint32_t stopped_before = 0;;) {
        uint32_t stopped = 0;
        double left = spare;
        double growing = 0;
        for (uint32_t i = 0; i < input->member_count; i++) {
            const gesso_member *member = &input->members[i];
            float headroom = member->offer.max - member->offer.preferred;
            if (member->offer.max >= 0 && flexible_of(along, member) * result.share > headroom) {
                stopped++;
                left -= headroom * scale_of(along, member);
            } else {
                growing += flexible_of(along, member) * scale_of(along, member);
            }
        }
        if (stopped <= stopped_before) {
            return result;
        }
        if (growing <= 0) {
            return (sharing){result.share, (float)left};
        }
        result.share = (float)(left / growing);
        stopped_before = stopped;
    }
}

static void arrange_main(const line *along, const gesso_layout_input *input)
{
    gesso_offer total = main_offer(along, input);
    float size = along->room.size;
    float growth = total.preferred != total.min ? saturate((size - total.min) / (total.preferred - total.min)) : 0.0F;
    float spare = size - total.preferred;
    sharing shared = {0, total.flexible == 0 ? spare : 0};
    if (spare > 0 && total.flexible > 0) {
        shared = share_out(along, input, spare, total.flexible);
    }
    float taken = total.preferred + (spare - shared.unused) - along->room.padding;
    double at = shared.unused > 0 ? aligned_start(&along->room, taken) : along->room.before;
    for (uint32_t i = 0; i < input->member_count; i++) {
        gesso_member *member = &input->members[along->reversed ? input->member_count - 1 - i : i];
        float cell = within_max(member, lerp(member->offer.min, member->offer.preferred, growth) +
                                            flexible_of(along, member) * shared.share);
        put_in_cell(along, member, (float)at, cell);
        at += cell * member->scale + along->spacing;
    }
}

static void arrange_cross(const line *along, const gesso_layout_input *input)
{
    float inner = along->room.size - along->room.padding;
    for (uint32_t i = 0; i < input->member_count; i++) {
        gesso_member *member = &input->members[i];
        float most = flexible_of(along, member) > 0 ? within_max(member, along->room.size) : member->offer.preferred;
        float cell = inner < member->offer.min ? member->offer.min : min_float(inner, most);
        put_in_cell(along, member, aligned_start(&along->room, cell * scale_of(along, member)), cell);
    }
}

// The two types differ only in their main axis, which each has as its `user`.
static const int32_t MAIN_AXES[] = {GESSO_AXIS_X, GESSO_AXIS_Y};

static bool is_main(const gesso_call *call, const gesso_layout_input *input)
{
    return input->axis == *(const int32_t *)call->user;
}

static void measure(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer)
{
    line along = line_of(call->component, input);
    *offer = is_main(call, input) ? main_offer(&along, input) : cross_offer(&along, input);
}

static void arrange(const gesso_call *call, const gesso_layout_input *input)
{
    line along = line_of(call->component, input);
    if (is_main(call, input)) {
        arrange_main(&along, input);
    } else {
        arrange_cross(&along, input);
    }
}

static uint32_t rules(const gesso_line_layout_group *group, int32_t axis, int32_t main_axis)
{
    bool controls = axis == GESSO_AXIS_X ? group->child_control_width : group->child_control_height;
    return (controls ? GESSO_GROUP_READS_OFFERS | GESSO_GROUP_SETS_SIZE : 0U) |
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
                                                .user = (void *)&MAIN_AXES[0], .measure = measure, .arrange = arrange,
                                                .group_rules = horizontal_rules};

static const gesso_component_type VERTICAL = {COMPONENT_TABLE(vertical_layout_group, DEFAULTS, PROPERTIES),
                                              .user = (void *)&MAIN_AXES[1], .measure = measure, .arrange = arrange,
                                              .group_rules = vertical_rules};

COMPONENT_FUNCTIONS(horizontal_layout_group, HORIZONTAL)
COMPONENT_FUNCTIONS(vertical_layout_group, VERTICAL)
