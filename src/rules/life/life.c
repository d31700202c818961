/* Life Points: earning and losing them, spending them (L8), and fading without them (L9). */
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

void earn_life(const Tables *tables, Character *character, int amount)
{
    if (!character->life.has)
        return;
    int extra = character->age.category == AGE_YOUNG ? amount * (tables->age.young_factor - 1) : 0;
    character->life.earned += amount + extra;
    character->life.doubled += extra;
}

void lose_life(Character *character, Cause cause, int amount)
{
    if (character->life.has)
        character->life.lost[cause] += amount;
}

void clear_temporary_losses(Play *play, Character *character)
{
    character->life.lost[CAUSE_NECROTIC] = 0;
    character->life.lost[CAUSE_ENERVATION] = 0;
    Enervation *spells = LIST_EDIT(play->arena, &character->drained.spells);
    for (int i = 0; i < character->drained.spells.count; i++)
        spells[i].life = 0;
}

static void start_fading(Play *play, Character *character)
{
    const char *dice = play->tables->life.fade_days;
    int days = max_int(1, roll(play, dice, "days to live"));
    const char *rolled = rolled_text(play, dice, days);
    character->life.fades = now(play) + (Minute)days * MINUTES_PER_DAY;
    Entry *entry = record(play, ENTRY_FADE, character, "L9",
                          "is fading, and will die in %s day%s without Life", rolled,
                          text_equal(rolled, "1") ? "" : "s");
    entry->public_text = arena_printf(play->arena, "%s is fading", character->name);
}

void settle_life(Play *play, Character *character)
{
    bool fading =
        character->life.has && life_current(character) + effects_bonus(character, BONUS_LIFE) <= 0;
    if (character->dead || fading == (character->life.fades != 0))
        return;
    if (fading) {
        start_fading(play, character);
    } else {
        character->life.fades = 0;
        record(play, ENTRY_FADE, character, "L9", "is no longer fading");
    }
}

void find_fading(TimerSearch *search, const Character *character)
{
    timer_found(search, (Timer){.fires = character->life.fades, .kills = character->life.fades},
                " dies, unless Life returns");
}

void fade_away(Play *play, Character *character)
{
    die(play, character, "L9", "dies for want of Life");
}

bool spend_life(Play *play, Character *character, Cause cause, int amount, const char *rule)
{
    int life = life_current(character);
    if (amount == 0)
        return true;
    if (!character->life.has)
        return refuse(play->error, rule,
                      "%s has no Life to spend (%s). Give some first: set %s life N.",
                      character->name, rule, word_quote(play->arena, character->name));
    if (amount > life)
        return refuse(
            play->error, rule,
            "%s has %d Life and can't spend %d (%s). Spend less, or restore some Life first.",
            character->name, life, amount, rule);
    if (amount == life &&
        !confirm(
            play, rule,
            arena_printf(play->arena,
                         "That is the last of %s's Life, and death would follow within %s days",
                         character->name, play->tables->life.fade_days)))
        return false;
    lose_life(character, cause, amount);
    return true;
}

bool cast(Play *play, Character *character, const char *spell, int life)
{
    if (!require_alive(play, character, "cast") ||
        !spend_life(play, character, CAUSE_CASTING, life, "L8"))
        return false;
    const char *spoken =
        tables_casting_cost(play->tables, spell) ? name_spoken(play->arena, spell) : spell;
    record(play, ENTRY_CAST, character, "L8", "casts %s", spoken)->topic = spell;
    settle_life(play, character);
    return true;
}
