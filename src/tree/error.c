#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "tree/tree.h"

gesso_result gesso__fail(gesso_context *ui, gesso_result result, const char *format, ...)
{
    char message[sizeof ui->error]; // An argument may be the last message.
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(ui->error, message, strlen(message) + 1);
    ui->ran_out |= result == GESSO_ERROR_OUT_OF_MEMORY;
    if (ui->log) {
        ui->log(ui->log_user, result, ui->error);
    }
    return result;
}

gesso_result gesso_fail(gesso_context *ui, gesso_result result, const char *message)
{
    return gesso__fail(ui, result, "%s", message ? message : gesso_result_name(result));
}

const char *gesso_error(const gesso_context *ui)
{
    return ui->error;
}

gesso_result gesso__out_of_memory(gesso_context *ui)
{
    return gesso_fail(ui, GESSO_ERROR_OUT_OF_MEMORY, NULL);
}

gesso_result gesso__out_of_nodes(gesso_context *ui)
{
    ui->is_out_of_nodes = true;
    return gesso_fail(ui, GESSO_ERROR_LIMIT,
                      "with the rows of lists and dropdowns, there are more nodes than the limit of 2,097,152");
}

gesso_result gesso__last_failure(const gesso_context *ui)
{
    bool had_memory = strcmp(ui->error, gesso_result_name(GESSO_ERROR_OUT_OF_MEMORY)) != 0;
    return had_memory ? GESSO_ERROR_LIMIT : GESSO_ERROR_OUT_OF_MEMORY;
}

gesso_result gesso__fail_busy(gesso_context *ui)
{
    return gesso_fail(ui, GESSO_ERROR_BUSY,
                      "this callback may only read the tree: make the change before or after gesso_update()");
}

gesso_result gesso__fail_unmarked(gesso_context *ui, const char *name)
{
    return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                       "the %s is null or lacks its marker: start from gesso_%s_default(), never from zero", name,
                       name);
}

gesso_result gesso__refuse_node(gesso_context *ui, gesso_node node)
{
    if (!find_node(ui, node)) {
        return gesso_fail(ui, GESSO_ERROR_STALE_NODE,
                          node.id ? "the node has been destroyed" : "the node's handle is zero");
    }
    if (ui->busy) {
        return gesso__fail_busy(ui);
    }
    return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                      (uint32_t)node.id == WORLD_INDEX
                          ? "the world cannot be changed: create a node in it and change that"
                          : "the root cannot be moved, renamed or destroyed: create a node in it and change that");
}
