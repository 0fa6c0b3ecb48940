// The table of subcommands, and what the command line asks of one.
#ifndef GESSO_CLI_COMMAND_H
#define GESSO_CLI_COMMAND_H

#include <gesso/gesso.h>

#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_FOUND = 1, EXIT_BAD_INPUT = 2 };
#define ABOUT_GESSO \
    "Gesso lays out and draws game UI: its own scenes (YAML or JSON), and Unity's .prefab and .unity files."
#define ABOUT_EXIT_STATUS                                                                           \
    "The exit status is 0 when done, 1 when a check fails, lint finds a fault or screens differ,\n" \
    "and 2 for bad usage or input."

enum { LARGEST_SIDE = 16384 };
// Of a screen whose size comes from a file, and not from --size.
enum { LARGEST_AREA = 1 << 25 };

// The options that commands share. Each is a bit in a command's `options`, and a row of the table in options.c.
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
    OPTION_SAFE_AREA = 1 << 13,
    OPTION_ALLOW = 1 << 29,
    OPTION_ALONE = 1 << 30, // For an own option that needs no operands.
    OPTIONS_OF_A_SCREEN = OPTION_NO_SYSTEM_FONTS | OPTION_SIZE | OPTION_DPI | OPTION_SAFE_AREA | OPTION_SET |
                          OPTION_PROJECT | OPTION_ALLOW | OPTION_VERBOSE | OPTION_HELP,
} option_bit;

typedef struct screen_size {
    int32_t width, height;
} screen_size;

typedef struct arguments {
    uint32_t given; // option_bit values.
    char **words;   // All that follows the command's name.
    int word_count;
    const char **operands;
    int operand_count;
    const char **assignments; // Of --set.
    int assignment_count;
    struct given_option *options; // In order; see next_value().
    int option_count;
    screen_size *sizes; // Of every --size. The last is also `width` and `height`.
    int size_count;
    const char *output;
    const char *project;
    int32_t width, height;
    float dpi;
    gesso_edges safe_area;
    gesso_color background;
    bool uses_gl;
    bool skips_hidden_pixels; // See gesso_load_options.
    size_t diagram;           // Of --show.
    gesso_fence *fence;       // See places.h.
    gesso_files files;        // What a screen is read through: the fence's, or others that lie over them.
    gesso_load_cache *cache;  // For a command that opens many screens. It goes with `files`.
} arguments;

typedef struct option {
    uint32_t bit; // What it adds to `given`. A command's own option may have none.
    const char *name, *short_name;
    const char *help;
    const char *placeholder;                          // Null for an option without a value.
    const char *wanted;                               // What a value has to be.
    bool (*take)(const char *value, arguments *args); // False if it is not that. Null takes any that is not empty.
} option;

typedef struct command {
    const char *name;
    const char *usage; // What follows the name.
    const char *summary;
    const char *example;
    int operand_count;
    bool takes_more_operands; // Then `operand_count` is the least.
    uint32_t options, required_options;
    const option *own_options;         // Null, or ends with a row of zeros. They hide shared options of the same name.
    int (*run)(const arguments *args); // Returns the exit status.
} command;

extern const command commands[]; // Ends with a row of zeros.

extern const option gallery_options[];
extern const option render_options[];
extern const option diff_options[];
int run_render(const arguments *args);
int run_inspect(const arguments *args);
extern const option convert_options[];
int run_convert(const arguments *args);
int run_stats(const arguments *args);
int run_replay(const arguments *args);
int run_diff(const arguments *args);
int run_gallery(const arguments *args);
int run_view(const arguments *args);
int run_schema(const arguments *args);
int run_completion(const arguments *args);
int run_manual(const arguments *args);
int run_lint(const arguments *args);
extern const option lint_options[];

// For a command's own -o and --size.
bool take_output(const char *value, arguments *args);
bool take_size(const char *value, arguments *args);

// The values given to an option, by its long name; "" for one that takes none, and null when there is no more.
// Start `position` at 0.
const char *next_value(const arguments *args, const char *name, int *position);
const char *last_value(const arguments *args, const char *name);

// show.c: reads the value of --show.
bool take_diagram(const char *value, arguments *args);

// Reads the words after the command's name, or says what is wrong and returns false. Either way, free them.
bool parse_arguments(const command *chosen, int count, char **words, arguments *args);
void free_arguments(arguments *args);

// A command's options in the order of its help: the first follows null, and null follows the last.
const option *next_option(const command *chosen, const option *previous);

void print_command_help(const command *chosen);

#endif
