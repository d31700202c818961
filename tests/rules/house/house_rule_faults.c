/* House rules that can't be adopted, and what is said about them. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *command, *message;
} FAULTS[] = {
    {"set hp.deadat 3", "Did you mean hp.dead_at?"},
    {"set race.dwraf.life 3", "race.dwarf.life"},
    {"set race.dwarf.name elf", "no setting"},
    {"set hp.bleed 0", "from 1 to 1000"},
    {"set hp.monsters_bleed perhaps", "on or off"},
    {"set luck.system chaos", "labyrinth"},
    {"set race.elf.life d1!", "race.elf.life"},
    {"set race.elf.life ''", "can't be empty"},
    {"set race.elf.old 100", "ages must rise"},
    {"set race.elf.death_age 50", "maturity"},
    {"set life.fade_days 1d3-1", "above 0"},
    {"set class.thief.group rouge", "no group"},
    {"set class.thief.xp 5,4", "4 follows 5"},
    {"set class.thief.needs LUK 3", "class.thief.needs"},
    {"set group.rogue.wand 1,2", "must match"},
    {"set group.rogue.save_levels 2,5,9,13,17,21", "level 1"},
    {"set level.con_dice 4,6", "one number more"},
    {"set ability.pool 99", "shared out"},
    {"change 'lineage.hill.profile=STR 3'", "leaves out DEX"},
    {"change 'hp.bleed=2; hp.bleed=3'", "twice"},
    {"add race dwarf", "already"},
    {"add race a.b", "name"},
    {"add race ogre --like orge", "no race"},
    {"add weapon axe", "lineage"},
    {"remove race ogre", "no race"},
    {"remove group rogue", "still names it"},
    {"remove weapon axe", "lineage"},
    {"add race ''", "name"},
    {"add race a-name-of-more-than-thirty-six-bytes-in-all", "36 bytes"},
    {"change 'race.elf.colour=green'", "no setting"},
    {"change 'race.elf.remove=perhaps'", "on or off"},
    {"change 'race.ogre.remove=yes'", "no race"},
    {"change 'race.orc.remove=yes; race.orc.life=2d6'", "just been removed"},
    {"change 'race.orc.like=orge'", "no race"},
    {"change 'race.ogre.mature=old'", "lacks life"},
    {"change 'lineage.hill.least=STR 9'", "lacks profile"},
    {"change 'hp.bleed=0; hp.rest_hours=0'", "hp.rest_hours"},
    {"set class.thief.xp 5,many", "Each number"},
    {"set group.rogue.save_levels ''", "1 to 200 numbers"},
    {"set group.rogue.save_levels 1,5", "must match"},
    {"set use.hit.effect 'a\tb'", "no tabs"},
    {"set race.elf.life 1d4-5", "always below 0"},
    {"set ability.pool 20", "shared out"},
};

TEST_EACH(a_faulty_change_names_its_cause, FAULTS)
{
    assert_contains(rejected("rules %s", FAULTS[_i].command), FAULTS[_i].message);
}

TEST(a_text_and_a_list_have_their_limits)
{
    assert_contains(rejected("rules set use.hit.effect %0*d", LIMIT_LABEL + 1, 0), "at most 200");
    Text numbers = {.arena = &test_arena};
    for (int number = 1; number <= LIMIT_LIST + 1; number++)
        text_join(&numbers, ",", "%d", number);
    assert_contains(rejected("rules set class.thief.xp %s", text_string(&numbers)), "1 to 200");
}

TEST(a_kind_has_only_so_many_rows)
{
    Text rows = {.arena = &test_arena};
    for (int row = 0; row < LIMIT_LIST; row++)
        text_add(&rows, "spell.new-%d.life = 1\n", row);
    assert_contains(rejected("rules import %s", campaign_file("rows.ini", text_string(&rows))),
                    "can have 200");
}

TEST(of_many_faults_the_first_are_explained_the_next_placed_and_the_rest_counted)
{
    Text lines = {.arena = &test_arena};
    for (int line = 1; line <= 300; line++)
        text_add(&lines, "spell.new-%d.life = lots\n", line);
    const char *message =
        rejected("rules import %s", campaign_file("faults.ini", text_string(&lines)));
    assert_contains(message, "line 1, spell.new-1.life: ");
    assert_contains(message, "line 35, spell.new-35.life.\n");
    assert_contains(message, "There are more after those.");
}

TEST(S1_a_lineage_cannot_demand_more_than_it_allows)
{
    run("rules add lineage hill");
    run("rules change 'lineage.hill.least=STR 9; lineage.hill.most=STR 9'");
    assert_contains(rejected("rules set lineage.hill.most STR 8"), "at least 9 and at most 8");
}

TEST(H2_monsters_stop_bleeding_by_rule_only_if_that_kills_none)
{
    run("rules set hp.monsters_bleed on");
    run("add Orc --npc --hp 5");
    run("damage Orc 6");
    sheet("Orc", "status=bleeding");
    assert_contains(refused(NULL, "rules set hp.monsters_bleed off"), "hp.monsters_bleed");
}

TEST(removing_and_copying_can_be_said_twice)
{
    static const char CHANGE[] = "rules change 'race.ogre.like=orc; race.orc.remove=yes'";
    run("%s", CHANGE);
    assert_contains(printed("%s", CHANGE), "stay as they are");
    assert_contains(printed("rules change 'race.ogre.remove=no'"), "stay as they are");
}

TEST(a_row_that_exists_is_not_copied_over)
{
    assert_contains(printed("rules change 'race.ogre.like=orc; race.elf.like=ogre'"),
                    "race.elf exists already");
}

TEST(a_new_row_with_a_bad_value_is_not_also_said_to_lack_it)
{
    const char *message = rejected("rules change 'spell.gate.life=lots'");
    assert_contains(message, "spell.gate.life");
    ck_assert_ptr_null(strstr(message, "lacks"));
}
