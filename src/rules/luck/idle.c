/* K15: a use that can change nothing that the program holds says so. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

int luck_modifier(const Tables *tables, const Character *character)
{
    return max_int(0, ability_modifier(tables, character->luck.current));
}

bool luck_is_wasted(const Tables *tables, const Character *character, const LuckUse *use)
{
    return use->works == WORKS_BONUS && luck_modifier(tables, character) == 0;
}

static const char *why_order_stands(const State *state, const Character *character)
{
    if (!character->fight.joined)
        return "not in a fight";
    return character->fight.acted == state->campaign.fight.round ? "has acted this round" : NULL;
}

const char *why_idle_before_roll(const State *state, const Character *character, const LuckUse *use)
{
    if (use->works == WORKS_NOTHING || (use->works == WORKS_FEAT && !state->tables.parts.abilities))
        return "left to the table";
    if (use->works == WORKS_UPGRADE_HIT && !state->tables.combat.criticals)
        return "no criticals";
    if (!character)
        return NULL;
    if (use->works == WORKS_MORE_ATTACKS && !character->fight.joined)
        return "not in a fight";
    if (luck_is_wasted(&state->tables, character, use))
        return "adds +0";
    if (use->works == WORKS_GO_FIRST || use->works == WORKS_ACT_FIRST || use->works == WORKS_SOONER)
        return why_order_stands(state, character);
    return NULL;
}

void remark_if_idle(Play *play, const LuckUse *use, const char *why)
{
    if (why)
        remark(play, "%s changes nothing that the program holds: %s (K15).", use->name, why);
}
