// Textures with their import settings, and sprites.
#include "project.h"

static uint32_t faint_orange(int x, int y)
{
    (void)x;
    (void)y;
    return 0xF0783020;
}

static uint32_t red_and_clear_stripes(int x, int y)
{
    (void)y;
    return x % 2 ? 0x00FF0000 : 0xFF0000FF;
}

// The zero sprite if it is missing.
static gesso_sprite load_sprite(project *game, const char *guid, long long id)
{
    start_file(game, "Node.prefab", NULL);
    add_rect(game, 10, "Node", 0, 1, "");
    add_script(game, IMAGE, 12, 10, "");
    append(game, "  m_Sprite: {fileID: %lld, guid: %s, type: 3}\n", id, guid);
    load(game, "Node.prefab");
    gesso_image image;
    assert_ok(gesso_image_get(game->ui, game->report.roots[0], &image));
    return image.sprite;
}

static gesso_sprite_info sprite_info(project *game, const char *guid, long long id)
{
    gesso_sprite_info info;
    assert_ok(gesso_sprite_get(game->ui, load_sprite(game, guid, id), &info));
    return info;
}

static gesso_texture_info texture_of(project *game, gesso_sprite_info sprite)
{
    gesso_texture_info info;
    assert_ok(gesso_texture_get(game->ui, sprite.texture, &info));
    return info;
}

// The engine may hold texels premultiplied, which leaves alpha as it is.
static int alpha_at(gesso_texture_info texture, size_t x, size_t y)
{
    size_t stride = texture.stride ? texture.stride : (size_t)texture.width * 4;
    return ((const uint8_t *)texture.pixels)[y * stride + x * 4 + 3];
}

static void a_single_sprite_follows_its_settings(void **state)
{
    project *game = *state;
    write_picture(
        game, "Art/Frame.JPG", GUID_A, 16, 8, faint_orange,
        "  mipmaps:\n    enableMipMap: 1\n    sRGBTexture: 0\n  textureSettings:\n    filterMode: 0\n    wrapU: 1\n"
        "    wrapV: 2\n  spriteMode: 1\n  alignment: 3\n  spritePivot: {x: 0.1, y: 0.2}\n"
        "  spritePixelsToUnits: 50\n  spriteBorder: {x: 1, y: 2, z: 3, w: 4}\n  textureType: 8\n");
    gesso_sprite_info sprite = sprite_info(game, GUID_A, 21300000);
    assert_near(sprite.rect.width, 16, 0);
    assert_near(sprite.border.bottom, 2, 0);
    assert_near(sprite.border.right, 3, 0);
    assert_near(sprite.pivot.x + sprite.pivot.y, 2, 0);
    assert_near(sprite.pixels_per_unit, 50, 0);
    gesso_texture_info texture = texture_of(game, sprite);
    assert_true(texture.mipmaps && !texture.srgb);
    assert_int_equal(texture.filter, GESSO_FILTER_POINT);
    assert_int_equal(texture.wrap_u, GESSO_WRAP_CLAMP);
    assert_int_equal(texture.wrap_v, GESSO_WRAP_MIRROR);
    assert_int_equal(alpha_at(texture, 0, 0), 0x20);
}

static void old_names_and_alpha_sources_are_followed(void **state)
{
    project *game = *state;
    write_picture(game, "Old.png", GUID_A, 2, 2, faint_orange,
                  "  mipmaps:\n    linearTexture: 1\n  grayScaleToAlpha: 1\n  textureSettings:\n    wrapMode: 1\n");
    write_picture(game, "Opaque.png", GUID_B, 2, 2, faint_orange,
                  "  alphaUsage: 0\n  textureSettings:\n    wrapU: -1\n");
    gesso_texture_info old = texture_of(game, sprite_info(game, GUID_A, 21300000));
    assert_false(old.srgb || old.mipmaps);
    assert_int_equal(old.wrap_v, GESSO_WRAP_CLAMP);
    assert_int_equal(alpha_at(old, 1, 1), (0xF0 + 0x78 + 0x30) / 3);
    gesso_texture_info opaque = texture_of(game, sprite_info(game, GUID_B, 21300000));
    assert_int_equal(opaque.wrap_u, GESSO_WRAP_REPEAT);
    assert_int_equal(alpha_at(opaque, 1, 1), 255);
}

static void a_picture_over_the_size_limit_shrinks_with_no_change_to_layout(void **state)
{
    project *game = *state;
    write_picture(game, "Wide.png", GUID_A, 128, 30, red_and_clear_stripes,
                  "  maxTextureSize: 2048\n  spriteBorder: {x: 8, y: 0, z: 0, w: 0}\n  platformSettings:\n"
                  "  - buildTarget: DefaultTexturePlatform\n    maxTextureSize: 32\n"
                  "  - buildTarget: iPhone\n    maxTextureSize: 64\n");
    gesso_sprite_info sprite = sprite_info(game, GUID_A, 21300000);
    gesso_texture_info texture = texture_of(game, sprite);
    assert_int_equal(texture.width, 32);
    assert_int_equal(texture.height, 8);
    assert_near(sprite.border.left, 2, 0);
    assert_int_equal(alpha_at(texture, 0, 0), 128);
    assert_int_equal(alpha_at(texture, 31, 7), 128);
    assert_int_equal(((const uint8_t *)texture.pixels)[1], 0);
    gesso_offer offer;
    assert_ok(gesso_node_offer(game->ui, find(game, "Node"), GESSO_AXIS_Y, &offer));
    assert_near(offer.preferred, 30, 1e-4);
}

static void a_sheets_sprites_are_found_by_each_kind_of_table(void **state)
{
    project *game = *state;
    write_picture(
        game, "Sheet.png", GUID_A, 8, 8, faint_orange,
        "  internalIDToNameTable:\n  - first:\n      213: 21300000\n    second: b\n"
        "  fileIDToRecycleName:\n    21300000: a\n    21300004: c\n    21300006: deleted\n"
        "  spriteMode: 2\n  spriteSheet:\n    nameFileIdTable:\n      d: 77\n    sprites:\n"
        "    - name: a\n      rect: {x: 1, y: 0, width: 1, height: 2}\n      internalID: -8000000000000000001\n"
        "      alignment: 9\n      pivot: {x: 0.25, y: 0}\n"
        "    - name: b\n      rect: {x: 2, y: 0, width: 1, height: 2}\n"
        "    - name: c\n      rect: {x: 3, y: 0, width: 1, height: 2}\n"
        "    - name: d\n      rect: {x: 4, y: 0, width: 1, height: 2}\n"
        "    - name: e\n      rect: {x: 6, y: 0, width: 4, height: 2}\n      internalID: 88\n");
    assert_near(sprite_info(game, GUID_A, -8000000000000000001).pivot.x, 0.25, 0);
    assert_near(sprite_info(game, GUID_A, 21300000).rect.x, 2, 0);
    assert_near(sprite_info(game, GUID_A, 21300004).rect.x, 3, 0);
    assert_near(sprite_info(game, GUID_A, 77).rect.x, 4, 0);
    assert_int_equal(load_sprite(game, GUID_A, 88).id, 0);
    assert_int_equal(load_sprite(game, GUID_A, 21300002).id, 0);
    assert_int_equal(load_sprite(game, GUID_A, 21300006).id, 0);
    assert_int_equal(noticed(game, "missing sprite", "Assets/Sheet.png: it has no sprite 21300006"), 1);
}

static void a_sprite_asset_is_cut_from_its_picture(void **state)
{
    project *game = *state;
    write_picture(game, "Sheet.png", GUID_A, 8, 8, faint_orange, "  textureType: 0\n");
    start_file(game, "Part.asset", GUID_B);
    append(game, "--- !u!213 &21300000\nSprite:\n  m_Rect: {x: 1, y: 2, width: 3, height: 4}\n  m_PixelsToUnits: 10\n"
                 "  m_RD:\n    texture: {fileID: 2800000, guid: " GUID_A ", type: 3}\n");
    gesso_sprite_info sprite = sprite_info(game, GUID_B, 21300000);
    assert_near(sprite.rect.height, 4, 0);
    assert_near(sprite.pixels_per_unit, 10, 0);
}

static void a_plain_texture_serves_raw_images_only_and_is_made_once(void **state)
{
    project *game = *state;
    write_picture(game, "Sky.png", GUID_A, 4, 4, faint_orange, "  textureType: 0\n  spriteMode: 1\n");
    assert_int_equal(load_sprite(game, GUID_A, 21300000).id, 0);
    assert_int_equal(noticed(game, "missing sprite", "not imported as a sprite"), 1);
    start_file(game, "Sky.unity", NULL);
    for (int id = 10; id <= 20; id += 10) {
        add_rect(game, id, "Sky", 0, 1, "");
        add_script(game, RAW_IMAGE, id + 2, id, "  m_Texture: {fileID: 2800000, guid: " GUID_A ", type: 3}\n");
    }
    load(game, "Sky.unity");
    assert_int_not_equal(get(game, "Sky", "raw_image.texture").id, 0);
    assert_int_equal(get(game, "Sky", "raw_image.texture").id, get(game, "Sky[1]", "raw_image.texture").id);
}

static void a_picture_that_cannot_be_read_is_a_missing_sprite(void **state)
{
    project *game = *state;
    write_meta(game, "Absent.png", GUID_A, "");
    write_meta(game, "Large.png", GUID_B, "");
    write_file(game, "Large.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n");
    assert_int_equal(load_sprite(game, GUID_A, 21300000).id, 0);
    assert_int_equal(noticed(game, "missing sprite", "Assets/Absent.png"), 1);
    assert_int_equal(load_sprite(game, GUID_B, 21300000).id, 0);
    assert_int_equal(noticed(game, "missing sprite", "LFS"), 1);
    assert_int_equal(load_sprite(game, GUID_C, 21300000).id, 0);
    assert_int_equal(noticed(game, "missing sprite", GUID_C), 1);
}

static void a_conflict_in_a_meta_file_keeps_its_first_side(void **state)
{
    project *game = *state;
    write_picture(game, "Frame.png", GUID_A, 2, 2, faint_orange,
                  "<<<<<<< HEAD\n  spritePixelsToUnits: 20\n=======\n  spritePixelsToUnits: 30\n>>>>>>> other\n");
    assert_near(sprite_info(game, GUID_A, 21300000).pixels_per_unit, 20, 0);
    assert_int_equal(noticed(game, "merge conflict", "Frame.png.meta"), 1);
}

static void built_in_sprites_have_stand_ins_of_the_right_size(void **state)
{
    project *game = *state;
    static const int sliced[] = {10905, 10907, 10911, 10917};
    for (size_t i = 0; i < 4; i++) {
        gesso_sprite_info sprite = sprite_info(game, BUILT_IN, sliced[i]);
        assert_near(sprite.rect.width, 32, 0);
        assert_near(sprite.border.top, 10, 0);
        assert_near(sprite.pixels_per_unit, 200, 0);
        assert_int_equal(alpha_at(texture_of(game, sprite), 1, 16), 0);
        assert_int_equal(alpha_at(texture_of(game, sprite), 2, 16), 255);
        assert_int_equal(alpha_at(texture_of(game, sprite), 2, 2), 0);
    }
    gesso_texture_info arrow = texture_of(game, sprite_info(game, BUILT_IN, 10915));
    assert_int_equal(arrow.width, 40);
    assert_int_equal(alpha_at(arrow, 19, 23), 255);
    assert_int_equal(alpha_at(arrow, 19, 15), 0);
    assert_int_equal(load_sprite(game, BUILT_IN, 10999).id, 0);
    assert_int_equal(noticed(game, "missing sprite", "10999"), 1);
}

static void a_saved_outline_is_filled_unless_the_mesh_is_a_full_rect(void **state)
{
    project *game = *state;
    // An L of area 16 x 2 + 4 x 6, a hole in it, and an island of area 2.
#define OUTLINE_SETTINGS                                                                                   \
    "  spriteSheet:\n    outline:\n"                                                                       \
    "    - [{x: -8, y: -4}, {x: -8, y: 4}, {x: -4, y: 4}, {x: -4, y: -2}, {x: 8, y: -2}, {x: 8, y: -4}]\n" \
    "    - [{x: -7, y: 0}, {x: -6, y: 0}, {x: -6, y: 1}]\n"                                                \
    "    - - {x: 4, y: 1}\n      - {x: 6, y: 1}\n      - {x: 6, y: 3}\n"
    write_picture(game, "Tight.png", GUID_A, 16, 8, faint_orange, "  spriteMeshType: 1\n" OUTLINE_SETTINGS);
    write_picture(game, "Full.png", GUID_B, 16, 8, faint_orange, "  spriteMeshType: 0\n" OUTLINE_SETTINGS);
    gesso_sprite_info sprite = sprite_info(game, GUID_A, 21300000);
    double area = 0;
    for (uint32_t i = 0; i < sprite.index_count; i += 3) {
        gesso_vec2 a = sprite.vertices[sprite.indices[i]];
        gesso_vec2 b = sprite.vertices[sprite.indices[i + 1]];
        gesso_vec2 c = sprite.vertices[sprite.indices[i + 2]];
        double twice = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        area += (twice < 0 ? -twice : twice) / 2;
    }
    assert_near(area, 58, 0);
    assert_near(sprite.vertices[2].x, 4, 0);
    assert_near(sprite.vertices[2].y, 8, 0);
    sprite = sprite_info(game, GUID_B, 21300000);
    assert_int_equal(sprite.index_count, 0);
    assert_int_equal(sprite.mesh_type, GESSO_SPRITE_MESH_FULL_RECT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_saved_outline_is_filled_unless_the_mesh_is_a_full_rect),
        PROJECT_TEST(a_single_sprite_follows_its_settings),
        PROJECT_TEST(old_names_and_alpha_sources_are_followed),
        PROJECT_TEST(a_picture_over_the_size_limit_shrinks_with_no_change_to_layout),
        PROJECT_TEST(a_sheets_sprites_are_found_by_each_kind_of_table),
        PROJECT_TEST(a_sprite_asset_is_cut_from_its_picture),
        PROJECT_TEST(a_plain_texture_serves_raw_images_only_and_is_made_once),
        PROJECT_TEST(a_picture_that_cannot_be_read_is_a_missing_sprite),
        PROJECT_TEST(a_conflict_in_a_meta_file_keeps_its_first_side),
        PROJECT_TEST(built_in_sprites_have_stand_ins_of_the_right_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
