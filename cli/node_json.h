// A settled tree as JSON.
#ifndef GESSO_CLI_NODE_JSON_H
#define GESSO_CLI_NODE_JSON_H

#include "json.h"

#include <gesso/gesso.h>

// Writes the list of all nodes, in tree order.
gesso_result write_nodes(json *out, gesso_context *ui, bool meshes);

#endif
