/* P1 to P3: learning. What the book forbids gets a remark, and is recorded. */
#include <stdlib.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/skills.h"

int proficiency_named(Arena *arena, const Character *character, const char *name)
{
    const char *key = text_fold(arena, name);
    for (int i = 0; i < character->proficiencies.count; i++)
        if (text_equal(text_fold(arena, character->proficiencies.items[i].name), key))
            return i;
    return -1;
}

static const char *rule_of(const Proficiency *learned)
{
    return learned->weapon ? "P1" : "P2";
}

static void remark_on_slots(Play *play, const Character *character, const Proficiency *learned)
{
    SlotKind kind = learned->weapon ? SLOTS_WEAPON : SLOTS_OTHER;
    int slots = slots_sum(TOTAL_ONLY, play->tables, character, kind).total;
    int used = slots_used(play->tables, character, kind);
    if (character->classes.count > 0 && used > slots)
        remark(play, "That is %d %s slots, and %s has %d (P1).", used,
               learned->weapon ? "weapon" : "nonweapon", character->name, slots);
}

static void remark_on_specialty(Play *play, const Character *character)
{
    int specialties = 0;
    for (int i = 0; i < character->proficiencies.count; i++)
        specialties += character->proficiencies.items[i].specialist;
    if (!may_specialize(play->tables, character))
        remark(play, "By the book, only a fighter with no other class specializes (P1).");
    else if (specialties > 1)
        remark(play, "By the book, a fighter specializes in only one weapon (P1).");
}

static void record_learning(Play *play, const Character *character, const Proficiency *learned)
{
    if (learned->weapon) {
        record(play, ENTRY_SKILL, character, "P1", "%s the %s",
               learned->specialist ? "specializes in" : "is proficient with", learned->name);
        return;
    }
    record(play, ENTRY_SKILL, character, "P2", "learns %s, a check of %s%s", learned->name,
           ABILITY_TITLES[learned->ability],
           learned->modifier ? arena_printf(play->arena, " at %+d", learned->modifier) : "");
}

bool learn_proficiency(Play *play, Character *character, Proficiency learned)
{
    if (!require_label(play, learned.name))
        return false;
    int index = proficiency_named(play->arena, character, learned.name);
    if (index < 0 && character->proficiencies.count == LIMIT_LIST)
        return bad_input(play->error, "A sheet holds at most %d proficiencies. Drop some first.",
                         LIMIT_LIST);
    learned.secret = play->secret && (index < 0 || character->proficiencies.items[index].secret);
    if (index < 0)
        LIST_APPEND(play->arena, &character->proficiencies, &learned);
    else
        LIST_REPLACE(play->arena, &character->proficiencies, index, &learned);
    record_learning(play, character, &learned);
    if (learned.specialist)
        remark_on_specialty(play, character);
    remark_on_slots(play, character, &learned);
    return true;
}

bool drop_proficiency(Play *play, Character *character, int index)
{
    Proficiency dropped = character->proficiencies.items[index];
    LIST_REMOVE(play->arena, &character->proficiencies, index);
    record(play, ENTRY_SKILL, character, rule_of(&dropped), "loses the proficiency %s",
           dropped.name)
        ->concealed |= dropped.secret;
    return true;
}

/* training.count if he has none in it. */
static int place_of_training(const Character *character, Skill skill)
{
    int index = 0;
    while (index < character->training.count && character->training.items[index].skill != skill)
        index++;
    return index;
}

static void keep_training(Play *play, Character *character, Training training)
{
    int index = place_of_training(character, training.skill);
    LIST_SPLICE(play->arena, &character->training, index, index < character->training.count,
                &training);
}

static const char *spoken(Play *play, Skill skill)
{
    return text_fold(play->arena, SKILL_TITLES[skill]);
}

static int figure_of(const Play *play, const Character *character, Skill skill)
{
    return skill_sum(TOTAL_ONLY, play->tables, character, skill).total;
}

bool set_skill(Play *play, Character *character, Skill skill, int percent)
{
    keep_training(play, character, training_for_figure(play->tables, character, skill, percent));
    record(play, ENTRY_SKILL, character, "P3", "'s skill to %s is now %d%%", spoken(play, skill),
           percent);
    if (percent > play->tables->thieving.most && takes_points(play->tables, character, skill))
        remark(play, "By the book, no skill passes %d%% (P3).", play->tables->thieving.most);
    if (figure_of(play, character, skill) != percent)
        remark(play, "It is %d%% for as long as %s wears that armor (P3).",
               figure_of(play, character, skill), character->name);
    return true;
}

static void remark_on_points(Play *play, const Character *character, Training training)
{
    int waiting = skill_points_waiting(play->tables, character);
    int most = most_points_in_a_skill(play->tables, character);
    if (waiting < 0)
        remark(play, "That is %d more point%s than %s has earned (P3).", -waiting, plural(-waiting),
               character->name);
    if (training.points > most)
        remark(play, "By the book, %s has at most %d points in one skill, and this has %d (P3).",
               character->name, most, training.points);
}

bool raise_skill(Play *play, Character *character, Skill skill, int points)
{
    if (!takes_points(play->tables, character, skill))
        return refuse(play->error, "P3",
                      "%s's class has no points to put into %s (P3). To give a figure outright, "
                      "use skill set.",
                      character->name, SKILL_WORDS[skill]);
    Training training = training_in(character, skill);
    if (training.points + points < 0)
        return refuse(play->error, "P3",
                      "%s has only %d point%s in %s (P3). Take out fewer, or use skill set.",
                      character->name, training.points, plural(training.points),
                      SKILL_WORDS[skill]);
    int before = figure_of(play, character, skill);
    training.points += points;
    keep_training(play, character, training);
    int waiting = skill_points_waiting(play->tables, character);
    record(play, ENTRY_SKILL, character, "P3", "%s %d point%s %s %s (%d%% → %d%%)%s",
           points < 0 ? "takes" : "puts", abs(points), plural(abs(points)),
           points < 0 ? "out of" : "into", spoken(play, skill), before,
           figure_of(play, character, skill),
           waiting > 0 ? arena_printf(play->arena, ", leaving %d to spend", waiting) : "");
    remark_on_points(play, character, training);
    return true;
}

bool drop_skill(Play *play, Character *character, Skill skill)
{
    int index = place_of_training(character, skill);
    if (index == character->training.count)
        return refuse(play->error, "P3",
                      "%s has no points or typed figure in %s, so there is nothing to drop (P3).",
                      character->name, SKILL_WORDS[skill]);
    LIST_REMOVE(play->arena, &character->training, index);
    if (!has_skill(play->tables, character, skill))
        return record(play, ENTRY_SKILL, character, "P3", "loses the skill to %s",
                      spoken(play, skill));
    return record(play, ENTRY_SKILL, character, "P3", "'s skill to %s is back at %d%%",
                  spoken(play, skill), figure_of(play, character, skill));
}
