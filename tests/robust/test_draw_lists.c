// Hand-made draw lists with any number in any place are refused or drawn, and spoil no later frame.
#include "extremes.h"
#include "spoil.h"

#include <string.h>

typedef struct painter {
    gesso_soft *soft;
    gesso_batcher *batcher;
    uint32_t drawn, refused;
    uint8_t pixels[TRIAL_WIDTH * TRIAL_HEIGHT * 4], first[TRIAL_WIDTH * TRIAL_HEIGHT * 4];
} painter;

static void paint(void *user, const gesso_draw_list *list, bool is_sound)
{
    painter *with = user;
    gesso_soft_target target = gesso_soft_target_default(with->pixels, TRIAL_WIDTH, TRIAL_HEIGHT);
    target.only_damage = true;
    float shade = is_sound || list->frame % 7 ? 0 : EXTREME_FLOATS[list->frame % COUNT_OF(EXTREME_FLOATS)];
    target.background = (gesso_color){shade, shade, shade, shade};
    gesso_result result = gesso_soft_render(with->soft, list, &target);
    assert_true(result == GESSO_OK || (result == GESSO_ERROR_BAD_ARGUMENT && !is_sound));
    if (is_sound && with->drawn == 0) {
        memcpy(with->first, with->pixels, sizeof with->first);
    }
    assert_true(!is_sound || memcmp(with->pixels, with->first, sizeof with->first) == 0);
    with->drawn += result == GESSO_OK;
    with->refused += result != GESSO_OK;
    gesso_batch_plan plan;
    result = gesso_batcher_plan(with->batcher, list, &plan);
    assert_true(result == GESSO_OK || (result == GESSO_ERROR_BAD_ARGUMENT && !is_sound));
}

static void the_software_renderer_and_the_planner_survive_them(void **state)
{
    (void)state;
    for (int32_t isa = GESSO_ISA_BEST; isa <= GESSO_ISA_SCALAR; isa++) {
        gesso_soft_config config = gesso_soft_config_default();
        config.isa = isa;
        static painter with;
        with = (painter){.soft = gesso_soft_create(&config), .batcher = gesso_batcher_create(NULL)};
        with_spoiled_lists(seed_count(1) * (isa == GESSO_ISA_BEST ? 1500 : 300), paint, &with);
        assert_true(with.drawn > 50 && with.refused > 50);
        gesso_batcher_destroy(with.batcher);
        gesso_soft_destroy(with.soft);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_software_renderer_and_the_planner_survive_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
