/// Lists and grids of any length, which have nodes only for the rows in view and use them again as they scroll.
#ifndef GESSO_LIST_H
#define GESSO_LIST_H

#include <gesso/layout.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A copy of a list's template, and what it stands for now. In a grid it is one cell.
typedef struct gesso_list_row {
    gesso_node list, node;
    int32_t index; ///< -1 for no row.
} gesso_list_row;

/// Makes a row show its index. It may have shown another, so set all that differs from row to row. A row that is new to
/// its index is inactive until this returns, and its controls raise nothing. It may change or destroy anything.
typedef void (*gesso_bind_callback)(gesso_context *ui, const gesso_list_row *row, void *user);

/// Goes on a node with a scroll rect, whose content is a child of its viewport. It drives that content's rect, the
/// scroll rect's `horizontal` and `vertical`, and the rect of each row.
typedef struct gesso_list {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    bool horizontal; ///< It runs to the right, and widths and heights below trade places. Default false: downward.
    /// Each row has its preferred height, or if it asks for none the one that `bind` leaves it with.
    /// Default false: all have the template's.
    bool measure_rows;
    bool stick_to_end;        ///< It starts at its end, and while it is there stays there as it grows. Default false.
    gesso_node row_template;  ///< Anywhere but in a row of this list. It is made inactive.
    int32_t count;            ///< A change adds or removes rows at the end. Default 0.
    int32_t columns;          ///< Default 1. 0 is as many of the template's width as fit.
    bool stretch_rows;        ///< Default true. False keeps the template's width, in the middle of the column.
    gesso_vec2 spacing;       ///< Between columns, and between rows. Default 0.
    gesso_padding padding;    ///< Round all the rows. Default 0.
    gesso_bind_callback bind; ///< Optional. Change these two with gesso_list_bind().
    void *user;
} gesso_list;

GESSO_API gesso_list gesso_list_default(void);
GESSO_API gesso_result gesso_list_set(gesso_context *ui, gesso_node node, const gesso_list *list);
GESSO_API gesso_result gesso_list_get(gesso_context *ui, gesso_node node, gesso_list *list);
GESSO_API const gesso_component_type *gesso_list_type(void);

/// Sets the count and the callback, and binds every row afresh.
GESSO_API gesso_result gesso_list_bind(gesso_context *ui, gesso_node list, int32_t count, gesso_bind_callback bind,
                                       void *user);

/// Tell the list of a change to your data with these. The rows in view stay where they are, and binding waits for the
/// next update or settling. A row that is removed is destroyed, and the selection goes to the one that takes its place.
GESSO_API gesso_result gesso_list_insert(gesso_context *ui, gesso_node list, int32_t index, int32_t count);
GESSO_API gesso_result gesso_list_remove(gesso_context *ui, gesso_node list, int32_t index, int32_t count);
/// Binds those rows again that have nodes. The range may go past the end, so 0 and INT32_MAX is all.
GESSO_API gesso_result gesso_list_refresh(gesso_context *ui, gesso_node list, int32_t index, int32_t count);

typedef enum gesso_list_align {
    GESSO_LIST_NEAREST, ///< By the shortest way that shows it.
    GESSO_LIST_START,
    GESSO_LIST_CENTER,
    GESSO_LIST_END,
} gesso_list_align;

/// Brings a row to a gesso_list_align in the view, as nearly as the list's ends allow: with the next update or
/// settling, unless it is to `glide`.
GESSO_API gesso_result gesso_list_scroll_to(gesso_context *ui, gesso_node list, int32_t index, int32_t align,
                                            bool glide);

/// Brings a row into view at once, and selects its first control that can be used.
GESSO_API gesso_result gesso_list_select(gesso_context *ui, gesso_node list, int32_t index);

/// The innermost row that is or holds a node, such as an event's.
GESSO_API gesso_list_row gesso_list_row_of(const gesso_context *ui, gesso_node node);

/// Settles the layout, and gives the node of an index, or the zero node if it has none now.
GESSO_API gesso_node gesso_list_node_at(gesso_context *ui, gesso_node list, int32_t index);

/// Settles the layout, and gives the first and last index of which some part is in view: 0 and -1 if there is none.
GESSO_API gesso_result gesso_list_in_view(gesso_context *ui, gesso_node list, int32_t *first, int32_t *last);

#ifdef __cplusplus
}
#endif
#endif
