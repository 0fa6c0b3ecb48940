// Round and polygonal hit areas, made with the public interface alone: the model for one of your own.
#include <gesso/hit.h>

#include "base/polygon.h"
#include "base/scalar.h"
#include "base/table.h"

static bool is_in_circle(const gesso_hit_input *input, float radius_percent)
{
    float radius = 0.5F * input->rect.width * radius_percent;
    return input->local.x * input->local.x + input->local.y * input->local.y <= radius * radius;
}

// Positive if the point is within half a turn counter-clockwise of the angle.
static double side_of(float degrees, gesso_vec2 point)
{
    double sine;
    double cosine;
    gesso__sin_cos_degrees(degrees, &sine, &cosine);
    return cosine * point.y - sine * point.x;
}

static bool is_in_sweep(const gesso_hit_sector *sector, gesso_vec2 point)
{
    double sweep = (double)sector->end_angle - sector->start_angle;
    if (fabs(sweep) >= 360) {
        return true;
    }
    bool after_start = side_of(sector->start_angle, point) >= 0;
    bool before_end = side_of(sector->end_angle, point) <= 0;
    return (sweep < 0 ? sweep + 360 : sweep) <= 180 ? after_start && before_end : after_start || before_end;
}

static bool filter_hit(const gesso_call *call, const gesso_hit_input *input)
{
    const gesso_hit_shape *shape = call->component;
    if (shape->polygon.points.count > 0) {
        return gesso__polygon_holds(shape->polygon.points.items, (uint32_t)shape->polygon.points.count, input->local);
    }
    if (shape->sector.start_angle != shape->sector.end_angle) {
        return is_in_circle(input, shape->sector.radius_percent) && is_in_sweep(&shape->sector, input->local);
    }
    return is_in_circle(input, shape->circle.radius_percent);
}

static const gesso_hit_shape DEFAULTS = {COMPONENT_DEFAULTS(gesso_hit_shape), .circle = {0.5F}, .sector = {0.5F, 0, 0}};

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_hit_shape, enabled, BOOL, 0),
    PROPERTY(gesso_hit_shape, circle.radius_percent, FLOAT, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_hit_shape, sector.radius_percent, FLOAT, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_hit_shape, sector.start_angle, FLOAT, 0),
    PROPERTY(gesso_hit_shape, sector.end_angle, FLOAT, 0),
    PROPERTY(gesso_hit_shape, polygon.points, POINTS, 0),
};

static const gesso_component_type HIT_SHAPE = {COMPONENT_TABLE(hit_shape, DEFAULTS, PROPERTIES),
                                               .filter_hit = filter_hit};

COMPONENT_FUNCTIONS(hit_shape, HIT_SHAPE)
