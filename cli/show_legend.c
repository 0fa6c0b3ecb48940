// The legend, which is a screen of its own. It goes on a strip below the picture, so that it hides nothing.
#include "show.h"
#include "terminal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_WIDTH = 640, LEAST_TEXT_SIZE = 14 };

typedef struct legend_painter {
    gesso_context *ui;
    int32_t size; // Of the text, in pixels.
    bool failed;
} legend_painter;

// Large enough to be read when the whole picture is fitted into a window.
static int32_t text_size(const diagram *shown)
{
    int32_t size = (shown->width + shown->height) / 150;
    size = size < shown->width / 44 ? size : shown->width / 44;
    return size > LEAST_TEXT_SIZE ? size : LEAST_TEXT_SIZE;
}

void add_key(diagram *shown, gesso_color32 color, const char *format, ...)
{
    if (shown->key.key_count < MOST_KEYS) {
        legend_key *key = &shown->key.keys[shown->key.key_count++];
        key->color = color;
        va_list values;
        va_start(values, format);
        vsnprintf(key->label, sizeof key->label, format, values);
        va_end(values);
    }
}

void add_tag(diagram *shown, gesso_pixel_box subject, uint32_t number)
{
    legend *key = &shown->key;
    int32_t height = text_size(shown);
    int32_t width = height * (snprintf(NULL, 0, "%u", (unsigned)number) + 1) / 2;
    bool goes_beside = subject.bottom - subject.top < 2 * height && subject.left >= width;
    int32_t left = goes_beside ? subject.left - width : subject.left;
    left = left + width > shown->width ? shown->width - width : left;
    int32_t top = subject.top + height > shown->height ? shown->height - height : subject.top;
    gesso_pixel_box box = {left, top, left + width, top + height};
    for (uint32_t i = 0; i < key->tag_count; i++) {
        gesso_pixel_box other = key->tags[i].box;
        if (box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom) {
            return;
        }
    }
    if (key->tag_count < MOST_TAGS && left >= 0 && top >= 0) {
        key->tags[key->tag_count++] = (legend_tag){box, number};
    }
}

static gesso_node add_box(legend_painter *painter, gesso_pixel_box box)
{
    gesso_transform place = gesso_transform_default();
    place.anchor_min = place.anchor_max = place.pivot = (gesso_vec2){0, 1};
    place.anchored_position = (gesso_vec2){(float)box.left, (float)-box.top};
    place.size_delta = (gesso_vec2){(float)(box.right - box.left), (float)(box.bottom - box.top)};
    gesso_node node = gesso_node_create(painter->ui, gesso_root(painter->ui), NULL);
    painter->failed |= gesso_transform_set(painter->ui, node, &place) != GESSO_OK;
    return node;
}

static void add_fill(legend_painter *painter, gesso_pixel_box box, gesso_color32 color)
{
    gesso_image image = gesso_image_default();
    image.color = gesso_rgb((uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b);
    painter->failed |= gesso_image_set(painter->ui, add_box(painter, box), &image) != GESSO_OK;
}

static gesso_text one_line(const legend_painter *painter, const char *words)
{
    gesso_text text = gesso_text_default();
    text.text = words;
    text.literal = true;
    text.font_size = (float)painter->size;
    text.vertical_alignment = GESSO_VERTICAL_MIDDLE;
    text.text_wrapping_mode = GESSO_TEXT_NO_WRAP;
    text.overflow_mode = GESSO_TEXT_ELLIPSIS;
    return text;
}

static void add_text(legend_painter *painter, gesso_pixel_box box, gesso_text text)
{
    painter->failed |= gesso_text_set(painter->ui, add_box(painter, box), &text) != GESSO_OK;
}

static void add_tags(legend_painter *painter, const legend *key)
{
    for (const legend_tag *tag = key->tags; tag < key->tags + key->tag_count; tag++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%u", (unsigned)tag->number);
        gesso_text text = one_line(painter, digits);
        text.color = gesso_rgb(0);
        text.font_size *= 0.85F;
        text.horizontal_alignment = GESSO_HORIZONTAL_CENTER;
        text.overflow_mode = GESSO_TEXT_OVERFLOW;
        add_fill(painter, tag->box, mixed(color_of_number(tag->number), (gesso_color32){255, 255, 255, 255}, 110));
        add_text(painter, tag->box, text);
    }
}

// As many as fit the longest label, but a very long one is cut.
static int32_t column_count(const legend *key, int32_t width, int32_t size)
{
    size_t longest = 0;
    for (uint32_t i = 0; i < key->key_count; i++) {
        size_t length = strlen(key->keys[i].label);
        longest = length > longest ? length : longest;
    }
    int32_t columns = width / (size * (6 + (int32_t)(longest < 50 ? longest : 50)) / 2);
    return columns > 1 ? columns : 1;
}

// Adds the legend under the diagram, and gives the size of both together.
static gesso_picture add_strip(legend_painter *painter, const diagram *shown)
{
    const legend *key = &shown->key;
    int32_t size = painter->size;
    int32_t line = size * 3 / 2;
    int32_t width = shown->width > LEAST_WIDTH ? shown->width : LEAST_WIDTH;
    int32_t columns = column_count(key, width - size, size);
    int32_t height = size + line * (2 + ((int32_t)key->key_count + columns - 1) / columns);
    int32_t top = shown->height + height < LARGEST_SIDE ? shown->height : LARGEST_SIDE - height;
    gesso_picture whole = {width, top + height, NULL};
    add_fill(painter, (gesso_pixel_box){0, top, width, whole.height}, (gesso_color32){128, 128, 136, 255});
    add_fill(painter, (gesso_pixel_box){0, top + 1, width, whole.height}, (gesso_color32){16, 16, 20, 255});

    top += size / 2;
    gesso_text title = one_line(painter, key->title);
    title.font_style = GESSO_STYLE_BOLD;
    add_text(painter, (gesso_pixel_box){size, top, width, top + line}, title);
    add_text(painter, (gesso_pixel_box){size, top + line, width, top + 2 * line}, one_line(painter, key->note));
    int32_t column_width = (width - size) / columns;
    for (int32_t i = 0; i < (int32_t)key->key_count; i++) {
        int32_t x = size + i % columns * column_width;
        int32_t y = top + (2 + i / columns) * line;
        add_fill(painter, (gesso_pixel_box){x, y + size / 4, x + size, y + size / 4 + size}, key->keys[i].color);
        add_text(painter, (gesso_pixel_box){x + line, y, x + column_width - size / 2, y + line},
                 one_line(painter, key->keys[i].label));
    }
    return whole;
}

static bool draw_legend(gesso_context *ui, const diagram *shown, gesso_picture *picture)
{
    legend_painter painter = {.ui = ui, .size = text_size(shown)};
    add_tags(&painter, &shown->key);
    *picture = add_strip(&painter, shown);
    if (painter.failed || gesso_resize(ui, picture->width, picture->height) != GESSO_OK ||
        gesso_update(ui, 0) != GESSO_OK) {
        return complain("cannot draw the legend: %s", gesso_error(ui));
    }
    gesso_color32 *pixels = calloc((size_t)picture->width * (size_t)picture->height, sizeof *pixels);
    picture->pixels = (uint8_t *)pixels;
    if (!pixels) {
        return complain_of_memory();
    }
    for (size_t y = 0; y < (size_t)shown->height; y++) {
        gesso_color32 *row = pixels + y * (size_t)picture->width;
        for (size_t x = 0; x < (size_t)picture->width; x++) {
            row[x] = x < (size_t)shown->width ? shown->pixels[y * (size_t)shown->width + x] : (gesso_color32){.a = 255};
        }
    }
    return draw_list_to(gesso_get_draw_list(ui), pixels, true);
}

bool compose_with_legend(const diagram *shown, gesso_picture *picture)
{
    gesso_context *ui = gesso_create(NULL);
    bool done = ui ? draw_legend(ui, shown, picture) : complain_of_memory();
    gesso_destroy(ui);
    return done;
}
