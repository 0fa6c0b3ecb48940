#include "stage.h"

#include <string.h>

int run_named_for_each_type(const char *name, CMUnitTestFunction test)
{
    struct CMUnitTest tests[256];
    gesso_context *ui = gesso_create(NULL);
    size_t count = 0;
    const gesso_component_type *type;
    while ((type = gesso_component_type_at(ui, (int32_t)count)) != NULL && count < COUNT_OF(tests)) {
        tests[count++] = (struct CMUnitTest){.name = type->name, .test_func = test, .initial_state = (void *)type};
    }
    gesso_destroy(ui);
    return type ? 1 : _cmocka_run_group_tests(name, tests, count, NULL, NULL);
}

gesso_node add_picture(trial *run, gesso_node parent, float width, float height)
{
    gesso_node node;
    RETRY_MAKE(run, node, gesso_node_create(run->ui, parent, "Picture"));
    RETRY(run, gesso_node_set_size(run->ui, node, width, height));
    gesso_image image = gesso_image_default();
    image.sprite = run->sprite;
    RETRY(run, gesso_image_set(run->ui, node, &image));
    return node;
}

static void set_node(trial *run, gesso_node node, const char *key, gesso_node value)
{
    RETRY(run, gesso_set(run->ui, node, key, &(gesso_value){.type = GESSO_PROPERTY_NODE, .id = value.id}));
}

static void set_choice(trial *run, gesso_node node, const char *key, int32_t choice)
{
    RETRY(run, gesso_set(run->ui, node, key, &(gesso_value){.type = GESSO_PROPERTY_ENUM, .integer = choice}));
}

static void color_row(gesso_context *ui, const gesso_list_row *row, void *user)
{
    (void)user;
    gesso_node_set_color(ui, row->node, gesso_rgb((uint32_t)row->index * 0x3579BU));
}

static gesso_node create_skinned(gesso_context *ui, gesso_node parent, const gesso_component_type *type)
{
    static const char *const choices[] = {"a", "b", "ab"};
    if (type == gesso_button_type() || type == gesso_control_look_type()) {
        return gesso_button_create(ui, parent, "a");
    }
    if (type == gesso_toggle_type()) {
        return gesso_toggle_create(ui, parent, "a", true);
    }
    if (type == gesso_toggle_group_type()) {
        return gesso_radio_group_create(ui, parent, choices, 2, 1);
    }
    if (type == gesso_slider_type()) {
        return gesso_slider_create(ui, parent, 0, 10, 4);
    }
    if (type == gesso_scrollbar_type()) {
        return gesso_scrollbar_create(ui, parent, GESSO_LEFT_TO_RIGHT);
    }
    if (type == gesso_dropdown_type()) {
        return gesso_dropdown_create(ui, parent, choices, 3, 1);
    }
    return type == gesso_input_field_type() ? gesso_input_field_create(ui, parent, "a")
                                            : gesso_scroll_rect_create(ui, parent);
}

bool is_skinned(const gesso_component_type *type)
{
    return (type->is_control && type != gesso_selectable_type()) || type == gesso_control_look_type() ||
           type == gesso_toggle_group_type() || type == gesso_scroll_rect_type() || type == gesso_list_type();
}

// Painting the skin's own would be most of the time that these tests take.
static void stand_in_for_skin_atlas(trial *run)
{
    gesso_texture_info info = gesso_texture_info_default();
    info.name = "skin/atlas";
    info.width = info.height = 1024;
    info.color.a = 0.5F;
    gesso_texture atlas = gesso_texture_find(run->ui, info.name);
    RETRY_MAKE(run, atlas, atlas.id ? atlas : gesso_texture_create(run->ui, &info));
}

gesso_node add_skinned(trial *run, gesso_node parent, const gesso_component_type *type)
{
    stand_in_for_skin_atlas(run);
    gesso_node node;
    RETRY_MAKE(run, node, create_skinned(run->ui, parent, type));
    RETRY(run, gesso_node_set_size(run->ui, node, 80, 48));
    gesso_node content = gesso_skin_content(run->ui, node);
    if (type == gesso_list_type()) {
        set_node(run, node, "list.row_template", add_picture(run, content, 60, 20));
        RETRY(run, gesso_list_bind(run->ui, node, 500, color_row, NULL));
    } else if (type == gesso_scroll_rect_type()) {
        gesso_layout_element tall = gesso_layout_element_default();
        tall.min_height = 200;
        gesso_node row = add_picture(run, content, 60, 200);
        RETRY(run, gesso_layout_element_set(run->ui, row, &tall));
    }
    return node;
}

static gesso_value sample_value(trial *run, gesso_node node, const gesso_property *row, gesso_value value)
{
    static const gesso_vec2 triangle[] = {{-30, -20}, {30, -20}, {0, 20}};
    if (row->type == GESSO_PROPERTY_STRING) {
        value.text = strcmp(row->name, "key") == 0 ? "anchored_position" : "ab <b>ba</b>\n<u>a</u> b";
    } else if (value.numbers[0] == GESSO_TWEEN_UNSET && strcmp(row->name, "to") == 0) {
        value.numbers[0] = 5;
    } else if (row->type == GESSO_PROPERTY_POINTS) {
        value.points = triangle;
        value.integer = COUNT_OF(triangle);
    } else if (row->type == GESSO_PROPERTY_NODE) {
        value.id = add_picture(run, node, 10, 10).id;
    } else if (row->type == GESSO_PROPERTY_TEXTURE) {
        value.id = run->texture.id;
    } else if (row->type == GESSO_PROPERTY_SPRITE) {
        value.id = run->sprite.id;
    }
    return value;
}

static void add_component_with_samples(trial *run, gesso_node node, const gesso_component_type *type)
{
    component_values values;
    memcpy(&values, type->defaults, type->size);
    for (const gesso_property *row = type->properties; row < type->properties + type->property_count; row++) {
        if (!row->write) {
            gesso_value value = sample_value(run, node, row, gesso_property_read(row, &values));
            gesso_property_write(row, &values, &value);
        }
    }
    RETRY(run, gesso_component_set(run->ui, node, type, 0, &values));
}

// Returns the camera.
static gesso_node show_through_camera(trial *run, gesso_node canvas)
{
    gesso_node camera;
    RETRY_MAKE(run, camera, gesso_node_create(run->ui, gesso_world(run->ui), "Camera"));
    RETRY(run, gesso_component_add(run->ui, camera, gesso_camera_type(), gesso_camera_type()->defaults));
    set_node(run, canvas, "canvas.world_camera", camera);
    set_choice(run, canvas, "canvas.render_mode", GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA);
    return camera;
}

static gesso_node add_plain_subject(trial *run, gesso_node parent, const gesso_component_type *type)
{
    gesso_node node = add_picture(run, parent, 70, 44);
    if (type->build_mesh) {
        RETRY(run, gesso_component_remove(run->ui, node, gesso_image_type(), 0));
    }
    add_picture(run, node, 30, 12);
    set_choice(run, add_picture(run, node, 12, 60), "image.type", GESSO_IMAGE_SLICED);
    if (type == gesso_sprite_mask_type()) {
        set_choice(run, parent, "image.mask_interaction", GESSO_VISIBLE_INSIDE_MASK);
    }
    add_component_with_samples(run, node, type);
    return node;
}

gesso_node add_stage(trial *run, const gesso_component_type *type)
{
    gesso_node root = gesso_root(run->ui);
    gesso_node parent = add_picture(run, root, 90, 56);
    RETRY(run, gesso_node_set_color(run->ui, parent, gesso_rgb(0x406080)));
    if (type == gesso_camera_type() || type == gesso_canvas_type()) {
        gesso_node camera = show_through_camera(run, root);
        return type == gesso_camera_type() ? camera : root;
    }
    if (type == gesso_canvas_scaler_type()) {
        add_component_with_samples(run, root, type);
        return root;
    }
    if (is_skinned(type)) {
        return add_skinned(run, parent, type);
    }
    // What asks for a size needs someone to ask.
    if (type->measure && !type->build_mesh) {
        const gesso_component_type *group = gesso_horizontal_layout_group_type();
        RETRY(run, gesso_component_add(run->ui, parent, group, group->defaults));
        add_picture(run, parent, 10, 10);
    }
    return add_plain_subject(run, parent, type);
}

void choose_modes(trial *run, gesso_node node, const gesso_component_type *type, uint32_t *seed)
{
    component_values values;
    assert_ok(gesso_component_get(run->ui, node, type, 0, &values));
    for (const gesso_property *row = type->properties; row < type->properties + type->property_count; row++) {
        uint32_t count = row->type == GESSO_PROPERTY_BOOL ? 2 : 0;
        while (row->choices && row->choices[count]) {
            count++;
        }
        bool is_needed = strcmp(row->name, "enabled") == 0 || strcmp(row->name, "interactable") == 0;
        if (count > 0 && !is_needed) {
            uint32_t choice = random_below(seed, count);
            choice = row->type == GESSO_PROPERTY_FLAGS ? 1U << choice >> 1 : choice;
            gesso_property_write(row, &values, &(gesso_value){.type = row->type, .integer = (int32_t)choice});
        }
    }
    RETRY(run, gesso_component_set(run->ui, node, type, 0, &values));
}

void use_every_input(trial *run)
{
    const float seconds = 0.02F;
    gesso_context *ui = run->ui;
    RETRY(run, gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, true, 48, 32));
    RETRY(run, gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, false, 48, 32));
    RETRY(run, gesso_input_text(ui, "ab a"));
    RETRY(run, gesso_input_key(ui, GESSO_KEY_LEFT, GESSO_MODIFIER_SHIFT, true));
    RETRY(run, gesso_input_key(ui, GESSO_KEY_LEFT, 0, false));
    RETRY(run, gesso_input_wheel(ui, 1, -1));
    RETRY(run, gesso_input_touch(ui, 0, GESSO_TOUCH_DOWN, 40, 20));
    RETRY(run, gesso_input_touch(ui, 0, GESSO_TOUCH_MOVE, 44, 34));
    RETRY(run, gesso_update(ui, seconds));
    RETRY(run, gesso_input_navigate(ui, 0, -1));
    RETRY(run, gesso_input_touch(ui, 0, GESSO_TOUCH_MOVE, 56, 50));
    RETRY(run, gesso_update(ui, seconds));
    RETRY(run, gesso_input_touch(ui, 0, GESSO_TOUCH_UP, 56, 50));
    RETRY(run, gesso_input_navigate(ui, 0, 0));
    RETRY(run, gesso_update(ui, seconds));
}

gesso_node random_node(gesso_context *ui, uint32_t *seed)
{
    gesso_node picked = {0};
    uint32_t count = 0;
    for (gesso_node node = gesso_root(ui); node.id; node = gesso_node_next(ui, node, gesso_world(ui))) {
        picked = random_below(seed, ++count) == 0 ? node : picked;
    }
    return picked;
}
