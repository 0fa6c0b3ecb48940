#include "file/tag_names.h"

#include "base/ascii.h"
#include "base/memory.h"

#include <string.h>

// In the order of tagged_kind.
static const char *const KEYS[] = {"font", "material", "sprite", "gradient", "style"};

// Steps over one `key=value` or `key="value"`, or over the rest of a tag that has no such key. True if it is a name.
static bool read_attribute(tag_scan *scan)
{
    const char *start = scan->next;
    const char *equals = memchr(start, '=', (size_t)(scan->tag_end - start));
    size_t kind = 0;
    while (equals && kind < COUNT_OF(KEYS) && !equals_in_any_case(start, (size_t)(equals - start), KEYS[kind])) {
        kind++;
    }
    if (!equals || kind == COUNT_OF(KEYS)) {
        scan->next = scan->tag_end;
        return false;
    }
    bool is_quoted = equals[1] == '"';
    const char *value = equals + 1 + is_quoted;
    size_t length = strcspn(value, is_quoted ? "\">" : "=>");
    // With no quotes a name may hold spaces, and ends before the next key.
    bool is_in_key = !is_quoted && value[length] == '=';
    while (!is_quoted && length > 0 && (is_in_key || value[length - 1] == ' ')) {
        is_in_key &= value[--length] != ' ';
    }
    scan->next = value + length + strspn(value + length, "\" ");
    scan->kind = (tagged_kind)kind;
    memcpy(scan->name, value, length);
    scan->name[length] = 0;
    bool is_number = !is_quoted && value[0] >= '0' && value[0] <= '9';
    return length > 0 && !is_number && !equals_in_any_case(value, length, "default");
}

bool gesso__next_tagged_name(tag_scan *scan)
{
    for (;;) {
        while (scan->tag_end && scan->next < scan->tag_end) {
            if (read_attribute(scan)) {
                return true;
            }
        }
        const char *opening = strchr(scan->next, '<');
        if (!opening) {
            return false;
        }
        scan->next = opening + 1;
        const char *end = scan->next + strcspn(scan->next, "<>");
        scan->tag_end = *end == '>' && end - scan->next < LONGEST_TAG ? end : NULL;
    }
}
