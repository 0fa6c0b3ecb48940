#include "list.h"

static void add_row(gesso_context *ui, gesso_node content, uint32_t *seed)
{
    gesso_image image = gesso_image_default();
    gesso_horizontal_layout_group group = gesso_horizontal_layout_group_default();
    group.padding = (gesso_padding){4, 4, 4, 4};
    group.spacing = 4;
    group.child_force_expand_width = group.child_force_expand_height = false;
    gesso_node row = gesso_node_create(ui, content, "Row");
    image.color = gesso_rgb(0x303848);
    bench_check(ui, gesso_image_set(ui, row, &image));
    bench_check(ui, gesso_horizontal_layout_group_set(ui, row, &group));

    image.color = gesso_rgb(0x6080c0);
    gesso_layout_element element = gesso_layout_element_default();
    for (int i = 0; i < LEAVES_IN_ROW; i++) {
        gesso_node leaf = gesso_node_create(ui, row, "Leaf");
        element.preferred_width = (float)(40 + bench_random(seed, 80));
        element.preferred_height = (float)(16 + bench_random(seed, 17));
        element.flexible_width = i == FLEXIBLE_LEAF ? 1 : -1;
        bench_check(ui, gesso_image_set(ui, leaf, &image));
        bench_check(ui, gesso_layout_element_set(ui, leaf, &element));
    }
}

static gesso_node add_content(gesso_context *ui, gesso_node viewport)
{
    gesso_node content = gesso_node_create(ui, viewport, "Content");
    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = transform.pivot = (gesso_vec2){0, 1};
    transform.size_delta.x = LIST_WIDTH;
    gesso_vertical_layout_group group = gesso_vertical_layout_group_default();
    group.spacing = 2;
    group.child_force_expand_height = false;
    gesso_content_size_fitter fitter = gesso_content_size_fitter_default();
    fitter.vertical_fit = GESSO_FIT_PREFERRED_SIZE;
    bench_check(ui, gesso_transform_set(ui, content, &transform));
    bench_check(ui, gesso_vertical_layout_group_set(ui, content, &group));
    bench_check(ui, gesso_content_size_fitter_set(ui, content, &fitter));
    return content;
}

long_list list_build(uint32_t rows, const gesso_config *config)
{
    gesso_context *ui = gesso_create(config);
    if (!ui) {
        bench_fail("out of memory");
    }
    long_list list = {.ui = ui, .viewport = gesso_node_create(ui, gesso_root(ui), "Viewport")};
    gesso_rect_mask_2d clip = gesso_rect_mask_2d_default();
    bench_check(ui, gesso_node_set_size(ui, list.viewport, LIST_WIDTH, LIST_HEIGHT));
    bench_check(ui, gesso_rect_mask_2d_set(ui, list.viewport, &clip));
    list.content = add_content(ui, list.viewport);
    uint32_t seed = 9;
    for (uint32_t i = 0; i < rows; i++) {
        add_row(ui, list.content, &seed);
    }
    list.middle_row = gesso_node_child(ui, list.content, (int32_t)(rows / 2));
    bench_check(ui, gesso_settle(ui));
    list.height = gesso_node_rect(ui, list.content).height;
    bench_check(ui, gesso_node_set_position(ui, list.content, 0, list.height / 2));
    bench_check(ui, gesso_update(ui, 0));
    return list;
}

void list_check(const long_list *list, uint32_t rows)
{
    if (list->height != (rows == 1000 ? 40736.0F : 407398.0F)) {
        bench_fail("a list of %u rows is %g high", rows, (double)list->height);
    }
}
