/* Weapons, armor, skills and coins in a party's spreadsheet. */
#include "support/campaign.h"

static void start_falgorna(void)
{
    campaign_start();
    run("rules game falgorna --yes");
}

FIXTURE(start_falgorna, campaign_finish)

static const char *saved(const char *content)
{
    return campaign_file("party.csv", content);
}

#define PC "Name,Race,Class,"
#define ANN "\nAnn,human,fighter,"
#define THIEF "\nAnn,human,thief,"

static const struct {
    const char *content, *sheet, *said;
} READINGS[] = {
    /* Weapons. */
    {PC "Weapons" ANN "long sword +1; dagger x2",
     "weapons.length=2 weapons.0.damage=1d8+1 gear.1.count=2", ""},
    {PC "Weapon,Weapon 2" ANN "\"Sword, short\",long bow (20 arrows)",
     "weapons.0.damage=1d6 gear.length=3 gear.2.count=20", ""},
    {PC "Weapon 1,Weapon 2" ANN "-,dagger (3)", "weapons.0.damage=1d4 gear.0.count=3", ""},
    {PC "Weapon" ANN "2 handed sword", "weapons.0.damage=1d10 gear.0.count=1", ""},
    {PC "Weapon" ANN "Grudge (2d6)", "weapons.0.damage=2d6", ""},
    {PC "Weapon" ANN "mace 1d6+4", "weapons.0.damage=1d6+1", "with the catalogue's damage"},
    {PC "Weapon" ANN "frying pan", "weapons.length=0 gear.length=1",
     "Row 2: the weapon \"frying pan\" is read as plain gear"},
    /* Armor. */
    {PC "Armour,Shield" ANN "Chain,yes", "ac=4", ""},
    {PC "Armor,Shield" ANN "none,+1", "ac=8 gear.length=1", ""},
    {PC "Armor,Shield" ANN "leather (AC 8),FALSE", "ac=8 gear.length=1", ""},
    {PC "Armor,Shield" ANN ",small", "ac=9 gear.0.name='small shield'", ""},
    {PC "Armor" ANN "chain mail +1 & shield", "ac=3 gear.length=2", ""},
    {PC "AC,Armor,Shield" ANN "2,chain mail,yes", "ac=2", "though what he wears gives 4"},
    {PC "AC,Armor,Shield" ANN "4,chain mail,yes", "ac=4", ""},
    {PC "AC,Shield" ANN "6,yes", "ac=6", ""},
    {PC "Gear" ANN "\"plate mail, leather (worn)\"", "ac=8", ""},
    /* Coins. */
    {PC "PP,GP,EP,SP,CP" ANN "1,\"1,200\",0,4,5",
     "coins.pp=1 gold=1200 coins.ep=0 coins.sp=4 coins.cp=5", ""},
    {PC "Gold" ANN "3gp 4sp", "gold=3 coins.sp=4", ""},
    {PC "Gold" ANN "2.5", "gold=2 coins.sp=5", ""},
    {"Name;Race;Class;Gold\nAnn;human;fighter;2,5", "gold=2 coins.sp=5", ""},
    {PC "Money" ANN "\"1,200 gp, 4 sp\"", "gold=1200 coins.sp=4", ""},
    {PC "Silver,Gear" ANN "7,\"rope, 30 gp\"", "coins.sp=7 gold=30 gear.length=1", ""},
    {PC "SP" ANN "7", "coins.sp=0", "Ignored column: SP."},
    /* Skills. */
    {PC "Armor,Hide in Shadows,Climb Walls" THIEF "leather,35%,0.85",
     "skills.hide=35 skills.climb=85", ""},
    {PC "PP,OL,F/RT,MS,HS,DN,CW,RL,PP,GP" THIEF "30,31,32,33,34,35,86,0,2,9",
     "skills.pick-pockets=30 skills.traps=32 skills.climb=86 coins.pp=2 gold=9", ""},
    {PC "Thief Skills" THIEF "\"Open Locks 40%, MS: 25\"",
     "skills.open-locks=40 skills.move-silently=25", ""},
    {PC "Hide %,Climb %" ANN "0%,0%", "skills={}", ""},
    /* Proficiencies. */
    {PC "Weapon,Weapon Proficiencies" ANN "long sword,\"dagger, mace\"", "weapons.0.thac0=22", ""},
    {PC "Weapon,Proficiencies,Specialist" ANN "long sword,longsword,Long Sword",
     "weapons.0.thac0=19 weapons.0.rate=3/2", ""},
    {PC "Weapon,Specialist" ANN "long sword +1,yes", "weapons.0.thac0=18", ""},
    {PC "Weapon" ANN "long sword (specialist)", "weapons.0.damage=1d8+2", ""},
    {PC "WIS,NWPs" ANN "12,\"riding (WIS +3), Cooking\"", "skills.riding=15 abilities=Cooking",
     "a note among his abilities"},
    {PC "Weapon" ANN "dagger x2 (specialist)", "weapons.0.damage=1d4+2 gear.0.count=2", ""},
    {PC "Weapon,Specialist" ANN "Grudge (2d6),yes", "weapons.0.damage=2d6+2", ""},
    {PC "Weapon Proficiencies" ANN "katana", "abilities=katana", "a note among his abilities"},
    {PC "Specialist\nAnn,elf,wizard,Illusion", "abilities='specialist: Illusion'", ""},
    /* Size. */
    {"Name,HD,Size\nAnn,2,L (12' long)", "size=L", ""},
    {"Name,HD,Size\nAnn,2,Varies", "size=null", "size \"Varies\" is left out"},
};

TEST_EACH(an_outfit_is_read_as_it_was_meant, READINGS)
{
    assert_contains(printed("import %s", saved(READINGS[_i].content)), READINGS[_i].said);
    sheet("Ann", "%s", READINGS[_i].sheet);
    run("undo");
    rejected("show Ann");
}

#define BO "\nBo,elf,thief,"

static const struct {
    const char *content, *message;
} FAULTS[] = {
    {PC "Hide" THIEF "20" BO "good", "Its hide must be a percentage"},
    {PC "Silver" ANN "2" BO "lots", "Its sp must be a whole number"},
    {PC "Money" ANN "2" BO "3 ducats", "ducats"},
    {PC "Weapons" ANN "mace" BO "\033[32mdagger", "a control character"},
    {PC "Specialist" ANN "no" BO "yes", "with no weapon"},
};

TEST_EACH(a_fault_names_its_row_and_nothing_is_imported, FAULTS)
{
    const char *message = rejected("import %s", saved(FAULTS[_i].content));
    assert_contains(message, "because of row 3");
    assert_contains(message, FAULTS[_i].message);
    campaign("characters.length=0");
}
