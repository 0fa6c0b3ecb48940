#include "tree/sharing.h"

bool gesso__start_sharing(gesso_context *ui, component_kind *kind)
{
    const gesso_component_type *type = kind->type;
    if (!type->build_mesh || type->state_size || type->handle || type->release || kind->strings) {
        return true;
    }
    kind->shared = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *kind->shared);
    if (!kind->shared) {
        return false;
    }
    kind->shared->stored.stride = (uint32_t)sizeof(shared_header) + type->size;
    kind->records.stride = sizeof(record_header) + sizeof(char *);
    return true;
}

void gesso__stop_sharing(gesso_context *ui, component_kind *kind)
{
    if (kind->shared) {
        gesso__pool_free(&ui->allocator, &kind->shared->stored);
        gesso__free(&ui->allocator, kind->shared);
    }
}

static char **hint_for(const component_kind *kind, const char *values)
{
    uint64_t hash = 0;
    for (size_t at = kind->type->size % 8; at < kind->type->size; at += 8) {
        uint64_t word;
        memcpy(&word, values + at, sizeof word);
        hash = (hash << 7 | hash >> 57) + word;
    }
    return &kind->shared->recent[(hash ^ hash >> 32) * 0x9E3779B97F4A7C15U >> (64 - RECENT_BITS)];
}

static char *store(gesso_context *ui, const component_kind *kind, const void *values)
{
    uint32_t index = gesso__pool_take(&ui->allocator, &kind->shared->stored);
    if (!index) {
        return NULL;
    }
    shared_header *header = pool_at(&kind->shared->stored, index);
    *header = (shared_header){index, 1};
    return memcpy(header + 1, values, kind->type->size);
}

char *gesso__share(gesso_context *ui, const component_kind *kind, const void *values)
{
    char **hint = hint_for(kind, values);
    if (*hint && header_before(*hint)->users && memcmp(*hint, values, kind->type->size) == 0) {
        header_before(*hint)->users++;
    } else {
        *hint = store(ui, kind, values);
    }
    return *hint;
}

static void forget_latest(const component_kind *kind, const char *stored)
{
    if (kind->shared->latest == stored) {
        kind->shared->latest = NULL;
    }
}

char *gesso__change_shared(gesso_context *ui, const component_kind *kind, char *stored, const void *values)
{
    if (header_before(stored)->users == 1) {
        forget_latest(kind, stored);
        return memcpy(stored, values, kind->type->size);
    }
    char *changed = gesso__share(ui, kind, values);
    if (changed) {
        gesso__drop_shared(kind, stored);
    }
    return changed;
}

void gesso__drop_shared(const component_kind *kind, char *stored)
{
    shared_header *header = header_before(stored);
    if (--header->users == 0) {
        forget_latest(kind, stored);
        gesso__pool_give_back(&kind->shared->stored, header->index);
    }
}
