// The settings. A front end can show some by itself: brightness, embers, and the player's name and portrait.
// All are kept in a file, as lines of PATH:key=value.
#include "game.h"

#include <stdio.h>
#include <string.h>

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

static const char NAME_FIELD[] = "Game/Settings/Body/Panel/Profile/Name/Control/Field";

static void take_name(game_state *game)
{
    static const char *const labels[] = {"Game/Menu/Safe/Player/Name", "Game/Inventory/Body/Hero/Name",
                                         "Game/Chat/Body/Guild/Members/Member[1]/Name"};
    gesso_context *ui = game->ui;
    gesso_node field = gesso_find(ui, NAME_FIELD);
    const char *name = gesso_input_field_text(ui, field);
    if (name[0]) {
        (void)snprintf(game->player.name, sizeof game->player.name, "%s", name);
    }
    gesso_input_field_set_text(ui, field, game->player.name);
    for (size_t i = 0; i < sizeof labels / sizeof labels[0]; i++) {
        gesso_node_set_literal_text(ui, gesso_find(ui, labels[i]), game->player.name);
    }
    gesso_list_refresh(ui, game->chat.log, 0, INT32_MAX);
}

static void on_name(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)ui;
    (void)event;
    take_name(user);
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
    gesso_on(ui, gesso_find(ui, NAME_FIELD), GESSO_EVENT_END_EDIT, on_name, game);
    listen_to_children(ui, gesso_node_find(ui, panel, "Profile/Faces/Row"), GESSO_EVENT_VALUE_CHANGED, on_face, game);
}

static void write_setting(gesso_context *ui, gesso_node node, FILE *file)
{
    char path[256];
    gesso_node_path(ui, node, path, sizeof path);
    gesso_slider slider;
    gesso_toggle toggle;
    gesso_dropdown dropdown;
    if (strstr(path, "/Choice/")) {
        return; // The toggles in a dropdown are its own.
    }
    if (gesso_slider_get(ui, node, &slider) == GESSO_OK) {
        (void)fprintf(file, "%s:slider.value=%g\n", path, (double)slider.value);
    } else if (gesso_toggle_get(ui, node, &toggle) == GESSO_OK) {
        (void)fprintf(file, "%s:toggle.is_on=%s\n", path, toggle.is_on ? "true" : "false");
    } else if (gesso_dropdown_get(ui, node, &dropdown) == GESSO_OK) {
        (void)fprintf(file, "%s:dropdown.value=%d\n", path, (int)dropdown.value);
    }
}

static const char *const SHEETS[] = {"Game/Settings/Body/Panel/Display", "Game/Settings/Body/Panel/Audio",
                                     "Game/Settings/Body/Panel/Profile"};

enum { SHEET_COUNT = sizeof SHEETS / sizeof SHEETS[0] };

bool save_settings(const game_state *game, const char *path)
{
    gesso_context *ui = game->ui;
    char draft[4096];
    (void)snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "w");
    if (!file) {
        return false;
    }
    for (int i = 0; i < SHEET_COUNT; i++) {
        gesso_node sheet = gesso_find(ui, SHEETS[i]);
        for (gesso_node node = sheet; node.id; node = gesso_node_next(ui, node, sheet)) {
            write_setting(ui, node, file);
        }
    }
    (void)fprintf(file, "%s:input_field.text=%s\n", NAME_FIELD, game->player.name);
#ifdef _WIN32
    (void)remove(path); // There, rename() replaces nothing.
#endif
    return fclose(file) == 0 && rename(draft, path) == 0;
}

static void show_sheets(gesso_context *ui, int count)
{
    for (int i = 0; i < SHEET_COUNT; i++) {
        gesso_node_set_active(ui, gesso_find(ui, SHEETS[i]), i < count);
    }
}

void load_settings(game_state *game, const char *path)
{
    gesso_context *ui = game->ui;
    FILE *file = fopen(path, "r");
    if (!file) {
        return;
    }
    // Only controls that are active tell their listeners of a new value.
    show_screen(game, "Settings");
    show_sheets(ui, SHEET_COUNT);
    gesso_settle(ui);
    for (char line[512]; fgets(line, sizeof line, file);) {
        line[strcspn(line, "\r\n")] = 0;
        char *equals = strchr(line, '=');
        if (equals) {
            *equals = 0;
            gesso_set_from_text(ui, line, equals + 1);
        }
    }
    (void)fclose(file);
    gesso_settle(ui);
    take_name(game);
    show_sheets(ui, 1);
    show_screen(game, "Menu");
}
