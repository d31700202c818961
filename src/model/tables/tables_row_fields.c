/* The fields of a race, a class and each other kind of row in the rule tables. */
#include "tables_fields.h"

#define YEARS(key, member) INT(key, member, 0, LIMIT_NUMBER)

const char *const LUCK_SYSTEM_WORDS[] = {"falgorna", "labyrinth", NULL};
const char *const STRIKE_WORDS[] = {"plain", "natural-20", "critical", NULL};
static const char *const LUCK_TIMING_WORDS[] = {"before", "round", "after", "any", NULL};
static const char *const LUCK_WORKS_WORDS[] = {"nothing",       "round-hit",       "round-damage",
                                               "round-ac",      "round-saves",     "stop-bleeding",
                                               "go-first",      "act-first",       "sooner",
                                               "hit",           "avoid-attack",    "save",
                                               "any-save",      "impossible-save", "check",
                                               "max-damage",    "max-spell",       "reroll-low",
                                               "bonus",         "reroll-save",     "reroll-attack",
                                               "reroll-check",  "reroll-better",   "force-reroll",
                                               "reroll-damage", "deflect",         "negate",
                                               "parry",         "upgrade-hit",     "more-attacks",
                                               "feat",          "avoid-trap",      NULL};

#define RECORD Race
static const Field RACE_FIELDS[] = {
    {NAME("name", name)},
    {DICE("life", life), SOURCE("L1", "starting Life")},
    {SMALL("raise_cost", raise_cost, 0), SOURCE("L11", "Life lost on being raised")},
    {YEARS("mature", age_of[AGE_MATURE]), DEFAULT("A1", "age of maturity")},
    {YEARS("middle", age_of[AGE_MIDDLE]), DEFAULT("A2", "start of middle age")},
    {YEARS("old", age_of[AGE_OLD]), DEFAULT("A2", "start of old age")},
    {YEARS("venerable", age_of[AGE_VENERABLE]), DEFAULT("A2", "start of venerable age")},
    {DICE("death_age", death_age), DEFAULT("A3", "age of death")},
    {DICE("luck", luck), SOURCE("K1", "starting Luck")},
    {DICE("ancestral_die", ancestral_die), SOURCE("B1", "starting Luck under labyrinth")},
    {SMALL("move", move, 0), DEFAULT("I6", "movement, if it is not load.move")},
};
const Shape RACE_SHAPE = SHAPE("race", RACE_FIELDS);
#undef RECORD

#define RECORD Lineage
static const Field LINEAGE_FIELDS[] = {
    {NAME("name", name)},
    {TEXT("race", race), RULING("S1", "the race whose Life and ages it has")},
    {NAME("profile", profile), SOURCE("S1", "dice for each score, as in STR 5dl, DEX 3, INT 4dh")},
    {TEXT("least", least), SOURCE("S1", "least scores, as in STR 9, CON 12")},
    {TEXT("most", most), SOURCE("S1", "greatest scores")},
    {FIELD("ancestral_die", ancestral_die, FIELD_DICE),
     SOURCE("B1", "starting Luck, if it isn't the race's")},
    {INT("perception", perception, -100, 100), SOURCE("S9", "added to Perception")},
};
const Shape LINEAGE_SHAPE = SHAPE("lineage", LINEAGE_FIELDS);
#undef RECORD

#define RECORD Group
#define SAVES(key, save)                                 \
    NUMBERS(key, saves[save], 1, 100), .required = true, \
                                       DEFAULT("X1", "that save, from each of those levels")
static const Field GROUP_FIELDS[] = {
    {NAME("name", name)},
    {SMALL("thac0", thac0, 1), DEFAULT("X1", "THAC0 at level 1")},
    {SMALL("thac0_step", thac0_step, 0), DEFAULT("X1", "how much it improves at a time")},
    {SMALL("thac0_levels", thac0_levels, 1), DEFAULT("X1", "levels between improvements")},
    {NUMBERS("save_levels", save_levels, 1, 100), .required = true,
     DEFAULT("X1", "levels at which saves improve")},
    {SAVES("poison", SAVE_POISON)},
    {SAVES("wand", SAVE_WAND)},
    {SAVES("petrify", SAVE_PETRIFY)},
    {SAVES("breath", SAVE_BREATH)},
    {SAVES("spell", SAVE_SPELL)},
    {WORD("magic", magic, MAGIC_WORDS), RULING("S6", "the kind of caster whose level this is")},
    {BOOL("warrior", warrior),
     DEFAULT("E1", "has exceptional Strength, and more attacks with level")},
    {SMALL("weapon_slots", weapon_slots, 0), DEFAULT("P1", "weapon proficiencies at level 1")},
    {SMALL("weapon_slot_levels", weapon_slot_levels, 0), DEFAULT("P1", "levels for each one more")},
    {SMALL("skill_slots", skill_slots, 0), DEFAULT("P2", "other proficiencies at level 1")},
    {SMALL("skill_slot_levels", skill_slot_levels, 0), DEFAULT("P2", "levels for each one more")},
    {SMALL("unskilled", unskilled, 0),
     DEFAULT("P1", "taken off attacks with a weapon that he hasn't learned")},
    {FIELD("gold", gold, FIELD_DICE), DEFAULT("I5", "gold to start with")},
};
const Shape GROUP_SHAPE = SHAPE("group", GROUP_FIELDS);
#undef RECORD

#define RECORD Class
static const Field CLASS_FIELDS[] = {
    {NAME("name", name)},
    {TEXT("aliases", aliases), DEFAULT("X1", "other spellings, with commas between")},
    {TEXT("short", abbreviation), DEFAULT("X1", "short name, for the party list")},
    {SMALL("hit_die", hit_die, 1), DEFAULT("X1", "faces of the hit die")},
    {SMALL("last_die_level", last_die_level, 0), DEFAULT("X1", "last level that rolls it")},
    {SMALL("fixed_hp", fixed_gain, 0), DEFAULT("X1", "hit points a level after that")},
    {BOOL("full_con_bonus", full_con_bonus), DEFAULT("X1", "adds all of a high CON bonus")},
    {NAME("group", group), DEFAULT("X1", "the group that gives its THAC0 and saves")},
    {NUMBERS("xp", xp, 1, LIMIT_TOTAL), .required = true,
     DEFAULT("X1", "experience for level 2, 3 and so on")},
    {INT("xp_per_level", xp_per_level, 1, LIMIT_NUMBER),
     DEFAULT("X1", "experience for each level after those")},
    {TEXT("needs", needs), SOURCE("F1", "least scores, as in CON 15, CHA 13")},
    {TEXT("qualifies", qualifies), DEFAULT("E1", "scores that the base game asks for")},
    {SMALL("armor_limit", armor_limit, 0),
     DEFAULT("I2", "armor that betters Armor Class by this much is not for him; 0 is no limit")},
    {BOOL("specializes", specializes), DEFAULT("P1", "may specialize in a weapon")},
    {BOOL("backstabs", backstabs), DEFAULT("P4", "may backstab")},
    {BOOL("stalks", stalks), DEFAULT("P3", "hides and moves silently by level, as a ranger")},
    {BOOL("turns", turns), DEFAULT("P5", "turns undead")},
    {SMALL("turning_lag", turning_lag, 0), DEFAULT("P5", "levels lower at which he does")},
    {TEXT("base_skill", base_skill), DEFAULT("P3", "the row of skills that he starts with")},
    {SMALL("first_points", first_points, 0), DEFAULT("P3", "skill points at level 1")},
    {SMALL("level_points", level_points, 0), DEFAULT("P3", "skill points for each later level")},
    {TEXT("casts", casts), DEFAULT("M1", "the row of slots that gives his spells")},
};
const Shape CLASS_SHAPE = SHAPE("class", CLASS_FIELDS);
#undef RECORD

#define RECORD LuckUse
static const Field USE_FIELDS[] = {
    {NAME("name", name)},
    {WORD("system", system, LUCK_SYSTEM_WORDS), SOURCE("K3", "the Luck system that has it")},
    {WORD("timing", timing, LUCK_TIMING_WORDS), SOURCE("K3", "when it is declared")},
    {SMALL("cost", cost, 0), SOURCE("K5", "Luck that it costs; 0 if named each time")},
    {WORD("works", works, LUCK_WORKS_WORDS), RULING("K5", "what the program does for it")},
    {SMALL("bonus", bonus, 0),
     SOURCE("K6", "the number that it works with: a bonus, a limit, phases or attacks")},
    {NAME("effect", effect), SOURCE("K5", "what it does, in words")},
    {WORD("strike", strike, STRIKE_WORDS), RULING("K12", "what a hit that it buys counts as")},
};
const Shape USE_SHAPE = SHAPE("use", USE_FIELDS);
#undef RECORD

#define RECORD CastingCost
static const Field CASTING_COST_FIELDS[] = {
    {NAME("name", name)},
    {SMALL("life", life, 0), DEFAULT("L8", "Life that it costs its caster")},
};
const Shape CASTING_COST_SHAPE = SHAPE("spell", CASTING_COST_FIELDS);
#undef RECORD

static const char *const WEAR_WORDS[] = {"none", "shatters", "dents", NULL};

#define RECORD Shield
static const Field SHIELD_FIELDS[] = {
    {NAME("name", name)},
    {SMALL("die", die, 1), SOURCE("W1", "faces of its die")},
    {SMALL("stops_from", stops_from, 1), SOURCE("W1", "least roll that stops a blow")},
    {WORD("wear", wear, WEAR_WORDS), SOURCE("W3", "what stopping a blow does to it")},
};
const Shape SHIELD_SHAPE = SHAPE("shield", SHIELD_FIELDS);
#undef RECORD
