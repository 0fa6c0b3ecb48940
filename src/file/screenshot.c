#include <gesso/context.h>
#include <gesso/picture.h>
#include <gesso/soft.h>

#include "base/memory.h"

gesso_result gesso_save_screenshot(gesso_context *ui, const char *path)
{
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    gesso_soft_config config = gesso_soft_config_default();
    config.allocator = *gesso_context_allocator(ui);
    gesso_soft *soft = gesso_soft_create(&config);
    uint8_t *pixels = gesso__alloc(&config.allocator, (size_t)list->width * (size_t)list->height, 4);
    gesso_soft_target target = gesso_soft_target_default(pixels, list->width, list->height);
    target.straight_alpha = true;
    gesso_result result = soft && pixels ? gesso_soft_render(soft, list, &target) : GESSO_ERROR_OUT_OF_MEMORY;
    if (result == GESSO_OK) {
        result = gesso_picture_save_png(ui, &(gesso_picture){list->width, list->height, pixels}, path);
    } else {
        gesso_fail(ui, result, result == GESSO_ERROR_OUT_OF_MEMORY ? "out of memory" : gesso_soft_error(soft));
    }
    gesso__free(&config.allocator, pixels);
    gesso_soft_destroy(soft);
    return result;
}
