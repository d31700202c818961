/* X4: saves and checks, and what they share with attacks. */
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

bool is_rolled_under(const Trial *trial)
{
    return trial->kind == TRIAL_CHECK && !trial->turning.is;
}

bool trial_succeeded(const Tables *tables, const Trial *trial)
{
    if (trial->die <= DIE_BY_LUCK)
        return trial->die == DIE_BY_LUCK;
    if (trial->kind == TRIAL_ATTACK && (trial->die == 1 || trial->die == tables->combat.die))
        return trial->die != 1;
    return is_rolled_under(trial) ? trial->die <= trial->needs : trial->die >= trial->needs;
}

bool trial_could_be_better(const Tables *tables, const Trial *trial)
{
    for (int i = 0; trial->die != DIE_BY_LUCK && i < trial->turning.chart.count; i++) {
        int cell = trial->turning.chart.items[i];
        if (cell > trial->die && cell <= tables->combat.die)
            return true;
    }
    Trial best = *trial;
    best.die = is_rolled_under(trial) ? 1 : tables->combat.die;
    return !trial_succeeded(tables, trial) && trial_succeeded(tables, &best);
}

bool is_natural_20(const Tables *tables, const Trial *trial)
{
    return !trial->percentile && trial->die == tables->combat.die;
}

int roll_trial_die(Play *play, TrialKind kind)
{
    static const char *const PURPOSES[] = {"attack", "save", "check"};
    int die =
        roll(play, arena_printf(play->arena, "d%d", play->tables->combat.die), PURPOSES[kind]);
    return failed(play->error) || left_unrolled(play) ? NOT_ROLLED : die;
}

int roll_die_of(Play *play, const Trial *trial)
{
    if (!trial->percentile)
        return roll_trial_die(play, trial->kind);
    int die = roll(play, "d100", "check");
    return failed(play->error) || left_unrolled(play) ? NOT_ROLLED : die;
}

static const char *outcome_of(Play *play, const Trial *trial)
{
    enum { FAILS, SUCCEEDS, TRIES };
    static const char *const VERBS[][3] = {
        [TRIAL_ATTACK] = {"misses", "hits", "attacks"},
        [TRIAL_SAVE] = {"fails to save against", "saves against", "rolls to save against"},
        [TRIAL_CHECK] = {"fails a check of", "passes a check of", "rolls a check of"},
    };
    static const char *const TURNING[] = {"fails to turn the undead", "prevails over the undead",
                                          "rolls to turn the undead"};
    int outcome = trial_succeeded(play->tables, trial) ? SUCCEEDS : FAILS;
    if (trial->turning.is)
        return TURNING[trial->die == NOT_ROLLED ? TRIES : outcome];
    const Character *target = character_in_play(play->state, trial->target);
    const char *what = trial->what ? trial->what : "a foe";
    return arena_printf(play->arena, "%s %s%s",
                        VERBS[trial->kind][trial->die == NOT_ROLLED ? TRIES : outcome],
                        target ? target->name : what, manner_of(play, trial));
}

static const char *numbers_of(Play *play, const Trial *trial)
{
    int highest = play->tables->combat.die;
    bool attack = trial->kind == TRIAL_ATTACK;
    if ((trial->called == CALLED_HIT && trial->die == DIE_BY_LUCK) ||
        (trial->called == CALLED_MISS && trial->die == DIE_AVOIDED))
        return "as the table rolled";
    if (trial->die == DIE_BY_LUCK || trial->die == DIE_AVOIDED)
        return "by Luck";
    if (attack && (trial->die == 1 || trial->die == highest))
        return arena_printf(play->arena, "a natural %d", trial->die);
    if (trial->turning.is) /* each kind needs its own number */
        return trial->die == NOT_ROLLED ? "by the chart"
                                        : arena_printf(play->arena, "rolls %d", trial->die);
    const char *needs = arena_printf(play->arena, "needs %d%s",
                                     attack ? clamp_int(trial->needs, 2, highest) : trial->needs,
                                     is_rolled_under(trial) ? " or less" : "");
    return trial->die == NOT_ROLLED ? needs
                                    : arena_printf(play->arena, "rolls %d, %s", trial->die, needs);
}

void record_trial(Play *play, EntryKind kind, Character *character, const char *rule,
                  const char *lead, const Trial *trial)
{
    const char *outcome = outcome_of(play, trial);
    const Character *target = character_in_play(play->state, trial->target);
    Entry *entry =
        record(play, kind, character, rule, "%s%s (%s)", lead, outcome, numbers_of(play, trial));
    entry->object = trial->target;
    if (trial->die != NOT_ROLLED)
        entry->verdict = verdict_of(trial_succeeded(play->tables, trial));
    if (character->npc || (target && target->npc) || needs_tell_too_much(character, target, trial))
        entry->public_text = arena_printf(play->arena, "%s %s%s", character->name, lead, outcome);
}

void conclude_trial(Play *play, Character *character, const Trial *trial)
{
    static const EntryKind KINDS[] = {ENTRY_ATTACK, ENTRY_SAVE, ENTRY_CHECK};
    keep_trial(play, character, trial);
    record_trial(play, KINDS[trial->kind], character, trial->turning.is ? "P5" : "X4", "", trial);
    if (is_natural_20(play->tables, trial))
        luck_for_rolling_20(play, character);
}

void decide_trial(Play *play, Character *character, Trial *trial, const Spending *decisive)
{
    if (decisive)
        use_up(play, character, decisive, character->id, trial->stamp.serial);
    trial->secret = play->secret;
    trial->die = decisive ? DIE_BY_LUCK : roll_die_of(play, trial);
    conclude_trial(play, character, trial);
}

/* `peril` is what rides on a hit (N3), or NULL. */
static bool make_save(Play *play, Character *character, Save save, int bonus,
                      const LuckSpending *luck, const char *peril)
{
    bool penalty = save_has_penalty(play, character, bonus);
    if (!require_alive(play, character, "save"))
        return false;
    if (penalty && luck && luck->use && luck->use->works == WORKS_SAVE)
        return refuse(play->error, "K5",
                      "%s passes only a save that carries no penalty (K5). Use any-save instead.",
                      luck->use->name);
    if (!spend_before(play, character, luck, OCCASION_SAVE))
        return false;

    Trial trial = {.stamp = stamp_now(play),
                   .kind = TRIAL_SAVE,
                   .what = peril ? peril : SAVE_WORDS[save],
                   .rides = peril != NULL};
    int number = worn_save_sum(TOTAL_ONLY, play->tables, character, save).total;
    const Spending *decisive = NULL;
    const Spending *impossible = waiting_use(play, character, WORKS_IMPOSSIBLE_SAVE);
    if (impossible) {
        trial.impossible = true;
        number = impossible->value;
        use_up(play, character, impossible, character->id, trial.stamp.serial);
    } else {
        decisive = penalty ? NULL : waiting_use(play, character, WORKS_SAVE);
        decisive = decisive ? decisive : waiting_use(play, character, WORKS_ANY_SAVE);
    }
    if (!decisive && penalty && waiting_use(play, character, WORKS_SAVE))
        remark(play, "This save carries a penalty, so %s's Luck waits for another (K5).",
               character->name);
    trial.needs = number - bonus - save_bonus_sum(TOTAL_ONLY, play->tables, character).total;
    character->resisting = 0;
    decide_trial(play, character, &trial, decisive);
    return !failed(play->error);
}

bool roll_save(Play *play, Character *character, Save save, int bonus, const LuckSpending *luck)
{
    return make_save(play, character, save, bonus, luck, NULL);
}

bool roll_save_against_rider(Play *play, Character *character, const Rider *rider)
{
    return make_save(play, character, rider->save, rider->save_bonus, NULL, rider->against);
}

bool saving_throw(Play *play, Character *character, Save save, int bonus, const LuckSpending *luck)
{
    return roll_save(play, character, save, bonus, luck) && save_against_drain(play, character);
}
