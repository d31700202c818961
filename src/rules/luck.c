/* Part K: Luck Points. */
#include "steps.h"

int starting_luck(Play *play, const NewCharacter *sheet)
{
    if (sheet->luck.given)
        return sheet->luck.value;
    if (!sheet->race || (sheet->npc && !sheet->luck_roll.given))
        return 0;

    const Tables *tables = play->tables;
    int luck = roll_or_take(play, sheet->race->luck, "starting Luck", sheet->luck_roll);
    luck += sheet->kit_luck + max_int(0, ability_modifier(tables, sheet->aura));
    luck += max_int(0, sheet->classes.count - 1) * tables->luck.per_extra_class;
    for (int i = 0; i < sheet->classes.count; i++)
        luck += (sheet->classes.items[i].level - 1) * tables->luck.per_level;
    return max_int(0, luck);
}

void luck_for_new_level(const Tables *tables, Character *character)
{
    if (!character->npc)
        character->luck.current += tables->luck.per_level;
}

const char *luck_rule(const LuckUse *use)
{
    static const char *const RULES[] = {
        [TIMING_BEFORE] = "K5", [TIMING_ROUND] = "K6", [TIMING_AFTER] = "K7", [TIMING_ANY] = "K3"};
    return RULES[use->timing];
}

const char *luck_effect(Arena *arena, const LuckUse *use)
{
    return use->bonus > 0 ? arena_printf(arena, "+%d %s", use->bonus, use->effect) : use->effect;
}

int luck_life_to_burn(const Tables *tables, const Character *character, int cost)
{
    int lacking = max_int(0, cost - character->luck.current);
    return (lacking + tables->luck.per_life - 1) / tables->luck.per_life;
}

static bool burn_life(Play *play, Character *character, int life)
{
    if (!spend_life(play, character, CAUSE_BURNED, life, "K9"))
        return false;
    character->luck.current += life * play->tables->luck.per_life;
    record(play, ENTRY_LUCK_CONVERT, character, "K9", "burns %d Life for Luck", life);
    return true;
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

static bool require_not_in_force(Play *play, const Character *character, const LuckUse *use)
{
    for (int i = 0; i < character->effects.count; i++)
        if (text_equal(character->effects.items[i].use, use->name))
            return refuse(play->error, "K6",
                          "%s already has %s (K6). It can be bought again next round.",
                          character->name, use->name);
    return true;
}

static void grant_for_round(Play *play, Character *character, const LuckUse *use)
{
    Effect effect = {
        .name = use->name, .use = use->name, .ends = now(play) + play->tables->time.round};
    if (use->works >= WORKS_ROUND_HIT && use->works <= WORKS_ROUND_SAVES)
        effect.bonus[use->works - WORKS_ROUND_HIT] = use->bonus;
    LIST_APPEND(play->arena, &character->effects, &effect);
}

/* K7's exception to H6. */
static bool answers_fatal_blow(const Play *play, const Character *character, const LuckUse *use)
{
    return use->works == WORKS_ANSWER_BLOW && character->dead && character->stopped_at == now(play);
}

bool luck_spend(Play *play, Character *character, const LuckSpending *spending)
{
    const LuckUse *use = spending->use;
    if (answers_fatal_blow(play, character, use))
        remark(play,
               "If the new roll spares %s, take the blow back with undo ENTRY and enter it anew.",
               character->name);
    else if (!require_alive(play, character, "spend Luck"))
        return false;
    if (!require_not_in_force(play, character, use) || !cover_cost(play, character, spending))
        return false;
    character->luck.current -= spending->cost;
    if (use->timing == TIMING_ROUND)
        grant_for_round(play, character, use);
    if (use->works == WORKS_STOP_BLEEDING)
        character->hp.bleeds = 0;

    const char *detail =
        spending->description ? arena_printf(play->arena, " (%s)", spending->description) : "";
    record(play, ENTRY_LUCK_SPEND, character, luck_rule(use), "spends %d Luck on %s%s",
           spending->cost, use->name, detail)
        ->topic = use->name;
    settle_life(play, character);
    return true;
}

bool luck_award(Play *play, Character *character, int amount)
{
    if (!require_alive(play, character, "gain Luck"))
        return false;
    character->luck.current += amount;
    record(play, ENTRY_LUCK_AWARD, character, "K2", "is awarded %d Luck", amount);
    return true;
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
