// Fonts whose shapes are known exactly, and ways of showing text in them.
#ifndef GESSO_TESTS_FONT_SAMPLES_H
#define GESSO_TESTS_FONT_SAMPLES_H

#include "support/check.h"

#define CJK_FONT_FILE "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
#define DEJAVU_FONT_FILE "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define EMOJI_FONT_FILE "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"

typedef struct sample_file {
    uint8_t bytes[1024];
    size_t size;
} sample_file;

// A TrueType file with 1000 units an em, an ascent of 1000, no descent, and advances of 1000.
// A is a cross of two overlapping contours: x 100..900 by y 400..600, and x 400..600 by y 100..900.
// B is the square 200..800. C is a colour glyph: a red B under a blue A.
sample_file sample_font_file(void);
gesso_font sample_font(gesso_context *ui);

// A baked font of point size 40 and padding 7, whose only character is B, as above.
gesso_font sample_baked_font(gesso_context *ui);

// The bytes of an installed font, for free(). Skips the test if it is missing.
gesso_font_info installed_font(const char *path);

// Writes `count` successive characters, all from U+0800 to U+FFFF, at three bytes each.
void spell_run(char *text, uint32_t first_code, size_t count);

// White text that starts at the screen's top-left corner.
gesso_node show_sample(gesso_context *ui, const char *text, gesso_font font, float size, gesso_material material);

// Updates and draws the screen as premultiplied RGBA, for free().
gesso_color32 *draw_sample(gesso_context *ui);

#endif
