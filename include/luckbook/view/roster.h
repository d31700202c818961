/* A list of characters in which the monsters of one sort can share a line; see view.h. */
#ifndef LUCKBOOK_VIEW_ROSTER_H
#define LUCKBOOK_VIEW_ROSTER_H

#include "luckbook/view/fight.h"

typedef struct {
    const char *sort;
    bool folded;
} Fold;

/* What a reader has chosen. Any other group is folded if it is large, or the list is long. */
typedef VEC(Fold) Folds;

/* Numbered monsters of one sort, all in the fight or all out of it. */
typedef struct {
    const char *sort; /* as Fold has it */
    bool folded;
    VEC(EntityId) members;
    int lead;          /* the row of the one whose turn is now or next, or else of the likeliest */
    const char *label; /* "Skeleton ×26, 19 up" */
    const char *summary; /* "hidden, 5 hurt, 3 helpless"; may be "" */
} MonsterGroup;

typedef struct {
    int row; /* of the view that was folded; for a folded group, of the one who stands for it */
    EntityId id;
    bool of_party;             /* a player character or a henchman */
    const MonsterGroup *group; /* NULL for one who is in none */
} RosterLine;

typedef struct {
    VEC(RosterLine) lines;
    int cursor; /* the line that holds the selected character, or 0 */
} Roster;

/* `selected` stands for his group. With NULL for `folds`, nothing is folded. */
Roster view_party_roster(Arena *arena, const State *state, const PartyView *party,
                         const Folds *folds, EntityId selected);
Roster view_fight_roster(Arena *arena, const State *state, const FightView *fight,
                         const Folds *folds, EntityId selected);

/* NULL unless the line is a folded group's. */
const MonsterGroup *folded_group(const RosterLine *line);
bool group_includes(const MonsterGroup *group, EntityId id);
/* `arena` is as long-lived as `folds`. */
void folds_choose(Arena *arena, Folds *folds, const MonsterGroup *group, bool folded);

/* Those whose turns go by with the present one. A folded group's take one turn while they are
 * neighbours in the order, and none once they have made their attacks. */
Characters view_passed_with_turn(Arena *arena, const State *state, const FightView *fight,
                                 const Roster *roster);
/* The fight's, allowing for those. */
const char *view_roster_headline(Arena *arena, const State *state, const FightView *fight,
                                 const Roster *roster);

/* Whom the cursor goes to as a turn begins: in a folded group, its first who is ready to attack. */
EntityId view_turn_taker(Arena *arena, const State *state, const FightView *fight,
                         const Roster *roster);

#endif
