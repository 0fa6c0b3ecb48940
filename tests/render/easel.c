#include "render/easel.h"

#include <stdlib.h>

int set_up_easel(void **state)
{
    easel *made = calloc(1, sizeof *made);
    made->ui = gesso_create(NULL);
    *state = made;
    return (int)gesso_resize(made->ui, SIDE, SIDE);
}

int tear_down_easel(void **state)
{
    easel *used = *state;
    gesso_destroy(used->ui);
    free(used->picture);
    free(used);
    return 0;
}

void draw(easel *on, uint32_t background)
{
    free(on->picture);
    on->picture = picture_with(frame(on->ui), NULL, gesso_rgba(background));
}

uint32_t pixel(const easel *on, int32_t x, int32_t y)
{
    return pixel_at(on->picture, gesso_get_draw_list(on->ui), x, SIDE - 1 - y);
}

double channel(const easel *on, int32_t x, int32_t y, int shift)
{
    return pixel(on, x, y) >> shift & 255;
}

gesso_node add_box(easel *on, gesso_rect rect, const gesso_box_style *box)
{
    gesso_node node = add_node(on->ui, gesso_root(on->ui), rect.x, rect.y, rect.width, rect.height);
    assert_ok(gesso_box_set(on->ui, node, box));
    return node;
}

gesso_box_style rounded(float radius)
{
    gesso_box_style box = gesso_box_default();
    box.radius = radius;
    return box;
}

gesso_node add_fill(easel *on, gesso_node parent, uint32_t rgba, int32_t blend)
{
    gesso_node node = add_image(on->ui, parent, 0, 0, SIDE, SIDE);
    assert_ok(gesso_node_set_color(on->ui, node, gesso_rgba(rgba)));
    set_number(on->ui, node, "canvas_renderer.blend", (float)blend);
    return node;
}

void use_linear_color(easel *on)
{
    gesso_screen screen = gesso_screen_get(on->ui);
    screen.color_space = GESSO_COLOR_SPACE_LINEAR;
    assert_ok(gesso_screen_set(on->ui, &screen));
}
