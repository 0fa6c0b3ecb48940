// gesso render --renderer gl
#ifndef GESSO_CLI_RENDER_GL_H
#define GESSO_CLI_RENDER_GL_H

#include "screen.h"

// Fills the picture with straight alpha, or complains and returns false.
bool draw_with_gl(const screen *opened, const gesso_draw_list *list, gesso_color background,
                  const gesso_picture *picture);

#endif
