// The pictures of one screen.
#ifndef GESSO_CLI_GALLERY_SHOTS_H
#define GESSO_CLI_GALLERY_SHOTS_H

#include "gallery/folder.h"
#include "screen.h"

typedef struct device {
    const char *name; // Null for a size that the user gave.
    screen_size size;
    float dpi;
    bool turns; // It is held upright for a screen that was designed upright.
} device;

typedef struct shot {
    screen_size screen;
    gesso_pixel_box box; // The part of the screen that the picture shows. All zero if nothing is drawn.
    stored_name picture, thumbnail;
    bool was_hidden;
} shot;

// Start from {opened, folder}, and end with put_camera_away().
typedef struct camera {
    const screen *opened;
    gallery_folder *folder;
    bool is_upright;
    gesso_soft *renderer; // Kept from shot to shot for the textures that it has prepared.
} camera;

// These complain if they fail.
bool use_device(const camera *lens, const device *chosen);
// Pictures a node, even a hidden one, or for the zero node the screen as it is.
bool take_shot(camera *lens, gesso_node node, bool wants_thumbnail, shot *taken);

void put_camera_away(camera *lens);

// Whether it shows the whole screen, and is not cropped to something small.
bool is_whole(const shot *taken);

#endif
