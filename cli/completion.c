// gesso completion: scripts for shells, from the tables of commands and options.
#include "array.h"
#include "command.h"
#include "terminal.h"

#include <ctype.h>
#include <string.h>

#define SHELL_NAMES "bash, zsh or fish"

typedef enum value_kind { VALUE_NONE, VALUE_FREE, VALUE_FILE, VALUE_FOLDER, VALUE_CHOICE } value_kind;

// Whether it reads like "a, b or c".
static bool is_list_of_words(const char *text)
{
    const char *conjunction = text ? strstr(text, " or ") : NULL;
    for (const char *at = text; conjunction && *at; at++) {
        bool parts_words = at > text && (at[-1] == ',' || at == conjunction || at == conjunction + 3);
        if (*at == ' ' ? !parts_words : !isalnum((unsigned char)*at) && *at != ',') {
            return false;
        }
    }
    return conjunction;
}

static void print_words(const char *list)
{
    for (const char *at = list; *at; at++) {
        at += strncmp(at, " or ", 4) == 0 ? 3 : 0;
        if (*at != ',') {
            putchar(*at);
        }
    }
}

static value_kind kind_of_value(const option *row)
{
    if (!row->placeholder) {
        return VALUE_NONE;
    }
    if (is_list_of_words(row->wanted)) {
        return VALUE_CHOICE;
    }
    if (strcmp(row->placeholder, "DIR") == 0) {
        return VALUE_FOLDER;
    }
    return strstr(row->wanted, "file") || strncmp(row->placeholder, "OUT", 3) == 0 ? VALUE_FILE : VALUE_FREE;
}

static value_kind kind_of_operand(const command *chosen)
{
    if (chosen->run == run_completion) {
        return VALUE_CHOICE;
    }
    return chosen->operand_count > 0 || chosen->takes_more_operands ? VALUE_FILE : VALUE_FREE;
}

// Within single quotes. The characters of `special` get a backslash.
static void print_quoted(const char *text, const char *special)
{
    for (; *text; text++) {
        if (*text == '\'') {
            fputs("'\\''", stdout);
        } else {
            printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
        }
    }
}

// How a shell is told to offer each value_kind.
typedef struct offers {
    const char *plain[VALUE_CHOICE];
    const char *before_choices, *after_choices;
} offers;

static void print_offer(const offers *shell, value_kind kind, const char *choices)
{
    if (kind == VALUE_CHOICE) {
        fputs(shell->before_choices, stdout);
        print_words(choices);
    }
    fputs(kind == VALUE_CHOICE ? shell->after_choices : shell->plain[kind], stdout);
}

static void print_bash_command(const command *chosen)
{
    static const offers bash = {{"", "offer=(-W '')", "offer=(-f)", "offer=(-d)"}, "offer=(-W '", "')"};
    printf("    %s)\n        options='", chosen->name);
    for (const option *row = next_option(chosen, NULL); row; row = next_option(chosen, row)) {
        printf(" %s", row->name);
    }
    fputs("'\n        case $previous in\n", stdout);
    for (const option *row = next_option(chosen, NULL); row; row = next_option(chosen, row)) {
        if (row->placeholder) {
            printf("        %s%s%s) ", row->name, row->short_name ? "|" : "", row->short_name ? row->short_name : "");
            print_offer(&bash, kind_of_value(row), row->wanted);
            fputs(" ;;\n", stdout);
        }
    }
    fputs("        *) ", stdout);
    print_offer(&bash, kind_of_operand(chosen), SHELL_NAMES);
    fputs(" ;;\n        esac ;;\n", stdout);
}

static void print_bash(void)
{
    fputs("_gesso() {\n"
          "    local current=$2 previous=$3 options='--help --version' offer line\n"
          "    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    offer=(-W 'help",
          stdout);
    for (const command *row = commands; row->name; row++) {
        printf(" %s", row->name);
    }
    fputs("')\n    ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]} in\n", stdout);
    for (const command *row = commands; row->name; row++) {
        print_bash_command(row);
    }
    fputs("    esac\n"
          "    [[ $current != -* ]] || offer=(-W \"$options\")\n"
          "    [[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null\n"
          "    COMPREPLY=()\n"
          "    while IFS= read -r line; do COMPREPLY+=(\"$line\"); done < <(compgen \"${offer[@]}\" -- \"$current\")\n"
          "}\n"
          "complete -F _gesso gesso\n",
          stdout);
}

static const offers ZSH = {{"", ":value: ", ":file:_files", ":folder:_files -/"}, ":value:(", ")"};

static void print_zsh_option(const option *row, const char *name, const char *joiner)
{
    printf(" \\\n        '*%s%s[", name, row->placeholder ? joiner : "");
    print_quoted(row->help, "[]\\");
    putchar(']');
    print_offer(&ZSH, kind_of_value(row), row->wanted);
    putchar('\'');
}

static void print_zsh(void)
{
    fputs("#compdef gesso\nlocal -a names=(\n", stdout);
    for (const command *row = commands; row->name; row++) {
        printf("    '%s:", row->name);
        print_quoted(row->summary, "");
        fputs("'\n", stdout);
    }
    fputs(")\nif ((CURRENT == 2)); then\n    _describe command names\n    return\nfi\n"
          "shift words\n((CURRENT--))\ncase $words[1] in\nhelp) _describe command names ;;\n",
          stdout);
    for (const command *chosen = commands; chosen->name; chosen++) {
        printf("%s)\n    _arguments '*", chosen->name);
        print_offer(&ZSH, kind_of_operand(chosen), SHELL_NAMES);
        putchar('\'');
        for (const option *row = next_option(chosen, NULL); row; row = next_option(chosen, row)) {
            print_zsh_option(row, row->name, "=");
            if (row->short_name) {
                print_zsh_option(row, row->short_name, "");
            }
        }
        fputs(" ;;\n", stdout);
    }
    fputs("esac\n", stdout);
}

static void print_fish(void)
{
    static const offers fish = {{"", " -x", " -r -F", " -x -a '(__fish_complete_directories)'"}, " -x -a '", "'"};
    fputs("complete -c gesso -f\n"
          "complete -c gesso -n __fish_use_subcommand -l help -d 'List the commands'\n"
          "complete -c gesso -n __fish_use_subcommand -l version -d 'Print the version'\n",
          stdout);
    for (const command *chosen = commands; chosen->name; chosen++) {
        printf("complete -c gesso -n __fish_use_subcommand -a %s -d '", chosen->name);
        print_quoted(chosen->summary, "\\");
        printf("'\ncomplete -c gesso -n '__fish_seen_subcommand_from %s'", chosen->name);
        print_offer(&fish, kind_of_operand(chosen), SHELL_NAMES);
        for (const option *row = next_option(chosen, NULL); row; row = next_option(chosen, row)) {
            printf("\ncomplete -c gesso -n '__fish_seen_subcommand_from %s' -l %s", chosen->name, row->name + 2);
            if (row->short_name) {
                printf(" -s %s", row->short_name + 1);
            }
            print_offer(&fish, kind_of_value(row), row->wanted);
            fputs(" -d '", stdout);
            print_quoted(row->help, "\\");
            putchar('\'');
        }
        putchar('\n');
    }
}

int run_completion(const arguments *args)
{
    static const struct {
        const char *name;
        void (*print)(void);
    } shells[] = {{"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};
    const char *wanted = args->operand_count == 1 ? args->operands[0] : "";
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        if (strcmp(wanted, shells[i].name) == 0) {
            shells[i].print();
            return EXIT_DONE;
        }
    }
    complain("completion takes one shell's name: " SHELL_NAMES);
    return EXIT_BAD_INPUT;
}
