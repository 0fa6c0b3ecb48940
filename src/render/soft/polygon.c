// Sets up triangles and turned quads. Cutting a shape to the view changes only its outline: the planes that give its
// attributes come from the whole shape, in homogeneous coordinates, where a corner behind the camera is no trouble.
#include "render/soft/setup.h"

enum {
    VIEW_SIDES = 6,
    MAX_CORNERS = 4 + VIEW_SIDES, // Each cut of a convex shape adds one at most.
};

typedef struct outline {
    projected corners[MAX_CORNERS];
    int count;
} outline;

// How far inside a side of the view a point is.
static double distance_inside(projected point, int side)
{
    const double reach = GUARD_BAND * point.w;
    const double distances[VIEW_SIDES] = {point.z,         point.w - point.z, reach + point.x,
                                          reach - point.x, reach + point.y,   reach - point.y};
    return distances[side];
}

// Always from the inside out, so that the two shapes that share an edge cut it at the same point.
static projected crossing(projected inside, projected outside, int side)
{
    double near = distance_inside(inside, side);
    double far = -distance_inside(outside, side);
    double a = far / (near + far);
    double b = near / (near + far);
    return (projected){inside.x * a + outside.x * b, inside.y * a + outside.y * b, inside.z * a + outside.z * b,
                       inside.w * a + outside.w * b};
}

static void cut(outline *shape, int side)
{
    const outline whole = *shape;
    shape->count = 0;
    for (int i = 0; i < whole.count; i++) {
        projected from = whole.corners[i];
        projected to = whole.corners[i + 1 < whole.count ? i + 1 : 0];
        bool from_inside = distance_inside(from, side) >= 0.0;
        if (from_inside && shape->count < MAX_CORNERS) {
            shape->corners[shape->count++] = from;
        }
        if (from_inside != (distance_inside(to, side) >= 0.0) && shape->count < MAX_CORNERS) {
            shape->corners[shape->count++] = from_inside ? crossing(from, to, side) : crossing(to, from, side);
        }
    }
}

static void cut_to_view(outline *shape)
{
    bool inside = true;
    for (int i = 0; i < shape->count; i++) {
        projected point = shape->corners[i];
        inside &= point.z >= 0.0 && point.z <= point.w && fabs(point.x) + fabs(point.y) <= GUARD_BAND * point.w;
    }
    for (int side = 0; side < VIEW_SIDES && !inside; side++) {
        cut(shape, side);
    }
}

typedef struct subpixel {
    int32_t x, y;
} subpixel;

// An edge depends on its two ends alone, so both shapes that share it find the same pixels. The sums err to the left by
// less than a pixel's centre can miss an edge by, so a centre right on it counts as not left of it.
static edge make_edge(subpixel upper, subpixel lower)
{
    const double one = (double)((int64_t)1 << EDGE_BITS);
    const int64_t margin = (int64_t)1 << (EDGE_BITS - 28);
    edge side = {.top = max_int(first_pixel(upper.y), 0), .bottom = first_pixel(lower.y)};
    if (side.top < side.bottom) {
        double slope = (double)(lower.x - upper.x) / (lower.y - upper.y);
        double x = (upper.x + ((side.top + 0.5) * SUBPIXELS - upper.y) * slope) / SUBPIXELS;
        side.x = (int64_t)((x + 0.5) * one) - margin;
        side.step = side.bottom - side.top > 1 ? (int64_t)(slope * one) - 1 : 0;
    }
    return side;
}

// Writes the edges that cross any row, and returns the box of pixels that they may hold.
static gesso_pixel_box trace(const outline *shape, edge *edges, uint32_t *edge_count)
{
    subpixel points[MAX_CORNERS];
    gesso_pixel_box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int i = 0; i < shape->count; i++) {
        projected point = shape->corners[i];
        points[i] = point.w == 1.0 ? (subpixel){snap(point.x), snap(point.y)}
                                   : (subpixel){snap(point.x / point.w), snap(point.y / point.w)};
        int32_t x = first_pixel(points[i].x);
        int32_t y = first_pixel(points[i].y);
        box =
            (gesso_pixel_box){min_int(box.left, x), min_int(box.top, y), max_int(box.right, x), max_int(box.bottom, y)};
    }
    for (int i = 0; i < shape->count; i++) {
        subpixel from = points[i];
        subpixel to = points[i + 1 < shape->count ? i + 1 : 0];
        edge side = make_edge(from.y < to.y ? from : to, from.y < to.y ? to : from);
        edges[*edge_count] = side;
        *edge_count += side.top < side.bottom;
    }
    return box;
}

// False for a shape that is seen edge on.
static bool find_shares(const projected *corners, gesso_pixel_box box, shares *out)
{
    double x[3];
    double y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = corners[i].x - (box.left + 0.5) * corners[i].w;
        y[i] = corners[i].y - (box.top + 0.5) * corners[i].w;
    }
    double determinant = 0.0;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        out->start[i] = x[j] * y[k] - x[k] * y[j];
        out->step_x[i] = y[j] * corners[k].w - y[k] * corners[j].w;
        out->step_y[i] = x[k] * corners[j].w - x[j] * corners[k].w;
        determinant += out->start[i] * corners[i].w;
    }
    // Any common scale will do in perspective. This one makes the shares add up to 1 where w is constant.
    double scale = (fabs(corners[0].w) + fabs(corners[1].w) + fabs(corners[2].w)) / (3.0 * determinant);
    for (int i = 0; i < 3; i++) {
        out->start[i] *= scale;
        out->step_x[i] *= scale;
        out->step_y[i] *= scale;
    }
    return isfinite(scale);
}

static double squared_rate(plane values)
{
    return (double)values.step_x * values.step_x + (double)values.step_y * values.step_y;
}

typedef struct interval {
    double low, high;
} interval;

// Over the pixels of a box.
static interval range_of(double start, double step_x, double step_y, gesso_pixel_box box)
{
    double across = step_x * (box.right - box.left - 1);
    double down = step_y * (box.bottom - box.top - 1);
    return (interval){start + (across < 0.0 ? across : 0.0) + (down < 0.0 ? down : 0.0),
                      start + (across > 0.0 ? across : 0.0) + (down > 0.0 ? down : 0.0)};
}

static interval squared(interval range)
{
    double low = range.low * range.low;
    double high = range.high * range.high;
    return (interval){range.low * range.high <= 0.0 ? 0.0 : (low < high ? low : high), low < high ? high : low};
}

// Bounds squared_rate() in perspective. The slope of t / d is (t' d - t d') / d^2, and that numerator is a plane.
static interval perspective_rates(plane t, plane d, gesso_pixel_box box)
{
    interval depth = squared(range_of(d.start, d.step_x, d.step_y, box));
    double twist = (double)t.step_x * d.step_y - (double)t.step_y * d.step_x;
    interval x = squared(range_of((double)t.step_x * d.start - (double)t.start * d.step_x, 0.0, twist, box));
    interval y = squared(range_of((double)t.step_y * d.start - (double)t.start * d.step_y, -twist, 0.0, box));
    return (interval){(x.low + y.low) / (depth.high * depth.high), (x.high + y.high) / (depth.low * depth.low)};
}

static void choose_levels(prepared_texture *texture, primitive *shape, polygon *planes)
{
    if (!(shape->flags & PRIMITIVE_PERSPECTIVE)) {
        shape->level = choose_level(texture, squared_rate(planes->texel[0]), squared_rate(planes->texel[1]));
        return;
    }
    interval u = perspective_rates(planes->texel[0], planes->depth, shape->box);
    interval v = perspective_rates(planes->texel[1], planes->depth, shape->box);
    shape->level = choose_level(texture, u.low, v.low);
    planes->extra_levels = max_int(choose_level(texture, u.high, v.high)->number - shape->level->number, 0);
    shape->flags |= planes->extra_levels > 0 ? PRIMITIVE_LEVEL_VARIES : 0;
}

void gesso__map_texture(const item_setup *setup, const polygon_draft *draft)
{
    const gesso_vertex *const *corners = draft->corners;
    const shares *of = draft->of;
    primitive *shape = draft->shape;
    polygon *planes = draft->planes;
    shape->level = setup->texture->levels;
    double bias = point_bias(shape->level);
    for (int axis = 0; axis < 2; axis++) {
        // A quad's first and third corners are opposite, so three give its range too.
        double a = texel_position(setup, corners[0], axis);
        double b = texel_position(setup, corners[1], axis);
        double c = texel_position(setup, corners[2], axis);
        double low = a < b ? a : b;
        double high = a < b ? b : a;
        double shift = bias - limit_axis(shape, axis, c < low ? c : low, (c > high ? c : high) - 4.0 * bias);
        planes->texel[axis] = make_plane(of, a + shift, b + shift, c + shift);
    }
    choose_levels(setup->texture, shape, planes);
}

void gesso__map_colors(const item_setup *setup, const polygon_draft *draft)
{
    const gesso_vertex *const *corners = draft->corners;
    const shares *of = draft->of;
    primitive *shape = draft->shape;
    polygon *planes = draft->planes;
    gesso_color a = vertex_color(setup, corners[0]->color);
    if (same_color32(corners[0]->color, corners[1]->color) && same_color32(corners[0]->color, corners[2]->color)) {
        shape->tint = texel_factors(shape->level, a);
        return;
    }
    gesso_color b = vertex_color(setup, corners[1]->color);
    gesso_color c = vertex_color(setup, corners[2]->color);
    shape->flags |= PRIMITIVE_GRADIENT;
    shape->tint = texel_factors(shape->level, (gesso_color){1.0F, 1.0F, 1.0F, 1.0F});
    planes->color[0] = make_plane(of, a.r, b.r, c.r);
    planes->color[1] = make_plane(of, a.g, b.g, c.g);
    planes->color[2] = make_plane(of, a.b, b.b, c.b);
    planes->color[3] = make_plane(of, a.a, b.a, c.a);
}

static bool request_levels(const item_setup *setup, const primitive *shape, const polygon *planes)
{
    for (int32_t i = 0; i <= planes->extra_levels; i++) {
        if (!gesso__request_texels(setup->soft, setup->into, setup->texture, shape->level + i, shape)) {
            return false;
        }
    }
    return true;
}

bool gesso__add_polygon(const item_setup *setup, const gesso_vertex *const *corners, int count)
{
    slice *into = setup->into;
    const gesso_allocator *allocator = into->allocator;
    if (!ARRAY_RESERVE(allocator, into->primitives, (size_t)into->primitives.count + 1) ||
        !ARRAY_RESERVE(allocator, into->polygons, (size_t)into->polygons.count + 1) ||
        !ARRAY_RESERVE(allocator, into->edges, (size_t)into->edges.count + MAX_CORNERS)) {
        return false;
    }
    outline visible;
    visible.count = count;
    double sum = 0.0;
    for (int i = 0; i < count; i++) {
        projected point = project(setup, corners[i]);
        sum += point.x + point.y + point.z + point.w + corners[i]->u + corners[i]->v;
        visible.corners[i] = point;
    }
    if (count < 3 || !isfinite(sum)) {
        return true;
    }
    const projected whole[3] = {visible.corners[0], visible.corners[1], visible.corners[2]};
    cut_to_view(&visible);

    polygon *planes = &into->polygons.items[into->polygons.count];
    *planes = (polygon){0};
    gesso_pixel_box box = trace(&visible, into->edges.items + into->edges.count, &planes->edge_count);
    box = pixels_intersection(box, setup->bounds);
    shares of;
    if (pixels_are_empty(box) || !find_shares(whole, box, &of)) {
        return true;
    }
    primitive *shape = &into->primitives.items[into->primitives.count++];
    *shape = (primitive){.box = box,
                         .clip = setup->clip,
                         .polygon = into->polygons.count++,
                         .first_edge = into->edges.count,
                         .flags = PRIMITIVE_POLYGON};
    into->edges.count += planes->edge_count;
    if (fabs(whole[1].w - whole[0].w) + fabs(whole[2].w - whole[0].w) > whole[0].w * 1e-7) {
        shape->flags |= PRIMITIVE_PERSPECTIVE;
        planes->depth = make_plane(&of, 1.0, 1.0, 1.0);
    }
    const polygon_draft draft = {corners, &of, shape, planes};
    if (setup->item->material) {
        return gesso__add_glyph(setup, &draft);
    }
    if (setup->is_box) {
        return gesso__add_box(setup, &draft);
    }
    gesso__map_texture(setup, &draft);
    gesso__map_colors(setup, &draft);
    return request_levels(setup, shape, planes);
}
