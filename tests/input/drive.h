// Short ways to give input and to read the events that follow.
#ifndef GESSO_TESTS_INPUT_DRIVE_H
#define GESSO_TESTS_INPUT_DRIVE_H

#include "engine/build.h"

#define assert_node(got, want) assert_int_equal((got).id, (want).id)

// A named node with an image and a component of that type, placed as by add_image().
gesso_node add_widget(gesso_context *ui, gesso_node parent, const char *name, const gesso_component_type *type,
                      gesso_rect rect);

// A clipped, vertical scroll rect, 200 by 200 at (100, 100). Its one child is the content, scrolled to the top.
gesso_node add_scroll_view(gesso_context *ui, float content_height);

// Updates that many times, at 60 frames a second.
void run_frames(gesso_context *ui, int count);

// Queues a left press and release.
void click_at(gesso_context *ui, float x, float y);

// Empties the queue. Its events of the kinds in the set must be these, each as "kind:node ".
void assert_events(gesso_context *ui, uint32_t kinds, const char *expected);

#endif
