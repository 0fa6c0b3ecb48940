// Writing a web page. Whatever comes from a user's files goes through html_text() or a data block, and so stays text.
#ifndef GESSO_CLI_HTML_H
#define GESSO_CLI_HTML_H

#include "json.h"

#include <stdio.h>

// Declares the file cli/FOLDER/STEM.EXTENSION, a .html, .css or .js, which the build embeds as FOLDER_STEM_EXTENSION.
#define PAGE_ASSET(name) extern const char(name)[]

// A page takes the place of the file at its path only once it is whole.
typedef struct html_page {
    FILE *stream;     // Write fixed markup straight to it.
    const char *name; // As it was given.
    char *path;       // With links followed.
    char *temporary;  // Null for standard output, a device or a pipe, which are written directly.
} html_page;

// "-" is standard output. Complains and returns false if it cannot be written, and then there is nothing to close.
bool html_open(html_page *page, const char *path);
// Puts the page in place if `keep` is true, and otherwise removes it. Returns whether it is in place, having
// complained if that was wanted.
bool html_close(html_page *page, bool keep);

// All up to and including <body>, and all from the script on. Neither style nor script is escaped.
void html_begin(FILE *stream, const char *title, const char *style);
void html_end(FILE *stream, const char *script);

// For an element's content, or the value of an attribute in quotes.
void html_text(FILE *stream, const char *text);

// "data:TYPE;base64,...", with no quotes.
void html_data_uri(FILE *stream, const char *media_type, const void *bytes, size_t size);

// Write one value to `out` between these. A script reads it as JSON.parse(document.getElementById(id).textContent).
void html_begin_data(FILE *stream, const char *id, json *out);
void html_end_data(json *out);

#endif
