// Auto size and best fit: the largest size at which a text fits its area.
#include "text/layout.h"

enum { SIZES_IN_A_POINT = 20, NARROWING_STEPS = 64 };

static void lay_out(text_job *job, text_fit fit, float width, float stop_height)
{
    gesso__scale_text(job, fit);
    gesso__break_lines(job, width, wraps(&job->settings.values), stop_height);
}

static bool fits(text_job *job, text_fit fit, gesso_vec2 area)
{
    const text_layout *layout = job->layout;
    float height = area.y + TEXT_TOLERANCE;
    lay_out(job, fit, area.x, height);
    if (job->failed || gesso__needed_height(job) > height) {
        return false;
    }
    // Legacy text may split words, and its width sets no limit unless it wraps.
    bool is_legacy = job->settings.is_legacy;
    for (uint32_t i = 0; i < layout->lines.count && (!is_legacy || wraps(&job->settings.values)); i++) {
        if (is_too_wide(&layout->lines.items[i]) || (layout->lines.items[i].splits_word && !is_legacy)) {
            return false;
        }
    }
    return true;
}

static float size_at(const gesso_text *values, int32_t step, float steps_in_a_point)
{
    return max_float(min_float((float)step / steps_in_a_point, values->font_size_max), values->font_size_min);
}

// `fit` has the adjustments at their most. The least size is the answer if nothing fits.
static float largest_size(text_job *job, text_fit fit, gesso_vec2 area)
{
    const gesso_text *values = &job->settings.values;
    float steps = job->settings.is_legacy ? 1.0F : SIZES_IN_A_POINT;
    int32_t low = (int32_t)floorf(values->font_size_min * steps);
    int32_t high = (int32_t)ceilf(values->font_size_max * steps) + 1; // The least that is known not to fit.
    int32_t trial = min_int(max_int((int32_t)round_half_up(values->font_size * steps), low + 1), high - 1);
    for (int round = 0; high - low > 1; round++) {
        fit.size = size_at(values, trial, steps);
        if (fits(job, fit, area)) {
            low = trial;
        } else {
            high = trial;
        }
        // Most texts have room for the largest size, so that is tried second.
        trial = round == 0 && low == trial ? high - 1 : low + (high - low) / 2;
    }
    return size_at(values, low, steps);
}

static float least_narrowing(text_job *job, text_fit fit, gesso_vec2 area)
{
    float most = fit.narrowing;
    int32_t low = -1;
    int32_t high = most > 0 ? NARROWING_STEPS : 0;
    while (high - low > 1) {
        int32_t trial = low + (high - low) / 2;
        fit.narrowing = most * (float)trial / NARROWING_STEPS;
        if (fits(job, fit, area)) {
            high = trial;
        } else {
            low = trial;
        }
    }
    return most * (float)high / NARROWING_STEPS;
}

// Height follows the closing in a straight line, so two trials settle it.
static float least_closing(text_job *job, text_fit fit, gesso_vec2 area)
{
    float most = fit.closing;
    lay_out(job, fit, area.x, TEXT_UNLIMITED);
    float closed = job->failed ? 0 : gesso__needed_height(job);
    fit.closing = 0;
    lay_out(job, fit, area.x, TEXT_UNLIMITED);
    float open = job->failed ? 0 : gesso__needed_height(job);
    return open > closed ? most * saturate((open - area.y + 10 * TEXT_TOLERANCE) / (open - closed)) : 0;
}

void gesso__fit_text(text_job *job, gesso_vec2 area, float stop_height)
{
    const gesso_text *values = &job->settings.values;
    text_fit fit = {.size = values->font_size};
    if (values->enable_auto_sizing) {
        fit.narrowing = values->character_width_adjustment / 100;
        fit.closing = values->line_spacing_adjustment;
        fit.size = largest_size(job, fit, area);
        fit.narrowing = least_narrowing(job, fit, area);
        fit.closing = fit.closing < 0 ? least_closing(job, fit, area) : 0;
    }
    lay_out(job, fit, area.x, stop_height);
}
