// Opens a window and closes it.
#include <stdio.h>

#include <gesso/gesso.h>
#include <gesso/sdl.h>

int main(void)
{
    gesso_context *ui = gesso_create(NULL);
    gesso_sdl *sdl = gesso_sdl_open(ui, "User", 64, 64, NULL);
    puts(sdl ? "opened" : gesso_error(ui));
    gesso_sdl_destroy(sdl);
    gesso_destroy(ui);
    return 0;
}
