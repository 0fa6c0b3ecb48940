// SDL's software renderer, with straight alpha. It takes the RGBA bytes for its own ARGB words, as pixman does. Only
// glyphs are tinted, since tinting slows it down.
#include <SDL_render.h>
#include <math.h>
#include <stdlib.h>

#include "render_peer.h"

typedef struct sdl_peer {
    quad_list *list;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    SDL_Texture *sheets[2]; // Without filtering, and with.
} sdl_peer;

static void *create(frame *scene, void *pixels)
{
    sdl_peer *peer = bench_alloc(sizeof *peer);
    peer->list = list_quads(scene);
    for (int i = 0; i < ATLAS_SIZE * ATLAS_SIZE; i++) {
        gesso_color32 *texel = &peer->list->sheet.texels[i / ATLAS_SIZE][i % ATLAS_SIZE];
        *texel = straight_alpha(*texel);
    }
    peer->surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, scene->width, scene->height, 32, scene->width * 4,
                                                       SDL_PIXELFORMAT_ARGB8888);
    peer->renderer = SDL_CreateSoftwareRenderer(peer->surface);
    for (int i = 0; i < 2; i++) {
        peer->sheets[i] = SDL_CreateTexture(peer->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                            ATLAS_SIZE, ATLAS_SIZE);
        if (SDL_UpdateTexture(peer->sheets[i], NULL, &peer->list->sheet, ATLAS_SIZE * 4) != 0) {
            bench_fail("SDL: %s", SDL_GetError());
        }
        SDL_SetTextureBlendMode(peer->sheets[i], SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(peer->sheets[i], i ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    }
    return peer;
}

static void destroy(void *data)
{
    sdl_peer *peer = data;
    SDL_DestroyRenderer(peer->renderer);
    SDL_FreeSurface(peer->surface);
    free(peer->list);
    free(peer);
}

static void draw_quad(const sdl_peer *peer, const quad *each)
{
    gesso_box box = each->box;
    SDL_Rect to = {(int)lrintf(box.min_x), (int)lrintf(box.min_y), (int)(box.max_x - box.min_x),
                   (int)(box.max_y - box.min_y)};
    if (is_plain(each)) {
        gesso_color32 color = straight_alpha(each->tint);
        SDL_SetRenderDrawBlendMode(peer->renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(peer->renderer, color.b, color.g, color.r, color.a);
        SDL_RenderFillRect(peer->renderer, &to);
        return;
    }
    gesso_pixel_box region = each->region;
    SDL_Rect from = {region.left, region.top, region.right - region.left, region.bottom - region.top};
    SDL_Texture *sheet = peer->sheets[each->filtered];
    if (each->is_glyph) {
        SDL_SetTextureColorMod(sheet, each->tint.b, each->tint.g, each->tint.r);
    }
    SDL_RenderCopyEx(peer->renderer, sheet, &from, &to, each->degrees, NULL, SDL_FLIP_NONE);
}

static void draw(void *data)
{
    const sdl_peer *peer = data;
    SDL_SetRenderDrawColor(peer->renderer, BACKGROUND.b, BACKGROUND.g, BACKGROUND.r, BACKGROUND.a);
    SDL_RenderClear(peer->renderer);
    for (uint32_t i = 0; i < peer->list->count; i++) {
        draw_quad(peer, &peer->list->quads[i]);
    }
    SDL_RenderFlush(peer->renderer);
}

const render_peer SDL_PEER = {"sdl", create, destroy, draw, .coarse = true, .blend_error = 3};
