// Which pixels a shape covers.
#include <math.h>
#include <stdlib.h>

#include "render/scene.h"
#include "support/check.h"

static const gesso_color32 HALF_RED = {255, 0, 0, 128};
static const uint32_t ONCE = 0x80000080;

// Each row has a # for a pixel that was blended once, and a dot for one that was left.
static void assert_covers(scene *made, const char *const *rows)
{
    uint8_t *picture = picture_of(&made->list);
    for (int32_t y = 0; rows[y]; y++) {
        for (int32_t x = 0; x < made->list.width; x++) {
            assert_int_equal(pixel_at(picture, &made->list, x, y), rows[y][x] == '#' ? ONCE : 0);
        }
    }
    free(picture);
    scene_destroy(made);
}

static void assert_covers_all(scene *made, uint32_t want)
{
    uint8_t *picture = picture_of(&made->list);
    for (int32_t i = 0; i < made->list.width * made->list.height; i++) {
        assert_int_equal(pixel_at(picture, &made->list, i, 0), want);
    }
    free(picture);
    scene_destroy(made);
}

static gesso_draw_item *add_triangle(scene *made, gesso_vec2 a, gesso_vec2 b, gesso_vec2 c)
{
    const gesso_vertex corners[3] = {
        {a.x, a.y, .color = HALF_RED}, {b.x, b.y, .color = HALF_RED}, {c.x, c.y, .color = HALF_RED}};
    return scene_add_triangles(made, corners, 3, 0);
}

static void centres_on_top_and_left_edges_are_covered(void **state)
{
    (void)state;
    scene *made = scene_create(5, 5, GESSO_COLOR_SPACE_GAMMA);
    scene_add_quad(made, (gesso_box){3.5F, 0.5F, 1.5F, 2.5F}, 0, HALF_RED);
    assert_covers(made, (const char *[]){".##..", ".##..", ".....", ".....", ".....", NULL});

    made = scene_create(5, 5, GESSO_COLOR_SPACE_GAMMA);
    add_triangle(made, (gesso_vec2){0.5F, 0.5F}, (gesso_vec2){4.5F, 0.5F}, (gesso_vec2){0.5F, 4.5F});
    assert_covers(made, (const char *[]){"####.", "###..", "##...", "#....", ".....", NULL});

    made = scene_create(5, 5, GESSO_COLOR_SPACE_GAMMA);
    add_triangle(made, (gesso_vec2){4.5F, 4.5F}, (gesso_vec2){0.5F, 4.5F}, (gesso_vec2){4.5F, 0.5F});
    assert_covers(made, (const char *[]){".....", "...#.", "..##.", ".###.", ".....", NULL});

    // A slope of a third, which no binary fraction holds, through the centres (0, 0) and (1, 3).
    made = scene_create(5, 5, GESSO_COLOR_SPACE_GAMMA);
    add_triangle(made, (gesso_vec2){0.5F, 0.5F}, (gesso_vec2){2.5F, 6.5F}, (gesso_vec2){2.5F, 0.5F});
    assert_covers(made, (const char *[]){"##...", ".#...", ".#...", ".#...", ".....", NULL});
}

static void add_cell(scene *made, gesso_box box, uint32_t transform, uint32_t *seed)
{
    if (random_below(seed, 2)) {
        scene_add_quad(made, box, 0, HALF_RED)->transform = transform;
        return;
    }
    // A fan round some point inside, in both windings.
    const gesso_vec2 corners[4] = {
        {box.min_x, box.min_y}, {box.max_x, box.min_y}, {box.max_x, box.max_y}, {box.min_x, box.max_y}};
    gesso_vec2 middle = {box.min_x + (box.max_x - box.min_x) * (float)(1 + random_below(seed, 3)) / 4,
                         (box.min_y + box.max_y) / 2};
    for (int i = 0; i < 4; i++) {
        add_triangle(made, corners[i], i % 2 ? middle : corners[i + 1], i % 2 ? corners[(i + 1) % 4] : middle)
            ->transform = transform;
    }
}

// The outer cells reach far past the screen, and in perspective behind the camera.
static void a_mesh_of_quads_and_triangles_covers_each_pixel_once(void **state)
{
    (void)state;
    for (uint32_t number = 0; number < 200; number++) {
        uint32_t seed = number;
        scene *made = scene_create(150, 70, GESSO_COLOR_SPACE_GAMMA);
        gesso_mat4 matrix = turn_and_move(number % 4 ? number * 15 : 0, number % 5 ? 1.25F : 1, 70.5F, 30.5F);
        if (number % 3 == 2) {
            matrix.m[3] = 0.002F;
            matrix.m[2] = 0.002F;
            matrix.m[14] = 0.9F;
        }
        uint32_t transform = scene_add_transform(made, matrix);
        float lines[2][9];
        for (int i = 0; i < 18; i++) {
            float reach = number % 2 ? 3e6F : 2000;
            float inner = (float)(i % 9 * 16 - 64) + (float)random_below(&seed, 16) / 2;
            lines[i / 9][i % 9] = i % 9 == 0 ? -reach : (i % 9 == 8 ? reach : inner);
        }
        for (int i = 0; i < 64; i++) {
            add_cell(made, (gesso_box){lines[0][i % 8], lines[1][i / 8], lines[0][i % 8 + 1], lines[1][i / 8 + 1]},
                     transform, &seed);
        }
        assert_covers_all(made, ONCE);
    }
}

static void huge_shapes_fill_the_screen(void **state)
{
    (void)state;
    const float sizes[] = {1e5F, 1e7F, 1e12F, 1e30F};
    for (int i = 0; i < 12; i++) {
        float size = sizes[i / 3];
        scene *made = scene_create(140, 40, GESSO_COLOR_SPACE_GAMMA);
        if (i % 3 == 0) {
            add_triangle(made, (gesso_vec2){-size, -size}, (gesso_vec2){size, -size}, (gesso_vec2){0, size});
        } else {
            gesso_draw_item *item = scene_add_quad(made, (gesso_box){-size, -size, size, size}, 0, HALF_RED);
            item->transform = scene_add_transform(made, turn_and_move(i % 3 == 1 ? 0 : 30, 1, 0, 0));
        }
        assert_covers_all(made, ONCE);
    }
}

static void shapes_with_no_area_or_no_finite_corners_cover_nothing(void **state)
{
    (void)state;
    scene *made = scene_create(20, 20, GESSO_COLOR_SPACE_GAMMA);
    const gesso_box box = {0, 0, 20, 20};
    scene_add_quad(made, (gesso_box){5.5F, 0, 5.5F, 20}, 0, HALF_RED);
    scene_add_quad(made, (gesso_box){0, 0, NAN, 20}, 0, HALF_RED);
    scene_add_quad(made, (gesso_box){0, 0, 20, INFINITY}, 0, HALF_RED);
    scene_add_quad(made, box, 0, HALF_RED)->transform = scene_add_transform(made, turn_and_move(0, 0, 5.5F, 5.5F));
    scene_add_quad(made, box, 0, HALF_RED)->transform = scene_add_transform(made, (gesso_mat4){{0}});
    add_triangle(made, (gesso_vec2){0.5F, 0.5F}, (gesso_vec2){9.5F, 9.5F}, (gesso_vec2){19.5F, 19.5F});
    add_triangle(made, (gesso_vec2){0, 0}, (gesso_vec2){-INFINITY, 9}, (gesso_vec2){19, 19});
    assert_covers_all(made, 0);
}

static void only_what_is_between_the_near_and_far_planes_is_drawn(void **state)
{
    (void)state;
    scene *made = scene_create(8, 1, GESSO_COLOR_SPACE_GAMMA);
    gesso_mat4 matrix = turn_and_move(0, 1, 0, 0);
    matrix.m[2] = 0.25F; // Z is 0 at x = 2, and 1 at x = 6.
    matrix.m[14] = -0.5F;
    scene_add_quad(made, (gesso_box){0, 0, 8, 1}, 0, HALF_RED)->transform = scene_add_transform(made, matrix);
    assert_covers(made, (const char *[]){"..####..", NULL});
}

// Level n is a triangle that leaves out the first n + 1 columns. Items come on the way down and on the way back up.
static void masks_nest_hundreds_deep(void **state)
{
    (void)state;
    enum { DEPTH = 300 };
    scene *made = scene_create(DEPTH + 2, 2, GESSO_COLOR_SPACE_GAMMA);
    for (uint32_t link = 0; link < DEPTH; link++) {
        // The deepest masks are the loosest, so every level has to be remembered.
        float left = (float)(link < DEPTH / 2 ? link + 1 : DEPTH - link);
        add_triangle(made, (gesso_vec2){left, -9000}, (gesso_vec2){left, 9000}, (gesso_vec2){9000, 0})->flags =
            GESSO_ITEM_HIDDEN;
        scene_add_shape_clip(made, link, 1, 0.001F);
    }
    scene_add_quad(made, (gesso_box){0, 0, DEPTH + 2, 1}, 0, HALF_RED)->clip = DEPTH;
    scene_add_quad(made, (gesso_box){0, 1, DEPTH + 2, 2}, 0, HALF_RED)->clip = 20;
    char rows[2][DEPTH + 2];
    for (int x = 0; x < DEPTH + 2; x++) {
        rows[0][x] = x >= DEPTH / 2 ? '#' : '.';
        rows[1][x] = x >= 20 ? '#' : '.';
    }
    assert_covers(made, (const char *[]){rows[0], rows[1], NULL});
}

// Two layers of alpha 128 would blend to 192, which passes.
static void a_cutoff_tests_each_triangle_alone(void **state)
{
    (void)state;
    scene *made = scene_create(4, 1, GESSO_COLOR_SPACE_GAMMA);
    scene_add_quad(made, (gesso_box){0, 0, 4, 1}, 0, HALF_RED)->flags = GESSO_ITEM_HIDDEN;
    scene_add_quad(made, (gesso_box){0, 0, 4, 1}, 0, HALF_RED)->flags = GESSO_ITEM_HIDDEN;
    scene_add_quad(made, (gesso_box){2, 0, 3, 1}, 0, (gesso_color32){0, 0, 0, 160})->flags = GESSO_ITEM_HIDDEN;
    uint32_t link = scene_add_shape_clip(made, 0, 3, 0.6F);
    scene_add_quad(made, (gesso_box){0, 0, 4, 1}, 0, HALF_RED)->clip = link;
    assert_covers(made, (const char *[]){"..#.", NULL});
}

// Puts odd numbers anywhere in random lists. The sanitizers watch this one too.
static void wild_numbers_give_the_same_picture_everywhere(void **state)
{
    (void)state;
    const float wild[] = {NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 1e20F, -1e9F, 1e-30F, 1e-44F, 0};
    for (uint32_t number = 1; number <= 60; number++) {
        uint32_t seed = number;
        scene *made = random_scene(seed, 150, 70);
        for (int i = 0; i < 40; i++) {
            gesso_vertex *vertex = &made->vertices[random_below(&seed, made->list.vertex_count)];
            gesso_draw_item *item = &made->items[random_below(&seed, made->list.item_count)];
            gesso_draw_clip *link = &made->clips[random_below(&seed, made->list.clip_count)];
            float *matrix = made->transforms[random_below(&seed, made->list.transform_count)].m;
            float *places[] = {&vertex->x,      &vertex->y,        &vertex->u,       &vertex->v,
                               &item->offset.x, &item->tint.a,     &link->box.min_x, &link->slope.y,
                               &item->cutoff,   &link->map[i % 9], &matrix[i % 16]};
            float *place = places[random_below(&seed, 11)];
            *place = wild[random_below(&seed, 10)];
        }
        gesso_soft_config config = gesso_soft_config_default();
        config.isa = GESSO_ISA_SCALAR;
        uint8_t *want = picture_with(&made->list, &config, (gesso_color){0});
        uint8_t *got = picture_of(&made->list);
        assert_memory_equal(got, want, picture_size(&made->list));
        free(got);
        free(want);
        scene_destroy(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(centres_on_top_and_left_edges_are_covered),
        cmocka_unit_test(a_mesh_of_quads_and_triangles_covers_each_pixel_once),
        cmocka_unit_test(huge_shapes_fill_the_screen),
        cmocka_unit_test(shapes_with_no_area_or_no_finite_corners_cover_nothing),
        cmocka_unit_test(only_what_is_between_the_near_and_far_planes_is_drawn),
        cmocka_unit_test(masks_nest_hundreds_deep),
        cmocka_unit_test(a_cutoff_tests_each_triangle_alone),
        cmocka_unit_test(wild_numbers_give_the_same_picture_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
