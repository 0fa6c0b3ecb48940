// What typing and keys do to an input field's text.
#include "typing.h"

#include <stdio.h>
#include <string.h>

#define ACCENTED "e\u0301"
#define FLAG "\U0001F1F3\U0001F1F4"
#define FAMILY "\U0001F468\u200D\U0001F469\u200D\U0001F467"

static const uint32_t RAISED = GESSO_EVENT_BIT(GESSO_EVENT_VALUE_CHANGED) | GESSO_EVENT_BIT(GESSO_EVENT_END_EDIT) |
                               GESSO_EVENT_BIT(GESSO_EVENT_TEXT_SUBMITTED);

static test_field add_line(void **state, const char *text)
{
    return add_field(*state, TEXT_IN_VIEWPORT, GESSO_LINE_SINGLE, text);
}

static void editing_starts_with_all_selected_and_enter_submits(void **state)
{
    test_field field = add_line(state, "old");
    assert_selection(field, 0, 3);
    type(field, "ab");
    assert_true(gesso_took_keyboard(field.ui));
    press(field, GESSO_KEY_ENTER, 0);
    assert_text(field, "ab");
    assert_events(field.ui, RAISED, "value_changed:Field value_changed:Field text_submitted:Field end_edit:Field ");
    assert_node(gesso_selected(field.ui), field.node);
    type(field, "c");
    assert_text(field, "ab");
}

static void leaving_the_field_keeps_what_was_being_composed(void **state)
{
    test_field field = add_line(state, "");
    type(field, "1");
    assert_ok(gesso_input_composition(field.ui, "23", 2, 0));
    click_at(field.ui, 700, 500);
    run_frames(field.ui, 1);
    assert_text(field, "123");
    assert_shown(field, "123");
    assert_events(field.ui, RAISED, "value_changed:Field value_changed:Field value_changed:Field end_edit:Field ");
}

static void escape_restores_the_text_and_deselecting_keeps_it(void **state)
{
    test_field field = add_line(state, "old");
    type(field, "x");
    press(field, GESSO_KEY_ESCAPE, 0);
    assert_text(field, "old");
    assert_events(field.ui, RAISED, "value_changed:Field value_changed:Field end_edit:Field ");
    press(field, GESSO_KEY_ENTER, 0);
    type(field, "y");
    assert_ok(gesso_select(field.ui, (gesso_node){0}));
    assert_text(field, "y");
    assert_events(field.ui, RAISED, "value_changed:Field end_edit:Field ");
}

static void the_space_that_starts_editing_is_not_typed(void **state)
{
    test_field field = add_line(state, "kept");
    assert_ok(gesso_input_field_deactivate(field.ui, field.node));
    press(field, GESSO_KEY_SPACE, 0);
    type(field, " ");
    assert_text(field, "kept");
    press(field, GESSO_KEY_SPACE, 0);
    type(field, " ");
    assert_text(field, " ");
}

static void a_gamepad_is_held_while_editing_and_can_end_it(void **state)
{
    test_field field = add_line(state, "");
    gesso_node below =
        add_widget(field.ui, gesso_root(field.ui), "Below", gesso_button_type(), (gesso_rect){100, 0, 200, 50});
    assert_ok(gesso_input_navigate(field.ui, 0, -1));
    run_frames(field.ui, 40);
    assert_node(gesso_selected(field.ui), field.node);
    assert_ok(gesso_input_submit(field.ui));
    run_frames(field.ui, 40);
    assert_node(gesso_selected(field.ui), below);
}

static void the_caret_crosses_and_deletes_whole_clusters(void **state)
{
    for (int build = 0; build < BUILD_COUNT; build++) {
        test_field field = add_field(*state, (field_build)build, GESSO_LINE_SINGLE, ACCENTED FLAG FAMILY);
        press(field, GESSO_KEY_HOME, 0);
        const uint32_t stops[] = {3, 11, 29, 29};
        for (int i = 0; i < 4; i++) {
            press(field, GESSO_KEY_RIGHT, 0);
            assert_caret(field, stops[i]);
        }
        for (int x = 101; x < 299; x += 3) {
            click_at(field.ui, (float)x, 160);
            assert_ok(gesso_update(field.ui, 0.4F));
            uint32_t caret = gesso_input_field_selection(field.ui, field.node).caret;
            assert_true(caret == 0 || caret == 3 || caret == 11 || caret == 29);
        }
        assert_ok(gesso_input_field_select(field.ui, field.node, 5, 5));
        press(field, GESSO_KEY_DELETE, 0);
        assert_text(field, ACCENTED FAMILY);
        press(field, GESSO_KEY_BACKSPACE, 0);
        assert_text(field, FAMILY);
        assert_ok(gesso_node_destroy(field.ui, field.node));
    }
}

static void the_limit_counts_whole_clusters(void **state)
{
    test_field field = add_line(state, ACCENTED FLAG FAMILY);
    set_integer(field, "input_field.character_limit", 2);
    assert_text(field, ACCENTED FLAG);
    type(field, FAMILY "e");
    type(field, "\u0301x");
    assert_text(field, FAMILY ACCENTED);
    press(field, GESSO_KEY_HOME, 0);
    type(field, "x");
    assert_text(field, FAMILY ACCENTED);
}

static void content_types_judge_typed_and_assigned_text_alike(void **state)
{
    static const struct {
        int32_t type;
        const char *given, *kept;
    } cases[] = {
        {GESSO_CONTENT_STANDARD, "a\tb\r\nc\x01\x7f\xff", "abc\uFFFD"},
        {GESSO_CONTENT_INTEGER_NUMBER, "--1a2.3-", "-123"},
        {GESSO_CONTENT_INTEGER_NUMBER, ".5", "-5"},
        {GESSO_CONTENT_DECIMAL_NUMBER, "-1,2.3,4", "-1,234"},
        {GESSO_CONTENT_ALPHANUMERIC, "a_\u00e9 Z9", "aZ9"},
        {GESSO_CONTENT_NAME, " -\u00e9MILE  o'Neil-sMi'th3", "\u00c9mile O'Neil-Smith"},
        {GESSO_CONTENT_EMAIL_ADDRESS, "a..b+c@@d@e.f (g)", "a.b+c@de.fg"},
        {GESSO_CONTENT_PIN, "1x2", "12"},
    };
    test_field field = add_line(state, "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        set_integer(field, "input_field.content_type", cases[i].type);
        assert_ok(gesso_input_field_set_text(field.ui, field.node, cases[i].given));
        assert_text(field, cases[i].kept);
        assert_ok(gesso_input_field_set_text(field.ui, field.node, ""));
        type(field, cases[i].given);
        assert_text(field, cases[i].kept);
    }
}

static void a_baked_font_refuses_what_no_font_has(void **state)
{
    test_field field = add_line(state, "");
    gesso_font_info baked = gesso_font_info_default();
    baked.face.line_height = 100;
    gesso_value font = {.type = GESSO_PROPERTY_FONT, .id = gesso_font_create(field.ui, &baked).id};
    assert_true(font.id);
    type(field, "\u4E2D");
    assert_ok(gesso_set(field.ui, field.label, "text.font", &font));
    type(field, "\u6587"
                "a");
    assert_text(field, "\u4E2D"
                       "a");
    assert_shown(field, "\u4E2D"
                        "a");
}

static void a_refused_character_leaves_the_selection(void **state)
{
    test_field field = add_line(state, "-12");
    set_integer(field, "input_field.content_type", GESSO_CONTENT_INTEGER_NUMBER);
    type(field, "x");
    assert_selection(field, 0, 3);
    press(field, GESSO_KEY_HOME, 0);
    type(field, "5");
    assert_text(field, "-12");
}

static void control_moves_by_words_and_shift_extends(void **state)
{
    test_field field = add_line(state, "one two,three");
    press(field, GESSO_KEY_LEFT, 0);
    assert_caret(field, 0);
    press(field, GESSO_KEY_RIGHT, CONTROL);
    assert_caret(field, 4);
    press(field, GESSO_KEY_RIGHT, CONTROL | SHIFT);
    assert_selection(field, 4, 8);
    press(field, GESSO_KEY_END, 0);
    press(field, GESSO_KEY_LEFT, CONTROL);
    press(field, GESSO_KEY_BACKSPACE, CONTROL);
    assert_text(field, "one three");
}

static void copy_cut_and_paste_use_the_clipboard(void **state)
{
    test_field field = add_field(*state, LEGACY_TEXT, GESSO_LINE_MULTI_NEWLINE, "ab");
    press(field, 'x', CONTROL);
    assert_string_equal(gesso_clipboard(field.ui), "ab");
    press(field, 'v', CONTROL);
    assert_events(field.ui, RAISED, "value_changed:Field value_changed:Field value_changed:Field ");
    press(field, GESSO_KEY_ENTER, 0);
    assert_ok(gesso_set_clipboard(field.ui, "c\r\nd"));
    press(field, 'v', GESSO_MODIFIER_SUPER);
    assert_text(field, "ab\nc\nd");
    set_integer(field, "input_field.read_only", true);
    const int32_t keys[] = {'z', 'a', 'x', 'v', GESSO_KEY_DELETE};
    for (int i = 0; i < 5; i++) {
        press(field, keys[i], CONTROL);
        assert_text(field, "ab\nc\nd");
    }
    assert_string_equal(gesso_clipboard(field.ui), "ab\nc\nd");
}

static void undo_takes_back_a_word_or_a_paste_and_redo_returns_it(void **state)
{
    test_field field = add_line(state, "old");
    type(field, "o");
    type(field, "ne ");
    type(field, "two");
    assert_ok(gesso_set_clipboard(field.ui, " and more"));
    press(field, 'v', CONTROL);
    const char *const steps[] = {"one two and more", "one two", "one ", "old"};
    for (int i = 1; i < 4; i++) {
        press(field, 'z', CONTROL);
        assert_text(field, steps[i]);
    }
    assert_selection(field, 0, 3);
    for (int i = 2; i >= 0; i--) {
        press(field, i ? 'y' : 'z', i ? CONTROL : CONTROL | SHIFT);
        assert_text(field, steps[i]);
    }
    assert_ok(gesso_input_field_set_text(field.ui, field.node, "set"));
    press(field, 'z', CONTROL);
    assert_text(field, "set");
}

static void a_password_reaches_neither_clipboard_nor_label_nor_undo(void **state)
{
    test_field field = add_line(state, "");
    set_integer(field, "input_field.content_type", GESSO_CONTENT_PASSWORD);
    type(field, "a " FAMILY);
    assert_ok(gesso_input_composition(field.ui, "xy", 2, 0));
    run_frames(field.ui, 1);
    assert_shown(field, "*****");
    assert_ok(gesso_input_composition(field.ui, "", 0, 0));
    press(field, GESSO_KEY_LEFT, CONTROL | SHIFT);
    assert_selection(field, 20, 0);
    press(field, 'x', CONTROL);
    assert_string_equal(gesso_clipboard(field.ui), "");
    set_integer(field, "input_field.content_type", GESSO_CONTENT_STANDARD);
    press(field, 'z', CONTROL);
    assert_text(field, "");
}

static void write_in_capitals(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)user;
    char text[16];
    snprintf(text, sizeof text, "%s", event->text);
    for (char *at = text; *at; at++) {
        *at = (char)(*at & ~0x20);
    }
    assert_ok(gesso_input_field_set_text(ui, event->node, text));
}

static void a_handler_may_rewrite_the_text(void **state)
{
    test_field field = add_line(state, "");
    assert_ok(gesso_on(field.ui, field.node, GESSO_EVENT_VALUE_CHANGED, write_in_capitals, NULL));
    type(field, "abc");
    assert_text(field, "ABC");
    assert_caret(field, 3);
}

static void destroy_own_node(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)user;
    assert_ok(gesso_node_destroy(ui, event->node));
}

static void any_handler_may_destroy_the_field(void **state)
{
    for (int32_t kind = GESSO_EVENT_VALUE_CHANGED; kind <= GESSO_EVENT_TEXT_SUBMITTED; kind++) {
        test_field field = add_line(state, "");
        assert_ok(gesso_on(field.ui, field.node, kind, destroy_own_node, NULL));
        type(field, "abc");
        press(field, GESSO_KEY_ENTER, 0);
        assert_false(gesso_node_exists(field.ui, field.node));
    }
}

static bool is_valid_utf8(const char *text)
{
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        if ((*at >= 0x80 && *at < 0xC2) || *at > 0xF4) {
            return false;
        }
        for (int more = (*at >= 0xC0) + (*at >= 0xE0) + (*at >= 0xF0); at++, more > 0; more--) {
            if ((*at & 0xC0) != 0x80) {
                return false;
            }
        }
    }
    return true;
}

static void edit_at_random(test_field field, uint32_t *seed)
{
    static const char *const pieces[] = {"a",
                                         "word ",
                                         ACCENTED,
                                         "\u0301",
                                         FLAG,
                                         "\U0001F1F3",
                                         FAMILY,
                                         "\u200D",
                                         "\r\n",
                                         "<b>",
                                         "\u05E9\u05DC\u05D5\u05DD ",
                                         "\u4E2D",
                                         "\xE4\xB8",
                                         "\t"};
    static const int32_t keys[] = {GESSO_KEY_LEFT,
                                   GESSO_KEY_RIGHT,
                                   GESSO_KEY_UP,
                                   GESSO_KEY_DOWN,
                                   GESSO_KEY_BACKSPACE,
                                   GESSO_KEY_DELETE,
                                   GESSO_KEY_HOME,
                                   GESSO_KEY_END,
                                   GESSO_KEY_PAGE_UP,
                                   GESSO_KEY_ENTER,
                                   GESSO_KEY_ESCAPE,
                                   'c',
                                   'x',
                                   'v',
                                   'v',
                                   'z',
                                   'y'};
    gesso_context *ui = field.ui;
    const char *piece = pieces[random_below(seed, sizeof pieces / sizeof *pieces)];
    float x = (float)(80 + random_below(seed, 240));
    float y = (float)(90 + random_below(seed, 90));
    uint32_t action = random_below(seed, 16);
    assert_ok(gesso_input_field_activate(ui, field.node));
    if (action < 6) {
        type(field, piece);
    } else if (action < 13) {
        press(field, keys[random_below(seed, sizeof keys / sizeof *keys)], random_below(seed, 4));
    } else if (action == 13) {
        assert_ok(
            gesso_input_composition(ui, piece, (int32_t)random_below(seed, 9) - 1, (int32_t)random_below(seed, 9)));
    } else if (action == 14) {
        assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, random_below(seed, 2), x, y));
    } else {
        assert_ok(gesso_input_mouse_move(ui, x, y));
        assert_ok(gesso_input_wheel(ui, 0, (float)random_below(seed, 3) - 1));
    }
    run_frames(ui, 1);
}

static void random_editing_keeps_utf8_whole_and_undoes_to_the_start(void **state)
{
    enum { STEPS = 250 };
    for (uint32_t round = 0; round < 24; round++) {
        uint32_t seed = round + 1;
        test_field field = add_field(*state, (field_build)(round % BUILD_COUNT), (int32_t)(round % 3), "start " FLAG);
        set_integer(field, "input_field.character_limit", round < 12 ? 0 : 12);
        for (int step = 0; step < STEPS; step++) {
            edit_at_random(field, &seed);
            assert_true(is_valid_utf8(gesso_input_field_text(field.ui, field.node)));
            assert_true(is_valid_utf8(gesso_clipboard(field.ui)));
        }
        assert_ok(gesso_input_field_deactivate(field.ui, field.node));
        assert_ok(gesso_input_field_activate(field.ui, field.node));
        for (int step = 0; step < STEPS; step++) {
            press(field, 'z', CONTROL);
        }
        assert_text(field, "start " FLAG);
        assert_ok(gesso_node_destroy(field.ui, field.node));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(editing_starts_with_all_selected_and_enter_submits),
        UI_TEST(leaving_the_field_keeps_what_was_being_composed),
        UI_TEST(escape_restores_the_text_and_deselecting_keeps_it),
        UI_TEST(the_space_that_starts_editing_is_not_typed),
        UI_TEST(a_gamepad_is_held_while_editing_and_can_end_it),
        UI_TEST(the_caret_crosses_and_deletes_whole_clusters),
        UI_TEST(the_limit_counts_whole_clusters),
        UI_TEST(content_types_judge_typed_and_assigned_text_alike),
        UI_TEST(a_baked_font_refuses_what_no_font_has),
        UI_TEST(a_refused_character_leaves_the_selection),
        UI_TEST(control_moves_by_words_and_shift_extends),
        UI_TEST(copy_cut_and_paste_use_the_clipboard),
        UI_TEST(undo_takes_back_a_word_or_a_paste_and_redo_returns_it),
        UI_TEST(a_password_reaches_neither_clipboard_nor_label_nor_undo),
        UI_TEST(a_handler_may_rewrite_the_text),
        UI_TEST(any_handler_may_destroy_the_field),
        UI_TEST(random_editing_keeps_utf8_whole_and_undoes_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
