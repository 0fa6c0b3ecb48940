// The direction of each character. Lines are reordered later, once they are known.
#include "text/engine.h"
#include "text/shaping.h"
#include "text/unicode.h"

#ifdef GESSO_BIDI
#include <fribidi.h>

static bool find_mixed_levels(text_job *job, text_character *characters, uint32_t count)
{
    text_engine *engine = job->engine;
    if (!JOB_RESERVE(job, engine->bidi_types, 2 * (size_t)count) || !JOB_RESERVE(job, engine->levels, count)) {
        return false;
    }
    FriBidiCharType *types = engine->bidi_types.items;
    FriBidiBracketType *brackets = types + count;
    for (uint32_t i = 0; i < count; i++) {
        types[i] = fribidi_get_bidi_type(characters[i].code);
        brackets[i] = types[i] == FRIBIDI_TYPE_ON ? fribidi_get_bracket(characters[i].code) : FRIBIDI_NO_BRACKET;
    }
    FriBidiParType direction = job->settings.values.is_right_to_left_text ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_ON;
    if (!had_memory(job, fribidi_get_par_embedding_levels_ex(types, brackets, (FriBidiStrIndex)count, &direction,
                                                             engine->levels.items) != 0)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        bool continues = i > 0 && characters[i].flags & CHARACTER_CONTINUES;
        characters[i].level = continues ? characters[i - 1].level : (uint8_t)engine->levels.items[i];
    }
    return FRIBIDI_IS_RTL(direction);
}
#endif

// Without the algorithm a paragraph has one direction throughout, and any right-to-left letter decides it.
static bool find_one_level(const text_job *job, text_character *characters, uint32_t count)
{
    bool right_to_left = job->settings.values.is_right_to_left_text;
    for (uint32_t i = 0; i < count; i++) {
        right_to_left |= gesso__is_right_to_left(characters[i].code);
    }
    for (uint32_t i = 0; i < count; i++) {
        characters[i].level = right_to_left;
    }
    return right_to_left;
}

// Returns whether the paragraph as a whole runs from right to left.
static bool find_levels(text_job *job, text_character *characters, uint32_t count)
{
#ifdef GESSO_BIDI
    if (job->settings.values.complex_scripts) {
        return find_mixed_levels(job, characters, count);
    }
#endif
    return find_one_level(job, characters, count);
}

static void mark_right_to_left(text_character *characters, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        characters[i].flags |= CHARACTER_IN_RIGHT_TO_LEFT_PARAGRAPH;
    }
}

void gesso__find_directions(text_job *job)
{
    text_layout *layout = job->layout;
    text_character *characters = layout->characters.items;
    uint32_t count = layout->has_right_to_left ? layout->characters.count : 0;
    uint32_t first = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (characters[i].code == '\n' || characters[i].code == PARAGRAPH_SEPARATOR || i + 1 == count) {
            if (find_levels(job, characters + first, i + 1 - first)) {
                mark_right_to_left(characters + first, i + 1 - first);
            }
            first = i + 1;
        }
    }
    // The end stands for an empty last line.
    if (job->settings.values.is_right_to_left_text) {
        mark_right_to_left(characters + count, 1);
    }
}
