// Runs UGUI's stencil operations literally on random trees of masks, and compares Gesso's picture with theirs.
#include <string.h>

#include "build.h"

enum { SIZE = 48, TEXELS = 8, DEEPEST_MASK = 8, MOST_NODES = 60 };

typedef struct model_node {
    gesso_pixel_box box; // With y up. Each is a whole number of pixels a texel.
    gesso_color32 color;
    bool holes, is_mask, shown, maskable, sorts;
    int first_child, next;
} model_node;

typedef struct model {
    gesso_context *ui;
    uint32_t seed;
    gesso_texture holes;
    uint8_t hole_alphas[TEXELS][TEXELS];
    model_node nodes[MOST_NODES];
    int count, deepest;
    uint8_t stencil[SIZE][SIZE];
    gesso_color32 picture[SIZE][SIZE];
} model;

typedef enum operation { KEEP, REPLACE, ZERO } operation;

typedef struct stencil_state {
    int ref;
    bool always;
    operation pass;
    int read, write;
    bool color;
} stencil_state;

static void draw_model_node(model *world, const model_node *node, stencil_state state)
{
    gesso_pixel_box box = node->box;
    for (int y = box.top > 0 ? box.top : 0; y < box.bottom && y < SIZE; y++) {
        for (int x = box.left > 0 ? box.left : 0; x < box.right && x < SIZE; x++) {
            int row = TEXELS - 1 - (y - box.top) * TEXELS / (box.bottom - box.top);
            bool opaque = !node->holes || world->hole_alphas[row][(x - box.left) * TEXELS / (box.right - box.left)];
            uint8_t *stencil = &world->stencil[y][x];
            // A transparent texel is discarded by the alpha clip, or else blends to nothing.
            if (!opaque || !(state.always || (state.ref & state.read) == (*stencil & state.read))) {
                continue;
            }
            if (state.pass != KEEP) {
                *stencil =
                    (uint8_t)((*stencil & ~state.write) | ((state.pass == REPLACE ? state.ref : 0) & state.write));
            }
            if (state.color) {
                world->picture[SIZE - 1 - y][x] = node->color;
            }
        }
    }
}

static void draw_model(model *world, int index, int depth)
{
    const model_node *node = &world->nodes[index];
    int below = (1 << depth) - 1;
    int all = (2 << depth) - 1;
    if (node->is_mask) {
        draw_model_node(world, node,
                        depth == 0 ? (stencil_state){1, true, REPLACE, 255, 255, node->shown}
                                   : (stencil_state){all, false, REPLACE, below, all, node->shown});
    } else {
        draw_model_node(world, node,
                        depth == 0 || !node->maskable ? (stencil_state){0, true, KEEP, 255, 255, true}
                                                      : (stencil_state){below, false, KEEP, below, 0, true});
    }
    for (int child = node->first_child; child; child = world->nodes[child].next) {
        if (!world->nodes[child].sorts) {
            draw_model(world, child, depth + node->is_mask);
        }
    }
    if (node->is_mask) {
        draw_model_node(world, node,
                        depth == 0 ? (stencil_state){1, true, ZERO, 255, 255, false}
                                   : (stencil_state){below, false, REPLACE, below, all, false});
    }
}

static int pick(model *world, uint32_t n)
{
    return (int)random_below(&world->seed, n);
}

static gesso_node build_node(model *world, const model_node *node, gesso_node parent, gesso_pixel_box parent_box)
{
    gesso_pixel_box box = node->box;
    gesso_node built =
        add_node(world->ui, parent, (float)(box.left - parent_box.left), (float)(box.top - parent_box.top),
                 (float)(box.right - box.left), (float)(box.bottom - box.top));
    gesso_raw_image image = gesso_raw_image_default();
    image.texture = node->holes ? world->holes : (gesso_texture){0};
    image.color = gesso_rgb((uint32_t)(node->color.r << 16 | node->color.g << 8 | node->color.b));
    image.maskable = node->maskable;
    assert_ok(gesso_raw_image_set(world->ui, built, &image));
    if (node->is_mask) {
        set_number(world->ui, built, "mask.show_mask_graphic", node->shown);
    }
    if (node->sorts) {
        set_number(world->ui, built, "canvas.override_sorting", 1);
    }
    return built;
}

static int grow(model *world, gesso_node parent, gesso_pixel_box parent_box, int depth)
{
    int index = world->count++;
    model_node *node = &world->nodes[index];
    int left = pick(world, 24) - 10;
    int bottom = pick(world, 24) - 10;
    node->box = (gesso_pixel_box){left, bottom, left + TEXELS * (3 + pick(world, 4)), 0};
    node->box.bottom = bottom + TEXELS * (3 + pick(world, 4));
    node->color = (gesso_color32){(uint8_t)(4 * index), (uint8_t)pick(world, 256), 200, 255};
    node->holes = pick(world, 2);
    node->sorts = index > 0 && pick(world, 30) == 0;
    depth = node->sorts ? 0 : depth;
    node->is_mask = depth < DEEPEST_MASK && pick(world, 4) > 0;
    node->shown = pick(world, 2);
    node->maskable = pick(world, 10) > 0;
    world->deepest = depth > world->deepest ? depth : world->deepest;

    gesso_node built = build_node(world, node, parent, parent_box);
    int *link = &node->first_child;
    for (int left_to_add = pick(world, 3) + (depth < 4); left_to_add > 0 && world->count < MOST_NODES; left_to_add--) {
        *link = grow(world, built, node->box, depth + node->is_mask);
        link = &world->nodes[*link].next;
    }
    return index;
}

static void add_holes(model *world)
{
    for (int i = 0; i < TEXELS * TEXELS; i++) {
        world->hole_alphas[i / TEXELS][i % TEXELS] = pick(world, 8) ? 255 : 0;
    }
    gesso_texture_info info = gesso_texture_info_default();
    info.width = info.height = TEXELS;
    info.format = GESSO_TEXTURE_ALPHA;
    info.filter = GESSO_FILTER_POINT;
    info.pixels = world->hole_alphas;
    world->holes = gesso_texture_create(world->ui, &info);
}

static void picture_equals_the_stencil_buffers(void **state)
{
    (void)state;
    int reached_the_deepest = 0;
    for (uint32_t seed = 1; seed <= 300; seed++) {
        static model world;
        world = (model){.ui = gesso_create(NULL), .seed = seed * 2654435761U};
        assert_ok(gesso_resize(world.ui, SIZE, SIZE));
        add_holes(&world);
        grow(&world, gesso_root(world.ui), (gesso_pixel_box){0}, 0);
        for (int i = 0; i < world.count; i++) {
            if (i == 0 || world.nodes[i].sorts) {
                draw_model(&world, i, 0);
            }
        }
        reached_the_deepest += world.deepest == DEEPEST_MASK;

        gesso_color32 drawn[SIZE][SIZE];
        gesso_soft *soft = gesso_soft_create(NULL);
        gesso_soft_target target = gesso_soft_target_default(drawn, SIZE, SIZE);
        assert_ok(gesso_soft_render(soft, frame(world.ui), &target));
        assert_true(memcmp(drawn, world.picture, sizeof drawn) == 0);
        gesso_soft_destroy(soft);
        gesso_destroy(world.ui);
    }
    assert_true(reached_the_deepest > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(picture_equals_the_stencil_buffers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
