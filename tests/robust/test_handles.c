// Handles that are zero, stale or made up, and null structs: each call refuses them, and nothing changes.
#include "stage.h"

#include <limits.h>

// Each of the answers is a result, a bool or a small number.
#define assert_each_is(want, ...) check_answers(__LINE__, want, __VA_ARGS__, INT_MIN)

static void check_answers(int line, int want, ...)
{
    va_list answers;
    va_start(answers, want);
    int index = 0;
    int answer;
    while ((answer = va_arg(answers, int)) == want) {
        index++;
    }
    va_end(answers);
    if (answer != INT_MIN) {
        fail_msg("call %d of those at line %d gave %d", index, line, answer);
    }
}

static void hear(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)ui, (void)event, (void)user;
}

static void assert_changes_refused(gesso_context *ui, gesso_node bad, gesso_node good)
{
    gesso_transform transform = gesso_transform_default();
    gesso_tween tween = gesso_tween_number("z", 1, 1);
    gesso_value value = {.type = GESSO_PROPERTY_FLOAT};
    assert_each_is(
        GESSO_ERROR_STALE_NODE, gesso_node_destroy(ui, bad), gesso_node_set_parent(ui, bad, good),
        gesso_node_set_parent(ui, good, bad), gesso_node_set_sibling_index(ui, bad, 0),
        gesso_node_set_name(ui, bad, "a"), gesso_node_set_active(ui, bad, true), gesso_node_set_user(ui, bad, ui),
        gesso_node_set_source(ui, bad, &(gesso_source){0}), gesso_node_invalidate(ui, bad, GESSO_DIRTY_MESH),
        gesso_set(ui, bad, "z", &value), gesso_get(ui, bad, "z", &value), gesso_transform_set(ui, bad, &transform),
        gesso_transform_get(ui, bad, &(gesso_transform){0}), gesso_node_set_position(ui, bad, 1, 1),
        gesso_node_set_size(ui, bad, 1, 1), gesso_node_set_size_delta(ui, bad, 1, 1),
        gesso_node_set_anchors(ui, bad, 0, 0, 1, 1), gesso_node_set_pivot(ui, bad, 1, 1),
        gesso_node_set_scale(ui, bad, 1, 1), gesso_node_set_rotation(ui, bad, 1),
        gesso_node_set_offsets(ui, bad, 0, 0, 1, 1), gesso_node_set_color(ui, bad, gesso_rgb(0)),
        gesso_node_set_native_size(ui, bad), gesso_node_set_sprite(ui, bad, (gesso_sprite){0}),
        gesso_node_set_tint(ui, bad, gesso_rgb(0)), gesso_node_offer(ui, bad, GESSO_AXIS_X, &(gesso_offer){0}),
        gesso_node_mesh(ui, bad, &(gesso_mesh_data){0}), gesso_node_reveal(ui, bad, &(gesso_reveal){0}),
        gesso_save(ui, bad, "unwritten.gesso.yaml"), gesso_on(ui, bad, GESSO_EVENT_CLICK, hear, NULL),
        gesso_off(ui, bad, GESSO_EVENT_CLICK, hear, NULL), gesso_tween_start(ui, bad, &tween),
        gesso_fade_to(ui, bad, 1, 1), gesso_slide_to(ui, bad, 1, 1, 1), gesso_scale_to(ui, bad, 1, 1),
        gesso_tween_cancel(ui, bad, NULL), gesso_tween_finish(ui, bad, NULL));
    const gesso_component_type *type;
    for (int32_t index = 0; (type = gesso_component_type_at(ui, index)) != NULL; index++) {
        assert_each_is(GESSO_ERROR_STALE_NODE, gesso_component_set(ui, bad, type, 0, type->defaults),
                       gesso_component_add(ui, bad, type, type->defaults), gesso_component_remove(ui, bad, type, 0),
                       gesso_component_get(ui, bad, type, 0, &(component_values){{0}}));
        assert_int_equal(gesso_component_count(ui, bad, type), 0);
    }
}

static void assert_widgets_and_text_refuse(gesso_context *ui, gesso_node bad)
{
    gesso_vec2 point = {0, 0};
    assert_each_is(
        GESSO_ERROR_STALE_NODE, gesso_set_interactable(ui, bad, true), gesso_dropdown_open(ui, bad),
        gesso_dropdown_close(ui, bad), gesso_input_field_set_text(ui, bad, "a"), gesso_input_field_activate(ui, bad),
        gesso_input_field_deactivate(ui, bad), gesso_input_field_select(ui, bad, 0, 0),
        gesso_list_bind(ui, bad, 1, NULL, NULL), gesso_list_insert(ui, bad, 0, 1), gesso_list_remove(ui, bad, 0, 1),
        gesso_list_refresh(ui, bad, 0, 1), gesso_list_scroll_to(ui, bad, 0, 0, false), gesso_list_select(ui, bad, 0),
        gesso_list_in_view(ui, bad, &(int32_t){0}, &(int32_t){0}), gesso_scroll_set_position(ui, bad, 0, 0),
        gesso_scroll_set_velocity(ui, bad, 0, 0), gesso_scroll_to_page(ui, bad, 0, false),
        gesso_scroll_into_view(ui, bad), gesso_scroll_follow(ui, bad),
        gesso_skin_apply(ui, bad, GESSO_SKIN_BUTTON, NULL), gesso_node_set_text(ui, bad, "a"),
        gesso_node_set_literal_text(ui, bad, "a"), gesso_node_set_font_size(ui, bad, 1),
        gesso_node_set_visible_characters(ui, bad, 1), gesso_text_get_info(ui, bad, &(gesso_text_info){0}),
        gesso_text_get_line(ui, bad, 0, &(gesso_text_line){0}),
        gesso_text_caret_at_offset(ui, bad, 0, &(gesso_text_caret){0}),
        gesso_text_caret_at_point(ui, bad, point, &(gesso_text_caret){0}),
        gesso_text_selection_boxes(ui, bad, 0, 1, NULL, 0, &(uint32_t){0}),
        gesso_text_get_link(ui, bad, 0, &(gesso_text_link){0}),
        gesso_text_link_at_point(ui, bad, point, &(gesso_text_link){0}));
}

static void assert_no_answers(gesso_context *ui, gesso_node bad, gesso_node good)
{
    static const char *const texts[] = {"a"};
    const gesso_node nodes[] = {gesso_node_create(ui, bad, NULL),
                                gesso_node_clone(ui, bad, good),
                                gesso_node_clone(ui, good, bad),
                                gesso_node_instantiate(ui, bad, good),
                                gesso_node_parent(ui, bad),
                                gesso_node_child(ui, bad, 0),
                                gesso_node_next(ui, bad, good),
                                gesso_node_find(ui, bad, "Picture"),
                                gesso_neighbor(ui, bad, GESSO_MOVE_UP),
                                gesso_dropdown_list(ui, bad),
                                gesso_event_handler(ui, bad, GESSO_EVENT_CLICK),
                                gesso_list_row_of(ui, bad).node,
                                gesso_list_node_at(ui, bad, 0),
                                gesso_label_create(ui, bad, "a"),
                                gesso_panel_create(ui, bad),
                                gesso_button_create(ui, bad, "a"),
                                gesso_toggle_create(ui, bad, "a", true),
                                gesso_radio_group_create(ui, bad, texts, 1, 0),
                                gesso_slider_create(ui, bad, 0, 1, 0),
                                gesso_scrollbar_create(ui, bad, 0),
                                gesso_scroll_rect_create(ui, bad),
                                gesso_dropdown_create(ui, bad, texts, 1, 0),
                                gesso_input_field_create(ui, bad, "a")};
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        assert_int_equal(nodes[i].id, 0);
    }
    gesso_vec2 points[4] = {0};
    gesso_start_text_input(ui, bad, NULL);
    gesso_stop_text_input(ui, bad);
    assert_each_is(
        0, gesso_node_exists(ui, bad), gesso_node_active(ui, bad), gesso_node_active_self(ui, bad),
        gesso_node_child_count(ui, bad), gesso_node_sibling_index(ui, bad), *gesso_node_name(ui, bad),
        gesso_node_path(ui, bad, NULL, 0) != 0, gesso_node_user(ui, bad) != NULL, gesso_node_source(ui, bad).line,
        gesso_node_component_at(ui, bad, 0) != NULL, gesso_is_interactable(ui, bad), gesso_selection_state_of(ui, bad),
        gesso_send_event(ui, bad, &(gesso_event){.kind = GESSO_EVENT_SUBMIT}), gesso_input_field_text(ui, bad) != NULL,
        gesso_input_field_is_editing(ui, bad), gesso_input_field_selection(ui, bad).caret,
        gesso_node_text(ui, bad) != NULL, gesso_node_corners(ui, bad, points),
        gesso_local_to_screen(ui, bad, (gesso_vec2){0}, &(gesso_vec2){0}),
        gesso_screen_to_local(ui, bad, (gesso_vec2){0}, &(gesso_vec2){0}),
        gesso_node_contains(ui, bad, (gesso_vec2){0}), gesso_tween_is_running(ui, bad, NULL),
        gesso_scroll_page_count(ui, bad), gesso_scroll_position(ui, bad).x != 0, gesso_scroll_velocity(ui, bad).x != 0,
        gesso_node_rect(ui, bad).width != 0, gesso_node_offsets(ui, bad).max_x != 0,
        gesso_node_to_world(ui, bad).m[12] != 0, gesso_node_scale_factor(ui, bad) != 1,
        gesso_node_reference_pixels_per_unit(ui, bad) != 100,
        gesso_theme_at(ui, bad).font_size != gesso_theme_default().font_size,
        gesso_node_exists(ui, gesso_skin_content(ui, bad)), gesso_took_keyboard(ui));
}

static void assert_assets_refused(gesso_context *ui, uint32_t id)
{
    gesso_material_info material = gesso_material_info_default();
    gesso_font_links links = gesso_font_links_get(ui, (gesso_font){id});
    assert_each_is(
        GESSO_ERROR_NOT_FOUND, gesso_texture_get(ui, (gesso_texture){id}, &(gesso_texture_info){0}),
        gesso_texture_update(ui, (gesso_texture){id}, (gesso_pixel_box){0, 0, 1, 1}, "rgb", 0),
        gesso_texture_destroy(ui, (gesso_texture){id}),
        gesso_sprite_get(ui, (gesso_sprite){id}, &(gesso_sprite_info){0}), gesso_sprite_destroy(ui, (gesso_sprite){id}),
        gesso_font_get(ui, (gesso_font){id}, &(gesso_font_info){0}), gesso_font_links_set(ui, (gesso_font){id}, &links),
        gesso_font_glyph(ui, (gesso_font){id}, 'a', &(gesso_glyph_metrics){0}),
        gesso_font_destroy(ui, (gesso_font){id}),
        gesso_material_get(ui, (gesso_material){id}, &(gesso_material_info){0}),
        gesso_material_set(ui, (gesso_material){id}, &material), gesso_material_destroy(ui, (gesso_material){id}),
        gesso_text_sprites_get(ui, (gesso_text_sprites){id}, &(gesso_text_sprites_info){0}),
        gesso_text_sprites_destroy(ui, (gesso_text_sprites){id}));
}

static void assert_null_structs_refused(gesso_context *ui, gesso_node good)
{
    assert_each_is(GESSO_ERROR_BAD_ARGUMENT, gesso_screen_set(ui, NULL), gesso_transform_set(ui, good, NULL),
                   gesso_image_set(ui, good, NULL), gesso_set(ui, good, "z", NULL), gesso_tween_start(ui, good, NULL),
                   gesso_tween_check(ui, NULL), gesso_font_settings_set(ui, NULL),
                   gesso_font_links_set(ui, gesso_font_builtin(ui), NULL),
                   gesso_material_set(ui, gesso_material_find(ui, "rich"), NULL),
                   gesso_on(ui, good, GESSO_EVENT_CLICK, NULL, NULL), gesso_text_style_define(ui, NULL, NULL, NULL),
                   gesso_text_gradient_define(ui, "a", NULL), gesso_load(ui, NULL, NULL, NULL),
                   gesso_save(ui, good, NULL), gesso_set_from_text(ui, NULL, NULL));
    assert_each_is(
        0, gesso_texture_create(ui, NULL).id, gesso_sprite_create(ui, NULL).id, gesso_font_create(ui, NULL).id,
        gesso_material_create(ui, NULL).id, gesso_text_sprites_create(ui, NULL).id, gesso_texture_find(ui, NULL).id,
        gesso_sprite_find(ui, NULL).id, gesso_font_find(ui, NULL).id, gesso_material_find(ui, NULL).id,
        gesso_text_sprites_find(ui, NULL).id, gesso_find(ui, NULL).id != 0, gesso_property_find(ui, NULL) != NULL,
        gesso_component_type_find(ui, NULL) != NULL, gesso_get(ui, good, NULL, &(gesso_value){0}) == GESSO_OK);
}

static void every_function_refuses_them(void **state)
{
    (void)state;
    trial run = {0};
    start_trial(&run);
    gesso_context *ui = run.ui;
    gesso_node stale = add_stage(&run, gesso_list_type());
    assert_ok(gesso_node_destroy(ui, gesso_node_parent(ui, stale)));
    gesso_texture_info info = gesso_texture_info_default();
    gesso_texture stale_texture = gesso_texture_create(ui, &info);
    assert_ok(gesso_texture_destroy(ui, stale_texture));
    assert_int_not_equal(gesso_texture_create(ui, &info).id, 0);
    add_sampler(&run);
    gesso_node good = gesso_node_child(ui, gesso_root(ui), 0);
    uint64_t picture = picture_at_rest(&run);
    const uint64_t nodes[] = {0, stale.id, UINT64_MAX, (uint32_t)good.id, good.id + 60, good.id + UINT32_MAX + 1};
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        assert_changes_refused(ui, (gesso_node){nodes[i]}, good);
        assert_widgets_and_text_refuse(ui, (gesso_node){nodes[i]});
        assert_no_answers(ui, (gesso_node){nodes[i]}, good);
    }
    assert_assets_refused(ui, 0);
    assert_assets_refused(ui, UINT32_MAX);
    assert_int_equal(gesso_texture_destroy(ui, stale_texture), GESSO_ERROR_NOT_FOUND);
    assert_null_structs_refused(ui, good);
    assert_int_equal(picture_at_rest(&run), picture);
    end_trial(&run);
}

// A reference may also name a node that is there but unfit: the component's own, or one above it.
static void a_property_may_name_anything(void **state)
{
    const gesso_component_type *type = *state;
    for (const gesso_property *row = type->properties; row < type->properties + type->property_count; row++) {
        if (row->type < GESSO_PROPERTY_NODE) {
            continue;
        }
        trial run = {0};
        start_trial(&run);
        gesso_context *ui = run.ui;
        gesso_node node = add_stage(&run, type);
        gesso_node stale = add_picture(&run, node, 1, 1);
        assert_ok(gesso_node_destroy(ui, stale));
        const uint64_t ids[] = {stale.id,          UINT64_MAX,        0, node.id, gesso_node_parent(ui, node).id,
                                gesso_root(ui).id, gesso_world(ui).id};
        for (size_t i = 0; i < (row->type == GESSO_PROPERTY_NODE ? COUNT_OF(ids) : 3); i++) {
            component_values values;
            assert_ok(gesso_component_get(ui, node, type, 0, &values));
            gesso_property_write(row, &values, &(gesso_value){.id = ids[i]});
            gesso_component_set(ui, node, type, 0, &values);
            use_every_input(&run);
            assert_frame_is_sound(&run, row->name);
        }
        end_trial(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_function_refuses_them)};
    return cmocka_run_group_tests(tests, NULL, NULL) + run_for_each_type(a_property_may_name_anything);
}
