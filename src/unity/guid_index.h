// Finds assets by GUID. Folders are listed and ".meta" files read only until the answer is found, outward from the
// opened file, so the nearest copy of a repeated GUID wins. With a cache, all of a project is indexed once.
#ifndef GESSO_UNITY_GUID_INDEX_H
#define GESSO_UNITY_GUID_INDEX_H

#include "unity/import.h"

// What is looked for. File names tell which ".meta" files cannot be the one, without opening them.
typedef enum asset_kind {
    ASSET_PREFAB,
    ASSET_PICTURE,
    ASSET_MATERIAL,
    ASSET_SCRIPT,
    ASSET_FONT,
    ASSET_OTHER,
    ASSET_KINDS
} asset_kind;

// The path of the asset, which itself need not exist, or null.
const char *gesso__unity_find_asset(unity_import *import, unity_guid guid, asset_kind kind);

// The path of the asset that is at `name`, in any letter case, within a folder named Resources; or null.
const char *gesso__unity_find_resource(unity_import *import, const char *name);

asset_kind gesso__unity_asset_kind(const char *path);

void gesso__unity_free_index(unity_import *import);

#endif
