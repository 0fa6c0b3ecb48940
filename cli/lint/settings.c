#include "lint/settings.h"

#include "array.h"
#include "places.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
#define BUDGET(field) {#field, offsetof(gesso_lint_budgets, field)}
// clang-format on

static const struct {
    const char *name;
    size_t offset;
} budgets[] = {BUDGET(mean_overdraw),  BUDGET(peak_overdraw),  BUDGET(alternations),    BUDGET(layout_depth),
               BUDGET(still_graphics), BUDGET(list_rows),      BUDGET(list_viewports),  BUDGET(effect_letters),
               BUDGET(tiles),          BUDGET(texels_a_pixel), BUDGET(smallest_texture)};

char *keep_text(lint_settings *settings, const char *text)
{
    return add_path(&settings->texts, text) ? settings->texts.paths[settings->texts.count - 1] : NULL;
}

typedef struct value_reader {
    bool (*take)(void *user, const gesso_file_value *value);
    void *user;
    bool is_refused;
} value_reader;

static bool pass_on(void *user, const gesso_file_value *value)
{
    value_reader *reader = user;
    reader->is_refused = !reader->take(reader->user, value);
    return !reader->is_refused;
}

bool read_values(const arguments *args, const char *named, const char *path,
                 bool (*take)(void *user, const gesso_file_value *value), void *user)
{
    gesso_fence *fence = fence_around(args, named);
    gesso_context *ui = gesso_create(NULL);
    gesso_load_options options = gesso_load_options_default();
    options.files = gesso_fence_files(fence);
    value_reader reader = {take, user, false};
    bool is_read =
        fence && (ui || complain_of_memory()) &&
        (gesso_read_values(ui, path, &options, pass_on, &reader) == GESSO_OK || complain("%s", gesso_error(ui)));
    gesso_destroy(ui);
    gesso_fence_destroy(fence);
    return is_read && !reader.is_refused;
}

static bool read_amount(const char *where, const char *text, float *amount)
{
    char *end = NULL;
    *amount = strtof(text, &end);
    return (end != text && *end == 0 && *amount >= 0.0F && *amount <= 1e9F) ||
           complain("%s: '%s' is not a number from 0 to 1000000000", where, text);
}

static bool set_budget(lint_settings *settings, const char *where, const char *name, size_t length, const char *text)
{
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        if (strlen(budgets[i].name) == length && strncmp(budgets[i].name, name, length) == 0) {
            return read_amount(where, text, (float *)((char *)&settings->options.budgets + budgets[i].offset));
        }
    }
    return complain("%s: there is no budget '%.*s'; 'gesso lint --rules' lists them", where, (int)length, name);
}

void print_budgets(const gesso_lint_budgets *values)
{
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        printf("  %s=%g\n", budgets[i].name, *(const float *)((const char *)values + budgets[i].offset));
    }
}

static bool add_size(lint_settings *settings, const char *where, screen_size size)
{
    if (settings->options.size_count == GESSO_LINT_MOST_SIZES) {
        return complain("%s: there are more sizes than the limit of %d", where, GESSO_LINT_MOST_SIZES);
    }
    settings->sizes[settings->options.size_count++] = (gesso_lint_size){size.width, size.height};
    return true;
}

typedef struct config_reader {
    lint_settings *settings;
    const char *path;
} config_reader;

// Its path is from the configuration's folder.
static bool add_language_beside(const config_reader *reader, const char *name, const char *path)
{
    char *folder = keep_text(reader->settings, reader->path);
    if (!folder) {
        return false;
    }
    char *slash = strrchr(folder, '/');
    *(slash && path[0] != '/' ? slash : folder) = 0;
    char *joined = join_path(folder, path);
    bool is_added = joined && add_language(reader->settings, name, reader->path, joined);
    free(joined);
    return is_added;
}

static bool take_setting(void *user, const gesso_file_value *value)
{
    const config_reader *reader = user;
    lint_settings *settings = reader->settings;
    char where[4200];
    snprintf(where, sizeof where, "%s:%u", reader->path, (unsigned)value->line);
    if (value->key_count < 2 && !value->text[0]) {
        return true;
    }
    const char *key = value->key_count == 2 ? value->keys[0] : "";
    const char *inner = value->key_count == 2 ? value->keys[1] : "";
    if (strcmp(key, "ignore") == 0) {
        return add_silence(settings, where, value->text);
    }
    if (strcmp(key, "budgets") == 0) {
        return set_budget(settings, where, inner, strlen(inner), value->text);
    }
    if (strcmp(key, "languages") == 0) {
        return add_language_beside(reader, inner, value->text);
    }
    if (strcmp(key, "sizes") == 0) {
        screen_size size;
        return take_size(value->text, &(arguments){.sizes = &size})
                   ? check_area(where, size.width, size.height) && add_size(settings, where, size)
                   : complain("%s: '%s' is not a size such as 1280x720", where, value->text);
    }
    if (strcmp(key, "safe_area") == 0 && inner[0] >= '0' && inner[0] <= '3' && !inner[1]) {
        gesso_edges *area = &settings->safe_area;
        float *sides[] = {&area->left, &area->bottom, &area->right, &area->top};
        return read_amount(where, value->text, sides[inner[0] - '0']);
    }
    return complain("%s: '%s' is not understood; the settings are the lists ignore, sizes and safe_area, and the maps "
                    "budgets and languages",
                    where, value->key_count ? value->keys[0] : value->text);
}

static bool read_config(const arguments *args, lint_settings *settings)
{
    static const char usual[] = ".gesso-lint.yaml";
    const char *path = last_value(args, "--config");
    char *in_folder = join_path(args->operand_count ? args->operands[0] : "", usual);
    if (!in_folder) {
        return false;
    }
    gesso_files files = gesso_system_files();
    path = !path && files.kind(NULL, in_folder) == GESSO_FILE_PLAIN ? in_folder : path;
    path = !path && files.kind(NULL, usual) == GESSO_FILE_PLAIN ? usual : path;
    bool is_read = !path || (add_path(&settings->files, path) &&
                             read_values(args, path, path, take_setting, &(config_reader){settings, path}));
    free(in_folder);
    return is_read;
}

static bool take_budget(lint_settings *settings, const char *value)
{
    size_t length = strcspn(value, "=");
    return set_budget(settings, "--budget", value, length, value + length + (value[length] != 0));
}

static bool take_silence(lint_settings *settings, const char *value)
{
    return add_silence(settings, "--ignore", value);
}

static bool take_language(lint_settings *settings, const char *value)
{
    return add_language(settings, NULL, value, value);
}

static bool take_each(const arguments *args, const char *name, lint_settings *settings,
                      bool (*take)(lint_settings *settings, const char *value))
{
    int position = 0;
    const char *value = next_value(args, name, &position);
    while (value && take(settings, value)) {
        value = next_value(args, name, &position);
    }
    return !value;
}

static bool take_only(lint_settings *settings, const char *value)
{
    uint32_t rules = rules_matching("--only", value);
    settings->options.rules |= rules;
    return rules != 0;
}

bool read_lint_settings(const arguments *args, lint_settings *settings)
{
    *settings = (lint_settings){.args = args, .options = gesso_lint_options_default()};
    settings->options.rules = last_value(args, "--only") ? 0 : settings->options.rules;
    if (!take_each(args, "--only", settings, take_only) || !read_config(args, settings)) {
        return false;
    }
    settings->safe_area = args->given & OPTION_SAFE_AREA ? args->safe_area : settings->safe_area;
    settings->options.size_count = args->size_count ? 0 : settings->options.size_count;
    for (int i = 0; i < args->size_count; i++) {
        if (!add_size(settings, "--size", args->sizes[i])) {
            return false;
        }
    }
    return take_each(args, "--budget", settings, take_budget) && take_each(args, "--ignore", settings, take_silence) &&
           take_each(args, "--language", settings, take_language);
}

void free_lint_settings(lint_settings *settings)
{
    for (uint32_t i = 0; i < settings->options.language_count; i++) {
        free((void *)settings->languages[i].translations);
    }
    free(settings->languages);
    free(settings->silences);
    free_paths(&settings->texts);
    free_paths(&settings->files);
}

bool lint_screen(const lint_settings *settings, const screen *opened, gesso_lint_report *report)
{
    gesso_lint_options options = settings->options;
    options.sizes = settings->sizes;
    options.loaded = &opened->report;
    gesso_screen display = gesso_screen_get(opened->ui);
    display.safe_area = settings->safe_area;
    *report = (gesso_lint_report){0};
    return check_result(opened, gesso_screen_set(opened->ui, &display)) &&
           check_result(opened, gesso_lint(opened->ui, &options, report));
}
