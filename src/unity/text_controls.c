#include "unity/text_controls.h"

#include "unity/sprite.h"

#include <gesso/dropdown.h>
#include <gesso/input_field.h>

#include <utf8proc.h>

// clang-format off
const field_mapping gesso__unity_dropdown_fields[] = {
    {"m_Template", "template", NULL},
    {"m_CaptionText", "caption_text", NULL},
    {"m_CaptionImage", "caption_image", NULL},
    {"m_ItemText", "item_text", NULL},
    {"m_ItemImage", "item_image", NULL},
    {"m_Placeholder", "placeholder", NULL},
    {"m_Value", "value", NULL},
    {"m_AlphaFadeSpeed", "alpha_fade_speed", NULL},
    {0},
};

const field_mapping gesso__unity_input_field_fields[] = {
    {"m_Text", "text", NULL},
    {"m_TextComponent", "text_component", NULL},
    {"m_TextViewport", "text_viewport", NULL},
    {"m_Placeholder", "placeholder", NULL},
    {"m_CharacterLimit", "character_limit", NULL},
    {"m_ContentType", "content_type", NULL},
    {"m_InputType", "input_type", NULL},
    {"m_LineType", "line_type", NULL},
    {"m_ReadOnly", "read_only", NULL},
    {"m_ShouldActivateOnSelect", "should_activate_on_select", NULL},
    {"m_CustomCaretColor", "custom_caret_color", NULL},
    {"m_CaretBlinkRate", "caret_blink_rate", NULL},
    {"m_CaretWidth", "caret_width", NULL},
    {"m_CaretColor", "caret_color", NULL},
    {"m_SelectionColor", "selection_color", NULL},
    {0},
};
// clang-format on

void gesso__unity_finish_dropdown(const component_import *component)
{
    unity_import *import = component->import;
    unity_field list = gesso__unity_field(component->fields, "m_Options.m_Options");
    uint32_t count = gesso__unity_count(list);
    gesso_option *options = gesso__unity_expand_by(import, count, object_place(component->object))
                                ? gesso__unity_alloc(import, count, sizeof *options)
                                : NULL;
    for (uint32_t i = 0; options && i < count; i++) {
        unity_field option = gesso__unity_item(list, i);
        options[i].text = gesso__unity_text(gesso__unity_field(option, "m_Text"));
        options[i].image = gesso__unity_sprite(import, gesso__unity_reference(gesso__unity_field(option, "m_Image")));
    }
    ((gesso_dropdown *)component->values)->options = (gesso_options){options, (int32_t)count};
    if (gesso__unity_integer(import, component->fields, "m_MultiSelect", 0)) {
        note_setting(component, "TMP_Dropdown.m_MultiSelect");
    }
}

static int32_t read_validation(const component_import *component)
{
    // TextMeshPro has its own numbers. A pattern or a script of the project's cannot be run.
    static const int32_t by_number[] = {GESSO_VALIDATE_NONE,
                                        GESSO_VALIDATE_DIGIT,
                                        GESSO_VALIDATE_INTEGER,
                                        GESSO_VALIDATE_DECIMAL,
                                        GESSO_VALIDATE_ALPHANUMERIC,
                                        GESSO_VALIDATE_NAME,
                                        -1,
                                        GESSO_VALIDATE_EMAIL_ADDRESS};
    bool is_text_mesh_pro = field_exists(gesso__unity_field(component->fields, "m_TextViewport"));
    uint64_t number = (uint64_t)gesso__unity_integer(component->import, component->fields, "m_CharacterValidation", 0);
    if (is_text_mesh_pro ? number < COUNT_OF(by_number) && by_number[number] >= 0
                         : number <= GESSO_VALIDATE_EMAIL_ADDRESS) {
        return is_text_mesh_pro ? by_number[number] : (int32_t)number;
    }
    note_setting(component, "an input field's own validation");
    return GESSO_VALIDATE_NONE;
}

void gesso__unity_finish_input_field(const component_import *component)
{
    unity_import *import = component->import;
    gesso_input_field *field = component->values;
    field->character_validation = read_validation(component);
    int64_t code = gesso__unity_integer(import, component->fields, "m_AsteriskChar", '*');
    char *asterisk = gesso__unity_alloc(import, 5, 1);
    if (asterisk && code > 0 && code <= UINT16_MAX && utf8proc_codepoint_valid((int32_t)code)) {
        utf8proc_encode_char((int32_t)code, (uint8_t *)asterisk);
        field->asterisk_char = asterisk;
    }
    if (gesso__unity_reference(gesso__unity_field(component->fields, "m_VerticalScrollbar")).id) {
        note_setting(component, "TMP_InputField.m_VerticalScrollbar");
    }
    if (gesso__unity_integer(import, component->fields, "m_LineLimit", 0) > 0) {
        note_setting(component, "TMP_InputField.m_LineLimit");
    }
}
