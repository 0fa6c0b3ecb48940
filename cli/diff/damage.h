// Changed files that are damaged in ways that no load notices, because it reads little or nothing of them.
#ifndef GESSO_CLI_DIFF_DAMAGE_H
#define GESSO_CLI_DIFF_DAMAGE_H

#include "comparison.h"

// Adds an error for each such file that `errors` does not name yet.
void report_damaged_files(const comparison *job, path_list *errors);

// Free it.
char *unmerged_error(const char *path);

#endif
