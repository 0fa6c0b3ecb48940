// Reading a language: a map from the texts in screens to their translations.
#include "array.h"
#include "lint/settings.h"
#include "terminal.h"

#include <string.h>

typedef struct language_reader {
    lint_settings *settings;
    gesso_lint_language *language;
    const char *path;
} language_reader;

static bool take_translation(void *user, const gesso_file_value *value)
{
    const language_reader *reader = user;
    gesso_lint_language *language = reader->language;
    if (value->key_count != 1) {
        return complain("%s:%u: a language is a map from texts to their translations, such as {Play: Spielen}",
                        reader->path, (unsigned)value->line);
    }
    gesso_translation *rows = with_room_for_one(language->translations, language->translation_count, sizeof *rows);
    if (!rows) {
        return false;
    }
    language->translations = rows;
    gesso_translation row = {keep_text(reader->settings, value->keys[0]), keep_text(reader->settings, value->text)};
    rows[language->translation_count++] = row;
    return row.source && row.text;
}

bool add_language(lint_settings *settings, const char *name, const char *named, const char *path)
{
    char *kept = keep_text(settings, name ? name : path_name(path));
    gesso_lint_language *all =
        kept ? with_room_for_one(settings->languages, settings->options.language_count, sizeof *all) : NULL;
    if (!all) {
        return false;
    }
    char *dot = name ? NULL : strrchr(kept, '.');
    if (dot) {
        *dot = 0;
    }
    settings->options.languages = settings->languages = all;
    gesso_lint_language *language = &all[settings->options.language_count++];
    *language = (gesso_lint_language){.name = kept};
    return add_path(&settings->files, path) &&
           read_values(settings->args, named, path, take_translation, &(language_reader){settings, language, path});
}
