/* K14: Luck that takes back the damage of this minute that nobody dealt. */
#include "luckbook/rules/answers.h"
#include "rules/combat/steps.h"
#include "steps.h"

static bool is_by_trap(const State *state, const Wound *wound)
{
    return !wound->blow.dealer && !wound->pending && !wound->drain_alone &&
           wound->blow.amount > 0 && is_current(state, wound->stamp);
}

const Wound *last_trap(const State *state, const Character *character)
{
    for (int i = character->wounds.count - 1; i >= 0; i--) {
        const Wound *wound = &character->wounds.items[i];
        if (is_by_trap(state, wound) && !wound->blow.avoided)
            return wound;
    }
    return NULL;
}

int damage_by_traps(const State *state, const Character *character)
{
    int total = 0;
    for (int i = 0; i < character->wounds.count; i++) {
        const Blow *blow = &character->wounds.items[i].blow;
        if (is_by_trap(state, &character->wounds.items[i]) && !blow->avoided)
            total += blow->halved ? blow->amount / 2 : blow->amount;
    }
    return total;
}

/* They are taken back from the last, which may have killed him, and dealt again from the first. */
static void set_avoided(Play *play, Character *character, int last_serial, bool avoided)
{
    const Character before = *character;
    for (int i = 0; i < before.wounds.count && !failed(play->error); i++) {
        const Wound *wound = &before.wounds.items[avoided ? before.wounds.count - 1 - i : i];
        Blow blow = wound->blow;
        blow.avoided = avoided;
        if (is_by_trap(play->state, wound) && wound->stamp.serial <= last_serial &&
            wound->blow.avoided != avoided)
            redo_wound(play, character, wound, blow);
    }
}

bool avoid_trap(Play *play, Character *character, Spending *paid)
{
    const Wound *last = last_trap(play->state, character);
    if (!last)
        return true;
    paid->whose = character->id;
    paid->serial = last->stamp.serial;
    set_avoided(play, character, paid->serial, true);
    return !failed(play->error);
}

void switch_traps(Play *play, Character *character, const Spending *spending)
{
    set_avoided(play, character, spending->serial, !spending->negated);
}
