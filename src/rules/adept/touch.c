/* F5 to F7: what an adept does to the hit points of others. */
#include "luckbook/rules/adept.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/time.h"
#include "parts.h"
#include "rules/combat/steps.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

Theft theft_of(const Tables *tables, const Character *adept)
{
    return art_is_open(tables, adept, ART_GREAT_STEAL) ? tables->adept.great_theft
                                                       : tables->adept.theft;
}

static bool take_by_touch(Play *play, Character *adept, Character *target, Trial *touch)
{
    const char *dice = theft_of(play->tables, adept).dice;
    int stolen =
        touch->blow.trial ? touch->blow.amount : roll_amount(play, dice, 0, "stolen hit points");
    int before = adept->hp.current;
    gain_hp(adept, stolen);
    touch->gained = max_int(0, adept->hp.current - before);
    record(play, ENTRY_ADEPT, adept, "F5", "steals %s hit points from %s",
           rolled_text(play, dice, stolen), target->name)
        ->object = target->id;
    return damage(play, target,
                  (Blow){.amount = stolen, .dealer = adept->id, .trial = touch->stamp.serial});
}

static void give_back_theft(Play *play, Character *adept, Character *target, Trial *touch)
{
    take_back_hit(play, target, touch);
    if (touch->gained == 0 || adept->dead)
        return;
    lose_hp(play, adept, touch->gained);
    touch->gained = 0;
    record(play, ENTRY_ADEPT, adept, "F5", "loses what the touch stole");
    settle_hp(play, adept);
}

bool settle_theft(Play *play, Character *adept, Trial touch)
{
    Character *target = character_in_play(play->state, touch.target);
    if (target && !trial_succeeded(play->tables, &touch))
        give_back_theft(play, adept, target, &touch);
    else if (target && !target->dead && !adept->dead)
        take_by_touch(play, adept, target, &touch);
    keep_trial(play, adept, &touch);
    return !failed(play->error);
}

bool adept_steal(Play *play, Character *adept, Character *target, int bonus,
                 const LuckSpending *luck)
{
    if (!require_art(play, adept, ART_STEAL) || !require_another(play, adept, target, "F5") ||
        !require_alive(play, target, "be hurt"))
        return false;
    if (target->undead)
        return refuse(play->error, "F5",
                      "%s is undead, and only the living have hit points to steal (F5). Name "
                      "another target.",
                      target->name);
    Theft theft = theft_of(play->tables, adept);
    if (!attack(play, adept, target,
                &(Attack){.bonus = theft.bonus + bonus, .touch = true, .luck = *luck}))
        return false;
    Trial touch = *last_trial(play->state, adept, TRIAL_ATTACK);
    touch.steals = true;
    if (touch.die == NOT_ROLLED)
        remark(play, "A hit steals %s hit points.", theft.dice);
    return settle_theft(play, adept, touch);
}

static bool require_loan(Play *play, const Character *adept, const Character *target)
{
    return require_art(play, adept, ART_LEND) && require_another(play, adept, target, "F6") &&
           require_alive(play, target, "be lent hit points");
}

/* Ruling: the points change hands when the turn is over, so they last until the dawn after that. */
bool adept_lend(Play *play, Character *adept, Character *target, int hp)
{
    if (!require_loan(play, adept, target))
        return false;
    if (fight_is_on(play->state))
        return refuse(play->error, "F6",
                      "Lending takes too long for a fight (F6). Use fight end first.");
    TimeStep turn = {.length =
                         play->tables->adept.lend_turns * unit_minutes(play->tables, UNIT_TURN)};
    if (!pass_time(play, &turn) || !require_loan(play, adept, target) ||
        !pay_hp(play, adept, hp, "F6"))
        return false;
    record(play, ENTRY_ADEPT, adept, "F6", "lends %d hit point%s to %s", hp, plural(hp),
           target->name)
        ->object = target->id;
    target->hp.temp += hp;
    target->hp.temp_ends = next_dawn(play->state);
    record(play, ENTRY_ADEPT, target, "F6", "holds %d borrowed hit point%s until dawn", hp,
           plural(hp));
    settle_hp(play, adept);
    return true;
}

const char *healing_dice(Arena *arena, const Tables *tables, const Character *adept)
{
    int count = min_int(adept_level(tables, adept), tables->adept.heal_most_dice);
    return arena_printf(arena, "%dd%d+%d", count, tables->adept.heal_die,
                        count * tables->adept.heal_bonus);
}

static int today(const State *state)
{
    return time_of_day(&state->tables, state->campaign.minute).day;
}

int healings_today(const State *state, const Character *adept)
{
    return adept->adept.last_day == today(state) ? adept->adept.healings : 0;
}

static bool require_revivable(Play *play, const Character *target)
{
    if (target->final)
        return refuse(play->error, "F7",
                      "%s's death is final, and not even a D undoes that (F7). If it was a "
                      "mistake, undo it.",
                      target->name);
    int turns = play->tables->adept.dead_turns;
    Minute dead_for = now(play) - target->stopped_at;
    return dead_for <= turns * unit_minutes(play->tables, UNIT_TURN) ||
           refuse(play->error, "F7",
                  "%s has been dead for %s, and a D reaches back only %d turn%s (F7). Use raise.",
                  target->name, span_text(play->arena, play->tables, dead_for), turns,
                  plural(turns));
}

/* Ruling: "everything" is every hit point. Lost Life and levels wait for their own cures. */
static void heal_wholly(Play *play, Character *target)
{
    bool was_dead = target->dead;
    target->dead = false;
    if (was_dead)
        timers_resume(play, target);
    gain_hp(target, hp_max(target) - target->hp.current);
    record(play, was_dead ? ENTRY_RAISE : ENTRY_HEAL, target, "F7", "%s",
           was_dead ? "comes back to life, wholly healed" : "is wholly healed");
    settle_life(play, target);
}

Turning usual_turning(const Tables *tables)
{
    return tables->game == GAME_ALL ? TURNING_UNUSED : TURNING_TO_READ;
}

/* Ruling: the living have the row of their levels or Hit Dice. */
static int cell_for(Play *play, const Character *adept, const Character *target)
{
    const Tables *tables = play->tables;
    const TurningRow *row = target->undead ? turning_row_for(play->arena, tables, target)
                                           : turning_row_by_hit_dice(tables, target);
    return turning_cell(play->arena, tables, row, adept_level(tables, adept));
}

/* Records the use. Where the chart has a number, a d20 that reaches it is a T. */
static bool takes_hold(Play *play, Character *adept, const Character *target, int cell)
{
    adept->adept.healings = healings_today(play->state, adept) + 1;
    adept->adept.last_day = today(play->state);
    bool rolled = cell > CHART_TURNS && cell != CHART_CANNOT;
    int die = rolled ? roll_trial_die(play, TRIAL_CHECK) : 0;
    bool holds = cell <= CHART_TURNS || (rolled && die >= cell);
    const char *deed = target->undead ? "disrupt" : "heal";
    const char *told =
        holds ? arena_printf(play->arena, "%ss", deed)
              : arena_printf(play->arena, "%s to %s", die == NOT_ROLLED ? "tries" : "fails", deed);
    const char *how = cell == CHART_CANNOT ? "beyond the chart; " : "";
    if (rolled)
        how =
            arena_printf(play->arena, "rolls %s, needs %d; ", rolled_text(play, "d20", die), cell);
    Entry *entry = record(play, ENTRY_ADEPT, adept, "F7", "%s %s (%suse %d today)", told,
                          target->name, how, adept->adept.healings);
    entry->object = target->id;
    if (cell > CHART_TURNS && die != NOT_ROLLED)
        entry->verdict = verdict_of(holds);
    if (cell > CHART_TURNS && target->npc)
        entry->public_text = arena_printf(play->arena, "%s %s %s", adept->name, told, target->name);
    return holds;
}

bool adept_heal(Play *play, Character *adept, Character *target, Turning turning,
                const LuckSpending *luck)
{
    if (!require_art(play, adept, ART_HEAL))
        return false;
    int cell = turning == TURNING_TO_READ ? cell_for(play, adept, target) : CHART_TURNS;
    if (turning == TURNING_TO_READ)
        turning = cell < CHART_TURNS ? TURNING_DESTROYS : TURNING_TURNS;
    bool revives = target->dead && turning == TURNING_DESTROYS && !target->undead;
    if (!(revives ? require_revivable(play, target) : require_alive(play, target, "be healed")))
        return false;
    if (turning == TURNING_DESTROYS && luck->use)
        return refuse(play->error, "F7",
                      "A D leaves no roll for Luck to change (F7). Leave out --luck.");
    if (!takes_hold(play, adept, target, cell))
        return !failed(play->error);

    if (turning == TURNING_DESTROYS) {
        if (target->undead)
            die(play, target, "F7", "is destroyed");
        else
            heal_wholly(play, target);
        return true;
    }
    const char *dice = turning == TURNING_TURNS ? play->tables->adept.turned_healing
                                                : healing_dice(play->arena, play->tables, adept);
    Characters targets = {0};
    VEC_PUSH(play->arena, &targets, target);
    return target->undead
               ? deal_harm(
                     play,
                     &(Harm){.targets = targets, .dice = dice, .dealer = adept, .luck = *luck})
               : heal_with(play, targets, dice, adept, luck);
}
