// Writing a web page. Whatever comes from a user's files goes through html_text() or a data block, and so stays text.
#ifndef GESSO_CLI_HTML_H
#define GESSO_CLI_HTML_H

#include "json.h"
#include "whole_file.h"

#include <stdio.h>

// Declares the file cli/FOLDER/STEM.EXTENSION, a .html, .css or .js, which the build embeds as FOLDER_STEM_EXTENSION.
#define PAGE_ASSET(name) extern const char(name)[]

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
