// What the OpenGL renderer's files share.
#ifndef GESSO_GL_RENDERER_H
#define GESSO_GL_RENDERER_H

#include <gesso/batch.h>

#include "base/box.h"
#include "base/list_check.h"
#include "base/memory.h"
#include "base/style.h"
#include "render/gl/heap.h"
#include "render/gl/state.h"
#include "render/gl/textures.h"

// What a program is compiled with. A call takes the program that has just what its entries need.
typedef enum gl_feature {
    FEATURE_CLIPS = 1,
    FEATURE_MASKS = 2,
    FEATURE_TEXT = 4,
    FEATURE_TEXT_EFFECTS = 8, // Patterns, bevel and glow.
    FEATURE_HOST_TEXTURES = 16,
    FEATURE_MORE_SLOTS = 32, // Half the texture slots, in place of two.
    FEATURE_ALL_SLOTS = 64,
    FEATURE_STYLES = 128, // Boxes and gradients.
    FEATURE_DUAL_SOURCE = 256,
    FEATURES_ALL = 511,
    PROGRAM_CONVERT, // Not a set of features, but the one other program.
    PROGRAM_COUNT,
} gl_feature;

enum { MODE_LINEAR = 1, MODE_SHAPES = 2, MODE_COPY_IN = 4, MODE_COPY_OUT = 8 };

typedef struct gl_program {
    uint32_t name;
    int to_clip, to_pixel, mode, bound; // Uniforms.
} gl_program;

// One of the plan's calls, as the vertex shader is to find it.
typedef struct gl_call {
    uint32_t first_cell, cell_count; // Words of the heap. A cell is two triangles.
    uint32_t features;
} gl_call;

// An item keeps its record in the heap from frame to frame, and is known by where its vertices are.
typedef struct record_state {
    uint32_t next;   // Another with the same vertices, or the next free one; 0 for none.
    bool is_written; // The heap has it, with its geometry and its cells.
    bool is_shape;
    uint32_t first_cell, transform, clip; // As it was written.
    gesso_box vertices;                   // Their bounds, before the offset.
} record_state;

typedef struct record_use {
    uint32_t record, first_vertex;
} record_use;

typedef struct record_table {
    ARRAY(record_state) states; // Record 0 is not used.
    ARRAY(uint32_t) by_vertex;  // The first record of each `first_vertex`.
    ARRAY(record_use) uses[2];  // Of this frame and the last, in the plan's order.
    uint32_t first_free;
} record_table;

// A texture to draw or copy to, which is made again when another size or format is wanted.
typedef struct gl_image {
    uint32_t name;
    int32_t width, height, internal;
} gl_image;

// What was found out about the host's framebuffer.
typedef struct gl_surface {
    uint32_t framebuffer, draw_buffer;
    bool converts;          // It cannot blend in the list's colour space.
    gl_format color, depth; // Those of its copies. No depth buffer is an `internal` of 0.
} gl_surface;

// Everything that is gone with the context.
typedef struct gl_objects {
    bool is_loaded;
    uint32_t vertex_array, sampler, framebuffer;
    gl_program programs[PROGRAM_COUNT];
    gl_image pages, work, work_depth, backdrop;
    uint32_t page_capacity;
} gl_objects;

struct gesso_gl {
    gesso_gl_config config;
    gl_api api;
    gl_objects objects;
    gl_heap heap;
    gl_textures textures;
    record_table records;
    gesso_batcher *batcher; // Made with the context's traits.
    channel_values channels;

    // These are of the frame that the heap holds, if `has_frame`.
    bool has_frame;
    uint64_t source, frame;
    int32_t color_space;
    gesso_batch_plan plan;
    ARRAY(gl_call) calls;
    bool adds, multiplies;          // An item does.
    ARRAY(uint32_t) chain_features; // For each link.
    gesso_pixel_box drawn;          // Round all that reaches the screen.

    // These last for one render.
    const gesso_draw_list *list;
    gesso_gl_target target;
    gl_surface surface;
    gl_state host;

    gesso_gl_stats stats;
    char error[512];
};

// gl.c: these set the error's text, and return its result.
gesso_result gesso__gl_fail(gesso_gl *gl, gesso_result result, const char *message);
gesso_result gesso__gl_out_of_memory(gesso_gl *gl);

// items.c: writes the list and its plan to the heap. `follows` is whether the heap holds the frame before.
gesso_result gesso__gl_write_tables(gesso_gl *gl, bool follows);
void gesso__gl_free_records(gesso_gl *gl);

// links.c, materials.c, styles.c: write those tables.
void gesso__gl_write_styles(gesso_gl *gl, bool follows);
void gesso__gl_write_links(gesso_gl *gl);
void gesso__gl_write_materials(gesso_gl *gl);
uint32_t gesso__gl_material_features(const gesso_draw_material *material);

// programs.c: makes a program current, compiling it if need be. Null after a failure, with the error set.
const gl_program *gesso__gl_use_program(gesso_gl *gl, uint32_t features);

// framebuffers.c
gesso_result gesso__gl_examine_surface(gesso_gl *gl);
gesso_result gesso__gl_start_page(gesso_gl *gl, uint32_t page);
// If the surface converts, items are drawn to a working copy between these two.
gesso_result gesso__gl_start_working_copy(gesso_gl *gl);
gesso_result gesso__gl_finish_working_copy(gesso_gl *gl);
void gesso__gl_scissor(const gesso_gl *gl, gesso_pixel_box box);

// draw.c: draws the plan.
gesso_result gesso__gl_draw(gesso_gl *gl);

static inline bool is_linear(const gesso_gl *gl)
{
    return gl->list->color_space == GESSO_COLOR_SPACE_LINEAR;
}

// The shaders take a negative cutoff for a soft shape.
static inline float cutoff_of(const gesso_draw_clip *link, const gesso_draw_item *item)
{
    return link->flags & GESSO_CLIP_SOFT ? -1.0F : max_float(item->cutoff, 0.0F);
}

// A point of an item's, through its offset and one row of its transform.
static inline double through_row(const gesso_draw_list *list, const gesso_draw_item *item, int row, double x, double y)
{
    const float *m = list->transforms[item->transform].m;
    return (x + item->offset.x) * m[row] + (y + item->offset.y) * m[4 + row] + m[12 + row];
}

#endif
