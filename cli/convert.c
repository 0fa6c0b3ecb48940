// gesso convert
#include "paths.h"
#include "places.h"
#include "screen.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

static bool take_scene_name(const char *value, arguments *args)
{
    return (ends_with(value, ".yaml") || ends_with(value, ".yml")) && take_output(value, args);
}

const option convert_options[] = {
    {OPTION_OUTPUT, "--output", "-o", "the scene to write; its assets go in gesso-assets, beside it", "OUT.yaml",
     "a name that ends in .yaml, such as screen.gesso.yaml", take_scene_name},
    {0},
};

static bool check_asset_folder(const arguments *args)
{
    char *folder = strndup(args->output, (size_t)(path_name(args->output) - args->output));
    char *assets = folder ? join_path(folder, "gesso-assets") : NULL;
    bool is_sound = assets ? check_links(args, assets) : complain_of_memory();
    free(assets);
    free(folder);
    return is_sound;
}

// There is no update, which would put one screen size's layout in place of the file's own values.
int run_convert(const arguments *args)
{
    arguments any_size = *args;
    any_size.given |= OPTION_SIZE;
    any_size.width = any_size.height = 1;
    screen opened;
    bool done = open_screen(&any_size, args->operands[0], true, &opened) && check_asset_folder(args) &&
                (gesso_save(opened.ui, gesso_world(opened.ui), args->output) == GESSO_OK ||
                 complain("%s", gesso_error(opened.ui)));
    close_screen(&opened);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
