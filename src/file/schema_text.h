// The parts of the scene schema that no table holds: how values are written, and the keys that are read by hand.
// All of it is JSON in which ' stands for ".
#ifndef GESSO_FILE_SCHEMA_TEXT_H
#define GESSO_FILE_SCHEMA_TEXT_H

#include <gesso/property.h>

#define REF(name) "{'$ref': '#/definitions/" name "'}"
#define LIST_OF(item) "{'type': ['array', 'null'], 'items': " item "}"
#define MAP_OF(item) "{'type': ['object', 'null'], 'additionalProperties': " item "}"
#define EITHER(first, second) "{'anyOf': [" first ", " second "]}"
#define BOTH(first, second) "{'allOf': [" first ", " second "]}"
#define NUMBERS(least, most) \
    "{'type': 'array', 'items': {'type': 'number'}, 'minItems': " #least ", 'maxItems': " #most "}"

// clang-format off
static const char SCHEMA_START[] =
    "{'$schema': 'http://json-schema.org/draft-07/schema#',\n"
    "'title': 'Gesso scene',\n"
    "'type': 'object',\n"
    "'allOf': [" REF("scene") "],\n"
    "'not': {'required': ['root', 'roots']},\n"
    "'definitions': {\n"
    "'flag': {'type': 'boolean'},\n"
    "'integer': {'type': 'integer', 'minimum': -2147483648, 'maximum': 2147483647},\n"
    "'number': {'type': 'number'},\n"
    "'vector2': " NUMBERS(2, 2) ",\n"
    "'vector3': " NUMBERS(3, 3) ",\n"
    "'vector4': " NUMBERS(4, 4) ",\n"
    "'scale': " NUMBERS(2, 3) ",\n"
    "'rotation': " EITHER(REF("number"), REF("vector3")) ",\n"
    "'hex': {'type': 'string', 'pattern': '^#([0-9a-fA-F]{2}){3,4}$'},\n"
    "'color': {'anyOf': [" REF("hex") ",\n"
    "  {'type': 'array', 'items': {'type': 'number', 'maximum': 16}, 'minItems': 3, 'maxItems': 4},\n"
    "  {'type': 'object', 'minProperties': 1, 'propertyNames': {'enum': ['r', 'g', 'b', 'a']},\n"
    "   'additionalProperties': " REF("number") "}]},\n"
    "'tween_end': {'anyOf': [" REF("number") ", " NUMBERS(1, 4) ", " REF("hex") "]},\n"
    "'text': {'type': ['string', 'number', 'boolean', 'null']},\n"
    "'file': {'type': 'string', 'minLength': 1},\n"
    "'points': " LIST_OF(REF("vector2")) ",\n"
    "'options': " LIST_OF(EITHER(REF("text"), REF("option"))) ",\n"
    "'node_path': " EITHER(REF("text"), "{'type': 'array', 'items': {'type': 'integer'}, 'minItems': 1}") ",\n"
    "'texture_name': " REF("text") ",\n"
    "'sprite_name': " REF("text") ",\n"
    "'font_name': " REF("text") ",\n"
    "'material_name': " REF("text") ",\n"
    "'text_sprites_name': " REF("text") ",\n"
    "'node': {'type': 'object', 'allOf': [" REF("node_keys") "], 'dependencies': {'overrides': ['include']}},\n"
    "'override': {'type': 'object', 'allOf': [" REF("node_keys") "],\n"
    "  'propertyNames': {'not': {'enum': ['skin', 'include', 'overrides']}}}";
// clang-format on

// The definition for each gesso_property_type that has no choices.
static const char *const VALUE_NAMES[] = {
    [GESSO_PROPERTY_BOOL] = "flag",
    [GESSO_PROPERTY_INT] = "integer",
    [GESSO_PROPERTY_FLOAT] = "number",
    [GESSO_PROPERTY_VEC2] = "vector2",
    [GESSO_PROPERTY_VEC3] = "vector3",
    [GESSO_PROPERTY_VEC4] = "vector4",
    [GESSO_PROPERTY_COLOR] = "color",
    [GESSO_PROPERTY_STRING] = "text",
    [GESSO_PROPERTY_POINTS] = "points",
    [GESSO_PROPERTY_OPTIONS] = "options",
    [GESSO_PROPERTY_NODE] = "node_path",
    [GESSO_PROPERTY_TEXTURE] = "texture_name",
    [GESSO_PROPERTY_SPRITE] = "sprite_name",
    [GESSO_PROPERTY_FONT] = "font_name",
    [GESSO_PROPERTY_MATERIAL] = "material_name",
    [GESSO_PROPERTY_TEXT_SPRITES] = "text_sprites_name",
};

// The `others` of each field_table. One that is missing here takes any value, which a test looks for.
static const struct {
    const char *owner, *key, *schema;
} OTHER_KEYS[] = {
    {"a scene", "gesso", "{'const': 1}"},
    {"a scene", "include", EITHER(REF("file"), LIST_OF(REF("file")))},
    {"a scene", "textures", MAP_OF(REF("texture"))},
    {"a scene", "sprites", MAP_OF(BOTH(REF("sprite"), "{'type': 'object', 'required': ['texture']}"))},
    {"a scene", "fonts", MAP_OF(REF("font"))},
    {"a scene", "materials", MAP_OF(REF("material"))},
    {"a scene", "text_sprites", MAP_OF(REF("text_sprites"))},
    {"a scene", "text_styles", MAP_OF(REF("text_style"))},
    {"a scene", "text_gradients", MAP_OF(REF("text_gradient"))},
    {"a scene", "font_settings", REF("font_settings")},
    {"a scene", "root", REF("node")},
    {"a scene", "roots", LIST_OF(REF("node"))},
    {"a node", "name", REF("text")},
    {"a node", "active", REF("flag")},
    {"a node", "offset_min", REF("vector2")},
    {"a node", "offset_max", REF("vector2")},
    {"a node", "effects", LIST_OF(REF("effect"))},
    {"a node", "children", LIST_OF(REF("node"))},
    {"a node", "skin", REF("skin")},
    {"a node", "label", REF("text")},
    {"a node", "include", REF("file")},
    {"a node", "overrides", MAP_OF(REF("override"))},
    {"a node", "needs_canvas", REF("flag")},
    {"a sprite", "vertices", REF("points")},
    {"a sprite", "triangles", LIST_OF(REF("integer"))},
    {"a font", "file", REF("file")},
    {"a font", "fallbacks", LIST_OF(REF("font_name"))},
    {"a font", "weights", REF("weights")},
    {"a font", "material", REF("material_name")},
    {"a font", "characters", LIST_OF(REF("row.characters"))},
    {"a font", "glyphs", LIST_OF(REF("row.glyphs"))},
    {"a font", "pairs", LIST_OF(REF("row.pairs"))},
    {"a font", "tables", REF("file")},
    {"a font", "atlases", LIST_OF(EITHER(REF("file"), REF("texture")))},
    {"a set of text sprites", "sprites", LIST_OF(REF("row.sprites"))},
    {"a set of text sprites", "fallbacks", LIST_OF(REF("text_sprites_name"))},
    {"font_settings", "fallbacks", LIST_OF(REF("font_name"))},
};

#endif
