#include "file/decoders.h"

#include <spng.h>

static gesso_result explain(decoding *job, int error)
{
    return error == SPNG_EMEM ? GESSO_ERROR_OUT_OF_MEMORY : gesso__decoding_fail(job, "PNG", spng_strerror(error));
}

static gesso_result decode(decoding *job, spng_ctx *png)
{
    // Chunks of text are inflated and kept, though nothing here reads them.
    const size_t chunk_limit = (size_t)256 << 20;
    spng_set_chunk_limits(png, chunk_limit, chunk_limit);
    spng_set_png_buffer(png, job->bytes, job->size);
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
