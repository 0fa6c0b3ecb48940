/// Automatic layout: groups, elements and fitters. component.h has the common rules.
#ifndef GESSO_LAYOUT_H
#define GESSO_LAYOUT_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_alignment {
    GESSO_ALIGN_UPPER_LEFT,
    GESSO_ALIGN_UPPER_CENTER,
    GESSO_ALIGN_UPPER_RIGHT,
    GESSO_ALIGN_MIDDLE_LEFT,
    GESSO_ALIGN_MIDDLE_CENTER,
    GESSO_ALIGN_MIDDLE_RIGHT,
    GESSO_ALIGN_LOWER_LEFT,
    GESSO_ALIGN_LOWER_CENTER,
    GESSO_ALIGN_LOWER_RIGHT,
} gesso_alignment;

/// The room inside a group's edges.
typedef struct gesso_padding {
    int32_t left, right, top, bottom;
} gesso_padding;

/// Sets its members side by side, or one above another.
typedef struct gesso_line_layout_group {
    uint32_t marker;                ///< Set by Gesso; leave as is.
    bool enabled;                   ///< Default true.
    bool child_control_width;       ///< The group sets its members' widths. Default true.
    bool child_control_height;      ///< And their heights. Default true.
    bool child_force_expand_width;  ///< Every member is flexible. Default true.
    bool child_force_expand_height; ///< Likewise, in height. Default true.
    bool child_scale_width;         ///< Members take the room of their scaled size. Default false.
    bool child_scale_height;        ///< Likewise, in height. Default false.
    bool reverse_arrangement;       ///< Last member first. Default false.
    gesso_padding padding;          ///< Inside its rect, round all the members. Default 0.
    int32_t child_alignment;        ///< A gesso_alignment. Where the members go in spare room. Default upper left.
    float spacing;                  ///< Between neighbours. Default 0.
} gesso_line_layout_group;

typedef gesso_line_layout_group gesso_horizontal_layout_group;
typedef gesso_line_layout_group gesso_vertical_layout_group;

GESSO_API gesso_horizontal_layout_group gesso_horizontal_layout_group_default(void);
GESSO_API gesso_result gesso_horizontal_layout_group_set(gesso_context *ui, gesso_node node,
                                                         const gesso_horizontal_layout_group *group);
GESSO_API gesso_result gesso_horizontal_layout_group_get(gesso_context *ui, gesso_node node,
                                                         gesso_horizontal_layout_group *group);
GESSO_API const gesso_component_type *gesso_horizontal_layout_group_type(void);

GESSO_API gesso_vertical_layout_group gesso_vertical_layout_group_default(void);
GESSO_API gesso_result gesso_vertical_layout_group_set(gesso_context *ui, gesso_node node,
                                                       const gesso_vertical_layout_group *group);
GESSO_API gesso_result gesso_vertical_layout_group_get(gesso_context *ui, gesso_node node,
                                                       gesso_vertical_layout_group *group);
GESSO_API const gesso_component_type *gesso_vertical_layout_group_type(void);

typedef enum gesso_corner {
    GESSO_CORNER_UPPER_LEFT,
    GESSO_CORNER_UPPER_RIGHT,
    GESSO_CORNER_LOWER_LEFT,
    GESSO_CORNER_LOWER_RIGHT,
} gesso_corner;

typedef enum gesso_grid_constraint {
    GESSO_GRID_FLEXIBLE,
    GESSO_GRID_FIXED_COLUMN_COUNT,
    GESSO_GRID_FIXED_ROW_COUNT,
} gesso_grid_constraint;

/// Gives each member one cell of a grid.
typedef struct gesso_grid_layout_group {
    uint32_t marker;          ///< Set by Gesso; leave as is.
    bool enabled;             ///< Default true.
    gesso_padding padding;    ///< Inside its rect, round all the members. Default 0.
    int32_t child_alignment;  ///< A gesso_alignment, for the block of cells as a whole. Default upper left.
    gesso_vec2 cell_size;     ///< The size that every member gets. Default 100 by 100.
    gesso_vec2 spacing;       ///< Between columns, and between rows. Default 0.
    int32_t start_corner;     ///< A gesso_corner. Where the first member goes. Default upper left.
    int32_t start_axis;       ///< A gesso_axis: x fills row by row. Default x.
    int32_t constraint;       ///< A gesso_grid_constraint. Flexible fits the cells to the rect. Default flexible.
    int32_t constraint_count; ///< The fixed number of columns or rows. At least 1. Default 2.
} gesso_grid_layout_group;

GESSO_API gesso_grid_layout_group gesso_grid_layout_group_default(void);
GESSO_API gesso_result gesso_grid_layout_group_set(gesso_context *ui, gesso_node node,
                                                   const gesso_grid_layout_group *group);
GESSO_API gesso_result gesso_grid_layout_group_get(gesso_context *ui, gesso_node node, gesso_grid_layout_group *group);
GESSO_API const gesso_component_type *gesso_grid_layout_group_type(void);

/// Asks a group or fitter for sizes. A negative size, the default, asks for nothing.
typedef struct gesso_layout_element {
    uint32_t marker;             ///< Set by Gesso; leave as is.
    bool enabled;                ///< Default true.
    bool ignore_layout;          ///< The parent's group leaves the node alone, even if this is disabled. Default false.
    float min_width, min_height; ///< What it gets even if there is no room.
    float preferred_width, preferred_height; ///< What it gets if there is room.
    float flexible_width, flexible_height;   ///< Its share of the spare room.
    float max_width, max_height;             ///< Limits the preferred and flexible sizes, but not the minimum.
    int32_t layout_priority;                 ///< The highest on a node wins; images and groups have 0. Default 1.
} gesso_layout_element;

GESSO_API gesso_layout_element gesso_layout_element_default(void);
GESSO_API gesso_result gesso_layout_element_set(gesso_context *ui, gesso_node node,
                                                const gesso_layout_element *element);
GESSO_API gesso_result gesso_layout_element_get(gesso_context *ui, gesso_node node, gesso_layout_element *element);
GESSO_API const gesso_component_type *gesso_layout_element_type(void);

/// Another gesso_layout_element on the same node, for sizes of another priority. Its `ignore_layout` is not read.
GESSO_API const gesso_component_type *gesso_second_layout_element_type(void);

typedef enum gesso_fit { GESSO_FIT_UNCONSTRAINED, GESSO_FIT_MIN_SIZE, GESSO_FIT_PREFERRED_SIZE } gesso_fit;

/// Sizes a node to what its own components ask for.
typedef struct gesso_content_size_fitter {
    uint32_t marker;        ///< Set by Gesso; leave as is.
    bool enabled;           ///< Default true.
    int32_t horizontal_fit; ///< A gesso_fit. Which of its sizes the node takes. Default unconstrained.
    int32_t vertical_fit;   ///< Likewise.
} gesso_content_size_fitter;

GESSO_API gesso_content_size_fitter gesso_content_size_fitter_default(void);
GESSO_API gesso_result gesso_content_size_fitter_set(gesso_context *ui, gesso_node node,
                                                     const gesso_content_size_fitter *fitter);
GESSO_API gesso_result gesso_content_size_fitter_get(gesso_context *ui, gesso_node node,
                                                     gesso_content_size_fitter *fitter);
GESSO_API const gesso_component_type *gesso_content_size_fitter_type(void);

typedef enum gesso_aspect_mode {
    GESSO_ASPECT_NONE,
    GESSO_ASPECT_WIDTH_CONTROLS_HEIGHT,
    GESSO_ASPECT_HEIGHT_CONTROLS_WIDTH,
    GESSO_ASPECT_FIT_IN_PARENT,
    GESSO_ASPECT_ENVELOPE_PARENT,
} gesso_aspect_mode;

/// Keeps a node's width and height in proportion.
typedef struct gesso_aspect_ratio_fitter {
    uint32_t marker;     ///< Set by Gesso; leave as is.
    bool enabled;        ///< Default true.
    int32_t aspect_mode; ///< A gesso_aspect_mode. What it drives to keep the ratio. Default none.
    float aspect_ratio;  ///< Width over height, 0.001 to 1000. Default 1.
} gesso_aspect_ratio_fitter;

GESSO_API gesso_aspect_ratio_fitter gesso_aspect_ratio_fitter_default(void);
GESSO_API gesso_result gesso_aspect_ratio_fitter_set(gesso_context *ui, gesso_node node,
                                                     const gesso_aspect_ratio_fitter *fitter);
GESSO_API gesso_result gesso_aspect_ratio_fitter_get(gesso_context *ui, gesso_node node,
                                                     gesso_aspect_ratio_fitter *fitter);
GESSO_API const gesso_component_type *gesso_aspect_ratio_fitter_type(void);

/// Makes a node fill its parent, less what lies under the screen's `safe_area` insets. A layout group leaves it alone.
/// A fitter on the node still decides its size, and its pivot then places it. It does nothing on a root canvas.
typedef struct gesso_safe_area {
    uint32_t marker;               ///< Set by Gesso; leave as is.
    bool enabled;                  ///< Default true.
    bool left, bottom, right, top; ///< The sides of the screen to keep clear of. Default true.
} gesso_safe_area;

GESSO_API gesso_safe_area gesso_safe_area_default(void);
GESSO_API gesso_result gesso_safe_area_set(gesso_context *ui, gesso_node node, const gesso_safe_area *area);
GESSO_API gesso_result gesso_safe_area_get(gesso_context *ui, gesso_node node, gesso_safe_area *area);
GESSO_API const gesso_component_type *gesso_safe_area_type(void);

/// Parts of a gesso_transform. One whose x is FLT_MAX, the default, is not given.
typedef struct gesso_place {
    gesso_vec2 anchor_min, anchor_max, pivot, anchored_position, size_delta, scale; ///< In place of the node's own.
    gesso_vec2 reference_resolution; ///< Of the node's canvas scaler, if it has one.
} gesso_place;

/// Where its node goes while the screen is taller than it is wide. Afterwards the node has its own values back.
typedef struct gesso_portrait {
    uint32_t marker;       ///< Set by Gesso; leave as is.
    bool enabled;          ///< Default true.
    bool hidden;           ///< The node is inactive meanwhile. Default false.
    bool has_hidden;       ///< Gesso's to write: it has made the node so.
    gesso_place place;     ///< In scenes its fields are the component's own keys.
    gesso_place landscape; ///< Gesso's to write: the node's own values meanwhile.
} gesso_portrait;

GESSO_API gesso_portrait gesso_portrait_default(void);
GESSO_API gesso_result gesso_portrait_set(gesso_context *ui, gesso_node node, const gesso_portrait *portrait);
GESSO_API gesso_result gesso_portrait_get(gesso_context *ui, gesso_node node, gesso_portrait *portrait);
GESSO_API const gesso_component_type *gesso_portrait_type(void);

/// Settles the layout, and gives the sizes that a node's components ask for together on a gesso_axis.
GESSO_API gesso_result gesso_node_offer(gesso_context *ui, gesso_node node, int32_t axis, gesso_offer *offer);

#ifdef __cplusplus
}
#endif
#endif
