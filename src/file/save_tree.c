// Saving nodes and their components.
#include "file/save.h"

#include <gesso/canvas.h>
#include <gesso/context.h>
#include <gesso/graphic.h>
#include <gesso/node.h>
#include <gesso/skin.h>
#include <gesso/transform.h>
#include <gesso/tween.h>

// A callback's address means nothing in a file.
static bool is_saved(const gesso_component_type *type)
{
    return strcmp(type->name, "listener") != 0;
}

// How many of the node's components before that one have its type.
static int32_t index_within_type(gesso_context *ui, gesso_node node, int32_t position)
{
    const gesso_component_type *type = gesso_node_component_at(ui, node, position);
    int32_t index = 0;
    for (int32_t i = 0; i < position && gesso_component_repeats(type); i++) {
        index += gesso_node_component_at(ui, node, i) == type;
    }
    return index;
}

static void survey_value(scene_saver *saver, const gesso_value *value)
{
    if (value->type == GESSO_PROPERTY_NODE && value->id) {
        gesso__save_put(saver, &saver->addresses, &value->id, sizeof value->id);
    } else if (value->type == GESSO_PROPERTY_STRING && value->text) {
        gesso__save_note_tags(saver, value->text);
    }
    for (int32_t i = 0; value->type == GESSO_PROPERTY_OPTIONS && i < value->integer; i++) {
        gesso__save_note_tags(saver, value->options[i].text ? value->options[i].text : "");
    }
}

static void survey_node(scene_saver *saver, gesso_node node)
{
    gesso_context *ui = saver->ui;
    if (++saver->node_count > NODE_LIMIT) {
        gesso__save_fail(saver, GESSO_ERROR_LIMIT, "there are more nodes than a scene's limit of 1,000,000");
    }
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(ui, node, i)); i++) {
        component_bytes component;
        gesso_component_get(ui, node, type, index_within_type(ui, node, i), &component);
        if (type == gesso_tween_type() && gesso_tween_check(ui, (const void *)&component) != GESSO_OK) {
            gesso__save_fail(saver, GESSO_ERROR_BAD_ARGUMENT, "the tween of '%.80s' would not load: %s",
                             gesso_node_name(ui, node), gesso_error(ui));
        }
        for (const gesso_property *row = type->properties; row < type->properties + type->property_count; row++) {
            saver->has_text |= row->type == GESSO_PROPERTY_FONT;
            if (row->type >= GESSO_PROPERTY_STRING) {
                gesso_value value = gesso_property_read(row, &component);
                survey_value(saver, &value);
            }
        }
    }
    for (int32_t i = 0; i < gesso_node_child_count(ui, node) && !saver->failure; i++) {
        if (gesso__save_includes(saver, gesso_node_child(ui, node, i))) {
            survey_node(saver, gesso_node_child(ui, node, i));
        }
    }
}

static bool has_defaults(gesso_context *ui, gesso_node node, const gesso_component_type *type)
{
    component_bytes component;
    gesso_component_get(ui, node, type, 0, &component);
    const field_table table = component_fields(type);
    return !gesso__save_fields_differ(&table, &component, type->defaults);
}

// As every context starts with it, so that what is in it can be loaded into another's.
static bool is_untouched_root(scene_saver *saver, gesso_node node)
{
    gesso_context *ui = saver->ui;
    if (node.id != gesso_root(ui).id || gesso_node_name(ui, node)[0] || !gesso_node_active_self(ui, node)) {
        return false;
    }
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(ui, node, i)); i++) {
        if (is_saved(type) && type != gesso_canvas_type()) {
            return false;
        }
    }
    return has_defaults(ui, node, gesso_canvas_type());
}

static void add_roots(scene_saver *saver, gesso_node node)
{
    gesso_context *ui = saver->ui;
    if (node.id != gesso_world(ui).id && !is_untouched_root(saver, node)) {
        gesso__save_have(saver, ARRAY_PUSH(saver->allocator, saver->roots, node));
        return;
    }
    for (int32_t i = 0; i < gesso_node_child_count(ui, node); i++) {
        if (gesso__save_includes(saver, gesso_node_child(ui, node, i))) {
            add_roots(saver, gesso_node_child(ui, node, i));
        }
    }
}

void gesso__save_survey(scene_saver *saver, gesso_node top)
{
    add_roots(saver, top);
    for (uint32_t i = 0; i < saver->roots.count && !saver->failure; i++) {
        survey_node(saver, saver->roots.items[i]);
    }
    gesso__save_find_addresses(saver);
    gesso__save_name_tagged_assets(saver);
}

static void write_component(scene_saver *saver, yaml_writer *out, component_place place, const void *inherited)
{
    component_bytes component;
    gesso_component_get(saver->ui, place.node, place.type, place.index, &component);
    const field_table table = component_fields(place.type);
    YAML_NEST (out, '{', YAML_FITTED) {
        gesso__save_fields(saver, out, &table, &component, place.type->defaults, inherited);
    }
}

static void write_components_of(scene_saver *saver, yaml_writer *out, gesso_node node, const gesso_component_type *type)
{
    int32_t count = gesso_component_count(saver->ui, node, type);
    write_key(out, type->name);
    if (count == 1) {
        write_component(saver, out, (component_place){node, type, 0}, NULL);
        return;
    }
    YAML_NEST (out, '[', YAML_BLOCK) {
        for (int32_t i = 0; i < count; i++) {
            gesso__yaml_item(out);
            write_component(saver, out, (component_place){node, type, i}, NULL);
        }
    }
}

static void write_effects(scene_saver *saver, yaml_writer *out, gesso_node node)
{
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(saver->ui, node, i)); i++) {
        if (type->modify_mesh) {
            gesso__yaml_item(out);
            YAML_NEST (out, '{', YAML_BLOCK) {
                write_key(out, type->name);
                write_component(saver, out, (component_place){node, type, index_within_type(saver->ui, node, i)}, NULL);
            }
        }
    }
}

// Unity gives every graphic a renderer, which with its defaults is the same as none.
static bool is_idle_renderer(gesso_context *ui, gesso_node node, const gesso_component_type *type)
{
    return type == gesso_canvas_renderer_type() && has_defaults(ui, node, type);
}

static void write_components(scene_saver *saver, yaml_writer *out, gesso_node node)
{
    gesso_context *ui = saver->ui;
    // A scene's theme is read first, and starts from the one above it.
    if (gesso_component_count(ui, node, gesso_theme_type()) > 0) {
        gesso_theme inherited = gesso_theme_at(ui, gesso_node_parent(ui, node));
        write_key(out, gesso_theme_type()->name);
        write_component(saver, out, (component_place){node, gesso_theme_type(), 0}, &inherited);
    }
    bool has_effects = false;
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(ui, node, i)); i++) {
        has_effects |= type->modify_mesh != NULL;
        if (!type->modify_mesh && type != gesso_theme_type() && is_saved(type) && !is_idle_renderer(ui, node, type) &&
            index_within_type(ui, node, i) == 0) {
            write_components_of(saver, out, node, type);
        }
    }
    if (has_effects) {
        write_key(out, "effects");
        YAML_NEST (out, '[', YAML_BLOCK) {
            write_effects(saver, out, node);
        }
    }
}

static void write_own_keys(scene_saver *saver, yaml_writer *out, gesso_node node, bool needs_canvas)
{
    saver->subject = gesso__save_node_name(saver, node);
    if (saver->subject[0]) {
        write_key(out, "name");
        gesso__yaml_text(out, saver->subject);
    }
    if (needs_canvas) {
        write_key(out, "needs_canvas");
        gesso__yaml_word(out, "true");
    }
    if (!gesso_node_active_self(saver->ui, node)) {
        write_key(out, "active");
        gesso__yaml_word(out, "false");
    }
    field_table table = {0};
    table.properties = gesso_transform_properties(&table.count);
    const gesso_transform defaults = gesso_transform_default();
    gesso_transform transform;
    gesso_transform_get(saver->ui, node, &transform);
    gesso__save_fields(saver, out, &table, &transform, &defaults, NULL);
}

static void write_node(scene_saver *saver, yaml_writer *out, gesso_node node, bool needs_canvas);

static void write_children(scene_saver *saver, yaml_writer *out, gesso_node node)
{
    int32_t count = gesso_node_child_count(saver->ui, node);
    int32_t first = 0;
    while (first < count && !gesso__save_includes(saver, gesso_node_child(saver->ui, node, first))) {
        first++;
    }
    if (first == count) {
        return;
    }
    write_key(out, "children");
    YAML_NEST (out, '[', YAML_BLOCK) {
        for (int32_t i = first; i < count && !saver->failure; i++) {
            gesso_node child = gesso_node_child(saver->ui, node, i);
            if (gesso__save_includes(saver, child)) {
                gesso__yaml_item(out);
                write_node(saver, out, child, false);
            }
        }
    }
}

static void write_node(scene_saver *saver, yaml_writer *out, gesso_node node, bool needs_canvas)
{
    YAML_NEST (out, '{', YAML_BLOCK) {
        write_own_keys(saver, out, node, needs_canvas);
        write_components(saver, out, node);
        write_children(saver, out, node);
    }
}

static bool is_in_canvas(gesso_context *ui, gesso_node node)
{
    while (node.id && gesso_component_count(ui, node, gesso_canvas_type()) == 0) {
        node = gesso_node_parent(ui, node);
    }
    return node.id != 0;
}

void gesso__save_tree(scene_saver *saver, yaml_writer *out)
{
    gesso_context *ui = saver->ui;
    const gesso_node *roots = saver->roots.items;
    if (saver->roots.count == 1 && is_in_canvas(ui, roots[0]) && !is_in_canvas(ui, gesso_node_parent(ui, roots[0]))) {
        write_key(out, "root");
        write_node(saver, out, roots[0], false);
        return;
    }
    write_key(out, "roots");
    YAML_NEST (out, '[', YAML_BLOCK) {
        for (uint32_t i = 0; i < saver->roots.count; i++) {
            gesso__yaml_item(out);
            write_node(saver, out, roots[i], is_in_canvas(ui, gesso_node_parent(ui, roots[i])));
        }
    }
}
