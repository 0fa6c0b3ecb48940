#include "unity/text/atlas.h"

#include "unity/lines.h"

enum { CLASS_TEXTURE = 28, LARGEST_SIDE = 16384 };
enum { FORMAT_ALPHA8 = 1, FORMAT_RGBA32 = 4, FORMAT_R8 = 63 };

// With no branch and no table, so that compilers make vector code of it. False if a digit is not one.
static bool decode_hex(const uint8_t *restrict digits, uint8_t *restrict bytes, size_t count)
{
    uint8_t bad = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        bad |= (uint8_t)(((uint8_t)(digits[i] - '0') > 9) & ((uint8_t)((digits[i] | 0x20) - 'a') > 5));
    }
    for (size_t i = 0; i < count; i++) {
        uint8_t high = digits[2 * i];
        uint8_t low = digits[2 * i + 1];
        bytes[i] = (uint8_t)(((high & 15) + 9 * (high >> 6)) << 4 | ((low & 15) + 9 * (low >> 6)));
    }
    return !bad;
}

// `pixels` is null when only sizes are wanted, and is overwritten.
static void make_texture(unity_import *import, const unity_asset *asset, gesso_picture picture, size_t texel_size,
                         bool keep_color, gesso_texture *texture)
{
    gesso_texture_info info = gesso_texture_info_default();
    info.format = texel_size == 4 && keep_color ? GESSO_TEXTURE_RGBA : GESSO_TEXTURE_ALPHA;
    if (picture.pixels && texel_size == 4 && !keep_color) {
        for (size_t i = 0; i < (size_t)picture.width * (size_t)picture.height; i++) {
            picture.pixels[i] = picture.pixels[4 * i + 3];
        }
    }
    info.width = picture.width;
    info.height = picture.height;
    info.pixels = picture.pixels;
    info.mipmaps = false;
    info.name = gesso__unity_format(import, "%s Atlas", asset->name);
    info.file = asset->file->scope.path;
    if (!import->failure) {
        gesso__unity_check(import, gesso__loader_add_texture(import->load, &info, texture));
    }
}

// The texels are one line of megabytes, which the YAML parser is spared: `head` is cut off before it.
static line_reader cut_off_texels(unity_document *head)
{
    line_reader line = {.next = head->text, .end = head->text + head->size};
    while (next_line(&line)) {
        const char *start = line.text;
        if (line_skip(&line, "  _typelessdata:")) {
            head->size = (size_t)(start - head->text);
            return line;
        }
    }
    return (line_reader){.text = ""};
}

// Unity saves the bottom row first.
static bool decode_rows(const char *digits, gesso_picture picture, size_t texel_size)
{
    size_t row_size = (size_t)picture.width * texel_size;
    bool is_good = true;
    for (size_t y = (size_t)picture.height; is_good && y-- > 0; digits += 2 * row_size) {
        is_good = decode_hex((const uint8_t *)digits, picture.pixels + y * row_size, row_size);
    }
    return is_good;
}

static unity_problem embedded_atlas(unity_import *import, const unity_asset *asset, const unity_file *file,
                                    unity_document head, bool keep_color, gesso_texture *texture)
{
    line_reader texels = cut_off_texels(&head);
    unity_field fields = gesso__unity_document_fields(import, &head, &file->scope);
    int64_t width = gesso__unity_integer(import, fields, "m_Width", 0);
    int64_t height = gesso__unity_integer(import, fields, "m_Height", 0);
    int64_t format = gesso__unity_integer(import, fields, "m_TextureFormat", FORMAT_ALPHA8);
    if (format != FORMAT_ALPHA8 && format != FORMAT_R8 && format != FORMAT_RGBA32) {
        return problem_beyond_gesso("its atlas is neither Alpha8 nor RGBA32");
    }
    if (width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE) {
        return problem_broken("the sides of its atlas are not 1 to 16384 texels");
    }
    size_t texel_size = format == FORMAT_RGBA32 ? 4 : 1;
    size_t size = (size_t)width * (size_t)height * texel_size;
    if (texels.length / 2 < size) {
        return problem_broken("its atlas is cut short");
    }
    gesso_picture picture = {(int32_t)width, (int32_t)height, NULL};
    if (import->load->options.pixels) {
        picture.pixels = gesso__alloc(import->load->allocator, size, 1);
        gesso__unity_have(import, picture.pixels != NULL);
    }
    bool is_good = !picture.pixels || decode_rows(texels.text, picture, texel_size);
    if (is_good) {
        make_texture(import, asset, picture, texel_size, keep_color, texture);
    }
    gesso__free(import->load->allocator, picture.pixels);
    return is_good ? (unity_problem){0} : problem_broken("its atlas is not hexadecimal");
}

static unity_problem picture_atlas(unity_import *import, const unity_asset *asset, const char *path, bool keep_color,
                                   gesso_texture *texture)
{
    gesso_picture picture = {0};
    gesso_result result = gesso__loader_read_picture(import->load, path, &picture);
    if (result != GESSO_OK) {
        gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY);
        return problem_reading(result, gesso__unity_format(import, "its atlas: %s", import->load->cause));
    }
    make_texture(import, asset, picture, 4, keep_color, texture);
    gesso_picture_free(import->load->ui, &picture);
    return (unity_problem){0};
}

unity_problem gesso__unity_atlas(unity_import *import, const unity_asset *asset, unity_reference reference,
                                 bool keep_color, gesso_texture *texture)
{
    const unity_file *file = asset->file;
    if (reference.is_external) {
        const char *path = gesso__unity_find_asset(import, reference.guid, ASSET_PICTURE);
        if (path && gesso__unity_asset_kind(path) == ASSET_PICTURE) {
            return picture_atlas(import, asset, path, keep_color, texture);
        }
        file = path ? gesso__unity_open(import, path) : NULL;
    }
    for (uint32_t i = 0; file && i < file->documents.count; i++) {
        const unity_document *document = &file->documents.items[i];
        if (document->id == reference.id && document->class_id == CLASS_TEXTURE) {
            return embedded_atlas(import, asset, file, *document, keep_color, texture);
        }
    }
    return problem_missing("its atlas is missing");
}
