/* Spreadsheets as tables really keep them. */
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

static const char *saved(const char *content)
{
    return campaign_file("party.csv", content);
}

#define PC "Name,Race,Class,"
#define ANN "\nAnn,human,fighter,"

static const struct {
    const char *content, *options, *sheet, *said;
} READINGS[] = {
    /* Headings. */
    {PC "Strength (STR),Wisdom Score,DEX (mod)" ANN "16 (+2),9,1", "", "scores.str=16 scores.wis=9",
     "Ignored column: DEX (mod)."},
    {PC "Str,Dex" ANN "18(76),+2", "", "strength_percent=76", "dex \"+2\" is left out"},
    {PC "HP,Current HP" ANN "9,4", "", "hp.current=4 hp.max=9", ""},
    {PC "Level,Gold" ANN "3rd,\"1,200 gp\"", "", "classes.0.level=3 gold=1200", ""},
    {PC "Death,Wands,Paralysis,Breath,Spells" ANN "3,4,5,6,7", "",
     "saves.poison=3 saves.petrify=5 saves.spell=7", ""},
    {"Henchman,Race/Class\nAnn,Half-elf Thief 2", "", "race=half-elf classes.0.level=2", ""},
    {"Name,Class/Level\nAnn,Thief 2", "--race elf", "classes.0.level=2", ""},
    {PC "Notes" ANN "\"Owes\nOsk\"", "", "notes='Owes Osk'", ""},
    /* What the sheet lacks. */
    {"Name,Class,Level\nAnn,thief,2", "--race human --gold 7", "race=human gold=7", ""},
    {"Name,Race,Level\nAnn,elf,2", "--race human --class thief", "race=elf classes.0.level=2", ""},
    {"Name,HP\nAnn,4", "--npc --undead", "npc=true undead=true", ""},
    {"Name,HP,Undead\nAnn,4,no", "--npc --undead", "undead=false", ""},
    {"Name,Class,Level\nAnn,Elf,2", "--race human", "race=elf classes.1.level=2",
     "read as elf fighter/wizard"},
    {PC "XP" ANN "\"18,500\"", "", "classes.0.level=5", "is read as level 5"},
    {PC "XP\nAnn,elf,fighter/thief,5000", "", "classes.0.level=2 classes.1.level=3", "level 2/3"},
    /* Gear. */
    {PC "Equipment" ANN "\"Sword, +1; 6 torches, 50 feet of ropes\nsack (oil, rags), arrow x20\"",
     "", "gear.length=5 gear.1.name=torches gear.1.count=6 gear.2.count=1 gear.4.count=20",
     "Sword, +1"},
    {PC "Item 1,Item 2,Item #3,Item Weight" ANN "\"Lantern, hooded\",-,spikes (12),3", "",
     "gear.length=2 gear.1.count=12", "Ignored column: Item Weight."},
    {PC "Feats" ANN "Alertness", "", "feats.length=1", ""},
    {PC "Height,Gear" ANN "5'10\",12\" dagger", "", "gear.0.count=1", "12\" dagger"},
    /* Armor Class. */
    {PC "AC" ANN "18", "--ascending", "ac=2", ""},
    {PC "AC" ANN "12", "--descending", "ac=12", ""},
    {PC "AAC" ANN "15", "", "ac=5", ""},
    {PC "AC,AAC" ANN "6,13", "", "ac=6", ""},
    {PC "AC" ANN "11\nBo,elf,thief,7\nCy,elf,thief,6", "", "ac=11", ""},
    /* Monsters. */
    {"Monster,HD,AC,THAC0,XP,Intelligence\nAnn,4 or 8,5 (10),17 [+2],175,Low (5-7)", "",
     "npc=true ac=5 thac0=17", "experience \"175\" is left out"},
    {"Name,HD,Attacks,Damage\nAnn,3,1,Special or 1-2", "", "attacks.0=1d2", "is read as 1-2"},
    {"Name,HD,Attacks,Damage\nAnn,3,0,0", "", "attacks.length=0", ""},
    {"Name,HD\nAnn,9+20\nBo,Special", "--npc --hp 1", "status=up", "9d8"},
    /* Layout. */
    {"Name,Bo,Ann\nRace,elf,dwarf\nClass,thief,fighter\nGold,,\"1,200\"", "",
     "race=dwarf gold=1200", "down the side"},
    {PC "Gold" ANN "5\nTotal,,,5\n,,Average:,5", "", "gold=5", "Row 3: \"Total\" is passed over"},
    {PC "Gold\nThe living" ANN "5\n,,,0", "", "gold=5", "Row 2: \"The living\" is passed over"},
    {"```csv\n" PC "Gold" ANN "5\n```\n", "", "gold=5", ""},
    {"# Party\n\n| **Name** | Race | Class | Motto | Gold |\n|:--|---|---|---|--:|\n"
     "| [[Ann]] | elf | *thief* | \"Do \\| die | 5 |\n\nLoot:\n\n| What | Worth |\n|-|-|\n| gem | "
     "9 |",
     "", "race=elf gold=5", "\"gem\" is passed over"},
    {"Name,HD,HP\nAnn,2,7\n\n" PC "Gold\nBo,elf,thief,5", "", "hp.max=7", "Bo joins"},
};

TEST_EACH(a_sheet_is_read_as_it_was_meant, READINGS)
{
    assert_contains(printed("import %s %s", saved(READINGS[_i].content), READINGS[_i].options),
                    READINGS[_i].said);
    sheet("Ann", "%s", READINGS[_i].sheet);
}

static const struct {
    const char *attacks, *damage, *read, *said;
} ATTACKS[] = {
    {"3", "1d4", "1d4,1d4,1d4", ""},
    {"3", "1d3/1d3/1d6", "1d3,1d3,1d6", ""},
    {"3", "1d3(x2)/1d6", "1d3,1d3,1d6", ""},
    {"2", "1d8x2", "1d8,1d8", ""},
    {"2 claws/1 bite", "1d2/1d6+1", "1d2,1d2,1d6+1", ""},
    {"\"2 × claw (1d4), bite (1d8)\"", "", "1d4,1d4,1d8", ""},
    {"1", "2d4 or by weapon", "2d4", "is read as 2d4"},
    {"3", "1d4/1d6", "1d4,1d6", "is read as 1d4,1d6"},
    {"3/2", "1d8", "1d8", "\"3/2\" with damage"},
    {"1", "By weapon", NULL, "is left out"},
    {"3", "", NULL, "attacks \"3\" is left out"},
    {"", "5", NULL, "damage \"5\" is left out"},
};

TEST_EACH(a_number_of_attacks_is_never_taken_for_damage, ATTACKS)
{
    const char *csv =
        FORMAT("Name,HD,Attacks,Damage\nImp,2,%s,%s", ATTACKS[_i].attacks, ATTACKS[_i].damage);
    assert_contains(printed("import %s", saved(csv)), ATTACKS[_i].said);
    Words each = ATTACKS[_i].read ? words_cut(&test_arena, ATTACKS[_i].read, ',') : (Words){0};
    sheet("Imp", "attacks.length=%d", each.count);
    for (int i = 0; i < each.count; i++)
        sheet("Imp", "attacks.%d=%s", i, each.items[i]);
}

TEST(a_weapons_two_dice_are_one_attack)
{
    run("import %s", saved(PC "Damage" ANN "1d8/1d12"));
    sheet("Ann", "attacks.length=1 attacks.0=1d8");
}

static const struct {
    const char *content, *message;
} DOUBTS[] = {
    {PC "AC" ANN "18", "--ascending"},
    {PC "AC" ANN "12\nBo,elf,thief,13\nCy,elf,thief,9", "row 3: Its Armor Class of 13"},
    {"Name,Class\nAnn,thief", "--race human"},
    {PC "XP" ANN "lots", "no level"},
    {PC "Gear" ANN "#REF!", "formula"},
    {"Name,HD,Damage\nImp,2,6-Jan", "made a date"},
    {PC "Eyes" ANN "\"blue\nBo,elf,thief,\"red\"\n", "row 2: A quote"},
};

TEST_EACH(what_is_in_doubt_is_named_and_nothing_is_imported, DOUBTS)
{
    assert_contains(rejected("import %s", saved(DOUBTS[_i].content)), DOUBTS[_i].message);
    campaign("characters.length=0");
}

TEST(an_ascending_campaign_doubts_a_descending_sheet)
{
    run("rules set combat.ascending_ac yes");
    const char *path = saved(PC "AC" ANN "3");
    assert_contains(rejected("import %s", path), "--descending");
    assert_contains(printed("import %s --descending", path), "Ann");
    assert_contains(printed("sheet Ann"), "17");
}

TEST(a_bestiarys_comma_becomes_brackets)
{
    assert_contains(printed("import %s", saved("Name,HD\n\"Bear, Black\",3")),
                    "Bear (Black) enters play");
}

TEST(gear_goes_with_its_owner_in_one_undo)
{
    run("import %s", saved(PC "Gear" ANN "rope\nAnna,elf,thief,--oil"));
    sheet("Anna", "gear.length=1 gear.0.name=--oil");
    run("undo");
    campaign("characters.length=0");
}

TEST(the_ledgers_csv_tells_excel_that_it_is_utf8)
{
    ck_assert(text_starts_with(printed("export --format csv"), "\xEF\xBB\xBFid,at,"));
}
