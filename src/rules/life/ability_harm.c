/* S6 to S8: abilities drained, damaged and spent as Mana, and their return. */
#include "luckbook/model/games.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

static int harm_index(const Character *character, Score ability)
{
    int index = 0;
    while (index < character->harm.count && character->harm.items[index].ability != ability)
        index++;
    return index;
}

static Minute next_healing(const Play *play)
{
    return now(play) + (Minute)play->tables->ability.heal_hours * MINUTES_PER_HOUR;
}

static void put_harm(Play *play, Character *character, AbilityHarm harm)
{
    int index = harm_index(character, harm.ability);
    LIST_SPLICE(play->arena, &character->harm, index, index < character->harm.count ? 1 : 0,
                harm.points > 0 ? &harm : NULL);
    for (int i = character->sapped.count - 1; harm.points == 0 && i >= 0; i--)
        if (character->sapped.items[i].ability == harm.ability)
            LIST_REMOVE(play->arena, &character->sapped, i);
}

static int con_now(const Play *play, const Character *character)
{
    return ability_now(play->tables, character, SCORE_CON);
}

static bool lower(Play *play, Character *character, Score ability, int points)
{
    if (!require_alive(play, character, "lose or spend an ability") ||
        !require_known(play, character, ability))
        return false;
    int con = con_now(play, character);
    AbilityHarm harm = ability_harm(character, ability);
    harm.points += min_int(points, ability_now(play->tables, character, ability));
    if (ability >= SCORE_COUNT && !harm.heals)
        harm.heals = next_healing(play);
    put_harm(play, character, harm);
    follow_con(play, character, con);
    return true;
}

bool drain_ability(Play *play, Character *character, Score ability, int points)
{
    if (ability >= SCORE_COUNT)
        return refuse(
            play->error, "S7",
            "%s is a derived ability, and only a primary one is drained (S7). Use ability damage.",
            ABILITY_TITLES[ability]);
    return lower(play, character, ability, points) &&
           record(play, ENTRY_ABILITY, character, "S7", "is drained of %d %s", points,
                  ABILITY_TITLES[ability]);
}

bool damage_ability(Play *play, Character *character, Score ability, int points)
{
    if (ability < SCORE_COUNT)
        return refuse(
            play->error, "S8",
            "%s is a primary ability, and only a derived one takes damage (S8). Use ability drain.",
            ABILITY_TITLES[ability]);
    return lower(play, character, ability, points) &&
           record(play, ENTRY_ABILITY, character, "S8", "takes %d damage to %s", points,
                  ABILITY_TITLES[ability]);
}

void return_ability(Play *play, Character *character, Score ability, int points)
{
    int con = con_now(play, character);
    AbilityHarm harm = ability_harm(character, ability);
    harm.points = max_int(0, harm.points - points);
    put_harm(play, character, harm);
    follow_con(play, character, con);
}

void return_ability_drain(Play *play, Character *character, int most)
{
    for (Score score = 0; score < SCORE_COUNT; score++)
        return_ability(play, character, score, most);
}

void lose_score_for_good(Play *play, Character *character, Score score, int points)
{
    int present = ability_now(play->tables, character, score);
    if (present == UNKNOWN_SCORE)
        return;
    int con = con_now(play, character);
    int left = max_int(min_int(present, 1), present - points);
    character->score[score] = max_int(1, character->score[score] - points);
    put_harm(play, character,
             (AbilityHarm){.ability = score, .points = character->score[score] - left});
    follow_con(play, character, con);
}

/* Ruling: this returns ability damage as well as drain, which a restoration (L12) doesn't. */
bool restore_ability(Play *play, Character *character, const Score *ability)
{
    if (!require_alive(play, character, "be restored"))
        return false;
    int con = con_now(play, character);
    for (Score each = 0; each < ABILITY_COUNT; each++)
        if (!ability || each == *ability)
            put_harm(play, character, (AbilityHarm){.ability = each});
    follow_con(play, character, con);
    return record(play, ENTRY_ABILITY, character, "S7", "has %s restored",
                  ability ? ABILITY_TITLES[*ability] : "all abilities");
}

bool spend_mana(Play *play, Character *character, int cost)
{
    int has = ability_now(play->tables, character, SCORE_MAN);
    if (has != UNKNOWN_SCORE && cost > has)
        return refuse(
            play->error, "S6",
            "%s has %d Mana, and that costs %d (S6). Spend less, or wait for it to return.",
            character->name, has, cost);
    return lower(play, character, SCORE_MAN, cost);
}

bool mana_cast(Play *play, Character *character, int spell_level)
{
    return spend_mana(play, character, spell_level * play->tables->mana.per_spell_level) &&
           record(play, ENTRY_MANA, character, "S6", "casts a spell of level %d", spell_level);
}

bool mana_resist(Play *play, Character *character, int mana)
{
    if (!spend_mana(play, character, mana))
        return false;
    int bonus = mana * play->tables->mana.save_bonus;
    character->resisting += bonus;
    return record(play, ENTRY_MANA, character, "S6", "spends Mana for +%d on the next save", bonus);
}

/* G3: an ability of a part that is off goes on healing, but isn't listed. */
void find_ability_healing(TimerSearch *search, const Character *character)
{
    for (int i = 0; i < character->harm.count; i++)
        if (!search->words ||
            ability_in_play(&search->state->tables, character->harm.items[i].ability))
            timer_found(search, (Timer){.fires = character->harm.items[i].heals}, " regains 1 %s",
                        ABILITY_TITLES[character->harm.items[i].ability]);
}

void abilities_heal(Play *play, Character *character)
{
    for (Score ability = 0; ability < ABILITY_COUNT; ability++) {
        AbilityHarm harm = ability_harm(character, ability);
        if (!harm.heals || harm.heals > now(play))
            continue;
        put_harm(play, character, (AbilityHarm){ability, harm.points - 1, next_healing(play)});
        record(play, ENTRY_ABILITY, character, "S8", "regains a point of %s",
               ABILITY_TITLES[ability]);
    }
}

/* The primary score for want of which that ability is unknown. */
static Score missing_score(const Tables *tables, const Character *character, Score ability)
{
    if (ability < SCORE_COUNT)
        return ability;
    if (ability == SCORE_SPD)
        ability = SCORE_CEL;
    Score first = tables->ability.blend[ability][0];
    if (ability_now(tables, character, first) == UNKNOWN_SCORE)
        return first;
    return ability == SCORE_MAN ? tables->mana.second[magic_of(tables, character)]
                                : tables->ability.blend[ability][1];
}

bool require_known(Play *play, const Character *character, Score ability)
{
    if (ability_now(play->tables, character, ability) != UNKNOWN_SCORE)
        return true;
    const char *name = word_quote(play->arena, character->name);
    if (ability == SCORE_MAN && magic_of(play->tables, character) == MAGIC_NONE)
        return refuse(
            play->error, "S6",
            "%s is no caster, and has no Mana (S6). To change that: set %s caster arcane.",
            character->name, name);
    return refuse(play->error, "S1",
                  "%s's %s is unknown (S1). Give the %s first, as in: set %s %s 12.",
                  character->name, ABILITY_TITLES[ability],
                  ability < SCORE_COUNT ? "score" : "scores behind it", name,
                  SCORE_WORDS[missing_score(play->tables, character, ability)]);
}
