// Font files, imported as their ".meta" files say: the fonts of legacy Text, and the sources of dynamic font assets.
#ifndef GESSO_UNITY_TEXT_FONT_FILE_H
#define GESSO_UNITY_TEXT_FONT_FILE_H

#include "unity/text/asset.h"

// What is missing is reported, and replaced by a system font of its name or else by the built-in font.
// Null only when the import has failed.
const unity_font *gesso__unity_font_file(unity_import *import, unity_reference reference);

// Gives it its fallbacks, and those of them that are its bold and italic faces.
void gesso__unity_link_font_file(unity_import *import, const unity_font *font);

// Reads the file into `file`, which the caller frees, and puts it in `info`.
unity_problem gesso__unity_read_font(unity_import *import, unity_reference reference, gesso_font_info *info,
                                     file_bytes *file);

// Puts the file of the host's font of that name in `info`. False if it has none.
bool gesso__unity_use_system_font(unity_import *import, const char *family, const char *style, gesso_font_info *info);

#endif
