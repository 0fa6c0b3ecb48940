#include "stage.h"

#include <math.h>
#include <string.h>

typedef struct inspection {
    gesso_context *ui;
    const char *after;
} inspection;

// The bytes must all be floats.
static void assert_floats(const inspection *look, const char *what, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float number;
        memcpy(&number, (const char *)bytes + at, sizeof number);
        if (!isfinite(number)) {
            fail_msg("after %s, %s holds %f", look->after, what, (double)number);
        }
    }
}

static void inspect_vertices(const inspection *look, const char *what, const gesso_vertex *vertices, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        assert_floats(look, what, &vertices[i], offsetof(gesso_vertex, color));
    }
}

static void inspect_list(const inspection *look, const gesso_draw_list *list)
{
    for (uint32_t i = 0; i < list->item_count; i++) {
        const gesso_draw_item *item = &list->items[i];
        inspect_vertices(look, "a drawn vertex", list->vertices + item->first_vertex, item->vertex_count);
        assert_floats(look, "an item's offset", &item->offset, sizeof item->offset);
        assert_floats(look, "an item's tint", &item->tint, sizeof item->tint);
        assert_floats(look, "an item's transform", &list->transforms[item->transform], sizeof(gesso_mat4));
        assert_true(item->bounds.left >= 0 && item->bounds.right <= list->width);
        assert_true(item->bounds.top >= 0 && item->bounds.bottom <= list->height);
    }
}

static void inspect_table(const inspection *look, const gesso_property *rows, int32_t count, const void *values)
{
    for (int32_t i = 0; i < count; i++) {
        gesso_value value = gesso_property_read(&rows[i], values);
        assert_floats(look, rows[i].name, value.numbers, sizeof value.numbers);
    }
}

static void inspect_node(const inspection *look, gesso_node node)
{
    gesso_transform transform;
    assert_ok(gesso_transform_get(look->ui, node, &transform));
    int32_t count;
    const gesso_property *rows = gesso_transform_properties(&count);
    inspect_table(look, rows, count, &transform);
    const gesso_component_type *type;
    for (int32_t i = 0; (type = gesso_node_component_at(look->ui, node, i)) != NULL; i++) {
        component_values values;
        assert_ok(gesso_component_get(look->ui, node, type, 0, &values));
        inspect_table(look, type->properties, type->property_count, &values);
    }
    gesso_mesh_data mesh;
    if (gesso_node_mesh(look->ui, node, &mesh) == GESSO_OK) {
        inspect_vertices(look, "a mesh", mesh.vertices, mesh.vertex_count);
    }
}

void assert_frame_is_sound(trial *run, const char *after)
{
    if (gesso_update(run->ui, 0.02F) != GESSO_OK) {
        fail_msg("after %s: %s", after, gesso_error(run->ui));
    }
    picture_hash(run, gesso_get_draw_list(run->ui));
    gesso_hit_test(run->ui, 48, 32);
    const inspection look = {run->ui, after};
    inspect_list(&look, gesso_get_draw_list(run->ui));
    gesso_node world = gesso_world(run->ui);
    for (gesso_node node = gesso_root(run->ui); node.id; node = gesso_node_next(run->ui, node, world)) {
        inspect_node(&look, node);
    }
}
