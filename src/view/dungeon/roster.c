/* Folding the monsters of one sort to a line. */
#include "luckbook/view/roster.h"

#include "luckbook/rules/combat.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"

/* These don't follow the room on the screen, so that no message or resize rearranges a fight. */
enum { LEAST_GROUP = 2, LARGE_GROUP = 10, LONG_LIST = 15 };

typedef struct {
    const Character *character;
    TurnState turn;
    MonsterGroup *group;
} Listed;

typedef VEC(Listed) Listing;

const MonsterGroup *folded_group(const RosterLine *line)
{
    return line->group && line->group->folded ? line->group : NULL;
}

bool group_includes(const MonsterGroup *group, EntityId id)
{
    for (int i = 0; i < group->members.count; i++)
        if (group->members.items[i] == id)
            return true;
    return false;
}

static Fold *fold_of(const Folds *folds, const char *sort)
{
    for (int i = 0; i < folds->count; i++)
        if (text_equal(folds->items[i].sort, sort))
            return &folds->items[i];
    return NULL;
}

void folds_choose(Arena *arena, Folds *folds, const MonsterGroup *group, bool folded)
{
    Fold *fold = fold_of(folds, group->sort);
    if (fold)
        fold->folded = folded;
    else
        VEC_PUSH(arena, folds, (Fold){arena_text(arena, group->sort), folded});
}

/* The lower, the better he stands for his group. */
static int rank_of(const Listed *listed)
{
    if (listed->turn == TURN_NOW)
        return 0;
    if (listed->turn == TURN_TO_COME)
        return 1;
    if (listed->character->dead)
        return 4;
    return can_act(listed->character) ? 2 : 3;
}

static MonsterGroup *group_for(Arena *arena, Listing listing, int row, const char *sort)
{
    bool fighting = listing.items[row].turn != TURN_NONE;
    for (int i = row - 1; i >= 0; i--) {
        const Listed *other = &listing.items[i];
        if (other->group && (other->turn != TURN_NONE) == fighting &&
            text_equal(other->group->sort, sort))
            return other->group;
    }
    return arena_copy(arena, &(MonsterGroup){.sort = sort, .lead = row}, sizeof(MonsterGroup));
}

/* Members stand in the order of their numbers, whatever initiative they rolled. */
static void enlist(Arena *arena, MonsterGroup *group, EntityId id)
{
    VEC_PUSH(arena, &group->members, id);
    int place = group->members.count - 1;
    for (; place > 0 && group->members.items[place - 1] > id; place--)
        group->members.items[place] = group->members.items[place - 1];
    group->members.items[place] = id;
}

static void gather(Arena *arena, Listing listing)
{
    for (int i = 0; i < listing.count; i++) {
        Listed *listed = &listing.items[i];
        const Character *character = listed->character;
        const char *sort = sort_of(arena, character);
        if (!character->npc || text_equal(sort, character->key))
            continue;
        MonsterGroup *group = listed->group = group_for(arena, listing, i, sort);
        enlist(arena, group, character->id);
        if (rank_of(listed) < rank_of(&listing.items[group->lead]))
            group->lead = i;
    }
}

static void add_count(Text *summary, int count, int among, const char *ink, const char *what)
{
    if (count > 0 && count == among)
        text_join(summary, ", ", "%sall %s" PLAIN, ink, what);
    else if (count > 0)
        text_join(summary, ", ", "%s%d %s" PLAIN, ink, count, what);
}

static void describe(Arena *arena, const State *state, MonsterGroup *group, const Character *lead)
{
    int up = 0;
    int struck = 0;
    int hurt = 0;
    int helpless = 0;
    int hidden = 0;
    for (int i = 0; i < group->members.count; i++) {
        const Character *member = state_character(state, group->members.items[i]);
        if (status_of(member) != STATUS_UP)
            continue;
        up++;
        struck += pending_wound(state, member) != NULL;
        hurt += condition_of(member) != CONDITION_UNHURT;
        helpless += !can_act(member);
        hidden += member->hidden;
    }
    group->label =
        arena_printf(arena, "%s ×%d, %d up", view_sort_name(arena, lead), group->members.count, up);
    Text summary = {.arena = arena};
    add_count(&summary, struck, up, BAD, "HIT");
    add_count(&summary, hidden, up, DIM, "hidden");
    add_count(&summary, hurt, up, WARN, "hurt");
    add_count(&summary, helpless, up, LUCK, "helpless");
    group->summary = text_string(&summary);
}

static bool is_folded(const Folds *folds, const MonsterGroup *group, int listed)
{
    const Fold *chosen = fold_of(folds, group->sort);
    return chosen ? chosen->folded : group->members.count >= LARGE_GROUP || listed >= LONG_LIST;
}

static int row_of(Listing listing, EntityId id)
{
    int row = listing.count - 1;
    while (row >= 0 && listing.items[row].character->id != id)
        row--;
    return row;
}

/* A folded group keeps the place of its lead, so in a fight it is where it acts next. */
static Roster roster_of(Arena *arena, const State *state, Listing listing, const Folds *folds,
                        EntityId selected)
{
    if (folds)
        gather(arena, listing);
    for (int i = 0; folds && i < listing.count; i++) {
        MonsterGroup *group = listing.items[i].group;
        if (group && group->members.count < LEAST_GROUP) {
            listing.items[i].group = NULL;
        } else if (group && group->lead == i) {
            group->folded = is_folded(folds, group, listing.count);
            describe(arena, state, group, listing.items[i].character);
        }
    }
    Roster roster = {0};
    for (int i = 0; i < listing.count; i++) {
        const MonsterGroup *group = listing.items[i].group;
        bool folded = group && group->folded;
        if (folded && group->lead != i)
            continue;
        int row = folded && group_includes(group, selected) ? row_of(listing, selected) : i;
        const Character *character = listing.items[row].character;
        if (character->id == selected)
            roster.cursor = roster.lines.count;
        VEC_PUSH(arena, &roster.lines,
                 (RosterLine){row, character->id, is_with_the_party(character), group});
    }
    return roster;
}

Roster view_party_roster(Arena *arena, const State *state, const PartyView *party,
                         const Folds *folds, EntityId selected)
{
    Listing listing = {0};
    for (int i = 0; i < party->rows.count; i++)
        VEC_PUSH(arena, &listing,
                 (Listed){state_character(state, party->rows.items[i].id), .turn = TURN_NONE});
    return roster_of(arena, state, listing, folds, selected);
}

Roster view_fight_roster(Arena *arena, const State *state, const FightView *fight,
                         const Folds *folds, EntityId selected)
{
    Listing listing = {0};
    for (int i = 0; i < fight->rows.count; i++) {
        const FightRow *row = &fight->rows.items[i];
        VEC_PUSH(arena, &listing, (Listed){state_character(state, row->who.id), .turn = row->turn});
    }
    return roster_of(arena, state, listing, folds, selected);
}
