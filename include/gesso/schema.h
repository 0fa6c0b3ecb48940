/// The JSON Schema of scene files, for editors and validators. Needs a build with GESSO_FILES.
#ifndef GESSO_SCHEMA_H
#define GESSO_SCHEMA_H

#include <gesso/file.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Passes the text of a draft 7 schema to `take`. It has every component that the context knows, yours too.
/// If `take` returns false the result is GESSO_ERROR_IO.
GESSO_API gesso_result gesso_schema_write(gesso_context *ui, gesso_take_bytes take, void *taker);

#ifdef __cplusplus
}
#endif
#endif
