/* Part W: shields. */
#include "luckbook/model/games.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"
#include "rules/luck/steps.h"
#include "rules/things/steps.h"
#include "steps.h"

const char *const SHIELD_STATE_WORDS[] = {"sound", "worn", "shattered", NULL};

/* NULL if he has none, or the campaign has since dropped its kind. */
static const Shield *shield_of(const Tables *tables, const Character *character)
{
    return character->shield.kind ? tables_shield(tables, character->shield.kind) : NULL;
}

ShieldState shield_state(const Tables *tables, const Character *character)
{
    const Shield *shield = shield_of(tables, character);
    if (character->shield.shattered)
        return SHIELD_SHATTERED;
    return shield && shield->wear == WEAR_DENTS && character->shield.stops >= shield->die
               ? SHIELD_WORN
               : SHIELD_SOUND;
}

bool can_roll_shield(const Tables *tables, const Character *character)
{
    return rule_in_play(tables, "W1") && !character->dead && shield_of(tables, character) &&
           shield_state(tables, character) == SHIELD_SOUND;
}

static bool refuse_shieldless(Play *play, const Character *character)
{
    return refuse(play->error, "W1", "%s has no shield (W1). Give one with shield equip.",
                  character->name);
}

bool equip_shield(Play *play, Character *character, const Shield *shield)
{
    if (!shield && !character->shield.kind)
        return refuse_shieldless(play, character);
    const Item *borne = shield_borne(character);
    if (borne)
        put_away(character, item_to_edit(play, character, borne));
    character->shield.kind = shield ? shield->name : NULL;
    character->shield.stops = 0;
    character->shield.shattered = false;
    return shield ? record(play, ENTRY_SHIELD, character, "W1", "takes up a %s shield",
                           name_spoken(play->arena, shield->name))
                  : record(play, ENTRY_SHIELD, character, "W1", "puts the shield aside");
}

bool require_rollable_shield(Play *play, const Character *character)
{
    if (!require_alive(play, character, "use a shield"))
        return false;
    if (!shield_of(play->tables, character))
        return refuse_shieldless(play, character);
    ShieldState state = shield_state(play->tables, character);
    if (state == SHIELD_SHATTERED)
        return refuse(play->error, "W2",
                      "%s's shield is shattered (W2). Give another with shield equip.",
                      character->name);
    return state == SHIELD_SOUND ||
           refuse(play->error, "W3",
                  "%s's shield is worn out after %d stops (W3). Mend it with shield repair.",
                  character->name, character->shield.stops);
}

static void wear_shield(Play *play, Character *character, const Shield *shield)
{
    if (shield->wear == WEAR_SHATTERS) {
        const char *dice = play->tables->combat.splinters;
        int splinters = roll_amount(play, dice, 0, "splinters");
        character->shield.shattered = true;
        character->shield.splinters += splinters;
        record(play, ENTRY_SHIELD, character, "W2", "'s shield shatters into %s splinter%s",
               rolled_text(play, dice, splinters), plural(splinters));
    } else if (shield_state(play->tables, character) == SHIELD_WORN) {
        record(play, ENTRY_SHIELD, character, "W3", "'s shield needs repair");
    }
}

bool shield_stops(Play *play, Character *character, int serial)
{
    const Shield *shield = shield_of(play->tables, character);
    const char *die = arena_printf(play->arena, "d%d", shield->die);
    int face = roll(play, die, "shield");
    if (left_unrolled(play)) {
        record(play, ENTRY_SHIELD, character, "W1", "'s shield needs %d on %s", shield->stops_from,
               die);
        return false;
    }
    bool stopped = face >= shield->stops_from;
    const Wound *waiting = wound_numbered(play->state, character, serial);
    if (waiting && stopped) {
        forget_wound(play, character, serial);
    } else if (waiting) {
        Wound tried = *waiting;
        tried.shield_tried = true;
        keep_wound(play, character, &tried);
    }
    character->shield.stops += stopped;
    const char *outcome = stopped ? "stops the blow" : "fails to stop the blow";
    Entry *entry = record(play, ENTRY_SHIELD, character, "W1", "'s shield %s (rolls %d, needs %d)",
                          outcome, face, shield->stops_from);
    entry->verdict = verdict_of(stopped);
    if (character->npc)
        entry->public_text = arena_printf(play->arena, "%s's shield %s", character->name, outcome);
    if (stopped)
        wear_shield(play, character, shield);
    return stopped;
}

bool roll_shield(Play *play, Character *character)
{
    if (!require_rollable_shield(play, character))
        return false;
    int serial = 0;
    for (int i = character->wounds.count - 1; i >= 0; i--) {
        const Wound *wound = &character->wounds.items[i];
        if (wound->pending && !wound->shield_tried && is_current(play->state, wound->stamp))
            serial = wound->stamp.serial;
    }
    const Wound *waiting = pending_wound(play->state, character);
    if (!serial && waiting && waiting->blow.dice)
        return refuse(play->error, "W1",
                      "%s's shield has failed against that blow (W1). Roll its damage: land %s.",
                      character->name, word_quote(play->arena, character->name));
    const Wound *landed = waiting ? NULL : last_wound(play->state, character);
    if (landed && is_physical(&landed->blow) &&
        !confirm(play, "W1",
                 arena_printf(play->arena,
                              "%s has taken the damage, and a shield is rolled before that; this "
                              "roll could only be against another blow",
                              character->name)))
        return false;
    shield_stops(play, character, serial);
    return !failed(play->error);
}

bool repair_shield(Play *play, Character *character, int gold)
{
    const Shield *shield = shield_of(play->tables, character);
    if (!shield)
        return refuse_shieldless(play, character);
    if (character->shield.shattered)
        return refuse(play->error, "W2",
                      "%s's shield is shattered, past repair (W2). Give another with shield equip.",
                      character->name);
    if (shield->wear != WEAR_DENTS || character->shield.stops == 0)
        return refuse(play->error, "W3",
                      "%s's shield has no wear (W3), so there is nothing to repair.",
                      character->name);
    if (gold > 0 && !spend_coins(play, character, (Coins){.count[COIN_GP] = gold}))
        return false;
    character->shield.stops = 0;
    return record(play, ENTRY_SHIELD, character, "W3", "'s shield is repaired");
}

bool use_splinter(Play *play, Character *character, Character *target)
{
    const Tables *tables = play->tables;
    if (!require_alive(play, character, "attack"))
        return false;
    for (int i = 0; i < character->classes.count; i++)
        if (text_equal(character->classes.items[i].name, tables->combat.splinterless_class))
            return refuse(play->error, "W2",
                          "%s is a %s, and may not use splinters (W2). Choose another weapon.",
                          character->name, tables->combat.splinterless_class);
    if (character->shield.splinters == 0)
        return refuse(play->error, "W2",
                      "%s has no splinters (W2). They come from a wooden shield that shatters.",
                      character->name);
    character->shield.splinters--;
    record(play, ENTRY_SHIELD, character, "W2",
           "uses a splinter as a dagger, for %s damage (%d left)", tables->combat.splinter_damage,
           character->shield.splinters);
    return !target ||
           attack(play, character, target, &(Attack){.damage = tables->combat.splinter_damage});
}
