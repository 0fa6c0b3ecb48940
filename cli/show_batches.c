// Each graphic's silhouette in the colour of the draw call that Unity is estimated to put it in.
#include "paths.h"
#include "picture.h"
#include "show.h"
#include "stats.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

typedef struct node_call {
    gesso_node node;
    uint32_t number; // From 1.
} node_call;

// A copy of the draw list in which all that has a colour is white, but for the vertices.
typedef struct silhouettes {
    gesso_draw_list list;
    gesso_draw_item *items;
    gesso_vertex *vertices;
    gesso_draw_texture *textures;
    gesso_draw_material *materials;
    gesso_draw_style *styles;
    uint8_t *alphas;
    uint32_t *numbers; // Of each item's call, or 0.
    gesso_color32 *pixels;
} silhouettes;

static void *copy_of(const void *items, size_t count, size_t size)
{
    void *copy = calloc(count + 1, size);
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

static size_t colored_texels(const gesso_draw_texture *texture)
{
    return texture->id && texture->format != GESSO_TEXTURE_ALPHA ? (size_t)texture->width * (size_t)texture->height : 0;
}

static void whiten(gesso_color32 *colors, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        colors[i].r = colors[i].g = colors[i].b = 255;
    }
}

static bool keep_only_alpha(silhouettes *copy)
{
    for (uint32_t i = 0; i < copy->list.style_count; i++) {
        gesso_draw_style *style = &copy->styles[i];
        whiten(style->gradient.colors, 3);
        whiten(style->box.fill.colors, 3);
        whiten(&style->box.border_color, 1);
        whiten(&style->box.shadow_color, 1);
    }
    size_t total = 0;
    for (uint32_t i = 0; i < copy->list.texture_count; i++) {
        total += colored_texels(&copy->textures[i]);
    }
    uint8_t *alphas = copy->alphas = malloc(total + 1);
    for (uint32_t i = 0; alphas && i < copy->list.texture_count; i++) {
        gesso_draw_texture *texture = &copy->textures[i];
        size_t count = colored_texels(texture);
        for (size_t j = 0; j < count; j++) {
            alphas[j] = texture->pixels[4 * j + 3];
        }
        texture->pixels = count ? alphas : texture->pixels;
        texture->format = GESSO_TEXTURE_ALPHA;
        alphas += count;
    }
    for (uint32_t i = 0; i < copy->list.material_count; i++) {
        copy->materials[i].face_color = gesso_rgb(0xFFFFFF);
        copy->materials[i].outline_color = (gesso_color){0, 0, 0, copy->materials[i].outline_color.a};
        copy->materials[i].flags &= ~(uint32_t)GESSO_PAINT_GLOW;
    }
    return copy->alphas != NULL;
}

static bool copy_list(silhouettes *copy, const gesso_draw_list *list)
{
    copy->list = *list;
    copy->list.items = copy->items = copy_of(list->items, list->item_count, sizeof *list->items);
    copy->list.vertices = copy->vertices = copy_of(list->vertices, list->vertex_count, sizeof *list->vertices);
    copy->list.textures = copy->textures = copy_of(list->textures, list->texture_count, sizeof *list->textures);
    copy->list.materials = copy->materials = copy_of(list->materials, list->material_count, sizeof *list->materials);
    copy->list.styles = copy->styles = copy_of(list->styles, list->style_count, sizeof *list->styles);
    copy->numbers = calloc((size_t)list->item_count + 1, sizeof *copy->numbers);
    copy->pixels = calloc((size_t)list->width * (size_t)list->height, sizeof *copy->pixels);
    return copy->items && copy->vertices && copy->textures && copy->materials && copy->styles && copy->numbers &&
           copy->pixels && keep_only_alpha(copy);
}

static void free_copy(silhouettes *copy)
{
    free(copy->items);
    free(copy->vertices);
    free(copy->textures);
    free(copy->materials);
    free(copy->styles);
    free(copy->alphas);
    free(copy->numbers);
    free(copy->pixels);
}

// A node that is in several calls, as a Mask is, counts as in the first.
static bool find_numbers(silhouettes *copy, const gesso_unity_estimate *unity)
{
    node_call *calls = calloc((size_t)unity->item_count + 1, sizeof *calls);
    if (!calls) {
        return false;
    }
    for (uint32_t number = 1; number <= unity->call_count; number++) {
        const gesso_unity_call *call = &unity->calls[number - 1];
        for (uint32_t i = call->first_item; i < call->first_item + call->item_count; i++) {
            calls[i] = (node_call){unity->items[i].node, number};
        }
    }
    qsort(calls, unity->item_count, sizeof *calls, compare_nodes);
    for (uint32_t i = 0; i < copy->list.item_count; i++) {
        const gesso_node *node = &copy->items[i].node;
        const node_call *found = bsearch(node, calls, unity->item_count, sizeof *calls, compare_nodes);
        while (found && found > calls && found[-1].node.id == node->id) {
            found--;
        }
        for (; found && found->node.id == node->id; found++) {
            copy->numbers[i] = copy->numbers[i] && copy->numbers[i] < found->number ? copy->numbers[i] : found->number;
        }
    }
    free(calls);
    return true;
}

static void color_items(const gesso_context *ui, silhouettes *copy)
{
    for (uint32_t i = 0; i < copy->list.item_count; i++) {
        gesso_draw_item *item = &copy->items[i];
        gesso_color32 color = copy->numbers[i] ? color_of_number(copy->numbers[i]) : (gesso_color32){128, 128, 128, 0};
        // Images are darker, so that text of any colour can be read on them.
        float shade = gesso_node_text(ui, item->node) ? 1.0F : 0.5F;
        item->tint = (gesso_color){shade, shade, shade, item->tint.a};
        item->grayscale = 0;
        item->flags &= ~(uint32_t)(GESSO_ITEM_ADDITIVE | GESSO_ITEM_MULTIPLY);
        for (uint32_t j = 0; j < item->vertex_count; j++) {
            gesso_vertex *vertex = &copy->vertices[item->first_vertex + j];
            color.a = vertex->color.a;
            vertex->color = color;
        }
    }
}

static void outline(diagram *shown, gesso_pixel_box box, gesso_color32 color)
{
    for (int32_t y = box.top; y < box.bottom; y++) {
        bool whole_row = y == box.top || y == box.bottom - 1 || box.right - box.left == 1;
        for (int32_t x = box.left; x < box.right; x += whole_row ? 1 : box.right - box.left - 1) {
            shown->pixels[(size_t)y * (size_t)shown->width + (size_t)x] = color;
        }
    }
}

// A text can be many items. The last of each node's takes the box round them all, and the others lose their numbers.
static void keep_one_box_a_node(silhouettes *copy)
{
    for (uint32_t i = 1; i < copy->list.item_count; i++) {
        if (copy->items[i].node.id == copy->items[i - 1].node.id) {
            gesso_pixel_box *box = &copy->items[i].bounds;
            gesso_pixel_box other = copy->items[i - 1].bounds;
            box->left = min_int(other.left, box->left);
            box->top = min_int(other.top, box->top);
            box->right = max_int(other.right, box->right);
            box->bottom = max_int(other.bottom, box->bottom);
            copy->numbers[i - 1] = 0;
        }
    }
}

static bool paint(diagram *shown, silhouettes *copy)
{
    color_items(shown->opened->ui, copy);
    if (!draw_list_to(&copy->list, copy->pixels, false)) {
        return false;
    }
    for (size_t i = 0; i < (size_t)shown->width * (size_t)shown->height; i++) {
        shown->pixels[i] = mixed(shown->pixels[i], copy->pixels[i], 215);
    }
    keep_one_box_a_node(copy);
    for (uint32_t i = 0; i < copy->list.item_count; i++) {
        if (copy->numbers[i]) {
            outline(shown, copy->items[i].bounds, color_of_number(copy->numbers[i]));
        }
    }
    // What is in front gets its number first.
    for (uint32_t i = copy->list.item_count; i-- > 0;) {
        if (copy->numbers[i]) {
            add_tag(shown, copy->items[i].bounds, copy->numbers[i]);
        }
    }
    return true;
}

static void describe(diagram *shown, const gesso_unity_estimate *unity, uint32_t own_calls)
{
    static const char *const roles[] = {"", "mask push, ", "mask pop, "};
    for (uint32_t i = 0; i < unity->call_count; i++) {
        const gesso_unity_call *call = &unity->calls[i];
        call_assets assets = assets_of(shown->opened->ui, call);
        const char *name = assets.font ? assets.font : assets.texture;
        add_key(shown, color_of_number(i + 1), "%u  %s (%s%s)", (unsigned)i + 1, gesso_break_reason_name(call->reason),
                roles[call->role], name ? path_name(name) : "white");
    }
    snprintf(shown->key.title, sizeof shown->key.title, "Draw calls in Unity (estimate): %u. In Gesso: %u",
             (unsigned)unity->call_count, (unsigned)own_calls);
    snprintf(shown->key.note, sizeof shown->key.note, "Unity's calls, with why each ends and its texture or font.%s",
             unity->call_count > MOST_KEYS ? " 'gesso stats' lists the rest." : "");
}

bool show_batches(diagram *shown)
{
    screen_stats stats = {0};
    silhouettes copy = {0};
    bool done = measure_screen(shown->opened, &stats) &&
                ((copy_list(&copy, stats.list) && find_numbers(&copy, &stats.unity)) || complain_of_memory()) &&
                paint(shown, &copy);
    describe(shown, &stats.unity, stats.plan.call_count);
    free_copy(&copy);
    free_stats(&stats);
    return done;
}
