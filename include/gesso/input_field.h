/// A control for typing text. widget.h says when VALUE_CHANGED is raised, and skin.h makes a whole one.
///
/// A character here is a grapheme: what a reader takes for one. Offsets count bytes.
#ifndef GESSO_INPUT_FIELD_H
#define GESSO_INPUT_FIELD_H

#include <gesso/control.h>

#ifdef __cplusplus
extern "C" {
#endif

/// All but the first two and the last force a single line.
typedef enum gesso_content_type {
    GESSO_CONTENT_STANDARD,
    GESSO_CONTENT_AUTOCORRECTED, ///< As standard.
    GESSO_CONTENT_INTEGER_NUMBER,
    GESSO_CONTENT_DECIMAL_NUMBER,
    GESSO_CONTENT_ALPHANUMERIC,
    GESSO_CONTENT_NAME,
    GESSO_CONTENT_EMAIL_ADDRESS,
    GESSO_CONTENT_PASSWORD,
    GESSO_CONTENT_PIN,    ///< An integer, shown as a password.
    GESSO_CONTENT_CUSTOM, ///< As `input_type` and `character_validation` say.
} gesso_content_type;

typedef enum gesso_input_type {
    GESSO_INPUT_STANDARD,
    GESSO_INPUT_AUTO_CORRECT, ///< As standard.
    GESSO_INPUT_PASSWORD,
} gesso_input_type;

typedef enum gesso_character_validation {
    GESSO_VALIDATE_NONE,
    GESSO_VALIDATE_INTEGER,
    GESSO_VALIDATE_DECIMAL,
    GESSO_VALIDATE_ALPHANUMERIC,
    GESSO_VALIDATE_NAME,
    GESSO_VALIDATE_EMAIL_ADDRESS,
    GESSO_VALIDATE_DIGIT,
} gesso_character_validation;

typedef enum gesso_line_type {
    GESSO_LINE_SINGLE,
    GESSO_LINE_MULTI_SUBMIT,  ///< It wraps, and Enter submits.
    GESSO_LINE_MULTI_NEWLINE, ///< It wraps, and Enter breaks the line.
} gesso_line_type;

/// Raises VALUE_CHANGED for each change, TEXT_SUBMITTED for Enter and END_EDIT when editing ends, each with `text`.
typedef struct gesso_input_field {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_control control;
    const char *text; ///< What the rules below refuse is dropped from it.
    /// A node with a `text` or `legacy_text`, whose text, wrapping and `literal` the field drives.
    gesso_node text_component;
    /// The mask round that node, which then slides within it. Without one, only whole characters or lines show.
    gesso_node text_viewport;
    gesso_node placeholder;  ///< A graphic that is enabled while the text is empty.
    int32_t character_limit; ///< Default 0, which is none.
    int32_t content_type;    ///< A gesso_content_type. What it accepts, and whether it hides that. Default standard.
    int32_t input_type;      ///< A gesso_input_type, for custom content. Default standard.
    int32_t character_validation;   ///< A gesso_character_validation, likewise. Default none.
    int32_t line_type;              ///< A gesso_line_type. Whether it wraps, and what Enter does. Default single.
    const char *asterisk_char;      ///< What a password shows for each character. Default "*".
    bool read_only;                 ///< It can be selected and copied, but not changed. Default false.
    bool should_activate_on_select; ///< If not, editing waits for a click or a submit. Default true.
    bool custom_caret_color;        ///< If not, the caret has the text's colour. Default false.
    float caret_blink_rate;         ///< Blinks a second, up to 4; 0 is steady. Default 0.85.
    float caret_width;              ///< Default 1.
    gesso_color caret_color;        ///< Under `custom_caret_color`. Default #323232.
    gesso_color selection_color;    ///< Default #a8ceffc0.
    int32_t layout_priority;        ///< Of its request for the size of its whole text. Default 1.
} gesso_input_field;

GESSO_API gesso_input_field gesso_input_field_default(void);
GESSO_API gesso_result gesso_input_field_set(gesso_context *ui, gesso_node node, const gesso_input_field *field);
GESSO_API gesso_result gesso_input_field_get(gesso_context *ui, gesso_node node, gesso_input_field *field);
GESSO_API const gesso_component_type *gesso_input_field_type(void);

/// The field's text, or null if the node has no field. Valid until it changes.
GESSO_API const char *gesso_input_field_text(gesso_context *ui, gesso_node node);
/// Like any change of `text` by the program, it clears what can be undone.
GESSO_API gesso_result gesso_input_field_set_text(gesso_context *ui, gesso_node node, const char *text);

/// Selects the field and starts editing with all its text selected, if it is interactable.
GESSO_API gesso_result gesso_input_field_activate(gesso_context *ui, gesso_node node);
/// Ends editing, and leaves the field selected.
GESSO_API gesso_result gesso_input_field_deactivate(gesso_context *ui, gesso_node node);
GESSO_API bool gesso_input_field_is_editing(gesso_context *ui, gesso_node node);

/// The text between the two offsets is selected.
typedef struct gesso_field_selection {
    uint32_t anchor, caret;
} gesso_field_selection;

GESSO_API gesso_field_selection gesso_input_field_selection(gesso_context *ui, gesso_node node);
/// An offset past the end is the end, and one inside a character is its start.
GESSO_API gesso_result gesso_input_field_select(gesso_context *ui, gesso_node node, uint32_t anchor, uint32_t caret);

#ifdef __cplusplus
}
#endif
#endif
