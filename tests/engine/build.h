// Short ways to build and read the trees of the engine's tests.
#ifndef GESSO_TESTS_ENGINE_BUILD_H
#define GESSO_TESTS_ENGINE_BUILD_H

#include "support/check.h"

// A node of that size whose lower-left corner is (x, y) from its parent's.
gesso_node add_node(gesso_context *ui, gesso_node parent, float x, float y, float width, float height);

// The same with a plain white image.
gesso_node add_image(gesso_context *ui, gesso_node parent, float x, float y, float width, float height);

// A node that prefers that size.
gesso_node add_element(gesso_context *ui, gesso_node parent, float width, float height);

// A sprite of a whole plain texture.
gesso_sprite add_sprite(gesso_context *ui, int32_t width, int32_t height, float border);

// Sets a property of one number, of any numeric type. The component is added if need be.
void set_number(gesso_context *ui, gesso_node node, const char *key, float number);

// Adds a component with its defaults.
void add_default(gesso_context *ui, gesso_node node, const gesso_component_type *type);

// Updates, and gives the list.
const gesso_draw_list *frame(gesso_context *ui);

// Updates, and draws in software.
void render_frame_to(gesso_context *ui, void *pixels, int32_t width, int32_t height);

// The node's first item in the last list, or null.
const gesso_draw_item *item_of(const gesso_context *ui, gesso_node node);

// Checks the lower-left and upper-right corners on the screen.
#define assert_on_screen(ui, node, left, bottom, right, top) \
    do {                                                     \
        gesso_vec2 got[4];                                   \
        assert_true(gesso_node_corners(ui, node, got));      \
        assert_near(got[0].x, left, 0.001);                  \
        assert_near(got[0].y, bottom, 0.001);                \
        assert_near(got[2].x, right, 0.001);                 \
        assert_near(got[2].y, top, 0.001);                   \
    } while (0)

#define assert_pixels(box, ...) assert_memory_equal(&(box), (&(gesso_pixel_box){__VA_ARGS__}), sizeof(gesso_pixel_box))

// An allocator that counts, and that can be told to fail.
typedef struct counted_memory {
    long calls, blocks;
    long warnings;      // That the context has logged.
    long fail_at;       // The call that fails, from 1; 0 for none.
    bool keeps_failing; // So does every call after it.
    size_t bytes;
} counted_memory;

gesso_allocator counted_allocator(counted_memory *memory);
gesso_context *create_counted(counted_memory *memory);

#endif
