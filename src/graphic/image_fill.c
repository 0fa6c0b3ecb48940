// Filled images. Shapes are worked out in the unit square, which is then laid over both the quad and its texture.
#include "graphic/image.h"
#include "graphic/mesh.h"

static const float LEAST_FILL = 0.001F;

// In the order of a quad's vertices, which is clockwise.
static const gesso_vec2 CORNERS[4] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

// Exact at both ends, so that the shape meets its neighbours and the rect's edges.
static float between(float from, float to, float t)
{
    return t == 1.0F ? to : lerp(from, to, t);
}

static void add_shape(const image_job *job, gesso_box drawn, const gesso_vec2 points[4])
{
    gesso_box uv = job->outer_uv;
    gesso_vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = (gesso_vertex){.x = between(drawn.min_x, drawn.max_x, points[i].x),
                                     .y = between(drawn.min_y, drawn.max_y, points[i].y),
                                     .u = between(uv.min_x, uv.max_x, points[i].x),
                                     .v = between(uv.min_y, uv.max_y, points[i].y),
                                     .color = job->input->color};
    }
    gesso_mesh_add(job->mesh, vertices, 4, QUAD_INDICES, 6);
}

static void corners_of(gesso_box box, gesso_vec2 points[4])
{
    for (int i = 0; i < 4; i++) {
        points[i] = (gesso_vec2){CORNERS[i].x > 0 ? box.max_x : box.min_x, CORNERS[i].y > 0 ? box.max_y : box.min_y};
    }
}

static void add_bar(const image_job *job, gesso_box drawn, bool from_far_side)
{
    float amount = job->image->fill_amount;
    float from = from_far_side ? 1 - amount : 0;
    float to = from_far_side ? 1 : amount;
    gesso_vec2 points[4];
    corners_of(job->image->fill_method == GESSO_FILL_HORIZONTAL ? (gesso_box){from, 0, to, 1}
                                                                : (gesso_box){0, from, 1, to},
               points);
    add_shape(job, drawn, points);
}

// A sweep passes through cells, each of which lies between its centre and one corner of the square.
typedef struct sweep {
    gesso_vec2 centre;
    int cells;
    int first_corner; // Of the cell that a clockwise sweep meets first.
} sweep;

static sweep sweep_of(int32_t method, int origin)
{
    static const gesso_vec2 edge_middles[4] = {{0.5F, 0}, {0, 0.5F}, {0.5F, 1}, {1, 0.5F}};
    switch (method) {
    case GESSO_FILL_RADIAL90:
        return (sweep){CORNERS[origin], 1, (origin + 2) % 4};
    case GESSO_FILL_RADIAL180:
        return (sweep){edge_middles[origin], 2, (origin + 1) % 4};
    default:
        return (sweep){{0.5F, 0.5F}, 4, (4 - origin) % 4};
    }
}

static gesso_vec2 toward(gesso_vec2 from, gesso_vec2 to, double t)
{
    return (gesso_vec2){lerp(from.x, to.x, (float)t), lerp(from.y, to.y, (float)t)};
}

// The angle is taken with the cell as a square, so half of its share always ends on its diagonal.
static void add_sector(const image_job *job, gesso_box drawn, gesso_vec2 centre, int corner, float share)
{
    gesso_vec2 points[4];
    corners_of(
        box_with_point((gesso_box){centre.x, centre.y, centre.x, centre.y}, CORNERS[corner].x, CORNERS[corner].y),
        points);
    int entry = (corner + (job->image->fill_clockwise ? 3 : 1)) % 4;
    int leaving = (entry + 2) % 4;
    double sine;
    double cosine;
    gesso__sin_cos_degrees(90.0 * share, &sine, &cosine);
    if (sine < cosine) {
        points[corner] = points[leaving] = toward(points[entry], points[corner], sine / cosine);
    } else {
        points[leaving] = toward(points[leaving], points[corner], cosine / sine);
    }
    add_shape(job, drawn, points);
}

static void add_sweep(const image_job *job, gesso_box drawn, sweep path)
{
    for (int i = 0; i < path.cells; i++) {
        // A whole turn gives its cells in the order of their corners, wherever it starts.
        int cell = path.cells == 4 ? (i + 4 - path.first_corner) % 4 : i;
        int cells_before = job->image->fill_clockwise ? cell : path.cells - 1 - cell;
        float share = saturate((float)path.cells * job->image->fill_amount - (float)cells_before);
        if (share >= LEAST_FILL) {
            add_sector(job, drawn, path.centre, (path.first_corner + cell) % 4, share);
        }
    }
}

void gesso__add_fill(const image_job *job, gesso_box drawn)
{
    const gesso_image *image = job->image;
    if (image->fill_amount < LEAST_FILL) {
        return;
    }
    if (image->fill_amount == 1) {
        add_shape(job, drawn, CORNERS);
    } else if (image->fill_method == GESSO_FILL_HORIZONTAL || image->fill_method == GESSO_FILL_VERTICAL) {
        add_bar(job, drawn, image->fill_origin == 1);
    } else {
        add_sweep(job, drawn, sweep_of(image->fill_method, (uint32_t)image->fill_origin < 4 ? image->fill_origin : 0));
    }
}
