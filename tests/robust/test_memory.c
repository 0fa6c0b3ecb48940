// Each allocation fails in turn. The call says so, making it again gives the same outcome, and nothing leaks.
#include "stage.h"
#include "text/font_samples.h"

#include <string.h>

// What the first frame allocates has a test of its own, and so has the first text.
static void start_warm(trial *run, bool with_font)
{
    start_trial(run);
    gesso_node node = add_picture(run, gesso_root(run->ui), 20, 20);
    assert_true(!with_font || gesso_font_builtin(run->ui).id != 0);
    picture_at_rest(run);
    assert_ok(gesso_node_destroy(run->ui, node));
    let_memory_fail(run);
}

static void digest_picture(trial *run)
{
    uint64_t picture = picture_at_rest(run);
    assert_int_not_equal(picture, 0);
    digest_number(run, picture);
}

static void draw_first_frame(trial *run)
{
    let_memory_fail(run);
    start_trial(run);
    RETRY(run, gesso_profiler_start(run->ui, NULL));
    gesso_node node = add_picture(run, gesso_root(run->ui), 60, 40);
    RETRY(run, gesso_node_set_rotation(run->ui, node, 20));
    RETRY(run, gesso_component_add(run->ui, node, gesso_mask_type(), gesso_mask_type()->defaults));
    for (int i = 0; i < 70; i++) {
        gesso_node child = add_picture(run, node, 4, 4);
        RETRY(run, gesso_node_set_position(run->ui, child, (float)i - 35, (float)(i % 9)));
    }
    digest_picture(run);
    gesso_batcher_config config = gesso_batcher_config_default();
    config.allocator = counted_allocator(&run->memory);
    gesso_batcher *batcher;
    RETRY(run, (batcher = gesso_batcher_create(&config)) ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY);
    gesso_batch_plan plan;
    RETRY(run, gesso_batcher_plan(batcher, gesso_get_draw_list(run->ui), &plan));
    digest_bytes(run, plan.entries, plan.entry_count * sizeof *plan.entries);
    gesso_batcher_destroy(batcher);
    gesso_node found;
    RETRY_MAKE(run, found, gesso_find(run->ui, "Picture/Picture[41]"));
    digest_number(run, (uint64_t)gesso_node_sibling_index(run->ui, found));
}

static void a_first_frame_and_its_plan(void **state)
{
    (void)state;
    assert_true(fail_each_allocation("the first frame", draw_first_frame, NULL) > 50);
}

static void show_and_clone_component(trial *run)
{
    const gesso_component_type *type = run->given;
    start_warm(run, is_skinned(type) || type == gesso_text_type() || type == gesso_legacy_text_type());
    gesso_node node = add_stage(run, type);
    digest_picture(run);
    choose_modes(run, node, type, &(uint32_t){type->size});
    digest_number(run, picture_at_rest(run));
    if (node.id != gesso_root(run->ui).id) {
        gesso_node copy;
        RETRY(run, gesso_node_set_active(run->ui, node, false));
        RETRY_MAKE(run, copy, gesso_node_instantiate(run->ui, node, gesso_root(run->ui)));
        RETRY(run, gesso_node_set_parent(run->ui, copy, gesso_node_parent(run->ui, node)));
        RETRY(run, gesso_node_destroy(run->ui, node));
        digest_number(run, picture_at_rest(run));
    }
}

static void a_component_and_its_clone(void **state)
{
    const gesso_component_type *type = *state;
    assert_true(fail_each_allocation(type->name, show_and_clone_component, type) > 0);
}

static void add_text_assets(trial *run)
{
    gesso_context *ui = run->ui;
    sample_file file = sample_font_file();
    gesso_font font;
    RETRY_MAKE(run, font, gesso_font_from_memory(ui, "blocks", file.bytes, file.size));
    gesso_font_settings settings = gesso_font_settings_get(ui);
    settings.fallbacks = &font;
    settings.fallback_count = 1;
    RETRY(run, gesso_font_settings_set(ui, &settings));
    gesso_material_info paint = gesso_material_info_default();
    paint.name = "edged";
    paint.outline_width = 0.3F;
    paint.face_texture = run->texture;
    gesso_font_links links = gesso_font_links_get(ui, font);
    RETRY_MAKE(run, links.material, gesso_material_create(ui, &paint));
    gesso_font builtin;
    RETRY_MAKE(run, builtin, gesso_font_builtin(ui));
    links.fallbacks = &builtin;
    links.fallback_count = 1;
    RETRY(run, gesso_font_links_set(ui, font, &links));
    gesso_text_sprites_info sheet = gesso_text_sprites_info_default();
    sheet.texture = run->texture;
    sheet.name = "icons";
    sheet.sprites = &(gesso_text_sprite){.name = "dot", .rect = {0, 0, 8, 8}};
    sheet.sprite_count = 1;
    gesso_text_sprites sprites;
    RETRY_MAKE(run, sprites, gesso_text_sprites_create(ui, &sheet));
    RETRY(run, gesso_text_style_define(ui, "loud", "<color=red>", "</color>"));
    RETRY(run, gesso_text_gradient_define(ui, "dusk", &(gesso_text_gradient){.top_left = {1, 0, 0, 1}}));
}

static void ask_about_text(trial *run, gesso_node node)
{
    gesso_text_info info;
    RETRY(run, gesso_text_get_info(run->ui, node, &info));
    digest_bytes(run, &info.bounds, sizeof info.bounds);
    digest_number(run, info.missing_count);
    gesso_text_caret caret;
    RETRY(run, gesso_text_caret_at_point(run->ui, node, (gesso_vec2){0, 20}, &caret));
    digest_number(run, caret.offset);
    gesso_box boxes[8];
    uint32_t count;
    RETRY(run, gesso_text_selection_boxes(run->ui, node, 0, 1000, boxes, COUNT_OF(boxes), &count));
    digest_number(run, count);
}

static void show_rich_text(trial *run)
{
    start_warm(run, false);
    add_text_assets(run);
    gesso_text text = gesso_text_default();
    text.text = run->given;
    text.font_size = 12;
    text.overflow_mode = GESSO_TEXT_LINKED;
    RETRY_MAKE(run, text.linked_text_component, gesso_label_create(run->ui, gesso_root(run->ui), ""));
    gesso_node node;
    RETRY_MAKE(run, node, gesso_node_create(run->ui, gesso_root(run->ui), "Text"));
    RETRY(run, gesso_node_set_size(run->ui, node, 90, 40));
    RETRY(run, gesso_text_set(run->ui, node, &text));
    digest_picture(run);
    ask_about_text(run, node);
}

static void rich_text_with_fonts_materials_and_sprites(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "<font=blocks>ABC-</font><sprite=\"icons\" index=0><style=loud>l</style><gradient=dusk>l</gradient>"
        "<link=x><u>l</u></link><mark=#ff000080><s>l</s></mark>",
        "l \xD7\x95(\xD7\x99) i\xCC\x81 fi\n\n\n\n<size=40>l \xF0\x9F\x98\x80",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(fail_each_allocation(texts[i], show_rich_text, texts[i]) > 50);
    }
}

static void run_tweens(trial *run)
{
    start_warm(run, false);
    for (int i = 0; i < 6; i++) {
        gesso_node node = add_picture(run, gesso_root(run->ui), 10, 10);
        RETRY(run, gesso_fade_to(run->ui, node, 0.5F, 0.3F));
        RETRY(run, gesso_slide_to(run->ui, node, 5.0F * (float)i, 9, 0.6F));
        RETRY(run, gesso_scale_to(run->ui, node, 2, 0.1F));
        RETRY(run, gesso_update(run->ui, 0.05F));
    }
    digest_picture(run);
}

static void change_list(trial *run)
{
    start_trial(run);
    gesso_node node = add_stage(run, gesso_list_type());
    picture_at_rest(run);
    let_memory_fail(run);
    RETRY(run,
          gesso_set(run->ui, node, "list.measure_rows", &(gesso_value){.type = GESSO_PROPERTY_BOOL, .integer = 1}));
    digest_picture(run);
    RETRY(run, gesso_list_insert(run->ui, node, 1, 4000));
    RETRY(run, gesso_list_remove(run->ui, node, 0, 2));
    RETRY(run, gesso_list_scroll_to(run->ui, node, 3000, GESSO_LIST_CENTER, false));
    digest_picture(run);
}

static void tweens_and_a_changing_list(void **state)
{
    (void)state;
    assert_true(fail_each_allocation("tweens", run_tweens, NULL) > 3);
    assert_true(fail_each_allocation("a list", change_list, NULL) > 3);
}

// What a player does is lost if memory runs out while it is handled. The update must say so, and the player tries
// again.
#define INSIST(run, goal, input)                                                                     \
    for (int tries = 0; !(goal); tries++) {                                                          \
        if (tries > (run)->refusals) {                                                               \
            fail_msg("with allocation %ld failing, input was lost unreported", (run)->failing_turn); \
        }                                                                                            \
        RETRY(run, input);                                                                           \
        picture_at_rest(run);                                                                        \
    }

static bool field_reads(trial *run, gesso_node node, const char *text)
{
    return strcmp(gesso_input_field_text(run->ui, node), text) == 0;
}

static void type_into_field(trial *run)
{
    const uint32_t control = GESSO_MODIFIER_CONTROL;
    start_trial(run);
    gesso_context *ui = run->ui;
    gesso_node field = add_stage(run, gesso_input_field_type());
    set_number(ui, field, "input_field.caret_blink_rate", 0);
    picture_at_rest(run);
    set_number(ui, field, "input_field.character_limit", 6);
    let_memory_fail(run);
    RETRY(run, gesso_input_field_set_text(ui, field, "aaaaaaaa"));
    digest_picture(run);
    assert_true(field_reads(run, field, "aaaaaa"));
    RETRY(run, gesso_input_field_set_text(ui, field, ""));
    INSIST(run, gesso_input_field_is_editing(ui, field), gesso_input_field_activate(ui, field));
    gesso_input_field parts;
    assert_ok(gesso_input_field_get(ui, field, &parts));
    INSIST(run, *gesso_node_text(ui, parts.text_component), gesso_input_composition(ui, "aa", 1, 1));
    digest_picture(run);
    INSIST(run, field_reads(run, field, "a"), gesso_input_text(ui, "a"));
    INSIST(run, field_reads(run, field, "a "), gesso_input_text(ui, " "));
    INSIST(run, field_reads(run, field, "a a"), gesso_input_text(ui, "a"));
    RETRY(run, gesso_input_field_select(ui, field, 0, 2));
    INSIST(run, strcmp(gesso_clipboard(ui), "a ") == 0, gesso_input_key(ui, 'c', control, true));
    digest_picture(run);
    RETRY(run, gesso_input_field_select(ui, field, 3, 3));
    RETRY(run, gesso_set_clipboard(ui, "a"));
    INSIST(run, field_reads(run, field, "a aa"), gesso_input_key(ui, 'v', control, true));
    // An edit that there was no memory to record cannot be undone.
    RETRY(run, gesso_input_key(ui, 'z', control, true));
    picture_at_rest(run);
    INSIST(run, field_reads(run, field, "a a"), gesso_input_field_set_text(ui, field, "a a"));
    digest_picture(run);
}

static int32_t chosen_option(trial *run, gesso_node node)
{
    gesso_dropdown dropdown;
    assert_ok(gesso_dropdown_get(run->ui, node, &dropdown));
    return dropdown.value;
}

static void choose_from_dropdown(trial *run)
{
    start_trial(run);
    gesso_context *ui = run->ui;
    gesso_node dropdown = add_stage(run, gesso_dropdown_type());
    assert_ok(gesso_select(ui, dropdown));
    picture_at_rest(run);
    let_memory_fail(run);
    INSIST(run, gesso_dropdown_list(ui, dropdown).id, gesso_input_submit(ui));
    digest_picture(run);
    gesso_node current = gesso_selected(ui);
    INSIST(run, gesso_selected(ui).id != current.id, gesso_input_key(ui, GESSO_KEY_DOWN, 0, true));
    RETRY(run, gesso_input_key(ui, GESSO_KEY_DOWN, 0, false));
    INSIST(run, chosen_option(run, dropdown) == 2, gesso_input_submit(ui));
    digest_picture(run);
}

static void typing_and_choosing(void **state)
{
    (void)state;
    assert_true(fail_each_allocation("typing", type_into_field, NULL) > 10);
    assert_true(fail_each_allocation("choosing", choose_from_dropdown, NULL) > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_frame_and_its_plan),
        cmocka_unit_test(rich_text_with_fonts_materials_and_sprites),
        cmocka_unit_test(tweens_and_a_changing_list),
        cmocka_unit_test(typing_and_choosing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + run_for_each_type(a_component_and_its_clone);
}
