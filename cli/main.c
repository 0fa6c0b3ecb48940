#include "command.h"
#include "heap.h"
#include "places.h"
#include "terminal.h"

#include <errno.h>
#include <string.h>

const command commands[] = {
    {
        .name = "render",
        .usage = "FILE -o OUT.png",
        .summary = "Draw a screen to a PNG file",
        .example = "Assets/UI/Menu.prefab --size 1280x720 --background '#202028' -o menu.png",
        .operand_count = 1,
        .options = OPTIONS_OF_A_SCREEN | OPTION_OUTPUT | OPTION_BACKGROUND | OPTION_RENDERER | OPTION_SHOW,
        .required_options = OPTION_OUTPUT,
        .own_options = render_options,
        .run = run_render,
    },
    {
        .name = "inspect",
        .usage = "FILE",
        .summary = "Print a screen's tree after layout",
        .example = "menu.gesso.yaml --set 'Canvas/Popup:active=true' --json",
        .operand_count = 1,
        .options = OPTIONS_OF_A_SCREEN | OPTION_JSON | OPTION_MESHES,
        .run = run_inspect,
    },
    {
        .name = "stats",
        .usage = "FILE",
        .summary = "Count vertices, overdraw and draw calls, with an estimate of Unity's",
        .example = "Assets/UI/Menu.prefab --size 1280x720 --json",
        .operand_count = 1,
        .options = OPTIONS_OF_A_SCREEN | OPTION_JSON,
        .run = run_stats,
    },
    {
        .name = "diff",
        .usage = "OLD NEW",
        .summary = "Show how screens differ between two files or folders; or --git REV[..REV] [PATH...]",
        .example = "--git origin/main...HEAD Assets/UI -o report.html",
        .takes_more_operands = true,
        .options = (OPTIONS_OF_A_SCREEN & ~(uint32_t)OPTION_SET) | OPTION_JSON | OPTION_BACKGROUND,
        .own_options = diff_options,
        .run = run_diff,
    },
    {
        .name = "lint",
        .usage = "PATH...",
        .summary = "Find what is broken or costly in screens, or in a whole project",
        .example = "Assets/UI --size 1080x2340 --size 1536x2048 --baseline lint.json",
        .operand_count = 1,
        .takes_more_operands = true,
        .options = OPTIONS_OF_A_SCREEN | OPTION_JSON,
        .own_options = lint_options,
        .run = run_lint,
    },
    {
        .name = "convert",
        .usage = "FILE -o OUT.yaml",
        .summary = "Write a screen as a Gesso scene, with its assets beside it",
        .example = "Assets/UI/Menu.prefab -o menu.gesso.yaml",
        .operand_count = 1,
        .options = OPTION_SET | OPTION_PROJECT | OPTION_ALLOW | OPTION_NO_SYSTEM_FONTS | OPTION_VERBOSE | OPTION_HELP |
                   OPTION_OUTPUT,
        .required_options = OPTION_OUTPUT,
        .own_options = convert_options,
        .run = run_convert,
    },
    {
        .name = "replay",
        .usage = "FILE SCRIPT",
        .summary = "Play a script of input on a screen, and check what happens",
        .example = "menu.gesso.yaml tests/open-settings.yaml --size 1280x720",
        .operand_count = 2,
        .options = OPTIONS_OF_A_SCREEN | OPTION_JSON | OPTION_BACKGROUND,
        .run = run_replay,
    },
    {
        .name = "gallery",
        .usage = "PROJECT -o DIR",
        .summary = "Make a searchable page of every screen in a project",
        .example = "MyGame -o gallery",
        .operand_count = 1,
        .options = OPTION_OUTPUT | OPTION_DPI | OPTION_PROJECT | OPTION_ALLOW | OPTION_NO_SYSTEM_FONTS | OPTION_HELP,
        .required_options = OPTION_OUTPUT,
        .own_options = gallery_options,
        .run = run_gallery,
    },
    {
        .name = "view",
        .usage = "FILE",
        .summary = "Try a screen in a window that reloads on save; F1 outlines nodes",
        .example = "Assets/UI/Menu.prefab --size 1280x720",
        .operand_count = 1,
        .options = OPTIONS_OF_A_SCREEN | OPTION_BACKGROUND | OPTION_RENDERER,
        .run = run_view,
    },
    {
        .name = "schema",
        .usage = "",
        .summary = "Print the JSON Schema of scenes, for an editor",
        .example = "> scene.schema.json",
        .options = OPTION_HELP,
        .run = run_schema,
    },
    {
        .name = "completion",
        .usage = "SHELL",
        .summary = "Print the completion script for bash, zsh or fish",
        .example = "bash > ~/.local/share/bash-completion/completions/gesso",
        .takes_more_operands = true,
        .options = OPTION_HELP,
        .run = run_completion,
    },
    {
        .name = "manual",
        .usage = "",
        .summary = "Print the man page",
        .example = "| man -l -",
        .options = OPTION_HELP,
        .run = run_manual,
    },
    {0},
};

static void print_help(FILE *stream)
{
    fputs(ABOUT_GESSO "\n\n"
                      "usage: gesso COMMAND [ARGUMENTS]\n"
                      "       gesso --help | --version\n\n"
                      "commands:\n",
          stream);
    for (const command *row = commands; row->name; row++) {
        fprintf(stream, "  %-10s %-18s %s\n", row->name, row->usage, row->summary);
    }
    fputs("\n'gesso COMMAND --help' lists a command's options.\n" ABOUT_EXIT_STATUS "\n", stream);
}

static int run_named(const char *name, int count, char **words)
{
    const command *chosen = commands;
    while (chosen->name && strcmp(chosen->name, name) != 0) {
        chosen++;
    }
    if (!chosen->name) {
        complain("there is no command '%s'; 'gesso --help' lists them", name);
        return EXIT_BAD_INPUT;
    }
    arguments args;
    int status = parse_arguments(chosen, count, words, &args) ? EXIT_DONE : EXIT_BAD_INPUT;
    if (status == EXIT_DONE && args.given & OPTION_HELP) {
        print_command_help(chosen);
    } else if (status == EXIT_DONE) {
        status = open_places(chosen, &args) ? chosen->run(&args) : EXIT_BAD_INPUT;
    }
    free_arguments(&args);
    return status;
}

static int run(int count, char **words)
{
    if (count == 0) {
        print_help(stderr);
        return EXIT_BAD_INPUT;
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("gesso %s\n", gesso_version());
        return EXIT_DONE;
    }
    if (strcmp(words[0], "--help") != 0 && strcmp(words[0], "-h") != 0 && strcmp(words[0], "help") != 0) {
        return run_named(words[0], count - 1, words + 1);
    }
    if (count > 1) {
        return run_named(words[1], 1, (char *[]){"--help"});
    }
    print_help(stdout);
    return EXIT_DONE;
}

int main(int argc, char **argv)
{
    prepare_heap();
    int status = run(argc > 0 ? argc - 1 : 0, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write to standard output: %s", strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return status;
}
