// The edges of every triangle.
#include "show.h"

#include <math.h>

enum { PICTURE, TEXT, MASK_SHAPE };

static gesso_screen_vertex between(gesso_screen_vertex a, gesso_screen_vertex b, double t)
{
    return (gesso_screen_vertex){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t,
                                 a.w + (b.w - a.w) * t};
}

// How far inside each side of the box, and the camera's near and far planes, a vertex is.
static void room_of(gesso_screen_vertex v, gesso_pixel_box box, double room[6])
{
    room[0] = v.x - (box.left - 0.5) * v.w;
    room[1] = (box.right + 0.5) * v.w - v.x;
    room[2] = v.y - (box.top - 0.5) * v.w;
    room[3] = (box.bottom + 0.5) * v.w - v.y;
    room[4] = v.z;
    room[5] = v.w - v.z;
}

// Cuts an edge down to the part that can be seen in the box. False if there is none.
static bool cut_edge(gesso_screen_vertex *a, gesso_screen_vertex *b, gesso_pixel_box box)
{
    double from[6];
    double to[6];
    room_of(*a, box, from);
    room_of(*b, box, to);
    double start = 0;
    double end = 1;
    for (int i = 0; i < 6; i++) {
        if (from[i] < 0 && to[i] < 0) {
            return false;
        }
        start = from[i] < 0 ? fmax(start, from[i] / (from[i] - to[i])) : start;
        end = to[i] < 0 ? fmin(end, from[i] / (from[i] - to[i])) : end;
    }
    gesso_screen_vertex first = between(*a, *b, start);
    *b = between(*a, *b, end);
    *a = first;
    return start <= end && a->w > 0 && b->w > 0;
}

static size_t pixel_within(double place, int32_t low, int32_t high)
{
    return (size_t)fmin(fmax(place, low), high - 1);
}

static void draw_edge(diagram *shown, gesso_screen_vertex a, gesso_screen_vertex b, gesso_pixel_box box,
                      gesso_color32 color)
{
    if (!cut_edge(&a, &b, box)) {
        return;
    }
    double across = b.x / b.w - a.x / a.w;
    double down = b.y / b.w - a.y / a.w;
    int32_t steps = (int32_t)fmin(fmax(fabs(across), fabs(down)), LARGEST_SIDE) + 1;
    for (int32_t i = 0; i <= steps; i++) {
        size_t x = pixel_within(a.x / a.w + across * i / steps, box.left, box.right);
        size_t y = pixel_within(a.y / a.w + down * i / steps, box.top, box.bottom);
        shown->pixels[y * (size_t)shown->width + x] = color;
    }
}

static uint32_t kind_of(const gesso_context *ui, const gesso_draw_item *item)
{
    if (item->flags & GESSO_ITEM_HIDDEN) {
        return MASK_SHAPE;
    }
    return gesso_node_text(ui, item->node) ? TEXT : PICTURE;
}

bool show_wireframe(diagram *shown)
{
    static const char *const names[] = {"images", "text", "unseen shapes of masks"};
    static const gesso_color32 colors[] = {{80, 230, 255, 255}, {255, 212, 59, 255}, {255, 110, 220, 255}};
    const gesso_draw_list *list = gesso_get_draw_list(shown->opened->ui);
    unsigned triangles[3] = {0};
    unsigned vertices = 0;
    for (uint32_t i = 0; i < list->item_count; i++) {
        const gesso_draw_item *item = &list->items[i];
        uint32_t kind = kind_of(shown->opened->ui, item);
        uint32_t count = gesso_item_triangle_count(item);
        for (uint32_t index = 0; index < count; index++) {
            gesso_screen_vertex corners[3];
            gesso_item_triangle(list, item, index, corners);
            for (int j = 0; j < 3; j++) {
                draw_edge(shown, corners[j], corners[(j + 1) % 3], item->bounds, colors[kind]);
            }
        }
        triangles[kind] += count;
        vertices += item->vertex_count;
    }
    for (int kind = 0; kind < 3; kind++) {
        add_key(shown, colors[kind], "%s: %u", names[kind], triangles[kind]);
    }
    snprintf(shown->key.title, sizeof shown->key.title, "Wireframe: %u vertices in %u triangles", vertices,
             triangles[PICTURE] + triangles[TEXT] + triangles[MASK_SHAPE]);
    snprintf(shown->key.note, sizeof shown->key.note, "Triangles are cut off at the box round their clips.");
    return true;
}
