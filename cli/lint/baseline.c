// Dropping the findings that an earlier run had. Each of its findings stands for one, so a further like one is new.
#include "lint/findings.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

typedef struct baseline {
    path_list keys;    // "FINGERPRINT\nFILE\nNODE"
    char *file, *node; // Of the finding being read.
    bool has_version;
} baseline;

// Free it. Null after complaining.
static char *key_of(const char *fingerprint, const char *file, const char *node)
{
    size_t size = strlen(fingerprint) + strlen(file) + strlen(node) + 3;
    char *key = malloc(size);
    if (key) {
        snprintf(key, size, "%s\n%s\n%s", fingerprint, file, node);
    } else {
        complain_of_memory();
    }
    return key;
}

static bool replace_text(char **text, const char *with)
{
    free(*text);
    *text = strdup(with);
    return *text || complain_of_memory();
}

static bool take_known(void *user, const gesso_file_value *value)
{
    baseline *known = user;
    known->has_version |= value->key_count == 1 && strcmp(value->keys[0], "gesso_lint") == 0;
    const char *field = value->key_count == 3 && strcmp(value->keys[0], "findings") == 0 ? value->keys[2] : "";
    if (strcmp(field, "file") == 0 || strcmp(field, "node") == 0) {
        return replace_text(field[0] == 'f' ? &known->file : &known->node, value->text);
    }
    if (strcmp(field, "fingerprint") != 0) {
        return true;
    }
    char *key = key_of(value->text, known->file ? known->file : "", known->node ? known->node : "");
    bool is_added = key && add_path(&known->keys, key);
    free(key);
    return is_added;
}

// Takes a key that starts with `start`. `skips` leads from each key that is taken toward the next that is not.
static bool take_key(const path_list *keys, size_t *skips, const char *start, size_t length)
{
    size_t low = 0;
    for (size_t high = keys->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        bool is_before = strncmp(keys->paths[middle], start, length) < 0;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    size_t place = low;
    while (skips[place]) {
        place += skips[place];
    }
    bool is_found = place < keys->count && strncmp(keys->paths[place], start, length) == 0;
    skips[place] = is_found;
    skips[low] = place + is_found - low;
    return is_found;
}

// Those at the same file and node are matched first, so that of several alike it is the newcomer that is left.
static bool mark_known(path_list *keys, finding_list *list)
{
    size_t *skips = calloc(keys->count + 1, sizeof *skips);
    if (!skips) {
        return complain_of_memory();
    }
    sort_paths(keys, 0);
    bool is_marked = true;
    for (size_t i = 0; i < list->count && is_marked; i++) {
        finding *item = &list->items[i];
        char *key = key_of(item->fingerprint, item->file, item->node);
        is_marked = key != NULL;
        item->is_known = key && take_key(keys, skips, key, strlen(key) + 1);
        free(key);
    }
    for (size_t i = 0; i < list->count; i++) {
        finding *item = &list->items[i];
        item->is_known = item->is_known || take_key(keys, skips, item->fingerprint, FINGERPRINT_SIZE - 1);
    }
    free(skips);
    return is_marked;
}

bool apply_baseline(const arguments *args, const char *path, lint_results *results)
{
    baseline known = {0};
    finding_list *list = &results->findings;
    bool is_applied = read_values(args, path, path, take_known, &known) &&
                      (known.has_version || complain("%s: it is not a baseline; --write-baseline makes one", path)) &&
                      mark_known(&known.keys, list);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].is_known) {
            free_finding(&list->items[i]);
        } else {
            list->items[kept++] = list->items[i];
        }
    }
    results->known_count = list->count - kept;
    list->count = kept;
    free_paths(&known.keys);
    free(known.file);
    free(known.node);
    return is_applied;
}
