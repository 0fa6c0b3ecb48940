#include "typing.h"

#include <math.h>

static gesso_node add_text(gesso_context *ui, gesso_node parent, const char *name, bool is_legacy)
{
    gesso_node node = gesso_node_create(ui, parent, name);
    assert_ok(gesso_node_set_size(ui, node, 200, 70));
    gesso_legacy_text legacy = gesso_legacy_text_default();
    assert_ok(is_legacy ? gesso_legacy_text_set(ui, node, &legacy) : GESSO_OK);
    assert_ok(gesso_node_set_font_size(ui, node, 20));
    return node;
}

test_field add_field(gesso_context *ui, field_build build, int32_t line_type, const char *text)
{
    bool is_legacy = build == LEGACY_TEXT || build == LEGACY_IN_VIEWPORT;
    test_field made = {.ui = ui};
    made.node = add_widget(ui, gesso_root(ui), "Field", gesso_input_field_type(), (gesso_rect){100, 100, 200, 70});
    made.placeholder = add_text(ui, made.node, "Placeholder", is_legacy);
    made.label = add_text(ui, made.node, "Text", is_legacy);
    gesso_input_field field = gesso_input_field_default();
    field.text = text;
    field.line_type = line_type;
    field.text_component = made.label;
    field.placeholder = made.placeholder;
    field.text_viewport = build == TEXT_IN_VIEWPORT || build == LEGACY_IN_VIEWPORT ? made.node : (gesso_node){0};
    assert_ok(gesso_input_field_set(ui, made.node, &field));
    assert_ok(gesso_select(ui, made.node));
    run_frames(ui, 1);
    return made;
}

void set_integer(test_field field, const char *key, int32_t value)
{
    gesso_value typed = {.type = gesso_property_find(field.ui, key)->type, .integer = value};
    assert_ok(gesso_set(field.ui, field.node, key, &typed));
}

void press(test_field field, int32_t key, uint32_t modifiers)
{
    assert_ok(gesso_input_key(field.ui, key, modifiers, true));
    assert_ok(gesso_input_key(field.ui, key, 0, false));
    run_frames(field.ui, 1);
}

void type(test_field field, const char *text)
{
    assert_ok(gesso_input_text(field.ui, text));
    run_frames(field.ui, 1);
}

gesso_box caret_box(test_field field)
{
    gesso_node caret = gesso_node_find(field.ui, field.node, "Input Caret");
    gesso_mesh_data mesh = {0};
    assert_ok(caret.id ? gesso_node_mesh(field.ui, caret, &mesh) : GESSO_OK);
    gesso_box box = {0};
    for (uint32_t i = 0; i < mesh.vertex_count; i++) {
        gesso_vec2 at = {mesh.vertices[i].x, mesh.vertices[i].y};
        assert_true(gesso_local_to_screen(field.ui, caret, at, &at));
        box = i ? (gesso_box){fminf(box.min_x, at.x), fminf(box.min_y, at.y), fmaxf(box.max_x, at.x),
                              fmaxf(box.max_y, at.y)}
                : (gesso_box){at.x, at.y, at.x, at.y};
    }
    return box;
}
