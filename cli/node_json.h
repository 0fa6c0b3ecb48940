// A settled tree as JSON.
#ifndef GESSO_CLI_NODE_JSON_H
#define GESSO_CLI_NODE_JSON_H

#include "json.h"

#include <gesso/gesso.h>

// Writes the list of all nodes, in tree order.
gesso_result write_nodes(json *out, gesso_context *ui, bool meshes);

gesso_result write_value(json *out, gesso_context *ui, const gesso_property *property, const gesso_value *value);

// To be freed. Null when memory runs out.
char *path_of(gesso_context *ui, gesso_node node);

#endif
