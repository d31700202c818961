/* K7 and B4: Luck that answers a roll or a blow. */
#include "luckbook/rules/answers.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

/* By bleeding, old age or fading, which no save answers. */
static bool died_with_time(const State *state, const Character *character)
{
    const Wound *last = last_wound(state, character);
    if (last && last->killed)
        return false;
    bool faded = character->life.has && life_current(character) <= 0 &&
                 character->life.lost[CAUSE_DEATH_MAGIC] == 0;
    return is_past_saving(&state->tables, character) ||
           (faded && !last_trial(state, character, TRIAL_SAVE));
}

/* A save that the program knows nothing of may have been what killed him, as with poison. */
bool answers_fatal_blow(const State *state, const Character *character, const LuckUse *use)
{
    if (!character->dead || character->stopped_at != state->campaign.minute ||
        died_with_time(state, character))
        return false;
    if (use->works == WORKS_DEFLECT || use->works == WORKS_AVOID_TRAP) {
        const Wound *last = last_wound(state, character);
        return last && last->killed && (use->works == WORKS_DEFLECT || !last->blow.dealer);
    }
    const Trial *save = last_trial(state, character, TRIAL_SAVE);
    const Wound *decided = save ? wound_decided_by(state, character, save) : NULL;
    bool repeats_save = use->works == WORKS_REROLL_SAVE ||
                        (use->works == WORKS_REROLL_BETTER && save &&
                         roll_to_repeat(state, character, use->works, NULL).trial == save);
    return repeats_save && (!decided || decided->killed);
}

static bool keeps_the_better(LuckWorks works)
{
    return works == WORKS_REROLL_BETTER || works == WORKS_FORCE_REROLL;
}

static bool require_failure(Play *play, const Character *character, const LuckUse *use)
{
    const Trial *trial = roll_to_repeat(play->state, character, use->works, NULL).trial;
    return !trial || keeps_the_better(use->works) || !trial_succeeded(play->tables, trial) ||
           trial_could_be_better(play->tables, trial) ||
           refuse(play->error, "K7",
                  "%s is for a failure, and %s's last such roll succeeded (K7). Keep the Luck, or "
                  "spend it on `other`.",
                  use->name, character->name);
}

/* A refusal would tell a player what the DM has kept from him. */
static bool require_physical(Play *play, const Character *character, const LuckUse *use)
{
    const Wound *wound = last_wound(play->state, character);
    return use->works != WORKS_DEFLECT || !wound || is_physical(&wound->blow) ||
           (play->by_player && wound->secret) ||
           refuse(
               play->error, "K7",
               "%s is for a physical blow, and %s's last damage %s (K7). Keep the Luck, or spend "
               "it on `other`.",
               use->name, character->name,
               wound->blow.necrotic ? "was necromantic" : "allowed a save");
}

static bool is_better(const Tables *tables, const Trial *one, const Trial *other)
{
    if (trial_succeeded(tables, one) != trial_succeeded(tables, other))
        return trial_succeeded(tables, one);
    return is_rolled_under(one) ? one->die < other->die : one->die > other->die;
}

static bool roll_again(Play *play, Repeat repeat, const LuckUse *use, Spending *paid)
{
    Character *roller = character_in_play(play->state, repeat.roller);
    const Trial first = *repeat.trial;
    Trial second = first;
    second.die = roll_die_of(play, &first);
    /* A new hit has new damage, whatever an earlier one that was taken back had. */
    if (second.kind == TRIAL_ATTACK && trial_succeeded(play->tables, &second))
        second.blow.amount = second.blow.trial = 0;
    bool first_stands =
        keeps_the_better(use->works) && second.die != NOT_ROLLED &&
        (use->works == WORKS_REROLL_BETTER ? is_better(play->tables, &first, &second)
                                           : is_better(play->tables, &second, &first));
    const Trial *standing = first_stands ? &first : &second;
    *paid = (Spending){paid->stamp, paid->use, .whose = roller->id, .serial = first.stamp.serial,
                       .otherwise = first.die};
    if (second.kind == TRIAL_ATTACK && !first_stands)
        meet_with_guard(play, roller, &second);
    const char *lead = second.die == NOT_ROLLED ? "once more "
                       : first_stands           ? "rolls again, keeps the first roll and "
                                                : "rolls again and ";
    record_trial(play, ENTRY_REROLL, roller, luck_rule(use), lead, standing);
    if (!revise_trial(play, roller, &first, standing))
        return false;
    if (is_natural_20(play->tables, &second) && !roller->dead)
        luck_for_rolling_20(play, roller);
    return true;
}

static bool deal_again(Play *play, const Character *character, const LuckSpending *spending,
                       const Wound *wound, Spending *paid)
{
    paid->whose = spending->use->works == WORKS_DEFLECT ? character->id : 0;
    paid->serial = wound->stamp.serial;
    const Blow lead = wound_among(play->state, paid->whose, paid->serial)->blow;
    paid->otherwise = lead.amount;
    int amount = spending->damage ? roll_amount(play, spending->damage, 0, "damage")
                                  : roll_blow_again(play, lead);
    return redo_wounds(play, paid->whose, paid->serial, amount);
}

/* It notes in `paid` what it changed. */
static bool answer(Play *play, Character *character, const LuckSpending *spending, Spending *paid)
{
    const LuckUse *use = spending->use;
    if (use->works == WORKS_NEGATE)
        return negate(play, character, spending->against, paid);
    if (use->works == WORKS_AVOID_TRAP)
        return avoid_trap(play, character, paid);
    if (stops_hits(use->works))
        stop_waiting_hit(play, character, use, paid);
    if (use->works == WORKS_IMPOSSIBLE_SAVE && last_drain(play->state, character))
        remark(play, "To roll it against the drain: save %s spell.",
               word_quote(play->arena, character->name));
    Repeat repeat = roll_to_repeat(play->state, character, use->works, spending->against);
    const Wound *wound = blow_to_repeat(play->state, character, use->works);
    if (wound && use->works == WORKS_DEFLECT && !is_physical(&wound->blow))
        return true;
    if (wound && (spending->damage || wound->blow.dice))
        return deal_again(play, character, spending, wound, paid);
    bool by_hand = character->dead &&
                   !(repeat.trial && (repeat.trial->rides ||
                                      wound_decided_by(play->state, character, repeat.trial)));
    if (repeat.trial && !roll_again(play, repeat, use, paid))
        return false;
    if (wound && play->by_player)
        remark(play, "That blow was typed as a number, so it stands unless the DM changes it.");
    else if (wound)
        remark(play, "That blow was typed as a number, so it stands. To change it, undo this and "
                     "add --damage with what the table rolls now.");
    else if (by_hand && play->by_player)
        remark(play, "If the new roll spares %s, ask the DM to take the blow back.",
               character->name);
    else if (by_hand)
        remark(play,
               "If the new roll spares %s, take the blow back with undo ENTRY and enter it anew.",
               character->name);
    return true;
}

/* That no trap hurt him would tell a player that somebody unseen did. */
static bool would_tell_a_secret(const Play *play, const Character *character, const LuckUse *use)
{
    return play->by_player && use->works == WORKS_AVOID_TRAP && last_wound(play->state, character);
}

bool luck_spend(Play *play, Character *character, const LuckSpending *spending)
{
    Spending paid = {0};
    if (!(answers_fatal_blow(play->state, character, spending->use) ||
          require_alive(play, character, "spend Luck")) ||
        !require_failure(play, character, spending->use) ||
        !require_physical(play, character, spending->use))
        return false;
    if (!would_tell_a_secret(play, character, spending->use))
        remark_if_idle(
            play, spending->use,
            why_answer_is_idle(play->state, character, spending->use, spending->against));
    if (!luck_pay(play, character, spending, &paid) || !answer(play, character, spending, &paid))
        return false;
    luck_settle(play, character, &paid);
    return spending->use->works != WORKS_UPGRADE_HIT ||
           upgrade_hit(play, character, last_trial(play->state, character, TRIAL_ATTACK));
}
