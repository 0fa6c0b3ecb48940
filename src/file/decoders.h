// Decoding pictures, with one library for each family of formats.
#ifndef GESSO_FILE_DECODERS_H
#define GESSO_FILE_DECODERS_H

#include "base/memory.h"

#include <gesso/picture.h>

enum { PICTURE_SIDE_LIMIT = 16384, PICTURE_AREA_LIMIT = 1 << 26 };

typedef struct decoding {
    const gesso_allocator *allocator;
    const uint8_t *bytes;
    size_t size;
    bool wants_pixels;
    gesso_picture picture;
    uint32_t area;   // Its pixels, even if it then proved to be damaged.
    char cause[256]; // Of a failure.
} decoding;

// Picks the decoder by the file's first bytes. After a failure the picture is empty.
gesso_result gesso__decode_picture(decoding *job);

gesso_result gesso__decode_png(decoding *job);
gesso_result gesso__decode_jpeg(decoding *job);
// TGA, PSD and BMP.
gesso_result gesso__decode_other(decoding *job);

// For decoders: checks and records the size, and allocates the pixels if they are wanted.
gesso_result gesso__decoding_start(decoding *job, uint32_t width, uint32_t height);
// For decoders: records that a file of the format is damaged, and how.
gesso_result gesso__decoding_fail(decoding *job, const char *format, const char *detail);

#endif
