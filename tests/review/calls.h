// Short ways to build screens and to read the draw calls that Unity is estimated to need for them.
#ifndef GESSO_TESTS_REVIEW_CALLS_H
#define GESSO_TESTS_REVIEW_CALLS_H

#include "engine/build.h"

// A square image of that sprite.
gesso_node add_picture(gesso_context *ui, gesso_node parent, gesso_sprite sprite, float x, float y, float size);

// Updates and estimates. Free the result.
gesso_unity_estimate estimate_of(gesso_context *ui);

// Each call as its count of items and the reason for its end, such as "2 different_texture, 1 no_breaking".
// Valid until the next call.
const char *calls_of(gesso_context *ui);

#define assert_calls(ui, want) assert_string_equal(calls_of(ui), want)

#endif
