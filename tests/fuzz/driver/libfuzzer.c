// What libFuzzer calls. The variable GESSO_FUZZ names the target.
#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
// NOLINTEND(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("GESSO_FUZZ");
    fuzz_target *target = find_target(name ? name : "");
    if (!target) {
        (void)fputs("GESSO_FUZZ has to name a target\n", stderr);
        abort();
    }
    run_target(target, (byte_run){(char *)data, size});
    return 0;
}

typedef struct byte_range {
    size_t start, end;
} byte_range;

static size_t replace(uint8_t *data, size_t size, size_t capacity, byte_range old, const char *text, size_t length)
{
    if (size - (old.end - old.start) + length > capacity) {
        return size;
    }
    memmove(data + old.start + length, data + old.end, size - old.end);
    memcpy(data + old.start, text, length);
    return size - (old.end - old.start) + length;
}

// The run round `at` of bytes that are among `bytes`, or that are not.
static byte_range run_at(const uint8_t *data, size_t size, size_t at, const char *bytes, bool among)
{
    byte_range run = {at, at};
    while (run.start > 0 && (strchr(bytes, data[run.start - 1]) != NULL) == among) {
        run.start--;
    }
    while (run.end < size && (strchr(bytes, data[run.end]) != NULL) == among) {
        run.end++;
    }
    return run;
}

// Changing bytes at random nearly always breaks YAML, so half the time a whole number or line is changed instead.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    static const char *const numbers[] = {"0",     "1",     "2",     "3",          "-1",          "0.0001",
                                          "1e-30", "1e-44", "255",   "16384",      "65536",       "1000000",
                                          "1e10",  "3e38",  "-3e38", "2147483647", "-2147483648", "4294967295"};
    if (size == 0 || seed % 2) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    size_t at = (seed >> 9) % size;
    if (seed % 8) {
        while (at < size && (data[at] < '0' || data[at] > '9')) {
            at++;
        }
        const char *number = numbers[(seed >> 3) % (sizeof numbers / sizeof *numbers)];
        return replace(data, size, capacity, run_at(data, size, at, "0123456789.-e", true), number, strlen(number));
    }
    char line[256];
    byte_range from = run_at(data, size, at, "\n", false);
    size_t length = from.end - from.start < sizeof line ? from.end - from.start : 0;
    memcpy(line, data + from.start, length);
    line[length] = '\n';
    size_t to = run_at(data, size, ((size_t)seed * 2654435761U >> 12) % size, "\n", false).start;
    return seed % 16 ? replace(data, size, capacity, from, "", 0)
                     : replace(data, size, capacity, (byte_range){to, to}, line, length + 1);
}
