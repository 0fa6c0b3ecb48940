// Unity's components as ours.
#include "project.h"

#define CUSTOM_GRAPHIC "  m_Color: {r: 1, g: 0, b: 0, a: 1}\n  m_RaycastTarget: 1\n"

static void start_node(project *game, int components)
{
    start_file(game, "Node.prefab", NULL);
    add_rect(game, 10, "Node", 0, components, "");
}

static void fields_of_each_type_are_read(void **state)
{
    project *game = *state;
    start_node(game, 4);
    add_script(game, IMAGE, 12, 10,
               "  m_Enabled: 0\n  m_RaycastPadding: {x: 1, y: 2, z: 3, w: 4}\n  m_Type: 3\n  m_FillMethod: 2\n"
               "  m_FillOrigin: 3\n  m_FillAmount: .25\n  m_FillClockwise: 0\n");
    add_script(game, HORIZONTAL_GROUP, 13, 10,
               "  m_Padding:\n    m_Left: 1\n    m_Right: 2\n    m_Top: 3\n    m_Bottom: -4\n");
    add_script(game, SHADOW, 14, 10, "  m_EffectDistance: {x: 2, y: -3}\n");
    add_script(game, SHADOW, 15, 10, "  m_EffectDistance: {x: 4, y: -5}\n");
    load(game, "Node.prefab");
    gesso_image image;
    assert_ok(gesso_image_get(game->ui, find(game, "Node"), &image));
    assert_false(image.enabled || image.fill_clockwise);
    assert_int_equal(image.type, GESSO_IMAGE_FILLED);
    assert_int_equal(image.fill_method, GESSO_FILL_RADIAL90);
    assert_int_equal(image.fill_origin, 3);
    assert_near(image.fill_amount, 0.25, 0);
    assert_near(image.raycast_padding.bottom, 2, 0);
    assert_near(image.raycast_padding.top, 4, 0);
    assert_int_equal(get(game, "Node", "horizontal_layout_group.padding.bottom").integer, -4);
    assert_near(get(game, "Node", "shadow[1].effect_distance").numbers[1], -5, 0);
    assert_int_equal(game->report.notice_count, 0);
}

static void fields_that_old_files_lack_keep_the_old_behaviour(void **state)
{
    project *game = *state;
    start_node(game, 3);
    add_script(game, IMAGE, 12, 10, "");
    add_script(game, HORIZONTAL_GROUP, 13, 10, "");
    add_component(game, 222, 14, 10, "");
    load(game, "Node.prefab");
    assert_true(get(game, "Node", "image.maskable").integer);
    assert_true(get(game, "Node", "image.raycast_target").integer);
    assert_true(get(game, "Node", "horizontal_layout_group.child_control_width").integer);
    assert_false(get(game, "Node", "canvas_renderer.cull_transparent_mesh").integer);
}

static void every_supported_class_becomes_its_component(void **state)
{
    project *game = *state;
    static const struct {
        int dll_id;
        const char *type;
    } classes[] = {
        {-765806418, "image"},
        {-98529514, "raw_image"},
        {-1200242548, "mask"},
        {-146154839, "rect_mask_2d"},
        {1573420865, "shadow"},
        {-900027084, "outline"},
        {1849938685, "position_as_uv1"},
        {1980459831, "canvas_scaler"},
        {-405508275, "horizontal_layout_group"},
        {1297475563, "vertical_layout_group"},
        {-2095666955, "grid_layout_group"},
        {1679637790, "layout_element"},
        {1741964061, "content_size_fitter"},
        {-1254083943, "aspect_ratio_fitter"},
    };
    for (size_t i = 0; i < sizeof(classes) / sizeof(classes[0]); i++) {
        start_node(game, 2);
        add_component(game, 114, 12, 10, "");
        append(game, "  m_Script: {fileID: %d, guid: " GUID_A ", type: 3}\n", classes[i].dll_id);
        add_component(game, 225, 13, 10, "");
        load(game, "Node.prefab");
        const gesso_component_type *type = gesso_component_type_find(game->ui, classes[i].type);
        assert_int_equal(gesso_component_count(game->ui, game->report.roots[0], type), 1);
        assert_int_equal(gesso_component_count(game->ui, game->report.roots[0], gesso_canvas_group_type()), 1);
    }
}

static void a_subclass_is_known_by_its_fields_and_reported_by_name(void **state)
{
    project *game = *state;
    write_meta(game, "Scripts/RoundImage.cs", GUID_A, "");
    write_meta(game, "Scripts/SoftOutline.cs", GUID_B, "");
    start_node(game, 4);
    add_script(game, GUID_A, 12, 10, CUSTOM_GRAPHIC "  m_Sprite: {fileID: 0}\n  m_FillMethod: 1\n");
    add_script(game, GUID_B, 13, 10, "  m_EffectDistance: {x: 2, y: 2}\n  m_UseGraphicAlpha: 0\n");
    add_script(game, GUID_C, 14, 10, "  speed: Infinity\n");
    add_component(game, 95, 15, 10, "");
    load(game, "Node.prefab");
    assert_int_equal(get(game, "Node", "image.fill_method").integer, GESSO_FILL_VERTICAL);
    assert_false(get(game, "Node", "outline.use_graphic_alpha").integer);
    assert_int_equal(noticed(game, "custom script", "RoundImage"), 1);
    assert_int_equal(noticed(game, "missing script", GUID_C), 1);
    assert_int_equal(noticed(game, "component not understood", "Animator"), 1);
}

static void a_scripts_own_graphic_is_unseen_but_can_be_hit_and_mask(void **state)
{
    project *game = *state;
    start_node(game, 1);
    add_script(game, GUID_A, 12, 10, CUSTOM_GRAPHIC);
    add_rect(game, 20, "Masked", 11, 2, "");
    add_script(game, MASK, 22, 20, "  m_ShowMaskGraphic: 1\n");
    add_script(game, GUID_A, 23, 20, CUSTOM_GRAPHIC);
    load(game, "Node.prefab");
    assert_near(get(game, "Node", "raw_image.color").numbers[3], 0, 0);
    assert_true(get(game, "Node", "raw_image.raycast_target").integer);
    assert_near(get(game, "Node/Masked", "raw_image.color").numbers[3], 1, 0);
    assert_false(get(game, "Node/Masked", "mask.show_mask_graphic").integer);
}

static gesso_offer offer_of(project *game, int32_t axis)
{
    gesso_offer offer;
    assert_ok(gesso_node_offer(game->ui, find(game, "Node"), axis, &offer));
    return offer;
}

static void several_layout_elements_compete_for_each_size(void **state)
{
    project *game = *state;
    start_node(game, 4);
    add_script(game, LAYOUT_ELEMENT, 12, 10,
               "  m_Enabled: 0\n  m_MinWidth: 500\n  m_LayoutPriority: 9\n  m_IgnoreLayout: 1\n");
    add_script(game, LAYOUT_ELEMENT, 13, 10, "  m_MinWidth: 10\n  m_PreferredWidth: 90\n  m_FlexibleWidth: 2\n");
    add_script(game, LAYOUT_ELEMENT, 14, 10, "  m_PreferredWidth: 40\n  m_LayoutPriority: 2\n");
    add_script(game, LAYOUT_ELEMENT, 15, 10, "  m_MinWidth: 15\n  m_FlexibleWidth: 1\n");
    load(game, "Node.prefab");
    assert_near(offer_of(game, GESSO_AXIS_X).min, 15, 0);
    assert_near(offer_of(game, GESSO_AXIS_X).preferred, 40, 0);
    assert_near(offer_of(game, GESSO_AXIS_X).flexible, 2, 0);
    assert_false(get(game, "Node", "layout_element.ignore_layout").integer);
}

// The knob offers 20 by 20, at priority 0.
static void an_element_of_low_priority_still_loses_to_the_image(void **state)
{
    project *game = *state;
    start_node(game, 3);
    add_script(game, IMAGE, 12, 10, "  m_Sprite: {fileID: 10913, guid: " BUILT_IN ", type: 0}\n");
    add_script(game, LAYOUT_ELEMENT, 13, 10, "  m_PreferredWidth: 5\n  m_FlexibleWidth: 3\n  m_LayoutPriority: 0\n");
    add_script(game, LAYOUT_ELEMENT, 14, 10, "  m_PreferredHeight: 6\n");
    load(game, "Node.prefab");
    assert_near(offer_of(game, GESSO_AXIS_X).preferred, 20, 0);
    assert_near(offer_of(game, GESSO_AXIS_X).flexible, 3, 0);
    assert_near(offer_of(game, GESSO_AXIS_Y).preferred, 6, 0);
}

static void odd_values_that_unity_saves_do_not_stop_the_load(void **state)
{
    project *game = *state;
    start_node(game, 4);
    add_script(game, ASPECT_FITTER, 12, 10, "  m_AspectMode: 0\n  m_AspectRatio: NaN\n");
    add_script(game, SIZE_FITTER, 13, 10, "  m_HorizontalFit: 3\n  m_VerticalFit: 2\n");
    add_script(game, IMAGE, 14, 10, "");
    add_script(game, RAW_IMAGE, 15, 10, "");
    add_rect(game, 20, "TMP SubMeshUI", 11, 1, "");
    add_script(game, "058cba836c1846c3aa1c5fd2e28aea77", 22, 20, "");
    load(game, "Node.prefab");
    assert_paths(game, "Node ");
    assert_int_equal(get(game, "Node", "content_size_fitter.vertical_fit").integer, GESSO_FIT_PREFERRED_SIZE);
    assert_int_equal(noticed(game, "setting not understood", "m_HorizontalFit: 3"), 1);
    assert_int_equal(noticed(game, "second component of its kind", "RawImage"), 1);
}

static void only_the_default_shader_is_understood(void **state)
{
    project *game = *state;
    start_file(game, "Glow.mat", GUID_A);
    append(game, "--- !u!21 &2100000\nMaterial:\n  m_Name: Glow\n  m_Shader: {fileID: 4800000, guid: " GUID_B "}\n");
    start_node(game, 1);
    add_script(game, IMAGE, 12, 10, "  m_Material: {fileID: 2100000, guid: " GUID_A ", type: 2}\n");
    add_rect(game, 20, "Tinted", 11, 1, "");
    add_script(game, IMAGE, 22, 20, "  m_Material: {fileID: 90}\n  m_Color: {r: 0.5, g: 1, b: 1, a: 1}\n");
    append(game, "--- !u!21 &90\nMaterial:\n  m_Shader: {fileID: 10770, guid: " BUILT_IN "}\n"
                 "  m_SavedProperties:\n    m_Colors:\n    - _Color: {r: 0.5, g: 1, b: 1, a: 1}\n");
    add_rect(game, 30, "Lost", 11, 1, "");
    add_script(game, IMAGE, 32, 30, "  m_Material: {fileID: 2100000, guid: " GUID_C ", type: 2}\n");
    load(game, "Node.prefab");
    assert_near(get(game, "Node/Tinted", "image.color").numbers[0], 0.25, 0);
    assert_int_equal(noticed(game, "shader not understood", "Glow"), 1);
    assert_int_equal(noticed(game, "missing material", GUID_C), 1);
    assert_int_equal(game->report.notice_count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(fields_of_each_type_are_read),
        PROJECT_TEST(fields_that_old_files_lack_keep_the_old_behaviour),
        PROJECT_TEST(every_supported_class_becomes_its_component),
        PROJECT_TEST(a_subclass_is_known_by_its_fields_and_reported_by_name),
        PROJECT_TEST(a_scripts_own_graphic_is_unseen_but_can_be_hit_and_mask),
        PROJECT_TEST(several_layout_elements_compete_for_each_size),
        PROJECT_TEST(an_element_of_low_priority_still_loses_to_the_image),
        PROJECT_TEST(odd_values_that_unity_saves_do_not_stop_the_load),
        PROJECT_TEST(only_the_default_shader_is_understood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
