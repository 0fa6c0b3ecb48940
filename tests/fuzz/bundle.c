#include "bundle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_file(bundle *files, const char *path, size_t length, byte_run content)
{
    if (files->count < MOST_FILES) {
        (void)snprintf(files->files[files->count].path, PATH_BYTES, "%s%.*s", path[0] == '/' ? "" : "/game/Assets/",
                       (int)length, path);
        files->files[files->count++].content = content;
    }
}

void add_to_bundle(bundle *files, const char *first, byte_run bytes)
{
    static const char opening[] = "\n==> ";
    static const char closing[] = " <==\n";
    const size_t mark = sizeof opening - 1;
    char *end = bytes.bytes + bytes.size;
    const char *path = first;
    size_t length = first ? strlen(first) : 0;
    for (char *start = bytes.bytes; start;) {
        char *heading = memmem(start, (size_t)(end - start), opening, mark);
        char *tail = heading ? memmem(heading + mark, (size_t)(end - heading) - mark, closing, mark) : NULL;
        if (path) {
            add_file(files, path, length, (byte_run){start, (size_t)((tail ? heading + 1 : end) - start)});
        }
        path = tail ? heading + mark : NULL;
        length = tail ? (size_t)(tail - path) : 0;
        start = tail ? tail + mark : NULL;
    }
}

// What follows "folder/" in the path, or null.
static const char *below(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static int32_t kind_in_bundle(void *user, const char *path)
{
    const bundle *files = user;
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->files[i].path, path) == 0) {
            return GESSO_FILE_PLAIN;
        }
        if (below(files->files[i].path, path)) {
            return GESSO_FILE_FOLDER;
        }
    }
    return GESSO_FILE_NONE;
}

static bool gather(void *user, const void *bytes, size_t size)
{
    byte_run *so_far = user;
    char *grown = realloc(so_far->bytes, so_far->size + size + 1);
    if (!grown) {
        abort();
    }
    memcpy(grown + so_far->size, bytes, size);
    *so_far = (byte_run){grown, so_far->size + size};
    return true;
}

// A ring, so that there is an outline with a hole to trace.
static byte_run stand_in_picture(gesso_context *ui)
{
    enum { SIDE = 128 };
    static byte_run encoded;
    static uint8_t pixels[SIDE][SIDE][4];
    if (!encoded.bytes) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE - SIDE / 2;
            int y = i / SIDE - SIDE / 2;
            memset(pixels[i / SIDE][i % SIDE], abs(x * x + y * y - 2000) < 1500 ? 255 : 0, 4);
        }
        gesso_picture_encode_png(ui, &(gesso_picture){SIDE, SIDE, &pixels[0][0][0]}, gather, &encoded);
    }
    return encoded;
}

static gesso_result read_from_bundle(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const bundle *files = user;
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->files[i].path, path) == 0) {
            take(taker, files->files[i].content.bytes, files->files[i].content.size);
            return GESSO_OK;
        }
    }
    const char *ending = strrchr(path, '.');
    gesso_font_info font;
    if (ending && strcmp(ending, ".png") == 0) {
        byte_run picture = stand_in_picture(files->ui);
        take(taker, picture.bytes, picture.size);
    } else if (ending && strcmp(ending, ".ttf") == 0 &&
               gesso_font_get(files->ui, gesso_font_builtin(files->ui), &font) == GESSO_OK) {
        take(taker, font.bytes, font.size);
    } else {
        return GESSO_ERROR_NOT_FOUND;
    }
    return GESSO_OK;
}

// A subfolder is named once for each file in it, which does no harm.
static gesso_result list_in_bundle(void *user, const char *path, gesso_take_name take, void *taker)
{
    const bundle *files = user;
    for (size_t i = 0; i < files->count; i++) {
        const char *rest = below(files->files[i].path, path);
        size_t length = rest ? strcspn(rest, "/") : 0;
        char name[PATH_BYTES];
        if (length > 0 && snprintf(name, sizeof name, "%.*s", (int)length, rest) > 0 &&
            !take(taker, name, rest[length] ? GESSO_FILE_FOLDER : GESSO_FILE_PLAIN)) {
            break;
        }
    }
    return kind_in_bundle(user, path) == GESSO_FILE_FOLDER ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

gesso_files files_of_bundle(bundle *files)
{
    return (gesso_files){.read = read_from_bundle, .list = list_in_bundle, .kind = kind_in_bundle, .user = files};
}

byte_run read_whole_file(const char *path)
{
    byte_run content = {0};
    gesso_files files = gesso_system_files();
    gather(&content, "", 0);
    if (files.read(files.user, path, gather, &content) != GESSO_OK) {
        (void)fprintf(stderr, "%s cannot be read\n", path);
        abort();
    }
    return content;
}
