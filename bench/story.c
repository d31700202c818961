/* The script of a believable campaign. The same session always reads the same, and no fall of the
 * dice can make a line of it fail. */
#include "bench.h"

#include <string.h>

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
    const char *name, *weapon, *sheet;
} PARTY[] = {
    {"Brom", "battle axe", "--race dwarf --class fighter:4 --age 60 --hp 36 --life 16 --con 16"},
    {"Mira", "dagger", "--race elf --class wizard:4 --age 120 --hp 16 --life 27 --con 11"},
    {"Osk", "club",
     "--race human --class cleric:4 --age 24 --death-age 96 --hp 26 --life 14 --con 14"},
    {"Pip", "short sword", "--race halfling --class thief:4 --age 30 --hp 18 --life 14 --con 13"},
    {"Tansy", "dagger", "--race gnome --class illusionist:4 --age 70 --hp 16 --life 18 --con 12"},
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

#define FOE_FIGURES "--hd 5 --ac 6 --attacks 1d4"

typedef struct {
    int index; /* among all the campaign's fights */
    const char *monster;
    int first; /* the number of its first foe */
} Fight;

/* A daily list has two of each spell, so the casters go without in a session's last fight. */
static bool has_spells(Fight fight)
{
    return fight.index % FIGHTS < 2;
}

static void write_party_turn(FILE *script, Fight fight, int round, int member)
{
    const char *name = PARTY[member].name;
    int foe = fight.first + (member % FOES);
    if (round == 0 && has_spells(fight) && strcmp(name, "Mira") == 0)
        fprintf(script, "cast Mira 'magic missile' --on '%s %d'\n", fight.monster, foe);
    else
        fprintf(script, "attack %s '%s %d'\n", name, fight.monster, foe);
}

static void write_round(FILE *script, Fight fight, int round)
{
    for (int i = 0; i < COUNT_OF(PARTY); i++)
        write_party_turn(script, fight, round, i);
    for (int i = 0; i < FOES; i++)
        fprintf(script, "attack '%s %d' %s\n", fight.monster, fight.first + i,
                NTH(PARTY, fight.index + round + i).name);
    fprintf(script, "round\n");
}

/* A session's first fight is a prepared encounter, and the others are made up on the spot. */
static void write_meeting(FILE *script, Fight fight)
{
    if (fight.index % FIGHTS == 0)
        fprintf(script,
                "encounter put 'Room %d' %s --number %d --hp 80,80,80 " FOE_FIGURES
                "\nencounter run 'Room %d' --first %d\n",
                fight.index, fight.monster, FOES, fight.index, fight.first);
    else
        fprintf(script, "add %s --npc --count %d --first %d --hp 80 " FOE_FIGURES "\nfight start\n",
                fight.monster, FOES, fight.first);
}

/* The foes outlast all that the rounds can do to them, and the party all that they can do. */
static void write_fight(FILE *script, int index)
{
    Fight fight = {index, NTH(MONSTERS, index), 1 + (index / COUNT_OF(MONSTERS) * FOES)};
    const char *lucky = NTH(PARTY, index).name;
    fprintf(script, "advance %d turns\nnote '%s'\n", 1 + (index % 9), NTH(FINDS, index));
    write_meeting(script, fight);
    fprintf(script, "luck spend %s %s\n", lucky, NTH(USES, index));
    for (int round = 0; round < ROUNDS; round++)
        write_round(script, fight, round);
    for (int i = 0; i < FOES; i++)
        fprintf(script, "damage '%s %d' 99 --by 'the falling roof'\n", fight.monster,
                fight.first + i);
    fprintf(script, "fight end\n");
    if (has_spells(fight))
        fprintf(script, "cast Osk 'cure light wounds' --on %s\n", lucky);
    fprintf(script, "heal party 12 --by 'a potion'\nluck award %s 1\n", lucky);
}

static void write_new_party(FILE *script)
{
    for (int i = 0; i < COUNT_OF(PARTY); i++) {
        const char *name = PARTY[i].name;
        fprintf(script, "add %s %s --luck 6 --gold 50\n", name, PARTY[i].sheet);
        fprintf(script, "item add %s '%s'\nequip %s '%s'\n", name, PARTY[i].weapon, name,
                PARTY[i].weapon);
    }
    fprintf(script, "spell learn Mira 'magic missile'\nspell prepare Mira 'magic missile x2'\n"
                    "spell prepare Osk 'cure light wounds x2'\n");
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
    if (of_party == 0)
        write_new_party(script);
    fprintf(script, "session start 'To %s'\ntravel %d days\n", NTH(PLACES, index), 1 + (index % 3));
    for (int i = 0; i < FIGHTS; i++)
        write_fight(script, (index * FIGHTS) + i);
    write_misfortunes(script, of_party);
    fprintf(script, "xp party %d00\n", 3 + (index % 7));
    fprintf(script, "gold %s +3d100\ngold %s -10\n", NTH(PARTY, index).name,
            NTH(PARTY, index).name);
    fprintf(script, "rest 3 days\nspell memorize\n");
    if (of_party % (SESSIONS_A_LEVEL / COUNT_OF(PARTY)) == 3)
        fprintf(script, "level %s\n", NTH(PARTY, of_party / COUNT_OF(PARTY)).name);
    fprintf(script, "session end 'The party clears %s.'\n", NTH(PLACES, index));
}

void story_play_request(const char *campaign, int index)
{
    const char *name = NTH(PARTY, index).name;
    char id[16];
    snprintf(id, sizeof id, "%d", index + 1);
    run(STRINGS("luckbook", "-f", campaign, "--seat", name, "heal", name, "1"), NULL);
    run(STRINGS("luckbook", "-f", campaign, index % 4 < 3 ? "approve" : "deny", id), NULL);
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
