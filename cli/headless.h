// An OpenGL context with no window. EGL is loaded only now, so that the command starts on a machine that has none.
#ifndef GESSO_CLI_HEADLESS_H
#define GESSO_CLI_HEADLESS_H

#include <gesso/gl.h>

typedef enum headless_api { HEADLESS_DESKTOP, HEADLESS_ES } headless_api;

typedef struct headless {
    gesso_gl_function (*find)(const char *name);
    void *display, *context;
} headless;

// Makes an OpenGL 3.3 or OpenGL ES 3.0 context current. Returns what went wrong, or null. Close it either way.
const char *open_headless(headless *made, headless_api api);
void close_headless(headless *made);

// A gesso_gl_loader, whose `user` is the headless.
gesso_gl_function find_headless_function(void *user, const char *name);

#endif
