/* K5 and B4: Luck that is spent before a roll, and waits for it. */
#include "steps.h"

#define ON(occasion) (1U << OCCASION_##occasion)

static const unsigned OCCASIONS[] = {
    [WORKS_ROUND_HIT] = ON(ATTACK),
    [WORKS_ROUND_DAMAGE] = ON(ATTACK),
    [WORKS_ROUND_SAVES] = ON(SAVE),
    [WORKS_GO_FIRST] = ON(INITIATIVE),
    [WORKS_ACT_FIRST] = ON(INITIATIVE),
    [WORKS_SOONER] = ON(INITIATIVE),
    [WORKS_HIT] = ON(ATTACK),
    [WORKS_SAVE] = ON(SAVE),
    [WORKS_ANY_SAVE] = ON(SAVE),
    [WORKS_IMPOSSIBLE_SAVE] = ON(SAVE),
    [WORKS_CHECK] = ON(CHECK) | ON(FEAT),
    [WORKS_FEAT] = ON(FEAT),
    [WORKS_MAX_DAMAGE] = ON(ATTACK) | ON(DAMAGE) | ON(HEALING),
    [WORKS_MAX_SPELL] = ON(DAMAGE) | ON(HEALING),
    [WORKS_REROLL_LOW] = ON(DAMAGE) | ON(HEALING),
    [WORKS_BONUS] = ON(ATTACK) | ON(CHECK) | ON(FEAT) | ON(DAMAGE) | ON(INITIATIVE),
    [WORKS_UPGRADE_HIT] = ON(ATTACK) | ON(DAMAGE),
    [WORKS_MORE_ATTACKS] = ON(ATTACK),
};

bool luck_fits(const LuckUse *use, Occasion occasion)
{
    return (int)use->works < COUNT_OF(OCCASIONS) && (OCCASIONS[use->works] & 1U << occasion);
}

static bool refuse_unfit(Play *play, const LuckUse *unfit, Occasion occasion)
{
    static const char *const ROLLS[] = {"an attack", "a save",     "a check", "damage",
                                        "healing",   "initiative", "a feat"};
    const Tables *tables = play->tables;
    Text fitting = {.arena = play->arena};
    for (int i = 0; i < tables->uses.count; i++)
        if (use_is_open(tables, &tables->uses.items[i]) &&
            luck_fits(&tables->uses.items[i], occasion))
            text_join(&fitting, ", ", "%s", tables->uses.items[i].name);
    return refuse(play->error, luck_rule(unfit), "%s does nothing before %s (%s). %s%s.",
                  unfit->name, ROLLS[occasion], luck_rule(unfit),
                  fitting.length > 0 ? "These do: " : "Leave --luck out", text_string(&fitting));
}

bool spend_before(Play *play, Character *character, const LuckSpending *luck, Occasion occasion)
{
    if (!luck || !luck->use)
        return true;
    /* Such as beyond-rules: the table sees to what it does. */
    bool for_the_table = luck->use->works == WORKS_NOTHING && luck->use->timing != TIMING_AFTER;
    /* A wide jump, or a trap that calls for a save, is the table's too. */
    bool beside_the_roll = !luck_fits(luck->use, occasion) &&
                           (luck->use->works == WORKS_FEAT || luck->use->works == WORKS_AVOID_TRAP);
    /* These do their work whatever roll they come with. */
    bool for_an_attack =
        luck->use->works == WORKS_MORE_ATTACKS || luck->use->works == WORKS_UPGRADE_HIT;
    if (!for_the_table && !beside_the_roll && !for_an_attack && !luck_fits(luck->use, occasion))
        return refuse_unfit(play, luck->use, occasion);
    Spending paid = {0};
    if (!require_alive(play, character, "spend Luck") || !luck_pay(play, character, luck, &paid))
        return false;
    if (beside_the_roll && !why_idle_before_roll(play->state, character, luck->use))
        remark_if_idle(play, luck->use, "with this roll it is left to the table");
    paid.waiting &= !beside_the_roll;
    luck_settle(play, character, &paid);
    return true;
}

const Spending *waiting_use(const Play *play, const Character *character, LuckWorks works)
{
    for (int i = 0; character && i < character->spendings.count; i++) {
        const Spending *spending = &character->spendings.items[i];
        const LuckUse *use = tables_use(play->tables, spending->use);
        if (spending->waiting && !spending->negated && is_current(play->state, spending->stamp) &&
            use && use->works == works)
            return spending;
    }
    return NULL;
}

void use_up(Play *play, Character *character, const Spending *waiting, EntityId whose, int serial)
{
    Spending used = *waiting;
    const LuckUse *use = tables_use(play->tables, used.use);
    if (use && use->works == WORKS_MAX_SPELL && used.value > 0)
        note_critical(play, (Critical){character->id, used.stamp.serial});
    used.waiting = false;
    used.whose = whose;
    used.serial = serial;
    used.otherwise = NOT_ROLLED;
    keep_spending(play, character, &used);
}

int take_bonus(Play *play, Character *character, EntityId whose, int serial)
{
    int bonus = 0;
    for (const Spending *waiting; (waiting = waiting_use(play, character, WORKS_BONUS));) {
        bonus += waiting->value;
        use_up(play, character, waiting, whose, serial);
    }
    return bonus;
}
