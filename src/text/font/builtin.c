// The embedded font, which measures as TextMeshPro's default does.
#include "text/font/library.h"

extern const char gesso__builtin_bold[], gesso__builtin_italic[], gesso__builtin_bolditalic[];
extern const size_t gesso__builtin_bold_size, gesso__builtin_italic_size, gesso__builtin_bolditalic_size;

static const char NAME[] = "LiberationSans SDF";

static const gesso_face_metrics FACE = {.point_size = 86,
                                        .scale = 1,
                                        .line_height = 98.8916F,
                                        .ascent = 77.853516F,
                                        .descent = -18.22461F,
                                        .cap_line = 59,
                                        .mean_line = 45,
                                        .superscript_offset = 77.853516F,
                                        .superscript_size = 0.5F,
                                        .subscript_offset = -18.22461F,
                                        .subscript_size = 0.5F,
                                        .underline_offset = -12.261719F,
                                        .underline_thickness = 6.298828F,
                                        .strikethrough_offset = 18,
                                        .tab_width = 24};

// That font was baked with hinting, which made these advances other than the nearest whole number.
static const uint8_t HINTED_ADVANCES[128] = {
    ['!'] = 28, ['M'] = 71, ['T'] = 52, ['W'] = 85, ['X'] = 58, ['Y'] = 56, ['^'] = 38,
    ['f'] = 25, ['j'] = 20, ['k'] = 44, ['m'] = 74, ['w'] = 61, ['y'] = 41, ['z'] = 42};

void gesso__fit_builtin_glyph(font_glyph *glyph)
{
    gesso_box ink = ink_of(&glyph->metrics);
    float left = round_half_up(ink.min_x);
    float top = round_half_up(ink.max_y);
    bool hinted = glyph->code < COUNT_OF(HINTED_ADVANCES) && HINTED_ADVANCES[glyph->code];
    glyph->metrics =
        (gesso_glyph_metrics){round_half_up(ink.max_x) - left, top - round_half_up(ink.min_y), left, top,
                              hinted ? (float)HINTED_ADVANCES[glyph->code] : round_half_up(glyph->metrics.advance)};
}

gesso_font gesso_font_builtin(gesso_context *ui)
{
    if (!find_font(ui, ui->fonts->builtin)) {
        gesso_font_info info = gesso_font_info_default();
        info.name = NAME;
        info.use_builtin_file = true;
        info.face = FACE;
        info.shape_all_scripts = false;
        ui->fonts->builtin = gesso__add_font(ui, &info);
        font_asset *font = find_font(ui, ui->fonts->builtin);
        if (font) {
            font->head.serial = 0; // It counts as the oldest of its name, however late it is first wanted.
        }
    }
    return ui->fonts->builtin;
}

font_asset *gesso__builtin_face(gesso_context *ui, bool bold, bool italic)
{
    size_t index = bold && italic ? 2 : italic;
    gesso_font *face = &ui->fonts->builtin_faces[index];
    if (!find_font(ui, *face)) {
        const char *const files[] = {gesso__builtin_bold, gesso__builtin_italic, gesso__builtin_bolditalic};
        const size_t sizes[] = {gesso__builtin_bold_size, gesso__builtin_italic_size, gesso__builtin_bolditalic_size};
        gesso_font_info info = gesso_font_info_default();
        info.bytes = files[index];
        info.size = sizes[index];
        info.borrow_bytes = true;
        info.shape_all_scripts = false;
        *face = gesso__add_font(ui, &info);
    }
    return face->id ? find_font(ui, *face) : gesso__fonts_out_of_memory(ui);
}

gesso_font gesso_font_find(gesso_context *ui, const char *name)
{
    gesso_font font = {gesso__asset_named(ui, &ui->fonts->fonts, name)};
    return !font.id && name && strcmp(name, NAME) == 0 ? gesso_font_builtin(ui) : font;
}

font_asset *gesso__font_or_default(gesso_context *ui, gesso_font font)
{
    font_asset *found = find_font(ui, font);
    found = found ? found : find_font(ui, ui->fonts->settings.default_font);
    found = found ? found : find_font(ui, gesso_font_builtin(ui));
    return found ? found : gesso__fonts_out_of_memory(ui);
}
