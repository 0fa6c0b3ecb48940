#include "html.h"

#include "terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static FILE *open_beside(html_page *page)
{
    // Renaming onto a link would replace the link and leave its file as it was.
    page->path = realpath(page->name, NULL);
    page->path = page->path ? page->path : strdup(page->name);
    size_t size = page->path ? strlen(page->path) + sizeof ".4294967295.tmp" : 0;
    page->temporary = size ? malloc(size) : NULL;
    for (unsigned attempt = 0; page->temporary; attempt++) {
        snprintf(page->temporary, size, "%s.%u.tmp", page->path, attempt);
        FILE *stream = fopen(page->temporary, "wbx");
        if (stream || errno != EEXIST) {
            return stream;
        }
    }
    return NULL;
}

static bool release(html_page *page, bool done)
{
    free(page->path);
    free(page->temporary);
    *page = (html_page){0};
    return done;
}

static bool complain_of_writing(const html_page *page)
{
    return complain("%s: cannot be written: %s", page->name, strerror(errno));
}

bool html_open(html_page *page, const char *path)
{
    *page = (html_page){.name = path};
    struct stat status;
    if (strcmp(path, "-") == 0) {
        page->stream = stdout;
    } else if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        page->stream = fopen(path, "wb");
    } else {
        page->stream = open_beside(page);
    }
    return page->stream || release(page, complain_of_writing(page));
}

bool html_close(html_page *page, bool keep)
{
    bool written = !ferror(page->stream);
    written = (page->stream == stdout || fclose(page->stream) == 0) && written;
    bool kept = keep && written && (!page->temporary || rename(page->temporary, page->path) == 0);
    if (keep && !kept) {
        complain_of_writing(page);
    }
    if (!kept && page->temporary) {
        remove(page->temporary);
    }
    return release(page, kept);
}

void html_begin(FILE *stream, const char *title, const char *style)
{
    fputs("<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<link rel=\"icon\" href=\"data:,\">\n<title>",
          stream);
    html_text(stream, title);
    fprintf(stream, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", style);
}

void html_end(FILE *stream, const char *script)
{
    fprintf(stream, "<script>\n%s</script>\n</body>\n</html>\n", script);
}

void html_text(FILE *stream, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "&<>\"'");
        fwrite(text, 1, length, stream);
        text += length;
        if (*text) {
            fprintf(stream, "&#%d;", *text++);
        }
    }
}

// Writes four digits for `count` bytes, of which there are one to three.
static void encode_group(const unsigned char *bytes, size_t count, char *digits)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    uint32_t bits = 0;
    for (size_t i = 0; i < 3; i++) {
        bits = bits << 8 | (i < count ? bytes[i] : 0U);
    }
    for (size_t i = 0; i < 4; i++) {
        digits[i] = alphabet[i <= count ? bits >> (18 - 6 * i) & 63 : 64];
    }
}

void html_data_uri(FILE *stream, const char *media_type, const void *bytes, size_t size)
{
    fprintf(stream, "data:%s;base64,", media_type);
    char digits[4096];
    for (size_t at = 0; at < size;) {
        size_t used = 0;
        for (; at < size && used < sizeof digits; at += 3, used += 4) {
            encode_group((const unsigned char *)bytes + at, size - at < 3 ? size - at : 3, digits + used);
        }
        fwrite(digits, 1, used, stream);
    }
}

void html_begin_data(FILE *stream, const char *id, json *out)
{
    fputs("<script type=\"application/json\" id=\"", stream);
    html_text(stream, id);
    fputs("\">", stream);
    *out = (json){.stream = stream, .is_in_a_page = true};
}

void html_end_data(json *out)
{
    json_finish(out);
    fputs("</script>\n", out->stream);
}
