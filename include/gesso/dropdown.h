/// A control that opens a list of options. widget.h says when VALUE_CHANGED is raised, and skin.h makes a whole one.
#ifndef GESSO_DROPDOWN_H
#define GESSO_DROPDOWN_H

#include <gesso/control.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Opens a copy of its template, with an item for each option, when it is clicked or submitted.
typedef struct gesso_dropdown {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_control control;
    gesso_options options; ///< Each has a text, and may have an image. Default none.
    /// "template" by name. It is kept inactive. The first toggle below it is the item, whose parent is the content.
    gesso_node list_template;
    gesso_node caption_text, caption_image; ///< They show the current option.
    gesso_node item_text, item_image;       ///< Within the item.
    gesso_node placeholder;                 ///< A graphic that is enabled while no option is current.
    int32_t value;                          ///< The current option's index. With a placeholder, -1 is none. Default 0.
    float alpha_fade_speed;                 ///< The seconds that the list takes to fade in or out. Default 0.15.
} gesso_dropdown;

GESSO_API gesso_dropdown gesso_dropdown_default(void);
GESSO_API gesso_result gesso_dropdown_set(gesso_context *ui, gesso_node node, const gesso_dropdown *dropdown);
GESSO_API gesso_result gesso_dropdown_get(gesso_context *ui, gesso_node node, gesso_dropdown *dropdown);
GESSO_API const gesso_component_type *gesso_dropdown_type(void);

/// Opens the list, unless it is open or still fading out, or the dropdown is not interactable.
/// GESSO_ERROR_BAD_ARGUMENT says that there is no template, or no item in it.
GESSO_API gesso_result gesso_dropdown_open(gesso_context *ui, gesso_node node);
GESSO_API gesso_result gesso_dropdown_close(gesso_context *ui, gesso_node node);

/// The open list, or the zero node.
GESSO_API gesso_node gesso_dropdown_list(gesso_context *ui, gesso_node node);

#ifdef __cplusplus
}
#endif
#endif
