/// Results, plain value types and the allocator, shared by every other header.
#ifndef GESSO_BASE_H
#define GESSO_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(GESSO_SHARED) && defined(GESSO_BUILDING)
#define GESSO_API __declspec(dllexport)
#elif defined(_WIN32) && defined(GESSO_SHARED)
#define GESSO_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define GESSO_API __attribute__((visibility("default")))
#else
#define GESSO_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// What a call that can fail returns. gesso_error() says more. A failed call changes nothing.
typedef enum gesso_result {
    GESSO_OK = 0,
    GESSO_ERROR_OUT_OF_MEMORY,
    GESSO_ERROR_BAD_ARGUMENT,
    GESSO_ERROR_STALE_NODE, ///< The node was destroyed, or the handle is zero.
    GESSO_ERROR_NOT_FOUND,  ///< No such component, property, asset or file.
    GESSO_ERROR_LIMIT,      ///< Past one of the limits in docs/limits.md.
    GESSO_ERROR_BUSY,       ///< A layout or mesh callback tried to change the tree.
    GESSO_ERROR_BAD_FILE,   ///< A file's content is not what it has to be.
    GESSO_ERROR_IO,         ///< A file could not be read or written.
    GESSO_ERROR_OUTSIDE,    ///< A path leads out of the places that a gesso_fence allows.
} gesso_result;

/// Holds one tree of nodes, its assets and its draw list. Use it from one thread at a time.
typedef struct gesso_context gesso_context;

/// Names a node. Zero names none. Safe to keep: after the node is destroyed, calls with it fail.
typedef struct gesso_node {
    uint64_t id;
} gesso_node;

/// Names a texture. Zero names none. Safe to keep, like a node.
typedef struct gesso_texture {
    uint32_t id;
} gesso_texture;

/// Names a sprite. Zero names none. Safe to keep, like a node.
typedef struct gesso_sprite {
    uint32_t id;
} gesso_sprite;

/// Names a font. Zero names none. Safe to keep, like a node.
typedef struct gesso_font {
    uint32_t id;
} gesso_font;

/// Names a text material. Zero names none. Safe to keep, like a node.
typedef struct gesso_material {
    uint32_t id;
} gesso_material;

/// Names a set of pictures for use within text. Zero names none. Safe to keep, like a node.
typedef struct gesso_text_sprites {
    uint32_t id;
} gesso_text_sprites;

typedef struct gesso_vec2 {
    float x, y;
} gesso_vec2;

typedef struct gesso_vec3 {
    float x, y, z;
} gesso_vec3;

/// A list of points. As a component's property it is copied.
typedef struct gesso_points {
    const gesso_vec2 *items;
    int32_t count;
} gesso_points;

/// One choice of a dropdown.
typedef struct gesso_option {
    const char *text; ///< Null is empty.
    gesso_sprite image;
} gesso_option;

/// A list of those. As a component's property it is copied, with its texts.
typedef struct gesso_options {
    const gesso_option *items;
    int32_t count;
} gesso_options;

/// A lower-left corner and a size. Y points up.
typedef struct gesso_rect {
    float x, y, width, height;
} gesso_rect;

/// A rectangle by its two corners.
typedef struct gesso_box {
    float min_x, min_y, max_x, max_y;
} gesso_box;

/// Whole pixels of a picture, counted from its top-left corner. Right and bottom are excluded.
typedef struct gesso_pixel_box {
    int32_t left, top, right, bottom;
} gesso_pixel_box;

/// A distance on each side.
typedef struct gesso_edges {
    float left, bottom, right, top;
} gesso_edges;

/// sRGB with straight alpha, 0 to 1.
typedef struct gesso_color {
    float r, g, b, a;
} gesso_color;

/// sRGB with straight alpha, 0 to 255.
typedef struct gesso_color32 {
    uint8_t r, g, b, a;
} gesso_color32;

/// Acts on column vectors, and is stored a column at a time as in OpenGL: m[12] translates x.
typedef struct gesso_mat4 {
    float m[16];
} gesso_mat4;

/// One corner of a mesh. (u, v) = (0, 0) is the texture's lower-left corner.
typedef struct gesso_vertex {
    float x, y;
    float u, v;
    float u1, v1; ///< A second pair of texture coordinates, which the default material ignores.
    gesso_color32 color;
} gesso_vertex;

/// Where colours are blended.
typedef enum gesso_color_space {
    GESSO_COLOR_SPACE_GAMMA,  ///< On the stored values: half white over black is 128.
    GESSO_COLOR_SPACE_LINEAR, ///< On linear light: half white over black is 188.
} gesso_color_space;

/// The host's memory. A null `resize` means the C library's.
typedef struct gesso_allocator {
    /// Like realloc(). `block` is null for a new block; a `size` of 0 frees it and returns null.
    /// Blocks must be aligned as malloc() aligns them. Returns null when memory has run out.
    void *(*resize)(void *user, void *block, size_t size);
    void *user;
} gesso_allocator;

/// The library's version, such as "0.1.0".
GESSO_API const char *gesso_version(void);

/// A short name for a result, such as "out of memory".
GESSO_API const char *gesso_result_name(gesso_result result);

/// The opaque colour 0xRRGGBB.
GESSO_API gesso_color gesso_rgb(uint32_t rgb);

/// The colour 0xRRGGBBAA.
GESSO_API gesso_color gesso_rgba(uint32_t rgba);

/// Clamps each channel to 0..1 and rounds it to a byte.
GESSO_API gesso_color32 gesso_color_to_bytes(gesso_color color);

#ifdef __cplusplus
}
#endif
#endif
