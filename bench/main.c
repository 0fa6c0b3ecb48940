// gesso_bench: chooses workloads and prints their times.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

static const workload *const LISTS[] = {ENGINE_WORKLOADS, INPUT_WORKLOADS, WIDGET_WORKLOADS,
                                        RENDER_WORKLOADS, GLYPH_WORKLOADS, TEXT_LAYOUT_WORKLOADS};

static const char USAGE[] = "usage: gesso_bench [--json] [--all] [--list] [--isa NAME] [--threads N] [WORKLOAD...]\n"
                            "  --json     results on standard output, and the table on standard error\n"
                            "  --all      also the workloads that run only on request\n"
                            "  --list     name every workload\n"
                            "  --isa      scalar, sse4.1, avx2, avx512 or neon; default the best\n"
                            "  --threads  for the renderer; default 1\n";

typedef struct request {
    bench_options options;
    bool json, all, list;
    char **names;
    int name_count;
} request;

// Null past the last.
static const workload *workload_at(size_t index)
{
    for (size_t i = 0; i < sizeof LISTS / sizeof LISTS[0]; i++) {
        for (const workload *each = LISTS[i]; each->name; each++) {
            if (index-- == 0) {
                return each;
            }
        }
    }
    return NULL;
}

static const workload *find_workload(const char *name)
{
    for (size_t i = 0; workload_at(i); i++) {
        if (strcmp(workload_at(i)->name, name) == 0) {
            return workload_at(i);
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

static int32_t parse_threads(const char *text)
{
    char *end;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > 64) {
        bench_fail("--threads takes 1 to 64, not \"%s\"", text);
    }
    return (int32_t)count;
}

static request parse_arguments(int argc, char **argv)
{
    request asked = {.options = {GESSO_ISA_BEST, 1}, .names = argv};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0) {
            asked.json = true;
        } else if (strcmp(argv[i], "--all") == 0) {
            asked.all = true;
        } else if (strcmp(argv[i], "--list") == 0) {
            asked.list = true;
        } else if (strcmp(argv[i], "--isa") == 0 && i + 1 < argc) {
            asked.options.isa = parse_isa(argv[++i]);
        } else if (strcmp(argv[i], "--threads") == 0 && i + 1 < argc) {
            asked.options.threads = parse_threads(argv[++i]);
        } else if (strcmp(argv[i], "--help") == 0) {
            (void)fputs(USAGE, stdout);
            exit(0);
        } else if (argv[i][0] == '-') {
            bench_fail("cannot use \"%s\"\n%s", argv[i], USAGE);
        } else {
            find_workload(argv[i]);
            asked.names[asked.name_count++] = argv[i];
        }
    }
    return asked;
}

static bool is_wanted(const request *asked, const workload *each)
{
    for (int i = 0; i < asked->name_count; i++) {
        if (strcmp(asked->names[i], each->name) == 0) {
            return true;
        }
    }
    return asked->all || (asked->name_count == 0 && !each->on_request);
}

static void print_row(FILE *out, const workload *each, timing time)
{
    (void)fprintf(out, "%-20s %12.3f", each->name, time.gesso_us);
    if (each->peer) {
        double ratio = time.peer_us / time.gesso_us;
        (void)fprintf(out, "  %-16s %12.3f %11.2fx", each->peer, time.peer_us, ratio);
        if (each->bar > 0) {
            (void)fprintf(out, " %5gx %s", each->bar, ratio >= each->bar ? "met" : "MISSED");
        }
    }
    (void)fputc('\n', out);
    (void)fflush(out);
}

static void print_json(const workload *each, timing time, bool first)
{
    printf("%s\n  {\"workload\": \"%s\", ", first ? "" : ",", each->name);
    if (each->peer) {
        printf("\"peer\": \"%s\", \"gesso_us\": %.4f, \"peer_us\": %.4f}", each->peer, time.gesso_us, time.peer_us);
    } else {
        printf("\"peer\": null, \"gesso_us\": %.4f, \"peer_us\": null}", time.gesso_us);
    }
}

static void run_workloads(const request *asked)
{
    FILE *table = asked->json ? stderr : stdout;
    (void)fprintf(table, "%-20s %12s  %-16s %12s %12s %6s\n", "workload", "Gesso, us", "peer", "peer, us",
                  "times faster", "bar");
    if (asked->json) {
        printf("{\"results\": [");
    }
    bool first = true;
    for (size_t i = 0; workload_at(i); i++) {
        const workload *each = workload_at(i);
        if (!is_wanted(asked, each)) {
            continue;
        }
        timing time =
            bench_time(each, each->peer && !each->run_peer ? find_workload(each->peer) : NULL, &asked->options);
        print_row(table, each, time);
        if (asked->json) {
            print_json(each, time, first);
        }
        first = false;
    }
    if (asked->json) {
        printf("\n]}\n");
    }
}

int main(int argc, char **argv)
{
    request asked = parse_arguments(argc, argv);
    if (!asked.list) {
        run_workloads(&asked);
        return 0;
    }
    for (size_t i = 0; workload_at(i); i++) {
        printf("%s%s\n", workload_at(i)->name, workload_at(i)->on_request ? " (on request)" : "");
    }
    return 0;
}
