#include "lint/findings.h"

#include "array.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

char *shown_path(const char *path)
{
    char *whole = realpath(path, NULL);
    char *here = realpath(".", NULL);
    size_t length = here ? strlen(here) : 0;
    bool is_below = whole && here && strncmp(whole, here, length) == 0 && whole[length] == '/';
    char *shown = strdup(is_below ? whole + length + 1 : (whole ? whole : path));
    free(whole);
    free(here);
    if (!shown) {
        complain_of_memory();
    }
    return shown;
}

// FNV-1a. Baselines hold these, so it must not change.
static uint64_t hash_text(uint64_t hash, const char *text)
{
    do {
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3U;
    } while (*text++);
    return hash;
}

static bool copy_text(char **copy, const char *text)
{
    *copy = text ? strdup(text) : NULL;
    return *copy || !text || complain_of_memory();
}

static bool add_size(finding *item, gesso_lint_size size)
{
    for (uint32_t i = 0; i < item->size_count; i++) {
        if (item->sizes[i].width == size.width && item->sizes[i].height == size.height) {
            return true;
        }
    }
    gesso_lint_size *sizes = with_room_for_one(item->sizes, item->size_count, sizeof *sizes);
    if (sizes) {
        item->sizes = sizes;
        sizes[item->size_count++] = size;
    }
    return sizes != NULL;
}

static bool add_finding(finding_list *list, const gesso_finding *found, const char *screen_file,
                        const gesso_lint_report *report)
{
    finding *items = with_room_for_one(list->items, list->count, sizeof *items);
    if (!items) {
        return false;
    }
    list->items = items;
    finding *item = &items[list->count];
    *item = (finding){gesso_lint_rule_at(found->rule), found->rule, found->severity, .line = found->line,
                      .order = list->count};
    list->count++;
    uint64_t hash = hash_text(hash_text(0xCBF29CE484222325U, path_name(found->file)), found->identity);
    snprintf(item->fingerprint, sizeof item->fingerprint, "%016llx", (unsigned long long)hash);
    bool is_copied = copy_text(&item->file, found->file) && copy_text(&item->screen, screen_file) &&
                     copy_text(&item->node, found->path) && copy_text(&item->other, found->other_path) &&
                     copy_text(&item->message, found->message) && copy_text(&item->language, found->language);
    for (uint32_t i = 0; i < report->size_count && is_copied; i++) {
        is_copied = !(found->sizes >> i & 1) || add_size(item, report->sizes[i]);
    }
    return is_copied;
}

bool add_findings(finding_list *list, const lint_settings *settings, const char *file, const gesso_lint_report *report)
{
    bool is_added = true;
    for (uint32_t i = 0; i < report->finding_count && is_added; i++) {
        gesso_finding found = report->findings[i];
        bool is_nested = found.file && strcmp(found.file, file) != 0;
        char *nested = is_nested ? shown_path(found.file) : NULL;
        found.file = is_nested ? nested : file;
        is_added = found.file && (is_silenced(settings, &found) || add_finding(list, &found, file, report));
        free(nested);
    }
    return is_added;
}

void free_finding(finding *item)
{
    void *owned[] = {item->file, item->screen, item->node, item->other, item->message, item->language, item->sizes};
    for (size_t i = 0; i < COUNT_OF(owned); i++) {
        free(owned[i]);
    }
}

void free_findings(finding_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free_finding(&list->items[i]);
    }
    free(list->items);
    *list = (finding_list){0};
}

bool move_findings(finding_list *list, finding_list *from)
{
    for (; from->count > 0; from->count--) {
        finding *items = with_room_for_one(list->items, list->count, sizeof *items);
        if (!items) {
            break;
        }
        list->items = items;
        items[list->count++] = from->items[from->count - 1];
    }
    bool is_moved = from->count == 0;
    free_findings(from);
    return is_moved;
}

static int compare_numbers(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static int compare_subjects(const finding *a, const finding *b)
{
    int order = strcmp(a->file, b->file);
    order = order ? order : compare_numbers(a->line, b->line);
    order = order ? order : compare_numbers((size_t)a->rule_index, (size_t)b->rule_index);
    return order ? order : strcmp(a->fingerprint, b->fingerprint);
}

// A prefab's own account of a finding comes before those of its users.
static int compare_findings(const void *first, const void *second)
{
    const finding *a = first;
    const finding *b = second;
    int order = compare_subjects(a, b);
    order = order ? order : (strcmp(a->screen, a->file) != 0) - (strcmp(b->screen, b->file) != 0);
    order = order ? order : strcmp(a->screen, b->screen);
    return order ? order : compare_numbers(a->order, b->order);
}

bool merge_findings(finding_list *list)
{
    if (list->count > 1) {
        qsort(list->items, list->count, sizeof *list->items, compare_findings);
    }
    size_t kept = 0;
    bool is_merged = true;
    for (size_t i = 0; i < list->count; i++) {
        finding *item = &list->items[i];
        finding *last = kept ? &list->items[kept - 1] : NULL;
        if (!last || compare_subjects(last, item) != 0 || strcmp(last->screen, item->screen) == 0) {
            list->items[kept++] = *item;
            continue;
        }
        for (uint32_t size = 0; size < item->size_count && is_merged; size++) {
            is_merged = add_size(last, item->sizes[size]);
        }
        free_finding(item);
    }
    list->count = kept;
    return is_merged;
}

size_t count_findings(const finding_list *list, int32_t severity)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += list->items[i].severity == severity;
    }
    return count;
}
