// The inventory. The tree is its model: an item is a node, and is where its parent is. So it takes its count and its
// cooldown with it.
#include "game.h"
#include "items.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BAG_SLOTS = 24 };

static const char *const STATS[STAT_COUNT] = {"Stats/Might", "Stats/Guard", "Stats/Spirit"};

static const struct {
    const char *name;
    uint32_t color;
} RARITIES[] = {
    {"Common", 0x9aa3b8}, {"Fine", 0x5fd08a}, {"Rare", 0x58a8ff}, {"Epic", 0xb878ff}, {"Legendary", 0xffa63d}};

static const item *item_of(gesso_context *ui, gesso_node node)
{
    return gesso_node_user(ui, node);
}

static gesso_node item_in(gesso_context *ui, gesso_node slot)
{
    return gesso_node_child(ui, gesso_node_find(ui, slot, "Holder"), 0);
}

static gesso_node slot_of(gesso_context *ui, gesso_node node)
{
    return gesso_node_parent(ui, gesso_node_parent(ui, node));
}

static bool takes(gesso_context *ui, gesso_node slot, gesso_node node)
{
    const char *name = gesso_node_name(ui, slot);
    return !node.id || strcmp(name, "Slot") == 0 || strcmp(name, item_of(ui, node)->kind) == 0;
}

// The zero node if the item cannot be worn.
static gesso_node gear_slot_for(gesso_context *ui, const inventory *bag, gesso_node node)
{
    gesso_node gear = gesso_node_find(ui, bag->screen, "Body/Hero/Gear");
    gesso_node slot = gesso_node_child(ui, gear, 0);
    for (int32_t i = 1; slot.id && !takes(ui, slot, node); i++) {
        slot = gesso_node_child(ui, gear, i);
    }
    return slot;
}

static void show_stats(gesso_context *ui, gesso_node panel, const int stats[STAT_COUNT], float most)
{
    for (int i = 0; i < STAT_COUNT; i++) {
        gesso_node stat = gesso_node_find(ui, panel, STATS[i]);
        show_number(ui, gesso_node_find(ui, stat, "Value"), stats[i]);
        gesso_tween fill = gesso_tween_number("anchor_max.x", (float)stats[i] / most, 0.25F);
        gesso_tween_start(ui, gesso_node_find(ui, stat, "Meter/Fill"), &fill);
    }
}

static void show_totals(gesso_context *ui, const inventory *bag)
{
    gesso_node hero = gesso_node_find(ui, bag->screen, "Body/Hero");
    gesso_node gear = gesso_node_find(ui, hero, "Gear");
    int totals[STAT_COUNT] = {20, 20, 20};
    for (int32_t slot = 0; slot < gesso_node_child_count(ui, gear); slot++) {
        const item *worn = item_of(ui, item_in(ui, gesso_node_child(ui, gear, slot)));
        for (int i = 0; worn && i < STAT_COUNT; i++) {
            totals[i] += worn->stats[i];
        }
    }
    show_stats(ui, hero, totals, 130);
}

static void show_details(gesso_context *ui, inventory *bag, gesso_node node)
{
    const item *thing = item_of(ui, node);
    if (!thing) {
        return;
    }
    bag->shown = node;
    gesso_node panel = gesso_node_find(ui, bag->screen, "Body/Details");
    gesso_color color = gesso_rgb(RARITIES[thing->rarity].color);
    char kind[64];
    (void)snprintf(kind, sizeof kind, "%s %s", RARITIES[thing->rarity].name, thing->kind);
    gesso_node_set_text(ui, gesso_node_find(ui, panel, "Words/Name"), thing->name);
    gesso_node_set_text(ui, gesso_node_find(ui, panel, "Words/Kind"), kind);
    gesso_node_set_text(ui, gesso_node_find(ui, panel, "Words/Lore"), thing->lore);
    gesso_node_set_color(ui, gesso_node_find(ui, panel, "Words/Kind"), color);
    gesso_node_set_tint(ui, gesso_node_find(ui, panel, "Art/Glow"), color);
    gesso_node_set_tint(ui, gesso_node_find(ui, panel, "Art/Ring"), color);
    gesso_node_set_sprite(ui, gesso_node_find(ui, panel, "Art/Icon"), gesso_sprite_find(ui, thing->sprite));
    show_stats(ui, panel, thing->stats, 100);

    gesso_node gear = gear_slot_for(ui, bag, node);
    const char *wear = gear.id == slot_of(ui, node).id ? "Unequip" : "Equip";
    gesso_node_set_text(ui, gesso_node_find(ui, panel, "Use/Label"), gear.id ? wear : "Use");
    gesso_set_interactable(ui, gesso_node_find(ui, panel, "Use"), gear.id || thing->cooldown > 0);
}

// Gives a node another parent without moving it on the screen, and lets it glide to (0, height) there.
static void glide(gesso_context *ui, gesso_node node, gesso_node parent, float height)
{
    gesso_vec2 at;
    gesso_local_to_screen(ui, node, (gesso_vec2){0, 0}, &at);
    gesso_screen_to_local(ui, parent, at, &at);
    gesso_node_set_parent(ui, node, parent);
    gesso_node_set_position(ui, node, at.x, at.y);
    gesso_slide_to(ui, node, 0, height, 0.15F);
    gesso_scale_to(ui, node, height > 0 ? 1.1F : 1, 0.15F);
}

static void put(gesso_context *ui, gesso_node node, gesso_node slot)
{
    if (node.id) {
        glide(ui, node, gesso_node_find(ui, slot, "Holder"), 0);
    }
}

// Swaps with what is in the other slot if both can take that, and else goes back.
static void move(gesso_context *ui, inventory *bag, gesso_node node, gesso_node from, gesso_node to)
{
    gesso_node other = item_in(ui, to);
    bool fits = takes(ui, to, node) && takes(ui, from, other);
    put(ui, fits ? other : (gesso_node){0}, from);
    put(ui, node, fits ? to : from);
    show_totals(ui, bag);
    show_details(ui, bag, node);
}

static void start_cooldown(gesso_context *ui, gesso_node node, float part)
{
    gesso_tween sweep = gesso_tween_number("image.fill_amount", 0, item_of(ui, node)->cooldown * part);
    sweep.from[0] = part;
    sweep.ease = GESSO_EASE_LINEAR;
    gesso_tween_start(ui, gesso_node_find(ui, node, "Corners/Cooldown"), &sweep);

    gesso_node needle = gesso_node_find(ui, node, "Corners/Needle");
    sweep.key = "rotation";
    sweep.from[0] = 360 * part;
    gesso_node_set_active(ui, needle, true);
    gesso_tween_start(ui, needle, &sweep);
}

static void consume(gesso_context *ui, gesso_node node)
{
    gesso_node count = gesso_node_find(ui, node, "Count");
    gesso_text label;
    gesso_text_get(ui, count, &label);
    int left = (int)strtol(label.text, NULL, 10);
    if (left > 0 && !gesso_tween_is_running(ui, gesso_node_find(ui, node, "Corners/Cooldown"), NULL)) {
        show_number(ui, count, left - 1);
        start_cooldown(ui, node, 1);
        gesso_tween drain = gesso_tween_number("canvas_group.grayscale", left == 1 ? 1 : 0, 0.4F);
        gesso_tween_start(ui, node, &drain);
    }
}

static gesso_node free_slot(gesso_context *ui, const inventory *bag)
{
    gesso_node slots = gesso_node_find(ui, bag->screen, "Body/Bag/Slots");
    int32_t index = 0;
    while (item_in(ui, gesso_node_child(ui, slots, index)).id) { // There are more slots than items.
        index++;
    }
    return gesso_node_child(ui, slots, index);
}

static void use_shown(gesso_context *ui, inventory *bag)
{
    cancel_carrying(ui, bag);
    gesso_node slot = slot_of(ui, bag->shown);
    gesso_node gear = gear_slot_for(ui, bag, bag->shown);
    if (gear.id) {
        move(ui, bag, bag->shown, slot, gear.id == slot.id ? free_slot(ui, bag) : gear);
    } else if (item_of(ui, bag->shown)->cooldown > 0) {
        consume(ui, bag->shown);
    }
}

static gesso_node hand_of(gesso_context *ui, const inventory *bag)
{
    return gesso_node_find(ui, bag->screen, "Hand");
}

static void move_hand(gesso_context *ui, const inventory *bag, gesso_vec2 on_screen)
{
    gesso_vec2 at;
    gesso_screen_to_local(ui, bag->screen, on_screen, &at);
    gesso_node_set_position(ui, hand_of(ui, bag), at.x, at.y);
}

static void hold_over(gesso_context *ui, const inventory *bag, gesso_node slot)
{
    gesso_vec2 corner;
    gesso_local_to_screen(ui, slot, (gesso_vec2){18, 6}, &corner);
    move_hand(ui, bag, corner);
}

static void pick_up(gesso_context *ui, inventory *bag, gesso_node slot)
{
    bag->carried = item_in(ui, slot);
    bag->taken = slot;
    if (bag->carried.id) {
        show_details(ui, bag, bag->carried);
        glide(ui, bag->carried, hand_of(ui, bag), 14);
    }
}

static void put_down(gesso_context *ui, inventory *bag, gesso_node slot)
{
    gesso_node node = bag->carried;
    bag->carried = (gesso_node){0};
    move(ui, bag, node, bag->taken, slot);
}

bool cancel_carrying(gesso_context *ui, inventory *bag)
{
    bool was_carrying = bag->carried.id != 0;
    if (was_carrying) {
        put_down(ui, bag, bag->taken);
    }
    return was_carrying;
}

// A pointer drags an item to a slot. Only the drag that picked it up counts, though other fingers may be dragging too.
static void on_drag(gesso_context *ui, const gesso_event *event, void *user)
{
    inventory *bag = user;
    bool is_ours = bag->carried.id && event->dragged.id == bag->taken.id;
    if (event->kind == GESSO_EVENT_BEGIN_DRAG && !bag->carried.id) {
        move_hand(ui, bag, event->position);
        pick_up(ui, bag, event->node);
    } else if (is_ours && event->kind == GESSO_EVENT_DRAG) {
        move_hand(ui, bag, event->position);
    } else if (is_ours && event->kind == GESSO_EVENT_DROP) {
        put_down(ui, bag, event->node);
        gesso_select(ui, event->node);
    } else if (is_ours && event->kind == GESSO_EVENT_END_DRAG) {
        cancel_carrying(ui, bag);
    }
}

// A gamepad picks an item up and puts it down with the same button. Putting it straight back uses it.
static void on_submit(gesso_context *ui, const gesso_event *event, void *user)
{
    inventory *bag = user;
    if (!bag->carried.id) {
        hold_over(ui, bag, event->node);
        pick_up(ui, bag, event->node);
    } else if (event->node.id == bag->taken.id) {
        use_shown(ui, bag);
    } else {
        put_down(ui, bag, event->node);
    }
}

static void on_select(gesso_context *ui, const gesso_event *event, void *user)
{
    inventory *bag = user;
    if (bag->carried.id) {
        hold_over(ui, bag, event->node);
    } else {
        show_details(ui, bag, item_in(ui, event->node));
    }
}

static void on_slot_click(gesso_context *ui, const gesso_event *event, void *user)
{
    inventory *bag = user;
    if (event->dragging) {
        return;
    }
    if (bag->carried.id) {
        put_down(ui, bag, event->node);
    } else if (item_in(ui, event->node).id) {
        show_details(ui, bag, item_in(ui, event->node));
        if (event->click_count == 2) {
            use_shown(ui, bag);
        }
    }
}

static void on_use(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)event;
    use_shown(ui, user);
}

static void listen_to_slots(gesso_context *ui, inventory *bag, const char *path)
{
    gesso_node group = gesso_node_find(ui, bag->screen, path);
    for (int32_t kind = GESSO_EVENT_BEGIN_DRAG; kind <= GESSO_EVENT_DROP; kind++) {
        listen_to_children(ui, group, kind, on_drag, bag);
    }
    listen_to_children(ui, group, GESSO_EVENT_SUBMIT, on_submit, bag);
    listen_to_children(ui, group, GESSO_EVENT_SELECT, on_select, bag);
    listen_to_children(ui, group, GESSO_EVENT_POINTER_CLICK, on_slot_click, bag);
}

static gesso_node add_item(gesso_context *ui, gesso_node screen, const item *thing)
{
    gesso_node slot = gesso_node_find(ui, gesso_node_find(ui, screen, "Body"), thing->place);
    gesso_node node =
        gesso_node_instantiate(ui, gesso_node_find(ui, screen, "Item"), gesso_node_find(ui, slot, "Holder"));
    gesso_node_set_name(ui, node, thing->sprite);
    gesso_node_set_user(ui, node, (void *)thing);
    gesso_node_set_tint(ui, node, gesso_rgb(RARITIES[thing->rarity].color));
    gesso_node_set_sprite(ui, gesso_node_find(ui, node, "Icon"), gesso_sprite_find(ui, thing->sprite));
    if (thing->count) {
        show_number(ui, gesso_node_find(ui, node, "Count"), thing->count);
    }
    return node;
}

void start_inventory(gesso_context *ui, gesso_node screen, inventory *bag)
{
    bag->screen = screen;
    for (int i = 0; i < BAG_SLOTS; i++) {
        gesso_node_instantiate(ui, gesso_node_find(ui, screen, "Slot"), gesso_node_find(ui, screen, "Body/Bag/Slots"));
    }
    for (int i = 0; i < ITEM_COUNT; i++) {
        gesso_node node = add_item(ui, screen, &ITEMS[i]);
        if (ITEMS[i].cooldown > 8) { // The journey so far has left these warm.
            start_cooldown(ui, node, 0.8F);
        }
    }
    listen_to_slots(ui, bag, "Body/Hero/Gear");
    listen_to_slots(ui, bag, "Body/Bag/Slots");
    listen_to_slots(ui, bag, "Body/Bag/Belt");
    gesso_on(ui, gesso_node_find(ui, screen, "Body/Details/Use"), GESSO_EVENT_CLICK, on_use, bag);
    show_totals(ui, bag);
    show_details(ui, bag, item_in(ui, gesso_node_find(ui, screen, "Body/Hero/Gear/Weapon")));
}
