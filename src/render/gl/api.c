// Finds the current context's functions, version and limits.
#include "render/gl/api.h"

#include <string.h>

#include "base/memory.h"

typedef struct function_row {
    const char *name;
    size_t offset;
} function_row;

#define GL_ROW(result, name, ...) {"gl" #name, offsetof(gl_api, name)},

static const function_row FUNCTIONS[] = {GL_FUNCTIONS(GL_ROW)};

static bool has_extension(const gl_api *api, const char *name)
{
    for (int i = 0, count = gl_integer(api, GL_NUM_EXTENSIONS); i < count; i++) {
        const char *found = api->GetStringi(GL_EXTENSIONS, (uint32_t)i);
        if (found && strcmp(found, name) == 0) {
            return true;
        }
    }
    return false;
}

static uint32_t es_traits(const gl_api *api)
{
    bool halves =
        has_extension(api, "GL_EXT_color_buffer_half_float") || has_extension(api, "GL_EXT_color_buffer_float");
    return (has_extension(api, "GL_EXT_blend_func_extended") ? TRAIT_DUAL_SOURCE : 0U) |
           (halves ? TRAIT_HALF_TARGETS : 0U) |
           (has_extension(api, "GL_EXT_sRGB_write_control") ? TRAIT_SRGB_SWITCH : 0U);
}

static uint32_t desktop_traits(const gl_api *api, int version)
{
    bool is_old_style = gl_integer(api, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
    return TRAIT_DESKTOP | TRAIT_SRGB_SWITCH | TRAIT_HALF_TARGETS | TRAIT_DUAL_SOURCE |
           (is_old_style ? TRAIT_COMPATIBILITY : 0U) |
           (version >= 45 || has_extension(api, "GL_ARB_clip_control") ? TRAIT_CLIP_CONTROL : 0U);
}

// The text is "4.5 ..." or "OpenGL ES 3.0 ...". Gives 45 or 30.
static int version_in(const char *text)
{
    text += strcspn(text, "0123456789");
    return text[0] && text[1] == '.' && text[2] ? (text[0] - '0') * 10 + (text[2] - '0') : 0;
}

const char *gesso__gl_load(gl_api *api, gesso_gl_loader *load, void *user)
{
    const char *const too_old = "Gesso needs OpenGL 3.3 or OpenGL ES 3.0; ask for one of them when making the context";
    bool has_all = true;
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        gesso_gl_function found = load(user, FUNCTIONS[i].name);
        memcpy((char *)api + FUNCTIONS[i].offset, (const void *)&found, sizeof found);
        has_all &= found != NULL;
    }
    const char *text = api->GetString ? api->GetString(GL_VERSION) : NULL;
    if (!text) {
        return "no OpenGL context is current, or the loader does not find glGetString; make one current first";
    }
    bool is_es = strstr(text, "OpenGL ES") == text;
    int version = version_in(text);
    if (!has_all || version < (is_es ? 30 : 33)) {
        return too_old;
    }
    api->traits = is_es ? es_traits(api) : desktop_traits(api, version);
    api->PolygonMode = (void(GL_CALL *)(uint32_t, uint32_t))load(user, "glPolygonMode");
    api->ClipControl = (void(GL_CALL *)(uint32_t, uint32_t))load(user, "glClipControl");
    api->traits &= api->ClipControl ? ~0U : ~(uint32_t)TRAIT_CLIP_CONTROL;
    api->max_size = gl_integer(api, GL_MAX_TEXTURE_SIZE);
    api->max_pages = gl_integer(api, GL_MAX_ARRAY_TEXTURE_LAYERS);
    return is_es || api->PolygonMode ? NULL : too_old;
}

void gesso__gl_define_texture(const gl_api *api, uint32_t *name, int32_t width, int32_t height, gl_format format)
{
    if (!*name) {
        api->GenTextures(1, name);
    }
    api->BindTexture(GL_TEXTURE_2D, *name);
    api->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    api->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    api->TexImage2D(GL_TEXTURE_2D, 0, format.internal, width, height, 0, format.layout, format.type, NULL);
}
