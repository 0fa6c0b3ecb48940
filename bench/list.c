#include "list.h"

#include <math.h>

static gesso_font create_monospaced_font(gesso_context *ui)
{
    static const uint8_t texels[32 * 32];
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = 32;
    texture.format = GESSO_TEXTURE_ALPHA;
    texture.pixels = texels;
    texture.mipmaps = false;
    gesso_texture atlas = gesso_texture_create(ui, &texture);
    const gesso_baked_glyph glyphs[] = {{.metrics = {.advance = LETTER_WIDTH}},
                                        {1, {6, 10, 1, 10, LETTER_WIDTH}, 1, 0, {11, 11, 6, 10}}};
    gesso_baked_character characters[27] = {{' ', 0, 1}};
    for (uint32_t i = 0; i < 26; i++) {
        characters[i + 1] = (gesso_baked_character){'a' + i, 1, 1};
    }
    gesso_font_info font = gesso_font_info_default();
    font.face =
        (gesso_face_metrics){.point_size = 16, .scale = 1, .line_height = LINE_HEIGHT, .ascent = 12, .descent = -4};
    font.characters = characters;
    font.character_count = 27;
    font.glyphs = glyphs;
    font.glyph_count = 2;
    font.atlases = &atlas;
    font.atlas_count = 1;
    return gesso_font_create(ui, &font);
}

static void write_words(uint32_t *seed, char *words)
{
    for (uint32_t count = 20 + bench_random(seed, 41); count > 0; count--) {
        for (uint32_t letters = 2 + bench_random(seed, 7); letters > 0; letters--) {
            *words++ = (char)('a' + bench_random(seed, 26));
        }
        *words++ = count > 1 ? ' ' : 0;
    }
}

row_label *list_labels(uint32_t rows)
{
    row_label *labels = bench_alloc(rows * sizeof *labels);
    uint32_t seed = 10;
    for (uint32_t i = 0; i < rows; i++) {
        write_words(&seed, labels[i].words);
    }
    return labels;
}

gesso_vec2 next_leaf_size(uint32_t *seed)
{
    float width = (float)(40 + bench_random(seed, 80));
    return (gesso_vec2){width, (float)(16 + bench_random(seed, 17))};
}

// The components that every row is made of.
typedef struct row_parts {
    gesso_image row_image, leaf_image;
    gesso_horizontal_layout_group group;
    gesso_layout_element element;
} row_parts;

static row_parts make_row_parts(void)
{
    row_parts parts = {gesso_image_default(), gesso_image_default(), gesso_horizontal_layout_group_default(),
                       gesso_layout_element_default()};
    parts.row_image.color = gesso_rgb(0x303848);
    parts.leaf_image.color = gesso_rgb(0x6080c0);
    parts.group.padding = (gesso_padding){ROW_PADDING, ROW_PADDING, ROW_PADDING, ROW_PADDING};
    parts.group.spacing = LEAF_GAP;
    parts.group.child_force_expand_width = parts.group.child_force_expand_height = false;
    return parts;
}

// `label` may be null.
static void add_row(gesso_context *ui, gesso_node content, row_parts *parts, uint32_t *seed, const gesso_text *label)
{
    gesso_node row = gesso_node_create(ui, content, NULL);
    bench_check(ui, gesso_image_set(ui, row, &parts->row_image));
    bench_check(ui, gesso_horizontal_layout_group_set(ui, row, &parts->group));
    for (int i = 0; i < LEAVES_IN_ROW; i++) {
        gesso_vec2 size = next_leaf_size(seed);
        bool is_label = label && i == FLEXIBLE_LEAF;
        parts->element.preferred_width = is_label ? 0 : size.x;
        parts->element.preferred_height = is_label ? -1 : size.y;
        parts->element.flexible_width = i == FLEXIBLE_LEAF ? 1 : -1;
        gesso_node leaf = gesso_node_create(ui, row, NULL);
        bench_check(ui, is_label ? gesso_text_set(ui, leaf, label) : gesso_image_set(ui, leaf, &parts->leaf_image));
        bench_check(ui, gesso_layout_element_set(ui, leaf, &parts->element));
    }
}

static gesso_node add_content(gesso_context *ui, gesso_node viewport)
{
    gesso_node content = gesso_node_create(ui, viewport, "Content");
    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = transform.pivot = (gesso_vec2){0, 1};
    transform.size_delta.x = LIST_WIDTH;
    gesso_vertical_layout_group group = gesso_vertical_layout_group_default();
    group.spacing = ROW_GAP;
    group.child_force_expand_height = false;
    gesso_content_size_fitter fitter = gesso_content_size_fitter_default();
    fitter.vertical_fit = GESSO_FIT_PREFERRED_SIZE;
    bench_check(ui, gesso_transform_set(ui, content, &transform));
    bench_check(ui, gesso_vertical_layout_group_set(ui, content, &group));
    bench_check(ui, gesso_content_size_fitter_set(ui, content, &fitter));
    return content;
}

// Against the heights that were worked out apart from Gesso. Each label asks for a hundredth more than its lines, as
// TextMeshPro does.
static void check_height(float height, uint32_t rows, bool has_labels)
{
    bool wrong = has_labels ? rows == 1000 && fabsf(height - 45494) > 6
                            : (rows == 1000 && height != 40736) || (rows == 10000 && height != 407398);
    if (wrong) {
        bench_fail("a list of %u rows is %g high", rows, (double)height);
    }
}

long_list list_create(uint32_t rows, const row_label *labels, const gesso_config *config)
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
    gesso_text label = gesso_text_default();
    label.font = labels ? create_monospaced_font(ui) : label.font;
    label.font_size = 16;
    row_parts parts = make_row_parts();
    uint32_t seed = LIST_SEED;
    for (uint32_t i = 0; i < rows; i++) {
        label.text = labels ? labels[i].words : NULL;
        add_row(ui, list.content, &parts, &seed, labels ? &label : NULL);
    }
    list.middle_row = gesso_node_child(ui, list.content, (int32_t)(rows / 2));
    bench_check(ui, gesso_settle(ui));
    list.height = gesso_node_rect(ui, list.content).height;
    check_height(list.height, rows, labels);
    return list;
}

void list_show(const long_list *list)
{
    bench_check(list->ui, gesso_node_set_position(list->ui, list->content, 0, list->height / 2));
    bench_check(list->ui, gesso_update(list->ui, 0));
}

long_list list_build(uint32_t rows, const gesso_config *config)
{
    long_list list = list_create(rows, NULL, config);
    list_show(&list);
    return list;
}

float list_scroll_offset(const long_list *list, uint32_t count)
{
    return list->height / 2 + (count % 2 ? 0.0F : 7.0F);
}
