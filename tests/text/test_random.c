// What must hold for any text, on seeded random ones.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "labels.h"

#define PICK(seed, choices) (choices)[random_below(seed, sizeof(choices) / sizeof((choices)[0]))]

enum { LONGEST = 600 };

static const char *const PLAIN[] = {"a", "AV", "word", "extraordinary", " ", " ", "  ", "-", "\n", "12", "."};
static const char *const FOREIGN[] = {"\u05D0\u05D1", "\u0628\u0628", "今天",   "。",         "（",          "e\u0301",
                                      "\u00AD",       "\u200B",       "\u00A0", "\U0001F600", "\u200D",      "\uFE0F",
                                      "\t",           "\r",           "\u2028", "(",          "\xE2\x81\xA7"};
static const char *const MARKUP[] = {"<b>",
                                     "</b>",
                                     "<i>",
                                     "</i>",
                                     "<u>",
                                     "<s>",
                                     "</u>",
                                     "<mark>",
                                     "<sup>",
                                     "<sub>",
                                     "</sup>",
                                     "<size=30>",
                                     "<size=0>",
                                     "<size=-50>",
                                     "</size>",
                                     "<color=red>",
                                     "</color>",
                                     "<cspace=-1em>",
                                     "</cspace>",
                                     "<mspace=5>",
                                     "<space=-30>",
                                     "<pos=80%>",
                                     "<voffset=-40>",
                                     "<align=flush>",
                                     "<indent=50%>",
                                     "<line-indent=9>",
                                     "<margin=45%>",
                                     "<width=1>",
                                     "<line-height=-5>",
                                     "<rotate=40>",
                                     "<scale=-3>",
                                     "<nobr>",
                                     "<noparse>",
                                     "</noparse>",
                                     "<page>",
                                     "<link=a>",
                                     "</link>",
                                     "<sprite=1>",
                                     "<smallcaps>",
                                     "<font=grid>",
                                     "<style=loud>",
                                     "</style>",
                                     "<",
                                     ">",
                                     "\\",
                                     "\\u",
                                     "\\n",
                                     "=",
                                     "\"",
                                     "\003"};

// `kinds` is 1 for plain ASCII, 2 to add other scripts, 3 to add markup, and 4 to add any bytes.
static void random_words(uint32_t *seed, uint32_t kinds, char words[LONGEST])
{
    size_t length = 0;
    words[0] = 0;
    for (uint32_t count = random_below(seed, 30); count > 0; count--) {
        uint32_t kind = random_below(seed, 2) ? random_below(seed, kinds) : 0;
        const char byte[2] = {(char)(1 + random_below(seed, 255)), 0};
        const char *const pieces[] = {PICK(seed, PLAIN), PICK(seed, FOREIGN), PICK(seed, MARKUP), byte};
        length += (size_t)snprintf(words + length, LONGEST - length, "%s", pieces[kind]);
    }
}

static void set_random_property(gesso_context *ui, gesso_node node, const gesso_component_type *type, uint32_t *seed)
{
    static const float numbers[] = {0, 1, 2, 5, 9, 14, 25, 50, -3, -20};
    const gesso_property *row = &type->properties[random_below(seed, (uint32_t)type->property_count)];
    gesso_value value = {.type = row->type, .integer = (int32_t)PICK(seed, numbers)};
    uint32_t choices = 0;
    while (row->choices && row->choices[choices]) {
        choices++;
    }
    if (row->type == GESSO_PROPERTY_BOOL || choices > 0) {
        uint32_t range = row->type == GESSO_PROPERTY_FLAGS ? 1U << (choices - 1) : choices;
        value.integer = (int32_t)random_below(seed, choices ? range : 2);
    }
    for (int i = 0; i < 4; i++) {
        value.numbers[i] = PICK(seed, numbers);
    }
    char key[80];
    (void)snprintf(key, sizeof key, "%s.%s", type->name, row->name);
    bool hides_all = strcmp(row->name, "enabled") == 0 || strcmp(row->name, "mask_interaction") == 0;
    if (row->type != GESSO_PROPERTY_STRING && !hides_all) {
        assert_ok(gesso_set(ui, node, key, &value));
    }
}

static void edit_at_random(gesso_context *ui, gesso_node node, const gesso_component_type *type, uint32_t *seed)
{
    char words[LONGEST];
    gesso_rect rect = gesso_node_rect(ui, node);
    switch (random_below(seed, 4)) {
    case 0:
        random_words(seed, 1 + random_below(seed, 4), words);
        assert_ok(gesso_node_set_text(ui, node, words));
        break;
    case 1:
        set_random_property(ui, node, type, seed);
        break;
    case 2:
        assert_ok(gesso_node_set_size(ui, node, fabsf(rect.width + (float)random_below(seed, 21) - 10), rect.height));
        break;
    default:
        rect.width = (float)random_below(seed, 300);
        assert_ok(gesso_node_set_size(ui, node, rect.width, (float)random_below(seed, 100)));
    }
}

static void assert_same_text(gesso_context *ui, gesso_node edited, gesso_node fresh)
{
    static gesso_vertex vertices[16 * LONGEST];
    gesso_vec2 size = preferred_size(ui, fresh);
    assert_near(preferred_size(ui, edited).x, size.x, 0);
    assert_near(preferred_size(ui, edited).y, size.y, 0);
    gesso_mesh_data mesh = mesh_of(ui, fresh);
    uint32_t count = mesh.vertex_count;
    assert_true(count <= sizeof vertices / sizeof vertices[0]);
    for (uint32_t i = 0; i < count; i++) {
        vertices[i] = mesh.vertices[i];
    }
    mesh = mesh_of(ui, edited);
    assert_int_equal(mesh.vertex_count, count);
    assert_memory_equal(mesh.vertices, vertices, count * sizeof vertices[0]);
}

static void ask_everything(gesso_context *ui, gesso_node node, uint32_t *seed)
{
    uint32_t length = (uint32_t)strlen(gesso_node_text(ui, node));
    gesso_vec2 point = {(float)random_below(seed, 300), -(float)random_below(seed, 100)};
    gesso_text_caret caret = caret_at(ui, node, random_below(seed, length + 2));
    assert_true(caret.offset <= length && isfinite(caret.x));
    assert_ok(gesso_text_caret_at_point(ui, node, point, &caret));
    assert_true(caret.offset <= length && isfinite(caret.top));
    gesso_box boxes[4];
    uint32_t count = 0;
    assert_ok(gesso_text_selection_boxes(ui, node, caret.offset, random_below(seed, length + 2), boxes, 4, &count));
    gesso_text_link link;
    gesso_text_link_at_point(ui, node, point, &link);
    assert_true(link.start <= link.end && link.end <= length);
    assert_true(strlen(lines_of(ui, node)) <= length + info_of(ui, node).line_count);
}

// Puts the quad that is furthest in some direction at the screen's edge, where too tight a bound would cull it.
static void assert_drawn_from_afar(gesso_context *ui, gesso_node node, uint32_t *seed)
{
    gesso_mesh_data mesh = mesh_of(ui, node);
    gesso_vec2 toward = {(float)random_below(seed, 2) * 2 - 1, (float)random_below(seed, 2) * 2 - 1};
    const gesso_vertex *far = NULL;
    for (uint32_t i = 0; i < mesh.vertex_count; i += 4) {
        const gesso_vertex *next = &mesh.vertices[i];
        bool has_area = fabsf(next[2].x - next->x) > 4 && fabsf(next[2].y - next->y) > 4 && next->color.a > 0;
        far = has_area && (!far || (next->x - far->x) * toward.x + (next->y - far->y) * toward.y > 0) ? next : far;
    }
    if (far) {
        assert_ok(gesso_node_set_position(ui, node, -(far[0].x + far[2].x) / 2 - 395 * toward.x,
                                          -(far[0].y + far[2].y) / 2 - 295 * toward.y));
        assert_ok(gesso_update(ui, 0));
        const gesso_draw_list *list = gesso_get_draw_list(ui);
        assert_true(list->item_count > 0 && list->items[list->item_count - 1].node.id == node.id);
    }
}

static void an_edited_label_equals_a_fresh_one(void **state)
{
    gesso_context *ui = *state;
    add_default_sprites(ui);
    assert_ok(gesso_text_style_define(ui, "loud", "<size=20>[", "]</size>"));
    for (uint32_t round = 0; round < 120; round++) {
        uint32_t seed = round;
        gesso_text text = grid_text(ui, "");
        text.overflow_mode = (int32_t)(round % 7);
        gesso_legacy_text legacy = gesso_legacy_text_default();
        bool is_legacy = round % 4 == 0;
        gesso_node node = is_legacy ? add_legacy_label(ui, &legacy, 90, 40) : add_label(ui, &text, 90, 40);
        for (int step = 0; step < 40; step++) {
            edit_at_random(ui, node, is_legacy ? gesso_legacy_text_type() : gesso_text_type(), &seed);
            assert_ok(gesso_update(ui, 0));
            ask_everything(ui, node, &seed);
            gesso_node fresh = gesso_node_clone(ui, node, gesso_root(ui));
            assert_same_text(ui, node, fresh);
            assert_drawn_from_afar(ui, fresh, &seed);
            assert_ok(gesso_node_destroy(ui, fresh));
        }
        assert_ok(gesso_node_destroy(ui, node));
    }
}

static void plain_ascii_comes_out_as_it_would_with_markup(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = gesso_text_default();
    for (uint32_t round = 0; round < 200; round++) {
        uint32_t seed = round;
        char words[LONGEST + 8] = "</b>a";
        random_words(&seed, 1, words + 5);
        float width = (float)random_below(&seed, 500);
        text.font = round % 2 ? grid_text(ui, "").font : (gesso_font){0};
        text.text = words;
        gesso_node marked = add_label(ui, &text, width, 100);
        text.text = words + 4;
        assert_same_text(ui, add_label(ui, &text, width, 100), marked);
    }
}

static void plain_ascii_out_of_view_measures_as_it_would_with_markup(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = gesso_text_default();
    const gesso_font fonts[] = {{0}, grid_text(ui, "").font};
    for (uint32_t round = 0; round < 1000; round++) {
        uint32_t seed = round;
        char words[LONGEST + 8] = "</b>";
        random_words(&seed, 1, words + 4);
        for (char *end = strchr(words, '\n'); end; end = strchr(end, '\n')) {
            *end = ' ';
        }
        text.font = fonts[round % 2];
        gesso_node nodes[2];
        for (size_t i = 0; i < 2; i++) {
            uint32_t same_seed = seed;
            text.text = words + 4 * i;
            nodes[i] = add_label(ui, &text, 0, 100);
            for (uint32_t left = round % 5; left > 0; left--) {
                set_random_property(ui, nodes[i], gesso_text_type(), &same_seed);
            }
            assert_ok(gesso_set(ui, nodes[i], "text.rich_text", &(gesso_value){GESSO_PROPERTY_BOOL, .integer = 1}));
            assert_ok(gesso_set(ui, nodes[i], "text.literal", &(gesso_value){GESSO_PROPERTY_BOOL, .integer = 0}));
        }
        for (int step = 0; step < 3 && words[4]; step++) {
            float width = (float)random_below(&seed, 300);
            assert_ok(gesso_node_set_size(ui, nodes[0], width, 100));
            assert_ok(gesso_node_set_size(ui, nodes[1], width, 100));
            assert_near(preferred_size(ui, nodes[1]).x, preferred_size(ui, nodes[0]).x, 0);
            assert_near(preferred_size(ui, nodes[1]).y, preferred_size(ui, nodes[0]).y, 0);
        }
    }
}

static void wrapping_loses_nothing_and_keeps_within_the_width(void **state)
{
    gesso_context *ui = *state;
    for (uint32_t round = 0; round < 300; round++) {
        uint32_t seed = round;
        char words[LONGEST];
        random_words(&seed, 1 + round % 2, words);
        float width = 10 + (float)random_below(&seed, 200);
        gesso_node node = add_grid_label(ui, words, width, 100);
        uint32_t end = 0;
        for (uint32_t i = 0; i < info_of(ui, node).line_count; i++) {
            gesso_text_line line = line_at(ui, node, i);
            assert_int_equal(line.start, end);
            assert_true(line.box.max_x <= width + 0.001F || round % 2);
            end = line.end;
        }
        assert_int_equal(end, strlen(words));
        uint32_t unwrapped = quad_count(ui, add_grid_label(ui, words, 1e6F, 100));
        assert_in_range(quad_count(ui, node), unwrapped, strstr(words, "\u00AD") ? LONGEST : unwrapped);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(an_edited_label_equals_a_fresh_one),
        UI_TEST(plain_ascii_comes_out_as_it_would_with_markup),
        UI_TEST(plain_ascii_out_of_view_measures_as_it_would_with_markup),
        UI_TEST(wrapping_loses_nothing_and_keeps_within_the_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
