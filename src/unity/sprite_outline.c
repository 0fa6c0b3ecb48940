#include "unity/sprite_outline.h"

#include "base/polygon.h"
#include "base/scalar.h"

enum { MOST_POINTS = 1024 };

// The points of all the paths, and where each path's start.
typedef struct path_list {
    gesso_vec2 *points;
    uint32_t *starts;
    uint32_t count;
} path_list;

static bool surrounds(const path_list *paths, uint32_t path, gesso_vec2 point)
{
    uint32_t first = paths->starts[path];
    return gesso__polygon_holds(paths->points + first, paths->starts[path + 1] - first, point);
}

// A path within another is a hole, or an island in one. Both are covered by filling the outer path.
static bool is_within_another(const path_list *paths, uint32_t path)
{
    for (uint32_t other = 0; other < paths->count; other++) {
        bool is_within = other != path;
        for (uint32_t i = paths->starts[path]; is_within && i < paths->starts[path + 1]; i++) {
            is_within = surrounds(paths, other, paths->points[i]);
        }
        if (is_within) {
            return true;
        }
    }
    return false;
}

// They are saved from the middle of the rect.
static bool read_paths(unity_import *import, unity_field saved, float scale, gesso_rect rect, path_list *paths)
{
    paths->count = gesso__unity_count(saved);
    uint64_t total = 0;
    for (uint32_t i = 0; i < paths->count; i++) {
        total += gesso__unity_count(gesso__unity_item(saved, i));
    }
    if (total == 0 || total > MOST_POINTS || paths->count > MOST_POINTS) {
        return false;
    }
    paths->points = gesso__unity_alloc(import, (size_t)total, sizeof *paths->points);
    paths->starts = gesso__unity_alloc(import, paths->count + 1, sizeof *paths->starts);
    if (!paths->points || !paths->starts) {
        return false;
    }
    uint32_t end = paths->starts[0] = 0;
    for (uint32_t i = 0; i < paths->count; i++) {
        unity_field path = gesso__unity_item(saved, i);
        for (uint32_t j = 0; j < gesso__unity_count(path); j++) {
            float point[2] = {0};
            gesso__unity_field_numbers(import, gesso__unity_item(path, j), "outline", point, 2);
            paths->points[end++] = (gesso_vec2){clamp_float(point[0] * scale + 0.5F * rect.width, 0, rect.width),
                                                clamp_float(point[1] * scale + 0.5F * rect.height, 0, rect.height)};
        }
        paths->starts[i + 1] = end;
    }
    return true;
}

void gesso__unity_read_outline(unity_import *import, unity_field paths, float scale, gesso_sprite_info *sprite)
{
    path_list list;
    if (!read_paths(import, paths, scale, sprite->rect, &list)) {
        return;
    }
    uint32_t total = list.starts[list.count];
    uint32_t *indices = gesso__unity_alloc(import, total, 3 * sizeof *indices);
    uint32_t index_count = 0;
    for (uint32_t i = 0; indices && i < list.count; i++) {
        uint32_t corners[MOST_POINTS];
        uint32_t count = list.starts[i + 1] - list.starts[i];
        if (count < 3 || is_within_another(&list, i)) {
            continue;
        }
        for (uint32_t j = 0; j < count; j++) {
            corners[j] = list.starts[i] + j;
        }
        uint32_t added = gesso__triangulate(list.points, corners, count, indices + index_count);
        if (added == 0) {
            return;
        }
        index_count += added;
    }
    sprite->vertices = list.points;
    sprite->vertex_count = total;
    sprite->indices = indices;
    sprite->index_count = index_count;
}
