/* K7, B4 and K15: what a use of Luck would answer now, and why it would change nothing. */
#include "luckbook/rules/answers.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

static void prefer_later(Repeat *repeat, const Trial *trial, const Character *roller)
{
    if (trial && (!repeat->trial || trial->stamp.serial > repeat->trial->stamp.serial))
        *repeat = (Repeat){trial, roller->id};
}

/* N5: when many attack at once, he answers the last who hit him, whoever missed after that. */
static Repeat last_attack_on(const State *state, const Character *character,
                             const Character *against)
{
    Repeat repeat = {0};
    Repeat hit = {0};
    for (int i = 0; i < state->characters.count; i++) {
        const Character *attacker = state->characters.items[i];
        for (int t = 0; (!against || against == attacker) && t < attacker->trials.count; t++) {
            const Trial *trial = &attacker->trials.items[t];
            if (trial->target != character->id || !is_current(state, trial->stamp))
                continue;
            prefer_later(&repeat, trial, attacker);
            if (trial->massed && trial_succeeded(&state->tables, trial))
                prefer_later(&hit, trial, attacker);
        }
    }
    return repeat.trial && repeat.trial->massed && hit.trial ? hit : repeat;
}

/* A check names nobody, so any foe's that he knows of may be against him. So may a save, unless
 * it was against somebody else's blow. */
static bool may_be_against(const State *state, const Character *character, const Character *roller,
                           const Trial *test)
{
    const Wound *decided = wound_decided_by(state, roller, test);
    return roller->npc != character->npc && (character->npc || !(roller->hidden || test->secret)) &&
           (!decided || !decided->blow.dealer || decided->blow.dealer == character->id);
}

/* Ruling: a foe's test goes before an earlier attack on him only if it was passed. */
static Repeat last_roll_against(const State *state, const Character *character,
                                const Character *against)
{
    Repeat repeat = last_attack_on(state, character, against);
    Repeat failed_test = {0};
    for (int i = 0; i < state->characters.count; i++) {
        const Character *roller = state->characters.items[i];
        for (TrialKind kind = TRIAL_SAVE; roller != character && kind <= TRIAL_CHECK; kind++) {
            const Trial *test = last_trial(state, roller, kind);
            if (test &&
                (against ? against == roller : may_be_against(state, character, roller, test)))
                prefer_later(trial_succeeded(&state->tables, test) ? &repeat : &failed_test, test,
                             roller);
        }
    }
    return repeat.trial ? repeat : failed_test;
}

Repeat roll_to_repeat(const State *state, const Character *character, LuckWorks works,
                      const Character *against)
{
    static const LuckWorks REROLLS[] = {[TRIAL_ATTACK] = WORKS_REROLL_ATTACK,
                                        [TRIAL_SAVE] = WORKS_REROLL_SAVE,
                                        [TRIAL_CHECK] = WORKS_REROLL_CHECK};
    if (works == WORKS_FORCE_REROLL)
        return last_roll_against(state, character, against);
    Repeat repeat = {0};
    for (TrialKind kind = TRIAL_ATTACK; kind <= TRIAL_CHECK; kind++)
        if (works == REROLLS[kind] || works == WORKS_REROLL_BETTER)
            prefer_later(&repeat,
                         kind == TRIAL_SAVE ? save_to_answer(state, character)
                                            : last_trial(state, character, kind),
                         character);
    return repeat;
}

const Wound *blow_to_repeat(const State *state, const Character *character, LuckWorks works)
{
    if (works == WORKS_REROLL_DAMAGE)
        return last_wound_dealt(state, character);
    return works == WORKS_DEFLECT ? last_wound(state, character) : NULL;
}

static bool went_against_him(const Tables *tables, const Trial *trial, LuckWorks works)
{
    return works == WORKS_FORCE_REROLL ? trial_succeeded(tables, trial)
                                       : trial_could_be_better(tables, trial);
}

bool luck_answers(const State *state, const Character *character, const LuckUse *use)
{
    if (use->works == WORKS_STOP_BLEEDING)
        return status_of(character) == STATUS_BLEEDING;
    if (character->dead && !answers_fatal_blow(state, character, use))
        return false;
    if (use->works == WORKS_NEGATE)
        return negatable(state, character, NULL, NULL) != NULL;
    if (use->works == WORKS_IMPOSSIBLE_SAVE)
        return last_drain(state, character) != NULL;
    if (use->works == WORKS_UPGRADE_HIT)
        return hit_to_upgrade(state, character) != NULL;
    if (use->works == WORKS_AVOID_TRAP)
        return last_trap(state, character) != NULL;
    if (stops_hits(use->works))
        return hit_to_stop(state, character, use->works) != NULL;
    const Trial *trial = roll_to_repeat(state, character, use->works, NULL).trial;
    if (trial)
        return went_against_him(&state->tables, trial, use->works);
    const Wound *wound = blow_to_repeat(state, character, use->works);
    /* A seat can't tell whether a secret blow was physical, and an offer would say. */
    return wound && (use->works != WORKS_DEFLECT ||
                     (is_physical(&wound->blow) && !(state->veiled && wound->secret)));
}

static bool has_veiled_foes(const State *state)
{
    for (int i = 0; i < state->characters.count; i++)
        if (state->characters.items[i]->veiled)
            return true;
    return false;
}

static const char *why_roll_stands(const State *state, const Character *character, LuckWorks works,
                                   const Character *against)
{
    const Trial *trial = roll_to_repeat(state, character, works, against).trial;
    if (!trial)
        return "no roll to answer";
    if (went_against_him(&state->tables, trial, works))
        return NULL;
    return works == WORKS_FORCE_REROLL || trial_succeeded(&state->tables, trial)
               ? "that roll went well"
               : "no roll would pass";
}

const char *why_answer_is_idle(const State *state, const Character *character, const LuckUse *use,
                               const Character *against)
{
    /* A seat doesn't hold what its foes have taken, or all that they have rolled. */
    if ((use->works == WORKS_FORCE_REROLL || use->works == WORKS_REROLL_DAMAGE) &&
        has_veiled_foes(state))
        return NULL;
    switch (use->works) {
    case WORKS_STOP_BLEEDING:
        return status_of(character) == STATUS_BLEEDING ? NULL : "not bleeding below 0";
    case WORKS_AVOID_TRAP:
        return last_trap(state, character) ? NULL : "no trap has hurt him";
    case WORKS_NEGATE:
        return negatable(state, character, against, NULL) ? NULL : "no use to negate";
    case WORKS_REROLL_DAMAGE:
    case WORKS_DEFLECT:
        return blow_to_repeat(state, character, use->works) ? NULL : "no blow to answer";
    case WORKS_REROLL_SAVE:
    case WORKS_REROLL_ATTACK:
    case WORKS_REROLL_CHECK:
    case WORKS_REROLL_BETTER:
    case WORKS_FORCE_REROLL:
        return why_roll_stands(state, character, use->works, against);
    default:
        return NULL;
    }
}

const char *why_luck_is_idle(const State *state, const Character *character, const LuckUse *use,
                             const Character *against)
{
    const char *why = why_idle_before_roll(state, character, use);
    return why || !character ? why : why_answer_is_idle(state, character, use, against);
}
