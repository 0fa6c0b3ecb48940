#include "rows.h"

static void bind_row(gesso_context *ui, const gesso_list_row *row, void *user)
{
    test_list *list = user;
    gesso_image image;
    list->binds++;
    if (gesso_image_get(ui, row->node, &image) == GESSO_OK) {
        image.color.g = (float)(row->index % 5) / 5;
        gesso_image_set(ui, row->node, &image);
    }
    if (list->lengths) {
        gesso_value length = {.type = GESSO_PROPERTY_FLOAT, .numbers = {(float)list->lengths[row->index]}};
        gesso_set(ui, row->node,
                  list->horizontal ? "layout_element.preferred_width" : "layout_element.preferred_height", &length);
    }
}

void make_list(gesso_context *ui, test_list *made, gesso_list list)
{
    made->ui = ui;
    made->horizontal = list.horizontal;
    made->node = add_scroll_view(ui, 0);
    made->row = list.row_template = add_widget(ui, made->node, "Row", gesso_button_type(), (gesso_rect){0, 0, 50, 40});
    list.bind = bind_row;
    list.user = made;
    assert_ok(gesso_list_set(ui, made->node, &list));
}

gesso_list list_of(int32_t count)
{
    gesso_list list = gesso_list_default();
    list.count = count;
    return list;
}

double place_of(const test_list *list, int32_t index)
{
    gesso_node row = gesso_list_node_at(list->ui, list->node, index);
    assert_int_equal(gesso_list_row_of(list->ui, row).index, index);
    gesso_vec2 corners[4];
    assert_true(gesso_node_corners(list->ui, row, corners));
    return list->horizontal ? corners[1].x - 100 : 300 - corners[1].y;
}

void assert_in_view(const test_list *list, int32_t first, int32_t last)
{
    int32_t shown[2];
    assert_ok(gesso_list_in_view(list->ui, list->node, &shown[0], &shown[1]));
    assert_int_equal(shown[0], first);
    assert_int_equal(shown[1], last);
}

void touch_at(gesso_context *ui, int32_t phase, float x, float y)
{
    assert_ok(gesso_input_touch(ui, 0, phase, x, y));
    run_frames(ui, 1);
}

void press_key(gesso_context *ui, int32_t key)
{
    assert_ok(gesso_input_key(ui, key, 0, true));
    assert_ok(gesso_input_key(ui, key, 0, false));
    run_frames(ui, 1);
}

void run_to_rest(gesso_context *ui)
{
    for (int frames = 0; gesso_seconds_until_update(ui) < 100; frames++) {
        assert_true(frames < 600);
        run_frames(ui, 1);
    }
}
