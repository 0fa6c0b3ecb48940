// Finding a box that lies over the whole of another, without comparing every pair.
#ifndef GESSO_REVIEW_LINT_COVERS_H
#define GESSO_REVIEW_LINT_COVERS_H

#include "review/lint/job.h"

typedef struct cover {
    gesso_box box;
    uint64_t order; // A greater one is on top. Never 0.
    uint32_t node;
} cover;

typedef struct cover_tree {
    struct cover_branch *branches;
    size_t leaves;
} cover_tree;

// It lives in the job's scratch memory, and is empty if that ran out.
cover_tree gesso__lint_index_covers(lint_job *job, const cover *covers, uint32_t count);

// The node of a cover that holds `under`, comes later, and shows whenever that does; or 0.
uint32_t gesso__lint_find_cover(const lint_job *job, cover_tree tree, cover under);

// The traits of two nodes and of their ancestors that do not hold both, and whether the nearest that does may change.
uint32_t gesso__lint_traits_between(const lint_job *job, uint32_t a, uint32_t b);

// Ends the message of a note about a cover.
#define UNLESS_SCRIPTED ", unless a script or an Animator changes that"

// The traits of all else in the branch that `node` is in and `other` is not.
uint32_t gesso__lint_traits_beside(const lint_job *job, uint32_t node, uint32_t other);

#endif
