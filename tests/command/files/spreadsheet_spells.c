/* Spellbooks and daily lists in a party's spreadsheet. */
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

#define PC "Name,Race,Class,Level,"
#define WIZARD "\nAnn,human,wizard,5,"
#define CLERIC "\nAnn,human,cleric,1,"

static const struct {
    const char *content, *sheet, *said;
} READINGS[] = {
    {PC "Spellbook,Memorised" WIZARD "Sleep; Web; Fireball,sleep x2; shield",
     "spells.known.length=4 spells.memorized.length=3", ""},
    {PC "Prepared" WIZARD "\"1st: 2x sleep, shield (2)\n2nd: web ×2\"",
     "spells.memorized.length=6 spells.memorized.5=web", ""},
    {PC "Spells Known" WIZARD "\"Invisibility, 10' Radius, Invisibility, Melf's Acid Arrow\"",
     "spells.known.length=3 spells.prepared.length=0", ""},
    {PC "Spells" CLERIC "light", "spells.memorized.0=light", ""},
    {PC "Spells" WIZARD "fireball; haste", "spells.known.length=2 spells.prepared.length=0",
     "Row 2: a daily list is left out"},
    {PC "Spells" WIZARD "sleeep; web", "spells.known.length=1", "Did you mean sleep"},
    {PC "Spells" WIZARD "4/2/1", "spells.known.length=0", "\"4/2/1\" is left out"},
    {PC "Spells" WIZARD "bless", "spells.prepared.length=0", "a priest's spell"},
    {PC "Spells\nAnn,human,fighter,1,sleep", "spells=null", "Ann has no slots"},
    {"Name,HD,Spells\nAnn,7,fireball x2; bless", "spells.memorized.length=3", ""},
};

TEST_EACH(it_is_read_as_people_write_it, READINGS)
{
    assert_contains(printed("import %s", campaign_file("party.csv", READINGS[_i].content)),
                    READINGS[_i].said);
    sheet("Ann", "%s", READINGS[_i].sheet);
}

TEST(a_daily_list_that_is_over_names_its_row_and_level_and_adds_nobody)
{
    const char *path = campaign_file("party.csv", PC "Memorized" WIZARD "fireball x2");
    const char *message = refused(NULL, "import %s", path);
    assert_contains(message, "row 2");
    assert_contains(message, "level 3 has 2 spells for 1 slot");
}

TEST(G3_a_game_without_slots_says_that_it_leaves_them_out)
{
    run("rules set parts.slots off");
    run("rules set parts.mana off");
    assert_contains(printed("import %s", campaign_file("party.csv", PC "Spells" WIZARD "web")),
                    "no memorized spells");
}

TEST(M2_a_wizard_who_pays_mana_gets_his_spellbook_and_no_daily_list)
{
    run("rules game labyrinth");
    run("import %s --luck 5", campaign_file("party.csv", PC "Spells" WIZARD "web"));
    sheet("Ann", "spells.known.0=web spells.prepared=[]");
    assert_contains(printed("sheet Ann --format html"), "web");
}
