#include "unity/project.h"

#include "file/path.h"
#include "file/roots.h"
#include "file/yaml_tree.h"

static const char *or_empty(unity_import *import, const char *path)
{
    gesso__unity_have(import, path != NULL);
    return path ? path : "";
}

const char *gesso__unity_join(unity_import *import, const char *folder, const char *name)
{
    return or_empty(import, gesso__path_join(import->memory, folder, name));
}

const char *gesso__unity_folder(unity_import *import, const char *path)
{
    return or_empty(import, gesso__path_folder(import->memory, path));
}

const char *gesso__unity_resolve(unity_import *import, const char *path)
{
    return or_empty(import, gesso__loader_resolve(import->load, path));
}

const char *gesso__unity_short_path(const unity_import *import, const char *path)
{
    const char *within = gesso__path_within(path, import->root);
    return within ? within : path;
}

void gesso__unity_find_project(unity_import *import, const char *path)
{
    import->folder = gesso__unity_folder(import, path);
    const char *named = import->load->options.project;
    if (named) {
        import->root = gesso__unity_resolve(import, named);
        const gesso_files *files = &import->load->options.files;
        if (files->kind && files->kind(files->user, import->root) != GESSO_FILE_FOLDER) {
            gesso__unity_fail(import, GESSO_ERROR_NOT_FOUND, (file_place){.file = named},
                              "there is no such folder; name the one that holds the project's Assets");
        }
        return;
    }
    root_search search = {import->memory, &import->load->options.files, false};
    const char *root = gesso__project_root(&search, import->folder);
    gesso__unity_have(import, !search.out_of_memory);
    import->root = root ? root : import->folder;
}

// The manifest's map from packages to their versions, or null.
static const yaml_item *read_versions(unity_import *import, const char *path)
{
    file_bytes file = {0};
    const yaml_item *manifest = NULL;
    yaml_problem problem = {0};
    gesso_result result = gesso__loader_read(import->load, path, &file);
    if (result == GESSO_OK) {
        result = gesso__yaml_parse(import->memory, file.bytes, file.size, (yaml_origin){1, true}, &manifest, &problem);
        gesso__free(import->load->allocator, file.bytes);
    }
    gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY);
    if (result != GESSO_OK && problem.cause) {
        gesso__unity_note_problem(import, "unreadable file", problem_broken(problem.cause),
                                  (file_place){path, problem.line, problem.column});
        return NULL;
    }
    const yaml_item *versions = gesso__yaml_get(manifest, "dependencies");
    return versions && versions->kind == YAML_MAP ? versions : NULL;
}

const char *gesso__unity_manifest(unity_import *import, const char *project)
{
    return gesso__unity_join(import, project, "Packages/manifest.json");
}

void gesso__unity_add_local_packages(unity_import *import, const char *project, path_list *folders)
{
    const char *packages = gesso__unity_join(import, project, "Packages");
    const char *path = gesso__unity_manifest(import, project);
    const yaml_item *versions = read_versions(import, path);
    for (uint32_t i = 0; versions && i < versions->count; i++) {
        const yaml_item *version = yaml_value_at(versions, i);
        if (strncmp(version->text, "file:", strlen("file:")) == 0) {
            const char *folder = gesso__unity_join(import, packages, version->text + strlen("file:"));
            gesso__unity_have(import,
                              ARRAY_PUSH(import->load->allocator, *folders, gesso__unity_resolve(import, folder)));
        }
    }
}

typedef struct package_names {
    unity_import *import;
    hash_map names;
} package_names;

// A fetched package's folder is "name@version".
static bool take_package(void *taker, const char *name, int32_t kind)
{
    package_names *present = taker;
    return kind != GESSO_FILE_FOLDER || gesso__unity_put(present->import, &present->names, name, strcspn(name, "@"));
}

static bool take_nothing(void *taker, const char *name, int32_t kind)
{
    (void)taker, (void)name, (void)kind;
    return false;
}

bool gesso__unity_lacks_packages(unity_import *import)
{
    const gesso_files *files = &import->load->options.files;
    const char *packages = gesso__unity_join(import, import->root, "Packages");
    const yaml_item *versions = read_versions(import, gesso__unity_manifest(import, import->root));
    package_names present = {import, {.memory = import->memory}};
    // A folder that cannot be listed has no packages.
    (void)files->list(files->user, packages, take_package, &present);
    (void)files->list(files->user, gesso__unity_join(import, import->root, "Library/PackageCache"), take_package,
                      &present);
    for (uint32_t i = 0; versions && i < versions->count; i++) {
        const char *name = yaml_key_at(versions, i)->text;
        const char *version = yaml_value_at(versions, i)->text;
        // Modules have no assets, and Gesso knows all that UGUI has.
        bool is_there = strncmp(name, "com.unity.modules.", strlen("com.unity.modules.")) == 0 ||
                        strcmp(name, "com.unity.ugui") == 0 || gesso__map_find(&present.names, name, strlen(name));
        if (!is_there && strncmp(version, "file:", strlen("file:")) == 0) {
            const char *folder = gesso__unity_join(import, packages, version + strlen("file:"));
            is_there = files->list(files->user, folder, take_nothing, NULL) == GESSO_OK;
        }
        if (!is_there) {
            return true;
        }
    }
    return false;
}
