// gesso view, as the gesso command has it: the window is another program's, so that this one never loads SDL.
#include "command.h"
#include "terminal.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

static const char VIEWER[] = "gesso-view";

static bool find_own_file(char path[PATH_MAX])
{
#ifdef __APPLE__
    char link[PATH_MAX];
    return _NSGetExecutablePath(link, &(uint32_t){sizeof link}) == 0 && realpath(link, path);
#else
    return realpath("/proc/self/exe", path) != NULL;
#endif
}

int run_view(const arguments *args)
{
    char **words = calloc((size_t)args->word_count + 3, sizeof *words);
    if (!words) {
        complain_of_memory();
        return EXIT_BAD_INPUT;
    }
    words[0] = (char *)VIEWER;
    words[1] = "view";
    memcpy(words + 2, args->words, (size_t)args->word_count * sizeof *words);
    char path[PATH_MAX + sizeof VIEWER];
    if (find_own_file(path)) {
        memcpy(strrchr(path, '/') + 1, VIEWER, sizeof VIEWER);
        execv(path, words);
    }
    execvp(VIEWER, words);
    complain("view needs the program %s, beside gesso or on the PATH: %s. It is built where SDL 3 or 2 is installed; "
             "'gesso render' needs no window",
             VIEWER, strerror(errno));
    free(words);
    return EXIT_BAD_INPUT;
}
