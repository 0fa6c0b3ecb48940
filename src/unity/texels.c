#include "unity/texels.h"

#include "base/memory.h"

#include <string.h>

void gesso__unity_replace_alpha(gesso_picture *picture, bool from_grey)
{
    uint8_t *end = picture->pixels + (size_t)picture->width * (size_t)picture->height * 4;
    for (uint8_t *pixel = picture->pixels; pixel < end; pixel += 4) {
        pixel[3] = (uint8_t)(from_grey ? (pixel[0] + pixel[1] + pixel[2] + 1) / 3 : 255);
    }
}

// One axis, in units that make both a source pixel and a result pixel whole numbers.
typedef struct scaled_axis {
    size_t source_step, result_step;
    size_t source_count, result_count;
    size_t offset; // How far before the source's start the result starts.
} scaled_axis;

static scaled_axis scale_axis(int32_t count, int32_t from, int32_t to, bool aligned_at_end)
{
    scaled_axis axis = {.source_step = (size_t)to, .result_step = (size_t)from, .source_count = (size_t)count};
    size_t length = axis.source_count * axis.source_step;
    axis.result_count = (length + axis.result_step - 1) / axis.result_step;
    axis.offset = aligned_at_end ? axis.result_count * axis.result_step - length : 0;
    return axis;
}

// The source pixels under a result pixel, of which the first and the last may be covered only in part.
typedef struct footprint {
    size_t first, last;
    float first_weight, last_weight, total;
} footprint;

static footprint footprint_of(scaled_axis axis, size_t index)
{
    size_t start = index > 0 ? index * axis.result_step - axis.offset : 0;
    size_t end = (index + 1) * axis.result_step - axis.offset;
    size_t length = axis.source_count * axis.source_step;
    end = end < length ? end : length;
    footprint print = {.first = start / axis.source_step, .last = (end - 1) / axis.source_step};
    float step = (float)axis.source_step;
    print.total = (float)(end - start) / step;
    print.first_weight =
        print.first == print.last ? print.total : (float)((print.first + 1) * axis.source_step - start) / step;
    print.last_weight = (float)(end - print.last * axis.source_step) / step;
    return print;
}

static float weight_in(const footprint *print, size_t index)
{
    return index == print->first ? print->first_weight : (index == print->last ? print->last_weight : 1.0F);
}

// Colours are weighted by alpha, so that transparent pixels do not stain their neighbours.
static void add_row(float *sums, const uint8_t *row, size_t width, float weight)
{
    for (size_t x = 0; x < width; x++, sums += 4, row += 4) {
        float alpha = (float)row[3] * weight;
        sums[0] += (float)row[0] * alpha;
        sums[1] += (float)row[1] * alpha;
        sums[2] += (float)row[2] * alpha;
        sums[3] += alpha;
    }
}

static void write_pixel(uint8_t *pixel, const float *sums, const footprint *columns, float rows_total)
{
    float sum[4] = {0};
    for (size_t x = columns->first; x <= columns->last; x++) {
        float weight = weight_in(columns, x);
        for (size_t channel = 0; channel < 4; channel++) {
            sum[channel] += sums[4 * x + channel] * weight;
        }
    }
    float scale = sum[3] > 0.0F ? 1.0F / sum[3] : 0.0F;
    for (size_t channel = 0; channel < 3; channel++) {
        pixel[channel] = (uint8_t)(sum[channel] * scale + 0.5F);
    }
    pixel[3] = (uint8_t)(sum[3] / (columns->total * rows_total) + 0.5F);
}

static void average_areas(const uint8_t *source, uint8_t *result, scaled_axis across, scaled_axis down, float *sums,
                          footprint *columns)
{
    for (size_t x = 0; x < across.result_count; x++) {
        columns[x] = footprint_of(across, x);
    }
    for (size_t y = 0; y < down.result_count; y++) {
        footprint rows = footprint_of(down, y);
        memset(sums, 0, across.source_count * 4 * sizeof(*sums));
        for (size_t row = rows.first; row <= rows.last; row++) {
            add_row(sums, source + row * across.source_count * 4, across.source_count, weight_in(&rows, row));
        }
        for (size_t x = 0; x < across.result_count; x++, result += 4) {
            write_pixel(result, sums, &columns[x], rows.total);
        }
    }
}

bool gesso__unity_shrink(const gesso_allocator *allocator, gesso_picture *picture, int32_t longest)
{
    int32_t from = picture->width > picture->height ? picture->width : picture->height;
    // Sprites are measured from the lower left, and the bottom row is the last.
    scaled_axis across = scale_axis(picture->width, from, longest, false);
    scaled_axis down = scale_axis(picture->height, from, longest, true);
    picture->width = (int32_t)across.result_count;
    picture->height = (int32_t)down.result_count;
    if (!picture->pixels) {
        return true;
    }
    uint8_t *result = gesso__alloc(allocator, across.result_count * down.result_count, 4);
    float *sums = gesso__alloc(allocator, across.source_count, 4 * sizeof(*sums));
    footprint *columns = gesso__alloc(allocator, across.result_count, sizeof(*columns));
    bool had_memory = result && sums && columns;
    if (had_memory) {
        average_areas(picture->pixels, result, across, down, sums, columns);
        uint8_t *source = picture->pixels;
        picture->pixels = result;
        result = source;
    }
    gesso__free(allocator, columns);
    gesso__free(allocator, sums);
    gesso__free(allocator, result);
    return had_memory;
}
