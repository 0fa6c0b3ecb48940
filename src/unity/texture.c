#include "unity/texture.h"

#include "base/scalar.h"
#include "unity/guid_index.h"
#include "unity/meta.h"
#include "unity/project.h"
#include "unity/texels.h"

enum { ALPHA_NONE, ALPHA_FROM_PICTURE, ALPHA_FROM_GREY };

static void set_problem(unity_import *import, unity_picture *picture, gesso_result result, const char *part,
                        const char *cause)
{
    gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY);
    picture->problem = gesso__unity_format(import, "%s%s: %s", picture->name, part, cause);
}

static void read_settings(unity_import *import, unity_picture *picture)
{
    const char *cause = NULL;
    unity_field meta = gesso__unity_read_meta(import, picture->path, &picture->meta, &cause);
    picture->settings = gesso__unity_field(meta, "TextureImporter");
    if (cause) {
        set_problem(import, picture, GESSO_ERROR_BAD_FILE, ".meta", cause);
    } else if (!picture->settings.item && gesso__unity_asset_kind(picture->path) != ASSET_PICTURE) {
        set_problem(import, picture, GESSO_ERROR_BAD_FILE, "", "assets of its kind are not read");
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
            picture->name = picture->problem = reference.is_external ? reference.guid_text : "one embedded in a scene";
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

static void apply_alpha_usage(unity_import *import, unity_field settings, gesso_picture *decoded)
{
    bool was_from_grey = gesso__unity_integer(import, settings, "grayScaleToAlpha", 0) != 0;
    int64_t usage =
        gesso__unity_integer(import, settings, "alphaUsage", was_from_grey ? ALPHA_FROM_GREY : ALPHA_FROM_PICTURE);
    if (decoded->pixels && (usage == ALPHA_NONE || usage == ALPHA_FROM_GREY)) {
        gesso__unity_replace_alpha(decoded, usage == ALPHA_FROM_GREY);
    }
}

static void make_texture(unity_import *import, unity_picture *picture, gesso_picture *decoded)
{
    apply_alpha_usage(import, picture->settings, decoded);
    picture->width = decoded->width;
    picture->height = decoded->height;
    picture->scale = 1.0F;
    int32_t longest = max_int(decoded->width, decoded->height);
    int64_t allowed = read_max_size(import, picture->settings);
    if (allowed > 0 && longest > allowed) {
        picture->scale = (float)allowed / (float)longest;
        gesso__unity_have(import, gesso__unity_shrink(import->load->allocator, decoded, (int32_t)allowed));
    }
    gesso_texture_info info = read_sampling(import, picture->settings);
    info.width = decoded->width;
    info.height = decoded->height;
    info.pixels = decoded->pixels;
    info.name = picture->name;
    info.file = picture->path;
    if (!import->failure) {
        gesso__unity_check(import, gesso__loader_add_texture(import->load, &info, &picture->texture));
    }
}

bool gesso__unity_load_picture(unity_import *import, unity_picture *picture)
{
    if (!picture->texture.id && !picture->problem && !import->failure) {
        gesso_picture decoded = {0};
        gesso_result result = gesso__loader_read_picture(import->load, picture->path, &decoded);
        if (result == GESSO_OK) {
            make_texture(import, picture, &decoded);
            gesso_picture_free(import->load->ui, &decoded);
        } else {
            set_problem(import, picture, result, "", import->load->cause);
        }
    }
    return picture->texture.id != 0;
}

gesso_texture gesso__unity_texture(unity_import *import, unity_reference reference)
{
    if (!reference.id) {
        return (gesso_texture){0};
    }
    if (is_built_in(reference)) {
        gesso__unity_note(import, "missing texture", gesso__unity_built_in_name(import, reference), reference.place);
        return (gesso_texture){0};
    }
    unity_picture *picture = gesso__unity_find_picture(import, reference);
    if (picture && !gesso__unity_load_picture(import, picture)) {
        gesso__unity_note(import, "missing texture", picture->problem, reference.place);
    }
    return picture ? picture->texture : (gesso_texture){0};
}
