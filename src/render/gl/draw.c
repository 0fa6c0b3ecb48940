// Makes the plan's draw calls.
#include "render/gl/renderer.h"

// A scale and a shift for each of x and y.
typedef struct axes_map {
    float scale_x, scale_y, shift_x, shift_y;
} axes_map;

// Pages are never flipped: their rows are numbered as the list's are.
static axes_map pixels_to_clip(const gesso_gl *gl, bool to_page)
{
    float down = to_page || gl->target.flip_y ? 1.0F : -1.0F;
    return (axes_map){2.0F / (float)gl->list->width, down * 2.0F / (float)gl->list->height, -1, -down};
}

static axes_map fragments_to_pixels(const gesso_gl *gl, bool to_page)
{
    const gesso_gl_target *target = &gl->target;
    if (to_page) {
        return (axes_map){1, 1, 0, 0};
    }
    return target->flip_y ? (axes_map){1, 1, (float)-target->x, (float)-target->y}
                          : (axes_map){1, -1, (float)-target->x, (float)(target->y + gl->list->height)};
}

static void set_map(const gl_api *api, int uniform, axes_map map)
{
    api->Uniform4fv(uniform, 1, (const float[4]){map.scale_x, map.scale_y, map.shift_x, map.shift_y});
}

static void bind_tables(const gesso_gl *gl)
{
    const gl_api *api = &gl->api;
    api->BindVertexArray(gl->objects.vertex_array);
    for (uint32_t i = 0; i < UNIT_COUNT; i++) {
        api->BindSampler(i, i < TEXTURE_SLOTS ? gl->objects.sampler : 0);
    }
    api->ActiveTexture(GL_TEXTURE0 + UNIT_HEAP);
    api->BindTexture(GL_TEXTURE_2D, gl->heap.name);
}

static void set_blending(const gl_api *api, bool multiplies)
{
    if (!multiplies) {
        api->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    } else if (api->traits & TRAIT_DUAL_SOURCE) {
        api->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC1_COLOR, GL_ONE, GL_ONE_MINUS_SRC1_ALPHA);
    } else {
        api->BlendFuncSeparate(GL_ZERO, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
}

static gesso_result draw_call(gesso_gl *gl, uint32_t index)
{
    const gl_api *api = &gl->api;
    const gesso_batch_call *planned = &gl->plan.calls[index];
    const gl_call *call = &gl->calls.items[index];
    const gl_program *program = gesso__gl_use_program(gl, call->features);
    if (!program) {
        return GESSO_ERROR_LIMIT;
    }
    int bound[TEXTURE_SLOTS] = {0};
    for (uint32_t i = 0; i < TEXTURE_SLOTS; i++) {
        api->ActiveTexture(GL_TEXTURE0 + i);
        if (i >= planned->texture_count) {
            api->BindTexture(GL_TEXTURE_2D, 0); // The host may have left the very texture that is drawn to.
        } else if (gesso__gl_bind_texture(gl, planned->textures[i])) {
            bound[i] = (int)heap_texel(&gl->heap, TABLE_TEXTURES, planned->textures[i]);
        } else {
            return gesso__gl_out_of_memory(gl);
        }
    }
    bool to_page = index < gl->plan.layer_call_count;
    const int mode = (is_linear(gl) ? MODE_LINEAR : 0) | (to_page ? MODE_SHAPES : 0);
    api->Uniform1iv(program->mode, 1, &mode);
    api->Uniform1iv(program->bound, TEXTURE_SLOTS, bound);
    set_map(api, program->to_clip, pixels_to_clip(gl, to_page));
    set_map(api, program->to_pixel, fragments_to_pixels(gl, to_page));
    set_blending(api, planned->multiplies);
    api->DrawArrays(GL_TRIANGLES, (int)call->first_cell * 6, (int)call->cell_count * 6);
    gl->stats.draw_calls++;
    return GESSO_OK;
}

static void set_up_screen(const gesso_gl *gl)
{
    const gl_api *api = &gl->api;
    gesso__gl_set_plain_state(api);
    api->BindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->surface.converts ? gl->objects.framebuffer : gl->surface.framebuffer);
    api->Viewport(gl->target.x, gl->target.y, gl->list->width, gl->list->height);
    gesso__gl_scissor(gl, gl->drawn);
    gl_switch(api, GL_DEPTH_TEST, gl->target.depth_test);
    if (api->traits & TRAIT_SRGB_SWITCH) {
        gl_switch(api, GL_FRAMEBUFFER_SRGB, is_linear(gl));
    }
    bind_tables(gl);
    api->ActiveTexture(GL_TEXTURE0 + UNIT_PAGES);
    api->BindTexture(GL_TEXTURE_2D_ARRAY, gl->objects.pages.name);
}

static gesso_mat4 vertices_to_clip(const gesso_gl *gl, const gesso_draw_item *item)
{
    gesso_mat4 whole = gl->list->transforms[item->transform];
    for (int row = 0; row < 4; row++) {
        whole.m[12 + row] = (float)through_row(gl->list, item, row, 0, 0);
    }
    axes_map map = pixels_to_clip(gl, false);
    for (float *column = whole.m; column < whole.m + 16; column += 4) {
        column[0] = column[0] * map.scale_x + column[3] * map.shift_x;
        column[1] = column[1] * map.scale_y + column[3] * map.shift_y;
        column[2] = 2 * column[2] - column[3];
    }
    return whole;
}

static bool is_drawn_by_host(gesso_gl *gl, const gesso_batch_call *call)
{
    if (!call->host_material) {
        return false;
    }
    const gesso_draw_item *item = &gl->list->items[gl->plan.entries[call->first_entry].item];
    set_blending(&gl->api, false);
    gesso__gl_restore_bindings(&gl->api, &gl->host);
    gesso__gl_scissor(gl, pixels_intersection(item->bounds, gl->plan.clips[item->clip].bounds));
    bool drawn = gl->config.draw_item(gl->config.user, &(gesso_gl_item){gl->list, item, vertices_to_clip(gl, item)});
    set_up_screen(gl);
    return drawn;
}

static gesso_result draw_pages(gesso_gl *gl)
{
    gesso_result result = GESSO_OK;
    bind_tables(gl);
    for (uint32_t i = 0; i < gl->plan.layer_call_count && result == GESSO_OK; i++) {
        const gesso_batch_call *call = &gl->plan.calls[i];
        result = call->reason == GESSO_BATCH_NEW_TARGET ? gesso__gl_start_page(gl, call->page) : GESSO_OK;
        result = result == GESSO_OK ? draw_call(gl, i) : result;
    }
    gl->stats.coverage_layers = gl->plan.layer_count;
    return result;
}

gesso_result gesso__gl_draw(gesso_gl *gl)
{
    gesso_result result = draw_pages(gl);
    if (result == GESSO_OK && gl->surface.converts) {
        result = gesso__gl_start_working_copy(gl);
    }
    set_up_screen(gl);
    for (uint32_t i = gl->plan.layer_call_count; i < gl->plan.call_count && result == GESSO_OK; i++) {
        result = is_drawn_by_host(gl, &gl->plan.calls[i]) ? GESSO_OK : draw_call(gl, i);
    }
    return result == GESSO_OK && gl->surface.converts ? gesso__gl_finish_working_copy(gl) : result;
}
