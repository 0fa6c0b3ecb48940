#include "widget/list/lines.h"

#include <math.h>
#include <string.h>

// A tally sums up FAN of the level below. Sums are made afresh and never adjusted, so they do not drift.
enum { FAN_BITS = 6, FAN = 1 << FAN_BITS };

// Level 0 is the lines themselves.
static line_tally tally_at(const line_table *lines, int level, uint32_t index)
{
    if (level > 0) {
        return lines->tallies[level - 1].items[index];
    }
    float length = lines->lengths.items[index];
    return length < 0 ? (line_tally){0} : (line_tally){length, 1};
}

static uint32_t count_on(uint32_t lines, int level)
{
    return (lines + (1U << FAN_BITS * level) - 1) >> FAN_BITS * level;
}

static line_tally add_up(const line_table *lines, int level, uint32_t first, uint32_t end, line_tally sum)
{
    for (uint32_t i = first; i < end; i++) {
        line_tally more = tally_at(lines, level, i);
        sum = (line_tally){sum.length + more.length, sum.count + more.count};
    }
    return sum;
}

static line_tally tally_before(const line_table *lines, uint32_t line)
{
    line_tally sum = {0};
    for (int level = 0; level <= TALLY_LEVELS; level++, line >>= FAN_BITS) {
        sum = add_up(lines, level, level < TALLY_LEVELS ? line - line % FAN : 0, line, sum);
    }
    return sum;
}

static void tally_again(line_table *lines, uint32_t first, uint32_t end)
{
    for (int level = 1; level <= TALLY_LEVELS; level++) {
        uint32_t below = count_on(lines->count, level - 1);
        for (uint32_t i = first >> FAN_BITS * level; i < count_on(end, level); i++) {
            uint32_t last = (i + 1) * FAN < below ? (i + 1) * FAN : below;
            lines->tallies[level - 1].items[i] = add_up(lines, level - 1, i * FAN, last, (line_tally){0});
        }
    }
    // It is whole, so that a jump past lines that are not measured does not leave rows between pixels.
    line_tally all = tally_before(lines, lines->count);
    lines->guess = all.count ? fmax(floor(all.length / all.count + 0.5), 1) : 0;
}

static bool reserve(const gesso_allocator *allocator, line_table *lines, uint32_t count)
{
    bool had = ARRAY_RESERVE(allocator, lines->lengths, count);
    for (int level = 1; had && level <= TALLY_LEVELS; level++) {
        had = ARRAY_RESERVE(allocator, lines->tallies[level - 1], count_on(count, level));
    }
    return had;
}

bool gesso__splice_lines(const gesso_allocator *allocator, line_table *lines, uint32_t at, int32_t change)
{
    uint32_t count = lines->count + (uint32_t)change;
    if (!lines->is_measured || change == 0) {
        lines->count = count;
        return true;
    }
    if (!reserve(allocator, lines, count)) {
        return false;
    }
    uint32_t from = change < 0 ? at - (uint32_t)change : at;
    uint32_t to = change > 0 ? at + (uint32_t)change : at;
    memmove(lines->lengths.items + to, lines->lengths.items + from, (lines->count - from) * sizeof(float));
    for (uint32_t i = at; i < to; i++) {
        lines->lengths.items[i] = -1;
    }
    lines->count = count;
    tally_again(lines, at, count);
    return true;
}

void gesso__free_lines(const gesso_allocator *allocator, line_table *lines)
{
    gesso__free(allocator, lines->lengths.items);
    for (int level = 0; level < TALLY_LEVELS; level++) {
        gesso__free(allocator, lines->tallies[level].items);
    }
    *lines = (line_table){0};
}

bool gesso__set_line_length(line_table *lines, uint32_t line, float length)
{
    bool is_news = lines->lengths.items[line] != length;
    if (is_news) {
        lines->lengths.items[line] = length;
        tally_again(lines, line, line + 1);
    }
    return is_news;
}

static double guessed_length(const line_table *lines)
{
    return lines->guess > 0 ? lines->guess : lines->usual;
}

double gesso__line_length(const line_table *lines, uint32_t line)
{
    return lines->is_measured && lines->lengths.items[line] >= 0 ? lines->lengths.items[line] : guessed_length(lines);
}

// Of `count` lines, each with the gap after it.
static double extent_of(const line_table *lines, line_tally measured, uint32_t count)
{
    return measured.length + (count - measured.count) * guessed_length(lines) + count * lines->gap;
}

double gesso__line_start(const line_table *lines, uint32_t line)
{
    return extent_of(lines, lines->is_measured ? tally_before(lines, line) : (line_tally){0}, line);
}

uint32_t gesso__line_at(const line_table *lines, double place)
{
    if (!lines->is_measured) {
        return (uint32_t)fmax(fmin(floor(place / (lines->usual + lines->gap)), lines->count - 1.0), 0);
    }
    uint32_t index = 0;
    for (int level = TALLY_LEVELS; level >= 0; level--) {
        for (index *= FAN; index + 1 < count_on(lines->count, level); index++) {
            double extent = extent_of(lines, tally_at(lines, level, index), 1U << FAN_BITS * level);
            if (place < extent) {
                break;
            }
            place -= extent;
        }
    }
    return index;
}
