#include "memory_files.h"

#include <string.h>

static gesso_result read_memory(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const size_t piece = 37;
    for (const memory_file *file = user; file->path; file++) {
        if (strcmp(file->path, path) == 0) {
            size_t size = file->size ? file->size : strlen(file->bytes);
            size_t at = 0;
            while (at < size && take(taker, (const char *)file->bytes + at, size - at < piece ? size - at : piece)) {
                at += piece;
            }
            return GESSO_OK;
        }
    }
    return GESSO_ERROR_NOT_FOUND;
}

gesso_load_options options_for(const memory_file *files)
{
    gesso_load_options options = gesso_load_options_default();
    options.files = (gesso_files){.read = read_memory, .user = (void *)files};
    return options;
}

gesso_result load_text(gesso_context *ui, const char *text)
{
    const memory_file files[] = {{"scene.yaml", text, 0}, {0}};
    gesso_load_options options = options_for(files);
    return gesso_load(ui, "scene.yaml", &options, NULL);
}

void assert_error_has(const gesso_context *ui, const char *part)
{
    if (!strstr(gesso_error(ui), part)) {
        fail_msg("\"%s\" lacks \"%s\"", gesso_error(ui), part);
    }
}

gesso_value value_at(gesso_context *ui, const char *path, const char *key)
{
    gesso_value value = {0};
    assert_ok(gesso_get(ui, gesso_find(ui, path), key, &value));
    return value;
}
