// Puts glyphs into a mesh. The brush chooses between cached coverage, distance field and colour picture, sets the
// mesh's texture and material, and pins what it uses. A failure is left in the mesh.
//
// Glyphs are drawn in the order given, and each change of font or material may start a part, so give those of the
// main font first.
#ifndef GESSO_TEXT_FONT_BRUSH_H
#define GESSO_TEXT_FONT_BRUSH_H

#include "graphic/mesh.h"
#include "text/font/font.h"

// A material as it applies to the glyphs of one font.
typedef struct glyph_paint {
    field_material field; // With lengths in font units.
    gesso_vec2 vertex_offset;
    float padding;          // P: how far a quad reaches beyond the ink, in font units,
    float style_padding[2]; // and Q, how much further to the left and right: regular, then bold.
    bool plain;             // It is one colour with a sharp edge.
    bool textured;          // It reads the `face` of a placing.
} glyph_paint;

// Start from {.ui, .mesh, .input, .extra_padding}. Only to measure quads, `mesh` and `input` may be null.
typedef struct glyph_brush {
    gesso_context *ui;
    gesso_mesh *mesh;
    const gesso_mesh_input *input;
    bool extra_padding;

    // What was last worked out.
    const font_asset *font;
    gesso_material material;
    const glyph_paint *paint; // Only one brush is in use at a time.
    float field_scale;
    uint32_t field_material;
} glyph_brush;

// Lengths are in the node's space.
typedef struct glyph_placing {
    const font_glyph *glyph;
    gesso_material material; // The text's or its tag's, else the `links.material` of the text's font. Zero is plain.
    gesso_vec2 pen;          // On the baseline, with all shifts counted in.
    float scale;             // k, with the glyph's own scale counted in.
    float stretch;           // Multiplies x; normally 1.
    float slant, slant_base; // Italic: x += slant (height above the baseline - slant_base).
    float rotation;          // In degrees, anticlockwise about the quad's centre.
    bool bold;               // To be imitated.
    gesso_color32 colors[4]; // Lower left, upper left, upper right, lower right. A colour glyph takes only the alpha.
    gesso_box face;          // The part of a face or outline texture that it shows: {0, 0, 1, 1} for all.
} glyph_placing;

// The corners of the glyph's quad as TextMeshPro has it, in the order of `colors`, whichever way it is drawn.
void gesso__glyph_corners(glyph_brush *brush, const glyph_placing *placing, gesso_vec2 corners[4]);

// How far beyond the ink, in font units, a glyph's quad may reach under any material, and how far that material
// moves it, in the node's units. For bounds, add a pixel for snapping.
float gesso__most_padding(const font_asset *font);
gesso_vec2 gesso__vertex_offset(const gesso_context *ui, gesso_material material);

// Draws nothing for a glyph with no ink.
void gesso__draw_glyph(glyph_brush *brush, const glyph_placing *placing);

// An underline or strikethrough that fills `bar`, before padding. Of `placing` it takes the material, scale and
// colours, and the glyph, which is the font's `_`. If that is null the bar is a plain quad.
void gesso__draw_bar(glyph_brush *brush, const glyph_placing *placing, gesso_box bar);

// A quad with no texture, such as a highlight.
void gesso__draw_plain_quad(glyph_brush *brush, gesso_box box, gesso_color32 color);

// `corners` and `colors` are in the order above.
void gesso__draw_text_sprite(glyph_brush *brush, sprite_match sprite, const gesso_vec2 corners[4],
                             const gesso_color32 colors[4]);

// A hinted glyph of legacy text. `pen` is in the canvas's pixels, which are the node's units times the input's
// `scale_factor`, and is rounded to whole ones.
void gesso__draw_pixel_glyph(glyph_brush *brush, const font_glyph *glyph, pixel_style style, gesso_vec2 pen,
                             gesso_color32 color);

#endif
