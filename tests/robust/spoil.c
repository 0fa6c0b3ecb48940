#include "spoil.h"

#include "extremes.h"
#include "stage.h"

#include <stdlib.h>
#include <string.h>

enum { TABLES = 9 };

// Each table is a block of its own, so that a read past its end is caught.
typedef struct list_copy {
    gesso_draw_list list;
    char *tables[TABLES];
    size_t sizes[TABLES], count;
} list_copy;

static void *copy_table(list_copy *copy, const void *table, size_t size)
{
    if (size == 0) {
        abort(); // The sampler fills every table.
    }
    copy->sizes[copy->count] = size;
    return copy->tables[copy->count++] = memcpy(malloc(size), table, size);
}

static void copy_list(list_copy *copy, const gesso_draw_list *list)
{
    *copy = (list_copy){.list = *list};
    gesso_draw_list *made = &copy->list;
    made->textures = copy_table(copy, list->textures, list->texture_count * sizeof *list->textures);
    made->items = copy_table(copy, list->items, list->item_count * sizeof *list->items);
    made->transforms = copy_table(copy, list->transforms, list->transform_count * sizeof *list->transforms);
    made->clips = copy_table(copy, list->clips, list->clip_count * sizeof *list->clips);
    made->materials = copy_table(copy, list->materials, list->material_count * sizeof *list->materials);
    made->styles = copy_table(copy, list->styles, list->style_count * sizeof *list->styles);
    made->vertices = copy_table(copy, list->vertices, list->vertex_count * sizeof *list->vertices);
    made->indices = copy_table(copy, list->indices, list->index_count * sizeof *list->indices);
    made->damage = copy_table(copy, list->damage, list->damage_count * sizeof *list->damage);
}

// Nobody can check a pointer, or a size that is too large for it, so those are left alone.
static void spoil_texture_or_screen(list_copy *copy, uint32_t *seed, int32_t number)
{
    gesso_draw_texture *texture = (gesso_draw_texture *)(void *)copy->tables[0];
    texture += random_below(seed, copy->list.texture_count);
    texture->version++;
    int32_t *fields[] = {&texture->wrap_u,         &texture->wrap_v,        &texture->filter,  &texture->changed.left,
                         &texture->changed.bottom, &texture->changed.right, &copy->list.width, &copy->list.height};
    *fields[random_below(seed, COUNT_OF(fields))] = number;
}

static void spoil_a_word(list_copy *copy, uint32_t *seed)
{
    int32_t word = EXTREME_INTEGERS[random_below(seed, COUNT_OF(EXTREME_INTEGERS))];
    uint32_t table = random_below(seed, TABLES);
    if (table == 0) {
        spoil_texture_or_screen(copy, seed, word);
        return;
    }
    if (random_below(seed, 4) > 0) {
        memcpy(&word, &EXTREME_FLOATS[random_below(seed, COUNT_OF(EXTREME_FLOATS))], sizeof word);
    }
    size_t at = random_below(seed, (uint32_t)(copy->sizes[table] / sizeof word));
    memcpy(copy->tables[table] + at * sizeof word, &word, sizeof word);
}

void with_spoiled_lists(uint32_t count, void (*use)(void *user, const gesso_draw_list *list, bool is_sound), void *user)
{
    const uint32_t between_sound = 50;
    trial run = {0};
    start_trial(&run);
    add_sampler(&run);
    set_number(run.ui, add_picture(&run, gesso_root(run.ui), 30, 30), "image.type", GESSO_IMAGE_FILLED);
    set_number(run.ui, gesso_node_child(run.ui, gesso_root(run.ui), 3), "image.fill_amount", 0.6F);
    const gesso_draw_list *list = frame(run.ui);
    for (uint32_t turn = 0; turn <= count; turn++) {
        list_copy copy;
        copy_list(&copy, list);
        uint32_t seed = turn * 2654435761U;
        bool is_sound = turn % between_sound == 0;
        copy.list.frame = turn;
        copy.list.source += turn / 2 + (is_sound ? count : 0);
        copy.list.color_space = is_sound || turn % 3 ? GESSO_COLOR_SPACE_GAMMA : GESSO_COLOR_SPACE_LINEAR;
        for (uint32_t left = is_sound ? 0 : 1 + turn % 8; left > 0; left--) {
            spoil_a_word(&copy, &seed);
        }
        use(user, &copy.list, is_sound);
        for (size_t i = 0; i < TABLES; i++) {
            free(copy.tables[i]);
        }
    }
    end_trial(&run);
}
