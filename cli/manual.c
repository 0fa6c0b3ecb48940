// gesso manual: the man page, from the tables of commands and options.
#include "command.h"

// Starts with a character of no width, since a line that starts with . or ' would be a request.
static void print_roff(const char *text)
{
    fputs(*text == '.' || *text == '\'' ? "\\&" : "", stdout);
    for (; *text; text++) {
        if (*text == '-') {
            fputs("\\-", stdout);
        } else if (*text == '\'') {
            fputs("\\(aq", stdout);
        } else if (*text == '\\') {
            fputs("\\e", stdout);
        } else {
            putchar(*text);
        }
    }
}

static void print_between(const char *before, const char *text, const char *after)
{
    if (text) {
        fputs(before, stdout);
        print_roff(text);
        fputs(after, stdout);
    }
}

static void print_command(const command *chosen)
{
    printf(".SS gesso %s", chosen->name);
    print_between(" ", chosen->usage[0] ? chosen->usage : NULL, "");
    print_between("\n", chosen->summary, ".\n");
    for (const option *row = next_option(chosen, NULL); row; row = next_option(chosen, row)) {
        fputs(".TP\n", stdout);
        print_between("\\fB", row->short_name, "\\fR, ");
        print_between("\\fB", row->name, "\\fR");
        print_between(" \\fI", row->placeholder, "\\fR");
        print_between("\n", row->help, "\n");
    }
    printf(".PP\nExample: gesso %s", chosen->name);
    print_between(" ", chosen->example, "\n");
}

int run_manual(const arguments *args)
{
    (void)args;
    printf(".TH GESSO 1 \"\" \"gesso %s\" \"User Commands\"\n.nh\n.ad l\n", gesso_version());
    fputs(".SH NAME\ngesso \\- draw, compare and check game UI\n"
          ".SH SYNOPSIS\n\\fBgesso\\fR \\fICOMMAND\\fR [\\fIARGUMENTS\\fR]\n.br\n"
          "\\fBgesso \\-\\-help\\fR | \\fB\\-\\-version\\fR\n",
          stdout);
    print_between(".SH DESCRIPTION\n", ABOUT_GESSO, "\n.SH COMMANDS\n");
    for (const command *row = commands; row->name; row++) {
        print_command(row);
    }
    print_between(".SH EXIT STATUS\n", ABOUT_EXIT_STATUS, "\n");
    return EXIT_DONE;
}
