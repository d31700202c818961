/* H1 and L5: a blow is dealt, and what it took is kept so that Luck can deal it anew (K7). */
#include "luckbook/rules/combat.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/slots.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

bool is_physical(const Blow *blow)
{
    return !blow->necrotic && !blow->saveable && !blow->halved;
}

static int amount_taken(const Blow *blow)
{
    if (blow->avoided || (blow->halved && blow->negated_by_save))
        return 0;
    return blow->halved ? blow->amount / 2 : blow->amount;
}

static void take_damage(Play *play, Character *character, const Blow *blow)
{
    int amount = amount_taken(blow);
    int absorbed = min_int(amount, character->hp.temp);
    character->hp.temp -= absorbed;
    /* Ruling: what temporary hit points take whole doesn't start the bleeding again. */
    if (amount > absorbed)
        lose_hp(play, character, amount - absorbed);
    if (amount > 0)
        rest_take_up(play, character, REST_NONE);
    if (blow->necrotic) {
        int step = play->tables->life.necrotic_step;
        lose_life(character, CAUSE_NECROTIC, (amount + step - 1) / step);
    }
}

static void record_damage(Play *play, Character *character, const Blow *blow, const char *instead)
{
    if (blow->avoided) {
        record(play, ENTRY_DAMAGE, character, blow->dealer ? "K11" : "K14", "avoids the %s",
               blow->dealer ? "attack" : "trap");
        return;
    }
    const char *saves = blow->halved ? "saves and " : "";
    const char *kind = blow->necrotic ? "necromantic " : "";
    Entry *entry = record(play, ENTRY_DAMAGE, character, blow->necrotic ? "L5" : "H1",
                          "%stakes %d %sdamage%s", saves, amount_taken(blow), kind, instead);
    if (character->npc)
        entry->public_text =
            arena_printf(play->arena, "%s %stakes %sdamage", character->name, saves, kind);
}

static void measure(Wound *wound, const Character *before, const Character *after)
{
    wound->killed = after->dead;
    wound->hp = before->hp.current - after->hp.current;
    wound->temp_hp = before->hp.temp - after->hp.temp;
    wound->owed_hp = after->hp.owed - before->hp.owed;
    wound->levels = after->drained.undead - before->drained.undead;
    wound->drained_life = after->life.lost[CAUSE_DRAIN] - before->life.lost[CAUSE_DRAIN];
    wound->necrotic_life = after->life.lost[CAUSE_NECROTIC] - before->life.lost[CAUSE_NECROTIC];
    wound->bleeds = before->hp.bleeds;
    wound->fades = before->life.fades;
}

static const char *compared_with(Play *play, const Blow *blow, const Wound *replaced)
{
    if (!replaced)
        return "";
    int was = amount_taken(&replaced->blow);
    return was == amount_taken(blow) ? " as before"
                                     : arena_printf(play->arena, " instead of %d", was);
}

/* M7. `more` is below 0 where Luck has lessened the blow. */
static void feed_dealer(Play *play, const Blow *blow, int more)
{
    Character *dealer = blow->feeds ? character_in_play(play->state, blow->dealer) : NULL;
    if (dealer && !dealer->dead && more != 0)
        lend_hp(play, dealer, more, play->tables->life.vampiric_minutes);
}

/* `replaced` is the wound that this one is dealt in place of, or NULL. */
static bool strike(Play *play, Character *character, Wound wound, const Wound *replaced,
                   bool stays_stable)
{
    const Character before = *character;
    int was_taken = replaced ? amount_taken(&replaced->blow) : 0;
    play->agent = wound.blow.dealer;
    take_damage(play, character, &wound.blow);
    wound.wore = wear_wards(play, character, amount_taken(&wound.blow));
    /* Healing since the first blow may have left no room for what it gave back. */
    character->hp.current = min_int(character->hp.current, hp_max(character));
    if (stays_stable)
        character->hp.bleeds = 0;
    record_damage(play, character, &wound.blow, compared_with(play, &wound.blow, replaced));
    drop_worn_wards(play, character);
    settle_hp(play, character);
    if (!character->dead && wound.blow.drain > 0 && !wound.blow.avoided &&
        can_be_drained(character))
        drain(play, character, (Drain){.kind = DRAIN_BY_UNDEAD, .levels = wound.blow.drain});
    settle_life(play, character);
    play->agent = 0;
    measure(&wound, &before, character);
    keep_wound(play, character, &wound);
    feed_dealer(play, &wound.blow, amount_taken(&wound.blow) - was_taken);
    return !failed(play->error);
}

bool inflict(Play *play, Character *character, Blow blow, Stamp stamp)
{
    return require_alive(play, character, "be hurt") &&
           strike(play, character, (Wound){.stamp = stamp, .blow = blow, .secret = play->secret},
                  NULL, false);
}

bool damage(Play *play, Character *character, Blow blow)
{
    return inflict(play, character, blow, stamp_now(play));
}

void give_back(int *lost, int amount)
{
    *lost = max_int(0, *lost - amount);
}

static void take_back(Play *play, Character *character, const Wound *wound)
{
    if (wound->killed && character->dead) {
        character->dead = character->final = false;
        timers_resume(play, character);
        character->life.fades = wound->fades;
    }
    character->hp.current += wound->hp;
    character->hp.temp += wound->temp_hp;
    mend_wards(play, character, wound->wore);
    give_back(&character->hp.owed, wound->owed_hp);
    give_back(&character->drained.undead, wound->levels);
    give_back(&character->life.lost[CAUSE_DRAIN], wound->drained_life);
    give_back(&character->life.lost[CAUSE_NECROTIC], wound->necrotic_life);
    if (character->drained.undead == 0)
        character->drained.returns = 0;
    if (wound->levels > 0)
        recall_spells(play, character);
    if (character->hp.current >= 0)
        character->hp.bleeds = 0;
    else if (wound->killed || (character->hp.bleeds && wound == last_wound(play->state, character)))
        character->hp.bleeds = wound->bleeds;
}

static bool is_past_changing(const Character *character, const Wound *wound)
{
    return character->dead != wound->killed;
}

bool redo_wound(Play *play, Character *character, const Wound *wound, Blow blow)
{
    if (is_past_changing(character, wound))
        return true;
    bool stable = status_of(character) == STATUS_STABLE && wound->hp > 0;
    take_back(play, character, wound);
    return strike(play, character,
                  (Wound){.stamp = wound->stamp, .blow = blow, .secret = wound->secret}, wound,
                  stable);
}

void undo_wound(Play *play, Character *character, const Wound *wound)
{
    if (is_past_changing(character, wound))
        return;
    if (!wound->pending) {
        take_back(play, character, wound);
        character->hp.current = min_int(character->hp.current, hp_max(character));
    }
    forget_wound(play, character, wound->stamp.serial);
    record(play, ENTRY_DAMAGE, character, "K7", "is spared the blow");
    drop_worn_wards(play, character);
    settle_life(play, character);
}

static const Wound *wound_on(const State *state, const Character *character, EntityId whose,
                             int serial)
{
    return !whose || whose == character->id ? wound_numbered(state, character, serial) : NULL;
}

const Wound *wound_among(const State *state, EntityId whose, int serial)
{
    const Wound *wound = NULL;
    for (int i = 0; !wound && i < state->characters.count; i++)
        wound = wound_on(state, state->characters.items[i], whose, serial);
    return wound;
}

bool redo_wounds(Play *play, EntityId whose, int serial, int amount)
{
    const Wound *first = wound_among(play->state, whose, serial);
    const Blow lead = first ? first->blow : (Blow){0};
    for (int i = 0; i < play->state->characters.count && !failed(play->error); i++) {
        Character *character = play->state->characters.items[i];
        const Wound *wound = wound_on(play->state, character, whose, serial);
        if (!wound)
            continue;
        Blow blow = wound->blow;
        restate_blow(play->tables, &blow, amount_alongside(play->tables, blow, &lead, amount));
        redo_wound(play, character, wound, blow);
    }
    return !failed(play->error);
}
