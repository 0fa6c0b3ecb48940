// Short ways to make labels and to read their layout.
#ifndef GESSO_TESTS_TEXT_LABELS_H
#define GESSO_TESTS_TEXT_LABELS_H

#include "support/check.h"

// A `text` at size 10 in a font whose numbers are easy to work with. Every character is 10 wide, with ink from 1 to 9
// across and 0 to 7 up. The ascent is 8, the descent -2, lines are 12 apart, and tabs 40. It has ASCII, Hebrew, the
// Chinese of the tests, and an ellipsis. Only "AV" is kerned, by -2.
gesso_text grid_text(gesso_context *ui, const char *words);

// A node of that size with its origin at its upper left corner, which is the screen's centre.
gesso_node add_box(gesso_context *ui, float width, float height);

// The same with a text, settled.
gesso_node add_label(gesso_context *ui, const gesso_text *text, float width, float height);
gesso_node add_grid_label(gesso_context *ui, const char *words, float width, float height);
gesso_node add_legacy_label(gesso_context *ui, const gesso_legacy_text *text, float width, float height);

// The default sprites: "coin" for U+1F600, 4 by 4, and "gem", 8 by 4. Each fills its advance and sits on the baseline.
void add_default_sprites(gesso_context *ui);

// DejaVu Sans. The test is skipped where that is not installed.
gesso_font system_dejavu(gesso_context *ui);

gesso_vec2 preferred_size(gesso_context *ui, gesso_node node);
gesso_text_info info_of(gesso_context *ui, gesso_node node);
gesso_text_line line_at(gesso_context *ui, gesso_node node, uint32_t index);
gesso_text_caret caret_at(gesso_context *ui, gesso_node node, uint32_t offset);
gesso_mesh_data mesh_of(gesso_context *ui, gesso_node node);
uint32_t quad_count(gesso_context *ui, gesso_node node);
gesso_box quad_at(gesso_context *ui, gesso_node node, uint32_t index);

// The text of the lines that show, with | between them. Valid until the next call.
const char *lines_of(gesso_context *ui, gesso_node node);

#define assert_lines(ui, node, want) assert_string_equal(lines_of(ui, node), want)

#define assert_preferred(ui, node, width, height)               \
    do {                                                        \
        assert_near(preferred_size(ui, node).x, width, 0.002);  \
        assert_near(preferred_size(ui, node).y, height, 0.002); \
    } while (0)

#define assert_quad_centre(ui, node, index, x, y)             \
    do {                                                      \
        gesso_box quad = quad_at(ui, node, index);            \
        assert_near((quad.min_x + quad.max_x) / 2, x, 0.002); \
        assert_near((quad.min_y + quad.max_y) / 2, y, 0.002); \
    } while (0)

// For a glyph of the grid font at size 10: where its pen is.
#define assert_pen(ui, node, index, x, y) assert_quad_centre(ui, node, index, (x) + 5, (y) + 3.5)

#define assert_box(box, left, bottom, right, top) \
    do {                                          \
        gesso_box got = (box);                    \
        assert_near(got.min_x, left, 0.002);      \
        assert_near(got.min_y, bottom, 0.002);    \
        assert_near(got.max_x, right, 0.002);     \
        assert_near(got.max_y, top, 0.002);       \
    } while (0)

#define assert_vertex_color(ui, node, index, ...) \
    assert_memory_equal(&mesh_of(ui, node).vertices[index].color, (&(gesso_color32){__VA_ARGS__}), 4)

#endif
