// Prints a hash of each of many pictures, for ./dev cross to compare among platforms. It fails if a picture is nearly
// blank, or differs between instruction sets or numbers of threads.
#include "render/scene.h"
#include "support/check.h"
#include "topics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 3, LIST_SEEDS = 24, LEAST_EDGES = 200 };

static uint64_t add_to_hash(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U + 1;
    }
    return hash;
}

static uint64_t hash_picture(const gesso_draw_list *list)
{
    const gesso_color background = {0.1F, 0.2F, 0.3F, 0.9F};
    gesso_soft_config config = gesso_soft_config_default();
    config.threads = 4;
    uint8_t *picture = picture_with(list, &config, background);
    size_t size = picture_size(list);
    size_t edges = 0;
    for (size_t i = 4; i < size; i += 4) {
        edges += memcmp(picture + i - 4, picture + i, 4) != 0;
    }
    assert_true(edges >= LEAST_EDGES);
    config.threads = 1;
    for (config.isa = GESSO_ISA_SCALAR; gesso_isa_name(config.isa); config.isa++) {
        if (gesso_isa_supported(config.isa)) {
            uint8_t *other = picture_with(list, &config, background);
            assert_memory_equal(other, picture, size);
            free(other);
        }
    }
    uint64_t hash = add_to_hash(0, picture, size);
    free(picture);
    return hash;
}

// The last bit of a position shows here long before it moves a pixel.
static uint64_t hash_layout(gesso_context *ui)
{
    uint64_t hash = 0;
    for (gesso_node node = gesso_root(ui); node.id; node = gesso_node_next(ui, node, gesso_root(ui))) {
        gesso_vec2 corners[4] = {0};
        gesso_node_corners(ui, node, corners);
        hash = add_to_hash(hash, corners, sizeof corners);
    }
    return hash;
}

static void print_topic(int32_t topic, uint32_t seed, int32_t color_space)
{
    const char *name = topic_name(topic);
    bool moves = strcmp(name, "tweens") == 0 || strcmp(name, "inertia") == 0;
    gesso_context *ui = topic_create(topic, seed, color_space);
    uint64_t before = 0;
    for (int32_t frame = 0; frame < (moves ? TOPIC_FRAMES : 1); frame++) {
        topic_advance(ui, frame);
        printf("%s %s seed %d frame %d: ", name, color_space ? "linear" : "gamma", (int)seed, (int)frame);
        uint64_t layout = hash_layout(ui);
        printf("%016" PRIx64 " layout %016" PRIx64 "\n", hash_picture(gesso_get_draw_list(ui)), layout);
        assert_int_not_equal(layout, before);
        before = layout;
    }
    gesso_destroy(ui);
}

static void print_lists(const char *name, scene_maker *make)
{
    for (uint32_t seed = 1; seed <= LIST_SEEDS; seed++) {
        scene *made = make(seed, TOPIC_WIDTH, TOPIC_HEIGHT);
        printf("%s seed %d: ", name, (int)seed);
        printf("%016" PRIx64 "\n", hash_picture(&made->list));
        scene_destroy(made);
    }
}

int main(void)
{
    for (int32_t topic = 0; topic_name(topic); topic++) {
        for (uint32_t seed = 1; seed <= SEEDS; seed++) {
            print_topic(topic, seed, GESSO_COLOR_SPACE_GAMMA);
            print_topic(topic, seed + SEEDS, GESSO_COLOR_SPACE_LINEAR);
        }
    }
    print_lists("draw-lists", random_scene);
    print_lists("distance-fields", random_text_scene);
    return 0;
}
