// The lengths of a list's lines, and where each starts. A line is one row, or in a grid one row from each column.
#ifndef GESSO_WIDGET_LIST_LINES_H
#define GESSO_WIDGET_LIST_LINES_H

#include "base/memory.h"

enum { TALLY_LEVELS = 3 };

// Of the measured ones among some lines.
typedef struct line_tally {
    double length;
    uint32_t count;
} line_tally;

// All zeros is an empty one. Unless lines are measured it takes no memory.
typedef struct line_table {
    uint32_t count;
    double usual; // The length of a line, as long as none has been measured.
    double gap;
    bool is_measured;
    ARRAY(float) lengths;                    // Negative for one that is yet to be measured.
    ARRAY(line_tally) tallies[TALLY_LEVELS]; // A tree of sums over them.
    double guess;                            // The mean of those that are measured, or 0.
} line_table;

// Adds `change` lines that are not measured, or removes some. False when memory runs out, with nothing changed.
bool gesso__splice_lines(const gesso_allocator *allocator, line_table *lines, uint32_t at, int32_t change);
void gesso__free_lines(const gesso_allocator *allocator, line_table *lines);

// Returns whether that is news.
bool gesso__set_line_length(line_table *lines, uint32_t line, float length);
double gesso__line_length(const line_table *lines, uint32_t line);

// `line` may be the count.
double gesso__line_start(const line_table *lines, uint32_t line);
// The last that starts at or before a place, or else 0.
uint32_t gesso__line_at(const line_table *lines, double place);

#endif
