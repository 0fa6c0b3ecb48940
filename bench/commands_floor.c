#include "commands_floor.h"

#include <libdeflate.h>
#include <spng.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

typedef struct input {
    struct input *next;
    char *path;
    bytes content;
    bool is_picture;
} input;

struct render_floor {
    gesso_context *ui;
    input *inputs;
    uint8_t *rows, *packed; // The output's filtered rows, and room to compress them.
    size_t rows_size, packed_size;
};

static bool ends_in(const char *path, const char *const *endings)
{
    for (; *endings; endings++) {
        if (strlen(path) >= strlen(*endings) && strcasecmp(path + strlen(path) - strlen(*endings), *endings) == 0) {
            return true;
        }
    }
    return false;
}

// Gesso gives these to no parser: fonts, and files in which it only looks for a line.
static bool is_left_out(const char *path)
{
    static const char *const endings[] = {".ttf",
                                          ".otf",
                                          ".ttc",
                                          ".cs.meta",
                                          ".dll.meta",
                                          ".prefab.meta",
                                          ".asset.meta",
                                          ".mat.meta",
                                          ".shader.meta",
                                          "/ProjectSettings.asset",
                                          NULL};
    return ends_in(path, endings);
}

static void add_input(void *user, const char *path)
{
    render_floor *floor = user;
    for (const input *known = floor->inputs; known; known = known->next) {
        if (strcmp(known->path, path) == 0) {
            return;
        }
    }
    bytes content = is_left_out(path) ? (bytes){0} : read_whole(path);
    if (content.data) {
        gesso_picture size;
        input *added = bench_alloc(sizeof *added);
        *added = (input){floor->inputs, strdup(path), content,
                         gesso_picture_measure(floor->ui, content.data, content.size, &size) == GESSO_OK};
        floor->inputs = added;
    }
}

render_floor *floor_create(const char *screen)
{
    render_floor *floor = bench_alloc(sizeof *floor);
    floor->ui = gesso_create(NULL);
    gesso_context *ui = gesso_create(NULL);
    gesso_load_options options = gesso_load_options_default();
    options.pixels = false;
    options.depend = add_input;
    options.depend_user = floor;
    bench_check(ui, gesso_load(ui, screen, &options, NULL));
    gesso_destroy(ui);
    return floor;
}

void floor_destroy(render_floor *floor)
{
    while (floor->inputs) {
        input *first = floor->inputs;
        floor->inputs = first->next;
        free(first->path);
        free(first->content.data);
        free(first);
    }
    gesso_destroy(floor->ui);
    free(floor->rows);
    free(floor->packed);
    free(floor);
}

size_t floor_input_size(const render_floor *floor)
{
    size_t size = 0;
    for (const input *each = floor->inputs; each; each = each->next) {
        size += each->content.size;
    }
    return size;
}

// Each row is stored as its difference from the row above, which is what the command does.
void floor_set_output(render_floor *floor, const char *path)
{
    bytes file = read_whole(path);
    gesso_picture picture;
    bench_check(floor->ui, gesso_picture_decode(floor->ui, file.data, file.size, &picture));
    size_t row = (size_t)picture.width * 4;
    floor->rows_size = (row + 1) * (size_t)picture.height;
    floor->rows = bench_alloc(floor->rows_size);
    for (size_t i = 0; i < row * (size_t)picture.height; i++) {
        floor->rows[i / row * (row + 1)] = 2;
        floor->rows[i + i / row + 1] = (uint8_t)(picture.pixels[i] - (i >= row ? picture.pixels[i - row] : 0));
    }
    floor->packed_size = libdeflate_zlib_compress_bound(NULL, floor->rows_size);
    floor->packed = bench_alloc(floor->packed_size);
    gesso_picture_free(floor->ui, &picture);
    free(file.data);
}

static void parse_events(const uint8_t *text, size_t size)
{
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, text, size);
    yaml_event_t event;
    for (bool ended = false; !ended && yaml_parser_parse(&parser, &event);) {
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
}

// The lines between Unity's objects are not YAML. Embedded textures are left out, since Gesso reads them itself.
static void parse_yaml(bytes file)
{
    static const char header[] = "\n--- !u!";
    const uint8_t *end = file.data + file.size;
    const uint8_t *object = memmem(file.data, file.size, header, strlen(header));
    if (!object) {
        parse_events(file.data, file.size);
    }
    while (object) {
        const uint8_t *kind = object + strlen(header);
        const uint8_t *body = memchr(kind, '\n', (size_t)(end - kind));
        object = body ? memmem(body, (size_t)(end - body), header, strlen(header)) : NULL;
        if (body && strncmp((const char *)kind, "28 ", 3) != 0) {
            parse_events(body, (size_t)((object ? object : end) - body));
        }
    }
}

// For formats other than PNG, Gesso's function is no more than the library's.
static void decode_picture(gesso_context *ui, bytes file)
{
    spng_ctx *png = spng_ctx_new(SPNG_CTX_IGNORE_ADLER32);
    spng_set_png_buffer(png, file.data, file.size);
    size_t size = 0;
    if (spng_decoded_image_size(png, SPNG_FMT_RGBA8, &size) == 0) {
        void *pixels = malloc(size);
        (void)spng_decode_image(png, pixels, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
        free(pixels);
    } else {
        gesso_picture picture;
        (void)gesso_picture_decode(ui, file.data, file.size, &picture);
        gesso_picture_free(ui, &picture);
    }
    spng_ctx_free(png);
}

void floor_run(const render_floor *floor)
{
    for (const input *each = floor->inputs; each; each = each->next) {
        if (each->is_picture) {
            decode_picture(floor->ui, each->content);
        } else {
            parse_yaml(each->content);
        }
    }
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    if (libdeflate_zlib_compress(compressor, floor->rows, floor->rows_size, floor->packed, floor->packed_size) == 0) {
        bench_fail("libdeflate could not compress the picture");
    }
    libdeflate_free_compressor(compressor);
}
