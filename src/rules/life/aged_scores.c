/* E4: what age does to the scores. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

/* The place in `scores_lost` that follows the scores'. */
enum { LOST_PERCENTILE = AGEING_SCORES, LOST_COUNT };

static void raise_score(Play *play, Character *character, Score score, int points)
{
    int con = ability_now(play->tables, character, SCORE_CON);
    int *value = &character->score[score];
    if (*value > 0)
        *value = max_int(*value, min_int(*value + points, HIGHEST_SCORE));
    follow_con(play, character, con);
}

static void enter_category(Play *play, Character *character, AgeCategory category)
{
    const AgeingRow *row = tables_ageing(play->tables, AGE_CATEGORY_WORDS[category]);
    int strength = character->score[SCORE_STR];
    for (Score score = 0; row && (int)score < AGEING_SCORES; score++) {
        int change = row->change[score];
        if (score == SCORE_STR && change < 0 && category == AGE_MIDDLE &&
            character->strength_percent > 0 && warrior_level(play->tables, character) >= 0)
            character->strength_percent /= 2;
        else if (change < 0)
            lose_score_for_good(play, character, score, -change);
        else if (character->age.unnatural == 0)
            raise_score(play, character, score, change);
    }
    if (character->score[SCORE_STR] != strength)
        character->strength_percent = 0;
}

static int lost_so_far(const Character *character, int place)
{
    return place < character->age.scores_lost.count ? character->age.scores_lost.items[place] : 0;
}

/* So that restoring his youth can return it. */
static void book_losses(Play *play, Character *character, const Character *before)
{
    int lost[LOST_COUNT];
    int total = 0;
    for (int place = 0; place < LOST_COUNT; place++) {
        int fall = place == LOST_PERCENTILE ? before->strength_percent - character->strength_percent
                                            : before->score[place] - character->score[place];
        lost[place] = min_int(lost_so_far(before, place) + fall, 100);
        total += fall;
    }
    if (total > 0)
        character->age.scores_lost =
            (Numbers){arena_copy(play->arena, lost, sizeof lost), LOST_COUNT};
}

void age_scores(Play *play, Character *character, AgeCategory old)
{
    if (!play->tables->parts.abilities)
        return;
    const Character before = *character;
    for (AgeCategory category = old + 1; category <= character->age.category; category++)
        enter_category(play, character, category);
    if (character->age.unnatural > 0)
        book_losses(play, character, &before);
}

void return_aged_scores(Play *play, Character *character)
{
    enum { EXCEPTIONAL_STRENGTH = 18 };
    for (Score score = 0; (int)score < AGEING_SCORES; score++)
        raise_score(play, character, score, lost_so_far(character, (int)score));
    if (character->score[SCORE_STR] == EXCEPTIONAL_STRENGTH)
        character->strength_percent =
            min_int(character->strength_percent + lost_so_far(character, LOST_PERCENTILE), 100);
    LIST_CLEAR(&character->age.scores_lost);
}
