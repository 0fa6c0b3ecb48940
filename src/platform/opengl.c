// Drawing with the OpenGL renderer, in place of the software renderer's picture.
#include "glue.h"

#if GESSO_SDL_VERSION == 3
#include <SDL3/SDL_opengl.h>
#else
#include <SDL_opengl.h>
#endif

static gesso_gl_function find_function(void *user, const char *name)
{
    (void)user;
    return (gesso_gl_function)SDL_GL_GetProcAddress(name);
}

static SDL_GLContext create_context(SDL_Window *window, int profile, int minor_version)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
    return SDL_GL_CreateContext(window);
}

SDL_GLContext gesso__sdl_create_opengl_context(SDL_Window *window)
{
    SDL_GLContext context = create_context(window, SDL_GL_CONTEXT_PROFILE_CORE, 3);
    context = context ? context : create_context(window, SDL_GL_CONTEXT_PROFILE_ES, 0);
    if (context) {
        SDL_GL_SetSwapInterval(1);
    }
    return context;
}

void gesso__sdl_clear_opengl(gesso_color color)
{
    PFNGLCLEARBUFFERFVPROC clear = (PFNGLCLEARBUFFERFVPROC)find_function(NULL, "glClearBufferfv");
    if (clear) {
        clear(GL_COLOR, 0, (const float[4]){color.r * color.a, color.g * color.a, color.b * color.a, color.a});
    }
}

#ifdef GESSO_GL

void gesso__sdl_default_opengl(gesso_sdl_config *config)
{
    config->gl = gesso_gl_config_default(find_function, NULL);
    config->gl_target = gesso_gl_target_default();
}

bool gesso__sdl_start_opengl(gesso_sdl *sdl)
{
    gesso_gl_config *config = &sdl->config.gl;
    config->allocator = config->allocator.resize ? config->allocator : *gesso_context_allocator(sdl->ui);
    sdl->gl = gesso_gl_create(config);
    if (!sdl->gl) {
        gesso_fail(sdl->ui, GESSO_ERROR_OUT_OF_MEMORY,
                   "the OpenGL renderer cannot start: memory has run out, or the config's `gl` is not valid");
    }
    return sdl->gl != NULL;
}

void gesso__sdl_stop_opengl(gesso_sdl *sdl)
{
    gesso_gl_destroy(sdl->gl);
}

gesso_result gesso__sdl_draw_with_opengl(gesso_sdl *sdl)
{
    if (sdl->config.background.a > 0) {
        gesso__sdl_clear_opengl(sdl->config.background);
    }
    gesso_result result = gesso_gl_render(sdl->gl, gesso_get_draw_list(sdl->ui), &sdl->config.gl_target);
    return result == GESSO_OK ? result : gesso_fail(sdl->ui, result, gesso_gl_error(sdl->gl));
}

#else

void gesso__sdl_default_opengl(gesso_sdl_config *config)
{
    (void)config;
}

bool gesso__sdl_start_opengl(gesso_sdl *sdl)
{
    return gesso__sdl_draw_with_opengl(sdl) == GESSO_OK;
}

void gesso__sdl_stop_opengl(gesso_sdl *sdl)
{
    (void)sdl;
}

gesso_result gesso__sdl_draw_with_opengl(gesso_sdl *sdl)
{
    return gesso_fail(sdl->ui, GESSO_ERROR_NOT_FOUND, "Gesso was built without its OpenGL renderer; turn GESSO_GL on");
}

#endif
