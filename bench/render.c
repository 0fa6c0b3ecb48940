// The render workloads. Gesso is driven as a game would drive it: nodes, an update, and then every pixel.
#include <stdlib.h>

#include "soft_clip.h"

typedef enum content { SPRITES, PANELS, SHADED_PANELS, AVATARS, BACKDROP, TEXT, INVENTORY } content;

typedef struct recipe {
    content content;
    float size; // Of a sprite, or of text.
    text_effect effect;
    bool whole; // Positions are rounded down.
    bool turned;
    bool linear;
    bool radial;  // Each image is three quarters of a radial fill, which makes triangles.
    bool tilted;  // Seen in perspective.
    bool clipped; // Under a soft rect mask.
    bool faded;   // Under three soft clips.
    bool doubled; // At 3840 by 2160.
    bool cold;    // Each frame has a new renderer, as the command has.
} recipe;

typedef struct render_state {
    const recipe *how;
    frame scene;
    gesso_context *ui;
    gesso_node nodes[MAX_PLACEMENTS];
    gesso_soft_config config;
    gesso_soft *soft;
    gesso_soft_target target;
    uint8_t *peer_pixels;
    peers *others;
    fading_peer *fading;
} render_state;

gesso_color random_tint(uint32_t *seed)
{
    gesso_color tint = WHITE;
    tint.r = (float)(128 + bench_random(seed, 128)) / 255;
    tint.g = (float)(128 + bench_random(seed, 128)) / 255;
    tint.b = (float)(128 + bench_random(seed, 128)) / 255;
    return tint;
}

static void place_sprites(frame *scene, const recipe *how)
{
    uint32_t seed = 1;
    for (scene->count = 0; scene->count < 10000; scene->count++) {
        placement *each = &scene->placements[scene->count];
        *each = (placement){
            .region = sprite_region(bench_random(&seed, 64)), .width = how->size, .height = how->size, .tint = WHITE};
        uint32_t kept = how->whole ? ~15U : ~0U;
        each->x = 10 + (float)(bench_random(&seed, 29760) & kept) / 16;
        each->y = 10 + (float)(bench_random(&seed, 16320) & kept) / 16;
        each->tint = random_tint(&seed);
        float degrees = (float)bench_random(&seed, 360) + 0.5F;
        each->degrees = how->turned ? degrees : 0;
    }
}

static void place_panels(frame *scene, uint32_t first_panel)
{
    uint32_t seed = 3;
    for (scene->count = 0; scene->count < 300; scene->count++) {
        uint32_t width = 100 + bench_random(&seed, 400);
        uint32_t height = 60 + bench_random(&seed, 300);
        uint32_t x = bench_random(&seed, 1920 - width);
        uint32_t y = bench_random(&seed, 1080 - height);
        scene->placements[scene->count] = (placement){panel_region(first_panel + scene->count % 2),
                                                      (float)x,
                                                      (float)y,
                                                      (float)width,
                                                      (float)height,
                                                      .tint = WHITE,
                                                      .sliced = true};
    }
}

static void place_avatars(frame *scene)
{
    uint32_t seed = 7;
    for (scene->count = 0; scene->count < 200; scene->count++) {
        gesso_pixel_box region = avatar_region(bench_random(&seed, 14));
        uint32_t x = bench_random(&seed, 1856);
        uint32_t y = bench_random(&seed, 1016);
        scene->placements[scene->count] =
            (placement){region, (float)x, (float)y, AVATAR_SIZE, AVATAR_SIZE, .tint = WHITE, .masked = true};
    }
}

static gesso_texture create_atlas(gesso_context *ui, const frame *scene)
{
    gesso_texture_info info = gesso_texture_info_default();
    info.width = info.height = ATLAS_SIZE;
    info.format = GESSO_TEXTURE_RGBA_PREMULTIPLIED;
    info.pixels = &scene->sheet;
    return gesso_texture_create(ui, &info);
}

// An opaque picture of `size` texels square, to be stretched over the screen.
static gesso_texture create_backdrop(gesso_context *ui, frame *scene, int32_t size)
{
    gesso_color32 *texels = bench_alloc((size_t)size * (size_t)size * sizeof *texels);
    for (int32_t i = 0; i < size * size; i++) {
        texels[i] = (gesso_color32){(uint8_t)i, (uint8_t)(i / size), (uint8_t)(i / 7), 255};
    }
    gesso_texture_info info = gesso_texture_info_default();
    info.width = info.height = size;
    info.pixels = texels;
    gesso_texture texture = gesso_texture_create(ui, &info);
    free(texels);
    scene->placements[scene->count++] = (placement){{0, 0, size, size}, 0, 0, 1920, 1080, .tint = WHITE};
    return texture;
}

static gesso_node add_image(render_state *state, gesso_node parent, gesso_texture texture, const placement *where)
{
    gesso_context *ui = state->ui;
    gesso_texture_info sheet;
    bench_check(ui, gesso_texture_get(ui, texture, &sheet));
    gesso_pixel_box region = where->region;
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = texture;
    sprite.rect = (gesso_rect){(float)region.left, (float)(sheet.height - region.bottom),
                               (float)(region.right - region.left), (float)(region.bottom - region.top)};
    gesso_image image = gesso_image_default();
    if (where->sliced) {
        sprite.border = (gesso_edges){PANEL_BORDER, PANEL_BORDER, PANEL_BORDER, PANEL_BORDER};
        image.type = GESSO_IMAGE_SLICED;
    } else if (state->how->radial) {
        image.type = GESSO_IMAGE_FILLED;
        image.fill_amount = 0.7F;
    }
    if (region.right > region.left) {
        image.sprite = gesso_sprite_create(ui, &sprite);
    } else {
        image.color = where->tint;
    }

    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = (gesso_vec2){0, 1};
    transform.anchored_position = (gesso_vec2){where->x + where->width / 2, -where->y - where->height / 2};
    transform.size_delta = (gesso_vec2){where->width, where->height};
    transform.rotation.z = -where->degrees;
    gesso_node node = gesso_node_create(ui, parent, NULL);
    bench_check(ui, gesso_transform_set(ui, node, &transform));
    bench_check(ui, gesso_image_set(ui, node, &image));
    return node;
}

static gesso_node add_masked_image(render_state *state, gesso_node parent, gesso_texture texture, placement where)
{
    placement disc = where;
    disc.region = disc_region();
    gesso_node node = add_image(state, parent, texture, &disc);
    gesso_mask mask = gesso_mask_default();
    mask.show_mask_graphic = false;
    bench_check(state->ui, gesso_mask_set(state->ui, node, &mask));
    where.x = where.y = 0;
    return add_image(state, node, texture, &where);
}

// The 1920 by 1080 node that holds the images.
static gesso_node add_stage(gesso_context *ui, const recipe *how)
{
    gesso_node stage = gesso_node_create(ui, gesso_root(ui), "Stage");
    gesso_transform transform = gesso_transform_default();
    transform.size_delta = (gesso_vec2){1920, 1080};
    transform.scale.x = transform.scale.y = how->doubled ? 2 : 1;
    if (how->tilted) {
        gesso_camera camera = gesso_camera_default();
        gesso_canvas canvas = gesso_canvas_default();
        canvas.render_mode = GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA;
        canvas.world_camera = gesso_node_create(ui, gesso_world(ui), "Camera");
        bench_check(ui, gesso_camera_set(ui, canvas.world_camera, &camera));
        bench_check(ui, gesso_canvas_set(ui, gesso_root(ui), &canvas));
        transform.rotation.x = 20;
    }
    if (how->clipped) {
        gesso_rect_mask_2d mask = gesso_rect_mask_2d_default();
        mask.padding = (gesso_edges){100, 60, 100, 60};
        mask.softness = (gesso_vec2){64, 64};
        bench_check(ui, gesso_rect_mask_2d_set(ui, stage, &mask));
    }
    bench_check(ui, gesso_transform_set(ui, stage, &transform));
    return how->faded ? add_soft_clips(ui, stage) : stage;
}

// A rect mask over the stage, whose ramp is half its softness and one pixel.
static gesso_node add_window(gesso_context *ui, gesso_node stage, gesso_pixel_box clip)
{
    gesso_node window = gesso_node_create(ui, stage, "Window");
    gesso_rect_mask_2d mask = gesso_rect_mask_2d_default();
    mask.padding =
        (gesso_edges){(float)clip.left, (float)(1080 - clip.bottom), (float)(1920 - clip.right), (float)clip.top};
    mask.softness = (gesso_vec2){2 * (CLIP_RAMP - 1), 2 * (CLIP_RAMP - 1)};
    bench_check(ui, gesso_node_set_size(ui, window, 1920, 1080));
    bench_check(ui, gesso_rect_mask_2d_set(ui, window, &mask));
    return window;
}

static void add_layer(render_state *state, gesso_node parent, gesso_texture texture, gesso_text style, bool clipped)
{
    const frame *scene = &state->scene;
    for (uint32_t i = 0; i < scene->count; i++) {
        const placement *each = &scene->placements[i];
        if (each->clipped == clipped) {
            state->nodes[i] = each->masked ? add_masked_image(state, parent, texture, *each)
                                           : add_image(state, parent, texture, each);
        }
    }
    for (uint32_t i = 0; i < scene->label_count; i++) {
        if (scene->labels[i].clipped == clipped) {
            add_label(state->ui, parent, style, &scene->labels[i]);
        }
    }
}

static void build_screen(render_state *state)
{
    const recipe *how = state->how;
    frame *scene = &state->scene;
    gesso_context *ui = state->ui;
    gesso_screen screen = gesso_screen_get(ui);
    screen.width = scene->width = how->doubled ? 3840 : 1920;
    screen.height = scene->height = how->doubled ? 2160 : 1080;
    screen.color_space = how->linear ? GESSO_COLOR_SPACE_LINEAR : GESSO_COLOR_SPACE_GAMMA;
    bench_check(ui, gesso_screen_set(ui, &screen));

    paint_atlas(&scene->sheet);
    gesso_texture texture =
        how->content == BACKDROP ? create_backdrop(ui, scene, (int32_t)how->size) : create_atlas(ui, scene);
    if (how->content == SPRITES) {
        place_sprites(scene, how);
    } else if (how->content == AVATARS) {
        place_avatars(scene);
    } else if (how->content == TEXT) {
        place_text(scene, how->size);
    } else if (how->content == INVENTORY) {
        place_inventory(scene);
    } else if (how->content != BACKDROP) {
        place_panels(scene, how->content == PANELS ? 0 : 2);
    }
    gesso_node stage = add_stage(ui, how);
    gesso_text style =
        scene->label_count ? label_style(ui, scene->font_size, how->effect, texture) : gesso_text_default();
    add_layer(state, stage, texture, style, false);
    if (how->content == INVENTORY) {
        add_layer(state, add_window(ui, stage, scene->clip), texture, style, true);
    }
}

static void run_gesso(void *data, uint32_t count)
{
    (void)count;
    render_state *state = data;
    if (state->how->cold) {
        gesso_soft_destroy(state->soft);
        state->soft = gesso_soft_create(&state->config);
    }
    bench_check(state->ui, gesso_update(state->ui, 1.0F / 60));
    if (gesso_soft_render(state->soft, gesso_get_draw_list(state->ui), &state->target) != GESSO_OK) {
        bench_fail("cannot render: %s", state->soft ? gesso_soft_error(state->soft) : "out of memory");
    }
}

static void run_peer(void *data, uint32_t count)
{
    (void)count;
    const render_state *state = data;
    if (state->fading) {
        fading_peer_draw(state->fading);
    } else {
        (state->how->turned || state->how->content == TEXT ? cairo_draw : pixman_draw)(state->others);
    }
}

// The difference between the means of one channel of a square of pixels.
static size_t difference_at(const render_state *state, int32_t left, int32_t top, int32_t side, int32_t channel)
{
    const uint8_t *ours = state->target.pixels;
    int32_t sum = 0;
    for (int32_t i = 0; i < side * side; i++) {
        int32_t place = ((top + i / side) * state->scene.width + left + i % side) * 4 + channel;
        sum += ours[place] - state->peer_pixels[place];
    }
    return (size_t)(abs(sum) / (side * side));
}

// Before the tints are set, since the peers draw none. They filter more coarsely, which the limits allow for.
// They also put glyphs on whole pixels, where Gesso has quarters, so with text the means of squares are compared.
static void compare_pictures(render_state *state, const workload *self)
{
    run_gesso(state, 0);
    run_peer(state, 0);
    if (state->fading) {
        redraw_ramps(state->fading);
    }
    int32_t side = state->scene.label_count ? 24 : 1;
    size_t size = 0;
    size_t total = 0;
    size_t far_off = 0;
    for (int32_t y = 0; y < state->scene.height; y += side) {
        for (int32_t i = 0; i < state->scene.width / side * 4; i++, size++) {
            size_t difference = difference_at(state, i / 4 * side, y, side, i % 4);
            total += difference;
            far_off += difference > 8;
        }
    }
    if (total > size || far_off > size / 1000) {
        bench_fail("%s: %s's picture is not Gesso's: the mean error is %.2f, and %zu bytes are off by more than 8",
                   self->name, self->peer, (double)total / (double)size, far_off);
    }
}

static void require_one_draw_call(const render_state *state, const workload *self)
{
    gesso_batcher *batcher = gesso_batcher_create(NULL);
    gesso_batch_plan plan;
    if (gesso_batcher_plan(batcher, gesso_get_draw_list(state->ui), &plan) != GESSO_OK || plan.call_count != 1) {
        bench_fail("%s: it takes %u draw calls, not 1", self->name, (unsigned)plan.call_count);
    }
    gesso_batcher_destroy(batcher);
}

static void *create(const workload *self, const bench_options *options)
{
    render_state *state = bench_alloc(sizeof *state);
    state->how = self->parameters;
    state->config = gesso_soft_config_default();
    state->config.isa = options->isa;
    state->config.threads = options->threads;
    state->soft = gesso_soft_create(&state->config);
    state->ui = gesso_create(NULL);
    if (!state->ui) {
        bench_fail("out of memory");
    }
    build_screen(state);

    frame *scene = &state->scene;
    size_t size = (size_t)scene->width * (size_t)scene->height * 4;
    state->target = gesso_soft_target_default(bench_alloc(size), scene->width, scene->height);
    state->target.background = gesso_rgb((uint32_t)BACKGROUND.r << 16 | (uint32_t)BACKGROUND.g << 8 | BACKGROUND.b);
    state->peer_pixels = bench_alloc(size);
    state->others = peers_create(scene, state->peer_pixels);
    state->fading = state->how->faded ? fading_peer_create(scene, state->peer_pixels) : NULL;
    if (self->run_peer) {
        compare_pictures(state, self);
    }
    if (state->how->content == INVENTORY) {
        require_one_draw_call(state, self);
    }
    for (uint32_t i = 0; i < scene->count; i++) {
        bench_check(state->ui, gesso_node_set_color(state->ui, state->nodes[i], scene->placements[i].tint));
    }
    return state;
}

static void destroy(void *data)
{
    render_state *state = data;
    peers_destroy(state->others);
    fading_peer_destroy(state->fading);
    gesso_soft_destroy(state->soft);
    gesso_destroy(state->ui);
    free(state->target.pixels);
    free(state->peer_pixels);
    free(state);
}

#define STEPS(...) .parameters = &(const recipe){__VA_ARGS__}, .create = create, .destroy = destroy, .run = run_gesso

static const workload RENDER_WORKLOADS[] = {
    {"sprites_scaled", "pixman", 4, STEPS(SPRITES, .size = 40), .run_peer = run_peer},
    {"sprites_1to1", "pixman", 2.5, STEPS(SPRITES, .size = 32, .whole = true), .run_peer = run_peer},
    {"panels", "pixman", 4, STEPS(.content = PANELS), .run_peer = run_peer},
    {"panels_shaded", "pixman", 4, STEPS(.content = SHADED_PANELS), .run_peer = run_peer},
    {"sprites_rotated", "cairo", 10, STEPS(SPRITES, .size = 40, .turned = true), .run_peer = run_peer},
    {"text", "cairo", 3, STEPS(TEXT, .size = 16), .run_peer = run_peer},
    {"soft_clip", "pixman", 4, STEPS(SPRITES, .size = 40, .faded = true), .run_peer = run_peer},
    {"inventory", "pixman", 4, STEPS(.content = INVENTORY), .run_peer = run_peer},
    {"text_outlined", "text", STEPS(TEXT, .size = 16, .effect = OUTLINED)},
    {"titles", "cairo", STEPS(TEXT, .size = 64), .run_peer = run_peer},
    {"titles_outlined", "titles", STEPS(TEXT, .size = 64, .effect = OUTLINED)},
    {"titles_shadowed", "titles", STEPS(TEXT, .size = 64, .effect = SHADOWED)},
    {"titles_shaded", "titles", STEPS(TEXT, .size = 64, .effect = SHADED)},
    {"titles_slanted", "titles", STEPS(TEXT, .size = 64, .effect = SLANTED)},
    {"titles_glowing", "titles", STEPS(TEXT, .size = 64, .effect = GLOWING)},
    {"titles_bevelled", "titles", STEPS(TEXT, .size = 64, .effect = BEVELLED)},
    {"titles_textured", "titles", STEPS(TEXT, .size = 64, .effect = TEXTURED)},
    {"titles_tilted", "titles", STEPS(TEXT, .size = 64, .tilted = true)},
    {"sprites_shrunk", "pixman", STEPS(SPRITES, .size = 24), .run_peer = run_peer},
    {"panels_4k", "panels", STEPS(PANELS, .doubled = true)},
    {"panels_linear", "panels", STEPS(PANELS, .linear = true)},
    {"sprites_4k", "sprites_scaled", STEPS(SPRITES, .size = 40, .doubled = true)},
    {"sprites_linear", "sprites_scaled", STEPS(SPRITES, .size = 40, .linear = true)},
    {"sprites_clipped", "sprites_scaled", STEPS(SPRITES, .size = 40, .clipped = true)},
    {"sprites_radial", "sprites_scaled", STEPS(SPRITES, .size = 40, .radial = true)},
    {"sprites_tilted", "sprites_rotated", STEPS(SPRITES, .size = 40, .tilted = true)},
    {"hard_masks", STEPS(.content = AVATARS)},
    {"backdrop", STEPS(BACKDROP, .size = 2048)},
    {"backdrop_cold", STEPS(BACKDROP, .size = 4096, .cold = true)},
    {"backdrop_cold_linear", STEPS(BACKDROP, .size = 4096, .cold = true, .linear = true)},
    {0},
};
BENCH_REGISTER(RENDER_WORKLOADS)
