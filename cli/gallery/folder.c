#include "gallery/folder.h"

#include "parallel.h"
#include "places.h"
#include "terminal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { HASH_DIGITS = 16, MARK_WITHIN = 65536 };

static const char MARK[] = "<!-- Made by gesso gallery, which will replace it. -->\n";

// Makes the folders above it too.
static bool make_folder(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        (void)mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO);
        *slash = '/';
    }
    bool made = mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
    int cause = errno;
    return made || gesso_system_files().kind(NULL, path) == GESSO_FILE_FOLDER ||
           complain("%s: the folder cannot be made: %s", path, strerror(cause));
}

static bool may_replace(const char *page_path)
{
    struct stat status;
    if (stat(page_path, &status) != 0) {
        return true;
    }
    char start[MARK_WITHIN] = "";
    FILE *page = S_ISREG(status.st_mode) ? fopen(page_path, "rb") : NULL;
    if (page) {
        start[fread(start, 1, sizeof start - 1, page)] = 0;
        fclose(page);
    }
    // Without the line's end, which a checkout may have changed.
    return memmem(start, sizeof start, MARK, strlen(MARK) - 1) ||
           complain("%s: it is not a gallery, and would be replaced; give -o another folder", page_path);
}

bool open_gallery_folder(const arguments *args, gallery_folder *folder)
{
    const char *path = args->output;
    folder->page_path = join_path(path, "index.html");
    folder->files_path = join_path(path, GALLERY_FILES);
    if (gesso_system_files().kind(NULL, path) == GESSO_FILE_PLAIN || strcmp(path, "-") == 0) {
        return complain("%s: a gallery is many files; give -o a folder", path);
    }
    return folder->page_path && folder->files_path && check_links(args, folder->page_path) &&
           check_links(args, folder->files_path) && may_replace(folder->page_path) && make_folder(folder->files_path);
}

void close_gallery_folder(gallery_folder *folder)
{
    free(folder->page_path);
    free(folder->files_path);
    free_paths(&folder->stored);
}

bool open_gallery_page(const gallery_folder *folder, const char *title, const char *style, whole_file *page)
{
    if (!open_whole_file(page, folder->page_path)) {
        return false;
    }
    html_begin(page->stream, title, style);
    fputs(MARK, page->stream);
    return true;
}

static uint64_t hash_content(const uint8_t *bytes, size_t size)
{
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < sizeof word ? size - at : sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

static bool write_unless_there(const char *path, const void *bytes, size_t size)
{
    struct stat status;
    bool exists = lstat(path, &status) == 0;
    if (exists && S_ISREG(status.st_mode) && (size_t)status.st_size == size) {
        return true;
    }
    // A name follows from the content, so a link could be lying in wait.
    if (exists && S_ISLNK(status.st_mode) && remove(path) != 0 && errno != ENOENT) {
        return complain("%s: it is a link, and cannot be removed: %s", path, strerror(errno));
    }
    whole_file file;
    if (!open_whole_file(&file, path)) {
        return false;
    }
    fwrite(bytes, 1, size, file.stream);
    return close_whole_file(&file, true);
}

bool store_file(gallery_folder *folder, const void *bytes, size_t size, const char *extension, stored_name *name)
{
    snprintf(name->text, sizeof name->text, "%016" PRIx64 ".%s", hash_content(bytes, size), extension);
    char *path = join_path(folder->files_path, name->text);
    bool done = path && write_unless_there(path, bytes, size);
    free(path);
    lock_jobs();
    done = done && add_path(&folder->stored, name->text);
    unlock_jobs();
    if (!done) {
        folder->has_failed = true;
    }
    return done;
}

// With those that a run which was stopped left half written.
static bool is_stored_name(const char *name)
{
    if (strspn(name, "0123456789abcdef") != HASH_DIGITS) {
        return false;
    }
    const char *rest = name + HASH_DIGITS;
    size_t extension = strncmp(rest, ".png", 4) == 0 ? 4 : (strncmp(rest, ".js", 3) == 0 ? 3 : 0);
    rest += extension;
    return extension > 0 &&
           (!rest[0] || (rest[0] == '.' && strcmp(rest + 1 + strspn(rest + 1, "0123456789"), ".tmp") == 0));
}

static bool remove_if_stale(void *taker, const char *name, int32_t kind)
{
    gallery_folder *folder = taker;
    if (kind == GESSO_FILE_PLAIN && is_stored_name(name) && !has_path(&folder->stored, name)) {
        char *path = join_path(folder->files_path, name);
        if (!path || remove(path) != 0) {
            folder->has_failed = true;
            complain("%s/%s: it is out of date, and cannot be removed: %s", folder->files_path, name, strerror(errno));
        }
        free(path);
    }
    return true;
}

bool remove_stale_files(gallery_folder *folder)
{
    sort_paths(&folder->stored, 0);
    return (gesso_system_files().list(NULL, folder->files_path, remove_if_stale, folder) == GESSO_OK ||
            complain("%s: the folder cannot be listed; check its permissions", folder->files_path)) &&
           !folder->has_failed;
}
