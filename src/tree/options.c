#include "tree/options.h"

#include <string.h>

#include "base/memory.h"

static const char *text_of(gesso_option option)
{
    return option.text ? option.text : "";
}

gesso_options gesso__options_at(const char *field)
{
    gesso_options options;
    memcpy(&options, field, sizeof options);
    return options.items && options.count > 0 ? options : (gesso_options){0};
}

bool gesso__same_options(gesso_options a, gesso_options b)
{
    bool same = a.count == b.count;
    for (int32_t i = 0; same && i < a.count; i++) {
        same = a.items[i].image.id == b.items[i].image.id && strcmp(text_of(a.items[i]), text_of(b.items[i])) == 0;
    }
    return same;
}

gesso_option *gesso__copy_options(const gesso_allocator *allocator, gesso_options options)
{
    size_t size = 0;
    for (int32_t i = 0; i < options.count; i++) {
        size += sizeof(gesso_option) + strlen(text_of(options.items[i])) + 1;
    }
    gesso_option *copy = gesso__alloc(allocator, size, 1);
    char *texts = copy ? (char *)(copy + options.count) : NULL;
    for (int32_t i = 0; copy && i < options.count; i++) {
        size_t length = strlen(text_of(options.items[i])) + 1;
        copy[i] = (gesso_option){memcpy(texts, text_of(options.items[i]), length), options.items[i].image};
        texts += length;
    }
    return copy;
}
