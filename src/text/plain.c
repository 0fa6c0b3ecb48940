// Measuring one paragraph of plain ASCII straight from its bytes. Most labels are that, and most that are measured are
// not in view, so this finds the same lines as lines.c would with no record made for any character.
#include "text/shaping.h"

typedef struct plain_text {
    const unsigned char *bytes;
    uint32_t length;
    const text_run *run;
    const float *advances; // By byte.
    const float *kernings; // By character.
} plain_text;

// False if the character needs the long way.
static bool learn_advance(text_job *job, ascii_metrics *known, font_asset *font, uint32_t code)
{
    const font_glyph *glyph = is_plain_code(code, false) ? glyph_in(job->ui, font, code) : NULL;
    known->advances[code] = glyph ? glyph->metrics.advance * glyph->scale : 0;
    return known->advances[code] > 0;
}

static void kern(text_job *job, ascii_metrics *known, font_asset *font, const unsigned char pair[2], float kernings[2])
{
    const font_glyph *glyphs[2] = {glyph_in(job->ui, font, pair[0]), glyph_in(job->ui, font, pair[1])};
    gesso_glyph_adjustment by[2];
    if (gesso__kern(job->ui, glyphs[0], glyphs[1], by)) {
        kernings[0] += by[0].advance * glyphs[0]->scale;
        kernings[1] += by[1].advance * glyphs[1]->scale;
    } else {
        note_unkerned(job, known, pair[0], pair[1]);
    }
}

// The next character that is new, or may be kerned with the one before. The terminator is always new.
static size_t next_unknown(const ascii_metrics *known, const unsigned char *bytes, size_t i, bool kerns)
{
    while (known->advances[bytes[i]] > 0 && (!kerns || is_unkerned(known, bytes[i - 1], bytes[i]))) {
        i++;
    }
    return i;
}

static bool read_metrics(text_job *job, plain_text *text)
{
    font_asset *font = text->run->font;
    ascii_metrics *known = gesso__ascii_metrics(job, font);
    const unsigned char *bytes = text->bytes;
    if (!JOB_RESERVE(job, job->engine->kernings, text->length)) {
        return false;
    }
    float *kernings = memset(job->engine->kernings.items, 0, text->length * sizeof(float));
    bool kerns = kerns_in_font_units(job);
    for (size_t i = 0; i < text->length; i = next_unknown(known, bytes, i + 1, kerns)) {
        if (known->advances[bytes[i]] <= 0 && !learn_advance(job, known, font, bytes[i])) {
            return false;
        }
        if (kerns && i > 0) {
            kern(job, known, font, &bytes[i - 1], &kernings[i - 1]);
        }
    }
    text->advances = known->advances;
    text->kernings = kernings;
    return true;
}

// Where a line that starts at `first` ends, if character `at` is too much for it.
static uint32_t wrap_point(const text_job *job, const plain_text *text, uint32_t first, uint32_t at)
{
    uint32_t end = at;
    while (end > first && !gesso__breaks_after_ascii(&job->settings, text->bytes, end - 1)) {
        end--;
    }
    return end > first ? end : at;
}

// A line's `reach` is right only if it does not wrap.
static void fill_line(const text_job *job, const plain_text *text, text_line *line, float limit, bool wrapping)
{
    static const float IS_SPACE[256] = {[' '] = FLT_MAX}; // A branch on spaces would often be mispredicted.
    float scale = text->run->scale * text->run->stretch;
    float spacing = text->run->spacing;
    float pen = 0;
    float fitting = 0;
    float visible = 0;
    float overflow = INFINITY;
    for (size_t i = line->first; i < text->length; i++) {
        float advance = text->advances[text->bytes[i]];
        float reach = pen + advance * scale;
        if (reach <= limit) {
            fitting = max_float(fitting, reach);
        } else {
            overflow = min_float(reach, overflow);
            if (wrapping && text->bytes[i] != ' ' && i > line->first) {
                line->end = wrap_point(job, text, line->first, (uint32_t)i);
                break;
            }
        }
        visible = max_float(visible, reach - IS_SPACE[text->bytes[i]]);
        pen += (advance + text->kernings[i]) * scale + spacing;
    }
    line->fitting_reach = fitting;
    line->reach = visible;
    line->overflow_reach = overflow;
}

static void break_lines(text_job *job, const plain_text *text, float width, bool wrapping)
{
    text_layout *layout = job->layout;
    float limit = line_limit(width, job->settings.values.horizontal_alignment);
    float gap = gesso__line_gap(job);
    text_line line = {.ascender = text->run->ascender, .descender = text->run->descender};
    for (layout->lines.count = 0; line.first < text->length; line.first = line.end) {
        line.end = text->length;
        fill_line(job, text, &line, limit, wrapping);
        line.visible_end = line.end;
        if (!JOB_PUSH(job, layout->lines, line)) {
            return;
        }
        line.baseline = baseline_below(job, &line, line_step(job, &line, &line, gap), false);
    }
}

static bool has_plain_settings(const text_settings *settings)
{
    const gesso_text *values = &settings->values;
    return !settings->is_legacy && !values->enable_auto_sizing && values->first_visible_character == 0 &&
           values->word_spacing == 0 && !keeps_white_space(values);
}

bool gesso__break_plain_text(text_job *job, float width, bool wrapping)
{
    const gesso_text *values = &job->settings.values;
    plain_text text = {(const unsigned char *)values->text, (uint32_t)strlen(values->text), NULL, NULL, NULL};
    if (!has_plain_settings(&job->settings) || !gesso__start_layout(job, text.length)) {
        return false;
    }
    text.run = gesso__plain_run(job, text.length);
    if (!text.run || !read_metrics(job, &text)) {
        return false;
    }
    job->layout->characters.count = 0;
    gesso__scale_text(job, (text_fit){.size = values->font_size});
    break_lines(job, &text, width, wrapping);
    return true;
}
