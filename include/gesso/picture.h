/// Reading and writing picture files. Needs a build with GESSO_FILES.
#ifndef GESSO_PICTURE_H
#define GESSO_PICTURE_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// RGBA with straight alpha, a byte a channel, top row first and no gap between rows.
typedef struct gesso_picture {
    int32_t width, height; ///< 1 to 16384.
    uint8_t *pixels;
} gesso_picture;

/// Decodes a PNG, JPEG, TGA, PSD or BMP file, which is told by its content. Free it with gesso_picture_free().
GESSO_API gesso_result gesso_picture_decode(gesso_context *ui, const void *bytes, size_t size, gesso_picture *picture);

/// Reads only the width and height, and leaves `pixels` null.
GESSO_API gesso_result gesso_picture_measure(gesso_context *ui, const void *bytes, size_t size, gesso_picture *picture);

/// Frees the pixels of a decoded picture and empties it.
GESSO_API void gesso_picture_free(gesso_context *ui, gesso_picture *picture);

/// Passes the bytes of an RGBA PNG file to `write`, in pieces. If that returns false the result is GESSO_ERROR_IO.
GESSO_API gesso_result gesso_picture_encode_png(gesso_context *ui, const gesso_picture *picture,
                                                bool (*write)(void *user, const void *bytes, size_t size), void *user);

/// Writes a PNG file under a temporary name and renames it, so that a failure leaves what was at `path`.
GESSO_API gesso_result gesso_picture_save_png(gesso_context *ui, const gesso_picture *picture, const char *path);

/// Draws the last update in software, on a transparent background, and saves that likewise.
GESSO_API gesso_result gesso_save_screenshot(gesso_context *ui, const char *path);

#ifdef __cplusplus
}
#endif
#endif
