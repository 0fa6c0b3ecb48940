// Drawing both versions of a view, and finding the pixels that differ.
#include "picture.h"
#include "review.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 24 };

gesso_pixel_box box_round_both(gesso_pixel_box a, gesso_pixel_box b)
{
    if (a.right <= a.left || b.right <= b.left) {
        return a.right <= a.left ? b : a;
    }
    return (gesso_pixel_box){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                             max_int(a.bottom, b.bottom)};
}

static size_t bytes_of(const gesso_picture *picture)
{
    return 4 * (size_t)picture->width * (size_t)picture->height;
}

static void find_changes(const gesso_picture *pictures, gesso_pixel_box area, screen_view *view)
{
    for (int32_t y = area.top; y < area.bottom; y++) {
        const uint8_t *old = pixel_at(&pictures[OLD], area.left, y);
        const uint8_t *new = pixel_at(&pictures[NEW], area.left, y);
        if (memcmp(old, new, 4 * (size_t)(area.right - area.left)) == 0) {
            continue;
        }
        gesso_pixel_box run = {0, y, 0, y + 1};
        for (int32_t x = area.left; x < area.right; x++, old += 4, new += 4) {
            if (memcmp(old, new, 4) != 0) {
                run.left = run.right ? run.left : x;
                run.right = x + 1;
                view->changed_pixels++;
            }
        }
        view->changed = box_round_both(view->changed, run);
    }
}

static void mark_changes(const gesso_picture *pictures, gesso_pixel_box changed)
{
    static const uint8_t mark[4] = {255, 0, 160, 255};
    memset(pictures[CHANGED_PIXELS].pixels, 0, bytes_of(&pictures[CHANGED_PIXELS]));
    for (int32_t y = changed.top; y < changed.bottom; y++) {
        for (int32_t x = changed.left; x < changed.right; x++) {
            if (memcmp(pixel_at(&pictures[OLD], x, y), pixel_at(&pictures[NEW], x, y), 4) != 0) {
                memcpy(pixel_at(&pictures[CHANGED_PIXELS], x, y), mark, sizeof mark);
            }
        }
    }
}

static gesso_pixel_box drawn_part(const gesso_picture *picture, gesso_pixel_box area)
{
    gesso_pixel_box drawn = {0};
    for (int32_t y = area.top; y < area.bottom; y++) {
        gesso_pixel_box run = {area.left, y, area.right, y + 1};
        while (run.left < run.right && pixel_at(picture, run.left, y)[3] == 0) {
            run.left++;
        }
        while (run.left < run.right && pixel_at(picture, run.right - 1, y)[3] == 0) {
            run.right--;
        }
        drawn = box_round_both(drawn, run);
    }
    return drawn;
}

// Much UI is tiny on an empty screen.
static gesso_pixel_box choose_crop(const gesso_picture *pictures, gesso_pixel_box area)
{
    gesso_pixel_box drawn = box_round_both(drawn_part(&pictures[OLD], area), drawn_part(&pictures[NEW], area));
    if (drawn.right <= drawn.left) {
        return (gesso_pixel_box){0};
    }
    return (gesso_pixel_box){max_int(drawn.left - MARGIN, 0), max_int(drawn.top - MARGIN, 0),
                             min_int(drawn.right + MARGIN, pictures->width),
                             min_int(drawn.bottom + MARGIN, pictures->height)};
}

static bool draw_side(review *work, int side, const gesso_draw_list *list, const gesso_picture *picture)
{
    if (!list || list->width < picture->width || list->height < picture->height) {
        memset(picture->pixels, 0, bytes_of(picture));
    }
    gesso_soft_target target = gesso_soft_target_default(picture->pixels, picture->width, picture->height);
    target.straight_alpha = true;
    target.background = work->job->args->background;
    return !list || draw_with_kept(&work->renderers[side], list, &target) || fail_review(work, side);
}

static bool encode_pictures(review *work, gesso_picture *pictures, screen_view *view)
{
    const screen *opened = &work->screens[NEW];
    bool has_both = work->pair->paths[OLD] && work->pair->paths[NEW];
    for (int i = 0; i < PICTURES_A_VIEW && view->crop.right > 0; i++) {
        if (i == CHANGED_PIXELS ? has_both : work->pair->paths[i] != NULL) {
            crop_picture(&pictures[i], view->crop);
            gesso_result result = gesso_picture_encode_png(opened->ui, &pictures[i], append_bytes, &view->pictures[i]);
            if (!check_result(opened, result)) {
                return fail_review(work, NEW);
            }
        }
    }
    return true;
}

bool compare_pixels(review *work, const gesso_draw_list *const lists[SIDES], gesso_pixel_box area, screen_view *view)
{
    bool is_shown_anyway = work->wants_pictures && !view->is_tentative;
    if (!is_shown_anyway && surely_look_alike(work, lists[OLD], lists[NEW])) {
        return true;
    }
    gesso_screen display = gesso_screen_get(work->screens[NEW].ui);
    gesso_picture pictures[PICTURES_A_VIEW];
    for (int i = 0; i < PICTURES_A_VIEW; i++) {
        pictures[i] = (gesso_picture){display.width, display.height, NULL};
        pictures[i].pixels = work->pixels[i] = need(realloc(work->pixels[i], bytes_of(&pictures[i])));
    }
    if (!draw_side(work, OLD, lists[OLD], &pictures[OLD]) || !draw_side(work, NEW, lists[NEW], &pictures[NEW])) {
        return false;
    }
    find_changes(pictures, area, view);
    if (!work->wants_pictures || (view->is_tentative && view->changed_pixels == 0)) {
        return true;
    }
    mark_changes(pictures, view->changed);
    view->crop = choose_crop(pictures, area);
    return encode_pictures(work, pictures, view);
}

void free_drawing_tools(review *work)
{
    for (int side = 0; side < SIDES; side++) {
        gesso_soft_destroy(work->renderers[side]);
    }
    for (int i = 0; i < PICTURES_A_VIEW; i++) {
        free(work->pixels[i]);
    }
    free(work->verdicts);
}
