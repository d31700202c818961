/* X3: a fight's rounds and turns.
 *
 * Whose turn comes next is never counted off a list. It is the first in the order who hasn't acted,
 * so no change to the order can skip or repeat a turn. */
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"
#include "rules/life/steps.h"
#include "rules/time/steps.h"
#include "steps.h"

static bool enlist(Play *play, Character *character)
{
    character->fight.joined = ++play->state->campaign.fight.joins;
    character->fight.exit = EXIT_NONE;
    return require_alive(play, character, "join a fight");
}

/* The entry about the round names nobody, since players may read it. */
static void announce_leader(Play *play)
{
    const Character *leader = fight_turn(play->state);
    if (leader && !left_unrolled(play))
        remark(play, "%s goes first.", leader->name);
}

bool start_fight(Play *play, Characters fighters, bool by_sides)
{
    State *state = play->state;
    if (fight_is_on(state))
        return refuse(play->error, "X3",
                      "A fight is in its round %d (X3). Bring others in with fight join, or finish "
                      "it with fight end.",
                      state->campaign.fight.round);
    for (int i = 0; i < state->characters.count; i++) {
        Character *character = state->characters.items[i];
        bool wanted =
            fighters.count > 0 ? characters_include(fighters, character) : !character->dead;
        character->fight.acted = 0;
        if (wanted && !enlist(play, character))
            return false;
    }
    if (state->campaign.fight.joins == 0)
        return refuse(play->error, "X3", "Nobody is alive to fight (X3). Add somebody first.");
    state->campaign.fight.round = 1;
    state->campaign.fight.by_sides = by_sides || play->tables->combat.by_sides;
    roll_initiative(play, (Numbers){0});
    record(play, ENTRY_FIGHT_START, NULL, "X3", "A fight begins");
    announce_leader(play);
    return true;
}

bool join_fight(Play *play, Character *character)
{
    if (!require_fight(play))
        return false;
    if (character->fight.joined)
        return refuse(play->error, "X3",
                      "%s is in the fight already (X3). To change the order, use initiative or "
                      "fight swap.",
                      character->name);
    if (!enlist(play, character))
        return false;
    give_place(play, character);
    return record(play, ENTRY_FIGHT_JOIN, character, "X3", "joins the fight");
}

static bool begin_round(Play *play, Numbers side_rolls)
{
    Campaign *campaign = &play->state->campaign;
    if (!pass_round(play))
        return false;
    campaign->fight.round++;
    campaign->fight.turn = 0;
    let_morale_lapse(play);
    roll_initiative(play, side_rolls);
    record(play, ENTRY_ROUND, NULL, "X3", "Round %d begins", campaign->fight.round);
    announce_leader(play);
    return true;
}

/* To the players, whoever comes next has then led since the round began, and no leader is called.
 */
static bool only_the_hidden_have_acted(const State *state, Characters order)
{
    bool after_hidden = false;
    for (int i = 0; i < order.count; i++) {
        const Character *other = order.items[i];
        if (!has_acted(state, other))
            continue;
        if (!other->hidden && can_act(other))
            return false;
        after_hidden |= other->hidden;
    }
    return after_hidden;
}

/* Those who are passed over on the way have had their turn, even if they get up again. */
static bool hand_on_turn(Play *play)
{
    State *state = play->state;
    Characters order = fight_order(play->arena, state);
    for (int i = 0; i < order.count; i++) {
        Character *character = order.items[i];
        if (!has_acted(state, character) && can_act(character)) {
            state->campaign.fight.turn = character->id;
            record(play, ENTRY_TURN, character, "X3", "'s turn")->concealed |=
                only_the_hidden_have_acted(state, order);
            return true;
        }
        character->fight.acted = state->campaign.fight.round;
    }
    return begin_round(play, (Numbers){0});
}

bool next_turn(Play *play, Characters passed)
{
    if (!require_fight(play))
        return false;
    for (int i = 0; i < passed.count; i++) {
        if (!require_fighting(play, passed.items[i]))
            return false;
        passed.items[i]->fight.acted = play->state->campaign.fight.round;
    }
    Character *holder = fight_turn(play->state);
    if (holder)
        holder->fight.acted = play->state->campaign.fight.round;
    return land_waiting_hits(play) && hand_on_turn(play);
}

bool next_round(Play *play, Numbers side_rolls)
{
    return require_fight(play) && begin_round(play, side_rolls);
}

bool fill_empty_turn(Play *play)
{
    const State *state = play->state;
    const Character *holder = fight_turn(state);
    return !state->campaign.fight.turn || (holder && holder->fight.joined) || hand_on_turn(play);
}

void withdraw_from_fight(Character *character, FightExit exit)
{
    character->fight.exit = exit;
    character->fight.joined = 0;
    character->fight.place = (InitiativePlace){0};
}

void forget_fight(Character *character)
{
    withdraw_from_fight(character, EXIT_NONE);
    character->fight.losses_faced = character->fight.losses_seen = LOSSES_FEW;
    character->fight.acted = character->fight.cast = character->fight.target = 0;
    character->fight.attacks = (AttackTally){0};
    LIST_CLEAR(&character->fight.readings);
}

bool leave_fight(Play *play, Characters leaving)
{
    for (int i = 0; i < leaving.count; i++) {
        if (!require_fighting(play, leaving.items[i]))
            return false;
        withdraw_from_fight(leaving.items[i], EXIT_LEFT);
        record(play, ENTRY_FIGHT_LEAVE, leaving.items[i], "X3", "leaves the fight");
    }
    return fill_empty_turn(play);
}

static void yield_turn(State *state, const Character *from, const Character *to)
{
    if (state->campaign.fight.turn == from->id && !has_acted(state, to) && can_act(to))
        state->campaign.fight.turn = to->id;
}

bool swap_turns(Play *play, Character *one, Character *other)
{
    State *state = play->state;
    if (!require_fighting(play, one) || !require_fighting(play, other))
        return false;
    if (one == other)
        return bad_input(play->error, "It takes two to swap. Name somebody besides %s.", one->name);
    InitiativePlace place = one->fight.place;
    one->fight.place = other->fight.place;
    other->fight.place = place;
    if (state->campaign.fight.turn == one->id)
        yield_turn(state, one, other);
    else
        yield_turn(state, other, one);
    record(play, ENTRY_INITIATIVE, one, "X3", "swaps places with %s", other->name)->object =
        other->id;
    return true;
}

/* Ruling: a foe who has fled is gone, as the dead are. */
static bool is_done_with(const Character *character)
{
    if (character->fight.exit == EXIT_ROUTED && !is_with_the_party(character))
        return true;
    return character->npc && character->dead && (character->fight.joined || !character->life.has);
}

bool end_fight(Play *play, bool retires_beaten, Spoils *spoils)
{
    State *state = play->state;
    if (!require_fight(play) || !land_waiting_hits(play))
        return false;
    int rounds = state->campaign.fight.round;
    *spoils = fight_spoils(play->arena, state);
    Characters fallen = {0};
    for (int i = 0; i < state->characters.count; i++) {
        Character *character = state->characters.items[i];
        if (is_done_with(character) || (retires_beaten && is_at_their_mercy(character)))
            VEC_PUSH(play->arena, &fallen, character);
        count_if_defeated(play, character);
        forget_fight(character);
        end_turning(play, character);
    }
    state->campaign.fight = (Campaign){0}.fight;
    record(play, ENTRY_FIGHT_END, NULL, "X3", "The fight ends after %d round%s", rounds,
           plural(rounds))
        ->round = rounds;
    for (int i = 0; i < fallen.count; i++)
        leave_play(play, fallen.items[i]);
    state_list_characters(state);
    return true;
}
