#include <gesso/file.h>
#include <gesso/font.h>
#include <gesso/material.h>
#include <gesso/text_assets.h>
#include <gesso/texture.h>

const char *gesso_asset_name(const gesso_context *ui, const gesso_value *value)
{
    uint32_t id = (uint32_t)value->id;
    if (value->type == GESSO_PROPERTY_SPRITE) {
        gesso_sprite_info sprite;
        return gesso_sprite_get(ui, (gesso_sprite){id}, &sprite) == GESSO_OK ? sprite.name : NULL;
    }
    if (value->type == GESSO_PROPERTY_FONT) {
        gesso_font_info font;
        return gesso_font_get(ui, (gesso_font){id}, &font) == GESSO_OK ? font.name : NULL;
    }
    if (value->type == GESSO_PROPERTY_MATERIAL) {
        gesso_material_info material;
        return gesso_material_get(ui, (gesso_material){id}, &material) == GESSO_OK ? material.name : NULL;
    }
    if (value->type == GESSO_PROPERTY_TEXT_SPRITES) {
        gesso_text_sprites_info sprites;
        return gesso_text_sprites_get(ui, (gesso_text_sprites){id}, &sprites) == GESSO_OK ? sprites.name : NULL;
    }
    gesso_texture_info texture;
    return gesso_texture_get(ui, (gesso_texture){id}, &texture) == GESSO_OK ? texture.name : NULL;
}
