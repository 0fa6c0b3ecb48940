// The `legacy_text` component, and what its properties mean to the engine.
#include "base/table.h"
#include "text/label.h"
#include "tree/canvas.h"

enum { LARGEST_SIZE = 300 };

static const char *const STYLES[] = {"normal", "bold", "italic", "bold_and_italic", NULL};
static const char *const HORIZONTAL_OVERFLOWS[] = {"wrap", "overflow", NULL};
static const char *const VERTICAL_OVERFLOWS[] = {"truncate", "overflow", NULL};

static const gesso_legacy_text DEFAULTS = {GRAPHIC_DEFAULTS(gesso_legacy_text),
                                           .support_rich_text = true,
                                           .complex_scripts = true,
                                           .text = "",
                                           .font_size = 14,
                                           .resize_text_min_size = 10,
                                           .resize_text_max_size = 40,
                                           .line_spacing = 1};

static const gesso_property PROPERTIES[] = {
    GRAPHIC_PROPERTIES(gesso_legacy_text),
    PROPERTY(gesso_legacy_text, text, STRING, DIRTIES_SHAPING, .max = GESSO_LONGEST_TEXT),
    PROPERTY(gesso_legacy_text, literal, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_legacy_text, support_rich_text, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_legacy_text, complex_scripts, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_legacy_text, font, FONT, DIRTIES_SHAPING),
    PROPERTY(gesso_legacy_text, font_size, INT, DIRTIES_SHAPING, .min = 0, .max = LARGEST_SIZE),
    PROPERTY(gesso_legacy_text, font_style, ENUM, DIRTIES_SHAPING, .choices = STYLES),
    PROPERTY(gesso_legacy_text, alignment, ENUM, DIRTIES_PLACING, .choices = gesso__alignments),
    PROPERTY(gesso_legacy_text, align_by_geometry, BOOL, DIRTIES_PLACING),
    PROPERTY(gesso_legacy_text, line_spacing, FLOAT, DIRTIES_LINES, .min = -1000, .max = 1000),
    PROPERTY(gesso_legacy_text, horizontal_overflow, ENUM, DIRTIES_LINES, .choices = HORIZONTAL_OVERFLOWS),
    PROPERTY(gesso_legacy_text, vertical_overflow, ENUM, DIRTIES_PLACING, .choices = VERTICAL_OVERFLOWS),
    PROPERTY(gesso_legacy_text, resize_text_for_best_fit, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_legacy_text, resize_text_min_size, INT, DIRTIES_PLACING, .min = 0, .max = LARGEST_SIZE),
    PROPERTY(gesso_legacy_text, resize_text_max_size, INT, DIRTIES_SHAPING, .min = 0, .max = LARGEST_SIZE),
};

static const gesso_component_type LEGACY_TEXT = {COMPONENT_TABLE(legacy_text, DEFAULTS, PROPERTIES), LABEL_CALLBACKS};

COMPONENT_FUNCTIONS(legacy_text, LEGACY_TEXT)

static int32_t size_in_use(gesso_context *ui, const gesso_legacy_text *legacy)
{
    const font_asset *font = legacy->font_size == 0 ? gesso__font_or_default(ui, legacy->font) : NULL;
    return font ? font->info.legacy_size : legacy->font_size;
}

text_settings gesso__legacy_settings(const gesso_call *call)
{
    const gesso_legacy_text *legacy = call->component;
    float scale = gesso__canvas_state(call->ui, gesso__root_canvas(call->ui, node_of_call(call))).scale_factor;
    int32_t size = size_in_use(call->ui, legacy);
    text_settings settings = {.values = gesso_text_default(),
                              .is_legacy = true,
                              .aligns_ink = legacy->align_by_geometry,
                              .pixels = scale > 0 ? scale : 1,
                              .line_factor = legacy->line_spacing};
    gesso_text *values = &settings.values;
    values->text = legacy->text;
    values->literal = legacy->literal;
    values->rich_text = legacy->support_rich_text;
    values->complex_scripts = legacy->complex_scripts;
    values->font = legacy->font;
    values->font_size = (float)size;
    values->font_style = legacy->font_style;
    values->enable_auto_sizing = legacy->resize_text_for_best_fit;
    // As in Unity, the range is widened to hold the font size.
    values->font_size_min = (float)min_int(legacy->resize_text_min_size, size);
    values->font_size_max = (float)max_int(legacy->resize_text_max_size, size);
    values->horizontal_alignment = legacy->alignment % 3;
    values->vertical_alignment = legacy->alignment / 3;
    values->text_wrapping_mode =
        legacy->horizontal_overflow == GESSO_LEGACY_WRAP ? GESSO_TEXT_WRAP : GESSO_TEXT_NO_WRAP;
    values->overflow_mode =
        legacy->vertical_overflow == GESSO_LEGACY_TRUNCATE ? GESSO_TEXT_TRUNCATE : GESSO_TEXT_OVERFLOW;
    return settings;
}
