// Text for the peers: unhinted, grey, a whole run a call, with the glyphs chosen and placed beforehand.
#include "peer_text.h"

#include <cairo-ft.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct peer_run {
    int count;
    cairo_glyph_t for_cairo[LONGEST_LABEL];
    pixman_glyph_t for_pixman[LONGEST_LABEL];
    pixman_image_t *color;
} peer_run;

struct peer_text {
    const frame *scene;
    FT_Library library;
    FT_Face face;
    pixman_glyph_cache_t *cache;
    peer_run runs[MAX_LABELS];
};

static const void *cache_glyph(const peer_text *text, FT_GlyphSlot slot, void *key)
{
    FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL);
    const FT_Bitmap *bitmap = &slot->bitmap;
    pixman_image_t *image = pixman_image_create_bits(PIXMAN_a8, (int)bitmap->width, (int)bitmap->rows, NULL, 0);
    for (ptrdiff_t y = 0; y < (ptrdiff_t)bitmap->rows; y++) {
        memcpy((uint8_t *)pixman_image_get_data(image) + y * pixman_image_get_stride(image),
               bitmap->buffer + y * bitmap->pitch, bitmap->width);
    }
    const void *glyph = pixman_glyph_cache_insert(text->cache, NULL, key, -slot->bitmap_left, slot->bitmap_top, image);
    pixman_image_unref(image);
    return glyph;
}

static void place_run(peer_text *text, const label *from, peer_run *run)
{
    static char keys[128]; // Pixman tells glyphs apart by address.
    double x = from->x;
    for (const char *letter = from->text; *letter; letter++, run->count++) {
        FT_UInt index = FT_Get_Char_Index(text->face, (FT_ULong)*letter);
        FT_Load_Glyph(text->face, index, FT_LOAD_NO_HINTING);
        void *key = &keys[(int)*letter];
        const void *glyph = pixman_glyph_cache_lookup(text->cache, NULL, key);
        glyph = glyph ? glyph : cache_glyph(text, text->face->glyph, key);
        run->for_cairo[run->count] = (cairo_glyph_t){index, x, from->y};
        run->for_pixman[run->count] = (pixman_glyph_t){(int)lround(x), (int)from->y, glyph};
        x += (double)text->face->glyph->linearHoriAdvance / 65536;
    }
    const pixman_color_t color = peer_color(gesso_color_to_bytes(from->tint));
    run->color = pixman_image_create_solid_fill(&color);
}

static void choose_font(cairo_t *cairo, float size)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FILE, FcTypeString, TEXT_FONT_FILE, NULL);
    cairo_font_face_t *face = cairo_ft_font_face_create_for_pattern(pattern);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_face(cairo, face);
    cairo_set_font_options(cairo, options);
    cairo_set_font_size(cairo, size);
    cairo_font_options_destroy(options);
    cairo_font_face_destroy(face);
    FcPatternDestroy(pattern);
}

peer_text *peer_text_create(const frame *scene, cairo_t *cairo)
{
    peer_text *text = bench_alloc(sizeof *text);
    text->scene = scene;
    if (FT_Init_FreeType(&text->library) || FT_New_Face(text->library, TEXT_FONT_FILE, 0, &text->face)) {
        bench_fail("FreeType cannot open %s", TEXT_FONT_FILE);
    }
    FT_Set_Pixel_Sizes(text->face, 0, (FT_UInt)scene->font_size);
    text->cache = pixman_glyph_cache_create();
    pixman_glyph_cache_freeze(text->cache);
    for (uint32_t i = 0; i < scene->label_count; i++) {
        place_run(text, &scene->labels[i], &text->runs[i]);
    }
    choose_font(cairo, scene->font_size);
    return text;
}

void peer_text_destroy(peer_text *text)
{
    for (uint32_t i = 0; i < text->scene->label_count; i++) {
        pixman_image_unref(text->runs[i].color);
    }
    pixman_glyph_cache_thaw(text->cache);
    pixman_glyph_cache_destroy(text->cache);
    FT_Done_FreeType(text->library);
    free(text);
}

void pixman_draw_label(const peer_text *text, uint32_t index, pixman_image_t *target)
{
    const peer_run *run = &text->runs[index];
    pixman_composite_glyphs_no_mask(PIXMAN_OP_OVER, run->color, target, 0, 0, 0, 0, text->cache, run->count,
                                    run->for_pixman);
}

void cairo_draw_label(const peer_text *text, uint32_t index, cairo_t *cairo)
{
    gesso_color tint = text->scene->labels[index].tint;
    cairo_set_source_rgb(cairo, tint.b, tint.g, tint.r);
    cairo_show_glyphs(cairo, text->runs[index].for_cairo, text->runs[index].count);
}
