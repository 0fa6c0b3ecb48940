// Rounded boxes against Cairo's paths, on a 1920 by 1080 frame.
#include <cairo.h>
#include <stdlib.h>

#include "bench.h"

enum { WIDTH = 1920, HEIGHT = 1080, BOX_COUNT = 1000, BACKGROUND_RGB = 0x202830 };

typedef struct box_kind {
    bool has_border, has_gradient, has_shadow, is_turned, is_animated;
} box_kind;

typedef struct placed_box {
    gesso_node node;
    gesso_rect rect; // Y points down.
    float degrees;
    gesso_box_style style;
    cairo_pattern_t *fill;
} placed_box;

typedef struct box_screen {
    box_kind kind;
    placed_box boxes[BOX_COUNT];
    gesso_context *ui;
    gesso_soft *soft;
    cairo_t *cairo;
    uint8_t ours[WIDTH * HEIGHT * 4], theirs[WIDTH * HEIGHT * 4];
} box_screen;

static gesso_color any_color(uint32_t *seed)
{
    uint32_t high = bench_random(seed, 65536);
    return gesso_rgb(high << 8 | bench_random(seed, 256));
}

static cairo_pattern_t *fill_pattern(const placed_box *box, bool has_gradient)
{
    gesso_color from = box->style.gradient.from;
    gesso_color to = box->style.gradient.to;
    if (!has_gradient) {
        return cairo_pattern_create_rgb(from.r, from.g, from.b);
    }
    cairo_pattern_t *pattern = cairo_pattern_create_linear(0, -box->rect.height / 2, 0, box->rect.height / 2);
    cairo_pattern_add_color_stop_rgb(pattern, 0, from.r, from.g, from.b);
    cairo_pattern_add_color_stop_rgb(pattern, 1, to.r, to.g, to.b);
    return pattern;
}

// From a chip to a card, at any fraction of a pixel.
static void place_box(box_screen *screen, placed_box *box, uint32_t *seed)
{
    box->rect.width = (float)(40 + bench_random(seed, 160));
    box->rect.height = (float)(32 + bench_random(seed, 64));
    box->rect.x = (float)bench_random(seed, 4 * (WIDTH - 200)) / 4;
    box->rect.y = (float)bench_random(seed, 4 * (HEIGHT - 96)) / 4;
    box->degrees = screen->kind.is_turned ? (float)bench_random(seed, 360) : 0;
    gesso_box_style *style = &box->style;
    *style = gesso_box_default();
    style->radius = (float)(4 + bench_random(seed, 13));
    style->gradient.from = any_color(seed);
    style->gradient.to = screen->kind.has_gradient ? any_color(seed) : style->gradient.from;
    style->border = (gesso_box_border){screen->kind.has_border ? 2.0F : 0.0F, any_color(seed)};
    if (screen->kind.has_shadow) {
        style->shadow.blur = 12;
        style->shadow.offset.y = -4;
    }
    box->fill = fill_pattern(box, screen->kind.has_gradient);

    gesso_transform place = gesso_transform_default();
    place.anchor_min = place.anchor_max = (gesso_vec2){0, 1};
    place.anchored_position = (gesso_vec2){box->rect.x + box->rect.width / 2, -box->rect.y - box->rect.height / 2};
    place.size_delta = (gesso_vec2){box->rect.width, box->rect.height};
    place.rotation.z = -box->degrees;
    box->node = gesso_node_create(screen->ui, gesso_root(screen->ui), "Box");
    bench_check(screen->ui, gesso_transform_set(screen->ui, box->node, &place));
    bench_check(screen->ui, gesso_box_set(screen->ui, box->node, style));
}

static void draw_with_gesso(void *state, uint32_t count)
{
    box_screen *screen = state;
    for (int i = 0; i < BOX_COUNT && screen->kind.is_animated; i++) {
        gesso_box_style style = screen->boxes[i].style;
        style.radius -= (float)(count % 2) / 64;
        bench_check(screen->ui, gesso_box_set(screen->ui, screen->boxes[i].node, &style));
    }
    bench_check(screen->ui, gesso_update(screen->ui, 0));
    gesso_soft_target target = gesso_soft_target_default(screen->ours, WIDTH, HEIGHT);
    target.background = gesso_rgb(BACKGROUND_RGB);
    target.order = GESSO_PIXEL_BGRA;
    if (gesso_soft_render(screen->soft, gesso_get_draw_list(screen->ui), &target) != GESSO_OK) {
        bench_fail("%s", gesso_soft_error(screen->soft));
    }
}

static void fill_outline(cairo_t *cairo, const placed_box *box, double inset)
{
    const double quarter = 1.5707963267948966;
    double x = box->rect.width / 2 - box->style.radius;
    double y = box->rect.height / 2 - box->style.radius;
    for (int i = 0; i < 4; i++) {
        cairo_arc(cairo, i == 0 || i == 3 ? x : -x, i < 2 ? y : -y, box->style.radius - inset, i * quarter,
                  (i + 1) * quarter);
    }
    cairo_fill(cairo);
}

// A border is quickest as a second, larger fill.
static void draw_with_cairo(void *state, uint32_t count)
{
    (void)count;
    box_screen *screen = state;
    cairo_t *cairo = screen->cairo;
    gesso_color background = gesso_rgb(BACKGROUND_RGB);
    cairo_set_source_rgb(cairo, background.r, background.g, background.b);
    cairo_paint(cairo);
    for (const placed_box *box = screen->boxes; box < screen->boxes + BOX_COUNT; box++) {
        gesso_box_border border = box->style.border;
        cairo_translate(cairo, box->rect.x + box->rect.width / 2, box->rect.y + box->rect.height / 2);
        cairo_rotate(cairo, box->degrees * 0.017453292519943295);
        if (border.width > 0) {
            cairo_set_source_rgb(cairo, border.color.r, border.color.g, border.color.b);
            fill_outline(cairo, box, 0);
        }
        cairo_set_source(cairo, box->fill);
        fill_outline(cairo, box, border.width);
        cairo_identity_matrix(cairo);
    }
}

static void check_pictures(const workload *self, box_screen *screen)
{
    enum { FAR_OFF = 24 };
    draw_with_gesso(screen, 0);
    draw_with_cairo(screen, 0);
    size_t total = 0;
    size_t far_off = 0;
    for (size_t i = 0; i < sizeof screen->ours; i++) {
        size_t difference = (size_t)abs(screen->ours[i] - screen->theirs[i]);
        total += difference;
        far_off += difference > FAR_OFF;
    }
    if (total > sizeof screen->ours || far_off > sizeof screen->ours / 1000) {
        bench_fail("%s: Cairo's picture is not Gesso's: the errors add up to %zu, and %zu are over %d", self->name,
                   total, far_off, FAR_OFF);
    }
}

static void *create(const workload *self, const bench_options *options)
{
    box_screen *screen = bench_alloc(sizeof *screen);
    gesso_soft_config config = gesso_soft_config_default();
    config.isa = options->isa;
    config.threads = options->threads;
    screen->kind = *(const box_kind *)self->parameters;
    screen->ui = gesso_create(NULL);
    screen->soft = gesso_soft_create(&config);
    if (!screen->ui || !screen->soft) {
        bench_fail("%s: could not make the context and renderer", self->name);
    }
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(screen->theirs, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, WIDTH * 4);
    screen->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    uint32_t seed = 7;
    for (int i = 0; i < BOX_COUNT; i++) {
        place_box(screen, &screen->boxes[i], &seed);
    }
    if (self->run_peer) {
        check_pictures(self, screen);
    }
    return screen;
}

static void destroy(void *state)
{
    box_screen *screen = state;
    for (int i = 0; i < BOX_COUNT; i++) {
        cairo_pattern_destroy(screen->boxes[i].fill);
    }
    cairo_destroy(screen->cairo);
    gesso_soft_destroy(screen->soft);
    gesso_destroy(screen->ui);
    free(screen);
}

#define BOXES(...) \
    .parameters = &(const box_kind){__VA_ARGS__}, .create = create, .destroy = destroy, .run = draw_with_gesso
#define AGAINST_CAIRO .peer = "cairo", .bar = 2, .run_peer = draw_with_cairo

static const workload BOX_WORKLOADS[] = {
    {"boxes", AGAINST_CAIRO, BOXES(.has_border = true)},
    {"boxes_plain", AGAINST_CAIRO, BOXES(.has_border = false)},
    {"boxes_shaded", AGAINST_CAIRO, BOXES(.has_border = true, .has_gradient = true)},
    {"boxes_rotated", AGAINST_CAIRO, BOXES(.has_border = true, .is_turned = true)},
    {"boxes_animated", AGAINST_CAIRO, BOXES(.has_border = true, .is_animated = true)},
    {"boxes_shadowed", BOXES(.has_border = true, .has_shadow = true)}, // Cairo has no blur.
    {0},
};
BENCH_REGISTER(BOX_WORKLOADS)
