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
static const char *const HIT_DICE_WORDS[] = {"class", "con", "once", NULL};
static const char *const LUCK_SYSTEM_WORDS[] = {"falgorna", "labyrinth", NULL};
static const char *const LUCK_TIMING_WORDS[] = {"before", "round", "after", "any", NULL};
static const char *const LUCK_WORKS_WORDS[] = {"nothing",       "round-hit",
                                               "round-damage",  "round-ac",
                                               "round-saves",   "stop-bleeding",
                                               "go-first",      "act-first",
                                               "sooner",        "hit",
                                               "avoid-attack",  "save",
                                               "any-save",      "impossible-save",
                                               "check",         "max-damage",
                                               "max-spell",     "reroll-low",
                                               "bonus",         "reroll-save",
                                               "reroll-attack", "reroll-check",
                                               "reroll-better", "force-reroll",
                                               "reroll-damage", "deflect",
                                               "negate",        NULL};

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
};
static const Shape RACE_SHAPE = SHAPE("race", RACE_FIELDS);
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
static const Shape LINEAGE_SHAPE = SHAPE("lineage", LINEAGE_FIELDS);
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
};
static const Shape GROUP_SHAPE = SHAPE("group", GROUP_FIELDS);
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
    {SMALL("bonus", bonus, 0),
     SOURCE("K6", "the number that it works with: a bonus, a limit or phases")},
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

static const char *const WEAR_WORDS[] = {"none", "shatters", "dents", NULL};

#define RECORD Shield
static const Field SHIELD_FIELDS[] = {
    {NAME("name", name)},
    {SMALL("die", die, 1), SOURCE("W1", "faces of its die")},
    {SMALL("stops_from", stops_from, 1), SOURCE("W1", "least roll that stops a blow")},
    {WORD("wear", wear, WEAR_WORDS), SOURCE("W3", "what stopping a blow does to it")},
};
static const Shape SHIELD_SHAPE = SHAPE("shield", SHIELD_FIELDS);
#undef RECORD

#define RECORD Tables
#define BLEND(key, score)                                                   \
    {WORD("blend." key "_first", ability.blend[score][0], SCORE_WORDS),     \
     SOURCE("S4", "the score that counts most")},                           \
    {                                                                       \
        WORD("blend." key "_second", ability.blend[score][1], SCORE_WORDS), \
            SOURCE("S4", "the other score")                                 \
    }
#define MANA(key, magic)                                \
    WORD("mana." key, mana.second[magic], SCORE_WORDS), \
        SOURCE("S6", "the second score of that caster's Mana")
#define UNTRAINED(key, save)                                         \
    SMALL("combat.untrained_" key, combat.saves_untrained[save], 1), \
        DEFAULT("X1", "that save at level 0")
#define OPENS(key, art, id, what) \
    SMALL("adept." key "_level", adept.opens[art], 1), SOURCE(id, "level from which he " what)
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
    {SMALL("life.restoration_most", life.restoration_most, 0),
     RULING("L12", "levels, and Life for them, that one restoration returns; 0 is all")},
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
    {BOOL("luck.approval", luck.approval),
     SOURCE("K3", "a player's use of Luck waits for the DM to allow it")},
    {BOOL("luck.count_first_class", luck.count_first_class),
     RULING("K1",
            "the multi-classed get Luck for the first class too, as in the source's example")},
    {SMALL("labyrinth.base", labyrinth.base, 0),
     DEFAULT("B1", "Luck added to the ancestral die for the lowest scores")},
    {SMALL("labyrinth.base_sum", labyrinth.base_sum, 0),
     DEFAULT("B1", "highest sum of scores that gets all of it")},
    {SMALL("labyrinth.sum_step", labyrinth.sum_step, 1),
     DEFAULT("B1", "points above that which take 1 off")},
    {SMALL("labyrinth.score_cost", labyrinth.score_cost, 0),
     SOURCE("B2", "Luck for a point of a score")},
    {INT("labyrinth.highest_bought", labyrinth.highest_bought, 1, HIGHEST_SCORE),
     RULING("B2", "highest score that Luck buys")},
    {SMALL("labyrinth.feat_cost", labyrinth.feat_cost, 0), SOURCE("B2", "usual Luck for a feat")},
    {SMALL("labyrinth.per_session", labyrinth.per_session, 0),
     SOURCE("B5", "Luck regained at a session's end")},
    {SMALL("labyrinth.per_natural_20", labyrinth.per_natural_20, 0),
     SOURCE("B5", "Luck regained for a natural 20")},
    {SMALL("labyrinth.most_awarded", labyrinth.most_awarded, 0),
     SOURCE("B5", "most Luck in one award")},
    {INT("ability.lowest_modifier", ability.lowest_modifier, -100, 0),
     DEFAULT("S2", "modifier of the lowest scores")},
    {NUMBERS("ability.modifier_steps", ability.modifier_steps, 0, 1000),
     DEFAULT("S2", "scores at which the modifier rises by 1")},
    {SMALL("ability.pool", ability.pool, 1), SOURCE("S1", "dice shared among the seven scores")},
    {INT("ability.least_dice", ability.least_dice, 1, 100),
     SOURCE("S1", "fewest of them for one score")},
    {INT("ability.most_dice", ability.most_dice, 1, 100),
     SOURCE("S1", "most of them for one score")},
    {INT("ability.kept_dice", ability.kept_dice, 1, 100),
     SOURCE("S1", "dice that count towards a score")},
    {INT("ability.die", ability.die, 1, HIGHEST_SCORE), SOURCE("S1", "their faces")},
    {SMALL("ability.app_over_con", ability.app_over_con, 0),
     SOURCE("S3", "most that APP exceeds CON by")},
    {SMALL("ability.first_weight", ability.first_weight, 1),
     DEFAULT("S4", "weight of a blend's first score")},
    {SMALL("ability.second_weight", ability.second_weight, 0),
     DEFAULT("S4", "weight of its second")},
    {SMALL("ability.heal_hours", ability.heal_hours, 1),
     SOURCE("S8", "hours for a point of ability damage to heal")},
    BLEND("cel", SCORE_CEL),
    BLEND("fel", SCORE_FEL),
    BLEND("gui", SCORE_GUI),
    BLEND("jud", SCORE_JUD),
    BLEND("per", SCORE_PER),
    BLEND("pre", SCORE_PRE),
    BLEND("pro", SCORE_PRO),
    BLEND("sta", SCORE_STA),
    BLEND("wil", SCORE_WIL),
    {SMALL("speed.base", speed.base, 0), SOURCE("S5", "Speed before the DEX modifier")},
    {SMALL("speed.least", speed.least, 0), SOURCE("S5", "least undamaged Speed")},
    {SMALL("speed.over_celerity", speed.over_celerity, 0),
     SOURCE("S5", "most that DEX adds beyond the Celerity modifier")},
    {WORD("mana.first", ability.blend[SCORE_MAN][0], SCORE_WORDS),
     SOURCE("S6", "the first score of all Mana")},
    {MANA("arcane", MAGIC_ARCANE)},
    {MANA("divine", MAGIC_DIVINE)},
    {MANA("mental", MAGIC_MENTAL)},
    {SMALL("mana.per_level", mana.per_level, 0),
     DEFAULT("S6", "Mana for each caster level after the first")},
    {SMALL("mana.per_spell_level", mana.per_spell_level, 0),
     DEFAULT("S6", "Mana for each level of a spell")},
    {SMALL("mana.save_bonus", mana.save_bonus, 0), DEFAULT("S6", "save bonus for each Mana spent")},
    {BOOL("combat.ability_bonuses", combat.ability_bonuses),
     RULING("S9", "Prowess adds to attacks, and Celerity to Armor Class")},
    {BOOL("combat.ascending_ac", combat.ascending_ac),
     DEFAULT("X1", "Armor Class is shown and typed ascending")},
    {SMALL("combat.base_ac", combat.base_ac, 0),
     DEFAULT("X1", "Armor Class with no armor, descending")},
    {SMALL("combat.ascending_sum", combat.ascending_sum, 0),
     DEFAULT("X1", "what ascending and descending Armor Class add up to")},
    {SMALL("combat.least_thac0", combat.least_thac0, -1000),
     DEFAULT("X1", "best THAC0 that levels give")},
    {SMALL("combat.untrained_thac0", combat.thac0_untrained, 1), DEFAULT("X1", "THAC0 at level 0")},
    {UNTRAINED("poison", SAVE_POISON)},
    {UNTRAINED("wand", SAVE_WAND)},
    {UNTRAINED("petrify", SAVE_PETRIFY)},
    {UNTRAINED("breath", SAVE_BREATH)},
    {UNTRAINED("spell", SAVE_SPELL)},
    {NAME("combat.monster_group", combat.monster_group),
     DEFAULT("X1", "the group that monsters fight and save as")},
    {SMALL("combat.die", combat.die, 2),
     DEFAULT("X4", "faces of the die for attacks, saves and checks")},
    {SMALL("combat.initiative_die", combat.initiative_die, 1),
     DEFAULT("X3", "faces of the initiative die")},
    {SMALL("combat.phase", combat.phase, 0), DEFAULT("X3", "points of initiative in a phase")},
    {BOOL("combat.by_sides", combat.by_sides),
     DEFAULT("X3", "each side rolls initiative, and not each character")},
    {SMALL("combat.shield_bonus", combat.shield_bonus, 0),
     DEFAULT("W1", "what a shield adds to Armor Class")},
    {DICE("combat.splinters", combat.splinters),
     SOURCE("W2", "splinters that a shattered shield leaves")},
    {DICE("combat.splinter_damage", combat.splinter_damage), SOURCE("W2", "a splinter's damage")},
    {TEXT("combat.splinterless_class", combat.splinterless_class),
     SOURCE("W2", "the class that may not use splinters")},
    {SMALL("level.least_gain", level.least_gain, 0), DEFAULT("X1", "least hit points for a level")},
    {INT("level.most", level.most, 1, 100), DEFAULT("X1", "highest level")},
    {SMALL("level.con_bonus_cap", level.con_bonus_cap, 0),
     DEFAULT("X1", "most that CON adds to most hit dice")},
    {SMALL("level.monster_die", level.monster_die, 1),
     DEFAULT("X1", "faces of a monster's Hit Die")},
    {WORD("level.hit_dice", level.hit_dice, HIT_DICE_WORDS),
     RULING("S10", "the hit die is the class's, or goes by CON, or is CON dice once")},
    {NUMBERS("level.con_steps", level.con_steps, 0, 1000),
     DEFAULT("S10", "highest CON for each of those dice but the last")},
    {NUMBERS("level.con_dice", level.con_dice, 1, 1000), .required = true,
     DEFAULT("S10", "faces of the hit dice that go by CON")},
    {SMALL("level.once_die", level.once_die, 1),
     SOURCE("S10", "faces of the dice that are rolled once")},
    {SMALL("field.die", field.die, 1), SOURCE("C1", "faces of the die for sensing and stealth")},
    {SMALL("field.levels_per_round", field.levels_per_round, 1),
     SOURCE("C2", "an opponent's levels that take a round to read")},
    {SMALL("field.hit_dice_per_round", field.hit_dice_per_round, 1),
     SOURCE("C2", "a monster's Hit Dice that take a round to read")},
    {SMALL("field.hit_dice_divisor", field.hit_dice_divisor, 1),
     SOURCE("C2", "what Hit Dice are divided by, for the number to match")},
    {SMALL("field.per_match", field.per_match, 0),
     SOURCE("C2", "damage for each die that matches")},
    {SMALL("field.least_bonus", field.least_bonus, 0),
     SOURCE("C2", "least damage that a reading gives")},
    {SMALL("field.stealth_base", field.stealth_base, 0),
     SOURCE("C3", "best stealth, before hit points come off it")},
    {TEXT("adept.class", adept.class), SOURCE("F1", "the class that has the adept's powers")},
    {OPENS("choose", ART_CHOOSE, "F1", "chooses arcane or divine")},
    {NUMBERS("adept.effect_levels", adept.effect_levels, 1, 1000),
     SOURCE("F2", "levels that open effect level 0, 1 and so on")},
    {SMALL("adept.cantrip_cost", adept.price.cantrip, 0), SOURCE("F2", "hit points for a cantrip")},
    {SMALL("adept.cost_per_level", adept.price.per_level, 0),
     SOURCE("F2", "hit points for each effect level")},
    {SMALL("adept.deepest", adept.deepest, 0), RULING("F3", "farthest below 0 that he can sink")},
    {OPENS("borrow", ART_BORROW, "F4", "borrows from allies")},
    {OPENS("steal", ART_STEAL, "F5", "steals hit points")},
    {DICE("adept.steal_dice", adept.theft.dice), SOURCE("F5", "hit points that he steals")},
    {SMALL("adept.steal_bonus", adept.theft.bonus, 0), SOURCE("F5", "bonus on that touch attack")},
    {OPENS("great_steal", ART_GREAT_STEAL, "F5", "steals more")},
    {DICE("adept.great_steal_dice", adept.great_theft.dice),
     SOURCE("F5", "hit points that he then steals")},
    {SMALL("adept.great_steal_bonus", adept.great_theft.bonus, 0),
     SOURCE("F5", "bonus on that touch attack")},
    {OPENS("lend", ART_LEND, "F6", "lends hit points")},
    {SMALL("adept.lend_turns", adept.lend_turns, 1), SOURCE("F6", "turns that a loan takes")},
    {OPENS("heal", ART_HEAL, "F7", "heals and disrupts")},
    {DICE("adept.heal_turned", adept.turned_healing), SOURCE("F7", "what a T on the chart heals")},
    {SMALL("adept.dead_turns", adept.dead_turns, 0),
     SOURCE("F7", "turns after a death within which a D undoes it")},
    {SMALL("adept.heal_die", adept.heal_die, 1),
     SOURCE("F7", "faces of the die for each level, without the chart")},
    {SMALL("adept.heal_bonus", adept.heal_bonus, 0), SOURCE("F7", "added to each of those dice")},
    {INT("adept.heal_most_dice", adept.heal_most_dice, 1, 100), SOURCE("F7", "most of them")},
    {OPENS("fixed_field", ART_FIXED_FIELD, "F10", "makes fixed fields")},
    {OPENS("mobile_field", ART_MOBILE_FIELD, "F10", "makes mobile fields")},
    {OPENS("simulacrum", ART_SIMULACRUM, "F10", "makes an energy simulacrum")},
    {OPENS("clone", ART_CLONE, "F10", "makes an energy clone")},
    {NUMBERS("charm.levels", charm.levels, 1, 1000),
     SOURCE("F8", "levels that open charms of level 0, 1 and so on")},
    {SMALL("charm.gold_per_level", charm.gold_per_level, 0),
     SOURCE("F8", "gold for each effect level of a charm")},
    {SMALL("charm.cantrip_cost", charm.price.cantrip, 0),
     SOURCE("F9", "hit points to work one of level 0")},
    {SMALL("charm.cost_per_level", charm.price.per_level, 0),
     SOURCE("F9", "hit points for each level of any other")},
    {INT("charm.highest", charm.highest, 0, LIMIT_SPELL_LEVEL),
     SOURCE("F9", "highest level of any charm")},
    {SMALL("skirmish.trooper_dice", skirmish.trooper_dice, 0),
     SOURCE("V1", "a trooper's Fight Dice")},
    {SMALL("skirmish.commander_dice", skirmish.commander_dice, 0),
     SOURCE("V1", "a commander's Fight Dice")},
    {SMALL("skirmish.commoner_dice", skirmish.commoner_dice, 0),
     SOURCE("V1", "a commoner's Fight Dice")},
    {SMALL("skirmish.start_inches", skirmish.start_inches, 0),
     SOURCE("V1", "how near to the bunker figures start")},
    {SMALL("skirmish.grenade_lands", skirmish.grenade_lands, 0),
     SOURCE("V2", "least roll that lands a grenade")},
    {DICE("skirmish.grenade_die", skirmish.grenade_die), SOURCE("V2", "one way to roll it")},
    {DICE("skirmish.grenade_dice", skirmish.grenade_dice), SOURCE("V2", "the other way")},
    {SMALL("skirmish.drift_die", skirmish.drift_die, 1),
     SOURCE("V2", "faces of the die for its drift")},
    {LIST_FIELD("race", races, RACE_SHAPE)},
    {LIST_FIELD("lineage", lineages, LINEAGE_SHAPE)},
    {LIST_FIELD("group", groups, GROUP_SHAPE)},
    {LIST_FIELD("class", classes, CLASS_SHAPE)},
    {LIST_FIELD("use", uses, USE_SHAPE)},
    {LIST_FIELD("spell", spells, SPELL_SHAPE)},
    {LIST_FIELD("shield", shields, SHIELD_SHAPE)},
};
const Shape TABLES_SHAPE = SHAPE("tables", TABLES_FIELDS);
