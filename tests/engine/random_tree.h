// Random edits to a tree, and a fresh copy of it to compare with.
#ifndef GESSO_TESTS_ENGINE_RANDOM_TREE_H
#define GESSO_TESTS_ENGINE_RANDOM_TREE_H

#include "build.h"

enum { RANDOM_WIDTH = 160, RANDOM_HEIGHT = 120, RANDOM_SPRITES = 3 };

typedef struct random_tree {
    gesso_context *ui;
    uint32_t seed;
    gesso_texture texture;
    gesso_sprite sprites[RANDOM_SPRITES];
} random_tree;

// Gives the context its screen and assets, the same for every seed. Failures are ignored here and below.
random_tree start_random_tree(gesso_context *ui, uint32_t seed);

void edit_at_random(random_tree *tree);

// Builds in a new context what the other has now, with the values that layout has driven.
gesso_context *fresh_copy(gesso_context *original);

// Checks that two updated contexts have every active node in the same place.
void assert_same_layout(gesso_context *a, gesso_context *b);

#endif
