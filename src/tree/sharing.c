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

char *gesso__store_shared(gesso_context *ui, const component_kind *kind, const void *values)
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
    return share_sized(ui, kind, values, kind->type->size);
}

char *gesso__change_shared(gesso_context *ui, const component_kind *kind, char *stored, const void *values)
{
    if (header_before(stored)->users == 1) {
        return memcpy(stored, values, kind->type->size);
    }
    char *changed = gesso__share(ui, kind, values);
    if (changed) {
        drop_shared(kind, stored);
    }
    return changed;
}
