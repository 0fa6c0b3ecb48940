// The nodes and materials that show the text of the render workloads.
#include <stdlib.h>

#include "render.h"

static gesso_material create_material(gesso_context *ui, text_effect effect, gesso_texture picture)
{
    gesso_material_info info = gesso_material_info_default();
    info.outline_width = effect == OUTLINED ? 0.2F : 0;
    info.underlay = effect == SHADOWED ? GESSO_SIDE_OUTER : GESSO_SIDE_OFF;
    info.underlay_offset_x = 0.4F;
    info.underlay_offset_y = -0.4F;
    info.glow = effect == GLOWING;
    info.glow_outer = 0.5F;
    info.bevel_type = effect == BEVELLED ? GESSO_SIDE_OUTER : GESSO_SIDE_OFF;
    info.bevel_width = 0.3F;
    info.face_texture = effect == TEXTURED ? picture : (gesso_texture){0};
    return gesso_material_create(ui, &info);
}

gesso_text label_style(gesso_context *ui, float size, text_effect effect, gesso_texture picture)
{
    gesso_font_info font = gesso_font_info_default();
    void *file = bench_read_file(TEXT_FONT_FILE, &font.size);
    font.bytes = file;
    font.shape_all_scripts = false;
    gesso_text style = gesso_text_default();
    style.font = gesso_font_create(ui, &font);
    free(file);
    style.material = create_material(ui, effect, picture);
    style.font_size = size;
    style.font_style = effect == SLANTED ? GESSO_STYLE_ITALIC : GESSO_STYLE_NORMAL;
    style.enable_vertex_gradient = effect == SHADED;
    style.color_gradient.bottom_left = style.color_gradient.bottom_right = gesso_rgb(0x804020);
    style.kerning = false;
    style.text_wrapping_mode = GESSO_TEXT_NO_WRAP;
    style.vertical_alignment = GESSO_VERTICAL_BASELINE;
    return style;
}

gesso_node add_label(gesso_context *ui, gesso_node parent, gesso_text style, const label *run)
{
    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = (gesso_vec2){0, 1};
    transform.pivot.x = 0;
    transform.anchored_position = (gesso_vec2){run->x, -run->y};
    style.text = run->text;
    style.color = run->tint;
    gesso_node node = gesso_node_create(ui, parent, NULL);
    bench_check(ui, gesso_transform_set(ui, node, &transform));
    bench_check(ui, gesso_text_set(ui, node, &style));
    return node;
}
