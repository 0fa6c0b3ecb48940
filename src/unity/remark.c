#include "unity/remark.h"

#include "file/path.h"
#include "unity/project.h"

typedef struct unity_instance {
    const unity_object *root;
    const char *source;
    unity_reference reference;
    file_place place;
    int64_t id;
} unity_instance;

static void add(unity_import *import, gesso_remark_kind kind, const char *subject, file_place place, int64_t id)
{
    loader *load = import->load;
    gesso_remark remark = {import->node, id, subject, place.file ? place.file : "", place.line, (int32_t)kind};
    gesso__unity_have(import, ARRAY_PUSH(load->allocator, load->remarks, remark));
}

void gesso__unity_remark(unity_import *import, gesso_remark_kind kind, const char *subject, file_place place)
{
    // A path may be the cache's, which the load lets go of before it reports.
    place.file = gesso__unity_format(import, "%s", place.file ? place.file : "");
    add(import, kind, subject, place, 0);
}

static void remark_if_undeclared(unity_import *import, const char *noun, unity_reference reference, asset_kind kind)
{
    if (reference.is_external && !is_built_in(reference) && !gesso__unity_find_asset(import, reference.guid, kind)) {
        gesso__unity_remark(import, GESSO_REMARK_MISSING,
                            gesso__unity_format(import, "%s %s", noun, reference.guid_text), reference.place);
    }
}

void gesso__unity_note_asset(unity_import *import, const char *notice, unity_problem problem, unity_reference reference,
                             asset_kind kind)
{
    gesso__unity_note_problem(import, notice, problem, reference.place);
    // Unity lists a font's relatives in its ".meta" file by itself, and passes over those that are gone.
    if (!reference.id || (reference.place.file && gesso__path_ends_with(reference.place.file, ".meta"))) {
        return;
    }
    gesso__unity_remark(import, GESSO_REMARK_STAND_IN, "", reference.place);
    remark_if_undeclared(import, notice + strlen("missing "), reference, kind);
}

void gesso__unity_remark_script(unity_import *import, unity_reference script, file_place place)
{
    gesso__unity_remark(import, GESSO_REMARK_SCRIPT, "", place);
    remark_if_undeclared(import, "script", script, ASSET_SCRIPT);
}

void gesso__unity_remark_class(unity_import *import, unity_object *component)
{
    bool animates = component->class_id == CLASS_ANIMATOR || component->class_id == CLASS_ANIMATION;
    if (animates && gesso__unity_integer(import, gesso__unity_fields(import, component), "m_Enabled", 1)) {
        gesso__unity_remark(import, GESSO_REMARK_ANIMATOR, "", object_place(component));
    }
}

void gesso__unity_remark_origin(unity_import *import, const unity_object *transform)
{
    const unity_object *game_object = transform->partner;
    if (game_object && !game_object->scope->is_opened) {
        add(import, GESSO_REMARK_NESTED, "", (file_place){0}, game_object->document->id);
    }
}

void gesso__unity_keep_instance(unity_import *import, const unity_object *instance, unity_reference reference,
                                const char *source)
{
    unity_instance *kept = gesso__unity_alloc(import, 1, sizeof *kept);
    if (kept) {
        *kept = (unity_instance){instance->partner, source, reference, object_place(instance), instance->id};
        gesso__unity_have(import, ARRAY_PUSH(import->load->allocator, import->instances, kept));
    }
}

static void remark_on_instance(unity_import *import, unity_instance *instance)
{
    const unity_object *holder = instance->root;
    while (holder && holder->is_reached && !holder->node.id && !holder->is_removed && !instance->source) {
        holder = holder->parent;
    }
    import->node = holder ? holder->node : (gesso_node){0};
    if (!instance->source && !(holder && holder->is_removed)) {
        remark_if_undeclared(import, "prefab", instance->reference, ASSET_PREFAB);
    } else if (instance->source && import->node.id) {
        instance->place.file = gesso__unity_format(import, "%s", instance->place.file);
        add(import, GESSO_REMARK_INSTANCE, gesso__unity_format(import, "%s", instance->source), instance->place,
            instance->id);
    }
}

void gesso__unity_end_remarks(unity_import *import)
{
    loader *load = import->load;
    for (uint32_t i = 0; i < import->instances.count && !import->failure; i++) {
        remark_on_instance(import, import->instances.items[i]);
    }
    gesso__free(load->allocator, (void *)import->instances.items);
    for (uint32_t i = 0; i < load->remarks.count && !import->failure; i++) {
        if (load->remarks.items[i].kind == GESSO_REMARK_MISSING) {
            load->has_unresolved_packages = gesso__unity_lacks_packages(import);
            break;
        }
    }
}
