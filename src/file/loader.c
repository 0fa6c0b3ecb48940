#include "file/loader.h"

#include "file/decoders.h"
#include "file/load_cache.h"
#include "file/system_files.h"

#include <gesso/context.h>
#include <gesso/node.h>

#include <string.h>

static const uint64_t MOST_BYTES_READ = (uint64_t)2 << 30;
static const uint64_t MOST_PIXELS_READ = (uint64_t)1 << 28;
static const uint64_t PIXELS_BEFORE_REHEARSAL = (uint64_t)1 << 25;

gesso_load_options gesso_load_options_default(void)
{
    return (gesso_load_options){
        .marker = MARKER_OF(gesso_load_options), .files = gesso_system_files(), .pixels = true, .hidden_pixels = true};
}

void gesso__loader_begin(loader *load, gesso_context *ui, const gesso_load_options *options)
{
    const gesso_allocator *allocator = gesso_context_allocator(ui);
    *load = (loader){.ui = ui,
                     .allocator = allocator,
                     .options = options ? *options : gesso_load_options_default(),
                     .memory = {.allocator = allocator},
                     .color_space = -1,
                     .notice_numbers = {.memory = &load->memory}};
}

static gesso_result list_nothing(void *user, const char *path, gesso_take_name take, void *taker)
{
    (void)user, (void)path, (void)take, (void)taker;
    return GESSO_ERROR_NOT_FOUND;
}

static int32_t kind_unknown(void *user, const char *path)
{
    (void)user, (void)path;
    return GESSO_FILE_NONE;
}

gesso_result gesso__loader_check_options(loader *load, const char *path)
{
    gesso_context *ui = load->ui;
    gesso_load_options *options = &load->options;
    if (options->marker != MARKER_OF(gesso_load_options)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "start the options from gesso_load_options_default()");
    }
    if (!path || !options->files.read) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "loading needs a path, and a `read` function in `files`");
    }
    if (options->parent.id && !gesso_node_exists(ui, options->parent)) {
        return gesso_fail(ui, GESSO_ERROR_STALE_NODE, "the parent to load under has been destroyed");
    }
    options->files.list = options->files.list ? options->files.list : list_nothing;
    options->files.kind = options->files.kind ? options->files.kind : kind_unknown;
    return GESSO_OK;
}

void gesso__loader_end(loader *load)
{
    gesso__cache_return_all(load);
    gesso__free(load->allocator, load->roots.items);
    gesso__free(load->allocator, load->textures.items);
    gesso__free(load->allocator, load->sprites.items);
    gesso__free(load->allocator, load->fonts.items);
    gesso__free(load->allocator, load->materials.items);
    gesso__free(load->allocator, load->text_sprites.items);
    gesso__free(load->allocator, load->definitions.items);
    gesso__free(load->allocator, load->notices.items);
    gesso__free(load->allocator, load->remarks.items);
    gesso__arena_free(&load->memory);
}

// Gathers what the file interface passes on, up to a limit.
typedef struct gatherer {
    const gesso_allocator *allocator;
    ARRAY(char) bytes;
    size_t limit;
    bool out_of_memory;
} gatherer;

static bool gather(void *taker, const void *bytes, size_t size)
{
    gatherer *so_far = taker;
    size_t room = so_far->limit - so_far->bytes.count;
    size_t taken = size < room ? size : room;
    if (!ARRAY_RESERVE(so_far->allocator, so_far->bytes, so_far->bytes.count + taken + 1) || !so_far->bytes.items) {
        so_far->out_of_memory = true;
        return false;
    }
    if (taken > 0) {
        memcpy(so_far->bytes.items + so_far->bytes.count, bytes, taken);
    }
    so_far->bytes.count += (uint32_t)taken;
    so_far->bytes.items[so_far->bytes.count] = 0;
    return taken < room;
}

const char *gesso__loader_why_unread(const loader *load, const char *path, gesso_result result)
{
    const gesso_files *files = &load->options.files;
    switch (result) {
    case GESSO_ERROR_NOT_FOUND:
        return "there is no such file";
    case GESSO_ERROR_OUT_OF_MEMORY:
        return gesso_result_name(result);
    case GESSO_ERROR_LIMIT:
        return "it is larger than the limit of 512 MiB";
    case GESSO_ERROR_OUTSIDE:
        return "it leads outside the project; to read it, name its place with --allow or gesso_fence_allow()";
    default:
        return files->kind(files->user, path) == GESSO_FILE_FOLDER
                   ? "it is a folder, not a file"
                   : "it cannot be read; check its permissions, and that it is no pipe or device";
    }
}

gesso_result gesso__loader_read_start(loader *load, const char *path, size_t limit, file_bytes *file)
{
    static const char lfs_start[] = "version https://git-lfs";
    const gesso_files *files = &load->options.files;
    if (load->passed_limit) {
        *file = (file_bytes){0};
        load->cause = load->passed_limit;
        return GESSO_ERROR_LIMIT;
    }
    gatherer read = {.allocator = load->allocator, .limit = limit <= FILE_SIZE_LIMIT ? limit : FILE_SIZE_LIMIT + 1};
    gesso_result result = files->read(files->user, path, gather, &read);
    gather(&read, NULL, 0); // An empty file needs its zero byte too.
    if ((load->bytes_read += read.bytes.count) > MOST_BYTES_READ) {
        load->passed_limit = "the files that the screen reads are together past the limit of 2 GiB";
    }
    if (read.out_of_memory) {
        result = GESSO_ERROR_OUT_OF_MEMORY;
    }
    result = result == GESSO_OK && read.bytes.count > FILE_SIZE_LIMIT ? GESSO_ERROR_LIMIT : result;
    if (result != GESSO_OK) {
        load->cause = gesso__loader_why_unread(load, path, result);
    } else if (strncmp(read.bytes.items, lfs_start, sizeof lfs_start - 1) == 0) {
        load->cause = "it is a Git LFS pointer; fetch the real file with `git lfs pull`";
        result = GESSO_ERROR_BAD_FILE;
    }
    if (result != GESSO_OK) {
        gesso__free(load->allocator, read.bytes.items);
    }
    *file = result == GESSO_OK ? (file_bytes){read.bytes.items, read.bytes.count} : (file_bytes){0};
    return result;
}

void gesso__loader_depend(const loader *load, const char *path)
{
    if (load->options.depend) {
        load->options.depend(load->options.depend_user, path);
    }
}

gesso_result gesso__loader_read(loader *load, const char *path, file_bytes *file)
{
    gesso__loader_depend(load, path);
    return gesso__loader_read_start(load, path, SIZE_MAX, file);
}

void gesso__loader_count_pixels(loader *load, uint64_t count)
{
    if ((load->pixels_read += count) > MOST_PIXELS_READ) {
        load->passed_limit = "the screen's pictures are together past the limit of 268,435,456 pixels";
    } else if (load->pixels_read > PIXELS_BEFORE_REHEARSAL && load->options.pixels && load->unrehearsed) {
        load->passed_limit = gesso__rehearse(load);
        load->unrehearsed = NULL;
    }
}

// Says in `cut_short` whether the file may go on past `limit`.
static gesso_result decode_file(loader *load, const char *path, size_t limit, gesso_picture *picture, bool *cut_short)
{
    file_bytes file;
    gesso_result result = gesso__loader_read_start(load, path, limit, &file);
    *cut_short = file.size == limit;
    if (result != GESSO_OK) {
        return result;
    }
    decoding job = {.allocator = load->allocator,
                    .bytes = (const uint8_t *)file.bytes,
                    .size = file.size,
                    .wants_pixels = load->options.pixels};
    result = gesso__decode_picture(&job);
    gesso__free(load->allocator, file.bytes);
    gesso__loader_count_pixels(load, job.area);
    *picture = job.picture;
    if (result != GESSO_OK) {
        const char *cause = gesso__arena_text(&load->memory, job.cause, strlen(job.cause));
        result = cause ? result : GESSO_ERROR_OUT_OF_MEMORY;
        load->cause = cause ? cause : gesso_result_name(result);
    }
    return result;
}

gesso_result gesso__loader_decode_picture(loader *load, const char *path, gesso_picture *picture)
{
    // The size is near the start of every file but a JPEG with much metadata.
    const size_t header_size = 16384;
    *picture = (gesso_picture){0};
    gesso__loader_depend(load, path);
    bool cut_short = false;
    gesso_result result = decode_file(load, path, load->options.pixels ? SIZE_MAX : header_size, picture, &cut_short);
    return result == GESSO_ERROR_BAD_FILE && cut_short ? decode_file(load, path, SIZE_MAX, picture, &cut_short)
                                                       : result;
}

static void *make_picture(loader *maker, const void *path, cache_holding *holding)
{
    gesso_picture picture;
    if (gesso__loader_decode_picture(maker, path, &picture) != GESSO_OK) {
        return NULL;
    }
    *holding = (cache_holding){picture.pixels, picture_bytes(&picture), false};
    return gesso__arena_copy(&maker->memory, &picture, 1, sizeof picture);
}

gesso_result gesso__loader_read_picture(loader *load, const char *path, gesso_picture *picture)
{
    const gesso_picture *shared =
        gesso__cache_borrow(load, make_picture, path, "picture %d %s", load->options.pixels, path);
    uint8_t *pixels =
        shared && shared->pixels ? gesso__copy(load->allocator, shared->pixels, picture_bytes(shared), 1) : NULL;
    if (!shared || (shared->pixels && !pixels)) {
        return gesso__loader_decode_picture(load, path, picture);
    }
    gesso__loader_depend(load, path);
    gesso__loader_count_pixels(load, (uint64_t)shared->width * (uint64_t)shared->height);
    *picture = (gesso_picture){shared->width, shared->height, pixels};
    return GESSO_OK;
}

const char *gesso__loader_resolve(loader *load, const char *path)
{
    const gesso_files *files = &load->options.files;
    gatherer resolved = {.allocator = load->allocator, .limit = FILE_SIZE_LIMIT};
    if (files->resolve && files->resolve(files->user, path, gather, &resolved) == GESSO_OK && resolved.bytes.items) {
        path = gesso__arena_text(&load->memory, resolved.bytes.items, resolved.bytes.count);
    }
    gesso__free(load->allocator, resolved.bytes.items);
    return resolved.out_of_memory ? NULL : path;
}

gesso_result gesso__loader_fail(loader *load, gesso_result result, file_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    arena *memory = &load->memory;
    const char *message = gesso__arena_format_list(memory, format, arguments);
    va_end(arguments);
    unsigned line = place.line;
    if (message && place.file && place.line && place.column) {
        message = gesso__arena_format(memory, "%s:%u:%u: %s", place.file, line, (unsigned)place.column, message);
    } else if (message && place.file && place.line) {
        message = gesso__arena_format(memory, "%s:%u: %s", place.file, line, message);
    } else if (message && place.file) {
        message = gesso__arena_format(memory, "%s: %s", place.file, message);
    }
    load->has_named_a_file = message && place.file;
    return message ? gesso_fail(load->ui, result, message) : gesso__loader_out_of_memory(load);
}

gesso_result gesso__loader_out_of_memory(loader *load)
{
    return gesso_fail(load->ui, GESSO_ERROR_OUT_OF_MEMORY, gesso_result_name(GESSO_ERROR_OUT_OF_MEMORY));
}

gesso_result gesso__loader_note(loader *load, gesso_fault fault, const char *kind, const char *subject,
                                file_place place)
{
    arena *memory = &load->memory;
    const char *key = gesso__arena_format(memory, "%s\n%s", kind, subject);
    map_value *number = key ? gesso__map_put(&load->notice_numbers, key, strlen(key)) : NULL;
    if (!number) {
        return gesso__loader_out_of_memory(load);
    }
    if (number->number == 0) {
        const char *file = place.file ? place.file : "";
        gesso_notice notice = {.kind = gesso__arena_text(memory, kind, strlen(kind)),
                               .subject = key + strlen(kind) + 1,
                               .file = gesso__arena_text(memory, file, strlen(file)),
                               .line = place.line,
                               .fault = fault};
        if (!notice.kind || !notice.file || !ARRAY_PUSH(load->allocator, load->notices, notice)) {
            return gesso__loader_out_of_memory(load);
        }
        number->number = load->notices.count;
    }
    load->notices.items[number->number - 1].count++;
    return GESSO_OK;
}

gesso_result gesso__loader_last_failure(const loader *load)
{
    const char *no_memory = gesso_result_name(GESSO_ERROR_OUT_OF_MEMORY);
    return strcmp(gesso_error(load->ui), no_memory) == 0 ? GESSO_ERROR_OUT_OF_MEMORY : GESSO_ERROR_BAD_FILE;
}

gesso_result gesso__loader_add_root(loader *load, gesso_node usual_parent, const char *name, gesso_node *node)
{
    if (!ARRAY_RESERVE(load->allocator, load->roots, (size_t)load->roots.count + 1)) {
        return gesso__loader_out_of_memory(load);
    }
    *node = gesso_node_create(load->ui, load->options.parent.id ? load->options.parent : usual_parent, name);
    if (!node->id) {
        return gesso__loader_last_failure(load);
    }
    load->roots.items[load->roots.count++] = *node;
    return GESSO_OK;
}

// The body of a function that creates an asset and lists it for undoing.
#define ADD_ASSET(list, create, handle)                                    \
    if (!ARRAY_RESERVE(load->allocator, list, (size_t)(list).count + 1)) { \
        return gesso__loader_out_of_memory(load);                          \
    }                                                                      \
    *(handle) = create(load->ui, info);                                    \
    if (!(handle)->id) {                                                   \
        return gesso__loader_last_failure(load);                           \
    }                                                                      \
    (list).items[(list).count++] = *(handle);                              \
    return GESSO_OK

gesso_result gesso__loader_add_texture(loader *load, const gesso_texture_info *info, gesso_texture *texture)
{
    ADD_ASSET(load->textures, gesso_texture_create, texture);
}

gesso_result gesso__loader_add_sprite(loader *load, const gesso_sprite_info *info, gesso_sprite *sprite)
{
    ADD_ASSET(load->sprites, gesso_sprite_create, sprite);
}

gesso_result gesso__loader_add_font(loader *load, const gesso_font_info *info, gesso_font *font)
{
    ADD_ASSET(load->fonts, gesso_font_create, font);
}

gesso_result gesso__loader_add_material(loader *load, const gesso_material_info *info, gesso_material *material)
{
    ADD_ASSET(load->materials, gesso_material_create, material);
}

gesso_result gesso__loader_add_text_sprites(loader *load, const gesso_text_sprites_info *info,
                                            gesso_text_sprites *sprites)
{
    ADD_ASSET(load->text_sprites, gesso_text_sprites_create, sprites);
}

gesso_result gesso__loader_define(loader *load, tag_definition definition)
{
    const char **texts[] = {&definition.name, &definition.opening, &definition.closing};
    for (size_t i = 0; i < COUNT_OF(texts) && *texts[i]; i++) {
        *texts[i] = gesso__arena_text(&load->memory, *texts[i], strlen(*texts[i]));
        if (!*texts[i]) {
            return gesso__loader_out_of_memory(load);
        }
    }
    return ARRAY_PUSH(load->allocator, load->definitions, definition) ? GESSO_OK : gesso__loader_out_of_memory(load);
}
