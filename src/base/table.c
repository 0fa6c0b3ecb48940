#include "base/table.h"

const char *const gesso__alignments[] = {"upper_left",   "upper_center", "upper_right",  "middle_left", "middle_center",
                                         "middle_right", "lower_left",   "lower_center", "lower_right", NULL};
