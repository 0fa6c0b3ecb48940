// Peers filter more coarsely than Gesso, which the limits allow for. Where one puts glyphs or images on whole pixels,
// the means of squares are compared.
#include <stdlib.h>

#include "render_peer.h"

enum { SQUARE_SIDE = 24, FAR_OFF = 8 };

static bool is_within(gesso_pixel_box box, int32_t inset, int32_t x, int32_t y)
{
    return x >= box.left + inset && x < box.right - inset && y >= box.top + inset && y < box.bottom - inset;
}

void compare_pictures(const char *name, const frame *scene, const render_peer *peer, const uint8_t *ours,
                      const uint8_t *theirs)
{
    int32_t side = scene->label_count || peer->coarse ? SQUARE_SIDE : 1;
    int32_t columns = scene->width / side;
    int32_t samples = 4 * columns * (scene->height / side);
    int32_t total = 0;
    int32_t far_off = 0;
    for (int32_t sample = 0; sample < samples; sample++) {
        int32_t sum = 0;
        for (int32_t i = 0; i < side * side; i++) {
            int32_t x = sample / 4 % columns * side + i % side;
            int32_t y = sample / 4 / columns * side + i / side;
            int32_t place = (y * scene->width + x) * 4 + sample % 4;
            bool on_ramp = is_within(scene->clip, 0, x, y) && !is_within(scene->clip, CLIP_RAMP, x, y);
            sum += peer->clips_hard && on_ramp ? 0 : ours[place] - theirs[place];
        }
        int32_t difference = abs(sum) / (side * side);
        int32_t leeway = sum > 0 ? peer->blend_error : (scene->label_count ? peer->text_error : 0);
        difference = difference > leeway ? difference - leeway : 0;
        total += difference;
        far_off += difference > FAR_OFF;
    }
    if (total > samples || far_off > samples / 1000) {
        bench_fail(
            "%s: %s's picture is not Gesso's: the mean error is %.2f, and %d of %d values are off by more than %d",
            name, peer->name, (double)total / samples, far_off, samples, FAR_OFF);
    }
}
