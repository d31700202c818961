/* M4: casters study side by side, while the clock runs. */
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/time.h"
#include "rules/slots/steps.h"

static Characters party_casters(Play *play)
{
    Characters casters = {0};
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *character = play->state->characters.items[i];
        if (!character->npc && timers_run(character) && study_needed(play->tables, character) > 0)
            VEC_PUSH(play->arena, &casters, character);
    }
    return casters;
}

static bool refuse_study(Play *play, const Character *character)
{
    return refuse(play->error, "M4", "%s can't memorize yet: %s (M4).", character->name,
                  study_hindrance(play, character));
}

/* Anyone who was named must be able to. Of the whole party, it is enough that somebody is. */
static bool choose_students(Play *play, Characters named, Characters *students)
{
    Characters asked = named.count > 0 ? named : party_casters(play);
    const Character *hindered = NULL;
    for (int i = 0; i < asked.count; i++) {
        Character *character = asked.items[i];
        if (!require_alive(play, character, "memorize spells"))
            return false;
        if (study_needed(play->tables, character) == 0) {
            remark(play, "%s has nothing to memorize.", character->name);
        } else if (study_hindrance(play, character)) {
            hindered = hindered ? hindered : character;
            explain_lack(play, character);
        } else {
            VEC_PUSH(play->arena, students, character);
        }
    }
    if (hindered && (named.count > 0 || students->count == 0))
        return refuse_study(play, hindered);
    if (asked.count == 0)
        remark(play, "Nobody in the party has anything to memorize.");
    return true;
}

bool memorize_spells(Play *play, Characters named)
{
    Characters students = {0};
    if (!choose_students(play, named, &students))
        return false;
    /* Slots are filled before the clock runs: one that comes back meanwhile wasn't studied for. */
    TimeStep step = {.studying = true};
    for (int i = 0; i < students.count; i++) {
        Minute needed = study_needed(play->tables, students.items[i]);
        step.length = needed > step.length ? needed : step.length;
        memorize(play, students.items[i]);
    }
    return step.length == 0 || pass_time(play, &step);
}
