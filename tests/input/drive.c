#include "drive.h"

#include <stdio.h>

gesso_node add_widget(gesso_context *ui, gesso_node parent, const char *name, const gesso_component_type *type,
                      gesso_rect rect)
{
    gesso_node node = add_image(ui, parent, rect.x, rect.y, rect.width, rect.height);
    assert_ok(gesso_node_set_name(ui, node, name));
    add_default(ui, node, type);
    return node;
}

gesso_node add_scroll_view(gesso_context *ui, float content_height)
{
    gesso_node view =
        add_widget(ui, gesso_root(ui), "View", gesso_rect_mask_2d_type(), (gesso_rect){100, 100, 200, 200});
    gesso_scroll_rect scroll = gesso_scroll_rect_default();
    scroll.horizontal = false;
    scroll.content = add_node(ui, view, 0, 200 - content_height, 200, content_height);
    assert_ok(gesso_scroll_rect_set(ui, view, &scroll));
    return view;
}

void run_frames(gesso_context *ui, int count)
{
    for (int i = 0; i < count; i++) {
        assert_ok(gesso_update(ui, 1.0F / 60));
    }
}

void click_at(gesso_context *ui, float x, float y)
{
    assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, true, x, y));
    assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, false, x, y));
}

void assert_events(gesso_context *ui, uint32_t kinds, const char *expected)
{
    char text[1024] = "";
    size_t used = 0;
    for (gesso_event event; gesso_poll_event(ui, &event) && used < sizeof text;) {
        if (kinds & GESSO_EVENT_BIT(event.kind)) {
            used += (size_t)snprintf(text + used, sizeof text - used, "%s:%s ", gesso_event_name(event.kind),
                                     gesso_node_name(ui, event.node));
        }
    }
    assert_string_equal(text, expected);
}
