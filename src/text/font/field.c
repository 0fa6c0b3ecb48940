// Each edge visits only the texels to which it may be the nearest, in a loop that compilers turn into vector code.
// Where contours overlap, edges are cut at their crossings and the pieces that lie within the ink are left out.
#include "text/font/field.h"

#include <string.h>

#include "base/box.h"

// How far to each side of an edge the fill is tested, in texels.
static const float BESIDE = 1.0F / 128;

typedef struct field_job {
    field_scratch *scratch;
    int32_t width, height;
    float spread;
} field_job;

static int32_t clamped(float place, int32_t last)
{
    return (int32_t)clamp_float(place, 0, (float)last);
}

static int32_t first_row(const field_job *job, const field_edge *edge)
{
    return clamped(min_float(edge->from.y, edge->to.y), job->height - 1);
}

static int32_t last_row(const field_job *job, const field_edge *edge)
{
    return clamped(max_float(edge->from.y, edge->to.y), job->height - 1);
}

static bool sort_into_rows(const field_job *job)
{
    field_scratch *scratch = job->scratch;
    uint32_t *starts = scratch->row_starts.items;
    memset(starts, 0, ((size_t)job->height + 1) * sizeof *starts);
    for (uint32_t i = 0; i < scratch->edges.count; i++) {
        const field_edge *edge = &scratch->edges.items[i];
        for (int32_t row = first_row(job, edge), last = last_row(job, edge); row <= last; row++) {
            starts[row]++;
        }
    }
    for (int32_t row = 1; row <= job->height; row++) {
        starts[row] += starts[row - 1];
    }
    size_t total = starts[job->height];
    if (!ARRAY_RESERVE(scratch->allocator, scratch->row_edges, total) ||
        !ARRAY_RESERVE(scratch->allocator, scratch->cuts, total + 1)) {
        return false;
    }
    // Filling each row from its end leaves its start behind.
    for (uint32_t i = 0; i < scratch->edges.count; i++) {
        const field_edge *edge = &scratch->edges.items[i];
        for (int32_t row = first_row(job, edge), last = last_row(job, edge); row <= last; row++) {
            scratch->row_edges.items[--starts[row]] = i;
        }
    }
    return true;
}

// 1 or -1 by its direction if the edge crosses the level line at y, with the place in `x`. Else 0.
static int32_t crossing(const field_edge *edge, float y, float *x)
{
    int32_t turn = (edge->from.y <= y) - (edge->to.y <= y);
    *x = turn ? edge->from.x + (y - edge->from.y) / (edge->to.y - edge->from.y) * (edge->to.x - edge->from.x) : 0;
    return turn;
}

static bool is_filled(const field_job *job, float x, float y)
{
    const field_scratch *scratch = job->scratch;
    int32_t row = clamped(y, job->height - 1);
    int32_t winding = 0;
    for (uint32_t i = scratch->row_starts.items[row]; i < scratch->row_starts.items[row + 1]; i++) {
        float at;
        int32_t turn = crossing(&scratch->edges.items[scratch->row_edges.items[i]], y, &at);
        winding += at < x ? turn : 0;
    }
    return winding != 0;
}

// A straight piece of the outline.
typedef struct field_stroke {
    gesso_vec2 from, to, direction;
    float length;
    bool continues; // It starts where the one before it ended.
} field_stroke;

// The texels that can be nearest to a stroke: those beside it, and so far before its start and past its end.
static gesso_box reach_of(const field_job *job, const field_stroke *stroke, float before, float past)
{
    gesso_vec2 along = stroke->direction;
    gesso_box box = box_with_point(BOX_EMPTY, stroke->from.x - along.x * before, stroke->from.y - along.y * before);
    box = box_with_point(box, stroke->to.x + along.x * past, stroke->to.y + along.y * past);
    gesso_box ends =
        box_with_point(box_with_point(BOX_EMPTY, stroke->from.x, stroke->from.y), stroke->to.x, stroke->to.y);
    return box_intersection(box_grown(box, fabsf(along.y) * job->spread + 1, fabsf(along.x) * job->spread + 1),
                            box_grown(ends, job->spread, job->spread));
}

// `past` is how far beyond its end the wedge reaches that lies between it and the next.
static void measure_from(const field_job *job, const field_stroke *stroke, float past)
{
    gesso_box reach = reach_of(job, stroke, stroke->continues ? 0 : job->spread, past);
    int32_t left = clamped(reach.min_x, job->width);
    int32_t right = clamped(reach.max_x + 0.5F, job->width);
    int32_t top = clamped(reach.min_y, job->height);
    int32_t bottom = clamped(reach.max_y + 0.5F, job->height);
    const gesso_vec2 from = stroke->from;
    const gesso_vec2 to = stroke->to;
    const gesso_vec2 direction = stroke->direction;
    float half = stroke->length / 2;
    gesso_vec2 origin = {(from.x + to.x) / 2 - 0.5F, (from.y + to.y) / 2 - 0.5F};
    for (int32_t row = top; row < bottom; row++) {
        float *nearest = job->scratch->nearest.items + (size_t)row * (size_t)job->width;
        float y = (float)row - origin.y;
        for (int32_t column = left; column < right; column++) {
            float x = (float)column - origin.x;
            float past_end = fabsf(x * direction.x + y * direction.y) - half;
            float along = (past_end + fabsf(past_end)) / 2; // The larger of it and 0, in a form that is vectorised.
            float across = x * direction.y - y * direction.x;
            nearest[column] = min_float(along * along + across * across, nearest[column]);
        }
    }
}

// Measures from the stroke that was waiting in `last` for the next to be known, and has this one wait.
static void add_stroke(const field_job *job, field_stroke *last, field_stroke next)
{
    if (last->length > 0) {
        gesso_vec2 a = last->direction;
        gesso_vec2 b = next.direction;
        next.continues = fabsf(next.from.x - last->to.x) + fabsf(next.from.y - last->to.y) < BESIDE / 8;
        bool is_gentle = next.continues && a.x * b.x + a.y * b.y > 0;
        measure_from(job, last, job->spread * (is_gentle ? fabsf(a.x * b.y - a.y * b.x) : 1));
    }
    *last = next;
}

// Lists, in order, the fractions of the edge's length at which others meet it, and last 1. Returns how many.
static uint32_t find_cuts(const field_job *job, const field_edge *edge)
{
    const float slack = 1e-4F;
    const field_scratch *scratch = job->scratch;
    float *cuts = scratch->cuts.items;
    uint32_t count = 0;
    gesso_vec2 run = {edge->to.x - edge->from.x, edge->to.y - edge->from.y};
    float left = min_float(edge->from.x, edge->to.x);
    float right = max_float(edge->from.x, edge->to.x);
    uint32_t end = scratch->row_starts.items[last_row(job, edge) + 1];
    for (uint32_t i = scratch->row_starts.items[first_row(job, edge)]; i < end; i++) {
        const field_edge *other = &scratch->edges.items[scratch->row_edges.items[i]];
        if (max_float(other->from.x, other->to.x) < left || min_float(other->from.x, other->to.x) > right) {
            continue;
        }
        gesso_vec2 other_run = {other->to.x - other->from.x, other->to.y - other->from.y};
        gesso_vec2 gap = {other->from.x - edge->from.x, other->from.y - edge->from.y};
        float area = run.x * other_run.y - run.y * other_run.x;
        float here = area == 0 ? 0 : (gap.x * other_run.y - gap.y * other_run.x) / area;
        if (here > slack && here < 1 - slack && fabsf((gap.x * run.y - gap.y * run.x) / area - 0.5F) <= 0.5F + slack) {
            uint32_t at = count++;
            for (; at > 0 && cuts[at - 1] > here; at--) {
                cuts[at] = cuts[at - 1];
            }
            cuts[at] = here;
        }
    }
    cuts[count] = 1;
    return count + 1;
}

static void measure_edge(const field_job *job, const field_edge *edge, field_stroke *last)
{
    gesso_vec2 from = edge->from;
    for (uint32_t i = 0, count = find_cuts(job, edge); i < count; i++) {
        float cut = job->scratch->cuts.items[i];
        gesso_vec2 to = {lerp(edge->from.x, edge->to.x, cut), lerp(edge->from.y, edge->to.y, cut)};
        float length = sqrtf((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
        if (length < BESIDE / 8) {
            continue;
        }
        gesso_vec2 middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
        gesso_vec2 direction = {(to.x - from.x) / length, (to.y - from.y) / length};
        gesso_vec2 side = {direction.y * BESIDE, -direction.x * BESIDE};
        if (is_filled(job, middle.x + side.x, middle.y + side.y) !=
            is_filled(job, middle.x - side.x, middle.y - side.y)) {
            add_stroke(job, last, (field_stroke){from, to, direction, length, false});
        }
        from = to;
    }
}

static void write_row(const field_job *job, int32_t row, uint8_t *restrict texels)
{
    const field_scratch *scratch = job->scratch;
    int32_t width = job->width;
    int32_t *restrict turns = scratch->turns.items;
    memset(turns, 0, ((size_t)width + 1) * sizeof *turns);
    for (uint32_t i = scratch->row_starts.items[row]; i < scratch->row_starts.items[row + 1]; i++) {
        float at;
        int32_t turn = crossing(&scratch->edges.items[scratch->row_edges.items[i]], (float)row + 0.5F, &at);
        turns[clamped(at + 0.5F, width)] += turn;
    }
    for (int32_t column = 0, winding = 0; column < width; column++) {
        winding += turns[column];
        turns[column] = 2 * (winding != 0) - 1;
    }
    const float *restrict nearest = scratch->nearest.items + (size_t)row * (size_t)width;
    float step = 127.5F / job->spread;
    for (int32_t column = 0; column < width; column++) {
        texels[column] = (uint8_t)(int32_t)(128 + sqrtf(nearest[column]) * step * (float)turns[column]);
    }
}

bool gesso__make_field(field_scratch *scratch, int32_t width, int32_t height, float spread, uint8_t *texels)
{
    const field_job job = {scratch, width, height, spread};
    size_t area = (size_t)width * (size_t)height;
    if (!ARRAY_RESERVE(scratch->allocator, scratch->row_starts, (size_t)height + 1) ||
        !ARRAY_RESERVE(scratch->allocator, scratch->turns, (size_t)width + 1) ||
        !ARRAY_RESERVE(scratch->allocator, scratch->nearest, area) || !sort_into_rows(&job)) {
        return false;
    }
    for (size_t i = 0; i < area; i++) {
        scratch->nearest.items[i] = spread * spread;
    }
    field_stroke last = {0};
    for (uint32_t i = 0; i < scratch->edges.count; i++) {
        measure_edge(&job, &scratch->edges.items[i], &last);
    }
    add_stroke(&job, &last, (field_stroke){0});
    for (int32_t row = 0; row < height; row++) {
        write_row(&job, row, texels + (size_t)row * (size_t)width);
    }
    return true;
}

void gesso__field_scratch_free(field_scratch *scratch)
{
    gesso__free(scratch->allocator, scratch->edges.items);
    gesso__free(scratch->allocator, scratch->row_starts.items);
    gesso__free(scratch->allocator, scratch->row_edges.items);
    gesso__free(scratch->allocator, scratch->cuts.items);
    gesso__free(scratch->allocator, scratch->nearest.items);
    gesso__free(scratch->allocator, scratch->turns.items);
}
