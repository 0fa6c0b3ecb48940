// Text to and from people.
#ifndef GESSO_CLI_TERMINAL_H
#define GESSO_CLI_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

// Writes control characters as \xNN, so that a name from a file cannot fake a line or steer the terminal.
void print_text(FILE *stream, const char *text);

// Prints a line on standard error, as print_text() does. Returns false, for callers to pass on.
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
bool complain(const char *format, ...);
bool complain_of_memory(void);
const char *last_complaint(void);

bool same_in_any_case(const char *a, const char *b);

#endif
