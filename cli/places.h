// Where the command may read and write. The files may be a stranger's, and what is made of them may be published.
#ifndef GESSO_CLI_PLACES_H
#define GESSO_CLI_PLACES_H

#include "command.h"

// All of these complain if they fail.

// Sets the arguments' `fence` and `files` from the screens that they name, and checks -o.
bool open_places(const command *chosen, arguments *args);

// For a file that is not a screen, such as a script: its own places and those of --allow. Destroy it.
gesso_fence *fence_around(const arguments *args, const char *path);

// Refuses to write through a link that a stranger could have left among the screens.
bool check_links(const arguments *args, const char *output);

// For a path that a script gave, and not the user.
bool check_script_output(const arguments *args, const char *output);

#endif
