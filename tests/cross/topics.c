#include "topics.h"

#include "support/check.h"

enum { MOST_SETTINGS = 14, TEXTURE_SIDE = 32, PANEL_SIDE = 64 };

// Each of the key's numbers is drawn from the range. A key for a sprite or a texture gets a new one.
typedef struct setting {
    const char *key;
    float low, high;
} setting;

typedef struct builder {
    gesso_context *ui;
    uint32_t seed;
} builder;

// A screen is twelve panels of three items each.
typedef struct recipe {
    const char *name;
    setting panel[MOST_SETTINGS], item[MOST_SETTINGS];
    void (*finish)(builder *build, gesso_node panel);
} recipe;

static float between(builder *build, float low, float high)
{
    return low + (high - low) * ((float)random_below(&build->seed, 65536) / 65536);
}

static gesso_texture new_texture(builder *build)
{
    uint8_t texels[TEXTURE_SIDE * TEXTURE_SIDE * 4];
    for (int i = 0; i < (int)sizeof texels; i++) {
        int x = i / 4 % TEXTURE_SIDE - TEXTURE_SIDE / 2;
        int y = i / 4 / TEXTURE_SIDE - TEXTURE_SIDE / 2;
        int alpha = 2 * (280 - x * x - y * y);
        alpha = alpha < 0 ? 0 : alpha;
        texels[i] = (uint8_t)(i % 4 < 3 ? (int)random_below(&build->seed, 256) : alpha | -(alpha > 255));
    }
    gesso_texture_info info = gesso_texture_info_default();
    info.width = info.height = TEXTURE_SIDE;
    info.pixels = texels;
    info.wrap_u = info.wrap_v = (int32_t)random_below(&build->seed, 4);
    info.filter = random_below(&build->seed, 4) == 0;
    return gesso_texture_create(build->ui, &info);
}

static gesso_sprite new_sprite(builder *build)
{
    gesso_sprite_info info = gesso_sprite_info_default();
    info.texture = new_texture(build);
    info.border = (gesso_edges){5, 6, 7, 8};
    return gesso_sprite_create(build->ui, &info);
}

static void apply(builder *build, gesso_node node, const setting *settings)
{
    for (const setting *each = settings; each < settings + MOST_SETTINGS && each->key; each++) {
        const gesso_property *row = gesso_property_find(build->ui, each->key);
        if (!row) {
            fail_msg("%s", gesso_error(build->ui));
            return;
        }
        gesso_value value = {.type = row->type};
        value.integer = (int32_t)between(build, each->low, each->high + 1);
        for (int i = 0; i < 4; i++) {
            value.numbers[i] = between(build, each->low, each->high);
        }
        if (row->type == GESSO_PROPERTY_SPRITE || row->type == GESSO_PROPERTY_TEXTURE) {
            value.id = row->type == GESSO_PROPERTY_SPRITE ? new_sprite(build).id : new_texture(build).id;
        }
        assert_ok(gesso_set(build->ui, node, each->key, &value));
    }
}

static void see_in_perspective(builder *build, gesso_node panel)
{
    gesso_canvas canvas = gesso_canvas_default();
    assert_ok(gesso_canvas_get(build->ui, gesso_node_parent(build->ui, panel), &canvas));
    if (!canvas.world_camera.id) {
        canvas.render_mode = GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA;
        canvas.world_camera = gesso_node_create(build->ui, gesso_world(build->ui), "Camera");
        apply(build, canvas.world_camera, (setting[MOST_SETTINGS]){{"camera.field_of_view", 40, 100}});
        assert_ok(gesso_canvas_set(build->ui, gesso_node_parent(build->ui, panel), &canvas));
    }
}

static void start_tweens(builder *build, gesso_node panel)
{
    static const char *const keys[] = {"anchored_position.x", "rotation", "size_delta.y"};
    for (int32_t i = 0; i < 3; i++) {
        gesso_tween tween = gesso_tween_number(keys[i], between(build, 10, 40), 0.7F);
        tween.ease = (int32_t)random_below(&build->seed, GESSO_EASE_IN_OUT_BOUNCE + 1);
        assert_ok(gesso_tween_start(build->ui, gesso_node_child(build->ui, panel, i), &tween));
    }
}

static void scroll_last_item(builder *build, gesso_node panel)
{
    gesso_value content = {.type = GESSO_PROPERTY_NODE, .id = gesso_node_child(build->ui, panel, 2).id};
    assert_ok(gesso_set(build->ui, panel, "scroll_rect.content", &content));
}

// clang-format off
#define SPRITE {"image.sprite", 0, 0}, {"image.color", 0.5F, 1}
#define PLAIN {"image.color", 0.2F, 1}
#define GROUP(kind) PLAIN, {kind ".spacing", -2, 6}, {kind ".padding.left", 0, 6}, {kind ".child_alignment", 0, 8}
#define LINE(kind) GROUP(kind), {kind ".child_control_width", 0, 1}, {kind ".child_control_height", 0, 1}
#define ELEMENT PLAIN, {"layout_element.preferred_width", 0, 30}, {"layout_element.preferred_height", 0, 30}, \
    {"layout_element.flexible_width", 0, 3}
#define RAMP(owner) {owner ".kind", 0, 1}, {owner ".from", 0, 1}, {owner ".via", 0, 1}, {owner ".to", 0.5F, 1}, \
    {owner ".angle", 0, 360}

static const recipe TOPICS[] = {
    {"rows", {LINE("horizontal_layout_group")}, {ELEMENT}, NULL},
    {"columns", {LINE("vertical_layout_group"), {"content_size_fitter.vertical_fit", 0, 2}}, {ELEMENT}, NULL},
    {"grids", {GROUP("grid_layout_group"), {"grid_layout_group.cell_size", 9, 30}}, {PLAIN}, NULL},
    {"aspects", {PLAIN}, {PLAIN, {"aspect_ratio_fitter.aspect_mode", 1, 3}, {"aspect_ratio_fitter.aspect_ratio", 0.4F, 3}}, NULL},
    {"simple", {SPRITE}, {SPRITE, {"image.preserve_aspect", 0, 1}, {"image.use_sprite_mesh", 0, 1}, {"scale", 0.1F, 1}}, NULL},
    {"sliced-tiled", {PLAIN}, {SPRITE, {"image.type", 1, 2}, {"image.pixels_per_unit_multiplier", 0.7F, 3}}, NULL},
    {"filled", {PLAIN}, {SPRITE, {"image.type", 3, 3}, {"image.fill_method", 0, 4}, {"image.fill_origin", 0, 3},
                         {"image.fill_amount", 0.1F, 1}}, NULL},
    {"raw-hexagon", {{"raw_image.texture", 0, 0}, {"raw_image.uv_rect", -2, 3}},
                    {{"hexagon.texture", 0, 0}, {"hexagon.ratio", 0, 0.5F}}, NULL},
    {"effects", {PLAIN}, {SPRITE, {"shadow.effect_distance", -4, 4}, {"outline.effect_color", 0, 1}}, NULL},
    {"rotation", {SPRITE, {"rotation", -40, 40}}, {SPRITE, {"rotation", 0, 360}, {"scale", -1.5F, 1.5F}}, NULL},
    {"perspective", {SPRITE, {"rotation", -60, 60}, {"z", -30, 60}}, {SPRITE, {"rotation", -30, 30}}, see_in_perspective},
    {"rect-clips", {{"rect_mask_2d.softness", 0, 12}, {"rect_mask_2d.padding", 5, 18}}, {SPRITE}, NULL},
    {"soft-clips", {{"soft_clip.softness", 0, 30}, {"rotation", -30, 30}}, {PLAIN}, NULL},
    {"masks", {SPRITE, {"mask.soft", 0, 1}, {"mask.invert", 0, 1}, {"scale", 0.5F, 1}}, {PLAIN, {"scale", 1, 2}}, NULL},
    {"texture-masks", {{"texture_mask.texture", 0, 0}}, {PLAIN, {"scale", 1, 2}}, NULL},
    {"sprite-masks", {{"sprite_mask.sprite", 0, 0}, {"sprite_mask.alpha_cutoff", 0.1F, 0.9F}},
                     {PLAIN, {"image.mask_interaction", 1, 2}}, NULL},
    {"boxes", {{"rotation", -20, 20}}, {{"box.radius", 0, 16}, {"box.color", 0.3F, 1}, {"box.border.width", 0, 4},
               {"box.shadow.blur", 0, 12}, {"box.shadow.offset", -4, 4}, RAMP("box.gradient")}, NULL},
    {"gradients", {PLAIN, RAMP("gradient")}, {SPRITE, RAMP("gradient")}, NULL},
    {"blends", {SPRITE, {"canvas_group.alpha", 0.5F, 1}},
               {SPRITE, {"canvas_renderer.blend", 0, 2}, {"canvas_renderer.grayscale", 0, 1}}, NULL},
    {"tweens", {PLAIN}, {SPRITE}, start_tweens},
    {"inertia", {PLAIN, {"rect_mask_2d.softness", 0, 0}, {"scroll_rect.deceleration_rate", 0.05F, 0.5F}},
                {SPRITE, {"size_delta", 90, 400}}, scroll_last_item},
};
// clang-format on

const char *topic_name(int32_t topic)
{
    return (size_t)topic < sizeof TOPICS / sizeof *TOPICS ? TOPICS[topic].name : NULL;
}

gesso_context *topic_create(int32_t topic, uint32_t seed, int32_t color_space)
{
    static const setting scaler[MOST_SETTINGS] = {{"canvas_scaler.ui_scale_mode", 1, 1},
                                                  {"canvas_scaler.reference_resolution", 210, 240},
                                                  {"canvas_scaler.match_width_or_height", 0.3F, 0.7F}};
    static const setting placing[MOST_SETTINGS] = {{"anchored_position", -18, 18}, {"size_delta", 14, 44}};
    builder build = {gesso_create(NULL), seed};
    gesso_context *ui = build.ui;
    gesso_screen screen = gesso_screen_get(ui);
    screen.width = TOPIC_WIDTH;
    screen.height = TOPIC_HEIGHT;
    screen.color_space = color_space;
    assert_ok(gesso_screen_set(ui, &screen));
    apply(&build, gesso_root(ui), scaler);
    for (int i = 0; i < 12; i++) {
        gesso_node panel = gesso_node_create(ui, gesso_root(ui), "Panel");
        int row = i / 4;
        gesso_node_set_position(ui, panel, ((float)(i % 4) - 1.5F) * PANEL_SIDE, (float)(row - 1) * PANEL_SIDE);
        gesso_node_set_size(ui, panel, PANEL_SIDE - 3, PANEL_SIDE - 3);
        apply(&build, panel, TOPICS[topic].panel);
        for (int j = 0; j < 3; j++) {
            gesso_node item = gesso_node_create(ui, panel, "Item");
            apply(&build, item, placing);
            apply(&build, item, TOPICS[topic].item);
        }
        if (TOPICS[topic].finish) {
            TOPICS[topic].finish(&build, panel);
        }
    }
    return ui;
}

void topic_advance(gesso_context *ui, int32_t frame)
{
    for (int step = 0; step < 8; step++) {
        gesso_vec2 at = {150 + 5 * (float)step, 90 + 3 * (float)step};
        if (frame == 0 && step > 0) {
            assert_ok(gesso_input_mouse_move(ui, at.x, at.y));
        }
        if (frame == 0 && (step == 1 || step == 7)) {
            assert_ok(gesso_input_mouse_button(ui, 0, step == 1, at.x, at.y));
        }
        assert_ok(gesso_update(ui, 1.0F / 60));
    }
}
