// Rules about text.
#include "review/lint/checks.h"

#include <string.h>

// False for what has no text, is set in a stand-in for its font, or is not changed by the present language.
static bool read_text(lint_job *job, uint32_t index, gesso_text_info *info)
{
    const lint_node *node = node_at(job, index);
    if (!node->graphic || !node->is_shown || node->traits & HAS_STAND_IN ||
        (job->language && !job->untranslated[index])) {
        return false;
    }
    const char *text = gesso_node_text(job->ui, node->node);
    return text && text[0] && gesso__lint_check(job, gesso_text_get_info(job->ui, node->node, info));
}

// A field scrolls its text, and pages and linked boxes show the rest elsewhere.
static bool is_meant_to_run_on(const lint_job *job, const lint_node *node)
{
    gesso_text text;
    gesso_input_field field;
    gesso_text_get(job->ui, node->node, &text);
    gesso_input_field_get(job->ui, node_at(job, node->control)->node, &field);
    return field.text_component.id == node->node.id || text.overflow_mode == GESSO_TEXT_PAGE ||
           text.overflow_mode == GESSO_TEXT_SCROLL_RECT ||
           (text.overflow_mode == GESSO_TEXT_LINKED && text.linked_text_component.id);
}

// A side of no length is an anchor for the text, not a box for it.
static float excess(float low, float high, float room_low, float room)
{
    return room > 0.0F ? max_float(room_low - low, 0.0F) + max_float(high - room_low - room, 0.0F) : 0.0F;
}

void gesso__lint_text_overflow(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_text_info info;
    if (!is_judged(job, node) || !read_text(job, index, &info) || !info.overflows || is_meant_to_run_on(job, node) ||
        box_area(node->box) <= 0.0F) {
        return;
    }
    lint_cause cause = {index, .property = "text"};
    const char *text = gesso_node_text(job->ui, node->node);
    if (info.is_cut) {
        if (text[info.end + strspn(text + info.end, " \t\r\n")]) {
            gesso__lint_report(job, cause, info.end ? "its text is cut" : "none of its text fits, so none shows");
        }
        return;
    }
    // A line's box has room above and below its letters, and beside them a sliver shows no less.
    gesso_rect rect = gesso_node_rect(job->ui, node->node);
    float across = excess(info.bounds.min_x, info.bounds.max_x, rect.x, rect.width);
    float down = excess(info.bounds.min_y, info.bounds.max_y, rect.y, rect.height);
    bool is_too_wide = across > 0.25F * info.font_size;
    if (is_too_wide || down > 0.5F * info.font_size) {
        gesso__lint_report(job, cause, "its text leaves its rect by %u units %s",
                           (unsigned)min_float((is_too_wide ? across : down) + 0.5F, 1e9F),
                           is_too_wide ? "sideways" : "in height");
    }
}

// Unity's legacy Text turns to the system's fonts, which have letters but not what is for private use, such as icons.
static bool system_may_have(const lint_job *job, const lint_node *node, uint32_t code)
{
    bool is_private = (code >= 0xE000 && code <= 0xF8FF) || code >= 0xF0000;
    return node->graphic == gesso_legacy_text_type() && gesso_node_source(job->ui, node->node).id && !is_private;
}

void gesso__lint_missing_glyph(lint_job *job, uint32_t index)
{
    gesso_text_info info;
    if (job->size == 0 && has_turn(job, node_at(job, index)) && read_text(job, index, &info) && info.missing_count) {
        job->size_bit = 0;
        bool is_note = system_may_have(job, node_at(job, index), info.missing_character);
        gesso__lint_report(job, (lint_cause){index, .property = "text", .is_note = is_note},
                           "its fonts lack %u of its characters, starting with U+%04X%s", (unsigned)info.missing_count,
                           (unsigned)info.missing_character,
                           is_note ? "; a player's system may have them, but not in WebGL" : "");
    }
}

void gesso__lint_costly_text(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_legacy_text text;
    if (!has_turn(job, node) || node->graphic != gesso_legacy_text_type() ||
        gesso_legacy_text_get(job->ui, node->node, &text) != GESSO_OK) {
        return;
    }
    if (text.resize_text_for_best_fit) {
        gesso__lint_report(job, (lint_cause){index, .property = "resize_text_for_best_fit", .subject = "best fit"},
                           "its legacy Text has best fit");
    }
    gesso_text_info info;
    if (node->traits & HAS_SHADOW && gesso__lint_check(job, gesso_text_get_info(job->ui, node->node, &info)) &&
        (float)info.character_count > job->options.budgets.effect_letters) {
        gesso__lint_report(job, (lint_cause){index, .property = "text", .subject = "effect"},
                           "an Outline or a Shadow copies each of its %u characters", (unsigned)info.character_count);
    }
}
