// The rounded box. Its mesh is one quad, on which renderers work out its style.
#include <gesso/box.h>
#include <gesso/clip.h>

#include "base/style.h"
#include "graphic/gradient.h"
#include "graphic/mesh.h"

// A shadow's curve is nearest to that of a Gaussian blur when it is this many times `blur` wide,
static const float WIDTH_PER_BLUR = 2.55F;
// and such a blur rounds a square corner as if to this radius.
static const float RADIUS_PER_BLUR = 0.95F;

static float held_radius(float radius, gesso_vec2 half_size)
{
    return clamp_float(radius, 0, min_float(half_size.x, half_size.y));
}

static gesso_draw_outline outline_of(const gesso_box_style *box, float width, float height)
{
    const gesso_corners *own = &box->corners;
    gesso_draw_outline outline = {{0.5F * width, 0.5F * height},
                                  {own->bottom_left, own->bottom_right, own->top_left, own->top_right}};
    for (int i = 0; i < 4; i++) {
        outline.radii[i] = held_radius(outline.radii[i] < 0 ? box->radius : outline.radii[i], outline.half_size);
    }
    return outline;
}

static bool has_shadow(const gesso_box_shadow *shadow)
{
    return shadow->color.a > 0 &&
           (shadow->blur > 0 || shadow->spread > 0 || shadow->offset.x != 0 || shadow->offset.y != 0);
}

// Blurring spreads a narrow shape thin, which distance from its outline alone would miss.
static float strength_across(float half_size, float width)
{
    if (!(half_size > 0)) {
        return 0;
    }
    float t = width > 0 ? saturate(0.5F + half_size / width) : 1.0F;
    return 2 - 1 / (t * t * t * (t * (6 * t - 15) + 10));
}

static void describe_shadow(const gesso_box_shadow *shadow, gesso_draw_box *made)
{
    gesso_draw_outline *cast = &made->shadow;
    cast->half_size = (gesso_vec2){max_float(made->outline.half_size.x + shadow->spread, 0),
                                   max_float(made->outline.half_size.y + shadow->spread, 0)};
    float blurred = RADIUS_PER_BLUR * shadow->blur;
    for (int i = 0; i < 4; i++) {
        float radius = made->outline.radii[i] > 0 ? max_float(made->outline.radii[i] + shadow->spread, 0) : 0;
        cast->radii[i] = held_radius(sqrtf(radius * radius + blurred * blurred), cast->half_size);
    }
    made->shadow_offset = shadow->offset;
    made->shadow_width = WIDTH_PER_BLUR * shadow->blur;
    gesso_color color = shadow->color;
    color.a = saturate(color.a) * strength_across(cast->half_size.x, made->shadow_width) *
              strength_across(cast->half_size.y, made->shadow_width);
    made->shadow_color = gesso_color_to_bytes(color);
}

static void add_shadow_bounds(const gesso_call *call, gesso_box *bounds)
{
    const gesso_box_shadow *shadow = &((const gesso_box_style *)call->component)->shadow;
    if (has_shadow(shadow)) {
        float reach = shadow->spread + 0.5F * WIDTH_PER_BLUR * shadow->blur;
        *bounds = box_union(*bounds, box_moved(box_grown(*bounds, reach, reach), shadow->offset.x, shadow->offset.y));
    }
}

static bool is_visible(const gesso_draw_box *box)
{
    const gesso_color32 *fill = box->fill.colors;
    return fill[0].a || fill[1].a || fill[2].a || box->border_color.a || box->shadow_color.a;
}

static void build_mesh(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    const gesso_box_style *box = call->component;
    const gesso_rect rect = input->rect;
    const gesso_rect centered = {-0.5F * rect.width, -0.5F * rect.height, rect.width, rect.height};
    gesso_draw_box *made = &mesh->style.box;
    mesh->style.flags |= GESSO_STYLE_BOX;
    *made = (gesso_draw_box){.outline = outline_of(box, rect.width, rect.height),
                             .fill = gesso__spread_ramp(&box->gradient, centered, box->color)};
    if (box->border.width > 0) {
        made->border_width = box->border.width;
        made->border_color = gesso_color_to_bytes(box->border.color);
    }
    if (has_shadow(&box->shadow)) {
        describe_shadow(&box->shadow, made);
    }
    gesso_box uv = box_of_rect(centered);
    add_shadow_bounds(call, &uv);
    gesso_box position = box_moved(uv, rect.x - centered.x, rect.y - centered.y);
    gesso_mesh_add_quad(mesh, &position, &uv, (gesso_color32){255, 255, 255, is_visible(made) ? 255 : 0});
}

static bool is_cut_off(const gesso_box_style *box, gesso_box area, gesso_vec2 point)
{
    gesso_draw_outline outline = outline_of(box, area.max_x - area.min_x, area.max_y - area.min_y);
    float x = point.x - 0.5F * (area.min_x + area.max_x);
    float y = point.y - 0.5F * (area.min_y + area.max_y);
    float radius = outline.radii[(x > 0) + 2 * (y > 0)];
    x = fabsf(x) - outline.half_size.x + radius;
    y = fabsf(y) - outline.half_size.y + radius;
    return radius > 0 && x > 0 && y > 0 && x * x + y * y > radius * radius;
}

static bool filter_hit(const gesso_call *call, const gesso_hit_input *input)
{
    const gesso_box_style *box = call->component;
    gesso_box area = box_of_rect(input->rect);
    if (input->graphic.id == call->node.id) {
        return !is_cut_off(box, box_inset(area, box->raycast_padding), input->local);
    }
    bool clips = find_node(call->ui, call->node)->flags & NODE_MASK &&
                 !(find_node(call->ui, input->graphic)->flags & NODE_UNMASKABLE);
    return !clips || !is_cut_off(box, area, input->local);
}

static const gesso_box_style DEFAULTS = {GRAPHIC_DEFAULTS(gesso_box_style), .corners = {-1, -1, -1, -1},
                                         .gradient = RAMP_DEFAULTS, .border.color = {0, 0, 0, 1},
                                         .shadow.color = {0, 0, 0, 0.5F}};

enum { RESHAPES = GESSO_DIRTY_MESH | GESSO_DIRTY_BOUNDS, FARTHEST_SHADOW = 10000 };

static const gesso_property PROPERTIES[] = {
    GRAPHIC_PROPERTIES(gesso_box_style),
    PROPERTY(gesso_box_style, radius, FLOAT, GESSO_DIRTY_MESH, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_box_style, corners, VEC4, GESSO_DIRTY_MESH),
    RAMP_PROPERTIES("gradient.", offsetof(gesso_box_style, gradient)),
    PROPERTY(gesso_box_style, border.width, FLOAT, GESSO_DIRTY_MESH, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_box_style, border.color, COLOR, GESSO_DIRTY_MESH),
    PROPERTY(gesso_box_style, shadow.color, COLOR, RESHAPES),
    PROPERTY(gesso_box_style, shadow.offset, VEC2, RESHAPES, .min = -FARTHEST_SHADOW, .max = FARTHEST_SHADOW),
    PROPERTY(gesso_box_style, shadow.blur, FLOAT, RESHAPES, .min = 0, .max = FARTHEST_SHADOW),
    PROPERTY(gesso_box_style, shadow.spread, FLOAT, RESHAPES, .min = -FARTHEST_SHADOW, .max = FARTHEST_SHADOW),
};

static const gesso_component_type BOX = {COMPONENT_TABLE(box, DEFAULTS, PROPERTIES), .build_mesh = build_mesh,
                                         .bound_mesh = add_shadow_bounds, .filter_hit = filter_hit};

COMPONENT_FUNCTIONS_FOR(box, box_style, BOX)
