// The tags of `text`, as TextMeshPro has them.
#include <stdlib.h>

#include "base/ascii.h"
#include "base/number.h"
#include "text/reader.h"
#include "text/unicode.h"

enum { DEEPEST_STYLE = 4, SPRITE_CHARACTER = 0xFFFC };

static const named_color COLORS[] = {{"red", 0xFF0000},
                                     {"green", 0x00FF00},
                                     {"blue", 0x0000FF},
                                     {"black", 0x000000},
                                     {"white", 0xFFFFFF},
                                     {"yellow", 0xFFEB04},
                                     {"orange", 0xFF8000},
                                     {"purple", 0xA020F0},
                                     {"grey", 0x808080},
                                     {"lightblue", 0xADD8E6},
                                     {NULL, 0}};

// One tag that is being applied.
typedef struct tag_use {
    text_reader *reader;
    const text_tag *tag;
    const char *value;
    text_format *format; // A copy of the reader's, of which the rule's member is taken if all goes well.
    void *member;        // That member.
    uint32_t detail;     // The rule's.
} tag_use;

typedef struct tag_rule {
    const char *name;
    bool (*open)(const tag_use *use);
    format_member member; // Of size 0 for a tag that changes none.
    uint32_t detail;
    void (*close)(text_reader *reader); // Optional: what closing does besides putting the member back.
} tag_rule;

// The details of tags that take a length.
enum { TAKES_PERCENT = 1, SETS_PEN = 2, MOVES_PEN = 4, LEFT = 8, RIGHT = 16 };

static bool open_switch(const tag_use *use)
{
    *(bool *)use->member = true;
    return true;
}

static bool open_italic(const tag_use *use)
{
    use->format->italic.is_on = true;
    use->format->italic.has_slant =
        gesso__parse_tag_numbers(gesso__tag_value(use->tag, "angle"), &use->format->italic.slant, 1);
    return true;
}

static bool open_script(const tag_use *use)
{
    gesso__shift_script(use->format, use->detail);
    return true;
}

static bool open_bar(const tag_use *use)
{
    text_bar bar = {.is_on = true};
    const char *color = use->value ? use->value : gesso__tag_value(use->tag, "color");
    bar.color.is_set = gesso__parse_tag_color(color, COLORS, &bar.color.value);
    float sides[4];
    if (gesso__parse_tag_numbers(gesso__tag_value(use->tag, "padding"), sides, 4)) {
        bar.padding = (gesso_edges){.left = sides[0], .right = sides[1], .top = sides[2], .bottom = sides[3]};
    }
    *(text_bar *)use->member = bar;
    return !color || bar.color.is_set;
}

static bool open_color(const tag_use *use)
{
    use->format->color.is_set = true;
    return gesso__parse_tag_color(use->value, COLORS, &use->format->color.value);
}

static bool open_alpha(const tag_use *use)
{
    uint64_t alpha = 0;
    bool is_sound =
        use->value && strlen(use->value) == 3 && use->value[0] == '#' && gesso__parse_hex(use->value + 1, 2, &alpha);
    use->format->color.value.a = (uint8_t)alpha;
    return is_sound;
}

static bool is_tinted(const text_tag *tag)
{
    float tint = 0;
    return gesso__parse_tag_numbers(gesso__tag_value(tag, "tint"), &tint, 1) && tint != 0;
}

static bool open_gradient(const tag_use *use)
{
    use->format->gradient.colors = use->value ? gesso__gradient_named(use->reader->job->ui, use->value) : NULL;
    use->format->gradient.tints = is_tinted(use->tag);
    return use->format->gradient.colors != NULL;
}

static bool open_number(const tag_use *use)
{
    return gesso__parse_tag_numbers(use->value, use->member, 1);
}

static bool open_weight(const tag_use *use)
{
    float weight = 0;
    bool is_sound = gesso__parse_tag_numbers(use->value, &weight, 1) && weight >= 100 && weight <= 900;
    use->format->weight = is_sound ? (int32_t)weight : 0;
    return is_sound;
}

static bool open_size(const tag_use *use)
{
    float number = 0;
    length_unit unit = UNIT_PLAIN;
    if (!gesso__parse_tag_length(use->value, &number, &unit)) {
        return false;
    }
    if (unit == UNIT_PLAIN) {
        use->format->size = (text_length){number, use->value[0] == '+' || use->value[0] == '-' ? 1.0F : 0.0F, 0};
    } else {
        use->format->size = (text_length){.per_font_size = unit == UNIT_EM ? number : number / 100};
    }
    return true;
}

// `whole` is what 100% stands for, or null if that means nothing here.
static bool read_length(const tag_use *use, const char *value, const text_length *whole, text_length *length)
{
    float number = 0;
    length_unit unit = UNIT_PLAIN;
    if (!gesso__parse_tag_length(value, &number, &unit)) {
        return false;
    }
    if (unit != UNIT_PERCENT) {
        *length = unit == UNIT_EM ? length_times(use->format->size, number) : (text_length){.fixed = number};
    } else if (whole) {
        *length = length_times(*whole, number / 100);
    }
    return unit != UNIT_PERCENT || whole;
}

static const text_length AREA_WIDTH = {.per_area_width = 1};

static bool open_length(const tag_use *use)
{
    text_length length;
    if (!read_length(use, use->value, use->detail & TAKES_PERCENT ? &AREA_WIDTH : NULL, &length)) {
        return false;
    }
    if (use->member) {
        *(text_length *)use->member = length;
    }
    if (use->detail & (SETS_PEN | MOVES_PEN)) {
        format_event *event = &use->reader->format.event;
        event->pen = use->detail & SETS_PEN ? length : length_sum(event->pen, length);
        event->sets_pen |= (use->detail & SETS_PEN) != 0;
        use->reader->has_event = use->reader->format_changed = true;
    }
    return true;
}

static bool open_margin(const tag_use *use)
{
    const char *left = use->value && use->detail & LEFT ? use->value : gesso__tag_value(use->tag, "left");
    const char *right = use->value && use->detail & RIGHT ? use->value : gesso__tag_value(use->tag, "right");
    return (left || right) && (!left || read_length(use, left, &AREA_WIDTH, &use->format->margin.left)) &&
           (!right || read_length(use, right, &AREA_WIDTH, &use->format->margin.right));
}

static bool open_line_height(const tag_use *use)
{
    const gesso_face_metrics *face = &use->format->face.font->info.face;
    text_length whole = length_times(use->format->size, face->line_height * face_scale(face, 1));
    use->format->line_height.is_set = true;
    return read_length(use, use->value, &whole, &use->format->line_height.step);
}

static bool is_word(const char *value, const char *word)
{
    return value && equals_in_any_case(value, strlen(value), word);
}

static bool open_alignment(const tag_use *use)
{
    static const char *const NAMES[] = {"left", "center", "right", "justified", "flush"};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(NAMES); i++) {
        if (is_word(use->value, NAMES[i])) {
            use->format->alignment = i;
            return true;
        }
    }
    return false;
}

static bool open_font(const tag_use *use)
{
    text_job *job = use->reader->job;
    font_choice face = job->layout->formats.items[0].face;
    if (!is_word(use->value, "default")) {
        gesso_font font = use->value ? gesso_font_find(job->ui, use->value) : (gesso_font){0};
        face.font = font.id ? gesso__font_or_default(job->ui, font) : NULL;
        if (!face.font) {
            return false;
        }
        face.material = face.font->links.material;
    }
    const char *material = gesso__tag_value(use->tag, "material");
    if (material) {
        face.material = gesso_material_find(job->ui, material);
    }
    use->format->face = face;
    return !material || face.material.id;
}

static bool open_material(const tag_use *use)
{
    gesso_material material = use->value ? gesso_material_find(use->reader->job->ui, use->value) : (gesso_material){0};
    use->format->material = (font_choice){use->format->face.font, material};
    return material.id || is_word(use->value, "default");
}

static void expand(text_reader *reader, const char *markup)
{
    text_job *job = reader->job;
    if (reader->depth < DEEPEST_STYLE && job->expanded <= MOST_TEXT_WORK) {
        job->expanded += strlen(markup) + 1;
        reader->depth++;
        gesso__read_markup(reader, markup);
        reader->depth--;
    }
}

static bool open_style(const tag_use *use)
{
    text_reader *reader = use->reader;
    const text_style *style = use->value ? gesso__style_named(reader->job->ui, use->value) : NULL;
    if (!style) {
        return false;
    }
    reader->closings[reader->style_count++ % COUNT_OF(reader->closings)] = style->closing;
    expand(reader, style->opening);
    return true;
}

static void close_style(text_reader *reader)
{
    if (reader->style_count > 0) {
        expand(reader, reader->closings[--reader->style_count % COUNT_OF(reader->closings)]);
    }
}

static void close_cspace(text_reader *reader)
{
    text_layout *layout = reader->job->layout;
    if (layout->characters.count > 0) {
        layout->characters.items[layout->characters.count - 1].flags |= CHARACTER_ENDS_CSPACE;
    }
}

static bool open_character(const tag_use *use)
{
    gesso__read_character(use->reader, use->detail);
    return true;
}

static bool open_verbatim(const tag_use *use)
{
    use->reader->is_verbatim = true;
    return true;
}

static void close_verbatim(text_reader *reader)
{
    reader->is_verbatim = false;
}

static bool open_page(const tag_use *use)
{
    text_reader *reader = use->reader;
    reader->format.event.starts_page = reader->has_event = reader->format_changed = true;
    return true;
}

static bool open_link(const tag_use *use)
{
    text_reader *reader = use->reader;
    text_layout *layout = reader->job->layout;
    const char *id = use->value ? use->value : gesso__tag_value(use->tag, "href");
    id = id ? id : "";
    uint32_t size = (uint32_t)strlen(id) + 1;
    gesso__close_link(reader);
    text_link link = {.first = layout->characters.count,
                      .start_offset = reader->offset + (reader->depth ? 0 : (uint32_t)use->tag->size),
                      .id = layout->link_ids.count};
    if (JOB_RESERVE(reader->job, layout->link_ids, link.id + size) && JOB_PUSH(reader->job, layout->links, link)) {
        memcpy(layout->link_ids.items + link.id, id, size);
        layout->link_ids.count += size;
        reader->open_link = layout->links.count;
    }
    return true;
}

static bool open_anchor(const tag_use *use)
{
    return gesso__tag_value(use->tag, "href") && open_link(use);
}

static bool is_sprite_index(const sprites_asset *sprites, float index)
{
    return index >= 0 && index < (float)sprites->info.sprite_count;
}

static sprite_match find_sprite_of(const tag_use *use, const float *animation)
{
    text_job *job = use->reader->job;
    float index = animation ? animation[0] : 0;
    bool names_asset = use->value && !gesso__parse_tag_numbers(use->value, &index, 1);
    gesso_text_sprites handle =
        names_asset ? gesso_text_sprites_find(job->ui, use->value) : job->settings.values.sprite_asset;
    sprites_asset *sprites = names_asset && !handle.id ? NULL : gesso__sprites_or_default(job->ui, handle);
    const char *name = gesso__tag_value(use->tag, "name");
    if (name) {
        return gesso__sprite_named(job->ui, sprites, name);
    }
    const char *number = gesso__tag_value(use->tag, "index");
    bool is_chosen = number ? gesso__parse_tag_numbers(number, &index, 1) : use->value || animation;
    if (!sprites || !is_chosen || !is_sprite_index(sprites, index)) {
        return (sprite_match){0};
    }
    return (sprite_match){sprites, &sprites->info.sprites[(uint32_t)index]};
}

static bool open_sprite(const tag_use *use)
{
    float frames[3]; // First, last, and how many a second.
    bool is_animated = gesso__parse_tag_numbers(gesso__tag_value(use->tag, "anim"), frames, 3);
    inline_sprite sprite = {.match = find_sprite_of(use, is_animated ? frames : NULL),
                            .is_tinted = is_tinted(use->tag)};
    if (!sprite.match.sprite) {
        return false;
    }
    sprite.color.is_set = gesso__parse_tag_color(gesso__tag_value(use->tag, "color"), COLORS, &sprite.color.value);
    if (is_animated && is_sprite_index(sprite.match.asset, frames[0]) &&
        is_sprite_index(sprite.match.asset, frames[1]) && frames[0] < frames[1]) {
        sprite.first_frame = (uint32_t)frames[0];
        sprite.frame_count = (uint32_t)frames[1] - sprite.first_frame + 1;
        sprite.frames_a_second = frames[2];
    }
    use->reader->format.event.sprite = sprite;
    use->reader->has_event = use->reader->format_changed = true;
    gesso__read_character(use->reader, SPRITE_CHARACTER);
    return true;
}

#define SETS(name) .member = FORMAT_MEMBER(name)

// In the order of strcmp().
static const tag_rule RULES[] = {
    {"a", open_anchor, .close = gesso__close_link},
    {"align", open_alignment, SETS(alignment)},
    {"allcaps", open_switch, SETS(upper_case)},
    {"alpha", open_alpha, SETS(color.value.a)},
    {"b", open_switch, SETS(bold)},
    {"br", open_character, .detail = '\n'},
    {"color", open_color, SETS(color)},
    {"cr", open_character, .detail = '\r'},
    {"cspace", open_length, SETS(cspace), .close = close_cspace},
    {"font", open_font, SETS(face)},
    {"font-weight", open_weight, SETS(weight)},
    {"gradient", open_gradient, SETS(gradient)},
    {"i", open_italic, SETS(italic)},
    {"indent", open_length, SETS(indent), .detail = TAKES_PERCENT | SETS_PEN},
    {"line-height", open_line_height, SETS(line_height)},
    {"line-indent", open_length, SETS(line_indent), .detail = TAKES_PERCENT | MOVES_PEN},
    {"link", open_link, .close = gesso__close_link},
    {"lowercase", open_switch, SETS(lower_case)},
    {"margin", open_margin, SETS(margin), .detail = LEFT | RIGHT},
    {"margin-left", open_margin, SETS(margin), .detail = LEFT},
    {"margin-right", open_margin, SETS(margin), .detail = RIGHT},
    {"mark", open_bar, SETS(highlight)},
    {"material", open_material, SETS(material)},
    {"mspace", open_length, SETS(mspace)},
    {"nbsp", open_character, .detail = NO_BREAK_SPACE},
    {"nobr", open_switch, SETS(no_break)},
    {"noparse", open_verbatim, .close = close_verbatim},
    {"page", open_page, .detail = 0},
    {"pos", open_length, .detail = TAKES_PERCENT | SETS_PEN},
    {"rotate", open_number, SETS(rotation)},
    {"s", open_bar, SETS(strikethrough)},
    {"scale", open_number, SETS(stretch)},
    {"shy", open_character, .detail = SOFT_HYPHEN},
    {"size", open_size, SETS(size)},
    {"smallcaps", open_switch, SETS(small_caps)},
    {"space", open_length, .detail = MOVES_PEN},
    {"sprite", open_sprite, .detail = 0},
    {"style", open_style, .close = close_style},
    {"sub", open_script, SETS(script), .detail = false},
    {"sup", open_script, SETS(script), .detail = true},
    {"u", open_bar, SETS(underline)},
    {"uppercase", open_switch, SETS(upper_case)},
    {"voffset", open_length, SETS(voffset)},
    {"width", open_length, SETS(width), .detail = TAKES_PERCENT},
    {"zwj", open_character, .detail = ZERO_WIDTH_JOINER},
    {"zwsp", open_character, .detail = ZERO_WIDTH_SPACE},
};

static int compare_with_rule(const void *name, const void *rule)
{
    return strcmp(name, ((const tag_rule *)rule)->name);
}

static bool apply_closing(text_reader *reader, const tag_rule *rule)
{
    if (rule->member.size) {
        gesso__close_member(reader, rule->member);
    }
    if (rule->close) {
        rule->close(reader);
    }
    return rule->open != open_character && rule->open != open_sprite;
}

bool gesso__apply_tag(text_reader *reader, const text_tag *tag)
{
    const tag_attribute *own = &tag->attributes[0];
    const tag_rule *rule = bsearch(own->name, RULES, COUNT_OF(RULES), sizeof *RULES, compare_with_rule);
    if (!rule || (reader->is_verbatim && !(tag->is_closing && rule->close == close_verbatim))) {
        return false;
    }
    if (tag->is_closing) {
        return apply_closing(reader, rule);
    }
    text_format format = reader->format;
    void *member = rule->member.size ? (char *)&format + rule->member.offset : NULL;
    if (!rule->open(&(tag_use){reader, tag, own->value, &format, member, rule->detail})) {
        return false;
    }
    if (member) {
        gesso__open_member(reader, rule->member, &format);
    }
    return true;
}
