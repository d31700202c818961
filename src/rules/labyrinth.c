/* Part B: Luck as an ability. */
#include "steps.h"

/* Ruling: NPCs have what the DM gives them (K10), with no cap and no regaining. */
static bool has_labyrinth_luck(const Tables *tables, const Character *character)
{
    return tables->luck.system == LUCK_LABYRINTH && !character->npc;
}

bool luck_has_cap(const Tables *tables, const Character *character)
{
    return has_labyrinth_luck(tables, character) && character->luck.capped;
}

bool is_in_creation(const Tables *tables, const Character *character)
{
    return has_labyrinth_luck(tables, character) && !character->luck.capped;
}

/* What B1 adds to the ancestral die for that sum of scores. */
static int luck_for_score_sum(const Tables *tables, int sum)
{
    int over = max_int(0, sum - tables->labyrinth.base_sum);
    return max_int(0, tables->labyrinth.base -
                          (over + tables->labyrinth.sum_step - 1) / tables->labyrinth.sum_step);
}

bool give_labyrinth_luck(Play *play, Character *character, const NewCharacter *sheet)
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

void end_creation(const Tables *tables, Character *character)
{
    if (!is_in_creation(tables, character))
        return;
    character->luck.capped = true;
    character->luck.cap = character->luck.current;
}

int gain_luck(const Tables *tables, Character *character, int amount)
{
    end_creation(tables, character);
    if (luck_has_cap(tables, character))
        amount = clamp_int(character->luck.cap - character->luck.current, 0, amount);
    character->luck.current += amount;
    return amount;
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

static void regain(Play *play, Character *character, int amount, const char *occasion)
{
    int gained = gain_luck(play->tables, character, amount);
    if (gained > 0)
        record(play, ENTRY_LUCK_REGAIN, character, "B5", "regains Luck for %s", occasion);
    else
        record(play, ENTRY_LUCK_REGAIN, character, "B5",
               "regains no Luck for %s, being at the cap of %d", occasion, character->luck.cap);
}

void luck_for_rolling_20(Play *play, Character *character)
{
    if (has_labyrinth_luck(play->tables, character))
        regain(play, character, play->tables->labyrinth.per_natural_20, "a natural 20");
}

bool luck_for_natural_20(Play *play, Character *character)
{
    if (!has_labyrinth_luck(play->tables, character))
        return refuse(play->error, "B5",
                      "A natural 20 brings Luck only to a player character under the labyrinth "
                      "system (B5). Use luck award instead.");
    if (!require_alive(play, character, "gain Luck"))
        return false;
    luck_for_rolling_20(play, character);
    return true;
}

void luck_at_session_start(Play *play)
{
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *character = play->state->characters.items[i];
        if (!is_in_creation(play->tables, character))
            continue;
        end_creation(play->tables, character);
        record(play, ENTRY_LUCK_BUY, character, "B3",
               "'s creation ends, with Luck capped at %d for life", character->luck.cap);
    }
}

void luck_at_session_end(Play *play)
{
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *character = play->state->characters.items[i];
        bool has_room = !character->luck.capped || character->luck.current < character->luck.cap;
        if (has_labyrinth_luck(play->tables, character) && !character->dead && has_room)
            regain(play, character, play->tables->labyrinth.per_session, "the session");
    }
}
