#include "widget/dropdown/list.h"

#include <stdio.h>

#include "base/box.h"
#include "widget/control.h"
#include "widget/temporary.h"

#define STEP(call) ((void)(result == GESSO_OK && (result = (call))))

enum { LIST_SORTING_ORDER = 30000 };

// What an item, or with an index of -1 the blocker, does for its dropdown.
typedef struct dropdown_item {
    uint32_t marker;
    int32_t index;
    gesso_node dropdown;
} dropdown_item;

static uint32_t item_events(const void *component)
{
    return ((const dropdown_item *)component)->index < 0
               ? GESSO_EVENT_BIT(GESSO_EVENT_CLICK)
               : GESSO_EVENT_BIT(GESSO_EVENT_POINTER_ENTER) | GESSO_EVENT_BIT(GESSO_EVENT_CANCEL) |
                     GESSO_EVENT_BIT(GESSO_EVENT_MOVE) | GESSO_EVENT_BIT(GESSO_EVENT_VALUE_CHANGED);
}

// Moves scroll the list, and the items that then pass under a resting pointer must not take the selection back.
static void select_if_hovered(const gesso_call *call, const gesso_event *event)
{
    gesso_node dropdown = ((const dropdown_item *)call->component)->dropdown;
    if (!gesso_dropdown_list(call->ui, dropdown).id) {
        return;
    }
    dropdown_state *state = gesso__call_to(call->ui, dropdown, gesso_dropdown_type()).state;
    bool rests = event->delta.x == 0 && event->delta.y == 0;
    state->follows_moves = event->kind == GESSO_EVENT_MOVE || (state->follows_moves && rests);
    if (!state->follows_moves) {
        gesso_select(call->ui, call->node);
    }
}

static void handle_for_item(const gesso_call *call, gesso_event *event)
{
    const dropdown_item *item = call->component;
    if (event->kind == GESSO_EVENT_POINTER_ENTER || event->kind == GESSO_EVENT_MOVE) {
        select_if_hovered(call, event);
    } else if (event->kind == GESSO_EVENT_CLICK || event->kind == GESSO_EVENT_CANCEL) {
        gesso__choose_option(call->ui, item->dropdown, -1);
    } else if (event->kind == GESSO_EVENT_VALUE_CHANGED) {
        gesso__choose_option(call->ui, item->dropdown, item->index);
    }
}

static const dropdown_item ITEM_DEFAULTS = {.marker = MARKER_OF(dropdown_item)};

static const gesso_property ITEM_PROPERTIES[] = {
    PROPERTY(dropdown_item, index, INT, 0),
    PROPERTY(dropdown_item, dropdown, NODE, 0),
};

static const gesso_component_type ITEM = {COMPONENT_TABLE(dropdown_item, ITEM_DEFAULTS, ITEM_PROPERTIES),
                                          .events_of = item_events, .handle = handle_for_item};

static gesso_result link_to_dropdown(const gesso_call *call, gesso_node node, int32_t index)
{
    return gesso_component_add(call->ui, node, &ITEM, &(dropdown_item){ITEM_DEFAULTS.marker, index, call->node});
}

gesso_result gesso__show_option(gesso_context *ui, const gesso_option *option, gesso_node text, gesso_node image)
{
    gesso_result result = GESSO_OK;
    if (gesso_node_exists(ui, text) && gesso_node_text(ui, text)) {
        result = gesso_node_set_text(ui, text, option ? option->text : "");
    }
    gesso_image picture;
    if (gesso_node_exists(ui, image) && gesso_image_get(ui, image, &picture) == GESSO_OK) {
        picture.sprite = option ? option->image : (gesso_sprite){0};
        picture.enabled = picture.sprite.id != 0;
        STEP(gesso_image_set(ui, image, &picture));
    }
    return result;
}

// The node that is to `copy` as `node` is to `original`, or the zero node.
static gesso_node counterpart(gesso_context *ui, gesso_node original, gesso_node copy, gesso_node node)
{
    if (node.id == original.id || !gesso_node_exists(ui, node)) {
        return node.id == original.id ? copy : (gesso_node){0};
    }
    gesso_node parent = counterpart(ui, original, copy, gesso_node_parent(ui, node));
    return gesso_node_child(ui, parent, gesso_node_sibling_index(ui, node));
}

static gesso_node find_item(gesso_context *ui, gesso_node template)
{
    gesso_node node = template;
    do {
        node = gesso_node_next(ui, node, template);
    } while (node.id && !gesso_component_count(ui, node, gesso_toggle_type()));
    return node;
}

static gesso_result made(gesso_context *ui, gesso_node node)
{
    return node.id ? GESSO_OK : gesso__last_failure(ui);
}

// Puts a node in a layer of its own, over the canvas `under`.
static gesso_result lift(gesso_context *ui, gesso_node node, const gesso_canvas *under, int32_t order)
{
    gesso_canvas canvas = gesso_canvas_default();
    canvas.override_sorting = true;
    canvas.sorting_layer = under->sorting_layer;
    canvas.sorting_order = order;
    return gesso_canvas_set(ui, node, &canvas);
}

// The nearest canvas above a node that is sorted on its own.
static gesso_node sorting_canvas(gesso_context *ui, gesso_node node, gesso_canvas *canvas)
{
    gesso_node found = {0};
    *canvas = gesso_canvas_default();
    for (; node.id && !canvas->override_sorting; node = gesso_node_parent(ui, node)) {
        if (gesso_component_count(ui, node, gesso_canvas_type())) {
            gesso_canvas_get(ui, node, canvas);
            found = node;
        }
    }
    return found;
}

// The room that a template leaves below and above its item, in the content.
typedef struct item_room {
    float height, below, above;
} item_room;

static item_room room_of(gesso_context *ui, gesso_node item)
{
    gesso_transform transform;
    gesso_transform_get(ui, item, &transform);
    float content = gesso_node_rect(ui, gesso_node_parent(ui, item)).height;
    item_room room = {.height = gesso_node_rect(ui, item).height,
                      .below = transform.anchor_min.y * content + gesso_node_offsets(ui, item).min_y};
    room.above = content - room.below - room.height;
    return room;
}

static gesso_result place_item(gesso_context *ui, gesso_node item, item_room room, int32_t items_below)
{
    gesso_transform transform;
    gesso_transform_get(ui, item, &transform);
    transform.anchor_min.y = transform.anchor_max.y = 0;
    transform.size_delta.y = room.height;
    transform.anchored_position.y = room.below + ((float)items_below + transform.pivot.y) * room.height;
    return gesso_transform_set(ui, item, &transform);
}

static gesso_result chain_items(gesso_context *ui, gesso_node previous, gesso_node item, bool is_on)
{
    gesso_toggle toggle;
    gesso_toggle_get(ui, item, &toggle);
    toggle.is_on = is_on;
    toggle.control.navigation =
        (gesso_navigation){.mode = GESSO_NAVIGATION_EXPLICIT, .select_on_left = previous, .select_on_up = previous};
    gesso_result result = gesso_toggle_set(ui, item, &toggle);
    if (previous.id) {
        gesso_toggle_get(ui, previous, &toggle);
        toggle.control.navigation.select_on_right = toggle.control.navigation.select_on_down = item;
        STEP(gesso_toggle_set(ui, previous, &toggle));
    }
    return result;
}

// `original` is the template's item, and `model` the list's copy of it.
static gesso_result add_items(const gesso_call *call, gesso_node original, gesso_node model, item_room room,
                              gesso_node *current)
{
    gesso_context *ui = call->ui;
    const gesso_dropdown *dropdown = call->component;
    gesso_result result = gesso_node_set_active(ui, model, true);
    gesso_node previous = {0};
    for (int32_t i = 0; result == GESSO_OK && i < dropdown->options.count; i++) {
        const gesso_option *option = &dropdown->options.items[i];
        gesso_node item = gesso_node_clone(ui, model, gesso_node_parent(ui, model));
        char name[256];
        int length = snprintf(name, sizeof name, "Item %ld: ", (long)i);
        size_t kept = strlen(option->text);
        kept = kept <= 200 ? kept : gesso_previous_grapheme(option->text, kept, 200);
        memcpy(name + length, option->text, kept);
        name[(size_t)length + kept] = 0;
        STEP(made(ui, item));
        STEP(gesso_node_set_name(ui, item, name));
        STEP(gesso__show_option(ui, option, counterpart(ui, original, item, dropdown->item_text),
                                counterpart(ui, original, item, dropdown->item_image)));
        STEP(chain_items(ui, previous, item, i == dropdown->value));
        STEP(place_item(ui, item, room, dropdown->options.count - 1 - i));
        STEP(link_to_dropdown(call, item, i));
        *current = i == 0 || i == dropdown->value ? item : *current;
        previous = item;
    }
    STEP(gesso_node_set_active(ui, model, false));
    return result;
}

static gesso_result fit_list(gesso_context *ui, gesso_node list, gesso_node content, float content_height)
{
    gesso_transform transform;
    // What lies between the list and its content, such as a frame, keeps its room.
    gesso_node view = content.id == list.id ? list : gesso_node_parent(ui, content);
    gesso_transform_get(ui, content, &transform);
    gesso_result result = gesso_node_set_size_delta(ui, content, transform.size_delta.x, content_height);
    float spare = gesso_node_rect(ui, view).height - gesso_node_rect(ui, content).height;
    gesso_transform_get(ui, list, &transform);
    STEP(gesso_node_set_size_delta(ui, list, transform.size_delta.x, transform.size_delta.y - max_float(spare, 0)));
    return result;
}

static void mirror(float *anchor_min, float *anchor_max, float *pivot, float *position)
{
    float low = *anchor_min;
    *anchor_min = 1 - *anchor_max;
    *anchor_max = 1 - low;
    *pivot = 1 - *pivot;
    *position = -*position;
}

static gesso_result keep_on_canvas(gesso_context *ui, gesso_node list, gesso_node canvas)
{
    const float rounding = 0.01F;
    gesso_vec2 corners[4];
    gesso_node_corners(ui, list, corners);
    gesso_box reach = BOX_EMPTY;
    for (int i = 0; i < 4; i++) {
        if (gesso_screen_to_local(ui, canvas, corners[i], &corners[i])) {
            reach = box_with_point(reach, corners[i].x, corners[i].y);
        }
    }
    gesso_box room = box_grown(box_of_rect(gesso_node_rect(ui, canvas)), rounding, rounding);
    gesso_transform place;
    gesso_transform_get(ui, list, &place);
    if (reach.min_x < room.min_x || reach.max_x > room.max_x) {
        mirror(&place.anchor_min.x, &place.anchor_max.x, &place.pivot.x, &place.anchored_position.x);
    }
    if (reach.min_y < room.min_y || reach.max_y > room.max_y) {
        mirror(&place.anchor_min.y, &place.anchor_max.y, &place.pivot.y, &place.anchored_position.y);
    }
    return gesso_transform_set(ui, list, &place);
}

static gesso_result add_blocker(const gesso_call *call, gesso_node canvas)
{
    gesso_context *ui = call->ui;
    dropdown_state *state = call->state;
    gesso_canvas layer;
    gesso_canvas_get(ui, state->list, &layer);
    gesso_image image = gesso_image_default();
    image.color.a = 0;
    gesso_canvas_group group = gesso_canvas_group_default();
    group.ignore_parent_groups = true;
    gesso_button button = gesso_button_default();
    button.control.transition = GESSO_TRANSITION_NONE;
    button.control.navigation.mode = GESSO_NAVIGATION_NONE;

    gesso_node blocker = state->blocker = gesso_node_create(ui, canvas, "Blocker");
    gesso_result result = made(ui, blocker);
    STEP(gesso__make_temporary(ui, blocker));
    STEP(gesso_node_set_anchors(ui, blocker, 0, 0, 1, 1));
    STEP(gesso_node_set_size_delta(ui, blocker, 0, 0));
    STEP(lift(ui, blocker, &layer, layer.sorting_order - 1));
    STEP(gesso_canvas_group_set(ui, blocker, &group));
    STEP(gesso_image_set(ui, blocker, &image));
    STEP(gesso_button_set(ui, blocker, &button));
    STEP(link_to_dropdown(call, blocker, -1));
    return result;
}

static gesso_result copy_template(const gesso_call *call, const gesso_canvas *under)
{
    gesso_context *ui = call->ui;
    gesso_node template = ((const gesso_dropdown *)call->component)->list_template;
    gesso_node list = gesso_node_clone(ui, template, gesso_node_parent(ui, template));
    ((dropdown_state *)call->state)->list = list;
    gesso_result result = made(ui, list);
    STEP(gesso__make_temporary(ui, list));
    STEP(gesso_node_set_name(ui, list, "Dropdown List"));
    STEP(gesso_node_set_active(ui, list, true));
    if (!gesso_component_count(ui, list, gesso_canvas_type())) {
        STEP(lift(ui, list, under, LIST_SORTING_ORDER));
    }
    gesso_graphic_raycaster raycaster = gesso_graphic_raycaster_default();
    STEP(gesso_graphic_raycaster_set(ui, list, &raycaster));
    return result;
}

gesso_result gesso__build_list(const gesso_call *call, gesso_node *current)
{
    gesso_context *ui = call->ui;
    const gesso_dropdown *dropdown = call->component;
    const dropdown_state *state = call->state;
    gesso_node item = find_item(ui, dropdown->list_template);
    gesso_canvas layer;
    gesso_node canvas = sorting_canvas(ui, call->node, &layer);
    if (!item.id || !canvas.id) {
        return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the dropdown '%s' cannot open: it needs %s",
                           gesso_node_name(ui, call->node),
                           canvas.id ? "a template with a toggle below it, as its item" : "a canvas above it");
    }
    gesso_result result = copy_template(call, &layer);
    if (result != GESSO_OK) {
        return result;
    }
    gesso_node model = counterpart(ui, dropdown->list_template, state->list, item);
    item_room room = room_of(ui, model);
    STEP(add_items(call, item, model, room, current));
    STEP(fit_list(ui, state->list, gesso_node_parent(ui, model),
                  (float)dropdown->options.count * room.height + room.below + room.above));
    STEP(keep_on_canvas(ui, state->list, canvas));
    STEP(add_blocker(call, canvas));
    return result;
}
