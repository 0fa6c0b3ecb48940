#include "peer_yoga.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <yoga/Yoga.h>

struct yoga_list {
    YGConfigRef config;
    YGNodeRef content, middle_row;
    bool has_labels;
};

// All letters are as wide, so wrapping need only step back to a space from each line's end. That is far less than a
// text engine does, Gesso's included.
static YGSize measure_label(YGNodeConstRef node, float width, YGMeasureMode width_mode, float height,
                            YGMeasureMode height_mode)
{
    (void)height;
    (void)height_mode;
    const char *words = YGNodeGetContext(node);
    size_t length = strlen(words);
    size_t columns = width_mode == YGMeasureModeUndefined ? length : (size_t)fmaxf(width / LETTER_WIDTH, 1);
    uint32_t lines = 1;
    for (size_t start = 0; length - start > columns; lines++) {
        size_t end = start + columns;
        while (end > start && words[end] != ' ') {
            end--;
        }
        start = end > start ? end + 1 : start + columns;
    }
    return (YGSize){(float)((length < columns ? length : columns) * LETTER_WIDTH), (float)(lines * LINE_HEIGHT)};
}

static YGNodeRef create_row(YGConfigRef config, uint32_t *seed, const row_label *label)
{
    YGNodeRef row = YGNodeNewWithConfig(config);
    YGNodeStyleSetFlexDirection(row, YGFlexDirectionRow);
    YGNodeStyleSetAlignItems(row, YGAlignFlexStart);
    YGNodeStyleSetPadding(row, YGEdgeAll, ROW_PADDING);
    YGNodeStyleSetGap(row, YGGutterColumn, LEAF_GAP);
    for (size_t i = 0; i < LEAVES_IN_ROW; i++) {
        YGNodeRef leaf = YGNodeNewWithConfig(config);
        gesso_vec2 size = next_leaf_size(seed);
        if (label && i == FLEXIBLE_LEAF) {
            YGNodeSetContext(leaf, (void *)label->words);
            YGNodeSetMeasureFunc(leaf, measure_label);
            YGNodeStyleSetFlexBasis(leaf, 0);
        } else {
            YGNodeStyleSetWidth(leaf, size.x);
            YGNodeStyleSetHeight(leaf, size.y);
        }
        if (i == FLEXIBLE_LEAF) {
            YGNodeStyleSetFlexGrow(leaf, 1);
        }
        YGNodeInsertChild(row, leaf, i);
    }
    return row;
}

static void lay_out(const yoga_list *list)
{
    YGNodeCalculateLayout(list->content, YGUndefined, YGUndefined, YGDirectionLTR);
}

yoga_list *yoga_create(uint32_t rows, const row_label *labels)
{
    yoga_list *list = bench_alloc(sizeof *list);
    list->has_labels = labels;
    list->config = YGConfigNew();
    YGConfigSetPointScaleFactor(list->config, 0); // Or every layout rounds the whole tree.
    list->content = YGNodeNewWithConfig(list->config);
    YGNodeStyleSetGap(list->content, YGGutterRow, ROW_GAP);
    uint32_t seed = LIST_SEED;
    for (uint32_t i = 0; i < rows; i++) {
        YGNodeInsertChild(list->content, create_row(list->config, &seed, labels ? &labels[i] : NULL), i);
    }
    list->middle_row = YGNodeGetChild(list->content, rows / 2);
    yoga_set_width(list, LIST_WIDTH);
    return list;
}

void yoga_destroy(yoga_list *list)
{
    if (list) {
        YGNodeFreeRecursive(list->content);
        YGConfigFree(list->config);
        free(list);
    }
}

void yoga_set_width(yoga_list *list, float width)
{
    YGNodeStyleSetWidth(list->content, width);
    lay_out(list);
}

void yoga_resize_leaf(yoga_list *list, leaf_change change, uint32_t count)
{
    YGNodeRef leaf = YGNodeGetChild(list->middle_row, change.leaf);
    float sign = count % 2 ? -1.0F : 1.0F;
    YGNodeStyleSetWidth(leaf, YGNodeStyleGetWidth(leaf).value + sign * change.by.x);
    YGNodeStyleSetHeight(leaf, YGNodeStyleGetHeight(leaf).value + sign * change.by.y);
    lay_out(list);
}

// Each label in Gesso asks for a hundredth more than its lines, and that adds up down the list.
static void check_children(gesso_context *ui, gesso_node parent, YGNodeRef other, float slack)
{
    size_t count = (size_t)gesso_node_child_count(ui, parent);
    if (count != YGNodeGetChildCount(other)) {
        bench_fail("a node has %zu children in Gesso and %zu in Yoga", count, YGNodeGetChildCount(other));
    }
    for (size_t i = 0; i < count; i++) {
        gesso_node child = gesso_node_child(ui, parent, (int32_t)i);
        YGNodeRef twin = YGNodeGetChild(other, i);
        gesso_box box = gesso_node_offsets(ui, child); // From the parent's upper left corner.
        gesso_rect rect = gesso_node_rect(ui, child);
        bool same = fabsf(box.min_x - YGNodeLayoutGetLeft(twin)) < 0.001F &&
                    fabsf(rect.width - YGNodeLayoutGetWidth(twin)) < 0.001F &&
                    fabsf(box.max_y + YGNodeLayoutGetTop(twin)) <= slack * (float)(i + 1) &&
                    fabsf(rect.height - YGNodeLayoutGetHeight(twin)) <= slack;
        if (!same) {
            bench_fail("Yoga's layout is not Gesso's: child %zu is (%g, %g, %g, %g), not (%g, %g, %g, %g)", i,
                       YGNodeLayoutGetLeft(twin), YGNodeLayoutGetTop(twin), YGNodeLayoutGetWidth(twin),
                       YGNodeLayoutGetHeight(twin), box.min_x, -box.max_y, rect.width, rect.height);
        }
        check_children(ui, child, twin, slack);
    }
}

void yoga_check(const yoga_list *list, const long_list *expected)
{
    check_children(expected->ui, expected->content, list->content, list->has_labels ? 0.011F : 0);
}
