// A long run of random edits and input ends with the memory that it had early on.
#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

// A debug build runs too few frames to fill the caches. It is there for the sanitizers, and to find leaks.
#ifdef NDEBUG
enum { FRAMES = 1000000, FILLS_CACHES = true };
#else
enum { FRAMES = 30000, FILLS_CACHES = false };
#endif

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#define HAS_MALLINFO2
#include <malloc.h>
#endif

enum { SLOTS = 12, PERIODS = 10, RENDER_EVERY = 200, ATLAS_BYTES = 3 << 20 };

typedef struct long_run {
    trial run;
    gesso_context *ui;
    uint32_t seed, serial;
    gesso_node slots[SLOTS]; // Each is the top of something that was made. It may have gone with its parent.
    gesso_font font;
    gesso_material material;
} long_run;

static uint32_t pick(long_run *at, uint32_t n)
{
    return random_below(&at->seed, n);
}

static float pick_place(long_run *at, int32_t size)
{
    return (float)pick(at, (uint32_t)size);
}

static gesso_node pick_slot(long_run *at)
{
    gesso_node node = at->slots[pick(at, SLOTS)];
    return gesso_node_exists(at->ui, node) ? node : gesso_root(at->ui);
}

static const gesso_component_type *pick_type(long_run *at)
{
    const gesso_component_type *type = NULL;
    while (!type) {
        type = gesso_component_type_at(at->ui, (int32_t)pick(at, 128));
    }
    return type;
}

static void replace_slot(long_run *at)
{
    const gesso_component_type *widgets[] = {gesso_button_type(),     gesso_toggle_group_type(), gesso_slider_type(),
                                             gesso_dropdown_type(),   gesso_input_field_type(),  gesso_list_type(),
                                             gesso_scroll_rect_type()};
    gesso_context *ui = at->ui;
    gesso_node *slot = &at->slots[pick(at, SLOTS)];
    gesso_node_destroy(ui, *slot);
    uint32_t choice = pick(at, 2 * COUNT_OF(widgets));
    gesso_node model = pick_slot(at);
    if (choice < COUNT_OF(widgets)) {
        *slot = add_skinned(&at->run, gesso_root(ui), widgets[choice]);
    } else if (choice == COUNT_OF(widgets) && gesso_node_child_count(ui, model) == 0) {
        *slot = gesso_node_clone(ui, model, gesso_root(ui));
    } else {
        *slot = choice % 2 ? add_picture(&at->run, pick_slot(at), 30, 20) : gesso_label_create(ui, pick_slot(at), "l");
    }
    char name[16];
    (void)snprintf(name, sizeof name, "%u", at->serial++);
    gesso_node_set_name(ui, *slot, name);
    gesso_node_set_source(ui, *slot, &(gesso_source){.file = name});
    float x = pick_place(at, 2 * TRIAL_WIDTH) - TRIAL_WIDTH;
    gesso_node_set_position(ui, *slot, x, pick_place(at, 2 * TRIAL_HEIGHT) - TRIAL_HEIGHT);
}

// Sizes that were never used before keep the atlas busy.
static void write_text(long_run *at, gesso_node node)
{
    enum { LETTERS = 4 };
    char text[48];
    char *end = text;
    for (int i = 0; i < LETTERS; i++) {
        uint32_t code = 0xC0 + pick(at, 0x540);
        *end++ = (char)(0xC0 | code >> 6);
        *end++ = (char)(0x80 | (code & 63));
    }
    (void)snprintf(end, sizeof text - (size_t)(end - text), " <link=%u>%u", at->serial, at->serial % 10);
    at->serial++;
    if (gesso_node_text(at->ui, node)) {
        gesso_node_set_text(at->ui, node, text);
        gesso_node_set_font_size(at->ui, node, 8 + (float)pick(at, 1200) / 100);
        gesso_set(at->ui, node, "text.font",
                  &(gesso_value){.type = GESSO_PROPERTY_FONT, .id = pick(at, 2) ? at->font.id : 0});
        gesso_set(at->ui, node, "text.material",
                  &(gesso_value){.type = GESSO_PROPERTY_MATERIAL, .id = pick(at, 8) ? 0 : at->material.id});
    }
}

static void replace_assets(long_run *at)
{
    static const uint8_t texels[16 * 16 * 4] = {255, 0, 0, 255};
    gesso_context *ui = at->ui;
    gesso_sprite_destroy(ui, at->run.sprite);
    gesso_texture_destroy(ui, at->run.texture);
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = 1 + (int32_t)pick(at, 16);
    texture.pixels = texels;
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = at->run.texture = gesso_texture_create(ui, &texture);
    at->run.sprite = gesso_sprite_create(ui, &sprite);
    gesso_material_destroy(ui, at->material);
    gesso_material_info material = gesso_material_info_default();
    material.outline_width = (float)pick(at, 1000) / 1000;
    at->material = gesso_material_create(ui, &material);
    if (pick(at, 8) == 0) {
        gesso_font_destroy(ui, at->font);
        gesso_font_info font = gesso_font_info_default();
        font.use_builtin_file = true;
        at->font = gesso_font_create(ui, &font);
    }
}

static void toggle_component(long_run *at, gesso_node node)
{
    const gesso_component_type *type = pick_type(at);
    if (gesso_component_remove(at->ui, node, type, 0) != GESSO_OK) {
        gesso_component_add(at->ui, node, type, type->defaults);
    }
}

static void edit(long_run *at)
{
    gesso_context *ui = at->ui;
    gesso_node node = at->slots[pick(at, SLOTS)];
    uint32_t choice = pick(at, 400);
    if (choice < 16) {
        replace_slot(at);
    } else if (choice < 56) {
        write_text(at, node);
    } else if (choice < 64) {
        gesso_node_set_parent(ui, node, pick_slot(at));
    } else if (choice < 72) {
        toggle_component(at, node);
    } else if (choice < 88) {
        gesso_node_set_active(ui, node, pick(at, 3) > 0);
    } else if (choice < 96) {
        gesso_fade_to(ui, node, (float)pick(at, 2), 0.1F);
        gesso_scale_to(ui, node, 0.5F + (float)pick(at, 2) / 2, 0.1F);
    } else if (choice < 112) {
        gesso_list_insert(ui, node, 0, (int32_t)pick(at, 4));
        gesso_list_remove(ui, node, (int32_t)pick(at, 100), 1);
        gesso_list_scroll_to(ui, node, (int32_t)pick(at, 400), GESSO_LIST_CENTER, false);
    } else if (choice < 120) {
        gesso_texture_update(ui, at->run.texture, (gesso_pixel_box){0, 0, 1, 1}, &at->seed, 0);
    } else if (choice == 120) {
        replace_assets(at);
    } else if (choice == 121) {
        gesso_resize(ui, TRIAL_WIDTH - (int32_t)pick(at, 20), TRIAL_HEIGHT);
    }
}

static void give_input(long_run *at)
{
    gesso_context *ui = at->ui;
    float x = pick_place(at, TRIAL_WIDTH);
    float y = pick_place(at, TRIAL_HEIGHT);
    uint32_t choice = pick(at, 32);
    if (choice < 4) {
        gesso_input_mouse_move(ui, x, y);
    } else if (choice < 6) {
        gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, choice == 4, x, y);
    } else if (choice == 6) {
        int64_t finger = at->serial / 64;
        gesso_input_touch(ui, finger, (int32_t)pick(at, 4), x, y);
    } else if (choice == 7) {
        gesso_input_wheel(ui, 0, y - TRIAL_HEIGHT / 2.0F);
    } else if (choice == 8) {
        const int32_t keys[] = {GESSO_KEY_DOWN, GESSO_KEY_LEFT, GESSO_KEY_ENTER, GESSO_KEY_BACKSPACE, 'z', 'c'};
        int32_t key = keys[pick(at, COUNT_OF(keys))];
        gesso_input_key(ui, key, key == 'z' || key == 'c' ? GESSO_MODIFIER_CONTROL : 0, true);
        gesso_input_key(ui, key, 0, false);
    } else if (choice == 9) {
        gesso_input_text(ui, "il");
    }
}

// What the C library has handed out, to Gesso and to the libraries that it uses. 0 where that cannot be asked.
static size_t heap_in_use(void)
{
#ifdef HAS_MALLINFO2
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

static void run_period(long_run *at, uint32_t frames)
{
    for (uint32_t frame = 0; frame < frames; frame++) {
        edit(at);
        give_input(at);
        assert_ok(gesso_update(at->ui, 0.02F));
        if (frame % RENDER_EVERY == 0) {
            picture_hash(&at->run, gesso_get_draw_list(at->ui));
        }
    }
    // What is measured is what stays when the screen is empty.
    for (size_t i = 0; i < SLOTS; i++) {
        gesso_node_destroy(at->ui, at->slots[i]);
    }
    picture_at_rest(&at->run);
    assert_int_equal(gesso_node_child_count(at->ui, gesso_root(at->ui)), 0);
}

// Tables swell and shrink, so the least of the last periods is held to the most of the first half.
static void assert_flat(const char *what, const size_t used[PERIODS], size_t slack)
{
    size_t early = 0;
    size_t late = SIZE_MAX;
    for (size_t i = 0; i < PERIODS; i++) {
        early = i < PERIODS / 2 && used[i] > early ? used[i] : early;
        late = i >= PERIODS - 3 && used[i] < late ? used[i] : late;
    }
    print_message("%s: %zu early, %zu late\n", what, early, late);
    assert_true(!FILLS_CACHES || late <= early + slack);
}

static void memory_is_flat(void **state)
{
    (void)state;
    long_run at = {.seed = seed_count(1)};
    start_trial(&at.run);
    at.ui = at.run.ui;
    gesso_font_settings settings = gesso_font_settings_get(at.ui);
    settings.atlas_bytes = ATLAS_BYTES;
    assert_ok(gesso_font_settings_set(at.ui, &settings));
    size_t bytes[PERIODS];
    size_t blocks[PERIODS];
    size_t others[PERIODS];
    for (size_t period = 0; period < PERIODS; period++) {
        run_period(&at, FRAMES / PERIODS);
        bytes[period] = at.run.memory.bytes;
        blocks[period] = (size_t)at.run.memory.blocks;
        others[period] = heap_in_use() > bytes[period] ? heap_in_use() - bytes[period] : 0;
    }
    // The slack is for arrays that grow to hold a rare busiest frame. It is less than a byte a frame.
    assert_flat("bytes from the allocator", bytes, 256 << 10);
    assert_flat("blocks from the allocator", blocks, 32);
    assert_flat("other bytes in the heap", others, 128 << 10);
    end_trial(&at.run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(memory_is_flat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
