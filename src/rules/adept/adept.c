/* F1 to F4 and F10: what is open to an adept, and how he pays for it. */
#include <string.h>

#include "luckbook/rules/adept.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "parts.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

const ArtInfo ARTS[ART_COUNT] = {
    [ART_CHOOSE] = {"choose arcane or divine effects", "F1", NULL},
    [ART_BORROW] = {"borrow hit points", "F4", NULL},
    [ART_STEAL] = {"steal hit points", "F5", NULL},
    [ART_GREAT_STEAL] = {"steal more at a touch", "F5", NULL},
    [ART_LEND] = {"lend hit points", "F6", NULL},
    [ART_HEAL] = {"heal or disrupt", "F7", NULL},
    [ART_FIXED_FIELD] = {"make a fixed field", "F10", "fixed field"},
    [ART_MOBILE_FIELD] = {"make a mobile field", "F10", "mobile field"},
    [ART_SIMULACRUM] = {"make an energy simulacrum", "F10", "simulacrum"},
    [ART_CLONE] = {"make an energy clone", "F10", "clone"},
};

static int adept_class_index(const Tables *tables, const Character *character)
{
    for (int i = 0; i < character->classes.count; i++)
        if (text_equal(character->classes.items[i].name, tables->adept.class))
            return i;
    return -1;
}

bool is_adept(const Tables *tables, const Character *character)
{
    return adept_class_index(tables, character) >= 0;
}

int adept_level(const Tables *tables, const Character *character)
{
    int index = adept_class_index(tables, character);
    return index < 0 ? 0 : effective_level(character, index);
}

bool art_is_open(const Tables *tables, const Character *character, Art art)
{
    return adept_level(tables, character) >= tables->adept.opens[art];
}

bool has_yet_to_choose(const Tables *tables, const Character *character)
{
    return art_is_open(tables, character, ART_CHOOSE) && character->adept.kind == MAGIC_NONE;
}

/* That he is a living adept with the use of that level. `deed` completes "he can …". */
static bool require_adept_level(Play *play, const Character *adept, int needed, const char *rule,
                                const char *deed)
{
    if (!require_alive(play, adept, deed))
        return false;
    if (!is_adept(play->tables, adept))
        return refuse(play->error, rule, "%s is no adept, and can't %s (%s). Name someone who is.",
                      adept->name, deed, rule);
    int level = adept_level(play->tables, adept);
    return level >= needed ||
           refuse(play->error, rule,
                  "%s has the use of level %d, and an adept can %s from level %d (%s). The sheet "
                  "shows what is open.",
                  adept->name, level, deed, needed, rule);
}

bool require_art(Play *play, const Character *adept, Art art)
{
    return require_adept_level(play, adept, play->tables->adept.opens[art], ARTS[art].rule,
                               ARTS[art].deed);
}

bool require_effect_level(Play *play, const Character *adept, Numbers opening, int level,
                          const char *rule, const char *what)
{
    const char *deed = arena_printf(play->arena, "make %s of level %d", what, level);
    if (level >= opening.count)
        return refuse(play->error, rule, "No adept can %s (%s). The sheet shows what is open.",
                      deed, rule);
    return require_adept_level(play, adept, opening.items[level], rule, deed);
}

bool require_another(Play *play, const Character *one, const Character *other, const char *rule)
{
    return one != other ||
           refuse(play->error, rule, "That takes someone other than %s (%s). Name another.",
                  one->name, rule);
}

int price_at(Price price, int level)
{
    return level == 0 ? price.cantrip : level * price.per_level;
}

int hp_to_spend(const Character *character)
{
    return character->hp.temp + max_int(0, character->hp.current);
}

static bool require_hp(Play *play, const Character *character, int cost, const char *rule)
{
    int held = hp_to_spend(character);
    return cost <= held ||
           refuse(play->error, rule,
                  "%s has %d hit point%s to spend, and that takes %d; nobody can pay below 0 "
                  "(%s). Heal first, or ask for less.",
                  character->name, held, plural(held), cost, rule);
}

bool pay_hp(Play *play, Character *character, int cost, const char *rule)
{
    if (!require_hp(play, character, cost, rule))
        return false;
    int temporary = min_int(cost, character->hp.temp);
    character->hp.temp -= temporary;
    character->hp.current -= cost - temporary;
    if (character->hp.temp == 0)
        character->hp.temp_ends = 0;
    return true;
}

bool adept_choose(Play *play, Character *adept, Magic kind)
{
    if (!require_art(play, adept, ART_CHOOSE))
        return false;
    const char *chosen = arena_printf(play->arena, "%s has chosen %s effects already", adept->name,
                                      MAGIC_WORDS[adept->adept.kind]);
    if (adept->adept.kind == kind)
        return refuse(play->error, "F1", "%s (F1), so there is nothing to record.", chosen);
    if (adept->adept.kind != MAGIC_NONE && !confirm(play, "F1", chosen))
        return false;
    adept->adept.kind = kind;
    return record(play, ENTRY_ADEPT, adept, "F1", "chooses %s effects", MAGIC_WORDS[kind]);
}

/* Only the DM knows any other hireling from a foe. In a fight, one with no class is a foe. */
static bool require_ally(Play *play, const Character *adept, const Character *giver)
{
    if (is_with_the_party(giver) == is_with_the_party(adept))
        return true;
    if (adept->fight.joined && giver->fight.joined && (!giver->npc || giver->classes.count == 0))
        return refuse(play->error, "F4",
                      "%s is a foe of %s, and only allies give hit points (F4). Name an ally, or "
                      "steal them. A henchman is known by his share: set NAME share 0.5.",
                      giver->name, adept->name);
    return confirm(play, "F4",
                   arena_printf(play->arena,
                                "Only allies give hit points, and %s is not on %s's side",
                                giver->name, adept->name));
}

/* Leaves in `cost` what the allies haven't covered. */
static bool count_gifts(Play *play, const Character *adept, Gifts gifts, int *cost)
{
    if (gifts.count > 0 && !require_art(play, adept, ART_BORROW))
        return false;
    int whole = *cost;
    for (int i = 0; i < gifts.count; i++) {
        const Gift *gift = &gifts.items[i];
        if (!require_another(play, adept, gift->ally, "F4") ||
            !require_alive(play, gift->ally, "give hit points") ||
            !require_ally(play, adept, gift->ally))
            return false;
        if (gift->hp > *cost)
            return refuse(play->error, "F4",
                          "That costs only %d hit point%s, and the allies would give more (F4). "
                          "Take less from them.",
                          whole, plural(whole));
        if (!require_hp(play, gift->ally, gift->hp, "F2"))
            return false;
        *cost -= gift->hp;
    }
    return true;
}

static bool work(Play *play, Character *adept, const char *rule, const char *deed, int cost,
                 Gifts gifts)
{
    int own = cost;
    if (!count_gifts(play, adept, gifts, &own) || !pay_hp(play, adept, own, "F2"))
        return false;
    Entry *entry =
        record(play, ENTRY_ADEPT, adept, rule, "%s for %d hit point%s%s", deed, cost, plural(cost),
               own < cost ? arena_printf(play->arena, ", %d from allies", cost - own) : "");
    for (int i = 0; i < gifts.count; i++)
        entry->concealed |= gifts.items[i].ally->hidden;
    settle_hp(play, adept);
    /* Each deals it to himself, so it is no trap's (K14). */
    for (int i = 0; i < gifts.count; i++)
        damage(play, gifts.items[i].ally,
               (Blow){.amount = gifts.items[i].hp, .dealer = gifts.items[i].ally->id});
    return !failed(play->error);
}

bool adept_effect(Play *play, Character *adept, const char *spell, int level, Gifts gifts)
{
    const Tables *tables = play->tables;
    if (!require_effect_level(play, adept, tables->adept.effect_levels, level, "F2", "an effect"))
        return false;
    if (has_yet_to_choose(tables, adept))
        return refuse(play->error, "F1",
                      "From level %d, %s makes no effect before choosing arcane or divine (F1). "
                      "Use adept choose first.",
                      tables->adept.opens[ART_CHOOSE], adept->name);
    if (spell && !require_label(play, spell))
        return false;
    const char *sort =
        level == 0 ? "a cantrip" : arena_printf(play->arena, "an effect of level %d", level);
    const char *deed = spell ? arena_printf(play->arena, "works %s, %s,", spell, sort)
                             : arena_printf(play->arena, "works %s", sort);
    return work(play, adept, "F2", deed, price_at(tables->adept.price, level), gifts);
}

/* Ruling: a power that F10 doesn't name is the DM's own, and opens with the first that it does. */
static bool require_power(Play *play, const Character *adept, const char *name)
{
    const char *slug = text_slug(play->arena, name);
    for (Art art = ART_COUNT - 1; art >= ART_FIXED_FIELD; art--)
        if (strstr(slug, words_cut(play->arena, ARTS[art].power, ' ').items[0]))
            return require_art(play, adept, art);
    return require_adept_level(play, adept, play->tables->adept.opens[ART_FIXED_FIELD], "F10",
                               "use a power");
}

bool adept_power(Play *play, Character *adept, const char *name, int cost, Gifts gifts)
{
    return require_label(play, name) && require_power(play, adept, name) &&
           work(play, adept, "F10", arena_printf(play->arena, "uses the power %s", name), cost,
                gifts);
}

int deepest_sinking(const Tables *tables, const Character *adept)
{
    int short_of_death = max_int(0, -tables->hp.dead_at - 1);
    return min_int(adept_level(tables, adept), min_int(tables->adept.deepest, short_of_death));
}

static bool sink_to(Play *play, Character *adept, int hp, const char *rider)
{
    pay_hp(play, adept, hp_to_spend(adept), "F3");
    adept->hp.current = hp;
    record(play, ENTRY_ADEPT, adept, "F3", "sinks to %d hit points%s", hp, rider);
    settle_hp(play, adept);
    return true;
}

bool settle_sinking(Play *play, Character *adept, Trial check)
{
    keep_trial(play, adept, &check);
    /* A later roll mustn't lift him out of wounds that he has taken since. */
    if (adept->dead || adept->hp.bleeds ||
        (adept->hp.current < 0 && adept->hp.current != -check.sinks))
        return true;
    if (check.die == NOT_ROLLED)
        return sink_to(play, adept, 0,
                       arena_printf(play->arena, ", or to %d on a pass", -check.sinks));
    return trial_succeeded(play->tables, &check) ? sink_to(play, adept, -check.sinks, "")
                                                 : sink_to(play, adept, 0, ", and no lower");
}

bool adept_sink(Play *play, Character *adept, int depth, int bonus, const LuckSpending *luck)
{
    if (!require_adept_level(play, adept, 1, "F3", "sink to 0 hit points"))
        return false;
    if (adept->hp.current < 0)
        return refuse(play->error, "F3", "%s is below 0 already (F3), and must be healed first.",
                      adept->name);
    int deepest = deepest_sinking(play->tables, adept);
    if (depth > deepest)
        return refuse(play->error, "F3", "%s can sink no lower than %d (F3). Give %d or less.",
                      adept->name, -deepest, deepest);
    if (depth == 0)
        return sink_to(play, adept, 0, "");
    if (!make_check(play, adept, (Test){TEST_ABILITY, SCORE_CHA}, bonus, luck))
        return false;
    Trial check = *last_trial(play->state, adept, TRIAL_CHECK);
    check.sinks = depth;
    return settle_sinking(play, adept, check);
}
