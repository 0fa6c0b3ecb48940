#include "saving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 512 };

char folder[] = "/tmp/gesso-save-XXXXXX";
char scene[PATH_SIZE];

static bool remove_entry(void *parent, const char *name, int32_t kind)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", (const char *)parent, name);
    if (kind == GESSO_FILE_FOLDER) {
        gesso_system_files().list(NULL, path, remove_entry, path);
    }
    return remove(path) == 0;
}

static void draw(gesso_context *ui, uint8_t pixels[SIDE * SIDE * 4])
{
    assert_ok(gesso_resize(ui, SIDE, SIDE));
    assert_ok(gesso_update(ui, 0));
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, SIDE, SIDE);
    assert_ok(gesso_soft_render(soft, gesso_get_draw_list(ui), &target));
    gesso_soft_destroy(soft);
}

void empty_folder(void)
{
    assert_ok(gesso_system_files().list(NULL, folder, remove_entry, folder));
}

char *saved_text(gesso_context *ui, gesso_node top)
{
    if (gesso_save(ui, top, scene) != GESSO_OK) {
        fail_msg("%s", gesso_error(ui));
    }
    char *text = calloc(1 << 20, 1);
    FILE *stream = fopen(scene, "rb");
    assert_true(text && stream && fread(text, 1, (1 << 20) - 1, stream) > 0);
    fclose(stream);
    return text;
}

void assert_saved_as(gesso_context *ui, gesso_node top, const char *expected)
{
    char *text = saved_text(ui, top);
    assert_string_equal(text, expected);
    free(text);
}

gesso_context *loaded(const gesso_component_type *own_type)
{
    gesso_context *ui = gesso_create(NULL);
    assert_ok(own_type ? gesso_component_register(ui, own_type) : GESSO_OK);
    if (gesso_load(ui, scene, NULL, NULL) != GESSO_OK) {
        fail_msg("%s", gesso_error(ui));
    }
    return ui;
}

bool assert_same_pixels(gesso_context *ui, gesso_context *copy)
{
    static const uint8_t blank[SIDE * SIDE * 4];
    uint8_t pixels[2][SIDE * SIDE * 4];
    draw(ui, pixels[0]);
    draw(copy, pixels[1]);
    assert_memory_equal(pixels[0], pixels[1], sizeof blank);
    return memcmp(pixels[0], blank, sizeof blank) != 0;
}

gesso_texture noise(gesso_context *ui, const char *name, int32_t format, uint32_t *seed)
{
    uint8_t pixels[8 * 8 * 4];
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)(i % 4 == 3 ? 128 + random_below(seed, 128) : random_below(seed, 128));
    }
    gesso_texture_info info = gesso_texture_info_default();
    info.name = name;
    info.width = info.height = 8;
    info.format = format;
    info.pixels = pixels;
    info.wrap_u = (int32_t)random_below(seed, 4);
    info.wrap_v = (int32_t)random_below(seed, 2);
    info.filter = (int32_t)random_below(seed, 2);
    info.mipmaps = random_below(seed, 2);
    return gesso_texture_create(ui, &info);
}

gesso_font baked_font(gesso_context *ui, const char *name, uint32_t code, bool is_bitmap, uint32_t *seed)
{
    gesso_texture atlas = noise(ui, NULL, is_bitmap ? GESSO_TEXTURE_RGBA : GESSO_TEXTURE_ALPHA, seed);
    gesso_font_info info = gesso_font_info_default();
    info.name = name;
    info.face = (gesso_face_metrics){.point_size = 8, .scale = 1, .line_height = 9, .ascent = 7, .descent = -2};
    info.characters = &(gesso_baked_character){code, 3, 1};
    info.glyphs = &(gesso_baked_glyph){3, {6, 6, 0, 6, 7}, 1, 0, {1, 1, 6, 6}};
    info.pairs = &(gesso_glyph_pair){3, 3, {0, 1, -2}, {0, 0, 0}};
    info.atlases = &atlas;
    info.character_count = info.glyph_count = info.pair_count = info.atlas_count = 1;
    info.bitmap = is_bitmap;
    info.padding = 1;
    return gesso_font_create(ui, &info);
}

int make_folder(void **state)
{
    (void)state;
    return !mkdtemp(folder) || snprintf(scene, sizeof scene, "%s/screen.gesso.yaml", folder) < 0;
}

int remove_folder(void **state)
{
    (void)state;
    empty_folder();
    return remove(folder);
}
