// Seeded screens that between them use all that the core draws. A seed gives the same one with every compiler, so no
// expression here draws two random numbers.
#ifndef GESSO_TESTS_CROSS_TOPICS_H
#define GESSO_TESTS_CROSS_TOPICS_H

#include <gesso/gesso.h>

enum { TOPIC_WIDTH = 256, TOPIC_HEIGHT = 192, TOPIC_FRAMES = 4 };

// Null past the last.
const char *topic_name(int32_t topic);

gesso_context *topic_create(int32_t topic, uint32_t seed, int32_t color_space);

// Runs the updates from one picture to the next, with a flick of the pointer before the first.
void topic_advance(gesso_context *ui, int32_t frame);

#endif
