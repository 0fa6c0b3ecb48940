#include "render/reference.h"

#include <math.h>
#include <stdlib.h>

#include "render/reference_field.h"
#include "render/scene.h"

typedef struct image {
    int width, height;
    color *texels;
} image;

enum { LEVELS = 15 };

struct reference {
    const gesso_draw_list *list;
    image levels[SCENE_TEXTURES][LEVELS];
};

// The pixel being worked out.
typedef struct probe {
    const reference *renderer;
    double x, y;
    bool on_a_tie;
} probe;

double srgb_to_linear(double value)
{
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static color read_texel(const gesso_draw_texture *texture, size_t index, bool linear)
{
    if (texture->format == GESSO_TEXTURE_ALPHA) {
        double alpha = texture->pixels[index] / 255.0;
        return (color){{alpha, alpha, alpha, alpha}};
    }
    const uint8_t *bytes = texture->pixels + index * 4;
    color texel = {{0, 0, 0, bytes[3] / 255.0}};
    for (int i = 0; i < 3; i++) {
        double straight = bytes[i] / (texture->format == GESSO_TEXTURE_RGBA ? 255.0 : fmax(bytes[3], 1));
        texel.c[i] = (linear && texture->srgb ? srgb_to_linear(straight) : straight) * texel.c[3];
    }
    return texel;
}

static image new_image(int width, int height)
{
    image made = {width, height, calloc((size_t)width * (size_t)height, sizeof(color))};
    if (!made.texels) {
        abort();
    }
    return made;
}

static void add_scaled(color *sum, color term, double weight)
{
    for (int i = 0; i < 4; i++) {
        sum->c[i] += term.c[i] * weight;
    }
}

static int wrap_index(int index, int size, int32_t wrap)
{
    if (wrap == GESSO_WRAP_REPEAT) {
        return (index + size) % size;
    }
    return (int)fmin(fmax(index, 0), size - 1);
}

static color texel_at(const image *level, int x, int y, int32_t wrap_u, int32_t wrap_v)
{
    return level->texels[wrap_index(y, level->height, wrap_v) * level->width + wrap_index(x, level->width, wrap_u)];
}

static image halve(const image *larger)
{
    image level = new_image((larger->width + 1) / 2, (larger->height + 1) / 2);
    for (int y = 0; y < 2 * level.height; y++) {
        for (int x = 0; x < 2 * level.width; x++) {
            add_scaled(&level.texels[y / 2 * level.width + x / 2],
                       texel_at(larger, x, y, GESSO_WRAP_CLAMP, GESSO_WRAP_CLAMP), 0.25);
        }
    }
    return level;
}

reference *reference_create(const gesso_draw_list *list)
{
    reference *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        abort();
    }
    renderer->list = list;
    for (uint32_t slot = 0; slot < list->texture_count; slot++) {
        const gesso_draw_texture *texture = &list->textures[slot];
        image *level = renderer->levels[slot];
        *level = new_image(texture->width, texture->height);
        for (int i = 0; i < texture->width * texture->height; i++) {
            level->texels[i] = read_texel(texture, (size_t)i, list->color_space == GESSO_COLOR_SPACE_LINEAR);
        }
        for (; texture->mipmaps && level->width * level->height > 1; level++) {
            level[1] = halve(level);
        }
    }
    return renderer;
}

void reference_destroy(reference *renderer)
{
    for (int i = 0; i < SCENE_TEXTURES * LEVELS; i++) {
        free(renderer->levels[i / LEVELS][i % LEVELS].texels);
    }
    free(renderer);
}

static double wrap_coordinate(double value, int32_t wrap)
{
    switch (wrap) {
    case GESSO_WRAP_REPEAT:
        return value - floor(value);
    case GESSO_WRAP_MIRROR:
        return fabs(value - 2 * round(value / 2));
    case GESSO_WRAP_MIRROR_ONCE:
        return unit(fabs(value));
    default:
        return unit(value);
    }
}

static bool near_whole(double value, double margin)
{
    return fabs(value - round(value)) < margin;
}

// `rate` is how many texels a pixel spans on the axis that is shrunk less, and `blur` on the other.
static color sample(probe *at, uint32_t slot, double u, double v, double rate, double blur)
{
    const gesso_draw_texture *texture = &at->renderer->list->textures[slot];
    const image *levels = at->renderer->levels[slot];
    int number = 0;
    while (levels[number + 1].texels && log2(rate) > number + 0.5) {
        number++;
    }
    double shrink = 1 << number;
    // Moving a vertex by a 512th of a pixel is allowed, and shows in noise that is much shrunk.
    at->on_a_tie |= (texture->mipmaps && rate > 1 && near_whole(log2(rate) + 0.5, 0.01)) || blur / shrink > 4;
    double s = wrap_coordinate(u, texture->wrap_u);
    double t = 1 - wrap_coordinate(v, texture->wrap_v);
    // Levels of odd sizes do not repeat exactly.
    at->on_a_tie |= number > 0 && (near_whole(u, 0.002) || near_whole(v, 0.002));
    double x = s * texture->width / shrink;
    double y = t * texture->height / shrink;
    if (texture->filter == GESSO_FILTER_POINT) {
        at->on_a_tie |= (near_whole(x, 0.02) && s > 0 && s < 1) || (near_whole(y, 0.02) && t > 0 && t < 1);
        return texel_at(&levels[number], (int)x, (int)y, texture->wrap_u, texture->wrap_v);
    }
    double left = floor(x - 0.5);
    double top = floor(y - 0.5);
    color sum = {{0}};
    for (int i = 0; i < 4; i++) {
        int column = (int)left + i % 2;
        int row = (int)top + i / 2;
        add_scaled(&sum, texel_at(&levels[number], column, row, texture->wrap_u, texture->wrap_v),
                   (1 - fabs(column + 0.5 - x)) * (1 - fabs(row + 0.5 - y)));
    }
    return sum;
}

typedef struct triangle {
    const gesso_vertex *vertices[3];
    double clip[3][4];
} triangle;

// Where the ray through a point of the screen meets the triangle's plane: the weights of its corners.
// Returns whether that is in the triangle and in view.
static bool hit(const triangle *shape, double x, double y, double weights[3])
{
    double total = 0;
    for (int i = 0; i < 3; i++) {
        const double *a = shape->clip[(i + 1) % 3];
        const double *b = shape->clip[(i + 2) % 3];
        weights[i] = (a[0] - x * a[3]) * (b[1] - y * b[3]) - (b[0] - x * b[3]) * (a[1] - y * a[3]);
        total += weights[i];
    }
    double z = 0;
    double w = 0;
    for (int i = 0; i < 3; i++) {
        weights[i] /= total;
        z += weights[i] * shape->clip[i][2];
        w += weights[i] * shape->clip[i][3];
    }
    return weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0 && w > 0 && z >= 0 && z <= w;
}

static const double NUDGE = 0.005;

// The vertices' first texture coordinates, or with a pattern, those of that.
static void coordinates_at(const triangle *shape, const gesso_draw_pattern *pattern, double x, double y, double uv[2])
{
    double weights[3];
    hit(shape, x, y, weights);
    uv[0] = uv[1] = 0;
    for (int i = 0; i < 3; i++) {
        const gesso_vertex *vertex = shape->vertices[i];
        double face_u = vertex->u1 < -0.5 ? vertex->u1 + 2 : vertex->u1;
        uv[0] += weights[i] * (pattern ? face_u * pattern->tiling.x + pattern->offset.x : vertex->u);
        uv[1] += weights[i] * (pattern ? vertex->v1 * pattern->tiling.y + pattern->offset.y : vertex->v);
    }
}

// Where a pixel is in a texture, and how many texels it spans on each axis.
typedef struct footprint {
    double u, v, rate_u, rate_v;
} footprint;

static footprint footprint_in(const probe *at, const triangle *shape, const gesso_draw_pattern *pattern, uint32_t slot)
{
    double here[2];
    double right[2];
    double below[2];
    coordinates_at(shape, pattern, at->x, at->y, here);
    coordinates_at(shape, pattern, at->x + NUDGE, at->y, right);
    coordinates_at(shape, pattern, at->x, at->y + NUDGE, below);
    const gesso_draw_texture *texture = &at->renderer->list->textures[slot];
    return (footprint){here[0], here[1], hypot(right[0] - here[0], below[0] - here[0]) * texture->width / NUDGE,
                       hypot(right[1] - here[1], below[1] - here[1]) * texture->height / NUDGE};
}

static color texel_under(probe *at, const triangle *shape, const gesso_draw_pattern *pattern, uint32_t slot)
{
    footprint under = footprint_in(at, shape, pattern, slot);
    return sample(at, slot, under.u, under.v, fmin(under.rate_u, under.rate_v), fmax(under.rate_u, under.rate_v));
}

// What a triangle gives a pixel, before the clip factor.
typedef struct fragment {
    color value;
    double vertex_alpha; // Of a distance field, whose value is still without it.
} fragment;

static fragment shade_field(probe *at, const gesso_draw_item *item, const triangle *shape, color vertex)
{
    const gesso_draw_list *list = at->renderer->list;
    const gesso_draw_material *material = &list->materials[item->material];
    footprint under = footprint_in(at, shape, NULL, item->texture);
    const field_input input = {material,
                               &list->textures[item->texture],
                               list->color_space == GESSO_COLOR_SPACE_LINEAR,
                               shape->vertices[0]->u1 < -0.5,
                               under.u,
                               under.v,
                               under.rate_u,
                               under.rate_v,
                               item->facing,
                               vertex,
                               texel_under(at, shape, &material->face, material->face.texture),
                               texel_under(at, shape, &material->outline, material->outline.texture),
                               texel_under(at, shape, &material->face, material->bump_texture)};
    return (fragment){reference_field(&input, &at->on_a_tie), vertex.c[3]};
}

// The alpha that the alpha clip sees, or 0 if that removes it.
static double tested_alpha(probe *at, const gesso_draw_item *item, fragment source, double factor, bool *removed)
{
    uint32_t flags = item->material ? at->renderer->list->materials[item->material].flags : 0;
    double alpha = source.value.c[3] * factor * (flags & GESSO_PAINT_MOBILE ? source.vertex_alpha : 1);
    *removed = (flags & GESSO_PAINT_ALPHA_CLIP) && alpha < 0.001;
    at->on_a_tie |= (flags & GESSO_PAINT_ALPHA_CLIP) && alpha > 0 && alpha < 0.004;
    return *removed ? 0 : alpha;
}

static color tinted(const gesso_draw_list *list, gesso_color32 bytes, gesso_color tint)
{
    color value = {
        {(float)bytes.r * tint.r, (float)bytes.g * tint.g, (float)bytes.b * tint.b, (float)bytes.a * tint.a}};
    for (int i = 0; i < 4; i++) {
        value.c[i] = unit(round(value.c[i]) / 255);
        value.c[i] = i < 3 && list->color_space == GESSO_COLOR_SPACE_LINEAR ? srgb_to_linear(value.c[i]) : value.c[i];
    }
    return value;
}

static fragment shade(probe *at, const gesso_draw_item *item, const triangle *shape)
{
    double weights[3];
    double unused[3];
    bool inside = hit(shape, at->x, at->y, weights);
    for (int i = 0; i < 4; i++) {
        at->on_a_tie |=
            inside != hit(shape, at->x + (i % 2 ? NUDGE : -NUDGE), at->y + (i / 2 ? NUDGE : -NUDGE), unused);
    }
    color result = {{0}};
    if (!inside) {
        return (fragment){result, 0};
    }
    for (int i = 0; i < 3; i++) {
        add_scaled(&result, tinted(at->renderer->list, shape->vertices[i]->color, item->tint), weights[i]);
    }
    if (item->material) {
        return shade_field(at, item, shape, result);
    }
    color texel = texel_under(at, shape, NULL, item->texture);
    double alpha = round(result.c[3] * 255) / 255;
    for (int i = 0; i < 4; i++) {
        result.c[i] = texel.c[i] * (i < 3 ? result.c[i] : 1) * alpha;
    }
    return (fragment){result, 1};
}

static bool within(const probe *at, gesso_pixel_box box)
{
    return at->x > box.left && at->x < box.right && at->y > box.top && at->y < box.bottom;
}

static uint32_t triangle_count(const probe *at, const gesso_draw_item *item)
{
    if (!within(at, item->bounds)) {
        return 0;
    }
    return item->index_count ? item->index_count / 3 : item->vertex_count / 2;
}

static fragment shade_triangle(probe *at, const gesso_draw_item *item, uint32_t number)
{
    static const uint32_t quad[6] = {0, 1, 2, 2, 3, 0};
    const gesso_draw_list *list = at->renderer->list;
    const float *m = list->transforms[item->transform].m;
    triangle shape;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t index = item->index_count ? list->indices[item->first_index + 3 * number + i]
                                           : number / 2 * 4 + quad[number % 2 * 3 + i];
        const gesso_vertex *vertex = shape.vertices[i] = &list->vertices[item->first_vertex + index];
        for (int j = 0; j < 4; j++) {
            shape.clip[i][j] = m[j] * ((double)vertex->x + item->offset.x) +
                               m[4 + j] * ((double)vertex->y + item->offset.y) + m[12 + j];
        }
    }
    return shade(at, item, &shape);
}

static double rect_factor(const probe *at, const gesso_draw_clip *link)
{
    const float *m = link->map;
    double w = m[6] * at->x + m[7] * at->y + m[8];
    double x = (m[0] * at->x + m[1] * at->y + m[2]) / w;
    double y = (m[3] * at->x + m[4] * at->y + m[5]) / w;
    double across = unit(fmin(x - link->box.min_x, link->box.max_x - x) * link->slope.x);
    double down = unit(fmin(y - link->box.min_y, link->box.max_y - y) * link->slope.y);
    return (w > 0) * (link->flags & GESSO_CLIP_BY_MINIMUM ? fmin(across, down) : across * down);
}

static double shape_factor(probe *at, const gesso_draw_clip *link)
{
    const gesso_draw_list *list = at->renderer->list;
    double fade = link->shape_clip ? rect_factor(at, &list->clips[link->shape_clip]) : 1;
    double uncovered = 1;
    for (uint32_t i = 0; i < link->item_count; i++) {
        const gesso_draw_item *item = &list->items[link->first_item + i];
        for (uint32_t j = 0; j < triangle_count(at, item); j++) {
            bool removed;
            double alpha = tested_alpha(at, item, shade_triangle(at, item, j), fade, &removed);
            if (!(link->flags & GESSO_CLIP_SOFT)) {
                at->on_a_tie |= alpha > 0 && fabs(alpha - item->cutoff) < 0.01;
                alpha = alpha >= item->cutoff;
            }
            uncovered *= 1 - alpha;
        }
    }
    return link->flags & GESSO_CLIP_INVERT ? uncovered : 1 - uncovered;
}

static double chain_factor(probe *at, uint32_t index)
{
    if (index == 0) {
        return 1;
    }
    const gesso_draw_clip *link = &at->renderer->list->clips[index];
    double parent = chain_factor(at, link->parent);
    double own =
        within(at, link->bounds) * (link->kind == GESSO_CLIP_RECT ? rect_factor(at, link) : shape_factor(at, link));
    return link->flags & GESSO_CLIP_BY_MINIMUM ? fmin(parent, own) : parent * own;
}

static void blend(probe *at, const gesso_draw_item *item, fragment source, double behind[4])
{
    const double *c = source.value.c;
    double factor = c[0] + c[1] + c[2] + c[3] > 0 ? chain_factor(at, item->clip) : 0;
    bool removed;
    tested_alpha(at, item, source, factor, &removed);
    factor *= removed ? 0 : source.vertex_alpha;
    for (int i = 0; i < 4; i++) {
        behind[i] = unit(unit(c[i] * factor) + behind[i] * (1 - c[3] * factor));
    }
}

reference_pixel reference_render(const reference *renderer, int32_t x, int32_t y)
{
    probe at = {renderer, x + 0.5, y + 0.5, false};
    reference_pixel pixel = {0};
    for (uint32_t i = 0; i < renderer->list->item_count; i++) {
        const gesso_draw_item *item = &renderer->list->items[i];
        for (uint32_t j = 0; j < triangle_count(&at, item) && !(item->flags & GESSO_ITEM_HIDDEN); j++) {
            blend(&at, item, shade_triangle(&at, item, j), pixel.channels);
        }
    }
    pixel.on_a_tie = at.on_a_tie;
    return pixel;
}
