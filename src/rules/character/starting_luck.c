/* K1, B1 and B2: the Luck that a character starts with, and what it buys then. */
#include "luckbook/rules/luck.h"
#include "rules/life/steps.h"
#include "rules/things/steps.h"
#include "steps.h"

/* What B1 adds to the ancestral die for that sum of scores. */
static int luck_for_score_sum(const Tables *tables, int sum)
{
    int over = max_int(0, sum - tables->labyrinth.base_sum);
    return max_int(0, tables->labyrinth.base -
                          (over + tables->labyrinth.sum_step - 1) / tables->labyrinth.sum_step);
}

static bool give_labyrinth_luck(Play *play, Character *character, const NewCharacter *sheet)
{
    int sum = 0;
    for (Score score = 0; score < SCORE_COUNT; score++) {
        if (character->score[score] == 0)
            return bad_input(play->error,
                             "Starting Luck comes from all seven scores (B1), and %s is unknown. "
                             "Give them, roll them with --pool, or give --luck.",
                             SCORE_LABELS[score]);
        sum += character->score[score];
    }
    const char *die = sheet->lineage && sheet->lineage->ancestral_die
                          ? sheet->lineage->ancestral_die
                          : sheet->race->ancestral_die;
    character->luck.current =
        max_int(0, roll_or_take(play, die, "starting Luck", sheet->luck_roll) +
                       luck_for_score_sum(play->tables, sum));
    return true;
}

static int roll_starting_luck(Play *play, const NewCharacter *sheet)
{
    const Tables *tables = play->tables;
    int luck = roll_or_take(play, sheet->race->luck, "starting Luck", sheet->luck_roll);
    luck += sheet->kit_luck + max_int(0, aura_modifier(tables, sheet->plain.aura));
    if (sheet->classes.count > 1)
        luck += (sheet->classes.count - (tables->luck.count_first_class ? 0 : 1)) *
                tables->luck.per_extra_class;
    for (int i = 0; i < sheet->classes.count; i++)
        luck += (sheet->classes.items[i].level - 1) * tables->luck.per_level;
    return max_int(0, luck);
}

bool give_luck(Play *play, Character *character, const NewCharacter *sheet)
{
    character->luck.current = sheet->luck.value;
    if (sheet->luck.given || !sheet->race || (sheet->plain.npc && !sheet->luck_roll.given))
        return true;
    if (play->tables->luck.system == LUCK_LABYRINTH)
        return give_labyrinth_luck(play, character, sheet);
    character->luck.current = roll_starting_luck(play, sheet);
    return true;
}

static bool pay_in_creation(Play *play, Character *character, int cost)
{
    if (play->tables->luck.system != LUCK_LABYRINTH)
        return refuse(play->error, "K8",
                      "In this campaign Luck is never used in creating a character (K8). Use set "
                      "or feat add instead.");
    if (!require_alive(play, character, "spend Luck"))
        return false;
    if (!is_in_creation(play->tables, character))
        return refuse(play->error, "B2",
                      "%s's creation is over, so Luck buys nothing more (B2). The DM can still use "
                      "set or feat add.",
                      character->name);
    if (cost > character->luck.current)
        return refuse(play->error, "B2", "%s has %d Luck, and that costs %d (B2). Buy less.",
                      character->name, character->luck.current, cost);
    character->luck.current -= cost;
    return true;
}

bool buy_score(Play *play, Character *character, Score score, int points)
{
    const Tables *tables = play->tables;
    if (score >= SCORE_COUNT)
        return refuse(play->error, "B2",
                      "Luck buys only primary scores (B2). Buy one that %s derives from.",
                      ABILITY_TITLES[score]);
    if (!pay_in_creation(play, character, points * tables->labyrinth.score_cost) ||
        !require_known(play, character, score))
        return false;
    int *scores = character->score;
    scores[score] += points;
    if (scores[score] > tables->labyrinth.highest_bought)
        return refuse(play->error, "B2",
                      "That would make %s %d, and Luck buys a score only up to %d (B2). Buy less.",
                      SCORE_LABELS[score], scores[score], tables->labyrinth.highest_bought);
    int most_app = scores[SCORE_CON] + tables->ability.app_over_con;
    if (score == SCORE_APP && scores[SCORE_CON] > 0 && scores[SCORE_APP] > most_app)
        return refuse(play->error, "S3", "With CON %d, APP can be at most %d (S3). Buy CON first.",
                      scores[SCORE_CON], most_app);
    if (score == SCORE_CON)
        scores[SCORE_APP] = max_int(scores[SCORE_APP], min_int(character->app_rolled, most_app));
    return record(play, ENTRY_LUCK_BUY, character, "B2", "buys %d %s", points,
                  ABILITY_TITLES[score]);
}

bool buy_feat(Play *play, Character *character, const char *feat, Maybe cost)
{
    return add_to_items(play, character, &character->feats, feat, 1) &&
           pay_in_creation(play, character,
                           cost.given ? cost.value : play->tables->labyrinth.feat_cost) &&
           record(play, ENTRY_LUCK_BUY, character, "B2", "buys the feat %s", feat);
}

bool buy_background(Play *play, Character *character, const char *background, int cost)
{
    if (!require_label(play, background) || !pay_in_creation(play, character, cost))
        return false;
    if (character->background)
        return refuse(play->error, "B2",
                      "%s has the background %s, and Luck buys only a first one (B2). Undo that to "
                      "choose again.",
                      character->name, character->background);
    character->background = background;
    character->secret.background = play->secret;
    return record(play, ENTRY_LUCK_BUY, character, "B2", "buys the background %s", background);
}
