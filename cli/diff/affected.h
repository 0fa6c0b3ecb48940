// From the files that changed to the screens that may look different.
#ifndef GESSO_CLI_DIFF_AFFECTED_H
#define GESSO_CLI_DIFF_AFFECTED_H

#include "comparison.h"

// Fills in the job's pairs, sorted by path. It may name too many screens, but never too few.
void find_affected_screens(comparison *job);

// renames.c: adds a pair for each of the screens that are in one version only, or for two that are the same screen.
void pair_added_and_removed(comparison *job, const path_list only_in[SIDES]);

#endif
