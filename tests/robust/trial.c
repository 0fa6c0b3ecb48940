#include "trial.h"

#include <stdlib.h>
#include <string.h>

bool memory_has_failed(const trial *run)
{
    return run->refusals > 0 || (run->memory.fail_at && run->memory.calls >= run->memory.fail_at);
}

// Memory that keeps failing comes back after the second refusal, so that a retry is also seen to fail cleanly.
// One more is allowed, since an update also reports what failed since the last, where no call could say so.
bool has_succeeded(trial *run, gesso_result result, const char *call, const char *file, int line)
{
    if (result == GESSO_OK) {
        return true;
    }
    const int most_refusals = run->memory.keeps_failing ? 2 : 1;
    if (result != GESSO_ERROR_OUT_OF_MEMORY || !memory_has_failed(run) || run->refusals > most_refusals) {
        print_error("with allocation %ld failing, %s gave \"%s\": %s\n", run->failing_turn, call,
                    gesso_result_name(result), run->ui ? gesso_error(run->ui) : "");
        _fail(file, line);
    }
    run->asked_for_more |= run->memory.calls > run->memory.fail_at;
    if (++run->refusals >= most_refusals) {
        run->memory.fail_at = 0;
    }
    return false;
}

static void add_assets(trial *run)
{
    enum { SIDE = 8 };
    uint8_t texels[SIDE * SIDE * 4];
    uint32_t seed = 1;
    for (size_t i = 0; i < sizeof texels; i++) {
        texels[i] = (uint8_t)(i < SIDE * sizeof(gesso_color32) ? 0 : 55 + random_below(&seed, 200));
    }
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = SIDE;
    texture.pixels = texels;
    texture.name = "noise";
    RETRY_MAKE(run, run->texture, gesso_texture_create(run->ui, &texture));
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = run->texture;
    sprite.name = "frame";
    sprite.border = (gesso_edges){2, 2, 2, 2};
    RETRY_MAKE(run, run->sprite, gesso_sprite_create(run->ui, &sprite));
}

void start_trial(trial *run)
{
    RETRY(run, (run->ui = create_counted(&run->memory)) ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY);
    gesso_soft_config config = gesso_soft_config_default();
    config.allocator = counted_allocator(&run->memory);
    RETRY(run, (run->soft = gesso_soft_create(&config)) ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY);
    RETRY(run, gesso_resize(run->ui, TRIAL_WIDTH, TRIAL_HEIGHT));
    add_assets(run);
}

void end_trial(trial *run)
{
    run->memory.fail_at = run->memory.calls + 1;
    run->memory.keeps_failing = true;
    gesso_soft_destroy(run->soft);
    gesso_destroy(run->ui);
    if (run->memory.blocks != 0) {
        fail_msg("with allocation %ld failing, %ld blocks leaked", run->failing_turn, run->memory.blocks);
    }
}

void let_memory_fail(trial *run)
{
    run->memory.fail_at = run->failing_turn ? run->memory.calls + run->failing_turn : 0;
}

long fail_each_allocation(const char *name, void (*work)(trial *run), const void *given)
{
    trial plain = {.given = given};
    work(&plain);
    end_trial(&plain);
    assert_int_not_equal(plain.digest, 0);
    bool keeps_failing = false;
    for (long turn = 1;; turn += !keeps_failing) {
        trial run = {.given = given, .failing_turn = turn, .memory.keeps_failing = keeps_failing};
        work(&run);
        bool has_failed = memory_has_failed(&run);
        end_trial(&run);
        if (run.digest != plain.digest) {
            fail_msg("%s: with allocation %ld failing%s, and %d refusals, the outcome differs", name, turn,
                     keeps_failing ? " and all after it" : "", run.refusals);
        }
        if (!has_failed) {
            return turn - 1;
        }
        // A call that gives up at its first failure cannot tell the two ways of failing apart.
        keeps_failing = !keeps_failing && (run.asked_for_more || run.refusals == 0);
    }
}

static uint64_t mixed(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

void digest_number(trial *run, uint64_t number)
{
    run->digest = mixed(run->digest + 1, number);
}

void digest_bytes(trial *run, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        digest_number(run, ((const uint8_t *)bytes)[i]);
    }
}

void digest_text(trial *run, const char *text)
{
    digest_bytes(run, text, text ? strlen(text) + 1 : 0);
}

uint64_t picture_hash(trial *run, const gesso_draw_list *list)
{
    uint64_t pixels[TRIAL_WIDTH * TRIAL_HEIGHT / 2] = {0};
    gesso_soft_target target = gesso_soft_target_default(pixels, TRIAL_WIDTH, TRIAL_HEIGHT);
    RETRY(run, gesso_soft_render(run->soft, list, &target));
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        hash = mixed(hash, pixels[i]);
    }
    return hash;
}

uint64_t picture_at_rest(trial *run)
{
    const int most_frames = 40;
    const float seconds = 0.25F;
    int frames = 0;
    do {
        RETRY(run, gesso_update(run->ui, seconds));
    } while (gesso_seconds_until_update(run->ui) <= seconds && ++frames < most_frames);
    return picture_hash(run, gesso_get_draw_list(run->ui));
}

uint32_t seed_count(uint32_t usual)
{
    const char *more = getenv("GESSO_SEEDS");
    return more ? (uint32_t)strtoul(more, NULL, 10) : usual;
}
