#include "file/decoders.h"

#include <gesso/context.h>

#include <stdio.h>
#include <string.h>

gesso_result gesso__decoding_start(decoding *job, uint32_t width, uint32_t height)
{
    if (width < 1 || height < 1 || width > PICTURE_SIDE_LIMIT || height > PICTURE_SIDE_LIMIT) {
        snprintf(job->cause, sizeof job->cause, "the picture is %u by %u, and the limit is 1 to %d a side",
                 (unsigned)width, (unsigned)height, PICTURE_SIDE_LIMIT);
        return GESSO_ERROR_LIMIT;
    }
    if (width * height > PICTURE_AREA_LIMIT) {
        snprintf(job->cause, sizeof job->cause, "the picture is %u by %u, past the limit of 67,108,864 pixels",
                 (unsigned)width, (unsigned)height);
        return GESSO_ERROR_LIMIT;
    }
    job->area = width * height;
    job->picture = (gesso_picture){.width = (int32_t)width, .height = (int32_t)height};
    if (!job->wants_pixels) {
        return GESSO_OK;
    }
    job->picture.pixels = gesso__alloc(job->allocator, (size_t)width * height, 4);
    return job->picture.pixels ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY;
}

gesso_result gesso__decoding_fail(decoding *job, const char *format, const char *detail)
{
    snprintf(job->cause, sizeof job->cause, "the %s is damaged (%s)", format, detail);
    return GESSO_ERROR_BAD_FILE;
}

static bool starts_with(const decoding *job, const char *signature)
{
    return job->size >= strlen(signature) && memcmp(job->bytes, signature, strlen(signature)) == 0;
}

gesso_result gesso__decode_picture(decoding *job)
{
    gesso_result result = starts_with(job, "\x89PNG")    ? gesso__decode_png(job)
                          : starts_with(job, "\xFF\xD8") ? gesso__decode_jpeg(job)
                                                         : gesso__decode_other(job);
    if (result == GESSO_ERROR_OUT_OF_MEMORY) {
        snprintf(job->cause, sizeof job->cause, "%s", gesso_result_name(result));
    }
    if (result != GESSO_OK) {
        gesso__free(job->allocator, job->picture.pixels);
        job->picture = (gesso_picture){0};
    }
    return result;
}

static gesso_result decode(gesso_context *ui, const void *bytes, size_t size, bool pixels, gesso_picture *picture)
{
    if (!bytes || !picture) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "decoding needs a file's bytes and a picture to fill in");
    }
    decoding job = {.allocator = gesso_context_allocator(ui), .bytes = bytes, .size = size, .wants_pixels = pixels};
    gesso_result result = gesso__decode_picture(&job);
    *picture = job.picture;
    return result == GESSO_OK ? result : gesso_fail(ui, result, job.cause);
}

gesso_result gesso_picture_decode(gesso_context *ui, const void *bytes, size_t size, gesso_picture *picture)
{
    return decode(ui, bytes, size, true, picture);
}

gesso_result gesso_picture_measure(gesso_context *ui, const void *bytes, size_t size, gesso_picture *picture)
{
    return decode(ui, bytes, size, false, picture);
}

void gesso_picture_free(gesso_context *ui, gesso_picture *picture)
{
    gesso__free(gesso_context_allocator(ui), picture->pixels);
    *picture = (gesso_picture){0};
}
