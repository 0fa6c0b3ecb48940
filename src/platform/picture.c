// The software renderer's picture, kept in memory and copied into a streaming texture where it has changed.
#include "glue.h"

void gesso__sdl_drop_picture(gesso_sdl *sdl)
{
    sdl_picture *picture = &sdl->picture;
    if (picture->texture) {
        SDL_DestroyTexture(picture->texture);
    }
    gesso__sdl_resize(sdl->ui, picture->pixels, 0);
    *picture = (sdl_picture){.soft = picture->soft};
}

static gesso_result make_picture(gesso_sdl *sdl, int32_t width, int32_t height)
{
    gesso__sdl_drop_picture(sdl);
    sdl_picture *picture = &sdl->picture;
    picture->pixels = gesso__sdl_resize(sdl->ui, NULL, (size_t)width * (size_t)height * 4);
    if (!picture->pixels) {
        return gesso_fail(sdl->ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory for the window's picture");
    }
    picture->texture =
        SDL_CreateTexture(sdl->renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    if (!picture->texture) {
        return gesso__sdl_fail(sdl->ui, "cannot make a texture for the UI");
    }
    picture->width = width;
    picture->height = height;
    SDL_SetTextureScaleMode(picture->texture, SDL_SCALEMODE_NEAREST);
    SDL_BlendMode blend = sdl->config.background.a >= 1 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND_PREMULTIPLIED;
    // SDL 2's software renderer blends straight alpha only.
    picture->straight_alpha = !SUCCEEDED_IN_SDL(SDL_SetTextureBlendMode(picture->texture, blend));
    if (picture->straight_alpha) {
        SDL_SetTextureBlendMode(picture->texture, SDL_BLENDMODE_BLEND);
    }
    return GESSO_OK;
}

static SDL_Rect to_rect(gesso_pixel_box box)
{
    return (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static gesso_result refresh_texture(gesso_sdl *sdl, const gesso_draw_list *list, bool only_damage)
{
    const sdl_picture *picture = &sdl->picture;
    gesso_soft_target target = gesso_soft_target_default(picture->pixels, picture->width, picture->height);
    target.order = GESSO_PIXEL_BGRA;
    target.background = sdl->config.background;
    target.straight_alpha = picture->straight_alpha;
    target.only_damage = only_damage;
    gesso_result result = gesso_soft_render(picture->soft, list, &target);
    if (result != GESSO_OK) {
        return gesso_fail(sdl->ui, result, gesso_soft_error(picture->soft));
    }
    uint32_t count = 0;
    const gesso_pixel_box *boxes = gesso_soft_touched(picture->soft, &count);
    for (uint32_t i = 0; i < count; i++) {
        SDL_Rect rect = to_rect(boxes[i]);
        const uint8_t *first = picture->pixels + ((size_t)rect.y * (size_t)picture->width + (size_t)rect.x) * 4;
        if (!SUCCEEDED_IN_SDL(SDL_UpdateTexture(picture->texture, &rect, first, picture->width * 4))) {
            return gesso__sdl_fail(sdl->ui, "cannot upload the UI's picture");
        }
    }
    return GESSO_OK;
}

// Blending costs as much where the picture is clear, so only the box round what is drawn is copied.
static SDL_Rect covered_part(const gesso_sdl *sdl, const gesso_draw_list *list)
{
    if (sdl->config.background.a > 0) {
        return (SDL_Rect){0, 0, list->width, list->height};
    }
    gesso_pixel_box all = {list->width, list->height, 0, 0};
    for (uint32_t i = 0; i < list->item_count; i++) {
        const gesso_pixel_box *box = &list->items[i].bounds;
        all = (gesso_pixel_box){SDL_min(all.left, box->left), SDL_min(all.top, box->top),
                                SDL_max(all.right, box->right), SDL_max(all.bottom, box->bottom)};
    }
    return to_rect(all);
}

static gesso_result draw_part(gesso_sdl *sdl, const gesso_draw_list *list, SDL_Rect part)
{
    const sdl_picture *picture = &sdl->picture;
    bool can_keep = picture->width == list->width && picture->height == list->height;
    gesso_result result = can_keep ? GESSO_OK : make_picture(sdl, list->width, list->height);
    result = result == GESSO_OK ? refresh_texture(sdl, list, can_keep) : result;
    if (result == GESSO_OK &&
        !gesso__sdl_copy_to_target(sdl->renderer, picture->texture, picture->width, picture->height, part)) {
        return gesso__sdl_fail(sdl->ui, "cannot draw the UI's texture");
    }
    return result;
}

static gesso_result draw_in_software(gesso_sdl *sdl, const gesso_draw_list *list)
{
    SDL_Rect part = covered_part(sdl, list);
    return SDL_RectEmpty(&part) ? GESSO_OK : draw_part(sdl, list, part);
}

gesso_result gesso_sdl_draw(gesso_sdl *sdl)
{
    const gesso_draw_list *list = gesso_get_draw_list(sdl->ui);
    gesso_result result = sdl->config.opengl ? gesso__sdl_draw_with_opengl(sdl) : draw_in_software(sdl, list);
    if (result != GESSO_OK) {
        gesso__sdl_drop_picture(sdl);
        return result;
    }
    sdl->picture.shown = true;
    sdl->picture.frame = list->frame;
    return GESSO_OK;
}

bool gesso_sdl_needs_draw(const gesso_sdl *sdl)
{
    return !sdl->picture.shown || sdl->picture.frame != gesso_get_draw_list(sdl->ui)->frame;
}
