// Turning what was recorded during a frame into its profile.
#ifndef GESSO_CONTEXT_PROFILER_H
#define GESSO_CONTEXT_PROFILER_H

#include "tree/recorder.h"

// For a context whose profiler is running, once its `last_stats` are those of the frame.
gesso_result gesso__finish_profile(gesso_context *ui);

#endif
