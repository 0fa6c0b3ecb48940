// The default skin's buttons, toggles, sliders and input fields.
#include "widget/skin/parts.h"

// The label is the one member of a row, so that the control asks for the width that its text needs.
static void add_label(skin_job *job, gesso_node node, float left, float right, int32_t alignment)
{
    gesso_node label = gesso__skin_part(job, node, "Label", inset_by(0, 0));
    gesso__skin_text(job, label, job->text, job->theme.text_color, alignment);
    gesso_horizontal_layout_group row = gesso_horizontal_layout_group_default();
    row.padding = (gesso_padding){.left = (int32_t)left, .right = (int32_t)right};
    SKIN_STEP(job, gesso_horizontal_layout_group_set(job->ui, node, &row));
}

// Unlike its label, a control takes no spare width unless its group hands that out.
static void size_by_label(skin_job *job, gesso_node node, float width, float height)
{
    gesso__skin_size(job, node, -width, height);
    gesso_value none = {.type = GESSO_PROPERTY_FLOAT};
    SKIN_STEP(job, gesso_set(job->ui, node, "layout_element.flexible_width", &none));
}

// Where the pointer finds a control whose own pictures are small.
static void add_hit_area(skin_job *job, gesso_node node)
{
    gesso__skin_surface(job, node, SHAPE_BOX, (gesso_color){0}, 1);
}

void gesso__skin_button(skin_job *job, gesso_node node)
{
    gesso_button button;
    gesso_button_get(job->ui, node, &button);
    size_by_label(job, node, sized(job, 180), sized(job, 40));
    gesso__skin_surface(job, node, SHAPE_BOX, job->theme.control_color, 1);
    add_label(job, node, sized(job, 22), sized(job, 22), GESSO_HORIZONTAL_CENTER);
    gesso__skin_control(job, node, &button.control, node, node, SHAPE_RING);
    SKIN_STEP(job, gesso_button_set(job->ui, node, &button));
}

static void make_toggle(skin_job *job, gesso_node node, gesso_node group)
{
    const gesso_theme *theme = &job->theme;
    gesso_toggle toggle;
    gesso_toggle_get(job->ui, node, &toggle);
    float side = 2 * sized(job, 12);
    size_by_label(job, node, sized(job, 220), 2 * sized(job, 16));
    add_hit_area(job, node);
    add_label(job, node, side + (*job->text ? sized(job, 10) : 0), 0, GESSO_HORIZONTAL_LEFT);

    gesso_node box = gesso__skin_picture(job, node, "Box", square_at(0, side / 2, side),
                                         group.id ? SHAPE_DISC : SHAPE_BOX, theme->control_color);
    gesso__skin_picture(job, box, "Border", inset_by(0, 0), group.id ? SHAPE_DISC_BORDER : SHAPE_BORDER,
                        theme->border_color);
    toggle.graphic = gesso__skin_picture(job, box, "Check", inset_by(0, 0),
                                         group.id ? SHAPE_CHECKED_DISC : SHAPE_CHECKED_BOX, theme->accent_color);
    toggle.group = group.id ? group : toggle.group;
    gesso__skin_control(job, node, &toggle.control, box, box, group.id ? SHAPE_DISC_RING : SHAPE_RING);
    SKIN_STEP(job, gesso_toggle_set(job->ui, node, &toggle));
}

void gesso__skin_toggle(skin_job *job, gesso_node node)
{
    make_toggle(job, node, (gesso_node){0});
}

void gesso__skin_radio(skin_job *job, gesso_node node)
{
    gesso_node parent = gesso_node_parent(job->ui, node);
    gesso_toggle_group group;
    gesso_toggle_group_get(job->ui, parent, &group);
    SKIN_STEP(job, gesso_toggle_group_set(job->ui, parent, &group));
    make_toggle(job, node, parent);
}

// A strip along the middle of a slider, which ends `margin` short of its ends.
static skin_place strip(bool upright, float margin, float thickness)
{
    float half = thickness / 2;
    return upright ? (skin_place){{0.5F, 0, 0.5F, 1}, {-half, margin, half, -margin}}
                   : (skin_place){{0, 0.5F, 1, 0.5F}, {margin, -half, -margin, half}};
}

// What a slider drives reaches `overhang` past its anchors.
static skin_place driven(bool upright, float overhang)
{
    return upright ? inset_by(0, -overhang) : inset_by(-overhang, 0);
}

void gesso__skin_slider(skin_job *job, gesso_node node)
{
    const gesso_theme *theme = &job->theme;
    gesso_slider slider;
    gesso_slider_get(job->ui, node, &slider);
    bool upright = slider.direction >= GESSO_BOTTOM_TO_TOP;
    float length = sized(job, 220);
    float breadth = 2 * sized(job, 16);
    float knob = sized(job, 10);
    float rail = max_float(sized(job, 3), 1);
    gesso__skin_size(job, node, upright ? breadth : length, upright ? length : breadth);
    add_hit_area(job, node);

    gesso_node track = gesso__skin_part(job, node, "Track", strip(upright, knob - rail, 2 * rail));
    gesso__skin_surface(job, track, SHAPE_PILL, theme->control_color, rail / PILL_RADIUS);
    gesso_node fill_area = gesso__skin_part(job, node, "Fill Area", strip(upright, knob, 2 * rail));
    slider.fill_rect = gesso__skin_part(job, fill_area, "Fill", driven(upright, rail));
    gesso__skin_surface(job, slider.fill_rect, SHAPE_PILL, theme->accent_color, rail / PILL_RADIUS);
    gesso_node handle_area = gesso__skin_part(job, node, "Handle Area", strip(upright, knob, 2 * knob));
    slider.handle_rect = gesso__skin_part(job, handle_area, "Handle", driven(upright, knob));
    gesso_color dimmed = {theme->text_color.r * 0.86F, theme->text_color.g * 0.86F, theme->text_color.b * 0.88F, 1};
    gesso__skin_surface(job, slider.handle_rect, SHAPE_DISC, dimmed, 1);
    gesso__skin_control(job, node, &slider.control, slider.handle_rect, slider.handle_rect, SHAPE_DISC_RING);
    SKIN_STEP(job, gesso_slider_set(job->ui, node, &slider));
}

static gesso_node add_field_text(skin_job *job, gesso_node area, const char *name, const char *text, gesso_color color,
                                 bool is_tall)
{
    gesso_node node = gesso__skin_part(job, area, name, inset_by(0, 0));
    gesso__skin_text(job, node, text, color, GESSO_HORIZONTAL_LEFT);
    gesso_text lines;
    if (is_tall && job->result == GESSO_OK && gesso_text_get(job->ui, node, &lines) == GESSO_OK) {
        lines.vertical_alignment = GESSO_VERTICAL_TOP;
        lines.text_wrapping_mode = GESSO_TEXT_WRAP;
        lines.margin = (gesso_text_margin){0};
        job->result = gesso_text_set(job->ui, node, &lines);
    }
    return node;
}

void gesso__skin_input_field(skin_job *job, gesso_node node)
{
    const gesso_theme *theme = &job->theme;
    gesso_input_field field;
    gesso_input_field_get(job->ui, node, &field);
    bool is_tall = field.line_type != GESSO_LINE_SINGLE;
    gesso__skin_size(job, node, sized(job, 260), sized(job, is_tall ? 104 : 40));
    gesso__skin_surface(job, node, SHAPE_BOX, theme->field_color, 1);
    gesso_node border = gesso__skin_picture(job, node, "Border", inset_by(0, 0), SHAPE_BORDER, theme->border_color);

    field.text_viewport =
        gesso__skin_part(job, node, "Text Area", inset_by(sized(job, 12), is_tall ? sized(job, 10) : 2));
    gesso_rect_mask_2d mask = gesso_rect_mask_2d_default();
    mask.padding = (gesso_edges){-3, 0, -3, 0}; // Room for the caret at either end.
    SKIN_STEP(job, gesso_rect_mask_2d_set(job->ui, field.text_viewport, &mask));
    field.placeholder =
        add_field_text(job, field.text_viewport, "Placeholder", job->text, theme->faint_text_color, is_tall);
    field.text_component = add_field_text(job, field.text_viewport, "Text", "", theme->text_color, is_tall);

    field.layout_priority = 0; // It does not grow with its text.
    field.caret_width = 2;
    field.selection_color = theme->accent_color;
    field.selection_color.a = 0.6F;
    field.should_activate_on_select = false; // Arrows and gamepads pass over it.
    gesso__skin_control(job, node, &field.control, border, node, SHAPE_RING);
    SKIN_STEP(job, gesso_input_field_set(job->ui, node, &field));
}
