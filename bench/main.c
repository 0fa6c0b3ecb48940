// gesso_bench: chooses workloads and prints what they cost.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <limits.h>
#include <malloc.h>
#endif

#include "commands.h"

// What runs when nothing is named: each job against the fastest peer at it.
static const struct {
    const char *name, *peer;
} MAIN_TABLE[] = {
    {"sprites_scaled", "pixman"}, {"sprites_1to1", "pixman"}, {"panels", "pixman"},    {"panels_shaded", "pixman"},
    {"sprites_rotated", "cairo"}, {"text", "cairo"},          {"soft_clip", "pixman"}, {"masks", "pixman"},
    {"inventory", "pixman"},      {"inventory", "llvmpipe"},  {"build", "yoga"},       {"width", "yoga"},
    {"row_height", "yoga"},       {"leaf", "yoga"},           {"scroll", "imgui"},
};
enum { MAIN_ROWS = sizeof MAIN_TABLE / sizeof MAIN_TABLE[0], MAX_ROWS = 1024 };

static const char USAGE[] =
    "usage: gesso_bench [OPTION...] [WORKLOAD...]\n"
    "With no workload it runs the main table.\n"
    "  --json       results on standard output, and the table on standard error\n"
    "  --all        every peer of the named workloads, or of every workload\n"
    "  --peer NAME  the same, for one peer\n"
    "  --list       each workload, peer and bar, between tabs, without running any\n"
    "  --isa NAME   scalar, sse4.1, avx2, avx512 or neon; default the best\n"
    "  --threads N  for the renderer; default 1\n"
    "  --rounds N   the most turns of 20 ms that each side takes; default 24\n"
    "  --survey     in place of workloads, time loading, drawing and each command on the examples and on\n"
    "               the corpus that GESSO_CORPUS names; words choose the screens whose paths hold them\n";

typedef struct request {
    bench_options options;
    bool json, all, list, survey;
    const char *peer;
    char **names;
    int name_count;
} request;

static const workload *rows[MAX_ROWS];
static size_t row_count;

void bench_register(const workload *list)
{
    for (; list->name; list++) {
        if (row_count == MAX_ROWS) {
            bench_fail("there are more than %d workloads", MAX_ROWS);
        }
        rows[row_count++] = list;
    }
}

static bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

static const workload *find_workload(const char *name)
{
    for (size_t i = 0; i < row_count; i++) {
        if (same(rows[i]->name, name)) {
            return rows[i];
        }
    }
    bench_fail("there is no workload \"%s\"; --list names them", name);
}

static int32_t parse_isa(const char *name)
{
    for (int32_t isa = 0; gesso_isa_name(isa); isa++) {
        if (strcmp(gesso_isa_name(isa), name) == 0 && gesso_isa_supported(isa)) {
            return isa;
        }
    }
    bench_fail("this processor has no instruction set \"%s\"", name);
}

static int32_t parse_count(const char *option, const char *text)
{
    char *end;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > 64) {
        bench_fail("%s takes 1 to 64, not \"%s\"", option, text);
    }
    return (int32_t)count;
}

static request parse_arguments(int argc, char **argv)
{
    request asked = {.options = {GESSO_ISA_BEST, 1, 24}, .names = argv};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0) {
            asked.json = true;
        } else if (strcmp(argv[i], "--all") == 0) {
            asked.all = true;
        } else if (strcmp(argv[i], "--list") == 0) {
            asked.list = true;
        } else if (strcmp(argv[i], "--peer") == 0 && i + 1 < argc) {
            asked.peer = argv[++i];
        } else if (strcmp(argv[i], "--isa") == 0 && i + 1 < argc) {
            asked.options.isa = parse_isa(argv[++i]);
        } else if (strcmp(argv[i], "--threads") == 0 && i + 1 < argc) {
            asked.options.threads = parse_count("--threads", argv[++i]);
        } else if (strcmp(argv[i], "--rounds") == 0 && i + 1 < argc) {
            asked.options.rounds = parse_count("--rounds", argv[++i]);
        } else if (strcmp(argv[i], "--survey") == 0) {
            asked.survey = true;
        } else if (strcmp(argv[i], "--help") == 0) {
            (void)fputs(USAGE, stdout);
            exit(0);
        } else if (argv[i][0] == '-') {
            bench_fail("cannot use \"%s\"\n%s", argv[i], USAGE);
        } else {
            asked.names[asked.name_count++] = argv[i];
        }
    }
    return asked;
}

// MAIN_ROWS if it is not there. A null `peer` matches any.
static size_t place_in_main_table(const char *name, const char *peer)
{
    size_t i = 0;
    while (i < MAIN_ROWS && !(same(MAIN_TABLE[i].name, name) && (!peer || same(MAIN_TABLE[i].peer, peer)))) {
        i++;
    }
    return i;
}

static bool is_wanted(const request *asked, const workload *each)
{
    bool named = false;
    for (int i = 0; i < asked->name_count; i++) {
        named |= same(asked->names[i], each->name);
    }
    if (asked->name_count > 0 && !named) {
        return false;
    }
    if (asked->peer) {
        return same(asked->peer, each->peer);
    }
    return asked->all || asked->list || place_in_main_table(each->name, each->peer) < MAIN_ROWS ||
           (named && place_in_main_table(each->name, NULL) == MAIN_ROWS);
}

// The main table's rows come first, in its order.
static size_t choose_rows(const request *asked, const workload **chosen)
{
    for (int i = 0; i < asked->name_count; i++) {
        find_workload(asked->names[i]);
    }
    size_t count = 0;
    for (size_t place = 0; place <= MAIN_ROWS; place++) {
        for (size_t i = 0; i < row_count; i++) {
            if (place_in_main_table(rows[i]->name, rows[i]->peer) == place && is_wanted(asked, rows[i])) {
                chosen[count++] = rows[i];
            }
        }
    }
    if (count == 0) {
        bench_fail("no such workload has that peer; --list names them");
    }
    return count;
}

static void print_row(FILE *out, const workload *each, cost found)
{
    const char *unit = each->weigh ? "B " : "us";
    (void)fprintf(out, "%-28s %12.3f %s", each->name, found.gesso, unit);
    if (each->peer) {
        double ratio = found.peer / found.gesso;
        (void)fprintf(out, "  %-18s %12.3f %s", each->peer, found.peer, unit);
        bool is_ceiling = each->bar > 0 && each->bar < 1;
        (void)fprintf(out, is_ceiling ? " %9.2fx the cost" : " %9.2fx better  ", is_ceiling ? 1 / ratio : ratio);
        if (each->bar > 0) {
            (void)fprintf(out, "  %s %.3g: %s", is_ceiling ? "at most" : "at least",
                          is_ceiling ? 1 / each->bar : each->bar, ratio >= each->bar ? "met" : "MISSED");
        }
    }
    (void)fputc('\n', out);
    (void)fflush(out);
}

static void print_json(const workload *const *chosen, const cost *found, size_t count)
{
    printf("{\"results\": [");
    for (size_t i = 0; i < count; i++) {
        const char *unit = chosen[i]->weigh ? "bytes" : "us";
        printf("%s\n  {\"workload\": \"%s\", ", i ? "," : "", chosen[i]->name);
        if (chosen[i]->peer) {
            printf("\"peer\": \"%s\", \"gesso_%s\": %.4f, \"peer_%s\": %.4f}", chosen[i]->peer, unit, found[i].gesso,
                   unit, found[i].peer);
        } else {
            printf("\"peer\": null, \"gesso_%s\": %.4f, \"peer_%s\": null}", unit, found[i].gesso, unit);
        }
    }
    printf("\n]}\n");
}

static cost measure(const workload *each, const bench_options *options)
{
    if (each->weigh) {
        return each->weigh(each);
    }
    bool has_baseline = each->peer && !each->run_peer && !each->time_peer;
    return bench_time(each, has_baseline ? find_workload(each->peer) : NULL, options);
}

static void run_rows(const request *asked, const workload **chosen, size_t count)
{
    FILE *table = asked->json ? stderr : stdout;
    (void)fprintf(table, "%-28s %12s     %s\n", "workload", "Gesso", "peer");
    static cost found[MAX_ROWS];
    size_t done = 0;
    for (size_t i = 0; i < count; i++) {
        const workload *each = chosen[i];
        if (!gesso_isa_supported(each->forced.isa)) {
            (void)fprintf(table, "%-28s needs %s\n", each->name, gesso_isa_name(each->forced.isa));
            continue;
        }
        found[done] = measure(each, &asked->options);
        print_row(table, each, found[done]);
        chosen[done++] = each;
    }
    // At the end, so that a failed check leaves no half of a document.
    if (asked->json) {
        print_json(chosen, found, done);
    }
}

int main(int argc, char **argv)
{
    request asked = parse_arguments(argc, argv);
    if (asked.survey) {
        run_survey(asked.names, asked.name_count);
        return 0;
    }
#ifdef __GLIBC__
    // Freed memory stays with the process. Otherwise which side waits for the system's pages is a matter of luck.
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
    static const workload *chosen[MAX_ROWS];
    size_t count = choose_rows(&asked, chosen);
    if (!asked.list) {
        run_rows(&asked, chosen, count);
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        printf("%s\t%s\t%g\n", chosen[i]->name, chosen[i]->peer ? chosen[i]->peer : "", chosen[i]->bar);
    }
    return 0;
}
