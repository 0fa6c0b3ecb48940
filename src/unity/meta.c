#include "unity/meta.h"

#include "unity/lines.h"
#include "unity/project.h"

// Such files do get committed, and the conflict is nearly always over a date. This keeps the first side.
static bool blank_out_conflicts(file_bytes file)
{
    bool had_conflict = false;
    bool in_second_side = false;
    for (line_reader line = read_lines(file); next_line(&line);) {
        bool starts = line_starts_with(&line, "<<<<<<<");
        bool ends = line_starts_with(&line, ">>>>>>>");
        in_second_side = in_second_side || line_starts_with(&line, "=======") || line_starts_with(&line, "|||||||");
        if (starts || ends || in_second_side) {
            memset(file.bytes + (line.text - file.bytes), ' ', line.length);
            had_conflict = true;
        }
        in_second_side = in_second_side && !ends;
    }
    return had_conflict;
}

unity_field gesso__unity_read_meta(unity_import *import, const char *asset_path, unity_scope *meta, const char **cause)
{
    meta->path = gesso__unity_format(import, "%s.meta", asset_path);
    file_bytes file = {0};
    const yaml_item *root = NULL;
    gesso_result result = gesso__loader_read(import->load, meta->path, &file);
    yaml_problem problem = {.cause = import->load->cause};
    if (result == GESSO_OK) {
        if (blank_out_conflicts(file)) {
            gesso__unity_note_problem(import, "merge conflict",
                                      problem_broken(gesso__unity_short_path(import, meta->path)),
                                      (file_place){.file = meta->path});
        }
        result = gesso__yaml_parse(import->memory, file.bytes, file.size, (yaml_origin){1, true}, &root, &problem);
        gesso__free(import->load->allocator, file.bytes);
    }
    gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY);
    *cause = result == GESSO_OK ? NULL : problem.cause;
    return (unity_field){.item = result == GESSO_OK ? root : NULL, .scope = meta};
}
