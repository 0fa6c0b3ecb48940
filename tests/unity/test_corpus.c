// Loads every prefab and scene below the folder that GESSO_CORPUS names.
#include "support/check.h"

#include <gesso/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct folder_visit {
    const char *path;
    int *files_loaded;
    gesso_load_cache *cache;
} folder_visit;

static void assert_same_through_cache(const char *path, gesso_load_cache *cache, const gesso_load_report *plain)
{
    gesso_context *ui = gesso_create(NULL);
    gesso_load_options options = gesso_load_options_default();
    options.cache = cache;
    gesso_load_report report;
    assert_ok(gesso_load(ui, path, &options, &report));
    assert_int_equal(report.notice_count, plain->notice_count);
    for (uint32_t i = 0; i < report.notice_count; i++) {
        assert_string_equal(report.notices[i].subject, plain->notices[i].subject);
        assert_int_equal(report.notices[i].count, plain->notices[i].count);
    }
    gesso_load_report_free(ui, &report);
    gesso_destroy(ui);
}

static void assert_loads(const char *path, gesso_load_cache *cache)
{
    gesso_context *ui = gesso_create(NULL);
    gesso_load_report report;
    if (gesso_load(ui, path, NULL, &report) != GESSO_OK || gesso_update(ui, 0.0F) != GESSO_OK) {
        fail_msg("%s", gesso_error(ui));
    }
    // Unity wrote these files, so any sign of damage is a fault in reading them.
    for (uint32_t i = 0; i < report.notice_count; i++) {
        const gesso_notice *notice = &report.notices[i];
        if (strstr(notice->kind, "object") || strcmp(notice->kind, "bad number") == 0) {
            fail_msg("%s:%u: %s: %s", notice->file, notice->line, notice->kind, notice->subject);
        }
    }
    assert_same_through_cache(path, cache, &report);
    gesso_load_report_free(ui, &report);
    gesso_destroy(ui);
}

static bool visit(void *taker, const char *name, int32_t kind)
{
    const folder_visit *folder = taker;
    char path[1024];
    assert_in_range(snprintf(path, sizeof(path), "%s/%s", folder->path, name), 0, sizeof(path) - 1);
    const char *extension = strrchr(name, '.');
    if (kind == GESSO_FILE_FOLDER) {
        gesso_files files = gesso_system_files();
        assert_ok(files.list(files.user, path, visit, &(folder_visit){path, folder->files_loaded, folder->cache}));
    } else if (extension && (strcmp(extension, ".prefab") == 0 || strcmp(extension, ".unity") == 0)) {
        assert_loads(path, folder->cache);
        ++*folder->files_loaded;
    }
    return true;
}

static void real_projects_load_whole(void **state)
{
    (void)state;
    const char *corpus = getenv("GESSO_CORPUS");
    if (!corpus || !corpus[0]) {
        skip();
    }
    int files_loaded = 0;
    gesso_load_cache *cache = gesso_load_cache_create(NULL, (size_t)32 << 20);
    visit(&(folder_visit){corpus, &files_loaded, cache}, ".", GESSO_FILE_FOLDER);
    gesso_load_cache_destroy(cache);
    assert_true(files_loaded > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(real_projects_load_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
