// Saves, replaces and restores all the state of OpenGL's that the renderer changes or that could change its picture.
#ifndef GESSO_GL_STATE_H
#define GESSO_GL_STATE_H

#include "render/gl/api.h"

// The list's textures take the units below these.
enum { TEXTURE_SLOTS = 12, UNIT_HEAP = TEXTURE_SLOTS, UNIT_PAGES, UNIT_COUNT };

enum { UNPACK_SETTINGS = 5 };

typedef struct gl_state {
    int program, vertex_array, active_unit, unpack_buffer, pages;
    int textures[UNIT_COUNT], samplers[UNIT_COUNT];
    int unpack[UNPACK_SETTINGS];

    int draw_framebuffer, read_framebuffer;
    uint32_t switches; // A bit for each row of state.c's table.
    int viewport[4], scissor[4], color_mask[4];
    int blend[6];
    int depth_function, depth_mask;
    int polygon_mode[2], clip_control[2];
} gl_state;

void gesso__gl_save_state(const gl_api *api, gl_state *state);

// Premultiplied blending under a scissor, and nothing else. It binds nothing, and sets no viewport or scissor box.
void gesso__gl_set_plain_state(const gl_api *api);

// The program, the vertex array, the textures and how they are unpacked.
void gesso__gl_restore_bindings(const gl_api *api, const gl_state *state);
// Those, and all the rest.
void gesso__gl_restore_state(const gl_api *api, const gl_state *state);

#endif
