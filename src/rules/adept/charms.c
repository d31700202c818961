/* F8 and F9: making charms, and working them. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/adept.h"
#include "luckbook/rules/coins.h"
#include "luckbook/rules/sheet.h"
#include "parts.h"
#include "rules/life/steps.h"

/* Whatever the letter case; -1 if he has none. */
static int charm_index(Arena *arena, const Character *owner, const char *spell)
{
    const char *key = text_fold(arena, spell);
    for (int i = 0; i < owner->charms.count; i++)
        if (text_equal(text_fold(arena, owner->charms.items[i].spell), key))
            return i;
    return -1;
}

static bool find_charm(Play *play, const Character *owner, const char *spell, int *index)
{
    if (!require_label(play, spell))
        return false;
    *index = charm_index(play->arena, owner, spell);
    if (*index >= 0)
        return true;
    Words spells = {0};
    for (int i = 0; i < owner->charms.count; i++)
        VEC_PUSH(play->arena, &spells, owner->charms.items[i].spell);
    return refuse(play->error, "F9", "%s has no charm of %s (F9).%s The sheet lists what there is.",
                  owner->name, spell, words_suggest(play->arena, spells, spell));
}

static bool pocket(Play *play, Character *owner, Charm charm)
{
    if (!require_label(play, charm.spell))
        return false;
    if (charm.level > play->tables->charm.highest)
        return refuse(play->error, "F9", "No charm is above level %d (F9). Give a lower level.",
                      play->tables->charm.highest);
    if (owner->charms.count == LIMIT_LIST)
        return bad_input(play->error, "A sheet holds at most %d charms. Drop some first.",
                         LIMIT_LIST);
    charm.secret |= play->secret;
    LIST_APPEND(play->arena, &owner->charms, &charm);
    return true;
}

static bool part_with(Play *play, Character *owner, const char *spell, Charm *charm)
{
    int index = 0;
    if (!find_charm(play, owner, spell, &index))
        return false;
    *charm = owner->charms.items[index];
    LIST_REMOVE(play->arena, &owner->charms, index);
    return true;
}

static Entry *record_charm(Play *play, const Character *subject, const char *rule, const char *verb,
                           Charm charm)
{
    Entry *entry = record(play, ENTRY_CHARM, subject, rule, "%s a level %d charm of %s", verb,
                          charm.level, charm.spell);
    entry->topic = charm.spell;
    entry->concealed |= charm.secret;
    return entry;
}

bool make_charm(Play *play, Character *adept, Charm charm)
{
    const Tables *tables = play->tables;
    if (!require_effect_level(play, adept, tables->charm.levels, charm.level, "F8", "a charm") ||
        !pocket(play, adept, charm))
        return false;
    if (adept->hp.current < hp_max(adept))
        return refuse(
            play->error, "F8",
            "%s has %d of %d hit points, and a charm takes them all (F8). Rest or heal first.",
            adept->name, adept->hp.current, hp_max(adept));
    int gold = charm.level * tables->charm.gold_per_level;
    Coins price = {.count[COIN_GP] = gold};
    if (coins_worth(tables, coins_of(adept)) < coins_worth(tables, price))
        return refuse(play->error, "F8",
                      "%s has %s, and a charm of level %d takes %d gp (F8). Add gold first.",
                      adept->name, coins_text(play->arena, coins_of(adept)), charm.level, gold);
    if (!pay_coins(play, adept, price))
        return false;
    pay_hp(play, adept, hp_to_spend(adept), "F8");
    record_charm(play, adept, "F8", "makes", charm);
    settle_hp(play, adept);
    return true;
}

bool add_charm(Play *play, Character *character, Charm charm)
{
    return pocket(play, character, charm) && record_charm(play, character, "F9", "gets", charm);
}

bool drop_charm(Play *play, Character *character, const char *spell)
{
    Charm charm = {0};
    return part_with(play, character, spell, &charm) &&
           record_charm(play, character, "F9", "drops", charm);
}

bool give_charm(Play *play, Character *giver, const char *spell, Character *receiver)
{
    Charm charm = {0};
    if (!require_another(play, giver, receiver, "F9") || !part_with(play, giver, spell, &charm))
        return false;
    record_charm(play, giver, "F9", arena_printf(play->arena, "gives %s", receiver->name), charm)
        ->object = receiver->id;
    return add_charm(play, receiver, charm);
}

bool use_charm(Play *play, Character *user, const char *spell, Charm *used)
{
    int index = 0;
    if (!require_alive(play, user, "work a charm") || !find_charm(play, user, spell, &index))
        return false;
    if (user->undead || user->hp.current < 0)
        return refuse(play->error, "F9",
                      "%s is %s, and can't work a charm (F9). Give it to someone who can.",
                      user->name, user->undead ? "undead" : "below 0 hit points");
    Charm charm = *used = user->charms.items[index];
    if (!pay_hp(play, user, price_at(play->tables->charm.price, charm.level), "F9"))
        return false;
    record_charm(play, user, "F9", "works", charm);
    settle_hp(play, user);
    return true;
}
