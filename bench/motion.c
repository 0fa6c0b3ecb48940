// Frames in which all that is in view moves, from the change to the draw list, beside Dear ImGui.
#include <math.h>
#include <stdlib.h>

#include "list.h"
#include "peer_imgui.h"
#include "render.h"

enum { ROWS = 1000, SPRITE_COUNT = 10000, SPRITE_SIDE = 40 };

// With y down.
static gesso_box box_on_screen(const gesso_context *ui, gesso_node node)
{
    gesso_vec2 corners[4];
    gesso_node_corners(ui, node, corners);
    return (gesso_box){corners[0].x, LIST_HEIGHT - corners[2].y, corners[2].x, LIST_HEIGHT - corners[0].y};
}

static void compare_quads(const workload *self, void *state, gesso_context *ui)
{
    for (uint32_t count = 0; count < 2; count++) {
        self->run(state, count);
        self->run_peer(state, count);
        const gesso_draw_list *list = gesso_get_draw_list(ui);
        if (list->item_count != imgui_quad_count()) {
            bench_fail("%s: Gesso draws %u quads, and Dear ImGui %u", self->name, list->item_count, imgui_quad_count());
        }
        for (uint32_t i = 0; i < list->item_count; i++) {
            gesso_box ours = box_on_screen(ui, list->items[i].node);
            gesso_box theirs = imgui_quad(i);
            float error = fabsf(ours.min_x - theirs.min_x) + fabsf(ours.min_y - theirs.min_y) +
                          fabsf(ours.max_x - theirs.max_x) + fabsf(ours.max_y - theirs.max_y);
            if (error > 0.01F) {
                bench_fail("%s: Dear ImGui's quad %u is %g from Gesso's", self->name, i, (double)error);
            }
        }
    }
}

typedef struct scrolling {
    long_list list;
    imgui_row rows[ROWS];
} scrolling;

static void *create_list(const workload *self, const bench_options *options)
{
    (void)options;
    scrolling *state = bench_alloc(sizeof *state);
    state->list = list_build(ROWS, NULL);
    gesso_context *ui = state->list.ui;
    for (int32_t i = 0; i < ROWS; i++) {
        gesso_node row = gesso_node_child(ui, state->list.content, i);
        state->rows[i].top = -gesso_node_offsets(ui, row).max_y;
        state->rows[i].height = gesso_node_rect(ui, row).height;
        for (int32_t j = 0; j < LEAVES_IN_ROW; j++) {
            gesso_rect leaf = gesso_node_rect(ui, gesso_node_child(ui, row, j));
            state->rows[i].leaves[j] = (gesso_vec2){leaf.width, leaf.height};
        }
    }
    imgui_create();
    compare_quads(self, state, ui);
    return state;
}

static void destroy_list(void *state)
{
    imgui_destroy();
    gesso_destroy(((scrolling *)state)->list.ui);
    free(state);
}

static void scroll(void *state, uint32_t count)
{
    const long_list *list = &((scrolling *)state)->list;
    gesso_node_set_position(list->ui, list->content, 0, list_scroll_offset(list, count));
    bench_check(list->ui, gesso_update(list->ui, 0.016F));
}

static void submit_visible_rows(void *data, uint32_t count)
{
    const scrolling *state = data;
    imgui_submit_rows(state->rows, ROWS, list_scroll_offset(&state->list, count), true);
}

static void submit_all_rows(void *data, uint32_t count)
{
    const scrolling *state = data;
    imgui_submit_rows(state->rows, ROWS, list_scroll_offset(&state->list, count), false);
}

typedef struct swarm {
    gesso_context *ui;
    gesso_node nodes[SPRITE_COUNT];
    imgui_image images[SPRITE_COUNT];
} swarm;

static void *create_swarm(const workload *self, const bench_options *options)
{
    (void)options;
    swarm *state = bench_alloc(sizeof *state);
    gesso_context *ui = state->ui = gesso_create(NULL);
    atlas *sheet = bench_alloc(sizeof *sheet);
    paint_atlas(sheet);
    gesso_texture texture = create_atlas(ui, sheet);
    free(sheet);
    gesso_sprite sprites[64];
    for (uint32_t i = 0; i < 64; i++) {
        sprites[i] = create_sprite(ui, texture, sprite_region(i), 0);
    }
    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = transform.pivot = (gesso_vec2){0, 1};
    transform.size_delta = (gesso_vec2){SPRITE_SIDE, SPRITE_SIDE};
    gesso_image image = gesso_image_default();
    uint32_t seed = 1;
    for (int i = 0; i < SPRITE_COUNT; i++) {
        uint32_t sprite = bench_random(&seed, 64);
        gesso_pixel_box region = sprite_region(sprite);
        state->images[i].uv = (gesso_box){(float)region.left / ATLAS_SIZE, (float)region.top / ATLAS_SIZE,
                                          (float)region.right / ATLAS_SIZE, (float)region.bottom / ATLAS_SIZE};
        state->images[i].corner.x = (float)bench_random(&seed, 1860);
        state->images[i].corner.y = (float)bench_random(&seed, 1020);
        image.sprite = sprites[sprite];
        state->nodes[i] = gesso_node_create(ui, gesso_root(ui), NULL);
        bench_check(ui, gesso_transform_set(ui, state->nodes[i], &transform));
        bench_check(ui, gesso_image_set(ui, state->nodes[i], &image));
    }
    imgui_create();
    compare_quads(self, state, ui);
    return state;
}

static void destroy_swarm(void *state)
{
    imgui_destroy();
    gesso_destroy(((swarm *)state)->ui);
    free(state);
}

static gesso_vec2 shift_at(uint32_t count)
{
    return (gesso_vec2){(float)(count % 16), (float)(count % 15)};
}

static void move_swarm(void *data, uint32_t count)
{
    swarm *state = data;
    gesso_vec2 shift = shift_at(count);
    for (int i = 0; i < SPRITE_COUNT; i++) {
        gesso_vec2 corner = state->images[i].corner;
        gesso_node_set_position(state->ui, state->nodes[i], corner.x + shift.x, -(corner.y + shift.y));
    }
    bench_check(state->ui, gesso_update(state->ui, 0.016F));
}

static void submit_image_items(void *state, uint32_t count)
{
    imgui_submit_images(((swarm *)state)->images, SPRITE_COUNT, shift_at(count), SPRITE_SIDE, true);
}

static void submit_image_quads(void *state, uint32_t count)
{
    imgui_submit_images(((swarm *)state)->images, SPRITE_COUNT, shift_at(count), SPRITE_SIDE, false);
}

static const workload MOTION_WORKLOADS[] = {
    {"scroll", "imgui", 2, NULL, create_list, destroy_list, scroll, .run_peer = submit_visible_rows},
    {"scroll", "imgui, all rows", 0, NULL, create_list, destroy_list, scroll, .run_peer = submit_all_rows},
    {"moving_sprites", "imgui", 1, NULL, create_swarm, destroy_swarm, move_swarm, .run_peer = submit_image_items},
    {"moving_sprites", "imgui, bare quads", 1, NULL, create_swarm, destroy_swarm, move_swarm,
     .run_peer = submit_image_quads},
    {0},
};
BENCH_REGISTER(MOTION_WORKLOADS)
