#include "stage.h"

static gesso_material add_rich_material(trial *run)
{
    gesso_material_info info = gesso_material_info_default();
    info.name = "rich";
    info.outline_width = info.underlay_offset_x = info.bevel_width = 0.3F;
    info.underlay = info.bevel_type = GESSO_SIDE_OUTER;
    info.glow = true;
    info.face_texture = info.outline_texture = info.bump_texture = run->texture;
    gesso_material material;
    RETRY_MAKE(run, material, gesso_material_create(run->ui, &info));
    return material;
}

static void add_text(trial *run, gesso_node parent, const char *words, gesso_material material)
{
    gesso_text text = gesso_text_default();
    text.text = words;
    text.font_size = 20;
    text.material = material;
    gesso_node node;
    RETRY_MAKE(run, node, gesso_node_create(run->ui, parent, "Text"));
    RETRY(run, gesso_node_set_size(run->ui, node, 70, 40));
    RETRY(run, gesso_text_set(run->ui, node, &text));
}

static void add_box(trial *run, gesso_node parent)
{
    gesso_box_style box = gesso_box_default();
    box.radius = box.shadow.blur = box.border.width = 3;
    box.gradient.to = gesso_rgb(0x3060C0);
    gesso_gradient gradient = gesso_gradient_default();
    gradient.ramp.kind = GESSO_GRADIENT_RADIAL;
    gradient.ramp.to = gesso_rgb(0xC06030);
    gesso_node node;
    RETRY_MAKE(run, node, gesso_node_create(run->ui, parent, "Box"));
    RETRY(run, gesso_node_set_size(run->ui, node, 40, 30));
    RETRY(run, gesso_box_set(run->ui, node, &box));
    RETRY(run, gesso_gradient_set(run->ui, node, &gradient));
}

void add_sampler(trial *run)
{
    gesso_material material = add_rich_material(run);
    const gesso_component_type *clips[] = {gesso_rect_mask_2d_type(), gesso_mask_type(), gesso_soft_clip_type()};
    for (size_t i = 0; i < COUNT_OF(clips); i++) {
        gesso_node panel = add_picture(run, gesso_root(run->ui), 80, 50);
        RETRY(run, gesso_node_set_rotation(run->ui, panel, 15 * (float)i));
        RETRY(run, gesso_node_set_position(run->ui, panel, 12 * (float)i - 12, 0));
        RETRY(run, gesso_component_add(run->ui, panel, clips[i], clips[i]->defaults));
        add_box(run, panel);
        add_text(run, panel, "l<b>i</b>", material);
        add_text(run, panel, "\n<u>il</u>", (gesso_material){0});
    }
}
