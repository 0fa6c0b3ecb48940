#include "file/decoders.h"

#include <spng.h>
#include <string.h>

enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12 };

// The file without its chunks of text and its colour profile, which spng would inflate though nothing here reads them.
typedef struct chunk_stream {
    const decoding *job;
    size_t at, chunk_end;
} chunk_stream;

static void start_chunk(chunk_stream *stream)
{
    static const char *const unread[] = {"tEXt", "zTXt", "iTXt", "iCCP"};
    const decoding *job = stream->job;
    for (bool is_unread = true; is_unread && job->size - stream->at >= CHUNK_FRAME_BYTES;) {
        const uint8_t *head = job->bytes + stream->at;
        size_t length = (size_t)head[0] << 24 | (size_t)head[1] << 16 | (size_t)head[2] << 8 | head[3];
        bool is_whole = length <= job->size - stream->at - CHUNK_FRAME_BYTES;
        stream->chunk_end = is_whole ? stream->at + length + CHUNK_FRAME_BYTES : job->size;
        is_unread = false;
        for (size_t i = 0; i < COUNT_OF(unread); i++) {
            is_unread = is_unread || memcmp(head + 4, unread[i], 4) == 0;
        }
        stream->at = is_unread ? stream->chunk_end : stream->at;
    }
}

static int read_stream(spng_ctx *png, void *user, void *bytes, size_t size)
{
    (void)png;
    chunk_stream *stream = user;
    for (uint8_t *to = bytes; size > 0;) {
        if (stream->at == stream->chunk_end) {
            start_chunk(stream);
        }
        size_t left = stream->chunk_end - stream->at;
        size_t taken = size < left ? size : left;
        if (taken == 0) {
            return SPNG_IO_EOF;
        }
        memcpy(to, stream->job->bytes + stream->at, taken);
        stream->at += taken;
        to += taken;
        size -= taken;
    }
    return 0;
}

static gesso_result explain(decoding *job, int error)
{
    return error == SPNG_EMEM ? GESSO_ERROR_OUT_OF_MEMORY : gesso__decoding_fail(job, "PNG", spng_strerror(error));
}

static gesso_result decode(decoding *job, spng_ctx *png)
{
    chunk_stream stream = {job, 0, job->size < SIGNATURE_BYTES ? job->size : SIGNATURE_BYTES};
    spng_set_png_stream(png, read_stream, &stream);
    struct spng_ihdr header;
    int error = spng_get_ihdr(png, &header);
    if (error) {
        return explain(job, error);
    }
    gesso_result result = gesso__decoding_start(job, header.width, header.height);
    if (result != GESSO_OK || !job->wants_pixels) {
        return result;
    }
    size_t size = (size_t)header.width * header.height * 4;
    error = spng_decode_image(png, job->picture.pixels, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    return error ? explain(job, error) : GESSO_OK;
}

gesso_result gesso__decode_png(decoding *job)
{
    // Each chunk has a checksum of its own, which is checked.
    spng_ctx *png = spng_ctx_new(SPNG_CTX_IGNORE_ADLER32);
    if (!png) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    gesso_result result = decode(job, png);
    spng_ctx_free(png);
    return result;
}
