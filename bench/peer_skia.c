// Skia, through peer_skia.js in a process of its own, which draws a frame each time that it is asked and times itself.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "render_peer.h"

typedef struct skia_peer {
    pid_t process;
    FILE *requests, *replies;
    void *pixels;
    size_t size;
} skia_peer;

static void start(skia_peer *peer)
{
    int requests[2];
    int replies[2];
    if (pipe(requests) != 0 || pipe(replies) != 0) {
        bench_fail("cannot make a pipe to Skia");
    }
    (void)signal(SIGPIPE, SIG_IGN); // A child that has failed shows as a missing reply.
    peer->process = fork();
    if (peer->process == 0) {
        dup2(requests[0], STDIN_FILENO);
        dup2(replies[1], STDOUT_FILENO);
        close(requests[1]);
        execlp("node", "node", SOURCE_FOLDER "/bench/peer_skia.js", PEERS_FOLDER, TEXT_FONT_FILE, (char *)NULL);
        _exit(1);
    }
    close(requests[0]);
    close(replies[1]);
    peer->requests = fdopen(requests[1], "wb");
    peer->replies = fdopen(replies[0], "rb");
}

static void write_color(FILE *out, gesso_color32 color)
{
    (void)fprintf(out, "\"color\": \"#%02x%02x%02x%02x\"", color.r, color.g, color.b, color.a);
}

// One line of JSON, and then the atlas with straight alpha. Labels hold only letters and digits.
static void write_frame(FILE *out, const frame *scene)
{
    gesso_pixel_box clip = scene->clip;
    (void)fprintf(out, "{\"width\": %d, \"height\": %d, \"fontSize\": %g, \"clip\": [%d, %d, %d, %d], ", scene->width,
                  scene->height, scene->font_size, clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top);
    write_color(out, BACKGROUND);
    (void)fputs(", \"items\": [", out);
    quad_list *list = list_quads(scene);
    const char *comma = "";
    for (const quad *each = list->quads; each < list->quads + list->count; each++, comma = ",") {
        gesso_pixel_box from = each->region;
        gesso_box to = each->box;
        (void)fprintf(out, "%s{\"from\": [%d, %d, %d, %d], \"to\": [%.4f, %.4f, %.4f, %.4f], \"degrees\": %g, ", comma,
                      from.left, from.top, from.right - from.left, from.bottom - from.top, to.min_x, to.min_y,
                      to.max_x - to.min_x, to.max_y - to.min_y, each->degrees);
        (void)fprintf(out, "\"filtered\": %d, \"masked\": %d, \"clipped\": %d, \"isGlyph\": %d, ", each->filtered,
                      each->masked, each->clipped, each->is_glyph);
        write_color(out, straight_alpha(each->tint));
        (void)fputc('}', out);
    }
    free(list);
    for (const label *each = scene->labels; each < scene->labels + scene->label_count; each++) {
        (void)fprintf(out, ",{\"text\": \"%s\", \"to\": [%g, %g], \"clipped\": %d, ", each->text, each->x, each->y,
                      each->clipped);
        write_color(out, gesso_color_to_bytes(each->tint));
        (void)fputc('}', out);
    }
    (void)fputs("]}\n", out);
    for (int i = 0; i < ATLAS_SIZE * ATLAS_SIZE; i++) {
        gesso_color32 texel = straight_alpha(scene->sheet.texels[i / ATLAS_SIZE][i % ATLAS_SIZE]);
        (void)fwrite(&texel, sizeof texel, 1, out);
    }
}

static void ask(const skia_peer *peer, char request, void *reply, size_t size)
{
    (void)fputc(request, peer->requests);
    (void)fflush(peer->requests);
    if (fread(reply, size, 1, peer->replies) != 1) {
        bench_fail("Skia gave no answer: it needs Node.js and npm");
    }
}

static void *create(frame *scene, void *pixels)
{
    skia_peer *peer = bench_alloc(sizeof *peer);
    peer->pixels = pixels;
    peer->size = (size_t)scene->width * (size_t)scene->height * 4;
    start(peer);
    write_frame(peer->requests, scene);
    return peer;
}

static void destroy(void *data)
{
    skia_peer *peer = data;
    (void)fclose(peer->requests);
    (void)fclose(peer->replies);
    waitpid(peer->process, NULL, 0);
    free(peer);
}

static double time_frame(void *peer)
{
    double microseconds;
    ask(peer, 'f', &microseconds, sizeof microseconds);
    return microseconds;
}

static double time_raster(void *peer)
{
    double microseconds;
    ask(peer, 'r', &microseconds, sizeof microseconds);
    return microseconds;
}

static void show(void *data)
{
    const skia_peer *peer = data;
    ask(peer, 'p', peer->pixels, peer->size);
}

#define SKIA(timer) create, destroy, .time_itself = (timer), show, .coarse = true, .clips_hard = true, .text_error = 16

const render_peer SKIA_PEER = {"skia", SKIA(time_frame)};
const render_peer SKIA_RASTER_PEER = {"skia, raster only", SKIA(time_raster)};
