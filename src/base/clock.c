#include "base/clock.h"

#ifdef _WIN32
// MinGW's usual C library has no timespec_get().
#include <windows.h>

struct timespec gesso__now(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (struct timespec){.tv_sec = ticks.QuadPart / rate.QuadPart,
                             .tv_nsec = (long)(ticks.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart)};
}
#else
struct timespec gesso__now(void)
{
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    return now;
}
#endif
