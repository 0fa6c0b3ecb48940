#include "render/random_styles.h"

enum { WIDTH = 301, HEIGHT = 203, PARENTS = 14 };

static float between(uint32_t *seed, float low, float high)
{
    return low + (high - low) * (float)random_below(seed, 1000) / 1000;
}

static bool one_in(uint32_t *seed, uint32_t n)
{
    return random_below(seed, n) == 0;
}

static gesso_vec2 any_pair(uint32_t *seed, float low, float high)
{
    float x = between(seed, low, high);
    return (gesso_vec2){x, between(seed, low, high)};
}

static gesso_color any_color(uint32_t *seed)
{
    gesso_vec2 first = any_pair(seed, 0, 1);
    gesso_vec2 second = any_pair(seed, 0, 1);
    return (gesso_color){first.x, first.y, second.x, one_in(seed, 2) ? 1 : second.y};
}

static gesso_ramp any_ramp(uint32_t *seed)
{
    gesso_ramp ramp = gesso_gradient_default().ramp;
    ramp.kind = (int32_t)random_below(seed, 2);
    ramp.from = any_color(seed);
    ramp.to = any_color(seed);
    ramp.via = one_in(seed, 2) ? any_color(seed) : ramp.via;
    ramp.via_at = between(seed, 0.2F, 0.8F);
    ramp.angle = one_in(seed, 2) ? 90.0F * (float)random_below(seed, 4) : between(seed, 0, 360);
    ramp.center = any_pair(seed, 0, 1);
    return ramp;
}

static void set_any_box(gesso_context *ui, gesso_node node, uint32_t *seed)
{
    gesso_box_style box = gesso_box_default();
    box.color = any_color(seed);
    box.radius = one_in(seed, 4) ? 0 : between(seed, 0, 40);
    box.corners.top_right = between(seed, -60, 60);
    box.gradient = one_in(seed, 3) ? any_ramp(seed) : box.gradient;
    box.border.width = between(seed, -6, 6);
    box.border.color = any_color(seed);
    if (one_in(seed, 2)) {
        box.shadow.color = any_color(seed);
        box.shadow.offset = any_pair(seed, -9, 9);
        box.shadow.blur = between(seed, -5, 20);
        box.shadow.spread = between(seed, -4, 6);
    }
    assert_ok(gesso_box_set(ui, node, &box));
}

static void set_any_place(gesso_context *ui, gesso_node node, uint32_t *seed, float reach)
{
    gesso_transform place = gesso_transform_default();
    place.anchored_position = any_pair(seed, -reach, reach);
    place.size_delta = any_pair(seed, 0, 150);
    gesso_vec2 scale = one_in(seed, 4) ? any_pair(seed, -1.5F, 1.5F) : (gesso_vec2){1, 1};
    place.scale = (gesso_vec3){scale.x, scale.y, 1};
    place.rotation.z = one_in(seed, 4) ? between(seed, 0, 360) : 0;
    place.rotation.y = one_in(seed, 4) ? between(seed, -50, 50) : 0;
    assert_ok(gesso_transform_set(ui, node, &place));
}

static void restyle(gesso_context *ui, gesso_node node, uint32_t *seed, float reach)
{
    set_any_place(ui, node, seed, reach);
    if (gesso_component_count(ui, node, gesso_image_type()) == 0) {
        set_any_box(ui, node, seed);
    }
    gesso_gradient gradient = gesso_gradient_default();
    gradient.enabled = one_in(seed, 4);
    gradient.ramp = any_ramp(seed);
    assert_ok(gesso_gradient_set(ui, node, &gradient));
    gesso_canvas_renderer renderer = gesso_canvas_renderer_default();
    renderer.color = one_in(seed, 4) ? any_color(seed) : renderer.color;
    renderer.blend = one_in(seed, 3) ? 1 + (int32_t)random_below(seed, 2) : GESSO_BLEND_NORMAL;
    renderer.grayscale = between(seed, -4, 1.3F);
    assert_ok(gesso_canvas_renderer_set(ui, node, &renderer));
}

static gesso_node add_any(gesso_context *ui, gesso_node parent, uint32_t *seed, float reach)
{
    gesso_node node = gesso_node_create(ui, parent, "Any");
    if (one_in(seed, 5)) {
        add_default(ui, node, gesso_image_type());
    }
    restyle(ui, node, seed, reach);
    return node;
}

void add_camera(gesso_context *ui)
{
    gesso_canvas canvas = gesso_canvas_default();
    canvas.render_mode = GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA;
    canvas.world_camera = gesso_node_create(ui, gesso_world(ui), "Camera");
    add_default(ui, canvas.world_camera, gesso_camera_type());
    assert_ok(gesso_canvas_set(ui, gesso_root(ui), &canvas));
}

gesso_context *random_styled_screen(uint32_t seed)
{
    gesso_context *ui = gesso_create(NULL);
    gesso_screen screen = gesso_screen_get(ui);
    screen.width = WIDTH;
    screen.height = HEIGHT;
    screen.color_space = (int32_t)(seed % 2);
    assert_ok(gesso_screen_set(ui, &screen));
    if (seed % 3 == 2) {
        add_camera(ui);
    }
    for (int i = 0; i < PARENTS; i++) {
        gesso_node parent = add_any(ui, gesso_root(ui), &seed, 130);
        if (one_in(&seed, 2)) {
            set_number(ui, parent, "mask.soft", one_in(&seed, 2));
            set_number(ui, parent, "mask.invert", one_in(&seed, 4));
        } else if (one_in(&seed, 3)) {
            add_default(ui, parent, gesso_soft_clip_type());
        }
        set_number(ui, parent, "canvas_group.grayscale", between(&seed, -6, 1));
        add_any(ui, parent, &seed, 40);
    }
    return ui;
}

void restyle_at_random(gesso_context *ui, uint32_t *seed)
{
    gesso_node parent = gesso_node_child(ui, gesso_root(ui), (int32_t)random_below(seed, PARENTS));
    if (one_in(seed, 3)) {
        set_number(ui, parent, "canvas_renderer.blend", (float)random_below(seed, 3));
    } else if (one_in(seed, 3)) {
        set_number(ui, parent, "canvas_group.grayscale", between(seed, 0, 1));
    } else {
        restyle(ui, one_in(seed, 2) ? parent : gesso_node_child(ui, parent, 0), seed, 80);
    }
}
