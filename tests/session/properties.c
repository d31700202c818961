/* Seeded random play: whatever happens, these must hold. */
#include "support/campaign.h"
#include "support/random_play.h"

FIXTURE(campaign_start_with_party, campaign_finish)

enum { SEEDS = 16, COMMANDS = 50 };

/* Returns the state before each command that went through, and then the last state. */
static Words play_at_random(Random *random)
{
    add_random_players(random);
    Words states = {0};
    VEC_PUSH(&test_arena, &states, run("show"));
    while (states.count <= COMMANDS) {
        const char *command = random_command(random);
        ErrorKind kind = attempt(command);
        ck_assert_msg(kind != ERROR_FILE, "`%s` failed on the file", command);
        if (kind == ERROR_NONE)
            VEC_PUSH(&test_arena, &states, run("show"));
        else
            ck_assert_str_eq(run("show"), states.items[states.count - 1]);
    }
    return states;
}

TEST_TIMES(undo_and_redo_restore_every_state, SEEDS)
{
    Words states = play_at_random(&(Random){.seed = (uint64_t)_i});
    for (int i = states.count - 2; i >= 0; i--) {
        run("undo");
        ck_assert_str_eq(run("show"), states.items[i]);
    }
    for (int i = 1; i < states.count; i++) {
        run("redo");
        ck_assert_str_eq(run("show"), states.items[i]);
    }
}

TEST_TIMES(the_ledger_rebuilds_the_state_and_the_file_holds_it, SEEDS)
{
    Words states = play_at_random(&(Random){.seed = 100 + (uint64_t)_i});
    campaign_close();
    run("verify");
    ck_assert_str_eq(run("show"), states.items[states.count - 1]);
}

TEST_TIMES(taking_back_a_note_replays_everything_to_the_same_state, SEEDS)
{
    run("note mistake");
    int note = number_in(NULL, "entries.0.id");
    Words states = play_at_random(&(Random){.seed = 200 + (uint64_t)_i});
    run("undo %d", note);
    ck_assert_str_eq(run("show"), states.items[states.count - 1]);
}

TEST_TIMES(T3_one_long_step_equals_many_short_ones, SEEDS * 3)
{
    static const int longest_steps[] = {3, 720, 4000, 200000};
    Random random = {.seed = 300 + (uint64_t)_i};
    play_at_random(&random);
    const char *verb = pick(&random, "advance|rest|travel");
    int total = 0;
    for (int i = 0; i < COMMANDS / 2; i++) {
        int minutes = random_die(&random, longest_steps[random_die(&random, 1 + (_i % 4)) - 1]);
        run("%s %dm --yes", verb, minutes);
        total += minutes;
    }
    const char *in_short_steps = run("show");
    for (int i = 0; i < COMMANDS / 2; i++)
        run("undo");
    run("%s %dh %dm --yes", verb, total / 60, total % 60);
    ck_assert_str_eq(run("show"), in_short_steps);
}
