#include "file/decoders.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

enum { MOST_SCANS = 64 };

// libjpeg reports a failure through a callback that must not return.
typedef struct escape {
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf target;
} escape;

static void give_up(j_common_ptr jpeg)
{
    longjmp(((escape *)jpeg->err)->target, 1);
}

// To libjpeg a file that is cut short is only worth a warning, and it fills the rest with grey.
static void hear_warning(j_common_ptr jpeg, int level)
{
    if (level < 0 && jpeg->err->msg_code == JWRN_JPEG_EOF) {
        give_up(jpeg);
    }
}

// Each scan of a progressive file is a pass over the whole picture, and may take only a few bytes.
static void count_scans(j_common_ptr jpeg)
{
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS) {
        give_up(jpeg);
    }
}

// Photoshop stores each ink inverted, so that 255 is none of it.
static void inks_to_rgba(uint8_t *pixel, size_t count)
{
    for (; count > 0; count--, pixel += 4) {
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        }
        pixel[3] = 255;
    }
}

static gesso_result decode(decoding *job, struct jpeg_decompress_struct *jpeg)
{
    jpeg_create_decompress(jpeg);
    jpeg->progress = &((escape *)jpeg->err)->progress;
    jpeg_mem_src(jpeg, job->bytes, (unsigned long)job->size);
    jpeg_read_header(jpeg, TRUE);
    gesso_result result = gesso__decoding_start(job, jpeg->image_width, jpeg->image_height);
    if (result != GESSO_OK || !job->wants_pixels) {
        return result;
    }
    bool has_inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        uint8_t *row = job->picture.pixels + (size_t)jpeg->output_scanline * jpeg->output_width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
        if (has_inks) {
            inks_to_rgba(row, jpeg->output_width);
        }
    }
    return GESSO_OK;
}

static gesso_result decode_or_explain(decoding *job, struct jpeg_decompress_struct *jpeg, escape *way_out)
{
    if (setjmp(way_out->target) == 0) {
        return decode(job, jpeg);
    }
    if (way_out->errors.msg_code == JERR_OUT_OF_MEMORY) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    if (jpeg->input_scan_number > MOST_SCANS) {
        snprintf(job->cause, sizeof job->cause, "the JPEG has more scans than the limit of %d", MOST_SCANS);
        return GESSO_ERROR_LIMIT;
    }
    char detail[JMSG_LENGTH_MAX];
    way_out->errors.format_message((j_common_ptr)jpeg, detail);
    return gesso__decoding_fail(job, "JPEG", detail);
}

gesso_result gesso__decode_jpeg(decoding *job)
{
    escape way_out = {.progress.progress_monitor = count_scans};
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&way_out.errors)};
    way_out.errors.error_exit = give_up;
    way_out.errors.emit_message = hear_warning;
    gesso_result result = decode_or_explain(job, &jpeg, &way_out);
    jpeg_destroy_decompress(&jpeg);
    return result;
}
