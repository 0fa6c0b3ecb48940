// Each built-in component's own _default, _set and _get reach that component and no other.
#include "support/check.h"

static void assert_has_only(gesso_context *ui, gesso_node node, const gesso_component_type *type, const char *name)
{
    assert_string_equal(type->name, name);
    assert_ptr_equal(gesso_component_type_find(ui, name), type);
    assert_ptr_equal(gesso_node_component_at(ui, node, 0), type);
    assert_null(gesso_node_component_at(ui, node, 1));
}

#define ROUND_TRIP_AS(key, values, flag)                                             \
    static void key##_reads_back(void **state)                                       \
    {                                                                                \
        gesso_context *ui = *state;                                                  \
        gesso_node node = gesso_node_create(ui, gesso_root(ui), NULL);               \
        gesso_##values given = gesso_##key##_default();                              \
        gesso_##values read;                                                         \
        assert_int_equal(gesso_##key##_get(ui, node, &read), GESSO_ERROR_NOT_FOUND); \
        assert_int_equal(read.flag, given.flag);                                     \
        given.flag = !given.flag;                                                    \
        assert_ok(gesso_##key##_set(ui, node, &given));                              \
        assert_ok(gesso_##key##_get(ui, node, &read));                               \
        assert_int_equal(read.flag, given.flag);                                     \
        assert_has_only(ui, node, gesso_##key##_type(), #key);                       \
    }

#define ROUND_TRIP(key) ROUND_TRIP_AS(key, key, enabled)

ROUND_TRIP_AS(box, box_style, enabled)
ROUND_TRIP(gradient)
ROUND_TRIP(canvas)
ROUND_TRIP(canvas_scaler)
ROUND_TRIP(canvas_group)
ROUND_TRIP(camera)
ROUND_TRIP(rect_mask_2d)
ROUND_TRIP(mask)
ROUND_TRIP(soft_clip)
ROUND_TRIP(texture_mask)
ROUND_TRIP(sprite_mask)
ROUND_TRIP(selectable)
ROUND_TRIP(dropdown)
ROUND_TRIP(shadow)
ROUND_TRIP(outline)
ROUND_TRIP(position_as_uv1)
ROUND_TRIP(host_material)
ROUND_TRIP(image)
ROUND_TRIP(raw_image)
ROUND_TRIP(hexagon)
ROUND_TRIP_AS(canvas_renderer, canvas_renderer, cull_transparent_mesh)
ROUND_TRIP(graphic_raycaster)
ROUND_TRIP(hit_shape)
ROUND_TRIP(event_system)
ROUND_TRIP(standalone_input_module)
ROUND_TRIP(focus_scope)
ROUND_TRIP(event_trigger)
ROUND_TRIP(set_active)
ROUND_TRIP(input_field)
ROUND_TRIP(horizontal_layout_group)
ROUND_TRIP(vertical_layout_group)
ROUND_TRIP(grid_layout_group)
ROUND_TRIP(layout_element)
ROUND_TRIP(content_size_fitter)
ROUND_TRIP(aspect_ratio_fitter)
ROUND_TRIP(safe_area)
ROUND_TRIP(portrait)
ROUND_TRIP(list)
ROUND_TRIP(theme)
ROUND_TRIP(control_look)
ROUND_TRIP(text)
ROUND_TRIP(legacy_text)
ROUND_TRIP(tween)
ROUND_TRIP(button)
ROUND_TRIP(toggle)
ROUND_TRIP(toggle_group)
ROUND_TRIP(slider)
ROUND_TRIP(scrollbar)
ROUND_TRIP(scroll_rect)

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(box_reads_back),
        UI_TEST(gradient_reads_back),
        UI_TEST(canvas_reads_back),
        UI_TEST(canvas_scaler_reads_back),
        UI_TEST(canvas_group_reads_back),
        UI_TEST(camera_reads_back),
        UI_TEST(rect_mask_2d_reads_back),
        UI_TEST(mask_reads_back),
        UI_TEST(soft_clip_reads_back),
        UI_TEST(texture_mask_reads_back),
        UI_TEST(sprite_mask_reads_back),
        UI_TEST(selectable_reads_back),
        UI_TEST(dropdown_reads_back),
        UI_TEST(shadow_reads_back),
        UI_TEST(outline_reads_back),
        UI_TEST(position_as_uv1_reads_back),
        UI_TEST(host_material_reads_back),
        UI_TEST(image_reads_back),
        UI_TEST(raw_image_reads_back),
        UI_TEST(hexagon_reads_back),
        UI_TEST(canvas_renderer_reads_back),
        UI_TEST(graphic_raycaster_reads_back),
        UI_TEST(hit_shape_reads_back),
        UI_TEST(event_system_reads_back),
        UI_TEST(standalone_input_module_reads_back),
        UI_TEST(focus_scope_reads_back),
        UI_TEST(event_trigger_reads_back),
        UI_TEST(set_active_reads_back),
        UI_TEST(input_field_reads_back),
        UI_TEST(horizontal_layout_group_reads_back),
        UI_TEST(vertical_layout_group_reads_back),
        UI_TEST(grid_layout_group_reads_back),
        UI_TEST(layout_element_reads_back),
        UI_TEST(content_size_fitter_reads_back),
        UI_TEST(aspect_ratio_fitter_reads_back),
        UI_TEST(safe_area_reads_back),
        UI_TEST(portrait_reads_back),
        UI_TEST(list_reads_back),
        UI_TEST(theme_reads_back),
        UI_TEST(control_look_reads_back),
        UI_TEST(text_reads_back),
        UI_TEST(legacy_text_reads_back),
        UI_TEST(tween_reads_back),
        UI_TEST(button_reads_back),
        UI_TEST(toggle_reads_back),
        UI_TEST(toggle_group_reads_back),
        UI_TEST(slider_reads_back),
        UI_TEST(scrollbar_reads_back),
        UI_TEST(scroll_rect_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
