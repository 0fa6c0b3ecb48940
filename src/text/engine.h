// What all the texts of a context share, and their part in a frame.
#ifndef GESSO_TEXT_ENGINE_H
#define GESSO_TEXT_ENGINE_H

#include "text/layout.h"

// A member of a format as it was before a tag changed it.
typedef struct saved_member {
    uint32_t previous; // One more than the index of the one saved before it for the same member, or 0.
    char bytes[sizeof(text_bar)];
} saved_member;

// What has been found so far of a font's ASCII.
typedef struct ascii_metrics {
    const font_asset *font;
    uint64_t font_epoch;
    uint64_t unkerned[128][2]; // A bit for each pair that it does not kern, which are most.
    float advances[256];       // In font units, by byte; 0 is unknown.
} ascii_metrics;

typedef struct text_engine {
    ARRAY(text_layout) layouts;
    uint32_t last_lent;
    struct text_label *linked; // The first of those that flow into another.
    double clock, next_frame_at;
    ascii_metrics ascii[4]; // By the font's id.

    // Scratch memory.
    ARRAY(saved_member) saved;
    ARRAY(uint32_t) codes, bidi_types, order;
    ARRAY(int8_t) levels;
    ARRAY(float) kernings;
    struct hb_buffer_t *shaper;
} text_engine;

// False when memory runs out.
bool gesso__text_create(gesso_context *ui);
void gesso__text_destroy(gesso_context *ui);

// Starts a frame, `seconds` after the last.
void gesso__text_advance(gesso_context *ui, float seconds);

// Infinity if no sprite in view is animated.
float gesso__seconds_until_text_changes(const gesso_context *ui);

// Hands what does not fit in each linked text to the next. True if that changed one; a failure is left in the context.
bool gesso__flow_linked_texts(gesso_context *ui);

// A layout that no label in view is using, now owned by `node`. One more than its index, or 0 if memory runs out.
uint32_t gesso__lend_layout(gesso_context *ui, gesso_node node);

// Frees the layout's memory if it has far more than `needed` characters call for.
void gesso__trim_layout(gesso_context *ui, text_layout *layout, size_t needed);

#endif
