// Telling a screen that was renamed from one that was removed and another that was added.
#include "affected.h"
#include "array.h"
#include "references.h"

#include <stdlib.h>
#include <string.h>

enum { SKETCH_WORDS = 128, LEAST_PERCENT_ALIKE = 60 };

typedef struct lone_screen {
    char *guid;
    uint64_t lines[SKETCH_WORDS]; // Without a GUID: a bit for each line's hash.
    bool is_paired;
} lone_screen;

static void sketch_lines(const byte_buffer *content, uint64_t *bits)
{
    uint32_t hash = 0;
    for (size_t i = 0; i <= content->size; i++) {
        unsigned char byte = (unsigned char)content->bytes[i];
        if (byte == '\n' || i == content->size) {
            bits[(hash >> 19) % SKETCH_WORDS] |= (uint64_t)(hash != 0) << (hash >> 26);
            hash = 0;
        } else if (byte > ' ') {
            hash = (hash + byte) * 0x9E3779B1U;
        }
    }
}

static lone_screen *describe(const version *side, const path_list *paths)
{
    lone_screen *screens = need(calloc(paths->count + 1, sizeof *screens));
    for (size_t i = 0; i < paths->count; i++) {
        screens[i].guid = guid_of(side, paths->paths[i]);
        if (!screens[i].guid) {
            byte_buffer content = content_in(side, paths->paths[i]);
            sketch_lines(&content, screens[i].lines);
            free(content.bytes);
        }
    }
    return screens;
}

static int count_bits(uint64_t word)
{
    int count = 0;
    for (; word; word &= word - 1) {
        count++;
    }
    return count;
}

static int likeness(const lone_screen *a, const lone_screen *b)
{
    if (a->guid || b->guid) {
        return a->guid && b->guid && strcmp(a->guid, b->guid) == 0 ? 100 : 0;
    }
    int shared = 0;
    int total = 0;
    for (size_t i = 0; i < SKETCH_WORDS; i++) {
        shared += 2 * count_bits(a->lines[i] & b->lines[i]);
        total += count_bits(a->lines[i]) + count_bits(b->lines[i]);
    }
    return total ? 100 * shared / total : 0;
}

// The index of the likest that is free and at least so alike, or `count`.
static size_t find_likest(const lone_screen *wanted, const lone_screen *others, size_t count, int least)
{
    size_t best = count;
    for (size_t i = 0; i < count && least <= 100; i++) {
        int percent = others[i].is_paired ? 0 : likeness(wanted, &others[i]);
        if (percent >= least) {
            best = i;
            least = percent + 1;
        }
    }
    return best;
}

void pair_added_and_removed(comparison *job, const path_list only_in[SIDES])
{
    lone_screen *screens[SIDES];
    for (int side = 0; side < SIDES; side++) {
        screens[side] = describe(&job->versions[side], &only_in[side]);
    }
    // Equal files go first, so that a near copy cannot take their place.
    static const int demands[] = {100, LEAST_PERCENT_ALIKE};
    for (size_t round = 0; round < COUNT_OF(demands); round++) {
        for (size_t i = 0; i < only_in[NEW].count; i++) {
            size_t count = screens[NEW][i].is_paired ? 0 : only_in[OLD].count;
            size_t old = find_likest(&screens[NEW][i], screens[OLD], count, demands[round]);
            if (old < count) {
                screens[NEW][i].is_paired = screens[OLD][old].is_paired = true;
                add_pair(job, only_in[OLD].paths[old], only_in[NEW].paths[i]);
            }
        }
    }
    for (int side = 0; side < SIDES; side++) {
        for (size_t i = 0; i < only_in[side].count; i++) {
            const char *path = only_in[side].paths[i];
            if (!screens[side][i].is_paired) {
                add_pair(job, side == OLD ? path : NULL, side == NEW ? path : NULL);
            }
            free(screens[side][i].guid);
        }
        free(screens[side]);
    }
}
