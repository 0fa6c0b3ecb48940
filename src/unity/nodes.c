#include "unity/nodes.h"

#include "unity/rotation.h"
#include "unity/script.h"

#include <gesso/canvas.h>
#include <gesso/context.h>
#include <gesso/node.h>
#include <gesso/transform.h>

enum { MAX_DEPTH = 512 };

// What a transform's ancestors decide for it.
typedef struct surroundings {
    gesso_node parent; // Zero at the top of the file.
    gesso_node usual_parent;
    gesso_vec2 parent_pivot;
    bool in_canvas;
    bool in_own_canvas; // One that the file holds.
    bool is_prefab;
} surroundings;

static const char *name_of(unity_import *import, const unity_object *transform)
{
    unity_field fields = transform->partner ? gesso__unity_fields(import, transform->partner) : (unity_field){0};
    return gesso__unity_text(gesso__unity_field(fields, "m_Name"));
}

static bool has_script(unity_import *import, const unity_object *transform, const char *class_name)
{
    for (unity_object *component = gesso__unity_component(import, transform, CLASS_MONO_BEHAVIOUR); component;
         component = component->next) {
        const char *name = component->is_removed ? NULL : gesso__unity_class_name(import, component);
        if (name && strcmp(name, class_name) == 0) {
            return true;
        }
    }
    return false;
}

// A path counts the earlier siblings of its name, so these need a node even if they hold nothing.
static void want_namesakes(unity_import *import, unity_object *first)
{
    hash_map names = {.memory = import->memory};
    for (unity_object *sibling = first; sibling; sibling = sibling->next) {
        const char *name = sibling->is_wanted ? name_of(import, sibling) : NULL;
        if (name) {
            gesso__unity_put(import, &names, name, strlen(name));
        }
    }
    for (unity_object *sibling = first; sibling; sibling = sibling->next) {
        if (!sibling->is_wanted && !sibling->is_removed) {
            const char *name = name_of(import, sibling);
            sibling->is_wanted = gesso__map_find(&names, name, strlen(name)) != NULL;
        }
    }
}

// Wanted are RectTransforms, all that is below them, cameras, and the ancestors of these. True if any in the list is.
static bool choose(unity_import *import, unity_object *first, bool in_rect, int32_t depth)
{
    bool any_wanted = false;
    bool any_left_out = false;
    for (unity_object *transform = first; transform && !import->failure; transform = transform->next) {
        if (depth == MAX_DEPTH) {
            gesso__unity_fail(import, GESSO_ERROR_LIMIT, object_place(transform),
                              "objects nest past the limit of 512 deep");
            break;
        }
        transform->is_reached = true;
        bool is_rect = transform->class_id == CLASS_RECT_TRANSFORM;
        bool holds_wanted = choose(import, transform->members.first, in_rect || is_rect, depth + 1);
        // TextMeshPro makes these objects by itself, for glyphs from other fonts.
        transform->is_removed = transform->is_removed || (is_rect && has_script(import, transform, "TMP_SubMeshUI"));
        bool is_ui = (in_rect || is_rect) && !transform->is_placeholder;
        transform->is_wanted = !transform->is_removed && (transform->is_wanted || holds_wanted || is_ui);
        any_wanted = any_wanted || transform->is_wanted;
        any_left_out = any_left_out || !transform->is_wanted;
    }
    if (any_wanted && any_left_out) {
        want_namesakes(import, first);
    }
    return any_wanted;
}

// Going by way of the cameras saves parsing every GameObject of a large level.
static void want_cameras(unity_import *import, const unity_tree *tree)
{
    for (uint32_t i = 0; i < tree->objects.count; i++) {
        unity_object *camera = tree->objects.items[i];
        if (camera->class_id == CLASS_CAMERA && !camera->is_removed) {
            unity_object *owner =
                gesso__unity_follow(gesso__unity_field(gesso__unity_fields(import, camera), "m_GameObject"));
            if (owner && owner->class_id == CLASS_GAME_OBJECT && !owner->document->is_stub && owner->partner) {
                owner->partner->is_wanted = true;
            }
        }
    }
}

static void report_strays(unity_import *import, const unity_tree *tree)
{
    for (uint32_t i = 0; i < tree->objects.count; i++) {
        const unity_object *object = tree->objects.items[i];
        if (is_transform(object) && !object->is_reached) {
            gesso__unity_note(import, "object under no root", name_of(import, object), object_place(object));
        }
    }
}

// Unity saves the driven scale of a screen's canvas as 0.
static bool has_zero_scale(unity_import *import, unity_object *transform)
{
    unity_field fields = gesso__unity_fields(import, transform);
    return strcmp(gesso__unity_text(gesso__unity_field(fields, "m_LocalScale.x")), "0") == 0;
}

enum { HAS_SCREEN = 1, HAS_LOOSE_PART = 2 };

// A loose part was made to go under someone else's canvas: a graphic outside any of the prefab's own, or a canvas
// within a RectTransform that shows no sign of having been a screen.
static uint32_t survey_canvases(unity_import *import, unity_object *transform, bool in_rect)
{
    if (gesso__unity_component(import, transform, CLASS_CANVAS)) {
        bool is_screen = !in_rect || has_zero_scale(import, transform) || has_script(import, transform, "CanvasScaler");
        return is_screen ? HAS_SCREEN : HAS_LOOSE_PART;
    }
    uint32_t found = gesso__unity_component(import, transform, CLASS_CANVAS_RENDERER) ? HAS_LOOSE_PART : 0;
    in_rect = in_rect || transform->class_id == CLASS_RECT_TRANSFORM;
    for (unity_object *child = transform->members.first; child; child = child->next) {
        found |= child->is_wanted ? survey_canvases(import, child, in_rect) : 0;
    }
    return found;
}

static gesso_transform read_transform(unity_import *import, unity_object *object, gesso_vec2 parent_pivot)
{
    unity_field fields = gesso__unity_fields(import, object);
    gesso_transform transform = gesso_transform_default();
    float rotation[4] = {0.0F, 0.0F, 0.0F, 1.0F};
    float scale[3] = {1.0F, 1.0F, 1.0F};
    gesso__unity_numbers(import, fields, "m_LocalRotation", rotation, 4);
    gesso__unity_numbers(import, fields, "m_LocalScale", scale, 3);
    transform.rotation = gesso__unity_euler_degrees(rotation);
    transform.scale = (gesso_vec3){scale[0], scale[1], scale[2]};
    transform.z = gesso__unity_float(import, fields, "m_LocalPosition.z", 0.0F);
    if (object->class_id == CLASS_RECT_TRANSFORM) {
        transform.anchor_min = gesso__unity_vec2(import, fields, "m_AnchorMin", transform.anchor_min);
        transform.anchor_max = gesso__unity_vec2(import, fields, "m_AnchorMax", transform.anchor_max);
        transform.anchored_position =
            gesso__unity_vec2(import, fields, "m_AnchoredPosition", transform.anchored_position);
        transform.size_delta = gesso__unity_vec2(import, fields, "m_SizeDelta", transform.size_delta);
        transform.pivot = gesso__unity_vec2(import, fields, "m_Pivot", transform.pivot);
    } else {
        // A plain Transform is a point, measured from its parent's origin, which is the parent's pivot.
        transform.anchor_min = transform.anchor_max = parent_pivot;
        transform.anchored_position = gesso__unity_vec2(import, fields, "m_LocalPosition", transform.anchored_position);
        transform.size_delta = (gesso_vec2){0.0F, 0.0F};
    }
    return transform;
}

// Whether the transform has a canvas that fills the screen, or that was saved doing so and is now to fill its parent.
static bool fills_screen(unity_import *import, unity_object *transform, unity_object *canvas, surroundings around)
{
    if (!canvas || around.in_own_canvas) {
        return false;
    }
    if (around.in_canvas) {
        return has_zero_scale(import, transform);
    }
    unity_field fields = gesso__unity_fields(import, canvas);
    canvas->is_forced_overlay = around.is_prefab && !gesso__unity_follow(gesso__unity_field(fields, "m_Camera"));
    return canvas->is_forced_overlay ||
           gesso__unity_integer(import, fields, "m_RenderMode", 0) != GESSO_RENDER_MODE_WORLD_SPACE;
}

static gesso_node create_node(unity_import *import, unity_object *transform, surroundings around)
{
    gesso_context *ui = import->load->ui;
    const char *name = name_of(import, transform);
    gesso_node node = {0};
    if (!around.parent.id) {
        gesso__unity_check(import, gesso__loader_add_root(import->load, around.usual_parent, name, &node));
        return node;
    }
    node = gesso_node_create(ui, around.parent, name);
    if (!node.id) {
        gesso__unity_fail(import, gesso__loader_last_failure(import->load), object_place(transform), gesso_error(ui));
    }
    return node;
}

static void describe_node(unity_import *import, unity_object *transform)
{
    gesso_context *ui = import->load->ui;
    unity_object *game_object = transform->partner;
    file_place place = object_place(game_object ? game_object : transform);
    gesso_source source = {place.file, place.line, transform->id, game_object ? game_object->id : 0};
    gesso__unity_check(import, gesso_node_set_source(ui, transform->node, &source));
    if (!game_object) {
        return;
    }
    game_object->node = transform->node;
    for (unity_object *component = gesso__unity_components(import, game_object)->first; component;
         component = component->next) {
        component->node = component->is_removed ? (gesso_node){0} : transform->node;
    }
    if (!gesso__unity_integer(import, gesso__unity_fields(import, game_object), "m_IsActive", 1)) {
        gesso__unity_check(import, gesso_node_set_active(ui, transform->node, false));
    }
}

static void place(unity_import *import, unity_tree *tree, unity_object *transform, surroundings around)
{
    unity_object *canvas = gesso__unity_component(import, transform, CLASS_CANVAS);
    gesso_transform values = gesso_transform_default();
    if (fills_screen(import, transform, canvas, around)) {
        values.anchor_min = values.size_delta = (gesso_vec2){0.0F, 0.0F};
        values.anchor_max = (gesso_vec2){1.0F, 1.0F};
    } else {
        values = read_transform(import, transform, around.parent_pivot);
    }
    if (import->failure || !(transform->node = create_node(import, transform, around)).id) {
        return;
    }
    gesso__unity_check(import, gesso_transform_set(import->load->ui, transform->node, &values));
    describe_node(import, transform);
    gesso__unity_have(import, ARRAY_PUSH(import->load->allocator, tree->placed, transform));

    around.parent = transform->node;
    around.parent_pivot = values.pivot;
    around.in_canvas = around.in_canvas || canvas;
    around.in_own_canvas = around.in_own_canvas || canvas;
    for (unity_object *child = transform->members.first; child && !import->failure; child = child->next) {
        if (child->is_wanted) {
            place(import, tree, child, around);
        }
    }
}

static surroundings surroundings_of_root(unity_import *import, unity_object *root, bool is_prefab)
{
    gesso_context *ui = import->load->ui;
    surroundings around = {.is_prefab = is_prefab};
    bool needs_canvas = is_prefab && survey_canvases(import, root, false) != HAS_SCREEN;
    around.usual_parent = needs_canvas ? gesso_root(ui) : gesso_world(ui);
    gesso_node parent = import->load->options.parent.id ? import->load->options.parent : around.usual_parent;
    gesso_transform transform = gesso_transform_default();
    if (parent.id != gesso_world(ui).id && gesso_node_exists(ui, parent)) {
        gesso__unity_check(import, gesso_transform_get(ui, parent, &transform));
    }
    around.parent_pivot = transform.pivot;
    for (; parent.id && !around.in_canvas; parent = gesso_node_parent(ui, parent)) {
        around.in_canvas = gesso_component_count(ui, parent, gesso_canvas_type()) > 0;
    }
    return around;
}

void gesso__unity_make_nodes(unity_import *import, unity_tree *tree, bool is_prefab)
{
    want_cameras(import, tree);
    choose(import, tree->roots.first, false, 0);
    report_strays(import, tree);
    for (unity_object *root = tree->roots.first; root && !import->failure; root = root->next) {
        if (root->is_wanted) {
            place(import, tree, root, surroundings_of_root(import, root, is_prefab));
        }
    }
}
