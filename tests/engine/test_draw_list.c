#include "build.h"

static void assert_order(gesso_context *ui, const gesso_node *nodes, uint32_t count)
{
    const gesso_draw_list *list = frame(ui);
    assert_int_equal(list->item_count, count);
    for (uint32_t i = 0; i < count; i++) {
        assert_int_equal(list->items[i].node.id, nodes[i].id);
    }
}

static void nested_canvas_draws_in_place_until_it_overrides_sorting(void **state)
{
    gesso_context *ui = *state;
    gesso_node first = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_node nested = add_image(ui, first, 0, 0, 10, 10);
    gesso_node last = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    set_number(ui, nested, "canvas.sorting_order", -1);
    assert_order(ui, (gesso_node[]){first, nested, last}, 3);
    set_number(ui, nested, "canvas.override_sorting", 1);
    assert_order(ui, (gesso_node[]){nested, first, last}, 3);
    set_number(ui, nested, "canvas.sorting_order", 0);
    assert_order(ui, (gesso_node[]){first, last, nested}, 3);
    set_number(ui, first, "canvas.enabled", 0);
    assert_order(ui, &last, 1);
}

static gesso_node add_camera_canvas(gesso_context *ui, float depth, float layer, float order, float distance)
{
    gesso_node camera = gesso_node_create(ui, gesso_world(ui), NULL);
    gesso_node canvas = add_image(ui, gesso_world(ui), 0, 0, 1, 1);
    set_number(ui, camera, "camera.depth", depth);
    set_number(ui, canvas, "canvas.render_mode", GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA);
    set_number(ui, canvas, "canvas.sorting_layer", layer);
    set_number(ui, canvas, "canvas.sorting_order", order);
    set_number(ui, canvas, "canvas.plane_distance", distance);
    assert_ok(gesso_set(ui, canvas, "canvas.world_camera", &(gesso_value){GESSO_PROPERTY_NODE, .id = camera.id}));
    return canvas;
}

static void canvases_sort_by_camera_layer_order_and_distance(void **state)
{
    gesso_context *ui = *state;
    gesso_node order[6];
    order[5] = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    set_number(ui, gesso_root(ui), "canvas.sorting_order", -100);
    order[4] = add_camera_canvas(ui, 1, -5, -5, 500);
    order[3] = add_camera_canvas(ui, 0, 1, -5, 500);
    order[2] = add_camera_canvas(ui, 0, 0, 1, 500);
    order[1] = add_camera_canvas(ui, 0, 0, 0, 10);
    order[0] = add_camera_canvas(ui, 0, 0, 0, 20);
    add_image(ui, gesso_world(ui), 0, 0, 10, 10); // In no canvas.
    assert_order(ui, order, 6);
}

static void groups_multiply_alpha_up_to_one_that_ignores_its_parents(void **state)
{
    gesso_context *ui = *state;
    gesso_node outer = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_node inner = add_image(ui, outer, 0, 0, 10, 10);
    set_number(ui, outer, "canvas_group.alpha", 0.5F);
    set_number(ui, inner, "canvas_group.alpha", 0.5F);
    set_number(ui, inner, "canvas_renderer.color", 0.5F);
    frame(ui);
    assert_true(item_of(ui, inner)->tint.a == 0.125F && item_of(ui, inner)->tint.r == 0.5F);

    set_number(ui, outer, "canvas_group.alpha", 0);
    set_number(ui, inner, "canvas_group.ignore_parent_groups", 1);
    assert_order(ui, &inner, 1);
    assert_true(item_of(ui, inner)->tint.a == 0.25F);
    assert_int_equal(gesso_last_frame_stats(ui).meshes_built, 0);
}

static void nested_rect_masks_become_one_link_with_the_nearest_softness(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, gesso_root(ui), "canvas.scale_factor", 2);
    gesso_node outer = add_node(ui, gesso_root(ui), 0, 0, 100, 100);
    gesso_node inner = add_node(ui, outer, 50, 20, 100, 50);
    gesso_node image = add_image(ui, inner, -100, -100, 400, 400);
    set_number(ui, outer, "rect_mask_2d.softness", 40);
    set_number(ui, outer, "rect_mask_2d.padding", 10);
    set_number(ui, inner, "rect_mask_2d.softness", 10);
    const gesso_draw_list *list = frame(ui);
    const gesso_draw_clip *clip = &list->clips[item_of(ui, image)->clip];
    assert_int_equal(clip->parent, 0);
    assert_pixels(item_of(ui, image)->bounds, 100, 460, 180, 560);
    // The ramp is 11 pixels wide, and the first pixel inside has its centre half a pixel in.
    assert_near((clip->map[0] * 100.5F + clip->map[2] - clip->box.min_x) * clip->slope.x, 0.5 / 11, 1e-5);
}

static void what_escapes_a_clip_is_not_culled_by_it(void **state)
{
    gesso_context *ui = *state;
    gesso_node clip = add_node(ui, gesso_root(ui), 0, 0, 100, 100);
    add_default(ui, clip, gesso_rect_mask_2d_type());
    gesso_node holder = add_node(ui, add_node(ui, clip, 200, 0, 10, 10), 0, 0, 10, 10);
    gesso_node plain = add_image(ui, holder, 0, 0, 10, 10);
    gesso_node loose = add_image(ui, holder, 0, 0, 10, 10);
    gesso_node sorted = add_image(ui, holder, 0, 0, 10, 10);
    assert_int_equal(frame(ui)->item_count, 0);
    assert_int_equal(gesso_last_frame_stats(ui).meshes_built, 0);

    set_number(ui, loose, "image.maskable", 0);
    set_number(ui, sorted, "canvas.override_sorting", 1);
    assert_order(ui, (gesso_node[]){loose, sorted}, 2);
    assert_true(item_of(ui, loose)->clip == 0 && item_of(ui, sorted)->clip == 0);

    // Its shadow reaches into the clip although its rect does not.
    assert_ok(
        gesso_set(ui, plain, "shadow.effect_distance", &(gesso_value){GESSO_PROPERTY_VEC2, .numbers = {-150, 0}}));
    assert_order(ui, (gesso_node[]){plain, loose, sorted}, 3);
}

static void transparent_mask_hides_its_children_and_a_hidden_one_does_not(void **state)
{
    gesso_context *ui = *state;
    gesso_node mask = add_image(ui, gesso_root(ui), 0, 0, 50, 50);
    gesso_node child = add_image(ui, mask, 0, 0, 100, 100);
    set_number(ui, mask, "mask.show_mask_graphic", 0);
    assert_order(ui, (gesso_node[]){mask, child}, 2);
    assert_true(item_of(ui, mask)->flags & GESSO_ITEM_HIDDEN);
    assert_pixels(item_of(ui, child)->bounds, 0, 550, 50, 600);

    set_number(ui, mask, "image.color", 0);
    assert_int_equal(frame(ui)->item_count, 0);
    set_number(ui, mask, "image.enabled", 0);
    assert_order(ui, &child, 1);
    assert_pixels(item_of(ui, child)->bounds, 0, 500, 100, 600);
}

static void damage_is_where_a_node_was_and_where_it_is(void **state)
{
    gesso_context *ui = *state;
    gesso_node back = add_image(ui, gesso_root(ui), 0, 0, 800, 600);
    gesso_node node = add_image(ui, gesso_root(ui), 10, 10, 20, 20);
    assert_pixels(frame(ui)->damage[0], 0, 0, 800, 600);
    gesso_node_set_position(ui, node, 500, 10);
    const gesso_draw_list *list = frame(ui);
    assert_int_equal(list->damage_count, 2);
    assert_pixels(list->damage[0], 500, 570, 520, 590);
    assert_pixels(list->damage[1], 10, 570, 30, 590);
    assert_true(item_of(ui, back)->flags == 0 && item_of(ui, node)->flags == GESSO_ITEM_CHANGED);

    uint64_t number = list->frame;
    assert_true(frame(ui)->frame == number && list->item_count == 2);
}

static void context_at_a_freed_address_is_another_source(void **state)
{
    (void)state;
    uint64_t last = 0;
    for (int i = 0; i < 20; i++) {
        gesso_context *ui = gesso_create(NULL);
        assert_int_not_equal(frame(ui)->source, last);
        last = frame(ui)->source;
        gesso_destroy(ui);
    }
}

static void texture_update_is_carried_by_the_list(void **state)
{
    gesso_context *ui = *state;
    gesso_texture_info info = gesso_texture_info_default();
    info.width = info.height = 2;
    info.format = GESSO_TEXTURE_ALPHA;
    info.pixels = (const uint8_t[]){1, 2, 99, 3, 4, 99};
    info.stride = 3;
    gesso_raw_image image = gesso_raw_image_default();
    image.texture = gesso_texture_create(ui, &info);
    gesso_node node = add_node(ui, gesso_root(ui), 0, 0, 10, 10);
    assert_ok(gesso_raw_image_set(ui, node, &image));
    frame(ui);

    assert_ok(gesso_texture_update(ui, image.texture, (gesso_pixel_box){1, 0, 2, 2}, (const uint8_t[]){7, 8}, 0));
    assert_int_equal(gesso_texture_update(ui, image.texture, (gesso_pixel_box){1, 0, 3, 2}, info.pixels, 0),
                     GESSO_ERROR_BAD_ARGUMENT);
    const gesso_draw_list *list = frame(ui);
    uint32_t slot = item_of(ui, node)->texture;
    assert_memory_equal(list->textures[slot].pixels, ((const uint8_t[]){1, 7, 3, 8}), 4);
    assert_int_equal(list->textures[slot].version, 1);
    assert_pixels(list->textures[slot].changed, 1, 0, 2, 2);
    assert_pixels(list->damage[0], 0, 590, 10, 600);

    assert_ok(gesso_texture_destroy(ui, image.texture));
    assert_int_not_equal(gesso_texture_create(ui, &info).id, image.texture.id);
    assert_true(frame(ui)->damage_count == 1 && item_of(ui, node)->texture == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(nested_canvas_draws_in_place_until_it_overrides_sorting),
        UI_TEST(canvases_sort_by_camera_layer_order_and_distance),
        UI_TEST(groups_multiply_alpha_up_to_one_that_ignores_its_parents),
        UI_TEST(nested_rect_masks_become_one_link_with_the_nearest_softness),
        UI_TEST(what_escapes_a_clip_is_not_culled_by_it),
        UI_TEST(transparent_mask_hides_its_children_and_a_hidden_one_does_not),
        UI_TEST(damage_is_where_a_node_was_and_where_it_is),
        UI_TEST(context_at_a_freed_address_is_another_source),
        UI_TEST(texture_update_is_carried_by_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
