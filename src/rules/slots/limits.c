/* M2: what school, sphere and INT allow a caster. The DM has the last word, so going past them
 * gets only a remark. */
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "steps.h"

/* Whether `printed`, such as "Illusion/Phantasm", holds any of `names`. */
static bool mentions(Arena *arena, const char *printed, const char *names)
{
    if (!printed || !names)
        return false;
    const char *folded = text_fold(arena, printed);
    Words each = words_cut(arena, text_fold(arena, names), ',');
    for (int i = 0; i < each.count; i++)
        if (each.items[i][0] && strstr(folded, each.items[i]))
            return true;
    return false;
}

/* A cantrip is of "All Schools", and bless of the sphere "All". */
static bool is_common_to_all(Arena *arena, const char *printed)
{
    return !printed || text_starts_with(text_fold(arena, printed), "all");
}

bool is_of_specialty(Arena *arena, const SpecialistRow *specialty, const Spell *spell)
{
    return spell->list == SPELLS_WIZARD && (is_common_to_all(arena, spell->school) ||
                                            mentions(arena, spell->school, specialty->school));
}

/* A spell of several schools is open to him if any of them is. */
static bool is_barred(Arena *arena, const Tables *tables, const Character *character,
                      const Spell *spell)
{
    const SpecialistRow *specialty = specialty_of(tables, character);
    if (!specialty || is_of_specialty(arena, specialty, spell) ||
        (spell->level <= tables->magic.lesser_divination &&
         mentions(arena, spell->school, "divination")))
        return false;
    Words schools = words_cut(arena, spell->school, ',');
    for (int i = 0; i < schools.count; i++)
        if (!mentions(arena, schools.items[i], specialty->barred))
            return false;
    return true;
}

int chance_to_learn(Arena *arena, const Tables *tables, const Character *character,
                    const Spell *spell)
{
    int chance = tables_score(tables, ability_now(tables, character, SCORE_INT))->int_learn;
    const SpecialistRow *specialty = specialty_of(tables, character);
    if (specialty && chance > 0)
        chance += is_of_specialty(arena, specialty, spell) ? tables->magic.specialist_learning
                                                           : -tables->magic.specialist_learning;
    return clamp_int(chance, 0, 100);
}

void remark_on_learning(Play *play, const Character *character, const Spell *spell)
{
    if (is_barred(play->arena, play->tables, character, spell))
        remark(play, "The school of %s (%s) is barred to %s's specialty (M2).", spell->name,
               spell->school, character->name);
    int score = ability_now(play->tables, character, SCORE_INT);
    if (score == UNKNOWN_SCORE)
        return;
    const ScoreRow *row = tables_score(play->tables, score);
    int alike = 0;
    for (int i = 0; i < character->spells.book.count; i++)
        alike += character->spells.book.items[i].level == spell->level;
    if (spell->level > row->int_highest)
        remark(play, "%s's INT %d is too low for %s, of level %d (M2).", character->name, score,
               spell->name, spell->level);
    else if (row->int_spells > 0 && alike > row->int_spells)
        remark(play, "With %s, %s has %d spells of level %d, and INT %d allows %d (M2).",
               spell->name, character->name, alike, spell->level, score, row->int_spells);
}

static bool is_in_his_spheres(Arena *arena, const Tables *tables, const Character *character,
                              const Spell *spell)
{
    for (int i = 0; i < character->classes.count; i++) {
        const CasterRow *caster = caster_row(tables, character, i);
        if (caster && caster->list == SPELLS_PRIEST &&
            (!caster->spheres || is_common_to_all(arena, spell->sphere) ||
             mentions(arena, spell->sphere, caster->spheres)))
            return true;
    }
    return false;
}

bool spell_is_open_to(Arena *arena, const Tables *tables, const Character *character,
                      const Spell *spell)
{
    if (casts_without_slots(character))
        return true;
    if (spell->list == SPELLS_PRIEST)
        return is_in_his_spheres(arena, tables, character, spell);
    int score = ability_now(tables, character, SCORE_INT);
    return has_spell_list(tables, character, SPELLS_WIZARD) &&
           !is_barred(arena, tables, character, spell) &&
           (score == UNKNOWN_SCORE || spell->level <= tables_score(tables, score)->int_highest);
}

static void remark_on_spheres(Play *play, const Character *character, Spells spells)
{
    Words outside = {0};
    for (int i = 0; i < spells.count; i++)
        if (spells.items[i]->list == SPELLS_PRIEST &&
            !is_in_his_spheres(play->arena, play->tables, character, spells.items[i]))
            VEC_PUSH(play->arena, &outside, spells.items[i]->name);
    if (outside.count > 0)
        remark(play, "Outside %s's spheres (M2): %s.", character->name,
               tally_text(play->arena, outside));
}

static void remark_on_extra_slots(Play *play, const Character *character,
                                  const SpecialistRow *specialty, Spells spells)
{
    int of_other_schools[HIGHEST_SPELL_LEVEL + 1] = {0};
    for (int i = 0; i < spells.count; i++)
        if (spells.items[i]->list == SPELLS_WIZARD)
            of_other_schools[spells.items[i]->level] +=
                !is_of_specialty(play->arena, specialty, spells.items[i]);
    Slots slots = list_slots(play->tables, character, SPELLS_WIZARD);
    for (int level = 1; level <= slots.highest; level++)
        if (of_other_schools[level] >
            max_int(0, slots.at[level] - play->tables->magic.specialist_slots))
            remark(play, "%s's extra slot of level %d is meant for a spell of his school (M1).",
                   character->name, level);
}

void remark_on_daily_list(Play *play, const Character *character, Spells spells)
{
    const SpecialistRow *specialty = specialty_of(play->tables, character);
    if (casts_without_slots(character))
        return;
    remark_on_spheres(play, character, spells);
    if (specialty)
        remark_on_extra_slots(play, character, specialty, spells);
}
