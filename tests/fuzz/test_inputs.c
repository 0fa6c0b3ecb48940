// Replays inputs/TARGET/*: the fuzzers' seeds, and what they have found.
#include "support/check.h"
#include "targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct replay {
    const char *target;
    char folder[64];
    int seeds;
} replay;

static bool replay_input(void *taker, const char *name, int32_t kind)
{
    (void)kind;
    replay *inputs = taker;
    char path[256];
    (void)snprintf(path, sizeof path, "%s/%s", inputs->folder, name);
    byte_run input = read_whole_file(path);
    bool is_accepted = run_target(find_target(inputs->target), input);
    free(input.bytes);
    // A seed that no longer loads would leave the fuzzer to find the format by itself.
    if (strncmp(name, "seed", strlen("seed")) == 0) {
        inputs->seeds++;
        if (!is_accepted) {
            fail_msg("%s is refused", path);
        }
    }
    return true;
}

static void inputs_do_no_harm(void **state)
{
    replay inputs = {.target = *state};
    (void)snprintf(inputs.folder, sizeof inputs.folder, "fuzz/inputs/%s", inputs.target);
    gesso_files files = gesso_system_files();
    assert_ok(files.list(files.user, inputs.folder, replay_input, &inputs));
    assert_true(inputs.seeds > 0);
}

#define TARGET(target)                                                              \
    {                                                                               \
        .name = (target), .test_func = inputs_do_no_harm, .initial_state = (target) \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {TARGET("scene"), TARGET("script"), TARGET("unity"),
                                       TARGET("meta"),  TARGET("font"),   TARGET("text")};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
