// An OpenGL game with a HUD over it, and a panel that stands in its world, behind the cube, and can be clicked.
#include <stdio.h>

#include <gesso/gesso.h>
#include <gesso/sdl.h>

#if GESSO_SDL_VERSION == 3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#define SDL_EVENT_QUIT SDL_QUIT
#endif

#include "room.h"

typedef struct game {
    room scene;
    gesso_node score, speed;
    int repaints;
} game;

static void repaint(gesso_context *ui, const gesso_event *event, void *user)
{
    static const float colors[3][3] = {{1, 0.55F, 0.2F}, {0.2F, 0.85F, 0.45F}, {0.35F, 0.55F, 1}};
    game *state = user;
    (void)event;
    SDL_memcpy(state->scene.color, colors[++state->repaints % 3], sizeof colors[0]);
    char text[32];
    snprintf(text, sizeof text, "Repaints: %d", state->repaints);
    gesso_node_set_text(ui, state->score, text);
}

// The game's camera, described again for Gesso.
static gesso_node add_camera(gesso_context *ui)
{
    gesso_node node = gesso_node_create(ui, gesso_world(ui), "Camera");
    gesso_transform place = gesso_transform_default();
    place.anchored_position.y = EYE_HEIGHT;
    place.z = -EYE_DISTANCE;
    gesso_transform_set(ui, node, &place);
    gesso_camera camera = gesso_camera_default();
    camera.field_of_view = FIELD_OF_VIEW;
    camera.near_clip_plane = NEAR_PLANE;
    camera.far_clip_plane = FAR_PLANE;
    gesso_camera_set(ui, node, &camera);
    return node;
}

static void add_world_panel(gesso_context *ui, game *state)
{
    gesso_canvas canvas = gesso_canvas_default();
    canvas.render_mode = GESSO_RENDER_MODE_WORLD_SPACE;
    canvas.world_camera = add_camera(ui);
    gesso_node sign = gesso_node_create(ui, gesso_world(ui), "Sign");
    gesso_canvas_set(ui, sign, &canvas);
    gesso_transform place = gesso_transform_default();
    place.anchored_position = (gesso_vec2){1.1F, 1.85F};
    place.z = 0.6F;
    place.rotation.y = 28;
    place.scale = (gesso_vec3){0.01F, 0.01F, 0.01F};
    gesso_transform_set(ui, sign, &place);

    gesso_node panel = gesso_panel_create(ui, sign);
    gesso_node_set_font_size(ui, gesso_label_create(ui, panel, "Cube control"), 28);
    gesso_on(ui, gesso_button_create(ui, panel, "Repaint"), GESSO_EVENT_CLICK, repaint, state);
    gesso_label_create(ui, panel, "Speed");
    state->speed = gesso_slider_create(ui, panel, 0, 3, 0.6F);
}

static void add_hud(gesso_context *ui, game *state)
{
    gesso_node panel = gesso_panel_create(ui, gesso_root(ui));
    gesso_node_set_anchors(ui, panel, 0, 1, 0, 1);
    gesso_node_set_pivot(ui, panel, 0, 1);
    gesso_node_set_position(ui, panel, 16, -16);
    gesso_node_set_size_delta(ui, panel, 180, 0);
    state->score = gesso_label_create(ui, panel, "Repaints: 0");
}

static bool run(gesso_context *ui, gesso_sdl *sdl, game *state)
{
    create_room(&state->scene);
    while (gesso_sdl_update(sdl) == GESSO_OK) {
        gesso_slider speed;
        gesso_slider_get(ui, state->speed, &speed);
        state->scene.angle += speed.value * gesso_frame_seconds(ui);
        gesso_screen screen = gesso_screen_get(ui);
        draw_room(&state->scene, screen.width, screen.height);
        if (gesso_sdl_draw(sdl) != GESSO_OK) {
            break;
        }
        gesso_sdl_present(sdl);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) {
                return true;
            }
            gesso_sdl_event(sdl, &event);
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    (void)argc;
    (void)argv;
    game state = {0};
    gesso_context *ui = gesso_create(NULL);
    add_world_panel(ui, &state);
    add_hud(ui, &state);

    gesso_sdl_config config = gesso_sdl_config_default();
    config.opengl = true;
    config.gl_target.depth_test = true;
    gesso_sdl *sdl = gesso_sdl_open(ui, "World panel", 960, 540, &config);
    bool failed = !sdl || !run(ui, sdl, &state);
    if (failed) {
        fprintf(stderr, "%s\n", gesso_error(ui));
    }
    gesso_sdl_destroy(sdl);
    gesso_destroy(ui);
    return failed;
}
