// Writes boxes and gradients to the heap, as shaders/style.glsl reads them.
#include "render/gl/renderer.h"

typedef struct gradient_entry {
    gesso_color colors[3]; // Premultiplied.
    gesso_vec2 origin, axis;
    gesso_vec2 starts, slopes;
    gesso_vec3 dither;
    float is_radial;
} gradient_entry;

typedef struct style_entry {
    uint32_t flags;
    float border_width, shadow_width, unused;
    gesso_vec2 half_size, shadow_half_size;
    float radii[4], shadow_radii[4];
    gesso_vec2 shadow_offset, spare;
    gesso_color border_color, shadow_color;
    gradient_entry fill, gradient;
} style_entry;

enum { STYLE_FILL_VARIES = 4 }; // Beside the gesso_style_flag bits.

static gesso_color premultiplied_bytes(const gesso_gl *gl, gesso_color32 bytes)
{
    gesso_color color = decoded_bytes(&gl->channels, gl->list->color_space, bytes);
    return (gesso_color){color.r * color.a, color.g * color.a, color.b * color.a, color.a};
}

static gradient_entry describe_gradient(const gesso_gl *gl, const gesso_draw_gradient *gradient)
{
    const gesso_color32 *colors = gradient->colors;
    gesso_color dither = gesso__dither_reach(&gl->channels, gl->list->color_space, gradient);
    return (gradient_entry){
        {premultiplied_bytes(gl, colors[0]), premultiplied_bytes(gl, colors[1]), premultiplied_bytes(gl, colors[2])},
        gradient->origin,
        gradient->axis,
        gradient->starts,
        gradient->slopes,
        {dither.r, dither.g, dither.b},
        gradient->is_radial ? 1.0F : 0.0F};
}

static void describe_box(const gesso_gl *gl, const gesso_draw_box *box, style_entry *entry)
{
    entry->flags |= is_one_color(&box->fill) ? 0U : STYLE_FILL_VARIES;
    entry->border_width = box->border_width;
    entry->shadow_width = box->shadow_width;
    entry->half_size = box->outline.half_size;
    entry->shadow_half_size = box->shadow.half_size;
    memcpy(entry->radii, box->outline.radii, sizeof entry->radii);
    memcpy(entry->shadow_radii, box->shadow.radii, sizeof entry->shadow_radii);
    entry->shadow_offset = box->shadow_offset;
    entry->border_color = premultiplied_bytes(gl, box->border_color);
    entry->shadow_color = premultiplied_bytes(gl, box->shadow_color);
    entry->fill = describe_gradient(gl, &box->fill);
}

void gesso__gl_write_styles(gesso_gl *gl, bool follows)
{
    const gesso_draw_list *list = gl->list;
    for (const gesso_draw_item *item = list->items; list->style_count && item < list->items + list->item_count;
         item++) {
        if (!item->style || (follows && !(item->flags & GESSO_ITEM_NEW_GEOMETRY))) {
            continue;
        }
        const gesso_draw_style *style = &list->styles[item->style];
        style_entry entry = {.flags = style->flags & (GESSO_STYLE_BOX | GESSO_STYLE_GRADIENT)};
        size_t size = offsetof(style_entry, gradient);
        if (style->flags & GESSO_STYLE_BOX) {
            describe_box(gl, &style->box, &entry);
        }
        if (style->flags & GESSO_STYLE_GRADIENT) {
            entry.gradient = describe_gradient(gl, &style->gradient);
            size = sizeof entry;
        }
        heap_write(&gl->heap, TABLE_STYLES, item->style, &entry, size);
    }
}
