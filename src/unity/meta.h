// The ".meta" file beside an asset, which says how it is imported.
#ifndef GESSO_UNITY_META_H
#define GESSO_UNITY_META_H

#include "unity/field.h"

// Its fields, for which `meta` is made the scope. If they are absent, `cause` says why.
unity_field gesso__unity_read_meta(unity_import *import, const char *asset_path, unity_scope *meta, const char **cause);

#endif
