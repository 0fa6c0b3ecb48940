// The table of rules.
#include "review/lint/checks.h"

#include <string.h>

static const rule_row rows[] = {
    {{"missing-reference", GESSO_SEVERITY_ERROR, "A sprite, font, script or prefab that no .meta file declares",
      "It shows as a white box, or its text or behaviour is lost.", "Restore the asset, or clear the reference."},
     ONCE,
     NULL,
     gesso__lint_missing_references},
    {{"layout-conflict", GESSO_SEVERITY_ERROR, "A fitter on an axis that the parent's layout group controls",
      "One size has two owners, so the result is undefined.",
      "Drop the fitter: the group already reads the preferred size."},
     ONCE,
     gesso__lint_layout_conflict,
     NULL},
    {{"mask-depth", GESSO_SEVERITY_ERROR, "More than 8 nested Masks",
      "Unity's stencil buffer runs out, and masking stops.", "Flatten the masks, or use RectMask2D."},
     ONCE,
     gesso__lint_mask_depth,
     NULL},
    {{"rotated-rect-mask", GESSO_SEVERITY_WARNING, "A RectMask2D that is rotated against its canvas",
      "Its clip stays upright, so it is wrong or empty.", "Use a Mask."},
     ONCE,
     gesso__lint_rotated_rect_mask,
     NULL},
    {{"unreachable-control", GESSO_SEVERITY_WARNING,
      "A control with no raycast target, no raycaster, or wholly under another target", "It cannot be clicked.",
      "Give it a raycast target and its canvas a raycaster, or change the order."},
     IN_EACH_VIEW,
     NULL,
     gesso__lint_unreachable_controls},
    {{"off-screen", GESSO_SEVERITY_WARNING, "A control outside the screen or the safe area, and not in a scroll view",
      "It is lost on some devices.", "Anchor it to the nearest edge, within a safe area."},
     IN_EACH_VIEW,
     gesso__lint_off_screen,
     NULL},
    {{"text-overflow", GESSO_SEVERITY_WARNING, "Text that is cut or leaves its rect", "Players cannot read it.",
      "Give it room, or turn on wrapping or auto size."},
     IN_EACH_LANGUAGE,
     gesso__lint_text_overflow,
     NULL},
    {{"missing-glyph", GESSO_SEVERITY_WARNING, "A character in neither the font nor its fallbacks",
      "Boxes show in place of letters.", "Add a fallback font that has it."},
     IN_EACH_LANGUAGE,
     gesso__lint_missing_glyph,
     NULL},
    {{"needless-raycast-target", GESSO_SEVERITY_NOTE,
      "A raycast target that nothing listens to, and that is no backdrop", "It is tested on every pointer update.",
      "Turn off its raycast target."},
     ONCE,
     gesso__lint_needless_target,
     NULL},
    {{"needless-raycaster", GESSO_SEVERITY_WARNING, "A raycaster on a canvas with no raycast target",
      "It runs on every pointer update, for nothing.", "Remove the raycaster."},
     ONCE,
     NULL,
     gesso__lint_needless_raycasters},
    {{"invisible-graphic", GESSO_SEVERITY_WARNING, "A graphic with alpha 0 whose transparent mesh is not culled",
      "It fills pixels for nothing.",
      "Disable it, or cull its transparent mesh. For a hit area, use a RaycastReceiver."},
     ONCE,
     gesso__lint_invisible_graphic,
     NULL},
    {{"covered-graphic", GESSO_SEVERITY_WARNING, "A graphic wholly behind a later opaque one",
      "It fills pixels for nothing.", "Disable what is covered."},
     IN_ALL_VIEWS,
     NULL,
     gesso__lint_covered_graphics},
    {{"overdraw", GESSO_SEVERITY_WARNING, "Mean or peak layers a pixel over budget",
      "Fill rate is the usual limit of a GPU.", "Merge layers, and turn off fill_center on frames."},
     IN_EACH_VIEW,
     NULL,
     gesso__lint_overdraw},
    {{"batch-break", GESSO_SEVERITY_WARNING, "Overlapping neighbours that alternate texture, material or clip",
      "Each takes a draw call of its own, by an estimate of Unity's batching.",
      "Put their sprites in one atlas, or reorder them."},
     ONCE,
     NULL,
     gesso__lint_batch_breaks},
    {{"rectangular-mask", GESSO_SEVERITY_WARNING, "An upright Mask whose graphic is an opaque rectangle",
      "It costs two stencil passes and more materials.", "Use a RectMask2D."},
     ONCE,
     gesso__lint_rectangular_mask,
     NULL},
    {{"deep-layout", GESSO_SEVERITY_WARNING, "Layout groups nested deeper than the budget",
      "One change rebuilds the whole chain.", "Place the fixed parts with anchors."},
     ONCE,
     NULL,
     gesso__lint_deep_layouts},
    {{"busy-canvas", GESSO_SEVERITY_NOTE, "An Animator or a scroll view on a canvas with many still graphics",
      "Each move has them all batched again.", "Give what moves a canvas of its own."},
     ONCE,
     NULL,
     gesso__lint_busy_canvases},
    {{"long-list", GESSO_SEVERITY_NOTE, "Scroll content of many rows, several viewports long",
      "Rows that no one sees are built and laid out.", "Recycle the rows."},
     ONCE,
     gesso__lint_long_list,
     NULL},
    {{"pixel-perfect-scroll", GESSO_SEVERITY_WARNING, "A scroll view under a pixel-perfect canvas",
      "Its meshes are rebuilt as it moves.", "Put it on a canvas of its own, with pixel perfect overridden to off."},
     ONCE,
     gesso__lint_pixel_perfect_scroll,
     NULL},
    {{"costly-text", GESSO_SEVERITY_WARNING, "Legacy Text with best fit, or a long one with an Outline or a Shadow",
      "Best fit fills the font's texture with many sizes; an outline has 5 times the vertices, and a shadow twice.",
      "Use a fixed size, or TextMeshPro with its material's effects."},
     ONCE,
     gesso__lint_costly_text,
     NULL},
    {{"tile-explosion", GESSO_SEVERITY_WARNING, "A tiled image that builds a quad for each tile, over budget",
      "It takes thousands of vertices.", "Use a whole texture that repeats, with no border."},
     IN_EACH_VIEW,
     gesso__lint_tile_explosion,
     NULL},
    {{"oversized-texture", GESSO_SEVERITY_WARNING, "Many more texels than pixels, even on the largest screen",
      "It wastes memory, and shimmers.", "Lower the texture's import size."},
     IN_EACH_VIEW,
     gesso__lint_note_texture_use,
     gesso__lint_oversized_textures},
    {{"no-event-camera", GESSO_SEVERITY_WARNING, "A world-space canvas with a raycaster and no camera",
      "Unity falls back on looking up the main camera.", "Assign its event camera."},
     ONCE,
     gesso__lint_no_event_camera,
     NULL},
};

_Static_assert(COUNT_OF(rows) == GESSO_LINT_RULE_COUNT, "lint.h counts the rules");

const rule_row *gesso__lint_row(int32_t index)
{
    return &rows[index];
}

const gesso_lint_rule *gesso_lint_rule_at(int32_t index)
{
    return (uint32_t)index < COUNT_OF(rows) ? &rows[index].rule : NULL;
}

int32_t gesso_lint_rule_find(const char *name)
{
    for (int32_t i = 0; name && i < GESSO_LINT_RULE_COUNT; i++) {
        if (strcmp(rows[i].rule.name, name) == 0) {
            return i;
        }
    }
    return -1;
}

const char *gesso_severity_name(int32_t severity)
{
    static const char *const names[] = {"note", "warning", "error"};
    return (uint32_t)severity < COUNT_OF(names) ? names[severity] : NULL;
}
