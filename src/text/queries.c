// What can be asked of a text that is laid out: lines, carets, selections and links.
#include "text/label.h"
#include "text/painter.h"

// A placed text, and the way between its positions and the node's.
typedef struct text_view {
    const text_layout *layout;
    const char *text;
    gesso_vec2 origin;
    float pixels;
} text_view;

static gesso_result open_view(gesso_context *ui, gesso_node node, text_view *view)
{
    const tree_node *found = find_node(ui, node);
    component_ref label = gesso__label_of(ui, found);
    if (!label.kind) {
        gesso_result result = found ? GESSO_ERROR_NOT_FOUND : GESSO_ERROR_STALE_NODE;
        if (found) {
            gesso__fail(ui, result, "'%s' has no text or legacy_text", gesso_node_name(ui, node));
        } else {
            gesso__refuse_node(ui, node);
        }
        return result;
    }
    if (!ui->building) {
        ui->failure = GESSO_OK;
    }
    gesso_call call = call_of(ui, found, label);
    text_job job;
    gesso__begin_text_job(&call, &job);
    if (!gesso__place_label(&call, &job)) {
        return ui->failure != GESSO_OK ? ui->failure : GESSO_ERROR_OUT_OF_MEMORY;
    }
    *view = (text_view){job.layout, job.settings.values.text, origin_of(&job.settings, rect_of(found)),
                        job.settings.pixels};
    return GESSO_OK;
}

static gesso_box to_node(const text_view *view, gesso_box box)
{
    box = box_moved(box, view->origin.x, view->origin.y);
    return (gesso_box){box.min_x / view->pixels, box.min_y / view->pixels, box.max_x / view->pixels,
                       box.max_y / view->pixels};
}

static gesso_vec2 from_node(const text_view *view, gesso_vec2 point)
{
    return (gesso_vec2){point.x * view->pixels - view->origin.x, point.y * view->pixels - view->origin.y};
}

gesso_result gesso_text_get_info(gesso_context *ui, gesso_node node, gesso_text_info *info)
{
    *info = (gesso_text_info){0};
    text_view view;
    gesso_result result = open_view(ui, node, &view);
    if (result != GESSO_OK) {
        return result;
    }
    const text_layout *layout = view.layout;
    *info = (gesso_text_info){.font_size = layout->fit.size,
                              .bounds = to_node(&view, gesso__box_of_lines(layout)),
                              .character_count = layout->characters.count,
                              .line_count = layout->end_line - layout->first_line,
                              .page_count = layout->page_count,
                              .end = layout->characters.items[layout->end].offset,
                              .missing_count = layout->missing_count,
                              .missing_character = layout->missing_character,
                              .is_cut = layout->is_cut,
                              .overflows = layout->overflows};
    for (uint32_t i = 0; i < layout->characters.count; i++) {
        info->word_count += starts_word(layout, i);
    }
    return GESSO_OK;
}

// One past the line's last character, not counting an ellipsis.
static uint32_t end_of_text_in(const text_layout *layout, const text_line *line)
{
    return line->end < layout->end ? line->end : layout->end;
}

gesso_result gesso_text_get_line(gesso_context *ui, gesso_node node, uint32_t index, gesso_text_line *line)
{
    *line = (gesso_text_line){0};
    text_view view;
    gesso_result result = open_view(ui, node, &view);
    if (result != GESSO_OK || index >= view.layout->end_line - view.layout->first_line) {
        return result != GESSO_OK ? result : GESSO_ERROR_NOT_FOUND;
    }
    const text_layout *layout = view.layout;
    const text_line *found = &layout->lines.items[layout->first_line + index];
    *line = (gesso_text_line){.start = found->first > 0 ? layout->characters.items[found->first].offset : 0,
                              .end = layout->characters.items[end_of_text_in(layout, found)].offset,
                              .box = to_node(&view, box_of_line(found)),
                              .baseline = (view.origin.y + found->baseline) / view.pixels,
                              .right_to_left = is_in_right_to_left_paragraph(layout, found)};
    return GESSO_OK;
}

// The first character at or after an offset.
static uint32_t character_from(const text_layout *layout, uint32_t offset)
{
    uint32_t low = 0;
    uint32_t high = layout->characters.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (layout->characters.items[middle].offset < offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// The placed line that holds a character, or else the nearest.
static const text_line *line_of(const text_layout *layout, uint32_t character)
{
    uint32_t low = layout->first_line;
    uint32_t high = placed_end(layout) - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (layout->lines.items[middle].end <= character) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &layout->lines.items[low];
}

typedef struct grapheme {
    uint32_t first, end;
    float left, right;
    bool right_to_left;
} grapheme;

// The one that holds a character of the line.
static grapheme grapheme_at(const text_layout *layout, const text_line *line, uint32_t index)
{
    const text_character *characters = layout->characters.items;
    while (index > line->first && characters[index].flags & CHARACTER_CONTINUES) {
        index--;
    }
    bool hangs = index >= line->visible_end;
    grapheme found = {index, index, INFINITY, -INFINITY,
                      hangs ? is_in_right_to_left_paragraph(layout, line) : (characters[index].level & 1) != 0};
    do {
        const text_character *character = &characters[found.end++];
        found.left = min_float(min_float(character->x, character->x + character->width), found.left);
        found.right = max_float(max_float(character->x, character->x + character->width), found.right);
    } while (found.end < line->end && characters[found.end].flags & CHARACTER_CONTINUES);
    return found;
}

// `beside` has no characters in an empty line.
static gesso_text_caret caret_beside(const text_view *view, const text_line *line, grapheme beside, bool after)
{
    const text_layout *layout = view->layout;
    gesso_box box = box_of_line(line);
    box.min_x = after != beside.right_to_left ? beside.right : beside.left;
    box = to_node(view, box);
    return (gesso_text_caret){.offset = layout->characters.items[after ? beside.end : beside.first].offset,
                              .line = (uint32_t)(line - layout->lines.items) - layout->first_line,
                              .x = box.min_x,
                              .bottom = box.min_y,
                              .top = box.max_y,
                              .right_to_left = beside.right_to_left};
}

static gesso_text_caret caret_before(const text_view *view, const text_line *line, uint32_t index)
{
    const text_layout *layout = view->layout;
    if (line->first == line->end) {
        grapheme none = {line->first, line->first, line->left, line->left, is_in_right_to_left_paragraph(layout, line)};
        return caret_beside(view, line, none, false);
    }
    bool after = index >= line->end;
    index = after ? line->end - 1 : (index > line->first ? index : line->first);
    return caret_beside(view, line, grapheme_at(layout, line, index), after);
}

gesso_result gesso_text_caret_at_offset(gesso_context *ui, gesso_node node, uint32_t offset, gesso_text_caret *caret)
{
    *caret = (gesso_text_caret){0};
    text_view view;
    gesso_result result = open_view(ui, node, &view);
    if (result != GESSO_OK) {
        return result;
    }
    const text_layout *layout = view.layout;
    uint32_t index = character_from(layout, offset);
    bool is_inside_last =
        index > 0 && offset < layout->characters.items[index].offset && (view.text[offset] & 0xC0) == 0x80;
    index -= is_inside_last;
    index = index < layout->end ? index : layout->end;
    *caret = caret_before(&view, line_of(layout, index), index);
    return GESSO_OK;
}

static float distance_outside(float at, float low, float high)
{
    return max_float(max_float(low - at, at - high), 0);
}

static const text_line *nearest_line(const text_layout *layout, float y)
{
    const text_line *nearest = &layout->lines.items[layout->first_line];
    float least = INFINITY;
    for (uint32_t i = layout->first_line; i < layout->end_line && least > 0; i++) {
        gesso_box box = box_of_line(&layout->lines.items[i]);
        float distance = distance_outside(y, box.min_y, box.max_y);
        if (distance < least) {
            least = distance;
            nearest = &layout->lines.items[i];
        }
    }
    return nearest;
}

// It has no characters if the line has none.
static grapheme nearest_grapheme(const text_layout *layout, const text_line *line, float x)
{
    grapheme nearest = {0};
    float least = INFINITY;
    for (uint32_t i = line->first; i < end_of_text_in(layout, line);) {
        grapheme next = grapheme_at(layout, line, i);
        float distance = distance_outside(x, next.left, next.right);
        if (distance < least || nearest.end == 0) {
            least = distance;
            nearest = next;
        }
        i = next.end;
    }
    return nearest;
}

// What is nearest to a point.
typedef struct text_hit {
    text_view view;
    gesso_vec2 point; // Among the text's positions.
    const text_line *line;
    grapheme nearest;
} text_hit;

static gesso_result find_hit(gesso_context *ui, gesso_node node, gesso_vec2 point, text_hit *hit)
{
    gesso_result result = open_view(ui, node, &hit->view);
    if (result == GESSO_OK) {
        hit->point = from_node(&hit->view, point);
        hit->line = nearest_line(hit->view.layout, hit->point.y);
        hit->nearest = nearest_grapheme(hit->view.layout, hit->line, hit->point.x);
    }
    return result;
}

static gesso_text_caret caret_of_hit(const text_hit *hit)
{
    const text_line *line = hit->line;
    grapheme nearest = hit->nearest;
    if (nearest.end == 0) {
        return caret_before(&hit->view, line, line->first);
    }
    // After the line break, or the space at which it wrapped, the caret would be on the next line.
    bool is_break = nearest.end == line->end && hit->view.layout->characters.items[nearest.end - 1].flags &
                                                    (line->is_wrapped ? CHARACTER_SPACE : CHARACTER_ENDS_LINE);
    bool after = !is_break && (hit->point.x > (nearest.left + nearest.right) / 2) != nearest.right_to_left;
    return caret_beside(&hit->view, line, nearest, after);
}

gesso_result gesso_text_caret_at_point(gesso_context *ui, gesso_node node, gesso_vec2 point, gesso_text_caret *caret)
{
    text_hit hit;
    gesso_result result = find_hit(ui, node, point, &hit);
    *caret = result == GESSO_OK ? caret_of_hit(&hit) : (gesso_text_caret){0};
    return result;
}

// Returns the index after the stretch of one direction that starts at `first`.
static uint32_t box_of_stretch(const text_layout *layout, const text_line *line, uint32_t first, uint32_t end,
                               gesso_box *box)
{
    const text_character *characters = layout->characters.items;
    *box = box_of_line(line);
    box->min_x = INFINITY;
    box->max_x = -INFINITY;
    grapheme start = grapheme_at(layout, line, first);
    uint32_t next = first;
    while (next < end) {
        grapheme one = grapheme_at(layout, line, next);
        bool is_same_level = characters[next].level == characters[first].level;
        if (one.right_to_left != start.right_to_left || !is_same_level) {
            break;
        }
        box->min_x = min_float(one.left, box->min_x);
        box->max_x = max_float(one.right, box->max_x);
        next = one.end;
    }
    return next;
}

gesso_result gesso_text_selection_boxes(gesso_context *ui, gesso_node node, uint32_t start, uint32_t end,
                                        gesso_box *boxes, uint32_t capacity, uint32_t *count)
{
    *count = 0;
    text_view view;
    gesso_result result = open_view(ui, node, &view);
    if (result != GESSO_OK) {
        return result;
    }
    const text_layout *layout = view.layout;
    uint32_t first = character_from(layout, start < end ? start : end);
    uint32_t last = character_from(layout, start < end ? end : start);
    const text_line *lines_end = layout->lines.items + layout->end_line;
    for (const text_line *line = line_of(layout, first); line < lines_end && line->first < last; line++) {
        uint32_t stop = line->end < last ? line->end : last;
        for (uint32_t i = line->first > first ? line->first : first; i < stop;) {
            gesso_box box;
            i = box_of_stretch(layout, line, i, stop, &box);
            if (box.max_x > box.min_x && (*count)++ < capacity) {
                boxes[*count - 1] = to_node(&view, box);
            }
        }
    }
    return GESSO_OK;
}

static gesso_result give_link(const text_layout *layout, uint32_t index, gesso_text_link *link)
{
    if (index >= layout->links.count) {
        return GESSO_ERROR_NOT_FOUND;
    }
    const text_link *found = &layout->links.items[index];
    *link = (gesso_text_link){index, found->start_offset, found->end_offset, layout->link_ids.items + found->id};
    return GESSO_OK;
}

gesso_result gesso_text_get_link(gesso_context *ui, gesso_node node, uint32_t index, gesso_text_link *link)
{
    *link = (gesso_text_link){.id = ""};
    text_view view;
    gesso_result result = open_view(ui, node, &view);
    return result == GESSO_OK ? give_link(view.layout, index, link) : result;
}

// The index of the link that the point is on, or the count of links.
static uint32_t link_of_hit(const text_hit *hit)
{
    const text_layout *layout = hit->view.layout;
    grapheme under = hit->nearest;
    gesso_vec2 point = hit->point;
    gesso_box box = box_of_line(hit->line);
    bool is_on_text = under.end > 0 && point.x >= under.left && point.x <= under.right && point.y >= box.min_y &&
                      point.y <= box.max_y;
    for (uint32_t i = 0; is_on_text && i < layout->links.count; i++) {
        if (layout->links.items[i].first <= under.first && under.first < layout->links.items[i].end) {
            return i;
        }
    }
    return layout->links.count;
}

gesso_result gesso_text_link_at_point(gesso_context *ui, gesso_node node, gesso_vec2 point, gesso_text_link *link)
{
    *link = (gesso_text_link){.id = ""};
    text_hit hit;
    gesso_result result = find_hit(ui, node, point, &hit);
    return result == GESSO_OK ? give_link(hit.view.layout, link_of_hit(&hit), link) : result;
}
