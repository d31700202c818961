/* N6: morale, and when a group owes a check of it. */
#include "luckbook/rules/combat.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

enum { BEST_ON_2D6 = 12 };

const char *morale_dice(const Traits *traits)
{
    return traits->morale_2d6 ? "2d6" : "2d10";
}

static bool can_break(const Character *character)
{
    const Traits *traits = &character->traits;
    return character->fight.joined && can_act(character) && !is_with_the_party(character) &&
           traits->morale > 0 &&
           traits->morale < (traits->morale_2d6 ? BEST_ON_2D6 : HIGHEST_MORALE);
}

/* The foes of his sort who have been in this fight. */
static Characters group_of(Arena *arena, const State *state, const Character *member)
{
    const char *sort = sort_of(arena, member);
    Characters group = {0};
    for (int i = 0; i < state->characters.count; i++) {
        Character *other = state->characters.items[i];
        if (took_part(other) && !is_with_the_party(other) && text_starts_with(other->key, sort) &&
            text_equal(sort_of(arena, other), sort))
            VEC_PUSH(arena, &group, other);
    }
    return group;
}

static Losses losses_of(Characters group)
{
    int down = 0;
    for (int i = 0; i < group.count; i++)
        down += is_beaten(group.items[i]);
    if (down == 0 || down * 4 < group.count)
        return LOSSES_FEW;
    return down * 2 < group.count ? LOSSES_QUARTER : LOSSES_HALF;
}

typedef VEC(Characters) Groups;

/* Those in which somebody could break. */
static Groups wavering_groups(Arena *arena, const State *state)
{
    Groups groups = {0};
    Characters grouped = {0};
    for (int i = 0; i < state->characters.count; i++) {
        const Character *character = state->characters.items[i];
        if (!can_break(character) || characters_include(grouped, character))
            continue;
        Characters group = group_of(arena, state, character);
        VEC_PUSH(arena, &groups, group);
        for (int m = 0; m < group.count; m++)
            VEC_PUSH(arena, &grouped, group.items[m]);
    }
    return groups;
}

Losses group_losses(Arena *arena, const State *state, const Character *member)
{
    return losses_of(group_of(arena, state, member));
}

Characters morale_due(Arena *arena, const State *state)
{
    Groups groups = wavering_groups(arena, state);
    Characters due = {0};
    for (int g = 0; g < groups.count && due.count == 0; g++) {
        Losses losses = losses_of(groups.items[g]);
        for (int i = 0; i < groups.items[g].count; i++) {
            Character *member = groups.items[g].items[i];
            if (can_break(member) && member->fight.losses_faced < losses)
                VEC_PUSH(arena, &due, member);
        }
    }
    return due;
}

static void face(Character *character, Losses losses)
{
    if (character->fight.losses_faced < losses)
        character->fight.losses_faced = losses;
}

void let_morale_lapse(Play *play)
{
    Groups groups = wavering_groups(play->arena, play->state);
    for (int g = 0; g < groups.count; g++) {
        Losses losses = losses_of(groups.items[g]);
        for (int i = 0; i < groups.items[g].count; i++) {
            Character *member = groups.items[g].items[i];
            face(member, member->fight.losses_seen);
            member->fight.losses_seen = losses;
        }
    }
}

static const char *why_he_makes_no_check(const Character *character)
{
    if (!character->npc)
        return "is a player character, whose player decides";
    if (character->fight.exit == EXIT_ROUTED)
        return "has fled already";
    if (!can_act(character))
        return "is in no state to flee";
    return character->traits.morale == 0 ? "has no morale rating" : NULL;
}

static bool find_checking(Play *play, Characters named, Characters *checking)
{
    Words others = {0};
    for (int i = 0; i < named.count; i++) {
        if (why_he_makes_no_check(named.items[i]))
            VEC_PUSH(play->arena, &others, named.items[i]->name);
        else
            VEC_PUSH(play->arena, checking, named.items[i]);
    }
    const Character *first = named.items[0];
    if (checking->count == 0 && first->npc && first->traits.morale == 0)
        return refuse(play->error, "N6",
                      "%s has no morale rating (N6). Give one: set %s morale 12.", first->name,
                      word_quote(play->arena, first->name));
    if (checking->count == 0)
        return refuse(play->error, "N6", "%s %s (N6). Name an NPC who is still standing.",
                      first->name, why_he_makes_no_check(first));
    if (others.count > 0)
        remark(play, "Passed over, as down, fled or without a rating: %s.",
               words_join(play->arena, others, ", "));
    return true;
}

static void judge(Play *play, Character *character, int rolled, int bonus)
{
    int most = character->traits.morale + bonus;
    if (left_unrolled(play)) {
        record(play, ENTRY_MORALE, character, "N6", "checks morale (needs %d or less on %s)", most,
               morale_dice(&character->traits));
        return;
    }
    bool holds = rolled <= most;
    if (!holds && character->fight.joined)
        withdraw_from_fight(character, EXIT_ROUTED);
    const char *outcome = holds ? "stands firm" : "loses heart and flees";
    Entry *entry = record(play, ENTRY_MORALE, character, "N6", "%s (rolls %d, needs %d or less)",
                          outcome, rolled, most);
    entry->verdict = verdict_of(holds);
    entry->public_text = arena_printf(play->arena, "%s %s", character->name, outcome);
}

/* Ruling: those who flee from a check bring on no further one for those who stood it. */
static void note_losses_faced(Play *play, Characters checked)
{
    Groups groups = wavering_groups(play->arena, play->state);
    for (int g = 0; g < groups.count; g++) {
        Losses losses = losses_of(groups.items[g]);
        for (int i = 0; i < groups.items[g].count; i++)
            if (characters_include(checked, groups.items[g].items[i]))
                face(groups.items[g].items[i], losses);
    }
}

/* A command that is run again has its typed totals only among its earlier rolls. */
static int totals_typed(const Roller *roller)
{
    int earlier = 0;
    for (int i = 0; i < roller->earlier.count; i++)
        earlier += roller->earlier.items[i].by == ROLLED_BY_TABLE;
    return earlier > 0 ? earlier : roller->typed.count;
}

bool check_morale(Play *play, Characters named, int bonus)
{
    Characters checking = {0};
    if (!find_checking(play, named, &checking))
        return false;
    bool one_for_all = totals_typed(&play->roller) == 1;
    const char *last_dice = NULL;
    int rolled = 0;
    for (int i = 0; i < checking.count && !failed(play->error); i++) {
        const char *dice = morale_dice(&checking.items[i]->traits);
        if (!one_for_all || !text_equal(dice, last_dice))
            rolled = roll(play, dice, "morale");
        last_dice = dice;
        judge(play, checking.items[i], rolled, bonus);
    }
    note_losses_faced(play, checking);
    return !failed(play->error) && fill_empty_turn(play);
}
