// The least that rendering a file could cost: what the libraries alone need to parse and decode its inputs, and to
// compress its output. All is in memory beforehand, and nothing is laid out, drawn or written.
#ifndef GESSO_BENCH_COMMANDS_FLOOR_H
#define GESSO_BENCH_COMMANDS_FLOOR_H

#include "commands.h"

typedef struct render_floor render_floor;

// Learns the inputs by loading the screen.
render_floor *floor_create(const char *screen);
void floor_destroy(render_floor *floor);

// The bytes of YAML and of picture files.
size_t floor_input_size(const render_floor *floor);

// Takes the PNG file that the command wrote.
void floor_set_output(render_floor *floor, const char *path);
void floor_run(const render_floor *floor);

#endif
