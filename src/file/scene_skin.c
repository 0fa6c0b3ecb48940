// A node's `skin` key, which makes a whole widget of it, and the options of a dropdown.
#include "file/scene_tables.h"

#include <gesso/node.h>
#include <gesso/skin.h>
#include <gesso/widget.h>

// In the order of gesso_skin_kind. Each but the first two and the radio is also its component's name.
static const char *const KINDS[] = {"label",     "panel",       "button",   "toggle",      "radio", "slider",
                                    "scrollbar", "scroll_rect", "dropdown", "input_field", NULL};

const gesso_property gesso__skin_property = {.name = "skin", .type = GESSO_PROPERTY_ENUM, .choices = KINDS};
static const gesso_property LABEL = {.name = "label", .type = GESSO_PROPERTY_STRING};

// The skin follows the node's theme and its own component, so those are read before it as well as after.
static gesso_result read_early(scene_reader *reader, gesso_node node, const yaml_item *map, const char *name)
{
    const yaml_item *item = gesso__yaml_get(map, name);
    const gesso_component_type *type = gesso_component_type_find(reader->load->ui, name);
    return item && type ? gesso__scene_read_component(reader, node, type, item, item) : GESSO_OK;
}

static gesso_result start_components(scene_reader *reader, gesso_node node, const yaml_item *map, int32_t kind)
{
    gesso_context *ui = reader->load->ui;
    if (gesso__yaml_get(map, "theme")) {
        gesso_theme inherited = gesso_theme_at(ui, node);
        TRY(gesso__scene_check(reader, map, gesso_theme_set(ui, node, &inherited)));
    }
    if (kind == GESSO_SKIN_SCROLL_RECT) {
        gesso_scroll_rect list = gesso_scroll_rect_default();
        list.horizontal = false;
        TRY(gesso__scene_check(reader, map, gesso_scroll_rect_set(ui, node, &list)));
    }
    return GESSO_OK;
}

const yaml_item *gesso__scene_skin_key(const scene_reader *reader, const yaml_item *map, const char *name)
{
    const yaml_item *item = gesso__yaml_get(map, name);
    return item && !gesso_component_type_find(reader->load->ui, name) ? item : NULL;
}

gesso_result gesso__scene_prepare_skin(scene_reader *reader, gesso_node node, const yaml_item *map, const char **label)
{
    const yaml_item *item = gesso__scene_skin_key(reader, map, "label");
    gesso_value text = {0};
    TRY(item ? gesso__scene_read_value(reader, &LABEL, item, &text) : GESSO_OK);
    *label = *label ? *label : text.text;
    TRY(start_components(reader, node, map, -1));
    return read_early(reader, node, map, "theme");
}

gesso_result gesso__scene_read_skin(scene_reader *reader, gesso_node node, const yaml_item *map,
                                    const char *outer_label)
{
    gesso_context *ui = reader->load->ui;
    const yaml_item *skin = gesso__scene_skin_key(reader, map, "skin");
    const yaml_item *label = gesso__scene_skin_key(reader, map, "label");
    gesso_value kind = {.integer = -1};
    gesso_value text = {0};
    TRY(skin ? gesso__scene_read_value(reader, &gesso__skin_property, skin, &kind) : GESSO_OK);
    TRY(label ? gesso__scene_read_value(reader, &LABEL, label, &text) : GESSO_OK);
    TRY(start_components(reader, node, map, kind.integer));
    if (!skin) {
        return label ? gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, label,
                                         "'label' is the text of a 'skin', and the node has none; add 'skin: label'")
                     : GESSO_OK;
    }
    TRY(read_early(reader, node, map, "theme"));
    TRY(read_early(reader, node, map, KINDS[kind.integer]));
    TRY(gesso__scene_check(reader, skin,
                           gesso_skin_apply(ui, node, kind.integer, outer_label ? outer_label : text.text)));
    gesso_source source = {.file = reader->file, .line = skin->line};
    for (gesso_node part = node; (part = gesso_node_next(ui, part, node)).id; reader->set->node_count++) {
        TRY(gesso__scene_check(reader, skin, gesso_node_set_source(ui, part, &source)));
    }
    return GESSO_OK;
}

gesso_result gesso__scene_read_options(scene_reader *reader, const char *key, const yaml_item *list, gesso_value *value)
{
    const field_table *table = &gesso__option_fields;
    uint32_t count = 0;
    TRY(gesso__scene_expect_list(reader, key, list, &count));
    gesso_option *options = gesso__arena_alloc(&reader->load->memory, count, sizeof *options);
    if (!options) {
        return gesso__loader_out_of_memory(reader->load);
    }
    for (uint32_t i = 0; i < count; i++) {
        const yaml_item *item = &list->items[i];
        gesso_value text = {0};
        options[i] = (gesso_option){0};
        TRY(item->kind == YAML_MAP ? gesso__scene_read_fields(reader, table, "", item, &options[i])
                                   : gesso__scene_read_value(reader, &table->properties[0], item, &text));
        options[i].text = text.text ? text.text : options[i].text;
    }
    value->options = options;
    value->integer = (int32_t)count;
    return GESSO_OK;
}
