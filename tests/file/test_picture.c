#include "memory_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct file_content {
    uint8_t bytes[16384];
    size_t size;
} file_content;

static void read_sample(const char *name, file_content *file)
{
    char path[64];
    snprintf(path, sizeof path, "file/pictures/%s", name);
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    file->size = fread(file->bytes, 1, sizeof file->bytes, stream);
    fclose(stream);
}

// Each is 32 by 16: red at the top left, green at the top right, blue at the bottom left, and at the bottom right
// white, which is transparent where the format allows.
static const struct {
    const char *name;
    int tolerance, last_alpha;
} samples[] = {
    {"rgba.png", 0, 0},   {"palette.png", 0, 0},       {"deep-interlaced.png", 0, 0}, {"baseline.jpg", 4, 255},
    {"inks.jpg", 4, 255}, {"progressive.jpg", 4, 255}, {"packed.tga", 0, 0},          {"plain.tga", 0, 0},
    {"merged.psd", 0, 0}, {"opaque.bmp", 0, 255},
};

static void every_format_gives_the_same_picture(void **state)
{
    gesso_context *ui = *state;
    for (size_t i = 0; i < sizeof samples / sizeof samples[0]; i++) {
        file_content file;
        read_sample(samples[i].name, &file);
        gesso_picture picture;
        assert_ok(gesso_picture_measure(ui, file.bytes, file.size, &picture));
        assert_true(picture.width == 32 && picture.height == 16 && !picture.pixels);
        assert_ok(gesso_picture_decode(ui, file.bytes, file.size, &picture));
        const int corners[4][4] = {
            {255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, samples[i].last_alpha}};
        for (int corner = 0; corner < 4; corner++) {
            int first = 4 * (corner / 2 * 15 * 32 + corner % 2 * 31);
            for (int channel = 0; channel < 4; channel++) {
                check_near(picture.pixels[first + channel], corners[corner][channel], samples[i].tolerance,
                           samples[i].name, __FILE__, __LINE__);
            }
        }
        gesso_picture_free(ui, &picture);
    }
}

static void a_file_that_is_cut_short_is_refused(void **state)
{
    gesso_context *ui = *state;
    for (size_t i = 0; i < sizeof samples / sizeof samples[0]; i++) {
        file_content file;
        read_sample(samples[i].name, &file);
        // Some formats end with a few bytes that no pixel needs.
        for (size_t size = 0; size + 32 < file.size; size += 7) {
            gesso_picture picture;
            if (gesso_picture_decode(ui, file.bytes, size, &picture) == GESSO_OK) {
                fail_msg("%s was decoded from its first %d bytes", samples[i].name, (int)size);
            }
            assert_null(picture.pixels);
        }
    }
}

static void a_huge_picture_is_refused_by_its_header(void **state)
{
    const uint8_t tga[18] = {[2] = 2, [12] = 0x01, [13] = 0x40, [14] = 1, [16] = 32};
    gesso_picture picture;
    assert_int_equal(gesso_picture_decode(*state, tga, sizeof tga, &picture), GESSO_ERROR_LIMIT);
    assert_error_has(*state, "16385 by 1");
}

static bool append(void *user, const void *bytes, size_t size)
{
    file_content *file = user;
    if (size > sizeof file->bytes - file->size) {
        return false;
    }
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    return true;
}

static void an_encoded_picture_decodes_to_the_same_bytes(void **state)
{
    gesso_context *ui = *state;
    uint32_t seed = 3;
    uint8_t pixels[40 * 40 * 4];
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)random_below(&seed, 256);
    }
    for (int32_t width = 1; width <= 40; width += 13) {
        gesso_picture picture = {width, 41 - width, pixels};
        file_content file = {.size = 0};
        assert_ok(gesso_picture_encode_png(ui, &picture, append, &file));
        assert_ok(gesso_picture_decode(ui, file.bytes, file.size, &picture));
        assert_true(picture.width == width && picture.height == 41 - width);
        assert_memory_equal(picture.pixels, pixels, (size_t)width * (size_t)picture.height * 4);
        gesso_picture_free(ui, &picture);
    }
    file_content full = {.size = sizeof full.bytes};
    assert_int_equal(gesso_picture_encode_png(ui, &(gesso_picture){1, 1, pixels}, append, &full), GESSO_ERROR_IO);
}

enum { LARGE_PIXELS = 1 << 18 };

typedef struct large_file {
    uint8_t bytes[LARGE_PIXELS * 5];
    size_t size;
} large_file;

static bool append_to_large(void *user, const void *bytes, size_t size)
{
    large_file *file = user;
    assert_true(size <= sizeof file->bytes - file->size);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    return true;
}

static size_t assert_round_trip(gesso_context *ui, gesso_picture picture)
{
    static large_file file;
    file.size = 0;
    assert_ok(gesso_picture_encode_png(ui, &picture, append_to_large, &file));
    gesso_picture decoded;
    assert_ok(gesso_picture_decode(ui, file.bytes, file.size, &decoded));
    assert_memory_equal(decoded.pixels, picture.pixels, (size_t)picture.width * (size_t)picture.height * 4);
    gesso_picture_free(ui, &decoded);
    return file.size;
}

// Runs, copies from near and far, and bytes so unevenly common that their codes have to be shortened.
static void fill_with_repeats(uint8_t *pixels, uint32_t *seed)
{
    for (size_t at = 0; at < LARGE_PIXELS;) {
        uint32_t kind = random_below(seed, 3);
        size_t distance = kind == 0 ? 1 : 1 + random_below(seed, 9000);
        for (size_t end = at + 1 + random_below(seed, 300); at < end && at < LARGE_PIXELS; at++) {
            for (size_t i = 4 * at; i < 4 * at + 4; i++) {
                uint8_t rare = 0;
                while (kind == 2 && random_below(seed, 2)) {
                    rare++;
                }
                pixels[i] = kind < 2 && distance <= at ? pixels[i - 4 * distance] : rare;
            }
        }
    }
}

static void large_pictures_of_any_shape_survive_compression(void **state)
{
    static uint8_t pixels[LARGE_PIXELS * 4];
    uint32_t seed = 11;
    const int32_t widths[] = {1, 2, 3, 66, 130, 131, 1000, 8191, 8192, 16384};
    for (size_t i = 0; i < sizeof widths / sizeof widths[0]; i++) {
        fill_with_repeats(pixels, &seed);
        int32_t height = LARGE_PIXELS / widths[i];
        assert_round_trip(*state, (gesso_picture){widths[i], height < 16384 ? height : 16384, pixels});
    }
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)random_below(&seed, 256);
    }
    assert_round_trip(*state, (gesso_picture){512, 512, pixels});
    memset(pixels, 0x40, sizeof pixels);
    assert_true(assert_round_trip(*state, (gesso_picture){512, 512, pixels}) < sizeof pixels / 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(every_format_gives_the_same_picture),          UI_TEST(large_pictures_of_any_shape_survive_compression),
        UI_TEST(a_file_that_is_cut_short_is_refused),          UI_TEST(a_huge_picture_is_refused_by_its_header),
        UI_TEST(an_encoded_picture_decodes_to_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
