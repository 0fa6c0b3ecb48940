// What the viewer draws over a screen. It has a context of its own, so the screen stays as its file has it.
#ifndef GESSO_CLI_VIEW_OVERLAY_H
#define GESSO_CLI_VIEW_OVERLAY_H

#include <gesso/gesso.h>

typedef struct overlay {
    gesso_context *ui;
    gesso_node error, label, edges[4];
} overlay;

// False when memory runs out. Destroy `ui` either way.
bool create_overlay(overlay *made);

// Null hides it.
void show_error(const overlay *shown, const char *message);

// The topmost node that draws at a point, or else that takes the pointer there.
gesso_node node_at_point(gesso_context *screen, gesso_vec2 point);

// Outlines a node of another context, and labels it with its path, size and source. The zero node hides both.
void show_outline(const overlay *shown, gesso_context *screen, gesso_node node, const char *path);

#endif
