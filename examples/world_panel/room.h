// The game's own drawing, which knows nothing of Gesso: a floor and a cube.
#ifndef ROOM_H
#define ROOM_H

// The camera is at (0, EYE_HEIGHT, -EYE_DISTANCE), and looks along +z.
#define EYE_HEIGHT 1.5F
#define EYE_DISTANCE 5.0F
#define FIELD_OF_VIEW 50.0F
#define NEAR_PLANE 0.3F
#define FAR_PLANE 100.0F

typedef struct room {
    unsigned program, vertex_array;
    float angle; // Of the cube, in radians.
    float color[3];
} room;

// Both need an OpenGL context to be current.
void create_room(room *made);
void draw_room(const room *shown, int width, int height);

#endif
