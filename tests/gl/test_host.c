// Living in a host's OpenGL context: its state, framebuffers, textures and materials, and losing it.
#include <stdlib.h>
#include <string.h>

#include "gl/canvas.h"

static const gesso_color32 WHITE = {255, 255, 255, 255};
static const gesso_color32 RED = {255, 0, 0, 255};

static scene *small_scene(int32_t color_space)
{
    return as_new(scene_create(8, 8, color_space));
}

static uint32_t pixel_of(const scene *made, GLenum format, uint32_t background, int32_t x, int32_t y)
{
    uint8_t *picture = gl_picture(shared_renderer(), &made->list, format, background);
    uint32_t pixel = pixel_at(picture, &made->list, x, y);
    free(picture);
    return pixel;
}

static const GLenum SWITCHES[] = {GL_CULL_FACE,
                                  GL_SCISSOR_TEST,
                                  GL_DEPTH_TEST,
                                  GL_STENCIL_TEST,
                                  GL_RASTERIZER_DISCARD,
                                  GL_POLYGON_OFFSET_FILL,
                                  GL_SAMPLE_ALPHA_TO_COVERAGE};

static void set_awkward_state(GLuint texture, GLuint sampler, GLuint buffer)
{
    for (size_t i = 0; i < sizeof SWITCHES / sizeof SWITCHES[0]; i++) {
        glEnable(SWITCHES[i]);
    }
    glCullFace(GL_FRONT_AND_BACK);
    glScissor(1, 2, 3, 4);
    glViewport(4, 3, 2, 1);
    glDepthFunc(GL_NEVER);
    glStencilFunc(GL_NEVER, 0, 0);
    glBlendFuncSeparate(GL_ZERO, GL_DST_COLOR, GL_DST_ALPHA, GL_ONE);
    glBlendEquationSeparate(GL_MIN, GL_FUNC_SUBTRACT);
    glColorMask(0, 1, 0, 0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 999);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 2);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 3);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    for (GLuint unit = 0; unit < 16; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindSampler(unit, sampler);
    }
    glActiveTexture(GL_TEXTURE5);
    if (!is_es()) {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glEnable(GL_COLOR_LOGIC_OP);
        glLogicOp(GL_INVERT);
        glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    }
}

enum { SNAPSHOT_SIZE = 256 };

static void take_snapshot(GLint values[SNAPSHOT_SIZE])
{
    static const GLenum names[] = {GL_BLEND,
                                   GL_DITHER,
                                   GL_SCISSOR_BOX,
                                   GL_VIEWPORT,
                                   GL_DEPTH_FUNC,
                                   GL_DEPTH_WRITEMASK,
                                   GL_BLEND_SRC_RGB,
                                   GL_BLEND_DST_RGB,
                                   GL_BLEND_SRC_ALPHA,
                                   GL_BLEND_DST_ALPHA,
                                   GL_BLEND_EQUATION_RGB,
                                   GL_BLEND_EQUATION_ALPHA,
                                   GL_COLOR_WRITEMASK,
                                   GL_UNPACK_ROW_LENGTH,
                                   GL_UNPACK_SKIP_ROWS,
                                   GL_UNPACK_SKIP_PIXELS,
                                   GL_UNPACK_ALIGNMENT,
                                   GL_PIXEL_UNPACK_BUFFER_BINDING,
                                   GL_ACTIVE_TEXTURE,
                                   GL_CURRENT_PROGRAM,
                                   GL_VERTEX_ARRAY_BINDING,
                                   GL_DRAW_FRAMEBUFFER_BINDING,
                                   GL_READ_FRAMEBUFFER_BINDING,
                                   GL_READ_BUFFER,
                                   GL_FRAMEBUFFER_SRGB,
                                   GL_POLYGON_MODE,
                                   GL_COLOR_LOGIC_OP,
                                   GL_CLIP_ORIGIN};
    memset(values, 0, SNAPSHOT_SIZE * sizeof *values);
    for (size_t i = 0; i < sizeof names / sizeof names[0] - (is_es() ? 4 : 0); i++, values += 4) {
        glGetIntegerv(names[i], values);
    }
    for (size_t i = 0; i < sizeof SWITCHES / sizeof SWITCHES[0]; i++) {
        *values++ = glIsEnabled(SWITCHES[i]);
    }
    for (GLuint unit = 0; unit < 16; unit++, values += 3) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, values);
        glGetIntegerv(GL_TEXTURE_BINDING_2D_ARRAY, values + 1);
        glGetIntegerv(GL_SAMPLER_BINDING, values + 2);
    }
    glActiveTexture(GL_TEXTURE5);
}

// The list has layers, textures to upload, and linear colour on a plain framebuffer.
static void the_hosts_state_neither_matters_nor_changes(void **state)
{
    scene *made = as_new(random_scene(1, 301, 203));
    canvas target = make_canvas(301, 203, GL_RGBA8, 0, 0x305070FF);
    assert_true(render(shared_renderer(), &made->list, NULL).coverage_layers > 0);
    uint8_t *want = read_canvas(&target);

    target = make_canvas(301, 203, GL_RGBA8, 0, 0x305070FF);
    GLuint names[3];
    glGenTextures(1, &names[0]);
    glGenSamplers(1, &names[1]);
    glGenBuffers(1, &names[2]);
    set_awkward_state(names[0], names[1], names[2]);
    GLint before[SNAPSHOT_SIZE];
    GLint after[SNAPSHOT_SIZE];
    take_snapshot(before);
    assert_true(render(shared_renderer(), &as_new(made)->list, NULL).texture_bytes > 0);
    take_snapshot(after);
    assert_memory_equal(before, after, sizeof before);
    uint8_t *got = read_canvas(&target);
    assert_memory_equal(got, want, picture_size(&made->list));
    free(want);
    free(got);
    scene_destroy(made);
    close_context(state);
    assert_int_equal(open_context(state), 0);
}

static void each_colour_space_blends_right_on_each_framebuffer(void **state)
{
    (void)state;
    for (int i = 0; i < 6; i++) {
        const GLenum formats[] = {GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGB8};
        scene *made = small_scene(i % 2);
        scene_add_quad(made, (gesso_box){0, 0, 4, 8}, 0, (gesso_color32){255, 255, 255, 128});
        scene_add_quad(made, (gesso_box){4, 0, 6, 8}, 0, (gesso_color32){128, 128, 128, 255});
        assert_color(pixel_of(made, formats[i / 2], 0x000000FF, 1, 1), i % 2 ? 0xBCBCBCFF : 0x808080FF, 1);
        assert_color(pixel_of(made, formats[i / 2], 0x000000FF, 5, 1), 0x808080FF, 0);
        assert_color(pixel_of(made, formats[i / 2], 0x123456FF, 7, 1), 0x123456FF, 0);
        scene_destroy(made);
    }
}

static void a_floating_point_framebuffer_gets_linear_light(void **state)
{
    (void)state;
    for (int space = 0; space < 2; space++) {
        scene *made = small_scene(space);
        scene_add_quad(made, (gesso_box){0, 0, 8, 8}, 0, (gesso_color32){128, 128, 128, 255});
        canvas target = make_canvas(8, 8, GL_RGBA16F, 0, 0);
        render(shared_renderer(), &made->list, NULL);
        float pixel[4];
        glReadPixels(3, 3, 1, 1, GL_RGBA, GL_FLOAT, pixel);
        assert_near(pixel[0], 0.2159, 0.002);
        free_canvas(&target);
        scene_destroy(made);
    }
}

// The quad's edges pass through the centres of pixels, of which it gets the top and left ones.
static void the_target_is_placed_and_flipped_with_the_same_edges(void **state)
{
    (void)state;
    for (int i = 0; i < 16; i++) {
        scene *made = small_scene(i & 1);
        gesso_draw_item *item = scene_add_quad(made, (gesso_box){1.5F, 0.5F, 3.5F, 2.5F}, 0, RED);
        if (i & 2) {
            scene_index_quads(made, item);
        }
        gesso_gl_target where = gesso_gl_target_default();
        where.x = 3;
        where.y = 5;
        where.flip_y = i & 4;
        canvas target = make_canvas(16, 16, GL_RGBA8, i & 8 ? 4 : 0, 0x0000FFFF);
        render(shared_renderer(), &made->list, &where);
        canvas resolved = make_canvas(16, 16, GL_RGBA8, 0, 0);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer);
        glBlitFramebuffer(0, 0, 16, 16, 0, 0, 16, 16, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        bool is_smoothed = i == 10 || i == 14; // The edges of triangles, where there are several samples a pixel.
        for (int32_t j = 0, lowest = where.flip_y ? 5 : 11; j < 256 && !is_smoothed; j++) {
            bool inside = j % 16 >= 4 && j % 16 < 6 && j / 16 >= lowest && j / 16 < lowest + 2;
            assert_color(canvas_pixel(&resolved, j % 16, j / 16), inside ? 0xFF0000FF : 0x0000FFFF, 0);
        }
        free_canvas(&target);
        free_canvas(&resolved);
        scene_destroy(made);
    }
}

static void the_depth_buffer_hides_what_is_behind_it(void **state)
{
    (void)state;
    for (int space = 0; space < 2; space++) {
        scene *made = small_scene(space);
        for (int i = 0; i < 3; i++) {
            gesso_mat4 at_depth = turn_and_move(0, 1, 2.0F * (float)i, 0);
            at_depth.m[14] = 0.3F * (float)i;
            scene_add_quad(made, (gesso_box){0, 0, 2, 8}, 0, RED)->transform = scene_add_transform(made, at_depth);
        }
        canvas target = make_canvas(8, 8, GL_RGBA8, 0, 0x000000FF);
        glClearBufferfv(GL_DEPTH, 0, &(float){0.5F});
        gesso_gl_target how = gesso_gl_target_default();
        how.depth_test = true;
        render(shared_renderer(), &made->list, &how);
        for (int i = 0; i < 3; i++) {
            assert_color(canvas_pixel(&target, 2 * i, 4), i < 2 ? 0xFF0000FF : 0x000000FF, 0);
        }
        free_canvas(&target);
        scene_destroy(made);
    }
}

static void a_hosts_texture_looks_as_its_pixels_would(void **state)
{
    (void)state;
    static const uint8_t rows[2][8] = {{255, 0, 0, 255, 0, 0, 0, 0}, {40, 200, 90, 128, 128, 128, 255, 255}};
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, rows);
    for (int i = 0; i < 4; i++) {
        scene *made = as_new(scene_create(40, 40, i % 2));
        uint32_t slot = scene_add_texture(made, 2, 2, GESSO_TEXTURE_RGBA);
        memcpy(made->texels[slot], rows[1], 8); // OpenGL's first row is the lowest.
        memcpy(made->texels[slot] + 8, rows[0], 8);
        made->textures[slot].host_handle = name;
        made->textures[slot].wrap_u = i;
        made->textures[slot].filter = i == 2;
        scene_add_quad(made, (gesso_box){0, 0, 40, 40}, slot, WHITE);
        made->vertices[0].u = made->vertices[1].u = -1;
        assert_true(agrees_with_software(shared_renderer(), &made->list, GL_RGBA8, 0xFFFFFFFF, "a host's texture"));
        assert_int_equal(gesso_gl_get_stats(shared_renderer()).texture_bytes, 0);
        scene_destroy(made);
    }
    glDeleteTextures(1, &name);
}

// Material 7 is green. It leaves a mess behind.
static bool draw_own_material(void *user, const gesso_gl_item *drawn)
{
    (void)user;
    const gesso_vertex *corner = &drawn->list->vertices[drawn->item->first_vertex];
    const float *m = drawn->to_clip.m;
    assert_near(m[0] * corner->x + m[12], (corner->x + drawn->item->offset.x) / 4 - 1, 1e-6);
    assert_near(m[5] * corner->y + m[13], -1, 1e-6);
    if (drawn->item->host_material == 7) {
        glClearBufferfv(GL_COLOR, 0, (const float[4]){0, 1, 0, 1});
    }
    glColorMask(0, 0, 0, 0);
    glViewport(0, 0, 1, 1);
    return drawn->item->host_material == 7;
}

static void the_host_draws_its_own_materials_in_their_turn(void **state)
{
    (void)state;
    gesso_gl_config config = test_config();
    config.draw_item = draw_own_material;
    gesso_gl *gl = gesso_gl_create(&config);
    for (int space = 0; space < 2; space++) {
        scene *made = small_scene(space);
        scene_add_quad(made, (gesso_box){0, 0, 8, 8}, 0, RED);
        gesso_draw_item *own = scene_add_quad(made, (gesso_box){1, 0, 5, 8}, 0, WHITE);
        own->offset.x = 1;
        own->bounds = (gesso_pixel_box){2, 0, 6, 8};
        own->host_material = 7;
        scene_add_quad(made, (gesso_box){4, 0, 5, 8}, 0, WHITE)->host_material = 8;
        scene_add_quad(made, (gesso_box){5, 0, 6, 8}, 0, (gesso_color32){0, 0, 255, 255});
        uint8_t *picture = gl_picture(gl, &made->list, GL_RGBA8, 0);
        const uint32_t want[] = {0xFF0000FF, 0x00FF00FF, 0x00FF00FF, 0xFFFFFFFF, 0x0000FFFF, 0xFF0000FF};
        for (int32_t x = 1; x < 7; x++) {
            assert_color(pixel_at(picture, &made->list, x, 3), want[x - 1], 0);
        }
        assert_color(pixel_of(made, GL_RGBA8, 0, 2, 3), 0xFFFFFFFF, 0); // With no callback.
        free(picture);
        scene_destroy(made);
    }
    gesso_gl_destroy(gl);
}

static void everything_is_rebuilt_after_a_lost_context(void **state)
{
    gesso_gl_config config = test_config();
    gesso_gl *gl = gesso_gl_create(&config);
    scene *made = as_new(random_scene(1, 301, 203));
    uint8_t *before = gl_picture(gl, &made->list, GL_RGBA8, 0);
    close_context(state);
    gesso_gl_context_lost(gl);
    assert_int_equal(gesso_gl_render(gl, &made->list, NULL), GESSO_ERROR_NOT_FOUND);
    assert_non_null(strstr(gesso_gl_error(gl), "no OpenGL context is current"));
    assert_int_equal(open_context(state), 0);
    uint8_t *after = gl_picture(gl, &made->list, GL_RGBA8, 0);
    assert_memory_equal(before, after, picture_size(&made->list));
    free(before);
    free(after);
    scene_destroy(made);
    gesso_gl_destroy(gl);
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    gesso_gl *gl = shared_renderer();
    scene *made = small_scene(0);
    gesso_draw_item *item = scene_add_quad(made, (gesso_box){0, 0, 8, 8}, 0, RED);
    assert_null(gesso_gl_create(&(gesso_gl_config){0}));
    glBindFramebuffer(GL_FRAMEBUFFER, 0); // There is no window.
    assert_int_equal(gesso_gl_render(gl, &made->list, NULL), GESSO_ERROR_BAD_ARGUMENT);
    canvas target = make_canvas(8, 8, GL_RGBA8, 0, 0);
    assert_int_equal(gesso_gl_render(gl, NULL, NULL), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_gl_render(gl, &made->list, &(gesso_gl_target){0}), GESSO_ERROR_BAD_ARGUMENT);
    item->transform = 9;
    assert_int_equal(gesso_gl_render(gl, &made->list, NULL), GESSO_ERROR_BAD_ARGUMENT);
    item->transform = 0;
    render(gl, &made->list, NULL);
    assert_color(canvas_pixel(&target, 1, 1), 0xFF0000FF, 0);
    free_canvas(&target);
    scene_destroy(made);
}

static long allocations_left;

static void *resize_until_none_left(void *user, void *block, size_t size)
{
    (void)user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return allocations_left-- == 0 ? NULL : realloc(block, size);
}

static void running_out_of_memory_spoils_no_later_frame(void **state)
{
    (void)state;
    scene *made = as_new(random_scene(2, 301, 203));
    gesso_gl_config config = test_config();
    config.allocator.resize = resize_until_none_left;
    allocations_left = -1;
    gesso_gl *gl = gesso_gl_create(&config);
    canvas target = make_canvas(301, 203, GL_RGBA8, 0, 0);
    int failures = 0;
    // Each try gets a little further than the last.
    for (long allowed = 0; (allocations_left = allowed), gesso_gl_render(gl, &made->list, NULL) != GESSO_OK;
         failures++) {
        assert_string_equal(gesso_gl_error(gl), "out of memory");
        allowed = failures % 3;
    }
    allocations_left = -1;
    assert_true(failures > 10);
    assert_true(agrees_with_software(gl, &made->list, GL_RGBA8, 0, "after failures"));
    free_canvas(&target);
    gesso_gl_destroy(gl);
    scene_destroy(made);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hosts_state_neither_matters_nor_changes),
        cmocka_unit_test(each_colour_space_blends_right_on_each_framebuffer),
        cmocka_unit_test(a_floating_point_framebuffer_gets_linear_light),
        cmocka_unit_test(the_target_is_placed_and_flipped_with_the_same_edges),
        cmocka_unit_test(the_depth_buffer_hides_what_is_behind_it),
        cmocka_unit_test(a_hosts_texture_looks_as_its_pixels_would),
        cmocka_unit_test(the_host_draws_its_own_materials_in_their_turn),
        cmocka_unit_test(everything_is_rebuilt_after_a_lost_context),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(running_out_of_memory_spoils_no_later_frame),
    };
    return run_gl_tests(tests, argc, argv);
}
