// gesso_lint(): shows the screen to the rules at each size, as saved and with everything on, and in each language.
#include "review/lint/job.h"

#include <string.h>

bool gesso__lint_check(lint_job *job, gesso_result result)
{
    job->failure = job->failure ? job->failure : result;
    return !job->failure;
}

bool gesso__lint_have(lint_job *job, bool had_memory)
{
    if (!had_memory && !job->failure) {
        job->failure = gesso_fail(job->ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    return had_memory && !job->failure;
}

void *gesso__lint_scratch(lint_job *job, size_t count, size_t size)
{
    void *block = gesso__arena_alloc_zeroed(&job->scratch, count, size);
    gesso__lint_have(job, block != NULL);
    return block;
}

gesso_lint_options gesso_lint_options_default(void)
{
    return (gesso_lint_options){.marker = MARKER_OF(gesso_lint_options),
                                .rules = (1U << GESSO_LINT_RULE_COUNT) - 1,
                                .budgets = {.mean_overdraw = 3,
                                            .peak_overdraw = 16,
                                            .alternations = 1,
                                            .layout_depth = 3,
                                            .still_graphics = 30,
                                            .list_rows = 50,
                                            .list_viewports = 3,
                                            .effect_letters = 80,
                                            .tiles = 250,
                                            .texels_a_pixel = 4,
                                            .smallest_texture = 128}};
}

static void choose_sizes(lint_job *job, const gesso_screen *screen)
{
    static const gesso_lint_size devices[] = {{1920, 1080}, {2340, 1080}, {2048, 1536}};
    gesso_lint_options *options = &job->options;
    gesso_lint_size *sizes = gesso__arena_alloc(job->kept, GESSO_LINT_MOST_SIZES, sizeof *sizes);
    if (!sizes) {
        gesso__lint_have(job, false);
        return;
    }
    job->has_default_sizes = options->size_count == 0;
    gesso_lint_size usual[1 + COUNT_OF(devices)] = {{screen->width, screen->height}};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        usual[i + 1] =
            screen->height > screen->width ? (gesso_lint_size){devices[i].height, devices[i].width} : devices[i];
    }
    const gesso_lint_size *wanted = job->has_default_sizes ? usual : options->sizes;
    uint32_t count = 0;
    for (size_t i = 0; i < (job->has_default_sizes ? COUNT_OF(usual) : options->size_count); i++) {
        uint32_t place = 0;
        while (place < count && (sizes[place].width != wanted[i].width || sizes[place].height != wanted[i].height)) {
            place++;
        }
        sizes[place] = wanted[i];
        count += place == count;
    }
    options->sizes = sizes;
    options->size_count = count;
}

static bool is_due(const lint_job *job, lint_moment moment)
{
    if (job->language) {
        return moment == IN_EACH_LANGUAGE;
    }
    return moment != ONCE || job->size == 0;
}

static void run_rules(lint_job *job)
{
    gesso__lint_measure(job);
    for (job->rule = 0; job->rule < GESSO_LINT_RULE_COUNT && !job->failure; job->rule++) {
        const rule_row *row = gesso__lint_row(job->rule);
        if (!(job->options.rules >> job->rule & 1) || !is_due(job, row->moment)) {
            continue;
        }
        job->size_bit = row->moment == ONCE ? 0 : (uint64_t)1 << job->size;
        for (uint32_t i = 1; row->check_node && i < job->nodes.count && !job->failure; i++) {
            row->check_node(job, i);
        }
        if (row->check_screen && !job->failure) {
            row->check_screen(job);
        }
        gesso__arena_free(&job->scratch);
    }
}

static void run_at_each_size(lint_job *job)
{
    for (job->size = 0; job->size < job->options.size_count && !job->failure; job->size++) {
        gesso_lint_size size = job->options.sizes[job->size];
        if (gesso__lint_check(job, gesso_resize(job->ui, size.width, size.height))) {
            run_rules(job);
        }
    }
}

// `saved` gets the text of each node that is changed.
static void translate(lint_job *job, const gesso_lint_language *language, const char **saved)
{
    hash_map table = {.memory = &job->scratch};
    for (uint32_t i = 0; i < language->translation_count; i++) {
        const gesso_translation *row = &language->translations[i];
        map_value *slot = gesso__map_put(&table, row->source, strlen(row->source));
        if (!slot) {
            gesso__lint_have(job, false);
            return;
        }
        slot->pointer = (void *)row->text;
    }
    for (uint32_t i = 1; i < job->nodes.count && !job->failure; i++) {
        gesso_node node = node_at(job, i)->node;
        const char *text = gesso_node_text(job->ui, node);
        const map_value *found = text ? gesso__map_find(&table, text, strlen(text)) : NULL;
        if (found) {
            saved[i] = gesso__arena_text(&job->memory, text, strlen(text));
            if (gesso__lint_have(job, saved[i] != NULL)) {
                gesso__lint_check(job, gesso_node_set_text(job->ui, node, found->pointer));
            }
        }
    }
}

static void run_in_language(lint_job *job, const gesso_lint_language *language)
{
    const char **saved = gesso__arena_alloc_zeroed(&job->memory, job->nodes.count, sizeof *saved);
    if (!saved) {
        gesso__lint_have(job, false);
        return;
    }
    translate(job, language, saved);
    job->language = language->name;
    job->untranslated = saved;
    run_at_each_size(job);
    job->language = NULL;
    for (uint32_t i = 1; i < job->nodes.count; i++) {
        if (saved[i]) {
            gesso__lint_check(job, gesso_node_set_text(job->ui, node_at(job, i)->node, saved[i]));
        }
    }
}

static void run_views(lint_job *job)
{
    run_at_each_size(job);
    for (uint32_t i = 0; i < job->options.language_count && !job->failure; i++) {
        run_in_language(job, &job->options.languages[i]);
    }
}

static void switch_panels(lint_job *job, bool on)
{
    job->is_all_on = on;
    for (uint32_t i = 1; i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        gesso_canvas canvas;
        if (node->traits & IS_INACTIVE) {
            gesso__lint_check(job, gesso_node_set_active(job->ui, node->node, on));
        }
        if (node->traits & HAS_DISABLED_CANVAS && gesso_canvas_get(job->ui, node->node, &canvas) == GESSO_OK) {
            canvas.enabled = on;
            gesso__lint_check(job, gesso_canvas_set(job->ui, node->node, &canvas));
        }
    }
}

static void run(lint_job *job)
{
    gesso_screen screen = gesso_screen_get(job->ui);
    gesso_font_settings fonts = gesso_font_settings_get(job->ui);
    choose_sizes(job, &screen);
    // Players do not have this machine's fonts.
    gesso_font_settings own_fonts = fonts;
    own_fonts.find_font = NULL;
    if (gesso__lint_check(job, gesso_font_settings_set(job->ui, &own_fonts))) {
        gesso__lint_survey(job);
    }
    if (!job->failure) {
        run_views(job);
    }
    if (!job->failure && has_panels(job)) {
        switch_panels(job, true);
        run_views(job);
        switch_panels(job, false);
    }
    own_fonts = gesso_font_settings_get(job->ui);
    own_fonts.find_font = fonts.find_font;
    gesso__lint_check(job, gesso_font_settings_set(job->ui, &own_fonts));
    gesso__lint_check(job, gesso_screen_set(job->ui, &screen));
}

static gesso_result check_options(gesso_context *ui, const gesso_lint_options *options)
{
    if (options->marker != MARKER_OF(gesso_lint_options)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "start the options from gesso_lint_options_default()");
    }
    if (options->size_count > GESSO_LINT_MOST_SIZES) {
        return gesso_fail(ui, GESSO_ERROR_LIMIT, "there are more screen sizes than the limit of 64");
    }
    return GESSO_OK;
}

gesso_result gesso_lint(gesso_context *ui, const gesso_lint_options *options, gesso_lint_report *report)
{
    const gesso_allocator *allocator = gesso_context_allocator(ui);
    lint_job job = {.ui = ui,
                    .allocator = allocator,
                    .options = options ? *options : gesso_lint_options_default(),
                    .kept = gesso__alloc(allocator, 1, sizeof(arena))};
    *report = (gesso_lint_report){.memory = job.kept};
    if (!job.kept) {
        gesso__lint_have(&job, false);
        return job.failure;
    }
    job.memory = job.scratch = *job.kept = (arena){.allocator = allocator};
    job.indices.memory = job.entry_numbers.memory = job.opaque_parts.memory = job.texture_uses.memory = &job.memory;
    if (gesso__lint_check(&job, check_options(ui, &job.options))) {
        run(&job);
    }
    if (!job.failure) {
        gesso__lint_finish(&job, report);
    }
    if (job.failure) {
        gesso_lint_report_free(ui, report);
    }
    gesso__free(allocator, job.nodes.items);
    gesso__free(allocator, job.entries.items);
    gesso__arena_free(&job.scratch);
    gesso__arena_free(&job.memory);
    return job.failure;
}

void gesso_lint_report_free(gesso_context *ui, gesso_lint_report *report)
{
    if (report->memory) {
        gesso__arena_free(report->memory);
        gesso__free(gesso_context_allocator(ui), report->memory);
    }
    *report = (gesso_lint_report){0};
}
