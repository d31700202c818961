/* S1 and S3: the seven scores of a new character. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/model/games.h"
#include "steps.h"

enum { EXCEPTIONAL_STRENGTH = 18 };

static const char *kept(Arena *arena, const Tables *tables, int count, char end)
{
    if (count <= tables->ability.kept_dice)
        return arena_printf(arena, "%dd%d", count, tables->ability.die);
    return arena_printf(arena, "%dd%dk%c%d", count, tables->ability.die, end,
                        tables->ability.kept_dice);
}

bool dice_from_pool(Arena *arena, const Tables *tables, const int pool[SCORE_COUNT],
                    ScoreDice *dice, Error *error)
{
    int total = 0;
    for (Score score = 0; score < SCORE_COUNT; score++) {
        if (pool[score] < tables->ability.least_dice || pool[score] > tables->ability.most_dice)
            return refuse(
                error, "S1",
                "%s has %d dice, and each score takes %d to %d (S1). Share them out again.",
                SCORE_LABELS[score], pool[score], tables->ability.least_dice,
                tables->ability.most_dice);
        total += pool[score];
        dice->dice[score] = kept(arena, tables, pool[score], 'h');
    }
    return total == tables->ability.pool ||
           refuse(error, "S1",
                  "That shares out %d dice, and the pool has %d (S1). Share them out again.", total,
                  tables->ability.pool);
}

/* Sorts the parts of "STR 5dl, DEX 3" by score, without the names. */
static bool cut_by_score(Arena *arena, const char *text, const char *values[SCORE_COUNT],
                         Error *error)
{
    Words parts = words_cut(arena, text, ',');
    for (int i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        size_t length = strcspn(part, " :0123456789");
        int score = 0;
        if (!words_choose(arena, words_from(arena, SCORE_WORDS), "score",
                          arena_slice(arena, part, length), &score, error))
            return false;
        if (values[score])
            return bad_input(error, "%s is given twice. Give each score once.",
                             SCORE_LABELS[score]);
        values[score] = text_fold(arena, part + length + strspn(part + length, " :"));
    }
    return true;
}

bool dice_from_profile(Arena *arena, const Tables *tables, const char *profile, ScoreDice *dice,
                       Error *error)
{
    const char *values[SCORE_COUNT] = {0};
    if (!cut_by_score(arena, profile, values, error))
        return false;
    for (Score score = 0; score < SCORE_COUNT; score++) {
        if (!values[score] && !field_in_play(tables, SCORE_WORDS[score]))
            continue;
        if (!values[score])
            return bad_input(error,
                             "The profile leaves out %s. It needs all seven scores, as in STR 5dl, "
                             "DEX 3, CON 4dl, INT 4dh, WIS 4dl, CHA 4dh, APP 3.",
                             SCORE_LABELS[score]);
        char *drop = NULL;
        long count = strtol(values[score], &drop, 10);
        bool drops = text_equal(drop, "dl") || text_equal(drop, "dh");
        if (count < tables->ability.kept_dice || count > LIMIT_DICE ||
            !(drops || (!*drop && count == tables->ability.kept_dice)))
            return bad_input(error,
                             "The profile gives %s as \"%s\". Write %d for plain dice, or more "
                             "with dl or dh to drop the lowest or highest, as in %ddl.",
                             SCORE_LABELS[score], text_excerpt(arena, values[score]),
                             tables->ability.kept_dice, tables->ability.kept_dice + 1);
        dice->dice[score] = kept(arena, tables, (int)count, text_equal(drop, "dh") ? 'l' : 'h');
    }
    return true;
}

bool read_score_list(Arena *arena, const char *text, int scores[SCORE_COUNT], Error *error)
{
    const char *values[SCORE_COUNT] = {0};
    if (text && !cut_by_score(arena, text, values, error))
        return false;
    for (Score score = 0; score < SCORE_COUNT; score++)
        if (values[score] && !text_to_int(values[score], SCORE_LABELS[score], 1, HIGHEST_SCORE,
                                          &scores[score], error))
            return false;
    return true;
}

/* Ruling: a rolled score is brought within its culture's bounds, and a typed one outside them is
 * refused. */
static bool give_score(Play *play, Character *character, const NewCharacter *sheet, Score score,
                       int least, int most)
{
    int typed = sheet->score[score];
    if (typed > 0 && (typed < least || typed > most))
        return refuse(
            play->error, "S1",
            "This lineage has %s from %d to %d, not %d (S1). Change the score or the lineage.",
            SCORE_LABELS[score], least, most, typed);
    character->score[score] = typed;
    if (typed == 0 && sheet->score_dice.dice[score])
        character->score[score] =
            clamp_int(roll_or_take(play, sheet->score_dice.dice[score], SCORE_LABELS[score],
                                   sheet->score_rolls[score]),
                      least, most);
    return true;
}

static bool fit_appearance(Play *play, Character *character, const NewCharacter *sheet)
{
    int con = character->score[SCORE_CON];
    int app = character->score[SCORE_APP];
    int most = con + play->tables->ability.app_over_con;
    if (con == 0 || app <= most || !rule_in_play(play->tables, "S3"))
        return true;
    if (sheet->score[SCORE_APP] > 0)
        return refuse(play->error, "S3",
                      "APP %d is more than CON %d + %d (S3). Lower APP to %d, or raise CON.", app,
                      con, most - con, most);
    character->app_rolled = app;
    character->score[SCORE_APP] = most;
    remark(play, "APP was rolled as %d, and is lowered to %d to fit CON %d (S3).", app, most, con);
    return true;
}

/* E1. A typed 18 is taken as it is. */
static void roll_exceptional_strength(Play *play, Character *character, const NewCharacter *sheet)
{
    bool warrior = false;
    for (int i = 0; i < sheet->classes.count; i++) {
        const Group *group = tables_group(play->tables, sheet->classes.items[i].class->group);
        warrior |= group && group->warrior;
    }
    if (warrior && play->tables->parts.abilities && sheet->score[SCORE_STR] == 0 &&
        character->score[SCORE_STR] == EXCEPTIONAL_STRENGTH)
        character->strength_percent = roll(play, "1d100", STRENGTH_ROLL);
}

bool give_scores(Play *play, Character *character, const NewCharacter *sheet)
{
    int least[SCORE_COUNT];
    int most[SCORE_COUNT];
    for (Score score = 0; score < SCORE_COUNT; score++) {
        least[score] = 1;
        most[score] = HIGHEST_SCORE;
    }
    const Lineage *lineage = sheet->lineage;
    if (lineage && !(read_score_list(play->arena, lineage->least, least, play->error) &&
                     read_score_list(play->arena, lineage->most, most, play->error)))
        return false;
    for (Score score = 0; score < SCORE_COUNT; score++)
        if (!give_score(play, character, sheet, score, least[score], most[score]))
            return false;
    roll_exceptional_strength(play, character, sheet);
    return !failed(play->error) && fit_appearance(play, character, sheet);
}

/* Ruling: a score that was never given bars nobody from a class. */
const char *scores_lacking(Arena *arena, const char *least, const int scores[SCORE_COUNT])
{
    int needs[SCORE_COUNT] = {0};
    read_score_list(arena, least, needs, &(Error){0});
    Text lacking = {.arena = arena};
    for (Score score = 0; score < SCORE_COUNT; score++)
        if (scores[score] > 0 && scores[score] < needs[score])
            text_join(&lacking, ", ", "%s %d", SCORE_LABELS[score], needs[score]);
    return lacking.length > 0 ? text_string(&lacking) : NULL;
}

bool require_scores_for(Play *play, const Character *character, const Class *class)
{
    int needs[SCORE_COUNT] = {0};
    if (!read_score_list(play->arena, class->needs, needs, play->error))
        return false;
    for (Score score = 0; score < SCORE_COUNT; score++)
        if (character->score[score] > 0 && character->score[score] < needs[score])
            return refuse(play->error, "F1",
                          "The class %s needs %s, and %s has %s %d (F1). Choose another class.",
                          class->name, class->needs, character->name, SCORE_LABELS[score],
                          character->score[score]);
    const char *lacking = scores_lacking(play->arena, class->qualifies, character->score);
    if (lacking && play->tables->parts.abilities)
        remark(play, "By the book, the class %s needs %s, which %s lacks (E1).", class->name,
               lacking, character->name);
    return true;
}
