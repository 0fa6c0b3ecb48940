// Drawing in the render target's own pixels, whatever the game has set, and putting that back.
#include "glue.h"

#if GESSO_SDL_VERSION == 3

typedef struct game_view {
    int logical_width, logical_height;
    SDL_RendererLogicalPresentation presentation;
    bool has_viewport, has_clip;
    SDL_Rect viewport, clip;
    gesso_vec2 scale;
    float color_scale;
} game_view;

static game_view get_view(SDL_Renderer *renderer)
{
    game_view view = {.has_viewport = SDL_RenderViewportSet(renderer), .has_clip = SDL_RenderClipEnabled(renderer)};
    SDL_GetRenderLogicalPresentation(renderer, &view.logical_width, &view.logical_height, &view.presentation);
    SDL_GetRenderViewport(renderer, &view.viewport);
    SDL_GetRenderClipRect(renderer, &view.clip);
    SDL_GetRenderScale(renderer, &view.scale.x, &view.scale.y);
    SDL_GetRenderColorScale(renderer, &view.color_scale);
    return view;
}

static void set_view(SDL_Renderer *renderer, const game_view *view)
{
    SDL_SetRenderLogicalPresentation(renderer, view->logical_width, view->logical_height, view->presentation);
    SDL_SetRenderScale(renderer, view->scale.x, view->scale.y);
    SDL_SetRenderViewport(renderer, view->has_viewport ? &view->viewport : NULL);
    SDL_SetRenderClipRect(renderer, view->has_clip ? &view->clip : NULL);
    SDL_SetRenderColorScale(renderer, view->color_scale);
}

static bool copy_in_pixels(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from, const SDL_FRect *to)
{
    game_view game = get_view(renderer);
    set_view(renderer, &(game_view){.scale = {1, 1}, .color_scale = 1});
    SDL_FRect source;
    SDL_RectToFRect(from, &source);
    bool copied = SDL_RenderTexture(renderer, texture, &source, to);
    set_view(renderer, &game);
    return copied;
}

void gesso__sdl_target_size(SDL_Renderer *renderer, int *width, int *height)
{
    const SDL_Texture *target = SDL_GetRenderTarget(renderer);
    if (target) {
        *width = target->w;
        *height = target->h;
    } else {
        SDL_GetRenderOutputSize(renderer, width, height);
    }
}

#else

// A logical size is only a scale and a viewport, so it needs no care of its own.
typedef struct game_view {
    bool has_clip;
    SDL_Rect viewport, clip;
} game_view;

static game_view get_view(SDL_Renderer *renderer, gesso_vec2 scale)
{
    game_view view = {.has_clip = SDL_RenderIsClipEnabled(renderer)};
    SDL_RenderSetScale(renderer, scale.x, scale.y);
    SDL_RenderGetViewport(renderer, &view.viewport);
    SDL_RenderGetClipRect(renderer, &view.clip);
    return view;
}

// SDL 2 keeps its rects in pixels, and rounds them to and from the units of the scale. So a rect that the game set at
// its own scale comes back whole only in those units, and one from a logical size only in pixels.
static void restore_rect(SDL_Renderer *renderer, int (*set)(SDL_Renderer *, const SDL_Rect *),
                         void (*get)(SDL_Renderer *, SDL_Rect *), gesso_vec2 scale, const SDL_Rect *in_units,
                         const SDL_Rect *in_pixels)
{
    SDL_RenderSetScale(renderer, scale.x, scale.y);
    set(renderer, in_units);
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_Rect result;
    get(renderer, &result);
    if (!SDL_RectEquals(&result, in_pixels)) {
        set(renderer, in_pixels);
    }
}

static bool copy_in_pixels(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from, const SDL_FRect *to)
{
    gesso_vec2 scale;
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    game_view units = get_view(renderer, scale);
    game_view pixels = get_view(renderer, (gesso_vec2){1, 1});
    SDL_RenderSetViewport(renderer, NULL);
    SDL_RenderSetClipRect(renderer, NULL);
    bool copied = SDL_RenderCopyF(renderer, texture, from, to) == 0;
    restore_rect(renderer, SDL_RenderSetViewport, SDL_RenderGetViewport, scale, &units.viewport, &pixels.viewport);
    if (units.has_clip) {
        restore_rect(renderer, SDL_RenderSetClipRect, SDL_RenderGetClipRect, scale, &units.clip, &pixels.clip);
    }
    SDL_RenderSetScale(renderer, scale.x, scale.y);
    return copied;
}

void gesso__sdl_target_size(SDL_Renderer *renderer, int *width, int *height)
{
    SDL_GetRendererOutputSize(renderer, width, height);
}

#endif

bool gesso__sdl_copy_to_target(SDL_Renderer *renderer, SDL_Texture *texture, int width, int height, SDL_Rect part)
{
    int target_width = 0;
    int target_height = 0;
    gesso__sdl_target_size(renderer, &target_width, &target_height);
    float x = (float)target_width / (float)width;
    float y = (float)target_height / (float)height;
    SDL_FRect to = {(float)part.x * x, (float)part.y * y, (float)part.w * x, (float)part.h * y};
    return copy_in_pixels(renderer, texture, &part, &to);
}
