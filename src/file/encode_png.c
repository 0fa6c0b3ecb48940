#include "file/decoders.h"
#include "file/system_files.h"

#include <gesso/context.h>
#include <gesso/file.h>

#include <errno.h>
#include <libdeflate.h>
#include <string.h>

enum { FILTER_NONE = 0, FILTER_UP = 2, FASTEST_LEVEL = 1 };

static void put_big_endian(uint8_t *bytes, uint32_t value)
{
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
    }
}

static bool write_chunk(const char *name, const uint8_t *content, size_t size, gesso_take_bytes write, void *user)
{
    uint8_t start[8];
    uint8_t end[4];
    put_big_endian(start, (uint32_t)size);
    memcpy(start + 4, name, 4);
    put_big_endian(end, libdeflate_crc32(libdeflate_crc32(0, name, 4), content, size));
    return write(user, start, sizeof start) && (size == 0 || write(user, content, size)) &&
           write(user, end, sizeof end);
}

static bool write_chunks(const gesso_picture *picture, const uint8_t *packed, size_t size, gesso_take_bytes write,
                         void *user)
{
    uint8_t header[13] = {[8] = 8, [9] = 6}; // Eight bits a channel, RGBA.
    put_big_endian(header, (uint32_t)picture->width);
    put_big_endian(header + 4, (uint32_t)picture->height);
    return write(user, "\x89PNG\r\n\x1A\n", 8) && write_chunk("IHDR", header, sizeof header, write, user) &&
           write_chunk("IDAT", packed, size, write, user) && write_chunk("IEND", header, 0, write, user);
}

static void subtract_rows(const uint8_t *restrict row, const uint8_t *restrict above, size_t size,
                          uint8_t *restrict difference)
{
    for (size_t i = 0; i < size; i++) {
        difference[i] = (uint8_t)(row[i] - above[i]);
    }
}

// Most of a screen repeats the row above, so one filter does nearly as well as a search for the best.
static void filter_rows(const gesso_picture *picture, uint8_t *filtered)
{
    size_t size = (size_t)picture->width * 4;
    const uint8_t *row = picture->pixels;
    filtered[0] = FILTER_NONE;
    memcpy(filtered + 1, row, size);
    for (int32_t y = 1; y < picture->height; y++, row += size) {
        filtered += size + 1;
        filtered[0] = FILTER_UP;
        subtract_rows(row + size, row, size, filtered + 1);
    }
}

static gesso_result encode(const gesso_allocator *allocator, const gesso_picture *picture, gesso_take_bytes write,
                           void *user)
{
    size_t size = ((size_t)picture->width * 4 + 1) * (size_t)picture->height;
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(FASTEST_LEVEL);
    size_t bound = libdeflate_zlib_compress_bound(NULL, size);
    uint8_t *filtered = gesso__alloc(allocator, size, 1);
    uint8_t *packed = gesso__alloc(allocator, bound, 1);
    gesso_result result = GESSO_ERROR_OUT_OF_MEMORY;
    if (compressor && filtered && packed) {
        filter_rows(picture, filtered);
        size_t packed_size = libdeflate_zlib_compress(compressor, filtered, size, packed, bound);
        result = write_chunks(picture, packed, packed_size, write, user) ? GESSO_OK : GESSO_ERROR_IO;
    }
    libdeflate_free_compressor(compressor);
    gesso__free(allocator, filtered);
    gesso__free(allocator, packed);
    return result;
}

static gesso_result check_arguments(gesso_context *ui, const gesso_picture *picture, bool has_destination)
{
    if (!has_destination || !picture || !picture->pixels || picture->width < 1 || picture->height < 1 ||
        picture->width > PICTURE_SIDE_LIMIT || picture->height > PICTURE_SIDE_LIMIT) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "a PNG needs a destination, and 1 to 16384 pixels a side");
    }
    return GESSO_OK;
}

gesso_result gesso_picture_encode_png(gesso_context *ui, const gesso_picture *picture,
                                      bool (*write)(void *user, const void *bytes, size_t size), void *user)
{
    gesso_result result = check_arguments(ui, picture, write != NULL);
    if (result != GESSO_OK || !write) {
        return result;
    }
    result = encode(gesso_context_allocator(ui), picture, write, user);
    if (result != GESSO_OK) {
        gesso_fail(ui, result, result == GESSO_ERROR_IO ? "the PNG could not be written" : gesso_result_name(result));
    }
    return result;
}

static bool write_to_stream(void *stream, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

static gesso_result save(arena *memory, const gesso_picture *picture, const char *path)
{
    output_file output;
    if (!gesso__output_open(memory, path, &output)) {
        return errno == ENOMEM ? GESSO_ERROR_OUT_OF_MEMORY : GESSO_ERROR_IO;
    }
    gesso_result result = encode(memory->allocator, picture, write_to_stream, output.stream);
    bool kept = gesso__output_close(&output, result == GESSO_OK);
    return result == GESSO_OK && !kept ? GESSO_ERROR_IO : result;
}

gesso_result gesso_picture_save_png(gesso_context *ui, const gesso_picture *picture, const char *path)
{
    gesso_result result = check_arguments(ui, picture, path != NULL);
    if (result != GESSO_OK) {
        return result;
    }
    arena memory = {.allocator = gesso_context_allocator(ui)};
    result = save(&memory, picture, path);
    if (result != GESSO_OK) {
        const char *cause = result == GESSO_ERROR_IO ? strerror(errno) : gesso_result_name(result);
        const char *message = gesso__arena_format(&memory, "%s: cannot write it: %s", path, cause);
        gesso_fail(ui, result, message ? message : cause);
    }
    gesso__arena_free(&memory);
    return result;
}
