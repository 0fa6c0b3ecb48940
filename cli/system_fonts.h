// This machine's fonts, for the characters that a screen's own lack.
#ifndef GESSO_CLI_SYSTEM_FONTS_H
#define GESSO_CLI_SYSTEM_FONTS_H

#include <gesso/gesso.h>

typedef struct system_fonts system_fonts;

// Has the context ask for them. Nothing is read until a character is missing. Null when memory runs out.
system_fonts *offer_system_fonts(gesso_context *ui);

// The `find_family` of a load's options, with the system_fonts as `user`.
gesso_font find_system_family(void *user, gesso_context *ui, const char *family, const char *style);

// Says on standard error which were used. Call it once the context is destroyed. Null is allowed.
void close_system_fonts(system_fonts *fonts);

#endif
