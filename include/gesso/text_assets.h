/// What rich text refers to by name, besides fonts and materials: inline sprites, styles and gradients.
#ifndef GESSO_TEXT_ASSETS_H
#define GESSO_TEXT_ASSETS_H

#include <gesso/font.h>

#ifdef __cplusplus
extern "C" {
#endif

/// One picture for use within text.
typedef struct gesso_text_sprite {
    const char *name;            ///< Optional.
    uint32_t code;               ///< The character that it stands for where no font has it, or 0.
    gesso_rect rect;             ///< In texels from the lower left.
    gesso_glyph_metrics metrics; ///< With no size or advance: those of `rect`, a tenth of it below the baseline.
    float scale;                 ///< 0 is read as 1.
} gesso_text_sprite;

/// Start from gesso_text_sprites_info_default(). Everything is copied.
typedef struct gesso_text_sprites_info {
    uint32_t marker; ///< Set by Gesso; leave as is.
    gesso_texture texture;
    const char *name; ///< Optional: for gesso_text_sprites_find() and the sprite tag.
    /// With a `point_size` of 0, the default, each sprite is scaled to be as high as the font's ascent.
    gesso_face_metrics face;
    const gesso_text_sprite *sprites;
    const gesso_text_sprites *fallbacks; ///< Searched for a name or character that is not here.
    uint32_t sprite_count, fallback_count;
} gesso_text_sprites_info;

GESSO_API gesso_text_sprites_info gesso_text_sprites_info_default(void);

/// Returns the zero handle on failure.
GESSO_API gesso_text_sprites gesso_text_sprites_create(gesso_context *ui, const gesso_text_sprites_info *info);
GESSO_API gesso_result gesso_text_sprites_destroy(gesso_context *ui, gesso_text_sprites sprites);

/// The pointers in `info` are Gesso's copies. Returns GESSO_ERROR_NOT_FOUND, which is not logged, for none.
GESSO_API gesso_result gesso_text_sprites_get(const gesso_context *ui, gesso_text_sprites sprites,
                                              gesso_text_sprites_info *info);

/// The newest of that name, or the zero handle.
GESSO_API gesso_text_sprites gesso_text_sprites_find(const gesso_context *ui, const char *name);

/// Defines what <style="name"> and its </style> expand to, or replaces that. The strings are copied.
GESSO_API gesso_result gesso_text_style_define(gesso_context *ui, const char *name, const char *opening,
                                               const char *closing);

/// Gives Gesso's copies of what a style expands to. Returns GESSO_ERROR_NOT_FOUND, which is not logged, for none.
GESSO_API gesso_result gesso_text_style_get(const gesso_context *ui, const char *name, const char **opening,
                                            const char **closing);

/// The colours at the corners of each glyph.
typedef struct gesso_text_gradient {
    gesso_color top_left, top_right, bottom_left, bottom_right;
} gesso_text_gradient;

/// Defines the colours of <gradient="name">, or replaces them.
GESSO_API gesso_result gesso_text_gradient_define(gesso_context *ui, const char *name,
                                                  const gesso_text_gradient *gradient);

/// Returns GESSO_ERROR_NOT_FOUND, which is not logged, for none.
GESSO_API gesso_result gesso_text_gradient_get(const gesso_context *ui, const char *name,
                                               gesso_text_gradient *gradient);

#ifdef __cplusplus
}
#endif
#endif
