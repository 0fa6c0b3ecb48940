// A frame as a list of quads, with glyphs as bitmaps on whole pixels.
#include <ft2build.h>
#include FT_FREETYPE_H
#include <math.h>

#include "render_peer.h"

// Where glyphs go in the atlas: a free corner, in cells.
enum { GLYPHS_LEFT = 80, GLYPHS_TOP = 440, GLYPH_CELL = 20, GLYPHS_IN_ROW = 20 };

typedef struct glyph {
    gesso_pixel_box region;
    float left, top, advance;
} glyph;

static void paint_glyphs(atlas *sheet, float size, glyph glyphs[128])
{
    FT_Library library;
    FT_Face face;
    if (FT_Init_FreeType(&library) || FT_New_Face(library, TEXT_FONT_FILE, 0, &face)) {
        bench_fail("FreeType cannot open %s", TEXT_FONT_FILE);
    }
    FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size);
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    for (int32_t i = 0; LETTERS[i]; i++) {
        FT_Load_Char(face, (FT_ULong)LETTERS[i], FT_LOAD_NO_HINTING | FT_LOAD_RENDER);
        FT_GlyphSlot slot = face->glyph;
        int32_t width = (int32_t)slot->bitmap.width;
        int32_t height = (int32_t)slot->bitmap.rows;
        if (width > GLYPH_CELL || height > GLYPH_CELL) {
            bench_fail("glyphs of size %g do not fit the peers' atlas", (double)size);
        }
        int32_t left = GLYPHS_LEFT + i % GLYPHS_IN_ROW * GLYPH_CELL;
        int32_t top = GLYPHS_TOP + i / GLYPHS_IN_ROW * GLYPH_CELL;
        for (int32_t j = 0; j < width * height; j++) {
            uint8_t ink = slot->bitmap.buffer[j / width * slot->bitmap.pitch + j % width];
            sheet->texels[top + j / width][left + j % width] = (gesso_color32){ink, ink, ink, ink};
        }
        glyphs[(int)LETTERS[i]] = (glyph){{left, top, left + width, top + height},
                                          (float)slot->bitmap_left,
                                          (float)-slot->bitmap_top,
                                          (float)slot->linearHoriAdvance / 65536};
    }
    FT_Done_FreeType(library);
}

static void add(quad_list *list, const frame *scene, quad each)
{
    gesso_pixel_box clip = each.clipped ? scene->clip : (gesso_pixel_box){0, 0, scene->width, scene->height};
    if (each.box.max_x > (float)clip.left && each.box.min_x < (float)clip.right && each.box.max_y > (float)clip.top &&
        each.box.min_y < (float)clip.bottom) {
        list->quads[list->count++] = each;
    }
}

static void add_image(quad_list *list, const frame *scene, const placement *image)
{
    quad each = {image->region,           {image->x, image->y, image->x + image->width, image->y + image->height},
                 image->degrees,          gesso_color_to_bytes(image->tint),
                 .masked = image->masked, .clipped = image->clipped};
    if (!image->sliced) {
        each.filtered = !is_plain(&each) && image->width != (float)(image->region.right - image->region.left);
        add(list, scene, each);
        return;
    }
    for (int i = 0; i < 9; i++) {
        panel_piece piece = piece_of_panel(&scene->sheet, image, i);
        each.box = piece.box;
        each.region = piece.is_flat ? (gesso_pixel_box){0} : piece.region;
        each.is_stretched_piece = !piece.is_flat && (i / 3 == 1 || i % 3 == 1);
        each.tint = piece.is_flat ? piece.color : gesso_color_to_bytes(image->tint);
        add(list, scene, each);
    }
}

static void add_letters(quad_list *list, const frame *scene, const glyph *glyphs, const label *run)
{
    float pen = run->x;
    for (const char *letter = run->text; *letter; letter++) {
        const glyph *shape = &glyphs[(int)*letter];
        gesso_pixel_box region = shape->region;
        float x = roundf(pen) + shape->left;
        float y = run->y + shape->top;
        gesso_box box = {x, y, x + (float)(region.right - region.left), y + (float)(region.bottom - region.top)};
        add(list, scene,
            (quad){region, box, .tint = gesso_color_to_bytes(run->tint), .clipped = run->clipped, .is_glyph = true});
        pen += shape->advance;
    }
}

quad_list *list_quads(const frame *scene)
{
    quad_list *list = bench_alloc(sizeof *list);
    list->sheet = scene->sheet;
    glyph glyphs[128] = {0};
    if (scene->label_count) {
        paint_glyphs(&list->sheet, scene->font_size, glyphs);
    }
    for (int clipped = 0; clipped < 2; clipped++) {
        for (const placement *each = scene->placements; each < scene->placements + scene->count; each++) {
            if (each->clipped == clipped) {
                add_image(list, scene, each);
            }
        }
        for (const label *each = scene->labels; each < scene->labels + scene->label_count; each++) {
            if (each->clipped == clipped) {
                add_letters(list, scene, glyphs, each);
            }
        }
    }
    return list;
}

gesso_color32 straight_alpha(gesso_color32 premultiplied)
{
    int alpha = premultiplied.a ? premultiplied.a : 1;
    return (gesso_color32){(uint8_t)((premultiplied.r * 255 + alpha / 2) / alpha),
                           (uint8_t)((premultiplied.g * 255 + alpha / 2) / alpha),
                           (uint8_t)((premultiplied.b * 255 + alpha / 2) / alpha), premultiplied.a};
}
