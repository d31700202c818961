/* Editing a caster's daily list and his spellbook together. Nothing is recorded until the end. */
#ifndef LUCKBOOK_ACTION_DAILY_LIST_H
#define LUCKBOOK_ACTION_DAILY_LIST_H

#include "luckbook/action/action.h"
#include "luckbook/action/preview.h"
#include "luckbook/model/spell.h"

#define DAILY_LIST_FORM "spell-prepare"

enum { MOST_COPIES = 99 }; /* of one spell */

/* It holds only what has been changed, so a spell learned meanwhile at another seat stays. */
typedef struct {
    Arena *arena; /* as long-lived as the draft */
    EntityId caster;
    Spells open;           /* all that he may take: first those that he knew at the start */
    Words written, struck; /* pages of his spellbook */
    DailyList list;
    bool list_changed; /* until then the list is the one that he has */
} ListDraft;

/* ACTION_NONE, or else ACTION_REFUSED with the reason why he has no list to edit. */
Action draft_start(const Actor *actor, Arena *arena, const Character *caster, ListDraft *draft);
/* NULL once he has left play, and then none of the functions below may be called. */
const Character *draft_caster(const Actor *actor, const ListDraft *draft);

/* Those of `open` that fit what was typed, the best first. "sleep x2" finds sleep. */
Spells draft_matches(Arena *arena, const ListDraft *draft, const char *typed);
/* The 2 of "sleep x2"; 1 if no number was typed. */
int draft_quantity(Arena *arena, const char *typed);
int draft_copies(const Actor *actor, const ListDraft *draft, const Spell *spell);
/* False only of a spell that needs a spellbook, and isn't in his. */
bool draft_knows(const Actor *actor, const ListDraft *draft, const Spell *spell);

/* Each of these gives ACTION_NONE, or else ACTION_REFUSED and changes nothing. */
/* More copies, or fewer. A spell that isn't in his spellbook is written there. */
Action draft_take(const Actor *actor, Arena *arena, ListDraft *draft, const Spell *spell,
                  int change);
/* Writes it into his spellbook, or strikes it from there and from the list. */
Action draft_turn_page(const Actor *actor, Arena *arena, ListDraft *draft, const Spell *spell);

/* A line for each level of his slots, and then what changes in his spellbook. */
Phrases draft_summary(const Actor *actor, Arena *arena, const ListDraft *draft);
/* ACTION_NONE if nothing has been changed. */
Action draft_finish(const Actor *actor, Arena *arena, const ListDraft *draft);

/* The tables, and the campaign's own spells. NULL if they can't be read. */
const State *spell_library(const Actor *actor, Arena *arena, Error *error);

typedef VEC(EntityId) Casters;

/* Those whom a change has raised to a level, and who have slots to fill. A table that keeps no
 * spells is never asked for them. */
Casters casters_to_ask(Arena *arena, const Outcome *outcome);

#endif
