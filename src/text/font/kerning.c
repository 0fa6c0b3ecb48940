// Kerning, from a font's tables or else from its file.
#include "text/font/file.h"
#include "text/font/library.h"
#include "text/font/script.h"

enum { KERNING_BITS = 12 };

typedef struct kerned_pair {
    uint32_t first, second; // The glyphs' serials.
    gesso_glyph_adjustment adjustments[2];
} kerned_pair;

// HarfBuzz's own guess would also set a language, from the locale and through a table that all threads share.
static hb_script_t script_of_pair(const uint32_t codes[2])
{
    hb_script_t script = script_of(codes[script_of(codes[0]) == HB_SCRIPT_COMMON]);
    // Many fonts kern digits and punctuation only under Latin.
    return script == HB_SCRIPT_COMMON ? HB_SCRIPT_LATIN : script;
}

// Shaping the two alone reads the GPOS table or the kern table, whichever the font has.
static void shape_pair(hb_buffer_t *buffer, const font_glyph *first, const font_glyph *second,
                       gesso_glyph_adjustment adjustments[2])
{
    static const hb_feature_t no_ligatures[] = {{HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END},
                                                {HB_TAG('c', 'l', 'i', 'g'), 0, 0, HB_FEATURE_GLOBAL_END},
                                                {HB_TAG('c', 'a', 'l', 't'), 0, 0, HB_FEATURE_GLOBAL_END}};
    const font_file *file = first->font->file;
    const uint32_t codes[2] = {first->code, second->code};
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, codes, 2, 0, 2);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, script_of_pair(codes));
    hb_shape(file->shaper, buffer, no_ligatures, COUNT_OF(no_ligatures));
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    if (count != 2 || glyphs[0].codepoint != first->file_index || glyphs[1].codepoint != second->file_index ||
        places[0].x_advance == 0 || places[1].x_advance == 0) {
        return;
    }
    // HarfBuzz shares a kern table's value between the two. It belongs to the first, in case a line ends there.
    const hb_position_t moved[2] = {places[1].x_offset, -places[1].x_offset};
    for (size_t i = 0; i < 2; i++) {
        hb_position_t extra =
            places[i].x_advance + moved[i] - hb_font_get_glyph_h_advance(file->shaper, glyphs[i].codepoint);
        adjustments[i].advance = round_half_up((float)extra * file->to_font_units * 64) / 64; // As Unity keeps them.
        adjustments[i].y = (float)places[i].y_offset * file->to_font_units;
    }
    adjustments[0].x = (float)places[0].x_offset * file->to_font_units;
}

// There are too many pairs of ideographs or Hangul to remember, and fonts do not kern them.
static bool is_kerned_in_files(const font_glyph *glyph)
{
    uint32_t code = glyph->code;
    return glyph->file_index && code && !(code >= 0x3400 && code <= 0x9FFF) && !(code >= 0xAC00 && code <= 0xD7A3);
}

static void look_up(gesso_context *ui, const font_glyph *first, const font_glyph *second, kerned_pair *pair)
{
    *pair = (kerned_pair){.first = first->serial, .second = second->serial};
    const uint32_t key[2] = {first->index, second->index};
    const map_value *entry = gesso__map_find(&first->font->tables->pairs, key, sizeof key);
    if (entry) {
        const gesso_glyph_pair *row = entry->pointer;
        pair->adjustments[0] = row->first;
        pair->adjustments[1] = row->second;
    } else if (!(first->baked && second->baked) && is_kerned_in_files(first) && is_kerned_in_files(second)) {
        shape_pair(ui->fonts->rasterizer->pair, first, second, pair->adjustments);
    }
}

static bool moves(gesso_glyph_adjustment adjustment)
{
    return adjustment.advance != 0 || adjustment.x != 0 || adjustment.y != 0;
}

bool gesso__kern(gesso_context *ui, const font_glyph *first, const font_glyph *second,
                 gesso_glyph_adjustment adjustments[2])
{
    font_library *library = ui->fonts;
    adjustments[0] = adjustments[1] = (gesso_glyph_adjustment){0};
    if (first->font != second->font) {
        return false;
    }
    if (!library->kerning) {
        library->kerning = gesso__alloc_zeroed(&ui->allocator, 1 << KERNING_BITS, sizeof *library->kerning);
        if (!library->kerning) {
            return gesso__fonts_out_of_memory(ui);
        }
    }
    // Serials count up as characters are first met, so the pairs of a small alphabet seldom collide.
    kerned_pair *pair = &library->kerning[(first->serial * 67 + second->serial) & ((1 << KERNING_BITS) - 1)];
    if (pair->first != first->serial || pair->second != second->serial) {
        look_up(ui, first, second, pair);
    }
    adjustments[0] = pair->adjustments[0];
    adjustments[1] = pair->adjustments[1];
    return moves(adjustments[0]) || moves(adjustments[1]);
}

int32_t gesso__pixel_kerning(gesso_context *ui, const font_glyph *first, const font_glyph *second, int32_t size)
{
    const font_asset *font = first->font;
    float kerning = 0;
    if (font == second->font && first->file_index && second->file_index) {
        // Unity's legacy text reads only the kern table.
        FT_Vector pair = {0};
        FT_Get_Kerning(font->file->face, first->file_index, second->file_index, FT_KERNING_UNSCALED, &pair);
        kerning = (float)pair.x * font->file->to_font_units;
    } else {
        gesso_glyph_adjustment adjustments[2];
        gesso__kern(ui, first, second, adjustments);
        kerning = adjustments[0].advance;
    }
    return whole_pixels(font, kerning, size);
}
