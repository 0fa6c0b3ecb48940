// The `text` component, and the one-line setters.
#include "base/table.h"
#include "text/label.h"

enum { ALIGNMENTS_ON_AN_AXIS = 6, LARGEST_SIZE = 32767 };

static const char *const STYLES[] = {"normal",      "bold",       "italic",     "underline",
                                     "lower_case",  "upper_case", "small_caps", "strikethrough",
                                     "superscript", "subscript",  "highlight",  NULL};
static const char *const HORIZONTAL[] = {"left", "center", "right", "justified", "flush", "geometry", NULL};
static const char *const VERTICAL[] = {"top", "middle", "bottom", "baseline", "geometry", "capline", NULL};
static const char *const WRAPPING[] = {"no_wrap", "normal", "preserve_whitespace", "preserve_whitespace_no_wrap", NULL};
static const char *const OVERFLOWS[] = {"overflow",    "ellipsis", "masking", "truncate",
                                        "scroll_rect", "page",     "linked",  NULL};
static const char *const MAPPINGS[] = {"character", "line", "paragraph", NULL};

#define ROW(name) name "_left", name, name "_right", name "_justified", name "_flush", name "_geo_aligned"

// A row for each vertical alignment, and a column for each horizontal one.
static const char *const ALIGNMENTS[] = {
    ROW("top"),           "left",        "center",        "right",        "justified",    "flush",
    "center_geo_aligned", ROW("bottom"), ROW("baseline"), ROW("midline"), ROW("capline"), NULL};

static int32_t read_alignment(const void *component)
{
    const gesso_text *text = component;
    return text->vertical_alignment * ALIGNMENTS_ON_AN_AXIS + text->horizontal_alignment;
}

static void write_alignment(void *component, int32_t choice)
{
    gesso_text *text = component;
    text->horizontal_alignment = choice % ALIGNMENTS_ON_AN_AXIS;
    text->vertical_alignment = choice / ALIGNMENTS_ON_AN_AXIS;
}

static const gesso_text DEFAULTS = {GRAPHIC_DEFAULTS(gesso_text),
                                    .rich_text = true,
                                    .parse_ctrl_characters = true,
                                    .kerning = true,
                                    .complex_scripts = true,
                                    .text = "",
                                    .font_size = 36,
                                    .font_size_min = 18,
                                    .font_size_max = 72,
                                    .font_weight = 400,
                                    .text_wrapping_mode = GESSO_TEXT_WRAP,
                                    .page_to_display = 1,
                                    .character_horizontal_scale = 1,
                                    .word_wrapping_ratios = 0.4F,
                                    .max_visible_characters = NO_VISIBLE_LIMIT,
                                    .max_visible_words = NO_VISIBLE_LIMIT,
                                    .max_visible_lines = NO_VISIBLE_LIMIT,
                                    .color_gradient = {{1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}}};

#define A_SIZE .min = 0, .max = LARGEST_SIZE
#define A_SPACING .min = -LARGEST_SIZE, .max = LARGEST_SIZE
#define A_COUNT .min = 0, .max = FLT_MAX

static const gesso_property PROPERTIES[] = {
    GRAPHIC_PROPERTIES(gesso_text),
    PROPERTY(gesso_text, text, STRING, DIRTIES_SHAPING, .max = GESSO_LONGEST_TEXT),
    PROPERTY(gesso_text, literal, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_text, rich_text, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_text, parse_ctrl_characters, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_text, font, FONT, DIRTIES_SHAPING),
    PROPERTY(gesso_text, material, MATERIAL, DIRTIES_SHAPING),
    PROPERTY(gesso_text, sprite_asset, TEXT_SPRITES, DIRTIES_SHAPING),
    PROPERTY(gesso_text, font_size, FLOAT, DIRTIES_SHAPING, A_SIZE),
    PROPERTY(gesso_text, font_style, FLAGS, DIRTIES_SHAPING, .choices = STYLES),
    PROPERTY(gesso_text, font_weight, INT, DIRTIES_SHAPING, .min = 100, .max = 900),
    PROPERTY(gesso_text, kerning, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_text, complex_scripts, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_text, is_right_to_left_text, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_text, enable_auto_sizing, BOOL, DIRTIES_SHAPING),
    PROPERTY(gesso_text, font_size_min, FLOAT, DIRTIES_SHAPING, A_SIZE),
    PROPERTY(gesso_text, font_size_max, FLOAT, DIRTIES_SHAPING, A_SIZE),
    PROPERTY(gesso_text, character_width_adjustment, FLOAT, DIRTIES_LINES, .min = 0, .max = 50),
    PROPERTY(gesso_text, line_spacing_adjustment, FLOAT, DIRTIES_LINES, .min = -LARGEST_SIZE, .max = 0),
    PROPERTY(gesso_text, horizontal_alignment, ENUM, DIRTIES_LINES, .choices = HORIZONTAL),
    PROPERTY(gesso_text, vertical_alignment, ENUM, DIRTIES_PLACING, .choices = VERTICAL),
    {"alignment", GESSO_PROPERTY_ENUM, offsetof(gesso_text, horizontal_alignment), DIRTIES_LINES, .choices = ALIGNMENTS,
     .read = read_alignment, .write = write_alignment},
    PROPERTY(gesso_text, text_wrapping_mode, ENUM, DIRTIES_SHAPING, .choices = WRAPPING),
    PROPERTY(gesso_text, word_wrapping_ratios, FLOAT, DIRTIES_PLACING, .min = 0, .max = 1),
    PROPERTY(gesso_text, overflow_mode, ENUM, DIRTIES_PLACING, .choices = OVERFLOWS),
    PROPERTY(gesso_text, page_to_display, INT, DIRTIES_PLACING, .min = 1, .max = FLT_MAX),
    PROPERTY(gesso_text, linked_text_component, NODE, 0),
    PROPERTY(gesso_text, character_spacing, FLOAT, DIRTIES_SHAPING, A_SPACING),
    PROPERTY(gesso_text, word_spacing, FLOAT, DIRTIES_SHAPING, A_SPACING),
    PROPERTY(gesso_text, line_spacing, FLOAT, DIRTIES_LINES, A_SPACING),
    PROPERTY(gesso_text, paragraph_spacing, FLOAT, DIRTIES_LINES, A_SPACING),
    PROPERTY(gesso_text, character_horizontal_scale, FLOAT, DIRTIES_SHAPING, A_SIZE),
    PROPERTY(gesso_text, margin, VEC4, DIRTIES_SHAPING),
    PROPERTY(gesso_text, first_visible_character, INT, DIRTIES_SHAPING, A_COUNT),
    PROPERTY(gesso_text, max_visible_characters, INT, GESSO_DIRTY_MESH, A_COUNT),
    PROPERTY(gesso_text, max_visible_words, INT, GESSO_DIRTY_MESH, A_COUNT),
    PROPERTY(gesso_text, max_visible_lines, INT, GESSO_DIRTY_MESH, A_COUNT),
    PROPERTY(gesso_text, enable_vertex_gradient, BOOL, GESSO_DIRTY_MESH),
    PROPERTY(gesso_text, color_gradient.top_left, COLOR, GESSO_DIRTY_MESH),
    PROPERTY(gesso_text, color_gradient.top_right, COLOR, GESSO_DIRTY_MESH),
    PROPERTY(gesso_text, color_gradient.bottom_left, COLOR, GESSO_DIRTY_MESH),
    PROPERTY(gesso_text, color_gradient.bottom_right, COLOR, GESSO_DIRTY_MESH),
    PROPERTY(gesso_text, override_color_tags, BOOL, GESSO_DIRTY_MESH),
    PROPERTY(gesso_text, tint_all_sprites, BOOL, GESSO_DIRTY_MESH),
    PROPERTY(gesso_text, extra_padding, BOOL, DIRTIES_PLACING),
    PROPERTY(gesso_text, horizontal_mapping, ENUM, GESSO_DIRTY_MESH, .choices = MAPPINGS),
    PROPERTY(gesso_text, vertical_mapping, ENUM, GESSO_DIRTY_MESH, .choices = MAPPINGS),
};

static const gesso_component_type TEXT = {COMPONENT_TABLE(text, DEFAULTS, PROPERTIES), LABEL_CALLBACKS,
                                          .ignores_effects = true};

COMPONENT_FUNCTIONS(text, TEXT)

static gesso_result set_words(gesso_context *ui, gesso_node node, const char *words, bool make_literal)
{
    component_ref label = gesso__label_of(ui, find_node(ui, node));
    if (label.kind && label.kind->type != &TEXT) {
        gesso_legacy_text legacy = *(const gesso_legacy_text *)label.values;
        legacy.text = words;
        legacy.literal |= make_literal;
        return gesso_legacy_text_set(ui, node, &legacy);
    }
    gesso_text text = label.kind ? *(const gesso_text *)label.values : DEFAULTS;
    text.text = words;
    text.literal |= make_literal;
    return gesso_text_set(ui, node, &text);
}

gesso_result gesso_node_set_text(gesso_context *ui, gesso_node node, const char *text)
{
    return set_words(ui, node, text, false);
}

gesso_result gesso_node_set_literal_text(gesso_context *ui, gesso_node node, const char *text)
{
    return set_words(ui, node, text, true);
}

gesso_result gesso_node_set_font_size(gesso_context *ui, gesso_node node, float size)
{
    component_ref label = gesso__label_of(ui, find_node(ui, node));
    if (label.kind && label.kind->type != &TEXT) {
        if (!is_finite(size)) {
            return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "legacy_text.font_size must be finite");
        }
        gesso_legacy_text legacy = *(const gesso_legacy_text *)label.values;
        legacy.font_size = (int32_t)round_half_up(clamp_float(size, 0, LARGEST_SIZE));
        return gesso_legacy_text_set(ui, node, &legacy);
    }
    gesso_text text = label.kind ? *(const gesso_text *)label.values : DEFAULTS;
    text.font_size = size;
    return gesso_text_set(ui, node, &text);
}

gesso_result gesso_node_set_visible_characters(gesso_context *ui, gesso_node node, int32_t count)
{
    const gesso_text *present = (const gesso_text *)gesso__component_of_type(ui, find_node(ui, node), &TEXT, 0).values;
    gesso_text text = present ? *present : DEFAULTS;
    text.max_visible_characters = count;
    return gesso_text_set(ui, node, &text);
}

const char *gesso_node_text(const gesso_context *ui, gesso_node node)
{
    component_ref label = gesso__label_of(ui, find_node(ui, node));
    if (!label.kind) {
        return NULL;
    }
    return label.kind->type == &TEXT ? ((const gesso_text *)label.values)->text
                                     : ((const gesso_legacy_text *)label.values)->text;
}
