// The reader of replay scripts. Its values and messages are those of scenes.
#include "file/script.h"
#include <gesso/context.h>
#include <gesso/input.h>

#include "base/ascii.h"
#include "file/scene.h"

enum { MOST_FRAMES = 1000000, MOST_PICTURES = 1000 };

// In the order of gesso_action_kind.
static const char *const KEYS[] = {
    "frames", "dt",   "watch", "screen",      "set",  "select", "pointer", "down",    "up",         "click",  "wheel",
    "touch",  "move", "key",   "composition", "text", "submit", "cancel",  "inspect", "screenshot", "expect", NULL};

typedef struct script_reader {
    scene_reader scene;
    ARRAY(gesso_action) actions; // Of the step that is being read.
    ARRAY(const char *) scalars; // Of the value that is,
    ARRAY(char) text;            // and that value on one line.
    int32_t frames, pictures;    // In all the steps so far.
} script_reader;

static gesso_result read_as(script_reader *reader, const char *key, gesso_property_type type,
                            const char *const *choices, const yaml_item *item, gesso_value *value)
{
    return gesso__scene_read_value(
        &reader->scene, &(gesso_property){.name = key, .type = (int32_t)type, .choices = choices}, item, value);
}

static gesso_result read_text(script_reader *reader, const char *key, const yaml_item *item, const char **text)
{
    gesso_value value;
    TRY(read_as(reader, key, GESSO_PROPERTY_STRING, NULL, item, &value));
    *text = value.text;
    return GESSO_OK;
}

static gesso_result read_choice(script_reader *reader, const char *key, const char *const *choices,
                                const yaml_item *item, int32_t *choice)
{
    gesso_value value;
    TRY(read_as(reader, key, GESSO_PROPERTY_ENUM, choices, item, &value));
    *choice = value.integer;
    return GESSO_OK;
}

static gesso_result read_count(script_reader *reader, const char *key, int32_t least, const yaml_item *item,
                               int32_t *count)
{
    gesso_value value;
    TRY(read_as(reader, key, GESSO_PROPERTY_INT, NULL, item, &value));
    *count = value.integer;
    return *count >= least && *count <= MOST_FRAMES
               ? GESSO_OK
               : gesso__scene_mismatch(&reader->scene, key, least ? "1 to 1,000,000" : "0 to 1,000,000", item);
}

static gesso_result read_point(script_reader *reader, const char *key, const yaml_item *item, gesso_vec2 *point)
{
    gesso_value value;
    TRY(read_as(reader, key, GESSO_PROPERTY_VEC2, NULL, item, &value));
    *point = (gesso_vec2){value.numbers[0], value.numbers[1]};
    return GESSO_OK;
}

static gesso_result read_place(script_reader *reader, const char *key, const yaml_item *item, gesso_action *action)
{
    if (item->kind == YAML_LIST) {
        return read_point(reader, key, item, &action->point);
    }
    return item->kind == YAML_MAP || gesso__yaml_is_null(item)
               ? gesso__scene_mismatch(&reader->scene, key, "[x, y] or a node's path", item)
               : read_text(reader, key, item, &action->target);
}

static gesso_result read_move(script_reader *reader, const yaml_item *item, gesso_action *action)
{
    static const char *const names[] = {"left", "right", "up", "down", NULL};
    static const gesso_vec2 directions[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    if (item->kind == YAML_LIST) {
        return read_point(reader, "move", item, &action->point);
    }
    int32_t choice = 0;
    TRY(read_choice(reader, "move", names, item, &choice));
    action->point = directions[choice];
    return GESSO_OK;
}

static gesso_result read_touch(script_reader *reader, const yaml_item *map, gesso_action *action)
{
    static const char *const keys[] = {"down", "move", "up", "cancel", "finger", NULL};
    TRY(gesso__scene_read_fields(&reader->scene, &(field_table){.owner = "touch", .others = keys}, "", map, NULL));
    const yaml_item *finger = gesso__yaml_get(map, "finger");
    if (map->kind != YAML_MAP || map->count != (finger ? 2U : 1U)) {
        return gesso__scene_mismatch(&reader->scene, "touch",
                                     "one of down, move, up and cancel, as in {down: [10, 20]}", map);
    }
    while (!gesso__yaml_get(map, keys[action->phase])) {
        action->phase++;
    }
    TRY(read_place(reader, keys[action->phase], gesso__yaml_get(map, keys[action->phase]), action));
    return finger ? read_count(reader, "finger", 0, finger, &action->integer) : GESSO_OK;
}

// Such as "enter", "a" or "ctrl+shift+left".
static gesso_result read_key(script_reader *reader, const yaml_item *item, gesso_action *action)
{
    static const char *const modifiers[] = {"shift", "ctrl", "alt", "super", NULL};
    static const char *const names[] = {"backspace", "tab",       "enter",  "escape", "space", "delete",
                                        "left",      "right",     "up",     "down",   "home",  "end",
                                        "page_up",   "page_down", "insert", NULL};
    static const int32_t typing[] = {GESSO_KEY_BACKSPACE, GESSO_KEY_TAB,   GESSO_KEY_ENTER,
                                     GESSO_KEY_ESCAPE,    GESSO_KEY_SPACE, GESSO_KEY_DELETE};
    const char *text = "";
    TRY(read_text(reader, "key", item, &text));
    char *rest = gesso__arena_text(&reader->scene.load->memory, text, strlen(text));
    if (!rest) {
        return gesso__loader_out_of_memory(reader->scene.load);
    }
    for (char *letter = rest; *letter; letter++) {
        *letter = (char)ascii_lower(*letter);
    }
    yaml_item word = *item;
    int32_t choice = 0;
    for (char *plus; *rest && (plus = strchr(rest + 1, '+')); rest = plus + 1) {
        *plus = 0;
        word.text = rest;
        word.count = (uint32_t)strlen(rest);
        TRY(read_choice(reader, "a key's modifier", modifiers, &word, &choice));
        action->modifiers |= 1U << choice;
    }
    word.text = rest;
    word.count = (uint32_t)strlen(rest);
    if (word.count == 1) {
        action->integer = (unsigned char)*rest;
        return GESSO_OK;
    }
    TRY(read_choice(reader, "key", names, &word, &choice));
    int32_t past_typing = choice - (int32_t)COUNT_OF(typing);
    action->integer = past_typing < 0 ? typing[choice] : GESSO_KEY_LEFT + past_typing;
    return GESSO_OK;
}

static bool append(script_reader *reader, char letter)
{
    return ARRAY_PUSH(reader->scene.load->allocator, reader->text, letter);
}

// Writes an item as flow YAML, and lists its scalars. False when memory runs out.
static bool flatten(script_reader *reader, const yaml_item *item)
{
    bool fits = true;
    if (item->kind == YAML_SCALAR) {
        fits = ARRAY_PUSH(reader->scene.load->allocator, reader->scalars, item->text) &&
               (!item->quoted || append(reader, '\''));
        for (const char *letter = item->text; fits && *letter; letter++) {
            fits = append(reader, *letter) && (*letter != '\'' || !item->quoted || append(reader, '\''));
        }
        return fits && (!item->quoted || append(reader, '\''));
    }
    bool is_map = item->kind == YAML_MAP;
    fits = append(reader, is_map ? '{' : '[');
    for (uint32_t i = 0; fits && i < item->count * (is_map ? 2U : 1U); i++) {
        fits = (i == 0 || (append(reader, is_map && i % 2 ? ':' : ',') && append(reader, ' '))) &&
               flatten(reader, &item->items[i]);
    }
    return fits && append(reader, is_map ? '}' : ']');
}

static void *keep(script_reader *reader, const void *items, size_t count, size_t size)
{
    return gesso__arena_copy(&reader->scene.load->memory, items, count, size);
}

static gesso_result read_any(script_reader *reader, const yaml_item *item, gesso_action *action)
{
    reader->scalars.count = reader->text.count = 0;
    if (flatten(reader, item) && append(reader, 0)) {
        action->items = keep(reader, (const void *)reader->scalars.items, reader->scalars.count, sizeof(const char *));
        action->item_count = reader->scalars.count;
        action->text = item->kind == YAML_SCALAR ? item->text : keep(reader, reader->text.items, reader->text.count, 1);
    }
    return action->items && action->text ? GESSO_OK : gesso__loader_out_of_memory(reader->scene.load);
}

static gesso_result read_watch(script_reader *reader, const yaml_item *list, gesso_action *action)
{
    uint32_t count = 0;
    TRY(gesso__scene_expect_list(&reader->scene, "watch", list, &count));
    for (uint32_t i = 0; i < count; i++) {
        TRY(read_text(reader, "watch", &list->items[i], &action->text));
    }
    return count ? read_any(reader, list, action) : GESSO_OK;
}

static gesso_result read_seconds(script_reader *reader, const yaml_item *item, gesso_action *action)
{
    gesso_value value;
    TRY(read_as(reader, "dt", GESSO_PROPERTY_FLOAT, NULL, item, &value));
    action->point.x = value.numbers[0];
    return action->point.x >= 0 ? GESSO_OK : gesso__scene_mismatch(&reader->scene, "dt", "0 seconds or more", item);
}

static gesso_result read_action(script_reader *reader, const yaml_item *item, gesso_action *action)
{
    static const char *const buttons[] = {"left", "right", "middle", NULL};
    const char *key = KEYS[action->kind];
    switch (action->kind) {
    case GESSO_ACTION_FRAMES:
        return read_count(reader, key, 1, item, &action->integer);
    case GESSO_ACTION_DT:
        return read_seconds(reader, item, action);
    case GESSO_ACTION_WATCH:
        return read_watch(reader, item, action);
    case GESSO_ACTION_SCREEN:
    case GESSO_ACTION_WHEEL:
        return read_point(reader, key, item, &action->point);
    case GESSO_ACTION_SET:
    case GESSO_ACTION_EXPECT:
        return read_any(reader, item, action);
    case GESSO_ACTION_SELECT:
        return gesso__yaml_is_null(item) ? GESSO_OK : read_text(reader, key, item, &action->target);
    case GESSO_ACTION_POINTER:
        return read_place(reader, key, item, action);
    case GESSO_ACTION_DOWN:
    case GESSO_ACTION_UP:
    case GESSO_ACTION_CLICK:
        return read_choice(reader, key, buttons, item, &action->integer);
    case GESSO_ACTION_TOUCH:
        return read_touch(reader, item, action);
    case GESSO_ACTION_MOVE:
        return read_move(reader, item, action);
    case GESSO_ACTION_KEY:
        return read_key(reader, item, action);
    default:
        return read_text(reader, key, item, &action->text);
    }
}

static gesso_result add_action(script_reader *reader, int32_t kind, const yaml_item *target, const yaml_item *item)
{
    const yaml_item *place = target ? target : item;
    gesso_action action = {
        .kind = kind, .line = place->line, .column = place->column, .target = target ? target->text : NULL};
    if (kind >= GESSO_ACTION_SUBMIT && kind <= GESSO_ACTION_INSPECT) {
        gesso_value wanted;
        TRY(read_as(reader, KEYS[kind], GESSO_PROPERTY_BOOL, NULL, item, &wanted));
        if (!wanted.integer) {
            return GESSO_OK;
        }
    } else {
        TRY(read_action(reader, item, &action));
    }
    return ARRAY_PUSH(reader->scene.load->allocator, reader->actions, action)
               ? GESSO_OK
               : gesso__loader_out_of_memory(reader->scene.load);
}

// Some keys stand for several actions.
static gesso_result add_actions(script_reader *reader, int32_t kind, const yaml_item *item)
{
    uint32_t count = 0;
    if (kind == GESSO_ACTION_SET || kind == GESSO_ACTION_EXPECT) {
        TRY(gesso__scene_expect_map(&reader->scene, KEYS[kind], item, &count));
        for (uint32_t i = 0; i < count; i++) {
            TRY(add_action(reader, kind, yaml_key_at(item, i), yaml_value_at(item, i)));
        }
        return GESSO_OK;
    }
    bool is_list = (kind == GESSO_ACTION_TOUCH || kind == GESSO_ACTION_KEY) && item->kind == YAML_LIST;
    for (uint32_t i = 0; i < (is_list ? item->count : 1); i++) {
        TRY(add_action(reader, kind, NULL, is_list ? &item->items[i] : item));
    }
    return GESSO_OK;
}

static gesso_result count_work(script_reader *reader, const yaml_item *map)
{
    reader->frames++;
    for (uint32_t i = 0; i < reader->actions.count; i++) {
        const gesso_action *action = &reader->actions.items[i];
        reader->frames += action->kind == GESSO_ACTION_FRAMES ? action->integer - 1 : 0;
        reader->pictures += action->kind == GESSO_ACTION_SCREENSHOT;
    }
    if (reader->frames > MOST_FRAMES || reader->pictures > MOST_PICTURES) {
        return gesso__scene_fail(&reader->scene, GESSO_ERROR_LIMIT, map, "the script is past the limit of %s",
                                 reader->frames > MOST_FRAMES ? "1,000,000 frames" : "1,000 screenshots");
    }
    return GESSO_OK;
}

static gesso_result read_step(script_reader *reader, const yaml_item *map, gesso_step *step)
{
    TRY(gesso__scene_read_fields(&reader->scene, &(field_table){.owner = "a step", .others = KEYS}, "", map, NULL));
    reader->actions.count = 0;
    for (int32_t kind = 0; KEYS[kind]; kind++) {
        const yaml_item *item = gesso__yaml_get(map, KEYS[kind]);
        TRY(item ? add_actions(reader, kind, item) : GESSO_OK);
    }
    TRY(count_work(reader, map));
    *step = (gesso_step){keep(reader, reader->actions.items, reader->actions.count, sizeof(gesso_action)),
                         reader->actions.count};
    return step->actions ? GESSO_OK : gesso__loader_out_of_memory(reader->scene.load);
}

static gesso_result read_script(script_reader *reader, gesso_script *script)
{
    loader *load = reader->scene.load;
    const yaml_item *list = NULL;
    TRY(gesso__parse_yaml_file(load, reader->scene.file, &list));
    if (list->kind != YAML_LIST) {
        return gesso__scene_fail(&reader->scene, GESSO_ERROR_BAD_FILE, list,
                                 "%s; a script is a list of steps, such as \"- click: left\"",
                                 gesso__yaml_is_null(list) ? "the file is empty" : "this is not a script");
    }
    gesso_step *steps = gesso__arena_alloc(&load->memory, list->count, sizeof *steps);
    if (!steps) {
        return gesso__loader_out_of_memory(load);
    }
    for (uint32_t i = 0; i < list->count; i++) {
        TRY(read_step(reader, &list->items[i], &steps[i]));
    }
    *script = (gesso_script){steps, list->count};
    return GESSO_OK;
}

gesso_result gesso__read_replay(gesso_context *ui, const char *path, const gesso_load_options *options,
                                void (*use)(void *user, const gesso_script *script), void *user)
{
    if (!path) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "a replay needs the path of its script");
    }
    loader load;
    gesso__loader_begin(&load, ui, options);
    script_reader reader = {.scene = {.load = &load, .file = path}};
    gesso_script script = {0};
    gesso_result result = gesso__loader_check_options(&load, path);
    result = result == GESSO_OK ? read_script(&reader, &script) : result;
    gesso__free(load.allocator, reader.actions.items);
    gesso__free(load.allocator, (const void *)reader.scalars.items);
    gesso__free(load.allocator, reader.text.items);
    if (result == GESSO_OK) {
        use(user, &script);
    }
    gesso__loader_end(&load);
    return result;
}
