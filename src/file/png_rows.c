#include "file/png_rows.h"

#include "base/memory.h"
#include "file/deflate_block.h"

#include <libdeflate.h>
#include <string.h>

enum { FILTER_NONE = 0, FILTER_UP = 2, PIXEL = 4, PAIR = 2 * PIXEL };
// A band of rows is one block, and stays in the processor's cache from filtering to writing.
enum { BAND_BYTES = 1 << 18, HASH_BITS = 13 };

typedef struct packer {
    uint8_t *window;               // The end of the band before, and then this one.
    uint32_t dropped;              // How many bytes have left the window.
    uint32_t seen[1 << HASH_BITS]; // Where in the stream a pair of pixels last started.
    deflate_step *steps;
    size_t step_count;
    const uint8_t *covered; // The end of what the steps cover.
    uint8_t *packed;
} packer;

// Most of a screen repeats the row above, so one filter does nearly as well as a search for the best.
static void filter_row(const uint8_t *restrict row, size_t size, bool is_first, uint8_t *restrict filtered)
{
    *filtered++ = is_first ? FILTER_NONE : FILTER_UP;
    if (is_first) {
        memcpy(filtered, row, size);
        return;
    }
    const uint8_t *above = row - size;
    for (size_t i = 0; i < size; i++) {
        filtered[i] = (uint8_t)(row[i] - above[i]);
    }
}

// From bytes, so that the file is the same in either byte order.
static inline uint32_t hash_pair(const uint8_t *bytes)
{
    uint64_t pair = (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 | (uint64_t)bytes[3] << 24 |
                    (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 | (uint64_t)bytes[6] << 48 |
                    (uint64_t)bytes[7] << 56;
    return (uint32_t)(pair * 0x9E3779B97F4A7C15U >> (64 - HASH_BITS));
}

// The bytes of the whole pixels from `at` that repeat what lies `distance` before them.
static inline size_t match_length(const uint8_t *at, const uint8_t *end, size_t distance)
{
    enum { STRIDE = 4 * PIXEL };
    const uint8_t *next = at;
    while (end - next >= STRIDE && memcmp(next, next - distance, STRIDE) == 0) {
        next += STRIDE;
    }
    while (next < end && memcmp(next, next - distance, PIXEL) == 0) {
        next += PIXEL;
    }
    return (size_t)(next - at);
}

static void add_match(packer *state, const uint8_t *at, size_t length, size_t distance)
{
    uint32_t literal_count = (uint32_t)(at - state->covered);
    state->covered = at + length;
    while (length > 0) {
        size_t piece = length < DEFLATE_LONGEST_MATCH ? length : DEFLATE_LONGEST_MATCH;
        piece -= length > piece && length - piece < PIXEL ? PIXEL : 0; // The rest has to be long enough to copy.
        state->steps[state->step_count++] = (deflate_step){literal_count, (uint16_t)piece, (uint16_t)distance};
        literal_count = 0;
        length -= piece;
    }
}

// A run of one pixel is cheaper to write than a copy from afar, which therefore has to be longer to win.
static void match_row(packer *state, const uint8_t *at, const uint8_t *end)
{
    for (at += PIXEL; end - at >= PAIR;) {
        uint32_t *seen = &state->seen[hash_pair(at)];
        uint32_t place = state->dropped + (uint32_t)(at - state->window);
        size_t distance = place - *seen;
        *seen = place;
        distance = distance <= DEFLATE_WINDOW ? distance : PIXEL;
        bool repeats = memcmp(at, at - distance, PAIR) == 0;
        bool runs = memcmp(at, at - PIXEL, PAIR) == 0;
        if (repeats + runs == 0) { // One branch, since in a photograph neither test can be predicted.
            at += PIXEL;
            continue;
        }
        size_t length = repeats && distance != PIXEL ? match_length(at, end, distance) : 0;
        size_t run = runs ? match_length(at, end, PIXEL) : 0;
        if (runs && run + PAIR >= length) {
            length = run;
            distance = PIXEL;
        }
        add_match(state, at, length, distance);
        at += length;
    }
}

static void put_checksum(bit_writer *out, uint32_t checksum)
{
    for (int shift = 24; shift >= 0; shift -= 8) {
        *out->next++ = (uint8_t)(checksum >> shift);
    }
}

static bool compress(packer *state, const gesso_picture *picture, size_t band_rows, gesso_take_bytes take, void *taker)
{
    const size_t row_size = (size_t)picture->width * PIXEL;
    const size_t height = (size_t)picture->height;
    bit_writer out = {.waiting = 0x0178, .waiting_count = 16}; // The header of zlib's fastest level.
    uint32_t checksum = 1;
    uint8_t *band = state->window;
    for (size_t y = 0; y < height;) {
        uint8_t *end = band;
        state->covered = band;
        state->step_count = 0;
        for (size_t last = y + band_rows; y < last && y < height; y++, end += row_size + 1) {
            filter_row(picture->pixels + y * row_size, row_size, y == 0, end);
            match_row(state, end + 1, end + 1 + row_size);
        }
        state->steps[state->step_count++] = (deflate_step){.literal_count = (uint32_t)(end - state->covered)};
        checksum = libdeflate_adler32(checksum, band, (size_t)(end - band));
        out.next = state->packed;
        gesso__deflate_block(&out, band, state->steps, state->step_count, y == height);
        if (y == height) {
            put_checksum(&out, checksum);
        }
        if (!take(taker, state->packed, (size_t)(out.next - state->packed))) {
            return false;
        }
        size_t kept = end - state->window < DEFLATE_WINDOW ? (size_t)(end - state->window) : DEFLATE_WINDOW;
        state->dropped += (uint32_t)(end - kept - state->window);
        band = (uint8_t *)memmove(state->window, end - kept, kept) + kept;
    }
    return true;
}

gesso_result gesso__compress_png_rows(const gesso_allocator *allocator, const gesso_picture *picture,
                                      gesso_take_bytes take, void *taker)
{
    size_t filtered_row = (size_t)picture->width * PIXEL + 1;
    size_t band_rows = BAND_BYTES / filtered_row;
    packer *state = gesso__alloc_zeroed(allocator, 1, sizeof *state);
    if (!state) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    state->window = gesso__alloc(allocator, DEFLATE_WINDOW + BAND_BYTES, 1);
    state->steps = gesso__alloc(allocator, BAND_BYTES / PIXEL + 1, sizeof(deflate_step));
    state->packed = gesso__alloc(allocator, deflate_bound(BAND_BYTES), 1);
    gesso_result result = GESSO_ERROR_OUT_OF_MEMORY;
    if (state->window && state->steps && state->packed) {
        result = compress(state, picture, band_rows, take, taker) ? GESSO_OK : GESSO_ERROR_IO;
    }
    gesso__free(allocator, state->window);
    gesso__free(allocator, state->steps);
    gesso__free(allocator, state->packed);
    gesso__free(allocator, state);
    return result;
}
