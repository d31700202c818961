/* The fields of each kind of row in the base game's tables. */
#include "tables_fields.h"

#define BONUS(key, member) INT(key, member, -100, 100)

#define RECORD StrengthRow
static const Field STRENGTH_FIELDS[] = {
    {NAME("name", name)},
    {INT("score", score, 1, HIGHEST_SCORE), DEFAULT("E1", "the score from which the row holds")},
    {INT("percent", percent, 0, 100), DEFAULT("E1", "and the percentile, of exceptional Strength")},
    {BONUS("hit", hit), DEFAULT("E1", "added to hit, in melee and with thrown weapons")},
    {BONUS("damage", damage), DEFAULT("E1", "added to their damage")},
    {SMALL("doors", doors, 0), DEFAULT("E1", "the most on d20 that opens a door")},
    {SMALL("locked_doors", locked_doors, 0), DEFAULT("E1", "likewise a locked one")},
    {SMALL("bend_bars", bend_bars, 0), DEFAULT("E1", "percent chance to bend bars")},
    {COUNT("lift", lift), DEFAULT("E1", "most pounds that he can lift")},
    {NUMBERS("load", load, 0, LIMIT_NUMBER), .required = true,
     DEFAULT("I6", "top weight of each band, in pounds")},
};
const Shape STRENGTH_SHAPE = TERSE_SHAPE("strength", STRENGTH_FIELDS);
#undef RECORD

#define RECORD ScoreRow
static const Field SCORE_ROW_FIELDS[] = {
    {NAME("name", name)},
    {INT("score", score, 1, HIGHEST_SCORE), DEFAULT("E1", "the score from which the row holds")},
    {BONUS("dex_missile", dex_missile), DEFAULT("E1", "DEX: added to hit with missiles")},
    {BONUS("dex_ac", dex_ac), DEFAULT("E1", "DEX: how much better Armor Class is")},
    {BONUS("con_hp", con_hp), DEFAULT("E1", "CON: added to each hit die")},
    {BONUS("con_warrior_hp", con_warrior_hp), DEFAULT("E1", "CON: added to a warrior's")},
    {SMALL("con_shock", con_shock, 0),
     DEFAULT("E1", "CON: percent chance to survive system shock")},
    {SMALL("con_survival", con_survival, 0),
     DEFAULT("E3", "CON: percent chance to survive being raised")},
    {SMALL("int_languages", int_languages, 0), DEFAULT("E1", "INT: languages")},
    {SMALL("int_highest", int_highest, 0), DEFAULT("M2", "INT: a wizard's highest spell level")},
    {SMALL("int_learn", int_learn, 0), DEFAULT("M2", "INT: percent chance to learn a spell")},
    {SMALL("int_spells", int_spells, 0),
     DEFAULT("M2", "INT: most spells of one level in his book; 0 is no limit")},
    {NUMBERS("wis_spells", wis_spells, 0, 100),
     DEFAULT("M1", "WIS: a priest's bonus slots, from spell level 1")},
    {BONUS("wis_save", wis_save), DEFAULT("E1", "WIS: added to saves against magic of the mind")},
    {SMALL("cha_henchmen", cha_henchmen, 0), DEFAULT("E1", "CHA: most henchmen")},
    {BONUS("cha_loyalty", cha_loyalty), DEFAULT("E1", "CHA: added to their loyalty")},
    {BONUS("cha_reaction", cha_reaction), DEFAULT("E1", "CHA: added to reactions")},
};
const Shape SCORE_ROW_SHAPE = TERSE_SHAPE("score", SCORE_ROW_FIELDS);
#undef RECORD

#define RECORD AgeingRow
static const Field AGEING_FIELDS[] = {
    {NAME("name", name)},
    {BONUS("str", change[SCORE_STR]), DEFAULT("E4", "added to STR on reaching that age")},
    {BONUS("dex", change[SCORE_DEX]), DEFAULT("E4", "added to DEX on reaching that age")},
    {BONUS("con", change[SCORE_CON]), DEFAULT("E4", "added to CON on reaching that age")},
    {BONUS("int", change[SCORE_INT]), DEFAULT("E4", "added to INT on reaching that age")},
    {BONUS("wis", change[SCORE_WIS]), DEFAULT("E4", "added to WIS on reaching that age")},
};
const Shape AGEING_SHAPE = TERSE_SHAPE("ageing", AGEING_FIELDS);
#undef RECORD

#define RECORD LoadBand
static const Field BAND_FIELDS[] = {
    {NAME("name", name)},
    {SMALL("move_percent", move_percent, 0), DEFAULT("I6", "percent of his movement that is left")},
    {BONUS("hit", hit), DEFAULT("I6", "added to his attacks")},
    {BONUS("ac", ac), DEFAULT("I6", "how much better his Armor Class is")},
};
const Shape BAND_SHAPE = TERSE_SHAPE("band", BAND_FIELDS);
#undef RECORD

#define RECORD AttackRate
static const Field RATE_FIELDS[] = {
    {NAME("name", name)},
    {NUMBERS("attacks", attacks, 1, 100), .required = true,
     DEFAULT("I4", "attacks in two rounds, from each of arms.rate_levels")},
};
const Shape RATE_SHAPE = TERSE_SHAPE("rate", RATE_FIELDS);
#undef RECORD

#define RECORD SkillRow
static const Field SKILL_FIELDS[] = {
    {NAME("name", name)},
    {BONUS("pick_pockets", percent[SKILL_PICK_POCKETS]),
     DEFAULT("P3", "percent that it adds to that skill")},
    {BONUS("open_locks", percent[SKILL_OPEN_LOCKS]),
     DEFAULT("P3", "percent that it adds to that skill")},
    {BONUS("traps", percent[SKILL_TRAPS]), DEFAULT("P3", "percent that it adds to that skill")},
    {BONUS("move_silently", percent[SKILL_MOVE_SILENTLY]),
     DEFAULT("P3", "percent that it adds to that skill")},
    {BONUS("hide", percent[SKILL_HIDE]), DEFAULT("P3", "percent that it adds to that skill")},
    {BONUS("hear_noise", percent[SKILL_HEAR_NOISE]),
     DEFAULT("P3", "percent that it adds to that skill")},
    {BONUS("climb", percent[SKILL_CLIMB]), DEFAULT("P3", "percent that it adds to that skill")},
    {BONUS("read_languages", percent[SKILL_READ_LANGUAGES]),
     DEFAULT("P3", "percent that it adds to that skill")},
};
const Shape SKILL_SHAPE = TERSE_SHAPE("skill", SKILL_FIELDS);
#undef RECORD

#define RECORD TurningRow
static const Field UNDEAD_FIELDS[] = {
    {NAME("name", name)},
    {SMALL("hit_dice", hit_dice, 0),
     DEFAULT("P5", "least Hit Dice that the row stands for; 0 goes by name alone")},
    {NAME("results", results), DEFAULT("P5", "a number, T, D, D* or - for each of turning.levels")},
};
const Shape UNDEAD_SHAPE = TERSE_SHAPE("undead", UNDEAD_FIELDS);
#undef RECORD
