// Gives each finding its place and identity, and gathers those that are the same.
#include "review/lint/job.h"
#include "review/order.h"

#include <string.h>

// A node as one file names it.
typedef struct finding_place {
    const char *file;
    uint32_t line;
    int64_t id;
    bool may_have_twins; // Other nodes of the screen may have the same place, and yet not be copies of this one.
} finding_place;

// Of several, the last.
static const gesso_remark *find_remark(const lint_job *job, uint32_t index, int32_t kind, const char *subject)
{
    const gesso_remark *found = NULL;
    for (uint32_t i = node_at(job, index)->first_remark; i; i = job->next_remarks[i - 1]) {
        const gesso_remark *remark = &job->options.loaded->remarks[i - 1];
        if (remark->kind == kind && strcmp(remark->subject, subject) == 0) {
            found = remark;
        }
    }
    return found;
}

// Moves out through the prefab instances that hold the node, until it is in `file` or holds `context` too.
static finding_place move_out(const lint_job *job, uint32_t index, finding_place place, const char *file,
                              uint32_t context)
{
    while (index && place.file && (file ? strcmp(place.file, file) != 0 : !is_within(job, context, index))) {
        const gesso_remark *instance = find_remark(job, index, GESSO_REMARK_INSTANCE, place.file);
        if (instance) {
            place = (finding_place){instance->file, instance->line, (instance->id ^ place.id) & INT64_MAX, false};
        } else {
            index = node_at(job, index)->parent;
        }
    }
    return place;
}

static const char *file_at(const lint_job *job, uint32_t index)
{
    const char *file = gesso_node_source(job->ui, node_at(job, index)->node).file;
    return file ? file : "";
}

static bool is_file_root(const lint_job *job, uint32_t index)
{
    return index == 0 || (file_at(job, index)[0] && !file_at(job, node_at(job, index)->parent)[0]);
}

// A scene's nodes have no ids, so a hash (FNV-1a) of names stands in. Unlike a path it does not count earlier siblings,
// and it leaves out the file's root, which a scene that includes it may rename.
static finding_place place_in_scene(const lint_job *job, const lint_cause *cause, uint32_t context)
{
    const gesso_remark *override =
        cause->property ? find_remark(job, cause->node, GESSO_REMARK_OVERRIDE, cause->property) : NULL;
    const char *file =
        override ? override->file : file_at(job, context && file_at(job, context)[0] ? context : cause->node);
    uint32_t holder = cause->node;
    while (holder && strcmp(file_at(job, holder), file) != 0) {
        holder = node_at(job, holder)->parent;
    }
    holder = holder ? holder : cause->node;
    gesso_source source = gesso_node_source(job->ui, node_at(job, holder)->node);
    uint64_t hash = 0xCBF29CE484222325U;
    uint32_t top = cause->node;
    for (; !is_file_root(job, top) && (top > holder || strcmp(file_at(job, top), file_at(job, holder)) == 0);
         top = node_at(job, top)->parent) {
        const char *name = name_at(job, top);
        do {
            hash = (hash ^ (unsigned char)*name) * 0x100000001B3U;
        } while (*name++);
    }
    bool is_included = strcmp(file_at(job, top), file_at(job, holder)) != 0;
    bool is_of_text = cause->property && strcmp(cause->property, "text") == 0;
    return (finding_place){source.file, override ? override->line : source.line, (int64_t)(hash & INT64_MAX),
                           !is_included || is_of_text};
}

static finding_place place_of(const lint_job *job, const lint_cause *cause)
{
    gesso_source source = gesso_node_source(job->ui, node_at(job, cause->node)->node);
    uint32_t context = cause->context ? cause->context : cause->other;
    if (!source.id && !cause->remark) {
        return place_in_scene(job, cause, context);
    }
    const gesso_remark *nested = find_remark(job, cause->node, GESSO_REMARK_NESTED, "");
    finding_place place = {source.file, source.line, nested ? nested->id : source.object_id, false};
    const gesso_remark *remark =
        cause->property ? find_remark(job, cause->node, GESSO_REMARK_OVERRIDE, cause->property) : cause->remark;
    if (remark && remark->file[0]) {
        place = move_out(job, cause->node, place, remark->file, 0);
        // It may be in an asset that the node uses, such as a font.
        bool is_the_nodes = place.file && strcmp(place.file, remark->file) == 0;
        return (finding_place){remark->file, remark->line, is_the_nodes ? place.id : -1, false};
    }

    return context ? move_out(job, cause->node, place, NULL, context) : place;
}

static const char *keep_text(lint_job *job, const char *text)
{
    const char *copy = text ? gesso__arena_text(job->kept, text, strlen(text)) : NULL;
    gesso__lint_have(job, copy || !text);
    return copy;
}

static const char *identity_of(lint_job *job, const lint_cause *cause, finding_place place)
{
    return gesso__arena_format(&job->scratch, "%s:%llx:%s:%s", gesso_lint_rule_at(job->rule)->name,
                               (unsigned long long)place.id, cause->subject ? cause->subject : "",
                               job->language ? job->language : "");
}

void gesso__lint_report(lint_job *job, lint_cause cause, const char *format, ...)
{
    finding_place place = place_of(job, &cause);
    const char *identity = identity_of(job, &cause, place);
    const char *key =
        identity ? gesso__arena_format(&job->scratch, "%s\n%u\n%u\n%s", identity, (unsigned)place.line,
                                       place.may_have_twins ? (unsigned)cause.node : 0U, place.file ? place.file : "")
                 : NULL;
    map_value *number = key ? gesso__map_put(&job->entry_numbers, key, strlen(key)) : NULL;
    if (!number) {
        gesso__lint_have(job, false);
        return;
    }
    if (number->number) {
        job->entries.items[number->number - 1].finding.sizes |= job->size_bit;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    gesso_finding finding = {.rule = job->rule,
                             .severity = cause.is_note ? GESSO_SEVERITY_NOTE : gesso_lint_rule_at(job->rule)->severity,
                             .file = keep_text(job, place.file),
                             .line = place.line,
                             .node = cause.node ? node_at(job, cause.node)->node : (gesso_node){0},
                             .message = gesso__arena_format_list(job->kept, format, arguments),
                             .language = keep_text(job, job->language),
                             .sizes = job->size_bit,
                             .identity = keep_text(job, identity)};
    va_end(arguments);
    if (gesso__lint_have(job, finding.message && ARRAY_PUSH(job->allocator, job->entries,
                                                            (lint_entry){finding, cause.node, cause.other}))) {
        number->number = job->entries.count;
    }
}

typedef struct path_search {
    lint_job *job;
    const char **paths; // Null for a node whose path is not wanted.
} path_search;

static bool keep_path(void *user, const gesso_node *node, const char *path, int32_t depth)
{
    (void)depth;
    path_search *search = user;
    uint32_t index = gesso__lint_index(search->job, *node);
    if (index && search->paths[index]) {
        search->paths[index] = keep_text(search->job, path);
    }
    return !search->job->failure;
}

static bool holds(const lint_job *job, const gesso_finding *finding)
{
    uint64_t all_sizes = UINT64_MAX >> (GESSO_LINT_MOST_SIZES - job->options.size_count);
    return gesso__lint_row(finding->rule)->moment != IN_ALL_VIEWS || finding->sizes == all_sizes;
}

void gesso__lint_finish(lint_job *job, gesso_lint_report *report)
{
    const lint_entry *entries = job->entries.items;
    const char **paths = gesso__lint_scratch(job, job->nodes.count, sizeof *paths);
    keyed_index *order = gesso__lint_scratch(job, job->entries.count + 1, 2 * sizeof *order);
    gesso_finding *findings = gesso__arena_alloc(job->kept, job->entries.count + 1, sizeof *findings);
    if (!gesso__lint_have(job, findings != NULL) || !paths || !order || !findings) {
        return;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < job->entries.count; i++) {
        if (holds(job, &entries[i].finding)) {
            paths[entries[i].node] = paths[entries[i].other] = "";
            order[count++] = (keyed_index){(uint64_t)entries[i].node << 32 | (uint32_t)entries[i].finding.rule, i};
        }
    }
    gesso__sort_by_key(order, order + count, count);
    gesso__lint_check(job, gesso_node_walk(job->ui, gesso_world(job->ui), keep_path, &(path_search){job, paths}));
    for (uint32_t i = 0; i < count; i++) {
        const lint_entry *entry = &entries[order[i].index];
        findings[i] = entry->finding;
        findings[i].path = paths[entry->node];
        findings[i].other_path = entry->other ? paths[entry->other] : NULL;
    }
    *report = (gesso_lint_report){findings, job->options.sizes, count, job->options.size_count, job->kept};
}
