// After any edits, and after any failure to allocate, layout and picture are those of a fresh build.
#include <stdlib.h>
#include <string.h>

#include "random_tree.h"

typedef struct picture {
    gesso_soft *soft;
    uint8_t pixels[RANDOM_WIDTH * RANDOM_HEIGHT * 4];
} picture;

static void draw(picture *canvas, const gesso_context *ui)
{
    gesso_soft_target target = gesso_soft_target_default(canvas->pixels, gesso_screen_get(ui).width, RANDOM_HEIGHT);
    target.only_damage = true;
    assert_ok(gesso_soft_render(canvas->soft, gesso_get_draw_list(ui), &target));
}

// Returns how many items were drawn.
static uint32_t assert_same_as_fresh(gesso_context *ui, picture *kept)
{
    frame(ui);
    draw(kept, ui);
    gesso_context *fresh = fresh_copy(ui);
    uint32_t items = frame(fresh)->item_count;
    assert_same_layout(ui, fresh);
    static picture whole;
    whole.soft = gesso_soft_create(NULL);
    draw(&whole, fresh);
    assert_true(memcmp(kept->pixels, whole.pixels, (size_t)gesso_screen_get(ui).width * RANDOM_HEIGHT * 4) == 0);
    gesso_soft_destroy(whole.soft);
    gesso_destroy(fresh);
    return items;
}

static void random_edits_give_what_a_fresh_build_gives(void **state)
{
    (void)state;
    const char *more = getenv("GESSO_SEEDS");
    uint32_t seeds = more ? (uint32_t)strtoul(more, NULL, 10) : 30;
    uint32_t items = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        static picture kept;
        kept.soft = gesso_soft_create(NULL);
        counted_memory memory = {0};
        random_tree tree = start_random_tree(create_counted(&memory), seed);
        for (uint32_t step = 0; step < 150; step++) {
            for (uint32_t left = 1 + random_below(&tree.seed, 4); left > 0; left--) {
                edit_at_random(&tree);
            }
            assert_ok(gesso_settle(tree.ui));
            // Random fitters and groups now and then drive each other for ever, and then no layout is the right one.
            if (memory.warnings) {
                break;
            }
            items += assert_same_as_fresh(tree.ui, &kept);
        }
        gesso_destroy(tree.ui);
        gesso_soft_destroy(kept.soft);
    }
    assert_true(items > seeds * 150 * 3);
}

static void long_list_turned_at_its_ends_gives_what_a_fresh_build_gives(void **state)
{
    (void)state;
    static picture kept;
    kept.soft = gesso_soft_create(NULL);
    random_tree tree = start_random_tree(gesso_create(NULL), 5);
    gesso_context *ui = tree.ui;
    gesso_node list = gesso_node_create(ui, gesso_root(ui), NULL);
    for (uint32_t step = 0; step < 400; step++) {
        uint32_t count = (uint32_t)gesso_node_child_count(ui, list);
        gesso_node row = gesso_node_child(ui, list, (int32_t)random_below(&tree.seed, count));
        if (count < 40 || step % 5 == 0) {
            row = add_image(ui, list, (float)(step % 50), (float)(step % 31), 12, 12);
            assert_ok(gesso_node_set_color(ui, row, gesso_rgb(step * 0x3579B)));
        }
        assert_ok(gesso_node_set_sibling_index(ui, row, -(int32_t)random_below(&tree.seed, 2)));
        if (step == 200) {
            add_default(ui, list, gesso_vertical_layout_group_type());
        }
        if (step % 3 == 0) {
            assert_true(assert_same_as_fresh(ui, &kept) > 0);
        }
    }
    gesso_destroy(ui);
    gesso_soft_destroy(kept.soft);
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    counted_memory memory = {0};
    for (long fail_at = 1; memory.calls >= memory.fail_at; fail_at++) {
        memory = (counted_memory){.fail_at = fail_at};
        gesso_context *ui = create_counted(&memory);
        if (ui) {
            random_tree tree = start_random_tree(ui, 3);
            bool has_assets = memory.calls < fail_at;
            for (int step = 0; step < 200; step++) {
                edit_at_random(&tree);
                gesso_result result = step % 10 ? GESSO_OK : gesso_update(ui, 0);
                assert_true(result == GESSO_OK || result == GESSO_ERROR_OUT_OF_MEMORY);
            }
            if (has_assets) {
                static picture kept;
                kept.soft = gesso_soft_create(NULL);
                (void)gesso_update(ui, 0);
                assert_same_as_fresh(ui, &kept);
                gesso_soft_destroy(kept.soft);
            }
            gesso_destroy(ui);
        }
        assert_int_equal(memory.blocks, 0);
    }
    assert_true(memory.fail_at > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_give_what_a_fresh_build_gives),
        cmocka_unit_test(long_list_turned_at_its_ends_gives_what_a_fresh_build_gives),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
