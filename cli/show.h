// The diagrams of gesso render --show. Each paints over the screen's picture and fills in a legend, which goes below
// it.
#ifndef GESSO_CLI_SHOW_H
#define GESSO_CLI_SHOW_H

#include "screen.h"

enum { MOST_KEYS = 24, MOST_TAGS = 400, LONGEST_LABEL = 160 };

typedef struct legend_key {
    gesso_color32 color;
    char label[LONGEST_LABEL];
} legend_key;

// A number that is written on the screen.
typedef struct legend_tag {
    gesso_pixel_box box;
    uint32_t number;
} legend_tag;

typedef struct legend {
    char title[LONGEST_LABEL], note[LONGEST_LABEL];
    legend_key keys[MOST_KEYS];
    legend_tag tags[MOST_TAGS];
    uint32_t key_count, tag_count;
} legend;

typedef struct diagram {
    const screen *opened;
    int32_t width, height;
    gesso_color32 *pixels; // They start as the screen in dim grey, and stay opaque.
    legend key;
} diagram;

// Makes the picture of the diagram that --show chose. Free its pixels either way.
bool paint_diagram(const screen *opened, size_t number, gesso_picture *picture);

// These complain and return false on failure.
bool show_overdraw(diagram *shown);
bool show_batches(diagram *shown);
bool show_wireframe(diagram *shown);
bool show_hits(diagram *shown);

// show.c: colours that tell neighbouring numbers apart, and `amount` 255ths of the way from one colour to another.
gesso_color32 color_of_number(uint32_t number);
gesso_color32 mixed(gesso_color32 from, gesso_color32 to, uint32_t amount);

// Renders a list over black, or over the pixels that are there.
bool draw_list_to(const gesso_draw_list *list, gesso_color32 *pixels, bool draw_over);

// show_legend.c: both do nothing once the legend is full. A tag goes in its subject's corner, or beside one that it
// would hide, and is left out if it would cover another tag.
#ifdef __GNUC__
__attribute__((format(printf, 3, 4)))
#endif
void add_key(diagram *shown, gesso_color32 color, const char *format, ...);
void add_tag(diagram *shown, gesso_pixel_box subject, uint32_t number);

// Makes the picture of the diagram with its legend, whose pixels are to be freed.
bool compose_with_legend(const diagram *shown, gesso_picture *picture);

#endif
