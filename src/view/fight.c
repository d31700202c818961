/* A fight at a glance. */
#include "luckbook/rules/fight.h"
#include "luckbook/model/games.h"
#include "luckbook/rules/combat.h"
#include "luckbook/view/fight.h"
#include "luckbook/view/figures.h"
#include "luckbook/view/spells.h"

static TurnState turn_state(const State *state, const Character *character)
{
    if (!character->fight.joined)
        return TURN_NONE;
    if (character == fight_turn(state))
        return TURN_NOW;
    if (!can_act(character))
        return TURN_PASSED_OVER;
    return has_acted(state, character) ? TURN_OVER : TURN_TO_COME;
}

static const char *initiative_text(Arena *arena, const State *state, const Character *character)
{
    if (!fight_is_on(state) || character->dead)
        return "";
    if (!character->fight.joined)
        return DIM "out" PLAIN;
    if (character->veiled)
        return "";
    const InitiativePlace *place = &character->fight.place;
    if (place->lead > 0)
        return LUCK "1st" PLAIN;
    return arena_printf(arena, "%s%d" PLAIN, place->sooner ? LUCK : "", initiative_of(character));
}

static const char *attacks_text(Arena *arena, const Character *character, const WeaponFigures *held)
{
    Text text = {.arena = arena};
    if (held->in_hand)
        text_add(&text, "%s%s%s", held->wielding.weapon->name, held->damage ? " " : "",
                 held->damage ? held->damage : "");
    else if (character->attacks)
        text_add(&text, "%s", named_attacks(arena, character->attacks, &character->traits));
    if (character->drains > 0)
        text_join(&text, ", ", "drains %d", character->drains);
    return text_string(&text);
}

static bool shows_as_effect(const Character *character, const Spending *spending)
{
    for (int i = 0; i < character->effects.count; i++)
        if (text_equal(character->effects.items[i].use, spending->use))
            return true;
    return false;
}

static const char *notes_text(Arena *arena, const State *state, const Character *character,
                              const char *tags)
{
    Text notes = {.arena = arena};
    int hits = view_hits_waiting(state, character);
    if (hits > 1)
        text_add(&notes, BAD "HIT ×%d" PLAIN, hits);
    else if (hits > 0)
        text_add(&notes, BAD "HIT" PLAIN ", damage to come");
    if (*tags)
        text_join(&notes, ", ", "%s", tags);
    for (int i = 0; i < character->spendings.count; i++) {
        const Spending *spending = &character->spendings.items[i];
        if (!is_current(state, spending->stamp) || shows_as_effect(character, spending))
            continue;
        text_join(&notes, ", ", LUCK "%s" PLAIN, spending->use);
        if (spending->negated || spending->waiting)
            text_add(&notes, DIM " (%s)" PLAIN, spending->negated ? "negated" : "ready");
    }
    ShieldState shield =
        character->shield.kind ? shield_state(&state->tables, character) : SHIELD_SOUND;
    if (shield != SHIELD_SOUND && rule_in_play(&state->tables, "W1"))
        text_join(&notes, ", ", WARN "shield %s" PLAIN, SHIELD_STATE_WORDS[shield]);
    return text_string(&notes);
}

int view_attacks_left(const State *state, const Character *character)
{
    if (!character->fight.joined || character->veiled)
        return -1;
    return can_act(character) ? max_int(0, attacks_left(state, character)) : 0;
}

static FightRow fight_row(Arena *arena, const State *state, const Character *character)
{
    const Tables *tables = &state->tables;
    PartyRow who = view_party_row(arena, state, character);
    if (character->veiled)
        return (FightRow){.who = who,
                          .turn = turn_state(state, character),
                          .initiative = initiative_text(arena, state, character),
                          .attacks_left = -1,
                          .attacks = "",
                          .spells = "",
                          .notes = ""};
    const Item *weapon = weapon_in_hand(character);
    WeaponFigures held = {.thac0 = thac0_sum(TOTAL_ONLY, tables, character)};
    if (weapon)
        held = view_weapon(arena, tables, character, wielding_of(arena, character, weapon, false));
    return (FightRow){
        .who = who,
        .turn = turn_state(state, character),
        .initiative = initiative_text(arena, state, character),
        .armor_class = ac_as_written(tables, armor_class(tables, character)),
        .thac0 = held.thac0.total,
        .attacks_left = view_attacks_left(state, character),
        .attacks = attacks_text(arena, character, &held),
        .spells = view_spells_ready(arena, tables, character),
        .notes = notes_text(arena, state, character, who.tags),
    };
}

const char *view_headline(Arena *arena, int round, const char *holder, const char *next)
{
    return arena_printf(arena, "Round %d" DIM " · " STRONG "%s's turn" DIM ", %s%s" PLAIN, round,
                        holder, next ? "then " : "the last", next ? next : "");
}

static const char *headline(Arena *arena, const FightView *fight, const Character *holder)
{
    if (!holder)
        return arena_printf(arena, "Round %d" PLAIN " · nobody can act", fight->round);
    const char *next = NULL;
    for (int i = 0; i < fight->rows.count && !next; i++)
        if (fight->rows.items[i].turn == TURN_TO_COME)
            next = fight->rows.items[i].who.name;
    return view_headline(arena, fight->round, holder->name, next);
}

static const char *standing(Arena *arena, Characters fighters)
{
    int up[2] = {0};
    int all[2] = {0};
    for (int i = 0; i < fighters.count; i++) {
        all[!is_with_the_party(fighters.items[i])]++;
        up[!is_with_the_party(fighters.items[i])] += can_act(fighters.items[i]);
    }
    return arena_printf(arena, "party %d of %d up · foes %d of %d", up[0], all[0], up[1], all[1]);
}

static void add_fighters(Arena *arena, const State *state, FightView *fight, Characters order,
                         bool slain)
{
    for (int i = 0; i < order.count; i++)
        if ((order.items[i]->npc && order.items[i]->dead) == slain)
            VEC_PUSH(arena, &fight->rows, fight_row(arena, state, order.items[i]));
}

FightView view_fight(Arena *arena, const State *state)
{
    const Character *holder = fight_turn(state);
    Characters order = fight_order(arena, state);
    FightView fight = {
        .round = state->campaign.fight.round,
        .standing = standing(arena, order),
        .turn = holder ? holder->id : 0,
        .holder = holder ? holder->name : NULL,
        .fighter_count = order.count,
    };
    for (int i = 0; i < order.count; i++)
        VEC_PUSH(arena, &fight.order, order.items[i]->name);
    add_fighters(arena, state, &fight, order, false);
    fight.active_count = fight.rows.count;
    add_fighters(arena, state, &fight, order, true);
    for (int i = 0; i < state->characters.count; i++)
        if (!state->characters.items[i]->fight.joined)
            VEC_PUSH(arena, &fight.rows, fight_row(arena, state, state->characters.items[i]));
    fight.headline = headline(arena, &fight, holder);
    return fight;
}

static void add_to_initiative_group(Arena *arena, InitiativeGroups *groups,
                                    const Character *character)
{
    const char *sort = character->npc ? arena_text(arena, sort_of(arena, character)) : NULL;
    int place = 0;
    while (place < groups->count && !(sort && text_equal(groups->items[place].sort, sort)))
        place++;
    if (place == groups->count)
        VEC_PUSH(arena, groups, (InitiativeGroup){.sort = sort});
    VEC_PUSH(arena, &groups->items[place].names, arena_text(arena, character->name));
}

InitiativeGroups view_initiative_groups(Arena *arena, const State *state)
{
    InitiativeGroups groups = {0};
    for (int npcs = 0; npcs <= 1; npcs++) {
        for (int i = 0; i < state->characters.count; i++) {
            const Character *character = state->characters.items[i];
            if (character->npc == npcs && character->fight.joined &&
                status_of(character) == STATUS_UP)
                add_to_initiative_group(arena, &groups, character);
        }
    }
    return groups;
}
