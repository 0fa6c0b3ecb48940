// Unity's dropdowns and input fields, with what they drive.
#include "project.h"

#define TEXT "5f7201a12d95ffc409449d95f23cf332"
#define DROPDOWN "0d0b652f32a2cc243917e4028fa0f046"
#define TMP_DROPDOWN "7b743370ac3e4ec2a1668f5455a8ef8a"
#define INPUT_FIELD "d199490a83bb2b844b9695cbf13b01ef"
#define TMP_INPUT_FIELD "2da0c512f12947e489f739169773d7ca"
#define OPTIONS                                                                                      \
    "  m_CaptionText: {fileID: 22}\n  m_Value: 1\n  m_Options:\n    m_Options:\n    - m_Text: Low\n" \
    "      m_Image: {fileID: 0}\n    - m_Text: High\n      m_Image: {fileID: 10913, guid: " BUILT_IN ", type: 0}\n"

static void write_control(project *game, const char *guid, const char *fields)
{
    start_file(game, "Control.prefab", GUID_A);
    add_rect(game, 10, "Control", 0, 1, "");
    add_script(game, guid, 12, 10, fields);
    add_rect(game, 20, "Text", 11, 1, "  m_SizeDelta: {x: 200, y: 50}\n");
    add_script(game, TEXT, 22, 20, "  m_Text: stale\n");
    add_rect(game, 30, "Placeholder", 11, 1, "");
    add_script(game, IMAGE, 32, 30, "");
}

static void a_dropdown_drives_its_caption_and_tint(void **state)
{
    write_control(*state, TMP_DROPDOWN,
                  OPTIONS "  m_CaptionImage: {fileID: 32}\n  m_Interactable: 0\n  m_TargetGraphic: {fileID: 22}\n");
    load(*state, "Control.prefab");
    assert_string_equal(get(*state, "Control/Text", "legacy_text.text").text, "High");
    assert_true(get(*state, "Control/Placeholder", "image.sprite").id);
    assert_near(get(*state, "Control/Text", "canvas_renderer.color").numbers[3], 128 / 255.0, 1e-6);
}

static void an_instance_overrides_the_size_and_items_of_the_options(void **state)
{
    project *game = *state;
    write_control(game, DROPDOWN, OPTIONS);
    start_file(game, "Menu.prefab", NULL);
    add_rect(game, 100, "Menu", 0, 0, "");
    add_instance(game, 200, GUID_A, 101,
                 SET(12, "m_Options.m_Options.Array.size", "4")
                     SET(12, "m_Options.m_Options.Array.data[3].m_Text", "Ultra")
                         SET(12, "m_Options.m_Options.Array.data[1].m_Image", "") SET(12, "m_Value", "3"),
                 "");
    add_instance(game, 300, GUID_A, 101, SET(12, "m_Options.m_Options.Array.size", "1") SET(10, "m_Name", "Short"), "");
    load(game, "Menu.prefab");
    gesso_value options = get(game, "Menu/Control", "dropdown.options");
    assert_int_equal(options.integer, 4);
    const char *const texts[] = {"Low", "High", "High", "Ultra"};
    for (int i = 0; i < 4; i++) {
        assert_string_equal(options.options[i].text, texts[i]);
        assert_int_equal(options.options[i].image.id != 0, i >= 2);
    }
    assert_string_equal(get(game, "Menu/Control/Text", "legacy_text.text").text, "Ultra");
    assert_string_equal(get(game, "Menu/Short/Text", "legacy_text.text").text, "Low");
}

static void a_field_drives_its_text_and_placeholder(void **state)
{
    write_control(*state, INPUT_FIELD,
                  "  m_TextComponent: {fileID: 22}\n  m_Placeholder: {fileID: 32}\n  m_Text: abc\n  m_ContentType: 7\n"
                  "  m_AsteriskChar: 8226\n  m_CharacterValidation: 1\n");
    load(*state, "Control.prefab");
    assert_string_equal(get(*state, "Control/Text", "legacy_text.text").text, "\u2022\u2022\u2022");
    assert_false(get(*state, "Control/Placeholder", "image.enabled").integer);
    assert_int_equal(get(*state, "Control", "input_field.character_validation").integer, GESSO_VALIDATE_INTEGER);
}

static void text_mesh_pro_numbers_its_validations_otherwise(void **state)
{
    write_control(*state, TMP_INPUT_FIELD,
                  "  m_TextComponent: {fileID: 22}\n  m_TextViewport: {fileID: 11}\n  m_Placeholder: {fileID: 32}\n"
                  "  m_CharacterValidation: 7\n  m_LineLimit: 2\n");
    load(*state, "Control.prefab");
    assert_string_equal(get(*state, "Control/Text", "legacy_text.text").text, "");
    assert_int_equal(get(*state, "Control", "input_field.character_validation").integer, GESSO_VALIDATE_EMAIL_ADDRESS);
    assert_int_equal(noticed(*state, "setting not understood", "m_LineLimit"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_dropdown_drives_its_caption_and_tint),
        PROJECT_TEST(an_instance_overrides_the_size_and_items_of_the_options),
        PROJECT_TEST(a_field_drives_its_text_and_placeholder),
        PROJECT_TEST(text_mesh_pro_numbers_its_validations_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
