#include "random_tree.h"

#include <string.h>

enum { MOST_NODES = 70, TEXTURE_SIZE = 16 };

random_tree start_random_tree(gesso_context *ui, uint32_t seed)
{
    random_tree tree = {.ui = ui, .seed = seed};
    gesso_resize(ui, RANDOM_WIDTH, RANDOM_HEIGHT);
    uint8_t texels[TEXTURE_SIZE * TEXTURE_SIZE * 4];
    uint32_t noise = 5;
    for (size_t i = 0; i < sizeof texels; i++) {
        texels[i] = (uint8_t)(i % 4 == 3 && i / 16 % 3 == 0 ? 0 : random_below(&noise, 256));
    }
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = TEXTURE_SIZE;
    texture.pixels = texels;
    tree.texture = gesso_texture_create(ui, &texture);
    for (int i = 0; i < RANDOM_SPRITES; i++) {
        gesso_sprite_info sprite = gesso_sprite_info_default();
        sprite.texture = tree.texture;
        sprite.rect = (gesso_rect){0, 0, TEXTURE_SIZE, TEXTURE_SIZE - 2 * (float)i};
        sprite.border = (gesso_edges){2 * (float)i, (float)i, (float)i, (float)i};
        tree.sprites[i] = gesso_sprite_create(ui, &sprite);
    }
    return tree;
}

static uint32_t pick(random_tree *tree, uint32_t n)
{
    return random_below(&tree->seed, n);
}

static gesso_node pick_node(random_tree *tree, uint32_t *count)
{
    gesso_node root = gesso_root(tree->ui);
    gesso_node picked = root;
    *count = 0;
    for (gesso_node node = root; node.id; node = gesso_node_next(tree->ui, node, root)) {
        picked = pick(tree, ++*count) == 0 ? node : picked;
    }
    return picked;
}

static float number_for(random_tree *tree, const gesso_property *row)
{
    bool fraction = row->max == 1 || row->type == GESSO_PROPERTY_COLOR || strstr(row->name, "anchor_") ||
                    strstr(row->name, "pivot") || strstr(row->name, "uv_");
    if (fraction) {
        return (float)pick(tree, 5) / 4;
    }
    if (strstr(row->name, "scale") || strstr(row->name, "ratio") || strstr(row->name, "multiplier") ||
        strstr(row->name, "flexible")) {
        return pick(tree, 12) ? (float)(2 + pick(tree, 5)) / 4 : -1;
    }
    if (strstr(row->name, "rotation")) {
        return pick(tree, 3) ? 0 : (float)pick(tree, 360);
    }
    return (float)pick(tree, strstr(row->name, "padding") || strstr(row->name, "spacing") ? 40 : 360) / 4 -
           (strstr(row->name, "position") ? 45.0F : 3.0F);
}

static gesso_value value_for(random_tree *tree, const gesso_property *row)
{
    gesso_value value = {.type = row->type, .integer = (int32_t)pick(tree, row->type == GESSO_PROPERTY_BOOL ? 2 : 5)};
    for (int i = 0; i < 4; i++) {
        value.numbers[i] = number_for(tree, row);
    }
    if (row->type == GESSO_PROPERTY_SPRITE) {
        value.id = tree->sprites[pick(tree, RANDOM_SPRITES)].id;
    } else if (row->type == GESSO_PROPERTY_TEXTURE) {
        value.id = tree->texture.id;
    }
    return value;
}

static void change_component(random_tree *tree, gesso_node node, const gesso_component_type *type)
{
    uint64_t values[64];
    gesso_component_get(tree->ui, node, type, 0, values);
    for (uint32_t left = 1 + pick(tree, 3); left > 0; left--) {
        const gesso_property *row = &type->properties[pick(tree, (uint32_t)type->property_count)];
        gesso_value value = value_for(tree, row);
        if (strcmp(row->name, "scale_factor") != 0 || value.numbers[0] > 0) {
            gesso_property_write(row, values, &value);
        }
    }
    gesso_component_set(tree->ui, node, type, 0, values);
}

static const gesso_component_type *pick_type(random_tree *tree)
{
    const gesso_component_type *types[] = {gesso_image_type(),
                                           gesso_image_type(),
                                           gesso_raw_image_type(),
                                           gesso_hexagon_type(),
                                           gesso_shadow_type(),
                                           gesso_outline_type(),
                                           gesso_horizontal_layout_group_type(),
                                           gesso_vertical_layout_group_type(),
                                           gesso_grid_layout_group_type(),
                                           gesso_layout_element_type(),
                                           gesso_layout_element_type(),
                                           gesso_content_size_fitter_type(),
                                           gesso_content_size_fitter_type(),
                                           gesso_aspect_ratio_fitter_type(),
                                           gesso_safe_area_type(),
                                           gesso_rect_mask_2d_type(),
                                           gesso_mask_type(),
                                           gesso_canvas_type(),
                                           gesso_canvas_group_type(),
                                           gesso_canvas_renderer_type(),
                                           gesso_soft_clip_type(),
                                           gesso_texture_mask_type(),
                                           gesso_sprite_mask_type()};
    return types[pick(tree, sizeof types / sizeof *types)];
}

static void change_structure(random_tree *tree, gesso_node node, uint32_t count)
{
    gesso_context *ui = tree->ui;
    uint32_t choice = pick(tree, 12);
    if (choice < 6 && count < MOST_NODES) {
        // Now and then enough at once for the parent to need its index of bounds.
        for (uint32_t left = pick(tree, 25) ? 1 : 30; left > 0; left--) {
            gesso_node child = gesso_node_create(ui, node, NULL);
            gesso_node_set_position(ui, child, (float)pick(tree, 200) - 100, (float)pick(tree, 160) - 80);
            gesso_node_set_size(ui, child, (float)pick(tree, 80), (float)pick(tree, 60));
            change_component(tree, child, gesso_image_type());
        }
    } else if (choice == 6 && count < MOST_NODES) {
        gesso_node_clone(ui, node, pick_node(tree, &count));
    } else if (choice < 8) {
        gesso_node_destroy(ui, node);
    } else if (choice == 8) {
        gesso_node_set_parent(ui, node, pick_node(tree, &count));
    } else if (choice == 9) {
        gesso_node_set_sibling_index(ui, node, (int32_t)pick(tree, 4));
    } else {
        gesso_node_set_active(ui, node, pick(tree, 3) > 0 || node.id == gesso_root(ui).id);
    }
}

void edit_at_random(random_tree *tree)
{
    gesso_context *ui = tree->ui;
    uint32_t count;
    gesso_node node = pick_node(tree, &count);
    uint32_t choice = pick(tree, 40);
    const gesso_component_type *owned = gesso_node_component_at(ui, node, (int32_t)pick(tree, 3));
    if (choice < 12) {
        change_structure(tree, node, count);
    } else if (choice < 19) {
        int32_t rows;
        const gesso_property *row = gesso_transform_properties(&rows);
        row += pick(tree, (uint32_t)rows);
        gesso_value value = value_for(tree, row);
        gesso_set(ui, node, row->name, &value);
    } else if (choice < 20) {
        gesso_screen screen = gesso_screen_get(ui);
        screen.width = RANDOM_WIDTH - (int32_t)pick(tree, 3);
        screen.safe_area = (gesso_edges){(float)pick(tree, 40), (float)pick(tree, 40), 30, 20};
        gesso_screen_set(ui, &screen);
    } else if (choice < 22 && owned && node.id != gesso_root(ui).id) {
        gesso_component_remove(ui, node, owned, 0);
    } else {
        change_component(tree, node, choice < 30 && owned ? owned : pick_type(tree));
    }
}

static void copy_into(gesso_context *from, gesso_node node, gesso_context *to, gesso_node copy)
{
    gesso_transform transform;
    assert_ok(gesso_transform_get(from, node, &transform));
    assert_ok(gesso_transform_set(to, copy, &transform));
    assert_ok(gesso_node_set_active(to, copy, gesso_node_active_self(from, node)));
    const gesso_component_type *type;
    for (int32_t i = 0; (type = gesso_node_component_at(from, node, i)) != NULL; i++) {
        uint64_t values[64];
        assert_ok(gesso_component_get(from, node, type, 0, values));
        assert_ok(gesso_component_set(to, copy, type, 0, values));
    }
    for (int32_t i = 0; i < gesso_node_child_count(from, node); i++) {
        copy_into(from, gesso_node_child(from, node, i), to, gesso_node_create(to, copy, NULL));
    }
}

gesso_context *fresh_copy(gesso_context *original)
{
    gesso_context *copy = gesso_create(NULL);
    start_random_tree(copy, 0);
    gesso_screen screen = gesso_screen_get(original);
    assert_ok(gesso_screen_set(copy, &screen));
    copy_into(original, gesso_root(original), copy, gesso_root(copy));
    return copy;
}

void assert_same_layout(gesso_context *a, gesso_context *b)
{
    gesso_node other = gesso_root(b);
    for (gesso_node node = gesso_root(a); node.id; node = gesso_node_next(a, node, gesso_root(a))) {
        gesso_vec2 corners[4];
        gesso_vec2 other_corners[4];
        gesso_node_corners(a, node, corners);
        gesso_node_corners(b, other, other_corners);
        for (int i = 0; i < 4 && gesso_node_active(a, node); i++) {
            assert_near(corners[i].x, other_corners[i].x, 0);
            assert_near(corners[i].y, other_corners[i].y, 0);
        }
        other = gesso_node_next(b, other, gesso_root(b));
    }
}
