// Which ASCII texts a font's ligatures and other substitutions leave alone, so that they need no shaping.
#include <hb-aat.h>
#include <hb-ot.h>

#include "text/font/file.h"

// Of the characters that make a ligature, the one that comes last here is blamed for it.
static const char COMMONEST_FIRST[] = " 0123456789etaoinsrhldcumpgwybvkxjqz.,:ETAOINSRHLDCUMPGWYBVKXJQZ-/%!?'()+fF"
                                      "\"#$&*;<=>@[\\]^_`{|}~";

// Whether no text made of the first `count` of `codes` can show a glyph that is not in `own`.
static bool stay_themselves(hb_font_t *font, const uint32_t *codes, int count, const hb_set_t *own)
{
    // The shaper applies these only round U+2044.
    static const hb_feature_t no_fractions[] = {{HB_TAG('f', 'r', 'a', 'c'), 0, 0, HB_FEATURE_GLOBAL_END},
                                                {HB_TAG('n', 'u', 'm', 'r'), 0, 0, HB_FEATURE_GLOBAL_END},
                                                {HB_TAG('d', 'n', 'o', 'm'), 0, 0, HB_FEATURE_GLOBAL_END}};
    hb_buffer_t *buffer = hb_buffer_create();
    hb_set_t *reachable = hb_set_create();
    hb_buffer_add_codepoints(buffer, codes, count, 0, count);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    // A text with no letters is shaped under the font's default script.
    hb_buffer_set_script(buffer, HB_SCRIPT_COMMON);
    hb_ot_shape_glyphs_closure(font, buffer, no_fractions, COUNT_OF(no_fractions), reachable);
    hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
    hb_ot_shape_glyphs_closure(font, buffer, no_fractions, COUNT_OF(no_fractions), reachable);
    bool stay = hb_set_allocation_successful(reachable) && hb_set_is_equal(reachable, own);
    hb_set_destroy(reachable);
    hb_buffer_destroy(buffer);
    return stay;
}

static void sift(font_file *file)
{
    file->is_sifted = true;
    if (hb_aat_layout_has_substitution(hb_font_get_face(file->shaper))) {
        return;
    }
    uint32_t inert[COUNT_OF(COMMONEST_FIRST)];
    int count = 0;
    hb_set_t *own = hb_set_create();
    for (const char *next = COMMONEST_FIRST; *next; next++) {
        hb_codepoint_t glyph = 0;
        inert[count] = (uint32_t)*next;
        hb_font_get_nominal_glyph(file->shaper, inert[count], &glyph);
        bool is_shared = hb_set_has(own, glyph);
        hb_set_add(own, glyph);
        if (stay_themselves(file->shaper, inert, count + 1, own)) {
            file->is_inert[inert[count++]] = true;
        } else if (!is_shared) {
            hb_set_del(own, glyph);
        }
    }
    file->is_inert['\n'] = true;
    hb_set_destroy(own);
}

bool gesso__may_substitute(font_asset *font, const char *text, size_t length)
{
    font_file *file = font->file;
    if (!file->is_sifted) {
        sift(file);
    }
    for (size_t i = 0; i < length; i++) {
        unsigned char code = (unsigned char)text[i];
        if (code >= COUNT_OF(file->is_inert) || !file->is_inert[code]) {
            return true;
        }
    }
    return false;
}
