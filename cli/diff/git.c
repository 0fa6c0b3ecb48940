#include "git.h"

#include "terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only some systems declare it.

typedef struct git_process {
    pid_t id;
    FILE *input, *output;
} git_process;

struct git_objects {
    git_process process;
    pthread_mutex_t turn;
};

// A later git must not inherit this one's pipes, or this one would never see their end.
static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static int spawn(const char *const *words, int input, int output, pid_t *id)
{
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error == 0) {
        error = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
        error = error ? error : posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
        error = error ? error : posix_spawnp(id, words[0], &actions, NULL, (char *const *)words, environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    return error;
}

static bool start_git(const char *const *words, git_process *git)
{
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    int error = open_pipe(input) && open_pipe(output) ? spawn(words, input[0], output[1], &git->id) : errno;
    close(input[0]);
    close(output[1]);
    if (error) {
        close(input[1]);
        close(output[0]);
        complain("cannot start git: %s", strerror(error));
        return false;
    }
    git->input = need(fdopen(input[1], "wb"));
    git->output = need(fdopen(output[0], "rb"));
    return true;
}

static bool end_git(const git_process *git)
{
    fclose(git->input);
    fclose(git->output);
    int status = -1;
    while (waitpid(git->id, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

static size_t copy_output(const git_process *git, size_t wanted, byte_buffer *output)
{
    char piece[32768];
    size_t size = 0;
    do {
        size = fread(piece, 1, wanted < sizeof piece ? wanted : sizeof piece, git->output);
        if (output) {
            append_bytes(output, piece, size);
        }
        wanted -= size;
    } while (size > 0 && wanted > 0);
    return wanted;
}

bool run_git(const char *const *words, byte_buffer *output)
{
    git_process git = {0};
    if (!start_git(words, &git)) {
        return false;
    }
    copy_output(&git, SIZE_MAX, output);
    return end_git(&git);
}

char *ask_git(const char *const *words)
{
    byte_buffer line = {0};
    if (!run_git(words, &line) || line.size == 0) {
        free(line.bytes);
        return NULL;
    }
    line.bytes[line.size - (line.bytes[line.size - 1] == '\n')] = 0;
    return line.bytes;
}

bool list_with_git(const char *const *words, path_list *paths)
{
    byte_buffer output = {0};
    bool done = run_git(words, &output);
    for (size_t at = 0; done && at < output.size; at += strlen(output.bytes + at) + 1) {
        // A folder comes with a slash at its end.
        size_t length = strlen(output.bytes + at);
        adopt_text(paths, strndup(output.bytes + at, length - (length > 0 && output.bytes[at + length - 1] == '/')));
    }
    free(output.bytes);
    return done;
}

git_objects *open_git_objects(const char *git_folder)
{
    // If git dies, asking it for more has to be an error and not this program's end.
    signal(SIGPIPE, SIG_IGN);
    git_objects *objects = need(calloc(1, sizeof *objects));
    if (!start_git(GIT_WORDS("--git-dir", git_folder, "cat-file", "--batch"), &objects->process)) {
        free(objects);
        return NULL;
    }
    pthread_mutex_init(&objects->turn, NULL);
    return objects;
}

void close_git_objects(git_objects *objects)
{
    end_git(&objects->process);
    pthread_mutex_destroy(&objects->turn);
    free(objects);
}

// The answer is "ID blob SIZE", the bytes and a new line; or "ID missing".
static bool read_answer(const git_process *git, byte_buffer *content)
{
    char header[256];
    const char *size = fgets(header, sizeof header, git->output) ? strstr(header, " blob ") : NULL;
    size_t length = size ? strtoull(size + strlen(" blob "), NULL, 10) : 0;
    content->size = length > LARGEST_OBJECT ? length : 0;
    return size && copy_output(git, length, length > LARGEST_OBJECT ? NULL : content) == 0 &&
           fgetc(git->output) == '\n';
}

void read_git_objects(git_objects *objects, const char *const *ids, size_t count, byte_buffer *contents)
{
    pthread_mutex_lock(&objects->turn);
    for (size_t i = 0; i < count; i++) {
        fprintf(objects->process.input, "%s\n", ids[i]);
    }
    bool has_asked = fflush(objects->process.input) == 0;
    for (size_t i = 0; i < count; i++) {
        contents[i] = (byte_buffer){0};
        if (!has_asked || !read_answer(&objects->process, &contents[i])) {
            free(contents[i].bytes);
            contents[i] = (byte_buffer){0};
        }
    }
    pthread_mutex_unlock(&objects->turn);
}
