/* N3: an ability that is drained for a time. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

static int place_of(const Character *character, AbilityHarm harm)
{
    int place = 0;
    while (place < character->sapped.count &&
           !(character->sapped.items[place].ability == harm.ability &&
             character->sapped.items[place].heals == harm.heals))
        place++;
    return place;
}

void reckon_sapping(Play *play, Character *character, AbilityHarm harm)
{
    int place = place_of(character, harm);
    bool known = place < character->sapped.count;
    harm.points += known ? character->sapped.items[place].points : 0;
    LIST_SPLICE(play->arena, &character->sapped, place, known ? 1 : 0,
                harm.points > 0 ? &harm : NULL);
}

void find_sapping(TimerSearch *search, const Character *character)
{
    for (int i = 0; i < character->sapped.count; i++) {
        const AbilityHarm *harm = &character->sapped.items[i];
        timer_found(search, (Timer){.fires = harm->heals}, " regains %d %s", harm->points,
                    ABILITY_TITLES[harm->ability]);
    }
}

void sapping_ends(Play *play, Character *character)
{
    for (int i = 0; i < character->sapped.count;) {
        AbilityHarm harm = character->sapped.items[i];
        if (harm.heals > now(play)) {
            i++;
            continue;
        }
        LIST_REMOVE(play->arena, &character->sapped, i);
        return_ability(play, character, harm.ability, harm.points);
        record(play, ENTRY_ABILITY, character, "N3", "regains %d %s", harm.points,
               ABILITY_TITLES[harm.ability]);
        i = 0; /* the last point to return takes the rest of its ability off the list */
    }
}
