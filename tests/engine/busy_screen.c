#include "busy_screen.h"

#include <string.h>

enum { ROWS = 30, SPRITES = 140 };

static uint32_t pick(screen *self, uint32_t n)
{
    return random_below(&self->tree.seed, n);
}

static float pick_between(screen *self, float low, float high)
{
    return low + (high - low) * (float)pick(self, 61) / 60;
}

static void set_words(screen *self, gesso_node node)
{
#ifdef GESSO_TEXT
    static const char *const words[] = {"", "7", "42", "Ab", "<u>x</u>y", "<mark>z", "<size=50>O"};
    gesso_node_set_text(self->tree.ui, node, words[pick(self, sizeof words / sizeof *words)]);
#else
    gesso_node_set_color(self->tree.ui, node, gesso_rgb(pick(self, 65536)));
#endif
}

static void add_graphic(screen *self, gesso_node node)
{
    gesso_context *ui = self->tree.ui;
    uint32_t kind = pick(self, 8);
#ifdef GESSO_TEXT
    if (kind < 2) {
        gesso_text text = gesso_text_default();
        text.font_size = 9;
        text.material = pick(self, 3) ? text.material : self->material;
        assert_ok(gesso_text_set(ui, node, &text));
        set_words(self, node);
        return;
    }
#endif
    if (kind == 2) {
        add_default(ui, node, gesso_box_type());
    } else {
        gesso_image image = gesso_image_default();
        image.sprite = kind < 6 ? self->tree.sprites[pick(self, RANDOM_SPRITES)] : image.sprite;
        assert_ok(gesso_image_set(ui, node, &image));
    }
    assert_ok(gesso_node_set_color(ui, node, gesso_rgb(pick(self, 65536) * 251)));
}

static gesso_node add_part(screen *self, gesso_node parent, float x, float y, float width, float height)
{
    gesso_node node = self->nodes[self->node_count++] = add_node(self->tree.ui, parent, x, y, width, height);
    add_graphic(self, node);
    return node;
}

static void add_rows(screen *self, gesso_node parent, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        gesso_node row = add_part(self, parent, 2, 13 * (float)i, 60, 12);
        add_part(self, row, 1, 1, 10, pick(self, 8) ? 10 : 0.4F);
        gesso_node cell = add_part(self, row, 14, 1, 40, 10);
        add_part(self, add_part(self, cell, 1, 1, 20, 8), 1, 1, 9, 6);
        if (pick(self, 4) == 0) {
            add_default(self->tree.ui, row, gesso_horizontal_layout_group_type());
        }
    }
}

static void use_camera(screen *self)
{
    gesso_context *ui = self->tree.ui;
    gesso_canvas canvas = gesso_canvas_default();
    canvas.render_mode = GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA;
    canvas.world_camera = self->camera;
    assert_ok(gesso_canvas_set(ui, gesso_root(ui), &canvas));
}

void build_screen(screen *self, uint32_t seed)
{
    memset(self, 0, sizeof *self);
    self->soft = gesso_soft_create(NULL);
    self->tree = start_random_tree(create_counted(&self->memory), seed * 7919);
    gesso_context *ui = self->tree.ui;
    gesso_node root = gesso_root(ui);
#ifdef GESSO_TEXT
    gesso_material_info material = gesso_material_info_default();
    material.outline_width = 0.2F;
    self->material = gesso_material_create(ui, &material);
#endif
    self->camera = seed % 8 == 3 ? add_part(self, root, 150, 2, 8, 8) : gesso_node_create(ui, gesso_world(ui), NULL);
    add_default(ui, self->camera, gesso_camera_type());
    if (seed % 4 == 3) {
        use_camera(self);
    }
    const gesso_component_type *clips[] = {gesso_rect_mask_2d_type(), gesso_mask_type(), gesso_soft_clip_type()};
    gesso_node viewport = add_part(self, root, 4, 10, 70, 100);
    add_default(ui, viewport, clips[seed % 3]);
    self->content = add_node(ui, viewport, 0, 0, 70, 13 * ROWS);
    add_rows(self, self->content, ROWS);
    if (seed % 5 == 0) {
        add_default(ui, self->content, gesso_vertical_layout_group_type());
    }
    // Enough children for an index of bounds, whose boxes leave the view whole.
    gesso_node ladder = add_node(ui, self->content, 64, 0, 4, 4);
    for (uint32_t i = 0; i < 32; i++) {
        uint32_t rung = i / 8;
        add_image(ui, ladder, (float)(i % 8) / 2, 20 + 50 * (float)rung, 2, 2);
    }
    self->panel = add_part(self, root, 85, 60, 66, 50);
    add_rows(self, self->panel, 3);
    self->swarm = add_node(ui, root, 90, 10, 50, 40);
    for (uint32_t i = 0; i < (seed % 2 ? 5 : SPRITES); i++) {
        add_image(ui, self->swarm, pick_between(self, 0, 50), pick_between(self, 0, 40), 4, 4);
    }
}

static void nudge(screen *self, gesso_node node, float across, float up)
{
    gesso_transform at;
    gesso_transform_get(self->tree.ui, node, &at);
    float x = at.anchored_position.x + pick_between(self, -across, across);
    gesso_node_set_position(self->tree.ui, node, x, at.anchored_position.y + pick_between(self, -up, up));
}

static void set_if_alive(screen *self, gesso_node node, const char *key, float number)
{
    if (gesso_node_parent(self->tree.ui, node).id) {
        set_number(self->tree.ui, node, key, number);
    }
}

// What reaches items through no mark on their own nodes.
static void edit_from_afar(screen *self, gesso_node node)
{
    gesso_context *ui = self->tree.ui;
    gesso_node above = gesso_node_parent(ui, node);
    switch (pick(self, 14)) {
    case 0:
        gesso_texture_update(ui, self->tree.texture, (gesso_pixel_box){7, 7, 8, 8},
                             &(gesso_color32){(uint8_t)pick(self, 256), 0, 0, 255}, 0);
        break;
    case 1:
        gesso_set(ui, self->camera, "camera.rect",
                  &(gesso_value){.type = GESSO_PROPERTY_VEC4, .numbers = {0.1F, 0, pick_between(self, 0.6F, 0.9F), 1}});
        break;
    case 2:
        set_if_alive(self, self->camera, "camera.orthographic", (float)pick(self, 2));
        break;
    case 3:
        set_number(ui, gesso_root(ui), "canvas.pixel_perfect", (float)(pick(self, 4) == 0));
        break;
    case 4:
        set_if_alive(self, gesso_node_parent(ui, self->content), "mask.invert", (float)(pick(self, 3) == 0));
        break;
    case 5:
        set_if_alive(self, above, "canvas.override_sorting", (float)pick(self, 2));
        set_if_alive(self, above, "canvas.sorting_order", (float)pick(self, 3) - 1);
        break;
    case 6:
        gesso_node_set_scale(ui, self->content, pick(self, 2) ? 1 : 0.75F, 1);
        break;
    case 7:
        nudge(self, gesso_node_parent(ui, self->content), 3, 3);
        break;
    case 8:
        if (pick(self, 10) == 0) {
            gesso_texture_destroy(ui, self->tree.texture);
        }
        gesso_node_set_active(ui, self->panel, pick(self, 2));
        break;
#ifdef GESSO_TEXT
    case 9: {
        gesso_material_info material = gesso_material_info_default();
        material.outline_width = pick_between(self, 0.1F, 0.5F);
        material.mask_softness_y = pick(self, 2) ? 0 : 9;
        assert_ok(gesso_material_set(ui, self->material, &material));
        break;
    }
#endif
    case 10:
        set_if_alive(self, self->panel, "canvas_group.grayscale", (float)pick(self, 3) / 2);
        break;
    default:
        set_if_alive(self, pick(self, 2) ? above : self->panel, "canvas_group.alpha", (float)pick(self, 3) / 2);
    }
}

static void edit_graphic(screen *self, gesso_node node)
{
    gesso_context *ui = self->tree.ui;
    switch (pick(self, 8)) {
    case 0:
        gesso_node_set_color(ui, node, (gesso_color){pick_between(self, 0, 1), 1, 0, (float)pick(self, 5) / 4});
        break;
    case 1:
        set_if_alive(self, node, "canvas_renderer.grayscale", (float)pick(self, 3) / 2);
        break;
    case 2:
        gesso_node_set_rotation(ui, node, 30 * (float)pick(self, 3));
        break;
    case 3:
        gesso_node_set_size(ui, node, pick_between(self, 0, 30), 9);
        break;
    case 4:
    case 5:
        set_words(self, node);
        break;
    default:
        nudge(self, node, 3, 3);
    }
}

void edit_screen(screen *self, const gesso_draw_list *list)
{
    gesso_context *ui = self->tree.ui;
    gesso_node node = self->nodes[pick(self, self->node_count)];
    node = list->item_count && pick(self, 4) ? list->items[pick(self, list->item_count)].node : node;
    uint32_t choice = pick(self, 20);
    if (choice == 0) {
        set_if_alive(self, self->camera, pick(self, 2) ? "camera.field_of_view" : "camera.near_clip_plane",
                     pick_between(self, 30, 90));
    } else if (choice < 10) {
        edit_graphic(self, node);
    } else if (choice < 14) {
        nudge(self, self->content, 0, 12);
    } else if (choice < 16) {
        for (int32_t i = 0; i < gesso_node_child_count(ui, self->swarm); i++) {
            nudge(self, gesso_node_child(ui, self->swarm, i), 3, 3);
        }
    } else if (choice < 18) {
        edit_from_afar(self, node);
    } else {
        edit_at_random(&self->tree);
    }
}

void build_crowd(screen *self, uint32_t seed)
{
    build_screen(self, seed);
    gesso_node other = add_node(self->tree.ui, self->swarm, 1, 1, 50, 40);
    self->node_count = 0;
    for (uint32_t i = 0; i < CROWD; i++) {
        gesso_node parent = i / 50 == 4 ? other : self->swarm;
        self->nodes[self->node_count++] = add_image(self->tree.ui, parent, 9, 9, 6, 6);
        if (i % 9 == 0) {
            gesso_component_remove(self->tree.ui, self->nodes[i], gesso_image_type(), 0);
            add_graphic(self, self->nodes[i]);
        }
    }
}

static void add_or_remove(screen *self, gesso_node node)
{
    const gesso_component_type *types[] = {gesso_rect_mask_2d_type(), gesso_mask_type(), gesso_soft_clip_type(),
                                           gesso_canvas_group_type(), gesso_shadow_type()};
    const gesso_component_type *type = types[pick(self, 5)];
    if (gesso_component_count(self->tree.ui, node, type) > 0) {
        assert_ok(gesso_component_remove(self->tree.ui, node, type, 0));
    } else {
        add_default(self->tree.ui, node, type);
    }
}

// What may come between two moves.
static void interrupt_crowd(screen *self, gesso_node node)
{
    gesso_context *ui = self->tree.ui;
    switch (pick(self, 14)) {
    case 0:
        gesso_node_set_scale(ui, self->swarm, pick(self, 3) ? 1 : -1, 1);
        break;
    case 1:
        gesso_node_set_pivot(ui, self->swarm, pick_between(self, 0, 0.2F), 0);
        break;
    case 2:
        gesso_node_set_rotation(ui, node, 30 * (float)pick(self, 2));
        break;
    case 3:
        set_number(ui, self->swarm, "grid_layout_group.enabled", (float)(pick(self, 4) == 0));
        assert_ok(gesso_settle(ui));
        break;
    case 4:
        gesso_hit_test(ui, 100, 30);
        break;
    case 5:
        add_or_remove(self, pick(self, 2) ? node : self->swarm);
        break;
    case 6:
        assert_ok(gesso_node_set_parent(ui, node, pick(self, 2) ? self->swarm : self->panel));
        break;
    case 7:
        add_image(ui, node, 1, 1, 3, 3);
        break;
    case 8:
        assert_ok(gesso_node_set_active(ui, node, pick(self, 2)));
        break;
    case 9:
    case 10:
        edit_graphic(self, node);
        break;
    default:
        gesso_node_set_color(ui, node, gesso_rgb(pick(self, 65536)));
    }
}

void move_crowd(screen *self, bool by_transform)
{
    uint32_t stride = pick(self, 2) ? 1 : CROWD - 1;
    for (uint32_t left = 140 + pick(self, 250), i = pick(self, CROWD); left > 0; left--, i = (i + stride) % CROWD) {
        gesso_transform transform;
        gesso_transform_get(self->tree.ui, self->nodes[i], &transform);
        gesso_vec2 *to = &transform.anchored_position;
        to->x = pick_between(self, 0, 50);
        to->y = pick(self, 3000) ? pick_between(self, 0, 40) : 500;
        assert_ok(by_transform ? gesso_transform_set(self->tree.ui, self->nodes[i], &transform)
                               : gesso_node_set_position(self->tree.ui, self->nodes[i], to->x, to->y));
        if (pick(self, 300) == 0) {
            interrupt_crowd(self, self->nodes[i]);
        }
    }
}
