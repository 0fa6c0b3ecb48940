// What the importers of fonts and of TextMeshPro's assets share.
#ifndef GESSO_UNITY_TEXT_ASSET_H
#define GESSO_UNITY_TEXT_ASSET_H

#include "unity/document.h"

#include <gesso/material.h>
#include <gesso/text_assets.h>

// A scripted object in a file of its own, such as a font asset or a style sheet.
typedef struct unity_asset {
    unity_file *file;
    unity_field fields;    // Absent if it cannot be used.
    const char *name;      // What tags call it.
    unity_problem problem; // Names it, and says why it cannot be used if it cannot.
} unity_asset;

// A font file or a font asset, with the font that was made of it.
typedef struct unity_font {
    gesso_font font;
    unity_problem problem;  // If there is no font, or the project lacks its file.
    unity_field fields;     // Of the asset, or of the file's importer.
    unity_file *asset_file; // Null for a font file.
    const char *atlas_path; // The file that holds an asset's first atlas.
} unity_font;

// Rich text whose tags may name assets.
typedef struct tagged_text {
    const char *text;
    unity_field style_sheet; // The component's own, if it has one.
    file_place place;
} tagged_text;

typedef struct unity_text {
    hash_map known;
    ARRAY(unity_font *) fonts; // All that have been made. They are linked last, since they refer to each other.
    ARRAY(tagged_text) tagged;
    unity_field settings; // The project's "TMP Settings".
    bool has_read_settings;
} unity_text;

// `mark` is a field that only assets of the wanted kind have, and `old_mark` another.
typedef struct asset_type {
    const char *noun, *mark, *old_mark;
} asset_type;

unity_asset gesso__unity_open_text_asset(unity_import *import, unity_reference reference, const asset_type *type);

// The asset at `folder` and `name` within any Resources folder. It takes that name.
unity_asset gesso__unity_open_resource(unity_import *import, const char *folder, const char *name,
                                       const asset_type *type);

// Whether it refers into "LiberationSans SDF", which comes with TextMeshPro, and the project does not hold that.
bool gesso__unity_is_absent_stock_font(unity_import *import, unity_reference reference);

// Differs between any two assets, and between two names for one.
const char *gesso__unity_asset_key(unity_import *import, const unity_asset *asset, const asset_type *type);

// The import's one block of `size` bytes for that key, which starts as zeros. Null only when memory runs out.
void *gesso__unity_remember(unity_import *import, const char *key, size_t size, bool *is_new);

// Makes `font->font`, or else sets its `problem`.
void gesso__unity_make_font(unity_import *import, unity_font *font, const gesso_font_info *info);

// The project's settings for TextMeshPro, which are absent if it has none.
unity_field gesso__unity_text_settings(unity_import *import);

#endif
