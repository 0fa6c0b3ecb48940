// What a field accepts.
#include <utf8proc.h>

#include "widget/field/field.h"

enum { REFUSED = 0, LONGEST_CODE = 4, REPLACEMENT_CHARACTER = 0xFFFD };

field_rules gesso__field_rules(const gesso_input_field *field)
{
    static const int32_t validations[GESSO_CONTENT_CUSTOM + 1] = {
        [GESSO_CONTENT_INTEGER_NUMBER] = GESSO_VALIDATE_INTEGER,
        [GESSO_CONTENT_DECIMAL_NUMBER] = GESSO_VALIDATE_DECIMAL,
        [GESSO_CONTENT_ALPHANUMERIC] = GESSO_VALIDATE_ALPHANUMERIC,
        [GESSO_CONTENT_NAME] = GESSO_VALIDATE_NAME,
        [GESSO_CONTENT_EMAIL_ADDRESS] = GESSO_VALIDATE_EMAIL_ADDRESS,
        [GESSO_CONTENT_PIN] = GESSO_VALIDATE_INTEGER,
    };
    int32_t content = field->content_type;
    bool is_custom = content == GESSO_CONTENT_CUSTOM;
    return (field_rules){
        .validation = is_custom ? field->character_validation : validations[content],
        .limit = field->character_limit,
        .is_secret = is_custom ? field->input_type == GESSO_INPUT_PASSWORD : content >= GESSO_CONTENT_PASSWORD,
        .has_lines = field->line_type != GESSO_LINE_SINGLE && (is_custom || content <= GESSO_CONTENT_AUTOCORRECTED)};
}

uint32_t gesso__count_graphemes(const char *text, uint32_t length)
{
    uint32_t count = 0;
    for (uint32_t at = 0; at < length; at = next_boundary(text, length, at)) {
        count++;
    }
    return count;
}

// The place where a character would go. The marks that the rules look for are all ASCII, so bytes are enough.
typedef struct surroundings {
    char before, after; // 0 at the ends of the text.
    bool holds[128];
} surroundings;

static bool is_one_of(int32_t code, const char *set)
{
    return code > 0 && code < 128 && strchr(set, code);
}

static bool is_digit(int32_t code)
{
    return code >= '0' && code <= '9';
}

static bool is_alphanumeric(int32_t code)
{
    return is_digit(code) || (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

static int32_t in_number(int32_t code, const surroundings *place, bool is_decimal)
{
    if (!place->before && place->after == '-') {
        return REFUSED;
    }
    if (!place->before && (code == '-' || (code == '.' && !is_decimal))) {
        return '-';
    }
    bool is_point = is_decimal && is_one_of(code, ".,") && !place->holds['.'] && !place->holds[','];
    return is_digit(code) || is_point ? code : REFUSED;
}

static int32_t in_name(int32_t code, const surroundings *place)
{
    static const char marks[] = " -'";
    utf8proc_category_t category = utf8proc_category(code);
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) {
        if (!place->before || is_one_of(place->before, " -")) {
            return utf8proc_totitle(code);
        }
        return place->before == '\'' ? code : utf8proc_tolower(code);
    }
    if (is_one_of(place->before, marks)) {
        return REFUSED;
    }
    if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC) {
        return place->before ? code : REFUSED;
    }
    bool may_stand = code == '\'' ? !place->holds['\''] : place->before != 0;
    return is_one_of(code, marks) && may_stand && !is_one_of(place->after, marks) ? code : REFUSED;
}

static bool fits_email(int32_t code, const surroundings *place)
{
    return is_alphanumeric(code) || is_one_of(code, "!#$%&'*+-/=?^_`{|}~") || (code == '@' && !place->holds['@']) ||
           (code == '.' && place->before != '.' && place->after != '.');
}

// What goes in for a character, or REFUSED.
static int32_t validate(const field_rules *rules, int32_t code, const surroundings *place)
{
    bool is_break = is_one_of(code, "\t\n") || code == 0x2028 || code == 0x2029;
    if (is_break ? !rules->has_lines : utf8proc_category(code) == UTF8PROC_CATEGORY_CC) {
        return REFUSED;
    }
    switch (rules->validation) {
    case GESSO_VALIDATE_INTEGER:
    case GESSO_VALIDATE_DECIMAL:
        return in_number(code, place, rules->validation == GESSO_VALIDATE_DECIMAL);
    case GESSO_VALIDATE_ALPHANUMERIC:
        return is_alphanumeric(code) ? code : REFUSED;
    case GESSO_VALIDATE_NAME:
        return in_name(code, place);
    case GESSO_VALIDATE_EMAIL_ADDRESS:
        return fits_email(code, place) ? code : REFUSED;
    case GESSO_VALIDATE_DIGIT:
        return is_digit(code) ? code : REFUSED;
    default:
        return code;
    }
}

static void note_marks(surroundings *place, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        place->holds[byte < 128 ? byte : 0] = true;
    }
}

// Reads a character, with any kind of line ending as a line feed. Returns its length.
static size_t decode(const char *text, size_t length, int32_t *code)
{
    if (text[0] == '\r') {
        *code = '\n';
        return length > 1 && text[1] == '\n' ? 2 : 1;
    }
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, code);
    *code = size > 0 ? *code : REPLACEMENT_CHARACTER;
    return size > 0 ? (size_t)size : 1;
}

// How much of `head` may stay in front of `tail`. A mark that joins the last character is not one more.
static uint32_t within_limit(uint32_t limit, const char *head, uint32_t length, const char *tail, uint32_t tail_length)
{
    if (limit == 0 || length + tail_length <= limit) {
        return length;
    }
    uint32_t end = 0;
    for (uint32_t count = gesso__count_graphemes(tail, tail_length); count < limit && end < length; count++) {
        end = next_boundary(head, length, end);
    }
    return end;
}

char *gesso__field_splice(const gesso_call *call, text_span span, const char *typed, size_t length, uint32_t *accepted)
{
    const field_state *state = call->state;
    const char *tail = state->text + span.end;
    uint32_t tail_length = state->length - span.end;
    length = length < GESSO_LONGEST_TEXT ? length : GESSO_LONGEST_TEXT + 1; // Too long either way.
    char *text = gesso__alloc(&call->ui->allocator, span.start + LONGEST_CODE * length + tail_length + 1, 1);
    if (!text) {
        return NULL;
    }
    memcpy(text, state->text, span.start);
    surroundings place = {.after = *tail};
    if (state->rules.validation != GESSO_VALIDATE_NONE) {
        note_marks(&place, text, span.start);
        note_marks(&place, tail, tail_length);
    }
    uint32_t end = span.start;
    for (size_t at = 0; at < length;) {
        int32_t code;
        at += decode(typed + at, length - at, &code);
        place.before = (char)(end ? text[end - 1] : 0);
        code = validate(&state->rules, code, &place);
        if (code != REFUSED) {
            end += (uint32_t)utf8proc_encode_char(code, (uint8_t *)text + end);
            note_marks(&place, text + end - 1, 1);
        }
    }
    end = end > span.start ? within_limit((uint32_t)state->rules.limit, text, end, tail, tail_length) : end;
    *accepted = end > span.start ? end - span.start : 0;
    memcpy(text + span.start + *accepted, tail, tail_length + 1);
    return text;
}
