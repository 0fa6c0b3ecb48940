// The software renderer leaves out clear margins, packs small sprites, copies alpha masks and writes large frames past
// the caches. None of that may show.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/random.h"
#include "render/reference.h"
#include "support/check.h"

static const gesso_color32 WHITE = {255, 255, 255, 255};

static uint8_t *texel_at(scene *made, uint32_t slot, int32_t x, int32_t y)
{
    return made->texels[slot] + ((ptrdiff_t)y * made->textures[slot].width + x) * 4;
}

// Opaque and bright, so that the least part of a texel counts.
static void paint_ink(scene *made, uint32_t slot, gesso_pixel_box ink, uint32_t *seed)
{
    for (int32_t y = ink.top; y < ink.bottom; y++) {
        for (int32_t x = ink.left; x < ink.right; x++) {
            const uint8_t bytes[4] = {(uint8_t)random_below(seed, 256), 255, (uint8_t)x, 255};
            memcpy(texel_at(made, slot, x, y), bytes, sizeof bytes);
        }
    }
}

static gesso_pixel_box random_ink(uint32_t *seed, int32_t size)
{
    int32_t margins[4];
    for (int i = 0; i < 4; i++) {
        margins[i] = (int32_t)random_below(seed, (uint32_t)size / 2);
    }
    return (gesso_pixel_box){margins[0], margins[1], size - margins[2], size - margins[3]};
}

static void set_uv(scene *made, const gesso_draw_item *item, gesso_box uv)
{
    gesso_vertex *corners = made->vertices + item->first_vertex;
    corners[0].u = corners[1].u = uv.min_x;
    corners[2].u = corners[3].u = uv.max_x;
    corners[0].v = corners[3].v = uv.min_y;
    corners[1].v = corners[2].v = uv.max_y;
}

static scene *icon_with_margins(uint32_t seed)
{
    scene *made = scene_create(140, 70, (int32_t)(seed % 2));
    const int32_t size = 32 + (int32_t)random_below(&seed, 130);
    const uint32_t slot = scene_add_texture(made, size, size, GESSO_TEXTURE_RGBA);
    paint_ink(made, slot, random_ink(&seed, size), &seed);
    gesso_draw_texture *texture = &made->textures[slot];
    texture->mipmaps = one_in(&seed, 2);
    texture->filter = one_in(&seed, 4) ? GESSO_FILTER_POINT : GESSO_FILTER_BILINEAR;
    texture->wrap_u = texture->wrap_v = one_in(&seed, 3) ? GESSO_WRAP_REPEAT : GESSO_WRAP_CLAMP;
    gesso_box box = random_box(&seed, 20, 10, 20);
    box.max_x += between(&seed, 20, 130);
    box.max_y += between(&seed, 20, 60);
    const gesso_draw_item *item = scene_add_quad(made, box, slot, WHITE);
    const float beyond = one_in(&seed, 3) ? between(&seed, -0.2F, 0.5F) : 0;
    set_uv(made, item,
           one_in(&seed, 3) ? (gesso_box){1 + beyond, 1, 0, -beyond} : (gesso_box){-beyond, 0, 1, 1 + beyond});
    return made;
}

static void an_icon_keeps_all_its_ink_at_any_size(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 100; seed++) {
        scene *made = icon_with_margins(seed);
        uint8_t *picture = picture_of(&made->list);
        reference *renderer = reference_create(&made->list);
        for (int32_t i = 0; i < 140 * 70; i++) {
            reference_pixel want = reference_render(renderer, i % 140, i / 140);
            if (!want.on_a_tie && fabs(picture[4 * i + 3] - want.channels[3] * 255) > 1.5) {
                fail_msg("seed %u: pixel (%d, %d) has the alpha %d", seed, i % 140, i / 140, picture[4 * i + 3]);
            }
        }
        reference_destroy(renderer);
        free(picture);
        scene_destroy(made);
    }
}

// A quad for each cell of an atlas, each where its cell is, should give the atlas. There are too many to pack them all.
static void unscaled_sprites_give_their_texels_frame_after_frame(void **state)
{
    (void)state;
    enum { CELL = 50, CELLS = 16, SIZE = CELL * CELLS };
    uint32_t seed = 1;
    scene *made = scene_create(SIZE, SIZE, GESSO_COLOR_SPACE_GAMMA);
    const uint32_t slot = scene_add_texture(made, SIZE, SIZE, GESSO_TEXTURE_RGBA);
    for (int32_t top = 0; top < SIZE; top += CELL) {
        for (int32_t left = 0; left < SIZE; left += CELL) {
            gesso_pixel_box ink = random_ink(&seed, CELL);
            paint_ink(made, slot, (gesso_pixel_box){left + ink.left, top + ink.top, left + ink.right, top + ink.bottom},
                      &seed);
            const gesso_box box = {(float)left, (float)top, (float)(left + CELL), (float)(top + CELL)};
            set_uv(made, scene_add_quad(made, box, slot, WHITE),
                   (gesso_box){box.min_x / SIZE, 1 - box.max_y / SIZE, box.max_x / SIZE, 1 - box.min_y / SIZE});
        }
    }
    uint8_t *pixels = malloc(picture_size(&made->list));
    const gesso_soft_target target = gesso_soft_target_default(pixels, SIZE, SIZE);
    gesso_soft_config config = gesso_soft_config_default();
    for (config.threads = 1; config.threads <= 2; config.threads++) {
        gesso_soft *soft = gesso_soft_create(&config);
        for (int32_t frame = 0; frame < 6; frame++) {
            if (frame % 2 == 1) { // Across the margins of a column of sprites.
                made->textures[slot].changed = (gesso_pixel_box){frame * 60 + config.threads, 0, frame * 60 + 3, SIZE};
                made->textures[slot].version++;
                paint_ink(made, slot, made->textures[slot].changed, &seed);
            }
            assert_ok(gesso_soft_render(soft, &made->list, &target));
            assert_true(memcmp(pixels, made->texels[slot], picture_size(&made->list)) == 0);
        }
        gesso_soft_destroy(soft);
    }
    free(pixels);
    scene_destroy(made);
}

static void a_soft_mask_gives_its_very_alphas(void **state)
{
    (void)state;
    enum { LEFT = 121, TOP = 25, HEIGHT = 11 };
    uint32_t seed = 1;
    for (int32_t width = 1; width < 170; width += 7) {
        scene *made = scene_create(300, 40, GESSO_COLOR_SPACE_GAMMA);
        const uint32_t slot = scene_add_texture(made, width, HEIGHT, GESSO_TEXTURE_ALPHA);
        for (int32_t i = 0; i < width * HEIGHT; i++) {
            made->texels[slot][i] = (uint8_t)random_below(&seed, 256);
        }
        scene_add_quad(made, (gesso_box){LEFT, TOP, (float)(LEFT + width), TOP + HEIGHT}, slot, WHITE)->flags =
            GESSO_ITEM_HIDDEN;
        const uint32_t link = scene_add_shape_clip(made, 0, 1, 0);
        made->clips[link].flags = GESSO_CLIP_SOFT;
        made->clips[link].bounds = (gesso_pixel_box){LEFT, TOP, LEFT + width, TOP + HEIGHT};
        scene_add_quad(made, (gesso_box){0, 0, 300, 40}, 0, WHITE)->clip = link;
        uint8_t *picture = picture_of(&made->list);
        for (int32_t i = 0; i < width * HEIGHT; i++) {
            assert_int_equal(pixel_at(picture, &made->list, LEFT + i % width, TOP + i / width),
                             made->texels[slot][i] * 0x01010101U);
        }
        free(picture);
        scene_destroy(made);
    }
}

enum { WIDE = 1910, HIGH = 1050, ROW_BYTES = 4 * WIDE, STRIDE = 7680, UNTOUCHED = 0xA5 };

static void draw_large(const scene *made, int32_t isa, uint8_t *pixels, size_t stride)
{
    gesso_soft_config config = gesso_soft_config_default();
    config.isa = isa;
    config.threads = 1 + isa % 2;
    gesso_soft *soft = gesso_soft_create(&config);
    gesso_soft_target target = gesso_soft_target_default(pixels, WIDE, HIGH);
    target.stride = stride;
    target.order = isa % 2;
    target.straight_alpha = isa % 3 == 0;
    target.background = (gesso_color){0.2F, 0.4F, 0.6F, 0.5F};
    assert_ok(gesso_soft_render(soft, &made->list, &target));
    gesso_soft_destroy(soft);
}

// Only rows that are whole cache lines apart are streamed.
static void a_large_frame_is_the_same_wherever_it_lies_in_memory(void **state)
{
    (void)state;
    const size_t size = (size_t)STRIDE * HIGH + 128;
    uint8_t *want = malloc(size);
    uint8_t *block = malloc(size);
    uint8_t gap[STRIDE - ROW_BYTES];
    memset(gap, UNTOUCHED, sizeof gap);
    for (int32_t isa = GESSO_ISA_BEST; gesso_isa_name(isa); isa++) {
        if (!gesso_isa_supported(isa)) {
            continue;
        }
        scene *made = random_scene(1 + (uint32_t)isa / 2, WIDE, HIGH);
        draw_large(made, isa, want, ROW_BYTES);
        static const size_t offsets[] = {0, 2, 16, 60};
        for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
            uint8_t *pixels = (uint8_t *)memset(block, UNTOUCHED, size) + 64 - (uintptr_t)block % 64 + offsets[i];
            draw_large(made, isa, pixels, STRIDE);
            assert_int_equal(pixels[-1], UNTOUCHED);
            for (ptrdiff_t y = 0; y < HIGH; y++) {
                assert_true(memcmp(pixels + y * STRIDE, want + y * ROW_BYTES, ROW_BYTES) == 0);
                assert_true(memcmp(pixels + y * STRIDE + ROW_BYTES, gap, sizeof gap) == 0);
            }
        }
        scene_destroy(made);
    }
    free(want);
    free(block);
}

// A whole frame has its tiles moved to suit the target's place in memory, and the part that follows it does not.
static void a_large_frame_can_be_redrawn_in_part(void **state)
{
    (void)state;
    uint8_t *block = malloc((size_t)STRIDE * HIGH + 128);
    gesso_soft_target target = gesso_soft_target_default(block + 64 - (uintptr_t)block % 64 + 20, WIDE, HIGH);
    target.stride = STRIDE;
    target.only_damage = true;
    for (uint32_t number = 1; number <= 2; number++) {
        uint32_t seed = number;
        scene *made = (number == 1 ? random_scene : random_text_scene)(seed, WIDE, HIGH);
        gesso_soft *soft = gesso_soft_create(NULL);
        for (int frame = 0; frame < 4; frame++) {
            assert_ok(gesso_soft_render(soft, &made->list, &target));
            uint8_t *want = picture_of(&made->list);
            for (ptrdiff_t y = 0; y < HIGH; y++) {
                assert_true(memcmp((uint8_t *)target.pixels + y * STRIDE, want + y * ROW_BYTES, ROW_BYTES) == 0);
            }
            free(want);
            edit_at_random(made, &seed);
        }
        gesso_soft_destroy(soft);
        scene_destroy(made);
    }
    free(block);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_icon_keeps_all_its_ink_at_any_size),
        cmocka_unit_test(unscaled_sprites_give_their_texels_frame_after_frame),
        cmocka_unit_test(a_soft_mask_gives_its_very_alphas),
        cmocka_unit_test(a_large_frame_is_the_same_wherever_it_lies_in_memory),
        cmocka_unit_test(a_large_frame_can_be_redrawn_in_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
