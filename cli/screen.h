// Opening a file as every command does: loaded, changed by --set, and given its size.
#ifndef GESSO_CLI_SCREEN_H
#define GESSO_CLI_SCREEN_H

#include "command.h"
#include "system_fonts.h"

typedef struct input_file {
    struct input_file *next;
    char path[]; // Those of a Unity project are resolved.
} input_file;

typedef struct screen {
    gesso_context *ui;
    const char *file;
    gesso_load_report report;
    input_file *inputs;  // What the load depended on, even if it failed or they are missing. One may be there twice.
    bool lost_an_input;  // For want of memory.
    system_fonts *fonts; // Null under --no-system-fonts.
} screen;

// Says on standard error what was left out, or why it failed. It refuses to read the file that -o names, since that
// is about to be replaced. Close the screen either way.
// Threads may each open their own. After capture_complaints() nothing is printed: the notices are in `report`,
// last_complaint() is why it failed, and the list has that and any warnings, some of which come only on closing.
bool open_screen(const arguments *args, const char *file, bool needs_pixels, screen *opened);
void close_screen(screen *opened);

// Complains and returns false if a size that a file asks for is past LARGEST_AREA.
bool check_area(const char *file, int32_t width, int32_t height);

// False for a Unity file that turned out to have no RectTransform.
bool has_ui(const screen *opened);

// For the `cache` of the arguments, or null after complaining. End it with gesso_load_cache_destroy().
gesso_load_cache *create_load_cache(void);

// True for GESSO_OK; otherwise complains with the context's error.
bool check_result(const screen *opened, gesso_result result);

// Complains and returns false if `output` is, under whatever name, a file that the screen was made from.
bool check_not_an_input(const screen *opened, const char *output);

// render.c: draws the last update to a PNG file, or for "-" to standard output.
bool save_picture(const screen *opened, const arguments *args, const char *output);

// render.c: updates a screen that was opened with `skips_hidden_pixels`, and opens it again by `args` if it then draws
// a picture that was skipped.
bool update_with_pixels(screen *opened, const arguments *args);

// notices.c: a line for each kind, or with `verbose` for each notice.
void print_notices(const gesso_load_report *report, bool verbose);

// notices.c: much UI is saved switched off or out of view, so if the last update drew nothing this says why.
void explain_empty_picture(const screen *opened);

#endif
