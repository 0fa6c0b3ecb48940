#include "calls.h"

#include <stdio.h>

gesso_node add_picture(gesso_context *ui, gesso_node parent, gesso_sprite sprite, float x, float y, float size)
{
    gesso_node node = add_node(ui, parent, x, y, size, size);
    gesso_image image = gesso_image_default();
    image.sprite = sprite;
    assert_ok(gesso_image_set(ui, node, &image));
    return node;
}

gesso_unity_estimate estimate_of(gesso_context *ui)
{
    gesso_unity_estimate estimate;
    frame(ui);
    assert_ok(gesso_estimate_unity_calls(ui, &estimate));
    return estimate;
}

const char *calls_of(gesso_context *ui)
{
    static char text[1024];
    gesso_unity_estimate estimate = estimate_of(ui);
    size_t length = 0;
    text[0] = 0;
    for (uint32_t i = 0; i < estimate.call_count && length < sizeof text; i++) {
        const gesso_unity_call *call = &estimate.calls[i];
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%u %s", i ? ", " : "",
                                   (unsigned)call->item_count, gesso_break_reason_name(call->reason));
    }
    gesso_unity_estimate_free(ui, &estimate);
    return text;
}
