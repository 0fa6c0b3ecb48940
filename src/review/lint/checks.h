// The rules' checks, for their table.
#ifndef GESSO_REVIEW_LINT_CHECKS_H
#define GESSO_REVIEW_LINT_CHECKS_H

#include "review/lint/job.h"

// check_structure.c
void gesso__lint_missing_references(lint_job *job);
void gesso__lint_layout_conflict(lint_job *job, uint32_t index);
void gesso__lint_deep_layouts(lint_job *job);
void gesso__lint_mask_depth(lint_job *job, uint32_t index);
void gesso__lint_rotated_rect_mask(lint_job *job, uint32_t index);
void gesso__lint_rectangular_mask(lint_job *job, uint32_t index);
void gesso__lint_busy_canvases(lint_job *job);
void gesso__lint_long_list(lint_job *job, uint32_t index);
void gesso__lint_pixel_perfect_scroll(lint_job *job, uint32_t index);

// check_input.c
void gesso__lint_unreachable_controls(lint_job *job);
void gesso__lint_off_screen(lint_job *job, uint32_t index);
void gesso__lint_needless_target(lint_job *job, uint32_t index);
void gesso__lint_needless_raycasters(lint_job *job);
void gesso__lint_no_event_camera(lint_job *job, uint32_t index);

// check_text.c
void gesso__lint_text_overflow(lint_job *job, uint32_t index);
void gesso__lint_missing_glyph(lint_job *job, uint32_t index);
void gesso__lint_costly_text(lint_job *job, uint32_t index);

// check_drawing.c
void gesso__lint_invisible_graphic(lint_job *job, uint32_t index);
void gesso__lint_covered_graphics(lint_job *job);
void gesso__lint_overdraw(lint_job *job);
void gesso__lint_batch_breaks(lint_job *job);
void gesso__lint_tile_explosion(lint_job *job, uint32_t index);

// check_textures.c
void gesso__lint_note_texture_use(lint_job *job, uint32_t index);
void gesso__lint_oversized_textures(lint_job *job);

#endif
