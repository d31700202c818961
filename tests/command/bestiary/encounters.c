/* Prepared encounters: N4, and `encounter import`. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define HOUNDS "2 bone hounds (AC 6; HD 2+1; hp 10, 4; #AT 1; Dmg 2-8; ML 12)"

static const char *saved(const char *content)
{
    return campaign_file("adventure.md", content);
}

TEST(an_encounter_is_out_of_play_until_it_is_run)
{
    run("encounter add Crypt '2 ghouls and a wight' --treasure '40 gp'");
    rejected("show Wight");
    run("encounter run crypt");
    campaign("fight.round=1");
    sheet("Ghoul 2", "ac=6");
    run("round");
    run("encounter run crypt");
    campaign("fight.round=2");
    sheet("Ghoul 4", "ac=6");
    run("encounter drop crypt");
    ck_assert_int_eq(number_in("encounter list", "length"), 0);
}

TEST(the_dm_is_told_of_foes_who_follow_from_the_last_room)
{
    run("encounter add Hall '3 skeletons'");
    run("encounter add Pool '2 ghouls'");
    ck_assert_ptr_null(strstr(printed("encounter run hall"), "from before"));
    run("damage 'Skeleton 1' 99");
    run("fight end");
    assert_contains(printed("encounter run pool"), "Skeleton 2,Skeleton 3");
    run("retire 'Skeleton 2,Skeleton 3'");
    ck_assert_ptr_null(strstr(printed("encounter run hall"), "from before"));
}

TEST(an_unknown_monster_is_named)
{
    assert_contains(rejected("encounter add Crypt '2 ghoul, 3 xyzzy'"), "xyzzy");
}

static const char *const HABITS[] = {
    "# Tomb\n\n## 1. Stair\nEmpty.\n\n## 2. Kennel\nIt stinks.\n\n" HOUNDS "\n\nTreasure: 40 gp\n",
    "## 2. Kennel\r\nIt stinks.\r\n\r\n- " HOUNDS "\r\n\r\n### Treasure:\r\n\r\n40 gp\r\n",
    "1. Stair\nEmpty.\n\n2. KENNEL: It stinks. " HOUNDS ". Treasure: 40 gp\n",
    "Kennel\n------\nIt stinks.\n\n" HOUNDS "\n\n**Treasure:** 40 gp\n",
    "KENNEL\nIt stinks.\n\n" HOUNDS "\nLoot: 40 gp",
};

TEST_EACH(an_adventure_reads_as_people_write_it, HABITS)
{
    assert_contains(printed("encounter import %s", saved(HABITS[_i])), "1 encounter imported");
    run("encounter show kennel");
    answer("'notes=It stinks.' monsters.length=1 'monsters.0.number=\"2\"' 'treasure=40 gp'");
    run("encounter run kennel");
    sheet("Bone hound 1", "ac=6 hp.max=10");
    sheet("Bone hound 2", "hp.max=4");
}

TEST_EACH(an_areas_treasure_is_not_its_last_monsters_note, HABITS)
{
    run("encounter import %s", saved(HABITS[_i]));
    run("encounter run kennel");
    ck_assert_ptr_null(strstr(printed("show 'Bone hound 1'"), "40 gp"));
}

TEST(a_monster_keeps_its_own_notes_beside_the_areas_treasure)
{
    run("encounter import %s",
        saved("## Kennel\n\n1 hound (AC 6; HD 2; AL CE)\n\nTreasure: 40 gp; a jade collar.\n"));
    run("encounter run kennel");
    const char *shown = printed("show hound");
    assert_contains(shown, "AL: CE");
    ck_assert_ptr_null(strstr(shown, "40 gp"));
    ck_assert_ptr_null(strstr(shown, "jade"));
}

TEST(importing_twice_neither_doubles_nor_replaces)
{
    const char *path = saved(HABITS[0]);
    run("encounter import %s", path);
    assert_contains(printed("encounter import %s", path), "1 here already");
    run("encounter set kennel --treasure '9 cp'");
    assert_contains(printed("encounter import %s", path), "are kept: 2. Kennel");
    assert_contains(run("encounter show kennel"), "9 cp");
    run("encounter import %s --yes", path);
    run("encounter list");
    answer("length=1 0.monsters.length=1 '0.treasure=40 gp'");
}

static const char *const FAULTS[][2] = {
    {"## Kennel\n" HOUNDS "\n## Well\nMist (AC 4; MV 6; Dmg 1-4; ML 9)\n", "Line 4 (Mist)"},
    {HOUNDS "\n", "No heading"},
    {"## Stair\nEmpty.\n", "Hit Dice"},
};

TEST_EACH(a_fault_is_named_and_nothing_is_imported, FAULTS)
{
    assert_contains(rejected("encounter import %s", saved(FAULTS[_i][0])), FAULTS[_i][1]);
}

TEST(the_example_adventure_plays)
{
    assert_contains(printed("encounter import examples/adventure.md"), "4 encounters imported");
    run("encounter run warden");
    sheet("Wight", "hp.max=24 undead=true");
    run("attack Wight Brom --roll 19,3");
    sheet("Brom", "classes.0.effective=4");
}

static const char *const CHANGES_TOLD[][2] = {
    {"put crypt wight", "\"Crypt\" gains 1 Wight"},
    {"set crypt --monsters '3 orcs'", "\"Crypt\" now has 3 Orc"},
    {"set crypt --treasure ''", "\"Crypt\" holds no treasure"},
    {"set crypt --treasure '9 cp' --notes Damp", "\"Crypt\" holds 9 cp and has new notes"},
};

TEST_EACH(a_change_to_an_encounter_tells_only_what_is_new, CHANGES_TOLD)
{
    run("encounter add Crypt '2 ghouls' --treasure '40 gp'");
    assert_contains(printed("encounter %s", CHANGES_TOLD[_i][0]), CHANGES_TOLD[_i][1]);
}

TEST(an_import_tells_of_each_rooms_monsters_once)
{
    const char *told = printed("encounter import examples/adventure.md");
    assert_contains(told, "gains 2 Bone hound");
    ck_assert_ptr_null(strstr(told, "is changed"));
}

TEST(a_numbered_room_without_monsters_is_named)
{
    const char *file = saved("# The Tomb\n## 1. Stair\nForty steps.\n## 2. Kennel\n" HOUNDS);
    assert_contains(printed("encounter import %s", file), "and so no encounter: 1. Stair.");
}
