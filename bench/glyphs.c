// The first use of 3,000 Chinese glyphs as distance fields, against FreeType's two ways of making those.
#include "bench.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MODULE_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { GLYPHS = 3000, SIZE = 48, SPREAD = 6 };

static const char FONT_FILE[] = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
static const bool FROM_OUTLINE = false;
static const bool FROM_BITMAP = true;

typedef struct glyph_bench {
    bool from_bitmap;
    unsigned char *file;
    size_t file_size;
    char text[3 * GLYPHS + 1];
    gesso_context *ui;
    bool checking;
    size_t peer_ink;
} glyph_bench;

// Spread over the whole block, so that simple and dense characters are mixed as they are there.
static uint32_t code_at(uint32_t index)
{
    return 0x4E00 + 6 * index;
}

static size_t count_ink(const uint8_t *texels, size_t count)
{
    size_t ink = 0;
    for (size_t i = 0; i < count; i++) {
        ink += texels[i] >= 128;
    }
    return ink;
}

// All that a game would do: open the font, lay the text out, make and pack the fields, and build the mesh.
static void run_gesso(void *state, uint32_t count)
{
    (void)count;
    glyph_bench *bench = state;
    gesso_context *ui = bench->ui = gesso_create(NULL);
    if (!ui) {
        bench_fail("out of memory");
    }
    gesso_font_info font = gesso_font_info_default();
    font.bytes = bench->file;
    font.size = bench->file_size;
    font.borrow_bytes = true;
    gesso_text text = gesso_text_default();
    text.text = bench->text;
    text.font = gesso_font_create(ui, &font);
    text.font_size = SIZE + 0.01F; // A whole size would be rasterised, with no field.
    text.extra_padding = true;     // As wide a margin as the peer's.
    gesso_node label = gesso_node_create(ui, gesso_root(ui), "Label");
    bench_check(ui, gesso_resize(ui, 4096, 4096));
    bench_check(ui, gesso_node_set_size(ui, label, 4096, 4096));
    bench_check(ui, gesso_text_set(ui, label, &text));
    bench_check(ui, gesso_update(ui, 0));
}

static void run_freetype(void *state, uint32_t count)
{
    (void)count;
    glyph_bench *bench = state;
    FT_Library library;
    FT_Face face;
    const FT_Int spread = SPREAD;
    if (FT_Init_FreeType(&library) ||
        FT_Property_Set(library, bench->from_bitmap ? "bsdf" : "sdf", "spread", &spread) ||
        FT_New_Memory_Face(library, bench->file, (FT_Long)bench->file_size, 0, &face) ||
        FT_Set_Pixel_Sizes(face, 0, SIZE)) {
        bench_fail("FreeType cannot open %s", FONT_FILE);
    }
    for (uint32_t i = 0; i < GLYPHS; i++) {
        if (FT_Load_Char(face, code_at(i), FT_LOAD_NO_HINTING | (bench->from_bitmap ? FT_LOAD_RENDER : 0)) ||
            FT_Render_Glyph(face->glyph, FT_RENDER_MODE_SDF)) {
            bench_fail("FreeType cannot render U+%X", (unsigned)code_at(i));
        }
        const FT_Bitmap *field = &face->glyph->bitmap;
        bench->peer_ink += bench->checking ? count_ink(field->buffer, (size_t)field->rows * (size_t)field->pitch) : 0;
    }
    FT_Done_FreeType(library);
}

static void tidy(void *state)
{
    glyph_bench *bench = state;
    gesso_destroy(bench->ui);
    bench->ui = NULL;
}

static void check_against_peer(glyph_bench *bench)
{
    bench->checking = true;
    run_freetype(bench, 0);
    bench->checking = false;
    run_gesso(bench, 0);
    const gesso_draw_list *list = gesso_get_draw_list(bench->ui);
    size_t ink = 0;
    for (const gesso_draw_texture *page = list->textures; page < list->textures + list->texture_count; page++) {
        ink += page->format == GESSO_TEXTURE_ALPHA ? count_ink(page->pixels, (size_t)page->width * (size_t)page->height)
                                                   : 0;
    }
    if (fabs((double)ink / (double)bench->peer_ink - 1) > 0.03) {
        bench_fail("Gesso's fields have %zu texels of ink, and FreeType's %zu", ink, bench->peer_ink);
    }
    tidy(bench);
}

static void *create(const workload *self, const bench_options *options)
{
    (void)options;
    glyph_bench *bench = bench_alloc(sizeof *bench);
    bench->from_bitmap = *(const bool *)self->parameters;
    bench->file = bench_read_file(FONT_FILE, &bench->file_size);
    for (size_t i = 0; i < GLYPHS; i++) {
        uint32_t code = code_at((uint32_t)i);
        bench->text[3 * i] = (char)(0xE0 | code >> 12);
        bench->text[3 * i + 1] = (char)(0x80 | (code >> 6 & 63));
        bench->text[3 * i + 2] = (char)(0x80 | (code & 63));
    }
    check_against_peer(bench);
    return bench;
}

static void destroy(void *state)
{
    glyph_bench *bench = state;
    free(bench->file);
    free(bench);
}

#define STEPS .create = create, .destroy = destroy, .run = run_gesso, .run_peer = run_freetype, .tidy = tidy

// FreeType's exact renderer takes minutes over all the rounds. Its other one only estimates distances from a bitmap.
static const workload GLYPH_WORKLOADS[] = {
    {.name = "first-glyphs", .peer = "FreeType bsdf", .bar = 5, .parameters = &FROM_BITMAP, STEPS},
    {.name = "first-glyphs-exact", .peer = "FreeType sdf", .bar = 5, .parameters = &FROM_OUTLINE, STEPS},
    {0},
};
BENCH_REGISTER(GLYPH_WORKLOADS)
