// The metrics in font assets and sprite assets, in their current format and in the one from before 2019.
#ifndef GESSO_UNITY_TEXT_TABLES_H
#define GESSO_UNITY_TEXT_TABLES_H

#include "unity/text/asset.h"

// Fills in the face, characters, glyphs, pairs, padding and styles. The tables last until the load ends.
void gesso__unity_read_font_tables(unity_import *import, unity_field asset, gesso_font_info *info);

// Current assets still carry the old fields, empty or stale.
bool gesso__unity_is_old_font(unity_import *import, unity_field asset);

// From an asset's m_FaceInfo.
gesso_face_metrics gesso__unity_face(unity_import *import, unity_field asset);

// One row of a glyph table. An old row's rect is as it was saved.
gesso_baked_glyph gesso__unity_glyph(unity_import *import, unity_field row);
gesso_baked_glyph gesso__unity_old_glyph(unity_import *import, unity_field row);

#endif
