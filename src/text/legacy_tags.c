// The tags of legacy text, which have to be closed and nested.
#include "text/engine.h"
#include "text/reader.h"

static const named_color COLORS[] = {{"aqua", 0x00FFFF},
                                     {"black", 0x000000},
                                     {"blue", 0x0000FF},
                                     {"brown", 0xA52A2A},
                                     {"cyan", 0x00FFFF},
                                     {"darkblue", 0x0000A0},
                                     {"fuchsia", 0xFF00FF},
                                     {"green", 0x008000},
                                     {"grey", 0x808080},
                                     {"lightblue", 0xADD8E6},
                                     {"lime", 0x00FF00},
                                     {"magenta", 0xFF00FF},
                                     {"maroon", 0x800000},
                                     {"navy", 0x000080},
                                     {"olive", 0x808000},
                                     {"orange", 0xFFA500},
                                     {"purple", 0x800080},
                                     {"red", 0xFF0000},
                                     {"silver", 0xC0C0C0},
                                     {"teal", 0x008080},
                                     {"white", 0xFFFFFF},
                                     {"yellow", 0xFFFF00},
                                     {NULL, 0}};

enum { BOLD, ITALIC, SIZE, COLOR, MATERIAL, TAG_COUNT };

static const struct {
    const char *name;
    format_member member;
} TAGS[TAG_COUNT] = {[BOLD] = {"b", FORMAT_MEMBER(bold)},
                     [ITALIC] = {"i", FORMAT_MEMBER(italic)},
                     [SIZE] = {"size", FORMAT_MEMBER(size)},
                     [COLOR] = {"color", FORMAT_MEMBER(color)},
                     [MATERIAL] = {"material", FORMAT_MEMBER(material)}};

// Only the member of the tag in question is taken from this.
static text_format opened(const text_format *present, const char *value)
{
    text_format format = *present;
    format.bold = format.italic.is_on = true;
    format.color = (tag_color){true, {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX}};
    gesso__parse_tag_color(value, COLORS, &format.color.value);
    float size = 0;
    if (gesso__parse_tag_numbers(value, &size, 1) && size > 0) {
        format.size = (text_length){.fixed = size};
    }
    return format;
}

bool gesso__apply_legacy_tag(text_reader *reader, const text_tag *tag)
{
    const tag_attribute *own = &tag->attributes[0];
    int kind = 0;
    while (kind < TAG_COUNT && strcmp(own->name, TAGS[kind].name) != 0) {
        kind++;
    }
    if (kind == TAG_COUNT || tag->bytes[0] == '#') {
        return !tag->is_closing && strcmp(own->name, "quad") == 0;
    }
    format_member member = TAGS[kind].member;
    if (!tag->is_closing) {
        text_format format = opened(&reader->format, own->value);
        gesso__open_member(reader, member, &format);
        return true;
    }
    uint32_t newest = reader->newest_saved[member.offset];
    reader->is_ill_nested = newest == 0 || newest != reader->job->engine->saved.count;
    gesso__close_member(reader, member);
    return true;
}
