// The batch planner, whose plans must give the list's own picture.
#include <stdlib.h>

#include "render/scene.h"
#include "support/check.h"

static bool can_read(const gesso_batch_call *call, uint32_t texture)
{
    bool found = texture == 0;
    for (uint32_t i = 0; i < call->texture_count; i++) {
        found |= call->textures[i] == texture;
    }
    return found;
}

static void assert_calls_have_their_textures(const gesso_draw_list *list, const gesso_batch_plan *plan, uint32_t slots)
{
    for (const gesso_batch_call *call = plan->calls; call < plan->calls + plan->call_count; call++) {
        assert_in_range(call->texture_count, 0, slots);
        for (uint32_t i = 0; i < call->entry_count; i++) {
            gesso_batch_entry entry = plan->entries[call->first_entry + i];
            const gesso_draw_item *item = &list->items[entry.item];
            assert_true(can_read(call, item->texture));
            assert_true(!item->material || can_read(call, list->materials[item->material].face.texture));
            for (uint32_t link = entry.shape_of ? 0 : item->clip; link; link = list->clips[link].parent) {
                assert_true(plan->clips[link].method != GESSO_BATCH_QUAD ||
                            can_read(call, list->items[list->clips[link].first_item].texture));
            }
        }
    }
}

// Hides every item, and adds a copy of each that the plan draws to the screen, in the plan's order.
static void apply_order(scene *made, const gesso_batch_plan *plan)
{
    uint32_t count = made->list.item_count;
    for (uint32_t i = 0; i < plan->entry_count; i++) {
        if (!plan->entries[i].shape_of) {
            made->items[made->list.item_count++] = made->items[plan->entries[i].item];
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        made->items[i].flags |= GESSO_ITEM_HIDDEN;
    }
}

static void reordering_never_changes_the_picture(void **state)
{
    (void)state;
    gesso_batcher_config config = gesso_batcher_config_default();
    uint32_t moves = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        config.texture_slots = 4 + (int32_t)(seed % 3);
        gesso_batcher *batcher = gesso_batcher_create(&config);
        scene *made = (seed % 4 ? random_scene : random_text_scene)(seed, 200, 150);
        for (uint32_t i = 0, draws = seed; i < made->list.item_count; i++) {
            int32_t left = (int32_t)random_below(&draws, 160);
            int32_t top = (int32_t)random_below(&draws, 110);
            made->items[i].bounds = (gesso_pixel_box){left, top, left + 40, top + 40};
            made->items[i].host_material = random_below(&draws, 20) == 0;
        }
        gesso_batch_plan plan;
        assert_ok(gesso_batcher_plan(batcher, &made->list, &plan));
        assert_calls_have_their_textures(&made->list, &plan, (uint32_t)config.texture_slots);
        for (uint32_t i = 1; i < plan.entry_count; i++) {
            moves += plan.entries[i].item < plan.entries[i - 1].item && !plan.entries[i - 1].shape_of;
        }
        uint8_t *want = picture_of(&made->list);
        apply_order(made, &plan);
        uint8_t *got = picture_of(&made->list);
        assert_memory_equal(got, want, picture_size(&made->list));
        free(want);
        free(got);
        scene_destroy(made);
        gesso_batcher_destroy(batcher);
    }
    assert_true(moves > 60);
}

static void each_call_says_why_it_began(void **state)
{
    (void)state;
    scene *made = scene_create(10, 10, GESSO_COLOR_SPACE_GAMMA);
    for (int i = 0; i < 7; i++) {
        uint32_t texture = scene_add_texture(made, 1, 1, GESSO_TEXTURE_RGBA);
        scene_add_quad(made, (gesso_box){0, 0, 10, 10}, texture, (gesso_color32){0})->host_material = i == 5;
    }
    gesso_batcher_config config = gesso_batcher_config_default();
    config.texture_slots = 4;
    gesso_batcher *batcher = gesso_batcher_create(&config);
    gesso_batch_plan plan;
    assert_ok(gesso_batcher_plan(batcher, &made->list, &plan));
    const int32_t reasons[] = {GESSO_BATCH_NEW_TARGET, GESSO_BATCH_TEXTURE_SLOTS, GESSO_BATCH_HOST_MATERIAL,
                               GESSO_BATCH_HOST_MATERIAL};
    assert_int_equal(plan.call_count, 4);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(plan.calls[i].reason, reasons[i]);
        assert_int_equal(plan.calls[i].entry_count, i ? 1 : 4);
    }
    made->items[0].texture = 99;
    assert_int_equal(gesso_batcher_plan(batcher, &made->list, &plan), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(plan.call_count, 0);
    gesso_batcher_destroy(batcher);
    scene_destroy(made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reordering_never_changes_the_picture),
        cmocka_unit_test(each_call_says_why_it_began),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
