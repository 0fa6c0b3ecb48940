#include "fixture.h"

#if GESSO_SDL_VERSION == 2
#define SDL_SetRenderScale SDL_RenderSetScale
#define SDL_GetRenderScale SDL_RenderGetScale
#define SDL_SetRenderViewport SDL_RenderSetViewport
#define SDL_GetRenderViewport SDL_RenderGetViewport
#define SDL_SetRenderClipRect SDL_RenderSetClipRect
#define SDL_GetRenderClipRect SDL_RenderGetClipRect
#define SDL_SetRenderLogicalPresentation(renderer, width, height, mode) \
    SDL_RenderSetLogicalSize(renderer, width, height)
#define SDL_RenderFillRect SDL_RenderFillRectF
#endif

// SDL's renderers round their blends in their own ways.
static void assert_blend(uint32_t got, uint32_t want)
{
    for (int shift = 0; shift < 24; shift += 8) {
        assert_near(got >> shift & 255, want >> shift & 255, 2);
    }
}

static void the_ui_is_blended_over_the_game(void **state)
{
    fixture *test = *state;
    add_box(test, gesso_root(test->ui), (SDL_Rect){10, 20, 100, 50}, 0xff8020ff);
    add_box(test, gesso_root(test->ui), (SDL_Rect){200, 20, 100, 50}, 0xc8640080);
    draw_over(test, 0x2040f0);
    assert_int_equal(pixel_at(test, 10, 20), 0xff8020);
    assert_int_equal(pixel_at(test, 109, 69), 0xff8020);
    assert_int_equal(pixel_at(test, 110, 69), 0x2040f0);
    assert_int_equal(pixel_at(test, 109, 70), 0x2040f0);
    // Half of (200, 100, 0) and half of (32, 64, 240).
    assert_blend(pixel_at(test, 299, 69), 0x745278);
}

static void a_background_lies_between_the_game_and_the_ui(void **state)
{
    fixture *test = *state;
    gesso_sdl_destroy(test->sdl);
    gesso_sdl_config config = gesso_sdl_config_default();
    config.background = gesso_rgb(0x102030);
    test->sdl = gesso_sdl_create(test->ui, test->window, test->renderer, &config);
    add_box(test, gesso_root(test->ui), (SDL_Rect){10, 20, 100, 50}, 0xff8020ff);
    draw_over(test, 0xffffff);
    assert_int_equal(pixel_at(test, 10, 20), 0xff8020);
    assert_int_equal(pixel_at(test, 799, 599), 0x102030);
}

static void changes_leave_nothing_behind(void **state)
{
    fixture *test = *state;
    gesso_node corner = add_box(test, gesso_root(test->ui), (SDL_Rect){790, 590, 10, 10}, 0x00ff00ff);
    gesso_node box = add_box(test, gesso_root(test->ui), (SDL_Rect){0, 0, 40, 40}, 0xff0000ff);
    for (int step = 0; step < 5; step++) {
        assert_ok(gesso_node_set_position(test->ui, box, 130.0F * (float)step, -90.0F * (float)step));
        // One frame has nothing to draw, and the box is elsewhere by the next.
        assert_ok(gesso_node_set_active(test->ui, box, step != 2));
        assert_ok(gesso_node_set_active(test->ui, corner, step != 2));
        draw_over(test, 0x000080);
        for (int place = 0; place < 5; place++) {
            assert_int_equal(pixel_at(test, 130 * place + 39, 90 * place + 39),
                             place == step && step != 2 ? 0xff0000 : 0x000080);
        }
        assert_int_equal(pixel_at(test, 799, 599), step != 2 ? 0x00ff00 : 0x000080);
    }
}

static void a_draw_is_needed_only_after_a_change_or_an_exposure(void **state)
{
    fixture *test = *state;
    gesso_node box = add_box(test, gesso_root(test->ui), (SDL_Rect){0, 0, 40, 40}, 0xff0000ff);
    draw_over(test, 0);
    assert_ok(gesso_sdl_update(test->sdl));
    assert_false(gesso_sdl_needs_draw(test->sdl));
    assert_ok(gesso_node_set_color(test->ui, box, gesso_rgb(0x00ff00)));
    assert_ok(gesso_sdl_update(test->sdl));
    assert_true(gesso_sdl_needs_draw(test->sdl));
    draw_over(test, 0);
    assert_false(gesso_sdl_needs_draw(test->sdl));
    send_window_event(test, SDL_EVENT_WINDOW_EXPOSED);
    assert_true(gesso_sdl_needs_draw(test->sdl));
}

static void the_picture_comes_back_after_a_reset(void **state)
{
    fixture *test = *state;
    add_box(test, gesso_root(test->ui), (SDL_Rect){0, 0, 40, 40}, 0xff0000ff);
    const Uint32 resets[] = {SDL_EVENT_RENDER_TARGETS_RESET, SDL_EVENT_RENDER_DEVICE_RESET};
    for (size_t i = 0; i < SDL_arraysize(resets); i++) {
        draw_over(test, 0);
        assert_false(send_event(test, (SDL_Event){.type = resets[i]}));
        assert_true(gesso_sdl_needs_draw(test->sdl));
        draw_over(test, 0);
        assert_int_equal(pixel_at(test, 39, 39), 0xff0000);
    }
}

static void the_screen_follows_a_render_target(void **state)
{
    fixture *test = *state;
    gesso_node box = add_box(test, gesso_root(test->ui), (SDL_Rect){-10, 0, 10, 10}, 0xff0000ff);
    assert_ok(gesso_node_set_anchors(test->ui, box, 1, 1, 1, 1));
    SDL_Texture *target =
        SDL_CreateTexture(test->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, 320, 200);
    SDL_SetRenderTarget(test->renderer, target);
    draw_over(test, 0);
    assert_ptr_equal(SDL_GetRenderTarget(test->renderer), target);
    assert_int_equal(gesso_screen_get(test->ui).height, 200);
    assert_int_equal(pixel_at(test, 310, 9), 0xff0000);
    SDL_SetRenderTarget(test->renderer, NULL);
    draw_over(test, 0);
    assert_int_equal(pixel_at(test, 310, 9), 0);
    assert_int_equal(pixel_at(test, 790, 9), 0xff0000);
}

static void reset_view(SDL_Renderer *renderer)
{
    SDL_SetRenderLogicalPresentation(renderer, 0, 0, SDL_LOGICAL_PRESENTATION_DISABLED);
    SDL_SetRenderScale(renderer, 1, 1);
    SDL_SetRenderViewport(renderer, NULL);
    SDL_SetRenderClipRect(renderer, NULL);
}

static void fill_all(SDL_Renderer *renderer)
{
    SDL_RenderFillRect(renderer, &(SDL_FRect){-1000, -1000, 3000, 3000});
}

static void the_games_scale_viewport_and_clip_are_ignored_and_kept(void **state)
{
    fixture *test = *state;
    add_box(test, gesso_root(test->ui), (SDL_Rect){0, 0, 5, 5}, 0xff0000ff);
    const SDL_Rect viewport = {11, 13, 201, 101};
    const SDL_Rect clip = {7, 9, 51, 33};
    SDL_SetRenderScale(test->renderer, 1.5F, 2);
    SDL_SetRenderViewport(test->renderer, &viewport);
    SDL_SetRenderClipRect(test->renderer, &clip);
    draw_over(test, 0x123456);

    SDL_Rect rect;
    SDL_GetRenderViewport(test->renderer, &rect);
    assert_memory_equal(&rect, &viewport, sizeof rect);
    SDL_GetRenderClipRect(test->renderer, &rect);
    assert_memory_equal(&rect, &clip, sizeof rect);
    gesso_vec2 scale;
    SDL_GetRenderScale(test->renderer, &scale.x, &scale.y);
    assert_true(scale.x == 1.5F && scale.y == 2);
    Uint8 color[4];
    SDL_GetRenderDrawColor(test->renderer, &color[0], &color[1], &color[2], &color[3]);
    assert_memory_equal(color, "\x12\x34\x56\xff", 4);

    reset_view(test->renderer);
    assert_int_equal(pixel_at(test, 4, 4), 0xff0000);
    assert_int_equal(pixel_at(test, 5, 4), 0x123456);
}

// 100 by 200 is shown three times as large, from x = 250, which is no whole number of its units.
static void the_ui_covers_a_letterbox_and_the_game_stays_within_it(void **state)
{
    fixture *test = *state;
    add_box(test, gesso_root(test->ui), (SDL_Rect){0, 0, 5, 5}, 0xff0000ff);
    SDL_SetRenderLogicalPresentation(test->renderer, 100, 200, SDL_LOGICAL_PRESENTATION_LETTERBOX);
    draw_over(test, 0);
    SDL_SetRenderDrawColor(test->renderer, 0, 255, 0, 255);
    fill_all(test->renderer);
    reset_view(test->renderer);
    assert_int_equal(pixel_at(test, 4, 4), 0xff0000);
    assert_int_equal(pixel_at(test, 249, 300), 0);
    assert_int_equal(pixel_at(test, 250, 300), 0x00ff00);
    assert_int_equal(pixel_at(test, 549, 300), 0x00ff00);
    assert_int_equal(pixel_at(test, 550, 300), 0);
}

static void the_games_window_and_renderer_are_given_back(void **state)
{
    fixture *test = *state;
    assert_ptr_equal(gesso_sdl_window(test->sdl), test->window);
    assert_ptr_equal(gesso_sdl_renderer(test->sdl), test->renderer);
    assert_null(gesso_sdl_gl(test->sdl));
}

static void misuse_is_refused_with_the_fix(void **state)
{
    fixture *test = *state;
    assert_null(gesso_sdl_create(test->ui, test->window, test->renderer, &(gesso_sdl_config){0}));
    assert_non_null(SDL_strstr(gesso_error(test->ui), "gesso_sdl_config_default()"));
    assert_null(gesso_sdl_create(test->ui, test->window, NULL, NULL));
    assert_non_null(SDL_strstr(gesso_error(test->ui), "needs a window and a renderer"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_ui_is_blended_over_the_game),
        WINDOW_TEST(a_background_lies_between_the_game_and_the_ui),
        WINDOW_TEST(changes_leave_nothing_behind),
        WINDOW_TEST(a_draw_is_needed_only_after_a_change_or_an_exposure),
        WINDOW_TEST(the_picture_comes_back_after_a_reset),
        WINDOW_TEST(the_screen_follows_a_render_target),
        WINDOW_TEST(the_games_scale_viewport_and_clip_are_ignored_and_kept),
        WINDOW_TEST(the_ui_covers_a_letterbox_and_the_game_stays_within_it),
        WINDOW_TEST(the_games_window_and_renderer_are_given_back),
        WINDOW_TEST(misuse_is_refused_with_the_fix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
