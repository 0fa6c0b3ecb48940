#include "json.h"
#include "stats.h"

static void write_overdraw(json *out, const gesso_overdraw *overdraw)
{
    json_open(out, '{');
    json_put_number(out, "mean", (float)overdraw->mean);
    json_put_integer(out, "peak", overdraw->peak);
    json_key(out, "peak_at");
    json_numbers(out, (float[]){(float)overdraw->peak_x, (float)overdraw->peak_y}, 2);
    json_put_integer(out, "covered_pixels", (int64_t)overdraw->covered_pixels);
    json_close(out, '}');
}

static void write_own_call(json *out, const screen_stats *stats, uint32_t index)
{
    const gesso_batch_call *call = &stats->plan.calls[index];
    json_open(out, '{');
    json_put_text(out, "target", index < stats->plan.layer_call_count ? "mask_layer" : "screen");
    json_put_integer(out, "items", call->entry_count);
    json_put_integer(out, "textures", call->texture_count);
    json_put_text(out, "reason", start_reason_of(call));
    json_put_text(out, "first_node", path_in(stats, first_node_of(stats, call)));
    json_close(out, '}');
}

static void write_stencil(json *out, const gesso_stencil *stencil)
{
    json_open(out, '{');
    json_put_integer(out, "ref", stencil->reference);
    json_put_text(out, "compare", COMPARE_NAMES[stencil->compare]);
    json_put_text(out, "operation", OPERATION_NAMES[stencil->operation]);
    json_put_integer(out, "read", stencil->read_mask);
    json_put_integer(out, "write", stencil->write_mask);
    json_put_bool(out, "color", stencil->writes_color);
    json_put_bool(out, "alpha_clip", stencil->alpha_clip);
    json_close(out, '}');
}

static void write_unity_call(json *out, const screen_stats *stats, const gesso_unity_call *call)
{
    call_assets assets = assets_of(stats->ui, call);
    json_open(out, '{');
    json_put_text(out, "canvas", path_in(stats, call->canvas));
    json_put_text(out, "role", ROLE_NAMES[call->role]);
    json_put_text(out, "texture", assets.texture);
    json_put_text(out, "font", assets.font);
    json_put_text(out, "material", assets.material);
    json_put_integer(out, "vertices", call->vertex_count);
    json_key(out, "stencil");
    write_stencil(out, &call->stencil);
    json_put_text(out, "reason", gesso_break_reason_name(call->reason));
    json_put_text(out, "last_node", path_in(stats, call->last_node));
    json_put_text(out, "next_node", call->next_node.id ? path_in(stats, call->next_node) : NULL);
    json_put_open(out, "nodes", '[');
    for (uint32_t i = 0; i < call->item_count; i++) {
        json_text(out, path_in(stats, stats->unity.items[call->first_item + i].node));
    }
    json_close(out, ']');
    json_close(out, '}');
}

// Starts an object that has a count of calls, and leaves their list open.
static void open_calls(json *out, const char *key, uint32_t count)
{
    json_new_line(out);
    json_put_open(out, key, '{');
    json_put_integer(out, "draw_calls", count);
    json_put_open(out, "calls", '[');
}

static void close_calls(json *out)
{
    json_close(out, ']');
    json_close(out, '}');
}

void print_stats_json(const screen_stats *stats)
{
    json out = {0};
    json_open(&out, '{');
    json_key(&out, "size");
    json_numbers(&out, (float[]){(float)stats->list->width, (float)stats->list->height}, 2);
    json_put_integer(&out, "vertices", stats->vertices);
    json_put_integer(&out, "triangles", stats->triangles);
    json_key(&out, "overdraw");
    write_overdraw(&out, &stats->overdraw);
    open_calls(&out, "gesso", stats->plan.call_count);
    for (uint32_t i = 0; i < stats->plan.call_count; i++) {
        json_new_line(&out);
        write_own_call(&out, stats, i);
    }
    close_calls(&out);
    open_calls(&out, "unity_estimate", stats->unity.call_count);
    for (uint32_t i = 0; i < stats->unity.call_count; i++) {
        json_new_line(&out);
        write_unity_call(&out, stats, &stats->unity.calls[i]);
    }
    close_calls(&out);
    json_close(&out, '}');
    json_finish(&out);
}
