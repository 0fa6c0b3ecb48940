#include "unity/mapping.h"

#include "base/number.h"
#include "base/scalar.h"
#include "unity/control.h"
#include "unity/material.h"
#include "unity/remark.h"
#include "unity/settings.h"
#include "unity/text/text.h"

#include <gesso/canvas.h>
#include <gesso/graphic.h>
#include <gesso/layout.h>

// clang-format off
static const field_mapping canvas_fields[] = {
    {"m_RenderMode", "render_mode", NULL},
    {"m_Camera", "world_camera", NULL},
    {"m_PlaneDistance", "plane_distance", NULL},
    {"m_PixelPerfect", "pixel_perfect", NULL},
    {"m_OverridePixelPerfect", "override_pixel_perfect", NULL},
    {"m_OverrideSorting", "override_sorting", NULL},
    {"m_SortingOrder", "sorting_order", NULL},
    {"m_VertexColorAlwaysGammaSpace", "vertex_color_always_gamma_space", NULL},
    {0},
};

static const field_mapping canvas_scaler_fields[] = {
    {"m_UiScaleMode", "ui_scale_mode", NULL},
    {"m_ScaleFactor", "scale_factor", NULL},
    {"m_ReferenceResolution", "reference_resolution", NULL},
    {"m_ScreenMatchMode", "screen_match_mode", NULL},
    {"m_MatchWidthOrHeight", "match_width_or_height", NULL},
    {"m_ReferencePixelsPerUnit", "reference_pixels_per_unit", NULL},
    {"m_PhysicalUnit", "physical_unit", NULL},
    {"m_FallbackScreenDPI", "fallback_screen_dpi", NULL},
    {"m_DefaultSpriteDPI", "default_sprite_dpi", NULL},
    {"m_DynamicPixelsPerUnit", "dynamic_pixels_per_unit", NULL},
    {0},
};

static const field_mapping canvas_group_fields[] = {
    {"m_Alpha", "alpha", NULL},
    {"m_Interactable", "interactable", NULL},
    {"m_BlocksRaycasts", "blocks_raycasts", NULL},
    {"m_IgnoreParentGroups", "ignore_parent_groups", NULL},
    {0},
};

static const field_mapping camera_fields[] = {
    {"orthographic", "orthographic", NULL},
    {"orthographic size", "orthographic_size", NULL},
    {"field of view", "field_of_view", NULL},
    {"near clip plane", "near_clip_plane", NULL},
    {"far clip plane", "far_clip_plane", NULL},
    {"m_Depth", "depth", NULL},
    {"m_NormalizedViewPortRect", "rect", NULL},
    {"m_BackGroundColor", "background_color", NULL},
    {0},
};

static const field_mapping graphic_fields[] = {
    {"m_Color", "color", NULL},
    {"m_RaycastTarget", "raycast_target", NULL},
    {"m_RaycastPadding", "raycast_padding", NULL},
    {"m_Maskable", "maskable", NULL},
    {0},
};

static const field_mapping image_fields[] = {
    {"m_Sprite", "sprite", NULL},
    {"m_Type", "type", NULL},
    {"m_PreserveAspect", "preserve_aspect", NULL},
    {"m_FillCenter", "fill_center", NULL},
    {"m_FillMethod", "fill_method", NULL},
    {"m_FillAmount", "fill_amount", NULL},
    {"m_FillClockwise", "fill_clockwise", NULL},
    {"m_FillOrigin", "fill_origin", NULL},
    {"m_UseSpriteMesh", "use_sprite_mesh", NULL},
    {"m_PixelsPerUnitMultiplier", "pixels_per_unit_multiplier", NULL},
    {0},
};

static const field_mapping raw_image_fields[] = {
    {"m_Texture", "texture", NULL},
    {"m_UVRect", "uv_rect", NULL},
    {0},
};

static const field_mapping mask_fields[] = {
    {"m_ShowMaskGraphic", "show_mask_graphic", NULL},
    {0},
};

static const field_mapping rect_mask_fields[] = {
    {"m_Padding", "padding", NULL},
    {"m_Softness", "softness", NULL},
    {0},
};

static const field_mapping shadow_fields[] = {
    {"m_EffectColor", "effect_color", NULL},
    {"m_EffectDistance", "effect_distance", NULL},
    {"m_UseGraphicAlpha", "use_graphic_alpha", NULL},
    {0},
};

static const field_mapping group_fields[] = {
    {"m_Padding.m_Left", "padding.left", NULL},
    {"m_Padding.m_Right", "padding.right", NULL},
    {"m_Padding.m_Top", "padding.top", NULL},
    {"m_Padding.m_Bottom", "padding.bottom", NULL},
    {"m_ChildAlignment", "child_alignment", NULL},
    {0},
};

static const field_mapping line_group_fields[] = {
    {"m_Spacing", "spacing", NULL},
    {"m_ChildForceExpandWidth", "child_force_expand_width", NULL},
    {"m_ChildForceExpandHeight", "child_force_expand_height", NULL},
    {"m_ChildControlWidth", "child_control_width", NULL},
    {"m_ChildControlHeight", "child_control_height", NULL},
    {"m_ChildScaleWidth", "child_scale_width", NULL},
    {"m_ChildScaleHeight", "child_scale_height", NULL},
    {"m_ReverseArrangement", "reverse_arrangement", NULL},
    {0},
};

static const field_mapping grid_fields[] = {
    {"m_CellSize", "cell_size", NULL},
    {"m_Spacing", "spacing", NULL},
    {"m_StartCorner", "start_corner", NULL},
    {"m_StartAxis", "start_axis", NULL},
    {"m_Constraint", "constraint", NULL},
    {"m_ConstraintCount", "constraint_count", NULL},
    {0},
};

static const field_mapping layout_element_fields[] = {
    {"m_IgnoreLayout", "ignore_layout", NULL},
    {"m_MinWidth", "min_width", NULL},
    {"m_MinHeight", "min_height", NULL},
    {"m_PreferredWidth", "preferred_width", NULL},
    {"m_PreferredHeight", "preferred_height", NULL},
    {"m_FlexibleWidth", "flexible_width", NULL},
    {"m_FlexibleHeight", "flexible_height", NULL},
    {"m_MaxWidth", "max_width", NULL},
    {"m_MaxHeight", "max_height", NULL},
    {"m_LayoutPriority", "layout_priority", NULL},
    {0},
};

static const field_mapping size_fitter_fields[] = {
    {"m_HorizontalFit", "horizontal_fit", NULL},
    {"m_VerticalFit", "vertical_fit", NULL},
    {0},
};

static const field_mapping aspect_fitter_fields[] = {
    {"m_AspectMode", "aspect_mode", NULL},
    {0},
};
// clang-format on

static void finish_canvas(const component_import *component)
{
    gesso_canvas *canvas = component->values;
    int64_t layer = gesso__unity_integer(component->import, component->fields, "m_SortingLayerID", 0);
    canvas->sorting_layer = gesso__unity_sorting_layer(component->import, layer, object_place(component->object));
    if (component->object->is_forced_overlay) {
        canvas->render_mode = GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY;
    }
}

// One that draws to a texture, such as a minimap's, must not be the one through which world-space canvases are seen.
static void finish_camera(const component_import *component)
{
    gesso_camera *camera = component->values;
    int64_t clears = gesso__unity_integer(component->import, component->fields, "m_ClearFlags", 1); // Counted from 1.
    camera->clear_flags = clears >= 1 && clears <= 4 ? (int32_t)clears - 1 : GESSO_CLEAR_SKYBOX;
    if (gesso__unity_reference(gesso__unity_field(component->fields, "m_TargetTexture")).id) {
        camera->enabled = false;
        note_setting(component, "Camera.m_TargetTexture");
    }
}

// Before Unity had this field, it never culled.
static void finish_canvas_renderer(const component_import *component)
{
    gesso_canvas_renderer *renderer = component->values;
    renderer->cull_transparent_mesh =
        gesso__unity_integer(component->import, component->fields, "m_CullTransparentMesh", 0) != 0;
}

static void finish_image(const component_import *component)
{
    gesso_image *image = component->values;
    gesso__unity_apply_material(component->import, gesso__unity_field(component->fields, "m_Material"), &image->color);
}

static void finish_raw_image(const component_import *component)
{
    gesso_raw_image *image = component->values;
    gesso__unity_apply_material(component->import, gesso__unity_field(component->fields, "m_Material"), &image->color);
}

// What a script draws is unknown, so only its rect is kept, to be hit.
static void finish_hit_area(const component_import *component)
{
    gesso_raw_image *image = component->values;
    image->color.a = 0.0F;
    gesso__unity_remark(component->import, GESSO_REMARK_HIT_AREA, "", object_place(component->object));
}

// With no mode, Unity saves the rect's own ratio, which for an empty rect is not a number.
static void finish_aspect_ratio_fitter(const component_import *component)
{
    gesso_aspect_ratio_fitter *fitter = component->values;
    const char *text = gesso__unity_text(gesso__unity_field(component->fields, "m_AspectRatio"));
    float ratio = 0.0F;
    if (fitter->aspect_mode != GESSO_ASPECT_NONE ||
        (gesso__parse_float(text, strlen(text), &ratio) && is_finite(ratio))) {
        fitter->aspect_ratio = gesso__unity_float(component->import, component->fields, "m_AspectRatio", 1.0F);
    }
}

static const class_mapping mappings[] = {
    {"CanvasRenderer", "canvas_renderer", NULL, NULL, finish_canvas_renderer},
    {"Image", "image", graphic_fields, image_fields, finish_image},
    {"RawImage", "raw_image", graphic_fields, raw_image_fields, finish_raw_image},
    {"Graphic", "raw_image", graphic_fields, NULL, finish_hit_area},
    {"RaycastReceiver", "raw_image", graphic_fields, NULL, finish_hit_area},
    {"Text", "legacy_text", graphic_fields, gesso__unity_legacy_text_fields, gesso__unity_finish_legacy_text},
    {"TextMeshProUGUI", "text", graphic_fields, gesso__unity_text_fields, gesso__unity_finish_text},
    {"Canvas", "canvas", NULL, canvas_fields, finish_canvas},
    {"CanvasScaler", "canvas_scaler", NULL, canvas_scaler_fields, NULL},
    {"CanvasGroup", "canvas_group", NULL, canvas_group_fields, NULL},
    {"Camera", "camera", NULL, camera_fields, finish_camera},
    {"Mask", "mask", NULL, mask_fields, NULL},
    {"RectMask2D", "rect_mask_2d", NULL, rect_mask_fields, NULL},
    {"Shadow", "shadow", NULL, shadow_fields, NULL},
    {"Outline", "outline", NULL, shadow_fields, NULL},
    {"PositionAsUV1", "position_as_uv1", NULL, NULL, NULL},
    {"HorizontalLayoutGroup", "horizontal_layout_group", group_fields, line_group_fields, NULL},
    {"VerticalLayoutGroup", "vertical_layout_group", group_fields, line_group_fields, NULL},
    {"GridLayoutGroup", "grid_layout_group", group_fields, grid_fields, NULL},
    {"LayoutElement", "layout_element", NULL, layout_element_fields, NULL},
    {"ContentSizeFitter", "content_size_fitter", NULL, size_fitter_fields, NULL},
    {"AspectRatioFitter", "aspect_ratio_fitter", NULL, aspect_fitter_fields, finish_aspect_ratio_fitter},
    // The host supplies input.
    {"InputSystemUIInputModule", NULL, NULL, NULL, NULL},
    {"TouchInputModule", NULL, NULL, NULL, NULL},
    {"BaseInput", NULL, NULL, NULL, NULL},
};

const class_mapping *gesso__unity_mapping(const char *class_name)
{
    for (size_t i = 0; i < COUNT_OF(mappings); i++) {
        if (strcmp(mappings[i].class_name, class_name) == 0) {
            return &mappings[i];
        }
    }
    return gesso__unity_control_mapping(class_name);
}
