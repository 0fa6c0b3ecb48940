// The screens that the commands and the survey are timed on.
#include "commands.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

static screen_list screens;

static void add_screen(const char *folder, const char *name, const char *width, const char *height)
{
    if (screens.count == MOST_SCREENS) {
        bench_fail("there are more than %d screens", MOST_SCREENS);
    }
    screen_file *added = &screens.files[screens.count++];
    format_path(added->path, "%s/%s", folder, name);
    format_path(added->size, "%sx%s", width, height);
}

static const char *text_of(const yaml_node_t *node)
{
    return (const char *)node->data.scalar.value;
}

static yaml_node_t *member(yaml_document_t *index, const yaml_node_t *map, const char *key)
{
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top; pair++) {
        if (strcmp(text_of(yaml_document_get_node(index, pair->key)), key) == 0) {
            return yaml_document_get_node(index, pair->value);
        }
    }
    bench_fail("the corpus's index.json lacks a \"%s\"", key);
}

// Null past the end.
static yaml_node_t *item(yaml_document_t *index, const yaml_node_t *list, ptrdiff_t place)
{
    const yaml_node_item_t *items = list->data.sequence.items.start;
    return place < list->data.sequence.items.top - items ? yaml_document_get_node(index, items[place]) : NULL;
}

static void add_project(yaml_document_t *index, const char *corpus, const yaml_node_t *project)
{
    char folder[PATH_SIZE];
    format_path(folder, "%s/%s", corpus, text_of(member(index, project, "name")));
    const yaml_node_t *entry = NULL;
    for (int i = 0; (entry = item(index, member(index, project, "entries"), i)) != NULL; i++) {
        const yaml_node_t *size = member(index, entry, "size");
        add_screen(folder, text_of(member(index, entry, "path")), text_of(item(index, size, 0)),
                   text_of(item(index, size, 1)));
    }
}

static void add_corpus(const char *corpus)
{
    char path[PATH_SIZE];
    format_path(path, "%s/index.json", corpus);
    bytes text = read_whole(path);
    yaml_parser_t parser;
    yaml_document_t index;
    if (!text.data || !yaml_parser_initialize(&parser)) {
        bench_fail("cannot read %s", path);
    }
    yaml_parser_set_input_string(&parser, text.data, text.size);
    if (!yaml_parser_load(&parser, &index)) {
        bench_fail("%s: %s", path, parser.problem);
    }
    const yaml_node_t *projects = member(&index, yaml_document_get_root_node(&index), "projects");
    for (int i = 0; item(&index, projects, i); i++) {
        add_project(&index, corpus, item(&index, projects, i));
    }
    yaml_document_delete(&index);
    yaml_parser_delete(&parser);
    free(text.data);
}

const screen_list *list_screens(void)
{
    static const char *const examples[] = {"showcase/scenes/game",
                                           "showcase/scenes/inventory",
                                           "showcase/scenes/chat",
                                           "showcase/scenes/settings",
                                           "clips",
                                           "settings",
                                           "specimen"};
    if (screens.count > 0) {
        return &screens;
    }
    for (size_t i = 0; i < sizeof examples / sizeof examples[0]; i++) {
        char name[PATH_SIZE];
        format_path(name, "%s.gesso.yaml", examples[i]);
        add_screen(GESSO_EXAMPLES, name, "1920", "1080");
    }
    screens.example_count = screens.count;
    const char *corpus = getenv("GESSO_CORPUS");
    if (corpus && corpus[0]) {
        add_corpus(corpus);
    }
    return &screens;
}
