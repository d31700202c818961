#include <string.h>

#include "summary.h"

typedef struct {
    const char *text, *summary;
} Example;

static const Example LINES[] = {
    {"Heath dog XP: 20 HD: 2 AC: 7", "Heath dog: AC 7, HD 2, XP 20"},
    {"Heath dog: Armor Class - 7, Hit Dice - 2, Morale - 8", "Heath dog: AC 7, HD 2, ML 8"},
    {"Heath dog: AC - 1; HD 2; bite 1d6; XP 1.5k", "Heath dog: AC -1, HD 2, 1d6"},
    {"In a web lurk three spiders (AC 4, HD 4)", "3 Spider: AC 4, HD 4"},
    {"Rat priest: Init +1; Atk knife +2 melee (1d4+1); AC 9; HD 2d8",
     "Rat priest: AC 9, HD 2, 1d4+1"},
    {"Grave worm AC6 HD3+1 #AT2 D1-4/1-4 ML9", "Grave worm: AC 6, HD 3+1, 1d4/1d4, ML 9"},
    {"Fen drake (AC O; HD 9; D l-8/2-2O; ML 1O)", "Fen drake: AC 0, HD 9, 1d8/2d10, ML 10"},
    {"Slate dog: AC 3; HD 4; Dmg 1-6/1-\n6; XP 1,\n400; ML Elite 14",
     "Slate dog: AC 3, HD 4, 1d6/1d6, ML 14, XP 1400"},
    {"Briar cat: AC 5; HD 4; Att [2 × claw (1d4), 1 × bite (1d8)] or howl",
     "Briar cat: AC 5, HD 4, 1d4/1d4/1d8"},
    {"Briar cat: AC 5; HD 4; #AT 2 claws + 1 bite; Dmg 1 to 4, 1d8 - 1",
     "Briar cat: AC 5, HD 4, 1d4/1d4/1d8-1"},
    {"Briar cat: AC as chain, HD 4, Dmg d8", "Briar cat: HD 4, 1d8"},
    {"3 Bog hounds (AC 6; MV 15; HD 2+1; hp 10, 6, 4; #AT 3; Dmg 1-2/1-2/2-8; ML 12; XP 120 each)",
     "3 Bog hound: AC 6, HD 2+1, 1d2/1d2/2d4, ML 12, XP 120"},
    {"Fen rats (12): AC 7; MV 12”; HD ½; hp 2 each; #AT 1: D 1–3; ML unsteady (6); XP 7 each.",
     "12 Fen rat: AC 7, HD 1/2, 1d3, ML 6, XP 7"},
    {"Salt imp: AC 5 [14], HD 3* (13hp), Att 2 × claw (1d4), THAC0 17 [+2], SV D12 W13 P14 B15 "
     "S16, ML 9, TT D",
     "Salt imp: AC 5, HD 3, THAC0 17, 1d4/1d4, ML 9"},
    {"Cairn hag: HD 5; AC 4[15]; Atk 2 claws (1d4), bite (1d6); Move 12; Save 12; CL/XP 7/1,600",
     "Cairn hag: AC 4, HD 5, 1d4/1d4/1d6, XP 1600"},
    {"Mud eel [AC: 8 | HD: 6 | ATK: 1 bite | DMG: 1d12 | ML: 8 | A chief has AC 4 and HD 9. ]",
     "Mud eel: AC 8, HD 6, 1d12, ML 8"},
    {"dust crab ac 4 hd 3 att 2 dmg 1d6 mv 6 ml 8", "Dust crab: AC 4, HD 3, 1d6/1d6, ML 8"},
    {"3 mud imps: 2 HD, AC 6, 1 attack, 1d6 damage, ML 7", "3 Mud imp: AC 6, HD 2, 1d6, ML 7"},
    {"Ash hound, 5 HD: AC 4, HD 5, Dam 1d6", "Ash hound, 5 HD: AC 4, HD 5, 1d6"},
    {"Moor hounds (1d4+1): Int Semi; AC 4; HD 3+3", "1d4+1 Moor hound: AC 4, HD 3+3"},
    {"Vine horror | AC 6 | HD 4+1 | 2 x vine (1d6) | ML 12",
     "Vine horror: AC 6, HD 4+1, 1d6/1d6, ML 12"},
    {"Ice newt: AAC 14, HD 1-1", "Ice newt: AC 5, HD 1-1"},
    {"2 reed wives (AC 7, HD I, #AT I, D l-6, Save F I, ML 7)",
     "2 Reed wife: AC 7, HD 1, 1d6, ML 7"},
    {"4. A cell with 2d6 **jailers** in it (HD 1 AC 7 1d6 F1 ML 8) and 1 **mole** (HD2 AC5 "
     "1d4/1d4).",
     "2d6 Jailer: AC 7, HD 1, 1d6, ML 8 | 1 Mole: AC 5, HD 2, 1d4/1d4"},
    {"Six reed men (AC 7; HD 1;\nD 1-6) dice here with their chief (AC 5, 3 HD, 17 hp, dmg 1d8+1).",
     "6 Reed man: AC 7, HD 1, 1d6 | Chief: AC 5, HD 3, 1d8+1"},
    {"Mire toads, 4 (Their vital stats are HD 2d8, AC 9, HP 9, 7, 6, 5. They attack with two claws "
     "for 1d4 damage.)",
     "4 Mire toad: AC 9, HD 2, 1d4/1d4"},
    {"The door is locked. Treasure: 20 gp. It does 1d6 damage at 3 paces.", ""},
};

TEST_EACH(N2_a_stat_line_is_read_in_any_edition, LINES)
{
    ck_assert_str_eq(summary_of(LINES[_i].text), LINES[_i].summary);
}

static const Example BLOCKS[] = {
    {"Source,Type,Critter,AC,HD\nMine,Fish,Eel,7,2\n,,Total,7,2", "Eel: AC 7, HD 2"},
    {"Type,AC,HD,Haunt\nEel,7,2,Fens", "Eel: AC 7, HD 2"},
    {"Lurker\nArmor Class ...... 6\nHit Dice ......... 10", "Lurker: AC 6, HD 10"},
    {"Spore bat\nHIT DICE: 3 to 5\nARMOR CLASS: 6\nTHAC0: 3-4 HD: 17\n5 HD: 15\nXP VALUE: 3 HD: "
     "65\n4 HD: 120",
     "Spore bat: AC 6, HD 3, THAC0 17, XP 65"},
    {"Name,AC,HD,HD Mod\nEel,7,2,1\nRat,8,1,-1\nOwl,6,3,0",
     "Eel: AC 7, HD 2+1 | Rat: AC 8, HD 1-1 | Owl: AC 6, HD 3"},
    {"Bog Lurcher\nArmor Class: 6    No. Appearing: 1-6 (2-16)\nHit Dice: 2*    Save As: Fighter: "
     "2\n"
     "Move: 90' (30')    Morale: 9\nAttacks: 2 claws/1 bite    Treasure Type: B\nDamage: 1-3 each",
     "Bog Lurcher: AC 6, HD 2, 1d3/1d3/1d3, ML 9"},
    {"PIT STALKER\r\nFREQUENCY: Rare\r\nARMOR CLASS: -1\r\nHIT DICE: 6 + 6\r\nNO. OF ATTACKS: 3\r\n"
     "DAMAGE/ATTACK: 2-5/2-5/\r\n2-12\r\nLEVEL/X.P. VALUE: VI/525 + 8/hp\r\n"
     "AL-QIRR\r\nFREQUENCY: Rare\r\nARMOR CLASS: 3\r\nHIT DICE: 1",
     "PIT STALKER: AC -1, HD 6+6, 1d4+1/1d4+1/2d6, XP 525 | AL-QIRR: AC 3, HD 1"},
    {"Ash Wolf\nNo. Enc.: 1d4\nArmor Class: 6\nHit Dice: 4 + 1\nAttacks: 3 (2 claws, "
     "bite)\nDamage: 1d3/1d3/2d4",
     "Ash Wolf: AC 6, HD 4+1, 1d3/1d3/2d4"},
    {"### Night Heron\nA grey bird.\n\n| Armour Class | 7 [12] |\n| --- | --- |\n| Hit Dice | 2 "
     "(9hp) |\n| Morale | 7 |",
     "Night Heron: AC 7, HD 2, ML 7"},
    {"Eel\nAC: 7\nHD: 2\nXP:\nOwl\nAC: 6\nHD: 1\nOWL, MONSTER: AC 5; HD 3",
     "Eel: AC 7, HD 2 | Owl: AC 6, HD 1 | OWL, MONSTER: AC 5, HD 3"},
    {"**Gloom Ape**\n*Large beast*\n**Armor Class:** 6\n**Hit Dice:** 4\nName: Peat Man\nAC: "
     "7\nHD: 2",
     "Gloom Ape: AC 6, HD 4 | Peat Man: AC 7, HD 2"},
    {"Book Worm\nAC 7\nHD 1\n\nAttack Dog: AC 6, HD 2",
     "Book Worm: AC 7, HD 1 | Attack Dog: AC 6, HD 2"},
    {"Night Heron\nArmour Class\n7 [12]\nHit Dice\n2 (9hp)\nAttacks\n1 × beak (1d6)",
     "Night Heron: AC 7, HD 2, 1d6"},
    {"MOSS APE\nARMOUR CLASS 5 [15]\nHIT DICE 3\nEXPERIENCE Varies by HD:\n\nMOSS OX\nARMOUR CLASS "
     "2 [18]\nHIT DICE 7\nMELEE ATTACKS 3 (1d3/1d3/1d6)",
     "MOSS APE: AC 5, HD 3 | MOSS OX: AC 2, HD 7, 1d3/1d3/1d6"},
    {"Fen eel (AC 7, HD 2. It lies in wait.)\n\nGLOOM BAT\nSIZE: Small\nHD: 2 (d8)\nAC: 9",
     "Fen eel: AC 7, HD 2 | GLOOM BAT: AC 9, HD 2"},
    {"\tFen Eel\tSea Eel\nArmor Class:\t7\t5\nHit Dice:\t2\t4+1\nDamage/Attack:\t1-4\t2-8",
     "Fen Eel: AC 7, HD 2, 1d4 | Sea Eel: AC 5, HD 4+1, 2d4"},
    {"SMALL IDOL LARGE IDOL\nARMOUR CLASS 7 [13] 4 [16]\nHIT DICE 2 6\nMELEE ATTACKS 1 slam (1d6 "
     "blunt) 2 slams (2d4\nblunt)",
     "SMALL IDOL: AC 7, HD 2, 1d6 | LARGE IDOL: AC 4, HD 6, 2d4/2d4"},
};

TEST_EACH(N2_a_block_of_many_lines_is_read_in_any_edition, BLOCKS)
{
    ck_assert_str_eq(summary_of(BLOCKS[_i].text), BLOCKS[_i].summary);
}

static const struct {
    const char *text;
} SHEETS[] = {
    {"Name;AC (asc);AC (desc);HD;Attack 1;Damage 1;Attack 2;Damage 2;XP Reward\nEel, "
     "blind;12;7.0;2.0;bite;1d4;tail;1d4;1200\nOwl;13;6;=\"1/2\";beak;1;;;5"},
    {"Name,AC,HD,Damage,XP\n\"Eel, blind\",7,2,1-4(x2),\"1,200\"\nOwl,6,1/2,1,5\n"},
    {"My beasts;;\r\n\r\nNr;Monster Name;Hit Dice (HD);Armour Class;No. "
     "Att.;Dmg/Att;Exp.\r\n1;Eel, "
     "blind;2;7;2;1d4;1.200\r\n;;;\r\nBirds;;;\r\n2;Owl;0,5;6;1;1;5\r\n"},
    {"\tarmor_class\thit_dice\tattacks\txp\nEel, blind\t7\t2\t2 bites (d4)\t1200\nOwl\t6\t½\tbeak "
     "(1 hp)\t5"},
    {"| Creature | HD | AC | Dmg | XP |\n|---|---|---|---|---|\n| Eel, blind | 2 | 7 | 1d4/1d4 | "
     "1200 |\n| Owl | 1/2 | 6 | 1 | 5 |\n\nThey hunt by night."},
    {"Monster     AC   Hit Dice   Damage    XP\nEel, blind  7    2          1-4/1-4   1200\nOwl    "
     "     6    1/2        1         5"},
    {"Name,\"Eel, blind\",Owl\nAC,7,6\nHD,2,1/2\nDamage,\"1d4, 1d4\",1\nXP,1200,5"},
};

TEST_EACH(N2_a_sheet_reads_alike_however_it_was_saved, SHEETS)
{
    ck_assert_str_eq(summary_of(SHEETS[_i].text),
                     "Eel, blind: AC 7, HD 2, 1d4/1d4, XP 1200 | Owl: AC 6, HD 1/2, 1, XP 5");
}

TEST(N2_a_block_knows_its_lines)
{
    StatBlocks blocks =
        stat_blocks_read(&test_arena, "Notes.\n\nEel\nAC 7\nHD 2\n\nName,AC,HD\nOwl,6,1", false);
    ck_assert_int_eq(blocks.count, 2);
    ck_assert_int_eq(blocks.items[0].line, 3);
    ck_assert_int_eq(blocks.items[0].last_line, 5);
    ck_assert_int_eq(blocks.items[1].line, 8);
}

static size_t memory_for(const char *piece, int times)
{
    Text text = {.arena = &test_arena};
    text_add(&text, "Eel: AC 7; HD 2; SA ");
    for (int i = 0; i < times; i++)
        text_add_bytes(&text, piece, strlen(piece));
    Arena arena = {0};
    stat_blocks_read(&arena, text_string(&text), false);
    size_t total = arena.total;
    arena_free(&arena);
    return total;
}

static const char *const PIECES[] = {"Owl (AC 6; HD 1; D 1-4) ", "Owl\nAC 6\nHD 1\n",     "(",
                                     "drains levels, ",          "\nName,AC,HD\nOwl,6,1", "\n"};

TEST_EACH(N2_work_grows_with_the_text_and_no_faster, PIECES)
{
    ck_assert_uint_lt(memory_for(PIECES[_i], 2000), 10 * memory_for(PIECES[_i], 500));
}

/* The line and paragraph separators of a word processor, and marks that set the text's direction.
 */
static const char *const UNSEEN[] = {"\342\200\250", "\342\200\251", "\342\200\254",
                                     "\342\201\251"};

TEST_EACH(N2_no_unseen_mark_reaches_a_name, UNSEEN)
{
    Monster boar =
        monster_in(arena_printf(&test_arena, "Thorn boar %s AC 7, HD 3, hp 14", UNSEEN[_i]));
    ck_assert_str_eq(boar.name, "Thorn boar");
    ck_assert_int_eq(boar.ac, 7);
}
