// A screen with some of everything, and random edits to it, mostly small ones as a running game makes.
#ifndef GESSO_TESTS_ENGINE_BUSY_SCREEN_H
#define GESSO_TESTS_ENGINE_BUSY_SCREEN_H

#include "random_tree.h"

enum { MOST_NODES = 600, CROWD = 330 };

typedef struct screen {
    random_tree tree;
    counted_memory memory;
    gesso_node camera, content, panel, swarm;
    gesso_material material;
    gesso_node nodes[MOST_NODES]; // Some may have been destroyed.
    uint32_t node_count;
    gesso_soft *soft;
    uint8_t pixels[RANDOM_WIDTH * RANDOM_HEIGHT * 4];
} screen;

void build_screen(screen *self, uint32_t seed);
// Mostly edits what is in the list.
void edit_screen(screen *self, const gesso_draw_list *list);

// Adds two families of every kind of graphic, which stay in view as they move.
void build_crowd(screen *self, uint32_t seed);
// Some move twice, and some not at all. A whole transform is never set in bulk.
void move_crowd(screen *self, bool by_transform);

#endif
