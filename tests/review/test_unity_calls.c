#include "calls.h"

#define MATERIAL " different_material_instance, "
#define TEXTURE " different_texture, "
#define LAST " no_breaking"

static gesso_node add_white(gesso_context *ui, gesso_node parent, float x, float y)
{
    return add_image(ui, parent, x, y, 100, 100);
}

static gesso_node add_rect_mask(gesso_context *ui, float x)
{
    gesso_node mask = add_node(ui, gesso_root(ui), x, 0, 100, 100);
    add_default(ui, mask, gesso_rect_mask_2d_type());
    return mask;
}

static void empty_screen_needs_no_call(void **state)
{
    assert_calls(*state, "");
}

static void touching_neighbours_are_sorted_by_texture(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite sprite = add_sprite(ui, 8, 8, 0);
    add_white(ui, gesso_root(ui), 0, 0);
    gesso_node middle = add_picture(ui, gesso_root(ui), sprite, 100, 0, 100);
    gesso_node last = add_white(ui, gesso_root(ui), 200, 0);
    assert_calls(ui, "2" TEXTURE "1" LAST);
    gesso_unity_estimate estimate = estimate_of(ui);
    assert_int_equal(estimate.calls[0].last_node.id, last.id);
    assert_int_equal(estimate.calls[0].next_node.id, middle.id);
    assert_int_equal(estimate.calls[0].vertex_count, 8);
    assert_int_equal(estimate.calls[1].next_node.id, 0);
    gesso_unity_estimate_free(ui, &estimate);

    assert_ok(gesso_node_set_size(ui, middle, 101, 100));
    assert_calls(ui, "1" TEXTURE "1" TEXTURE "1" LAST);
}

static void sprites_of_one_atlas_share_a_call_whatever_their_colour_and_turn(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite whole = add_sprite(ui, 8, 8, 0);
    gesso_sprite_info part;
    assert_ok(gesso_sprite_get(ui, whole, &part));
    part.rect = (gesso_rect){0, 0, 4, 4};
    add_picture(ui, gesso_root(ui), whole, 0, 0, 100);
    gesso_node over = add_picture(ui, gesso_root(ui), gesso_sprite_create(ui, &part), 10, 10, 50);
    assert_ok(gesso_node_set_color(ui, over, gesso_rgb(0xFF0000)));
    assert_ok(gesso_node_set_rotation(ui, over, 30));
    assert_calls(ui, "2" LAST);
}

static void mesh_decides_overlap_and_not_the_rect(void **state)
{
    gesso_context *ui = *state;
    add_white(ui, gesso_root(ui), 0, 0);
    gesso_node bar = add_picture(ui, gesso_root(ui), add_sprite(ui, 8, 8, 0), 50, 0, 100);
    add_white(ui, gesso_root(ui), 120, 0);
    assert_calls(ui, "1" TEXTURE "1" TEXTURE "1" LAST);
    set_number(ui, bar, "image.type", GESSO_IMAGE_FILLED);
    set_number(ui, bar, "image.fill_method", GESSO_FILL_HORIZONTAL);
    set_number(ui, bar, "image.fill_amount", 0.6F);
    assert_calls(ui, "2" TEXTURE "1" LAST);
}

static void neighbours_join_across_depths(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite sprite = add_sprite(ui, 8, 8, 0);
    add_white(ui, gesso_root(ui), 0, 0);
    add_picture(ui, gesso_root(ui), sprite, 0, 0, 100);
    add_picture(ui, gesso_root(ui), sprite, 200, 0, 100);
    assert_calls(ui, "1" TEXTURE "2" LAST);
}

static void what_is_hidden_is_left_out_but_not_what_is_off_the_screen(void **state)
{
    gesso_context *ui = *state;
    gesso_node root = gesso_root(ui);
    add_white(ui, root, 5000, 0);
    assert_ok(gesso_node_set_active(ui, add_white(ui, root, 0, 0), false));
    set_number(ui, add_white(ui, root, 0, 0), "image.enabled", 0);
    set_number(ui, add_white(ui, root, 0, 0), "canvas_group.alpha", 0);
    set_number(ui, add_white(ui, root, 0, 0), "canvas.enabled", 0);
    add_white(ui, gesso_world(ui), 0, 0);
    add_white(ui, add_rect_mask(ui, 0), 100, 0);
    gesso_node clear = add_white(ui, root, 0, 0);
    assert_ok(gesso_node_set_color(ui, clear, gesso_rgba(0xFFFFFF00)));
    assert_calls(ui, "1" LAST);
    set_number(ui, clear, "canvas_renderer.cull_transparent_mesh", 0);
    assert_calls(ui, "2" LAST);
}

static void rect_masks_break_by_their_rects_and_softness(void **state)
{
    gesso_context *ui = *state;
    add_white(ui, gesso_root(ui), 400, 0);
    add_white(ui, add_rect_mask(ui, 0), 0, 0);
    gesso_node second = add_rect_mask(ui, 200);
    gesso_node inside = add_white(ui, second, 0, 0);
    assert_calls(ui, "1 different_rect_clipping, 1 different_clip_rect, 1" LAST);
    assert_ok(gesso_node_set_position(ui, second, 0, 0));
    assert_calls(ui, "1 different_rect_clipping, 2" LAST);
    set_number(ui, second, "rect_mask_2d.softness", 4);
    assert_calls(ui, "1 different_rect_clipping, 1 unknown, 1" LAST);
    set_number(ui, inside, "image.maskable", 0);
    assert_calls(ui, "1 different_rect_clipping, 1 different_rect_clipping, 1" LAST);
}

static void separate_masks_batch_with_each_other(void **state)
{
    gesso_context *ui = *state;
    for (int i = 0; i < 3; i++) {
        gesso_node mask = add_white(ui, gesso_root(ui), 200 * (float)i, 0);
        add_default(ui, mask, gesso_mask_type());
        add_white(ui, mask, 10, 10);
    }
    assert_calls(ui, "3" MATERIAL "3" MATERIAL "3" LAST);
    add_white(ui, gesso_root(ui), 0, 300);
    assert_calls(ui, "3" MATERIAL "1" MATERIAL "3" MATERIAL "3" LAST);
}

static void nested_canvas_splits_its_parent_only_where_it_draws(void **state)
{
    gesso_context *ui = *state;
    add_white(ui, gesso_root(ui), 0, 0);
    gesso_node nested = add_white(ui, gesso_root(ui), 200, 0);
    add_default(ui, nested, gesso_canvas_type());
    add_white(ui, nested, 0, 0);
    add_white(ui, nested, 0, 0);
    gesso_node after = add_white(ui, gesso_root(ui), 400, 0);
    assert_calls(ui, "1 canvas_injection_index, 3" LAST ", 1" LAST);
    gesso_unity_estimate estimate = estimate_of(ui);
    assert_int_equal(estimate.calls[0].next_node.id, after.id);
    assert_int_equal(estimate.calls[1].canvas.id, nested.id);
    gesso_unity_estimate_free(ui, &estimate);

    set_number(ui, nested, "canvas.override_sorting", 1);
    assert_calls(ui, "2" LAST ", 3" LAST);
    set_number(ui, nested, "canvas.sorting_order", -1);
    assert_calls(ui, "3" LAST ", 2" LAST);
    set_number(ui, nested, "canvas.override_sorting", 0);
    set_number(ui, nested, "canvas_group.alpha", 0);
    assert_calls(ui, "2" LAST);
}

static void graphic_out_of_the_plane_overlaps_everything(void **state)
{
    gesso_context *ui = *state;
    add_white(ui, gesso_root(ui), 0, 0);
    gesso_node middle = add_white(ui, gesso_root(ui), 200, 0);
    gesso_node last = add_white(ui, gesso_root(ui), 400, 0);
    set_number(ui, middle, "z", 1);
    assert_calls(ui, "1 not_coplanar_with_canvas, 1 not_coplanar_with_canvas, 1" LAST);
    set_number(ui, last, "rotation", 20);
    assert_calls(ui, "1 not_coplanar_with_canvas, 2" LAST);
}

typedef struct host_paint {
    uint32_t marker;
} host_paint;

static void choose_host_material(const gesso_call *call, gesso_material_choice *choice)
{
    (void)call;
    choice->host_material = 7;
}

static void host_material_is_another_material(void **state)
{
    static const host_paint defaults = {1};
    static const gesso_component_type type = {
        .name = "host_paint", .size = sizeof defaults, .defaults = &defaults, .modify_material = choose_host_material};
    gesso_context *ui = *state;
    add_white(ui, gesso_root(ui), 0, 0);
    add_default(ui, add_white(ui, gesso_root(ui), 200, 0), &type);
    assert_calls(ui, "1" MATERIAL "1" LAST);
}

enum { ALWAYS = GESSO_STENCIL_ALWAYS, EQUAL = GESSO_STENCIL_EQUAL };
enum { KEEP = GESSO_STENCIL_KEEP, REPLACE = GESSO_STENCIL_REPLACE, ZERO = GESSO_STENCIL_ZERO };

static const gesso_stencil PLAIN = {ALWAYS, KEEP, 0, 255, 255, true, false};

static void check_stencil(gesso_context *ui, gesso_node node, int32_t role, gesso_stencil want)
{
    gesso_unity_estimate estimate = estimate_of(ui);
    int found = 0;
    for (const gesso_unity_call *call = estimate.calls; call < estimate.calls + estimate.call_count; call++) {
        for (uint32_t i = 0; i < call->item_count && call->role == role; i++) {
            if (estimate.items[call->first_item + i].node.id == node.id) {
                found++;
                assert_int_equal(call->stencil.reference, want.reference);
                assert_int_equal(call->stencil.compare, want.compare);
                assert_int_equal(call->stencil.operation, want.operation);
                assert_int_equal(call->stencil.read_mask, want.read_mask);
                assert_int_equal(call->stencil.write_mask, want.write_mask);
                assert_int_equal(call->stencil.writes_color, want.writes_color);
                assert_int_equal(call->stencil.alpha_clip, want.alpha_clip);
            }
        }
    }
    assert_int_equal(found, 1);
    gesso_unity_estimate_free(ui, &estimate);
}

static void each_depth_of_mask_has_its_stencil_states(void **state)
{
    static const uint8_t bits[] = {0, 1, 3, 7, 15, 31, 63, 127, 255};
    gesso_context *ui = *state;
    gesso_node masks[9];
    gesso_node inside[9];
    gesso_node outside = add_white(ui, gesso_root(ui), 0, 0);
    for (int d = 0; d < 9; d++) {
        masks[d] = add_white(ui, d ? masks[d - 1] : gesso_root(ui), 0, 0);
        set_number(ui, masks[d], "mask.show_mask_graphic", (float)(d != 2));
        inside[d] = add_white(ui, masks[d], 0, 0);
    }
    check_stencil(ui, outside, GESSO_ROLE_GRAPHIC, PLAIN);
    check_stencil(ui, masks[0], GESSO_ROLE_MASK_PUSH, (gesso_stencil){ALWAYS, REPLACE, 1, 255, 255, true, true});
    check_stencil(ui, masks[0], GESSO_ROLE_MASK_POP, (gesso_stencil){ALWAYS, ZERO, 1, 255, 255, false, true});
    for (int d = 1; d < 8; d++) {
        uint8_t below = bits[d];
        uint8_t all = bits[d + 1];
        check_stencil(ui, masks[d], GESSO_ROLE_MASK_PUSH,
                      (gesso_stencil){EQUAL, REPLACE, all, below, all, d != 2, true});
        check_stencil(ui, masks[d], GESSO_ROLE_MASK_POP,
                      (gesso_stencil){EQUAL, REPLACE, below, below, all, false, true});
    }
    for (int d = 0; d < 8; d++) {
        uint8_t all = bits[d + 1];
        check_stencil(ui, inside[d], GESSO_ROLE_GRAPHIC, (gesso_stencil){EQUAL, KEEP, all, all, 0, true, false});
    }
    check_stencil(ui, masks[8], GESSO_ROLE_GRAPHIC, PLAIN);
    check_stencil(ui, inside[8], GESSO_ROLE_GRAPHIC, (gesso_stencil){EQUAL, KEEP, 255, 255, 0, true, false});
}

static void only_masks_that_reach_a_graphic_give_it_a_stencil_test(void **state)
{
    gesso_context *ui = *state;
    gesso_node mask = add_white(ui, gesso_root(ui), 0, 0);
    add_default(ui, mask, gesso_mask_type());
    gesso_node child = add_white(ui, mask, 0, 0);
    set_number(ui, child, "image.maskable", 0);
    check_stencil(ui, child, GESSO_ROLE_GRAPHIC, PLAIN);
    add_default(ui, child, gesso_mask_type());
    check_stencil(ui, child, GESSO_ROLE_MASK_PUSH, (gesso_stencil){EQUAL, REPLACE, 3, 1, 3, true, true});

    const gesso_stencil outermost = {ALWAYS, REPLACE, 1, 255, 255, true, true};
    set_number(ui, child, "canvas.override_sorting", 1);
    check_stencil(ui, child, GESSO_ROLE_MASK_PUSH, outermost);
    set_number(ui, child, "canvas.override_sorting", 0);
    set_number(ui, mask, "image.enabled", 0);
    check_stencil(ui, child, GESSO_ROLE_MASK_PUSH, outermost);
}

typedef struct square {
    gesso_node node;
    uint32_t x, y, size, sprite, depth;
} square;

static void depths_are_those_of_comparing_all_pairs(void **state)
{
    enum { COUNT = 300 };
    gesso_context *ui = *state;
    const gesso_sprite sprites[] = {add_sprite(ui, 8, 8, 0), add_sprite(ui, 8, 8, 0), add_sprite(ui, 8, 8, 0)};
    for (uint32_t seed = 1, round = 0; round < 12; round++) {
        square all[COUNT];
        gesso_node holder = add_node(ui, gesso_root(ui), 0, 0, 0, 0);
        for (square *a = all; a < all + COUNT; a++) {
            a->x = random_below(&seed, 100);
            a->y = random_below(&seed, 100);
            a->size = 1 + random_below(&seed, 3 + round * round);
            a->sprite = random_below(&seed, 2 + round % 2);
            a->depth = 0;
            a->node = add_picture(ui, holder, sprites[a->sprite], (float)a->x, (float)a->y, (float)a->size);
            for (const square *b = all; b < a; b++) {
                bool overlaps =
                    a->x < b->x + b->size && b->x < a->x + a->size && a->y < b->y + b->size && b->y < a->y + a->size;
                uint32_t depth = overlaps ? b->depth + (a->sprite != b->sprite) : 0;
                a->depth = depth > a->depth ? depth : a->depth;
            }
        }
        gesso_unity_estimate estimate = estimate_of(ui);
        assert_int_equal(estimate.item_count, COUNT);
        for (const gesso_unity_item *item = estimate.items; item < estimate.items + COUNT; item++) {
            assert_int_equal(item->depth, all[gesso_node_sibling_index(ui, item->node)].depth);
        }
        gesso_unity_estimate_free(ui, &estimate);
        assert_ok(gesso_node_destroy(ui, holder));
    }
}

static void running_out_of_memory_gives_an_empty_estimate(void **state)
{
    (void)state;
    counted_memory memory = {0};
    gesso_context *ui = create_counted(&memory);
    gesso_node mask = add_white(ui, gesso_root(ui), 0, 0);
    add_default(ui, mask, gesso_mask_type());
    for (int i = 0; i < 200; i++) {
        add_white(ui, mask, 0, 0);
    }
    frame(ui);
    gesso_unity_estimate estimate;
    long failures = 0;
    for (; memory.fail_at = memory.calls + failures + 1, gesso_estimate_unity_calls(ui, &estimate); failures++) {
        assert_int_equal(estimate.call_count + estimate.item_count, 0);
    }
    assert_true(failures > 3);
    assert_int_equal(estimate.call_count, 3);
    gesso_unity_estimate_free(ui, &estimate);
    gesso_destroy(ui);
    assert_int_equal(memory.blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(empty_screen_needs_no_call),
        UI_TEST(touching_neighbours_are_sorted_by_texture),
        UI_TEST(sprites_of_one_atlas_share_a_call_whatever_their_colour_and_turn),
        UI_TEST(mesh_decides_overlap_and_not_the_rect),
        UI_TEST(neighbours_join_across_depths),
        UI_TEST(what_is_hidden_is_left_out_but_not_what_is_off_the_screen),
        UI_TEST(rect_masks_break_by_their_rects_and_softness),
        UI_TEST(separate_masks_batch_with_each_other),
        UI_TEST(nested_canvas_splits_its_parent_only_where_it_draws),
        UI_TEST(graphic_out_of_the_plane_overlaps_everything),
        UI_TEST(host_material_is_another_material),
        UI_TEST(each_depth_of_mask_has_its_stencil_states),
        UI_TEST(only_masks_that_reach_a_graphic_give_it_a_stencil_test),
        UI_TEST(depths_are_those_of_comparing_all_pairs),
        cmocka_unit_test(running_out_of_memory_gives_an_empty_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
