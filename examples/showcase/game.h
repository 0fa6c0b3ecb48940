// Lanternfall, the front end of a game. Its look is all in scenes/; the C files give it behaviour.
#ifndef SHOWCASE_GAME_H
#define SHOWCASE_GAME_H

#include <gesso/gesso.h>

typedef struct inventory {
    gesso_node screen;
    gesso_node shown;          // The item in the details panel.
    gesso_node carried, taken; // The item in the hand, and the slot that it came from.
} inventory;

typedef struct profile {
    char name[128];
    gesso_sprite face;
} profile;

enum { REMEMBERED_MESSAGES = 256 };

typedef struct message {
    int sender; // An index into the guild.
    char words[512];
} message;

typedef struct chat {
    gesso_node log, field, typing;
    const profile *player;
    int first, count;                    // Of the ring.
    message recent[REMEMBERED_MESSAGES]; // What has been said since the game began.
} chat;

typedef struct game_state {
    gesso_context *ui;
    gesso_node root, screen;
    gesso_font system_font;
    profile player;
    inventory inventory;
    chat chat;
} game_state;

// Loads the scenes into a new context, and shows the menu. After a failure, which is printed, `ui` is null.
void open_game(game_state *game);
void close_game(game_state *game);

// "Menu", "Inventory", "Chat" or "Settings".
void show_screen(game_state *game, const char *name);

void show_number(gesso_context *ui, gesso_node label, int number);
void listen_to_children(gesso_context *ui, gesso_node parent, int32_t kind, gesso_event_callback callback, void *user);

void start_inventory(gesso_context *ui, gesso_node screen, inventory *bag);
// Puts back what is being carried. False if nothing is.
bool cancel_carrying(gesso_context *ui, inventory *bag);

void start_chat(gesso_context *ui, gesso_node screen, chat *talk);
void start_settings(game_state *game, gesso_node screen);
// With no such file the defaults stay.
void load_settings(game_state *game, const char *path);
bool save_settings(const game_state *game, const char *path);

// Has the context look among the system's fonts for the scripts that the game's own lack.
// It keeps the last that it found in `last`.
void use_system_fonts(gesso_context *ui, gesso_font *last);
void forget_system_fonts(void);

#endif
