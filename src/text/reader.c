#include "text/reader.h"

#include <utf8proc.h>

#include "base/number.h"
#include "text/engine.h"
#include "text/unicode.h"

void gesso__shift_script(text_format *format, bool raises)
{
    const gesso_face_metrics *face = &format->face.font->info.face;
    float size = raises ? face->superscript_size : face->subscript_size;
    format->script.scale *= size > 0 ? min_float(size, 1) : 1;
    format->script.shift +=
        (raises ? face->superscript_offset : face->subscript_offset) * face_scale(face, format->script.scale);
}

text_format gesso__own_format(const text_settings *settings, font_asset *font)
{
    const gesso_text *values = &settings->values;
    int32_t style = values->font_style;
    text_format format = {.face = {font, values->material.id ? values->material : font->links.material},
                          .size = {.per_font_size = 1},
                          .script = {.scale = 1},
                          .italic = {.is_on = style & GESSO_STYLE_ITALIC},
                          .underline = {.is_on = style & GESSO_STYLE_UNDERLINE},
                          .strikethrough = {.is_on = style & GESSO_STYLE_STRIKETHROUGH},
                          .highlight = {.is_on = style & GESSO_STYLE_HIGHLIGHT},
                          .color = {.value = {.a = UINT8_MAX}},
                          .weight = values->font_weight,
                          .alignment = -1,
                          .stretch = 1,
                          .bold = style & GESSO_STYLE_BOLD,
                          .upper_case = style & GESSO_STYLE_UPPER_CASE,
                          .lower_case = style & GESSO_STYLE_LOWER_CASE,
                          .small_caps = style & GESSO_STYLE_SMALL_CAPS};
    if (style & (GESSO_STYLE_SUPERSCRIPT | GESSO_STYLE_SUBSCRIPT)) {
        gesso__shift_script(&format, style & GESSO_STYLE_SUPERSCRIPT);
    }
    return format;
}

void gesso__open_member(text_reader *reader, format_member member, const text_format *changed)
{
    text_engine *engine = reader->job->engine;
    char *present = (char *)&reader->format + member.offset;
    saved_member saved = {.previous = reader->newest_saved[member.offset]};
    memcpy(saved.bytes, present, member.size);
    if (JOB_PUSH(reader->job, engine->saved, saved)) {
        reader->newest_saved[member.offset] = engine->saved.count;
        memcpy(present, (const char *)changed + member.offset, member.size);
        reader->format_changed = true;
    }
}

void gesso__close_member(text_reader *reader, format_member member)
{
    text_engine *engine = reader->job->engine;
    uint32_t newest = reader->newest_saved[member.offset];
    if (newest) {
        const saved_member *saved = &engine->saved.items[newest - 1];
        memcpy((char *)&reader->format + member.offset, saved->bytes, member.size);
        reader->newest_saved[member.offset] = saved->previous;
        reader->format_changed = true;
        engine->saved.count -= newest == engine->saved.count;
    }
}

void gesso__close_link(text_reader *reader)
{
    text_layout *layout = reader->job->layout;
    if (reader->open_link) {
        text_link *link = &layout->links.items[reader->open_link - 1];
        link->end = layout->characters.count;
        link->end_offset = reader->offset;
        reader->open_link = 0;
    }
}

static void change_case(const text_format *format, text_character *character)
{
    int32_t code = (int32_t)character->code;
    if (format->upper_case) {
        code = utf8proc_toupper(code);
    } else if (format->lower_case) {
        code = utf8proc_tolower(code);
    } else if (format->small_caps && utf8proc_toupper(code) != code) {
        code = utf8proc_toupper(code);
        character->flags |= CHARACTER_SMALL_CAP;
    }
    character->code = (uint32_t)code;
}

void gesso__read_character(text_reader *reader, uint32_t code)
{
    text_job *job = reader->job;
    text_layout *layout = job->layout;
    bool is_markup = !job->settings.values.literal && !job->settings.is_legacy;
    // Styles can make more characters than there are bytes.
    if ((code == END_OF_TEXT && is_markup) || layout->characters.count == GESSO_LONGEST_TEXT ||
        (reader->format_changed && !JOB_PUSH(job, layout->formats, reader->format))) {
        reader->has_ended = true;
        return;
    }
    text_character character = {.code = code,
                                .offset = reader->offset,
                                .run = layout->formats.count - 1,
                                .flags = reader->has_event ? CHARACTER_MOVES_PEN : 0};
    change_case(&reader->format, &character);
    reader->has_ended = !JOB_PUSH(job, layout->characters, character);
    reader->format_changed = reader->has_event;
    if (reader->has_event) {
        reader->format.event = (format_event){0};
        reader->has_event = false;
    }
}

static bool read_hex(const char *text, size_t digits, uint32_t *code)
{
    uint64_t number = 0;
    size_t present = 0;
    while (present < digits && text[present]) {
        present++;
    }
    bool is_sound = present == digits && gesso__parse_hex(text, digits, &number);
    *code = (uint32_t)number;
    return is_sound;
}

// \uXXXX, two of which may make a surrogate pair, or \UXXXXXXXX.
static size_t read_code_escape(const char *text, uint32_t *code)
{
    size_t size = text[1] == 'u' ? 6 : 10;
    if (!read_hex(text + 2, size - 2, code)) {
        return 0;
    }
    uint32_t low = 0;
    if (*code >> 10 == 0x36 && text[size] == '\\' && text[size + 1] == 'u' && read_hex(text + size + 2, 4, &low) &&
        low >> 10 == 0x37) {
        *code = 0x10000 + ((*code & 0x3FF) << 10 | (low & 0x3FF));
        size += 6;
    }
    if (*code > 0x10FFFF || !utf8proc_codepoint_valid((int32_t)*code)) {
        *code = REPLACEMENT_CHARACTER;
    }
    return size;
}

// The length of the escape that starts at a backslash, or 0 if none does.
static size_t read_escape(const text_settings *settings, const char *text, uint32_t *code)
{
    static const char LETTERS[] = "nrtv\\";
    static const char CONTROLS[] = "\n\r\t\v\\";
    if (settings->is_legacy || settings->values.literal || !text[1]) {
        return 0;
    }
    if (text[1] == 'u' || text[1] == 'U') {
        return read_code_escape(text, code);
    }
    const char *letter = settings->values.parse_ctrl_characters ? strchr(LETTERS, text[1]) : NULL;
    if (!letter) {
        return 0;
    }
    *code = (uint32_t)CONTROLS[letter - LETTERS];
    return 2;
}

// The length of the tag that starts at a bracket, or 0 if it is only text.
static size_t read_tag(text_reader *reader, const char *text)
{
    const text_settings *settings = &reader->job->settings;
    text_tag tag;
    if (!settings->values.rich_text || settings->values.literal || reader->is_ill_nested ||
        !gesso__scan_tag(text, &tag)) {
        return 0;
    }
    bool applied = settings->is_legacy ? gesso__apply_legacy_tag(reader, &tag) : gesso__apply_tag(reader, &tag);
    return applied ? tag.size : 0;
}

static size_t read_piece(text_reader *reader, const char *text, size_t length)
{
    uint32_t code = (unsigned char)*text;
    size_t size = code == '<' ? read_tag(reader, text) : 0;
    if (size) {
        return size;
    }
    size = code == '\\' ? read_escape(&reader->job->settings, text, &code) : 0;
    if (!size) {
        size = gesso__decode_utf8(text, length, &code);
    }
    gesso__read_character(reader, code);
    return size;
}

void gesso__read_markup(text_reader *reader, const char *text)
{
    size_t length = strlen(text);
    for (size_t at = 0; at < length && !reader->has_ended;) {
        at += read_piece(reader, text + at, length - at);
        // All that a style expands to stands at its tag.
        if (reader->depth == 0 && !reader->has_ended) {
            reader->offset = (uint32_t)at;
        }
    }
}

// Returns false if the tags of a legacy text prove not to be nested. `is_ill_nested` leaves them as text.
static bool read_all(text_job *job, bool is_ill_nested)
{
    text_layout *layout = job->layout;
    layout->formats.count = 1;
    layout->characters.count = layout->links.count = layout->link_ids.count = job->engine->saved.count = 0;
    text_reader reader = {.job = job, .format = layout->formats.items[0], .is_ill_nested = is_ill_nested};
    gesso__read_markup(&reader, job->settings.values.text);
    gesso__close_link(&reader);
    if (JOB_PUSH(job, layout->characters, (text_character){.offset = reader.offset})) {
        layout->characters.count--;
    }
    return !job->settings.is_legacy || (!reader.is_ill_nested && job->engine->saved.count == 0);
}

void gesso__read_text(text_job *job)
{
    if (!read_all(job, false)) {
        read_all(job, true);
    }
}
