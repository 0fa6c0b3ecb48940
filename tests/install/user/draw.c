// Draws the scene that is named, or in the core alone a red square, and prints two pixels and a count of white ones.
#include <stdio.h>

#include <gesso/gesso.h>

enum { SIDE = 200 };

static gesso_result fill(gesso_context *ui, const char *scene)
{
#ifdef GESSO_TEXT
    return gesso_load(ui, scene, NULL, NULL);
#else
    gesso_image image = gesso_image_default();
    image.color = gesso_rgb(0xff0000);
    return gesso_image_set(ui, gesso_node_create(ui, gesso_root(ui), scene), &image);
#endif
}

int main(int argc, char **argv)
{
    static uint8_t pixels[SIDE][SIDE][4];
    gesso_context *ui = gesso_create(NULL);
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, SIDE, SIDE);
    if (argc != 2 || gesso_resize(ui, SIDE, SIDE) || fill(ui, argv[1]) || gesso_update(ui, 0) ||
        gesso_soft_render(soft, gesso_get_draw_list(ui), &target)) {
        puts(gesso_error(ui));
        return 1;
    }
    int white = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        white += pixels[i / SIDE][i % SIDE][1] == 255;
    }
    printf("outside %d, inside %d, %s\n", pixels[49][49][0], pixels[50][50][0], white > 50 ? "text" : "no text");
    gesso_soft_destroy(soft);
    gesso_destroy(ui);
    return 0;
}
