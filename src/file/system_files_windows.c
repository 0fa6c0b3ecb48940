// system_files.c for Windows, whose narrow calls do not take UTF-8.
#include "file/system_files.h"

#include <gesso/file.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { PATH_ROOM = 4096 }; // In UTF-16 units, each of which is at most three bytes of UTF-8.

// What lifts the limit of MAX_PATH: the start of a drive's path, and of a network's in place of its two backslashes.
#define LONG_FORM L"\\\\?\\"
#define LONG_NETWORK_FORM L"\\\\?\\UNC\\"
#define LENGTH_OF(literal) (COUNT_OF(literal) - 1)

typedef struct wide_path {
    wchar_t text[PATH_ROOM];
} wide_path;

// A path that cannot be converted becomes empty, which names nothing. Room is left for two more characters.
static const wchar_t *widen(const char *path, wide_path *wide)
{
    wide_path given;
    wchar_t *full = wide->text + LENGTH_OF(LONG_NETWORK_FORM);
    const DWORD room = PATH_ROOM - LENGTH_OF(LONG_NETWORK_FORM) - 2;
    DWORD length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, PATH_ROOM)
                       ? GetFullPathNameW(given.text, room, full, NULL)
                       : 0;
    if (length == 0 || length >= room) {
        wide->text[0] = 0;
        return wide->text;
    }
    bool is_drive = full[1] == L':';
    if (!is_drive && (full[2] == L'?' || full[2] == L'.')) {
        return wmemmove(wide->text, full, length + 1); // A device, or in the long form already.
    }
    size_t start = is_drive ? LENGTH_OF(LONG_FORM) : LENGTH_OF(LONG_NETWORK_FORM);
    size_t skipped = is_drive ? 0 : 2;
    wmemmove(wide->text + start, full + skipped, length + 1 - skipped);
    return wmemcpy(wide->text, is_drive ? LONG_FORM : LONG_NETWORK_FORM, start);
}

// Returns the length.
static size_t narrow(const wchar_t *wide, char *text, size_t room)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)room, NULL, NULL);
    size_t length = size > 0 ? (size_t)size - 1 : 0;
    text[length] = 0;
    return length;
}

// Sets errno from the last error, and returns false.
static bool fail_with_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_DIRECTORY:
        errno = ENOENT;
        break;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        errno = EACCES;
        break;
    default:
        errno = EIO;
    }
    return false;
}

static gesso_result result_of_last_error(void)
{
    fail_with_errno();
    return errno == ENOENT ? GESSO_ERROR_NOT_FOUND : GESSO_ERROR_IO;
}

// An editor can still save or replace the file while it is open.
static HANDLE open_existing(const char *path, DWORD access, DWORD flags)
{
    wide_path wide;
    return CreateFileW(widen(path, &wide), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, flags, NULL);
}

static gesso_result read_file(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    (void)user;
    HANDLE file = open_existing(path, GENERIC_READ, FILE_FLAG_SEQUENTIAL_SCAN);
    if (file == INVALID_HANDLE_VALUE) {
        return result_of_last_error();
    }
    char piece[32768];
    DWORD size = 0;
    bool is_read = false;
    do {
        is_read = ReadFile(file, piece, sizeof piece, &size, NULL);
    } while (is_read && size > 0 && take(taker, piece, size));
    CloseHandle(file);
    return is_read ? GESSO_OK : GESSO_ERROR_IO;
}

bool gesso__is_stream(const char *path)
{
    (void)path;
    return false;
}

// Resolving a path takes one call here, so there is nothing to gain by opening it unresolved.
gesso_result gesso__read_unless_link(const char *path, gesso_take_bytes take, void *taker)
{
    (void)path, (void)take, (void)taker;
    return GESSO_ERROR_OUTSIDE;
}

static int32_t kind_of_attributes(DWORD attributes)
{
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return GESSO_FILE_NONE;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? GESSO_FILE_FOLDER : GESSO_FILE_PLAIN;
}

static bool is_device(const wchar_t *path)
{
    return wcsncmp(path, L"\\\\.\\", 4) == 0;
}

static int32_t file_kind(void *user, const char *path)
{
    (void)user;
    wide_path wide;
    return is_device(widen(path, &wide)) ? GESSO_FILE_NONE : kind_of_attributes(GetFileAttributesW(wide.text));
}

static gesso_result list_folder(void *user, const char *path, gesso_take_name take, void *taker)
{
    if (file_kind(user, path) != GESSO_FILE_FOLDER) {
        return GESSO_ERROR_NOT_FOUND;
    }
    wide_path pattern;
    size_t length = wcslen(widen(path, &pattern));
    wmemcpy(pattern.text + length - (pattern.text[length - 1] == L'\\'), L"\\*", 3);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        // The root of an empty drive has not even a "." in it.
        return GetLastError() == ERROR_FILE_NOT_FOUND ? GESSO_OK : result_of_last_error();
    }
    bool is_wanted = true;
    do {
        char name[3 * MAX_PATH];
        narrow(entry.cFileName, name, sizeof name);
        bool is_dots = strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
        is_wanted = is_dots || take(taker, name, kind_of_attributes(entry.dwFileAttributes));
    } while (is_wanted && FindNextFileW(search, &entry));
    FindClose(search);
    return GESSO_OK;
}

// Gives "C:/a/b" or "//server/a/b".
static bool find_real_path(const char *path, char real[3 * PATH_ROOM])
{
    HANDLE file = open_existing(path, 0, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    wide_path wide;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, PATH_ROOM, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    if (length <= LENGTH_OF(LONG_FORM) || length >= PATH_ROOM) {
        return false;
    }
    wchar_t *start = wide.text + LENGTH_OF(LONG_FORM);
    if (wcsncmp(wide.text, LONG_NETWORK_FORM, LENGTH_OF(LONG_NETWORK_FORM)) == 0) {
        start = wide.text + LENGTH_OF(LONG_NETWORK_FORM) - 2;
        *start = L'\\';
    }
    narrow(start, real, 3 * PATH_ROOM);
    for (char *at = strchr(real, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    return true;
}

static gesso_result resolve_path(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    (void)user;
    char real[3 * PATH_ROOM];
    if (!find_real_path(path, real)) {
        return result_of_last_error();
    }
    take(taker, real, strlen(real));
    return GESSO_OK;
}

gesso_files gesso_system_files(void)
{
    return (gesso_files){.read = read_file, .list = list_folder, .kind = file_kind, .resolve = resolve_path};
}

static FILE *open_stream(const char *path, DWORD disposition)
{
    wide_path wide;
    HANDLE file = CreateFileW(widen(path, &wide), GENERIC_WRITE, 0, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        fail_with_errno();
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)file, _O_WRONLY | _O_BINARY);
    FILE *stream = descriptor >= 0 ? _fdopen(descriptor, "wb") : NULL;
    if (descriptor < 0) {
        CloseHandle(file);
    } else if (!stream) {
        _close(descriptor);
    }
    return stream;
}

bool gesso__output_open(arena *memory, const char *path, output_file *output)
{
    *output = (output_file){.path = path};
    wide_path wide;
    if (is_device(widen(path, &wide)) || file_kind(NULL, path) == GESSO_FILE_FOLDER) {
        output->stream = open_stream(path, OPEN_EXISTING);
        return output->stream != NULL;
    }
    // Renaming onto a link would replace the link and leave its file as it was.
    char real[3 * PATH_ROOM];
    if (find_real_path(path, real)) {
        output->path = gesso__arena_text(memory, real, strlen(real));
    }
    for (unsigned attempt = 0; name_temporary(memory, output, attempt); attempt++) {
        output->stream = open_stream(output->temporary, CREATE_NEW);
        if (output->stream || errno != EEXIST) {
            return output->stream != NULL;
        }
    }
    return false;
}

static bool close_and_move(output_file *output, bool keep, DWORD flags)
{
    bool kept = fclose(output->stream) == 0 && keep;
    if (!output->temporary) {
        return kept;
    }
    wide_path from;
    wide_path to;
    if (kept && (MoveFileExW(widen(output->temporary, &from), widen(output->path, &to), flags) || fail_with_errno())) {
        return true;
    }
    gesso__remove_path(output->temporary);
    return false;
}

bool gesso__output_close(output_file *output, bool keep)
{
    return close_and_move(output, keep, MOVEFILE_REPLACE_EXISTING);
}

bool gesso__output_close_as_new(output_file *output, bool keep)
{
    return close_and_move(output, keep, 0);
}

bool gesso__path_is_taken(const char *path)
{
    wide_path wide;
    return GetFileAttributesW(widen(path, &wide)) != INVALID_FILE_ATTRIBUTES;
}

bool gesso__make_folder(const char *path)
{
    wide_path wide;
    return CreateDirectoryW(widen(path, &wide), NULL) || fail_with_errno();
}

void gesso__remove_path(const char *path)
{
    wide_path wide;
    if (!DeleteFileW(widen(path, &wide))) {
        RemoveDirectoryW(wide.text);
    }
}
