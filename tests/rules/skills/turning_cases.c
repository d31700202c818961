/* P5: who is faced, which row is read, and attempts that can't be made. */
#include "support/cases.h"

static void start_with_a_cleric(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Osk" HUMAN "--class cleric:5 --hp 29 --life 20 --luck 9");
}

FIXTURE(start_with_a_cleric, campaign_finish)

static const Case ROWS[] = {
    {"rules set undead.skeleton.hit_dice 0; add Horror --npc --undead --hd 1 --hp 4",
     "turn Osk Horror", .says = "(no row -)"},
    {"rules set undead.skeleton.hit_dice 0; add Skeleton --npc --undead --hd 1 --hp 4",
     "turn Osk Skeleton --roll 2", .says = "(skeleton T)"},
    {"rules set undead.ghoul.hit_dice 1; add Horror --npc --undead --hd 1 --hp 4",
     "turn Osk Horror --roll 2", .says = "(skeleton T)"},
    {"add Horror --npc --undead --hd 2 --hp 9", "turn Osk Horror --roll 20,2", .says = "(ghoul 4)"},
    {"add Spøkelse --npc --undead --hd 2 --hp 9", "turn Osk Spøkelse --roll 20,2",
     .says = "(ghoul 4)"},
    {"add 'Wraith shadow' --npc --undead --hd 3 --hp 9", "turn Osk Wraith --roll 20,2",
     .says = "(shadow 7)"},
    {"monster add Horror --hd 2 --ac 6 --undead yes --turned-as wight; encounter add Tomb '1 "
     "horror'; encounter run Tomb",
     "turn Osk Horror --roll 20,2", .says = "(wight 10)"},
    {"add Duo --race half-elf --age 30 --death-age 150 --class cleric:5/paladin:4; add Ghoul --npc "
     "--undead --hd 2 --hp 9",
     "turn Duo Ghoul --roll 20,2", .says = "at level 5"},
    {"add Duo --race half-elf --age 30 --death-age 150 --class paladin:4/cleric:5; add Ghoul --npc "
     "--undead --hd 2 --hp 9",
     "turn Duo Ghoul --roll 20,2", .says = "at level 5"},
};

TEST_EACH(p5_the_chart_is_read_by_name_or_by_hit_dice, ROWS)
{
    play_case(&ROWS[_i]);
}

static const Case FACED[] = {
    {"rules set turning.affected 1; add Big --npc --undead --hd 1/2 --hp 4; add Small --npc "
     "--undead --hd 1/4 --hp 2",
     "turn Osk Big,Small", .says = "Small is turned", .omits = "Big is turned"},
    {"add Ghoul --npc --undead --hd 2 --hp 9; add Orc --npc --hd 1 --hp 5",
     "turn Osk Ghoul,Orc --roll 20,2", .says = "Orc isn't marked as undead, and is passed over"},
    {"add Ghoul --npc --undead --hd 2 --hp 9; kill Ghoul", "turn Osk Ghoul",
     .says = "No undead among those", .fails = ERROR_REFUSED},
    {.command = "turn Osk", .says = "There is no fight", .fails = ERROR_REFUSED},
    {"add Ghoul --npc --undead --hd 2 --hp 9; kill Osk", "turn Osk Ghoul", .says = "dead",
     .fails = ERROR_REFUSED},
    {"add Ghoul --npc --undead --hd 2 --hp 9; set Osk luck 0", "turn Osk Ghoul --luck check",
     .says = "Luck", .fails = ERROR_REFUSED},
    {"rules set turning.affected 1; add Big --npc --undead --hd 1 --hp 4; add Small --npc --undead "
     "--hd 1/2 --hp 2",
     "turn Osk Big,Small", .says = "Small is turned", .omits = "Big is turned"},
};

TEST_EACH(p5_only_the_undead_who_still_stand_are_faced, FACED)
{
    play_case(&FACED[_i]);
}

static const Case LEARNING[] = {
    {"add Ran --race human --age 20 --death-age 90 --class ranger:5; item add Ran 'elven chain'; "
     "equip Ran chain",
     "skill set Ran hide 40", .says = "is now 40%", .omits = "for as long as"},
    {.command = "skill add Osk '' --ability wis",
     .says = "1 to 200 characters",
     .fails = ERROR_INPUT},
    {"skill add Osk Herbalism --ability wis", "skill drop Osk Herbalism",
     .says = "loses the proficiency Herbalism"},
    {"add Orc --npc --hd 1 --hp 5", "skill add Orc dagger", .says = "is proficient with the dagger",
     .omits = "slots"},
    {"rules set group.priest.skill_slots 0; rules set group.priest.skill_slot_levels 0",
     "skill add Osk Herbalism --ability wis", .says = "1 nonweapon slots, and Osk has 0"},
    {"skill add Osk Poisons --ability int --secret; skill add Osk Poisons --ability wis --secret",
     "show Osk", .seat = "Osk", .omits = "Poisons"},
    {"skill add Osk Poisons --ability int; skill add Osk Poisons --ability wis --secret",
     "show Osk", .says = "Poisons", .seat = "Osk"},
    {.command = "skill set Osk climb 99", .says = "is now 99%", .omits = "no skill passes"},
    {"add Ran --race human --age 20 --death-age 90 --class ranger:5; item add Ran 'chain mail'; "
     "equip Ran chain",
     "skill set Ran hide 40", .says = "for as long as Ran wears that armor"},
    {"add Vex --race human --age 20 --death-age 90 --class thief:1", "skill raise Vex hide 31",
     .says = "at most 30 points in one skill"},
};

TEST_EACH(p1_learning_keeps_to_its_limits, LEARNING)
{
    play_case(&LEARNING[_i]);
}
