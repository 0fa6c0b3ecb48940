#include "commands.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 16, OPEN_FOLDERS = 16 };

static double microseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e6 + (double)time.tv_usec;
}

command_cost run_command(int exit_status, const char *const *words)
{
    char *all[MOST_WORDS] = {GESSO_COMMAND};
    for (size_t i = 0; words[i]; i++) {
        all[i + 1] = (char *)words[i];
    }
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quiet, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    int status = 0;
    struct rusage usage;
    if (posix_spawn(&child, all[0], &quiet, NULL, all, environ) != 0 || wait4(child, &status, 0, &usage) != child ||
        !WIFEXITED(status) ||
        (exit_status == DONE_OR_FOUND ? WEXITSTATUS(status) > 1 : WEXITSTATUS(status) != exit_status)) {
        bench_fail("%s %s %s failed", all[0], all[1], all[2]);
    }
    posix_spawn_file_actions_destroy(&quiet);
    return (command_cost){(double)usage.ru_maxrss * 1024, microseconds(usage.ru_utime) + microseconds(usage.ru_stime)};
}

void format_path(char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path, PATH_SIZE, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_SIZE) {
        bench_fail("a path is too long");
    }
}

static char scratch[PATH_SIZE];

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (!scratch[0]) {
        const char *within = getenv("TMPDIR");
        format_path(scratch, "%s/gesso-bench-XXXXXX", within && within[0] ? within : "/tmp");
        if (!mkdtemp(scratch) || atexit(remove_scratch) != 0) {
            bench_fail("cannot make the folder %s", scratch);
        }
    }
    return scratch;
}

static bool append(void *taker, const void *piece, size_t size)
{
    bytes *all = taker;
    if (all->size + size > all->capacity) {
        all->capacity = 2 * (all->size + size);
        uint8_t *larger = realloc(all->data, all->capacity);
        if (!larger) {
            bench_fail("out of memory");
        }
        all->data = larger;
    }
    memcpy(all->data + all->size, piece, size);
    all->size += size;
    return true;
}

bytes read_whole(const char *path)
{
    bytes all = {0};
    (void)gesso_system_files().read(NULL, path, append, &all);
    return all;
}
