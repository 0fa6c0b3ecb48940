/// Components in general: handling any of them through its type, and defining your own.
///
/// Each built-in component X is one struct with four functions:
/// - gesso_X_default() returns it filled in. Never start from zero: _set refuses that.
/// - gesso_X_set() adds it to a node or replaces its values. Equal values cost no rebuild. Numbers out of
///   range are clamped; one that is not finite, or an unknown enum value, is GESSO_ERROR_BAD_ARGUMENT.
/// - gesso_X_get() copies it out. If the node lacks it, it gives GESSO_ERROR_NOT_FOUND and the defaults.
/// - gesso_X_type() returns its type, for the functions here.
#ifndef GESSO_COMPONENT_H
#define GESSO_COMPONENT_H

#include <gesso/base.h>
#include <gesso/event.h>
#include <gesso/mesh.h>
#include <gesso/property.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_axis { GESSO_AXIS_X, GESSO_AXIS_Y } gesso_axis;

/// The sizes that something asks for on one axis. A negative number is no request.
typedef struct gesso_offer {
    float min, preferred, flexible, max;
} gesso_offer;

/// How a layout group treats its members on one axis.
typedef enum gesso_group_rule {
    GESSO_GROUP_READS_OFFERS = 1, ///< It needs their offers. If not, each has (size delta, size delta, 0, -1).
    GESSO_GROUP_SETS_SIZE = 2,    ///< They take the `size` that it gives them.
    GESSO_GROUP_ONE_BY_ONE = 4,   ///< Each one's place depends on no other, so it may be given only some.
    GESSO_GROUP_PLACES_BOTH = 8,  ///< On y only: it also sets `other_position`, their x.
} gesso_group_rule;

/// An active child of a layout group that does not ignore layout, on the axis in question.
typedef struct gesso_member {
    gesso_node node;
    gesso_offer offer;
    float scale;          ///< Its own scale. arrange() leaves it, or sets 1 to place it as if unscaled.
    float position;       ///< Set by arrange(): its distance from the group's left or top edge.
    float size;           ///< Its size delta; set by arrange() under GESSO_GROUP_SETS_SIZE.
    float other_position; ///< Set by arrange() under GESSO_GROUP_PLACES_BOTH.
} gesso_member;

/// What the callbacks of a component are given. All of it is valid during the call only.
typedef struct gesso_call {
    gesso_context *ui;
    gesso_node node;
    const void *component; ///< The component's struct.
    void *state;           ///< Its `state_size` private bytes, which start as zeros.
    void *user;            ///< The type's.
} gesso_call;

/// What measure() and arrange() work on.
typedef struct gesso_layout_input {
    int32_t axis;          ///< A gesso_axis. Widths are settled before heights are measured.
    gesso_vec2 size;       ///< The node's present size.
    gesso_member *members; ///< For a group: in sibling order.
    uint32_t member_count;
} gesso_layout_input;

/// What filter_hit() judges.
typedef struct gesso_hit_input {
    gesso_node graphic; ///< What would be hit: the filter's own node, or a descendant.
    gesso_vec2 screen;
    gesso_vec2 local; ///< The point in the space of the filter's node.
    gesso_rect rect;  ///< That node's.
} gesso_hit_input;

/// Describes a kind of component. It is named by its address, so it must outlive every context that uses it.
///
/// The struct starts with a `uint32_t marker`, which is not 0 in `defaults`, and is at most 512 bytes. Gesso itself
/// reads these properties where the table has them: `enabled`, `layout_priority` and `ignore_layout`, and on a
/// graphic `color`, `maskable`, `mask_interaction`, `raycast_target` and `raycast_padding`. Every callback is optional.
/// Those for layout, meshes and hits may read the tree but not change it.
typedef struct gesso_component_type {
    const char *name; ///< Its key in scene files.
    uint32_t size;    ///< Of the struct.
    uint32_t state_size;
    const void *defaults;
    const gesso_property *properties;
    int32_t property_count;
    bool height_follows_width; ///< Measure the height again whenever the node's width changes.
    bool stays_in_rect;        ///< The mesh, or the change to it, never reaches outside the node's rect.
    bool ignores_effects;      ///< A graphic whose mesh the node's effects leave alone.
    bool repeats;              ///< A node may have several, as it may of any effect.
    bool is_control;           ///< See control.h.
    uint32_t events;           ///< The set of gesso_event_kind values that it handles.
    void *user;

    /// Fills in the sizes that it asks for. `offer` starts as no request.
    void (*measure)(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer);
    /// Makes it a layout group, of which a node has at most one: places the members.
    void (*arrange)(const gesso_call *call, const gesso_layout_input *input);
    /// A group's gesso_group_rule bits for an axis. Without this it reads offers and sets sizes.
    uint32_t (*group_rules)(const void *component, int32_t axis);

    /// Makes it a graphic, of which a node has at most one. Called when the node comes into view or changes,
    /// and never for a rect of negative size.
    void (*build_mesh)(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh);
    /// Makes it an effect. A node may have several, which run in the order in which they were added.
    void (*modify_mesh)(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh);
    /// Changes what the node's graphic is drawn with, as its mesh is built. Several run in the order in which they were
    /// added.
    void (*modify_material)(const gesso_call *call, gesso_material_choice *choice);
    /// Grows `bounds` to hold all that it may draw. It starts as the node's rect for a graphic, and
    /// as the bounds so far for an effect. With neither this nor `stays_in_rect`, the node is never culled.
    void (*bound_mesh)(const gesso_call *call, gesso_box *bounds);

    /// Narrows hits on its node and descendants: false lets the pointer through.
    bool (*filter_hit)(const gesso_call *call, const gesso_hit_input *input);
    /// Gets the events that it handles, and all notices. It may change or destroy anything. ENABLE and DISABLE come
    /// with the next update, settling, hit test or event, so that a screen is whole before any of it starts.
    void (*handle)(const gesso_call *call, gesso_event *event);
    /// Hears of a BEGIN_DRAG or SCROLL before its node gets it, and may name another `taker`, which then has the whole
    /// drag. It may read the tree but not change it.
    void (*redirect)(const gesso_call *call, const gesso_event *event, gesso_node *taker);
    /// Takes the place of `events` where the set depends on the component's values.
    uint32_t (*events_of)(const void *component);

    /// Follows its being added and each change of its values, with the gesso_dirty bits of the change.
    void (*changed)(const gesso_call *call, uint32_t dirtied);
    /// Precedes its removal, also with its node or context: free what `state` holds. Must not change the tree.
    void (*release)(const gesso_call *call);
} gesso_component_type;

/// Makes a type of your own known by name, to scene files and gesso_set(). Setting one on a node does so too.
GESSO_API gesso_result gesso_component_register(gesso_context *ui, const gesso_component_type *type);

/// The known type of that name, or null.
GESSO_API const gesso_component_type *gesso_component_type_find(const gesso_context *ui, const char *name);

/// The known types, from index 0 until it returns null.
GESSO_API const gesso_component_type *gesso_component_type_at(const gesso_context *ui, int32_t index);

/// Sets the node's component of a type. `index` is 0, except for types that repeat: there it counts those of this
/// type, and one past the last adds another. The component is a struct that came from `defaults` or from _get.
GESSO_API gesso_result gesso_component_set(gesso_context *ui, gesso_node node, const gesso_component_type *type,
                                           int32_t index, const void *component);

/// Whether a node may have several of the type: it has `repeats`, or is an effect.
GESSO_API bool gesso_component_repeats(const gesso_component_type *type);

/// Adds one more of a type that repeats, such as an effect. For other types it is gesso_component_set().
GESSO_API gesso_result gesso_component_add(gesso_context *ui, gesso_node node, const gesso_component_type *type,
                                           const void *component);

/// Copies the component out, or gives GESSO_ERROR_NOT_FOUND (which is not logged) and the defaults.
GESSO_API gesso_result gesso_component_get(gesso_context *ui, gesso_node node, const gesso_component_type *type,
                                           int32_t index, void *component);

/// `index` is as for gesso_component_set(). Gives GESSO_ERROR_NOT_FOUND if there is no such component.
GESSO_API gesso_result gesso_component_remove(gesso_context *ui, gesso_node node, const gesso_component_type *type,
                                              int32_t index);

/// How many components of the type the node has.
GESSO_API int32_t gesso_component_count(const gesso_context *ui, gesso_node node, const gesso_component_type *type);

/// The types of a node's components in the order in which they were added, from index 0 until it returns null.
GESSO_API const gesso_component_type *gesso_node_component_at(const gesso_context *ui, gesso_node node, int32_t index);

/// Tells Gesso that something outside the table has changed what a node's callbacks would give.
/// `dirties` are gesso_dirty bits.
GESSO_API gesso_result gesso_node_invalidate(gesso_context *ui, gesso_node node, uint32_t dirties);

/// Whether the call's component is still there. Ask after anything that may have run other handlers.
GESSO_API bool gesso_call_is_valid(const gesso_call *call);

/// Asks for one notice, the next time its turn comes: LAID_OUT, UPDATE, LATE_UPDATE or FRAME_END. To step in every
/// frame, ask again from the handler. A component that asks for nothing costs nothing, and lets the host sleep.
/// Requests lapse when it is disabled.
GESSO_API void gesso_request(const gesso_call *call, int32_t notice);

/// Asks for one UPDATE, in the first frame that is at least `seconds` from now. Of two requests the earlier counts.
GESSO_API void gesso_request_after(const gesso_call *call, float seconds);

/// Asks for one LAID_OUT, when `node` may next have changed its size, or that or the place of a child, or has been
/// moved or destroyed by the program.
GESSO_API void gesso_request_on_change(const gesso_call *call, gesso_node node);

/// Whether the canvas groups that reach a node let controls be used.
GESSO_API bool gesso_groups_allow_interaction(const gesso_context *ui, gesso_node node);

#ifdef __cplusplus
}
#endif
#endif
