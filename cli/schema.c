// gesso schema
#include "command.h"
#include "terminal.h"

// main() reports a failure to write.
static bool print_bytes(void *taker, const void *bytes, size_t size)
{
    (void)fwrite(bytes, 1, size, taker);
    return true;
}

int run_schema(const arguments *args)
{
    (void)args;
    gesso_context *ui = gesso_create(NULL);
    bool done = (ui && gesso_schema_write(ui, print_bytes, stdout) == GESSO_OK) || complain_of_memory();
    gesso_destroy(ui);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
