// Keeping and stepping the running tweens.
#include "widget/tween/tweens.h"

#include "input/state.h"

static running_tween *tween_at(const tweens *all, uint32_t record)
{
    return POOL_AT(running_tween, &all->records, record);
}

running_tween *gesso__next_tween(const gesso_context *ui, gesso_node node, const running_tween *after)
{
    const tweens *all = ui->tweens;
    if (!all || (uint32_t)node.id >= all->of_node.count) {
        return NULL;
    }
    for (uint32_t record = after ? after->next : all->of_node.items[(uint32_t)node.id]; record;) {
        running_tween *tween = tween_at(all, record);
        if (tween->target.numbers && same_node(tween->target.node, node)) {
            return tween;
        }
        record = tween->next;
    }
    return NULL;
}

// Another component may get the same link before the next step.
static void end_with_component(gesso_context *ui, gesso_node node, uint32_t link)
{
    for (running_tween *tween = NULL; (tween = gesso__next_tween(ui, node, tween));) {
        if (tween->target.link == link) {
            tween->target.numbers = 0;
        }
    }
}

static bool make_room(gesso_context *ui, uint32_t index)
{
    if (!ui->tweens) {
        ui->tweens = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *ui->tweens);
        ui->component_removed = end_with_component;
    }
    tweens *all = ui->tweens;
    if (!all || !ARRAY_RESERVE(&ui->allocator, all->order, (size_t)all->order.count + 1) ||
        !ARRAY_RESERVE(&ui->allocator, all->of_node, (size_t)index + 1)) {
        return false;
    }
    all->records.stride = sizeof(running_tween);
    while (all->of_node.count <= index) {
        all->of_node.items[all->of_node.count++] = 0;
    }
    return true;
}

running_tween *gesso__add_tween(gesso_context *ui, const running_tween *tween)
{
    uint32_t index = (uint32_t)tween->target.node.id;
    uint32_t record = make_room(ui, index) ? gesso__pool_take(&ui->allocator, &ui->tweens->records) : 0;
    if (!record) {
        return NULL;
    }
    tweens *all = ui->tweens;
    running_tween *added = tween_at(all, record);
    *added = *tween;
    added->next = all->of_node.items[index];
    all->of_node.items[index] = all->order.items[all->order.count++] = record;
    return added;
}

static bool has_ended(const gesso_context *ui, const running_tween *tween)
{
    return !tween->target.numbers || !find_node(ui, tween->target.node);
}

// So that a spinner on a hidden screen lets the host sleep.
static bool rests(const gesso_context *ui, const running_tween *tween)
{
    return tween->repeat < 0 && !tween->is_hurried && !gesso_node_active(ui, tween->target.node);
}

// The first step takes no more of the time than fades do, since most of a long sleep came before the start.
static void pass_time(gesso_context *ui, running_tween *tween)
{
    double seconds = gesso_time(ui) - tween->last_time;
    tween->elapsed += tween->is_new ? fmin(seconds, gesso_frame_seconds(ui)) : seconds;
    tween->last_time = gesso_time(ui);
    tween->is_new = false;
}

static void read_start(gesso_context *ui, running_tween *tween)
{
    double present[TWEEN_NUMBERS];
    gesso__read_target(ui, &tween->target, present);
    for (int i = 0; i < TWEEN_NUMBERS; i++) {
        tween->from[i] = tween->unset_from >> i & 1 ? present[i] : tween->from[i];
    }
    tween->unset_from = 0;
}

static bool is_over(const running_tween *tween)
{
    // Frames that add up to the duration do so only as nearly as floats can.
    const double rounding = 1 - 1e-6;
    double legs = (tween->repeat + 1.0) * (tween->back_and_forth ? 2 : 1);
    return tween->is_hurried || tween->duration == 0 ||
           (tween->repeat >= 0 && tween->elapsed >= legs * tween->duration * rounding);
}

static void show_progress(gesso_context *ui, const running_tween *tween)
{
    double legs = tween->elapsed / tween->duration;
    double t = tween->back_and_forth ? 1 - fabs(legs - 2 * floor(legs / 2) - 1) : legs - floor(legs);
    double share = gesso_ease_at(tween->ease, (float)t);
    double numbers[TWEEN_NUMBERS];
    for (int i = 0; i < TWEEN_NUMBERS; i++) {
        numbers[i] = tween->from[i] + (tween->to[i] - tween->from[i]) * share;
    }
    gesso__had_memory(ui, gesso__write_target(ui, &tween->target, numbers) != GESSO_ERROR_OUT_OF_MEMORY);
}

bool gesso__put_at_end(gesso_context *ui, running_tween *tween)
{
    read_start(ui, tween);
    gesso_result result = gesso__write_target(ui, &tween->target, tween->back_and_forth ? tween->from : tween->to);
    return gesso__had_memory(ui, result != GESSO_ERROR_OUT_OF_MEMORY);
}

static void finish(gesso_context *ui, running_tween *tween)
{
    if (!gesso__put_at_end(ui, tween) || has_ended(ui, tween)) {
        return;
    }
    tween->target.numbers = 0;
    gesso_event event = {.kind = GESSO_EVENT_TWEEN_FINISHED, .node = tween->target.node, .index = tween->tag};
    if (tween->on_finished) {
        ui->input->handling++;
        tween->on_finished(ui, &event, tween->user);
        ui->input->handling--;
    }
    gesso_send_event(ui, tween->target.node, &event);
}

static void step(gesso_context *ui, running_tween *tween)
{
    if (rests(ui, tween)) {
        tween->is_new = true;
        return;
    }
    pass_time(ui, tween);
    if (tween->elapsed < 0 && !tween->is_hurried) {
        return;
    }
    if (tween->unset_from) {
        read_start(ui, tween);
    }
    if (is_over(tween)) {
        finish(ui, tween);
    } else {
        show_progress(ui, tween);
    }
}

static void free_ended(const gesso_context *ui, tweens *all)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->order.count; i++) {
        uint32_t record = all->order.items[i];
        const running_tween *tween = tween_at(all, record);
        if (!has_ended(ui, tween)) {
            all->order.items[kept++] = record;
            continue;
        }
        // All that have ended are cut out of the chain in the first walk, which keeps the later ones short.
        for (uint32_t *link = &all->of_node.items[(uint32_t)tween->target.node.id]; *link;) {
            running_tween *other = tween_at(all, *link);
            if (has_ended(ui, other)) {
                *link = other->next;
            } else {
                link = &other->next;
            }
        }
        gesso__pool_give_back(&all->records, record);
    }
    all->order.count = kept;
}

void gesso__step_tweens(gesso_context *ui)
{
    tweens *all = ui->tweens;
    if (!all) {
        return;
    }
    // Those that callbacks start wait for the next frame, so a chain of them cannot run for ever.
    for (uint32_t i = 0, count = all->order.count; i < count; i++) {
        running_tween *tween = tween_at(all, all->order.items[i]);
        if (!has_ended(ui, tween)) {
            step(ui, tween);
        }
    }
    free_ended(ui, all);
}

float gesso__seconds_until_tween(const gesso_context *ui)
{
    const tweens *all = ui->tweens;
    double wait = INFINITY;
    for (uint32_t i = 0; all && i < all->order.count && wait > 0; i++) {
        const running_tween *tween = tween_at(all, all->order.items[i]);
        if (!has_ended(ui, tween) && !rests(ui, tween)) {
            wait = tween->is_new || tween->is_hurried ? 0 : fmin(wait, -tween->elapsed);
        }
    }
    return sleep_for(wait);
}

void gesso__tweens_destroy(gesso_context *ui)
{
    tweens *all = ui->tweens;
    if (all) {
        gesso__pool_free(&ui->allocator, &all->records);
        gesso__free(&ui->allocator, all->order.items);
        gesso__free(&ui->allocator, all->of_node.items);
        gesso__free(&ui->allocator, all);
    }
}
