#include "file/system_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static gesso_result result_of_errno(void)
{
    return errno == ENOENT || errno == ENOTDIR ? GESSO_ERROR_NOT_FOUND : GESSO_ERROR_IO;
}

bool gesso__is_stream(const char *path)
{
    static const char numbered[] = "/dev/fd/";
    if (strncmp(path, numbered, strlen(numbered)) == 0) {
        path += strlen(numbered);
        return path[strspn(path, "0123456789")] == 0;
    }
    return strcmp(path, "/dev/stdin") == 0 || strcmp(path, "/dev/null") == 0;
}

// A file that says how long it is needs no further call to find its end. A `length` of 0 says nothing.
static gesso_result pass_on(int file, off_t length, gesso_take_bytes take, void *taker)
{
    char piece[32768];
    ssize_t size = 0;
    off_t passed = 0;
    do {
        size = read(file, piece, sizeof piece);
        passed += size > 0 ? size : 0;
    } while (size > 0 ? take(taker, piece, (size_t)size) && passed != length : size < 0 && errno == EINTR);
    return size < 0 ? GESSO_ERROR_IO : GESSO_OK;
}

static gesso_result read_with(int flags, const char *path, gesso_take_bytes take, void *taker)
{
    bool is_stream = gesso__is_stream(path);
    // Opening a pipe would wait for its writer.
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (is_stream ? 0 : O_NONBLOCK) | flags);
    if (file < 0) {
        return errno == ELOOP && flags & O_NOFOLLOW ? GESSO_ERROR_OUTSIDE : result_of_errno();
    }
    struct stat status;
    gesso_result result = GESSO_ERROR_IO;
    if (fstat(file, &status) == 0 && (is_stream || S_ISREG(status.st_mode))) {
        result = status.st_size > FILE_SIZE_LIMIT ? GESSO_ERROR_LIMIT
                                                  : pass_on(file, is_stream ? 0 : status.st_size, take, taker);
    }
    close(file);
    return result;
}

gesso_result gesso__read_unless_link(const char *path, gesso_take_bytes take, void *taker)
{
    return read_with(O_NOFOLLOW, path, take, taker);
}

static gesso_result read_file(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    (void)user;
    return read_with(0, path, take, taker);
}

static int32_t kind_below(int folder, const char *path)
{
    struct stat status;
    if (fstatat(folder, path, &status, 0) != 0) {
        return GESSO_FILE_NONE;
    }
    if (S_ISDIR(status.st_mode)) {
        return GESSO_FILE_FOLDER;
    }
    return S_ISREG(status.st_mode) ? GESSO_FILE_PLAIN : GESSO_FILE_NONE;
}

static int32_t file_kind(void *user, const char *path)
{
    (void)user;
    return kind_below(AT_FDCWD, path);
}

// Most file systems give the kind with the name, which saves a call for each file of a project.
static int32_t entry_kind(DIR *folder, const struct dirent *entry)
{
    if (entry->d_type == DT_REG) {
        return GESSO_FILE_PLAIN;
    }
    return entry->d_type == DT_DIR ? GESSO_FILE_FOLDER : kind_below(dirfd(folder), entry->d_name);
}

static gesso_result list_folder(void *user, const char *path, gesso_take_name take, void *taker)
{
    (void)user;
    DIR *folder = opendir(path);
    if (!folder) {
        return result_of_errno();
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        bool is_dots = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
        if (!is_dots && !take(taker, entry->d_name, entry_kind(folder, entry))) {
            break;
        }
    }
    closedir(folder);
    return GESSO_OK;
}

static gesso_result resolve_path(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    (void)user;
    char *resolved = realpath(path, NULL);
    if (!resolved) {
        return result_of_errno();
    }
    take(taker, resolved, strlen(resolved));
    free(resolved);
    return GESSO_OK;
}

gesso_files gesso_system_files(void)
{
    return (gesso_files){.read = read_file, .list = list_folder, .kind = file_kind, .resolve = resolve_path};
}

bool gesso__output_open(arena *memory, const char *path, output_file *output)
{
    *output = (output_file){.path = path};
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        output->stream = fopen(path, "wb");
        return output->stream != NULL;
    }
    // Renaming onto a link would replace the link and leave its file as it was.
    char *resolved = realpath(path, NULL);
    if (resolved) {
        output->path = gesso__arena_text(memory, resolved, strlen(resolved));
        free(resolved);
    }
    for (unsigned attempt = 0; name_temporary(memory, output, attempt); attempt++) {
        output->stream = fopen(output->temporary, "wbx");
        if (output->stream || errno != EEXIST) {
            return output->stream != NULL;
        }
    }
    return false;
}

bool gesso__output_close(output_file *output, bool keep)
{
    bool kept = fclose(output->stream) == 0 && keep;
    if (!output->temporary || (kept && rename(output->temporary, output->path) == 0)) {
        return kept;
    }
    int cause = errno;
    remove(output->temporary);
    errno = cause;
    return false;
}

// Unlike renaming, linking refuses a name that another save has just taken. Not every file system can do it.
bool gesso__output_close_as_new(output_file *output, bool keep)
{
    bool is_linked = keep && fflush(output->stream) == 0 && link(output->temporary, output->path) == 0;
    bool is_taken = !is_linked && errno == EEXIST;
    return gesso__output_close(output, keep && !is_linked && !is_taken) || is_linked;
}

bool gesso__path_is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool gesso__make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

void gesso__remove_path(const char *path)
{
    remove(path);
}
