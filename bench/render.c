// The render workloads. Gesso is driven as a game would drive it: nodes, an update, and then every pixel.
#include <stdlib.h>
#include <string.h>

#include "render_peer.h"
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
    bool cut_out; // Round masks have hard edges, as UGUI's have.
    bool doubled; // At 3840 by 2160.
    bool cold;    // Each frame has a new renderer, as the command has.
} recipe;

typedef struct render_state {
    const recipe *how;
    frame scene;
    gesso_context *ui;
    gesso_node nodes[MAX_PLACEMENTS], labels[MAX_LABELS];
    gesso_texture disc;
    gesso_soft_config config;
    gesso_soft *soft;
    gesso_soft_target target;
    uint8_t *peer_pixels;
    const render_peer *peer;
    void *peer_state;
} render_state;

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
    gesso_image image = gesso_image_default();
    if (where->sliced) {
        image.type = GESSO_IMAGE_SLICED;
    } else if (state->how->radial) {
        image.type = GESSO_IMAGE_FILLED;
        image.fill_amount = 0.7F;
    }
    if (where->region.right > where->region.left) {
        image.sprite = create_sprite(ui, texture, where->region, where->sliced ? PANEL_BORDER : 0);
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
    if (state->how->cut_out) {
        gesso_mask mask = gesso_mask_default();
        mask.show_mask_graphic = false;
        bench_check(state->ui, gesso_mask_set(state->ui, node, &mask));
    } else {
        gesso_texture_mask mask = gesso_texture_mask_default();
        mask.texture = state->disc;
        bench_check(state->ui, gesso_component_remove(state->ui, node, gesso_image_type(), 0));
        bench_check(state->ui, gesso_texture_mask_set(state->ui, node, &mask));
    }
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
            state->labels[i] = add_label(state->ui, parent, style, &scene->labels[i]);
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
    state->disc = create_disc(ui, &scene->sheet);
    gesso_texture texture =
        how->content == BACKDROP ? create_backdrop(ui, scene, (int32_t)how->size) : create_atlas(ui, &scene->sheet);
    if (how->content == SPRITES) {
        place_sprites(scene, how->size, how->whole, how->turned);
    } else if (how->content == AVATARS) {
        place_avatars(scene);
    } else if (how->content == TEXT) {
        place_text(scene, how->size);
    } else if (how->content == INVENTORY) {
        place_inventory(scene);
    } else if (how->content != BACKDROP) {
        place_panels(scene, how->content == SHADED_PANELS);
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
    state->peer->draw(state->peer_state);
}

static double time_peer(void *data)
{
    const render_state *state = data;
    return state->peer->time_itself(state->peer_state);
}

static const render_peer *find_peer(const char *name, const recipe *how)
{
    const render_peer *const known[] = {how->faded ? &FADING_PIXMAN_PEER : &PIXMAN_PEER,
                                        &CAIRO_PEER,
                                        &LLVMPIPE_PEER,
                                        &FILTERING_LLVMPIPE_PEER,
                                        &SDL_PEER,
                                        &SKIA_PEER,
                                        &SKIA_RASTER_PEER};
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++) {
        if (strcmp(known[i]->name, name) == 0) {
            return known[i];
        }
    }
    bench_fail("there is no peer \"%s\"", name);
}

static void set_tints(const render_state *state)
{
    for (uint32_t i = 0; i < state->scene.count; i++) {
        bench_check(state->ui, gesso_node_set_color(state->ui, state->nodes[i], state->scene.placements[i].tint));
    }
}

// Gesso is timed with its tints whether or not the peer can draw them.
static void add_peer(render_state *state, const workload *self)
{
    const render_peer *peer = state->peer = find_peer(self->peer, state->how);
    state->peer_state = peer->create(&state->scene, state->peer_pixels);
    if (peer->tints) {
        set_tints(state);
    }
    run_gesso(state, 0);
    if (peer->draw) {
        run_peer(state, 0);
    } else {
        time_peer(state);
    }
    if (peer->show) {
        peer->show(state->peer_state);
    }
    compare_pictures(self->name, &state->scene, peer, state->target.pixels, state->peer_pixels);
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
    if (self->run_peer || self->time_peer) {
        add_peer(state, self);
    }
    set_tints(state);
    run_gesso(state, 0);
    if (state->how->content == INVENTORY) {
        require_one_draw_call(state, self);
    }
    return state;
}

// A line of the inventory's description, of 38 letters, takes turns with the next line's text.
static void change_label(void *data, uint32_t count)
{
    enum { LINE = 30 };
    render_state *state = data;
    const char *text = state->scene.labels[LINE + 1 - count % 2].text;
    bench_check(state->ui, gesso_node_set_text(state->ui, state->labels[LINE], text));
    run_gesso(state, count);
}

static void *create_for_damage(const workload *self, const bench_options *options)
{
    render_state *state = create(self, options);
    size_t size = (size_t)state->scene.width * (size_t)state->scene.height * 4;
    for (uint32_t count = 0; count < 2; count++) {
        state->target.only_damage = true;
        change_label(state, count);
    }
    memcpy(state->peer_pixels, state->target.pixels, size);
    state->target.only_damage = false;
    run_gesso(state, 0);
    if (memcmp(state->peer_pixels, state->target.pixels, size) != 0) {
        bench_fail("%s: drawing what changed does not give the picture of a whole frame", self->name);
    }
    state->target.only_damage = true;
    return state;
}

static void destroy(void *data)
{
    render_state *state = data;
    if (state->peer) {
        state->peer->destroy(state->peer_state);
    }
    gesso_soft_destroy(state->soft);
    gesso_destroy(state->ui);
    free(state->target.pixels);
    free(state->peer_pixels);
    free(state);
}

static const recipe SCALED = {SPRITES, .size = 40}, UNSCALED = {SPRITES, .size = 32, .whole = true};
static const recipe ROTATED = {SPRITES, .size = 40, .turned = true}, FADED = {SPRITES, .size = 40, .faded = true};
static const recipe FLAT_PANELS = {.content = PANELS}, GRADED_PANELS = {.content = SHADED_PANELS};
static const recipe LETTERS = {TEXT, .size = 16}, MASKS = {.content = AVATARS}, SCREEN = {.content = INVENTORY};

#define FOLLOWING(how) .parameters = &(how), .create = create, .destroy = destroy, .run = run_gesso
#define STEPS(...) FOLLOWING(((const recipe){__VA_ARGS__}))

// clang-format off
// Held to AVX2, Gesso should keep two thirds of its lead.
#define AGAINST(name, peer, bar, how)                       \
    {name, peer, bar, FOLLOWING(how), .run_peer = run_peer}, \
    {name "_avx2", peer, (bar) * 2.0 / 3, FOLLOWING(how), .run_peer = run_peer, .forced.isa = GESSO_ISA_AVX2}
#define BESIDE(name, peer, how) {name, peer, FOLLOWING(how), .run_peer = run_peer}
#define BESIDE_SKIA(name, how)                           \
    {name, "skia", FOLLOWING(how), .time_peer = time_peer}, \
    {name, "skia, raster only", FOLLOWING(how), .time_peer = time_peer}
#define BESIDE_OTHERS(name, how) BESIDE(name, "llvmpipe", how), BESIDE(name, "sdl", how), BESIDE_SKIA(name, how)
#define ON_TWO_THREADS(name, how) {name "_2_threads", name, 1.7, FOLLOWING(how), .forced.threads = 2}
// clang-format on

static const workload RENDER_WORKLOADS[] = {
    AGAINST("sprites_scaled", "pixman", 4, SCALED),
    AGAINST("sprites_1to1", "pixman", 2.5, UNSCALED),
    AGAINST("panels", "pixman", 4, FLAT_PANELS),
    AGAINST("panels_shaded", "pixman", 4, GRADED_PANELS),
    AGAINST("sprites_rotated", "cairo", 10, ROTATED),
    AGAINST("text", "cairo", 3, LETTERS),
    AGAINST("soft_clip", "pixman", 4, FADED),
    AGAINST("masks", "pixman", 1.5, MASKS),
    AGAINST("inventory", "pixman", 4, SCREEN),
    AGAINST("inventory", "llvmpipe", 30, SCREEN),
    BESIDE_OTHERS("sprites_scaled", SCALED),
    BESIDE_OTHERS("sprites_1to1", UNSCALED),
    BESIDE_OTHERS("panels", FLAT_PANELS),
    BESIDE_OTHERS("panels_shaded", GRADED_PANELS),
    BESIDE_OTHERS("sprites_rotated", ROTATED),
    BESIDE_OTHERS("text", LETTERS),
    BESIDE("masks", "llvmpipe", MASKS),
    BESIDE_SKIA("masks", MASKS),
    BESIDE("inventory", "llvmpipe, filtering", SCREEN),
    BESIDE_SKIA("inventory", SCREEN),
    ON_TWO_THREADS("sprites_scaled", SCALED),
    ON_TWO_THREADS("sprites_1to1", UNSCALED),
    ON_TWO_THREADS("sprites_rotated", ROTATED),
    ON_TWO_THREADS("panels", FLAT_PANELS),
    ON_TWO_THREADS("panels_shaded", GRADED_PANELS),
    ON_TWO_THREADS("inventory", SCREEN),
    {"inventory_label", "inventory", 1 / 0.03, &SCREEN, create_for_damage, destroy, .run = change_label},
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
    {"hard_masks", "masks", STEPS(AVATARS, .cut_out = true)},
    {"backdrop", STEPS(BACKDROP, .size = 2048)},
    {"backdrop_cold", STEPS(BACKDROP, .size = 4096, .cold = true)},
    {"backdrop_cold_linear", STEPS(BACKDROP, .size = 4096, .cold = true, .linear = true)},
    {0},
};
BENCH_REGISTER(RENDER_WORKLOADS)
