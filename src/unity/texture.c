#include "unity/texture.h"

#include "base/scalar.h"
#include "file/load_cache.h"
#include "unity/guid_index.h"
#include "unity/meta.h"
#include "unity/project.h"
#include "unity/remark.h"
#include "unity/texels.h"

enum { ALPHA_NONE, ALPHA_FROM_PICTURE, ALPHA_FROM_GREY };

static void set_problem(unity_import *import, unity_picture *picture, gesso_result result, const char *part,
                        const char *cause)
{
    gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY);
    picture->problem = problem_reading(result, gesso__unity_format(import, "%s%s: %s", picture->name, part, cause));
}

static void read_settings(unity_import *import, unity_picture *picture)
{
    const char *cause = NULL;
    unity_field meta = gesso__unity_read_meta(import, picture->path, &picture->meta, &cause);
    picture->settings = gesso__unity_field(meta, "TextureImporter");
    if (cause) {
        set_problem(import, picture, GESSO_ERROR_BAD_FILE, ".meta", cause);
    } else if (!picture->settings.item && gesso__unity_asset_kind(picture->path) != ASSET_PICTURE) {
        picture->problem =
            problem_beyond_gesso(gesso__unity_format(import, "%s: assets of its kind are not read", picture->name));
    }
}

unity_picture *gesso__unity_find_picture(unity_import *import, unity_reference reference)
{
    map_value *known = gesso__unity_put(import, &import->textures, &reference.guid, sizeof(reference.guid));
    if (!known) {
        return NULL;
    }
    if (!known->pointer && (known->pointer = gesso__unity_alloc(import, 1, sizeof(unity_picture))) != NULL) {
        unity_picture *picture = known->pointer;
        picture->path = reference.is_external ? gesso__unity_find_asset(import, reference.guid, ASSET_PICTURE) : NULL;
        if (picture->path) {
            picture->name = gesso__unity_short_path(import, picture->path);
            read_settings(import, picture);
        } else {
            picture->problem = reference.is_external ? problem_missing(reference.guid_text)
                                                     : problem_beyond_gesso("one embedded in a scene");
            picture->name = picture->problem.text;
        }
    }
    return known->pointer;
}

static int32_t read_wrap(unity_import *import, unity_field settings, const char *path)
{
    static const int32_t modes[] = {GESSO_WRAP_REPEAT, GESSO_WRAP_CLAMP, GESSO_WRAP_MIRROR, GESSO_WRAP_MIRROR_ONCE};
    int64_t both = gesso__unity_integer(import, settings, "textureSettings.wrapMode", -1);
    int64_t mode = gesso__unity_integer(import, settings, path, both);
    return mode >= 0 && mode < (int64_t)COUNT_OF(modes) ? modes[mode] : GESSO_WRAP_REPEAT;
}

static gesso_texture_info read_sampling(unity_import *import, unity_field settings)
{
    gesso_texture_info info = gesso_texture_info_default();
    info.wrap_u = read_wrap(import, settings, "textureSettings.wrapU");
    info.wrap_v = read_wrap(import, settings, "textureSettings.wrapV");
    bool is_point = gesso__unity_integer(import, settings, "textureSettings.filterMode", -1) == 0;
    info.filter = is_point ? GESSO_FILTER_POINT : GESSO_FILTER_BILINEAR;
    info.mipmaps = gesso__unity_integer(import, settings, "mipmaps.enableMipMap", 0) != 0;
    bool was_linear = gesso__unity_integer(import, settings, "mipmaps.linearTexture", 0) != 0;
    info.srgb = gesso__unity_integer(import, settings, "mipmaps.sRGBTexture", !was_linear) != 0;
    return info;
}

static int64_t read_max_size(unity_import *import, unity_field settings)
{
    int64_t size = gesso__unity_integer(import, settings, "maxTextureSize", 2048);
    unity_field platforms = gesso__unity_field(settings, "platformSettings");
    for (uint32_t i = 0; i < gesso__unity_count(platforms); i++) {
        unity_field platform = gesso__unity_item(platforms, i);
        if (strcmp(gesso__unity_text(gesso__unity_field(platform, "buildTarget")), "DefaultTexturePlatform") == 0) {
            size = gesso__unity_integer(import, platform, "maxTextureSize", size);
        }
    }
    return size;
}

// All that decides a texture's texels.
typedef struct texel_recipe {
    const char *path;
    int64_t alpha_usage, max_size;
} texel_recipe;

typedef struct imported_texels {
    gesso_picture picture;
    int32_t file_width, file_height;
    float scale;
} imported_texels;

static texel_recipe read_recipe(unity_import *import, const unity_picture *picture)
{
    bool was_from_grey = gesso__unity_integer(import, picture->settings, "grayScaleToAlpha", 0) != 0;
    int64_t usage = gesso__unity_integer(import, picture->settings, "alphaUsage",
                                         was_from_grey ? ALPHA_FROM_GREY : ALPHA_FROM_PICTURE);
    return (texel_recipe){picture->path, usage, read_max_size(import, picture->settings)};
}

// Free the pixels either way.
static gesso_result import_texels(loader *load, const texel_recipe *recipe, imported_texels *texels)
{
    gesso_picture *decoded = &texels->picture;
    gesso_result result = gesso__loader_decode_picture(load, recipe->path, decoded);
    if (result != GESSO_OK) {
        return result;
    }
    if (decoded->pixels && (recipe->alpha_usage == ALPHA_NONE || recipe->alpha_usage == ALPHA_FROM_GREY)) {
        gesso__unity_replace_alpha(decoded, recipe->alpha_usage == ALPHA_FROM_GREY);
    }
    texels->file_width = decoded->width;
    texels->file_height = decoded->height;
    int32_t longest = max_int(decoded->width, decoded->height);
    bool shrinks = recipe->max_size > 0 && longest > recipe->max_size;
    texels->scale = shrinks ? (float)recipe->max_size / (float)longest : 1.0F;
    if (shrinks && !gesso__unity_shrink(load->allocator, decoded, (int32_t)recipe->max_size)) {
        load->cause = gesso_result_name(GESSO_ERROR_OUT_OF_MEMORY);
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    return GESSO_OK;
}

static void *make_shared_texels(loader *maker, const void *recipe, cache_holding *holding)
{
    imported_texels texels = {0};
    gesso_result result = import_texels(maker, recipe, &texels);
    *holding = (cache_holding){texels.picture.pixels, picture_bytes(&texels.picture), false};
    return result == GESSO_OK ? gesso__arena_copy(&maker->memory, &texels, 1, sizeof texels) : NULL;
}

static void make_texture(unity_import *import, unity_picture *picture, const imported_texels *texels)
{
    picture->width = texels->file_width;
    picture->height = texels->file_height;
    picture->scale = texels->scale;
    gesso_texture_info info = read_sampling(import, picture->settings);
    info.width = texels->picture.width;
    info.height = texels->picture.height;
    info.pixels = texels->picture.pixels;
    info.name = picture->name;
    info.file = picture->path;
    if (!import->failure) {
        gesso__unity_check(import, gesso__loader_add_texture(import->load, &info, &picture->texture));
    }
}

bool gesso__unity_load_picture(unity_import *import, unity_picture *picture)
{
    if (picture->texture.id || picture->problem.text || import->failure) {
        return picture->texture.id != 0;
    }
    loader *load = import->load;
    texel_recipe recipe = read_recipe(import, picture);
    gesso__loader_depend(load, picture->path);
    const imported_texels *shared =
        gesso__cache_borrow(load, make_shared_texels, &recipe, "texels %d %lld %lld %s", load->options.pixels,
                            (long long)recipe.alpha_usage, (long long)recipe.max_size, recipe.path);
    imported_texels own = {0};
    gesso_result result = shared ? GESSO_OK : import_texels(load, &recipe, &own);
    if (shared) {
        gesso__loader_count_pixels(load, (uint64_t)shared->file_width * (uint64_t)shared->file_height);
    }
    if (result == GESSO_OK) {
        make_texture(import, picture, shared ? shared : &own);
    } else {
        set_problem(import, picture, result, "", load->cause);
        // Unity also imports TIFF, EXR and more.
        if (result == GESSO_ERROR_BAD_FILE && gesso__unity_asset_kind(picture->path) != ASSET_PICTURE) {
            picture->problem.fault = GESSO_FAULT_NONE;
        }
    }
    gesso__free(load->allocator, own.picture.pixels);
    return picture->texture.id != 0;
}

gesso_texture gesso__unity_texture(unity_import *import, unity_reference reference)
{
    if (!reference.id) {
        return (gesso_texture){0};
    }
    if (is_built_in(reference)) {
        gesso__unity_note_asset(import, "missing texture",
                                problem_beyond_gesso(gesso__unity_built_in_name(import, reference)), reference,
                                ASSET_PICTURE);
        return (gesso_texture){0};
    }
    unity_picture *picture = gesso__unity_find_picture(import, reference);
    if (picture && !gesso__unity_load_picture(import, picture)) {
        gesso__unity_note_asset(import, "missing texture", picture->problem, reference, ASSET_PICTURE);
    }
    return picture ? picture->texture : (gesso_texture){0};
}
