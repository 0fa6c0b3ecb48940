// The table of options, from which both the parser and the help are made.
#include "array.h"
#include "command.h"
#include "terminal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct given_option {
    const char *name, *value;
} given_option;

bool take_output(const char *value, arguments *args)
{
    args->output = value;
    return value[0] != 0;
}

static bool take_project(const char *value, arguments *args)
{
    args->project = value;
    return gesso_system_files().kind(NULL, value) == GESSO_FILE_FOLDER;
}

static bool read_side(const char *text, char **end, int32_t *side)
{
    long length = strtol(text, end, 10);
    *side = (int32_t)length;
    return isdigit((unsigned char)text[0]) && length >= 1 && length <= LARGEST_SIDE;
}

bool take_size(const char *value, arguments *args)
{
    char *end = NULL;
    bool is_size = read_side(value, &end, &args->width) && (*end == 'x' || *end == 'X') &&
                   read_side(end + 1, &end, &args->height) && *end == 0;
    args->sizes[args->size_count++] = (screen_size){args->width, args->height};
    return is_size;
}

static bool take_dpi(const char *value, arguments *args)
{
    char *end = NULL;
    args->dpi = strtof(value, &end);
    return end != value && *end == 0 && args->dpi >= 0.0F && args->dpi <= 100000.0F;
}

static bool take_safe_area(const char *value, arguments *args)
{
    float *insets[] = {&args->safe_area.left, &args->safe_area.bottom, &args->safe_area.right, &args->safe_area.top};
    for (int i = 0; i < 4; i++) {
        char *end = NULL;
        *insets[i] = strtof(value, &end);
        if (end == value || *end != (i < 3 ? ',' : 0) || !(*insets[i] >= 0.0F && *insets[i] <= LARGEST_SIDE)) {
            return false;
        }
        value = end + 1;
    }
    return true;
}

static bool take_assignment(const char *value, arguments *args)
{
    args->assignments[args->assignment_count++] = value;
    const char *colon = strchr(value, ':');
    return colon && strchr(colon, '=');
}

static bool take_background(const char *value, arguments *args)
{
    static const char *const names[][2] = {{"white", "#ffffff"}, {"black", "#000000"}, {"transparent", "#00000000"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        value = same_in_any_case(value, names[i][0]) ? names[i][1] : value;
    }
    // A shell takes a bare # for a comment, so it may be left out.
    char marked[16];
    snprintf(marked, sizeof marked, "#%s", value + (value[0] == '#'));
    return gesso_color_from_text(marked, &args->background);
}

static bool take_renderer(const char *value, arguments *args)
{
    args->uses_gl = strcmp(value, "gl") == 0;
    return args->uses_gl || strcmp(value, "soft") == 0;
}

static const option options[] = {
    {OPTION_OUTPUT, "--output", "-o", "where to write; - is standard output", "OUT.png", "a file name", take_output},
    {OPTION_JSON, "--json", NULL, "print JSON, for tools", NULL, NULL, NULL},
    {OPTION_MESHES, "--meshes", NULL, "add the mesh of each node that draws", NULL, NULL, NULL},
    {OPTION_SIZE, "--size", NULL, "the screen, in pixels (default: the reference resolution, else 1920x1080)", "WxH",
     "a width and a height from 1 to 16384, such as 1280x720", take_size},
    {OPTION_DPI, "--dpi", NULL, "the screen's density; 0 is unknown (default: 96)", "N", "a number from 0 to 100000",
     take_dpi},
    {OPTION_SAFE_AREA, "--safe-area", NULL, "the pixels hidden at the left, bottom, right and top (default: none)",
     "L,B,R,T", "four insets from 0 to 16384, left, bottom, right and top, such as 0,34,0,47", take_safe_area},
    {OPTION_SET, "--set", NULL, "change a property before layout; may be repeated", "PATH:key=VALUE",
     "PATH:key=VALUE, such as 'Canvas/Play:image.color=#ff0000'", take_assignment},
    {OPTION_BACKGROUND, "--background", NULL, "'#rrggbb', '#rrggbbaa', white or black (default: transparent)", "COLOUR",
     "'#rrggbb', '#rrggbbaa', white, black or transparent", take_background},
    {OPTION_RENDERER, "--renderer", NULL, "soft, the software renderer, or gl for OpenGL (default: soft)", "NAME",
     "soft or gl", take_renderer},
    {OPTION_SHOW, "--show", NULL, "draw overdraw, batches, wireframe or hits, with a legend below", "WHAT",
     "overdraw, batches, wireframe or hits", take_diagram},
    {OPTION_PROJECT, "--project", NULL, "the root of the Unity project (default: looked for above the file)", "DIR",
     "a folder that exists", take_project},
    {OPTION_ALLOW, "--allow", NULL, "let files reach this place outside their project; may be repeated", "PATH",
     "a file or a folder", NULL},
    {OPTION_NO_SYSTEM_FONTS, "--no-system-fonts", NULL, "never take missing characters from this machine's fonts", NULL,
     NULL, NULL},
    {OPTION_VERBOSE, "--verbose", "-v", "list all that is missing or not understood", NULL, NULL, NULL},
    {OPTION_HELP, "--help", "-h", "print this help", NULL, NULL, NULL},
    {0},
};

static bool is_named(const char *name, const char *word, size_t length)
{
    return name && strlen(name) == length && strncmp(name, word, length) == 0;
}

static const option *find_in_table(const option *row, const char *word, size_t length)
{
    for (; row && row->name; row++) {
        if (is_named(row->name, word, length) || is_named(row->short_name, word, length)) {
            return row;
        }
    }
    return NULL;
}

static const option *find_option(const command *chosen, const char *word, size_t length)
{
    const option *own = find_in_table(chosen->own_options, word, length);
    const option *shared = find_in_table(options, word, length);
    return own || !shared || !(shared->bit & chosen->options) ? own : shared;
}

// Returns how many words the option took, or 0 after complaining. `next` is null at the end.
static int parse_option(const command *chosen, const char *word, const char *next, arguments *args)
{
    size_t length = strcspn(word, "=");
    const option *row = find_option(chosen, word, length);
    if (!row) {
        complain("%s has no option '%.*s'; 'gesso %s --help' lists them", chosen->name, (int)length, word,
                 chosen->name);
        return 0;
    }
    args->given |= row->bit;
    const char *attached = word[length] ? word + length + 1 : NULL;
    if (!row->placeholder) {
        args->options[args->option_count++] = (given_option){row->name, ""};
        return !attached || complain("%s takes no value", row->name);
    }
    const char *value = attached ? attached : next;
    if (!value) {
        return complain("%s needs a value: %s", row->name, row->wanted);
    }
    args->options[args->option_count++] = (given_option){row->name, value};
    if (row->take ? !row->take(value, args) : value[0] == 0) {
        return complain("%s takes %s, not '%s'", row->name, row->wanted, value);
    }
    return attached ? 1 : 2;
}

static bool check_complete(const command *chosen, const arguments *args)
{
    if (args->operand_count > chosen->operand_count && !chosen->takes_more_operands) {
        return complain("'%s' is one argument too many; usage: gesso %s %s [OPTIONS]",
                        args->operands[chosen->operand_count], chosen->name, chosen->usage);
    }
    const char *missing = args->operand_count < chosen->operand_count ? "a file" : NULL;
    for (const option *row = options; row->name && !missing; row++) {
        if (row->bit & chosen->required_options & ~args->given) {
            missing = row->short_name ? row->short_name : row->name;
        }
    }
    return !missing ||
           complain("%s needs %s; usage: gesso %s %s [OPTIONS]", chosen->name, missing, chosen->name, chosen->usage);
}

bool parse_arguments(const command *chosen, int count, char **words, arguments *args)
{
    *args = (arguments){.words = words,
                        .word_count = count,
                        .operands = calloc((size_t)count + 1, sizeof(const char *)),
                        .options = calloc((size_t)count + 1, sizeof(given_option)),
                        .sizes = calloc((size_t)count + 1, sizeof(screen_size)),
                        .assignments = calloc((size_t)count + 1, sizeof(const char *))};
    if (!args->operands || !args->options || !args->sizes || !args->assignments) {
        return complain_of_memory();
    }
    bool options_ended = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (options_ended || words[i][0] != '-' || words[i][1] == 0) {
            args->operands[args->operand_count++] = words[i];
        } else if (strcmp(words[i], "--") == 0) {
            options_ended = true;
        } else {
            taken = parse_option(chosen, words[i], i + 1 < count ? words[i + 1] : NULL, args);
        }
        if (taken == 0) {
            return false;
        }
    }
    return args->given & (OPTION_HELP | OPTION_ALONE) || check_complete(chosen, args);
}

void free_arguments(arguments *args)
{
    gesso_fence_destroy(args->fence);
    free(args->operands);
    free(args->options);
    free(args->sizes);
    free(args->assignments);
}

const char *next_value(const arguments *args, const char *name, int *position)
{
    while (*position < args->option_count) {
        const given_option *given = &args->options[(*position)++];
        if (strcmp(given->name, name) == 0) {
            return given->value;
        }
    }
    return NULL;
}

const char *last_value(const arguments *args, const char *name)
{
    const char *last = NULL;
    int position = 0;
    for (const char *value = next_value(args, name, &position); value; value = next_value(args, name, &position)) {
        last = value;
    }
    return last;
}

const option *next_option(const command *chosen, const option *previous)
{
    const option *const tables[] = {chosen->own_options, options};
    bool is_past = !previous;
    for (size_t i = 0; i < 2; i++) {
        for (const option *row = tables[i]; row && row->name; row++) {
            if (is_past && find_option(chosen, row->name, strlen(row->name)) == row) {
                return row;
            }
            is_past |= row == previous;
        }
    }
    return NULL;
}

void print_command_help(const command *chosen)
{
    printf("%s.\n\nusage: gesso %s %s%s[OPTIONS]\n\noptions:\n", chosen->summary, chosen->name, chosen->usage,
           chosen->usage[0] ? " " : "");
    for (const option *row = next_option(chosen, NULL); row; row = next_option(chosen, row)) {
        int width = printf("  %2s%s %s %s", row->short_name ? row->short_name : "", row->short_name ? "," : " ",
                           row->name, row->placeholder ? row->placeholder : "");
        printf("%*s%s\n", 28 - width, "", row->help);
    }
    printf("\nexample: gesso %s %s\n", chosen->name, chosen->example);
}
