// The public functions, and the steps of a render.
#include <stdio.h>

#include "render/gl/renderer.h"

enum { FARTHEST_CORNER = 16384 };

gesso_result gesso__gl_fail(gesso_gl *gl, gesso_result result, const char *message)
{
    snprintf(gl->error, sizeof gl->error, "%s", message);
    return result;
}

gesso_result gesso__gl_out_of_memory(gesso_gl *gl)
{
    return gesso__gl_fail(gl, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
}

gesso_gl_config gesso_gl_config_default(gesso_gl_loader *load, void *user)
{
    return (gesso_gl_config){.marker = MARKER_OF(gesso_gl_config), .load = load, .user = user};
}

gesso_gl_target gesso_gl_target_default(void)
{
    return (gesso_gl_target){.marker = MARKER_OF(gesso_gl_target)};
}

gesso_gl *gesso_gl_create(const gesso_gl_config *config)
{
    if (!config || config->marker != MARKER_OF(gesso_gl_config) || !config->load) {
        return NULL;
    }
    gesso_gl *gl = gesso__alloc_zeroed(&config->allocator, 1, sizeof *gl);
    if (!gl) {
        return NULL;
    }
    gl->config = *config;
    gesso__fill_channel_values(&gl->channels);
    return gl;
}

static void delete_objects(gesso_gl *gl)
{
    const gl_api *api = &gl->api;
    const gl_objects *objects = &gl->objects;
    const uint32_t textures[] = {gl->heap.name, objects->pages.name, objects->work.name, objects->work_depth.name,
                                 objects->backdrop.name};
    api->DeleteTextures(COUNT_OF(textures), textures);
    api->DeleteVertexArrays(1, &objects->vertex_array);
    api->DeleteSamplers(1, &objects->sampler);
    api->DeleteFramebuffers(1, &objects->framebuffer);
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        api->DeleteProgram(objects->programs[i].name);
    }
    gesso__gl_free_textures(gl, true);
}

void gesso_gl_context_lost(gesso_gl *gl)
{
    if (gl) {
        gesso__gl_free_textures(gl, false);
        gesso__gl_forget_heap(gl);
        gl->objects = (gl_objects){0};
        gl->has_frame = false;
    }
}

void gesso_gl_destroy(gesso_gl *gl)
{
    if (!gl) {
        return;
    }
    if (gl->objects.is_loaded) {
        delete_objects(gl);
    }
    gesso_gl_context_lost(gl);
    gesso__gl_free_records(gl);
    gesso_batcher_destroy(gl->batcher);
    const gesso_allocator allocator = gl->config.allocator;
    gesso__free(&allocator, gl->calls.items);
    gesso__free(&allocator, gl->chain_features.items);
    gesso__free(&allocator, gl);
}

const char *gesso_gl_error(const gesso_gl *gl)
{
    return gl ? gl->error : "";
}

gesso_gl_stats gesso_gl_get_stats(const gesso_gl *gl)
{
    return gl ? gl->stats : (gesso_gl_stats){0};
}

static bool make_batcher(gesso_gl *gl)
{
    gesso_batcher_config planning = gesso_batcher_config_default();
    planning.texture_slots = TEXTURE_SLOTS;
    planning.host_materials = gl->config.draw_item != NULL;
    planning.dual_source = gl->api.traits & TRAIT_DUAL_SOURCE;
    planning.allocator = gl->config.allocator;
    gesso_batcher_destroy(gl->batcher);
    gl->batcher = gesso_batcher_create(&planning);
    return gl->batcher != NULL;
}

static gesso_result load(gesso_gl *gl)
{
    const gl_api *api = &gl->api;
    gl_objects *objects = &gl->objects;
    const char *fault = gesso__gl_load(&gl->api, gl->config.load, gl->config.user);
    if (fault) {
        return gesso__gl_fail(gl, GESSO_ERROR_NOT_FOUND, fault);
    }
    if (!make_batcher(gl)) {
        return gesso__gl_out_of_memory(gl);
    }
    api->GenVertexArrays(1, &objects->vertex_array);
    api->GenFramebuffers(1, &objects->framebuffer);
    api->GenSamplers(1, &objects->sampler);
    api->SamplerParameteri(objects->sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    // Nothing is read more than a texel outside, where mirroring is clamping. But llvmpipe filters a clamped texture in
    // bytes, which bands the edges of large text.
    api->SamplerParameteri(objects->sampler, GL_TEXTURE_WRAP_S, GL_MIRRORED_REPEAT);
    api->SamplerParameteri(objects->sampler, GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT);
    objects->is_loaded = true;
    return GESSO_OK;
}

// Brings the plan and the heap up to the list's frame. A still frame has nothing to do.
static gesso_result follow_list(gesso_gl *gl)
{
    const gesso_draw_list *list = gl->list;
    bool same_source = gl->has_frame && list->source == gl->source && list->color_space == gl->color_space;
    bool is_still = same_source && list->frame == gl->frame;
    bool follows = same_source && list->frame == gl->frame + 1;
    gl->has_frame = false;
    if (!gesso__gl_follow_textures(gl, &is_still)) {
        return gesso__gl_out_of_memory(gl);
    }
    if (!is_still) {
        gesso_result result = gesso_batcher_plan(gl->batcher, list, &gl->plan);
        if (result != GESSO_OK) {
            return gesso__gl_fail(gl, result, gesso_batcher_error(gl->batcher));
        }
        gl->api.ActiveTexture(GL_TEXTURE0 + UNIT_HEAP);
        result = gesso__gl_write_tables(gl, follows);
        if (result != GESSO_OK) {
            return result;
        }
        gesso__gl_upload_heap(gl);
    }
    gl->has_frame = true;
    gl->source = list->source;
    gl->frame = list->frame;
    gl->color_space = list->color_space;
    return GESSO_OK;
}

static const char *check_target(const gesso_gl_target *target)
{
    if (target->marker != MARKER_OF(gesso_gl_target)) {
        return "the target did not come from gesso_gl_target_default(); start from that";
    }
    if (min_int(target->x, target->y) < -FARTHEST_CORNER || max_int(target->x, target->y) > FARTHEST_CORNER) {
        return "the target's x and y must be -16384 to 16384";
    }
    return (uint32_t)target->encoding > GESSO_GL_ENCODING_LINEAR ? "the target's encoding is not a gesso_gl_encoding"
                                                                 : NULL;
}

static gesso_result render_in_plain_state(gesso_gl *gl)
{
    if (max_int(gl->list->width, gl->list->height) > gl->api.max_size) {
        return gesso__gl_fail(gl, GESSO_ERROR_LIMIT,
                              "the screen is larger than this OpenGL can draw; use a smaller one");
    }
    gesso_result result = gesso__gl_examine_surface(gl);
    result = result == GESSO_OK ? follow_list(gl) : result;
    if (result == GESSO_OK && gl->config.one_program && !gesso__gl_use_program(gl, FEATURES_ALL)) {
        return GESSO_ERROR_LIMIT;
    }
    return result == GESSO_OK && gl->plan.call_count > 0 ? gesso__gl_draw(gl) : result;
}

gesso_result gesso_gl_render(gesso_gl *gl, const gesso_draw_list *list, const gesso_gl_target *target)
{
    if (!gl) {
        return GESSO_ERROR_BAD_ARGUMENT;
    }
    gl->stats = (gesso_gl_stats){0};
    gl->list = list;
    gl->target = target ? *target : gesso_gl_target_default();
    const char *fault = check_target(&gl->target);
    fault = fault ? fault : gesso__check_list(list);
    if (fault) {
        return gesso__gl_fail(gl, GESSO_ERROR_BAD_ARGUMENT, fault);
    }
    gesso_result result = gl->objects.is_loaded ? GESSO_OK : load(gl);
    if (result != GESSO_OK) {
        return result;
    }
    gesso__gl_save_state(&gl->api, &gl->host);
    gesso__gl_set_plain_state(&gl->api);
    result = render_in_plain_state(gl);
    gesso__gl_restore_state(&gl->api, &gl->host);
    return result;
}
