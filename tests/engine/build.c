#include "build.h"

#include <stdlib.h>

gesso_node add_node(gesso_context *ui, gesso_node parent, float x, float y, float width, float height)
{
    gesso_node node = gesso_node_create(ui, parent, "Node");
    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = transform.pivot = (gesso_vec2){0, 0};
    transform.anchored_position = (gesso_vec2){x, y};
    transform.size_delta = (gesso_vec2){width, height};
    assert_ok(gesso_transform_set(ui, node, &transform));
    return node;
}

void add_default(gesso_context *ui, gesso_node node, const gesso_component_type *type)
{
    assert_ok(gesso_component_add(ui, node, type, type->defaults));
}

gesso_node add_image(gesso_context *ui, gesso_node parent, float x, float y, float width, float height)
{
    gesso_node node = add_node(ui, parent, x, y, width, height);
    add_default(ui, node, gesso_image_type());
    return node;
}

gesso_node add_element(gesso_context *ui, gesso_node parent, float width, float height)
{
    gesso_node node = gesso_node_create(ui, parent, "Element");
    set_number(ui, node, "layout_element.preferred_width", width);
    set_number(ui, node, "layout_element.preferred_height", height);
    return node;
}

gesso_sprite add_sprite(gesso_context *ui, int32_t width, int32_t height, float border)
{
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = width;
    texture.height = height;
    gesso_sprite_info info = gesso_sprite_info_default();
    info.texture = gesso_texture_create(ui, &texture);
    info.border = (gesso_edges){border, border, border, border};
    gesso_sprite sprite = gesso_sprite_create(ui, &info);
    assert_int_not_equal(sprite.id, 0);
    return sprite;
}

void set_number(gesso_context *ui, gesso_node node, const char *key, float number)
{
    const gesso_property *row = gesso_property_find(ui, key);
    assert_non_null(row);
    int32_t integer = gesso_property_number_count(row->type) == 0 ? (int32_t)number : 0;
    assert_ok(
        gesso_set(ui, node, key,
                  &(gesso_value){.type = row->type, .integer = integer, .numbers = {number, number, number, number}}));
}

const gesso_draw_list *frame(gesso_context *ui)
{
    assert_ok(gesso_update(ui, 0));
    return gesso_get_draw_list(ui);
}

void render_frame_to(gesso_context *ui, void *pixels, int32_t width, int32_t height)
{
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, width, height);
    assert_ok(gesso_soft_render(soft, frame(ui), &target));
    gesso_soft_destroy(soft);
}

const gesso_draw_item *item_of(const gesso_context *ui, gesso_node node)
{
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    for (uint32_t i = 0; i < list->item_count; i++) {
        if (list->items[i].node.id == node.id) {
            return &list->items[i];
        }
    }
    return NULL;
}

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *counted_resize(void *user, void *block, size_t size)
{
    counted_memory *memory = user;
    block_header *header = block ? (block_header *)block - 1 : NULL;
    size_t old_size = header ? header->size : 0;
    if (size == 0) {
        memory->blocks--;
        memory->bytes -= old_size;
        free(header);
        return NULL;
    }
    memory->calls++;
    bool is_failing = memory->keeps_failing && memory->fail_at && memory->calls > memory->fail_at;
    if (is_failing || memory->calls == memory->fail_at || !(header = realloc(header, sizeof *header + size))) {
        return NULL;
    }
    memory->blocks += block == NULL;
    memory->bytes += size - old_size;
    header->size = size;
    return header + 1;
}

gesso_allocator counted_allocator(counted_memory *memory)
{
    return (gesso_allocator){counted_resize, memory};
}

static void count_warning(void *user, gesso_result result, const char *message)
{
    (void)message;
    ((counted_memory *)user)->warnings += result == GESSO_OK;
}

gesso_context *create_counted(counted_memory *memory)
{
    gesso_config config = gesso_config_default();
    config.allocator = counted_allocator(memory);
    config.log = count_warning;
    config.log_user = memory;
    return gesso_create(&config);
}
