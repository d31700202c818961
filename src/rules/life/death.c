/* L7, L10 and L11: dying, and being raised. */
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

static void record_death(Play *play, Character *character, bool final, const char *rule,
                         const char *how)
{
    timers_stop(play, character);
    character->dead = true;
    character->final = final;
    character->hp.bleeds = 0;
    character->hp.owed = 0;
    character->life.fades = 0;
    record(play, ENTRY_DEATH, character, rule, "%s%s", how,
           character->final ? ", beyond raising" : "");
}

void die(Play *play, Character *character, const char *rule, const char *how)
{
    record_death(play, character, character->life.has && life_lasting(character) <= 0, rule, how);
}

void die_soulless(Play *play, Character *character, Cause cause, const char *rule, const char *how)
{
    clear_temporary_losses(play, character);
    lose_life(character, cause, max_int(0, life_lasting(character)));
    record_death(play, character, true, rule, how);
}

static bool require_not_dead_yet(Play *play, const Character *character)
{
    return !character->dead ||
           refuse(play->error, "H6", "%s is dead already (H6), so there is nothing to record.",
                  character->name);
}

bool kill_outright(Play *play, Character *character)
{
    if (!require_not_dead_yet(play, character))
        return false;
    die(play, character, "H2", "is killed");
    return true;
}

bool death_spell(Play *play, Character *character)
{
    if (!require_not_dead_yet(play, character))
        return false;
    die_soulless(play, character, CAUSE_DEATH_MAGIC, "L7", "is slain by death magic");
    return true;
}

static bool require_raisable(Play *play, const Character *character, int cost)
{
    if (!character->dead)
        return refuse(play->error, "L11",
                      "%s isn't dead, so can't be raised (L11). Use heal or restore instead.",
                      character->name);
    if (character->final && (!character->life.has || life_lasting(character) > 0) &&
        play->tables->parts.abilities)
        return refuse(play->error, "L10",
                      "%s's death is final (L10), and nothing raises the character. If it was a "
                      "mistake, undo it.",
                      character->name);
    if (character->final)
        return refuse(play->error, "L10",
                      "%s died with no lasting Life, so the death is final (L10). If it was a "
                      "mistake, undo it.",
                      character->name);
    if (character->life.has && life_lasting(character) <= cost)
        return refuse(
            play->error, "L11",
            "Being raised would cost %s %d Life, and leave nothing of the %d that last (L11).%s",
            character->name, cost, life_lasting(character),
            character->life.lost[CAUSE_REVIVAL] > 0
                ? " Divine intervention returns what earlier raisings took: use restore NAME "
                  "divine first."
                : " Only the DM's word can change that, with set NAME life.");
    return true;
}

static bool charge_caster(Play *play, Character *caster, bool resurrect)
{
    const char *name = resurrect ? "resurrection" : "raise-dead";
    const CastingCost *spell = tables_casting_cost(play->tables, name);
    return !caster || cast(play, caster, name, spell ? spell->life : 0);
}

/* E3. Its verdict is VERDICT_NONE where there is no roll. */
typedef struct {
    Verdict verdict;
    const char *told; /* follows the entry's words */
} Survival;

static Survival roll_survival(Play *play, const Character *character)
{
    int con = ability_now(play->tables, character, SCORE_CON);
    if (!play->tables->parts.abilities || con == UNKNOWN_SCORE)
        return (Survival){VERDICT_NONE, ""};
    int most = tables_score(play->tables, max_int(1, con))->con_survival;
    int rolled = roll(play, "1d100", "survival");
    return (Survival){verdict_of(rolled <= most || left_unrolled(play)),
                      arena_printf(play->arena, ": %s against %d for survival",
                                   rolled_text(play, "1d100", rolled), most)};
}

static bool fail_to_raise(Play *play, Character *character, Survival survival)
{
    character->final = true;
    record(play, ENTRY_RAISE, character, "E3", "does not come back, and the death is final%s",
           survival.told)
        ->verdict = survival.verdict;
    return true;
}

bool raise_dead(Play *play, Character *character, bool resurrect, Character *caster)
{
    const Tables *tables = play->tables;
    const Race *race = tables_race(tables, character->race);
    int cost = race ? race->raise_cost : 0;
    if (!require_raisable(play, character, cost))
        return false;
    Survival survival = roll_survival(play, character);
    if (!charge_caster(play, caster, resurrect))
        return false;
    if (survival.verdict == VERDICT_FAILURE)
        return fail_to_raise(play, character, survival);

    character->dead = false;
    LIST_CLEAR(&character->wounds); /* Luck can no longer answer what killed him */
    timers_resume(play, character);
    clear_temporary_losses(play, character);
    LIST_CLEAR(&character->drained.spells);
    restart_level_timer(play, character);
    lose_life(character, CAUSE_REVIVAL, cost);
    if (!resurrect)
        lose_score_for_good(play, character, SCORE_CON, tables->life.raise_con);
    character->hp.current =
        resurrect ? hp_max(character) : min_int(tables->life.raise_hp, hp_max(character));
    record(play, ENTRY_RAISE, character, "L11", "is %s%s",
           resurrect ? "resurrected" : "raised from the dead", survival.told)
        ->verdict = survival.verdict;
    return true;
}
