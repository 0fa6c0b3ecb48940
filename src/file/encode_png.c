#include "file/decoders.h"
#include "file/png_rows.h"
#include "file/system_files.h"

#include <gesso/context.h>
#include <gesso/file.h>

#include <errno.h>
#include <libdeflate.h>
#include <string.h>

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

typedef struct destination {
    gesso_take_bytes write;
    void *user;
} destination;

static bool write_pixels(void *taker, const void *bytes, size_t size)
{
    const destination *file = taker;
    return write_chunk("IDAT", bytes, size, file->write, file->user);
}

static gesso_result encode(const gesso_allocator *allocator, const gesso_picture *picture, gesso_take_bytes write,
                           void *user)
{
    uint8_t header[13] = {[8] = 8, [9] = 6}; // Eight bits a channel, RGBA.
    put_big_endian(header, (uint32_t)picture->width);
    put_big_endian(header + 4, (uint32_t)picture->height);
    if (!write(user, "\x89PNG\r\n\x1A\n", 8) || !write_chunk("IHDR", header, sizeof header, write, user)) {
        return GESSO_ERROR_IO;
    }
    gesso_result result = gesso__compress_png_rows(allocator, picture, write_pixels, &(destination){write, user});
    return result != GESSO_OK || write_chunk("IEND", header, 0, write, user) ? result : GESSO_ERROR_IO;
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
