// Carets, selections and links.
#include "labels.h"

static uint32_t offset_at(gesso_context *ui, gesso_node node, float x, float y)
{
    gesso_text_caret caret;
    assert_ok(gesso_text_caret_at_point(ui, node, (gesso_vec2){x, y}, &caret));
    return caret.offset;
}

static void a_caret_stands_before_the_character_at_its_offset(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, "a<u>b</u> cd\n", 40, 100);
    static const struct {
        uint32_t asked, offset, line;
        double x;
    } cases[] = {{0, 0, 0, 0}, {2, 4, 0, 10}, {9, 9, 0, 20}, {10, 10, 1, 0}, {12, 12, 1, 20}, {99, 13, 2, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        gesso_text_caret caret = caret_at(ui, node, cases[i].asked);
        assert_int_equal(caret.offset, cases[i].offset);
        assert_int_equal(caret.line, cases[i].line);
        assert_near(caret.x, cases[i].x, 0.001);
        assert_near(caret.top, -12.0 * cases[i].line, 0.001);
        assert_near(caret.top - caret.bottom, 10, 0.001);
    }
}

static void empty_text_has_a_caret_where_it_is_aligned(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "");
    text.horizontal_alignment = GESSO_HORIZONTAL_CENTER;
    text.vertical_alignment = GESSO_VERTICAL_MIDDLE;
    gesso_node node = add_label(ui, &text, 100, 50);
    assert_near(caret_at(ui, node, 0).x, 50, 0.001);
    assert_near(caret_at(ui, node, 0).top, -20, 0.001);
    assert_int_equal(offset_at(ui, node, 3, 3), 0);
}

static void a_point_finds_the_nearest_boundary_on_its_line(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, "ab cd\ne", 40, 100);
    assert_int_equal(offset_at(ui, node, 4, -5), 0);
    assert_int_equal(offset_at(ui, node, 6, 500), 1);
    assert_int_equal(offset_at(ui, node, 500, -5), 2);
    assert_int_equal(offset_at(ui, node, -500, -11.5F), 3);
    assert_int_equal(offset_at(ui, node, 500, -15), 5);
    assert_int_equal(offset_at(ui, node, 500, -500), 7);
}

static void a_selection_has_a_box_for_each_line(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, "ab cd\nef", 40, 100);
    gesso_box boxes[2];
    uint32_t count = 0;
    assert_ok(gesso_text_selection_boxes(ui, node, 7, 1, boxes, 2, &count));
    assert_int_equal(count, 3);
    assert_box(boxes[0], 10, -10, 30, 0);
    assert_box(boxes[1], 0, -22, 20, -12);
    assert_ok(gesso_text_selection_boxes(ui, node, 4, 4, NULL, 0, &count));
    assert_int_equal(count, 0);
}

static void links_are_found_by_index_and_by_point(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, "a<link=\"one two\">b cd</link>e <a href='http://x/'>f", 40, 100);
    gesso_text_link link;
    assert_ok(gesso_text_link_at_point(ui, node, (gesso_vec2){15, -15}, &link));
    assert_string_equal(link.id, "one two");
    assert_int_equal(link.start, 17);
    assert_int_equal(link.end, 21);
    assert_int_equal(gesso_text_link_at_point(ui, node, (gesso_vec2){25, -15}, &link), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(gesso_text_link_at_point(ui, node, (gesso_vec2){15, -29}, &link), GESSO_ERROR_NOT_FOUND);
    assert_ok(gesso_text_get_link(ui, node, 1, &link));
    assert_string_equal(link.id, "http://x/");
    assert_int_equal(gesso_text_get_link(ui, node, 2, &link), GESSO_ERROR_NOT_FOUND);
}

static void a_node_without_text_says_so(void **state)
{
    gesso_context *ui = *state;
    gesso_text_info info;
    assert_int_equal(gesso_text_get_info(ui, add_box(ui, 1, 1), &info), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(gesso_text_get_info(ui, (gesso_node){0}, &info), GESSO_ERROR_STALE_NODE);
    assert_null(gesso_node_text(ui, gesso_root(ui)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_caret_stands_before_the_character_at_its_offset),
        UI_TEST(empty_text_has_a_caret_where_it_is_aligned),
        UI_TEST(a_point_finds_the_nearest_boundary_on_its_line),
        UI_TEST(a_selection_has_a_box_for_each_line),
        UI_TEST(links_are_found_by_index_and_by_point),
        UI_TEST(a_node_without_text_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
