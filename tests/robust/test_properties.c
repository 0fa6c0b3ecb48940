// Every number of every component, and of the transform, at the ends of its range: refused or harmless.
#include "extremes.h"
#include "stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Two contexts that were built alike, so that they have the same handles. The twin is left alone.
typedef struct bench {
    trial run, twin;
    const gesso_component_type *type;
    gesso_node subject;
    uint64_t picture;
    char history[512];
} bench;

static void start_bench(bench *at, const gesso_component_type *type, uint32_t seed)
{
    *at = (bench){.type = type};
    trial *both[] = {&at->run, &at->twin};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        start_trial(both[i]);
        at->subject = add_stage(both[i], type);
        if (seed) {
            choose_modes(both[i], at->subject, type, &(uint32_t){seed * 7919});
        }
        at->picture = picture_at_rest(both[i]);
    }
}

static void end_bench(bench *at)
{
    end_trial(&at->run);
    end_trial(&at->twin);
}

static void copy_node_from_twin(bench *at, gesso_node node)
{
    const gesso_component_type *type;
    for (int32_t i = 0; (type = gesso_node_component_at(at->twin.ui, node, i)) != NULL; i++) {
        component_values values;
        assert_ok(gesso_component_get(at->twin.ui, node, type, 0, &values));
        assert_ok(gesso_component_set(at->run.ui, node, type, 0, &values));
    }
    gesso_transform transform;
    assert_ok(gesso_transform_get(at->twin.ui, node, &transform));
    assert_ok(gesso_transform_set(at->run.ui, node, &transform));
}

// Puts back what was changed, and what widgets and layout changed because of that.
static void restore(bench *at)
{
    gesso_context *twin = at->twin.ui;
    for (gesso_node node = gesso_root(twin); node.id; node = gesso_node_next(twin, node, gesso_world(twin))) {
        if (gesso_list_row_of(twin, node).index < 0 && gesso_node_exists(at->run.ui, node)) {
            copy_node_from_twin(at, node);
        }
    }
    if (at->type == gesso_list_type()) {
        assert_ok(gesso_list_scroll_to(at->run.ui, at->subject, 0, GESSO_LIST_START, false));
    }
}

static void assert_well_once_restored(bench *at)
{
    restore(at);
    assert_ok(gesso_update(at->run.ui, 0));
    restore(at);
    if (picture_at_rest(&at->run) != at->picture) {
        fail_msg("after %s was undone, the picture differs", at->history);
    }
    at->history[0] = '\0';
}

static size_t extreme_count(const gesso_property *row)
{
    return row->type == GESSO_PROPERTY_INT              ? COUNT_OF(EXTREME_INTEGERS)
           : gesso_property_number_count(row->type) > 0 ? COUNT_OF(EXTREME_FLOATS)
                                                        : 0;
}

// `type` is null for a row of the transform. `which` has a bit for each of the row's numbers to set.
static bool set_extreme(bench *at, gesso_node node, const gesso_component_type *type, const gesso_property *row,
                        uint32_t which, size_t extreme)
{
    char key[128];
    (void)snprintf(key, sizeof key, "%s%s%s", type ? type->name : "", type ? "." : "", row->name);
    gesso_value value;
    assert_ok(gesso_get(at->run.ui, node, key, &value));
    bool is_integer = row->type == GESSO_PROPERTY_INT;
    value.integer = is_integer ? EXTREME_INTEGERS[extreme] : 0;
    for (int i = 0; i < 4; i++) {
        value.numbers[i] = which >> i & 1 ? EXTREME_FLOATS[extreme] : value.numbers[i];
    }
    size_t length = strlen(at->history);
    (void)snprintf(at->history + length, sizeof at->history - length, "[%s: %s/%u = %g]", at->type->name, key, which,
                   is_integer ? (double)value.integer : (double)EXTREME_FLOATS[extreme]);
    gesso_result result = gesso_set(at->run.ui, node, key, &value);
    if (!is_integer && extreme >= FINITE_EXTREMES) {
        assert_int_equal(result, GESSO_ERROR_BAD_ARGUMENT);
    }
    at->history[result == GESSO_OK ? sizeof at->history - 1 : length] = '\0';
    return result == GESSO_OK;
}

static uint32_t some_numbers_of(const gesso_property *row, uint32_t *seed)
{
    int32_t count = gesso_property_number_count(row->type);
    return count > 1 ? 1 + random_below(seed, (1U << count) - 1) : 1;
}

static void try_each_extreme(bench *at, const gesso_component_type *type, const gesso_property *row, uint32_t *seed)
{
    for (size_t extreme = 0; extreme < extreme_count(row); extreme++) {
        if (set_extreme(at, at->subject, type, row, some_numbers_of(row, seed), extreme)) {
            assert_frame_is_sound(&at->run, at->history);
        }
    }
    if (at->history[0]) {
        assert_well_once_restored(at);
    }
}

static void each_number_is_refused_or_harmless_and_can_be_undone(void **state)
{
    const gesso_component_type *type = *state;
    for (uint32_t round = 0; round < seed_count(2); round++) {
        bench at;
        start_bench(&at, type, round);
        uint32_t seed = round;
        for (int32_t i = 0; i < type->property_count; i++) {
            try_each_extreme(&at, type, &type->properties[i], &seed);
        }
        int32_t count;
        const gesso_property *rows = gesso_transform_properties(&count);
        for (int32_t i = (int32_t)round % 2; i < count; i += 2) {
            try_each_extreme(&at, NULL, &rows[i], &seed);
        }
        end_bench(&at);
    }
}

static void set_any_extreme(bench *at, uint32_t *seed)
{
    bool on_subject = random_below(seed, 2);
    gesso_node node = on_subject ? at->subject : random_node(at->run.ui, seed);
    const gesso_component_type *type =
        on_subject ? at->type : gesso_node_component_at(at->run.ui, node, (int32_t)random_below(seed, 4));
    int32_t count = type ? type->property_count : 0;
    const gesso_property *rows = type ? type->properties : gesso_transform_properties(&count);
    const gesso_property *row = &rows[random_below(seed, (uint32_t)count)];
    if (extreme_count(row) > 0) {
        size_t extreme = random_below(seed, (uint32_t)extreme_count(row));
        set_extreme(at, node, type, row, some_numbers_of(row, seed), extreme);
    }
}

static void assert_can_be_reviewed(gesso_context *ui, gesso_node node)
{
    assert_ok(gesso_measure_overdraw(ui, NULL, &(gesso_overdraw){0}));
    gesso_unity_estimate estimate;
    assert_ok(gesso_estimate_unity_calls(ui, &estimate));
    gesso_unity_estimate_free(ui, &estimate);
    gesso_hidden_panels panels;
    assert_ok(gesso_find_hidden_panels(ui, true, &panels));
    gesso_hidden_panels_free(ui, &panels);
    gesso_reveal reveal;
    // It is refused if no finite position brings the node into view.
    gesso_result result = gesso_node_reveal(ui, node, &reveal);
    assert_true(result == GESSO_OK || result == GESSO_ERROR_BAD_ARGUMENT);
    assert_ok(gesso_reveal_undo(ui, &reveal));
    gesso_lint_options options = gesso_lint_options_default();
    options.sizes = &(gesso_lint_size){TRIAL_HEIGHT, TRIAL_WIDTH};
    options.size_count = 1;
    gesso_lint_report report;
    assert_ok(gesso_lint(ui, &options, &report));
    gesso_lint_report_free(ui, &report);
}

static void several_at_once_are_harmless_under_input_and_review(void **state)
{
    for (uint32_t round = 1; round <= 6 * seed_count(1); round++) {
        bench at = {.type = *state};
        start_trial(&at.run);
        at.subject = add_stage(&at.run, at.type);
        uint32_t seed = round * 104729 + at.type->size;
        choose_modes(&at.run, at.subject, at.type, &seed);
        for (int step = 0; step < 4; step++) {
            for (int i = 0; i < 4; i++) {
                set_any_extreme(&at, &seed);
            }
            use_every_input(&at.run);
            assert_frame_is_sound(&at.run, at.history);
        }
        assert_can_be_reviewed(at.run.ui, at.subject);
        end_trial(&at.run);
    }
}

int main(void)
{
    return run_for_each_type(each_number_is_refused_or_harmless_and_can_be_undone) +
           run_for_each_type(several_at_once_are_harmless_under_input_and_review);
}
