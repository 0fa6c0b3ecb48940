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
bool complain_of_outside(const char *path);
// This thread's.
const char *last_complaint(void);

// Start from zeros.
typedef struct complaint_list {
    char **lines;
    size_t count;
} complaint_list;

// Until this is called with null, this thread's complaints are added to the list instead of being printed.
void capture_complaints(complaint_list *list);
bool complaints_are_captured(void);
void free_complaints(complaint_list *list);

bool same_in_any_case(const char *a, const char *b);

#endif
