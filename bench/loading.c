// Loading a scene and a Unity prefab from memory, and the same with ten times the nodes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

typedef struct sample_file {
    const char *name;
    void (*write)(FILE *out, uint32_t nodes);
    uint32_t nodes;
} sample_file;

static void write_scene(FILE *out, uint32_t nodes)
{
    (void)fputs("gesso: 1\nroot:\n  name: Canvas\n  children:\n", out);
    for (uint32_t i = 0; i < nodes; i++) {
        (void)fprintf(out,
                      "    - name: Icon %u\n      anchored_position: [%u, %u]\n      size_delta: [40, 40]\n"
                      "      image: {color: \"#6080c0\"}\n",
                      i, i % 900, i % 500);
    }
}

// Node 0 is the parent of the others. A node's objects have the ids from 10 times one more than its number.
static void write_prefab(FILE *out, uint32_t nodes)
{
    (void)fputs("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n", out);
    for (uint32_t i = 0, id = 10; i <= nodes; i++, id += 10) {
        (void)fprintf(out,
                      "--- !u!1 &%u\nGameObject:\n  m_Component:\n  - component: {fileID: %u}\n"
                      "  - component: {fileID: %u}\n  m_Name: Icon %u\n  m_IsActive: 1\n",
                      id, id + 1, id + 2, i);
        (void)fprintf(out,
                      "--- !u!114 &%u\nMonoBehaviour:\n  m_GameObject: {fileID: %u}\n  m_Enabled: 1\n"
                      "  m_Script: {fileID: 11500000, guid: fe87c0e1cc204ed48ad3b37840f39efc, type: 3}\n"
                      "  m_Color: {r: 0.4, g: 0.5, b: 0.75, a: 1}\n",
                      id + 2, id);
        (void)fprintf(out,
                      "--- !u!224 &%u\nRectTransform:\n  m_GameObject: {fileID: %u}\n  m_Father: {fileID: %u}\n"
                      "  m_AnchoredPosition: {x: %u, y: %u}\n  m_SizeDelta: {x: 40, y: 40}\n  m_Children:%s\n",
                      id + 1, id, i ? 11U : 0U, i % 900, i % 500, i ? " []" : "");
        for (uint32_t child = 1; i == 0 && child <= nodes; child++) {
            (void)fprintf(out, "  - {fileID: %u}\n", 10 * child + 11);
        }
    }
}

typedef struct loading {
    const sample_file *sample;
    char *bytes;
    size_t size;
    gesso_config config;
    gesso_context *ui;
} loading;

static int32_t kind_of_file(void *user, const char *path)
{
    const char *slash = strrchr(path, '/');
    if (strcmp(slash ? slash + 1 : path, ((loading *)user)->sample->name) == 0) {
        return GESSO_FILE_PLAIN;
    }
    return strcmp(path, "/") == 0 ? GESSO_FILE_FOLDER : GESSO_FILE_NONE;
}

static gesso_result read_file(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const loading *state = user;
    if (kind_of_file(user, path) != GESSO_FILE_PLAIN) {
        return GESSO_ERROR_NOT_FOUND;
    }
    take(taker, state->bytes, state->size);
    return GESSO_OK;
}

static gesso_result list_nothing(void *user, const char *path, gesso_take_name take, void *taker)
{
    (void)user, (void)path, (void)take, (void)taker;
    return GESSO_OK;
}

static void load(void *data, uint32_t count)
{
    (void)count;
    loading *state = data;
    gesso_context *ui = state->ui = gesso_create(&state->config);
    gesso_load_options options = gesso_load_options_default();
    options.files = (gesso_files){read_file, list_nothing, kind_of_file, NULL, state};
    options.parent = gesso_root(ui);
    options.project = "/";
    bench_check(ui, gesso_load(ui, state->sample->name, &options, NULL));
    int32_t loaded = gesso_node_child_count(ui, gesso_node_child(ui, options.parent, 0));
    if (loaded != (int32_t)state->sample->nodes) {
        bench_fail("%s gave %d nodes of %u", state->sample->name, loaded, state->sample->nodes);
    }
}

static void unload(void *state)
{
    gesso_destroy(((loading *)state)->ui);
}

static loading *write_sample(const sample_file *sample)
{
    loading *state = bench_alloc(sizeof *state);
    state->sample = sample;
    state->config = gesso_config_default();
    FILE *out = open_memstream(&state->bytes, &state->size);
    if (!out) {
        bench_fail("out of memory");
    }
    sample->write(out, sample->nodes);
    (void)fclose(out);
    return state;
}

static void *create(const workload *self, const bench_options *options)
{
    (void)options;
    return write_sample(self->parameters);
}

static void destroy(void *state)
{
    free(((loading *)state)->bytes);
    free(state);
}

static double peak_bytes(const sample_file *sample)
{
    byte_count bytes = {0};
    loading *state = write_sample(sample);
    state->config.allocator = bench_counting_allocator(&bytes);
    load(state, 0);
    unload(state);
    destroy(state);
    return (double)bytes.peak;
}

static cost weigh_tenfold(const workload *self)
{
    const sample_file *samples = self->parameters;
    return (cost){peak_bytes(&samples[1]), peak_bytes(&samples[0])};
}

static const sample_file SCENES[] = {{"a.gesso.yaml", write_scene, 2000}, {"a.gesso.yaml", write_scene, 20000}};
static const sample_file PREFABS[] = {{"a.prefab", write_prefab, 2000}, {"a.prefab", write_prefab, 20000}};

#define LOADING(sample) .parameters = &(sample), create, destroy, load, .tidy = unload

static const workload LOADING_WORKLOADS[] = {
    {"load_scene", LOADING(SCENES[0])},
    {"load_scene_tenfold", "load_scene", TENFOLD_BAR, LOADING(SCENES[1])},
    {"load_scene_tenfold_bytes", "a tenth", TENFOLD_BAR, SCENES, .weigh = weigh_tenfold},
    {"load_prefab", LOADING(PREFABS[0])},
    {"load_prefab_tenfold", "load_prefab", TENFOLD_BAR, LOADING(PREFABS[1])},
    {"load_prefab_tenfold_bytes", "a tenth", TENFOLD_BAR, PREFABS, .weigh = weigh_tenfold},
    {0},
};
BENCH_REGISTER(LOADING_WORKLOADS)
