/* Part A: how old he is. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"

const char *const AGE_CATEGORY_PHRASES[] = {"young", "mature", "middle-aged", "old", "venerable"};

Minute year_of(const State *state)
{
    return unit_minutes(&state->tables, UNIT_YEAR);
}

int birthdays_since_counted(const State *state, const Character *character)
{
    Minute since = state->campaign.minute - character->age.birthday;
    Minute years = since > 0 ? since / year_of(state) : 0;
    return years < LIMIT_TOTAL ? (int)years : LIMIT_TOTAL;
}

bool age_is_known(const Character *character)
{
    return character->race || character->age.years > 0 || character->age.unnatural > 0;
}

int age_years(const State *state, const Character *character)
{
    int uncounted = timers_run(character) && age_is_known(character)
                        ? birthdays_since_counted(state, character)
                        : 0;
    return character->age.years + uncounted + character->age.unnatural;
}

AgeCategory age_category_at(const Race *race, int years)
{
    if (!race)
        return AGE_MATURE;
    AgeCategory category = AGE_YOUNG;
    while (category < AGE_VENERABLE && years >= race->age_of[category + 1])
        category++;
    return category;
}
