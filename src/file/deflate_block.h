// Writes blocks of the deflate format (RFC 1951), each with codes made for it.
#ifndef GESSO_FILE_DEFLATE_BLOCK_H
#define GESSO_FILE_DEFLATE_BLOCK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DEFLATE_WINDOW = 32768, DEFLATE_LONGEST_MATCH = 258 };

// Some bytes as they are, and then a copy of earlier ones.
typedef struct deflate_step {
    uint32_t literal_count;
    uint16_t length; // 3 to 258, or 0 for no copy.
    uint16_t distance;
} deflate_step;

// Bits that do not yet fill a byte wait here from block to block.
typedef struct bit_writer {
    uint8_t *next;
    uint64_t waiting;
    uint32_t waiting_count;
} bit_writer;

// The room that a block of that many bytes may need.
static inline size_t deflate_bound(size_t size)
{
    return 2 * size + 1024;
}

// The steps must cover `bytes` from its start. The last block is padded to a whole byte.
void gesso__deflate_block(bit_writer *out, const uint8_t *bytes, const deflate_step *steps, size_t step_count,
                          bool is_last);

#endif
