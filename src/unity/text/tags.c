#include "unity/text/tags.h"

#include "base/ascii.h"
#include "file/tag_names.h"
#include "unity/text/font_asset.h"
#include "unity/text/material.h"
#include "unity/text/sprites.h"

static const asset_type sheet_type = {"style sheet", "m_StyleList", "m_StyleList"};
static const asset_type gradient_type = {"gradient", "topLeft", "topLeft"};

static unity_field open_or_report(unity_import *import, unity_field field, const asset_type *type, const char *kind)
{
    unity_reference reference = gesso__unity_reference(field);
    if (!reference.id) {
        return (unity_field){0};
    }
    unity_asset asset = gesso__unity_open_text_asset(import, reference, type);
    if (!asset.file) {
        gesso__unity_note_problem(import, kind, asset.problem, reference.place);
    }
    return asset.fields;
}

unity_field gesso__unity_style_sheet(unity_import *import, unity_field field)
{
    return open_or_report(import, field, &sheet_type, "missing style sheet");
}

// That it is missing matters only when a style is, which is reported then.
static unity_field default_styles(unity_import *import)
{
    unity_field field = gesso__unity_field(gesso__unity_text_settings(import), "m_defaultStyleSheet");
    unity_asset sheet = gesso__unity_open_text_asset(import, gesso__unity_reference(field), &sheet_type);
    return gesso__unity_field(sheet.fields, "m_StyleList");
}

// The style whose field `key` is `value`.
static unity_field find_style(unity_import *import, unity_field sheet, const char *key, const char *value)
{
    const unity_field lists[] = {gesso__unity_field(sheet, "m_StyleList"), default_styles(import)};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (uint32_t i = 0; i < gesso__unity_count(lists[list]); i++) {
            unity_field style = gesso__unity_item(lists[list], i);
            if (equals_in_any_case(value, strlen(value), gesso__unity_text(gesso__unity_field(style, key)))) {
                return style;
            }
        }
    }
    return (unity_field){0};
}

static const char *opening_of(unity_field style)
{
    return gesso__unity_text(gesso__unity_field(style, "m_OpeningDefinition"));
}

static const char *closing_of(unity_field style)
{
    return gesso__unity_text(gesso__unity_field(style, "m_ClosingDefinition"));
}

const char *gesso__unity_apply_style(unity_import *import, const char *text, unity_field sheet, int64_t hash_code)
{
    enum { NORMAL_STYLE = -1183493901 };
    if (hash_code == 0 || hash_code == NORMAL_STYLE || !text[0]) {
        return text;
    }
    unity_field style =
        find_style(import, sheet, "m_HashCode", gesso__unity_format(import, "%lld", (long long)hash_code));
    return gesso__unity_format(import, "%s%s%s", opening_of(style), text, closing_of(style));
}

void gesso__unity_read_gradient(unity_import *import, unity_field corners, gesso_text_gradient *gradient)
{
    static const char *const names[] = {"topLeft", "topRight", "bottomLeft", "bottomRight"};
    gesso_color *colors[] = {&gradient->top_left, &gradient->top_right, &gradient->bottom_left,
                             &gradient->bottom_right};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        *colors[i] = gesso__unity_color(import, gesso__unity_field(corners, names[i]), names[i], *colors[i]);
    }
}

void gesso__unity_read_gradient_preset(unity_import *import, unity_field field, gesso_text_gradient *gradient)
{
    gesso__unity_read_gradient(import, open_or_report(import, field, &gradient_type, "missing gradient"), gradient);
}

static void define_style(unity_import *import, const char *name, unity_field style)
{
    if (name[0] && !import->failure) {
        tag_definition definition = {.name = name, .opening = opening_of(style), .closing = closing_of(style)};
        gesso__unity_check(import, gesso__loader_define(import->load, definition));
    }
}

// Where under Resources the project keeps assets of a kind.
static const char *folder_for(unity_import *import, const char *setting, const char *usual)
{
    unity_field folder = gesso__unity_field(gesso__unity_text_settings(import), setting);
    return field_exists(folder) ? gesso__unity_text(folder) : usual;
}

// A tag can also name an asset that something else has loaded.

static unity_problem load_font(unity_import *import, const tagged_text *text, const char *name)
{
    (void)text;
    const char *folder = folder_for(import, "m_defaultFontAssetPath", "Fonts & Materials/");
    unity_problem problem = gesso__unity_font_resource(import, folder, name);
    return gesso_font_find(import->load->ui, name).id ? (unity_problem){0} : problem;
}

static unity_problem load_material(unity_import *import, const tagged_text *text, const char *name)
{
    (void)text;
    const char *folder = folder_for(import, "m_defaultFontAssetPath", "Fonts & Materials/");
    unity_problem problem = gesso__unity_material_resource(import, folder, name);
    return gesso_material_find(import->load->ui, name).id ? (unity_problem){0} : problem;
}

static unity_problem load_sprites(unity_import *import, const tagged_text *text, const char *name)
{
    (void)text;
    const char *folder = folder_for(import, "m_defaultSpriteAssetPath", "Sprite Assets/");
    unity_problem problem = gesso__unity_sprites_resource(import, folder, name);
    return gesso_text_sprites_find(import->load->ui, name).id ? (unity_problem){0} : problem;
}

static unity_problem load_gradient(unity_import *import, const tagged_text *text, const char *name)
{
    (void)text;
    const char *folder = folder_for(import, "m_defaultColorGradientPresetsPath", "Color Gradient Presets/");
    unity_asset asset = gesso__unity_open_resource(import, folder, name, &gradient_type);
    if (!asset.file) {
        return asset.problem;
    }
    gesso_text_gradient gradient = {0};
    gesso__unity_read_gradient(import, asset.fields, &gradient);
    gesso__unity_check(import,
                       gesso__loader_define(import->load, (tag_definition){.name = name, .gradient = gradient}));
    return (unity_problem){0};
}

// A style's own tags name assets too.
static unity_problem load_style(unity_import *import, const tagged_text *text, const char *name)
{
    unity_field style = find_style(import, text->style_sheet, "m_Name", name);
    if (!field_exists(style)) {
        return problem_missing(name);
    }
    define_style(import, name, style);
    tagged_text tags = {gesso__unity_format(import, "%s%s", opening_of(style), closing_of(style)), text->style_sheet,
                        gesso__unity_place(style)};
    gesso__unity_have(import, ARRAY_PUSH(import->load->allocator, import->text->tagged, tags));
    return (unity_problem){0};
}

static const struct {
    const char *notice;
    unity_problem (*load)(unity_import *import, const tagged_text *text, const char *name);
} named_assets[] = {
    [TAGGED_FONT] = {"missing font", load_font},
    [TAGGED_MATERIAL] = {"missing material", load_material},
    [TAGGED_SPRITES] = {"missing sprite asset", load_sprites},
    [TAGGED_GRADIENT] = {"missing gradient", load_gradient},
    [TAGGED_STYLE] = {"missing style", load_style},
};

static void load_named(unity_import *import, const tagged_text *text, tagged_kind kind, const char *name)
{
    bool is_new = false;
    const char *key = gesso__unity_format(import, "tag %d=%s", (int)kind, name);
    unity_problem *problem = gesso__unity_remember(import, key, sizeof(*problem), &is_new);
    if (is_new) {
        *problem = named_assets[kind].load(import, text, name);
    }
    if (problem && problem->text) {
        gesso__unity_note_problem(import, named_assets[kind].notice, *problem, text->place);
    }
}

void gesso__unity_load_tagged_assets(unity_import *import)
{
    unity_field styles = default_styles(import);
    for (uint32_t i = 0; i < gesso__unity_count(styles); i++) {
        unity_field style = gesso__unity_item(styles, i);
        define_style(import, gesso__unity_text(gesso__unity_field(style, "m_Name")), style);
    }
    for (uint32_t i = 0; i < import->text->tagged.count; i++) {
        tagged_text text = import->text->tagged.items[i];
        for (tag_scan scan = {.next = text.text}; !import->failure && gesso__next_tagged_name(&scan);) {
            load_named(import, &text, scan.kind, gesso__unity_format(import, "%s", scan.name));
        }
    }
}
