// Saving a scene to a scratch folder, and loading it back.
#ifndef GESSO_TESTS_FILE_SAVING_H
#define GESSO_TESTS_FILE_SAVING_H

#include "support/check.h"

enum { SIDE = 64 }; // Of the screen on which pixels are compared.

// Set by make_folder(), a group's setup, whose teardown is remove_folder().
extern char folder[], scene[];

void empty_folder(void);
char *saved_text(gesso_context *ui, gesso_node top);
void assert_saved_as(gesso_context *ui, gesso_node top, const char *expected);
gesso_context *loaded(const gesso_component_type *own_type);
// Returns whether anything was drawn.
bool assert_same_pixels(gesso_context *ui, gesso_context *copy);
gesso_texture noise(gesso_context *ui, const char *name, int32_t format, uint32_t *seed);
gesso_font baked_font(gesso_context *ui, const char *name, uint32_t code, bool is_bitmap, uint32_t *seed);
int make_folder(void **state);
int remove_folder(void **state);

#endif
