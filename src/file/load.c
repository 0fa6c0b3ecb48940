// gesso_load(): picks the reader, and then keeps all that it made or none of it.
#include "file/loader.h"
#include "file/path.h"
#include "file/scene.h"
#include "unity/unity.h"

#include <gesso/context.h>
#include <gesso/node.h>

#include <string.h>

static const char *append_text(char **end, const char *text)
{
    size_t size = strlen(text) + 1;
    const char *copy = memcpy(*end, text, size);
    *end += size;
    return copy;
}

// One block holds the roots, the notices, the remarks and then their texts.
static gesso_result fill_report(loader *load, gesso_load_report *report)
{
    size_t size = load->roots.count * sizeof(gesso_node) + load->notices.count * sizeof(gesso_notice);
    for (uint32_t i = 0; i < load->notices.count; i++) {
        const gesso_notice *notice = &load->notices.items[i];
        size += strlen(notice->kind) + strlen(notice->subject) + strlen(notice->file) + 3;
    }
    for (uint32_t i = 0; i < load->remarks.count; i++) {
        const gesso_remark *remark = &load->remarks.items[i];
        size += sizeof *remark + strlen(remark->subject) + strlen(remark->file) + 2;
    }
    gesso_node *roots = gesso__alloc(load->allocator, size, 1);
    if (!roots) {
        return gesso__loader_out_of_memory(load);
    }
    gesso_notice *notices = (gesso_notice *)(roots + load->roots.count);
    gesso_remark *remarks = (gesso_remark *)(notices + load->notices.count);
    char *texts = (char *)(remarks + load->remarks.count);
    for (uint32_t i = 0; i < load->roots.count; i++) {
        roots[i] = load->roots.items[i];
    }
    for (uint32_t i = 0; i < load->notices.count; i++) {
        notices[i] = load->notices.items[i];
        notices[i].kind = append_text(&texts, notices[i].kind);
        notices[i].subject = append_text(&texts, notices[i].subject);
        notices[i].file = append_text(&texts, notices[i].file);
    }
    for (uint32_t i = 0; i < load->remarks.count; i++) {
        remarks[i] = load->remarks.items[i];
        remarks[i].subject = append_text(&texts, remarks[i].subject);
        remarks[i].file = append_text(&texts, remarks[i].file);
    }
    *report = (gesso_load_report){roots,
                                  load->roots.count,
                                  notices,
                                  load->notices.count,
                                  remarks,
                                  load->remarks.count,
                                  load->has_unresolved_packages};
    return GESSO_OK;
}

void gesso_load_report_free(gesso_context *ui, gesso_load_report *report)
{
    gesso__free(gesso_context_allocator(ui), report->roots);
    *report = (gesso_load_report){0};
}

static gesso_result keep(loader *load, gesso_load_report *report)
{
    gesso_result result = report ? fill_report(load, report) : GESSO_OK;
    for (uint32_t i = 0; i < load->definitions.count && result == GESSO_OK; i++) {
        const tag_definition *tag = &load->definitions.items[i];
        result = tag->opening ? gesso_text_style_define(load->ui, tag->name, tag->opening, tag->closing)
                              : gesso_text_gradient_define(load->ui, tag->name, &tag->gradient);
    }
    if (result == GESSO_OK && load->color_space >= 0 && !load->options.parent.id) {
        gesso_screen screen = gesso_screen_get(load->ui);
        screen.color_space = load->color_space;
        result = gesso_screen_set(load->ui, &screen);
    }
    if (result != GESSO_OK && report) {
        gesso_load_report_free(load->ui, report);
    }
    return result;
}

static void undo(loader *load)
{
    while (load->roots.count > 0) {
        gesso_node_destroy(load->ui, load->roots.items[--load->roots.count]);
    }
    while (load->fonts.count > 0) {
        gesso_font_destroy(load->ui, load->fonts.items[--load->fonts.count]);
    }
    while (load->materials.count > 0) {
        gesso_material_destroy(load->ui, load->materials.items[--load->materials.count]);
    }
    while (load->text_sprites.count > 0) {
        gesso_text_sprites_destroy(load->ui, load->text_sprites.items[--load->text_sprites.count]);
    }
    while (load->sprites.count > 0) {
        gesso_sprite_destroy(load->ui, load->sprites.items[--load->sprites.count]);
    }
    while (load->textures.count > 0) {
        gesso_texture_destroy(load->ui, load->textures.items[--load->textures.count]);
    }
}

static gesso_result finish_template(loader *load, const char *path)
{
    if (load->roots.count != 1) {
        return gesso__loader_fail(load, GESSO_ERROR_BAD_FILE, (file_place){.file = path},
                                  "a template needs exactly one root, and this has %u", (unsigned)load->roots.count);
    }
    return gesso_node_set_active(load->ui, load->roots.items[0], false);
}

static gesso_result run_load(loader *load, const char *path, gesso_load_report *report)
{
    gesso_result result = gesso__loader_check_options(load, path);
    if (result == GESSO_OK) {
        load->unrehearsed = path;
        result = gesso__path_is_unity(path) ? gesso__load_unity(load, path) : gesso__load_scene(load, path);
    }
    if (load->passed_limit) {
        result = gesso__loader_fail(load, GESSO_ERROR_LIMIT, (file_place){.file = path}, "%s", load->passed_limit);
    } else if (result == GESSO_ERROR_LIMIT && !load->has_named_a_file) {
        result = gesso__loader_fail(load, result, (file_place){.file = path}, "%s", gesso_error(load->ui));
    }
    if (result == GESSO_OK && load->is_template) {
        result = finish_template(load, path);
    }
    if (result == GESSO_OK) {
        result = keep(load, report);
    }
    if (result != GESSO_OK) {
        undo(load);
    }
    return result;
}

const char *gesso__rehearse(const loader *load)
{
    gesso_config config = gesso_config_default();
    config.allocator = *load->allocator;
    gesso_context *aside = gesso_create(&config);
    if (!aside) {
        return NULL;
    }
    gesso_load_options options = gesso_load_options_default();
    options.project = load->options.project;
    options.files = load->options.files;
    options.cache = load->options.cache;
    options.pixels = false;
    loader rehearsal;
    gesso__loader_begin(&rehearsal, aside, &options);
    (void)run_load(&rehearsal, load->unrehearsed, NULL);
    gesso__loader_end(&rehearsal);
    gesso_destroy(aside);
    return rehearsal.passed_limit;
}

gesso_result gesso_load(gesso_context *ui, const char *path, const gesso_load_options *options,
                        gesso_load_report *report)
{
    if (report) {
        *report = (gesso_load_report){0};
    }
    loader load;
    gesso__loader_begin(&load, ui, options);
    gesso_result result = run_load(&load, path, report);
    gesso__loader_end(&load);
    return result;
}

gesso_node gesso_load_template(gesso_context *ui, const char *path, const gesso_load_options *options)
{
    loader load;
    gesso__loader_begin(&load, ui, options);
    load.is_template = true;
    load.options.parent = load.options.parent.id ? load.options.parent : gesso_world(ui);
    gesso_node root = run_load(&load, path, NULL) == GESSO_OK ? load.roots.items[0] : (gesso_node){0};
    gesso__loader_end(&load);
    return root;
}
