// Opening a file as every command does: loaded, changed by --set, and given its size.
#ifndef GESSO_CLI_SCREEN_H
#define GESSO_CLI_SCREEN_H

#include "command.h"
#include "system_fonts.h"

typedef struct screen {
    gesso_context *ui;
    const char *file;
    gesso_load_report report;
    struct input_file *inputs; // Those that the load read.
    system_fonts *fonts;       // Null under --no-system-fonts.
} screen;

// Says on standard error what was left out, or why it failed. It refuses to read the file that -o names, since that
// is about to be replaced. Close the screen either way.
bool open_screen(const arguments *args, const char *file, bool needs_pixels, screen *opened);
void close_screen(screen *opened);

// True for GESSO_OK; otherwise complains with the context's error.
bool check_result(const screen *opened, gesso_result result);

// Complains and returns false if `output` is, under whatever name, a file that the screen was made from.
bool check_not_an_input(const screen *opened, const char *output);

// render.c: draws the last update to a PNG file, or for "-" to standard output.
bool save_picture(const screen *opened, const arguments *args, const char *output);

// Draws a list on all cores, or complains.
bool draw_in_software(const gesso_draw_list *list, const gesso_soft_target *target);

// notices.c: a line for each kind, or with `verbose` for each notice.
void print_notices(const gesso_load_report *report, bool verbose);

// notices.c: much UI is saved switched off or out of view, so if the last update drew nothing this says why.
void explain_empty_picture(const screen *opened);

#endif
