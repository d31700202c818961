/* P5: turning the undead.
 *
 * The trial holds those whom he faced, in the order in which they are affected, and the chart's
 * cell for each. Who is affected follows from those, so Luck can change the d20 afterwards. */
#include "luckbook/rules/combat.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/skills.h"
#include "rules/combat/steps.h"
#include "rules/fight/steps.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

static bool reaches(const Trial *turning, int cell)
{
    return cell <= CHART_TURNS ||
           (cell != CHART_CANNOT && (turning->die == DIE_BY_LUCK || turning->die >= cell));
}

static bool is_affected(const Trial *trial, int index)
{
    const int *chart = trial->turning.chart.items;
    int before_him = 0;
    for (int i = 0; i < index; i++)
        before_him += reaches(trial, chart[i]);
    return reaches(trial, chart[index]) && before_him < trial->turning.affects;
}

static int easiest_cell(Numbers chart)
{
    int easiest = CHART_CANNOT;
    for (int i = 0; i < chart.count; i++)
        easiest = min_int(easiest, chart.items[i]);
    return easiest;
}

static void roll_how_many(Play *play, Character *priest, Trial *trial)
{
    const Tables *tables = play->tables;
    const char *dice = tables->turning.affected;
    trial->turning.affects = roll_amount(play, dice, 0, "undead affected");
    if (easiest_cell(trial->turning.chart) == CHART_DESTROYS_MORE) {
        trial->turning.affects += roll_amount(play, tables->turning.more, 0, "more undead");
        dice = arena_printf(play->arena, "%s+%s", dice, tables->turning.more);
    }
    keep_trial(play, priest, trial);
    record(play, ENTRY_TURN_UNDEAD, priest, "P5", "affects up to %s of them",
           rolled_text(play, dice, trial->turning.affects));
}

static void rout(Play *play, Character *undead, int cell)
{
    if (cell < CHART_TURNS) {
        die(play, undead, "P5", "is destroyed");
        return;
    }
    begin_turning(play, undead);
    record(play, ENTRY_TURN_UNDEAD, undead, "P5", "is turned");
}

static void spare(Play *play, Character *undead, int cell)
{
    if (cell < CHART_TURNS) {
        undead->dead = undead->final = false;
        timers_resume(play, undead);
    }
    end_turning(play, undead);
    record(play, ENTRY_TURN_UNDEAD, undead, "P5", "is not %s after all",
           cell < CHART_TURNS ? "destroyed" : "turned");
}

bool settle_turning(Play *play, Character *priest, const Trial *before, Trial after)
{
    if (after.die == NOT_ROLLED)
        return !failed(play->error);
    if (after.turning.affects == 0 && trial_succeeded(play->tables, &after)) {
        roll_how_many(play, priest, &after);
        if (left_unrolled(play))
            return true;
    }
    play->agent = priest->id;
    for (int i = 0; i < after.turning.faced.count && !failed(play->error); i++) {
        Character *undead = character_in_play(play->state, after.turning.faced.items[i]);
        int cell = after.turning.chart.items[i];
        bool was = before && is_affected(before, i);
        if (!undead || was == is_affected(&after, i))
            continue;
        if (was && undead->dead == (cell < CHART_TURNS))
            spare(play, undead, cell);
        else if (!was && !undead->dead && !is_turned(undead))
            rout(play, undead, cell);
    }
    play->agent = 0;
    return !failed(play->error);
}

static bool is_weaker(const Character *one, const Character *other)
{
    if (levels_to_lose(one) != levels_to_lose(other))
        return levels_to_lose(one) < levels_to_lose(other);
    if (one->hit_die_fraction != other->hit_die_fraction)
        return one->hit_die_fraction > other->hit_die_fraction;
    return one->hit_dice_bonus < other->hit_dice_bonus;
}

static void add_by_hit_dice(Arena *arena, Characters *faced, Character *undead)
{
    VEC_PUSH(arena, faced, undead);
    for (int i = faced->count - 1; i > 0 && is_weaker(undead, faced->items[i - 1]); i--) {
        faced->items[i] = faced->items[i - 1];
        faced->items[i - 1] = undead;
    }
}

/* Those who aren't marked as undead are turned only on the DM's word, and with nobody who is. */
static bool find_faced(Play *play, const Character *priest, Characters named, Characters *faced)
{
    Characters unmarked = {0};
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *other = play->state->characters.items[i];
        bool meant = named.count > 0 ? characters_include(named, other) : other->fight.joined != 0;
        if (!meant || other == priest || other->dead || is_turned(other) ||
            (play->by_player && other->hidden))
            continue;
        if (other->undead || other->veiled) /* for all that a player knows, it may be */
            add_by_hit_dice(play->arena, faced, other);
        else if (named.count > 0 ||
                 (other->npc && turning_row_named(play->arena, play->tables, other)))
            add_by_hit_dice(play->arena, &unmarked, other);
    }
    if (unmarked.count == 0)
        return faced->count > 0 ||
               refuse(play->error, "P5",
                      "No undead %s left to turn (P5). Name some, or mark one with: set NAME "
                      "undead yes.",
                      named.count > 0 ? "among those is" : "in the fight is");
    const char *stake =
        arena_printf(play->arena, "%s isn't marked as undead", unmarked.items[0]->name);
    if (faced->count > 0) {
        remark(play, "%s, and is passed over (P5). If that is wrong: set %s undead yes.", stake,
               word_quote(play->arena, unmarked.items[0]->name));
        return true;
    }
    *faced = unmarked;
    return confirm(play, "P5", stake);
}

/* Gives what the chart says of each kind: "skeleton T, ghoul 4". */
static const char *read_chart(Play *play, Trial *trial, Characters faced, int level,
                              const TurningRow *as, int bonus)
{
    Arena *arena = play->arena;
    Words readings = {0};
    for (int i = 0; i < faced.count; i++) {
        const TurningRow *row = as ? as : turning_row_for(arena, play->tables, faced.items[i]);
        int cell = turning_cell(arena, play->tables, row, level);
        if (cell > CHART_TURNS && cell != CHART_CANNOT)
            cell = clamp_int(cell - bonus, 1, CHART_CANNOT - 1);
        LIST_APPEND(arena, &trial->turning.faced, &faced.items[i]->id);
        LIST_APPEND(arena, &trial->turning.chart, &cell);
        const char *reading = arena_printf(arena, "%s %s", row ? row->name : "no row",
                                           turning_cell_text(arena, cell));
        words_add_once(arena, &readings, reading);
    }
    return words_join(arena, readings, ", ");
}

static bool calls_for_a_roll(Numbers chart)
{
    for (int i = 0; i < chart.count; i++)
        if (chart.items[i] > CHART_TURNS && chart.items[i] != CHART_CANNOT)
            return true;
    return false;
}

/* A table that threw the d20 when the chart wanted none may still type it first. It shows
 * by being one number too many, or too high to be how many are affected. */
static void pass_over_needless_d20(Play *play, int easiest)
{
    int needed = (easiest != CHART_CANNOT) + (easiest == CHART_DESTROYS_MORE);
    Numbers typed = play->roller.typed;
    int most = dice_range(play->tables->turning.affected, play->error).most;
    if (typed.count > needed || (typed.count > 0 && typed.items[0] > most))
        roll_trial_die(play, TRIAL_CHECK);
}

static bool require_turning(Play *play, const Character *priest, const TurningAttempt *attempt,
                            int level)
{
    if (!is_of_turning_class(play->tables, priest))
        return refuse(play->error, "P5",
                      "%s is of no class that turns the undead (P5). Name a cleric or a paladin.",
                      priest->name);
    if (level < 1)
        return refuse(play->error, "P5",
                      "%s hasn't the level to turn the undead (P5). Name somebody else.",
                      priest->name);
    return attempt->targets.count > 0 || fight_is_on(play->state) ||
           refuse(play->error, "P5", "There is no fight (P5). Name the undead that %s faces.",
                  priest->name);
}

bool turn_undead(Play *play, Character *priest, const TurningAttempt *attempt)
{
    int level = turning_level_sum(TOTAL_ONLY, play->tables, priest).total;
    Characters faced = {0};
    if (!require_alive(play, priest, "turn the undead") ||
        !require_turning(play, priest, attempt, level) ||
        !find_faced(play, priest, attempt->targets, &faced) ||
        !spend_before(play, priest, &attempt->luck, OCCASION_CHECK))
        return false;
    Trial trial = {.stamp = stamp_now(play), .kind = TRIAL_CHECK, .turning.is = true};
    Trial bare = trial;
    const char *chart = read_chart(play, &bare, faced, level, attempt->as, 0);
    bool rolled = calls_for_a_roll(bare.turning.chart);
    if (!rolled && attempt->luck.use)
        return refuse(play->error, "K15",
                      "The chart calls for no d20 (%s), so Luck can change nothing (K15). Leave "
                      "out --luck.",
                      chart);
    int bonus =
        attempt->bonus + (rolled ? take_bonus(play, priest, priest->id, trial.stamp.serial) : 0);
    read_chart(play, &trial, faced, level, attempt->as, bonus);
    trial.needs = easiest_cell(trial.turning.chart);

    Entry *entry = record(play, ENTRY_TURN_UNDEAD, priest, "P5",
                          "faces the undead at level %d (%s)", level, chart);
    entry->public_text = arena_printf(play->arena, "%s faces the undead", priest->name);
    if (rolled) {
        decide_trial(play, priest, &trial, waiting_use(play, priest, WORKS_CHECK));
    } else {
        trial.die = trial.needs == CHART_CANNOT ? DIE_AVOIDED : DIE_BY_LUCK;
        entry->verdict = verdict_of(trial.die == DIE_BY_LUCK);
        pass_over_needless_d20(play, trial.needs);
    }
    if (trial.needs == CHART_CANNOT)
        remark(play, "They are beyond %s's power (P5).", priest->name);
    return settle_turning(play, priest, NULL, trial);
}
