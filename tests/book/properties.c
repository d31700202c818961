/* Seeded random play: whatever happens, these must hold. */
#include "support/campaign.h"
#include "support/random_play.h"

FIXTURE(campaign_start_with_party, campaign_finish)

enum { SEEDS = 10, COMMANDS = 50 };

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

static void assert_the_file_holds(const char *state)
{
    campaign_close();
    run("verify");
    ck_assert_str_eq(run("show"), state);
}

static void assert_undo_and_redo_restore(Words states)
{
    for (int i = states.count - 2; i >= 0; i--) {
        run("undo");
        ck_assert_str_eq(run("show"), states.items[i]);
    }
    for (int i = 1; i < states.count; i++) {
        run("redo");
        ck_assert_str_eq(run("show"), states.items[i]);
    }
}

/* Taking back the note replays every later command. */
TEST_TIMES(reopening_undoing_and_replaying_give_the_same_states, SEEDS)
{
    run("note mistake");
    int note = number_in(NULL, "entries.0.id");
    Words states = play_at_random(&(Random){.seed = (uint64_t)_i});
    const char *last = states.items[states.count - 1];
    assert_the_file_holds(last);
    assert_undo_and_redo_restore(states);
    run("undo %d", note);
    assert_the_file_holds(last);
}

TEST_TIMES(T3_one_long_step_equals_many_short_ones, SEEDS * 2)
{
    static const int longest_steps[] = {3, 720, 4000, 200000};
    Random random = {.seed = 300 + (uint64_t)_i};
    add_random_players(&random);
    for (int done = 0; done < COMMANDS;)
        done += attempt(random_command(&random)) == ERROR_NONE;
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
