/* I3 and I4: which weapon an attack uses, and what it uses up. */
#include "luckbook/rules/things.h"
#include "steps.h"

/* The one in hand, if that will do. */
static const Item *launcher_for(Play *play, const Character *attacker, const Item *ammunition)
{
    const Item *launcher = NULL;
    Items gear = gear_of(attacker);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (item_is_carried(item) && shoots(play->arena, item, ammunition) &&
            (!launcher || item->equipped))
            launcher = item;
    }
    return launcher;
}

static bool choose_named(Play *play, const Character *attacker, const Attack *how,
                         Wielding *wielding)
{
    const Item *item = find_item_loosely(play, attacker, how->with);
    if (!item)
        return false;
    const char *name = item_called(item);
    if (item->stowed)
        return refuse(play->error, "I3", "%s's %s is stowed (I3). To take it up: equip %s %s.",
                      attacker->name, name, word_quote(play->arena, attacker->name),
                      word_quote(play->arena, name));
    if (item->figures.category == CATEGORY_AMMUNITION) {
        *wielding = (Wielding){launcher_for(play, attacker, item), item, MISSILE};
        return wielding->weapon || refuse(play->error, "I3",
                                          "%s carries nothing that shoots %s (I3). Add a launcher "
                                          "with item add, or attack with --damage.",
                                          attacker->name, name);
    }
    if (item->count == 0)
        return refuse(play->error, "I3", "%s has no %s left (I3). Choose another weapon.",
                      attacker->name, name);
    *wielding = wielding_of(play->arena, attacker, item, how->missile);
    return how->damage || item_is_weapon(item) || item->figures.damage ||
           refuse(play->error, "I3", "%s's %s is no weapon (I3). Say what it does with --damage.",
                  attacker->name, name);
}

static void remark_on_manner(Play *play, const Character *attacker, const Attack *how,
                             Wielding wielding)
{
    if (wielding.reach == THROWN && item_is_weapon(wielding.weapon) &&
        wielding.weapon->figures.shots == 0)
        remark(
            play,
            "%s isn't made for throwing, but counts as thrown (I3). --with names another weapon.",
            item_called(wielding.weapon));
    if (how->backstab && backstab_factor(play->tables, attacker) == 1)
        remark(play, "%s has no class that backstabs, so the damage is not multiplied (P4).",
               attacker->name);
    else if (how->backstab && wielding.reach != MELEE)
        remark(play, "The base game allows a backstab only in melee. It counts all the same (P4).");
}

bool choose_weapon(Play *play, const Character *attacker, const Attack *how, Wielding *wielding)
{
    const Item *held = how->damage || how->touch ? NULL : weapon_in_hand(attacker);
    *wielding = wielding_of(play->arena, attacker, held, how->missile);
    if (how->with && !choose_named(play, attacker, how, wielding))
        return false;
    remark_on_manner(play, attacker, how, *wielding);
    const Item *ammunition = wielding->ammunition;
    return !ammunition || ammunition->count > 0 ||
           confirm(play, "I3",
                   arena_printf(play->arena, "%s has no %s left", attacker->name,
                                item_called(ammunition)));
}

bool spend_ammunition(Play *play, Character *attacker, Wielding wielding)
{
    const Item *ammunition = wielding.ammunition;
    if (!ammunition || ammunition->count == 0)
        return true;
    remark(play, "%s: %d left.", text_capitalized(play->arena, item_called(ammunition)),
           ammunition->count - 1);
    return use_up_item(play, attacker, ammunition, 1);
}

void count_attack(Play *play, Character *attacker, Wielding wielding)
{
    if (!attacker->fight.joined)
        return;
    open_attack_count(play->state, attacker);
    int made = ++attacker->fight.attacks.made;
    int allowed = attacks_allowed(play->state, attacker, wielding);
    /* Nobody knows the rate of a missile that has no weapon. */
    bool unknown = wielding.reach != MELEE && !wielding.weapon && !attacker->attacks;
    attacker->fight.attacks.allowed =
        unknown ? max_int(allowed, made - attacker->fight.attacks.bought) : allowed;
}

const char *manner_of(Play *play, const Trial *trial)
{
    return arena_printf(play->arena, "%s%s%s%s",
                        is_critical(play->tables, trial) ? " critically" : "",
                        trial->blow.backstab ? " from behind" : "", trial->weapon ? " with " : "",
                        trial->weapon ? trial->weapon : "");
}

static bool has_unknown_things(const Character *character)
{
    for (int i = 0; character && i < gear_of(character).count; i++)
        if (gear_of(character).items[i].false_name)
            return true;
    return false;
}

bool needs_tell_too_much(const Character *roller, const Character *target, const Trial *trial)
{
    return trial->kind != TRIAL_CHECK && (has_unknown_things(roller) || has_unknown_things(target));
}

bool save_has_penalty(const Play *play, const Character *character, int bonus)
{
    Character known = *character;
    LIST_CLEAR(&known.effects);
    for (int i = 0; i < character->effects.count; i++)
        if (!play->by_player || !character->effects.items[i].secret)
            LIST_APPEND(play->arena, &known.effects, &character->effects.items[i]);
    return bonus < 0 || effects_bonus(&known, BONUS_SAVES) < 0;
}
