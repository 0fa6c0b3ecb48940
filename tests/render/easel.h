// A small screen and its last picture, for tests that go from components to pixels.
#ifndef GESSO_TESTS_RENDER_EASEL_H
#define GESSO_TESTS_RENDER_EASEL_H

#include "engine/build.h"
#include "render/scene.h"

enum { SIDE = 160, BLACK = 0x000000FF, RED = 24, GREEN = 16, BLUE = 8, ALPHA = 0 };

typedef struct easel {
    gesso_context *ui;
    uint8_t *picture;
} easel;

#define EASEL_TEST(name) cmocka_unit_test_setup_teardown(name, set_up_easel, tear_down_easel)
int set_up_easel(void **state);
int tear_down_easel(void **state);

void draw(easel *on, uint32_t background);
// From the lower left, as nodes are placed.
uint32_t pixel(const easel *on, int32_t x, int32_t y);
double channel(const easel *on, int32_t x, int32_t y, int shift);

gesso_node add_box(easel *on, gesso_rect rect, const gesso_box_style *box);
gesso_box_style rounded(float radius);
gesso_node add_fill(easel *on, gesso_node parent, uint32_t rgba, int32_t blend);
void use_linear_color(easel *on);

#endif
