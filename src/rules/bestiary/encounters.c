/* N4: encounters, kept out of play and sight until they are run. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/bestiary.h"
#include "luckbook/rules/fight.h"

static bool require_sound_band(Play *play, const Band *band)
{
    DiceRange range;
    if (!dice_check(band->count, &range, play->error))
        return false;
    if (range.most < 1 || range.most > LIMIT_CHARACTERS)
        return bad_input(play->error, "An encounter takes 1 to %d of a monster, not %s of %s.",
                         LIMIT_CHARACTERS, band->count, band->monster.name);
    return require_sound_monster(play, &band->monster);
}

bool require_sound_encounter(Play *play, const Encounter *encounter)
{
    if (!*encounter_key(play->arena, encounter->name) ||
        text_code_points(encounter->name) > LIMIT_LABEL || text_has_controls(encounter->name))
        return bad_input(play->error,
                         "An encounter's name is one line of up to %d characters, with a letter "
                         "or a digit in it. Give it another.",
                         LIMIT_LABEL);
    if (encounter->bands.count < 1 || encounter->bands.count > LIMIT_BANDS)
        return bad_input(play->error,
                         "An encounter has 1 to %d sorts of monster, as in \"8 ghoul, 1d3 wight\".",
                         LIMIT_BANDS);
    for (int i = 0; i < encounter->bands.count; i++)
        if (!require_sound_band(play, &encounter->bands.items[i]))
            return false;
    return true;
}

static bool record_encounter(Play *play, const char *name, const char *outcome)
{
    record(play, ENTRY_BESTIARY, NULL, "N4", "The encounter \"%s\" %s", name, outcome)->concealed =
        true;
    return true;
}

/* Only what is new, so that an encounter built in steps isn't told over again at each. */
static const char *what_changes(Arena *arena, const Encounter *old, const Encounter *new)
{
    const char *roster = encounter_roster(arena, new);
    const char *old_roster = encounter_roster(arena, old);
    const char *lead = arena_printf(arena, "%s, ", old_roster);
    Words changes = {0};
    if (text_starts_with(roster, lead))
        VEC_PUSH(arena, &changes, arena_printf(arena, "gains %s", roster + strlen(lead)));
    else if (!text_equal(roster, old_roster))
        VEC_PUSH(arena, &changes, arena_printf(arena, "now has %s", roster));
    if (!text_equal(old->treasure, new->treasure))
        VEC_PUSH(arena, &changes,
                 new->treasure ? arena_printf(arena, "holds %s", new->treasure)
                               : "holds no treasure");
    if (!text_equal(old->notes, new->notes))
        VEC_PUSH(arena, &changes, new->notes ? "has new notes" : "has no notes");
    return changes.count > 0 ? words_join(arena, changes, " and ")
                             : arena_printf(arena, "is changed: %s", roster);
}

bool keep_encounter(Play *play, Encounter encounter)
{
    if (!require_sound_encounter(play, &encounter))
        return false;
    encounter.key = encounter_key(play->arena, encounter.name);
    Encounter *known = state_look_up(play->state, &ENCOUNTER_SHAPE, encounter.key);
    const char *outcome = known ? what_changes(play->arena, known, &encounter)
                                : arena_printf(play->arena, "is prepared: %s",
                                               encounter_roster(play->arena, &encounter));
    Encounter *kept = known ? known : state_make(play->state, &ENCOUNTER_SHAPE);
    *kept = encounter;
    return record_encounter(play, kept->name, outcome);
}

bool drop_encounter(Play *play, Encounter *encounter)
{
    const char *name = encounter->name;
    *encounter = (Encounter){0};
    return record_encounter(play, name, "is dropped");
}

static bool name_is_free(const Play *play, const char *name)
{
    const char *key = text_fold(play->arena, name);
    for (int i = 0; i < play->state->characters.count; i++)
        if (text_equal(play->state->characters.items[i]->key, key))
            return false;
    return true;
}

/* One who comes alone goes without a number, unless others of his name have had one. */
static const char *name_for(const Play *play, Arrival arrival, bool alone)
{
    const char *name = monster_spoken_name(play->arena, arrival.monster->name);
    if (alone && arrival.first == 1 && name_is_free(play, name) &&
        name_is_free(play, arena_printf(play->arena, "%s 1", name)))
        return name;
    for (int number = arrival.first;; number++) {
        const char *numbered = arena_printf(play->arena, "%s %d", name, number);
        if (name_is_free(play, numbered))
            return numbered;
    }
}

static bool bring_in(Play *play, Arrival arrival, int count, bool hidden)
{
    for (int place = 0; place < count; place++) {
        EntityId id = next_character_id(play);
        NewCharacter sheet = sheet_of_monster(play, arrival.monster);
        sheet.name = name_for(play, arrival, count == 1);
        sheet.plain.hidden = hidden;
        if (!give_monster_hp(play, arrival.monster, place, &sheet) ||
            !add_character(play, &sheet) ||
            (fight_is_on(play->state) && !join_fight(play, state_character(play->state, id))))
            return false;
        arrival.first++;
    }
    return true;
}

/* Foes who were turned or left behind in the last room are in a new fight like anyone else. */
static void remark_on_leftovers(Play *play, EntityId first_newcomer)
{
    Words names = {0};
    for (int i = 0; i < play->state->characters.count; i++) {
        const Character *foe = play->state->characters.items[i];
        if (foe->id < first_newcomer && foe->fight.joined && !is_with_the_party(foe))
            VEC_PUSH(play->arena, &names, foe->name);
    }
    if (names.count > 0)
        remark(play, "Foes from before are in this fight too. If they are gone: retire %s.",
               word_quote(play->arena, words_join(play->arena, names, ",")));
}

bool run_encounter(Play *play, Encounter *encounter, const Arrival *arrivals, bool hidden)
{
    int counts[LIMIT_BANDS] = {0};
    int bands = min_int(encounter->bands.count, LIMIT_BANDS);
    int first_roll = play->roller.made.count;
    for (int i = 0; i < bands; i++)
        counts[i] = roll(play, encounter->bands.items[i].count, "number appearing");
    keep_rolls_secret(play, first_roll);
    if (encounter->runs++ > 0)
        remark(play, "It has been run before, and these are fresh monsters.");
    record_encounter(play, encounter->name, "is run");

    EntityId first_newcomer = next_character_id(play);
    bool starts_fight = !fight_is_on(play->state);
    for (int i = 0; i < bands; i++)
        if (!bring_in(play, arrivals[i], counts[i], hidden))
            return false;
    if (starts_fight && !start_fight(play, (Characters){0}, false))
        return false;
    if (starts_fight)
        remark_on_leftovers(play, first_newcomer);
    stake_treasure(play, encounter->treasure);
    if (encounter->notes)
        remark(play, "%s", encounter->notes);
    return true;
}
