// What the manual's fragments of C take for granted: the reader's variables and functions, and raylib's.
#ifndef GESSO_TESTS_DOCS_NAMES_H
#define GESSO_TESTS_DOCS_NAMES_H

#include <math.h>
#include <stdio.h>

#include <gesso/batch.h>
#include <gesso/gesso.h>
#include <gesso/gl.h>

extern gesso_context *ui, *menu_ui, *shop_ui;
extern gesso_node node, dialog, shop;
extern gesso_sprite panel;
extern gesso_load_report load_report;
extern int32_t width, height, score_count;
extern float seconds, x, y;
extern size_t size;
extern bool running;
extern void *pixels, *bytes, *game, *heap, *jobs, *archive, *scores;
extern struct SDL_Window *window;
extern struct SDL_Renderer *renderer;

typedef struct score {
    const char *name;
} score;

void on_start(gesso_context *ui, const gesso_event *event, void *user);
void show_next(gesso_context *ui, const gesso_event *event, void *user);
void start_game(void *game);
void open_profile(int32_t index);
void open_my_menus(gesso_context *ui);
void handle_in_game(const void *event);
void draw_game(struct SDL_Renderer *renderer);
void draw_world(void);
void *game_realloc(void *heap, void *block, size_t size);
void game_parallel_for(void *jobs, int32_t count, gesso_soft_job *job, void *job_data);
const void *game_archive_find(void *archive, const char *path, size_t *size);
float rect_factor(uint32_t link, gesso_vec2 pixel);
float shape_factor(uint32_t link, gesso_vec2 pixel);

// Debian 12 has no raylib, so these only let the Gesso calls round them be checked.
typedef struct Image {
    void *data;
} Image;
typedef int Texture2D;
enum { BLANK, WHITE, MOUSE_BUTTON_LEFT, BLEND_ALPHA_PREMULTIPLY };
Image GenImageColor(int width, int height, int color);
Texture2D LoadTextureFromImage(Image image);
void UpdateTexture(Texture2D texture, const void *pixels), DrawTexture(Texture2D texture, int x, int y, int tint);
bool WindowShouldClose(void), IsMouseButtonPressed(int), IsMouseButtonReleased(int), IsMouseButtonDown(int);
int GetMouseX(void), GetMouseY(void);
float GetMouseWheelMove(void), GetFrameTime(void);
void BeginDrawing(void), EndDrawing(void), BeginBlendMode(int mode), EndBlendMode(void);

#endif
