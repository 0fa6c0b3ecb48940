// OpenGL's copies of the list's textures.
//
// OpenGL rounds the sizes of mipmaps down, and the draw list rounds them up. So all levels go side by side in one
// OpenGL level, each with a border of one texel, and the shader chooses among them and wraps:
//
//     +-------+---+
//     |       | 1 |
//     |   0   +-+-+
//     |       |2|
//     +-------+-+
#ifndef GESSO_GL_TEXTURES_H
#define GESSO_GL_TEXTURES_H

#include "base/memory.h"
#include "render/gl/api.h"

// Premultiplied, in the list's colour space, with 65535 for a full channel.
typedef struct wide_texel {
    uint16_t channels[4];
} wide_texel;

typedef struct gl_texture {
    gesso_draw_texture source;
    uint32_t name;         // 0 until a call needs it.
    gesso_pixel_box stale; // The source's texels that have changed since the last upload.
    // The first level is 0 unless OpenGL cannot hold that.
    int32_t first_level, last_level;
    int32_t width, height; // Of OpenGL's texture.
    wide_texel *mipmaps;   // Levels 1 and up. They are kept only for a texture that has been updated.
} gl_texture;

enum { ENCODING_STEPS = 4096 };

typedef struct gl_textures {
    ARRAY(gl_texture) slots;
    uint64_t source;
    int32_t color_space;
    ARRAY(wide_texel) rows;
    ARRAY(uint8_t) bytes;
    bool has_tables;
    uint16_t decoded[256];
    uint8_t encoded[ENCODING_STEPS];
} gl_textures;

// Notes what has changed in the list's table. `*same` becomes false if any slot holds another texture.
bool gesso__gl_follow_textures(gesso_gl *gl, bool *same);
// Writes their descriptions to the heap.
void gesso__gl_write_textures(gesso_gl *gl);
// Binds one to the active unit, and uploads what is stale. False when memory runs out.
bool gesso__gl_bind_texture(gesso_gl *gl, uint32_t slot);
// Frees the memory, and with `deletes`, OpenGL's textures too.
void gesso__gl_free_textures(gesso_gl *gl, bool deletes);

// texels.c: uploads the stale area to each level of the bound texture. False when memory runs out.
bool gesso__gl_upload_texels(gesso_gl *gl, gl_texture *texture);

static inline int32_t level_size(int32_t size, int32_t level)
{
    return ((size - 1) >> level) + 1;
}

#endif
