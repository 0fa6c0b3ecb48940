#include "room.h"

#include <math.h>

#if GESSO_SDL_VERSION == 3
#include <SDL3/SDL.h>
#include <SDL3/SDL_opengles2.h>
#else
#include <SDL.h>
#include <SDL_opengles2.h>
#endif

// A game would use its own loader.
#define GL(type, name) ((type)SDL_GL_GetProcAddress(#name))

// The first 36 vertices are the cube, and the next 36 another that is flattened into the floor.
static const char VERTEX_SHADER[] =
    "uniform vec4 lens; uniform vec3 pose; uniform vec3 paint; out vec3 color; out vec2 tile;"
    "void main() {"
    "    int face = gl_VertexID / 6 % 6; int corner = gl_VertexID % 6; corner -= corner / 3 * 2;"
    "    vec3 p = vec3(corner & 1, corner >> 1, face & 1) * 2.0 - 1.0; vec3 n = vec3(0, 0, p.z);"
    "    for (int i = 0; i < face / 2; i++) { p = p.zxy; n = n.zxy; }"
    "    mat3 turn = mat3(cos(pose.z), 0, sin(pose.z), 0, 1, 0, -sin(pose.z), 0, cos(pose.z));"
    "    bool is_floor = gl_VertexID >= 36;"
    "    p = is_floor ? p * vec3(30, 0.01, 30) : turn * p * 0.55 + vec3(-0.35, 0.56, -0.4);"
    "    color = is_floor ? vec3(0.2, 0.24, 0.3) : paint * (0.65 + 0.35 * dot(turn * n, vec3(0.5, 0.75, -0.45)));"
    "    tile = is_floor ? p.xz : vec2(0.5);"
    "    p += vec3(0, -pose.x, pose.y);"
    "    gl_Position = vec4(p.xy * lens.xy, p.z * lens.z + lens.w, p.z);"
    "}";

static const char FRAGMENT_SHADER[] =
    "in vec3 color; in vec2 tile; out vec4 result;"
    "void main() {"
    "    float dark = mod(floor(tile.x) + floor(tile.y), 2.0);"
    "    vec3 lit = color * (1.0 - 0.2 * dark);"
    "    result = vec4(mix(lit, vec3(0.07, 0.09, 0.13), min(length(tile) / 14.0, 1.0)), 1);"
    "}";

static void attach(GLuint program, GLenum stage, const char *source)
{
    int profile = 0;
    SDL_GL_GetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, &profile);
    const char *parts[] = {profile == SDL_GL_CONTEXT_PROFILE_ES ? "#version 300 es\n" : "#version 330 core\n",
                           "precision highp float;", source};
    GLuint shader = GL(PFNGLCREATESHADERPROC, glCreateShader)(stage);
    GL(PFNGLSHADERSOURCEPROC, glShaderSource)(shader, 3, parts, NULL);
    GL(PFNGLCOMPILESHADERPROC, glCompileShader)(shader);
    GL(PFNGLATTACHSHADERPROC, glAttachShader)(program, shader);
}

void create_room(room *made)
{
    *made = (room){.program = GL(PFNGLCREATEPROGRAMPROC, glCreateProgram)(), .angle = 0.6F, .color = {1, 0.55F, 0.2F}};
    attach(made->program, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach(made->program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    GL(PFNGLLINKPROGRAMPROC, glLinkProgram)(made->program);
    GL(PFNGLGENVERTEXARRAYSOESPROC, glGenVertexArrays)(1, &made->vertex_array);

    // This is set once: Gesso leaves it all as it finds it.
    GL(PFNGLUSEPROGRAMPROC, glUseProgram)(made->program);
    GL(PFNGLBINDVERTEXARRAYOESPROC, glBindVertexArray)(made->vertex_array);
    GL(PFNGLENABLEPROC, glEnable)(GL_DEPTH_TEST);
    GL(PFNGLCLEARCOLORPROC, glClearColor)(0.07F, 0.09F, 0.13F, 1);
}

static GLint uniform(const room *shown, const char *name)
{
    return GL(PFNGLGETUNIFORMLOCATIONPROC, glGetUniformLocation)(shown->program, name);
}

void draw_room(const room *shown, int width, int height)
{
    const float zoom = 1 / tanf(FIELD_OF_VIEW * 3.14159265F / 360);
    const float depth = FAR_PLANE - NEAR_PLANE;
    const float lens[4] = {zoom * (float)height / (float)width, zoom, (FAR_PLANE + NEAR_PLANE) / depth,
                           -2 * FAR_PLANE * NEAR_PLANE / depth};
    GL(PFNGLVIEWPORTPROC, glViewport)(0, 0, width, height);
    GL(PFNGLCLEARPROC, glClear)(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    GL(PFNGLUNIFORM4FVPROC, glUniform4fv)(uniform(shown, "lens"), 1, lens);
    GL(PFNGLUNIFORM3FPROC, glUniform3f)(uniform(shown, "pose"), EYE_HEIGHT, EYE_DISTANCE, shown->angle);
    GL(PFNGLUNIFORM3FVPROC, glUniform3fv)(uniform(shown, "paint"), 1, shown->color);
    GL(PFNGLDRAWARRAYSPROC, glDrawArrays)(GL_TRIANGLES, 0, 72);
}
