#include "unity/unity.h"

#include "file/path.h"
#include "unity/component.h"
#include "unity/nodes.h"
#include "unity/project.h"
#include "unity/remark.h"
#include "unity/settings.h"
#include "unity/text/text.h"

#include <gesso/node.h>

// Nodes that need no texels come last, so that they find those that others have read.
static void add_components(unity_import *import, const unity_tree *tree, bool skips_texels)
{
    const loader *load = import->load;
    import->skips_texels = skips_texels;
    for (uint32_t i = 0; i < tree->placed.count && !import->failure; i++) {
        unity_object *transform = tree->placed.items[i];
        if (skips_texels == (!load->options.hidden_pixels && !gesso_node_active(load->ui, transform->node))) {
            gesso__unity_add_components(import, transform);
        }
    }
    import->skips_texels = false;
}

// All nodes are made before any component, since components refer to nodes.
static void import_file(unity_import *import, unity_file *file)
{
    unity_tree tree = {0};
    gesso__unity_resolve_file(import, file, &tree);
    if (!import->failure) {
        gesso__unity_make_nodes(import, &tree, gesso__path_ends_with(file->scope.path, ".prefab"));
    }
    if (tree.placed.count == 0) {
        gesso__unity_note(import, "no user interface", "the file has no RectTransform",
                          (file_place){.file = file->scope.path});
    }
    add_components(import, &tree, false);
    add_components(import, &tree, true);
    import->node = (gesso_node){0};
    gesso__unity_end_text(import);
    gesso__unity_end_remarks(import);
    gesso__free(import->load->allocator, (void *)tree.objects.items);
    gesso__free(import->load->allocator, (void *)tree.placed.items);
}

gesso_result gesso__load_unity(loader *load, const char *path)
{
    unity_import import = {.load = load, .memory = &load->memory};
    import.files.memory = import.textures.memory = import.sprites.memory = import.memory;

    const char *resolved = gesso__unity_resolve(&import, path);
    unity_file *file = gesso__unity_open(&import, resolved);
    if (file && file->failure) {
        gesso__unity_fail(&import, file->failure, (file_place){path, file->cause_line, 0}, file->cause);
    } else if (file) {
        file->scope.path = path;
        file->scope.is_opened = true;
        gesso__unity_find_project(&import, resolved);
        load->color_space = gesso__unity_color_space(&import);
        import_file(&import, file);
    }
    gesso__unity_close_files(&import);
    gesso__unity_free_index(&import);
    return import.failure;
}
