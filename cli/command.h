// The table of subcommands, and what the command line asks of one.
#ifndef GESSO_CLI_COMMAND_H
#define GESSO_CLI_COMMAND_H

#include <gesso/gesso.h>

#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_FOUND = 1, EXIT_BAD_INPUT = 2 };
enum { LARGEST_SIDE = 16384 };

// Each is a bit in a command's `options`, and a row of the table in options.c.
typedef enum option_bit {
    OPTION_OUTPUT = 1 << 0,
    OPTION_JSON = 1 << 1,
    OPTION_MESHES = 1 << 2,
    OPTION_SIZE = 1 << 3,
    OPTION_DPI = 1 << 4,
    OPTION_SET = 1 << 5,
    OPTION_BACKGROUND = 1 << 6,
    OPTION_RENDERER = 1 << 7,
    OPTION_PROJECT = 1 << 8,
    OPTION_VERBOSE = 1 << 9,
    OPTION_HELP = 1 << 10,
    OPTION_NO_SYSTEM_FONTS = 1 << 11,
    OPTION_SHOW = 1 << 12,
    OPTIONS_OF_A_SCREEN =
        OPTION_NO_SYSTEM_FONTS | OPTION_SIZE | OPTION_DPI | OPTION_SET | OPTION_PROJECT | OPTION_VERBOSE | OPTION_HELP,
} option_bit;

typedef struct arguments {
    uint32_t given; // option_bit values.
    char **words;   // All that follows the command's name.
    int word_count;
    const char **operands;
    int operand_count;
    const char **assignments; // Of --set.
    int assignment_count;
    const char *output;
    const char *project;
    int32_t width, height;
    float dpi;
    gesso_color background;
    bool uses_gl;
    size_t diagram;           // Of --show.
    const gesso_files *files; // What a screen is read through, if not the system's own.
} arguments;

typedef struct command {
    const char *name;
    const char *usage; // What follows the name.
    const char *summary;
    const char *example;
    int operand_count;
    uint32_t options, required_options;
    int (*run)(const arguments *args); // Returns the exit status.
} command;

int run_render(const arguments *args);
int run_inspect(const arguments *args);
int run_stats(const arguments *args);
int run_replay(const arguments *args);
int run_view(const arguments *args);

// show.c: reads the value of --show.
bool take_diagram(const char *value, arguments *args);

// Reads the words after the command's name, or says what is wrong and returns false. Either way, free them.
bool parse_arguments(const command *chosen, int count, char **words, arguments *args);
void free_arguments(arguments *args);

void print_command_help(const command *chosen);

#endif
