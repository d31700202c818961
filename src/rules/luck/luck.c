/* Part K: Luck Points. */
#include "luckbook/rules/arms.h"
#include "rules/life/steps.h"
#include "steps.h"

void luck_for_new_level(const Tables *tables, Character *character)
{
    if (!character->npc && tables->luck.system == LUCK_FALGORNA)
        character->luck.current += tables->luck.per_level;
}

const char *luck_rule(const LuckUse *use)
{
    static const char *const RULES[] = {
        [TIMING_BEFORE] = "K5", [TIMING_ROUND] = "K6", [TIMING_AFTER] = "K7", [TIMING_ANY] = "K3"};
    return use->system == LUCK_LABYRINTH ? "B4" : RULES[use->timing];
}

const char *luck_effect(Arena *arena, const LuckUse *use)
{
    return use->timing == TIMING_ROUND && use->bonus > 0
               ? arena_printf(arena, "+%d %s", use->bonus, use->effect)
               : use->effect;
}

int luck_life_to_burn(const Tables *tables, const Character *character, int cost)
{
    int lacking = max_int(0, cost - character->luck.current);
    return (lacking + tables->luck.per_life - 1) / tables->luck.per_life;
}

static bool burn_life(Play *play, Character *character, int life)
{
    int luck = life * play->tables->luck.per_life;
    if (gain_luck(play->tables, character, luck) < luck)
        return refuse(play->error, "B5",
                      "That would take %s's Luck above its cap of %d (B5). Burn less Life, or "
                      "choose a cheaper use.",
                      character->name, character->luck.cap);
    return spend_life(play, character, CAUSE_BURNED, life, "K9") &&
           record(play, ENTRY_LUCK_CONVERT, character, "K9", "burns %d Life for Luck", life);
}

static bool cover_cost(Play *play, Character *character, const LuckSpending *spending)
{
    int life = luck_life_to_burn(play->tables, character, spending->cost);
    if (life == 0)
        return true;
    if (spending->burn)
        return burn_life(play, character, life);
    const char *rule = luck_rule(spending->use);
    const char *way_out =
        life <= life_current(character)
            ? arena_printf(play->arena, "Add --burn to pay the other %d in Life, for good.", life)
            : "There isn't the Life to burn for it either; only an award from the DM can help.";
    return refuse(play->error, rule, "%s has %d Luck; %s costs %d (%s). %s", character->name,
                  character->luck.current, spending->use->name, spending->cost, rule, way_out);
}

static int effect_bought_with(const Character *character, const LuckUse *use)
{
    int index = 0;
    while (index < character->effects.count &&
           !text_equal(character->effects.items[index].use, use->name))
        index++;
    return index;
}

static bool require_start_of_round(Play *play, const Character *character, const LuckUse *use)
{
    if (use->timing != TIMING_ROUND)
        return true;
    if (effect_bought_with(character, use) < character->effects.count)
        return refuse(play->error, "K6",
                      "%s already has %s (K6). It can be bought again next round.", character->name,
                      use->name);
    return !character->fight.joined || !play->state->campaign.fight.turn ||
           refuse(play->error, "K6",
                  "%s is bought at the start of a round, and this one's first turn has ended (K6). "
                  "Wait for the next round.",
                  use->name);
}

static void grant_for_round(Play *play, Character *character, const LuckUse *use)
{
    Effect effect = {.name = use->name,
                     .use = use->name,
                     .ends = now(play) + play->tables->time.round,
                     .secret = play->secret && !play->by_player};
    if (use->works >= WORKS_ROUND_HIT && use->works <= WORKS_ROUND_SAVES)
        effect.bonus[use->works - WORKS_ROUND_HIT] = use->bonus;
    LIST_APPEND(play->arena, &character->effects, &effect);
}

static void buy_attacks(const State *state, Character *character, int attacks)
{
    open_attack_count(state, character);
    character->fight.attacks.bought = max_int(0, character->fight.attacks.bought + attacks);
}

/* Going first beats any roll, and acting before everyone beats that. */
enum { LEAD_FIRST = 1, LEAD_BEFORE_ALL = 1000 };

void put_in_force(Play *play, Character *character, const LuckUse *use, int value, bool in_force)
{
    int sign = in_force ? 1 : -1;
    InitiativePlace *place = &character->fight.place;
    int bought = effect_bought_with(character, use);
    if (use->timing == TIMING_ROUND && bought < character->effects.count)
        LIST_REMOVE(play->arena, &character->effects, bought);
    if (use->timing == TIMING_ROUND && in_force)
        grant_for_round(play, character, use);
    if (use->works == WORKS_STOP_BLEEDING && in_force)
        character->hp.bleeds = 0;
    else if (use->works == WORKS_STOP_BLEEDING && value && !character->dead)
        start_bleeding_if_down(play, character);
    if (!character->fight.joined)
        return;
    if (use->works == WORKS_MORE_ATTACKS)
        buy_attacks(play->state, character, sign * value);
    else if (use->works == WORKS_ACT_FIRST || (use->works == WORKS_GO_FIRST && value == 0))
        place->lead = max_int(
            0, place->lead + sign * (use->works == WORKS_ACT_FIRST ? LEAD_BEFORE_ALL : LEAD_FIRST));
    else if (use->works == WORKS_GO_FIRST || use->works == WORKS_SOONER ||
             use->works == WORKS_BONUS)
        place->sooner = max_int(0, place->sooner + sign * value);
}

static bool waits_for_a_roll(const Tables *tables, const LuckUse *use)
{
    if (use->works == WORKS_UPGRADE_HIT)
        return tables->combat.criticals;
    return (use->works >= WORKS_HIT && use->works <= WORKS_BONUS) || use->works == WORKS_PARRY ||
           use->works == WORKS_FEAT;
}

/* The number that goes with the use. It is worked out before he pays (B4). */
static int value_of(const Tables *tables, const Character *character, const LuckSpending *spending)
{
    const LuckUse *use = spending->use;
    switch (use->works) {
    case WORKS_BONUS:
        return luck_modifier(tables, character);
    case WORKS_GO_FIRST:
        return spending->by_phase ? use->bonus * tables->combat.phase : 0;
    case WORKS_SOONER:
        return use->bonus * tables->combat.phase;
    case WORKS_MORE_ATTACKS:
        return character->fight.joined ? use->bonus : 0;
    case WORKS_STOP_BLEEDING:
        return character->hp.bleeds != 0;
    default:
        return waits_for_a_roll(tables, use) ? use->bonus : 0;
    }
}

static const char *detail_of(Play *play, const LuckSpending *spending, int value)
{
    if (spending->description)
        return arena_printf(play->arena, " (%s)", spending->description);
    if (spending->use->works == WORKS_BONUS)
        return arena_printf(play->arena, " (+%d)", value);
    return spending->by_phase ? " (a phase earlier)" : "";
}

bool luck_pay(Play *play, Character *character, const LuckSpending *spending, Spending *paid)
{
    const LuckUse *use = spending->use;
    play->paid = (Payment){use, spending->description, spending->cost,
                           luck_life_to_burn(play->tables, character, spending->cost)};
    if (!require_start_of_round(play, character, use) ||
        (waits_for_a_roll(play->tables, use) && !require_room_to_wait(play, character, use)) ||
        !cover_cost(play, character, spending))
        return false;
    end_creation(play->tables, character);
    remark_if_idle(play, use, why_idle_before_roll(play->state, character, use));
    *paid = (Spending){.stamp = stamp_now(play),
                       .use = use->name,
                       .waiting = waits_for_a_roll(play->tables, use),
                       .secret = play->secret && !play->by_player,
                       .value = value_of(play->tables, character, spending)};
    character->luck.current -= spending->cost;
    if (!paid->waiting)
        put_in_force(play, character, use, paid->value, true);
    record(play, ENTRY_LUCK_SPEND, character, luck_rule(use), "spends %d Luck on %s%s",
           spending->cost, luck_use_spoken(play->arena, use->name),
           detail_of(play, spending, paid->value))
        ->topic = use->name;
    return true;
}

void luck_settle(Play *play, Character *character, const Spending *paid)
{
    keep_spending(play, character, paid);
    settle_life(play, character);
}

bool luck_award(Play *play, Character *character, int amount)
{
    const Tables *tables = play->tables;
    if (!require_alive(play, character, "gain Luck"))
        return false;
    int gained = gain_luck(tables, character, amount);
    bool capped = luck_has_cap(tables, character);
    if (capped && amount > tables->labyrinth.most_awarded)
        return refuse(play->error, "B5", "An award is at most %d Luck (B5). Give less.",
                      tables->labyrinth.most_awarded);
    return record(play, ENTRY_LUCK_AWARD, character, capped ? "B5" : "K2", "is awarded %d Luck%s",
                  amount, gained < amount ? ", up to the cap" : "");
}

bool luck_convert(Play *play, Character *character, int life)
{
    if (!require_alive(play, character, "gain Luck") || !burn_life(play, character, life))
        return false;
    settle_life(play, character);
    return true;
}

bool luck_give(Play *play)
{
    return refuse(play->error, "K8",
                  "Luck never passes to anyone else (K8). The DM may give some with luck award, or "
                  "a character may burn Life with luck convert.");
}
