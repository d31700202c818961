/* The stored fields of the rule tables, each with its range, its rule and whose number it is. */
#include "luckbook/tables.h"

#include "fields.h"

#define SOURCE(id, text) .mark = MARK_SOURCE, .rule = (id), .about = (text)
#define RULING(id, text) .mark = MARK_RULING, .rule = (id), .about = (text)
#define DEFAULT(id, text) .mark = MARK_DEFAULT, .rule = (id), .about = (text)

/* Factors stay small, so that their product with any typed number fits an int. */
#define SMALL(key, member, low) INT(key, member, low, 1000)
#define YEARS(key, member) INT(key, member, 0, LIMIT_NUMBER)

const char *const AGE_CATEGORY_WORDS[] = {"young", "mature", "middle", "old", "venerable", NULL};
const char *const LUCK_SYSTEM_WORDS[] = {"falgorna", "labyrinth", NULL};
const char *const LUCK_TIMING_WORDS[] = {"before", "round", "after", "any", NULL};
static const char *const LUCK_WORKS_WORDS[] = {"nothing",     "round-hit",   "round-damage",
                                               "round-ac",    "round-saves", "stop-bleeding",
                                               "answer-blow", NULL};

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
};
static const Shape RACE_SHAPE = SHAPE("race", RACE_FIELDS);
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
};
static const Shape CLASS_SHAPE = SHAPE("class", CLASS_FIELDS);
#undef RECORD

#define RECORD LuckUse
static const Field USE_FIELDS[] = {
    {NAME("name", name)},
    {WORD("system", system, LUCK_SYSTEM_WORDS), SOURCE("K3", "the Luck system that has it")},
    {WORD("timing", timing, LUCK_TIMING_WORDS), SOURCE("K3", "when it is declared")},
    {SMALL("cost", cost, 0), SOURCE("K5", "Luck that it costs; 0 if named each time")},
    {WORD("works", works, LUCK_WORKS_WORDS), RULING("K5", "what the program does for it")},
    {SMALL("bonus", bonus, 0), SOURCE("K6", "the bonus that it gives")},
    {NAME("effect", effect), SOURCE("K5", "what it does, in words")},
};
static const Shape USE_SHAPE = SHAPE("use", USE_FIELDS);
#undef RECORD

#define RECORD Spell
static const Field SPELL_FIELDS[] = {
    {NAME("name", name)},
    {SMALL("life", life, 0), DEFAULT("L8", "Life that it costs its caster")},
};
static const Shape SPELL_SHAPE = SHAPE("spell", SPELL_FIELDS);
#undef RECORD

#define RECORD Tables
static const Field TABLES_FIELDS[] = {
    {INT("time.start", time.start, 0, MINUTES_PER_DAY - 1),
     RULING("T1", "minute of day 1 at which the clock starts")},
    {INT("time.dawn", time.dawn, 0, MINUTES_PER_DAY - 1),
     RULING("T1", "minute of the day at which dawn comes")},
    {SMALL("time.round", time.round, 1), DEFAULT("T1", "minutes in a round")},
    {SMALL("time.turn", time.turn, 1), DEFAULT("T1", "minutes in a turn")},
    {SMALL("time.week", time.week, 1), DEFAULT("T1", "days in a week")},
    {SMALL("time.month", time.month, 1), DEFAULT("T1", "days in a month")},
    {SMALL("time.year", time.year, 1), DEFAULT("T1", "days in a year")},
    {INT("hp.dead_at", hp.dead_at, -1000, 0), SOURCE("H2", "hit points at which a character dies")},
    {SMALL("hp.bleed", hp.bleed, 1), DEFAULT("H2", "hit points that the bleeding lose a round")},
    {BOOL("hp.monsters_bleed", hp.monsters_bleed),
     RULING("H2", "monsters with no Life outlast 0 hit points")},
    {SMALL("hp.rest_hours", hp.rest_hours, 1),
     DEFAULT("H4", "unbroken hours that make a day of rest")},
    {SMALL("hp.complete_rest", hp.complete_rest, 0),
     DEFAULT("H4", "hit points for a day of complete rest")},
    {SMALL("hp.light_rest", hp.light_rest, 0), DEFAULT("H4", "hit points for a day of light rest")},
    {SMALL("life.least_start", life.least_start, 0), RULING("L1", "least starting Life")},
    {SMALL("life.per_level", life.per_level, 0), SOURCE("L2", "Life for each level")},
    {SMALL("life.per_drained_level", life.per_drained_level, 0),
     SOURCE("L3", "Life lost for each level drained")},
    {SMALL("life.level_return_hours", life.level_return_hours, 1),
     SOURCE("L3", "hours until a drained level returns")},
    {SMALL("life.necrotic_step", life.necrotic_step, 1),
     SOURCE("L5", "necromantic damage that costs 1 Life")},
    {SMALL("life.necrotic_return", life.necrotic_return, 0),
     SOURCE("L5", "Life returned by a day of complete rest")},
    {DICE("life.fade_days", life.fade_days), SOURCE("L9", "days that the fading have left")},
    {SMALL("life.raise_con", life.raise_con, 0), DEFAULT("L11", "CON that raise dead costs")},
    {SMALL("life.raise_hp", life.raise_hp, 1), DEFAULT("L11", "hit points after raise dead")},
    {INT("age.young_factor", age.young_factor, 1, 10),
     SOURCE("A1", "what the young multiply earned Life by")},
    {INT("age.middle_loss", age.loss_percent[AGE_MIDDLE], 0, 100),
     SOURCE("A2", "percent of Life lost at middle age")},
    {INT("age.old_loss", age.loss_percent[AGE_OLD], 0, 100),
     SOURCE("A2", "percent of Life lost at old age")},
    {INT("age.venerable_loss", age.loss_percent[AGE_VENERABLE], 0, 100),
     SOURCE("A2", "percent of Life lost at venerable age")},
    {SMALL("age.years_per_life", age.years_per_life, 1),
     SOURCE("A4", "unnatural years that cost 1 Life")},
    {WORD("luck.system", luck.system, LUCK_SYSTEM_WORDS),
     RULING("K1", "which kind of Luck the campaign has")},
    {SMALL("luck.per_extra_class", luck.per_extra_class, 0),
     SOURCE("K1", "starting Luck for each class beyond the first")},
    {SMALL("luck.per_level", luck.per_level, 0), SOURCE("K2", "Luck for each new level")},
    {SMALL("luck.per_life", luck.per_life, 1), SOURCE("K9", "Luck for each Life Point burned")},
    {INT("ability.lowest_modifier", ability.lowest_modifier, -100, 0),
     DEFAULT("S2", "modifier of the lowest scores")},
    {NUMBERS("ability.modifier_steps", ability.modifier_steps, 0, 1000),
     DEFAULT("S2", "scores at which the modifier rises by 1")},
    {INT("level.most", level.most, 1, 100), DEFAULT("X1", "highest level")},
    {SMALL("level.con_bonus_cap", level.con_bonus_cap, 0),
     DEFAULT("X1", "most that CON adds to most hit dice")},
    {SMALL("level.monster_die", level.monster_die, 1),
     DEFAULT("X1", "faces of a monster's Hit Die")},
    {LIST_FIELD("race", races, RACE_SHAPE)},
    {LIST_FIELD("class", classes, CLASS_SHAPE)},
    {LIST_FIELD("use", uses, USE_SHAPE)},
    {LIST_FIELD("spell", spells, SPELL_SHAPE)},
};
const Shape TABLES_SHAPE = SHAPE("tables", TABLES_FIELDS);
