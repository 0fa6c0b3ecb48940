// The state of one gesso_load(), and what the readers of every format share.
#ifndef GESSO_FILE_LOADER_H
#define GESSO_FILE_LOADER_H

#include "base/arena.h"
#include "base/map.h"

#include <gesso/file.h>
#include <gesso/material.h>
#include <gesso/picture.h>
#include <gesso/text_assets.h>
#include <gesso/texture.h>

// What a style or gradient tag is to mean, once the load has succeeded.
typedef struct tag_definition {
    const char *name;
    const char *opening, *closing; // Null for a gradient.
    gesso_text_gradient gradient;
} tag_definition;

typedef struct loader {
    gesso_context *ui;
    const gesso_allocator *allocator;
    gesso_load_options options;
    arena memory;        // Freed when the load ends.
    int32_t color_space; // A gesso_color_space to give the screen if the load succeeds, or -1.
    const char *cause;   // Why the last read failed, such as "there is no such file".
    uint64_t bytes_read, pixels_read;
    const char *passed_limit; // Once either is too many, nothing more is read and the load fails with this.
    const char *unrehearsed;  // The file being loaded, until gesso__rehearse() has tried it.
    bool has_named_a_file;    // In its failure.
    bool is_template;         // It has to give one root, which is not made a canvas.

    ARRAY(gesso_node) roots;
    ARRAY(gesso_texture) textures;
    ARRAY(gesso_sprite) sprites;
    ARRAY(gesso_font) fonts;
    ARRAY(gesso_material) materials;
    ARRAY(gesso_text_sprites) text_sprites;
    ARRAY(tag_definition) definitions;
    ARRAY(gesso_notice) notices;
    hash_map notice_numbers;
    ARRAY(gesso_remark) remarks; // Their texts are in `memory`.
    bool has_unresolved_packages;
    ARRAY(struct cache_entry *) borrowed; // From options.cache, until the load ends.
} loader;

// A place in a file. A line or column of 0 is unknown.
typedef struct file_place {
    const char *file;
    uint32_t line, column;
} file_place;

// A file's content, followed by a zero byte. Free `bytes` with gesso__free().
typedef struct file_bytes {
    char *bytes;
    size_t size;
} file_bytes;

static inline size_t picture_bytes(const gesso_picture *picture)
{
    return picture->pixels ? (size_t)picture->width * (size_t)picture->height * 4 : 0;
}

// `options` may be null. Ending frees the loader's own memory, and leaves what it made in the context.
void gesso__loader_begin(loader *load, gesso_context *ui, const gesso_load_options *options);
void gesso__loader_end(loader *load);

// Refuses a host's options or path if they cannot be used, and fills in the functions that `files` may lack.
gesso_result gesso__loader_check_options(loader *load, const char *path);

// Reading. A failure is not yet the load's: these set `cause`, and the caller fails with it or notes it.
// A Git LFS pointer is GESSO_ERROR_BAD_FILE, and a file that is too large GESSO_ERROR_LIMIT.
gesso_result gesso__loader_read(loader *load, const char *path, file_bytes *file);
// At most the first `limit` bytes, for a search: the result does not come to depend on the file.
gesso_result gesso__loader_read_start(loader *load, const char *path, size_t limit, file_bytes *file);
// Only the size unless options.pixels is set. Free it with gesso_picture_free().
gesso_result gesso__loader_read_picture(loader *load, const char *path, gesso_picture *picture);

// The cause for a result of the file interface.
const char *gesso__loader_why_unread(const loader *load, const char *path, gesso_result result);

// A picture, past the cache.
gesso_result gesso__loader_decode_picture(loader *load, const char *path, gesso_picture *picture);

// Counts a picture that came from the cache, as decoding it would have.
void gesso__loader_count_pixels(loader *load, uint64_t count);

// load.c: loads the file aside without pixels, which is quick, and returns the limit that it passes or null.
// Decoding all that the limit allows would take seconds before refusing.
const char *gesso__rehearse(const loader *load);

// Tells the host that the result depends on a file. Reading a whole file or a picture does so already.
void gesso__loader_depend(const loader *load, const char *path);

// The path's absolute form where there is one, else the path itself. Null when memory runs out.
const char *gesso__loader_resolve(loader *load, const char *path);

// Records "file:line:column: message" as the context's error, and returns `result`.
// gesso_error() may be one of the arguments.
gesso_result gesso__loader_fail(loader *load, gesso_result result, file_place place, const char *format, ...)
    PRINTF_LIKE(4, 5);
gesso_result gesso__loader_out_of_memory(loader *load);
// The result to give when a call that returns a handle has failed: memory ran out, or else the file is at fault.
gesso_result gesso__loader_last_failure(const loader *load);

// Adds to the report, or counts again what is in it. The texts are copied. Fails only when memory runs out.
gesso_result gesso__loader_note(loader *load, gesso_fault fault, const char *kind, const char *subject,
                                file_place place);

// These create what a failed load has to destroy again. On failure gesso_error() has the cause.
// A root goes under options.parent if there is one, else under `usual_parent`. Create its descendants directly.
gesso_result gesso__loader_add_root(loader *load, gesso_node usual_parent, const char *name, gesso_node *node);
gesso_result gesso__loader_add_texture(loader *load, const gesso_texture_info *info, gesso_texture *texture);
gesso_result gesso__loader_add_sprite(loader *load, const gesso_sprite_info *info, gesso_sprite *sprite);
gesso_result gesso__loader_add_font(loader *load, const gesso_font_info *info, gesso_font *font);
gesso_result gesso__loader_add_material(loader *load, const gesso_material_info *info, gesso_material *material);
gesso_result gesso__loader_add_text_sprites(loader *load, const gesso_text_sprites_info *info,
                                            gesso_text_sprites *sprites);

// A definition may replace an earlier one, which could not be undone, so it waits for the end. The texts are copied.
gesso_result gesso__loader_define(loader *load, tag_definition definition);

#endif
