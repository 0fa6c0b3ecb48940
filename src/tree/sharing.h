// A graphic's struct is the largest part of a node, and lists and copies repeat a few of them many times. So equal ones
// are stored once. Only those that were set of late are found again, which bounds the cost of looking.
#ifndef GESSO_TREE_SHARING_H
#define GESSO_TREE_SHARING_H

#include "tree/components.h"

// Has a kind share its structs if it may: it is a graphic, and owns nothing else. False when memory runs out.
bool gesso__start_sharing(gesso_context *ui, component_kind *kind);
void gesso__stop_sharing(gesso_context *ui, component_kind *kind);

// Adds a user to a stored struct with those bytes, or returns null.
char *gesso__find_shared(const component_kind *kind, const void *values);

// Stores a copy, with one user. Null when memory runs out.
char *gesso__store_shared(gesso_context *ui, const component_kind *kind, const void *values);

// Gives one user of `stored` other values, and returns where they are. Null, with no change, when memory runs out.
char *gesso__change_shared(gesso_context *ui, const component_kind *kind, char *stored, const void *values);

void gesso__drop_shared(const component_kind *kind, char *stored);

#endif
