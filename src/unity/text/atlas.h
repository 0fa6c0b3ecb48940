// The atlases of font assets, which are saved as hexadecimal text within the asset or as pictures beside it.
#ifndef GESSO_UNITY_TEXT_ATLAS_H
#define GESSO_UNITY_TEXT_ATLAS_H

#include "unity/text/asset.h"

// `reference` is written in the asset. With `keep_color` an atlas that has colours stays so, and otherwise only its
// alpha is taken.
unity_problem gesso__unity_atlas(unity_import *import, const unity_asset *asset, unity_reference reference,
                                 bool keep_color, gesso_texture *texture);

#endif
