/* The tables that a new campaign starts with. No other file holds a number from the rules. */
#include "luckbook/tables.h"

/* clang-format off */
static const Race RACES[] = {
    /* name        Life   raise    mature middle old venerable  death      Luck */
    {"human",      "2d6",  1, {0,  15,  45,  60,  90}, "90+2d20",   "1d4+2"},
    {"dwarf",      "3d6",  2, {0,  40, 125, 167, 250}, "250+2d100", "1d4"},
    {"mul",        "2d6",  1, {0,  15,  40,  53,  80}, "80+1d10",   "1d4"},
    {"elf",        "3d12", 4, {0, 100, 175, 233, 350}, "350+4d100", "1d4"},
    {"half-elf",   "2d8",  2, {0,  15,  62,  83, 125}, "125+3d20",  "1d4"},
    {"halfling",   "2d6",  2, {0,  20,  50,  67, 100}, "100+1d100", "1d4"},
    {"gnome",      "3d8",  3, {0,  60, 100, 133, 200}, "200+3d100", "1d4"},
    {"uldra",      "3d10", 3, {0,  60, 100, 133, 200}, "200+3d100", "1d4"},
    {"goblin",     "1d6",  1, {0,  12,  20,  27,  40}, "40+1d20",   "1d4"},
    {"half-ogre",  "2d6",  1, {0,  15,  45,  60,  90}, "90+2d20",   "1d4"},
    {"hobgoblin",  "2d6",  1, {0,  14,  25,  33,  50}, "50+1d20",   "1d4"},
    {"kobold",     "2d6",  1, {0,  12,  48,  62,  95}, "95+2d20",   "1d4"},
    {"lizard-man", "2d6",  1, {0,  15,  55,  73, 110}, "110+2d10",  "1d4"},
    {"orc",        "1d4",  1, {0,  10,  17,  23,  35}, "35+1d10",   "1d4"},
    {"half-orc",   "1d8",  1, {0,  12,  30,  40,  60}, "60+1d20",   "1d4"},
};

static const Class CLASSES[] = {
    /* name         aliases            short  die  to  then  all of CON */
    {"fighter",     NULL,              "Ftr", 10,  9, 3, true},
    {"paladin",     NULL,              "Pal", 10,  9, 3, true},
    {"ranger",      NULL,              "Rgr", 10,  9, 3, true},
    {"cleric",      "priest",          "Clr",  8,  9, 2, false},
    {"druid",       NULL,              "Drd",  8,  9, 2, false},
    {"thief",       "rogue",           "Thf",  6, 10, 2, false},
    {"bard",        NULL,              "Brd",  6, 10, 2, false},
    {"wizard",      "mage,magic-user", "Wiz",  4, 10, 1, false},
    {"illusionist", NULL,              "Ill",  4, 10, 1, false},
    {"adept",       "field-adept",     "Adp",  8, 10, 2, true},
};

#define BEFORE(name, cost, works, effect) {name, LUCK_FALGORNA, TIMING_BEFORE, cost, WORKS_##works, 0, effect}
#define ROUND(name, works, effect) {name, LUCK_FALGORNA, TIMING_ROUND, 1, WORKS_##works, 4, effect}
#define AFTER(name, works, effect) {name, LUCK_FALGORNA, TIMING_AFTER, 1, WORKS_##works, 0, effect}

static const LuckUse USES[] = {
    BEFORE("save",            1, NOTHING, "pass a save that carries no penalty"),
    BEFORE("hit",             1, NOTHING, "hit, or parry an attack"),
    BEFORE("upgrade-hit",     1, NOTHING, "a hit already scored counts as a natural 20"),
    BEFORE("max-damage",      1, NOTHING, "full damage from a hit or a small spell"),
    BEFORE("reroll-low",      1, NOTHING, "reroll the 1s and 2s of a spell or power"),
    BEFORE("initiative",      1, NOTHING, "go first, or strike a phase earlier"),
    BEFORE("check",           1, NOTHING, "pass a check of skill or ability"),
    BEFORE("extra-attack",    1, NOTHING, "one more attack"),
    BEFORE("avoid-attack",    1, NOTHING, "escape an attack that would hit automatically"),
    BEFORE("heroic",          1, NOTHING, "a feat just works: a wide jump, a man's weight"),
    BEFORE("any-save",        2, NOTHING, "pass a save, penalty or not"),
    BEFORE("impossible-save", 2, NOTHING, "a save where there is none; it needs 20"),
    BEFORE("natural-20",      2, NOTHING, "a natural 20, with its chance of a critical"),
    BEFORE("called-shot",     2, NOTHING, "a called shot lands"),
    BEFORE("max-spell",       2, NOTHING, "full damage from a spell of several dice"),
    BEFORE("avoid-trap",      2, NOTHING, "a trap that has gone off misses"),
    BEFORE("two-attacks",     2, NOTHING, "two more attacks"),
    BEFORE("two-phases",      2, NOTHING, "attack two phases sooner"),
    BEFORE("great-heroic",    2, NOTHING, "a great feat just works: a huge weight, a wall"),
    BEFORE("critical",        3, NOTHING, "the attack is a critical; roll for which"),
    BEFORE("critical-spell",  3, NOTHING, "a spell's full damage and a critical; saves -4"),
    BEFORE("three-attacks",   3, NOTHING, "three more attacks"),
    BEFORE("act-first",       3, NOTHING, "act before everyone this round"),
    BEFORE("beyond-rules",    3, NOTHING, "something that the rules don't cover"),
    ROUND("round-hit",    ROUND_HIT,    "to hit this round"),
    ROUND("round-damage", ROUND_DAMAGE, "damage this round"),
    ROUND("round-ac",     ROUND_AC,     "to Armor Class this round"),
    ROUND("round-saves",  ROUND_SAVES,  "to saves this round"),
    AFTER("reroll-save",   ANSWER_BLOW,   "reroll a failed save"),
    AFTER("reroll-attack", NOTHING,       "reroll a failed attack or parry"),
    AFTER("reroll-check",  NOTHING,       "reroll a failed check"),
    AFTER("reroll-damage", NOTHING,       "reroll the damage just dealt"),
    AFTER("deflect",       ANSWER_BLOW,   "have a physical blow's damage rolled again"),
    AFTER("stop-bleeding", STOP_BLEEDING, "stop bleeding, below 0 or from a critical wound"),
    AFTER("negate",        NOTHING,       "cancel an opponent's use of Luck"),
    {"other", LUCK_FALGORNA, TIMING_ANY, 0, WORKS_NOTHING, 0, "whatever the DM allows, at the DM's price"},
};
/* clang-format on */

static const Spell SPELLS[] = {
    {"wish", 5}, {"resurrection", 3}, {"limited-wish", 1}, {"permanency", 1}, {"raise-dead", 1},
};

static const int MODIFIER_STEPS[] = {4, 6, 9, 13, 16, 18};

const Tables DEFAULT_TABLES = {
    .time = {.start = 8 * MINUTES_PER_HOUR,
             .dawn = 6 * MINUTES_PER_HOUR,
             .round = 1,
             .turn = 10,
             .week = 7,
             .month = 30,
             .year = 365},
    .hp = {.dead_at = -10, .bleed = 1, .rest_hours = 24, .complete_rest = 3, .light_rest = 1},
    .life = {.least_start = 1,
             .per_level = 1,
             .per_drained_level = 1,
             .level_return_hours = 24,
             .necrotic_step = 10,
             .necrotic_return = 1,
             .fade_days = "1d3",
             .raise_con = 1,
             .raise_hp = 1},
    .age = {.young_factor = 2,
            .years_per_life = 10,
            .loss_percent = {[AGE_MIDDLE] = 25, [AGE_OLD] = 50, [AGE_VENERABLE] = 50}},
    .luck = {.system = LUCK_FALGORNA, .per_extra_class = 1, .per_level = 1, .per_life = 1},
    .ability = {.lowest_modifier = -3, .modifier_steps = LIST_OF(MODIFIER_STEPS)},
    .level = {.most = 40, .con_bonus_cap = 2, .monster_die = 8},
    .races = LIST_OF(RACES),
    .classes = LIST_OF(CLASSES),
    .uses = LIST_OF(USES),
    .spells = LIST_OF(SPELLS),
};
