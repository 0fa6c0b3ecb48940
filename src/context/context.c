// Creating and destroying a context, and its screen.
#include <gesso/profile.h>

#include "context/builtins.h"
#include "draw/drawing.h"
#include "graphic/assets.h"
#include "input/state.h"
#include "layout/layout.h"
#include "widget/tween/tweens.h"
#ifdef GESSO_TEXT
#include "text/engine.h"
#endif

enum { LARGEST_SCREEN = 16384 };

gesso_config gesso_config_default(void)
{
    return (gesso_config){.marker = MARKER_OF(gesso_config)};
}

gesso_context *gesso_create(const gesso_config *config)
{
    gesso_config settings = config ? *config : gesso_config_default();
    if (settings.marker != MARKER_OF(gesso_config)) {
        return NULL;
    }
    gesso_context *ui = gesso__alloc_zeroed(&settings.allocator, 1, sizeof *ui);
    if (!ui) {
        return NULL;
    }
    ui->allocator = settings.allocator;
    ui->log = settings.log;
    ui->log_user = settings.log_user;
    ui->screen = (gesso_screen){MARKER_OF(gesso_screen), 1920, 1080, 96, GESSO_COLOR_SPACE_GAMMA, {0, 0, 0, 0}};
    if (!gesso__input_create(ui) || !gesso__register_builtins(ui) || !gesso__tree_create(ui) ||
        !gesso__assets_create(ui) || !gesso__mesh_create(ui) || !gesso__drawing_create(ui) ||
        !gesso__drive_canvases(ui)) {
        gesso_destroy(ui);
        return NULL;
    }
#ifdef GESSO_TEXT
    if (!gesso__fonts_create(ui) || !gesso__text_create(ui)) {
        gesso_destroy(ui);
        return NULL;
    }
#endif
    return ui;
}

void gesso_destroy(gesso_context *ui)
{
    if (!ui) {
        return;
    }
    if (ui->busy || (ui->input && ui->input->handling)) {
        gesso_fail(ui, GESSO_ERROR_BUSY, "gesso_destroy() cannot be called from a callback: call it after the update");
        return;
    }
    gesso_profiler_stop(ui);
    // Components may hold assets, and assets hold names.
    gesso__tree_release(ui);
    gesso__tweens_destroy(ui);
    gesso__input_destroy(ui);
    gesso__drawing_destroy(ui);
    gesso__mesh_destroy(ui);
#ifdef GESSO_TEXT
    gesso__text_destroy(ui);
    gesso__fonts_destroy(ui);
#endif
    gesso__assets_destroy(ui);
    gesso__tree_destroy(ui);
    gesso_allocator allocator = ui->allocator;
    gesso__free(&allocator, ui->members.items);
    gesso__free(&allocator, ui);
}

const gesso_allocator *gesso_context_allocator(const gesso_context *ui)
{
    return &ui->allocator;
}

gesso_screen gesso_screen_get(const gesso_context *ui)
{
    return ui->screen;
}

static gesso_result check_screen(gesso_context *ui, const gesso_screen *screen)
{
    if (ui->busy) {
        return gesso__fail_busy(ui);
    }
    if (!screen || screen->marker != MARKER_OF(gesso_screen)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "the screen is null or lacks its marker: start from gesso_screen_get()");
    }
    if ((uint32_t)screen->width > LARGEST_SCREEN || (uint32_t)screen->height > LARGEST_SCREEN) {
        return gesso__fail(ui, GESSO_ERROR_LIMIT, "the screen is %ld by %ld; each side must be from 0 to %d",
                           (long)screen->width, (long)screen->height, LARGEST_SCREEN);
    }
    if (!(screen->dpi >= 0 && is_finite(screen->dpi)) || (uint32_t)screen->color_space > GESSO_COLOR_SPACE_LINEAR) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "the screen's dpi must be 0 or more, and its colour space a gesso_color_space");
    }
    gesso_edges safe = screen->safe_area;
    if (!(safe.left >= 0 && safe.bottom >= 0 && safe.right >= 0 && safe.top >= 0 &&
          is_finite(safe.left + safe.bottom + safe.right + safe.top))) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "each inset of the screen's safe_area must be finite, and 0 or more");
    }
    return GESSO_OK;
}

static bool same_edges(gesso_edges a, gesso_edges b)
{
    return a.left == b.left && a.bottom == b.bottom && a.right == b.right && a.top == b.top;
}

gesso_result gesso_screen_set(gesso_context *ui, const gesso_screen *screen)
{
    gesso_result result = check_screen(ui, screen);
    const gesso_screen *old = &ui->screen;
    if (result == GESSO_OK &&
        (screen->width != old->width || screen->height != old->height || screen->dpi != old->dpi ||
         screen->color_space != old->color_space || !same_edges(screen->safe_area, old->safe_area))) {
        ui->screen = *screen;
        ui->frame_due = true;
        // So that rects read before the next update follow. If memory has run out, that update says so.
        (void)gesso__drive_canvases(ui);
    }
    return result;
}

gesso_result gesso_resize(gesso_context *ui, int32_t width, int32_t height)
{
    gesso_screen screen = ui->screen;
    screen.width = width;
    screen.height = height;
    return gesso_screen_set(ui, &screen);
}
