/* The stored fields of a character. Their names are part of the file format. */
#include "fields.h"
#include "luckbook/model/character.h"

const char *const CAUSE_WORDS[] = {
    "drain",       "unnatural_age", "necrotic", "enervation",  "revival",
    "death_magic", "casting",       "burned",   "natural_age", NULL};

const char *const REST_WORDS[] = {"none", "light", "complete", NULL};
static const char *const PRESENCE_WORDS[] = {"absent", "present", "retired", NULL};

#define RECORD ClassLevels
static const Field CLASS_FIELDS[] = {
    {NAME("class", name)},
    {NUMBERS("hp", gains, 0, LIMIT_NUMBER), .required = true},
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

#define RECORD Item
static const Field ITEM_FIELDS[] = {
    {NAME("name", name)},
    {INT("count", count, 1, LIMIT_TOTAL)},
    {BOOL("secret", secret)},
};
static const Shape ITEM_SHAPE = SHAPE("item", ITEM_FIELDS);
#undef RECORD

#define RECORD Enervation
static const Field ENERVATION_FIELDS[] = {
    {MINUTE("ends", ends)},
    {INT("levels", levels, 0, LIMIT_NUMBER)},
    {INT("life", life, 0, LIMIT_TOTAL)},
};
static const Shape ENERVATION_SHAPE = SHAPE("enervation", ENERVATION_FIELDS);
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
};
static const Shape EFFECT_SHAPE = SHAPE("effect", EFFECT_FIELDS);
#undef RECORD

#define RECORD InitiativePlace
static const Field PLACE_FIELDS[] = {
    {SIGNED("lead", lead)},         {COUNT("roll", roll)},           {SIGNED("sooner", sooner)},
    {SIGNED("celerity", celerity)}, {COUNT("seniority", seniority)},
};
static const Shape PLACE_SHAPE = SHAPE("slot", PLACE_FIELDS);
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

#define RECORD Character
#define SCORE(key, member) INT(key, member, 0, HIGHEST_SCORE)
static const Field CHARACTER_FIELDS[] = {
    {WORD("presence", presence, PRESENCE_WORDS)},
    {NAME("name", name)},
    {NAME("key", key)},
    {BOOL("npc", npc)},
    {BOOL("undead", undead)},
    {BOOL("hidden", hidden)},
    {TEXT("attacks", attacks)},
    {INT("drains", drains, 0, LIMIT_NUMBER)},
    {TEXT("race", race)},
    {LIST_FIELD("classes", classes, CLASS_SHAPE)},
    {COUNT("hd", hit_dice)},
    {SIGNED("hd.bonus", hit_dice_bonus)},
    {SCORE("aura", aura)},
    {SCORE("str", score[SCORE_STR])},
    {SCORE("dex", score[SCORE_DEX])},
    {SCORE("con", score[SCORE_CON])},
    {SCORE("int", score[SCORE_INT])},
    {SCORE("wis", score[SCORE_WIS])},
    {SCORE("cha", score[SCORE_CHA])},
    {SCORE("app", score[SCORE_APP])},
    {INT("str.percent", strength_percent, 0, 100)},
    {SCORE("app.rolled", app_rolled)},
    {LIST_FIELD("harm", harm, HARM_SHAPE)},
    {TEXT("lineage", lineage)},
    {TEXT("player", player)},
    {TEXT("background", background)},
    {TEXT("notes", notes)},
    {BOOL("secret.player", secret.player)},
    {BOOL("secret.background", secret.background)},
    {BOOL("secret.notes", secret.notes)},
    {WORD("caster", caster, MAGIC_WORDS)},
    {COUNT("gold", gold)},
    {LIST_FIELD("gear", gear, ITEM_SHAPE)},
    {LIST_FIELD("feats", feats, ITEM_SHAPE)},
    {SIGNED("shift.ac", shift.ac)},
    {SIGNED("shift.thac0", shift.thac0)},
    {SIGNED("shift.poison", shift.saves[SAVE_POISON])},
    {SIGNED("shift.wand", shift.saves[SAVE_WAND])},
    {SIGNED("shift.petrify", shift.saves[SAVE_PETRIFY])},
    {SIGNED("shift.breath", shift.saves[SAVE_BREATH])},
    {SIGNED("shift.spell", shift.saves[SAVE_SPELL])},
    {BOOL("dead", dead)},
    {BOOL("final", final)},
    {MINUTE("stopped_at", stopped_at)},
    {SIGNED("hp", hp.current)},
    {COUNT("hp.temp", hp.temp)},
    {MINUTE("hp.temp_ends", hp.temp_ends)},
    {COUNT("hp.remainder", hp.remainder)},
    {COUNT("hp.owed", hp.owed)},
    {MINUTE("hp.bleeds", hp.bleeds)},
    {WORD("rest", rest.kind, REST_WORDS)},
    {MINUTE("rest.since", rest.since)},
    {BOOL("life", life.has)},
    {SIGNED("life.earned", life.earned)},
    {COUNT("lost.drain", life.lost[CAUSE_DRAIN])},
    {COUNT("lost.unnatural_age", life.lost[CAUSE_UNNATURAL_AGE])},
    {COUNT("lost.necrotic", life.lost[CAUSE_NECROTIC])},
    {COUNT("lost.enervation", life.lost[CAUSE_ENERVATION])},
    {COUNT("lost.revival", life.lost[CAUSE_REVIVAL])},
    {COUNT("lost.death_magic", life.lost[CAUSE_DEATH_MAGIC])},
    {COUNT("lost.casting", life.lost[CAUSE_CASTING])},
    {COUNT("lost.burned", life.lost[CAUSE_BURNED])},
    {COUNT("lost.natural_age", life.lost[CAUSE_NATURAL_AGE])},
    {COUNT("life.doubled", life.doubled)},
    {MINUTE("life.fades", life.fades)},
    {COUNT("drained.undead", drained.undead)},
    {COUNT("drained.permanent", drained.permanent)},
    {MINUTE("drained.returns", drained.returns)},
    {LIST_FIELD("drained.spells", drained.spells, ENERVATION_SHAPE)},
    {COUNT("age", age.years)},
    {MINUTE("age.birthday", age.birthday)},
    {COUNT("age.unnatural", age.unnatural)},
    {COUNT("age.death", age.death)},
    {WORD("age.category", age.category, AGE_CATEGORY_WORDS)},
    {WORD("age.natural_category", age.natural_category, AGE_CATEGORY_WORDS)},
    {COUNT("luck", luck.current)},
    {BOOL("luck.capped", luck.capped)},
    {COUNT("luck.cap", luck.cap)},
    {LIST_FIELD("effects", effects, EFFECT_SHAPE)},
    {TEXT("shield", shield.kind)},
    {COUNT("shield.stops", shield.stops)},
    {BOOL("shield.shattered", shield.shattered)},
    {COUNT("splinters", shield.splinters)},
    {WORD("adept.kind", adept.kind, MAGIC_WORDS)},
    {COUNT("adept.healings", adept.healings)},
    {COUNT("adept.last_day", adept.last_day)},
    {LIST_FIELD("charms", charms, CHARM_SHAPE)},
    {COUNT("fight.joined", fight.joined)},
    {COUNT("fight.acted", fight.acted)},
    {FIELD("fight.slot", fight.place, FIELD_RECORD), .shape = &PLACE_SHAPE},
    {LIST_FIELD("fight.readings", fight.readings, READING_SHAPE)},
    {LIST_FIELD("trials", trials, TRIAL_SHAPE)},
    {LIST_FIELD("wounds", wounds, WOUND_SHAPE)},
    {LIST_FIELD("spendings", spendings, SPENDING_SHAPE)},
};
const Shape CHARACTER_SHAPE = SHAPE("character", CHARACTER_FIELDS);
