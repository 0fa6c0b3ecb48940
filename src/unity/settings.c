#include "unity/settings.h"

#include "unity/document.h"
#include "unity/lines.h"
#include "unity/project.h"

// It is usual for one to be absent, so only other failures are reported.
static unity_file *open_settings(unity_import *import, const char *name)
{
    unity_file *file = gesso__unity_open(import, gesso__unity_join(import, import->root, name));
    if (file && file->failure && file->failure != GESSO_ERROR_NOT_FOUND) {
        gesso__unity_note_problem(import, "unreadable settings",
                                  problem_broken(gesso__unity_format(import, "%s: %s", name, file->cause)),
                                  (file_place){file->scope.path, file->cause_line, 0});
    }
    return file;
}

// Lines are scanned, since some of these files are not valid YAML.
int32_t gesso__unity_color_space(unity_import *import)
{
    const unity_file *file = open_settings(import, "ProjectSettings/ProjectSettings.asset");
    if (file && file->content.bytes) {
        for (line_reader line = read_lines(file->content); next_line(&line);) {
            if (line_skip(&line, "  m_ActiveColorSpace:")) {
                return line.length == 1 && line.text[0] == '1' ? GESSO_COLOR_SPACE_LINEAR : GESSO_COLOR_SPACE_GAMMA;
            }
        }
    }
    return GESSO_COLOR_SPACE_GAMMA;
}

// An id is 32 bits, which a canvas saves with a sign and the list of layers without.
static void read_sorting_layers(unity_import *import)
{
    import->sorting_layers.memory = import->memory;
    unity_file *file = open_settings(import, "ProjectSettings/TagManager.asset");
    if (!file || file->failure) {
        return;
    }
    unity_field fields = gesso__unity_document_fields(import, &file->documents.items[0], &file->scope);
    unity_field layers = gesso__unity_field(fields, "m_SortingLayers");
    for (uint32_t i = 0; i < gesso__unity_count(layers); i++) {
        uint32_t id = (uint32_t)gesso__unity_integer(import, gesso__unity_item(layers, i), "uniqueID", 0);
        map_value *place = gesso__unity_put(import, &import->sorting_layers, &id, sizeof(id));
        if (place) {
            place->number = i;
        }
    }
}

int32_t gesso__unity_sorting_layer(unity_import *import, int64_t id, file_place place)
{
    const uint32_t wanted_id = (uint32_t)id;
    const uint32_t default_id = 0;
    if (wanted_id == default_id) {
        return 0;
    }
    if (!import->sorting_layers.memory) {
        read_sorting_layers(import);
    }
    const map_value *wanted = gesso__map_find(&import->sorting_layers, &wanted_id, sizeof(wanted_id));
    const map_value *usual = gesso__map_find(&import->sorting_layers, &default_id, sizeof(default_id));
    if (!wanted) {
        gesso__unity_note(import, "missing sorting layer", gesso__unity_format(import, "%lld", (long long)id), place);
        return 0;
    }
    return (int32_t)wanted->number - (usual ? (int32_t)usual->number : -1);
}
