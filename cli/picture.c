#include "picture.h"

#include "budget.h"
#include "parallel.h"
#include "terminal.h"

#include <string.h>

gesso_soft *create_renderer(void)
{
    gesso_soft_config config = gesso_soft_config_default();
    config.threads = (int32_t)free_threads();
    config.allocator = screen_allocator();
    return gesso_soft_create(&config);
}

bool draw_with_kept(gesso_soft **soft, const gesso_draw_list *list, const gesso_soft_target *target)
{
    *soft = *soft ? *soft : create_renderer();
    if (!*soft) {
        return complain_of_memory();
    }
    return gesso_soft_render(*soft, list, target) == GESSO_OK ||
           complain("%s: cannot draw: %s", file_in_hand(), gesso_soft_error(*soft));
}

bool draw_in_software(const gesso_draw_list *list, const gesso_soft_target *target)
{
    gesso_soft *soft = NULL;
    bool drawn = draw_with_kept(&soft, list, target);
    gesso_soft_destroy(soft);
    return drawn;
}

void crop_picture(gesso_picture *picture, gesso_pixel_box box)
{
    size_t stride = 4 * (size_t)picture->width;
    picture->width = box.right - box.left;
    picture->height = box.bottom - box.top;
    size_t kept = 4 * (size_t)picture->width;
    const uint8_t *corner = picture->pixels + (size_t)box.top * stride + 4 * (size_t)box.left;
    for (size_t row = 0; row < (size_t)picture->height && (box.top > 0 || kept < stride); row++) {
        memmove(picture->pixels + row * kept, corner + row * stride, kept);
    }
}
