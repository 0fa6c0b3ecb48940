#include "html.h"

#include <string.h>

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
