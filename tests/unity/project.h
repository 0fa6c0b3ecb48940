// A Unity project held in memory, and short ways to write its files.
#ifndef GESSO_TESTS_UNITY_PROJECT_H
#define GESSO_TESTS_UNITY_PROJECT_H

#include "support/check.h"

#include <gesso/file.h>

#define IMAGE "fe87c0e1cc204ed48ad3b37840f39efc"
#define RAW_IMAGE "1344c3c82d62a2a41a3576d8abb8e3ea"
#define MASK "31a19414c41e5ae4aae2af33fee712f6"
#define SHADOW "cfabb0440166ab443bba8876756fdfa9"
#define OUTLINE "e19747de3f5aca642ab2be37e372fb86"
#define HORIZONTAL_GROUP "30649d3a9faa99c48a7b1166b86bf2a0"
#define LAYOUT_ELEMENT "306cc8c2b49d7114eaa3623786fc2126"
#define ASPECT_FITTER "86710e43de46f6f4bac7c8e50813a599"
#define SIZE_FITTER "3245ec927659c4140ac4f8d17403cc18"
#define BUILT_IN "0000000000000000f000000000000000"
#define GUID_A "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
#define GUID_B "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
#define GUID_C "cccccccccccccccccccccccccccccccc"

// Entries of an instance's m_Modifications.
#define OVERRIDE(target, path, value, reference)                                                              \
    "    - target: {fileID: " #target ", guid: " GUID_A ",\n        type: 3}\n      propertyPath: " path "\n" \
    "      value: " value "\n      objectReference: " reference "\n"
#define SET(target, path, value) OVERRIDE(target, path, value, "{fileID: 0}")

typedef struct project_file {
    char *path, *bytes;
    size_t size;
} project_file;

typedef struct project {
    gesso_context *ui;
    project_file *files; // The last is the one being written.
    size_t file_count;
    int reads;
    gesso_load_options options;
    gesso_load_report report;
} project;

// A test that is given an empty project at "/game" and an 800 by 600 context.
#define PROJECT_TEST(name) cmocka_unit_test_setup_teardown(name, make_project, free_project)
int make_project(void **state);
int free_project(void **state);

// A path that does not start with "/" is within "/game/Assets".
void write_file(project *game, const char *path, const char *text);
void append(project *game, const char *format, ...);
// `user` is the project.
bool append_bytes(void *user, const void *bytes, size_t size);
void write_meta(project *game, const char *asset_path, const char *guid, const char *rest);
// Starts a prefab or scene, to which the functions below add. Without a GUID it has no ".meta" file.
void start_file(project *game, const char *path, const char *guid);
// Every pixel has the colour 0xRRGGBBAA that `color_at` gives. `settings` are lines of its TextureImporter.
void write_picture(project *game, const char *path, const char *guid, int width, int height,
                   uint32_t (*color_at)(int x, int y), const char *settings);

// Adds a GameObject with the id `id`, and a RectTransform with `id + 1`. It lists that many other components, whose
// ids go on from `id + 2`. `parent` is a transform's id, and `fields` are further lines of the transform.
void add_rect(project *game, long long id, const char *name, long long parent, int components, const char *fields);
// The same with a plain Transform.
void add_plain(project *game, long long id, const char *name, long long parent, int components, const char *fields);
void add_component(project *game, int class_id, long long id, long long owner, const char *fields);
void add_script(project *game, const char *guid, long long id, long long owner, const char *fields);
// `overrides` are entries of m_Modifications, and `rest` further lines of m_Modification.
void add_instance(project *game, long long id, const char *guid, long long parent, const char *overrides,
                  const char *rest);
void add_stub(project *game, int class_id, long long id, long long source_id, long long instance);

gesso_result try_load(project *game, const char *path);
// Loads it and settles the layout.
void load(project *game, const char *path);
// The load fails, the message has both texts, and no node is left.
void assert_refused(project *game, const char *path, gesso_result result, const char *place, const char *cause);
// Loads the file at a full path with each allocation failing in turn. A whole load adds that many nodes to the world.
void assert_any_allocation_may_fail(project *game, const char *path, int world_roots);

gesso_node find(project *game, const char *path);
gesso_value get(project *game, const char *path, const char *key);
// The paths of all nodes in tree order, each followed by a space.
void assert_paths(project *game, const char *paths);
// How often the report has counted that kind of notice with `subject` in its subject.
uint32_t noticed(const project *game, const char *kind, const char *subject);

#endif
