// Builds a screen in code, draws it with the software renderer and saves it: first_screen OUT.png
#include <stdio.h>

#include <gesso/gesso.h>

enum { WIDTH = 480, HEIGHT = 320 };

static gesso_node add_box(gesso_context *ui, gesso_node parent, const char *name, uint32_t rgb)
{
    gesso_node node = gesso_node_create(ui, parent, name);
    gesso_image image = gesso_image_default();
    image.color = gesso_rgb(rgb);
    gesso_image_set(ui, node, &image);
    return node;
}

static void build_menu(gesso_context *ui)
{
    gesso_node menu = add_box(ui, gesso_root(ui), "Menu", 0x20243e);
    gesso_node_set_size(ui, menu, 240, 220);

    gesso_vertical_layout_group column = gesso_vertical_layout_group_default();
    column.padding = (gesso_padding){16, 16, 16, 16};
    column.spacing = 12;
    gesso_vertical_layout_group_set(ui, menu, &column);

    add_box(ui, menu, "Play", 0xffc46b);
    add_box(ui, menu, "Options", 0x45406e);
    add_box(ui, menu, "Quit", 0x45406e);
}

static void print_message(void *user, gesso_result result, const char *message)
{
    (void)user;
    (void)fprintf(stderr, "%s: %s\n", result == GESSO_OK ? "warning" : "error", message);
}

int main(int argc, char **argv)
{
    gesso_config config = gesso_config_default();
    config.log = print_message;
    gesso_context *ui = gesso_create(&config);
    gesso_soft *soft = gesso_soft_create(NULL);
    bool saved = false;
    if (ui && soft) {
        gesso_resize(ui, WIDTH, HEIGHT);
        build_menu(ui);

        // A game does these two steps in every frame.
        static uint8_t pixels[WIDTH * HEIGHT * 4];
        gesso_soft_target target = gesso_soft_target_default(pixels, WIDTH, HEIGHT);
        target.background = gesso_rgb(0x703a76);
        bool drawn =
            gesso_update(ui, 0) == GESSO_OK && gesso_soft_render(soft, gesso_get_draw_list(ui), &target) == GESSO_OK;

        gesso_picture picture = {WIDTH, HEIGHT, pixels};
        saved = drawn && gesso_picture_save_png(ui, &picture, argc > 1 ? argv[1] : "first_screen.png") == GESSO_OK;
    }
    gesso_soft_destroy(soft);
    gesso_destroy(ui);
    return saved ? 0 : 1;
}
