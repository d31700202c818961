/* The table of races, as rules L1, L11, K1 and part A use it. */
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

static const struct {
    const char *name;
    int dice, sides, revival;
    int mature, middle, old, venerable, death_dice, death_sides;
} RACES[] = {
    {"human", 2, 6, 1, 15, 45, 60, 90, 2, 20},       {"dwarf", 3, 6, 2, 40, 125, 167, 250, 2, 100},
    {"mul", 2, 6, 1, 15, 40, 53, 80, 1, 10},         {"elf", 3, 12, 4, 100, 175, 233, 350, 4, 100},
    {"half-elf", 2, 8, 2, 15, 62, 83, 125, 3, 20},   {"halfling", 2, 6, 2, 20, 50, 67, 100, 1, 100},
    {"gnome", 3, 8, 3, 60, 100, 133, 200, 3, 100},   {"uldra", 3, 10, 3, 60, 100, 133, 200, 3, 100},
    {"goblin", 1, 6, 1, 12, 20, 27, 40, 1, 20},      {"half-ogre", 2, 6, 1, 15, 45, 60, 90, 2, 20},
    {"hobgoblin", 2, 6, 1, 14, 25, 33, 50, 1, 20},   {"kobold", 2, 6, 1, 12, 48, 62, 95, 2, 20},
    {"lizard-man", 2, 6, 1, 15, 55, 73, 110, 2, 10}, {"orc", 1, 4, 1, 10, 17, 23, 35, 1, 10},
    {"half-orc", 1, 8, 1, 12, 30, 40, 60, 1, 20},
};

#define RACE RACES[_i]
#define ADD_ONE "add One --class fighter:1 --hp 5 --race %s "

TEST_EACH(L1_each_race_has_its_roll, RACES)
{
    int most = RACE.dice * RACE.sides;
    rejected(ADD_ONE "--life-roll %d", RACE.name, RACE.dice - 1);
    assert_contains(rejected(ADD_ONE "--life-roll %d", RACE.name, most + 1),
                    FORMAT("%dd%d", RACE.dice, RACE.sides));
    run(ADD_ONE "--life-roll %d", RACE.name, most);
    sheet("One", "race=%s life.current=%d life.earned=%d", RACE.name, most + 1, most + 1);
}

TEST_EACH(L11_each_race_pays_its_price, RACES)
{
    run(ADD_ONE "--life 10", RACE.name);
    run("kill One");
    run("raise One");
    sheet("One", "life.lost.revival=%d life.current=%d", RACE.revival, 10 - RACE.revival);
}

TEST_EACH(K1_only_a_human_adds_two, RACES)
{
    rejected(ADD_ONE "--luck-roll 5", RACE.name);
    run(ADD_ONE "--luck-roll 4", RACE.name);
    sheet("One", "luck.current=%d luck.cap=null", text_equal(RACE.name, "human") ? 6 : 4);
}

TEST_EACH(A2_each_race_ages_at_its_own_years, RACES)
{
    static const char *const categories[] = {"young", "mature", "middle", "old", "venerable"};
    static const int life[] = {80, 40, 30, 15, 8};
    const int starts[] = {1, RACE.mature, RACE.middle, RACE.old, RACE.venerable};
    run(ADD_ONE "--age 1 --life 80", RACE.name);
    for (int next = 1; next < COUNT_OF(starts); next++) {
        run("advance %d days", ((starts[next] - starts[next - 1]) * 365) - 1);
        sheet("One", "age.category=%s life.current=%d", categories[next - 1], life[next - 1]);
        run("advance 1 day");
        sheet("One", "age.category=%s life.current=%d age.years=%d", categories[next], life[next],
              starts[next]);
    }
}

TEST_EACH(A3_each_race_rolls_its_age_of_death, RACES)
{
    assert_contains(run(ADD_ONE, RACE.name),
                    FORMAT("\"%dd%d\"", RACE.death_dice, RACE.death_sides));
    sheet("One", "age.years=%d age.category=mature", RACE.mature);
    int beyond = number_in("show One", "age.death") - RACE.venerable;
    ck_assert_int_ge(beyond, RACE.death_dice);
    ck_assert(beyond <= RACE.death_dice * RACE.death_sides);
}
