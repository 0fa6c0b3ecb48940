#include "whole_file.h"

#include "terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static FILE *open_beside(whole_file *file)
{
    // Renaming onto a link would replace the link and leave its file as it was.
    file->path = realpath(file->name, NULL);
    file->path = file->path ? file->path : strdup(file->name);
    size_t size = file->path ? strlen(file->path) + sizeof ".4294967295.tmp" : 0;
    file->temporary = size ? malloc(size) : NULL;
    for (unsigned attempt = 0; file->temporary; attempt++) {
        snprintf(file->temporary, size, "%s.%u.tmp", file->path, attempt);
        FILE *stream = fopen(file->temporary, "wbx");
        if (stream || errno != EEXIST) {
            return stream;
        }
    }
    return NULL;
}

static bool release(whole_file *file, bool done)
{
    free(file->path);
    free(file->temporary);
    *file = (whole_file){0};
    return done;
}

static bool complain_of_writing(const whole_file *file)
{
    return complain("%s: cannot be written: %s", file->name, strerror(errno));
}

bool open_whole_file(whole_file *file, const char *path)
{
    *file = (whole_file){.name = path};
    struct stat status;
    if (strcmp(path, "-") == 0) {
        file->stream = stdout;
    } else if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        file->stream = fopen(path, "wb");
    } else {
        file->stream = open_beside(file);
    }
    return file->stream || release(file, complain_of_writing(file));
}

bool close_whole_file(whole_file *file, bool keep)
{
    bool written = !ferror(file->stream);
    written = (file->stream == stdout || fclose(file->stream) == 0) && written;
    bool kept = keep && written && (!file->temporary || rename(file->temporary, file->path) == 0);
    if (keep && !kept) {
        complain_of_writing(file);
    }
    if (!kept && file->temporary) {
        remove(file->temporary);
    }
    return release(file, kept);
}
