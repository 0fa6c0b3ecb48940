#include "unity/text/font_file.h"

#include "file/path.h"
#include "unity/meta.h"
#include "unity/project.h"
#include "unity/remark.h"

enum { BUILT_IN_FONT_ID = 10102, BUILT_IN_FONT_SIZE = 13, REGULAR = 4, BOLD = 7, SMOOTH = 0 };

unity_problem gesso__unity_read_font(unity_import *import, unity_reference reference, gesso_font_info *info,
                                     file_bytes *file)
{
    const char *path = reference.is_external ? gesso__unity_find_asset(import, reference.guid, ASSET_FONT) : NULL;
    if (!path) {
        return problem_missing(reference.is_external ? reference.guid_text : "none");
    }
    const char *name = gesso__unity_short_path(import, path);
    if (gesso__unity_asset_kind(path) != ASSET_FONT) {
        return problem_beyond_gesso(gesso__unity_format(import, "%s: only TTF, OTF and TTC files are read", name));
    }
    gesso_result result = gesso__loader_read(import->load, path, file);
    if (result != GESSO_OK) {
        gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY);
        return problem_reading(result, gesso__unity_format(import, "%s: %s", name, import->load->cause));
    }
    info->bytes = file->bytes;
    info->size = file->size;
    info->file = path;
    return (unity_problem){0};
}

bool gesso__unity_use_system_font(unity_import *import, const char *family, const char *style, gesso_font_info *info)
{
    const gesso_load_options *options = &import->load->options;
    gesso_context *ui = import->load->ui;
    gesso_font_info found;
    if (!options->find_family || !family[0] ||
        gesso_font_get(ui, options->find_family(options->find_family_user, ui, family, style), &found) != GESSO_OK) {
        return false;
    }
    info->file = found.file;
    info->bytes = found.bytes;
    info->size = found.size;
    info->face_index = found.face_index;
    info->borrow_bytes = found.borrow_bytes;
    return true;
}

// The ".meta" file names only the family, but files are called such as "NotoSans-Bold.otf".
static const char *style_in_name(unity_import *import, const char *path)
{
    const char *dash = strrchr(gesso__path_name(path), '-');
    return dash ? gesso__unity_format(import, "%.*s", (int)strcspn(dash + 1, "."), dash + 1) : "Regular";
}

static bool find_by_font_names(unity_import *import, unity_field importer, const char *path, gesso_font_info *info)
{
    unity_field names = gesso__unity_field(importer, "fontNames");
    for (uint32_t i = 0; i < gesso__unity_count(names); i++) {
        const char *family = gesso__unity_text(gesso__unity_item(names, i));
        if (gesso__unity_use_system_font(import, family, style_in_name(import, path), info)) {
            return true;
        }
    }
    return false;
}

static unity_field read_importer(unity_import *import, const char *path)
{
    unity_scope *meta = gesso__unity_alloc(import, 1, sizeof(*meta));
    const char *cause = NULL;
    unity_field root = meta ? gesso__unity_read_meta(import, path, meta, &cause) : (unity_field){0};
    if (cause) {
        const char *name = gesso__unity_short_path(import, meta->path);
        gesso__unity_note_problem(import, "unreadable file",
                                  problem_broken(gesso__unity_format(import, "%s: %s", name, cause)),
                                  (file_place){.file = meta->path});
    }
    return gesso__unity_field(root, "TrueTypeFontImporter");
}

static gesso_font_info unity_font_info(const char *name, int64_t size)
{
    gesso_font_info info = gesso_font_info_default();
    info.name = name;
    info.shape_all_scripts = false;
    info.legacy_size = size >= 1 && size <= 500 ? (int32_t)size : info.legacy_size;
    return info;
}

static void load_font_file(unity_import *import, unity_reference reference, unity_font *font)
{
    const char *path = gesso__unity_find_asset(import, reference.guid, ASSET_FONT);
    font->fields = path ? read_importer(import, path) : font->fields;
    gesso_font_info info = unity_font_info(path ? gesso__unity_short_path(import, path) : NULL,
                                           gesso__unity_integer(import, font->fields, "fontSize", 0));
    info.legacy_hinting = gesso__unity_integer(import, font->fields, "fontRenderingMode", SMOOTH) != SMOOTH;
    file_bytes file = {0};
    font->problem = gesso__unity_read_font(import, reference, &info, &file);
    if (!font->problem.text || (path && find_by_font_names(import, font->fields, path, &info))) {
        gesso__unity_make_font(import, font, &info);
    }
    gesso__free(import->load->allocator, file.bytes);
}

static const unity_font *built_in_font(unity_import *import)
{
    bool is_new = false;
    unity_font *font = gesso__unity_remember(import, "built-in font", sizeof(*font), &is_new);
    if (is_new) {
        gesso_font_info info = unity_font_info("LegacyRuntime", BUILT_IN_FONT_SIZE);
        info.use_builtin_file = true;
        gesso__unity_make_font(import, font, &info);
    }
    return font;
}

// Null if it is missing and nothing of its name can stand in.
static const unity_font *find_font_file(unity_import *import, unity_reference reference)
{
    if (is_built_in(reference) && reference.id == BUILT_IN_FONT_ID) {
        return built_in_font(import);
    }
    bool is_new = false;
    const char *key = gesso__unity_format(import, "font file %s", reference.guid_text);
    unity_font *font = gesso__unity_remember(import, key, sizeof(*font), &is_new);
    if (is_new) {
        load_font_file(import, reference, font);
    }
    if (font && font->problem.text) {
        gesso__unity_note_asset(import, "missing font", font->problem, reference, ASSET_FONT);
    }
    return font && font->font.id ? font : NULL;
}

const unity_font *gesso__unity_font_file(unity_import *import, unity_reference reference)
{
    const unity_font *font = find_font_file(import, reference);
    return font ? font : built_in_font(import);
}

static const char *family_of(const unity_font *font)
{
    return gesso__unity_text(gesso__unity_item(gesso__unity_field(font->fields, "fontNames"), 0));
}

// Unity imitates a style only where no face of the family has it. The first that does counts.
static void offer_face(unity_import *import, gesso_font_links *links, gesso_font font)
{
    gesso_font_info face;
    if (gesso_font_get(import->load->ui, font, &face) == GESSO_OK && (face.is_bold || face.is_italic)) {
        gesso_font *slot = &(face.is_italic ? links->italic : links->upright)[face.is_bold ? BOLD : REGULAR];
        *slot = slot->id ? *slot : font;
    }
}

void gesso__unity_link_font_file(unity_import *import, const unity_font *font)
{
    unity_field references = gesso__unity_field(font->fields, "fallbackFontReferences");
    gesso_font *fallbacks = gesso__unity_alloc(import, gesso__unity_count(references), sizeof(*fallbacks));
    gesso_font_links links = gesso_font_links_get(import->load->ui, font->font);
    links.fallbacks = fallbacks;
    offer_face(import, &links, font->font);
    for (uint32_t i = 0; fallbacks && i < gesso__unity_count(references); i++) {
        unity_reference reference = gesso__unity_reference(gesso__unity_item(references, i));
        const unity_font *other = reference.id ? find_font_file(import, reference) : NULL;
        if (other) {
            fallbacks[links.fallback_count++] = other->font;
        }
        if (other && family_of(font)[0] && strcmp(family_of(font), family_of(other)) == 0) {
            offer_face(import, &links, other->font);
        }
    }
    if (!import->failure) {
        gesso__unity_check(import, gesso_font_links_set(import->load->ui, font->font, &links));
    }
}
