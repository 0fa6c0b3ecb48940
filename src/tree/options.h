// Lists of options, as components store them.
#ifndef GESSO_TREE_OPTIONS_H
#define GESSO_TREE_OPTIONS_H

#include <gesso/base.h>

// The list in a component's field. An empty one is all zeros.
gesso_options gesso__options_at(const char *field);

bool gesso__same_options(gesso_options a, gesso_options b);

// One block with the items and their texts, none of which is null. Null when memory runs out.
gesso_option *gesso__copy_options(const gesso_allocator *allocator, gesso_options options);

#endif
