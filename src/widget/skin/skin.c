// The calls that make a whole widget.
#include "tree/tree.h"
#include "widget/skin/parts.h"

static void make_label(skin_job *job, gesso_node node)
{
    gesso_text text = gesso_text_default();
    text.text = job->text;
    text.color = job->theme.text_color;
    text.font = job->theme.font;
    text.font_size = job->theme.font_size;
    text.vertical_alignment = GESSO_VERTICAL_MIDDLE;
    text.raycast_target = false;
    SKIN_STEP(job, gesso_text_set(job->ui, node, &text));
    SKIN_STEP(job, gesso_node_set_size(job->ui, node, sized(job, 260), sized(job, 32)));
}

// A column that is as high as its members, unless a group above decides that.
static void make_stack(skin_job *job, gesso_node node, float padding, float spacing)
{
    gesso__skin_line(job, node, GESSO_AXIS_Y, padding, spacing);
    SKIN_STEP(job, gesso_node_set_size(job->ui, node, sized(job, 320) + 2 * padding, 0));
    gesso_node parent = gesso_node_parent(job->ui, node);
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(job->ui, parent, i)); i++) {
        if (type->arrange) {
            return;
        }
    }
    gesso_content_size_fitter fitter = gesso_content_size_fitter_default();
    fitter.vertical_fit = GESSO_FIT_PREFERRED_SIZE;
    SKIN_STEP(job, gesso_content_size_fitter_set(job->ui, node, &fitter));
}

static void make_panel(skin_job *job, gesso_node node)
{
    gesso__skin_surface(job, node, SHAPE_PILL, job->theme.panel_color, 1);
    make_stack(job, node, sized(job, 24), sized(job, 12));
}

static const struct {
    const char *name;
    void (*make)(skin_job *job, gesso_node node);
} KINDS[] = {
    [GESSO_SKIN_LABEL] = {"Label", make_label},
    [GESSO_SKIN_PANEL] = {"Panel", make_panel},
    [GESSO_SKIN_BUTTON] = {"Button", gesso__skin_button},
    [GESSO_SKIN_TOGGLE] = {"Toggle", gesso__skin_toggle},
    [GESSO_SKIN_RADIO] = {"Radio", gesso__skin_radio},
    [GESSO_SKIN_SLIDER] = {"Slider", gesso__skin_slider},
    [GESSO_SKIN_SCROLLBAR] = {"Scrollbar", gesso__skin_scrollbar},
    [GESSO_SKIN_SCROLL_RECT] = {"Scroll Rect", gesso__skin_scroll_rect},
    [GESSO_SKIN_DROPDOWN] = {"Dropdown", gesso__skin_dropdown},
    [GESSO_SKIN_INPUT_FIELD] = {"Input Field", gesso__skin_input_field},
};

static skin_job start_job(gesso_context *ui, gesso_node node, const char *text)
{
    return (skin_job){.ui = ui, .theme = gesso_theme_at(ui, node), .text = text ? text : ""};
}

gesso_result gesso_skin_apply(gesso_context *ui, gesso_node node, int32_t kind, const char *text)
{
    if (!find_changeable(ui, node)) {
        return gesso__refuse_node(ui, node);
    }
    if ((size_t)kind >= COUNT_OF(KINDS)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the kind of skin must be a gesso_skin_kind");
    }
    skin_job job = start_job(ui, node, text);
    KINDS[kind].make(&job, node);
    return job.result;
}

static gesso_node keep_if(gesso_context *ui, gesso_node node, bool is_whole)
{
    if (node.id && !is_whole) {
        gesso_node_destroy(ui, node);
    }
    return is_whole ? node : (gesso_node){0};
}

// `component`, if `type` is not null, is set before the parts are made.
static gesso_node create(gesso_context *ui, gesso_node parent, int32_t kind, const char *text,
                         const gesso_component_type *type, const void *component)
{
    gesso_node node = gesso_node_create(ui, parent, text && *text ? text : KINDS[kind].name);
    return keep_if(ui, node,
                   node.id && (!type || gesso_component_add(ui, node, type, component) == GESSO_OK) &&
                       gesso_skin_apply(ui, node, kind, text) == GESSO_OK);
}

gesso_node gesso_label_create(gesso_context *ui, gesso_node parent, const char *text)
{
    return create(ui, parent, GESSO_SKIN_LABEL, text, NULL, NULL);
}

gesso_node gesso_panel_create(gesso_context *ui, gesso_node parent)
{
    return create(ui, parent, GESSO_SKIN_PANEL, NULL, NULL, NULL);
}

gesso_node gesso_button_create(gesso_context *ui, gesso_node parent, const char *text)
{
    return create(ui, parent, GESSO_SKIN_BUTTON, text, NULL, NULL);
}

static gesso_node create_toggle(gesso_context *ui, gesso_node parent, int32_t kind, const char *text, bool is_on)
{
    gesso_toggle toggle = gesso_toggle_default();
    toggle.is_on = is_on;
    return create(ui, parent, kind, text, gesso_toggle_type(), &toggle);
}

gesso_node gesso_toggle_create(gesso_context *ui, gesso_node parent, const char *text, bool is_on)
{
    return create_toggle(ui, parent, GESSO_SKIN_TOGGLE, text, is_on);
}

static bool check_texts(gesso_context *ui, const char *const *texts, int32_t count)
{
    return (count >= 0 && (texts || count == 0)) ||
           gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the texts are null, or their count is negative") == GESSO_OK;
}

gesso_node gesso_radio_group_create(gesso_context *ui, gesso_node parent, const char *const *texts, int32_t count,
                                    int32_t chosen)
{
    gesso_node group = check_texts(ui, texts, count) ? gesso_node_create(ui, parent, "Radio Group") : (gesso_node){0};
    if (!group.id) {
        return group;
    }
    skin_job job = start_job(ui, group, NULL);
    make_stack(&job, group, 0, sized(&job, 4));
    bool is_whole = job.result == GESSO_OK;
    for (int32_t i = 0; is_whole && i < count; i++) {
        is_whole = create_toggle(ui, group, GESSO_SKIN_RADIO, texts[i], i == chosen).id != 0;
    }
    return keep_if(ui, group, is_whole);
}

gesso_node gesso_slider_create(gesso_context *ui, gesso_node parent, float min, float max, float value)
{
    gesso_slider slider = gesso_slider_default();
    slider.min_value = min;
    slider.max_value = max;
    slider.value = value;
    return create(ui, parent, GESSO_SKIN_SLIDER, NULL, gesso_slider_type(), &slider);
}

gesso_node gesso_scrollbar_create(gesso_context *ui, gesso_node parent, int32_t direction)
{
    gesso_scrollbar bar = gesso_scrollbar_default();
    bar.direction = direction;
    return create(ui, parent, GESSO_SKIN_SCROLLBAR, NULL, gesso_scrollbar_type(), &bar);
}

gesso_node gesso_scroll_rect_create(gesso_context *ui, gesso_node parent)
{
    return create(ui, parent, GESSO_SKIN_SCROLL_RECT, NULL, NULL, NULL);
}

gesso_node gesso_dropdown_create(gesso_context *ui, gesso_node parent, const char *const *texts, int32_t count,
                                 int32_t chosen)
{
    if (!check_texts(ui, texts, count)) {
        return (gesso_node){0};
    }
    gesso_option *options = gesso__alloc(&ui->allocator, (size_t)count, sizeof *options);
    if (!options) {
        gesso__out_of_memory(ui);
        return (gesso_node){0};
    }
    for (int32_t i = 0; i < count; i++) {
        options[i] = (gesso_option){.text = texts[i]};
    }
    gesso_dropdown dropdown = gesso_dropdown_default();
    dropdown.options = (gesso_options){options, count};
    dropdown.value = chosen;
    gesso_node node = create(ui, parent, GESSO_SKIN_DROPDOWN, NULL, gesso_dropdown_type(), &dropdown);
    gesso__free(&ui->allocator, options);
    return node;
}

gesso_node gesso_input_field_create(gesso_context *ui, gesso_node parent, const char *placeholder)
{
    return create(ui, parent, GESSO_SKIN_INPUT_FIELD, placeholder, NULL, NULL);
}

gesso_node gesso_skin_content(gesso_context *ui, gesso_node node)
{
    gesso_scroll_rect scroll;
    return gesso_scroll_rect_get(ui, node, &scroll) == GESSO_OK && scroll.content.id ? scroll.content : node;
}
