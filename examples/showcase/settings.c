// The settings that a front end can show by itself: brightness, embers, and the player's name and portrait.
#include "game.h"

#include <stdio.h>

static void show_level(gesso_context *ui, gesso_node slider, float value)
{
    show_number(ui, gesso_node_find(ui, slider, "Value"), (int)(value + 0.5F));
}

static void on_slider(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)user;
    show_level(ui, event->node, event->value);
}

static void on_brightness(gesso_context *ui, const gesso_event *event, void *user)
{
    static const char *const pictures[] = {"Game/Valley", "Game/Veil", "Game/Settings/Body/Preview/Arch/Window/Valley"};
    (void)user;
    float level = 0.5F + event->value / 100;
    for (size_t i = 0; i < sizeof pictures / sizeof pictures[0]; i++) {
        gesso_node_set_tint(ui, gesso_find(ui, pictures[i]), (gesso_color){level, level, level, 1});
    }
}

static void on_embers(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)user;
    gesso_node_set_active(ui, gesso_find(ui, "Game/Menu/Embers"), event->value != 0);
}

static void on_name(gesso_context *ui, const gesso_event *event, void *user)
{
    static const char *const labels[] = {"Game/Menu/Safe/Player/Name", "Game/Inventory/Body/Hero/Name",
                                         "Game/Chat/Body/Guild/Members/Member[1]/Name"};
    game_state *game = user;
    if (event->text[0]) {
        (void)snprintf(game->player.name, sizeof game->player.name, "%s", event->text);
    }
    gesso_input_field_set_text(ui, event->node, game->player.name);
    for (size_t i = 0; i < sizeof labels / sizeof labels[0]; i++) {
        gesso_node_set_literal_text(ui, gesso_find(ui, labels[i]), game->player.name);
    }
    gesso_list_refresh(ui, game->chat.log, 0, INT32_MAX);
}

static void on_face(gesso_context *ui, const gesso_event *event, void *user)
{
    static const char *const avatars[] = {"Game/Menu/Safe/Player/Avatar", "Game/Inventory/Body/Hero/Avatar",
                                          "Game/Chat/Body/Guild/Members/Member[1]/Avatar"};
    game_state *game = user;
    if (event->value == 0) {
        return;
    }
    game->player.face = gesso_sprite_find(ui, gesso_node_name(ui, event->node));
    for (size_t i = 0; i < sizeof avatars / sizeof avatars[0]; i++) {
        gesso_node_set_sprite(ui, gesso_node_find(ui, gesso_find(ui, avatars[i]), "Disc/Face"), game->player.face);
    }
    gesso_list_refresh(ui, game->chat.log, 0, INT32_MAX);
}

void start_settings(game_state *game, gesso_node screen)
{
    gesso_context *ui = game->ui;
    gesso_node panel = gesso_node_find(ui, screen, "Body/Panel");
    for (gesso_node node = panel; node.id; node = gesso_node_next(ui, node, panel)) {
        gesso_slider slider;
        if (gesso_slider_get(ui, node, &slider) == GESSO_OK) {
            show_level(ui, node, slider.value);
            gesso_on(ui, node, GESSO_EVENT_VALUE_CHANGED, on_slider, NULL);
        }
    }
    gesso_on(ui, gesso_node_find(ui, panel, "Display/Brightness/Control"), GESSO_EVENT_VALUE_CHANGED, on_brightness,
             NULL);
    gesso_on(ui, gesso_node_find(ui, panel, "Display/Embers/Control"), GESSO_EVENT_VALUE_CHANGED, on_embers, NULL);
    gesso_on(ui, gesso_node_find(ui, panel, "Profile/Name/Control/Field"), GESSO_EVENT_END_EDIT, on_name, game);
    listen_to_children(ui, gesso_node_find(ui, panel, "Profile/Faces/Row"), GESSO_EVENT_VALUE_CHANGED, on_face, game);
}
