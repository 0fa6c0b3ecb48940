// Loading the game, and going from screen to screen.
#include "game.h"

#include <stdio.h>
#include <string.h>

void show_screen(game_state *game, const char *name)
{
    gesso_context *ui = game->ui;
    gesso_node_set_active(ui, game->screen, false);
    game->screen = gesso_node_find(ui, game->root, name);
    gesso_node_set_active(ui, game->screen, true);
    gesso_fade_to(ui, gesso_node_find(ui, game->root, "Veil"), strcmp(name, "Menu") == 0 ? 0 : 1, 0.3F);
}

void show_number(gesso_context *ui, gesso_node label, int number)
{
    char text[16];
    (void)snprintf(text, sizeof text, "%d", number);
    gesso_node_set_text(ui, label, text);
}

void listen_to_children(gesso_context *ui, gesso_node parent, int32_t kind, gesso_event_callback callback, void *user)
{
    for (int32_t i = 0; i < gesso_node_child_count(ui, parent); i++) {
        gesso_on(ui, gesso_node_child(ui, parent, i), kind, callback, user);
    }
}

// An entry of the menu has the name of its screen.
static void on_entry(gesso_context *ui, const gesso_event *event, void *user)
{
    show_screen(user, gesso_node_name(ui, event->node));
}

static void on_back(gesso_context *ui, const gesso_event *event, void *user)
{
    game_state *game = user;
    if (!cancel_carrying(ui, &game->inventory) || event->kind == GESSO_EVENT_CLICK) {
        show_screen(game, "Menu");
    }
}

static void on_leave(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)event;
    gesso_node_set_active(ui, gesso_node_find(ui, ((game_state *)user)->root, "Leave"), true);
}

static gesso_node link_screen(game_state *game, gesso_node entries, const char *name)
{
    gesso_context *ui = game->ui;
    gesso_node screen = gesso_node_find(ui, game->root, name);
    gesso_on(ui, gesso_node_find(ui, entries, name), GESSO_EVENT_CLICK, on_entry, game);
    gesso_on(ui, gesso_node_find(ui, screen, "Back"), GESSO_EVENT_CLICK, on_back, game);
    gesso_on(ui, screen, GESSO_EVENT_CANCEL, on_back, game);
    return screen;
}

static void print_message(void *user, gesso_result result, const char *text)
{
    (void)user;
    (void)fprintf(stderr, "%s: %s\n", result == GESSO_OK ? "warning" : "showcase", text);
}

void open_game(game_state *game)
{
    gesso_config config = gesso_config_default();
    config.log = print_message;
    gesso_context *ui = gesso_create(&config);
    *game = (game_state){.player.name = "Wren", .chat.player = &game->player};
    if (!ui || gesso_load(ui, SHOWCASE_FOLDER "/scenes/game.gesso.yaml", NULL, NULL) != GESSO_OK) {
        gesso_destroy(ui);
        return;
    }
    use_system_fonts(ui, &game->system_font);
    game->ui = ui;
    game->player.face = gesso_sprite_find(ui, "ranger");
    game->root = gesso_find(ui, "Game");
    game->screen = gesso_node_find(ui, game->root, "Menu");

    gesso_node entries = gesso_node_find(ui, game->screen, "Safe/Column/Entries");
    gesso_on(ui, gesso_node_find(ui, entries, "Quit"), GESSO_EVENT_CLICK, on_leave, game);
    gesso_on(ui, game->screen, GESSO_EVENT_CANCEL, on_leave, game);
    start_inventory(ui, link_screen(game, entries, "Inventory"), &game->inventory);
    start_chat(ui, link_screen(game, entries, "Chat"), &game->chat);
    start_settings(game, link_screen(game, entries, "Settings"));
}

void close_game(game_state *game)
{
    gesso_destroy(game->ui);
    forget_system_fonts();
}
