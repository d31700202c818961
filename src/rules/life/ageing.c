/* Part A: growing older, naturally or not. */
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

void skip_birthdays(Play *play, Character *character)
{
    character->age.birthday +=
        birthdays_since_counted(play->state, character) * year_of(play->state);
}

void count_birthdays(Play *play, Character *character)
{
    character->age.years = age_years(play->state, character) - character->age.unnatural;
    skip_birthdays(play, character);
}

static int cost_of_entering(const Tables *tables, const Character *character, AgeCategory category)
{
    int64_t share = (int64_t)life_lasting(character) * tables->age.loss_percent[category] / 100;
    int cost = category == AGE_MATURE ? character->life.doubled : (int)share;
    return clamp_int(cost, 0, life_current(character) - 1);
}

void enter_age_categories(Play *play, Character *character, int years)
{
    const Race *race = tables_race(play->tables, character->race);
    while (race && character->age.category < age_category_at(race, years)) {
        character->age.category++;
        Cause cause = character->age.unnatural > 0 ? CAUSE_UNNATURAL_AGE : CAUSE_NATURAL_AGE;
        lose_life(character, cause,
                  cost_of_entering(play->tables, character, character->age.category));
    }
    if (character->age.unnatural == 0)
        character->age.natural_category = character->age.category;
}

/* What his present age does to him: a new category, then death. */
static void take_toll(Play *play, Character *character)
{
    int years = age_years(play->state, character);
    AgeCategory old = character->age.category;
    enter_age_categories(play, character, years);
    age_scores(play, character, old);
    AgeCategory category = character->age.category;
    if (category != old)
        record(play, ENTRY_BIRTHDAY, character, category == AGE_MATURE ? "A1" : "A2",
               "is %s, at %d", AGE_CATEGORY_PHRASES[category], years);
    if (character->age.death > 0 && years >= character->age.death)
        die_soulless(play, character, CAUSE_NATURAL_AGE, "A3", "dies of old age");
}

bool age_unnaturally(Play *play, Character *character, int years)
{
    if (!require_alive(play, character, "be aged"))
        return false;
    int step = play->tables->age.years_per_life;
    int before = character->age.unnatural;
    count_birthdays(play, character);
    character->age.unnatural += years;
    lose_life(character, CAUSE_UNNATURAL_AGE, character->age.unnatural / step - before / step);
    record(play, ENTRY_AGE, character, "A4", "ages %d year%s", years, plural(years));
    take_toll(play, character);
    settle_life(play, character);
    return true;
}

void take_off_unnatural_years(Play *play, Character *character)
{
    character->age.unnatural = 0;
    AgeCategory natural = character->age.natural_category;
    character->age.category = natural;
    return_aged_scores(play, character);
    enter_age_categories(play, character, age_years(play->state, character));
    age_scores(play, character, natural);
}

/* Only a birthday on which something happens is a timer. */
void find_birthday(TimerSearch *search, const Character *character)
{
    const State *state = search->state;
    const Race *race = tables_race(&state->tables, character->race);
    int age = character->age.death;
    if (race && character->age.category < AGE_VENERABLE) {
        int next = race->age_of[character->age.category + 1];
        age = age > 0 ? min_int(age, next) : next;
    }
    if (age == 0)
        return;
    Minute year = year_of(state);
    Minute years_off = age - character->age.unnatural - character->age.years;
    Minute next_birthday = (search->since - character->age.birthday) / year + 1;
    Minute years = years_off > next_birthday ? years_off : next_birthday;
    timer_found(search, (Timer){.fires = character->age.birthday + years * year},
                " has a birthday");
}

void birthday_comes(Play *play, Character *character)
{
    take_toll(play, character);
}
