#include <gesso/canvas.h>
#include <gesso/node.h>
#include <gesso/reveal.h>

static bool clears_screen(const gesso_camera *camera)
{
    gesso_rect part = camera->rect;
    return camera->enabled && camera->clear_flags <= GESSO_CLEAR_SOLID_COLOR && part.x <= 0 && part.y <= 0 &&
           part.x + part.width >= 1 && part.y + part.height >= 1;
}

bool gesso_screen_backdrop(gesso_context *ui, gesso_color *color)
{
    gesso_camera last = gesso_camera_default();
    bool found = false;
    for (gesso_node node = gesso_world(ui); node.id; node = gesso_node_next(ui, node, gesso_world(ui))) {
        gesso_camera camera;
        if (gesso_component_count(ui, node, gesso_camera_type()) > 0 &&
            gesso_camera_get(ui, node, &camera) == GESSO_OK && clears_screen(&camera) && gesso_node_active(ui, node) &&
            (!found || camera.depth >= last.depth)) {
            last = camera;
            found = true;
        }
    }
    if (!found || last.clear_flags != GESSO_CLEAR_SOLID_COLOR) {
        return false;
    }
    // A display ignores the alpha, which Unity saves as 0 unless told otherwise.
    *color = last.background_color;
    color->a = 1;
    return true;
}
