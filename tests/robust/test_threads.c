// What may run at once. These are also run under ThreadSanitizer, which sees what a comparison of pictures may miss.
#include "stage.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 3, WIDTH = 480, HEIGHT = 320, PICTURE_BYTES = WIDTH * HEIGHT * 4 };

typedef struct job {
    const char *path;
    gesso_load_cache *cache;
    int32_t render_threads;
    bool has_failed; // A check cannot fail on another thread than the test's.
    uint8_t pixels[PICTURE_BYTES];
} job;

static void *load_and_draw(void *data)
{
    job *work = data;
    gesso_context *ui = gesso_create(NULL);
    gesso_soft_config config = gesso_soft_config_default();
    config.threads = work->render_threads;
    gesso_soft *soft = gesso_soft_create(&config);
    gesso_load_options options = gesso_load_options_default();
    options.cache = work->cache;
    bool is_well =
        gesso_resize(ui, WIDTH, HEIGHT) == GESSO_OK && gesso_load(ui, work->path, &options, NULL) == GESSO_OK;
    gesso_node label = gesso_label_create(ui, gesso_root(ui), "<i>fine</i> \xD7\xA9\xD7\x9C\xD7\x95\xD7\x9D");
    gesso_soft_target target = gesso_soft_target_default(work->pixels, WIDTH, HEIGHT);
    target.only_damage = true;
    for (int frame = 0; frame < 3 && is_well; frame++) {
        is_well = gesso_node_set_rotation(ui, label, 20 * (float)frame) == GESSO_OK &&
                  gesso_input_mouse_move(ui, 100 * (float)frame, HEIGHT / 2.0F) == GESSO_OK &&
                  gesso_update(ui, 0.05F) == GESSO_OK &&
                  gesso_soft_render(soft, gesso_get_draw_list(ui), &target) == GESSO_OK;
    }
    work->has_failed = !is_well;
    gesso_soft_destroy(soft);
    gesso_destroy(ui);
    return NULL;
}

// The threads go first, so that it is they who meet whatever a library sets up on first use.
static void assert_same_as_alone(job model, size_t threads)
{
    job *jobs = calloc(THREADS + 1, sizeof *jobs);
    pthread_t started[THREADS];
    for (size_t i = 0; i < threads; i++) {
        jobs[i] = model;
        assert_int_equal(pthread_create(&started[i], NULL, load_and_draw, &jobs[i]), 0);
    }
    for (size_t i = 0; i < threads; i++) {
        assert_int_equal(pthread_join(started[i], NULL), 0);
    }
    job *alone = &jobs[THREADS];
    alone->path = model.path;
    alone->render_threads = 1;
    load_and_draw(alone);
    assert_false(alone->has_failed);
    for (size_t i = 0; i < threads; i++) {
        assert_false(jobs[i].has_failed);
        assert_true(memcmp(jobs[i].pixels, alone->pixels, PICTURE_BYTES) == 0);
    }
    free(jobs);
}

static void contexts_on_different_threads_are_independent(void **state)
{
    (void)state;
    assert_same_as_alone((job){.path = "../examples/settings.gesso.yaml", .render_threads = 1}, 2);
}

static void loads_may_share_a_cache_even_one_that_keeps_nothing(void **state)
{
    (void)state;
    const size_t budgets[] = {64 << 20, 0};
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        gesso_load_cache *cache = gesso_load_cache_create(NULL, budgets[i]);
        assert_same_as_alone((job){.path = "../examples/settings.gesso.yaml", .cache = cache, .render_threads = 1},
                             THREADS);
        gesso_load_cache_destroy(cache);
    }
}

static void the_renderers_own_threads_draw_what_one_draws(void **state)
{
    (void)state;
    const char *const paths[] = {"../examples/boxes.gesso.yaml", "../examples/clips.gesso.yaml",
                                 "../examples/masks.gesso.yaml", "../examples/specimen.gesso.yaml"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_same_as_alone((job){.path = paths[i], .render_threads = 4}, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contexts_on_different_threads_are_independent),
        cmocka_unit_test(loads_may_share_a_cache_even_one_that_keeps_nothing),
        cmocka_unit_test(the_renderers_own_threads_draw_what_one_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
