// Compiles the shaders, with the features that a call needs.
#include <stdio.h>

#include "render/gl/renderer.h"

// The files of shaders/.
extern const char gesso__glsl_common[], gesso__glsl_heap[], gesso__glsl_vertex[], gesso__glsl_sample[],
    gesso__glsl_style[], gesso__glsl_clips[], gesso__glsl_text[], gesso__glsl_fragment[], gesso__glsl_convert[];

static int slot_count(uint32_t features)
{
    if (features & FEATURE_ALL_SLOTS) {
        return TEXTURE_SLOTS;
    }
    return features & FEATURE_MORE_SLOTS ? TEXTURE_SLOTS / 2 : 2;
}

static bool attach_shader(gesso_gl *gl, uint32_t program, uint32_t stage, uint32_t features)
{
    const gl_api *api = &gl->api;
    bool is_desktop = api->traits & TRAIT_DESKTOP;
    bool is_dual = features & FEATURE_DUAL_SOURCE && stage != GL_VERTEX_SHADER;
    char header[320];
    snprintf(header, sizeof header,
             "#version %s\n%s#define VERTEX %d\n#define SLOTS %d\n#define CLIPS %d\n#define MASKS %d\n#define TEXT %d\n"
             "#define TEXT_EFFECTS %d\n#define HOST_TEXTURES %d\n#define STYLES %d\n#define DUAL_SOURCE %d\n",
             is_desktop ? "330 core" : "300 es",
             is_dual && !is_desktop ? "#extension GL_EXT_blend_func_extended : require\n" : "",
             stage == GL_VERTEX_SHADER, slot_count(features), !!(features & FEATURE_CLIPS),
             !!(features & FEATURE_MASKS), !!(features & FEATURE_TEXT), !!(features & FEATURE_TEXT_EFFECTS),
             !!(features & FEATURE_HOST_TEXTURES), !!(features & FEATURE_STYLES), is_dual);
    const char *const convert[] = {header, gesso__glsl_common, gesso__glsl_convert};
    const char *const vertex[] = {header, gesso__glsl_common, gesso__glsl_heap, gesso__glsl_vertex};
    const char *const fragment[] = {header,
                                    gesso__glsl_common,
                                    gesso__glsl_heap,
                                    gesso__glsl_sample,
                                    gesso__glsl_style,
                                    gesso__glsl_clips,
                                    gesso__glsl_text,
                                    gesso__glsl_fragment};
    uint32_t shader = api->CreateShader(stage);
    if (features == PROGRAM_CONVERT) {
        api->ShaderSource(shader, COUNT_OF(convert), convert, NULL);
    } else if (stage == GL_VERTEX_SHADER) {
        api->ShaderSource(shader, COUNT_OF(vertex), vertex, NULL);
    } else {
        api->ShaderSource(shader, COUNT_OF(fragment), fragment, NULL);
    }
    api->CompileShader(shader);
    int compiled = 0;
    api->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        int length = snprintf(gl->error, sizeof gl->error, "OpenGL could not compile Gesso's shader: ");
        api->GetShaderInfoLog(shader, (int)sizeof gl->error - length, NULL, gl->error + length);
    }
    api->AttachShader(program, shader);
    api->DeleteShader(shader);
    return compiled;
}

static bool link(gesso_gl *gl, uint32_t program)
{
    int linked = 0;
    gl->api.LinkProgram(program);
    gl->api.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        int length = snprintf(gl->error, sizeof gl->error, "OpenGL could not link Gesso's shaders: ");
        gl->api.GetProgramInfoLog(program, (int)sizeof gl->error - length, NULL, gl->error + length);
    }
    return linked;
}

static gl_program create_program(gesso_gl *gl, uint32_t features)
{
    const gl_api *api = &gl->api;
    uint32_t name = api->CreateProgram();
    if (!attach_shader(gl, name, GL_VERTEX_SHADER, features) ||
        !attach_shader(gl, name, GL_FRAGMENT_SHADER, features) || !link(gl, name)) {
        api->DeleteProgram(name);
        return (gl_program){0};
    }
    int units[UNIT_COUNT];
    for (int i = 0; i < UNIT_COUNT; i++) {
        units[i] = i;
    }
    api->UseProgram(name);
    api->Uniform1iv(api->GetUniformLocation(name, "u_slots"), slot_count(features), units);
    api->Uniform1iv(api->GetUniformLocation(name, "u_heap"), 1, &units[UNIT_HEAP]);
    api->Uniform1iv(api->GetUniformLocation(name, "u_pages"), 1, &units[UNIT_PAGES]);
    gl->stats.programs_created++;
    return (gl_program){name, api->GetUniformLocation(name, "u_to_clip"), api->GetUniformLocation(name, "u_to_pixel"),
                        api->GetUniformLocation(name, "u_mode"), api->GetUniformLocation(name, "u_bound")};
}

const gl_program *gesso__gl_use_program(gesso_gl *gl, uint32_t features)
{
    features = gl->config.one_program && features != PROGRAM_CONVERT ? FEATURES_ALL : features;
    features &= gl->api.traits & TRAIT_DUAL_SOURCE ? ~0U : ~(uint32_t)FEATURE_DUAL_SOURCE;
    gl_program *program = &gl->objects.programs[features];
    if (!program->name) {
        *program = create_program(gl, features);
    }
    gl->api.UseProgram(program->name);
    return program->name ? program : NULL;
}
