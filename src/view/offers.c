/* The answers that are open at this moment. */
#include "luckbook/view/offers.h"
#include "fate.h"
#include "luckbook/rules/answers.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"

typedef struct {
    Arena *arena;
    const State *state;
    const Character *character;
    bool for_dm;
    OffersView *view;
} Survey;

static bool is_more_pressing(const OfferRow *one, const OfferRow *other)
{
    if (one->fatal != other->fatal)
        return one->fatal;
    if (one->last_chance != other->last_chance)
        return one->last_chance;
    /* When many hits wait, each shield has its turn before any damage is offered. */
    if ((one->kind == OFFER_SHIELD) != (other->kind == OFFER_SHIELD))
        return one->kind == OFFER_SHIELD;
    if (one->frees != other->frees)
        return one->frees;
    return one->serial > other->serial;
}

/* Ties keep the order in which they came. */
static void offer(const Survey *survey, OfferRow row)
{
    row.name = survey->character->name;
    row.fatal = survey->character->dead && !survey->character->npc;
    VEC_PUSH(survey->arena, &survey->view->rows, row);
    OfferRow *rows = survey->view->rows.items;
    for (int i = survey->view->rows.count - 1; i > 0 && is_more_pressing(&row, &rows[i - 1]); i--) {
        rows[i] = rows[i - 1];
        rows[i - 1] = row;
    }
}

/* As the fallen have, once their fight is ended. */
static bool has_left_play(const Survey *survey, EntityId id)
{
    return id && !character_in_play(survey->state, id);
}

/* These give a row with no occasion if there is nothing worth answering. */

static OfferRow after_failure(const Survey *survey, const LuckUse *use)
{
    const Trial *trial = roll_to_repeat(survey->state, survey->character, use->works, NULL).trial;
    if (trial->kind == TRIAL_ATTACK && has_left_play(survey, trial->target))
        return (OfferRow){0};
    const char *occasion = "missed";
    if (trial->turning.is)
        occasion = trial_succeeded(&survey->state->tables, trial) ? "turned only some"
                                                                  : "failed to turn the undead";
    else if (trial->kind != TRIAL_ATTACK)
        occasion =
            arena_printf(survey->arena, "failed a %s %s",
                         trial->kind == TRIAL_SAVE ? "save against" : "check of", trial->what);
    return (OfferRow){.occasion = occasion,
                      .frees = trial->kind == TRIAL_SAVE && is_helpless(survey->character),
                      .serial = trial->stamp.serial};
}

static OfferRow after_blow(const Survey *survey)
{
    const Wound *wound = last_wound(survey->state, survey->character);
    bool is_down = survey->character->dead || survey->character->hp.current <= 0;
    if (!wound || wound->blow.amount == 0 ||
        (has_left_play(survey, wound->blow.dealer) && !is_down))
        return (OfferRow){0};
    return (OfferRow){.occasion = arena_printf(survey->arena, "took %d damage", wound->blow.amount),
                      .needs_damage = !wound->blow.dice,
                      .serial = wound->stamp.serial};
}

static OfferRow after_trap(const Survey *survey)
{
    return (OfferRow){.occasion = arena_printf(survey->arena, "took %d damage",
                                               damage_by_traps(survey->state, survey->character)),
                      .serial = last_trap(survey->state, survey->character)->stamp.serial};
}

static bool has_survivor(const State *state, const Wound *dealt)
{
    for (int i = 0; i < state->characters.count; i++) {
        const Wound *taken = last_wound(state, state->characters.items[i]);
        if (taken && taken->stamp.serial == dealt->stamp.serial && !taken->killed)
            return true;
    }
    return false;
}

/* Not for a blow that could have done no better, or for hit points that he gave. */
static OfferRow after_own_blow(const Survey *survey)
{
    const Wound *wound = last_wound_dealt(survey->state, survey->character);
    const Blow *blow = &wound->blow;
    if (wound == last_wound(survey->state, survey->character) ||
        !has_survivor(survey->state, wound) ||
        (blow->dice && blow->amount >= blow_at_most(&survey->state->tables, *blow)))
        return (OfferRow){0};
    return (OfferRow){.occasion = arena_printf(survey->arena, "dealt %d damage", blow->amount),
                      .needs_damage = !blow->dice,
                      .serial = wound->stamp.serial};
}

/* Of the last hit on him, waiting or landed; 0 if there is none. */
static int serial_of_hit(const Survey *survey)
{
    const Wound *waiting = pending_wound(survey->state, survey->character);
    const Wound *landed = last_wound(survey->state, survey->character);
    return max_int(waiting ? waiting->stamp.serial : 0, landed ? landed->stamp.serial : 0);
}

static OfferRow after_opponents_luck(const Survey *survey)
{
    Character *spender = NULL;
    const Spending *spending = negatable(survey->state, survey->character, NULL, &spender);
    return (OfferRow){.occasion =
                          arena_printf(survey->arena, "faces %s's %s",
                                       survey->for_dm ? spender->name : "a foe", spending->use),
                      .serial = spending->stamp.serial};
}

static OfferRow after_opponents_roll(const Survey *survey)
{
    Repeat repeat = roll_to_repeat(survey->state, survey->character, WORKS_FORCE_REROLL, NULL);
    if (repeat.trial->kind == TRIAL_ATTACK) {
        int hit = serial_of_hit(survey);
        return (OfferRow){.occasion = hit ? "was hit" : NULL, .serial = hit};
    }
    const char *roller =
        survey->for_dm ? character_in_play(survey->state, repeat.roller)->name : "a foe";
    return (OfferRow){.occasion = arena_printf(survey->arena, "faces %s's %s", roller,
                                               repeat.trial->kind == TRIAL_SAVE ? "save" : "check"),
                      .serial = repeat.trial->stamp.serial};
}

/* Once he has tried it, a reroll is the cheaper answer. */
static OfferRow after_drain(const Survey *survey)
{
    const Wound *wound = last_drain(survey->state, survey->character);
    const Trial *save = last_trial(survey->state, survey->character, TRIAL_SAVE);
    if (save && save->impossible && save->blow.trial == wound->stamp.serial)
        return (OfferRow){0};
    return (OfferRow){OFFER_SAVE, .occasion = wound->pending ? "is hit" : "was drained",
                      .serial = wound->stamp.serial};
}

static OfferRow occasion_for(const Survey *survey, const LuckUse *use)
{
    int hit = serial_of_hit(survey);
    switch (use->works) {
    case WORKS_REROLL_ATTACK:
    case WORKS_REROLL_SAVE:
    case WORKS_REROLL_CHECK:
    case WORKS_REROLL_BETTER:
        return after_failure(survey, use);
    case WORKS_FORCE_REROLL:
        return after_opponents_roll(survey);
    case WORKS_IMPOSSIBLE_SAVE:
        return after_drain(survey);
    case WORKS_PARRY:
    case WORKS_AVOID_ATTACK:
        return (OfferRow){
            .occasion = "is hit",
            .serial = hit_to_stop(survey->state, survey->character, use->works)->stamp.serial};
    case WORKS_UPGRADE_HIT:
        return (OfferRow){.occasion = "hit",
                          .serial = hit_to_upgrade(survey->state, survey->character)->stamp.serial};
    case WORKS_REROLL_DAMAGE:
        return after_own_blow(survey);
    case WORKS_DEFLECT:
        return after_blow(survey);
    case WORKS_AVOID_TRAP:
        return after_trap(survey);
    case WORKS_STOP_BLEEDING:
        return (OfferRow){.occasion = "is bleeding",
                          .last_chance = is_bleeding_out(survey->state, survey->character),
                          .serial = hit};
    case WORKS_NEGATE:
        return after_opponents_luck(survey);
    default:
        return (OfferRow){0};
    }
}

/* Burning Life is suggested only to player characters. */
static bool can_pay(const Tables *tables, const Character *character, int cost, int burn)
{
    return burn == 0 || (!character->npc && burn <= life_current(character) &&
                         (!luck_has_cap(tables, character) || cost <= character->luck.cap));
}

static void offer_luck(const Survey *survey, LuckTiming timing)
{
    const Tables *tables = &survey->state->tables;
    const Character *character = survey->character;
    for (int i = 0; i < tables->uses.count; i++) {
        const LuckUse *use = &tables->uses.items[i];
        int burn = luck_life_to_burn(tables, character, use->cost);
        if (use->timing != timing || !use_is_open(tables, use) ||
            !can_pay(tables, character, use->cost, burn) ||
            !luck_answers(survey->state, character, use))
            continue;
        OfferRow row = occasion_for(survey, use);
        row.answer = use->name;
        row.cost = use->cost;
        row.burn = burn;
        if (row.occasion)
            offer(survey, row);
    }
}

static void offer_for_waiting_hit(const Survey *survey)
{
    const Character *character = survey->character;
    const Wound *first = pending_wound(survey->state, character);
    if (!first)
        return;
    OfferRow row = {OFFER_SHIELD, .occasion = "is hit", .answer = "shield roll"};
    bool untried = false;
    for (const Wound *wound = first; wound < character->wounds.items + character->wounds.count;
         wound++) {
        if (wound->pending) {
            untried |= !wound->shield_tried;
            row.serial = wound->stamp.serial;
        }
    }
    if (untried && can_roll_shield(&survey->state->tables, character))
        offer(survey, row);
    row.kind = OFFER_LAND;
    row.answer = "roll its damage";
    row.needs_damage = !knows_its_harm(&first->blow);
    if (survey->for_dm)
        offer(survey, row);
}

static void warn_of_death(const Survey *survey)
{
    const Character *character = survey->character;
    const char *fate = fate_this_round(survey->arena, survey->state, character, survey->for_dm);
    if (fate)
        VEC_PUSH(survey->arena, &survey->view->warnings,
                 arena_printf(survey->arena, "%s %s", character->name, fate));
}

OffersView view_offers(Arena *arena, const State *state, const Character *only)
{
    OffersView view = {0};
    for (int i = 0; i < state->characters.count; i++) {
        Survey survey = {arena, state, state->characters.items[i], !only, &view};
        if (only && only->id != survey.character->id)
            continue;
        offer_for_waiting_hit(&survey);
        offer_luck(&survey, TIMING_AFTER);
        offer_luck(&survey, TIMING_BEFORE);
        warn_of_death(&survey);
    }
    return view;
}
