/* The headings of coins and of a thief's skills. Their short forms go by the company they keep, as
 * PP may be platinum or picking pockets, and SP silver or spell points. */
#include <string.h>

#include "parts.h"

typedef struct {
    const char *headings, *short_forms;
} Names;

static const Names COINS[COIN_COUNT] = {
    [COIN_PP] = {"platinum platinumpieces platinumpp", "pp plat"},
    [COIN_GP] = {"", ""}, /* an option of `add` */
    [COIN_EP] = {"electrum electrumpieces electrumep", "ep"},
    [COIN_SP] = {"silver silverpieces silversp", "sp"},
    [COIN_CP] = {"copper copperpieces coppercp", "cp"},
};

static const Names SKILLS[SKILL_COUNT] = {
    [SKILL_PICK_POCKETS] = {"pickpockets pickpocket pickpocketing pockets", "pp"},
    [SKILL_OPEN_LOCKS] = {"openlocks openlock picklocks lockpicking locks", "ol"},
    [SKILL_TRAPS] = {"traps findtraps removetraps findremovetraps findandremovetraps frtraps",
                     "frt ft rt fart tr"},
    [SKILL_MOVE_SILENTLY] = {"movesilently movesilent movequietly", "ms"},
    [SKILL_HIDE] = {"hide hideinshadows hideinshadow hideshadows", "hs his"},
    [SKILL_HEAR_NOISE] = {"hearnoise hearnoises detectnoise listen", "dn hn"},
    [SKILL_CLIMB] = {"climb climbwalls climbwall climbsheersurfaces", "cw cs"},
    [SKILL_READ_LANGUAGES] = {"readlanguages readlanguage readlang", "rl"},
};

/* Its place in the table, or -1. */
static int place_among(const Names *table, int count, const char *name, bool or_short)
{
    for (int i = 0; *name && i < count; i++)
        if (is_among(table[i].headings, name) || (or_short && is_among(table[i].short_forms, name)))
            return i;
    return -1;
}

const char *skill_called(Arena *arena, const char *text)
{
    int skill = place_among(SKILLS, SKILL_COUNT, bare_heading(arena, text), true);
    return skill < 0 ? NULL : SKILL_WORDS[skill];
}

static bool is_skill_at(Words names, int place)
{
    return place >= 0 && place < names.count &&
           place_among(SKILLS, SKILL_COUNT, names.items[place], true) >= 0;
}

static void find_skills(Words headings, Words names, Columns columns)
{
    for (int i = 0; i < names.count; i++) {
        bool in_company = strchr(headings.items[i], '%') ||
                          (is_skill_at(names, i + 1) && !text_equal(names.items[i + 1], "pp")) ||
                          is_skill_at(names, i - 1);
        /* Platinum may well follow the last skill, with gold after it. */
        bool heads_coins = i + 1 < names.count && text_equal(columns.items[i + 1].key, "--gold") &&
                           !strchr(headings.items[i], '%') && text_equal(names.items[i], "pp");
        int skill = place_among(SKILLS, SKILL_COUNT, names.items[i], in_company && !heads_coins);
        if (skill >= 0 && !columns.items[i].key)
            columns.items[i] = (Column){SKILL_WORDS[skill], CELL_TEXT};
    }
}

static bool is_coin_at(Words names, Columns columns, int place)
{
    return place >= 0 && place < names.count &&
           (text_equal(columns.items[place].key, "--gold") ||
            place_among(COINS, COIN_COUNT, names.items[place], true) >= 0);
}

void find_skills_and_coins(Words headings, Words names, Columns columns)
{
    find_skills(headings, names, columns);
    for (int i = 0; i < names.count; i++) {
        bool in_company = is_coin_at(names, columns, i - 1) || is_coin_at(names, columns, i + 1);
        int coin = place_among(COINS, COIN_COUNT, names.items[i], in_company);
        if (coin >= 0 && !columns.items[i].key)
            columns.items[i] = (Column){COIN_WORDS[coin], CELL_NUMBER};
    }
}
