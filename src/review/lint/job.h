// The state of one gesso_lint(): the tree as a flat survey, and how rules report.
//
// The first failure is kept in `failure`, so rules need not check each call.
#ifndef GESSO_REVIEW_LINT_JOB_H
#define GESSO_REVIEW_LINT_JOB_H

#include <gesso/gesso.h>

#include "base/box.h"
#include "base/map.h"

// Components count only while they are enabled.
enum lint_trait {
    IS_INACTIVE = 1 << 0,
    IS_CANVAS = 1 << 1,
    IS_SORTED_APART = 1 << 2, // A root canvas, or one that overrides sorting.
    IS_TARGET = 1 << 3,
    IS_CONTROL = 1 << 4,
    IS_HANDLER = 1 << 5,
    IS_MASK = 1 << 6,
    IS_RECT_MASK = 1 << 7,
    IS_OTHER_CLIP = 1 << 8,
    IS_SCROLL_VIEW = 1 << 9,
    HAS_DISABLED_GRAPHIC = 1 << 10,
    IS_MEMBER = 1 << 11, // Of its parent's layout group.
    IS_FADED = 1 << 12,  // A canvas group hides it, or lets the pointer through.
    HAS_SCRIPT = 1 << 13,
    HAS_ANIMATOR = 1 << 14,
    HAS_STAND_IN = 1 << 15,
    HAS_HIT_AREA = 1 << 16,
    HAS_SHADOW = 1 << 17,
    HAS_DISABLED_CANVAS = 1 << 18,
    HAS_ODD_HITS = 1 << 19, // Hits on it, or on what is below it, may not be those of the rects.
    IS_OFF = IS_INACTIVE | HAS_DISABLED_CANVAS,
    // What a file cannot show happens at run time.
    MAY_CHANGE = HAS_SCRIPT | HAS_ANIMATOR,
};

// Nodes name each other by their index in tree order. 0 is the world, and so none.
typedef struct lint_node {
    gesso_node node;
    uint32_t parent, end;          // Its descendants come before `end`.
    uint32_t traits, above, below; // Its own lint_trait bits, its ancestors' and its descendants'.
    uint32_t root_canvas;
    uint32_t canvas, unit, control, panel; // The nearest at or above it that is a canvas, sorted apart, a control, off.
    uint32_t first_remark;                 // Plus 1.
    uint32_t members_off;
    const gesso_component_type *graphic, *group;
    float alpha;     // Of its graphic's colour.
    bool is_crowded; // With everything switched on, a layout group has it beside members that may never show with it.
    bool is_in_world;

    // As measured in the present view. Boxes are in screen pixels.
    bool is_shown, is_upright;
    bool is_unsized;     // It is in a prefab whose root has no size until a parent's layout gives it one.
    gesso_box first_box; // At the first size.
    gesso_box box;
    gesso_box clip;       // Of the masks above it.
    gesso_box drawn;      // Round what shows of its mesh. Empty if nothing does.
    uint32_t shaped_clip; // The nearest ancestor whose clip is not all of a box.
    uint32_t rect_mask;   // The nearest above.
    uint32_t draw_order;  // From 1.
    float group_alpha;
} lint_node;

// What a rule reports. All but `node` is optional.
typedef struct lint_cause {
    uint32_t node;
    uint32_t other;             // The second of a pair.
    uint32_t context;           // The finding belongs to a file that holds this node too. By default `other`.
    const char *property;       // It belongs to the instance that overrides this, if one does.
    const gesso_remark *remark; // It belongs at this one's place.
    const char *subject;        // Tells a node's findings apart.
    bool is_note;
} lint_cause;

typedef struct lint_entry {
    gesso_finding finding;
    uint32_t node, other;
} lint_entry;

typedef struct lint_job {
    gesso_context *ui;
    const gesso_allocator *allocator;
    gesso_lint_options options;
    arena *kept;   // The report's.
    arena memory;  // The job's.
    arena scratch; // Freed after each rule.
    gesso_result failure;

    ARRAY(lint_node) nodes;
    hash_map indices; // By node.
    uint32_t *next_remarks;
    ARRAY(lint_entry) entries;
    hash_map entry_numbers;
    hash_map opaque_parts;
    hash_map texture_uses;

    // What is being judged.
    int32_t rule;
    uint32_t size;
    uint64_t size_bit;
    gesso_box screen;
    bool has_default_sizes;
    bool is_all_on;
    const char *language;
    const char **untranslated; // With a language: the saved text of each node that it changes.
} lint_job;

// Each comes round with the screen as saved, and again with everything switched on.
typedef enum lint_moment {
    ONCE,             // At the first size.
    IN_EACH_VIEW,     // At each size.
    IN_EACH_LANGUAGE, // Likewise, and again for each language.
    IN_ALL_VIEWS,     // As IN_EACH_VIEW, and a finding has to hold at every size.
} lint_moment;

typedef struct rule_row {
    gesso_lint_rule rule;
    lint_moment moment;
    // A rule has either or both. The second comes after the first.
    void (*check_node)(lint_job *job, uint32_t index);
    void (*check_screen)(lint_job *job);
} rule_row;

const rule_row *gesso__lint_row(int32_t index);

// These two return whether all is well.
bool gesso__lint_check(lint_job *job, gesso_result result);
bool gesso__lint_have(lint_job *job, bool had_memory);

// Zeroed memory that lasts until the rule ends, or null.
void *gesso__lint_scratch(lint_job *job, size_t count, size_t size);

// survey.c
void gesso__lint_survey(lint_job *job);
uint32_t gesso__lint_index(const lint_job *job, gesso_node node);

// measure.c: updates the context, and fills in the nodes' second part.
void gesso__lint_measure(lint_job *job);

// findings.c
void gesso__lint_report(lint_job *job, lint_cause cause, const char *format, ...) PRINTF_LIKE(3, 4);
void gesso__lint_finish(lint_job *job, gesso_lint_report *report);

// opacity.c: whether every texel that the node's image draws is opaque, and together they fill an upright rectangle.
bool gesso__lint_is_solid(lint_job *job, uint32_t index);

static inline lint_node *node_at(const lint_job *job, uint32_t index)
{
    return &job->nodes.items[index];
}

static inline const char *name_at(const lint_job *job, uint32_t index)
{
    return gesso_node_name(job->ui, node_at(job, index)->node);
}

static inline bool is_within(const lint_job *job, uint32_t index, uint32_t top)
{
    return index >= top && index < node_at(job, top)->end;
}

// Whether it is in a prefab that has no canvas of its own, and so was made for a parent of unknown size and scale.
static inline bool is_loose(const lint_job *job, const lint_node *node)
{
    return node_at(job, node->root_canvas)->node.id == gesso_root(job->ui).id &&
           gesso_node_source(job->ui, node->node).file;
}

static inline bool has_panels(const lint_job *job)
{
    return node_at(job, 0)->below & IS_OFF;
}

// Whether this is the node's turn: as saved if it shows there, else with everything on.
static inline bool has_turn(const lint_job *job, const lint_node *node)
{
    return node->canvas && (node->panel != 0) == job->is_all_on;
}

// Whether it also has the place and size that it would have if its own panel alone were switched on.
static inline bool is_judged(const lint_job *job, const lint_node *node)
{
    return has_turn(job, node) && node->is_shown && !node->is_unsized && !(job->is_all_on && node->is_crowded);
}

#endif
