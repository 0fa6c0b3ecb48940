// Every number of a texture, sprite, font or material, at the ends of its range: refused or harmless.
#include "attempt.h"
#include "text/font_samples.h"

static void show_sprite(attempt *at, const gesso_sprite_info *info)
{
    gesso_image image = gesso_image_default();
    image.sprite = gesso_sprite_create(at->ui, info);
    image.use_sprite_mesh = image.preserve_aspect = true;
    image.alpha_hit_test_minimum_threshold = 0.5F;
    gesso_node node = add_picture(&at->run, at->node, 40, 40);
    for (; image.sprite.id && image.type <= GESSO_IMAGE_FILLED; image.type++) {
        TRY(at, gesso_image_set(at->ui, node, &image));
    }
    TRY(at, gesso_node_set_native_size(at->ui, node));
    gesso_sprite_destroy(at->ui, image.sprite);
    assert_ok(gesso_node_destroy(at->ui, node));
}

// Sets each float from `first` to `last` in turn, for the statement that follows.
#define FOR_EACH_FLOAT(at, first, last)                                                                              \
    for (float *place = &(first), usual = *place; place <= &(last) && (usual = *place, *place = (at)->number, true); \
         *place++ = usual)

static void misuse_textures_and_sprites(attempt *at)
{
    float x = at->number;
    int32_t n = at->integer;
    gesso_texture_info texture = gesso_texture_info_default();
    texture.color = (gesso_color){x, x, x, x};
    int32_t *fields[] = {&texture.width, &texture.format, &texture.wrap_u, &texture.filter};
    gesso_texture_destroy(at->ui, gesso_texture_create(at->ui, &texture));
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        texture = gesso_texture_info_default();
        *fields[i] = n;
        assert_true((gesso_texture_create(at->ui, &texture).id != 0) == (n == 0 && i > 0));
    }
    TRY(at, gesso_texture_update(at->ui, at->run.texture, (gesso_pixel_box){n, 0, ~n, n}, "", 0));
    gesso_sprite_info sprite;
    assert_ok(gesso_sprite_get(at->ui, at->run.sprite, &sprite));
    FOR_EACH_FLOAT(at, sprite.rect.x, sprite.pixels_per_unit)
    {
        show_sprite(at, &sprite);
    }
    sprite.vertices = (const gesso_vec2[]){{0, 0}, {x, 0}, {0, x}};
    sprite.indices = (const uint32_t[]){0, 1, n % 2 ? 2 : (uint32_t)n};
    sprite.vertex_count = sprite.index_count = 3;
    show_sprite(at, &sprite);
}

static void textures_and_sprites(void **state)
{
    (void)state;
    with_each_extreme(gesso_image_type(), misuse_textures_and_sprites);
}

static void show_font(attempt *at, const gesso_font_info *info)
{
    gesso_font font = gesso_font_create(at->ui, info);
    if (font.id) {
        gesso_node node =
            show_sample(at->ui, "AB\t<b>B</b> <i><u>B</u></i><sup>C</sup>\n<s><sub>B", font, 14, (gesso_material){0});
        gesso_legacy_text legacy = gesso_legacy_text_default();
        legacy.text = "B\t<b><i>B</i></b>\nB";
        legacy.font = font;
        TRY(at, gesso_legacy_text_set(at->ui, gesso_node_create(at->ui, node, NULL), &legacy));
        assert_ok(gesso_node_destroy(at->ui, node));
        assert_ok(gesso_font_destroy(at->ui, font));
    }
}

static void misuse_fonts(attempt *at)
{
    gesso_font usual_fonts[] = {sample_font(at->ui), sample_baked_font(at->ui)};
    for (size_t i = 0; i < COUNT_OF(usual_fonts); i++) {
        gesso_font_info info;
        assert_ok(gesso_font_get(at->ui, usual_fonts[i], &info));
        FOR_EACH_FLOAT(at, info.face.point_size, info.face.tab_width)
        {
            show_font(at, &info);
        }
        FOR_EACH_FLOAT(at, info.padding, info.tab_count)
        {
            show_font(at, &info);
        }
        if (info.glyph_count > 0) {
            gesso_baked_glyph glyph = info.glyphs[0];
            info.glyphs = &glyph;
            info.glyph_count = 1;
            FOR_EACH_FLOAT(at, glyph.metrics.width, glyph.scale)
            {
                show_font(at, &info);
            }
            FOR_EACH_FLOAT(at, glyph.rect.x, glyph.rect.height)
            {
                show_font(at, &info);
            }
            gesso_glyph_pair pair = {glyph.index, glyph.index, {at->number, at->number, at->number}, {0, 0, 0}};
            info.pairs = &pair;
            info.pair_count = 1;
            info.characters = &(gesso_baked_character){'B', glyph.index, at->number};
            info.character_count = 1;
            show_font(at, &info);
        }
        assert_ok(gesso_font_get(at->ui, usual_fonts[i], &info));
        info.legacy_size = at->integer;
        show_font(at, &info);
        info.face_index = at->integer;
        show_font(at, &info);
        assert_ok(gesso_font_destroy(at->ui, usual_fonts[i]));
    }
}

static void misuse_text_assets(attempt *at)
{
    float x = at->number;
    gesso_text_sprite sprite = {.rect = {0, 0, 8, 8}, .metrics = {8, 8, 0, 8, 8}, .scale = 1};
    gesso_text_sprites_info info = gesso_text_sprites_info_default();
    info.name = "icons";
    info.texture = at->run.texture;
    info.sprites = &sprite;
    info.sprite_count = 1;
    gesso_node node = gesso_label_create(at->ui, at->node, "<sprite=\"icons\" index=0><gradient=odd>l");
    FOR_EACH_FLOAT(at, sprite.rect.x, sprite.scale)
    {
        info.face.point_size = place == &sprite.scale ? x : 0;
        gesso_text_sprites sprites = gesso_text_sprites_create(at->ui, &info);
        TRY(at, gesso_text_gradient_define(at->ui, "odd", &(gesso_text_gradient){.top_left = {x, x, x, x}}));
        gesso_text_sprites_destroy(at->ui, sprites);
    }
    gesso_font_settings settings = gesso_font_settings_get(at->ui);
    settings.missing_character = (uint32_t)at->integer;
    settings.atlas_bytes = (uint32_t)at->integer;
    gesso_node_set_text(at->ui, node, "\xE6\xBC\xA2");
    TRY(at, gesso_font_settings_set(at->ui, &settings));
    assert_ok(gesso_node_destroy(at->ui, node));
}

static void misuse_material(attempt *at)
{
    gesso_material material = gesso_material_find(at->ui, "rich");
    gesso_material_info usual;
    assert_ok(gesso_material_get(at->ui, material, &usual));
    int32_t count;
    const gesso_property *rows = gesso_material_properties(&count);
    for (int32_t i = 0; i < count; i++) {
        gesso_material_info info = usual;
        float x = at->number;
        if (gesso_property_number_count(rows[i].type) > 0) {
            gesso_property_write(&rows[i], &info, &(gesso_value){.numbers = {x, x, x, x}});
            if (gesso_material_set(at->ui, material, &info) == GESSO_OK) {
                assert_sound_after(at, rows[i].name);
            }
        }
    }
    assert_ok(gesso_material_set(at->ui, material, &usual));
}

static void fonts(void **state)
{
    (void)state;
    with_each_extreme(gesso_image_type(), misuse_fonts);
}

static void materials_and_what_tags_name(void **state)
{
    (void)state;
    with_each_extreme(NULL, misuse_material);
    with_each_extreme(gesso_image_type(), misuse_text_assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textures_and_sprites),
        cmocka_unit_test(fonts),
        cmocka_unit_test(materials_and_what_tags_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
