#include "file/deflate_block.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { END_OF_BLOCK = 256, FIRST_LENGTH = 257, MAIN_SYMBOLS = 286, DISTANCE_SYMBOLS = 30, HEADER_SYMBOLS = 19 };
// Deflate allows codes of 15 bits, but four of 14 fit between two flushes.
enum { LONGEST_CODE = 14, LONGEST_HEADER_CODE = 7, SYMBOL_BITS = 9 };

typedef struct alphabet {
    uint32_t counts[MAIN_SYMBOLS];
    uint16_t codes[MAIN_SYMBOLS];
    uint8_t lengths[MAIN_SYMBOLS];
} alphabet;

// A length or a distance, as a symbol and some plain bits.
typedef struct coded_number {
    uint32_t symbol, extra, extra_count;
} coded_number;

static inline void add_bits(bit_writer *out, uint64_t bits, uint32_t count)
{
    out->waiting |= bits << out->waiting_count;
    out->waiting_count += count;
}

// Storing all eight bytes, and stepping past the full ones, takes no branch.
static inline void flush_bits(bit_writer *out)
{
    for (uint32_t i = 0; i < 8; i++) {
        out->next[i] = (uint8_t)(out->waiting >> 8 * i);
    }
    out->next += out->waiting_count / 8;
    out->waiting >>= out->waiting_count & ~7U;
    out->waiting_count &= 7;
}

static inline void add_symbol(bit_writer *out, const alphabet *symbols, uint32_t symbol)
{
    add_bits(out, symbols->codes[symbol], symbols->lengths[symbol]);
}

// Both scales are like floating point: each doubling has 2 ^ `precision` symbols.
static inline coded_number code_number(uint32_t number, uint32_t precision)
{
    // A float's exponent is the place of the highest bit.
    float rounded = (float)(int32_t)(number >> precision | 1);
    uint32_t bits;
    memcpy(&bits, &rounded, sizeof bits);
    uint32_t extra_count = (bits >> (FLT_MANT_DIG - 1)) - (FLT_MAX_EXP - 1);
    return (coded_number){(extra_count << precision) + (number >> extra_count), number & ((1U << extra_count) - 1),
                          extra_count};
}

static inline coded_number code_length(uint32_t length)
{
    if (length == DEFLATE_LONGEST_MATCH) {
        return (coded_number){MAIN_SYMBOLS - 1, 0, 0};
    }
    coded_number coded = code_number(length - 3, 2);
    coded.symbol += FIRST_LENGTH;
    return coded;
}

static inline coded_number code_distance(uint32_t distance)
{
    return code_number(distance - 1, 1);
}

static int compare_leaves(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

// Huffman's method, on `count` weights in rising order. The joined nodes follow them, and rise too, so the two
// lightest are always at the front of one run or the other.
static void find_depths(uint32_t *weights, uint32_t count, uint32_t *depths)
{
    uint32_t parents[2 * MAIN_SYMBOLS] = {0};
    uint32_t leaf = 0;
    uint32_t joined = count;
    uint32_t root = 2 * count - 2;
    for (uint32_t node = count; node <= root; node++) {
        weights[node] = 0;
        for (int child = 0; child < 2; child++) {
            uint32_t lightest =
                leaf < count && (joined == node || weights[leaf] <= weights[joined]) ? leaf++ : joined++;
            weights[node] += weights[lightest];
            parents[lightest] = node;
        }
    }
    depths[root] = 0;
    for (uint32_t node = root; node-- > 0;) {
        depths[node] = depths[parents[node]] + 1;
    }
}

static void choose_lengths(alphabet *symbols, uint32_t symbol_count, uint32_t longest)
{
    // A code has to be complete, which takes two symbols.
    uint64_t leaves[MAIN_SYMBOLS] = {0};
    uint32_t count = 0;
    for (uint32_t symbol = 0; symbol < symbol_count; symbol++) {
        if (symbols->counts[symbol] || count + (symbol_count - symbol) <= 2) {
            leaves[count++] = (uint64_t)symbols->counts[symbol] << SYMBOL_BITS | symbol;
        }
    }
    qsort(leaves, count, sizeof *leaves, compare_leaves);
    // Raising the lightest weights flattens the tree, until the deepest leaf, which is the first, fits.
    uint32_t weights[2 * MAIN_SYMBOLS] = {0};
    uint32_t depths[2 * MAIN_SYMBOLS] = {UINT32_MAX};
    for (uint32_t least = 1; depths[0] > longest; least *= 2) {
        for (uint32_t i = 0; i < count; i++) {
            uint32_t weight = (uint32_t)(leaves[i] >> SYMBOL_BITS);
            weights[i] = weight > least ? weight : least;
        }
        find_depths(weights, count, depths);
    }
    for (uint32_t i = 0; i < count; i++) {
        symbols->lengths[leaves[i] & ((1U << SYMBOL_BITS) - 1)] = (uint8_t)depths[i];
    }
}

// Codes count up by length and then by symbol, and are sent with their first bit lowest.
static void make_codes(alphabet *symbols, uint32_t symbol_count, uint32_t longest)
{
    choose_lengths(symbols, symbol_count, longest);
    uint32_t code = 0;
    for (uint32_t length = 1; length <= longest; length++, code *= 2) {
        for (uint32_t symbol = 0; symbol < symbol_count; symbol++) {
            if (symbols->lengths[symbol] != length) {
                continue;
            }
            for (uint32_t bit = 0; bit < length; bit++) {
                symbols->codes[symbol] |= (uint16_t)((code >> bit & 1) << (length - 1 - bit));
            }
            code++;
        }
    }
}

static void write_header(bit_writer *out, const alphabet *literals, const alphabet *distances, bool is_last)
{
    static const uint8_t order[HEADER_SYMBOLS] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[MAIN_SYMBOLS + DISTANCE_SYMBOLS];
    alphabet header = {0};
    for (size_t i = 0; i < sizeof lengths; i++) {
        lengths[i] = i < MAIN_SYMBOLS ? literals->lengths[i] : distances->lengths[i - MAIN_SYMBOLS];
        header.counts[lengths[i]]++;
    }
    make_codes(&header, HEADER_SYMBOLS, LONGEST_HEADER_CODE);
    add_bits(out, is_last, 1);
    add_bits(out, 2, 2); // The block has its own codes.
    add_bits(out, MAIN_SYMBOLS - FIRST_LENGTH, 5);
    add_bits(out, DISTANCE_SYMBOLS - 1, 5);
    add_bits(out, HEADER_SYMBOLS - 4, 4);
    for (size_t i = 0; i < HEADER_SYMBOLS; i++) {
        add_bits(out, header.lengths[order[i]], 3);
        flush_bits(out);
    }
    for (size_t i = 0; i < sizeof lengths; i++) {
        add_symbol(out, &header, lengths[i]);
        flush_bits(out);
    }
}

static inline void add_number(bit_writer *out, const alphabet *symbols, coded_number coded)
{
    add_symbol(out, symbols, coded.symbol);
    add_bits(out, coded.extra, coded.extra_count);
}

// Joined first, so that neither waits for the writer.
static inline void add_two_literals(bit_writer *out, const alphabet *literals, const uint8_t *bytes)
{
    uint32_t first_length = literals->lengths[bytes[0]];
    add_bits(out, literals->codes[bytes[0]] | (uint32_t)literals->codes[bytes[1]] << first_length,
             first_length + literals->lengths[bytes[1]]);
}

static void write_steps(bit_writer *writer, const uint8_t *bytes, const deflate_step *steps, size_t step_count,
                        const alphabet *literals, const alphabet *distances)
{
    bit_writer out = *writer; // A copy stays in registers, since no store of a byte can reach it.
    for (const deflate_step *step = steps; step < steps + step_count; bytes += step++->length) {
        const uint8_t *end = bytes + step->literal_count;
        for (; end - bytes >= 4; bytes += 4) {
            add_two_literals(&out, literals, bytes);
            add_two_literals(&out, literals, bytes + 2);
            flush_bits(&out);
        }
        while (bytes < end) {
            add_symbol(&out, literals, *bytes++);
            flush_bits(&out);
        }
        if (step->length) {
            add_number(&out, literals, code_length(step->length));
            add_number(&out, distances, code_distance(step->distance));
            flush_bits(&out);
        }
    }
    *writer = out;
}

// Most bytes are alike, and with only one count each increment would wait for the last.
static void count_symbols(const uint8_t *bytes, const deflate_step *steps, size_t step_count, alphabet *literals,
                          alphabet *distances)
{
    enum { WAYS = 8 };
    uint32_t counts[WAYS][256] = {{0}};
    for (const deflate_step *step = steps; step < steps + step_count; bytes += step++->length) {
        const uint8_t *end = bytes + step->literal_count;
        for (; end - bytes >= WAYS; bytes += WAYS) {
            for (size_t way = 0; way < WAYS; way++) {
                counts[way][bytes[way]]++;
            }
        }
        for (size_t way = 0; bytes < end; way++) {
            counts[way][*bytes++]++;
        }
        if (step->length) {
            literals->counts[code_length(step->length).symbol]++;
            distances->counts[code_distance(step->distance).symbol]++;
        }
    }
    for (size_t way = 0; way < WAYS; way++) {
        for (size_t byte = 0; byte < 256; byte++) {
            literals->counts[byte] += counts[way][byte];
        }
    }
}

void gesso__deflate_block(bit_writer *out, const uint8_t *bytes, const deflate_step *steps, size_t step_count,
                          bool is_last)
{
    alphabet literals = {.counts[END_OF_BLOCK] = 1};
    alphabet distances = {0};
    count_symbols(bytes, steps, step_count, &literals, &distances);
    make_codes(&literals, MAIN_SYMBOLS, LONGEST_CODE);
    make_codes(&distances, DISTANCE_SYMBOLS, LONGEST_CODE);
    write_header(out, &literals, &distances, is_last);
    write_steps(out, bytes, steps, step_count, &literals, &distances);
    add_symbol(out, &literals, END_OF_BLOCK);
    add_bits(out, 0, is_last ? 7 : 0);
    flush_bits(out);
}
