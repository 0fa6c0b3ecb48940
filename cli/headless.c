#include "headless.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <dlfcn.h>
#include <string.h>

enum { MOST_DEVICES = 16 };

#define EGL_FUNCTION(made, type, name) ((type)(made)->find(name))

gesso_gl_function find_headless_function(void *user, const char *name)
{
    return ((const headless *)user)->find(name);
}

static bool start_context(headless *made, EGLDisplay display, headless_api api)
{
    const bool is_es = api == HEADLESS_ES;
    const EGLint es[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    if (!display || !EGL_FUNCTION(made, PFNEGLINITIALIZEPROC, "eglInitialize")(display, NULL, NULL)) {
        return false;
    }
    made->display = display;
    if (EGL_FUNCTION(made, PFNEGLBINDAPIPROC, "eglBindAPI")(is_es ? EGL_OPENGL_ES_API : EGL_OPENGL_API)) {
        made->context = EGL_FUNCTION(made, PFNEGLCREATECONTEXTPROC, "eglCreateContext")(display, EGL_NO_CONFIG_KHR,
                                                                                        NULL, is_es ? es : desktop);
    }
    if (made->context &&
        EGL_FUNCTION(made, PFNEGLMAKECURRENTPROC, "eglMakeCurrent")(display, NULL, NULL, made->context)) {
        return true;
    }
    close_headless(made);
    return false;
}

// Mesa has a platform for this. Other drivers offer their devices.
static bool start_on_any_display(headless *made, headless_api api)
{
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        EGL_FUNCTION(made, PFNEGLGETPLATFORMDISPLAYEXTPROC, "eglGetPlatformDisplayEXT");
    PFNEGLQUERYDEVICESEXTPROC list_devices = EGL_FUNCTION(made, PFNEGLQUERYDEVICESEXTPROC, "eglQueryDevicesEXT");
    if (!get_display) {
        return false;
    }
    bool started = start_context(made, get_display(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL), api);
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (!started && list_devices && list_devices(MOST_DEVICES, devices, &count)) {
        for (EGLint i = 0; i < count && !started; i++) {
            started = start_context(made, get_display(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL), api);
        }
    }
    return started;
}

const char *open_headless(headless *made, headless_api api)
{
    *made = (headless){0};
    // It is never unloaded, since drivers leave threads and exit handlers behind.
    void *library = dlopen("libEGL.so.1", RTLD_NOW);
    void *find = library ? dlsym(library, "eglGetProcAddress") : NULL;
    if (!find) {
        return "libEGL.so.1 cannot be loaded";
    }
    memcpy((void *)&made->find, (const void *)&find, sizeof find);
    return start_on_any_display(made, api) ? NULL : "EGL has no driver for OpenGL 3.3 or OpenGL ES 3.0";
}

void close_headless(headless *made)
{
    if (made->context) {
        EGL_FUNCTION(made, PFNEGLMAKECURRENTPROC, "eglMakeCurrent")(made->display, NULL, NULL, NULL);
        EGL_FUNCTION(made, PFNEGLDESTROYCONTEXTPROC, "eglDestroyContext")(made->display, made->context);
    }
    made->display = made->context = NULL;
}
