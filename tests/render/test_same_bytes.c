// However a list is drawn, the bytes are the same.
#include <stdlib.h>
#include <string.h>

#include "render/scene.h"
#include "support/check.h"

static const gesso_color TRANSLUCENT = {0.2F, 0.4F, 0.6F, 0.5F};

// Images or text, in either colour space.
static scene *either_scene(uint32_t seed, int32_t width, int32_t height)
{
    return (seed / 2 % 2 ? random_text_scene : random_scene)(seed, width, height);
}

static void assert_same_picture(const gesso_draw_list *list, const gesso_soft_config *config, const uint8_t *want)
{
    uint8_t *got = picture_with(list, config, TRANSLUCENT);
    assert_true(memcmp(got, want, picture_size(list)) == 0);
    free(got);
}

// Draws in every format, each time over what the one before left.
static uint32_t hash_of_all_formats(const gesso_draw_list *list, int32_t isa)
{
    gesso_soft_config config = gesso_soft_config_default();
    config.isa = isa;
    gesso_soft *soft = gesso_soft_create(&config);
    assert_int_equal(gesso_soft_isa(soft), isa);
    uint8_t *pixels = malloc(picture_size(list));
    gesso_soft_target target = gesso_soft_target_default(pixels, list->width, list->height);
    uint32_t hash = 2166136261U;
    for (int pass = 0; pass < 4; pass++) {
        target.draw_over = pass >= 2;
        target.straight_alpha = pass == 1 || pass == 2;
        target.order = pass % 2;
        assert_ok(gesso_soft_render(soft, list, &target));
        for (size_t i = 0; i < picture_size(list); i++) {
            hash = (hash ^ pixels[i]) * 16777619U;
        }
    }
    free(pixels);
    gesso_soft_destroy(soft);
    return hash;
}

static void every_instruction_set_equals_scalar(void **state)
{
    (void)state;
    uint32_t all = 0;
    for (uint32_t seed = 1; seed <= 80; seed++) {
        scene *made = either_scene(seed, 130 + 3 * (int32_t)seed, 101);
        uint32_t want = hash_of_all_formats(&made->list, GESSO_ISA_SCALAR);
        for (int32_t isa = GESSO_ISA_SCALAR + 1; gesso_isa_name(isa); isa++) {
            if (gesso_isa_supported(isa) && hash_of_all_formats(&made->list, isa) != want) {
                fail_msg("seed %u: %s differs from scalar", seed, gesso_isa_name(isa));
            }
        }
        all = all * 31 + want;
        scene_destroy(made);
    }
    print_message("hash of all pictures, to compare between machines: %08x\n", all);
}

static void run_backwards(void *user, int32_t count, gesso_soft_job *job, void *job_data)
{
    *(int32_t *)user = count;
    while (count-- > 0) {
        job(job_data, count);
    }
}

static void any_threads_equal_one(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 8; seed++) {
        scene *made = either_scene(seed, 700, 500);
        uint8_t *want = picture_with(&made->list, NULL, TRANSLUCENT);
        gesso_soft_config config = gesso_soft_config_default();
        for (config.threads = 0; config.threads <= 6; config.threads += 3) {
            assert_same_picture(&made->list, &config, want);
        }
        int32_t shares = 0;
        config.threads = 4;
        config.parallel_for = run_backwards;
        config.parallel_user = &shares;
        assert_same_picture(&made->list, &config, want);
        assert_int_equal(shares, 4);
        free(want);
        scene_destroy(made);
    }
}

static void a_damaged_redraw_equals_a_full_one(void **state)
{
    (void)state;
    for (uint32_t number = 1; number <= 20; number++) {
        uint32_t seed = number;
        scene *made = either_scene(seed, 300, 150);
        gesso_soft *soft = gesso_soft_create(NULL);
        uint8_t *pixels = malloc(picture_size(&made->list));
        gesso_soft_target target = gesso_soft_target_default(pixels, 300, 150);
        target.background = TRANSLUCENT;
        target.only_damage = true;
        for (int frame = 0; frame < 25; frame++) {
            assert_ok(gesso_soft_render(soft, &made->list, &target));
            assert_same_picture(&made->list, NULL, pixels);
            do { // Now and then a frame is missed.
                edit_at_random(made, &seed);
            } while (random_below(&seed, 5) == 0);
        }
        free(pixels);
        gesso_soft_destroy(soft);
        scene_destroy(made);
    }
}

// The same shape under many parents, as sprite masks make, against a copy of it for each.
static void links_that_share_a_shape_equal_those_that_do_not(void **state)
{
    (void)state;
    uint8_t *pictures[2];
    size_t size = 0;
    for (uint32_t shares = 0; shares < 2; shares++) {
        scene *made = scene_create(300, 120, GESSO_COLOR_SPACE_GAMMA);
        for (uint32_t row = 0; row < 6; row++) {
            for (int mask = 0; mask < 2; mask++) {
                const gesso_box box = {20.0F + 120.0F * (float)mask, 10, 100.0F + 150.0F * (float)mask, 105};
                scene_add_quad(made, box, 0, (gesso_color32){255, 255, 255, 150})->flags = GESSO_ITEM_HIDDEN;
            }
            const gesso_box band = {0, 20.0F * (float)row, 300, 20.0F * (float)row + 18};
            gesso_draw_clip *link =
                &made->clips[scene_add_rect_clip(made, scene_add_rect_clip(made, 0, band, 0.25F), band, 1)];
            link->kind = GESSO_CLIP_SHAPE;
            link->first_item = shares ? 0 : 3 * row;
            link->item_count = 2;
            link->flags = GESSO_CLIP_SOFT | (row % 2 ? GESSO_CLIP_INVERT : 0U);
            link->bounds = (gesso_pixel_box){0, (int32_t)band.min_y, 300, (int32_t)band.max_y};
            scene_add_quad(made, band, 0, (gesso_color32){200, 90, 9, 255})->clip = made->list.clip_count - 1;
        }
        pictures[shares] = picture_of(&made->list);
        size = picture_size(&made->list);
        assert_int_equal(pixel_at(pictures[shares], &made->list, 50, 49) & 255, 150);
        assert_int_equal(pixel_at(pictures[shares], &made->list, 50, 69) & 255, 105);
        scene_destroy(made);
    }
    assert_true(memcmp(pictures[0], pictures[1], size) == 0);
    free(pictures[0]);
    free(pictures[1]);
}

static void bgra_with_a_stride_equals_rgba_and_spares_the_gaps(void **state)
{
    (void)state;
    enum { WIDTH = 141, HEIGHT = 70, STRIDE = WIDTH * 4 + 7 };
    static uint8_t pixels[1 + HEIGHT * STRIDE];
    for (uint32_t seed = 1; seed <= 2; seed++) {
        scene *made = random_scene(seed, WIDTH, HEIGHT);
        uint8_t *want = picture_of(&made->list);
        memset(pixels, 0xA5, sizeof pixels);
        gesso_soft *soft = gesso_soft_create(NULL);
        gesso_soft_target target = gesso_soft_target_default(pixels + 1, WIDTH, HEIGHT);
        target.stride = STRIDE;
        target.order = GESSO_PIXEL_BGRA;
        assert_ok(gesso_soft_render(soft, &made->list, &target));
        for (int i = 0; i < HEIGHT * STRIDE; i++) {
            int column = i % STRIDE;
            int swapped = column % 2 ? column : column ^ 2;
            assert_int_equal(pixels[1 + i], column < WIDTH * 4 ? want[i / STRIDE * WIDTH * 4 + swapped] : 0xA5);
        }
        gesso_soft_destroy(soft);
        free(want);
        scene_destroy(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_equals_scalar),
        cmocka_unit_test(any_threads_equal_one),
        cmocka_unit_test(a_damaged_redraw_equals_a_full_one),
        cmocka_unit_test(links_that_share_a_shape_equal_those_that_do_not),
        cmocka_unit_test(bgra_with_a_stride_equals_rgba_and_spares_the_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
