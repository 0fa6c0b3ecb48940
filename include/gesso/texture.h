/// Textures, and the sprites that are cut from them.
#ifndef GESSO_TEXTURE_H
#define GESSO_TEXTURE_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_texture_format {
    GESSO_TEXTURE_RGBA,               ///< Four bytes a texel, straight alpha.
    GESSO_TEXTURE_RGBA_PREMULTIPLIED, ///< The stored colour is already multiplied by alpha.
    GESSO_TEXTURE_ALPHA,              ///< One byte a texel: white with that alpha.
} gesso_texture_format;

typedef enum gesso_wrap { GESSO_WRAP_CLAMP, GESSO_WRAP_REPEAT, GESSO_WRAP_MIRROR, GESSO_WRAP_MIRROR_ONCE } gesso_wrap;

typedef enum gesso_filter { GESSO_FILTER_BILINEAR, GESSO_FILTER_POINT } gesso_filter;

/// Start from gesso_texture_info_default().
typedef struct gesso_texture_info {
    uint32_t marker;        ///< Set by Gesso; leave as is.
    int32_t width, height;  ///< 1 to 16384. Default 1.
    int32_t format;         ///< A gesso_texture_format. Default RGBA.
    const char *name;       ///< Optional, and copied: for gesso_texture_find().
    const char *file;       ///< Optional, and copied: where the pixels came from.
    const void *pixels;     ///< Top row first, and copied. Null, the default, is a plain `color`.
    size_t stride;          ///< Bytes from row to row; 0, the default, for rows with no gap.
    uint64_t host_handle;   ///< If not 0, a texture of the host's that its renderer draws in place of `pixels`.
    gesso_color color;      ///< Default white.
    int32_t wrap_u, wrap_v; ///< Each a gesso_wrap. Default clamp.
    int32_t filter;         ///< A gesso_filter. Default bilinear.
    bool mipmaps;           ///< Use smaller copies when it is drawn shrunk. Default true.
    bool srgb;              ///< False for texels that linear colour should use as they are. Default true.
} gesso_texture_info;

GESSO_API gesso_texture_info gesso_texture_info_default(void);

/// Returns the zero texture on failure.
GESSO_API gesso_texture gesso_texture_create(gesso_context *ui, const gesso_texture_info *info);

/// Replaces the texels in `area` with `pixels`, which are in the texture's format; `stride` may be 0.
/// With a host's texture, pass null pixels to say that the area has changed.
GESSO_API gesso_result gesso_texture_update(gesso_context *ui, gesso_texture texture, gesso_pixel_box area,
                                            const void *pixels, size_t stride);

/// Whatever still uses it is drawn as if it had no texture.
GESSO_API gesso_result gesso_texture_destroy(gesso_context *ui, gesso_texture texture);

/// The pointers in `info` are Gesso's copies, valid until the texture changes.
/// Returns GESSO_ERROR_NOT_FOUND, which is not logged, for none.
GESSO_API gesso_result gesso_texture_get(const gesso_context *ui, gesso_texture texture, gesso_texture_info *info);

/// The newest texture of that name, or the zero texture.
GESSO_API gesso_texture gesso_texture_find(const gesso_context *ui, const char *name);

/// What `use_sprite_mesh` draws of a sprite that has no outline of its own.
typedef enum gesso_sprite_mesh_type {
    GESSO_SPRITE_MESH_TIGHT,     ///< A few triangles round its visible texels, traced when they are first needed.
    GESSO_SPRITE_MESH_FULL_RECT, ///< The quad.
} gesso_sprite_mesh_type;

/// Start from gesso_sprite_info_default(). Lengths are texels, from the lower left.
typedef struct gesso_sprite_info {
    uint32_t marker; ///< Set by Gesso; leave as is.
    gesso_texture texture;
    const char *name;                   ///< Optional, and copied: for gesso_sprite_find().
    gesso_rect rect;                    ///< With its padding. A negative size, the default, is the whole texture.
    gesso_edges border;                 ///< The parts that a sliced or tiled image does not stretch. Default 0.
    gesso_edges padding;                ///< A transparent margin that is left undrawn. Default 0.
    gesso_vec2 pivot;                   ///< Default (0.5, 0.5).
    float pixels_per_unit;              ///< Default 100.
    int32_t mesh_type;                  ///< A gesso_sprite_mesh_type. Default tight.
    uint32_t vertex_count, index_count; ///< An outline for `use_sprite_mesh`, which is copied. Default none.
    const gesso_vec2 *vertices;         ///< From the rect's corner.
    const uint32_t *indices;            ///< Three a triangle.
} gesso_sprite_info;

GESSO_API gesso_sprite_info gesso_sprite_info_default(void);

/// Returns the zero sprite on failure.
GESSO_API gesso_sprite gesso_sprite_create(gesso_context *ui, const gesso_sprite_info *info);

/// Whatever still uses it is drawn as if it had no sprite.
GESSO_API gesso_result gesso_sprite_destroy(gesso_context *ui, gesso_sprite sprite);

/// The pointers in `info` are Gesso's copies. Returns GESSO_ERROR_NOT_FOUND, which is not logged, for none.
GESSO_API gesso_result gesso_sprite_get(const gesso_context *ui, gesso_sprite sprite, gesso_sprite_info *info);

/// The newest sprite of that name, or the zero sprite.
GESSO_API gesso_sprite gesso_sprite_find(const gesso_context *ui, const char *name);

#ifdef __cplusplus
}
#endif
#endif
