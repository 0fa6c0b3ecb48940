// Starting and stopping tweens.
#include "base/scalar.h"
#include "widget/tween/tweens.h"

gesso_tween gesso_tween_number(const char *key, float to, float seconds)
{
    return gesso_tween_vec2(key, to, GESSO_TWEEN_UNSET, seconds);
}

gesso_tween gesso_tween_vec2(const char *key, float x, float y, float seconds)
{
    return gesso_tween_color(key, (gesso_color){x, y, GESSO_TWEEN_UNSET, GESSO_TWEEN_UNSET}, seconds);
}

gesso_tween gesso_tween_color(const char *key, gesso_color to, float seconds)
{
    gesso_tween tween = gesso_tween_default();
    tween.key = key;
    tween.duration = seconds;
    memcpy(tween.to, &to, sizeof tween.to);
    return tween;
}

static bool is_sound(const gesso_tween *tween)
{
    bool sound = tween->duration >= 0 && is_finite(tween->duration) && tween->delay >= 0 && is_finite(tween->delay) &&
                 tween->repeat >= -1 && (uint32_t)tween->ease <= GESSO_EASE_IN_OUT_BOUNCE;
    for (int i = 0; i < TWEEN_NUMBERS; i++) {
        sound = sound && is_finite(tween->from[i]) && is_finite(tween->to[i]);
    }
    return sound;
}

// The numbers of the property that a lone number stands for.
static uint32_t meaning_of_lone(const tween_target *target)
{
    if ((target->numbers & (target->numbers - 1)) == 0) {
        return target->numbers;
    }
    const char *name = target->key.in_transform ? target->key.row->name : "";
    return strcmp(name, "scale") == 0 ? 3U : (strcmp(name, "rotation") == 0 ? 4U : 1U);
}

// Copies the numbers that are given to their places, and returns a bit for each place.
static uint32_t spread(const tween_target *target, const float given[TWEEN_NUMBERS], double numbers[TWEEN_NUMBERS])
{
    uint32_t places = 0;
    for (int i = 0; i < TWEEN_NUMBERS; i++) {
        places |= given[i] != GESSO_TWEEN_UNSET ? 1U << i : 0;
    }
    bool is_lone = places == 1;
    places = is_lone ? meaning_of_lone(target) : places;
    for (int i = 0; i < TWEEN_NUMBERS; i++) {
        numbers[i] = places >> i & 1 ? given[is_lone ? 0 : i] : numbers[i];
    }
    return places;
}

static bool overlap(const tween_target *a, const tween_target *b)
{
    return a->key.row == b->key.row && a->link == b->link && a->numbers & b->numbers;
}

// Takes the target's numbers from the tweens that have them, but for one.
static void take_over(gesso_context *ui, const tween_target *target, const running_tween *spared)
{
    for (running_tween *old = NULL; (old = gesso__next_tween(ui, target->node, old));) {
        if (old != spared && overlap(&old->target, target)) {
            old->target.numbers &= ~target->numbers;
        }
    }
}

static gesso_result plan(gesso_context *ui, gesso_node node, const gesso_tween *tween, running_tween *planned)
{
    if (!tween || tween->marker != MARKER_OF(gesso_tween)) {
        return gesso__fail_unmarked(ui, "tween");
    }
    if (!is_sound(tween)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "a tween takes finite numbers, times from 0 up, a repeat from -1 up and a gesso_ease");
    }
    *planned = (running_tween){.elapsed = -tween->delay,
                               .last_time = gesso_time(ui),
                               .duration = tween->duration,
                               .ease = tween->ease,
                               .repeat = tween->repeat,
                               .tag = tween->tag,
                               .back_and_forth = tween->back_and_forth,
                               .is_new = true,
                               .on_finished = tween->on_finished,
                               .user = tween->user};
    tween_target *target = &planned->target;
    gesso_result result = gesso__find_target(ui, node, tween->key, target);
    if (result != GESSO_OK) {
        return result;
    }
    gesso__read_target(ui, target, planned->to);
    uint32_t from = spread(target, tween->from, planned->from);
    uint32_t given = from | spread(target, tween->to, planned->to);
    if (!given || given & ~target->numbers) {
        return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the tween of '%.200s' has %s", tween->key,
                           given ? "more numbers than that property" : "neither a 'to' nor a 'from'");
    }
    target->numbers = given;
    planned->unset_from = given & ~from;
    return GESSO_OK;
}

gesso_result gesso_tween_check(gesso_context *ui, const gesso_tween *tween)
{
    running_tween planned;
    return plan(ui, gesso_root(ui), tween, &planned);
}

gesso_result gesso__start_tween(gesso_context *ui, gesso_node node, const gesso_tween *tween, const void *starter)
{
    if (!find_changeable(ui, node)) {
        return gesso__refuse_node(ui, node);
    }
    running_tween planned = {0};
    gesso_result result = plan(ui, node, tween, &planned);
    result = result == GESSO_OK ? gesso__attach_target(ui, &planned.target) : result;
    planned.starter = starter;
    running_tween *added = result == GESSO_OK ? gesso__add_tween(ui, &planned) : NULL;
    if (!added) {
        return result == GESSO_OK ? gesso__out_of_memory(ui) : result;
    }
    take_over(ui, &planned.target, added);
    if (gesso__is_overruled(ui, &planned.target)) {
        gesso__fail(ui, GESSO_OK,
                    "a tween cannot move '%s', which a layout group or fitter places: tween a child of it",
                    gesso_node_name(ui, node));
    }
    if (ui->skips_tweens && added->repeat >= 0) {
        added->is_hurried = true;
        return gesso__put_at_end(ui, added) ? GESSO_OK : gesso__out_of_memory(ui);
    }
    planned.target.numbers &= ~planned.unset_from;
    return planned.target.numbers ? gesso__write_target(ui, &planned.target, planned.from) : GESSO_OK;
}

gesso_result gesso_tween_start(gesso_context *ui, gesso_node node, const gesso_tween *tween)
{
    return gesso__start_tween(ui, node, tween, NULL);
}

gesso_result gesso_fade_to(gesso_context *ui, gesso_node node, float alpha, float seconds)
{
    gesso_tween tween = gesso_tween_number("canvas_group.alpha", alpha, seconds);
    return gesso_tween_start(ui, node, &tween);
}

gesso_result gesso_slide_to(gesso_context *ui, gesso_node node, float x, float y, float seconds)
{
    gesso_tween tween = gesso_tween_vec2("anchored_position", x, y, seconds);
    return gesso_tween_start(ui, node, &tween);
}

gesso_result gesso_scale_to(gesso_context *ui, gesso_node node, float scale, float seconds)
{
    gesso_tween tween = gesso_tween_number("scale", scale, seconds);
    return gesso_tween_start(ui, node, &tween);
}

// A null key leaves the filter with no row, and it then lets all through.
static gesso_result make_filter(gesso_context *ui, gesso_node node, const char *key, tween_target *filter)
{
    *filter = (tween_target){.node = node, .numbers = UINT32_MAX};
    if (!find_node(ui, node)) {
        return gesso__refuse_node(ui, node);
    }
    return key ? gesso__find_target(ui, node, key, filter) : GESSO_OK;
}

static running_tween *next_match(const gesso_context *ui, const tween_target *filter, running_tween *tween)
{
    do {
        tween = gesso__next_tween(ui, filter->node, tween);
    } while (tween && filter->key.row && !overlap(&tween->target, filter));
    return tween;
}

gesso_result gesso_tween_cancel(gesso_context *ui, gesso_node node, const char *key)
{
    tween_target filter;
    gesso_result result = make_filter(ui, node, key, &filter);
    for (running_tween *tween = NULL; result == GESSO_OK && (tween = next_match(ui, &filter, tween));) {
        tween->target.numbers &= ~filter.numbers;
    }
    return result;
}

gesso_result gesso_tween_finish(gesso_context *ui, gesso_node node, const char *key)
{
    tween_target filter;
    gesso_result result = make_filter(ui, node, key, &filter);
    for (running_tween *tween = NULL; result == GESSO_OK && (tween = next_match(ui, &filter, tween));) {
        tween->is_hurried = true;
    }
    return result;
}

void gesso_skip_tweens(gesso_context *ui, bool skip)
{
    ui->skips_tweens = skip;
}

bool gesso_tween_is_running(gesso_context *ui, gesso_node node, const char *key)
{
    tween_target filter;
    return find_node(ui, node) && make_filter(ui, node, key, &filter) == GESSO_OK && next_match(ui, &filter, NULL);
}

void gesso__undo_tweens(gesso_context *ui, gesso_node node, gesso_node model)
{
    for (running_tween *tween = NULL; find_node(ui, node) && (tween = gesso__next_tween(ui, node, tween));) {
        tween_target target = tween->target;
        tween->target.numbers = 0;
        if (find_node(ui, model)) {
            tween_target original = {.node = model, .key = target.key};
            original.link = gesso__link_of_target(ui, &original);
            double numbers[TWEEN_NUMBERS];
            gesso__read_target(ui, &original, numbers);
            gesso__write_target(ui, &target, numbers);
        }
    }
}
