/// Property tables: every component's fields, described once, to get and set by name.
#ifndef GESSO_PROPERTY_H
#define GESSO_PROPERTY_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What a property holds, with its C type in the component's struct and its place in a gesso_value.
typedef enum gesso_property_type {
    GESSO_PROPERTY_BOOL,         ///< bool; `integer` 0 or 1.
    GESSO_PROPERTY_INT,          ///< int32_t; `integer`.
    GESSO_PROPERTY_ENUM,         ///< int32_t; `integer`, an index into `choices`.
    GESSO_PROPERTY_FLAGS,        ///< int32_t; `integer`. The first of `choices` names 0; the rest, bits 0, 1...
    GESSO_PROPERTY_FLOAT,        ///< float; `numbers[0]`.
    GESSO_PROPERTY_VEC2,         ///< gesso_vec2; two `numbers`.
    GESSO_PROPERTY_VEC3,         ///< gesso_vec3; three `numbers`.
    GESSO_PROPERTY_VEC4,         ///< gesso_rect or gesso_edges; four `numbers`.
    GESSO_PROPERTY_COLOR,        ///< gesso_color; four `numbers`.
    GESSO_PROPERTY_STRING,       ///< const char *, UTF-8 and copied, with null read as empty; `text`.
    GESSO_PROPERTY_POINTS,       ///< gesso_points, copied; `points`, and their count in `integer`.
    GESSO_PROPERTY_OPTIONS,      ///< gesso_options, copied; `options`, and their count in `integer`.
    GESSO_PROPERTY_NODE,         ///< gesso_node; `id`.
    GESSO_PROPERTY_TEXTURE,      ///< gesso_texture; `id`.
    GESSO_PROPERTY_SPRITE,       ///< gesso_sprite; `id`.
    GESSO_PROPERTY_FONT,         ///< gesso_font; `id`.
    GESSO_PROPERTY_MATERIAL,     ///< gesso_material; `id`.
    GESSO_PROPERTY_TEXT_SPRITES, ///< gesso_text_sprites; `id`.
} gesso_property_type;

/// What has to be worked out again when a property changes. Any change brings a new draw list.
typedef enum gesso_dirty {
    GESSO_DIRTY_WIDTH = 1,  ///< The width that the component offers, or the x at which it places things.
    GESSO_DIRTY_HEIGHT = 2, ///< Likewise for height and y.
    GESSO_DIRTY_LAYOUT = 3, ///< Both.
    GESSO_DIRTY_MESH = 4,   ///< The node's mesh.
    GESSO_DIRTY_BOUNDS = 8, ///< How far the mesh reaches.
    GESSO_DIRTY_ROLE = 16,  ///< Whether the component takes part in layout, clipping or sorting: all of the above.
} gesso_dirty;

/// One row of a component's table. Its default is at `offset` in the type's `defaults`.
typedef struct gesso_property {
    const char *name;           ///< As in scene files. A field of a nested struct has a dot: "padding.left".
    int32_t type;               ///< A gesso_property_type.
    uint32_t offset;            ///< Of the field in the component's struct.
    uint32_t dirties;           ///< gesso_dirty bits.
    float min, max;             ///< If min < max, numbers are clamped to it. A longer string than max is refused.
    const char *const *choices; ///< An enum's names, ending with null.
    const char *resets;         ///< A property that returns to its default when this one is changed by name.
    /// For an enum that has no field but sums up others: these stand in for the field, and `offset` is one of theirs.
    int32_t (*read)(const void *component);
    void (*write)(void *component, int32_t choice);
} gesso_property;

/// The value of any property.
typedef struct gesso_value {
    int32_t type; ///< A gesso_property_type, which says which field below is used.
    int32_t integer;
    float numbers[4];
    uint64_t id;
    const char *text;            ///< When read, valid until the property next changes.
    const gesso_vec2 *points;    ///< Likewise.
    const gesso_option *options; ///< Likewise.
} gesso_value;

/// How many of a value's `numbers` a type uses: 0 to 4.
GESSO_API int32_t gesso_property_number_count(int32_t type);

/// Reads or writes a field in a component's struct that you hold. Nothing is checked or copied.
GESSO_API gesso_value gesso_property_read(const gesso_property *property, const void *component);
GESSO_API void gesso_property_write(const gesso_property *property, void *component, const gesso_value *value);

/// The row for a key. A key is "component.property", such as "image.color", or one of the node's own:
/// a field of gesso_transform, "name", "active", "sibling_index", "offset_min" or "offset_max".
/// "shadow[1].effect_color" names a node's second shadow. Returns null for an unknown key, and
/// gesso_error() then gives the nearest known one.
GESSO_API const gesso_property *gesso_property_find(gesso_context *ui, const char *key);

/// Returns GESSO_ERROR_NOT_FOUND if the key is unknown or the node lacks the component.
GESSO_API gesso_result gesso_get(gesso_context *ui, gesso_node node, const char *key, gesso_value *value);

/// `value` must have the property's type. Adds the component, with its defaults, if the node lacks it.
GESSO_API gesso_result gesso_set(gesso_context *ui, gesso_node node, const char *key, const gesso_value *value);

/// The table of gesso_transform's fields.
GESSO_API const gesso_property *gesso_transform_properties(int32_t *count);

#ifdef __cplusplus
}
#endif
#endif
