/// Showing UI that was saved switched off or out of view, one node at a time: for pictures of it.
#ifndef GESSO_REVEAL_H
#define GESSO_REVEAL_H

#include <gesso/draw_list.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A node that is being shown. End it with gesso_reveal_undo() before revealing another.
typedef struct gesso_reveal {
    /// The screen without what would cover the node. If the node was hidden, other panels are left out from behind it
    /// too, and only its ancestors and backgrounds stay. Valid until the next update. Draw it whole: its damage
    /// is that of the usual list.
    gesso_draw_list list;
    gesso_pixel_box box; ///< Round all that the node and its descendants draw. All zero if that is nothing.
    bool was_hidden;     ///< False if nothing had to change, so that the node has its usual place and size.
    struct gesso_reveal_record *record; ///< Gesso's own.
} gesso_reveal;

/// Changes the tree as little as it takes to show the node, and updates the screen.
/// - It and its ancestors are made active, with their canvases enabled, and with 1 for a group's alpha or a scale of 0.
///   If it would still draw nothing, so are the hidden panels within it.
/// - A top-level node whose size was left to someone else's layout is given one.
/// - It is scrolled into view, freed from clips that cut it off, and moved onto the screen.
/// After a failure the tree is as it was, and `reveal` is empty.
GESSO_API gesso_result gesso_node_reveal(gesso_context *ui, gesso_node node, gesso_reveal *reveal);

/// If the revealed node is larger than the screen, enlarges that, up to 16384 pixels a side, until the reveal is
/// undone. The node keeps its size and scale, and `reveal` gets a new list and box. A failure undoes the reveal.
GESSO_API gesso_result gesso_reveal_make_room(gesso_context *ui, gesso_reveal *reveal);

/// Puts the tree back, updates the screen and empties `reveal`. An empty one is allowed.
GESSO_API gesso_result gesso_reveal_undo(gesso_context *ui, gesso_reveal *reveal);

/// Round all that a list draws, apart from graphics that are wholly transparent. All zero if that is nothing.
GESSO_API gesso_pixel_box gesso_drawn_box(const gesso_draw_list *list);

/// Why a panel is not seen.
typedef enum gesso_hidden_reason {
    GESSO_HIDDEN_INACTIVE,
    GESSO_HIDDEN_CANVAS_DISABLED,
    GESSO_HIDDEN_TRANSPARENT, ///< By its canvas group.
    GESSO_HIDDEN_ZERO_SCALE,
    GESSO_HIDDEN_OUT_OF_VIEW, ///< It is off the screen, or it is a top-level node with no size.
} gesso_hidden_reason;

/// A few words for a gesso_hidden_reason, such as "inactive". Null for what is not one.
GESSO_API const char *gesso_hidden_reason_name(int32_t reason);

typedef struct gesso_hidden_panel {
    gesso_node node;
    int32_t reason;         ///< A gesso_hidden_reason.
    uint32_t graphic_count; ///< How many graphics revealing it would show: at least 1.
} gesso_hidden_panel;

typedef struct gesso_hidden_panels {
    const gesso_hidden_panel *items; ///< In tree order.
    uint32_t count;
} gesso_hidden_panels;

/// Updates the screen, and lists the topmost hidden subtrees that would draw something. With `nested` it also lists
/// those that are switched off within them, which revealing the outer one leaves hidden. What is merely scrolled,
/// clipped or pushed by a layout group out of sight is not listed, nor is a scrollbar that hides itself. The list is
/// empty on failure.
GESSO_API gesso_result gesso_find_hidden_panels(gesso_context *ui, bool nested, gesso_hidden_panels *panels);

/// Frees the list and empties it.
GESSO_API void gesso_hidden_panels_free(gesso_context *ui, gesso_hidden_panels *panels);

/// What a player would see behind the UI, if the tree says: the colour, made opaque, with which the last active camera
/// that clears the whole screen does so. Returns false, and leaves `color`, if there is none or it draws a skybox.
GESSO_API bool gesso_screen_backdrop(gesso_context *ui, gesso_color *color);

#ifdef __cplusplus
}
#endif
#endif
