// A window with a button that counts its clicks.
#include <stdio.h>

#include <gesso/gesso.h>
#include <gesso/sdl.h>

static void count_click(gesso_context *ui, const gesso_event *event, void *clicks)
{
    char text[32];
    snprintf(text, sizeof text, "Clicks: %d", ++*(int *)clicks);
    gesso_node_set_text(ui, gesso_node_find(ui, event->node, "Label"), text);
}

int main(void)
{
    int clicks = 0;
    gesso_context *ui = gesso_create(NULL);
    gesso_canvas_scaler scaler = gesso_canvas_scaler_default();
    scaler.ui_scale_mode = GESSO_UI_SCALE_CONSTANT_PHYSICAL_SIZE;
    gesso_canvas_scaler_set(ui, gesso_root(ui), &scaler);
    gesso_node button = gesso_button_create(ui, gesso_root(ui), "Click me");
    gesso_on(ui, button, GESSO_EVENT_CLICK, count_click, &clicks);

    gesso_sdl *sdl = gesso_sdl_open(ui, "Hello", 480, 320, NULL);
    bool failed = !sdl || gesso_sdl_run(sdl) != GESSO_OK;
    if (failed) {
        fprintf(stderr, "%s\n", gesso_error(ui));
    }
    gesso_sdl_destroy(sdl);
    gesso_destroy(ui);
    return failed;
}
