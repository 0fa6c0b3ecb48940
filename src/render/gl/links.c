// Writes the chain of clips to the heap. A one-quad mask becomes a map from pixels back onto its quad.
#include "render/gl/renderer.h"

// The two bits below these are a gesso_batch_method.
enum { LINK_BY_MINIMUM = 4, LINK_INVERT = 8, LINK_TURNED = 16, LINK_BOX = 32 };

typedef struct link_entry {
    uint32_t flags, parent, texture, shape_clip;
    gesso_box bounds, box;
    float rows[3][4]; // The fourth column is the slope of a rect, or the alpha and cutoff of a quad.
    float place[4];
    float depth[4];
} link_entry;

static gesso_box box_of_pixels(gesso_pixel_box box)
{
    return (gesso_box){(float)box.left, (float)box.top, (float)box.right, (float)box.bottom};
}

static double snapped(double pixels)
{
    return floor(pixels * 256 + 0.5) / 256;
}

// If the quad's sides lie along the screen's, snaps its corners, and narrows the box to exactly the pixels covered.
static bool snap_if_square(double corners[4][4], gesso_box *box)
{
    double x[4];
    double y[4];
    for (int i = 0; i < 4; i++) {
        double w = corners[i][3];
        if (!(corners[i][2] >= 0 && corners[i][2] <= w && fabs(w - corners[0][3]) < w * 1e-6)) {
            return false;
        }
        x[i] = snapped(corners[i][0] / w);
        y[i] = snapped(corners[i][1] / w);
    }
    if (!(x[0] == x[1] && y[1] == y[2] && x[2] == x[3] && y[3] == y[0]) &&
        !(y[0] == y[1] && x[1] == x[2] && y[2] == y[3] && x[3] == x[0])) {
        return false;
    }
    gesso_box covered = BOX_EMPTY;
    for (int i = 0; i < 4; i++) {
        covered = box_with_point(covered, (float)ceil(x[i] - 0.5), (float)ceil(y[i] - 0.5));
        memcpy(corners[i], (double[4]){x[i], y[i], 0, 1}, sizeof corners[i]);
    }
    *box = box_intersection(*box, covered);
    return true;
}

// The quad is corner 0, plus s of the way to corner 3, plus t of the way to corner 1. Finds the rows that take a pixel,
// counted from the box's corner, to (s, t, 1) / w. False if the quad is seen edge on.
static bool map_back(double corners[4][4], link_entry *entry)
{
    double columns[3][3];
    double depths[3];
    for (int i = 0; i < 3; i++) {
        double point[4];
        for (int j = 0; j < 4; j++) {
            point[j] = i == 2 ? corners[0][j] : corners[i == 0 ? 3 : 1][j] - corners[0][j];
        }
        columns[i][0] = point[0] - entry->box.min_x * point[3];
        columns[i][1] = point[1] - entry->box.min_y * point[3];
        columns[i][2] = point[3];
        depths[i] = point[2];
    }
    double rows[3][3];
    for (int i = 0; i < 9; i++) {
        const double *a = columns[(i / 3 + 1) % 3];
        const double *b = columns[(i / 3 + 2) % 3];
        rows[i / 3][i % 3] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    }
    double scale = 1 / (rows[0][0] * columns[0][0] + rows[0][1] * columns[0][1] + rows[0][2] * columns[0][2]);
    for (int j = 0; j < 3; j++) {
        for (int i = 0; i < 3; i++) {
            entry->rows[i][j] = (float)(rows[i][j] * scale);
        }
        entry->depth[j] = (float)((rows[0][j] * depths[0] + rows[1][j] * depths[1] + rows[2][j] * depths[2]) * scale);
    }
    return isfinite(scale);
}

static void describe_quad(const gesso_gl *gl, const gesso_draw_clip *link, link_entry *entry)
{
    const gesso_draw_item *item = &gl->list->items[link->first_item];
    const gesso_vertex *vertices = &gl->list->vertices[item->first_vertex];
    double corners[4][4];
    for (int i = 0; i < 16; i++) {
        corners[i / 4][i % 4] = through_row(gl->list, item, i % 4, vertices[i / 4].x, vertices[i / 4].y);
    }
    entry->flags |= snap_if_square(corners, &entry->box) ? 0U : LINK_TURNED;
    const float place[4] = {vertices[0].u, 1 - vertices[0].v, vertices[2].u - vertices[0].u,
                            vertices[0].v - vertices[2].v};
    memcpy(entry->place, place, sizeof place);
    if (!map_back(corners, entry) || !is_finite(place[2] + place[3])) {
        entry->box = (gesso_box){0};
    }
    entry->texture = heap_reference(&gl->heap, TABLE_TEXTURES, item->texture);
    if (style_flags(gl->list, item) & GESSO_STYLE_BOX) {
        entry->flags |= LINK_BOX;
        entry->texture = heap_texel(&gl->heap, TABLE_STYLES, item->style);
    }
    entry->rows[0][3] = floorf(clamp_float((float)vertices[0].color.a * item->tint.a, 0, 255) + 0.5F) / 255;
    entry->rows[1][3] = cutoff_of(link, item);
}

static void describe_rect(const gesso_draw_clip *link, link_entry *entry)
{
    entry->flags = GESSO_BATCH_RECT | (link->flags & GESSO_CLIP_BY_MINIMUM ? LINK_BY_MINIMUM : 0U);
    entry->box = link->box;
    for (int i = 0; i < 9; i++) {
        entry->rows[i / 3][i % 3] = link->map[i];
    }
    entry->rows[0][3] = link->slope.x;
    entry->rows[1][3] = link->slope.y;
}

static void describe_shape(const gesso_gl *gl, uint32_t index, link_entry *entry)
{
    const gesso_draw_clip *link = &gl->list->clips[index];
    const gesso_batch_clip *planned = &gl->plan.clips[index];
    entry->flags = (uint32_t)planned->method | (link->flags & GESSO_CLIP_INVERT ? LINK_INVERT : 0U);
    entry->shape_clip = heap_reference(&gl->heap, TABLE_LINKS, link->shape_clip);
    entry->box = box_of_pixels(planned->area);
    if (planned->method == GESSO_BATCH_QUAD) {
        describe_quad(gl, link, entry);
        return;
    }
    entry->place[0] = (float)(planned->x - planned->area.left);
    entry->place[1] = (float)(planned->y - planned->area.top);
    entry->place[2] = (float)planned->page;
}

void gesso__gl_write_links(gesso_gl *gl)
{
    uint32_t *features = gl->chain_features.items;
    features[0] = 0;
    for (uint32_t i = 1; i < gl->list->clip_count; i++) {
        const gesso_draw_clip *link = &gl->list->clips[i];
        link_entry entry = {.parent = heap_reference(&gl->heap, TABLE_LINKS, link->parent),
                            .bounds = box_of_pixels(gl->plan.clips[i].bounds)};
        features[i] = features[link->parent] | FEATURE_CLIPS;
        if (link->kind == GESSO_CLIP_RECT) { // Even one that is in no chain may clip a shape.
            describe_rect(link, &entry);
        } else {
            describe_shape(gl, i, &entry);
            features[i] |= FEATURE_MASKS | (entry.flags & LINK_BOX ? FEATURE_STYLES : 0U);
        }
        heap_write(&gl->heap, TABLE_LINKS, i, &entry, sizeof entry);
    }
}
