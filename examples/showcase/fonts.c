// Fonts for whatever players write. Gesso asks once for each character that it lacks, and fontconfig answers.
#include "game.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>

static gesso_font match_font(gesso_context *ui, uint32_t code, bool color)
{
    char wish[64];
    (void)snprintf(wish, sizeof wish, "%s:charset=%x", color ? "emoji" : "Noto Sans:lang=en", (unsigned)code);
    FcPattern *wanted = FcNameParse((const FcChar8 *)wish);
    FcPattern *best = NULL;
    if (wanted && FcConfigSubstitute(NULL, wanted, FcMatchPattern)) {
        FcDefaultSubstitute(wanted);
        best = FcFontMatch(NULL, wanted, &(FcResult){0});
        FcPatternDestroy(wanted);
    }
    gesso_font font = {0};
    FcChar8 *file = NULL;
    if (best && FcPatternGetString(best, FC_FILE, 0, &file) == FcResultMatch) {
        font = gesso_font_find(ui, (const char *)file);
        font = font.id ? font : gesso_font_from_file(ui, (const char *)file);
    }
    if (best) {
        FcPatternDestroy(best);
    }
    return font;
}

// A match takes a millisecond, and the next letter is mostly of the same script.
static gesso_font find_font(void *user, gesso_context *ui, uint32_t code, bool color)
{
    gesso_font *last = user;
    if (color) {
        return match_font(ui, code, true);
    }
    if (!last->id || gesso_font_glyph(ui, *last, code, &(gesso_glyph_metrics){0}) != GESSO_OK) {
        *last = match_font(ui, code, false);
    }
    return *last;
}

void use_system_fonts(gesso_context *ui, gesso_font *last)
{
    gesso_font_settings settings = gesso_font_settings_get(ui);
    settings.find_font = find_font;
    settings.find_font_user = last;
    gesso_font_settings_set(ui, &settings);
}

void forget_system_fonts(void)
{
    FcFini();
}
