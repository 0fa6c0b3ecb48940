// What soft.h promises about memory, damage and bad arguments.
#include <stdlib.h>
#include <string.h>

#include "render/scene.h"
#include "support/check.h"

enum { WIDTH = 400, HEIGHT = 200 };
static uint8_t pixels[HEIGHT * WIDTH * 4];

typedef struct ledger {
    int calls, blocks;
    int failing_call; // From 1; 0 for none.
} ledger;

static void *counted_resize(void *user, void *block, size_t size)
{
    ledger *book = user;
    if (size == 0) {
        book->blocks--;
        free(block);
        return NULL;
    }
    if (++book->calls == book->failing_call) {
        return NULL;
    }
    book->blocks += block == NULL;
    return realloc(block, size);
}

static gesso_soft *create_counted(ledger *book)
{
    gesso_soft_config config = gesso_soft_config_default();
    config.threads = 2;
    config.allocator = (gesso_allocator){counted_resize, book};
    return gesso_soft_create(&config);
}

static void a_steady_frame_allocates_nothing(void **state)
{
    (void)state;
    ledger book = {0};
    scene *made = random_scene(5, WIDTH, HEIGHT);
    gesso_soft *soft = create_counted(&book);
    gesso_soft_target target = gesso_soft_target_default(pixels, WIDTH, HEIGHT);
    assert_ok(gesso_soft_render(soft, &made->list, &target));
    int calls = book.calls;
    assert_true(calls > 0);
    made->list.frame++;
    made->textures[2].version += 2;
    assert_ok(gesso_soft_render(soft, &made->list, &target));
    assert_int_equal(book.calls, calls);
    gesso_soft_destroy(soft);
    assert_int_equal(book.blocks, 0);
    scene_destroy(made);
}

static void running_out_of_memory_leaves_the_pixels_and_can_be_retried(void **state)
{
    (void)state;
    static const uint8_t untouched[sizeof pixels];
    scene *made = random_scene(3, WIDTH, HEIGHT);
    uint8_t *want = picture_of(&made->list);
    gesso_soft_target target = gesso_soft_target_default(pixels, WIDTH, HEIGHT);
    gesso_result result = GESSO_ERROR_OUT_OF_MEMORY;
    for (int failing = 1; result != GESSO_OK; failing++) {
        ledger book = {.failing_call = failing};
        gesso_soft *soft = create_counted(&book);
        memset(pixels, 0, sizeof pixels);
        if (soft && (result = gesso_soft_render(soft, &made->list, &target)) != GESSO_OK) {
            assert_int_equal(result, GESSO_ERROR_OUT_OF_MEMORY);
            assert_true(memcmp(pixels, untouched, sizeof pixels) == 0);
            assert_ok(gesso_soft_render(soft, &made->list, &target));
        }
        assert_true(!soft || memcmp(pixels, want, sizeof pixels) == 0);
        gesso_soft_destroy(soft);
        assert_int_equal(book.blocks, 0);
    }
    free(want);
    scene_destroy(made);
}

// Renders onto a marked target, checks that the touched boxes are exactly what was written, and returns their area.
static int pixels_drawn(gesso_soft *soft, const scene *made, const gesso_soft_target *target)
{
    memset(pixels, 1, sizeof pixels);
    assert_ok(gesso_soft_render(soft, &made->list, target));
    uint32_t count;
    const gesso_pixel_box *boxes = gesso_soft_touched(soft, &count);
    int area = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        int inside = 0;
        for (const gesso_pixel_box *box = boxes; box < boxes + count; box++) {
            inside +=
                i % WIDTH >= box->left && i % WIDTH < box->right && i / WIDTH >= box->top && i / WIDTH < box->bottom;
        }
        assert_int_equal(inside, pixels[(ptrdiff_t)i * 4] != 1);
        area += inside;
    }
    return area;
}

static void only_damage_draws_little_and_only_when_that_is_safe(void **state)
{
    (void)state;
    const gesso_pixel_box damage[2] = {{10, 10, 20, 70}, {390, 190, 400, 200}};
    scene *made = scene_create(WIDTH, HEIGHT, GESSO_COLOR_SPACE_GAMMA);
    gesso_draw_list *list = &made->list;
    list->damage = damage;
    list->damage_count = 2;
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, WIDTH, HEIGHT);
    target.only_damage = true;
    assert_int_equal(pixels_drawn(soft, made, &target), WIDTH * HEIGHT);
    assert_int_equal(pixels_drawn(soft, made, &target), 0);
    list->frame++;
    assert_int_equal(pixels_drawn(soft, made, &target), 700);

    list->frame++;
    list->damage_count = 0;
    assert_int_equal(pixels_drawn(soft, made, &target), 0);

    for (int change = 1; change < 7; change++) {
        list->frame += change == 1 ? 2 : 1;
        list->color_space ^= change == 2;
        list->source = change == 3 ? 0 : list->source;
        target.order ^= change == 4;
        target.background.b = change >= 5 ? 1.0F : 0.0F;
        target.only_damage = change != 6;
        assert_int_equal(pixels_drawn(soft, made, &target), WIDTH * HEIGHT);
    }
    gesso_soft_destroy(soft);
    scene_destroy(made);
}

static void only_what_both_list_and_target_cover_is_drawn(void **state)
{
    (void)state;
    scene *made = scene_create(WIDTH + 100, 50, GESSO_COLOR_SPACE_GAMMA);
    scene_add_quad(made, (gesso_box){0, 0, 1000, 1000}, 0, (gesso_color32){9, 9, 9, 255});
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, WIDTH, HEIGHT);
    assert_int_equal(pixels_drawn(soft, made, &target), WIDTH * 50);
    target = gesso_soft_target_default(NULL, 0, 0);
    assert_int_equal(pixels_drawn(soft, made, &target), 0);
    gesso_soft_destroy(soft);
    scene_destroy(made);
}

static void assert_refused(const gesso_draw_list *list, gesso_soft_target target, const char *cause)
{
    gesso_soft *soft = gesso_soft_create(NULL);
    assert_int_equal(gesso_soft_render(soft, list, &target), GESSO_ERROR_BAD_ARGUMENT);
    assert_non_null(strstr(gesso_soft_error(soft), cause));
    gesso_soft_destroy(soft);
}

static void bad_arguments_are_refused_with_their_cause(void **state)
{
    (void)state;
    scene *made = scene_create(WIDTH, HEIGHT, GESSO_COLOR_SPACE_GAMMA);
    gesso_soft_target target = gesso_soft_target_default(pixels, WIDTH, HEIGHT);
    assert_refused(NULL, target, "gesso_get_draw_list");
    assert_refused(&made->list, (gesso_soft_target){.pixels = pixels}, "gesso_soft_target_default");
    assert_refused(&made->list, gesso_soft_target_default(NULL, 1, 1), "null");
    assert_refused(&made->list, gesso_soft_target_default(pixels, -1, 1), "16384");
    scene_add_triangles(made, (gesso_vertex[3]){0}, 3, 0);
    made->indices[2] = 3;
    assert_refused(&made->list, target, "item");
    scene_add_rect_clip(made, 1, (gesso_box){0}, 1);
    assert_refused(&made->list, target, "parent");
    made->list.clip_count = 1;
    target.stride = WIDTH;
    assert_refused(&made->list, target, "stride");
    scene_destroy(made);

    assert_null(gesso_soft_create(&(gesso_soft_config){0}));
    gesso_soft_config config = gesso_soft_config_default();
    config.isa = gesso_isa_supported(GESSO_ISA_NEON) ? GESSO_ISA_AVX2 : GESSO_ISA_NEON;
    assert_null(gesso_soft_create(&config));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(running_out_of_memory_leaves_the_pixels_and_can_be_retried),
        cmocka_unit_test(only_damage_draws_little_and_only_when_that_is_safe),
        cmocka_unit_test(only_what_both_list_and_target_cover_is_drawn),
        cmocka_unit_test(bad_arguments_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
