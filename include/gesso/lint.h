/// Finding what is broken or costly in a screen. docs/lint.md has the rules. Needs a build with GESSO_FILES.
#ifndef GESSO_LINT_H
#define GESSO_LINT_H

#include <gesso/file.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { GESSO_LINT_RULE_COUNT = 23, GESSO_LINT_MOST_SIZES = 64 };

typedef enum gesso_severity { GESSO_SEVERITY_NOTE, GESSO_SEVERITY_WARNING, GESSO_SEVERITY_ERROR } gesso_severity;

/// "note", "warning" or "error". Null for what is not one.
GESSO_API const char *gesso_severity_name(int32_t severity);

typedef struct gesso_lint_rule {
    const char *name;    ///< Such as "off-screen".
    int32_t severity;    ///< A gesso_severity.
    const char *summary; ///< What it looks for.
    const char *why, *fix;
} gesso_lint_rule;

/// The rules, from index 0 until it returns null.
GESSO_API const gesso_lint_rule *gesso_lint_rule_at(int32_t index);

/// The index of the rule of that name, or -1.
GESSO_API int32_t gesso_lint_rule_find(const char *name);

/// How much is too much.
typedef struct gesso_lint_budgets {
    float mean_overdraw;    ///< The most layers a pixel, over the screen. Default 3.
    float peak_overdraw;    ///< The most layers on one pixel. Default 16.
    float alternations;     ///< The most changes back and forth in a run of overlapping siblings. Default 1.
    float layout_depth;     ///< The most layout groups in a chain. Default 3.
    float still_graphics;   ///< The most on a canvas with something that moves. Default 30.
    float list_rows;        ///< A list is long from this many rows, default 50,
    float list_viewports;   ///< and this many viewports, default 3.
    float effect_letters;   ///< The most characters under an outline or a shadow. Default 80.
    float tiles;            ///< The most quads in a tiled image. Default 250.
    float texels_a_pixel;   ///< A texture is oversized from this many on both axes, default 4,
    float smallest_texture; ///< if what is drawn of it is at least this many texels long. Default 128.
} gesso_lint_budgets;

typedef struct gesso_lint_size {
    int32_t width, height;
} gesso_lint_size;

typedef struct gesso_translation {
    const char *source, *text;
} gesso_translation;

/// A text that equals a `source` is also judged as that row's `text`.
typedef struct gesso_lint_language {
    const char *name;
    const gesso_translation *translations;
    uint32_t translation_count;
} gesso_lint_language;

/// Start from gesso_lint_options_default().
typedef struct gesso_lint_options {
    uint32_t marker; ///< Set by Gesso; leave as is.
    uint32_t rules;  ///< Bit `1 << index` for each rule to run. Default all.
    /// The report of the load that made the screen, which knows of scripts, prefabs and missing assets. Default none.
    const gesso_load_report *loaded;
    /// By default the screen's own size, then a desktop's, a phone's and a tablet's, turned the same way.
    /// The screen's `safe_area` holds at each.
    const gesso_lint_size *sizes;
    const gesso_lint_language *languages;
    uint32_t size_count, language_count;
    gesso_lint_budgets budgets;
} gesso_lint_options;

typedef struct gesso_finding {
    int32_t rule;     ///< For gesso_lint_rule_at().
    int32_t severity; ///< The rule's, or a note where the file cannot tell.
    /// Where to mend it: in a nested prefab's own file, unless its place or an override is the cause. Null for a node
    /// that was not loaded.
    const char *file;
    uint32_t line; ///< From 1; 0 is unknown.
    gesso_node node;
    const char *path;       ///< The node's. Empty if the finding is about no node.
    const char *other_path; ///< That of the second node of a pair, or null.
    const char *message;    ///< What is wrong here.
    const char *language;   ///< Null if it holds for the text as saved.
    uint64_t sizes;         ///< Bit `1 << i` for each of the report's sizes at which it holds. 0 if size plays no part.
    /// Names the finding within its file by rule, node and subject, so it outlasts edits elsewhere and reordering.
    /// Siblings of one name in a Gesso scene share it.
    const char *identity;
} gesso_finding;

/// Free it with gesso_lint_report_free(). It does not point into the context or the options.
typedef struct gesso_lint_report {
    const gesso_finding *findings; ///< In tree order.
    const gesso_lint_size *sizes;
    uint32_t finding_count, size_count;
    void *memory; ///< Gesso's.
} gesso_lint_report;

GESSO_API gesso_lint_options gesso_lint_options_default(void);

/// Runs the rules. `options` may be null for the defaults. The report is empty on failure.
/// It resizes the screen, switches on what is off and changes texts, and then puts all that back. Widgets may react, so
/// give it a context that no one is playing with. Textures need their pixels to count as opaque.
/// After GESSO_ERROR_OUT_OF_MEMORY a text may be left translated.
GESSO_API gesso_result gesso_lint(gesso_context *ui, const gesso_lint_options *options, gesso_lint_report *report);

/// Frees what the report holds and empties it.
GESSO_API void gesso_lint_report_free(gesso_context *ui, gesso_lint_report *report);

#ifdef __cplusplus
}
#endif
#endif
