#include "file/scene_tables.h"

static const char *const wraps[] = {"clamp", "repeat", "mirror", "mirror_once", NULL};
static const char *const formats[] = {"rgba", "premultiplied", "alpha", NULL};
static const char *const mesh_types[] = {"tight", "full_rect", NULL};
static const char *const filters[] = {"bilinear", "point", NULL};

static const gesso_property texture_properties[] = {
    {FIELD(texture_entry, "file", GESSO_PROPERTY_STRING, info.file)},
    {FIELD(texture_entry, "size", GESSO_PROPERTY_VEC2, size)},
    {FIELD(texture_entry, "color", GESSO_PROPERTY_COLOR, info.color)},
    {FIELD(texture_entry, "format", GESSO_PROPERTY_ENUM, info.format), .choices = formats},
    {FIELD(texture_entry, "wrap", GESSO_PROPERTY_ENUM, wrap), .choices = wraps},
    {FIELD(texture_entry, "wrap_u", GESSO_PROPERTY_ENUM, info.wrap_u), .choices = wraps},
    {FIELD(texture_entry, "wrap_v", GESSO_PROPERTY_ENUM, info.wrap_v), .choices = wraps},
    {FIELD(texture_entry, "filter", GESSO_PROPERTY_ENUM, info.filter), .choices = filters},
    {FIELD(texture_entry, "mipmaps", GESSO_PROPERTY_BOOL, info.mipmaps)},
    {FIELD(texture_entry, "srgb", GESSO_PROPERTY_BOOL, info.srgb)},
};

static const gesso_property sprite_properties[] = {
    {FIELD(gesso_sprite_info, "texture", GESSO_PROPERTY_TEXTURE, texture)},
    {FIELD(gesso_sprite_info, "rect", GESSO_PROPERTY_VEC4, rect)},
    {FIELD(gesso_sprite_info, "border", GESSO_PROPERTY_VEC4, border)},
    {FIELD(gesso_sprite_info, "padding", GESSO_PROPERTY_VEC4, padding)},
    {FIELD(gesso_sprite_info, "pivot", GESSO_PROPERTY_VEC2, pivot)},
    {FIELD(gesso_sprite_info, "pixels_per_unit", GESSO_PROPERTY_FLOAT, pixels_per_unit)},
    {FIELD(gesso_sprite_info, "mesh_type", GESSO_PROPERTY_ENUM, mesh_type), .choices = mesh_types},
};

#define FONT(field, kind)                                            \
    {                                                                \
        FIELD(font_entry, #field, GESSO_PROPERTY_##kind, info.field) \
    }
#define NUMBER(owner, field)                              \
    {                                                     \
        FIELD(owner, #field, GESSO_PROPERTY_FLOAT, field) \
    }
#define WHOLE(owner, field)                             \
    {                                                   \
        FIELD(owner, #field, GESSO_PROPERTY_INT, field) \
    }
#define METRIC(owner, field)                                      \
    {                                                             \
        FIELD(owner, #field, GESSO_PROPERTY_FLOAT, metrics.field) \
    }
#define GLYPH_METRICS(owner)                                                                         \
    METRIC(owner, width), METRIC(owner, height), METRIC(owner, bearing_x), METRIC(owner, bearing_y), \
        METRIC(owner, advance)
#define FACE(start, field)                                                                                            \
    {                                                                                                                 \
        .name = "face." #field, .type = GESSO_PROPERTY_FLOAT, .offset = (start) + offsetof(gesso_face_metrics, field) \
    }
#define FACE_METRICS(start)                                                                                           \
    FACE(start, point_size), FACE(start, scale), FACE(start, line_height), FACE(start, ascent), FACE(start, descent), \
        FACE(start, cap_line), FACE(start, mean_line), FACE(start, baseline), FACE(start, superscript_offset),        \
        FACE(start, superscript_size), FACE(start, subscript_offset), FACE(start, subscript_size),                    \
        FACE(start, underline_offset), FACE(start, underline_thickness), FACE(start, strikethrough_offset),           \
        FACE(start, tab_width)
#define CORNER(field)                                                   \
    {                                                                   \
        FIELD(gesso_text_gradient, #field, GESSO_PROPERTY_COLOR, field) \
    }
#define TABLE(name, rows, other_keys)                                                          \
    {                                                                                          \
        .owner = (name), .properties = (rows), .count = COUNT_OF(rows), .others = (other_keys) \
    }

static const gesso_property font_properties[] = {
    FONT(face_index, INT),
    FONT(use_builtin_file, BOOL),
    FONT(bitmap, BOOL),
    FONT(padding, FLOAT),
    FONT(normal_weight, FLOAT),
    FONT(bold_weight, FLOAT),
    FONT(normal_spacing, FLOAT),
    FONT(bold_spacing, FLOAT),
    FONT(italic_slant, FLOAT),
    FONT(tab_count, FLOAT),
    FONT(legacy_size, INT),
    FONT(legacy_hinting, BOOL),
    FONT(shape_all_scripts, BOOL),
    FACE_METRICS(offsetof(font_entry, info.face)),
    {FIELD(font_entry, "builtin", GESSO_PROPERTY_BOOL, builtin)},
};

static const gesso_property character_properties[] = {
    WHOLE(gesso_baked_character, code),
    WHOLE(gesso_baked_character, glyph),
    NUMBER(gesso_baked_character, scale),
};

static const gesso_property glyph_properties[] = {
    WHOLE(gesso_baked_glyph, index),
    GLYPH_METRICS(gesso_baked_glyph),
    NUMBER(gesso_baked_glyph, scale),
    WHOLE(gesso_baked_glyph, atlas),
    {FIELD(gesso_baked_glyph, "rect", GESSO_PROPERTY_VEC4, rect)},
};

static const gesso_property pair_properties[] = {
    WHOLE(gesso_glyph_pair, first_glyph), WHOLE(gesso_glyph_pair, second_glyph),    NUMBER(gesso_glyph_pair, first.x),
    NUMBER(gesso_glyph_pair, first.y),    NUMBER(gesso_glyph_pair, first.advance),  NUMBER(gesso_glyph_pair, second.x),
    NUMBER(gesso_glyph_pair, second.y),   NUMBER(gesso_glyph_pair, second.advance),
};

#define LINK(key, member)                                         \
    {                                                             \
        FIELD(gesso_font_links, key, GESSO_PROPERTY_FONT, member) \
    }
#define WEIGHT(n) LINK("weights." #n "00.upright", upright[n]), LINK("weights." #n "00.italic", italic[n])

static const gesso_property link_properties[] = {
    {FIELD(gesso_font_links, "material", GESSO_PROPERTY_MATERIAL, material)},
    WEIGHT(1),
    WEIGHT(2),
    WEIGHT(3),
    WEIGHT(4),
    WEIGHT(5),
    WEIGHT(6),
    WEIGHT(7),
    WEIGHT(8),
    WEIGHT(9)};

static const gesso_property set_properties[] = {
    {FIELD(gesso_text_sprites_info, "texture", GESSO_PROPERTY_TEXTURE, texture)},
    FACE_METRICS(offsetof(gesso_text_sprites_info, face)),
};

static const gesso_property text_sprite_properties[] = {
    {FIELD(gesso_text_sprite, "name", GESSO_PROPERTY_STRING, name)},
    {FIELD(gesso_text_sprite, "rect", GESSO_PROPERTY_VEC4, rect)},
    WHOLE(gesso_text_sprite, code),
    NUMBER(gesso_text_sprite, scale),
    GLYPH_METRICS(gesso_text_sprite),
};

static const gesso_property style_properties[] = {
    {FIELD(style_entry, "opening", GESSO_PROPERTY_STRING, opening)},
    {FIELD(style_entry, "closing", GESSO_PROPERTY_STRING, closing)},
};

static const gesso_property gradient_properties[] = {CORNER(top_left), CORNER(top_right), CORNER(bottom_left),
                                                     CORNER(bottom_right)};

static const gesso_property settings_properties[] = {
    {FIELD(gesso_font_settings, "default_font", GESSO_PROPERTY_FONT, default_font)},
    {FIELD(gesso_font_settings, "default_sprites", GESSO_PROPERTY_TEXT_SPRITES, default_sprites)},
    WHOLE(gesso_font_settings, missing_character),
};

static const gesso_property option_properties[] = {
    {FIELD(gesso_option, "text", GESSO_PROPERTY_STRING, text)},
    {FIELD(gesso_option, "image", GESSO_PROPERTY_SPRITE, image)},
};

static const char *const mesh_keys[] = {"vertices", "triangles", NULL};
static const char *const font_keys[] = {"file",   "fallbacks", "weights", "material", "characters",
                                        "glyphs", "pairs",     "tables",  "atlases",  NULL};
static const char *const set_keys[] = {"sprites", "fallbacks", NULL};
static const char *const settings_keys[] = {"fallbacks", NULL};

const field_table gesso__texture_fields = TABLE("a texture", texture_properties, NULL);
const field_table gesso__sprite_fields = TABLE("a sprite", sprite_properties, mesh_keys);
const field_table gesso__font_fields = TABLE("a font", font_properties, font_keys);
const field_table gesso__font_link_fields = TABLE("a font", link_properties, NULL);
const field_table gesso__text_sprites_fields = TABLE("a set of text sprites", set_properties, set_keys);
const field_table gesso__style_fields = TABLE("a text style", style_properties, NULL);
const field_table gesso__gradient_fields = TABLE("a text gradient", gradient_properties, NULL);
const field_table gesso__font_settings_fields = TABLE("font_settings", settings_properties, settings_keys);
const field_table gesso__option_fields = TABLE("an option", option_properties, NULL);

static const gesso_baked_character plain_character = {.scale = 1};
static const gesso_baked_glyph plain_glyph = {.scale = 1};
static const gesso_glyph_pair plain_pair = {0};
static const gesso_text_sprite plain_text_sprite = {.scale = 1};

#define ROWS(key, name, rows, plain)                            \
    {                                                           \
        (key), TABLE(name, rows, NULL), sizeof(plain), &(plain) \
    }

const row_table gesso__character_rows = ROWS("characters", "a character", character_properties, plain_character);
const row_table gesso__glyph_rows = ROWS("glyphs", "a glyph", glyph_properties, plain_glyph);
const row_table gesso__pair_rows = ROWS("pairs", "a pair", pair_properties, plain_pair);
const row_table gesso__text_sprite_rows = ROWS("sprites", "a text sprite", text_sprite_properties, plain_text_sprite);

const gesso_text_gradient gesso__plain_gradient = {{1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}};
