// The guild's chat: a long history on a recycling list, to which the player adds.
#include "game.h"

#include <stdio.h>
#include <string.h>

enum { PLAYER, GUILD_SIZE = 6, HISTORY = 100000 };

static const struct {
    const char *name, *sprite, *place;
    uint32_t color;
} GUILD[GUILD_SIZE] = {
    {"Wren", "ranger", "Overlook Ridge", 0xffd98c},   {"Ser Aldric", "knight", "The Long Bridge", 0x8cc4ff},
    {"Farid", "wizard", "Citadel Library", 0x7fe0d4}, {"Kitsune", "fox", "Whispering Pines", 0xffa878},
    {"Meera", "wraith", "Under the Lake", 0xd0a4ff},  {"Old Hoot", "owl", "Asleep, probably", 0xb4e08c},
};

// The history is these over and over, and so takes no memory.
static const struct {
    int sender;
    const char *words;
} LINES[] = {
    {5, "Who left the fourth beacon burning all day? Oil does not grow on trees. Well, olives do. 🦉"},
    {3, "灯塔已经点亮了，我们在桥上见！"},
    {2, "הגשר פתוח, בואו מהר"},
    {PLAYER, "Found the key. It was under the lake, of course."},
    {4, "Θα φέρω τα φίλτρα. Увидимся у ворот!"},
    {1, "The gate opens at moonrise. Bring potions, and somebody who can read runes. ⚔️"},
    {3, "橋の上で待ってるよ！灯りを忘れないでね 🏮"},
    {2, "سأكون هناك قبل طلوع القمر ✨"},
    {4, "मैं झील के पास हूँ, बस पाँच मिनट में आई 🌙"},
    {PLAYER, "Five beacons lit, two to go. See you all up there! 🔥"},
};

enum { LINE_COUNT = sizeof LINES / sizeof LINES[0] };

static const char *const ANSWERS[GUILD_SIZE - 1] = {"Aye! 🛡️", "ممتاز، هيا بنا", "了解！🦊", "बहुत बढ़िया! 🎉",
                                                    "Hoo."};

static void align_row(gesso_context *ui, gesso_node row, bool is_own)
{
    gesso_horizontal_layout_group line;
    gesso_horizontal_layout_group_get(ui, row, &line);
    line.reverse_arrangement = is_own;
    line.child_alignment = is_own ? GESSO_ALIGN_UPPER_RIGHT : GESSO_ALIGN_UPPER_LEFT;
    gesso_horizontal_layout_group_set(ui, row, &line);

    gesso_node bubble = gesso_node_find(ui, row, "Bubble");
    gesso_box_style box;
    gesso_box_get(ui, bubble, &box);
    box.color = gesso_rgb(is_own ? 0x6b3d2a : 0x2b2a52);
    box.corners = is_own ? (gesso_corners){-1, 3, -1, -1} : (gesso_corners){3, -1, -1, -1};
    gesso_box_set(ui, bubble, &box);
}

static void bind_message(gesso_context *ui, const gesso_list_row *row, void *user)
{
    const chat *talk = user;
    const message *said =
        row->index < HISTORY ? NULL : &talk->recent[(talk->first + row->index - HISTORY) % REMEMBERED_MESSAGES];
    int sender = said ? said->sender : LINES[row->index % LINE_COUNT].sender;
    gesso_node name = gesso_node_find(ui, row->node, "Bubble/Sender");
    gesso_node_set_literal_text(ui, name, sender == PLAYER ? talk->player->name : GUILD[sender].name);
    gesso_node_set_color(ui, name, gesso_rgb(GUILD[sender].color));
    gesso_node_set_literal_text(ui, gesso_node_find(ui, row->node, "Bubble/Words"),
                                said ? said->words : LINES[row->index % LINE_COUNT].words);
    gesso_node_set_sprite(ui, gesso_node_find(ui, row->node, "Avatar/Disc/Face"),
                          sender == PLAYER ? talk->player->face : gesso_sprite_find(ui, GUILD[sender].sprite));
    align_row(ui, row->node, sender == PLAYER);
}

static void add_message(gesso_context *ui, chat *talk, int sender, const char *words)
{
    if (talk->count == REMEMBERED_MESSAGES) {
        talk->first = (talk->first + 1) % REMEMBERED_MESSAGES;
        talk->count--;
        gesso_list_remove(ui, talk->log, HISTORY, 1);
    }
    message *said = &talk->recent[(talk->first + talk->count) % REMEMBERED_MESSAGES];
    said->sender = sender;
    (void)snprintf(said->words, sizeof said->words, "%s", words);
    gesso_list_insert(ui, talk->log, HISTORY + talk->count++, 1);
}

static void answer(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)event;
    chat *talk = user;
    int turn = talk->count / 2 % (GUILD_SIZE - 1);
    add_message(ui, talk, 1 + turn, ANSWERS[turn]);
}

// False if there is nothing to say.
static bool say(gesso_context *ui, chat *talk, const char *words)
{
    if (strspn(words, " ") == strlen(words)) {
        return false;
    }
    add_message(ui, talk, PLAYER, words);
    gesso_list_scroll_to(ui, talk->log, HISTORY + talk->count - 1, GESSO_LIST_END, false);
    gesso_tween typing = gesso_tween_number("canvas_group.alpha", 1, 0.6F);
    typing.from[0] = 0;
    typing.back_and_forth = true;
    typing.on_finished = answer;
    typing.user = talk;
    gesso_tween_start(ui, talk->typing, &typing);
    return true;
}

static void on_send(gesso_context *ui, const gesso_event *event, void *user)
{
    chat *talk = user;
    bool keeps_writing = say(ui, talk, gesso_input_field_text(ui, talk->field)) && event->node.id == talk->field.id;
    gesso_input_field_set_text(ui, talk->field, "");
    if (keeps_writing) {
        gesso_input_field_activate(ui, talk->field);
    }
}

static void on_phrase(gesso_context *ui, const gesso_event *event, void *user)
{
    gesso_text label;
    gesso_text_get(ui, gesso_node_find(ui, event->node, "Label"), &label);
    say(ui, user, label.text);
}

static void add_members(gesso_context *ui, gesso_node members)
{
    for (int i = 0; i < GUILD_SIZE; i++) {
        gesso_node member = gesso_node_instantiate(ui, gesso_node_child(ui, members, 0), members);
        gesso_node_set_text(ui, gesso_node_find(ui, member, "Name"), GUILD[i].name);
        gesso_node_set_text(ui, gesso_node_find(ui, member, "Place"), GUILD[i].place);
        gesso_node_set_sprite(ui, gesso_node_find(ui, member, "Avatar/Disc/Face"),
                              gesso_sprite_find(ui, GUILD[i].sprite));
    }
}

// Finding fonts and making glyphs takes several frames' time, which is better spent while the game loads.
static void load_glyphs(gesso_context *ui, gesso_node words, gesso_node canvas)
{
    gesso_node holder = gesso_node_create(ui, canvas, NULL);
    for (int i = 0; i < LINE_COUNT; i++) {
        gesso_node_set_literal_text(ui, gesso_node_instantiate(ui, words, holder), LINES[i].words);
    }
    for (int i = 0; i < GUILD_SIZE - 1; i++) {
        gesso_node_set_literal_text(ui, gesso_node_instantiate(ui, words, holder), ANSWERS[i]);
    }
    gesso_update(ui, 0);
    gesso_node_destroy(ui, holder);
}

void start_chat(gesso_context *ui, gesso_node screen, chat *talk)
{
    gesso_node panel = gesso_node_find(ui, screen, "Body/Talk");
    talk->log = gesso_node_find(ui, panel, "Log");
    talk->field = gesso_node_find(ui, panel, "Entry/Field");
    talk->typing = gesso_node_find(ui, panel, "Typing");
    gesso_list_bind(ui, talk->log, HISTORY, bind_message, talk);
    gesso_on(ui, talk->field, GESSO_EVENT_TEXT_SUBMITTED, on_send, talk);
    gesso_on(ui, gesso_node_find(ui, panel, "Entry/Send"), GESSO_EVENT_CLICK, on_send, talk);
    listen_to_children(ui, gesso_node_find(ui, panel, "Phrases"), GESSO_EVENT_CLICK, on_phrase, talk);
    add_members(ui, gesso_node_find(ui, screen, "Body/Guild/Members"));
    load_glyphs(ui, gesso_node_find(ui, talk->log, "Content/Message/Bubble/Words"), gesso_node_parent(ui, screen));
}
