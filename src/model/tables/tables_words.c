/* The words for ages, abilities, saves and magic, in the order of their enums. */
#include "luckbook/model/tables.h"

const char *const AGE_CATEGORY_WORDS[] = {"young", "mature", "middle", "old", "venerable", NULL};
const char *const SCORE_WORDS[] = {"str", "dex", "con", "int", "wis", "cha", "app", NULL};
const char *const ABILITY_WORDS[] = {"str", "dex", "con", "int", "wis", "cha", "app",
                                     "cel", "fel", "gui", "jud", "per", "pre", "pro",
                                     "sta", "wil", "spd", "man", NULL};
const char *const SCORE_LABELS[] = {"STR", "DEX", "CON", "INT", "WIS", "CHA", "APP",
                                    "CEL", "FEL", "GUI", "JUD", "PER", "PRE", "PRO",
                                    "STA", "WIL", "SPD", "MAN", NULL};
const char *const ABILITY_TITLES[] = {
    "Strength",   "Dexterity", "Constitution", "Intelligence", "Wisdom",    "Charisma",
    "Appearance", "Celerity",  "Fellowship",   "Guile",        "Judgement", "Perception",
    "Presence",   "Prowess",   "Stamina",      "Willpower",    "Speed",     "Mana",
    NULL};
const char *const SAVE_WORDS[] = {"poison", "wand", "petrify", "breath", "spell", NULL};
const char *const MAGIC_WORDS[] = {"none", "arcane", "divine", "mental", NULL};

const char *const GAME_WORDS[] = {"all", "falgorna", "labyrinth", NULL};
const char *const COIN_WORDS[] = {"pp", "gp", "ep", "sp", "cp", NULL};
const char *const SIZE_WORDS[] = {"none", "T", "S", "M", "L", "H", "G", NULL};
const char *const SKILL_WORDS[] = {"pick-pockets",  "open-locks",     "traps",
                                   "move-silently", "hide",           "hear-noise",
                                   "climb",         "read-languages", NULL};
