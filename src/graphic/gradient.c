#include "graphic/gradient.h"

#include "base/style.h"
#include "graphic/mesh.h"

// Stops that coincide make an edge, which is a ramp too narrow to see.
static const float NARROWEST = 1e-4F;

const char *const gesso__gradient_kinds[] = {"linear", "radial", NULL};

static gesso_color32 times(gesso_color a, gesso_color b)
{
    return gesso_color_to_bytes((gesso_color){a.r * b.r, a.g * b.g, a.b * b.b, max_float(a.a, 0) * b.a});
}

static void place_linear(const gesso_ramp *ramp, gesso_rect rect, gesso_draw_gradient *made)
{
    double x;
    double y;
    gesso__sin_cos_degrees(ramp->angle, &x, &y);
    double length = fmax(fabs(rect.width * x) + fabs(rect.height * y), NARROWEST);
    made->origin = (gesso_vec2){(float)(rect.x + 0.5 * (rect.width - length * x)),
                                (float)(rect.y + 0.5 * (rect.height - length * y))};
    made->axis = (gesso_vec2){(float)(x / length), (float)(y / length)};
}

static void place_radial(const gesso_ramp *ramp, gesso_rect rect, gesso_draw_gradient *made)
{
    made->origin = (gesso_vec2){rect.x + ramp->center.x * rect.width, rect.y + ramp->center.y * rect.height};
    made->axis = (gesso_vec2){1 / max_float(ramp->radius.x * rect.width, NARROWEST),
                              1 / max_float(ramp->radius.y * rect.height, NARROWEST)};
}

gesso_draw_gradient gesso__spread_ramp(const gesso_ramp *ramp, gesso_rect rect, gesso_color color)
{
    bool has_via = ramp->via.a >= 0;
    gesso_draw_gradient made = {
        .colors = {times(ramp->from, color), times(has_via ? ramp->via : ramp->to, color), times(ramp->to, color)}};
    if (is_one_color(&made)) {
        return made;
    }
    float end = max_float(ramp->to_at, ramp->from_at);
    float middle = has_via ? clamp_float(ramp->via_at, ramp->from_at, end) : end;
    made.starts = (gesso_vec2){ramp->from_at, middle};
    made.slopes =
        (gesso_vec2){1 / max_float(middle - ramp->from_at, NARROWEST), 1 / max_float(end - middle, NARROWEST)};
    made.is_radial = ramp->kind == GESSO_GRADIENT_RADIAL;
    (made.is_radial ? place_radial : place_linear)(ramp, rect, &made);
    return made;
}

static void put_on_mesh(const gesso_call *call, gesso_material_choice *choice)
{
    (void)choice;
    const gesso_gradient *gradient = call->component;
    gesso_rect rect = rect_of(find_node(call->ui, call->node));
    gesso_draw_style *style = &call->ui->mesh->style;
    style->flags |= GESSO_STYLE_GRADIENT;
    style->gradient = gesso__spread_ramp(&gradient->ramp, rect, (gesso_color){1, 1, 1, 1});
}

static const gesso_gradient DEFAULTS = {COMPONENT_DEFAULTS(gesso_gradient), .ramp = RAMP_DEFAULTS};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_gradient),
    RAMP_PROPERTIES("", offsetof(gesso_gradient, ramp)),
};

static const gesso_component_type GRADIENT = {COMPONENT_TABLE(gradient, DEFAULTS, PROPERTIES),
                                              .modify_material = put_on_mesh};

COMPONENT_FUNCTIONS(gradient, GRADIENT)
