// Gallery, lint and diff on a generated Unity project of 100,000 ".meta" files and 2,000 screens, and on a tenth of it.
#include "commands.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

// The project grows by features. Each is a folder of scripts, art and screens, with 500 ".meta" files in all.
enum { SCREENS_A_FEATURE = 10, PICTURES_A_FEATURE = 4, ASSETS_A_FEATURE = 500, ROWS_A_SCREEN = 6, PICTURE_SIDE = 256 };
enum { FIRST_PICTURE = SCREENS_A_FEATURE, FIRST_SCRIPT = FIRST_PICTURE + PICTURES_A_FEATURE };

#define GUID "%016x%016x"
#define IMAGE_SCRIPT "fe87c0e1cc204ed48ad3b37840f39efc"
#define TEXT_SCRIPT "5f7201a12d95ffc409449d95f23cf332"

static void make_folder(char *path, const char *parent, const char *name)
{
    format_path(path, "%s/%s", parent, name);
    if (mkdir(path, S_IRWXU) != 0) {
        bench_fail("cannot make the folder %s", path);
    }
}

static FILE *create_file(const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        bench_fail("cannot write %s", path);
    }
    return file;
}

__attribute__((format(printf, 2, 3))) static void put(FILE *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(file, format, arguments);
    va_end(arguments);
}

static void close_file(FILE *file)
{
    if (fclose(file) != 0) {
        bench_fail("cannot write the generated project");
    }
}

static void write_meta(const char *asset_path, unsigned feature, unsigned asset, const char *importer)
{
    char path[PATH_SIZE];
    format_path(path, "%s.meta", asset_path);
    FILE *file = create_file(path);
    put(file, "fileFormatVersion: 2\nguid: " GUID "\n%s", feature + 1, asset, importer);
    close_file(file);
}

static void write_picture(gesso_context *ui, const char *path, unsigned seed)
{
    static uint8_t pixels[PICTURE_SIDE * PICTURE_SIDE * 4];
    for (unsigned i = 0; i < sizeof pixels; i++) {
        unsigned x = i / 4 % PICTURE_SIDE;
        unsigned y = i / 4 / PICTURE_SIDE;
        pixels[i] = (uint8_t)(i % 4 == 3 ? 255 : (x + y) / 4 + seed * (i % 4 + 1) * 37 % 128);
    }
    bench_check(ui, gesso_picture_save_png(ui, &(gesso_picture){PICTURE_SIDE, PICTURE_SIDE, pixels}, path));
}

// Leaves the script's fields open. `place` is the transform's anchors and the like.
static void put_node(FILE *file, unsigned id, unsigned parent, const char *place)
{
    put(file, "--- !u!1 &%u\nGameObject:\n  m_Component:\n  - component: {fileID: %u}\n", id, id + 1);
    put(file, "  - component: {fileID: %u}\n  m_Name: Node %u\n  m_IsActive: 1\n", id + 2, id);
    put(file, "--- !u!224 &%u\nRectTransform:\n  m_GameObject: {fileID: %u}\n", id + 1, id);
    put(file, "  m_Father: {fileID: %u}\n  m_SizeDelta: {x: 0, y: 0}\n%s", parent ? parent + 1 : 0, place);
    put(file, "--- !u!114 &%u\nMonoBehaviour:\n  m_GameObject: {fileID: %u}\n", id + 2, id);
}

static void put_image(FILE *file, unsigned feature, unsigned picture)
{
    put(file, "  m_Script: {fileID: 11500000, guid: " IMAGE_SCRIPT ", type: 3}\n");
    put(file, "  m_Sprite: {fileID: 21300000, guid: " GUID ", type: 3}\n", feature + 1, FIRST_PICTURE + picture);
}

// A column of labelled rows, with art from anywhere in the project, and a script that the project lacks, as one from a
// package would be: to miss a GUID takes a search of everything.
static void write_screen(const char *path, unsigned feature, unsigned feature_count, uint32_t *seed)
{
    static const char filling[] = "  m_AnchorMin: {x: 0, y: 0}\n  m_AnchorMax: {x: 1, y: 1}\n";
    FILE *file = create_file(path);
    put(file, "%%YAML 1.1\n%%TAG !u! tag:unity3d.com,2011:\n");
    put_node(file, 10, 0, filling);
    put(file, "  m_Script: {fileID: 11500000, guid: " GUID ", type: 3}\n", 0U, 1U);
    for (unsigned row = 0; row < ROWS_A_SCREEN; row++) {
        char place[PATH_SIZE];
        format_path(place, "  m_AnchorMin: {x: 0.3, y: 0.%u1}\n  m_AnchorMax: {x: 0.7, y: 0.%u9}\n", row + 2, row + 2);
        put_node(file, 100 + 10 * row, 10, place);
        put_image(file, row % 2 ? feature : bench_random(seed, feature_count), bench_random(seed, PICTURES_A_FEATURE));
        put_node(file, 105 + 10 * row, 100 + 10 * row, filling);
        put(file, "  m_Script: {fileID: 11500000, guid: " TEXT_SCRIPT ", type: 3}\n");
        put(file, "  m_FontData: {m_FontSize: 28, m_Alignment: 4}\n  m_Text: Choice %u\n", bench_random(seed, 9999));
    }
    close_file(file);
}

static void write_feature(gesso_context *ui, const char *assets, unsigned feature, unsigned feature_count)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    format_path(path, "Feature %u", feature);
    make_folder(folder, assets, path);
    uint32_t seed = feature;
    for (unsigned asset = 0; asset < ASSETS_A_FEATURE; asset++) {
        const char *importer = "MonoImporter:\n  serializedVersion: 2\n";
        if (asset < FIRST_PICTURE) {
            format_path(path, "%s/Screen %u.prefab", folder, asset);
            write_screen(path, feature, feature_count, &seed);
            importer = "PrefabImporter:\n  externalObjects: {}\n";
        } else if (asset < FIRST_SCRIPT) {
            format_path(path, "%s/Picture %u.png", folder, asset);
            write_picture(ui, path, feature + asset);
            importer = "TextureImporter:\n  spriteMode: 1\n  textureType: 8\n";
        } else {
            format_path(path, "%s/Script %u.cs", folder, asset);
        }
        write_meta(path, feature, asset, importer);
    }
}

typedef struct project {
    unsigned feature_count;
    bool is_repainted; // One picture is, which screens all over the project use.
    char root[PATH_SIZE];
    double peak_bytes;
} project;

static project tenth = {.feature_count = 20};
static project repainted_tenth = {.feature_count = 20, .is_repainted = true};
static project whole = {.feature_count = 200};

static project *generate(project *game)
{
    if (!game->root[0]) {
        char folder[PATH_SIZE];
        format_path(folder, "project-%u-%d", game->feature_count, game->is_repainted);
        make_folder(game->root, scratch_folder(), folder);
        make_folder(folder, game->root, "ProjectSettings");
        make_folder(folder, game->root, "Assets");
        gesso_context *ui = gesso_create(NULL);
        for (unsigned feature = 0; feature < game->feature_count; feature++) {
            write_feature(ui, folder, feature, game->feature_count);
        }
        if (game->is_repainted) {
            format_path(folder, "%s/Assets/Feature 0/Picture %d.png", game->root, FIRST_PICTURE);
            write_picture(ui, folder, 0);
        }
        gesso_destroy(ui);
    }
    return game;
}

static void *create(const workload *self, const bench_options *options)
{
    (void)options;
    return generate((project *)self->parameters);
}

static void *create_pair(const workload *self, const bench_options *options)
{
    generate(&tenth);
    return create(self, options);
}

// The project is kept for the next row.
static void destroy(void *game)
{
    (void)game;
}

static void make_gallery(void *state, uint32_t count)
{
    (void)count;
    project *game = state;
    char output[PATH_SIZE];
    format_path(output, "%s-gallery", game->root);
    game->peak_bytes = run_command(0, (const char *[]){"gallery", game->root, "-o", output, NULL}).peak_bytes;
}

// Both commands find something: the script that the project lacks, and the picture.
static void lint(void *game, uint32_t count)
{
    (void)count;
    run_command(1, (const char *[]){"lint", ((const project *)game)->root, NULL});
}

static void diff(void *game, uint32_t count)
{
    (void)count;
    char output[PATH_SIZE];
    format_path(output, "%s/report.html", scratch_folder());
    run_command(1, (const char *[]){"diff", tenth.root, ((const project *)game)->root, "-o", output, NULL});
}

static cost weigh(const workload *self)
{
    project *game = create(self, NULL);
    if (game->peak_bytes == 0) {
        make_gallery(game, 0);
    }
    return (cost){game->peak_bytes, 1e9};
}

// Ten times the project may take twelve times as long.
static const workload PROJECT_WORKLOADS[] = {
    {"gallery_200", NULL, 0, &tenth, create, destroy, make_gallery, .wall_clock = true},
    {"gallery_2000", "gallery_200", 1.0 / 12, &whole, create, destroy, make_gallery, .wall_clock = true},
    {"gallery_2000_memory", "1 GB", 1, &whole, .weigh = weigh},
    {"lint_200", NULL, 0, &tenth, create, destroy, lint, .wall_clock = true},
    {"lint_2000", "lint_200", 1.0 / 12, &whole, create, destroy, lint, .wall_clock = true},
    {"diff_200", NULL, 0, &repainted_tenth, create_pair, destroy, diff, .wall_clock = true},
    {0},
};
BENCH_REGISTER(PROJECT_WORKLOADS)
