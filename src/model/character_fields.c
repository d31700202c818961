/* The fields of a character: how each is stored, typed and shown, and who may see it. Their names
 * are part of the file format. */
#include "fields.h"
#include "luckbook/model/character.h"

const char *const CAUSE_WORDS[] = {
    "drain",       "unnatural_age", "necrotic", "enervation",  "revival",
    "death_magic", "casting",       "burned",   "natural_age", NULL};

const char *const REST_WORDS[] = {"none", "light", "complete", NULL};
static const char *const EXIT_WORDS[] = {"none", "left", "routed", NULL};
static const char *const LOSSES_WORDS[] = {"few", "quarter", "half", NULL};
static const char *const PRESENCE_WORDS[] = {"absent", "present", "retired", NULL};

#define RECORD ClassLevels
static const Field CLASS_FIELDS[] = {
    {NAME("class", name)},
    {NUMBERS("hp", gains, -LIMIT_NUMBER, LIMIT_NUMBER), .required = true},
    {COUNT("xp", xp)},
    {BOOL("former", former)},
};
static const Shape CLASS_SHAPE = SHAPE("class", CLASS_FIELDS);
#undef RECORD

#define RECORD AbilityHarm
static const Field HARM_FIELDS[] = {
    {WORD("ability", ability, ABILITY_WORDS)},
    {INT("points", points, 1, LIMIT_TOTAL)},
    {MINUTE("heals", heals)},
};
static const Shape HARM_SHAPE = SHAPE("harm", HARM_FIELDS);
#undef RECORD

#define RECORD Enervation
static const Field ENERVATION_FIELDS[] = {
    {MINUTE("ends", ends)},
    {INT("levels", levels, 0, LIMIT_NUMBER)},
    {INT("life", life, 0, LIMIT_TOTAL)},
};
static const Shape ENERVATION_SHAPE = SHAPE("enervation", ENERVATION_FIELDS);
#undef RECORD

#define RECORD Ward
static const Field WARD_FIELDS[] = {
    {COUNT("armor", armor)},        {COUNT("missile_armor", missile_armor)},
    {BOOL("unarmored", unarmored)}, {BOOL("stops_magic_missile", stops_magic_missile)},
    {BOOL("wears", wears)},         {SIGNED("endures", endures)},
};
static const Shape WARD_SHAPE = TERSE_SHAPE("ward", WARD_FIELDS);
#undef RECORD

#define RECORD Effect
static const Field EFFECT_FIELDS[] = {
    {NAME("name", name)},
    {MINUTE("ends", ends)},
    {SIGNED("hit", bonus[BONUS_HIT])},
    {SIGNED("damage", bonus[BONUS_DAMAGE])},
    {SIGNED("ac", bonus[BONUS_AC])},
    {SIGNED("saves", bonus[BONUS_SAVES])},
    {COUNT("life", bonus[BONUS_LIFE])},
    {BOOL("helpless", helpless)},
    {BOOL("secret", secret)},
    {TEXT("use", use)},
    {BOOL("until_rest", until_rest)},
    {MINUTE("began", began)},
    {FIELD("ward", ward, FIELD_RECORD), .shape = &WARD_SHAPE},
    {BOOL("hastens", hastens)},
    {TEXT("dice", dice)},
    {MINUTE("recurs", recurs)},
};
static const Shape EFFECT_SHAPE = SHAPE("effect", EFFECT_FIELDS);
#undef RECORD

#define RECORD InitiativePlace
static const Field PLACE_FIELDS[] = {
    {COUNT("roll", roll)},      {COUNT("seniority", seniority)}, {SIGNED("lead", lead)},
    {SIGNED("sooner", sooner)}, {SIGNED("celerity", celerity)},  {SIGNED("delay", delay)},
};
static const Shape PLACE_SHAPE = TERSE_SHAPE("slot", PLACE_FIELDS);
#undef RECORD

#define RECORD AttackTally
static const Field TALLY_FIELDS[] = {
    {COUNT("round", round)},
    {COUNT("made", made)},
    {COUNT("allowed", allowed)},
    {COUNT("bought", bought)},
};
static const Shape TALLY_SHAPE = TERSE_SHAPE("tally", TALLY_FIELDS);
#undef RECORD

#define RECORD Reading
static const Field READING_FIELDS[] = {
    {NAME("sort", sort)},
    {COUNT("bonus", bonus)},
};
static const Shape READING_SHAPE = SHAPE("reading", READING_FIELDS);
#undef RECORD

#define RECORD Charm
static const Field CHARM_FIELDS[] = {
    {NAME("spell", spell)},
    {INT("level", level, 0, LIMIT_SPELL_LEVEL)},
    {BOOL("secret", secret)},
};
static const Shape CHARM_SHAPE = SHAPE("charm", CHARM_FIELDS);
#undef RECORD

#define RECORD KnownSpell
static const Field KNOWN_SPELL_FIELDS[] = {
    {NAME("name", name)},
    {INT("level", level, 0, LIMIT_SPELL_LEVEL)},
};
static const Shape KNOWN_SPELL_SHAPE = SHAPE("known spell", KNOWN_SPELL_FIELDS);
#undef RECORD

static const char *const COPY_STATE_WORDS[] = {"ready", "spent", "slotless", NULL};

#define RECORD SpellCopy
static const Field COPY_FIELDS[] = {
    {NAME("name", name)},
    {TEXT("reverses", reverses)},
    {WORD("list", list, SPELL_LIST_WORDS)},
    {INT("level", level, 1, HIGHEST_SPELL_LEVEL)},
    {WORD("state", state, COPY_STATE_WORDS)},
    {MINUTE("fades", fades)},
};
static const Shape COPY_SHAPE = TERSE_SHAPE("copy", COPY_FIELDS);
#undef RECORD

#define RECORD Proficiency
static const Field PROFICIENCY_FIELDS[] = {
    {NAME("name", name)},
    {BOOL("weapon", weapon)},
    {BOOL("specialist", specialist)},
    {WORD("ability", ability, ABILITY_WORDS)},
    {SIGNED("modifier", modifier)},
    {BOOL("secret", secret)},
};
static const Shape PROFICIENCY_SHAPE = SHAPE("proficiency", PROFICIENCY_FIELDS);
#undef RECORD

#define RECORD Training
static const Field TRAINING_FIELDS[] = {
    {WORD("skill", skill, SKILL_WORDS)},
    {COUNT("points", points)},
    {SIGNED("shift", shift)},
    {COUNT("most", most)},
};
static const Shape TRAINING_SHAPE = SHAPE("training", TRAINING_FIELDS);
#undef RECORD

/* Last, since it changes what a row is. */
#include "character_rows.h"

#define SCORE(key, member) INT(key, member, 0, HIGHEST_SCORE)
static const Field CHARACTER_FIELDS[] = {
    ROW(ALL, WORD("presence", presence, PRESENCE_WORDS)),
    ROW(ALL, NAME("name", name)),
    ROW(ALL, NAME("key", key)),
    ROW(ALL, BOOL("npc", npc), PLAIN_FIELD(.typing = BY_ADD_ALONE)),
    ROW(PARTY, BOOL("undead", undead), PLAIN_FIELD(.forms = ON_MONSTER_FORM)),
    ROW(PARTY, BOOL("hidden", hidden),
        PLAIN_FIELD(.quiet = true, .typing = BY_ADD_ALONE, .forms = ON_MONSTER_FORM,
                    .hint = "from the players")),
    ROW(PARTY, TEXT("attacks", attacks)),
    ROW(PARTY, INT("drains", drains, 0, LIMIT_NUMBER),
        PLAIN_FIELD(.quiet = true, .forms = ON_MONSTER_FORM,
                    .hint = "levels that each of its hits drains")),
    ROW(DM, TEXT("sort", traits.sort)),
    ROW(DM, TEXT("attack_names", traits.attack_names), .label = "names of attacks"),
    ROW(DM, TEXT("movement", traits.movement)),
    ROW(DM, INT("morale", traits.morale, 0, HIGHEST_MORALE), PLAIN_FIELD(.zero_is_unknown = true)),
    ROW(DM, BOOL("morale.2d6", traits.morale_2d6), .label = "morale is rolled on 2d6",
        PLAIN_FIELD(.word = "morale-2d6")),
    ROW(DM, BOOL("worth.printed", traits.has_xp), .label = "has a printed experience value"),
    ROW(DM, COUNT("worth", traits.xp), .label = "experience value",
        PLAIN_FIELD(.zero_is_unknown = true)),
    ROW(DM, TEXT("turned_as", traits.turned_as), .label = "turned as"),
    ROW(DM, TEXT("special", traits.special), .label = "special attacks",
        PLAIN_FIELD(.hint = "such as hit: save poison or die")),
    ROW(DM, TEXT("defence", traits.defence), .label = "special defences",
        PLAIN_FIELD(.hint = "such as +1 weapon; regenerates 3")),
    ROW(PARTY, TEXT("race", race), COLUMN("race", "species ancestry")),
    ROW(PARTY, LIST_FIELD("classes", classes, CLASS_SHAPE),
        COLUMN("class", "classes characterclass")),
    ROW(PARTY, COUNT("hd", hit_dice), .label = "hit dice", COLUMN("hd", "hitdice")),
    ROW(PARTY, SIGNED("hd.bonus", hit_dice_bonus), .label = "bonus to hit dice"),
    ROW(PARTY, COUNT("hd.fraction", hit_die_fraction), .label = "part of a hit die"),
    ROW(PARTY, SCORE("aura", aura), .label = "Aura",
        PLAIN_FIELD(.zero_is_unknown = true, .forms = ON_CHARACTER_FORM,
                    .hint = "his Aura score, which adds to starting Life and Luck",
                    .section = SECTION_ABILITIES, .why = "adds to starting Life and Luck",
                    .rule = "L1")),
    ROW(PARTY, SCORE("str", score[SCORE_STR]), .label = "Strength", COLUMN("str", "strength")),
    ROW(PARTY, SCORE("dex", score[SCORE_DEX]), .label = "Dexterity", COLUMN("dex", "dexterity")),
    ROW(PARTY, SCORE("con", score[SCORE_CON]), .label = "Constitution",
        COLUMN("con", "constitution")),
    ROW(PARTY, SCORE("int", score[SCORE_INT]), .label = "Intelligence",
        COLUMN("int", "intelligence")),
    ROW(PARTY, SCORE("wis", score[SCORE_WIS]), .label = "Wisdom", COLUMN("wis", "wisdom")),
    ROW(PARTY, SCORE("cha", score[SCORE_CHA]), .label = "Charisma", COLUMN("cha", "charisma chr")),
    ROW(PARTY, SCORE("app", score[SCORE_APP]), .label = "Appearance", COLUMN("app", "appearance")),
    ROW(PARTY, INT("str.percent", strength_percent, 0, 100)),
    ROW(PARTY, SCORE("app.rolled", app_rolled)),
    ROW(PARTY, LIST_FIELD("harm", harm, HARM_SHAPE)),
    ROW(PARTY, LIST_FIELD("sapped", sapped, HARM_SHAPE), .label = "abilities drained for a time"),
    ROW(PARTY, TEXT("lineage", lineage)),
    ROW(PARTY, WORD("caster", caster, MAGIC_WORDS),
        PLAIN_FIELD(.quiet = true, .forms = ON_CHARACTER_FORM,
                    .hint = "gives him Mana; empty for none", .section = SECTION_ABOUT)),
    PROSE_ROW(
        PARTY, "background", background,
        PLAIN_FIELD(.typing = BY_SET_ALONE, .section = SECTION_ABOUT, .offer = "a background")),
    PROSE_ROW(PARTY, "player", player,
              PLAIN_FIELD(.headings = "playername playedby", .out_of_game = true,
                          .forms = ON_CHARACTER_FORM, .hint = "who plays him",
                          .section = SECTION_ABOUT, .offer = "the player")),
    PROSE_ROW(PARTY, "notes", notes, PLAIN_FIELD(.offer = "notes")),
    ROW(PARTY, COUNT("gold", coins[COIN_GP]),
        PLAIN_FIELD(.headings = "gp goldpieces goldgp", .rolled = true, .forms = ON_CHARACTER_FORM,
                    .hint = "a number, or dice such as 5d4*10")),
    ROW(PARTY, COUNT("pp", coins[COIN_PP]), .label = "platinum"),
    ROW(PARTY, COUNT("ep", coins[COIN_EP]), .label = "electrum"),
    ROW(PARTY, COUNT("sp", coins[COIN_SP]), .label = "silver"),
    ROW(PARTY, COUNT("cp", coins[COIN_CP]), .label = "copper"),
    ROW(PARTY, INT("share.shift", share_shift, -100, LIMIT_NUMBER),
        .label = "hundredths of a share over one"),
    ROW(PARTY, INT("xp_bonus", xp_bonus, -100, 100), .label = "experience bonus",
        PLAIN_FIELD(.word = "xp-bonus", .section = SECTION_LEVELS, .why = "percent, on each award",
                    .rule = "I7")),
    ROW(PARTY, WORD("size", size, SIZE_WORDS),
        PLAIN_FIELD(.forms = ON_MONSTER_FORM, .hint = "L and up take a weapon's second damage",
                    .section = SECTION_ABOUT)),
    ROW(PARTY, INT("move", move, 0, 1000), .label = "movement"),
    PROSE_ROW(PARTY, "alignment", alignment,
              PLAIN_FIELD(.headings = "align al", .section = SECTION_ABOUT)),
    PROSE_ROW(PARTY, "deity", deity,
              PLAIN_FIELD(.headings = "god religion", .section = SECTION_ABOUT)),
    PROSE_ROW(PARTY, "kit", kit, PLAIN_FIELD(.section = SECTION_ABOUT)),
    PROSE_ROW(PARTY, "sex", sex, PLAIN_FIELD(.headings = "gender", .section = SECTION_ABOUT)),
    PROSE_ROW(PARTY, "height", height, PLAIN_FIELD(.section = SECTION_ABOUT)),
    PROSE_ROW(PARTY, "weight", weight, PLAIN_FIELD(.section = SECTION_ABOUT)),
    PROSE_ROW(PARTY, "languages", languages, PLAIN_FIELD(.section = SECTION_ABOUT)),
    PROSE_ROW(PARTY, "abilities", abilities,
              PLAIN_FIELD(.headings = "specialabilities", .section = SECTION_ABOUT)),
    ROW(PARTY, LIST_FIELD("proficiencies", proficiencies, PROFICIENCY_SHAPE)),
    ROW(PARTY, LIST_FIELD("training", training, TRAINING_SHAPE), .label = "skill points"),
    ROW(DM, LIST_FIELD("gear", format_1_gear, LISTED_ITEM_SHAPE)),
    ROW(PARTY, LIST_FIELD("feats", feats, LISTED_ITEM_SHAPE)),
    ROW(PARTY, SIGNED("shift.ac", shift.ac), .label = "Armor Class adjustment",
        COLUMN("ac", "armorclass armourclass")),
    ROW(PARTY, BOOL("shift.ac_typed", shift.ac_typed), .label = "Armor Class is as typed"),
    ROW(PARTY, SIGNED("shift.thac0", shift.thac0), .label = "THAC0 adjustment",
        COLUMN("thac0", "thaco")),
    ROW(PARTY, SIGNED("shift.poison", shift.saves[SAVE_POISON]), COLUMN("saves", "savingthrows")),
    ROW(PARTY, SIGNED("shift.wand", shift.saves[SAVE_WAND])),
    ROW(PARTY, SIGNED("shift.petrify", shift.saves[SAVE_PETRIFY])),
    ROW(PARTY, SIGNED("shift.breath", shift.saves[SAVE_BREATH])),
    ROW(PARTY, SIGNED("shift.spell", shift.saves[SAVE_SPELL])),
    ROW(ALL, BOOL("dead", dead)),
    ROW(PARTY, BOOL("final", final), .label = "dead for good"),
    ROW(PARTY, MINUTE("stopped_at", stopped_at), .label = "his timers stopped"),
    ROW(PARTY, SIGNED("hp", hp.current), .label = "hit points",
        COLUMN("hp", "hitpoints hitpts hits hps currenthp hpcurrent hpnow currenthitpoints")),
    ROW(PARTY, COUNT("hp.temp", hp.temp), .label = "temporary hit points"),
    ROW(PARTY, MINUTE("hp.temp_ends", hp.temp_ends), .label = "temporary hit points end"),
    ROW(PARTY, COUNT("hp.remainder", hp.remainder),
        .label = "maximum hit points that no level gave"),
    ROW(PARTY, COUNT("hp.owed", hp.owed), .label = "hit points to come back with his levels"),
    ROW(PARTY, MINUTE("hp.bleeds", hp.bleeds), .label = "bleeds next"),
    ROW(PARTY, WORD("rest", rest.kind, REST_WORDS)),
    ROW(PARTY, MINUTE("rest.since", rest.since)),
    ROW(PARTY, BOOL("life", life.has), .label = "has Life Points", COLUMN("life", "lifepoints")),
    ROW(PARTY, SIGNED("life.earned", life.earned), .label = "Life earned"),
    ROW(PARTY, COUNT("lost.drain", life.lost[CAUSE_DRAIN])),
    ROW(PARTY, COUNT("lost.unnatural_age", life.lost[CAUSE_UNNATURAL_AGE])),
    ROW(PARTY, COUNT("lost.necrotic", life.lost[CAUSE_NECROTIC])),
    ROW(PARTY, COUNT("lost.enervation", life.lost[CAUSE_ENERVATION])),
    ROW(PARTY, COUNT("lost.revival", life.lost[CAUSE_REVIVAL])),
    ROW(PARTY, COUNT("lost.death_magic", life.lost[CAUSE_DEATH_MAGIC])),
    ROW(PARTY, COUNT("lost.casting", life.lost[CAUSE_CASTING])),
    ROW(PARTY, COUNT("lost.burned", life.lost[CAUSE_BURNED])),
    ROW(PARTY, COUNT("lost.natural_age", life.lost[CAUSE_NATURAL_AGE])),
    ROW(PARTY, COUNT("life.doubled", life.doubled)),
    ROW(PARTY, MINUTE("life.fades", life.fades)),
    ROW(PARTY, COUNT("drained.undead", drained.undead), .label = "levels drained by undead"),
    ROW(PARTY, COUNT("drained.permanent", drained.permanent)),
    ROW(PARTY, MINUTE("drained.returns", drained.returns), .label = "a drained level returns"),
    ROW(PARTY, LIST_FIELD("drained.spells", drained.spells, ENERVATION_SHAPE),
        .label = "levels drained by spells"),
    ROW(PARTY, COUNT("age", age.years)),
    ROW(PARTY, MINUTE("age.birthday", age.birthday), .label = "his age was last counted"),
    ROW(PARTY, COUNT("age.unnatural", age.unnatural), .label = "years aged unnaturally"),
    ROW(DM, COUNT("age.death", age.death), .label = "dies of age at",
        COLUMN("death-age", "ageofdeath ageatdeath")),
    ROW(PARTY, NUMBERS("age.scores_lost", age.scores_lost, 0, 100),
        .label = "scores lost to unnatural age"),
    ROW(PARTY, WORD("age.category", age.category, AGE_CATEGORY_WORDS)),
    ROW(PARTY, WORD("age.natural_category", age.natural_category, AGE_CATEGORY_WORDS)),
    ROW(PARTY, COUNT("luck", luck.current), .label = "Luck", COLUMN("luck", "luckpoints")),
    ROW(PARTY, BOOL("luck.capped", luck.capped)),
    ROW(PARTY, COUNT("luck.cap", luck.cap)),
    ROW(PARTY, LIST_FIELD("effects", effects, EFFECT_SHAPE)),
    ROW(DM, LIST_FIELD("worn_through", worn_through, EFFECT_SHAPE)),
    ROW(PARTY, TEXT("shield", shield.kind)),
    ROW(PARTY, COUNT("shield.stops", shield.stops)),
    ROW(PARTY, BOOL("shield.shattered", shield.shattered)),
    ROW(PARTY, COUNT("splinters", shield.splinters)),
    ROW(PARTY, WORD("adept.kind", adept.kind, MAGIC_WORDS)),
    ROW(PARTY, COUNT("adept.healings", adept.healings)),
    ROW(PARTY, COUNT("adept.last_day", adept.last_day)),
    ROW(PARTY, LIST_FIELD("charms", charms, CHARM_SHAPE)),
    ROW(PARTY, LIST_FIELD("spells.book", spells.book, KNOWN_SPELL_SHAPE), .label = "spellbook"),
    ROW(PARTY, LIST_FIELD("spells.daily", spells.daily, COPY_SHAPE), .label = "daily list"),
    ROW(PARTY, BOOL("spells.begun", spells.begun), .label = "has had a daily list"),
    ROW(PARTY, BOOL("spells.rested", spells.rested), .label = "rested enough to study"),
    ROW(PARTY, MINUTE("spells.cast", spells.cast), .label = "last cast a spell"),
    ROW(PARTY, MINUTE("spells.changed", spells.changed), .label = "daily list last changed"),
    ROW(ALL, COUNT("fight.joined", fight.joined), .label = "in the fight"),
    ROW(ALL, COUNT("fight.acted", fight.acted), .label = "has had his turn"),
    ROW(PARTY, COUNT("fight.cast", fight.cast), .label = "has cast a spell"),
    /* Nearly every attack changes these two, so their names are short. */
    ROW(PARTY, FIELD("att", fight.attacks, FIELD_RECORD), .shape = &TALLY_SHAPE,
        .label = "attacks"),
    ROW(DM, COUNT("foe", fight.target), .label = "last target"),
    ROW(ALL, FIELD("fight.slot", fight.place, FIELD_RECORD), .shape = &PLACE_SHAPE,
        .label = "initiative"),
    ROW(PARTY, LIST_FIELD("fight.readings", fight.readings, READING_SHAPE)),
    ROW(ALL, WORD("fight.exit", fight.exit, EXIT_WORDS), .label = "out of the fight"),
    ROW(DM, WORD("fight.losses_faced", fight.losses_faced, LOSSES_WORDS),
        .label = "losses that his morale has stood"),
    ROW(DM, WORD("fight.losses_seen", fight.losses_seen, LOSSES_WORDS),
        .label = "losses as the round began"),
    ROW(DM, BOOL("fight.counted", fight.counted), .label = "counted as defeated"),
    ROW(PARTY, LIST_FIELD("trials", trials, TRIAL_SHAPE), .label = "rolls that Luck may answer"),
    ROW(PARTY, LIST_FIELD("wounds", wounds, WOUND_SHAPE), .label = "blows that Luck may answer"),
    ROW(PARTY, LIST_FIELD("spendings", spendings, SPENDING_SHAPE),
        .label = "Luck spent this round"),
    ROW(DM, LIST_FIELD("afflictions", afflictions, AFFLICTION_SHAPE),
        .label = "what rode on this round's hits"),
    ROW(PARTY, COUNT("resisting", resisting)),
};
const Shape CHARACTER_SHAPE = SHAPE("character", CHARACTER_FIELDS);
