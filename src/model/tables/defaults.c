/* The tables that a new campaign starts with. No other file, but those of data/, holds a number
 * from the rules. */
#include "luckbook/model/tables.h"

/* clang-format off */
static const Race RACES[] = {
    /* name        Life   raise    mature middle old venerable  death      K1       B1   move */
    {"human",      "2d6",  1, {0,  15,  45,  60,  90}, "90+2d20",   "1d4+2", "1d6", 0},
    {"dwarf",      "3d6",  2, {0,  40, 125, 167, 250}, "250+2d100", "1d4",   "1d6", 6},
    {"mul",        "2d6",  1, {0,  15,  40,  53,  80}, "80+1d10",   "1d4",   "1d6", 0},
    {"elf",        "3d12", 4, {0, 100, 175, 233, 350}, "350+4d100", "1d4",   "1d6", 0},
    {"half-elf",   "2d8",  2, {0,  15,  62,  83, 125}, "125+3d20",  "1d4",   "1d6", 0},
    {"halfling",   "2d6",  2, {0,  20,  50,  67, 100}, "100+1d100", "1d4",   "1d6", 6},
    {"gnome",      "3d8",  3, {0,  60, 100, 133, 200}, "200+3d100", "1d4",   "1d6", 6},
    {"uldra",      "3d10", 3, {0,  60, 100, 133, 200}, "200+3d100", "1d4",   "1d6", 6},
    {"goblin",     "1d6",  1, {0,  12,  20,  27,  40}, "40+1d20",   "1d4",   "1d6", 6},
    {"half-ogre",  "2d6",  1, {0,  15,  45,  60,  90}, "90+2d20",   "1d4",   "1d6", 0},
    {"hobgoblin",  "2d6",  1, {0,  14,  25,  33,  50}, "50+1d20",   "1d4",   "1d6", 0},
    {"kobold",     "2d6",  1, {0,  12,  48,  62,  95}, "95+2d20",   "1d4",   "1d6", 6},
    {"lizard-man", "2d6",  1, {0,  15,  55,  73, 110}, "110+2d10",  "1d4",   "1d6", 0},
    {"orc",        "1d4",  1, {0,  10,  17,  23,  35}, "35+1d10",   "1d4",   "1d6", 0},
    {"half-orc",   "1d8",  1, {0,  12,  30,  40,  60}, "60+1d20",   "1d4",   "1d6", 0},
};

static const Group GROUPS[] = {
    /* THAC0, its step, and the levels between; then the levels at which saves change, and a row for
     * each of poison, wand, petrify, breath and spell; then whether they are warriors, their
     * slots for weapons and for skills with the levels for each more, the unskilled penalty and gold */
    {"warrior", 20, 1, 1, NUMBERS_OF( 1,  3,  5,  7,  9, 11, 13, 15, 17),
                         {NUMBERS_OF(14, 13, 11, 10,  8,  7,  5,  4,  3),
                          NUMBERS_OF(16, 15, 13, 12, 10,  9,  7,  6,  5),
                          NUMBERS_OF(15, 14, 12, 11,  9,  8,  6,  5,  4),
                          NUMBERS_OF(17, 16, 13, 12,  9,  8,  5,  4,  4),
                          NUMBERS_OF(17, 16, 14, 13, 11, 10,  8,  7,  6)}, MAGIC_NONE,
                true,  4, 3, 3, 3, 2, "5d4*10"},
    {"priest",  20, 2, 3, NUMBERS_OF( 1,  4,  7, 10, 13, 16, 19),
                         {NUMBERS_OF(10,  9,  7,  6,  5,  4,  2),
                          NUMBERS_OF(14, 13, 11, 10,  9,  8,  6),
                          NUMBERS_OF(13, 12, 10,  9,  8,  7,  5),
                          NUMBERS_OF(16, 15, 13, 12, 11, 10,  8),
                          NUMBERS_OF(15, 14, 12, 11, 10,  9,  7)}, MAGIC_DIVINE,
                false, 2, 4, 4, 3, 3, "3d6*10"},
    {"rogue",   20, 1, 2, NUMBERS_OF( 1,  5,  9, 13, 17, 21),
                         {NUMBERS_OF(13, 12, 11, 10,  9,  8),
                          NUMBERS_OF(14, 12, 10,  8,  6,  4),
                          NUMBERS_OF(12, 11, 10,  9,  8,  7),
                          NUMBERS_OF(16, 15, 14, 13, 12, 11),
                          NUMBERS_OF(15, 13, 11,  9,  7,  5)}, MAGIC_NONE,
                false, 2, 4, 3, 4, 3, "2d6*10"},
    {"wizard",  20, 1, 3, NUMBERS_OF( 1,  6, 11, 16, 21),
                         {NUMBERS_OF(14, 13, 11, 10,  8),
                          NUMBERS_OF(11,  9,  7,  5,  3),
                          NUMBERS_OF(13, 11,  9,  7,  5),
                          NUMBERS_OF(15, 13, 11,  9,  7),
                          NUMBERS_OF(12, 10,  8,  6,  4)}, MAGIC_ARCANE,
                false, 1, 6, 4, 3, 5, "(1d4+1)*10"},
};

/* Experience for level 2, 3 and so on, and then for each further level. */
#define FIGHTER_XP NUMBERS_OF(2000, 4000, 8000, 16000, 32000, 64000, 125000, 250000), 250000
#define PALADIN_XP NUMBERS_OF(2250, 4500, 9000, 18000, 36000, 75000, 150000, 300000), 300000
#define CLERIC_XP  NUMBERS_OF(1500, 3000, 6000, 13000, 27500, 55000, 110000, 225000), 225000
#define DRUID_XP   NUMBERS_OF(2000, 4000, 7500, 12500, 20000, 35000, 60000, 90000, 125000, 200000, \
                       300000, 750000, 1500000, 3000000, 3500000), 500000
#define THIEF_XP   NUMBERS_OF(1250, 2500, 5000, 10000, 20000, 40000, 70000, 110000, 160000, 220000), 220000
#define WIZARD_XP  NUMBERS_OF(2500, 5000, 10000, 20000, 40000, 60000, 90000, 135000, 250000, 375000), 375000

static const Class CLASSES[] = {
    /* name         aliases            short  die  to  then, all of CON */
    {"fighter",     NULL,              "Ftr", 10,  9, 3, true,  "warrior", FIGHTER_XP, NULL,
     .qualifies = "STR 9", .specializes = true},
    {"paladin",     NULL,              "Pal", 10,  9, 3, true,  "warrior", PALADIN_XP, NULL,
     .qualifies = "STR 12, CON 9, WIS 13, CHA 17", .turns = true, .turning_lag = 2, .casts = "paladin"},
    {"ranger",      NULL,              "Rgr", 10,  9, 3, true,  "warrior", PALADIN_XP, NULL,
     .qualifies = "STR 13, DEX 13, CON 14, WIS 14", .stalks = true, .casts = "ranger"},
    {"cleric",      "priest",          "Clr",  8,  9, 2, false, "priest",  CLERIC_XP,  NULL,
     .qualifies = "WIS 9", .turns = true, .casts = "priest"},
    {"druid",       NULL,              "Drd",  8,  9, 2, false, "priest",  DRUID_XP,   NULL,
     .qualifies = "WIS 12, CHA 15", .armor_limit = 3, .casts = "priest"},
    {"thief",       "rogue",           "Thf",  6, 10, 2, false, "rogue",   THIEF_XP,   NULL,
     .qualifies = "DEX 9", .armor_limit = 4, .backstabs = true,
     .base_skill = "thief", .first_points = 60, .level_points = 30},
    {"bard",        NULL,              "Brd",  6, 10, 2, false, "rogue",   THIEF_XP,   NULL,
     .qualifies = "DEX 12, INT 13, CHA 15", .armor_limit = 6,
     .base_skill = "bard", .first_points = 20, .level_points = 15, .casts = "bard"},
    {"wizard",      "mage,magic-user", "Wiz",  4, 10, 1, false, "wizard",  WIZARD_XP,  NULL,
     .qualifies = "INT 9", .armor_limit = 1, .casts = "wizard"},
    {"illusionist", NULL,              "Ill",  4, 10, 1, false, "wizard",  WIZARD_XP,  NULL,
     .qualifies = "INT 9, DEX 16", .armor_limit = 1, .casts = "wizard"},
    {"adept",       "field-adept",     "Adp",  8, 10, 2, true,  "priest",  CLERIC_XP,  .needs = "CON 15, CHA 13"},
};

#define BEFORE(name, cost, works, number, ...) {name, LUCK_FALGORNA, TIMING_BEFORE, cost, WORKS_##works, number, .effect = __VA_ARGS__}
#define ROUND(name, works, effect) {name, LUCK_FALGORNA, TIMING_ROUND, 1, WORKS_##works, 4, effect, STRIKE_PLAIN}
#define AFTER(name, works, effect) {name, LUCK_FALGORNA, TIMING_AFTER, 1, WORKS_##works, 0, effect, STRIKE_PLAIN}

static const LuckUse USES[] = {
    BEFORE("save",            1, SAVE,             0, "pass a save that carries no penalty"),
    BEFORE("hit",             1, HIT,              0, "hit, or parry an attack"),
    BEFORE("upgrade-hit",     1, UPGRADE_HIT,      0, "a hit already scored counts as a natural 20"),
    BEFORE("max-damage",      1, MAX_DAMAGE,      20, "full damage from a hit or a small spell"),
    BEFORE("reroll-low",      1, REROLL_LOW,       2, "reroll the 1s and 2s of a spell or power"),
    BEFORE("initiative",      1, GO_FIRST,         1, "go first, or strike a phase earlier"),
    BEFORE("check",           1, CHECK,            0, "pass a check of skill or ability"),
    BEFORE("extra-attack",    1, MORE_ATTACKS,     1, "one more attack"),
    BEFORE("avoid-attack",    1, AVOID_ATTACK,     0, "escape an attack that would hit automatically"),
    BEFORE("heroic",          1, FEAT,             0, "a feat just works: a wide jump, a man's weight"),
    BEFORE("parry",           1, PARRY,            0, "stop one melee hit: one that waits, or the next"),
    BEFORE("any-save",        2, ANY_SAVE,         0, "pass a save, penalty or not"),
    BEFORE("impossible-save", 2, IMPOSSIBLE_SAVE, 20, "a save where there is none; it needs 20"),
    BEFORE("natural-20",      2, HIT,              0, "a natural 20, with its chance of a critical", STRIKE_NATURAL_20),
    BEFORE("called-shot",     2, HIT,              0, "a called shot lands"),
    BEFORE("max-spell",       2, MAX_SPELL,        0, "full damage from a spell of several dice"),
    BEFORE("avoid-trap",      2, AVOID_TRAP,       0, "a trap that has gone off misses"),
    BEFORE("two-attacks",     2, MORE_ATTACKS,     2, "two more attacks"),
    BEFORE("two-phases",      2, SOONER,           2, "attack two phases sooner"),
    BEFORE("great-heroic",    2, FEAT,             0, "a great feat just works: a huge weight, a wall"),
    BEFORE("critical",        3, HIT,              0, "the attack is a critical; roll for which", STRIKE_CRITICAL),
    BEFORE("critical-spell",  3, MAX_SPELL,        4, "a spell's full damage and a critical; saves -4"),
    BEFORE("three-attacks",   3, MORE_ATTACKS,     3, "three more attacks"),
    BEFORE("act-first",       3, ACT_FIRST,        0, "act before everyone this round"),
    BEFORE("beyond-rules",    3, NOTHING,          0, "something that the rules don't cover"),
    ROUND("round-hit",    ROUND_HIT,    "to hit this round"),
    ROUND("round-damage", ROUND_DAMAGE, "damage this round"),
    ROUND("round-ac",     ROUND_AC,     "to Armor Class this round"),
    ROUND("round-saves",  ROUND_SAVES,  "to saves this round"),
    AFTER("reroll-save",   REROLL_SAVE,   "reroll a failed save"),
    AFTER("reroll-attack", REROLL_ATTACK, "reroll a failed attack or parry"),
    AFTER("reroll-check",  REROLL_CHECK,  "reroll a failed check"),
    AFTER("reroll-damage", REROLL_DAMAGE, "reroll the damage just dealt"),
    AFTER("deflect",       DEFLECT,       "have a physical blow's damage rolled again"),
    AFTER("stop-bleeding", STOP_BLEEDING, "stop bleeding, below 0 or from a critical wound"),
    AFTER("negate",        NEGATE,        "cancel an opponent's use of Luck"),
    {"bonus",        LUCK_LABYRINTH, TIMING_BEFORE, 1, WORKS_BONUS,         0, .effect = "add the Luck modifier to a roll"},
    {"reroll",       LUCK_LABYRINTH, TIMING_AFTER,  2, WORKS_REROLL_BETTER, 0, .effect = "reroll an attack or test, and keep the better"},
    {"force-reroll", LUCK_LABYRINTH, TIMING_AFTER,  4, WORKS_FORCE_REROLL,  0, .effect = "have an opponent's roll made again"},
    {"other", LUCK_FALGORNA, TIMING_ANY, 0, WORKS_NOTHING, 0, .effect = "whatever the DM allows, at the DM's price"},
};

static const Shield SHIELDS[] = {
    /* name          die  stops from */
    {"buckler",       4,  4, WEAR_NONE},
    {"small-wood",    6,  5, WEAR_SHATTERS},
    {"small-metal",   8,  6, WEAR_DENTS},
    {"medium-wood",   8,  5, WEAR_SHATTERS},
    {"medium-metal", 10,  7, WEAR_DENTS},
    {"large-wood",   10,  6, WEAR_SHATTERS},
    {"large-metal",  12,  5, WEAR_DENTS},
};
/* clang-format on */

static const CastingCost CASTING_COSTS[] = {
    {"wish", 5}, {"resurrection", 3}, {"limited-wish", 1}, {"permanency", 1}, {"raise-dead", 1},
};

static const int EFFECT_LEVELS[] = {1, 1, 3, 5, 7, 9};
static const int CHARM_LEVELS[] = {2, 4, 6, 8, 10};

static const StrengthRow STRENGTHS[] = {
#include "data/strength.tsv.inc"
};
static const ScoreRow SCORES[] = {
#include "data/scores.tsv.inc"
};
static const AgeingRow AGEINGS[] = {
#include "data/ageing.tsv.inc"
};
static const LoadBand BANDS[] = {
#include "data/load.tsv.inc"
};
static const AttackRate RATES[] = {
#include "data/rates.tsv.inc"
};
static const SkillRow SKILLS[] = {
#include "data/skills.tsv.inc"
};
static const TurningRow UNDEAD[] = {
#include "data/turning.tsv.inc"
};
static const CasterRow CASTERS[] = {
#include "data/casters.tsv.inc"
};
static const SpecialistRow SPECIALISTS[] = {
#include "data/specialists.tsv.inc"
};

/* Those of the game `all`. */
const Tables DEFAULT_TABLES = {
    .parts = {.derived = true,
              .mana = true,
              .field = true,
              .adept = true,
              .shield_rolls = true,
              .skirmish = true,
              .slots = true,
              .load = true},
    .dungeon = {.burns = {[FLAME_CANDLE] = MINUTES_PER_HOUR,
                          [FLAME_TORCH] = 30,
                          [FLAME_LANTERN] = 6 * MINUTES_PER_HOUR,
                          [FLAME_BEACON] = 2 * MINUTES_PER_HOUR,
                          [FLAME_CAMPFIRE] = MINUTES_PER_HOUR,
                          [FLAME_BONFIRE] = 30},
                .rest_turns = 6,
                .wander_chance = 1,
                .wander_die = 6,
                .wander_turns = 1,
                .surprise_dice = "1d10",
                .surprised_on = 3,
                .reaction_dice = "2d10",
                .reaction_steps = NUMBERS_OF(5, 8, 12, 16)},
    .time = {.start = 8 * MINUTES_PER_HOUR,
             .dawn = 6 * MINUTES_PER_HOUR,
             .night_hours = 8,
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
             .raise_hp = 1,
             .vampiric_minutes = 60,
             .enervation_step = 4,
             .energy_drain_levels = 2},
    .age = {.young_factor = 2,
            .years_per_life = 10,
            .loss_percent = {[AGE_MIDDLE] = 25, [AGE_OLD] = 50, [AGE_VENERABLE] = 50}},
    .luck = {.system = LUCK_FALGORNA,
             .per_extra_class = 1,
             .per_level = 1,
             .per_life = 1,
             .approval = true},
    .players = {.approval = true, .actions = true, .gear = true},
    .ability = {.lowest_modifier = -3,
                .modifier_steps = NUMBERS_OF(4, 6, 9, 13, 16, 18),
                .pool = 28,
                .least_dice = 3,
                .most_dice = 6,
                .kept_dice = 3,
                .die = 6,
                .app_over_con = 8,
                .blend = {[SCORE_CEL] = {SCORE_DEX, SCORE_INT},
                          [SCORE_FEL] = {SCORE_CHA, SCORE_WIS},
                          [SCORE_GUI] = {SCORE_INT, SCORE_CHA},
                          [SCORE_JUD] = {SCORE_WIS, SCORE_CHA},
                          [SCORE_PER] = {SCORE_WIS, SCORE_INT},
                          [SCORE_PRE] = {SCORE_CHA, SCORE_APP},
                          [SCORE_PRO] = {SCORE_STR, SCORE_DEX},
                          [SCORE_STA] = {SCORE_CON, SCORE_STR},
                          [SCORE_WIL] = {SCORE_WIS, SCORE_CON},
                          [SCORE_MAN] = {SCORE_CON}},
                .first_weight = 2,
                .second_weight = 1,
                .heal_hours = 24},
    .labyrinth = {.base = 12,
                  .base_sum = 55,
                  .sum_step = 5,
                  .score_cost = 1,
                  .highest_bought = 18,
                  .feat_cost = 1,
                  .per_session = 1,
                  .per_natural_20 = 1,
                  .most_awarded = 3},
    .speed = {.base = 3, .least = 2, .over_celerity = 1},
    .mana =
        {.second =
             {[MAGIC_ARCANE] = SCORE_INT, [MAGIC_DIVINE] = SCORE_WIS, [MAGIC_MENTAL] = SCORE_CHA},
         .per_level = 1,
         .per_spell_level = 1,
         .save_bonus = 1},
    .combat = {.base_ac = 10,
               .critical_margin = 5,
               .critical_factor = 2,
               .typed_attacks_at_once = true,
               .monster_thac0 =
                   NUMBERS_OF(20, 19, 19, 17, 17, 15, 15, 13, 13, 11, 11, 9, 9, 7, 7, 5),
               .ascending_sum = 20,
               .thac0_untrained = 20,
               .least_thac0 = 1,
               .saves_untrained = {16, 18, 17, 20, 19},
               .monster_group = "warrior",
               .die = 20,
               .initiative_die = 10,
               .phase = 2,
               .shield_bonus = 1,
               .splinters = "1d4",
               .splinter_damage = "1d3",
               .splinterless_class = "cleric"},
    .level = {.most = 40,
              .con_bonus_cap = 2,
              .monster_die = 8,
              .con_steps = NUMBERS_OF(8, 12, 15, 17),
              .con_dice = NUMBERS_OF(4, 6, 8, 10, 12),
              .once_die = 6,
              .least_gain = 1},
    .consciousness = {.die = 100,
                      .stealth_base = 100,
                      .levels_per_round = 4,
                      .hit_dice_per_round = 3,
                      .hit_dice_divisor = 2,
                      .per_match = 1,
                      .least_bonus = 1},
    .adept = {.class = "adept",
              .effect_levels = LIST_OF(EFFECT_LEVELS),
              .price = {.cantrip = 1, .per_level = 4},
              .opens = {[ART_CHOOSE] = 5,
                        [ART_BORROW] = 3,
                        [ART_STEAL] = 5,
                        [ART_GREAT_STEAL] = 10,
                        [ART_LEND] = 7,
                        [ART_HEAL] = 9,
                        [ART_FIXED_FIELD] = 4,
                        [ART_MOBILE_FIELD] = 6,
                        [ART_SIMULACRUM] = 8,
                        [ART_CLONE] = 10},
              .deepest = 9,
              .theft = {"1d4+1", 2},
              .great_theft = {"2d4+2", 4},
              .lend_turns = 1,
              .turned_healing = "3d8+9",
              .dead_turns = 9,
              .heal_die = 6,
              .heal_bonus = 3,
              .heal_most_dice = 10},
    .charm = {.levels = LIST_OF(CHARM_LEVELS),
              .price = {.cantrip = 1, .per_level = 4},
              .gold_per_level = 60,
              .highest = 9},
    .skirmish = {.trooper_dice = 1,
                 .commander_dice = 2,
                 .start_inches = 6,
                 .grenade_lands = 14,
                 .grenade_die = "1d24",
                 .grenade_dice = "2d12",
                 .drift_die = 12},
    .arms = {.medium_range = 2,
             .long_range = 5,
             .point_blank_hit = 2,
             .specialist_hit = 1,
             .specialist_damage = 2,
             .specialist_slots = 2,
             .bow_specialist_slots = 3,
             .rate_levels = NUMBERS_OF(1, 7, 13),
             .backstab_hit = 4,
             .backstab_levels = NUMBERS_OF(1, 5, 9, 13)},
    .load = {.move = 12, .coins_per_pound = 50},
    .coin_value = {[COIN_PP] = 500, [COIN_GP] = 100, [COIN_EP] = 50, [COIN_SP] = 10, [COIN_CP] = 1},
    .thieving = {.most = 95,
                 .first_most = 30,
                 .level_most = 15,
                 .stalker_hide =
                     NUMBERS_OF(10, 15, 20, 25, 31, 37, 43, 49, 56, 63, 70, 77, 85, 93, 99),
                 .stalker_silence = NUMBERS_OF(15, 21, 27, 33, 40, 47, 55, 62, 70, 78, 86, 94, 99)},
    .turning = {.levels = NUMBERS_OF(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14),
                .affected = "2d6",
                .more = "2d4"},
    .magic = {.sleep_hours = 8,
              .study_minutes = 10,
              .least_wisdom = NUMBERS_OF(0, 0, 0, 0, 0, 17, 18),
              .specialist_slots = 1,
              .specialist_learning = 15,
              .lesser_divination = 4},
    .casters = LIST_OF(CASTERS),
    .specialists = LIST_OF(SPECIALISTS),
    .strengths = LIST_OF(STRENGTHS),
    .scores = LIST_OF(SCORES),
    .ageings = LIST_OF(AGEINGS),
    .bands = LIST_OF(BANDS),
    .rates = LIST_OF(RATES),
    .skills = LIST_OF(SKILLS),
    .undead = LIST_OF(UNDEAD),
    .races = LIST_OF(RACES),
    .groups = LIST_OF(GROUPS),
    .classes = LIST_OF(CLASSES),
    .uses = LIST_OF(USES),
    .casting_costs = LIST_OF(CASTING_COSTS),
    .shields = LIST_OF(SHIELDS),
};
