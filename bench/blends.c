// Images that have a gradient, are grey, add or multiply, against the same ones drawn plainly.
#include <stdlib.h>

#include "render.h"

enum { WIDTH = 1920, HEIGHT = 1080, IMAGE_COUNT = 1000 };

typedef struct image_kind {
    bool has_gradient;
    float grayscale;
    int32_t blend;
} image_kind;

typedef struct image_screen {
    atlas sheet;
    gesso_context *ui;
    gesso_soft *soft;
    uint8_t pixels[WIDTH * HEIGHT * 4];
} image_screen;

// From an icon to a portrait.
static void add_image(gesso_context *ui, gesso_sprite sprite, image_kind kind, uint32_t *seed)
{
    gesso_node node = gesso_node_create(ui, gesso_root(ui), "Image");
    gesso_transform place = gesso_transform_default();
    place.anchor_min = place.anchor_max = (gesso_vec2){0, 0};
    place.anchored_position.x = (float)bench_random(seed, 4 * WIDTH) / 4;
    place.anchored_position.y = (float)bench_random(seed, 4 * HEIGHT) / 4;
    place.size_delta.x = place.size_delta.y = (float)(40 + bench_random(seed, 120));
    bench_check(ui, gesso_transform_set(ui, node, &place));

    gesso_image image = gesso_image_default();
    image.sprite = sprite;
    bench_check(ui, gesso_image_set(ui, node, &image));
    gesso_canvas_renderer renderer = gesso_canvas_renderer_default();
    renderer.grayscale = kind.grayscale;
    renderer.blend = kind.blend;
    bench_check(ui, gesso_canvas_renderer_set(ui, node, &renderer));
    if (kind.has_gradient) {
        gesso_gradient shading = gesso_gradient_default();
        shading.ramp.from = gesso_rgb(0xFFE080);
        shading.ramp.to = gesso_rgb(0x4060C0);
        bench_check(ui, gesso_gradient_set(ui, node, &shading));
    }
}

static void *create(const workload *self, const bench_options *options)
{
    image_screen *screen = bench_alloc(sizeof *screen);
    gesso_soft_config config = gesso_soft_config_default();
    config.isa = options->isa;
    config.threads = options->threads;
    screen->ui = gesso_create(NULL);
    screen->soft = gesso_soft_create(&config);
    if (!screen->ui || !screen->soft) {
        bench_fail("%s: could not make the context and renderer", self->name);
    }
    paint_atlas(&screen->sheet);
    gesso_texture texture = create_atlas(screen->ui, &screen->sheet);
    uint32_t seed = 11;
    for (uint32_t i = 0; i < IMAGE_COUNT; i++) {
        add_image(screen->ui, create_sprite(screen->ui, texture, sprite_region(i % 16), 0),
                  *(const image_kind *)self->parameters, &seed);
    }
    return screen;
}

static void draw(void *state, uint32_t count)
{
    (void)count;
    image_screen *screen = state;
    bench_check(screen->ui, gesso_update(screen->ui, 0));
    gesso_soft_target target = gesso_soft_target_default(screen->pixels, WIDTH, HEIGHT);
    target.background = gesso_rgb(0x607080);
    if (gesso_soft_render(screen->soft, gesso_get_draw_list(screen->ui), &target) != GESSO_OK) {
        bench_fail("%s", gesso_soft_error(screen->soft));
    }
}

static void destroy(void *state)
{
    image_screen *screen = state;
    gesso_soft_destroy(screen->soft);
    gesso_destroy(screen->ui);
    free(screen);
}

#define IMAGES(...) .parameters = &(const image_kind){__VA_ARGS__}, .create = create, .destroy = destroy, .run = draw

static const workload BLEND_WORKLOADS[] = {
    {"images", IMAGES(.blend = GESSO_BLEND_NORMAL)},
    {"images_shaded", "images", IMAGES(.has_gradient = true)},
    {"images_gray", "images", IMAGES(.grayscale = 1)},
    {"images_added", "images", IMAGES(.blend = GESSO_BLEND_ADDITIVE)},
    {"images_multiplied", "images", IMAGES(.blend = GESSO_BLEND_MULTIPLY)},
    {0},
};
BENCH_REGISTER(BLEND_WORKLOADS)
