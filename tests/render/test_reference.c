// Random lists against a renderer that works in doubles.
#include <math.h>
#include <stdlib.h>

#include "render/reference.h"
#include "render/scene.h"
#include "support/check.h"

typedef struct tally {
    double error_sum;
    int compared, skipped;
} tally;

// In 255ths, and in the space where the blending was done.
static double error_of(const uint8_t *got, reference_pixel want, bool linear)
{
    double worst = fabs(got[3] - want.channels[3] * 255);
    for (int i = 0; i < 3; i++) {
        double value = linear && got[3] ? srgb_to_linear((double)got[i] / got[3]) * got[3] : got[i];
        worst = fmax(worst, fabs(value - want.channels[i] * 255));
    }
    return worst;
}

static void compare(scene_maker *make, uint32_t seed, tally *total)
{
    scene *made = make(seed, 200, 100);
    uint8_t *picture = picture_of(&made->list);
    reference *renderer = reference_create(&made->list);
    for (int32_t i = (int32_t)seed % 7; i < 200 * 100; i += 7) {
        reference_pixel want = reference_render(renderer, i % 200, i / 200);
        if (want.on_a_tie) {
            total->skipped++;
            continue;
        }
        double error = error_of(picture + (ptrdiff_t)i * 4, want, made->list.color_space == GESSO_COLOR_SPACE_LINEAR);
        if (error > 3) {
            fail_msg("seed %u: pixel (%d, %d) is off by %.1f", seed, i % 200, i / 200, error);
        }
        total->error_sum += error;
        total->compared++;
    }
    reference_destroy(renderer);
    free(picture);
    scene_destroy(made);
}

static void compare_many(scene_maker *make)
{
    tally total = {0};
    for (uint32_t seed = 1; seed <= 60; seed++) {
        compare(make, seed, &total);
    }
    assert_true(total.compared > 4 * total.skipped);
    // Rounding to bytes alone gives the worst of four channels a mean error of 0.4.
    assert_near(total.error_sum / total.compared, 0, 0.5);
}

static void random_lists_are_drawn_as_documented(void **state)
{
    (void)state;
    compare_many(random_scene);
}

static void random_text_is_drawn_as_documented(void **state)
{
    (void)state;
    compare_many(random_text_scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_lists_are_drawn_as_documented),
                                       cmocka_unit_test(random_text_is_drawn_as_documented)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
