#include "file/decoders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A private copy with only these formats, which cannot clash with the host's own.
// The analyser is shown just the declarations: the library is not ours to change.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#endif
#define STBI_ONLY_TGA
#define STBI_ONLY_PSD
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ASSERT(condition) ((void)0)
#include <stb_image.h>

// stb_image reads zeros past the end of its input and says nothing, so it is fed through callbacks that notice.
typedef struct input {
    const decoding *job;
    size_t at;
    const char *buffer; // Its own, which it fills first. It reads ahead into that, so a shortfall there is no fault.
    bool ran_out;
} input;

static int read_input(void *user, char *bytes, int wanted)
{
    input *in = user;
    in->buffer = in->buffer ? in->buffer : bytes;
    size_t left = in->job->size - in->at;
    size_t size = (size_t)wanted < left ? (size_t)wanted : left;
    in->ran_out |= size < (size_t)wanted && (size == 0 || bytes != in->buffer);
    memcpy(bytes, in->job->bytes + in->at, size);
    in->at += size;
    return (int)size;
}

static void skip_input(void *user, int count)
{
    input *in = user;
    size_t left = in->job->size - in->at;
    in->at += count >= 0 && (size_t)count < left ? (size_t)count : left;
}

static int input_has_ended(void *user)
{
    const input *in = user;
    return in->at == in->job->size;
}

gesso_result gesso__decode_other(decoding *job)
{
    int width = 0;
    int height = 0;
    if (job->size > INT32_MAX || !stbi_info_from_memory(job->bytes, (int)job->size, &width, &height, NULL)) {
        snprintf(job->cause, sizeof job->cause, "it is not a PNG, JPEG, TGA, PSD or BMP picture");
        return GESSO_ERROR_BAD_FILE;
    }
    // A BMP that is stored top row first has a negative height.
    gesso_result result = gesso__decoding_start(job, (uint32_t)width, (uint32_t)llabs(height));
    if (result != GESSO_OK || !job->wants_pixels) {
        return result;
    }
    const stbi_io_callbacks callbacks = {read_input, skip_input, input_has_ended};
    input in = {.job = job};
    uint8_t *pixels = stbi_load_from_callbacks(&callbacks, &in, &width, &height, NULL, 4);
    if (pixels && !in.ran_out && width == job->picture.width && height == job->picture.height) {
        memcpy(job->picture.pixels, pixels, (size_t)width * (size_t)height * 4);
    } else if (!pixels && !in.ran_out && strcmp(stbi_failure_reason(), "outofmem") == 0) {
        result = GESSO_ERROR_OUT_OF_MEMORY;
    } else {
        result = gesso__decoding_fail(job, "picture", pixels || in.ran_out ? "it is cut short" : stbi_failure_reason());
    }
    stbi_image_free(pixels);
    return result;
}
