// Soft clips, texture masks and sprite masks, judged by the alpha that a white image is left with.
#include "build.h"

enum { WIDTH = 800, HEIGHT = 600 };

static uint8_t pixels[HEIGHT][WIDTH][4];

static void draw(gesso_context *ui)
{
    render_frame_to(ui, pixels, WIDTH, HEIGHT);
}

// At a point of the space that add_stage() makes, where whole numbers are the centres of pixels.
static double alpha_at(int x, int y)
{
    uint8_t alpha = pixels[HEIGHT / 2 - 1 - y][WIDTH / 2 + x][3];
    return alpha / 255.0;
}

#define assert_alpha(x, y, want) assert_near(alpha_at(x, y), want, 1.0 / 255)

static gesso_node add_centred(gesso_context *ui, gesso_node parent, float x, float y, float width, float height)
{
    gesso_node node = gesso_node_create(ui, parent, NULL);
    gesso_node_set_position(ui, node, x, y);
    gesso_node_set_size(ui, node, width, height);
    return node;
}

static gesso_node add_stage(gesso_context *ui)
{
    return add_centred(ui, gesso_root(ui), 0.5F, 0.5F, 0, 0);
}

static gesso_node add_sheet(gesso_context *ui, gesso_node parent)
{
    gesso_node sheet = add_centred(ui, parent, 0, 0, 4000, 4000);
    add_default(ui, sheet, gesso_image_type());
    return sheet;
}

static void set_soft_clip(gesso_context *ui, gesso_node node, gesso_soft_clip_style style, float x, float y)
{
    gesso_soft_clip clip = gesso_soft_clip_default();
    clip.style = (int32_t)style;
    clip.softness = (gesso_vec2){x, y};
    assert_ok(gesso_soft_clip_set(ui, node, &clip));
}

static void soft_clip_has_its_worked_values_in_both_styles(void **state)
{
    gesso_context *ui = *state;
    static const struct {
        int x, y;
        double alpha[2];
    } points[] = {{-100, 80, {1, 1}},         {200, 80, {1, 1}},        {50, -30, {1, 1}},
                  {-150, -180, {0, 0}},       {250, -30, {0, 0}},       {300, -30, {0, 0}},
                  {245, -30, {1, 0.25}},      {248, -30, {0.5, 0.1}},   {246, 116, {0.6667, 0.1}},
                  {248, 118, {0.1667, 0.05}}, {243, -30, {1, 0.35}},    {244, -30, {1, 0.3}},
                  {246, -30, {1, 0.2}},       {247, -30, {0.75, 0.15}}, {249, -30, {0.25, 0.05}},
                  {251, -30, {0, 0}},         {252, -30, {0, 0}}};
    gesso_node panel = add_centred(ui, add_stage(ui), 50, -30, 400, 300);
    add_sheet(ui, panel);
    for (int style = 0; style < 2; style++) {
        set_soft_clip(ui, panel, (gesso_soft_clip_style)style, 20, 40);
        draw(ui);
        for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
            assert_alpha(points[i].x, points[i].y, points[i].alpha[style]);
        }
    }
}

// With a softness of 1000 the fade on each axis is 1 less the clip position there.
static void clip_position_runs_from_the_centre_to_the_edges(void **state)
{
    gesso_context *ui = *state;
    gesso_node panel = add_centred(ui, add_stage(ui), 0, 0, 400, 300);
    add_sheet(ui, panel);
    set_soft_clip(ui, panel, GESSO_SOFT_CLIP_PRODUCT, 1000, 1000);
    draw(ui);
    assert_alpha(120, 100, 0.4 * 0.3333);
    assert_true(alpha_at(200, 0) == 0 && alpha_at(250, 0) == 0 && alpha_at(-200, -150) == 0);
    // The product rounds the corners.
    const int xs[] = {40, 100, 160};
    const int ys[] = {30, 75, 120};
    const double products[3][3] = {{0.64, 0.4, 0.16}, {0.4, 0.25, 0.1}, {0.16, 0.1, 0.04}};
    for (int i = 0; i < 9; i++) {
        assert_alpha(xs[i % 3], ys[i / 3], products[i % 3][i / 3]);
    }
    gesso_node_set_position(ui, panel, 100, 0);
    draw(ui);
    assert_alpha(0, 0, 0.5);
    assert_alpha(100, 0, 1);
    assert_alpha(200, 0, 0.5);
    gesso_node_set_position(ui, panel, 50, 0);
    draw(ui);
    assert_alpha(120, 0, 0.65);
}

static void nested_soft_clips_multiply(void **state)
{
    gesso_context *ui = *state;
    gesso_node stage = add_stage(ui);
    gesso_node outer = add_centred(ui, stage, 0, 0, 800, 600);
    gesso_node inner = add_centred(ui, outer, 100, 50, 400, 300);
    add_sheet(ui, inner);
    set_soft_clip(ui, outer, GESSO_SOFT_CLIP_PRODUCT, 20, 20);
    set_soft_clip(ui, inner, GESSO_SOFT_CLIP_PRODUCT, 20, 20);
    draw(ui);
    assert_alpha(100, 50, 1);
    assert_alpha(298, 50, 0.5);
    assert_alpha(-200, 0, 0);
    gesso_node_set_position(ui, stage, -199.5F, 0.5F); // Brings (500, 0) on to the screen.
    draw(ui);
    assert_alpha(300, 0, 0);
}

static void mixed_styles_take_the_least_ngui_fade_times_the_others(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_stage(ui);
    const float softness[] = {100, 1000, 50, 80};
    for (int i = 0; i < 4; i++) {
        node = add_centred(ui, node, 0, 0, 200, 200);
        set_soft_clip(ui, node, i == 1 ? GESSO_SOFT_CLIP_PRODUCT : GESSO_SOFT_CLIP_NGUI, softness[i], 0);
        add_default(ui, node, gesso_rect_mask_2d_type());
    }
    add_sheet(ui, node);
    draw(ui);
    assert_alpha(60, 0, 0.4 * 0.4);
}

static void soft_clip_turns_with_its_node_and_can_be_hard(void **state)
{
    gesso_context *ui = *state;
    gesso_node panel = add_centred(ui, add_stage(ui), 0, 0, 400, 100);
    gesso_node loose = add_centred(ui, panel, -300, 0, 10, 10);
    add_sheet(ui, panel);
    set_number(ui, loose, "image.maskable", 0);
    set_soft_clip(ui, panel, GESSO_SOFT_CLIP_NGUI, 100, 0);
    gesso_node_set_rotation(ui, panel, 36.869898F); // Its x axis is (0.8, 0.6).
    draw(ui);
    assert_alpha(120, 90, 0.5);
    assert_alpha(120, 0, 0);
    assert_alpha(-240, -180, 1);

    gesso_node_set_rotation(ui, panel, 0);
    set_soft_clip(ui, panel, GESSO_SOFT_CLIP_PRODUCT, 0, 0);
    draw(ui);
    assert_true(alpha_at(199, 49) == 1 && alpha_at(-199, -49) == 1);
    assert_true(alpha_at(200, 0) == 0 && alpha_at(-200, 0) == 0 && alpha_at(0, 50) == 0 && alpha_at(0, -50) == 0);
    gesso_node_set_size(ui, panel, 0, 100);
    assert_int_equal(frame(ui)->item_count, 1);
}

// Four texels across, with alphas of 0, 0.2, 0.6 and 1.
static gesso_texture add_steps(gesso_context *ui)
{
    gesso_texture_info info = gesso_texture_info_default();
    info.width = 4;
    info.format = GESSO_TEXTURE_ALPHA;
    info.filter = GESSO_FILTER_POINT;
    info.pixels = (const uint8_t[]){0, 51, 153, 255};
    return gesso_texture_create(ui, &info);
}

static void texture_mask_fades_by_alpha_within_the_other_clips(void **state)
{
    gesso_context *ui = *state;
    gesso_node outer = add_centred(ui, add_stage(ui), 0, 0, 600, 200);
    gesso_node panel = add_centred(ui, outer, 0, 0, 400, 400);
    add_sheet(ui, panel);
    set_soft_clip(ui, outer, GESSO_SOFT_CLIP_NGUI, 0, 100);
    gesso_texture_mask mask = gesso_texture_mask_default();
    mask.texture = add_steps(ui);
    assert_ok(gesso_texture_mask_set(ui, panel, &mask));
    draw(ui);
    assert_alpha(-150, 0, 0);
    assert_alpha(-50, 0, 0.2);
    assert_alpha(50, 50, 0.3);
    assert_alpha(150, 0, 1);
    assert_alpha(250, 0, 0);

    add_image(ui, gesso_root(ui), 0, 0, 5, 5);
    assert_int_equal(frame(ui)->damage_count, 1);
    assert_pixels(gesso_get_draw_list(ui)->damage[0], 0, 595, 5, 600);
}

static gesso_node add_sprite_mask(gesso_context *ui, gesso_node parent, float y, float cutoff)
{
    gesso_sprite_info info = gesso_sprite_info_default();
    info.texture = add_steps(ui);
    gesso_sprite_mask mask = gesso_sprite_mask_default();
    mask.sprite = gesso_sprite_create(ui, &info);
    mask.alpha_cutoff = cutoff;
    gesso_node node = add_centred(ui, parent, 0, y, 400, 100);
    assert_ok(gesso_sprite_mask_set(ui, node, &mask));
    return node;
}

static void sprite_masks_unite_and_show_the_inside_or_the_outside(void **state)
{
    gesso_context *ui = *state;
    gesso_node stage = add_stage(ui);
    gesso_node sheet = add_sheet(ui, stage);
    for (int outside = 0; outside < 2; outside++) {
        set_number(ui, sheet, "image.mask_interaction",
                   outside ? GESSO_VISIBLE_OUTSIDE_MASK : GESSO_VISIBLE_INSIDE_MASK);
        draw(ui);
        assert_alpha(0, 0, outside);
        gesso_node masks = add_centred(ui, stage, 0, 0, 0, 0);
        add_default(ui, masks, gesso_rect_mask_2d_type()); // Nothing clips the shapes.
        add_sprite_mask(ui, masks, 30, 0.2F);
        add_sprite_mask(ui, masks, -30, 0.7F);
        draw(ui);
        const int covered[][2] = {{-50, 60}, {150, 0}, {150, -60}};
        const int bare[][2] = {{-150, 0}, {50, -60}, {250, 0}};
        for (int i = 0; i < 3; i++) {
            assert_alpha(covered[i][0], covered[i][1], !outside);
            assert_alpha(bare[i][0], bare[i][1], outside);
        }
        assert_ok(gesso_node_set_active(ui, masks, false));
    }
}

static void sprite_mask_keeps_to_its_range_and_its_root_canvas(void **state)
{
    gesso_context *ui = *state;
    gesso_node stage = add_stage(ui);
    set_number(ui, add_sheet(ui, stage), "image.mask_interaction", GESSO_VISIBLE_INSIDE_MASK);
    gesso_node mask = add_sprite_mask(ui, stage, 0, 0.5F);
    set_number(ui, mask, "sprite_mask.is_custom_range_active", 1);
    set_number(ui, mask, "sprite_mask.front_sorting_order", 2);
    for (int order = 0; order <= 3; order++) {
        set_number(ui, gesso_root(ui), "canvas.sorting_order", (float)order);
        draw(ui);
        assert_alpha(150, 0, order == 1 || order == 2);
    }
    gesso_node other = gesso_node_create(ui, gesso_world(ui), NULL);
    add_default(ui, other, gesso_canvas_type());
    add_sprite_mask(ui, other, 0, 0.5F);
    draw(ui);
    assert_alpha(150, 0, 0);
}

static void sprite_masks_do_not_change_the_shape_of_a_mask(void **state)
{
    gesso_context *ui = *state;
    gesso_node mask = add_centred(ui, add_stage(ui), 0, 0, 100, 100);
    set_number(ui, mask, "image.mask_interaction", GESSO_VISIBLE_INSIDE_MASK);
    add_default(ui, mask, gesso_mask_type());
    set_number(ui, add_sheet(ui, mask), "canvas_group.alpha", 0.5F);
    draw(ui);
    assert_alpha(0, 0, 0.5);
    assert_alpha(60, 0, 0);
}

#ifdef GESSO_TEXT
static void text_is_clipped_as_images_are(void **state)
{
    gesso_context *ui = *state;
    gesso_node stage = add_stage(ui);
    gesso_node panel = add_centred(ui, stage, 0, 0, 400, 400);
    gesso_node label = add_centred(ui, panel, 0, 0, 2000, 2000);
    // A full block, so large that it covers every point below.
    gesso_text text = gesso_text_default();
    text.text = "\xE2\x96\x88";
    text.font_size = 1000;
    text.horizontal_alignment = GESSO_HORIZONTAL_GEOMETRY;
    text.vertical_alignment = GESSO_VERTICAL_GEOMETRY;
    text.mask_interaction = GESSO_VISIBLE_OUTSIDE_MASK;
    assert_ok(gesso_text_set(ui, label, &text));
    gesso_texture_mask mask = gesso_texture_mask_default();
    mask.texture = add_steps(ui);
    assert_ok(gesso_texture_mask_set(ui, panel, &mask));
    set_soft_clip(ui, panel, GESSO_SOFT_CLIP_NGUI, 0, 100);
    add_sprite_mask(ui, stage, 0, 0.7F);
    draw(ui);
    assert_alpha(50, 0, 0.6);
    assert_alpha(50, 150, 0.3);
    assert_alpha(150, 80, 1);
    assert_alpha(150, 0, 0);
}
#endif

static void host_material_reaches_the_list_and_damages_its_item(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    frame(ui);
    set_number(ui, node, "host_material.id", 7);
    assert_true(frame(ui)->damage_count == 1 && item_of(ui, node)->host_material == 7);
    set_number(ui, node, "host_material.enabled", 0);
    assert_true(frame(ui)->damage_count == 1 && item_of(ui, node)->host_material == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(soft_clip_has_its_worked_values_in_both_styles),
        UI_TEST(clip_position_runs_from_the_centre_to_the_edges),
        UI_TEST(nested_soft_clips_multiply),
        UI_TEST(mixed_styles_take_the_least_ngui_fade_times_the_others),
        UI_TEST(soft_clip_turns_with_its_node_and_can_be_hard),
        UI_TEST(texture_mask_fades_by_alpha_within_the_other_clips),
        UI_TEST(sprite_masks_unite_and_show_the_inside_or_the_outside),
        UI_TEST(sprite_mask_keeps_to_its_range_and_its_root_canvas),
        UI_TEST(sprite_masks_do_not_change_the_shape_of_a_mask),
#ifdef GESSO_TEXT
        UI_TEST(text_is_clipped_as_images_are),
#endif
        UI_TEST(host_material_reaches_the_list_and_damages_its_item),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
