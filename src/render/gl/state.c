#include "render/gl/state.h"

#include "base/memory.h"

typedef struct setting {
    uint32_t name;
    int plain;
    uint32_t trait; // The gl_trait of the contexts that have it, or 0 for all.
} setting;

static const setting SWITCHES[] = {
    {GL_BLEND, 1, 0},
    {GL_SCISSOR_TEST, 1, 0},
    {GL_CULL_FACE, 0, 0},
    {GL_DEPTH_TEST, 0, 0},
    {GL_STENCIL_TEST, 0, 0},
    {GL_DITHER, 0, 0},
    {GL_RASTERIZER_DISCARD, 0, 0},
    {GL_POLYGON_OFFSET_FILL, 0, 0},
    {GL_SAMPLE_ALPHA_TO_COVERAGE, 0, 0},
    {GL_SAMPLE_COVERAGE, 0, 0},
    {GL_FRAMEBUFFER_SRGB, 0, TRAIT_SRGB_SWITCH},
    {GL_MULTISAMPLE, 0, TRAIT_DESKTOP},
    {GL_COLOR_LOGIC_OP, 0, TRAIT_DESKTOP},
    {GL_DEPTH_CLAMP, 0, TRAIT_DESKTOP},
    {GL_POLYGON_SMOOTH, 0, TRAIT_DESKTOP},
    {GL_CLIP_DISTANCE0, 0, TRAIT_DESKTOP},
    {GL_CLIP_DISTANCE1, 0, TRAIT_DESKTOP},
    {GL_CLIP_DISTANCE2, 0, TRAIT_DESKTOP},
    {GL_CLIP_DISTANCE3, 0, TRAIT_DESKTOP},
    {GL_CLIP_DISTANCE4, 0, TRAIT_DESKTOP},
    {GL_CLIP_DISTANCE5, 0, TRAIT_DESKTOP},
    {GL_CLIP_DISTANCE6, 0, TRAIT_DESKTOP},
    {GL_CLIP_DISTANCE7, 0, TRAIT_DESKTOP},
    {GL_ALPHA_TEST, 0, TRAIT_COMPATIBILITY},
    {GL_POLYGON_STIPPLE, 0, TRAIT_COMPATIBILITY},
};

static const setting UNPACKING[UNPACK_SETTINGS] = {
    {GL_UNPACK_ALIGNMENT, 1, 0},
    {GL_UNPACK_ROW_LENGTH, 0, 0},
    {GL_UNPACK_SKIP_ROWS, 0, 0},
    {GL_UNPACK_SKIP_PIXELS, 0, 0},
    {GL_UNPACK_SWAP_BYTES, 0, TRAIT_DESKTOP},
};

static bool has_setting(const gl_api *api, setting row)
{
    return (api->traits & row.trait) == row.trait;
}

static void save_bindings(const gl_api *api, gl_state *state)
{
    state->program = gl_integer(api, GL_CURRENT_PROGRAM);
    state->vertex_array = gl_integer(api, GL_VERTEX_ARRAY_BINDING);
    state->active_unit = gl_integer(api, GL_ACTIVE_TEXTURE);
    state->unpack_buffer = gl_integer(api, GL_PIXEL_UNPACK_BUFFER_BINDING);
    for (uint32_t i = 0; i < UNIT_COUNT; i++) {
        api->ActiveTexture(GL_TEXTURE0 + i);
        state->textures[i] = gl_integer(api, GL_TEXTURE_BINDING_2D);
        state->samplers[i] = gl_integer(api, GL_SAMPLER_BINDING);
    }
    api->ActiveTexture(GL_TEXTURE0 + UNIT_PAGES);
    state->pages = gl_integer(api, GL_TEXTURE_BINDING_2D_ARRAY);
    for (int i = 0; i < UNPACK_SETTINGS; i++) {
        state->unpack[i] = has_setting(api, UNPACKING[i]) ? gl_integer(api, UNPACKING[i].name) : 0;
    }
}

void gesso__gl_save_state(const gl_api *api, gl_state *state)
{
    static const uint32_t blending[] = {GL_BLEND_SRC_RGB,   GL_BLEND_DST_RGB,      GL_BLEND_SRC_ALPHA,
                                        GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
    *state = (gl_state){0};
    save_bindings(api, state);
    state->draw_framebuffer = gl_integer(api, GL_DRAW_FRAMEBUFFER_BINDING);
    state->read_framebuffer = gl_integer(api, GL_READ_FRAMEBUFFER_BINDING);
    for (uint32_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        state->switches |= has_setting(api, SWITCHES[i]) && api->IsEnabled(SWITCHES[i].name) ? 1U << i : 0;
    }
    api->GetIntegerv(GL_VIEWPORT, state->viewport);
    api->GetIntegerv(GL_SCISSOR_BOX, state->scissor);
    api->GetIntegerv(GL_COLOR_WRITEMASK, state->color_mask);
    for (size_t i = 0; i < COUNT_OF(blending); i++) {
        state->blend[i] = gl_integer(api, blending[i]);
    }
    state->depth_function = gl_integer(api, GL_DEPTH_FUNC);
    state->depth_mask = gl_integer(api, GL_DEPTH_WRITEMASK);
    if (api->traits & TRAIT_DESKTOP) {
        api->GetIntegerv(GL_POLYGON_MODE, state->polygon_mode);
    }
    if (api->traits & TRAIT_CLIP_CONTROL) {
        state->clip_control[0] = gl_integer(api, GL_CLIP_ORIGIN);
        state->clip_control[1] = gl_integer(api, GL_CLIP_DEPTH_MODE);
    }
}

static void set_unpacking(const gl_api *api, const gl_state *state)
{
    api->BindBuffer(GL_PIXEL_UNPACK_BUFFER, (uint32_t)state->unpack_buffer);
    for (int i = 0; i < UNPACK_SETTINGS; i++) {
        if (has_setting(api, UNPACKING[i])) {
            api->PixelStorei(UNPACKING[i].name, state->unpack[i]);
        }
    }
}

static void set_pipeline(const gl_api *api, const gl_state *state)
{
    for (uint32_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        if (has_setting(api, SWITCHES[i])) {
            gl_switch(api, SWITCHES[i].name, state->switches & 1U << i);
        }
    }
    const int *mask = state->color_mask;
    const int *blend = state->blend;
    api->ColorMask(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
    api->BlendFuncSeparate((uint32_t)blend[0], (uint32_t)blend[1], (uint32_t)blend[2], (uint32_t)blend[3]);
    api->BlendEquationSeparate((uint32_t)blend[4], (uint32_t)blend[5]);
    api->DepthFunc((uint32_t)state->depth_function);
    api->DepthMask(state->depth_mask != 0);
    if (api->traits & TRAIT_DESKTOP) {
        api->PolygonMode(GL_FRONT_AND_BACK, (uint32_t)state->polygon_mode[0]);
    }
    if (api->traits & TRAIT_COMPATIBILITY) {
        api->PolygonMode(GL_BACK, (uint32_t)state->polygon_mode[1]);
    }
    if (api->traits & TRAIT_CLIP_CONTROL) {
        api->ClipControl((uint32_t)state->clip_control[0], (uint32_t)state->clip_control[1]);
    }
}

void gesso__gl_set_plain_state(const gl_api *api)
{
    gl_state plain = {
        .color_mask = {1, 1, 1, 1},
        .blend = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD, GL_FUNC_ADD},
        .depth_function = GL_LEQUAL,
        .polygon_mode = {GL_FILL, GL_FILL},
        .clip_control = {GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE}};
    for (uint32_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        plain.switches |= (uint32_t)SWITCHES[i].plain << i;
    }
    for (int i = 0; i < UNPACK_SETTINGS; i++) {
        plain.unpack[i] = UNPACKING[i].plain;
    }
    set_unpacking(api, &plain);
    set_pipeline(api, &plain);
}

void gesso__gl_restore_bindings(const gl_api *api, const gl_state *state)
{
    api->UseProgram((uint32_t)state->program);
    api->BindVertexArray((uint32_t)state->vertex_array);
    for (uint32_t i = 0; i < UNIT_COUNT; i++) {
        api->ActiveTexture(GL_TEXTURE0 + i);
        api->BindTexture(GL_TEXTURE_2D, (uint32_t)state->textures[i]);
        api->BindSampler(i, (uint32_t)state->samplers[i]);
    }
    api->ActiveTexture(GL_TEXTURE0 + UNIT_PAGES);
    api->BindTexture(GL_TEXTURE_2D_ARRAY, (uint32_t)state->pages);
    api->ActiveTexture((uint32_t)state->active_unit);
    set_unpacking(api, state);
}

void gesso__gl_restore_state(const gl_api *api, const gl_state *state)
{
    gesso__gl_restore_bindings(api, state);
    set_pipeline(api, state);
    api->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (uint32_t)state->draw_framebuffer);
    api->BindFramebuffer(GL_READ_FRAMEBUFFER, (uint32_t)state->read_framebuffer);
    api->Viewport(state->viewport[0], state->viewport[1], state->viewport[2], state->viewport[3]);
    api->Scissor(state->scissor[0], state->scissor[1], state->scissor[2], state->scissor[3]);
}
