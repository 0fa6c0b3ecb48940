#include "unity/control.h"

#include "unity/text_controls.h"

#include <gesso/canvas.h>
#include <gesso/hit.h>
#include <gesso/input.h>
#include <gesso/input_field.h>
#include <gesso/widget.h>

// clang-format off
static const field_mapping selectable_fields[] = {
    {"m_Interactable", "interactable", NULL},
    {"m_Transition", "transition", NULL},
    {"m_TargetGraphic", "target_graphic", NULL},
    {"m_Colors.m_NormalColor", "colors.normal_color", NULL},
    {"m_Colors.m_HighlightedColor", "colors.highlighted_color", NULL},
    {"m_Colors.m_PressedColor", "colors.pressed_color", NULL},
    {"m_Colors.m_SelectedColor", "colors.selected_color", "m_Colors.m_HighlightedColor"},
    {"m_Colors.m_DisabledColor", "colors.disabled_color", NULL},
    {"m_Colors.m_ColorMultiplier", "colors.color_multiplier", NULL},
    {"m_Colors.m_FadeDuration", "colors.fade_duration", NULL},
    {"m_SpriteState.m_HighlightedSprite", "sprite_state.highlighted_sprite", NULL},
    {"m_SpriteState.m_PressedSprite", "sprite_state.pressed_sprite", NULL},
    {"m_SpriteState.m_SelectedSprite", "sprite_state.selected_sprite", "m_SpriteState.m_HighlightedSprite"},
    {"m_SpriteState.m_DisabledSprite", "sprite_state.disabled_sprite", NULL},
    {"m_Navigation.m_Mode", "navigation.mode", NULL},
    {"m_Navigation.m_WrapAround", "navigation.wrap_around", NULL},
    {"m_Navigation.m_SelectOnUp", "navigation.select_on_up", NULL},
    {"m_Navigation.m_SelectOnDown", "navigation.select_on_down", NULL},
    {"m_Navigation.m_SelectOnLeft", "navigation.select_on_left", NULL},
    {"m_Navigation.m_SelectOnRight", "navigation.select_on_right", NULL},
    {0},
};

static const field_mapping toggle_fields[] = {
    {"m_IsOn", "is_on", NULL},
    {"m_Group", "group", NULL},
    {"graphic", "graphic", NULL},
    {"toggleTransition", "toggle_transition", NULL},
    {0},
};

static const field_mapping toggle_group_fields[] = {
    {"m_AllowSwitchOff", "allow_switch_off", NULL},
    {0},
};

static const field_mapping slider_fields[] = {
    {"m_FillRect", "fill_rect", NULL},
    {"m_HandleRect", "handle_rect", NULL},
    {"m_Direction", "direction", NULL},
    {"m_MinValue", "min_value", NULL},
    {"m_MaxValue", "max_value", NULL},
    {"m_WholeNumbers", "whole_numbers", NULL},
    {"m_Value", "value", NULL},
    {0},
};

static const field_mapping scrollbar_fields[] = {
    {"m_HandleRect", "handle_rect", NULL},
    {"m_Direction", "direction", NULL},
    {"m_Value", "value", NULL},
    {"m_Size", "size", NULL},
    {"m_NumberOfSteps", "number_of_steps", NULL},
    {0},
};

static const field_mapping scroll_rect_fields[] = {
    {"m_Content", "content", NULL},
    {"m_Viewport", "viewport", NULL},
    {"m_Horizontal", "horizontal", NULL},
    {"m_Vertical", "vertical", NULL},
    {"m_MovementType", "movement_type", NULL},
    {"m_Elasticity", "elasticity", NULL},
    {"m_Inertia", "inertia", NULL},
    {"m_DecelerationRate", "deceleration_rate", NULL},
    {"m_ScrollSensitivity", "scroll_sensitivity", NULL},
    {"m_HorizontalScrollbar", "horizontal_scrollbar", NULL},
    {"m_HorizontalScrollbarVisibility", "horizontal_scrollbar_visibility", NULL},
    {"m_HorizontalScrollbarSpacing", "horizontal_scrollbar_spacing", NULL},
    {"m_VerticalScrollbar", "vertical_scrollbar", NULL},
    {"m_VerticalScrollbarVisibility", "vertical_scrollbar_visibility", NULL},
    {"m_VerticalScrollbarSpacing", "vertical_scrollbar_spacing", NULL},
    {0},
};

static const field_mapping raycaster_fields[] = {
    {"m_IgnoreReversedGraphics", "ignore_reversed_graphics", "ignoreReversedGraphics"},
    {0},
};

static const field_mapping event_system_fields[] = {
    {"m_FirstSelected", "first_selected_game_object", NULL},
    {"m_sendNavigationEvents", "send_navigation_events", NULL},
    {"m_DragThreshold", "pixel_drag_threshold", NULL},
    {0},
};

static const field_mapping input_module_fields[] = {
    {"m_InputActionsPerSecond", "input_actions_per_second", NULL},
    {"m_RepeatDelay", "repeat_delay", NULL},
    {0},
};
// clang-format on

// With no target, Unity's control takes its own node's graphic, as ours does.
static const class_mapping mappings[] = {
    {"Selectable", "selectable", selectable_fields, NULL, NULL},
    {"Button", "button", selectable_fields, NULL, NULL},
    {"Toggle", "toggle", selectable_fields, toggle_fields, NULL},
    {"ToggleGroup", "toggle_group", NULL, toggle_group_fields, NULL},
    {"Slider", "slider", selectable_fields, slider_fields, NULL},
    {"Scrollbar", "scrollbar", selectable_fields, scrollbar_fields, NULL},
    {"ScrollRect", "scroll_rect", NULL, scroll_rect_fields, NULL},
    {"Dropdown", "dropdown", selectable_fields, gesso__unity_dropdown_fields, gesso__unity_finish_dropdown},
    {"TMP_Dropdown", "dropdown", selectable_fields, gesso__unity_dropdown_fields, gesso__unity_finish_dropdown},
    {"InputField", "input_field", selectable_fields, gesso__unity_input_field_fields, gesso__unity_finish_input_field},
    {"TMP_InputField", "input_field", selectable_fields, gesso__unity_input_field_fields,
     gesso__unity_finish_input_field},
    {"GraphicRaycaster", "graphic_raycaster", NULL, raycaster_fields, NULL},
    {"EventSystem", "event_system", NULL, event_system_fields, NULL},
    {"StandaloneInputModule", "standalone_input_module", NULL, input_module_fields, NULL},
    {"EventTrigger", "event_trigger", NULL, NULL, NULL},
};

const class_mapping *gesso__unity_control_mapping(const char *class_name)
{
    for (size_t i = 0; i < COUNT_OF(mappings); i++) {
        if (strcmp(mappings[i].class_name, class_name) == 0) {
            return &mappings[i];
        }
    }
    return NULL;
}

// `event` is negative if Gesso has none like it.
static void add_call(const component_import *component, unity_field call, int32_t event)
{
    enum { MODE_EVENT_DEFINED = 0, CALL_OFF = 0 };
    unity_import *import = component->import;
    const char *method = gesso__unity_text(gesso__unity_field(call, "m_MethodName"));
    unity_field named = gesso__unity_field(call, "m_Target");
    // Unity does not make these either.
    if (!gesso__unity_reference(named).id || !method[0] ||
        gesso__unity_integer(import, call, "m_CallState", 2) == CALL_OFF) {
        return;
    }
    const unity_object *target = gesso__unity_follow(named);
    if (event < 0 || !target || !target->node.id || target->class_id != CLASS_GAME_OBJECT ||
        strcmp(method, "SetActive") != 0) {
        gesso__unity_note(import, "saved call left out", method, object_place(component->object));
        return;
    }
    gesso_set_active action = gesso_set_active_default();
    action.event = event;
    action.target = target->node;
    if (gesso__unity_integer(import, call, "m_Mode", 1) == MODE_EVENT_DEFINED) {
        action.to = GESSO_SWITCH_BY_VALUE;
    } else if (!gesso__unity_integer(import, call, "m_Arguments.m_BoolArgument", 0)) {
        action.to = GESSO_SWITCH_OFF;
    }
    gesso__unity_check(
        import, gesso_component_add(import->load->ui, component->transform->node, gesso_set_active_type(), &action));
}

static void add_calls(const component_import *component, unity_field saved_event, int32_t event)
{
    unity_field calls = gesso__unity_field(saved_event, "m_PersistentCalls.m_Calls");
    for (uint32_t i = 0; i < gesso__unity_count(calls) && !component->import->failure; i++) {
        add_call(component, gesso__unity_item(calls, i), event);
    }
}

static void add_trigger_calls(const component_import *component)
{
    // By Unity's numbers. Its "update selected" has no counterpart.
    static const int32_t events[] = {GESSO_EVENT_POINTER_ENTER,
                                     GESSO_EVENT_POINTER_EXIT,
                                     GESSO_EVENT_POINTER_DOWN,
                                     GESSO_EVENT_POINTER_UP,
                                     GESSO_EVENT_POINTER_CLICK,
                                     GESSO_EVENT_DRAG,
                                     GESSO_EVENT_DROP,
                                     GESSO_EVENT_SCROLL,
                                     -1,
                                     GESSO_EVENT_SELECT,
                                     GESSO_EVENT_DESELECT,
                                     GESSO_EVENT_MOVE,
                                     GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG,
                                     GESSO_EVENT_BEGIN_DRAG,
                                     GESSO_EVENT_END_DRAG,
                                     GESSO_EVENT_SUBMIT,
                                     GESSO_EVENT_CANCEL};
    unity_field entries = gesso__unity_field_or(component->fields, "m_Delegates", "delegates");
    for (uint32_t i = 0; i < gesso__unity_count(entries); i++) {
        unity_field entry = gesso__unity_item(entries, i);
        uint64_t number = (uint64_t)gesso__unity_integer(component->import, entry, "eventID", -1);
        add_calls(component, gesso__unity_field(entry, "callback"), number < COUNT_OF(events) ? events[number] : -1);
    }
}

static void add_field_calls(const component_import *component)
{
    unity_field fields = component->fields;
    unity_field end = gesso__unity_field_or(fields, "m_OnDidEndEdit", "m_OnEndEdit");
    add_calls(component, field_exists(end) ? end : gesso__unity_field(fields, "m_EndEdit"), GESSO_EVENT_END_EDIT);
    add_calls(component, gesso__unity_field(fields, "m_OnSubmit"), GESSO_EVENT_TEXT_SUBMITTED);
    add_calls(component, gesso__unity_field(fields, "m_OnValueChange"), GESSO_EVENT_VALUE_CHANGED);
    add_calls(component, gesso__unity_field(fields, "m_OnSelect"), GESSO_EVENT_SELECT);
    add_calls(component, gesso__unity_field(fields, "m_OnDeselect"), GESSO_EVENT_DESELECT);
}

void gesso__unity_add_saved_calls(const component_import *component, const gesso_component_type *type)
{
    if (type == gesso_event_trigger_type() && ((const gesso_event_trigger *)component->values)->enabled) {
        add_trigger_calls(component);
    } else if (type->is_control || type == gesso_scroll_rect_type()) {
        add_calls(component, gesso__unity_field(component->fields, "m_OnClick"), GESSO_EVENT_CLICK);
        add_calls(component, gesso__unity_field_or(component->fields, "m_OnValueChanged", "onValueChanged"),
                  GESSO_EVENT_VALUE_CHANGED);
    }
    if (type == gesso_input_field_type()) {
        add_field_calls(component);
    }
}

void gesso__unity_check_raycaster(unity_import *import, const unity_object *transform)
{
    gesso_context *ui = import->load->ui;
    gesso_node node = transform->node;
    if (!import->failure && gesso_component_count(ui, node, gesso_canvas_type()) > 0 &&
        gesso_component_count(ui, node, gesso_graphic_raycaster_type()) == 0) {
        gesso_graphic_raycaster raycaster = gesso_graphic_raycaster_default();
        raycaster.enabled = false;
        gesso__unity_check(import, gesso_graphic_raycaster_set(ui, node, &raycaster));
    }
}
