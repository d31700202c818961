/* Proficiencies, skills, turning and feats. */
#include <string.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/parse/tests.h"
#include "luckbook/base/limits.h"
#include "luckbook/model/catalogue.h"
#include "luckbook/model/games.h"
#include "luckbook/rules/skills.h"
#include "luckbook/rules/things.h"

static bool change_feats(Call *call, int change)
{
    Characters targets = {0};
    bool going = arg_characters(call, "NAMES", &targets);
    for (int i = 0; going && i < targets.count; i++)
        going = change_feat(call->play, targets.items[i], arg_text(call, "TEXT"), change);
    return going;
}

static bool run_feat_add(Call *call)
{
    return change_feats(call, 1);
}

static bool run_feat_drop(Call *call)
{
    return change_feats(call, -1);
}

/* What a proficiency with that weapon goes by: one of his own, or of the catalogue; or NULL. */
static const char *weapon_named(Call *call, const Character *character, const char *text)
{
    const char *key = text_fold(call->arena, text);
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (item_is_weapon(item) && text_equal(text_fold(call->arena, item->name), key))
            return item->figures.kind ? item->figures.kind : item->name;
    }
    if (!book_load_library(call->book, call->state, &ITEM_KIND_SHAPE, NULL, call->error))
        return NULL;
    const ItemKind *kind = catalogue_kind(call->state, text);
    Item item = {.figures = figures_from(call->arena, kind, text)};
    return item_is_weapon(&item) ? item.figures.kind : NULL;
}

static bool read_weapon(Call *call, const Character *character, Proficiency *learned)
{
    const char *text = arg(call, "TEXT");
    if (arg(call, "--mod"))
        return bad_input(call->error, "--mod is for a check of an ability. Add --ability, or "
                                      "leave it out for a weapon.");
    *learned = (Proficiency){weapon_named(call, character, text_trim(call->arena, text)),
                             .weapon = true, .specialist = arg(call, "--specialist") != NULL};
    if (learned->name || failed(call->error))
        return !failed(call->error);
    if (skill_named(call->arena, text) < SKILL_COUNT)
        return bad_input(call->error, "%s is a percentage. Use skill set or skill raise.", text);
    return bad_input(call->error,
                     "\"%s\" is no weapon that is known. For another proficiency, say what it "
                     "checks, as in --ability wis. For a weapon of your own, add the item first, "
                     "with --like or --damage.",
                     text_excerpt(call->arena, text));
}

static bool read_other_proficiency(Call *call, const Character *character, Proficiency *learned)
{
    const Tables *tables = call->play->tables;
    const char *text = arg(call, "TEXT");
    Skill skill = skill_named(call->arena, text);
    learned->name = arg_text(call, "TEXT");
    if (arg(call, "--specialist"))
        return bad_input(call->error, "--specialist is for a weapon, and --ability for any other "
                                      "proficiency. Leave one of them out.");
    if (skill < SKILL_COUNT && has_skill(tables, character, skill))
        return bad_input(
            call->error,
            "%s has %s as a percentage. Use skill set or skill raise, or another name.",
            character->name, SKILL_WORDS[skill]);
    return read_ability(call, arg(call, "--ability"), &learned->ability) &&
           require_in_play(part_barring_ability(tables, learned->ability),
                           ABILITY_TITLES[learned->ability], call->error) &&
           arg_bonus(call, "--mod", &learned->modifier);
}

static bool run_skill_add(Call *call)
{
    Character *character = NULL;
    Proficiency learned = {0};
    return arg_character(call, "NAME", &character) &&
           (arg(call, "--ability") ? read_other_proficiency(call, character, &learned)
                                   : read_weapon(call, character, &learned)) &&
           learn_proficiency(call->play, character, learned);
}

static bool run_skill_drop(Call *call)
{
    Character *character = NULL;
    if (!arg_character(call, "NAME", &character))
        return false;
    const char *text = text_trim(call->arena, arg(call, "TEXT"));
    int index = proficiency_named(call->arena, character, text);
    const char *weapon = index < 0 ? weapon_named(call, character, text) : NULL;
    if (weapon)
        index = proficiency_named(call->arena, character, weapon);
    if (index >= 0)
        return drop_proficiency(call->play, character, index);
    if (skill_named(call->arena, text) < SKILL_COUNT)
        return drop_skill(call->play, character, skill_named(call->arena, text));
    Words names = {0};
    for (int i = 0; i < character->proficiencies.count; i++)
        VEC_PUSH(call->arena, &names, character->proficiencies.items[i].name);
    return refuse(call->error, NULL,
                  "%s has no proficiency \"%s\".%s The sheet lists what there is.", character->name,
                  text_excerpt(call->arena, text), words_suggest(call->arena, names, text));
}

/* As a sheet has it, with or without its sign. */
static bool read_percent(Call *call, const char *text, int *percent)
{
    enum { CERTAIN = 100 };
    size_t length = strlen(text);
    length -= length > 0 && text[length - 1] == '%';
    return text_to_int(arena_slice(call->arena, text, length), "A skill", 0, CERTAIN, percent,
                       call->error);
}

static bool run_skill_set(Call *call)
{
    Character *character = NULL;
    Skill skill = SKILL_HIDE;
    int percent = 0;
    return arg_character(call, "NAME", &character) &&
           read_skill(call, arg(call, "SKILL"), &skill) &&
           read_percent(call, arg(call, "PERCENT"), &percent) &&
           set_skill(call->play, character, skill, percent);
}

static bool run_skill_raise(Call *call)
{
    enum { MOST_AT_ONCE = 1000 };
    Character *character = NULL;
    Skill skill = SKILL_HIDE;
    int points = 0;
    return arg_character(call, "NAME", &character) &&
           read_skill(call, arg(call, "SKILL"), &skill) &&
           arg_int(call, "POINTS", -MOST_AT_ONCE, MOST_AT_ONCE, &points) &&
           (points != 0 || bad_input(call->error, "0 points change nothing. Give 1 or more.")) &&
           raise_skill(call->play, character, skill, points);
}

static bool read_row(Call *call, const TurningRow **row)
{
    const Tables *tables = call->play->tables;
    if (!arg(call, "--as"))
        return true;
    Words names = {0};
    for (int i = 0; i < tables->undead.count; i++)
        VEC_PUSH(call->arena, &names, tables->undead.items[i].name);
    int index = 0;
    if (!words_choose(call->arena, names, "kind of undead", arg(call, "--as"), &index, call->error))
        return false;
    *row = &tables->undead.items[index];
    return true;
}

static bool run_turn(Call *call)
{
    Character *priest = NULL;
    TurningAttempt attempt = {0};
    return arg_character(call, "NAME", &priest) && arg_living(call, "TARGETS", &attempt.targets) &&
           read_row(call, &attempt.as) && arg_bonus(call, "--bonus", &attempt.bonus) &&
           arg_luck(call, &attempt.luck) && turn_undead(call->play, priest, &attempt);
}

static const Command COMMANDS[] = {
    {"skill add", "NAME TEXT [--specialist] [--ability ABILITY] [--mod N]", CHANGES, DM_ONLY,
     run_skill_add, "P1",
     "Add a proficiency with a weapon or, with --ability, in anything else. One that he has "
     "already "
     "is replaced."},
    {"skill drop", "NAME TEXT", CHANGES, DM_ONLY, run_skill_drop, "P1",
     "Take a proficiency off a sheet, or all that was typed for a skill or put into it."},
    {"skill set", "NAME SKILL PERCENT", CHANGES, DM_ONLY, run_skill_set, "P3",
     "Give a skill as the paper sheet has it: pick-pockets, open-locks, traps, move-silently, "
     "hide, "
     "hear-noise, climb or read-languages."},
    {"skill raise", "NAME SKILL POINTS", CHANGES, HIS_DEED(DEED_ACTION, "raise SKILL by POINTS"),
     run_skill_raise, "P3",
     "Put a thief's or bard's points into a skill. Points below 0 are taken out again."},
    {"turn", "NAME [TARGETS] [--as UNDEAD] [--bonus N] [--luck USE] [--burn] [--price N]", CHANGES,
     HIS_DEED(DEED_ACTION, "turn undead TARGETS"), run_turn, "P5",
     "Turn the undead in the fight, or those named. It rolls the d20, and then how many are "
     "affected. Each has the chart's row for its name or its Hit Dice, unless --as names one."},
    {"feat add", "NAMES TEXT", CHANGES, DM_ONLY, run_feat_add, NULL, "Add a feat, at no cost."},
    {"feat drop", "NAMES TEXT", CHANGES, DM_ONLY, run_feat_drop, NULL, "Take a feat off a sheet."},
};

const CommandGroup SKILL_COMMANDS = {"Skills", LIST_OF(COMMANDS)};
