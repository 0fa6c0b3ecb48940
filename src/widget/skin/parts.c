#include "widget/skin/parts.h"

#include "tree/tree.h"

gesso_node gesso__skin_part(skin_job *job, gesso_node parent, const char *name, skin_place place)
{
    gesso_context *ui = job->ui;
    if (job->result != GESSO_OK) {
        return (gesso_node){0};
    }
    gesso_node node = gesso_node_create(ui, parent, name);
    job->result = node.id ? GESSO_OK : gesso__last_failure(ui);
    gesso_box anchors = place.anchors;
    gesso_box offsets = place.offsets;
    SKIN_STEP(job, gesso_node_set_anchors(ui, node, anchors.min_x, anchors.min_y, anchors.max_x, anchors.max_y));
    SKIN_STEP(job, gesso_node_set_offsets(ui, node, offsets.min_x, offsets.min_y, offsets.max_x, offsets.max_y));
    if (gesso_component_count(ui, parent, gesso_horizontal_layout_group_type()) ||
        gesso_component_count(ui, parent, gesso_vertical_layout_group_type())) {
        gesso_layout_element element = gesso_layout_element_default();
        element.ignore_layout = true;
        SKIN_STEP(job, gesso_layout_element_set(ui, node, &element));
    }
    return node;
}

static void set_image(skin_job *job, gesso_node node, skin_shape shape, gesso_image *image)
{
    image->type = shape <= SHAPE_PILL ? GESSO_IMAGE_SLICED : GESSO_IMAGE_SIMPLE;
    SKIN_STEP(job, gesso__skin_sprite(job->ui, shape, &image->sprite));
    SKIN_STEP(job, gesso_image_set(job->ui, node, image));
}

void gesso__skin_surface(skin_job *job, gesso_node node, skin_shape shape, gesso_color color, float roundness)
{
    gesso_image image = gesso_image_default();
    image.color = color;
    image.pixels_per_unit_multiplier = 1 / roundness;
    set_image(job, node, shape, &image);
}

gesso_node gesso__skin_picture(skin_job *job, gesso_node parent, const char *name, skin_place place, skin_shape shape,
                               gesso_color color)
{
    gesso_node node = gesso__skin_part(job, parent, name, place);
    gesso_image image = gesso_image_default();
    image.color = color;
    image.raycast_target = false;
    image.fill_center = shape != SHAPE_BORDER && shape != SHAPE_RING;
    set_image(job, node, shape, &image);
    return node;
}

void gesso__skin_text(skin_job *job, gesso_node node, const char *text, gesso_color color, int32_t alignment)
{
    gesso_text label = gesso_text_default();
    label.text = text;
    label.color = color;
    label.font = job->theme.font;
    label.font_size = job->theme.font_size;
    label.horizontal_alignment = alignment;
    label.vertical_alignment = GESSO_VERTICAL_MIDDLE;
    label.text_wrapping_mode = GESSO_TEXT_NO_WRAP;
    label.overflow_mode = GESSO_TEXT_ELLIPSIS;
    // A line too tall for its rect would be cut out whole.
    label.margin.top = label.margin.bottom = -label.font_size;
    label.raycast_target = false;
    SKIN_STEP(job, gesso_text_set(job->ui, node, &label));
}

void gesso__skin_size(skin_job *job, gesso_node node, float width, float height)
{
    gesso_layout_element element = gesso_layout_element_default();
    element.preferred_width = max_float(width, -1);
    element.preferred_height = height;
    element.min_height = min_float(height, sized(job, 40));
    element.flexible_height = 0;
    SKIN_STEP(job, gesso_layout_element_set(job->ui, node, &element));
    SKIN_STEP(job, gesso_node_set_size(job->ui, node, fabsf(width), height));
}

static gesso_color grey(float level)
{
    return (gesso_color){level, level, level, 1};
}

void gesso__skin_control(skin_job *job, gesso_node node, gesso_control *control, gesso_node target, gesso_node framed,
                         skin_shape ring)
{
    // A light theme's surfaces have no room to grow brighter.
    bool is_dark = job->theme.panel_color.g < 0.5F;
    control->target_graphic = target;
    control->colors.highlighted_color = grey(is_dark ? 1.25F : 0.92F);
    control->colors.selected_color = grey(is_dark ? 1.12F : 0.96F);
    control->colors.pressed_color = grey(0.78F);
    control->colors.disabled_color = grey(1);
    gesso_control_look look = gesso_control_look_default();
    if (framed.id) {
        look.focus_ring =
            gesso__skin_picture(job, framed, "Focus", inset_by(-RING_GAP, -RING_GAP), ring, job->theme.focus_color);
        SKIN_STEP(job, gesso_node_set_active(job->ui, look.focus_ring, false));
    }
    SKIN_STEP(job, gesso_control_look_set(job->ui, node, &look));
}

void gesso__skin_line(skin_job *job, gesso_node node, int32_t axis, float padding, float spacing)
{
    gesso_line_layout_group line = gesso_vertical_layout_group_default();
    int32_t edge = (int32_t)padding;
    line.padding = (gesso_padding){edge, edge, edge, edge};
    line.spacing = spacing;
    line.child_force_expand_width = axis == GESSO_AXIS_Y;
    line.child_force_expand_height = axis == GESSO_AXIS_X;
    SKIN_STEP(job, axis == GESSO_AXIS_Y ? gesso_vertical_layout_group_set(job->ui, node, &line)
                                        : gesso_horizontal_layout_group_set(job->ui, node, &line));
}
