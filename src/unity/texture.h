// Pictures, imported as their ".meta" files say.
#ifndef GESSO_UNITY_TEXTURE_H
#define GESSO_UNITY_TEXTURE_H

#include "unity/field.h"

typedef struct unity_picture {
    const char *name;      // From the project's root, or the GUID if the project has no such asset.
    unity_problem problem; // As far as is known.
    unity_scope meta;      // Its ".meta" file.
    unity_field settings;  // The TextureImporter in that.
    const char *path;

    gesso_texture texture; // Zero until it is loaded.
    int32_t width, height; // Of the file's picture.
    float scale;           // Texels for each of its pixels: below 1 if it was larger than the settings allow.
} unity_picture;

// Finds a picture and reads its settings, once for each import. Null only when memory runs out.
unity_picture *gesso__unity_find_picture(unity_import *import, unity_reference reference);

// Makes its texture, if that has not been done. False if it has a `problem`.
bool gesso__unity_load_picture(unity_import *import, unity_picture *picture);

// The zero texture for a null reference, and for a missing texture, which is reported.
gesso_texture gesso__unity_texture(unity_import *import, unity_reference reference);

#endif
