/* What each game sets, and what belongs to each optional part. */
#include "luckbook/model/games.h"

#include <string.h>

void use_luck_system(Tables *tables, LuckSystem system)
{
    tables->luck.system = system;
    tables->combat.ability_bonuses = system == LUCK_LABYRINTH;
    tables->level.hit_dice = system == LUCK_LABYRINTH ? HIT_DICE_BY_CON : HIT_DICE_BY_CLASS;
}

Tables game_tables(Game game)
{
    Tables tables = DEFAULT_TABLES;
    tables.game = game;
    if (game == GAME_ALL)
        return tables;
    tables.parts.field = tables.parts.adept = false;
    tables.parts.shield_rolls = tables.parts.skirmish = false;
    tables.load.penalties = tables.players.windfalls = true;
    tables.combat.typed_attacks_at_once = false;
    if (game == GAME_FALGORNA) {
        tables.parts.abilities = tables.combat.criticals = true;
        tables.parts.derived = tables.parts.mana = false;
    } else {
        tables.parts.slots = false;
        use_luck_system(&tables, LUCK_LABYRINTH);
    }
    return tables;
}

#define SWITCH(name) "parts." #name, "on", offsetof(Tables, parts.name)
static const OptionalPart PARTS[] = {
    {SWITCH(abilities), "the base game's tables of abilities", .rules = "E"},
    {SWITCH(derived), "derived abilities and Speed", .rules = "S3 S4 S5 S8",
     .fields = "app pool profile lineage score-rolls combat.ability_bonuses"},
    {SWITCH(mana), "Mana", .rules = "S6", .fields = "caster"},
    {SWITCH(field), "the consciousness field", .rules = "C"},
    {SWITCH(adept), "the field adept", .rules = "F"},
    {SWITCH(shield_rolls), "shield rolls", .rules = "W", .options = "--shield", .fields = "shield"},
    {SWITCH(skirmish), "the skirmish", .rules = "V"},
    {SWITCH(slots), "memorized spells", .rules = "M1 M2 M4 M5", .fields = "slots specialty"},
    {SWITCH(load), "load and movement", .rules = "I6", .fields = "stowed band"},
};

/* It has no switch of its own, and the game `all` shows it under either system. */
static const OptionalPart LABYRINTH_LUCK = {
    "luck.system", "labyrinth", .title = "Luck as an ability", .rules = "B",
    .fields = "luck-cap buy buy-feats buy-background background-cost"};

bool casts_by_mana(const Tables *tables)
{
    return tables->parts.mana && !tables->parts.slots;
}

static bool is_on(const Tables *tables, const OptionalPart *part)
{
    if (part == &LABYRINTH_LUCK)
        return tables->game == GAME_ALL || tables->luck.system == LUCK_LABYRINTH;
    return *(const bool *)((const char *)tables + part->offset);
}

static bool lists(const char *list, const char *word, size_t length)
{
    while (list && *list) {
        size_t listed = strcspn(list, " ");
        if (listed == length && strncmp(list, word, length) == 0)
            return true;
        list += listed + strspn(list + listed, " ");
    }
    return false;
}

static bool has_rule(const OptionalPart *part, const char *rule)
{
    return lists(part->rules, rule, strlen(rule)) || lists(part->rules, rule, 1);
}

static bool has_option(const OptionalPart *part, const char *option)
{
    return lists(part->options, option, strlen(option));
}

static bool has_field(const OptionalPart *part, const char *word)
{
    return lists(part->fields, word, strlen(word));
}

static const OptionalPart *barring(const Tables *tables, const char *word,
                                   bool (*has)(const OptionalPart *part, const char *word))
{
    for (int i = 0; tables && word && i <= COUNT_OF(PARTS); i++) {
        const OptionalPart *part = i < COUNT_OF(PARTS) ? &PARTS[i] : &LABYRINTH_LUCK;
        if (!is_on(tables, part) && has(part, word))
            return part;
    }
    return NULL;
}

const OptionalPart *part_barring_rule(const Tables *tables, const char *rule)
{
    /* Ruling: a wizard who pays Mana keeps a spellbook too. */
    if (tables && casts_by_mana(tables) && text_equal(rule, "M2"))
        return NULL;
    return barring(tables, rule, has_rule);
}

const OptionalPart *part_barring_option(const Tables *tables, const char *option)
{
    return barring(tables, option, has_option);
}

const OptionalPart *part_barring_field(const Tables *tables, const char *word)
{
    return barring(tables, word, has_field);
}

const OptionalPart *part_barring_ability(const Tables *tables, Score ability)
{
    if (ability < SCORE_COUNT)
        return NULL;
    return part_barring_rule(tables, ability == SCORE_MAN ? "S6" : "S4");
}

const OptionalPart *part_barring_class(const Tables *tables, const char *name)
{
    return tables && text_equal(name, tables->adept.class) ? part_barring_rule(tables, "F1") : NULL;
}

bool rule_in_play(const Tables *tables, const char *rule)
{
    return !part_barring_rule(tables, rule);
}

bool field_in_play(const Tables *tables, const char *word)
{
    return !part_barring_field(tables, word);
}

bool ability_in_play(const Tables *tables, Score ability)
{
    return !part_barring_ability(tables, ability);
}

bool class_in_play(const Tables *tables, const char *name)
{
    return !part_barring_class(tables, name);
}

bool require_in_play(const OptionalPart *barring, const char *what, Error *error)
{
    return !barring || refuse(error, "G3",
                              "%s belongs to a part that is off in this campaign: %s. `rules set "
                              "%s %s` brings it in.",
                              what, barring->title, barring->key, barring->value);
}
