/* K7: negating a use of Luck, and putting it back in force. */
#include "luckbook/rules/answers.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

const Spending *negatable(const State *state, const Character *character, const Character *against,
                          Character **spender)
{
    const Spending *last = NULL;
    for (int i = 0; i < state->characters.count; i++) {
        Character *other = state->characters.items[i];
        if (against ? other != against : other->npc == character->npc)
            continue;
        for (int s = 0; s < other->spendings.count; s++) {
            const Spending *spending = &other->spendings.items[s];
            if (spending->negated ||
                (!character->npc && (other->hidden || spending->secret) && !against) ||
                !is_current(state, spending->stamp) ||
                (last && last->stamp.serial > spending->stamp.serial))
                continue;
            last = spending;
            if (spender)
                *spender = other;
        }
    }
    return last;
}

/* What the use's bonus now adds: it is taken off when negated, and put back when that is. */
static int swing_of(const Spending *spending)
{
    return spending->negated ? -spending->value : spending->value;
}

static bool hits_by_luck(const Play *play, const Character *attacker, const Trial *trial)
{
    for (int i = 0; i < attacker->spendings.count; i++) {
        const Spending *spending = &attacker->spendings.items[i];
        const LuckUse *use = tables_use(play->tables, spending->use);
        if (use && use->works == WORKS_HIT && !spending->negated &&
            is_current(play->state, spending->stamp) && spending->serial == trial->stamp.serial)
            return true;
    }
    return false;
}

/* The die that stands once the use is switched; NOT_ROLLED if it has yet to be rolled. */
static int die_after(const Play *play, const Character *roller, const Trial *trial, LuckWorks works,
                     const Spending *spending)
{
    if (works == WORKS_HIT && trial->die == DIE_AVOIDED)
        return DIE_AVOIDED;
    if (works == WORKS_HIT && !spending->negated)
        return DIE_BY_LUCK;
    if (works == WORKS_IMPOSSIBLE_SAVE && spending->negated)
        return DIE_AVOIDED;
    if (stops_hits(works) && spending->negated && hits_by_luck(play, roller, trial))
        return DIE_BY_LUCK;
    return spending->otherwise;
}

static bool switch_trial(Play *play, Character *roller, const Trial *trial, LuckWorks works,
                         Spending *spending)
{
    Trial after = *trial;
    if (works == WORKS_BONUS) {
        after.needs += is_rolled_under(trial) ? swing_of(spending) : -swing_of(spending);
    } else if (works == WORKS_UPGRADE_HIT) {
        after.upgraded = !spending->negated;
    } else {
        int die = die_after(play, roller, trial, works, spending);
        after.die = die == NOT_ROLLED ? roll_die_of(play, trial) : die;
        if (after.die != trial->die || works != WORKS_HIT)
            spending->otherwise = trial->die;
    }
    record_trial(play, ENTRY_REROLL, roller, "K7", "now ", &after);
    return revise_trial(play, roller, trial, &after);
}

static bool switch_damage(Play *play, const Blow *blow, LuckWorks works, Spending *spending)
{
    int amount = spending->otherwise;
    if (works == WORKS_BONUS)
        amount = max_int(blow->least, blow->amount + swing_of(spending));
    else if (amount == NOT_ROLLED)
        amount = blow->dice ? roll_blow_again(play, *blow) : blow->amount;
    spending->otherwise = blow->amount;
    return redo_wounds(play, spending->whose, spending->serial, amount);
}

static void switch_escape(Play *play, Character *spender, const Wound *wound,
                          const Spending *spending)
{
    Blow blow = wound->blow;
    blow.avoided = !spending->negated;
    redo_wound(play, spender, wound_numbered(play->state, spender, wound->stamp.serial), blow);
}

static void switch_outcome(Play *play, Character *spender, const LuckUse *use, Spending *spending)
{
    const State *state = play->state;
    Character *owner = character_in_play(state, spending->whose);
    const Trial *trial = owner ? trial_numbered(state, owner, spending->serial) : NULL;
    const Wound *wound = wound_among(state, spending->whose, spending->serial);
    if (trial)
        switch_trial(play, owner, trial, use->works, spending);
    else if (wound && use->works == WORKS_AVOID_TRAP)
        switch_traps(play, spender, spending);
    else if (wound && stops_hits(use->works))
        switch_escape(play, spender, wound, spending);
    else if (wound)
        switch_damage(play, &wound->blow, use->works, spending);
    else if (!spending->waiting && (spending->serial || luck_fits(use, OCCASION_HEALING)))
        remark(play, "What that use changed is no longer held, so it stands. Correct it with "
                     "damage or heal.");
    else if (!spending->waiting)
        put_in_force(play, spender, use, spending->value, !spending->negated);
}

/* A negation that is switched switches what it negated, and so on down the chain. */
static void switch_use(Play *play, Character *spender, const Spending *held)
{
    while (held) {
        Spending spending = *held;
        const LuckUse *use = tables_use(play->tables, spending.use);
        spending.negated = !spending.negated;
        record(play, ENTRY_NEGATE, spender, "K7", "'s Luck for %s %s",
               luck_use_spoken(play->arena, spending.use),
               spending.negated ? "is negated" : "is back in force")
            ->concealed |= spending.secret;
        bool chained = use && use->works == WORKS_NEGATE;
        if (use && !chained)
            switch_outcome(play, spender, use, &spending);
        keep_spending(play, spender, &spending);
        spender = chained ? character_in_play(play->state, spending.whose) : NULL;
        held = spender && spending.serial < spending.stamp.serial
                   ? spending_numbered(play->state, spender, spending.serial)
                   : NULL;
    }
}

bool negate(Play *play, Character *character, const Character *against, Spending *paid)
{
    if (against == character)
        return refuse(
            play->error, "K7",
            "%s can negate only an opponent's Luck (K7). Name somebody else, or undo the use.",
            character->name);
    Character *spender = NULL;
    const Spending *spending = negatable(play->state, character, against, &spender);
    if (!spending)
        return true;
    paid->whose = spender->id;
    paid->serial = spending->stamp.serial;
    switch_use(play, spender, spending);
    return !failed(play->error);
}
