// Patched and kept items are those that listing everything anew gives. Two contexts get the same edits, and one of them
// is made to forget all before each frame.
#include <stdlib.h>
#include <string.h>

#include "busy_screen.h"

enum { MOST_VERTICES = 1 << 17 };

static void assert_same_clips(const gesso_draw_list *list, uint32_t clip, const gesso_draw_list *other, uint32_t twin)
{
    for (; clip || twin; clip = list->clips[clip].parent, twin = other->clips[twin].parent) {
        assert_int_equal(list->clips[clip].kind, other->clips[twin].kind);
        assert_memory_equal(&list->clips[clip].bounds, &other->clips[twin].bounds, sizeof(gesso_pixel_box));
        assert_memory_equal(&list->clips[clip].slope, &other->clips[twin].slope, sizeof(gesso_vec2));
    }
}

// A turned graphic, or a box with its fringe, may still be listed just after its last pixel has left the view.
static bool may_linger(const gesso_draw_list *list, const gesso_draw_item *item)
{
    const float *matrix = list->transforms[item->transform].m;
    return item->style || matrix[1] != 0 || matrix[4] != 0 || matrix[3] != 0 || matrix[7] != 0;
}

static void assert_same_items(const gesso_draw_list *list, const gesso_draw_list *other)
{
    uint32_t matched = 0;
    for (const gesso_draw_item *item = list->items; item < list->items + list->item_count; item++) {
        if (matched == other->item_count || other->items[matched].node.id != item->node.id) {
            assert_true(may_linger(list, item));
            continue;
        }
        const gesso_draw_item *twin = &other->items[matched++];
        assert_int_equal(item->vertex_count, twin->vertex_count);
        assert_true(item->offset.x == twin->offset.x && item->offset.y == twin->offset.y);
        assert_true(item->facing == twin->facing && item->grayscale == twin->grayscale);
        assert_memory_equal(&item->tint, &twin->tint, sizeof item->tint);
        assert_memory_equal(&item->bounds, &twin->bounds, sizeof item->bounds);
        assert_memory_equal(&list->transforms[item->transform], &other->transforms[twin->transform],
                            sizeof(gesso_mat4));
        assert_same_clips(list, item->clip, other, twin->clip);
    }
    assert_int_equal(matched, other->item_count);
}

// Does what a renderer does that copies only what is flagged.
static void assert_flags_tell_all(const gesso_draw_list *list)
{
    static gesso_vertex copied[MOST_VERTICES];
    static gesso_draw_item known[MOST_VERTICES / 4];
    assert_true(list->vertex_count <= MOST_VERTICES);
    for (const gesso_draw_item *item = list->items; item < list->items + list->item_count; item++) {
        const gesso_vertex *vertices = list->vertices + item->first_vertex;
        gesso_draw_item *last = &known[item->first_vertex / 4];
        if (item->flags & GESSO_ITEM_NEW_GEOMETRY) {
            memcpy(copied + item->first_vertex, vertices, item->vertex_count * sizeof *vertices);
            assert_true(item->flags & GESSO_ITEM_CHANGED);
        }
        assert_memory_equal(copied + item->first_vertex, vertices, item->vertex_count * sizeof *vertices);
        assert_true(item->flags & GESSO_ITEM_CHANGED ||
                    (item->offset.x == last->offset.x && item->offset.y == last->offset.y));
        *last = *item;
    }
}

static void draw(screen *self, bool only_damage)
{
    const gesso_draw_list *list = gesso_get_draw_list(self->tree.ui);
    gesso_soft_target target = gesso_soft_target_default(self->pixels, list->width, list->height);
    target.only_damage = only_damage;
    assert_ok(gesso_soft_render(self->soft, list, &target));
}

// Returns false if the layout never settles, and so has no right answer.
static bool compare_frame(screen *kept, screen *twin, bool starves)
{
    gesso_context *ui = kept->tree.ui;
    kept->memory.fail_at = starves ? kept->memory.calls + 1 : 0;
    gesso_result result = gesso_update(ui, 0);
    kept->memory.fail_at = 0;
    if (result != GESSO_OK) {
        assert_int_equal(result, GESSO_ERROR_OUT_OF_MEMORY);
        assert_flags_tell_all(gesso_get_draw_list(ui));
        draw(kept, true);
        frame(ui);
    }
    gesso_sprite_destroy(twin->tree.ui, add_sprite(twin->tree.ui, 1, 1, 0));
    frame(twin->tree.ui);
    if (kept->memory.warnings || twin->memory.warnings) {
        return false;
    }
    if (!starves) { // A failure can put glyphs on other pages of the atlas, which splits text otherwise.
        assert_same_items(gesso_get_draw_list(ui), gesso_get_draw_list(twin->tree.ui));
    }
    assert_flags_tell_all(gesso_get_draw_list(ui));
    draw(kept, true);
    draw(twin, false);
    assert_true(memcmp(kept->pixels, twin->pixels, (size_t)gesso_screen_get(ui).width * RANDOM_HEIGHT * 4) == 0);
    return true;
}

static void small_edits_give_what_listing_everything_gives(void **state)
{
    (void)state;
    static screen screens[2];
    const char *more = getenv("GESSO_SEEDS");
    uint32_t seeds = more ? (uint32_t)strtoul(more, NULL, 10) : 16;
    uint32_t patched = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        build_screen(&screens[0], seed);
        build_screen(&screens[1], seed);
        for (uint32_t step = 0; step < 150 && compare_frame(&screens[0], &screens[1], seed % 7 == 0); step++) {
            patched += gesso_last_frame_stats(screens[0].tree.ui).nodes_visited == 1;
            for (uint32_t left = step % 3 ? 1 : 3; left > 0; left--) {
                edit_screen(&screens[0], gesso_get_draw_list(screens[1].tree.ui));
                edit_screen(&screens[1], gesso_get_draw_list(screens[1].tree.ui));
            }
        }
        for (int i = 0; i < 2; i++) {
            gesso_destroy(screens[i].tree.ui);
            gesso_soft_destroy(screens[i].soft);
        }
    }
    assert_true(patched > seeds * 5);
}

static void a_moving_crowd_gives_what_listing_everything_gives(void **state)
{
    (void)state;
    static screen screens[2];
    for (uint32_t seed = 1; seed <= 12; seed++) {
        build_crowd(&screens[0], seed);
        build_crowd(&screens[1], seed);
        for (uint32_t step = 0; step < 40 && compare_frame(&screens[0], &screens[1], false); step++) {
            move_crowd(&screens[0], false);
            move_crowd(&screens[1], true);
            for (int x = 90; step % 3 == 0 && x < 145; x += 5) {
                assert_int_equal(gesso_hit_test(screens[0].tree.ui, (float)x, 30).id,
                                 gesso_hit_test(screens[1].tree.ui, (float)x, 30).id);
            }
        }
        for (int i = 0; i < 2; i++) {
            gesso_destroy(screens[i].tree.ui);
            gesso_soft_destroy(screens[i].soft);
        }
    }
}

// Images of 2 by 2, in a row.
static gesso_node line_up(gesso_context *ui, gesso_node crowd[CROWD])
{
    gesso_node parent = add_node(ui, gesso_root(ui), 0, 0, 2 * CROWD, 2);
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = add_image(ui, parent, 2 * (float)i, 0, 2, 2);
    }
    frame(ui);
    return parent;
}

static void lift(gesso_context *ui, const gesso_node crowd[CROWD], int first, int step, float y)
{
    for (int i = first; i < CROWD; i += step) {
        assert_ok(gesso_node_set_position(ui, crowd[i], 2 * (float)i, y));
    }
}

static void only_those_of_a_crowd_that_moved_are_flagged(void **state)
{
    (void)state;
    gesso_context *ui = gesso_create(NULL);
    gesso_node crowd[CROWD];
    line_up(ui, crowd);
    for (int first = 0; first < 2; first++) {
        lift(ui, crowd, first, 2, 10);
        const gesso_draw_list *list = frame(ui);
        for (int i = 0; i < CROWD; i++) {
            assert_int_equal(list->items[i].flags, i % 2 == first ? GESSO_ITEM_CHANGED : 0);
        }
    }
    gesso_destroy(ui);
}

static void a_crowd_is_hit_where_it_is_now(void **state)
{
    (void)state;
    gesso_context *ui = gesso_create(NULL);
    gesso_node crowd[CROWD];
    line_up(ui, crowd);
    lift(ui, crowd, 0, 1, 10);
    assert_int_equal(gesso_hit_test(ui, 601, 11).id, crowd[300].id);
    lift(ui, crowd, 300, CROWD, 50);
    assert_int_equal(gesso_hit_test(ui, 601, 51).id, crowd[300].id);
    gesso_destroy(ui);
}

static void a_group_puts_a_moved_crowd_back(void **state)
{
    (void)state;
    gesso_context *ui = gesso_create(NULL);
    gesso_node crowd[CROWD];
    add_default(ui, line_up(ui, crowd), gesso_horizontal_layout_group_type());
    frame(ui);
    lift(ui, crowd, 0, 1, 10);
    frame(ui);
    assert_on_screen(ui, crowd[300], 600, 0, 602, 2);
    gesso_destroy(ui);
}

static void all_geometry_is_new_after_a_failed_frame(void **state)
{
    (void)state;
    uint32_t failures = 0;
    for (long later = 1; later < 60; later++) {
        counted_memory memory = {0};
        gesso_context *ui = create_counted(&memory);
        gesso_node masked = add_node(ui, gesso_root(ui), 0, 0, 50, 50);
        add_default(ui, masked, gesso_texture_mask_type());
        add_image(ui, masked, 0, 0, 20, 20);
        memory.fail_at = memory.calls + later;
        if (gesso_update(ui, 0) != GESSO_OK && gesso_get_draw_list(ui)->item_count == 0) {
            const gesso_draw_list *list = frame(ui);
            assert_int_equal(list->item_count, 2);
            assert_true(list->items[0].flags & list->items[1].flags & GESSO_ITEM_NEW_GEOMETRY);
            failures++;
        }
        gesso_destroy(ui);
    }
    assert_true(failures > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_edits_give_what_listing_everything_gives),
        cmocka_unit_test(a_moving_crowd_gives_what_listing_everything_gives),
        cmocka_unit_test(only_those_of_a_crowd_that_moved_are_flagged),
        cmocka_unit_test(a_crowd_is_hit_where_it_is_now),
        cmocka_unit_test(a_group_puts_a_moved_crowd_back),
        cmocka_unit_test(all_geometry_is_new_after_a_failed_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
