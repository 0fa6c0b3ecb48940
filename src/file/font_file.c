#include <gesso/font.h>

#include "file/loader.h"

gesso_font gesso_font_from_file(gesso_context *ui, const char *path)
{
    loader load;
    gesso__loader_begin(&load, ui, NULL);
    file_bytes file = {0};
    gesso_font font = {0};
    gesso_result result = gesso__loader_read(&load, path, &file);
    if (result == GESSO_OK) {
        gesso_font_info info = gesso_font_info_default();
        info.name = info.file = path;
        info.bytes = file.bytes;
        info.size = file.size;
        font = gesso_font_create(ui, &info);
        gesso__free(load.allocator, file.bytes);
    } else {
        gesso__loader_fail(&load, result, (file_place){path, 0, 0}, "%s", load.cause);
    }
    gesso__loader_end(&load);
    return font;
}
