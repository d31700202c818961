/* The script of a believable campaign. The same session always reads the same, and no fall of the
 * dice can make a line of it fail. */
#include "bench.h"

#include "luckbook/base/arena.h"

enum {
    FIGHTS = 3, /* in a session */
    ROUNDS = 3,
    FOES = 3,
    SESSIONS_A_LEVEL = 25,
    SESSIONS_A_DRAIN = 6,
    SESSIONS_A_DEATH = 35,
    SESSIONS_A_PARTY = 200, /* then it retires, and its heirs take its names */
    BESTIARY = 3000,
};

static const struct {
    const char *name, *sheet;
} PARTY[] = {
    {"Brom", "--race dwarf --class fighter:4 --age 60 --hp 36 --life 16 --con 16"},
    {"Mira", "--race elf --class wizard:4 --age 120 --hp 16 --life 27 --con 11"},
    {"Osk", "--race human --class cleric:4 --age 24 --death-age 96 --hp 26 --life 14 --con 14"},
    {"Pip", "--race halfling --class thief:4 --age 30 --hp 18 --life 14 --con 13"},
    {"Tansy", "--race gnome --class illusionist:4 --age 70 --hp 16 --life 18 --con 12"},
};

static const char *const MONSTERS[] = {"Ogre",     "Troll", "Gargoyle", "Owlbear",
                                       "Minotaur", "Mummy", "Wyvern"};
static const char *const PLACES[] = {"the salt mine",   "the drowned abbey", "the ash barrow",
                                     "the toll bridge", "the glass tower",   "the fen",
                                     "the old mint",    "the wolf road",     "the sunken fort",
                                     "the catacombs",   "the high pass"};
static const char *const FINDS[] = {"A door is barred from the inside.", "Fresh tracks lead north.",
                                    "The map is wrong about the stair.",
                                    "A prisoner begs to be taken along.",
                                    "The well has been poisoned."};
static const char *const USES[] = {"check", "round-saves", "round-ac"};

#define NTH(list, n) (list)[(n) % COUNT_OF(list)]

static void write_round(FILE *script, const char *monster, int first, int turn)
{
    for (int i = 0; i < COUNT_OF(PARTY); i++)
        fprintf(script, "attack %s '%s %d' --damage 1d6\n", PARTY[i].name, monster,
                first + (i % FOES));
    for (int i = 0; i < FOES; i++)
        fprintf(script, "attack '%s %d' %s\n", monster, first + i, NTH(PARTY, turn + i).name);
    fprintf(script, "round\n");
}

/* The foes outlast all that the rounds can do to them, and the party all that they can do. */
static void write_fight(FILE *script, int fight)
{
    const char *monster = NTH(MONSTERS, fight);
    int first = 1 + (fight / COUNT_OF(MONSTERS) * FOES);
    fprintf(script, "advance %d turns\nnote '%s'\n", 1 + (fight % 9), NTH(FINDS, fight));
    fprintf(script, "add %s --npc --count %d --first %d --hp 40 --hd 5 --ac 6 --attacks 1d4\n",
            monster, FOES, first);
    fprintf(script, "fight start\nluck spend %s %s\n", NTH(PARTY, fight).name, NTH(USES, fight));
    for (int round = 0; round < ROUNDS; round++)
        write_round(script, monster, first, fight + round);
    for (int i = 0; i < FOES; i++)
        fprintf(script, "damage '%s %d' 60 --by \"Mira's fireball\"\n", monster, first + i);
    fprintf(script, "fight end\nheal party 12 --by Osk\n");
    fprintf(script, "luck award %s 1\n", NTH(PARTY, fight).name);
}

static void write_misfortunes(FILE *script, int number)
{
    const char *victim = NTH(PARTY, number / SESSIONS_A_DRAIN).name;
    if (number % SESSIONS_A_DRAIN == 2)
        fprintf(script, "drain %s 1 --by 'a wight'\n", victim);
    if (number % SESSIONS_A_DRAIN == 4)
        fprintf(script, "restore %s restoration --by 'the temple'\n", victim);
    if (number % SESSIONS_A_DRAIN == 5)
        fprintf(script, "damage %s 20 --by 'a slip of the pen'\nundo\n", victim);
    if (number % SESSIONS_A_DEATH == SESSIONS_A_DEATH - 1) {
        victim = NTH(PARTY, number / SESSIONS_A_DEATH).name;
        fprintf(script, "kill %s --by 'a poisoned needle'\ntravel 1 day\n", victim);
        fprintf(script, "raise %s --roll 1 --by 'the temple'\nheal %s 30\n", victim, victim);
    }
}

void story_write_session(FILE *script, int index)
{
    int of_party = index % SESSIONS_A_PARTY;
    if (of_party == 0 && index > 0)
        fprintf(script, "retire party\n");
    for (int i = 0; i < COUNT_OF(PARTY) && of_party == 0; i++)
        fprintf(script, "add %s %s --luck 6 --gold 50\n", PARTY[i].name, PARTY[i].sheet);
    fprintf(script, "session start 'To %s'\ntravel %d days\n", NTH(PLACES, index), 1 + (index % 3));
    for (int i = 0; i < FIGHTS; i++)
        write_fight(script, (index * FIGHTS) + i);
    write_misfortunes(script, of_party);
    fprintf(script, "xp party %d00\n", 3 + (index % 7));
    fprintf(script, "gold %s +3d100\ngold %s -10\n", NTH(PARTY, index).name,
            NTH(PARTY, index).name);
    fprintf(script, "rest 3 days\n");
    if (of_party % (SESSIONS_A_LEVEL / COUNT_OF(PARTY)) == 3)
        fprintf(script, "level %s\n", NTH(PARTY, of_party / COUNT_OF(PARTY)).name);
    fprintf(script, "session end 'The party clears %s.'\n", NTH(PLACES, index));
}

void story_write_hoard(FILE *script)
{
    static const char *const KINDS[] = {"dagger", "torch", "rope", "lantern", "mirror", "blanket"};
    fprintf(script, "item add Brom 'long sword +1'\nequip Brom 'long sword +1'\n");
    for (int i = 1; i < 300; i++)
        fprintf(script, "item add Brom '%s no. %d from %s' --like %s --stowed\n", NTH(KINDS, i), i,
                NTH(PLACES, i), NTH(KINDS, i));
}

void story_write_spells(FILE *sheet)
{
    static const char *const FORMS[] = {"ward", "bolt", "hymn", "veil", "lash", "gift", "seal"};
    fprintf(sheet, "name,class,level,casting_time,duration,save,damage\n");
    for (int i = 0; i < 5000; i++)
        fprintf(sheet, "%s %d of %s,priest,%d,%d,1 round/level,half,%dd6\n", NTH(FORMS, i), i,
                NTH(PLACES, i), 1 + (i % 3), 1 + (i % 9), 1 + (i % 5));
}

void story_write_blocks(FILE *text)
{
    for (int i = 0; i < BESTIARY; i++)
        fprintf(text, "%s of clan %d (AC %d; MV 12; HD %d+1; #AT 2; Dmg 1-4/1-8; ML 12; XP %d)\n",
                NTH(MONSTERS, i), i, i % 10, 1 + (i % 9), 35 + i);
}

/* Only so many can be in play, so they retire ten at a time. */
void story_write_adds(FILE *script)
{
    for (int i = 0; i < BESTIARY; i++) {
        fprintf(script, "add '%s of clan %d' --npc --ac %d --hd %d+1 --attacks 1d4,1d8\n",
                NTH(MONSTERS, i), i, i % 10, 1 + (i % 9));
        if (i % 10 < 9)
            continue;
        fprintf(script, "retire '");
        for (int n = i - 9; n <= i; n++)
            fprintf(script, "%s of clan %d%s", NTH(MONSTERS, n), n, n < i ? "," : "'\n");
    }
}
