#include "unity/sprite.h"

#include "base/number.h"
#include "base/scalar.h"
#include "file/path.h"
#include "unity/document.h"
#include "unity/remark.h"
#include "unity/sprite_outline.h"
#include "unity/stock_sprite.h"
#include "unity/texture.h"

enum { SINGLE_SPRITE_ID = 21300000 };
enum { MODE_NONE = 0, MODE_SINGLE = 1, MODE_SHEET = 2 };
enum { MESH_FULL_RECT = 0, MESH_TIGHT = 1 };
enum { TYPE_ADVANCED = 5, TYPE_SPRITE = 8 };

typedef struct known_sprite {
    gesso_sprite sprite;
    unity_problem problem; // If there is no sprite.
} known_sprite;

// Each of the three ways to define a sprite has its own names for the same things.
typedef struct sprite_keys {
    const char *name, *rect, *border, *pivot, *outline;
} sprite_keys;

static const sprite_keys single_keys = {"", "", "spriteBorder", "spritePivot", "spriteSheet.outline"};
static const sprite_keys sheet_keys = {"name", "rect", "border", "pivot", "outline"};
static const sprite_keys asset_keys = {"m_Name", "m_Rect", "m_Border", "m_Pivot", ""};

static gesso_vec2 read_pivot(unity_import *import, unity_field fields, const char *key)
{
    static const gesso_vec2 aligned[] = {{0.5F, 0.5F}, {0.0F, 1.0F}, {0.5F, 1.0F}, {1.0F, 1.0F}, {0.0F, 0.5F},
                                         {1.0F, 0.5F}, {0.0F, 0.0F}, {0.5F, 0.0F}, {1.0F, 0.0F}};
    int64_t alignment = gesso__unity_integer(import, fields, "alignment", -1);
    if (alignment >= 0 && alignment < (int64_t)COUNT_OF(aligned)) {
        return aligned[alignment];
    }
    float pivot[2] = {0.5F, 0.5F};
    gesso__unity_numbers(import, fields, key, pivot, 2);
    return (gesso_vec2){pivot[0], pivot[1]};
}

static known_sprite cut_sprite(unity_import *import, unity_picture *picture, unity_field fields,
                               const sprite_keys *keys, float pixels_per_unit)
{
    if (!gesso__unity_load_picture(import, picture)) {
        return (known_sprite){.problem = picture->problem};
    }
    float rect[4] = {0.0F, 0.0F, (float)picture->width, (float)picture->height};
    float border[4] = {0};
    gesso__unity_numbers(import, fields, keys->rect, rect, 4);
    gesso__unity_numbers(import, fields, keys->border, border, 4);
    const char *name = gesso__unity_text(gesso__unity_field(fields, keys->name));
    // Unity leaves out a sprite that a smaller version of the picture no longer holds.
    if (rect[0] < 0.0F || rect[1] < 0.0F || rect[2] <= 0.0F || rect[3] <= 0.0F ||
        rect[0] + rect[2] >= (float)picture->width + 1.0F || rect[1] + rect[3] >= (float)picture->height + 1.0F) {
        return (known_sprite){.problem = problem_missing(gesso__unity_format(
                                  import, "%s: the sprite \"%s\" is not within it", picture->name, name))};
    }
    for (size_t i = 0; i < 4; i++) {
        rect[i] *= picture->scale;
        border[i] = max_float(border[i], 0.0F) * picture->scale;
    }
    gesso_sprite_info info = gesso_sprite_info_default();
    info.texture = picture->texture;
    info.name = name[0] ? name : picture->name;
    info.rect = (gesso_rect){rect[0], rect[1], rect[2], rect[3]};
    info.border = (gesso_edges){border[0], border[1], border[2], border[3]};
    info.pivot = read_pivot(import, fields, keys->pivot);
    info.pixels_per_unit = max_float(pixels_per_unit, 0.001F) * picture->scale;
    if (gesso__unity_integer(import, picture->settings, "spriteMeshType", MESH_TIGHT) == MESH_FULL_RECT) {
        info.mesh_type = GESSO_SPRITE_MESH_FULL_RECT;
    } else {
        gesso__unity_read_outline(import, gesso__unity_field(fields, keys->outline), picture->scale, &info);
    }
    known_sprite made = {0};
    if (!import->failure) {
        gesso__unity_check(import, gesso__loader_add_sprite(import->load, &info, &made.sprite));
    }
    return made;
}

static bool is_id(const yaml_item *item, int64_t id)
{
    int64_t number = 0;
    return item && gesso__parse_integer(item->text, item->count, &number) && number == id;
}

// The name that one of the three tables, each from its own years of Unity, gives to an id; or null.
static const char *name_of_id(const yaml_item *settings, int64_t id)
{
    const yaml_item *table = gesso__yaml_get(settings, "internalIDToNameTable");
    for (uint32_t i = 0; table && table->kind == YAML_LIST && i < table->count; i++) {
        const yaml_item *name = gesso__yaml_get(&table->items[i], "second");
        if (name && is_id(gesso__yaml_get(gesso__yaml_get(&table->items[i], "first"), "213"), id)) {
            return name->text;
        }
    }
    table = gesso__yaml_get(settings, "fileIDToRecycleName");
    for (uint32_t i = 0; table && table->kind == YAML_MAP && i < table->count; i++) {
        if (is_id(yaml_key_at(table, i), id)) {
            return yaml_value_at(table, i)->text;
        }
    }
    table = gesso__yaml_get(gesso__yaml_get(settings, "spriteSheet"), "nameFileIdTable");
    for (uint32_t i = 0; table && table->kind == YAML_MAP && i < table->count; i++) {
        if (is_id(yaml_value_at(table, i), id)) {
            return yaml_key_at(table, i)->text;
        }
    }
    return NULL;
}

static unity_field find_in_sheet(unity_import *import, unity_field settings, int64_t id)
{
    unity_field sprites = gesso__unity_field(settings, "spriteSheet.sprites");
    // The search is linear, so a sprite of a large sheet counts for more.
    gesso__unity_expand_by(import, gesso__unity_count(sprites) / 16, gesso__unity_place(sprites));
    for (uint32_t i = 0; i < gesso__unity_count(sprites); i++) {
        if (is_id(gesso__unity_field(gesso__unity_item(sprites, i), "internalID").item, id)) {
            return gesso__unity_item(sprites, i);
        }
    }
    const char *name = name_of_id(settings.item, id);
    for (uint32_t i = 0; name && i < gesso__unity_count(sprites); i++) {
        if (strcmp(gesso__unity_text(gesso__unity_field(gesso__unity_item(sprites, i), "name")), name) == 0) {
            return gesso__unity_item(sprites, i);
        }
    }
    return (unity_field){0};
}

static known_sprite sprite_of_picture(unity_import *import, unity_picture *picture, int64_t id)
{
    unity_field settings = picture->settings;
    int64_t type = gesso__unity_integer(import, settings, "textureType", TYPE_SPRITE);
    int64_t mode = gesso__unity_integer(import, settings, "spriteMode", MODE_SINGLE);
    float pixels_per_unit = gesso__unity_float(import, settings, "spritePixelsToUnits", 100.0F);
    if (mode == MODE_NONE || (type != TYPE_SPRITE && type != TYPE_ADVANCED)) {
        return (known_sprite){.problem = problem_missing(
                                  gesso__unity_format(import, "%s: it is not imported as a sprite", picture->name))};
    }
    if (mode != MODE_SHEET && id == SINGLE_SPRITE_ID) {
        return cut_sprite(import, picture, settings, &single_keys, pixels_per_unit);
    }
    unity_field entry = mode == MODE_SHEET ? find_in_sheet(import, settings, id) : (unity_field){0};
    if (field_exists(entry)) {
        return cut_sprite(import, picture, entry, &sheet_keys, pixels_per_unit);
    }
    return (known_sprite){.problem = problem_missing(
                              gesso__unity_format(import, "%s: it has no sprite %lld", picture->name, (long long)id))};
}

// A sprite that has been copied out of its picture's settings into a file of its own.
static known_sprite sprite_of_asset(unity_import *import, unity_reference reference)
{
    known_sprite missing = {0};
    unity_file *file = gesso__unity_open_asset(import, reference, ASSET_OTHER, &missing.problem);
    unity_field fields = file ? gesso__unity_asset_fields(import, file, CLASS_SPRITE, reference.id) : (unity_field){0};
    unity_reference texture = gesso__unity_reference(gesso__unity_field(fields, "m_RD.texture"));
    unity_picture *picture = texture.is_external ? gesso__unity_find_picture(import, texture) : NULL;
    if (!picture) {
        return missing;
    }
    return cut_sprite(import, picture, fields, &asset_keys,
                      gesso__unity_float(import, fields, "m_PixelsToUnits", 100.0F));
}

static known_sprite make_sprite(unity_import *import, unity_reference reference)
{
    if (is_built_in(reference)) {
        return (known_sprite){gesso__unity_stock_sprite(import, reference.id),
                              problem_beyond_gesso(gesso__unity_built_in_name(import, reference))};
    }
    unity_picture *picture = gesso__unity_find_picture(import, reference);
    if (picture && picture->path && gesso__path_ends_with(picture->path, ".asset")) {
        return sprite_of_asset(import, reference);
    }
    if (!picture || picture->problem.text) {
        return picture ? (known_sprite){.problem = picture->problem} : (known_sprite){0};
    }
    return sprite_of_picture(import, picture, reference.id);
}

gesso_sprite gesso__unity_sprite(unity_import *import, unity_reference reference)
{
    if (!reference.id) {
        return (gesso_sprite){0};
    }
    const uint64_t key[3] = {reference.guid.high, reference.guid.low, (uint64_t)reference.id};
    map_value *slot = gesso__unity_put(import, &import->sprites, key, sizeof(key));
    if (!slot) {
        return (gesso_sprite){0};
    }
    known_sprite *known = slot->pointer;
    if (!known) {
        known = slot->pointer = gesso__unity_alloc(import, 1, sizeof(*known));
        if (!known) {
            return (gesso_sprite){0};
        }
        gesso_load_options *options = &import->load->options;
        bool wants_pixels = options->pixels;
        options->pixels = wants_pixels && !import->skips_texels;
        *known = make_sprite(import, reference);
        options->pixels = wants_pixels;
    }
    if (!known->sprite.id) {
        gesso__unity_note_asset(import, "missing sprite", known->problem, reference, ASSET_PICTURE);
    }
    return known->sprite;
}
