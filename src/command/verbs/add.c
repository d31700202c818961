/* `add`: from its many options to a new character. */
#include <string.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/bestiary.h"
#include "luckbook/dice/printed.h"
#include "luckbook/rules/bestiary.h"
#include "luckbook/rules/fight.h"

static bool read_lineage(Call *call, NewCharacter *sheet)
{
    const Tables *tables = &call->state->tables;
    const char *typed = arg(call, "--lineage");
    int index = 0;
    if (!typed)
        return true;
    if (tables->lineages.count == 0)
        return bad_input(call->error, "This campaign has no lineages yet. Add one with rules set "
                                      "or rules import, or give a --profile.");
    if (!words_choose(call->arena, tables_lineage_names(call->arena, tables), "lineage", typed,
                      &index, call->error))
        return false;
    sheet->lineage = &tables->lineages.items[index];
    sheet->race =
        tables_race(tables, sheet->lineage->race ? sheet->lineage->race : sheet->lineage->name);
    return true;
}

static bool read_origin(Call *call, NewCharacter *sheet)
{
    return read_lineage(call, sheet) &&
           (!arg(call, "--race") ||
            tables_choose_race(call->arena, &call->state->tables, arg(call, "--race"), &sheet->race,
                               call->error)) &&
           (!arg(call, "--class") || read_classes(call, arg(call, "--class"), &sheet->classes));
}

static bool read_score_dice(Call *call, NewCharacter *sheet)
{
    const Tables *tables = &call->state->tables;
    const char *profile = sheet->lineage ? sheet->lineage->profile : arg(call, "--profile");
    if ((arg(call, "--pool") != NULL) + (arg(call, "--profile") != NULL) +
            (sheet->lineage != NULL) >
        1)
        return bad_input(call->error,
                         "Scores come from a --pool, a --profile or a --lineage. Give just one.");
    if (profile)
        return dice_from_profile(call->arena, tables, profile, &sheet->score_dice, call->error);
    Numbers pool = {0};
    return read_numbers(call, arg(call, "--pool"), "--pool", ',', SCORE_COUNT, &pool) &&
           (pool.count == 0 ||
            dice_from_pool(call->arena, tables, pool.items, &sheet->score_dice, call->error));
}

static bool read_table_rolls(Call *call, NewCharacter *sheet)
{
    Words rolls = arg(call, "--score-rolls")
                      ? words_cut(call->arena, arg(call, "--score-rolls"), ',')
                      : (Words){0};
    if (rolls.count > 0 && (rolls.count > SCORE_COUNT || !sheet->score_dice.dice[0]))
        return bad_input(call->error, "--score-rolls takes up to seven totals, for the dice of a "
                                      "--pool, --profile or --lineage.");
    for (int i = 0; i < rolls.count; i++) {
        sheet->score_rolls[i].given = *rolls.items[i] != '\0';
        if (sheet->score_rolls[i].given &&
            !text_to_int(rolls.items[i], SCORE_LABELS[i], 0, LIMIT_NUMBER,
                         &sheet->score_rolls[i].value, call->error))
            return false;
    }
    return read_numbers(call, arg(call, "--hp-rolls"), "--hp-rolls", ',', 0, &sheet->hp_rolls);
}

static bool read_paper_numbers(Call *call, NewCharacter *sheet)
{
    sheet->ac.given |= arg(call, "--ac") != NULL;
    return read_experience(call, arg(call, "--xp"), &sheet->xp) &&
           (!arg(call, "--ac") || read_armor_class(call, arg(call, "--ac"), &sheet->ac.value)) &&
           arg_maybe(call, "--thac0", 0, LIMIT_NUMBER, &sheet->thac0) &&
           read_numbers(call, arg(call, "--saves"), "--saves", '/', SAVE_COUNT, &sheet->saves);
}

/* The same as `luck buy`, but part of the one command. */
static bool make_purchases(Call *call, Character *character)
{
    int points[SCORE_COUNT] = {0};
    int cost = 0;
    if (!read_score_list(call->arena, arg(call, "--buy"), points, call->error) ||
        !arg_int(call, "--background-cost", 0, LIMIT_NUMBER, &cost))
        return false;
    for (Score score = 0; score < SCORE_COUNT; score++)
        if (points[score] > 0 && !buy_score(call->play, character, score, points[score]))
            return false;
    Words feats = arg_text(call, "--buy-feats")
                      ? words_cut(call->arena, arg(call, "--buy-feats"), ',')
                      : (Words){0};
    for (int i = 0; i < feats.count; i++)
        if (!buy_feat(call->play, character, feats.items[i], (Maybe){0}))
            return false;
    return !arg(call, "--buy-background") ||
           buy_background(call->play, character, arg_text(call, "--buy-background"), cost);
}

static bool roll_hit_points(Call *call, const char *dice, NewCharacter *sheet)
{
    sheet->hp_max.given = true;
    bool rolled = read_amount(call, dice, "hit points", &sheet->hp_max.value);
    sheet->hp_max.value = max_int(1, sheet->hp_max.value);
    return rolled;
}

/* Whole Hit Dice are left for the rule to roll. */
static bool read_hit_dice(Call *call, NewCharacter *sheet)
{
    PrintedHitDice read;
    if (!arg(call, "--hd"))
        return true;
    if (!(call->rerun ? recorded_hit_dice : printed_hit_dice)(call->arena, arg(call, "--hd"), &read,
                                                              call->error))
        return false;
    sheet->hit_dice = read.dice;
    sheet->hit_dice_bonus = read.bonus;
    sheet->hit_die_fraction = read.fraction;
    if (arg(call, "--hp") || sheet->classes.count > 0 || !(read.fraction || read.hp || read.extra))
        return true;
    return roll_hit_points(
        call, printed_hit_points(call->arena, &read, call->state->tables.level.monster_die), sheet);
}

static bool read_hit_points(Call *call, NewCharacter *sheet)
{
    const char *text = arg(call, "--hp");
    if (!text)
        return true;
    if (strchr(text, '/'))
        return read_hp(call, text, &sheet->hp, &sheet->hp_max);
    sheet->hp_max.given = true;
    if (!strpbrk(dice_plain(call->arena, text), "dD"))
        return arg_int(call, "--hp", 1, LIMIT_NUMBER, &sheet->hp_max.value);
    return roll_hit_points(call, text, sheet);
}

static bool read_scores(Call *call, NewCharacter *sheet)
{
    for (Score score = 0; score < SCORE_COUNT; score++) {
        const char *text = arg(call, arena_printf(call->arena, "--%s", SCORE_WORDS[score]));
        if (text && !read_score(call, text, score, &sheet->score[score], &sheet->strength_percent))
            return false;
    }
    return true;
}

static bool read_losses(Call *call, NewCharacter *sheet)
{
    Words losses =
        arg(call, "--lost") ? words_cut(call->arena, arg(call, "--lost"), ',') : (Words){0};
    for (int i = 0; i < losses.count; i++) {
        Words parts = words_cut(call->arena, losses.items[i], ':');
        Cause cause = CAUSE_DRAIN;
        if (parts.count != 2)
            return bad_input(call->error, "--lost takes CAUSE:N, as in --lost drain:2,revival:1.");
        if (!read_cause(call, parts.items[0], &cause))
            return false;
        if (sheet->lost[cause] > 0)
            return bad_input(call->error, "--lost names %s twice. Give its total once.",
                             CAUSE_WORDS[cause]);
        if (!text_to_int(parts.items[1], "A loss", 0, LIMIT_NUMBER, &sheet->lost[cause],
                         call->error))
            return false;
    }
    return true;
}

static bool read_age_life_and_luck(Call *call, NewCharacter *sheet)
{
    return arg_maybe(call, "--age", 0, LIMIT_NUMBER, &sheet->age) &&
           arg_maybe(call, "--death-age", 1, LIMIT_NUMBER, &sheet->death_age) &&
           arg_int(call, "--unnatural-years", 0, LIMIT_NUMBER, &sheet->unnatural_years) &&
           arg_maybe(call, "--life", 0, LIMIT_NUMBER, &sheet->life) &&
           arg_maybe(call, "--luck", 0, LIMIT_NUMBER, &sheet->luck) &&
           arg_int(call, "--kit-luck", 0, LIMIT_NUMBER, &sheet->kit_luck) &&
           arg_maybe(call, "--life-roll", 0, LIMIT_NUMBER, &sheet->life_roll) &&
           arg_maybe(call, "--luck-roll", 0, LIMIT_NUMBER, &sheet->luck_roll);
}

/* What is read once for all who are added. */
typedef struct {
    const Monster *like; /* or NULL */
    const char *attacks;
} Pattern;

/* What the options leave of the monster, for the one at that place among several. */
static NewCharacter begin_sheet(Call *call, Pattern pattern, int place)
{
    if (!pattern.like)
        return (NewCharacter){.attacks = pattern.attacks};
    Monster like = *pattern.like;
    if (arg(call, "--attacks")) {
        like.attacks = pattern.attacks;
        like.traits.attack_names = NULL;
    }
    if (arg(call, "--drains"))
        like.traits.special = specials_without_drains(call->arena, like.traits.special);
    NewCharacter sheet = sheet_of_monster(call->play, &like);
    if (!arg(call, "--hp") && !arg(call, "--hd") && !arg(call, "--class"))
        give_monster_hp(call->play, &like, place, &sheet);
    return sheet;
}

/* The options are read anew for each of several, so that each gets its own dice. */
static bool add_named(Call *call, const char *name, Pattern pattern, int place)
{
    NewCharacter sheet = begin_sheet(call, pattern, place);
    sheet.name = name;
    EntityId id = next_character_id(call->play);
    return require_distinct_name(call, NULL, name) && read_origin(call, &sheet) &&
           read_hit_dice(call, &sheet) && read_scores(call, &sheet) && read_losses(call, &sheet) &&
           read_age_life_and_luck(call, &sheet) && read_hit_points(call, &sheet) &&
           arg_plain_fields(call, &sheet.plain) && read_paper_numbers(call, &sheet) &&
           read_score_dice(call, &sheet) && read_table_rolls(call, &sheet) &&
           read_score_list(call->arena, arg(call, "--buy"), sheet.bought, call->error) &&
           add_character(call->play, &sheet) &&
           make_purchases(call, state_character(call->state, id)) &&
           (!arg(call, "--join") || join_fight(call->play, state_character(call->state, id)));
}

/* The ledger keeps the first number, so that the command makes the same names if it runs again. */
static bool read_first_number(Call *call, const char *name, int *first)
{
    Argument *option = argument_named(call->arguments, "--first");
    if (option->value)
        return arg_int(call, "--first", 0, LIMIT_NUMBER, first);
    *first = 1 + book_highest_number(call->book, text_fold(call->arena, name), call->error);
    option->value = arena_printf(call->arena, "%d", *first);
    return !failed(call->error);
}

bool run_add(Call *call)
{
    const char *name = text_trim(call->arena, arg(call, "NEW-NAME"));
    if (!arg(call, "--count") && arg(call, "--first"))
        return bad_input(call->error,
                         "--first numbers several. Give --count too, or leave it out.");
    Pattern pattern = {0};
    if (arg(call, "--like"))
        pattern.like = book_monster(call->book, call->state, arg(call, "--like"), call->error);
    if (failed(call->error) || !arg_attacks(call, "--attacks", &pattern.attacks))
        return false;
    if (!arg(call, "--count") || !*name)
        return add_named(call, name, pattern, 0);
    int count = 0;
    int first = 0;
    bool going = arg_int(call, "--count", 1, LIMIT_CHARACTERS, &count) &&
                 read_first_number(call, name, &first);
    for (int i = 0; going && i < count; i++)
        going = add_named(call, arena_printf(call->arena, "%s %d", name, first + i), pattern, i);
    return going;
}
