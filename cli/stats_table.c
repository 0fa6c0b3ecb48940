#include "stats.h"
#include "terminal.h"

static void print_labelled(const char *label, const char *text)
{
    fputs(label, stdout);
    print_text(stdout, text);
}

static void print_summary(const screen_stats *stats)
{
    const gesso_overdraw *overdraw = &stats->overdraw;
    printf("screen      %dx%d\n", (int)stats->list->width, (int)stats->list->height);
    printf("vertices    %u, in %u triangles\n", (unsigned)stats->vertices, (unsigned)stats->triangles);
    printf("overdraw    mean %.2f layers a pixel, peak %u", overdraw->mean, (unsigned)overdraw->peak);
    if (overdraw->peak > 0) {
        printf(" at (%d, %d) from the top left", (int)overdraw->peak_x, (int)overdraw->peak_y);
    }
    printf("\ndraw calls  Gesso %u, Unity %u (estimate)\n", (unsigned)stats->plan.call_count,
           (unsigned)stats->unity.call_count);
}

static void print_own_calls(const screen_stats *stats)
{
    puts("\nGesso's draw calls\n call  items  textures  target      starts because");
    for (uint32_t i = 0; i < stats->plan.call_count; i++) {
        const gesso_batch_call *call = &stats->plan.calls[i];
        printf("%5u  %5u  %8u  %-10s  %s", (unsigned)i + 1, (unsigned)call->entry_count, (unsigned)call->texture_count,
               i < stats->plan.layer_call_count ? "mask layer" : "screen", start_reason_of(call));
        print_labelled(" at ", path_in(stats, first_node_of(stats, call)));
        putchar('\n');
    }
}

static void print_assets(call_assets assets)
{
    if (assets.font) {
        print_labelled("font ", assets.font);
    } else {
        print_labelled("texture ", assets.texture ? assets.texture : "(white)");
    }
    if (assets.material) {
        print_labelled(", material ", assets.material);
    }
    putchar('\n');
}

static void print_unity_call(const screen_stats *stats, uint32_t index)
{
    const gesso_unity_call *call = &stats->unity.calls[index];
    const gesso_stencil *stencil = &call->stencil;
    printf("%5u  %5u  %-9s  %3u  %-7s  %-9s  %4u  %5u  %-6s  %-10s  ", (unsigned)index + 1, (unsigned)call->item_count,
           ROLE_NAMES[call->role], stencil->reference, COMPARE_NAMES[stencil->compare],
           OPERATION_NAMES[stencil->operation], stencil->read_mask, stencil->write_mask,
           stencil->writes_color ? "yes" : "no", stencil->alpha_clip ? "on" : "off");
    print_assets(assets_of(stats->ui, call));
    printf("%14s%s", "", gesso_break_reason_name(call->reason));
    if (call->next_node.id) {
        print_labelled("\n                after  ", path_in(stats, call->last_node));
        print_labelled("\n                before ", path_in(stats, call->next_node));
    } else {
        print_labelled(": the last call of ", path_in(stats, call->canvas));
    }
    putchar('\n');
}

void print_stats_table(const screen_stats *stats)
{
    print_summary(stats);
    if (stats->plan.call_count > 0) {
        print_own_calls(stats);
    }
    if (stats->unity.call_count > 0) {
        puts("\nUnity's draw calls (estimate), with the stencil state of each and why it ends\n"
             " call  items  role       ref  compare  operation  read  write  colour  alpha clip  drawn with");
    }
    for (uint32_t i = 0; i < stats->unity.call_count; i++) {
        print_unity_call(stats, i);
    }
}
