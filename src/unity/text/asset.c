#include "unity/text/asset.h"

#include "unity/project.h"

#include <gesso/context.h>

enum { MAIN_OBJECT_ID = 11400000 };

static unity_asset asset_in(unity_import *import, unity_file *file, int64_t id, const asset_type *type)
{
    unity_field fields = gesso__unity_asset_fields(import, file, CLASS_MONO_BEHAVIOUR, id);
    const char *path = gesso__unity_short_path(import, file->scope.path);
    if (!field_exists(gesso__unity_field_or(fields, type->mark, type->old_mark))) {
        return (unity_asset){.problem =
                                 problem_missing(gesso__unity_format(import, "%s: it holds no %s", path, type->noun))};
    }
    return (unity_asset){file, fields, gesso__unity_text(gesso__unity_field(fields, "m_Name")), problem_missing(path)};
}

unity_asset gesso__unity_open_text_asset(unity_import *import, unity_reference reference, const asset_type *type)
{
    unity_problem problem = problem_beyond_gesso("one embedded in another file");
    unity_file *file = reference.is_external ? gesso__unity_open_asset(import, reference, ASSET_OTHER, &problem) : NULL;
    return file ? asset_in(import, file, reference.id, type) : (unity_asset){.problem = problem};
}

unity_asset gesso__unity_open_resource(unity_import *import, const char *folder, const char *name,
                                       const asset_type *type)
{
    const char *path = gesso__unity_find_resource(import, gesso__unity_format(import, "%s%s.asset", folder, name));
    unity_problem problem = problem_missing(name);
    unity_file *file = path ? gesso__unity_open_path(import, path, &problem) : NULL;
    unity_asset asset = file ? asset_in(import, file, MAIN_OBJECT_ID, type) : (unity_asset){.problem = problem};
    asset.name = name;
    return asset;
}

bool gesso__unity_is_absent_stock_font(unity_import *import, unity_reference reference)
{
    return reference.guid.high == 0x8F586378B4E144A9U && reference.guid.low == 0x851E7B34D9B748EEU &&
           !gesso__unity_find_asset(import, reference.guid, ASSET_OTHER);
}

const char *gesso__unity_asset_key(unity_import *import, const unity_asset *asset, const asset_type *type)
{
    return asset->file ? gesso__unity_format(import, "%s %s\n%u\n%s", type->noun, asset->problem.text,
                                             asset->fields.item->line, asset->name)
                       : gesso__unity_format(import, "missing %s %s", type->noun, asset->problem.text);
}

void *gesso__unity_remember(unity_import *import, const char *key, size_t size, bool *is_new)
{
    map_value *known = gesso__unity_put(import, &import->text->known, key, strlen(key));
    *is_new = known && !known->pointer && (known->pointer = gesso__unity_alloc(import, 1, size)) != NULL;
    return known ? known->pointer : NULL;
}

void gesso__unity_make_font(unity_import *import, unity_font *font, const gesso_font_info *info)
{
    if (import->failure) {
        return;
    }
    gesso_result result = gesso__loader_add_font(import->load, info, &font->font);
    if (result == GESSO_OK) {
        gesso__unity_have(import, ARRAY_PUSH(import->load->allocator, import->text->fonts, font));
    } else if (gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY)) {
        font->problem = problem_broken(gesso__unity_format(import, "%s", gesso_error(import->load->ui)));
    }
}

unity_field gesso__unity_text_settings(unity_import *import)
{
    static const asset_type settings_type = {"settings", "m_defaultFontAsset", "m_defaultFontSize"};
    static const char name[] = "TMP Settings";
    unity_text *text = import->text;
    if (!text->has_read_settings) {
        text->has_read_settings = true;
        unity_asset asset = gesso__unity_open_resource(import, "", name, &settings_type);
        text->settings = asset.fields;
        // It is usual for a plug-in to have none.
        if (!asset.file && asset.problem.text != name) {
            gesso__unity_note_problem(import, "unreadable settings", asset.problem, (file_place){.file = import->root});
        }
    }
    return text->settings;
}
