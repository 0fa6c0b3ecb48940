#include <gesso/node.h>
#include <gesso/skin.h>

#include "base/table.h"

#define BYTES(r, g, b)                              \
    {                                               \
        (r) / 255.0F, (g) / 255.0F, (b) / 255.0F, 1 \
    }

static const gesso_theme DEFAULTS = {
    COMPONENT_DEFAULTS(gesso_theme),          .panel_color = BYTES(0x1E, 0x22, 0x2E),
    .control_color = BYTES(0x38, 0x40, 0x56), .field_color = BYTES(0x14, 0x17, 0x20),
    .border_color = BYTES(0x58, 0x62, 0x7E),  .accent_color = BYTES(0x3D, 0x7E, 0xF0),
    .text_color = BYTES(0xEE, 0xF1, 0xF7),    .faint_text_color = BYTES(0x8B, 0x94, 0xAB),
    .focus_color = BYTES(0x9C, 0xC4, 0xFF),   .font_size = 18,
};

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_theme, enabled, BOOL, 0),
    PROPERTY(gesso_theme, panel_color, COLOR, 0),
    PROPERTY(gesso_theme, control_color, COLOR, 0),
    PROPERTY(gesso_theme, field_color, COLOR, 0),
    PROPERTY(gesso_theme, border_color, COLOR, 0),
    PROPERTY(gesso_theme, accent_color, COLOR, 0),
    PROPERTY(gesso_theme, text_color, COLOR, 0),
    PROPERTY(gesso_theme, faint_text_color, COLOR, 0),
    PROPERTY(gesso_theme, focus_color, COLOR, 0),
    PROPERTY(gesso_theme, font, FONT, 0),
    PROPERTY(gesso_theme, font_size, FLOAT, 0, .min = 1, .max = 1000),
};

static const gesso_component_type THEME = {COMPONENT_TABLE(theme, DEFAULTS, PROPERTIES)};

COMPONENT_FUNCTIONS(theme, THEME)

gesso_theme gesso_theme_at(gesso_context *ui, gesso_node node)
{
    gesso_theme theme;
    for (; gesso_node_exists(ui, node); node = gesso_node_parent(ui, node)) {
        if (gesso_theme_get(ui, node, &theme) == GESSO_OK && theme.enabled) {
            return theme;
        }
    }
    return DEFAULTS;
}
