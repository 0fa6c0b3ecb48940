// Comparing one pair of screens, from loading them to the words and pictures that say how they differ.
#ifndef GESSO_CLI_DIFF_REVIEW_H
#define GESSO_CLI_DIFF_REVIEW_H

#include "comparison.h"
#include "json.h"
#include "screen.h"

typedef enum screen_status {
    SCREEN_NOT_UI,
    SCREEN_SAME,
    SCREEN_CHANGED,
    SCREEN_RENAMED,
    SCREEN_ADDED,
    SCREEN_REMOVED,
    SCREEN_BROKEN, // A file that it needs is missing, broken or conflicted. There may be changes to show as well.
} screen_status;

enum { CHANGED_PIXELS = SIDES, PICTURES_A_VIEW };

// The screen as it was saved, or with one hidden panel revealed.
typedef struct screen_view {
    gesso_node panels[SIDES]; // Both zero for the former.
    const char *reason;       // Why the panel is hidden.
    bool is_tentative;        // It is dropped unless pixels differ.
    uint64_t changed_pixels;
    gesso_pixel_box changed, crop;         // Round the pixels that differ, and round all that is to be shown.
    byte_buffer pictures[PICTURES_A_VIEW]; // PNG files of the crop, if they are wanted.
} screen_view;

// Where a node change is to be seen.
typedef struct change_place {
    size_t view;
    bool has_outline[SIDES];
    gesso_vec2 outlines[SIDES][4]; // In pixels from the screen's top left corner.
} change_place;

// What is left of a review once its screens are closed.
typedef struct outcome {
    screen_status status;
    path_list errors, warnings;
    byte_buffer text, data; // For a terminal, and as JSON.
    screen_view *views;
    size_t view_count;
} outcome;

// The last answer to whether a texture of the new version is the same as one of the old.
typedef struct texture_verdict {
    uint32_t subject[5]; // Which two, and in which versions. All zeros for no answer yet.
    bool same;
} texture_verdict;

typedef struct review {
    const comparison *job;
    const screen_pair *pair;
    bool wants_pictures;
    screen screens[SIDES]; // A version that lacks it has an empty one.
    path_list causes;      // The changed files that it uses, other than its own.
    path_list repairs;     // What only the old version found missing.
    gesso_diff diff;
    change_place *places; // One for each change.
    outcome *result;
    // Kept from view to view, since a screen may have a hundred.
    gesso_soft *renderers[SIDES];
    uint8_t *pixels[PICTURES_A_VIEW];
    texture_verdict *verdicts; // By the new version's slots.
    size_t verdict_count;
} review;

void review_pair(const comparison *job, const screen_pair *pair, bool wants_pictures, outcome *result);
void free_outcome(outcome *result);

// faults.c: sorts what the loads reported into errors, warnings and repairs, and finds the causes.
void judge_loads(review *work);
// For a screen that seems the same: makes an error of each missing thing that could be hiding a change.
void doubt_sameness(review *work);
// Adds the last complaint to the errors, and returns false.
bool fail_review(review *work, int side);

// panels.c: fills in the diff, the views and the places.
bool compare_screens(review *work);

// alike.c: true if two lists, either of which may be null, hold the same. False says nothing of their pictures.
bool surely_look_alike(review *work, const gesso_draw_list *old, const gesso_draw_list *new);

// pixels.c: draws a list for each side, either of which may be null, and fills in the view.
// Only what is within `area` counts.
bool compare_pixels(review *work, const gesso_draw_list *const lists[SIDES], gesso_pixel_box area, screen_view *view);
void free_drawing_tools(review *work);
gesso_pixel_box box_round_both(gesso_pixel_box a, gesso_pixel_box b);

// describe.c
void describe_review(const review *work);
void write_texts(json *out, const char *key, const path_list *texts);

#endif
