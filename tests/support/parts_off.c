#include "parts_off.h"

#include <ctype.h>
#include <string.h>

#include "campaign.h"

void campaign_start_with_parts_off(void)
{
    static const char *const PLAYED[] = {
        "add Brom --race human --class fighter:5 --str 17 --dex 16 --con 15 --int 9 --wis 10",
        "add Mira --race human --class wizard:4/thief:5 --dex 17 --con 11 --int 16 --caster arcane",
        "add Ghoul --npc --hp 30 --hd 2 --undead --attacks 1d3",
        "shield equip Brom buckler",
        "charm add Brom light 1",
        "ability damage Brom stamina 2",
        "mana resist Mira 1",
        "skirmish start",
        "rules game falgorna",
        "session start",
        "fight start --roll 1,1,5",
        "attack Ghoul Brom --roll 20,2",
        "attack Brom Ghoul --damage 1d8 --roll 15,2",
        "save Mira spell --roll 2",
    };
    campaign_start();
    for (int i = 0; i < COUNT_OF(PLAYED); i++)
        run("%s", PLAYED[i]);
}

/* Some spells, and a school, have "charm" in their names whatever parts are on. */
static bool is_of_a_spell(const char *text, const char *at)
{
    static const char *const NAMES[] = {"charm person", "charm monster",      "charm plants",
                                        "fire charm",   "snake charm",        "mass charm",
                                        "detect charm", "undetectable charm", "enchantment, charm"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ptrdiff_t lead = strstr(NAMES[i], "charm") - NAMES[i];
        if (at - text >= lead && text_starts_with(at - lead, NAMES[i]))
            return true;
    }
    return false;
}

static const char *word_in(const char *text, const char *word)
{
    for (const char *at = strcasestr(text, word); at; at = strcasestr(at + 1, word)) {
        const char *after = at + strlen(word);
        after += *after == 's';
        if ((at == text || !isalpha((unsigned char)at[-1])) && !isalpha((unsigned char)*after) &&
            !is_of_a_spell(text, at))
            return at;
    }
    return NULL;
}

void assert_parts_are_off(const char *where, const char *text)
{
    static const char *const WORDS[] = {
        "derived",     "celerity", "prowess", "stamina",     "sta",           "willpower",
        "perception",  "app",      "lineage", "mana",        "consciousness", "the field",
        "stealth cap", "adept",    "charm",   "shield roll", "splinter",      "skirmish",
        "vanguard",    "bunker",   "luck buy"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        const char *found = word_in(text, WORDS[i]);
        ck_assert_msg(!found, "%s has \"%s\": %.160s", where, WORDS[i],
                      found && found - text > 60 ? found - 60 : text);
    }
}
