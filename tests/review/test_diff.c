#include "calls.h"

enum { NODES = 40 };

// The same seed gives the same tree. Every node has a name and a colour of its own.
static void grow_tree(gesso_context *ui, uint32_t seed, bool has_ids, gesso_node nodes[NODES])
{
    for (uint32_t i = 0; i < NODES; i++) {
        gesso_node parent = i < 3 ? gesso_root(ui) : nodes[random_below(&seed, i)];
        nodes[i] = add_image(ui, parent, (float)random_below(&seed, 100), 0, 20, 10);
        assert_ok(gesso_node_set_name(ui, nodes[i], (char[]){(char)('A' + i), 0}));
        assert_ok(gesso_node_set_color(ui, nodes[i], gesso_rgb(i)));
        assert_ok(gesso_node_set_active(ui, nodes[i], random_below(&seed, 4) > 0));
        assert_ok(gesso_node_set_source(ui, nodes[i], &(gesso_source){.file = "tree", .id = has_ids ? i + 1 : 0}));
    }
}

static uint32_t edit(gesso_context *ui, gesso_node node, uint32_t choice)
{
    if (choice == 0) {
        assert_ok(gesso_node_set_name(ui, node, "Another"));
        return GESSO_CHANGE_RENAMED;
    }
    if (choice == 1) {
        assert_ok(gesso_node_set_position(ui, node, 500, 500));
        return GESSO_CHANGE_MOVED;
    }
    if (choice == 2) {
        assert_ok(gesso_node_set_active(ui, node, !gesso_node_active_self(ui, node)));
        return GESSO_CHANGE_CHANGED;
    }
    assert_ok(gesso_node_destroy(ui, node));
    return GESSO_CHANGE_REMOVED;
}

static void one_edit_of_any_tree_reads_as_that_edit(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 80; seed++) {
        gesso_context *before = gesso_create(NULL);
        gesso_context *after = gesso_create(NULL);
        gesso_node old[NODES];
        gesso_node new[NODES];
        grow_tree(before, seed, seed / 4 % 2, old);
        grow_tree(after, seed, seed / 4 % 2, new);
        uint32_t edited = seed * 7 % NODES;
        bool was_active = gesso_node_active_self(before, old[edited]);
        uint32_t kind = edit(after, new[edited], seed % 4);

        gesso_diff diff;
        assert_ok(gesso_diff_trees(before, after, &diff));
        assert_int_equal(diff.change_count, 1);
        assert_int_equal(diff.changes[0].kinds, kind);
        assert_int_equal(diff.changes[0].before.id, old[edited].id);
        assert_int_equal(gesso_node_active_self(before, old[edited]), was_active);
        for (uint32_t i = 0; i < NODES; i++) {
            assert_int_equal(gesso_diff_counterpart(&diff, old[i], false).id,
                             gesso_node_exists(after, new[i]) ? new[i].id : 0);
        }
        gesso_diff_free(&diff);
        gesso_destroy(before);
        gesso_destroy(after);
    }
}

static void ignore_event(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)user, (void)ui, (void)event;
}

static void listeners_and_the_handles_of_assets_are_no_change(void **state)
{
    gesso_context *before = *state;
    void *other = NULL;
    assert_int_equal(make_context(&other), 0);
    gesso_context *after = other;
    add_sprite(after, 8, 8, 0);
    add_picture(before, gesso_root(before), add_sprite(before, 30, 30, 10), 0, 0, 50);
    gesso_node node = add_picture(after, gesso_root(after), add_sprite(after, 30, 30, 10), 0, 0, 50);
    assert_ok(gesso_on(after, node, GESSO_EVENT_POINTER_CLICK, ignore_event, NULL));
    gesso_diff diff;
    assert_ok(gesso_diff_trees(before, after, &diff));
    assert_int_equal(diff.change_count, 0);
    gesso_diff_free(&diff);
    free_context(&other);
}

static void running_out_of_memory_is_an_error_and_never_an_empty_diff(void **state)
{
    gesso_context *before = *state;
    counted_memory memory = {0};
    gesso_context *after = create_counted(&memory);
    gesso_node nodes[NODES];
    grow_tree(before, 1, false, nodes);
    grow_tree(after, 1, false, nodes);
    assert_ok(gesso_resize(after, 800, 600));
    edit(after, nodes[5], 0);
    gesso_diff diff;
    gesso_result result = GESSO_ERROR_OUT_OF_MEMORY;
    for (long limit = 1; result == GESSO_ERROR_OUT_OF_MEMORY; limit++) {
        memory.fail_at = memory.calls + limit;
        result = gesso_diff_trees(before, after, &diff);
        assert_int_equal(diff.change_count, result == GESSO_OK);
    }
    assert_ok(result);
    gesso_diff_free(&diff);
    gesso_destroy(after);
    assert_int_equal(memory.blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_edit_of_any_tree_reads_as_that_edit),
        UI_TEST(listeners_and_the_handles_of_assets_are_no_change),
        UI_TEST(running_out_of_memory_is_an_error_and_never_an_empty_diff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
