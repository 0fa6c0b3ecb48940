/// Widgets in one call, with their parts, sizes and a default look.
///
/// What these make is ordinary nodes and components, which you may change like any others. docs/skin.md names the
/// parts. Each widget has a size of its own, and asks layout groups for one.
#ifndef GESSO_SKIN_H
#define GESSO_SKIN_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The look of widgets that are made from now on, at or below its node. component.h has the common rules.
typedef struct gesso_theme {
    uint32_t marker;              ///< Set by Gesso; leave as is.
    bool enabled;                 ///< Default true.
    gesso_color panel_color;      ///< Panels.
    gesso_color control_color;    ///< Buttons, dropdowns, check boxes and tracks.
    gesso_color field_color;      ///< What is set into a panel: input fields and open lists.
    gesso_color border_color;     ///< Round those; scrollbar handles, and the selected item of a list.
    gesso_color accent_color;     ///< Check marks, fills and selected text.
    gesso_color text_color;       ///< Text, arrows and slider handles.
    gesso_color faint_text_color; ///< Placeholders.
    gesso_color focus_color;      ///< The ring round the selected control, and a list's tick.
    gesso_font font;              ///< None is the default font.
    float font_size;              ///< Default 18. Controls grow with it.
} gesso_theme;

GESSO_API gesso_theme gesso_theme_default(void);
GESSO_API gesso_result gesso_theme_set(gesso_context *ui, gesso_node node, const gesso_theme *theme);
GESSO_API gesso_result gesso_theme_get(gesso_context *ui, gesso_node node, gesso_theme *theme);
GESSO_API const gesso_component_type *gesso_theme_type(void);

/// The nearest enabled theme at or above a node, or else the default one, which is dark.
GESSO_API gesso_theme gesso_theme_at(gesso_context *ui, gesso_node node);

// Each of these adds a last child to `parent` and returns it, or the zero node on failure. It is named after its text
// if it has one, or else its kind.

GESSO_API gesso_node gesso_label_create(gesso_context *ui, gesso_node parent, const char *text);
/// It stacks its children, and is as high as they need.
GESSO_API gesso_node gesso_panel_create(gesso_context *ui, gesso_node parent);
GESSO_API gesso_node gesso_button_create(gesso_context *ui, gesso_node parent, const char *text);
GESSO_API gesso_node gesso_toggle_create(gesso_context *ui, gesso_node parent, const char *text, bool is_on);
/// A column with a child for each text, of which the one at index `chosen` is on.
GESSO_API gesso_node gesso_radio_group_create(gesso_context *ui, gesso_node parent, const char *const *texts,
                                              int32_t count, int32_t chosen);
GESSO_API gesso_node gesso_slider_create(gesso_context *ui, gesso_node parent, float min, float max, float value);
/// `direction` is a gesso_direction.
GESSO_API gesso_node gesso_scrollbar_create(gesso_context *ui, gesso_node parent, int32_t direction);
/// A list that scrolls up and down. Put its rows under gesso_skin_content().
GESSO_API gesso_node gesso_scroll_rect_create(gesso_context *ui, gesso_node parent);
GESSO_API gesso_node gesso_dropdown_create(gesso_context *ui, gesso_node parent, const char *const *texts,
                                           int32_t count, int32_t chosen);
GESSO_API gesso_node gesso_input_field_create(gesso_context *ui, gesso_node parent, const char *placeholder);

/// Where a widget's own children go: the content of its scroll rect if it has one, or else the node itself.
GESSO_API gesso_node gesso_skin_content(gesso_context *ui, gesso_node node);

typedef enum gesso_skin_kind {
    GESSO_SKIN_LABEL,
    GESSO_SKIN_PANEL,
    GESSO_SKIN_BUTTON,
    GESSO_SKIN_TOGGLE,
    GESSO_SKIN_RADIO, ///< A round toggle in the group of its parent, which gets one if it has none.
    GESSO_SKIN_SLIDER,
    GESSO_SKIN_SCROLLBAR,
    GESSO_SKIN_SCROLL_RECT,
    GESSO_SKIN_DROPDOWN,
    GESSO_SKIN_INPUT_FIELD,
} gesso_skin_kind;

/// Makes a widget of a node that has no parts yet. `kind` is a gesso_skin_kind, and `text`, which may be null, is its
/// label or placeholder. If the node has the widget's component already, the parts suit that: a slider's `direction`,
/// a scroll rect's axes or an input field's `line_type`. A failure may leave some of the parts.
GESSO_API gesso_result gesso_skin_apply(gesso_context *ui, gesso_node node, int32_t kind, const char *text);

/// Shows two states of the control on its node which a tint on one graphic cannot.
typedef struct gesso_control_look {
    uint32_t marker;       ///< Set by Gesso; leave as is.
    bool enabled;          ///< Default true.
    gesso_node focus_ring; ///< Active while the control is selected.
    float disabled_alpha;  ///< The alpha of the node's canvas group while it is not interactable. Default 0.4.
} gesso_control_look;

GESSO_API gesso_control_look gesso_control_look_default(void);
GESSO_API gesso_result gesso_control_look_set(gesso_context *ui, gesso_node node, const gesso_control_look *look);
GESSO_API gesso_result gesso_control_look_get(gesso_context *ui, gesso_node node, gesso_control_look *look);
GESSO_API const gesso_component_type *gesso_control_look_type(void);

#ifdef __cplusplus
}
#endif
#endif
