// What is under a point.
#include "drive.h"

static const gesso_node NOTHING = {0};

static void what_has_no_size_is_not_hit_until_it_is_restored(void **state)
{
    gesso_context *ui = *state;
    gesso_node popup = add_image(ui, gesso_root(ui), 100, 100, 50, 50);
    gesso_node child = add_image(ui, popup, 0, 0, 20, 20);
    for (int axes = 0; axes < 3; axes++) {
        assert_ok(gesso_node_set_scale(ui, popup, (float)(axes & 1), (float)(axes >> 1)));
        assert_int_equal(gesso_hit_test_all(ui, 100, 100, NULL, 0), 0);
    }
    assert_ok(gesso_node_set_scale(ui, popup, 1, 1));
    assert_node(gesso_hit_test(ui, 100, 110), child);
    assert_ok(gesso_node_set_size(ui, child, 0, 20));
    assert_node(gesso_hit_test(ui, 100, 110), popup);
}

enum { CLIP_KINDS = 4 };

static const gesso_component_type *clip_type(int kind)
{
    const gesso_component_type *types[CLIP_KINDS] = {gesso_rect_mask_2d_type(), gesso_mask_type(),
                                                     gesso_soft_clip_type(), gesso_texture_mask_type()};
    return types[kind];
}

static void clipped_rows_let_clicks_through_on_every_side(void **state)
{
    gesso_context *ui = *state;
    static const gesso_vec2 points[] = {{250, 350}, {450, 350}, {350, 250}, {350, 450}};
    add_widget(ui, gesso_root(ui), "Back", gesso_button_type(), (gesso_rect){0, 0, 800, 600});
    for (int kind = 0; kind < CLIP_KINDS; kind++) {
        gesso_node view = add_widget(ui, gesso_root(ui), "View", clip_type(kind), (gesso_rect){300, 300, 100, 100});
        gesso_node deep = view;
        for (int depth = 0; depth < 20; depth++) {
            deep = add_node(ui, deep, 0, 0, 100, 100);
        }
        add_widget(ui, deep, "Row", gesso_button_type(), (gesso_rect){-100, -100, 300, 300});
        for (int i = 0; i < 4; i++) {
            click_at(ui, points[i].x, points[i].y);
        }
        click_at(ui, 350, 350);
        run_frames(ui, 1);
        assert_events(ui, GESSO_EVENT_BIT(GESSO_EVENT_CLICK), "click:Back click:Back click:Back click:Back click:Row ");
        assert_ok(gesso_node_destroy(ui, view));
    }
}

static void a_clip_limits_hits_only_to_what_it_can_hide(void **state)
{
    gesso_context *ui = *state;
    for (int kind = 0; kind < CLIP_KINDS; kind++) {
        gesso_node view = add_widget(ui, gesso_root(ui), "View", clip_type(kind), (gesso_rect){300, 300, 0, 100});
        gesso_node row = add_image(ui, view, -100, -100, 300, 300);
        assert_node(gesso_hit_test(ui, 300, 350), NOTHING);
        set_number(ui, row, "image.maskable", 0);
        assert_node(gesso_hit_test(ui, 250, 350), row);
        set_number(ui, row, "image.maskable", 1);
        set_number(ui, row, "canvas.override_sorting", 1);
        assert_node(gesso_hit_test(ui, 250, 350), row);
        assert_ok(gesso_node_destroy(ui, view));
    }
}

static void a_soft_clips_hit_area_turns_with_it(void **state)
{
    gesso_context *ui = *state;
    gesso_node view = add_node(ui, gesso_root(ui), 300, 300, 100, 100);
    add_default(ui, view, gesso_soft_clip_type());
    gesso_node row = add_image(ui, view, -100, -100, 300, 300);
    assert_ok(gesso_node_set_rotation(ui, view, 45));
    assert_node(gesso_hit_test(ui, 300, 435), row);
    assert_node(gesso_hit_test(ui, 350, 310), NOTHING);
}

static void a_group_above_a_root_canvas_stops_its_hits(void **state)
{
    gesso_context *ui = *state;
    gesso_node screens = gesso_node_create(ui, gesso_world(ui), NULL);
    gesso_node canvas = gesso_node_create(ui, screens, NULL);
    add_default(ui, canvas, gesso_canvas_type());
    gesso_node image = add_image(ui, canvas, 0, 0, 50, 50);
    assert_node(gesso_hit_test(ui, 10, 10), image);
    set_number(ui, screens, "canvas_group.blocks_raycasts", 0);
    assert_node(gesso_hit_test(ui, 10, 10), NOTHING);
    set_number(ui, image, "canvas.override_sorting", 1);
    assert_node(gesso_hit_test(ui, 10, 10), image);
}

static void without_a_sprite_only_a_threshold_above_one_rejects(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 100, 100, 50, 50);
    assert_ok(gesso_set(ui, node, "image.raycast_padding",
                        &(gesso_value){.type = GESSO_PROPERTY_VEC4, .numbers = {-20, 0, 0, 0}}));
    set_number(ui, node, "image.alpha_hit_test_minimum_threshold", 1);
    assert_node(gesso_hit_test(ui, 90, 110), node);
    set_number(ui, node, "image.alpha_hit_test_minimum_threshold", 1.5F);
    assert_node(gesso_hit_test(ui, 110, 110), NOTHING);
}

static void shapes_narrow_the_rect(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 200, 200, 100, 100);
    assert_ok(gesso_node_set_pivot(ui, node, 0.5F, 0.5F));
    gesso_hit_shape shape = gesso_hit_shape_default();
    assert_ok(gesso_hit_shape_set(ui, node, &shape));
    assert_node(gesso_hit_test(ui, 224, 200), node);
    assert_node(gesso_hit_test(ui, 218, 218), NOTHING);

    shape.sector = (gesso_hit_sector){1, 90, 0};
    assert_ok(gesso_hit_shape_set(ui, node, &shape));
    assert_node(gesso_hit_test(ui, 210, 210), NOTHING);
    assert_node(gesso_hit_test(ui, 230, 170), node);

    gesso_vec2 notched[] = {{-80, -40}, {40, -40}, {40, 40}, {0, 0}, {-80, 40}};
    shape.polygon.points = (gesso_points){notched, 5};
    assert_ok(gesso_hit_shape_set(ui, node, &shape));
    notched[3].y = 100; // It has been copied.
    assert_node(gesso_hit_test(ui, 200, 220), NOTHING);
    assert_node(gesso_hit_test(ui, 235, 220), node);
    assert_node(gesso_hit_test(ui, 140, 200), NOTHING);
}

static void the_alpha_threshold_tests_the_texel_that_is_drawn(void **state)
{
    gesso_context *ui = *state;
    // The sprite is the right half of this: clear above, and solid below.
    static const uint8_t alphas[] = {255, 255, 0, 0, 0, 0, 255, 255};
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = 4;
    texture.height = 2;
    texture.format = GESSO_TEXTURE_ALPHA;
    texture.pixels = alphas;
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = gesso_texture_create(ui, &texture);
    sprite.rect = (gesso_rect){2, 0, 2, 2};
    gesso_image image = gesso_image_default();
    image.sprite = gesso_sprite_create(ui, &sprite);
    image.preserve_aspect = true;
    image.alpha_hit_test_minimum_threshold = 0.5F;
    gesso_node node = add_node(ui, gesso_root(ui), 0, 0, 200, 100);
    assert_ok(gesso_image_set(ui, node, &image));
    assert_node(gesso_hit_test(ui, 50, 48), node);
    assert_node(gesso_hit_test(ui, 50, 52), NOTHING);
    assert_node(gesso_hit_test(ui, 150, 20), NOTHING);
}

static gesso_node add_world_panel(gesso_context *ui, float z, float turn)
{
    gesso_node panel = gesso_node_create(ui, gesso_world(ui), NULL);
    set_number(ui, panel, "canvas.render_mode", GESSO_RENDER_MODE_WORLD_SPACE);
    add_default(ui, panel, gesso_image_type());
    gesso_transform transform = gesso_transform_default();
    transform.z = z;
    transform.rotation.y = turn;
    assert_ok(gesso_transform_set(ui, panel, &transform));
    return panel;
}

static void world_canvases_are_hit_by_distance_along_the_ray(void **state)
{
    gesso_context *ui = *state;
    add_default(ui, gesso_node_create(ui, gesso_world(ui), NULL), gesso_camera_type());
    gesso_node flat = add_world_panel(ui, 100, 0);
    gesso_node turned = add_world_panel(ui, 101, 45); // Its right half comes toward the camera.
    add_world_panel(ui, 50, 180);
    add_world_panel(ui, -50, 0);
    add_world_panel(ui, 1001, 0);
    assert_int_equal(gesso_hit_test_all(ui, 400, 300, NULL, 0), 2);
    assert_node(gesso_hit_test(ui, 300, 300), flat);
    assert_node(gesso_hit_test(ui, 500, 300), turned);
    gesso_node overlay = add_image(ui, gesso_root(ui), 0, 0, 800, 600);
    assert_node(gesso_hit_test(ui, 500, 300), overlay);
}

enum { NODES = 400 };

static float random_float(uint32_t *seed, float low, float high)
{
    return low + (high - low) * (float)random_below(seed, 65536) / 65536;
}

static void edit_at_random(gesso_context *ui, gesso_node *nodes, uint32_t *seed)
{
    gesso_node *node = &nodes[random_below(seed, NODES)];
    gesso_node other = nodes[random_below(seed, random_below(seed, 2) ? 3 : NODES)];
    other = gesso_node_exists(ui, other) ? other : gesso_root(ui);
    float x = random_float(seed, -100, 300);
    float y = random_float(seed, -100, 200);
    if (!gesso_node_exists(ui, *node)) {
        *node = add_image(ui, other, x, y, random_float(seed, 5, 150), random_float(seed, 5, 150));
        return;
    }
    switch (random_below(seed, 12)) {
    case 0:
        gesso_node_destroy(ui, node - nodes < 3 ? (gesso_node){0} : *node);
        break;
    case 1:
        gesso_node_set_parent(ui, *node, node - nodes < 3 ? gesso_root(ui) : other);
        break;
    case 2:
        assert_ok(gesso_node_set_sibling_index(ui, *node, (int32_t)random_below(seed, 50)));
        break;
    case 3:
        assert_ok(gesso_node_set_active(ui, *node, x > -50));
        break;
    case 4:
        assert_ok(gesso_node_set_rotation(ui, *node, x));
        break;
    case 5:
        assert_ok(gesso_node_set_scale(ui, *node, x / 150, y / 100));
        break;
    case 6:
        set_number(ui, *node, "image.raycast_target", x > 0 ? 1.0F : 0.0F);
        break;
    case 7:
        assert_ok(gesso_set(ui, *node, "image.raycast_padding",
                            &(gesso_value){.type = GESSO_PROPERTY_VEC4, .numbers = {-x / 3, y / 9, -y / 3, 0}}));
        break;
    case 8:
        assert_ok(gesso_node_set_size(ui, *node, x + 100, y + 100));
        break;
    default:
        assert_ok(gesso_node_set_position(ui, *node, x, y));
    }
}

static bool holds(gesso_context *ui, gesso_node node, gesso_vec2 point)
{
    gesso_image image;
    gesso_vec2 local;
    gesso_rect rect = gesso_node_rect(ui, node);
    return gesso_image_get(ui, node, &image) == GESSO_OK && image.raycast_target && gesso_node_active(ui, node) &&
           gesso_screen_to_local(ui, node, point, &local) && local.x >= rect.x + image.raycast_padding.left &&
           local.x <= rect.x + rect.width - image.raycast_padding.right &&
           local.y >= rect.y + image.raycast_padding.bottom && local.y <= rect.y + rect.height;
}

static void pruned_hits_equal_a_search_of_every_node(void **state)
{
    gesso_context *ui = *state;
    gesso_node nodes[NODES] = {{0}};
    uint32_t seed = 4;
    int32_t total = 0;
    for (int round = 0; round < 1500; round++) {
        for (uint32_t edits = random_below(&seed, 8); edits > 0; edits--) {
            edit_at_random(ui, nodes, &seed);
        }
        run_frames(ui, round % 3 == 0);
        gesso_vec2 point = {random_float(&seed, 0, 500), random_float(&seed, 0, 400)};
        gesso_node hits[NODES];
        int32_t left = gesso_hit_test_all(ui, point.x, point.y, hits, NODES);
        total += left;
        assert_node(gesso_hit_test(ui, point.x, point.y), left ? hits[0] : NOTHING);
        for (gesso_node node = gesso_root(ui); node.id; node = gesso_node_next(ui, node, gesso_root(ui))) {
            if (holds(ui, node, point)) {
                assert_true(left > 0);
                assert_node(hits[--left], node);
            }
        }
        assert_int_equal(left, 0);
    }
    assert_true(total > 1500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(what_has_no_size_is_not_hit_until_it_is_restored),
        UI_TEST(clipped_rows_let_clicks_through_on_every_side),
        UI_TEST(a_clip_limits_hits_only_to_what_it_can_hide),
        UI_TEST(a_soft_clips_hit_area_turns_with_it),
        UI_TEST(a_group_above_a_root_canvas_stops_its_hits),
        UI_TEST(without_a_sprite_only_a_threshold_above_one_rejects),
        UI_TEST(shapes_narrow_the_rect),
        UI_TEST(the_alpha_threshold_tests_the_texel_that_is_drawn),
        UI_TEST(world_canvases_are_hit_by_distance_along_the_ray),
        UI_TEST(pruned_hits_equal_a_search_of_every_node),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
