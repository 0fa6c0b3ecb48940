// The files of a saved scene. An asset's file is never replaced, so other scenes and the old version of this one stay
// whole, and renaming the scene into place is the one step that changes anything.
#include "base/ascii.h"
#include "file/path.h"
#include "file/save.h"
#include "file/system_files.h"

#include <errno.h>
#include <libdeflate.h>

bool gesso__save_collect(void *writer, const void *bytes, size_t size)
{
    gesso__yaml_append(writer, bytes, size);
    return !((yaml_writer *)writer)->out_of_memory;
}

static void fail_to_write(scene_saver *saver, const char *what)
{
    gesso__save_fail(saver, errno == ENOMEM ? GESSO_ERROR_OUT_OF_MEMORY : GESSO_ERROR_IO, "cannot write %s: %s", what,
                     strerror(errno));
}

typedef struct comparison {
    const char *bytes;
    size_t left;
    bool differs;
} comparison;

static bool compare_piece(void *taker, const void *bytes, size_t size)
{
    comparison *rest = taker;
    rest->differs = size > rest->left || memcmp(bytes, rest->bytes, size) != 0;
    if (!rest->differs) {
        rest->bytes += size;
        rest->left -= size;
    }
    return !rest->differs;
}

static bool holds(const char *path, const void *bytes, size_t size)
{
    const gesso_files files = gesso_system_files();
    comparison rest = {bytes, size, false};
    return files.kind(NULL, path) == GESSO_FILE_PLAIN && files.read(NULL, path, compare_piece, &rest) == GESSO_OK &&
           !rest.differs && rest.left == 0;
}

static const char *beside_scene(scene_saver *saver, const char *path)
{
    const char *folder = gesso__path_folder(&saver->memory, saver->path);
    const char *joined = folder ? gesso__path_join(&saver->memory, folder, path) : NULL;
    gesso__save_have(saver, joined != NULL);
    return joined ? joined : "";
}

static void make_folder(scene_saver *saver)
{
    const char *folder = beside_scene(saver, ASSET_FOLDER);
    if (!gesso__save_have(saver, ARRAY_RESERVE(saver->allocator, saver->new_files, saver->new_files.count + 2U))) {
        return;
    }
    if (gesso__make_folder(folder)) {
        saver->new_files.items[saver->new_files.count++] = folder;
    } else if (errno != EEXIST) {
        fail_to_write(saver, folder);
    }
}

// False if something else has the name.
static bool put_file(scene_saver *saver, const char *path, const void *bytes, size_t size)
{
    if (gesso__path_is_taken(path)) {
        return holds(path, bytes, size);
    }
    make_folder(saver);
    output_file output;
    if (!saver->failure && gesso__output_open(&saver->memory, path, &output) &&
        gesso__output_close_as_new(&output, fwrite(bytes, 1, size, output.stream) == size)) {
        saver->new_files.items[saver->new_files.count++] = path;
    } else if (!saver->failure && errno == EEXIST) {
        return holds(path, bytes, size);
    } else {
        fail_to_write(saver, path);
    }
    return true;
}

// Only what every file system and shell takes as it is. Letters outside ASCII stay.
static const char *file_stem(scene_saver *saver, const char *name)
{
    enum { LONGEST_STEM = 120 };
    char stem[LONGEST_STEM + 4];
    size_t length = 0;
    for (; *name && (length < LONGEST_STEM || (*name & 0xC0) == 0x80) && length < sizeof stem; name++) {
        int letter = ascii_lower(*name);
        if ((unsigned char)*name >= 0x80 || (letter >= 'a' && letter <= 'z') || strchr("0123456789_", *name)) {
            stem[length++] = *name;
        } else if (length > 0 && stem[length - 1] != '-') {
            stem[length++] = '-';
        }
    }
    length -= length > 0 && stem[length - 1] == '-';
    return length ? gesso__save_format(saver, "%.*s", (int)length, stem) : "asset";
}

// Names that differ only in letter case are one name on some systems.
static bool claim_name(scene_saver *saver, const char *path)
{
    char *lower = gesso__arena_text(&saver->memory, path, strlen(path));
    for (char *letter = lower; letter && *letter; letter++) {
        *letter = (char)ascii_lower(*letter);
    }
    map_value *claims = lower ? gesso__save_put(saver, &saver->file_names, lower, strlen(lower)) : NULL;
    gesso__save_have(saver, claims != NULL);
    return claims && claims->number++ == 0;
}

const char *gesso__save_asset_file(scene_saver *saver, const char *name, const char *ending, const void *bytes,
                                   size_t size)
{
    if (saver->failure) {
        return "";
    }
    const uint64_t content[2] = {libdeflate_crc32(0, bytes, size), size};
    map_value *twin = gesso__save_put(saver, &saver->files_by_content, content, sizeof content);
    if (!twin || (twin->pointer && holds(beside_scene(saver, twin->pointer), bytes, size))) {
        return twin ? twin->pointer : "";
    }
    const char *stem = file_stem(saver, name);
    const char *path = gesso__save_format(saver, ASSET_FOLDER "/%s%s", stem, ending);
    // A name that follows from the content is the same whatever else has been saved here.
    for (uint32_t mark = (uint32_t)content[0];
         !saver->failure && !(claim_name(saver, path) && put_file(saver, beside_scene(saver, path), bytes, size));
         mark++) {
        path = gesso__save_format(saver, ASSET_FOLDER "/%s-%08lx%s", stem, (unsigned long)mark, ending);
    }
    twin->pointer = (void *)path;
    return path;
}

static bool is_scene(const char *text)
{
    for (text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; text; text = strchr(text, '\n')) {
        text += *text == '\n';
        if (strncmp(text, "gesso:", 6) == 0 || strncmp(text, "root:", 5) == 0 || strncmp(text, "roots:", 6) == 0) {
            return true;
        }
    }
    return false;
}

void gesso__save_check_path(scene_saver *saver)
{
    const gesso_files files = gesso_system_files();
    int32_t kind = files.kind(NULL, saver->path);
    if (kind == GESSO_FILE_FOLDER) {
        gesso__save_fail(saver, GESSO_ERROR_IO, "it is a folder; name a file, such as screen.gesso.yaml");
    }
    if (kind != GESSO_FILE_PLAIN) {
        return;
    }
    yaml_writer old = {.allocator = saver->allocator};
    bool is_read = files.read(NULL, saver->path, gesso__save_collect, &old) == GESSO_OK;
    if (gesso__save_have(saver, gesso__save_collect(&old, "", 1)) &&
        !(is_read && (old.text.count == 1 || is_scene(old.text.items)))) {
        gesso__save_fail(saver, GESSO_ERROR_IO,
                         "a file that is not a scene is there; remove it or choose another name");
    }
    gesso__free(saver->allocator, old.text.items);
}

void gesso__save_finish(scene_saver *saver, const yaml_writer *scene)
{
    output_file output;
    if (!saver->failure && !(gesso__output_open(&saver->memory, saver->path, &output) &&
                             gesso__output_close(&output, fwrite(scene->text.items, 1, scene->text.count,
                                                                 output.stream) == scene->text.count))) {
        fail_to_write(saver, "it");
    }
    for (uint32_t i = saver->new_files.count; saver->failure && i > 0; i--) {
        gesso__remove_path(saver->new_files.items[i - 1]);
    }
}
