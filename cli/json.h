// Writing JSON to a stream. Commas are put in as needed.
#ifndef GESSO_CLI_JSON_H
#define GESSO_CLI_JSON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// Start from zeros. It has a buffer of its own because stdio takes a lock for every small write.
typedef struct json {
    FILE *stream;      // Null is standard output; one from open_memstream() is memory.
    bool is_in_a_page; // Escapes '<', so that no text can end the <script> that holds it.
    bool needs_comma;
    size_t used;
    char buffer[16384];
} json;

// `bracket` is one of "{[" and "}]".
void json_open(json *out, char bracket);
void json_close(json *out, char bracket);
void json_key(json *out, const char *key);
// Starts the next item on a line of its own.
void json_new_line(json *out);

// Bytes that are not UTF-8 become U+FFFD. Null is `null`.
void json_text(json *out, const char *text);
// The fewest decimals that read back as the same float; `null` if it is not finite.
void json_number(json *out, float number);
void json_numbers(json *out, const float *numbers, int32_t count);
void json_integer(json *out, int64_t number);
void json_bool(json *out, bool value);

// A key and its value.
void json_put_text(json *out, const char *key, const char *text);
void json_put_integer(json *out, const char *key, int64_t number);
void json_put_number(json *out, const char *key, float number);
void json_put_bool(json *out, const char *key, bool value);
// A key, and the bracket that opens its value.
void json_put_open(json *out, const char *key, char bracket);

// Ends the line and writes what is buffered.
void json_finish(json *out);

#endif
