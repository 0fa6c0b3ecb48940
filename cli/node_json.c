#include "node_json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct node_writer {
    json *out;
    gesso_context *ui;
    bool meshes;
    gesso_result result;
} node_writer;

char *path_of(gesso_context *ui, gesso_node node)
{
    size_t size = gesso_node_path(ui, node, NULL, 0) + 1;
    char *path = malloc(size);
    if (path) {
        gesso_node_path(ui, node, path, size);
    }
    return path;
}

static void write_path(node_writer *writer, gesso_node node)
{
    if (!gesso_node_exists(writer->ui, node)) {
        json_text(writer->out, NULL);
        return;
    }
    char *path = path_of(writer->ui, node);
    if (!path) {
        writer->result = gesso_fail(writer->ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    json_text(writer->out, path);
    free(path);
}

static void write_flags(json *out, const char *const *names, int32_t bits)
{
    json_open(out, '[');
    for (int32_t i = 0; names[i]; i++) {
        if (bits >> i & 1) {
            json_text(out, names[i]);
        }
    }
    json_close(out, ']');
}

static void write_options(node_writer *writer, const gesso_value *value)
{
    json *out = writer->out;
    json_open(out, '[');
    for (int32_t i = 0; i < value->integer; i++) {
        gesso_value image = {.type = GESSO_PROPERTY_SPRITE, .id = value->options[i].image.id};
        json_open(out, '{');
        json_put_text(out, "text", value->options[i].text);
        json_put_text(out, "image", gesso_asset_name(writer->ui, &image));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_property(node_writer *writer, const gesso_property *property, const gesso_value *value)
{
    json *out = writer->out;
    switch (value->type) {
    case GESSO_PROPERTY_BOOL:
        json_bool(out, value->integer != 0);
        break;
    case GESSO_PROPERTY_INT:
        json_integer(out, value->integer);
        break;
    case GESSO_PROPERTY_ENUM:
        json_text(out, property->choices[value->integer]);
        break;
    case GESSO_PROPERTY_FLAGS:
        write_flags(out, property->choices + 1, value->integer);
        break;
    case GESSO_PROPERTY_FLOAT:
        json_number(out, value->numbers[0]);
        break;
    case GESSO_PROPERTY_OPTIONS:
        write_options(writer, value);
        break;
    case GESSO_PROPERTY_POINTS:
        json_open(out, '[');
        for (int32_t i = 0; i < value->integer; i++) {
            json_numbers(out, (float[]){value->points[i].x, value->points[i].y}, 2);
        }
        json_close(out, ']');
        break;
    case GESSO_PROPERTY_STRING:
        json_text(out, value->text);
        break;
    case GESSO_PROPERTY_NODE:
        write_path(writer, (gesso_node){value->id});
        break;
    case GESSO_PROPERTY_TEXTURE:
    case GESSO_PROPERTY_SPRITE:
    case GESSO_PROPERTY_FONT:
    case GESSO_PROPERTY_MATERIAL:
    case GESSO_PROPERTY_TEXT_SPRITES:
        json_text(out, gesso_asset_name(writer->ui, value));
        break;
    default:
        json_numbers(out, value->numbers, gesso_property_number_count(value->type));
    }
}

static bool same_value(const gesso_value *a, const gesso_value *b)
{
    for (int32_t i = 0; i < gesso_property_number_count(a->type); i++) {
        if (a->numbers[i] != b->numbers[i]) {
            return false;
        }
    }
    return a->integer == b->integer && a->id == b->id && strcmp(a->text ? a->text : "", b->text ? b->text : "") == 0;
}

// Writes the properties that differ from `defaults`, or all if that is null.
static void write_properties(node_writer *writer, const gesso_property *properties, int32_t count, const void *fields,
                             const void *defaults)
{
    for (int32_t i = 0; i < count; i++) {
        gesso_value value = gesso_property_read(&properties[i], fields);
        gesso_value usual = gesso_property_read(&properties[i], defaults ? defaults : fields);
        if (!defaults || !same_value(&value, &usual)) {
            json_key(writer->out, properties[i].name);
            write_property(writer, &properties[i], &value);
        }
    }
}

static void write_components(node_writer *writer, gesso_node node)
{
    json *out = writer->out;
    json_put_open(out, "components", '[');
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(writer->ui, node, i)); i++) {
        int32_t index = 0;
        for (int32_t earlier = 0; gesso_component_repeats(type) && earlier < i; earlier++) {
            index += gesso_node_component_at(writer->ui, node, earlier) == type;
        }
        _Alignas(max_align_t) unsigned char component[512];
        gesso_component_get(writer->ui, node, type, index, component);
        json_open(out, '{');
        json_put_open(out, type->name, '{');
        write_properties(writer, type->properties, type->property_count, component, type->defaults);
        json_close(out, '}');
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_geometry(node_writer *writer, gesso_node node)
{
    json *out = writer->out;
    gesso_rect rect = gesso_node_rect(writer->ui, node);
    json_key(out, "rect");
    json_numbers(out, (float[]){rect.x, rect.y, rect.width, rect.height}, 4);

    gesso_vec2 corners[4];
    gesso_node_corners(writer->ui, node, corners);
    json_put_open(out, "corners", '[');
    for (int i = 0; i < 4; i++) {
        json_numbers(out, (float[]){corners[i].x, corners[i].y}, 2);
    }
    json_close(out, ']');

    gesso_transform transform;
    gesso_transform_get(writer->ui, node, &transform);
    int32_t count = 0;
    const gesso_property *properties = gesso_transform_properties(&count);
    write_properties(writer, properties, count, &transform, NULL);
}

static void write_source(json *out, gesso_source source)
{
    if (source.file) {
        json_put_text(out, "file", source.file);
        json_put_integer(out, "line", source.line);
    }
    if (source.id) {
        // As text, because most readers of JSON would round it to a double.
        char id[24];
        snprintf(id, sizeof id, "%" PRId64, source.id);
        json_put_text(out, "file_id", id);
    }
}

static void write_mesh(json *out, const gesso_mesh_data *mesh)
{
    json_put_open(out, "mesh", '{');
    json_put_open(out, "vertices", '[');
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const gesso_vertex *vertex = &mesh->vertices[i];
        gesso_color32 color = vertex->color;
        json_numbers(out, (float[]){vertex->x, vertex->y, vertex->u, vertex->v, color.r, color.g, color.b, color.a}, 8);
    }
    json_close(out, ']');
    json_put_open(out, "indices", '[');
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        json_integer(out, mesh->indices[i]);
    }
    json_close(out, ']');
    json_close(out, '}');
}

static bool write_node(void *user, const gesso_node *node, const char *path, int32_t depth)
{
    (void)depth;
    node_writer *writer = user;
    json *out = writer->out;
    bool active = gesso_node_active(writer->ui, *node);
    gesso_mesh_data mesh = {0};
    if (writer->meshes && active) {
        writer->result = gesso_node_mesh(writer->ui, *node, &mesh);
    }
    json_new_line(out);
    json_open(out, '{');
    json_put_text(out, "path", path);
    json_put_text(out, "name", gesso_node_name(writer->ui, *node));
    json_put_bool(out, "active", active);
    write_geometry(writer, *node);
    write_source(out, gesso_node_source(writer->ui, *node));
    write_components(writer, *node);
    if (writer->result == GESSO_OK && mesh.index_count > 0) {
        write_mesh(out, &mesh);
    }
    json_close(out, '}');
    return writer->result == GESSO_OK;
}

gesso_result write_nodes(json *out, gesso_context *ui, bool meshes)
{
    node_writer writer = {.out = out, .ui = ui, .meshes = meshes};
    json_open(out, '[');
    gesso_result result = gesso_node_walk(ui, gesso_world(ui), write_node, &writer);
    json_close(out, ']');
    return result == GESSO_OK ? writer.result : result;
}

gesso_result write_value(json *out, gesso_context *ui, const gesso_property *property, const gesso_value *value)
{
    node_writer writer = {.out = out, .ui = ui};
    write_property(&writer, property, value);
    return writer.result;
}
