// Each pixel in the colour of its count of layers. The scale is fixed, so that two pictures can be compared.
#include "array.h"
#include "show.h"
#include "terminal.h"

#include <stdlib.h>

static const struct {
    uint32_t least, color;
    const char *label;
} STEPS[] = {{1, 0x2B4BB3, "1"},         {2, 0x1F9FC4, "2"},          {3, 0x3DB65B, "3"},
             {4, 0xE3D22F, "4"},         {5, 0xF5922A, "5 or 6"},     {7, 0xE23B32, "7 to 9"},
             {10, 0xE24BD8, "10 to 15"}, {16, 0xFFFFFF, "16 or more"}};

bool show_overdraw(diagram *shown)
{
    size_t count = (size_t)shown->width * (size_t)shown->height;
    uint32_t *layers = calloc(count, sizeof *layers);
    if (!layers) {
        return complain_of_memory();
    }
    gesso_overdraw overdraw;
    bool done = check_result(shown->opened, gesso_measure_overdraw(shown->opened->ui, layers, &overdraw));
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        add_key(shown, gesso_color_to_bytes(gesso_rgb(STEPS[i].color)), "%s", STEPS[i].label);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t step = 0;
        while (step < shown->key.key_count && layers[i] >= STEPS[step].least) {
            step++;
        }
        if (step > 0) {
            shown->pixels[i] = mixed(shown->pixels[i], shown->key.keys[step - 1].color, 200);
        }
    }
    snprintf(shown->key.title, sizeof shown->key.title, "Overdraw: mean %.2f layers a pixel, peak %u", overdraw.mean,
             (unsigned)overdraw.peak);
    snprintf(shown->key.note, sizeof shown->key.note, "Transparent parts of a mesh count too. Grey is no layer.");
    free(layers);
    return done;
}
