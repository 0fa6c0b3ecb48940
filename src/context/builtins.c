#include "context/builtins.h"

#include <gesso/gesso.h>

#include "tree/components.h"

// The one list of built-in components, each with the role that the engine's hot loops know it by, if any.
static const struct {
    const gesso_component_type *(*type)(void);
    uint32_t role;
} BUILTINS[] = {
    {gesso_canvas_type, NODE_CANVAS},
    {gesso_canvas_scaler_type, 0},
    {gesso_canvas_group_type, NODE_CANVAS_GROUP},
    {gesso_camera_type, 0},
    {gesso_horizontal_layout_group_type, NODE_LINE_GROUP},
    {gesso_vertical_layout_group_type, NODE_LINE_GROUP},
    {gesso_grid_layout_group_type, 0},
    {gesso_layout_element_type, 0},
    {gesso_second_layout_element_type, 0},
    {gesso_content_size_fitter_type, NODE_CONTENT_FITTER},
    {gesso_aspect_ratio_fitter_type, NODE_ASPECT_FITTER},
    {gesso_safe_area_type, NODE_IGNORES_LAYOUT},
    {gesso_portrait_type, 0},
    {gesso_canvas_renderer_type, NODE_TINTED},
    {gesso_image_type, 0},
    {gesso_raw_image_type, 0},
    {gesso_hexagon_type, 0},
    {gesso_box_type, 0},
    {gesso_gradient_type, 0},
#ifdef GESSO_TEXT
    {gesso_text_type, 0},
    {gesso_legacy_text_type, 0},
    {gesso_dropdown_type, 0},
    {gesso_input_field_type, 0},
    {gesso_theme_type, 0},
#endif
    {gesso_shadow_type, 0},
    {gesso_outline_type, 0},
    {gesso_position_as_uv1_type, 0},
    {gesso_rect_mask_2d_type, NODE_RECT_MASK},
    {gesso_mask_type, NODE_MASK},
    {gesso_soft_clip_type, NODE_FADES},
    {gesso_texture_mask_type, NODE_FADES},
    {gesso_sprite_mask_type, 0},
    {gesso_host_material_type, 0},
    {gesso_graphic_raycaster_type, 0},
    {gesso_hit_shape_type, 0},
    {gesso_event_system_type, 0},
    {gesso_standalone_input_module_type, 0},
    {gesso_focus_scope_type, 0},
    {gesso_event_trigger_type, 0},
    {gesso_set_active_type, 0},
    {gesso_selectable_type, 0},
    {gesso_button_type, 0},
    {gesso_toggle_type, 0},
    {gesso_toggle_group_type, 0},
    {gesso_slider_type, 0},
    {gesso_scrollbar_type, 0},
    {gesso_scroll_rect_type, 0},
    {gesso_list_type, 0},
    {gesso_tween_type, 0},
    {gesso_control_look_type, 0},
};

bool gesso__register_builtins(gesso_context *ui)
{
    for (size_t i = 0; i < COUNT_OF(BUILTINS); i++) {
        if (gesso__register(ui, BUILTINS[i].type(), BUILTINS[i].role) != GESSO_OK) {
            return false;
        }
    }
    return true;
}
