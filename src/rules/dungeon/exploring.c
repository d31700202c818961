/* D1 and D3: dungeon turns, and the checks for wandering monsters. */
#include "luckbook/rules/sheet.h"
#include "rules/time/steps.h"
#include "steps.h"

bool start_wandering(Play *play, const RandomTable *table, Wandering how)
{
    Wandering *wandering = &play->state->campaign.exploration.wandering;
    const Wandering usual = {.chance = play->tables->dungeon.wander_chance,
                             .die = play->tables->dungeon.wander_die,
                             .every = play->tables->dungeon.wander_turns};
    const Wandering *former = wandering->table ? wandering : &usual;
    if (!how.die) {
        how.chance = former->chance;
        how.die = former->die;
    }
    how.every = how.every ? how.every : former->every;
    how.next_in = wandering->table && how.every == former->every ? former->next_in : how.every;
    how.table = table->name;
    *wandering = how;
    record(play, ENTRY_WANDER, NULL, "D3",
           "Wandering monsters come from %s, on %d in %d, checked every %s", table->name,
           how.chance, how.die,
           how.every == 1 ? "turn" : arena_printf(play->arena, "%d turns", how.every))
        ->concealed = true;
    return true;
}

bool stop_wandering(Play *play)
{
    Wandering *wandering = &play->state->campaign.exploration.wandering;
    if (!wandering->table) {
        remark(play, "There were no checks for wandering monsters.");
        return true;
    }
    *wandering = (Wandering){0};
    record(play, ENTRY_WANDER, NULL, "D3", "The checks for wandering monsters stop")->concealed =
        true;
    return true;
}

static void check_for_wanderers(Play *play)
{
    Wandering *wandering = &play->state->campaign.exploration.wandering;
    wandering->found = NULL;
    if (!wandering->table || --wandering->next_in > 0)
        return;
    wandering->next_in = wandering->every;
    int first_roll = play->roller.made.count;
    const char *die = arena_printf(play->arena, "1d%d", wandering->die);
    int shown = roll(play, die, "wandering check");
    keep_rolls_secret(play, first_roll);
    if (left_unrolled(play) || shown > wandering->chance) {
        record(play, ENTRY_WANDER, NULL, "D3", "Wandering check: %s%s",
               rolled_text(play, die, shown), left_unrolled(play) ? "" : ", nothing comes")
            ->concealed = true;
        return;
    }
    const RandomTable *table = random_table_meant(play->state, wandering->table, play->error);
    if (!table)
        return;
    Draw draw = draw_from(play, table);
    wandering->found = draw.text;
    record(play, ENTRY_WANDERERS, NULL, "D3", "Wandering monsters: %s (check %d, %s)", draw.text,
           shown, draw.path)
        ->concealed = true;
}

static bool calls_a_halt(EntryKind kind)
{
    return kind == ENTRY_LIGHT_FAILS || kind == ENTRY_WANDERERS || kind == ENTRY_EFFECT_END ||
           kind == ENTRY_REMINDER || kind == ENTRY_BLEED || kind == ENTRY_DEATH;
}

static bool something_happened(const Play *play, int first_entry)
{
    for (int i = first_entry; i < play->entries.count; i++)
        if (calls_a_halt(play->entries.items[i].kind))
            return true;
    return false;
}

bool rest_is_due(const State *state)
{
    int turns = state->campaign.exploration.turns;
    int every = state->tables.dungeon.rest_turns;
    return turns > 0 && every > 0 && turns % every == 0;
}

bool explore(Play *play, int turns)
{
    Exploration *exploration = &play->state->campaign.exploration;
    Minute start = now(play);
    int passed = 0;
    for (bool halted = false; passed < turns && !halted; passed++) {
        int first_entry = play->entries.count;
        if (!pass_turn(play))
            return false;
        exploration->turns++;
        check_for_wanderers(play);
        if (rest_is_due(play->state))
            record(play, ENTRY_REST_DUE, NULL, "D1", "A rest is due, after turn %d",
                   exploration->turns);
        halted = something_happened(play, first_entry);
    }
    record(play, ENTRY_TIME, NULL, "D1", "Turn %d: the party explores for %s", exploration->turns,
           span_spoken(play->arena, play->tables, now(play) - start, false));
    if (passed < turns)
        remark(play, "Stopped after %d of the %d turns (D1).", passed, turns);
    if (fight_is_on(play->state))
        remark(play, "The fight is still on: fight end ends it.");
    return !failed(play->error);
}
