// gesso render --show
#include "show.h"

#include "array.h"
#include "picture.h"
#include "terminal.h"

#include <stdlib.h>

static const struct {
    const char *name;
    bool (*paint)(diagram *shown);
} DIAGRAMS[] = {
    {"overdraw", show_overdraw}, {"batches", show_batches}, {"wireframe", show_wireframe}, {"hits", show_hits}};

bool take_diagram(const char *value, arguments *args)
{
    for (args->diagram = 0; args->diagram < COUNT_OF(DIAGRAMS); args->diagram++) {
        if (same_in_any_case(value, DIAGRAMS[args->diagram].name)) {
            return true;
        }
    }
    return false;
}

gesso_color32 color_of_number(uint32_t number)
{
    static const uint32_t colors[] = {0x4C8DF6, 0xFFD43B, 0xF2555A, 0x40C463, 0xC77DFF, 0xFF922B,
                                      0x3BD6E0, 0xFF9EC7, 0xB8E04A, 0xB08968, 0xB3C0FF, 0x12A594};
    return gesso_color_to_bytes(gesso_rgb(colors[(number - 1) % COUNT_OF(colors)]));
}

static uint8_t mixed_byte(uint8_t from, uint8_t to, uint32_t amount)
{
    return (uint8_t)((from * (255 - amount) + to * amount + 127) / 255);
}

gesso_color32 mixed(gesso_color32 from, gesso_color32 to, uint32_t amount)
{
    return (gesso_color32){mixed_byte(from.r, to.r, amount), mixed_byte(from.g, to.g, amount),
                           mixed_byte(from.b, to.b, amount), 255};
}

bool draw_list_to(const gesso_draw_list *list, gesso_color32 *pixels, bool draw_over)
{
    gesso_soft_target target = gesso_soft_target_default(pixels, list->width, list->height);
    target.background = gesso_rgb(0);
    target.draw_over = draw_over;
    return draw_in_software(list, &target);
}

// Dim enough for any colour to stand out on it. The background is not black, so that dark graphics show too.
static bool paint_backdrop(diagram *shown)
{
    size_t count = (size_t)shown->width * (size_t)shown->height;
    for (size_t i = 0; i < count; i++) {
        shown->pixels[i] = (gesso_color32){64, 64, 64, 255};
    }
    if (!draw_list_to(gesso_get_draw_list(shown->opened->ui), shown->pixels, true)) {
        return false;
    }
    for (gesso_color32 *pixel = shown->pixels; pixel < shown->pixels + count; pixel++) {
        pixel->r = pixel->g = pixel->b = (uint8_t)((2 * pixel->r + 5 * pixel->g + pixel->b) / 20);
    }
    return true;
}

bool paint_diagram(const screen *opened, size_t number, gesso_picture *picture)
{
    gesso_screen display = gesso_screen_get(opened->ui);
    diagram shown = {.opened = opened, .width = display.width, .height = display.height};
    shown.pixels = calloc((size_t)display.width * (size_t)display.height, sizeof *shown.pixels);
    if (!shown.pixels) {
        return complain_of_memory();
    }
    bool done = paint_backdrop(&shown) && DIAGRAMS[number].paint(&shown) && compose_with_legend(&shown, picture);
    free(shown.pixels);
    return done;
}
