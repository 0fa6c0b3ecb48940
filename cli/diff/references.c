#include "references.h"

#include "array.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { GUID_DIGITS = 32 };
enum { KEY_TEXT_SETTINGS = 1, KEY_NAMED_RESOURCE, KEY_SORTING_LAYERS };

static const char guid_word[] = "guid:";

static void append_key(key_list *list, uint64_t key)
{
    list->keys = need_room_for_one(list->keys, list->count, sizeof key);
    list->keys[list->count++] = key;
}

static bool is_asset_name(const char *name)
{
    return ends_with(name, ".asset") || ends_with(name, ".mat");
}

bool may_refer(const char *name)
{
    return is_screen_name(name) || is_asset_name(name) || ends_with(name, ".fontsettings") ||
           ends_with(name, ".ttf.meta") || ends_with(name, ".otf.meta");
}

// The next GUID's digits, or null.
static const char *next_guid(const char *text)
{
    while ((text = strstr(text, guid_word)) != NULL) {
        text += strlen(guid_word);
        text += strspn(text, " \r\n\"'");
        if (strspn(text, "0123456789abcdefABCDEF") == GUID_DIGITS) {
            return text;
        }
    }
    return NULL;
}

// A script may name any number of prefabs, but only one that is nested changes what is drawn. So a prefab's key is
// not its GUID's usual one.
static uint64_t guid_key(const char *digits, bool is_nested_prefab)
{
    uint64_t key = is_nested_prefab;
    for (size_t i = 0; i < GUID_DIGITS; i++) {
        key = (key + (uint64_t)tolower((unsigned char)digits[i])) * 0x9E3779B97F4A7C15U;
        key ^= key >> 32;
    }
    return key;
}

static void add_nested_prefabs(const char *text, const char *field, key_list *keys)
{
    while ((text = strstr(text, field)) != NULL) {
        text += strlen(field);
        const char *end = strchr(text, '}');
        const char *word = end ? memmem(text, (size_t)(end - text), guid_word, strlen(guid_word)) : NULL;
        const char *guid = word ? next_guid(word) : NULL;
        if (guid) {
            append_key(keys, guid_key(guid, true));
        }
    }
}

static bool has_named_resource(const char *text)
{
    static const char *const tags[] = {"font", "material", "sprite", "gradient"};
    while ((text = strchr(text, '<')) != NULL) {
        text++;
        for (size_t i = 0; i < COUNT_OF(tags); i++) {
            if (strncasecmp(text, tags[i], strlen(tags[i])) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool has_sorting_layer(const char *text)
{
    static const char field[] = "m_SortingLayerID";
    while ((text = strstr(text, field)) != NULL) {
        text += strlen(field);
        if (strncmp(text, ": 0", strlen(": 0")) != 0) {
            return true;
        }
    }
    return false;
}

static int compare_keys(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

void find_used_keys(const byte_buffer *content, key_list *keys)
{
    const char *text = content->bytes;
    key_list all = {0};
    for (const char *guid = next_guid(text); guid; guid = next_guid(guid)) {
        append_key(&all, guid_key(guid, false));
    }
    add_nested_prefabs(text, "m_SourcePrefab:", &all);
    add_nested_prefabs(text, "m_ParentPrefab:", &all);
    if (strstr(text, "m_fontAsset") || strstr(text, "m_text:")) {
        append_key(&all, KEY_TEXT_SETTINGS);
    }
    if (has_named_resource(text)) {
        append_key(&all, KEY_NAMED_RESOURCE);
    }
    if (has_sorting_layer(text)) {
        append_key(&all, KEY_SORTING_LAYERS);
    }
    if (all.count > 0) {
        qsort(all.keys, all.count, sizeof(uint64_t), compare_keys);
    }
    for (size_t i = 0; i < all.count; i++) {
        if (i == 0 || all.keys[i] != all.keys[i - 1]) {
            append_key(keys, all.keys[i]);
        }
    }
    free(all.keys);
}

static byte_buffer meta_of(const version *side, const char *path)
{
    char *meta = format_text("%s.meta", path);
    byte_buffer content = content_in(side, meta);
    free(meta);
    return content;
}

// The asset's own is at the start of a line. With a merge conflict there may be two.
static const char *next_own_guid(const byte_buffer *meta, const char *from)
{
    for (const char *word = from; (word = strstr(word, guid_word)) != NULL; word++) {
        if (word == meta->bytes || word[-1] != ' ') {
            return next_guid(word);
        }
    }
    return NULL;
}

char *guid_of(const version *side, const char *path)
{
    byte_buffer meta = meta_of(side, path);
    const char *digits = next_own_guid(&meta, meta.bytes);
    char *guid = digits ? need(strndup(digits, GUID_DIGITS)) : NULL;
    free(meta.bytes);
    return guid;
}

void find_own_keys(const version *side, const char *path, key_list *keys)
{
    // Of a script only the name is read, and that is not in its text.
    if (ends_with(path, ".cs") || ends_with(path, ".unity")) {
        return;
    }
    byte_buffer meta = meta_of(side, path);
    for (const char *guid = next_own_guid(&meta, meta.bytes); guid; guid = next_own_guid(&meta, guid)) {
        append_key(keys, guid_key(guid, ends_with(path, ".prefab")));
    }
    free(meta.bytes);
    if (is_asset_name(path) && strstr(path, "Resources/")) {
        append_key(keys, ends_with(path, "/TMP Settings.asset") ? KEY_TEXT_SETTINGS : KEY_NAMED_RESOURCE);
    }
    if (ends_with(path, "ProjectSettings/TagManager.asset")) {
        append_key(keys, KEY_SORTING_LAYERS);
    }
}

static byte_buffer lines_with(const version *side, const char *path, const char *word)
{
    byte_buffer content = content_in(side, path);
    byte_buffer lines = {0};
    const char *const words[] = {word, "%YAML", "<<<<<<<"};
    append_bytes(&lines, "", 0);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        for (const char *at = content.bytes; (at = strstr(at, words[i])) != NULL; at++) {
            append_bytes(&lines, at, strcspn(at, "\r\n"));
        }
    }
    free(content.bytes);
    return lines;
}

// These files change with every release and every package, nearly always in ways that no screen shows.
bool affects_every_screen(const comparison *job, const char *path)
{
    bool is_manifest = ends_with(path, "Packages/manifest.json");
    if (!is_manifest && !ends_with(path, "ProjectSettings/ProjectSettings.asset")) {
        return false;
    }
    const char *word = is_manifest ? "\"file:" : "m_ActiveColorSpace:";
    byte_buffer old = lines_with(&job->versions[OLD], path, word);
    byte_buffer new = lines_with(&job->versions[NEW], path, word);
    bool differs = strcmp(old.bytes, new.bytes) != 0;
    free(old.bytes);
    free(new.bytes);
    return differs;
}
