// Writing YAML for people to read: a list or a map goes on one line if it fits there.
#ifndef GESSO_FILE_YAML_WRITER_H
#define GESSO_FILE_YAML_WRITER_H

#include "base/arena.h"

// Where the next piece goes.
typedef struct yaml_position {
    uint32_t line_start, indent;
    bool in_flow;    // Within brackets.
    bool is_first;   // Nothing is in the list or map yet.
    bool after_dash; // A list's item has been started, and is empty so far.
    bool after_key;
} yaml_position;

// Start from {.allocator = ...}, which is within the document's top map. Free `text.items`.
typedef struct yaml_writer {
    const gesso_allocator *allocator;
    ARRAY(char) text;
    yaml_position at;
    bool out_of_memory; // After that, nothing more is written.
} yaml_writer;

typedef enum yaml_style {
    YAML_FITTED, // On one line if it fits, else an entry a line.
    YAML_BLOCK,  // An entry a line.
    YAML_FLOW,   // On one line.
} yaml_style;

typedef struct yaml_nest {
    char bracket; // '[' or '{'.
    yaml_style style;
    bool is_open;
    uint32_t start;
    yaml_position outer;
} yaml_nest;

// Runs the statement that follows to fill a list or a map: once, or twice if one line turns out to be too short.
#define YAML_NEST(out, opening, how) \
    for (yaml_nest nest = {.bracket = (opening), .style = (how)}; gesso__yaml_attempt((out), &nest);)

bool gesso__yaml_attempt(yaml_writer *out, yaml_nest *nest);

// One of these comes before each value.
void gesso__yaml_key(yaml_writer *out, const char *key, size_t length);
void gesso__yaml_item(yaml_writer *out);

// Text is quoted wherever it could be read as anything else. Bytes that are not UTF-8 become U+FFFD.
void gesso__yaml_text(yaml_writer *out, const char *text);
void gesso__yaml_word(yaml_writer *out, const char *word); // As it is.
void gesso__yaml_integer(yaml_writer *out, int32_t number);
void gesso__yaml_float(yaml_writer *out, float number); // Finite. It takes the fewest digits that read back exactly.

// Appends bytes that are YAML already.
void gesso__yaml_append(yaml_writer *out, const char *bytes, size_t size);

// The text as gesso__yaml_text() would leave it when read back. Null when memory runs out.
const char *gesso__yaml_valid_text(arena *memory, const char *text);

#endif
