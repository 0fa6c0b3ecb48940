#ifndef GESSO_CONTEXT_BUILTINS_H
#define GESSO_CONTEXT_BUILTINS_H

#include <gesso/base.h>

// Makes every built-in component known by name. False when memory runs out.
bool gesso__register_builtins(gesso_context *ui);

#endif
