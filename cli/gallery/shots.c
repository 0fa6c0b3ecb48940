#include "gallery/shots.h"

#include "picture.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

enum { THUMBNAIL_WIDTH = 640, THUMBNAIL_HEIGHT = 480, MARGIN = 8 };

bool use_device(const camera *lens, const device *chosen)
{
    gesso_context *ui = lens->opened->ui;
    gesso_screen display = gesso_screen_get(ui);
    bool turned = chosen->turns && lens->is_upright;
    display.width = turned ? chosen->size.height : chosen->size.width;
    display.height = turned ? chosen->size.width : chosen->size.height;
    display.dpi = chosen->dpi;
    return check_result(lens->opened, gesso_screen_set(ui, &display)) &&
           check_result(lens->opened, gesso_update(ui, 0.0F));
}

void put_camera_away(camera *lens)
{
    gesso_soft_destroy(lens->renderer);
}

bool is_whole(const shot *taken)
{
    return taken->box.right - taken->box.left == taken->screen.width &&
           taken->box.bottom - taken->box.top == taken->screen.height;
}

// What fills much of the screen is shown in its place on it, and anything smaller close up.
static gesso_pixel_box frame(gesso_pixel_box drawn, screen_size size)
{
    int64_t area = (int64_t)(drawn.right - drawn.left) * (drawn.bottom - drawn.top);
    if (4 * area >= (int64_t)size.width * size.height) {
        return (gesso_pixel_box){0, 0, size.width, size.height};
    }
    return (gesso_pixel_box){max_int(drawn.left - MARGIN, 0), max_int(drawn.top - MARGIN, 0),
                             min_int(drawn.right + MARGIN, size.width), min_int(drawn.bottom + MARGIN, size.height)};
}

static bool draw(camera *lens, const gesso_draw_list *list, const gesso_picture *picture)
{
    if (!lens->renderer) {
        lens->renderer = create_renderer();
    }
    if (!lens->renderer || !picture->pixels) {
        return complain_of_memory();
    }
    gesso_soft_target target = gesso_soft_target_default(picture->pixels, picture->width, picture->height);
    target.straight_alpha = true;
    gesso_screen_backdrop(lens->opened->ui, &target.background);
    return gesso_soft_render(lens->renderer, list, &target) == GESSO_OK ||
           complain("%s: cannot draw: %s", lens->opened->file, gesso_soft_error(lens->renderer));
}

// Most of a screen is flat, and comparing is far quicker than averaging. This is how far a band of rows keeps
// the colour of its corner, at the least.
static int32_t flat_width(const gesso_picture *picture, gesso_pixel_box band)
{
    enum { STRIDE = 32 };
    const uint8_t *corner = pixel_at(picture, band.left, band.top);
    int32_t x = band.left;
    for (; x + STRIDE < band.right; x += STRIDE) {
        for (int32_t y = band.top; y < band.bottom; y++) {
            const uint8_t *row = pixel_at(picture, x, y);
            if (memcmp(row, corner, 4) != 0 || memcmp(row, row + 4, (size_t)4 * STRIDE) != 0) {
                return x - band.left;
            }
        }
    }
    return x - band.left;
}

// Averages a block of pixels. Colours are weighted by alpha, so that transparent ones do not darken an edge.
static void average(const gesso_picture *picture, gesso_pixel_box block, uint8_t *result)
{
    uint32_t sums[4] = {0};
    for (int32_t y = block.top; y < block.bottom; y++) {
        const uint8_t *pixel = pixel_at(picture, block.left, y);
        for (int32_t x = block.left; x < block.right; x++, pixel += 4) {
            sums[0] += (uint32_t)pixel[0] * pixel[3];
            sums[1] += (uint32_t)pixel[1] * pixel[3];
            sums[2] += (uint32_t)pixel[2] * pixel[3];
            sums[3] += pixel[3];
        }
    }
    float scale = sums[3] ? 1.0F / (float)sums[3] : 0.0F;
    for (size_t channel = 0; channel < 3; channel++) {
        result[channel] = (uint8_t)((float)sums[channel] * scale + 0.5F);
    }
    result[3] = (uint8_t)((float)sums[3] / (float)((block.right - block.left) * (block.bottom - block.top)) + 0.5F);
}

// In place: each result lands before the pixels that are still to be read. False if it is small enough already.
static bool shrink_to_thumbnail(gesso_picture *picture)
{
    int32_t step = 1 + max_int((picture->width - 1) / THUMBNAIL_WIDTH, (picture->height - 1) / THUMBNAIL_HEIGHT);
    uint8_t *result = picture->pixels;
    for (int32_t y = 0; step > 1 && y < picture->height; y += step) {
        gesso_pixel_box rest = {0, y, picture->width, min_int(y + step, picture->height)};
        while (rest.left < rest.right) {
            int32_t count = max_int(flat_width(picture, rest) / step, 1);
            uint8_t pixel[4];
            average(picture, (gesso_pixel_box){rest.left, y, min_int(rest.left + step, rest.right), rest.bottom},
                    pixel);
            for (; count > 0; count--, rest.left += step, result += 4) {
                memcpy(result, pixel, 4);
            }
        }
    }
    picture->width = (picture->width + step - 1) / step;
    picture->height = (picture->height + step - 1) / step;
    return step > 1;
}

static bool write_to_stream(void *stream, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

static bool store_picture(const camera *lens, const gesso_picture *picture, stored_name *name)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    bool encoded = stream && gesso_picture_encode_png(lens->opened->ui, picture, write_to_stream, stream) == GESSO_OK;
    encoded = stream && fclose(stream) == 0 && encoded;
    bool done = encoded ? store_file(lens->folder, bytes, size, "png", name) : complain_of_memory();
    free(bytes);
    return done;
}

static bool develop(camera *lens, const gesso_draw_list *list, bool wants_thumbnail, shot *taken)
{
    // Nothing to the right of the box or below it need be drawn.
    gesso_picture picture = {taken->box.right, taken->box.bottom,
                             malloc(4 * (size_t)taken->box.right * (size_t)taken->box.bottom)};
    bool done = draw(lens, list, &picture);
    if (done) {
        crop_picture(&picture, taken->box);
        done = store_picture(lens, &picture, &taken->picture);
        taken->thumbnail = taken->picture;
    }
    if (done && wants_thumbnail && shrink_to_thumbnail(&picture)) {
        done = store_picture(lens, &picture, &taken->thumbnail);
    }
    free(picture.pixels);
    return done;
}

bool take_shot(camera *lens, gesso_node node, bool wants_thumbnail, shot *taken)
{
    gesso_context *ui = lens->opened->ui;
    gesso_reveal shown = {0};
    if (node.id && !check_result(lens->opened, gesso_node_reveal(ui, node, &shown))) {
        return false;
    }
    const gesso_draw_list *list = node.id ? &shown.list : gesso_get_draw_list(ui);
    gesso_pixel_box drawn = node.id ? shown.box : gesso_drawn_box(list);
    *taken = (shot){.screen = {list->width, list->height}, .was_hidden = shown.was_hidden};
    bool done = true;
    if (drawn.right > drawn.left && drawn.bottom > drawn.top) {
        taken->box = frame(drawn, taken->screen);
        done = develop(lens, list, wants_thumbnail, taken);
    }
    return check_result(lens->opened, gesso_reveal_undo(ui, &shown)) && done;
}
