#include "system_fonts.h"

#include "terminal.h"

#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct candidate {
    bool tried;
    gesso_font font; // Zero if it cannot be used.
    void *bytes;
    size_t size;
    bool was_named;      // It was asked for by its family.
    uint32_t first_code; // The first character that it was taken for.
} candidate;

// Every font, best first.
typedef struct ranking {
    FcFontSet *set;
    candidate *candidates;
} ranking;

struct system_fonts {
    ranking rankings[2]; // For text, and for colour emoji.
};

// Asking fontconfig takes longer than drawing a screen, so its answers are kept for all screens and threads.
static struct {
    pthread_mutex_t guard;
    FcConfig *config;
    FcFontSet *sets[2];
} machine = {.guard = PTHREAD_MUTEX_INITIALIZER};

static void forget_machine(void)
{
    for (size_t i = 0; i < 2; i++) {
        if (machine.sets[i]) {
            FcFontSetDestroy(machine.sets[i]);
        }
    }
    FcConfigDestroy(machine.config);
    FcFini();
}

static FcFontSet *sorted_fonts(bool color)
{
    pthread_mutex_lock(&machine.guard);
    if (!machine.config && (machine.config = FcInitLoadConfigAndFonts()) != NULL) {
        atexit(forget_machine);
    }
    // The language is named so that the choice does not follow the locale.
    const char *wanted = color ? "emoji" : "sans\\-serif:lang=en";
    FcPattern *pattern = machine.config && !machine.sets[color] ? FcNameParse((const FcChar8 *)wanted) : NULL;
    if (pattern) {
        FcResult result;
        FcConfigSubstitute(machine.config, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        machine.sets[color] = FcFontSort(machine.config, pattern, FcFalse, NULL, &result);
        FcPatternDestroy(pattern);
    }
    FcFontSet *set = machine.sets[color];
    pthread_mutex_unlock(&machine.guard);
    return set;
}

static bool rank(system_fonts *fonts, bool color)
{
    ranking *ranked = &fonts->rankings[color];
    if (!ranked->set) {
        ranked->set = sorted_fonts(color);
        ranked->candidates = ranked->set ? calloc((size_t)ranked->set->nfont + 1, sizeof(candidate)) : NULL;
    }
    return ranked->candidates != NULL;
}

static const char *text_of(const FcPattern *pattern, const char *key)
{
    FcChar8 *text = NULL;
    return FcPatternGetString(pattern, key, 0, &text) == FcResultMatch ? (const char *)text : "";
}

// Mapping the file reads only the few pages of a large font that are needed.
static void open_candidate(gesso_context *ui, const FcPattern *pattern, candidate *chosen)
{
    if (chosen->tried) {
        return;
    }
    chosen->tried = true;
    gesso_font_info info = gesso_font_info_default();
    info.file = text_of(pattern, FC_FILE);
    int file = open(info.file, O_RDONLY);
    if (file < 0) {
        return;
    }
    struct stat status;
    void *bytes =
        fstat(file, &status) == 0 ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0) : NULL;
    close(file);
    if (!bytes || bytes == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr): that is how the system defines it.
        return;
    }
    int index = 0;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    info.face_index = index & 0xFFFF; // Above that is the instance of a variable font.
    info.bytes = chosen->bytes = bytes;
    info.size = chosen->size = (size_t)status.st_size;
    info.borrow_bytes = true;
    info.shape_all_scripts = false;
    chosen->font = gesso_font_create(ui, &info);
}

static bool may_have(const FcPattern *pattern, uint32_t code, bool color)
{
    FcCharSet *characters = NULL;
    FcBool has_color = FcFalse;
    FcPatternGetBool(pattern, FC_COLOR, 0, &has_color);
    return (has_color || !color) && FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, code);
}

static gesso_font find_font(void *user, gesso_context *ui, uint32_t code, bool color)
{
    system_fonts *fonts = user;
    const ranking *ranked = &fonts->rankings[color];
    int count = rank(fonts, color) ? ranked->set->nfont : 0;
    for (int i = 0; i < count; i++) {
        candidate *chosen = &ranked->candidates[i];
        if (!may_have(ranked->set->fonts[i], code, color)) {
            continue;
        }
        open_candidate(ui, ranked->set->fonts[i], chosen);
        gesso_glyph_metrics metrics;
        if (gesso_font_glyph(ui, chosen->font, code, &metrics) == GESSO_OK) {
            chosen->first_code = chosen->first_code ? chosen->first_code : code;
            return chosen->font;
        }
    }
    return (gesso_font){0};
}

// A font has its names in several languages.
static bool has_name(const FcPattern *pattern, const char *key, const char *name)
{
    FcChar8 *text = NULL;
    for (int i = 0; FcPatternGetString(pattern, key, i, &text) == FcResultMatch; i++) {
        if (FcStrCmpIgnoreCase(text, (const FcChar8 *)name) == 0) {
            return true;
        }
    }
    return false;
}

gesso_font find_system_family(void *user, gesso_context *ui, const char *family, const char *style)
{
    system_fonts *fonts = user;
    const ranking *ranked = &fonts->rankings[0];
    int count = rank(fonts, false) ? ranked->set->nfont : 0;
    int best = -1;
    for (int i = 0; i < count; i++) {
        const FcPattern *pattern = ranked->set->fonts[i];
        // The ranking puts a family's regular face first.
        if (has_name(pattern, FC_FAMILY, family) &&
            (best < 0 ||
             (has_name(pattern, FC_STYLE, style) && !has_name(ranked->set->fonts[best], FC_STYLE, style)))) {
            best = i;
        }
    }
    if (best < 0) {
        return (gesso_font){0};
    }
    candidate *chosen = &ranked->candidates[best];
    open_candidate(ui, ranked->set->fonts[best], chosen);
    chosen->was_named = chosen->font.id != 0;
    return chosen->font;
}

system_fonts *offer_system_fonts(gesso_context *ui)
{
    system_fonts *fonts = calloc(1, sizeof *fonts);
    gesso_font_settings settings = gesso_font_settings_get(ui);
    settings.find_font = find_font;
    settings.find_font_user = fonts;
    if (fonts && gesso_font_settings_set(ui, &settings) != GESSO_OK) {
        free(fonts);
        return NULL;
    }
    return fonts;
}

// Returns whether any was used.
static bool close_ranking(ranking *ranked)
{
    bool used = false;
    for (int i = 0; ranked->candidates && i < ranked->set->nfont; i++) {
        const candidate *chosen = &ranked->candidates[i];
        if (chosen->first_code) {
            used = true;
            complain("system font: %s, for characters such as U+%04X", text_of(ranked->set->fonts[i], FC_FAMILY),
                     (unsigned)chosen->first_code);
        }
        if (chosen->was_named) {
            used = true;
            complain("system font: %s %s, which the project names", text_of(ranked->set->fonts[i], FC_FAMILY),
                     text_of(ranked->set->fonts[i], FC_STYLE));
        }
        if (chosen->bytes) {
            munmap(chosen->bytes, chosen->size);
        }
    }
    free(ranked->candidates);
    return used;
}

void close_system_fonts(system_fonts *fonts)
{
    if (!fonts) {
        return;
    }
    bool for_text = close_ranking(&fonts->rankings[0]);
    if (close_ranking(&fonts->rankings[1]) || for_text) {
        complain("the screen's own fonts lack these, so another machine may draw them differently; add a fallback "
                 "font, or give --no-system-fonts");
    }
    free(fonts);
}
