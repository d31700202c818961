/* The rules of the Vanguard bunker skirmish (part V). A figure is given by its index. */
#ifndef LUCKBOOK_RULES_SKIRMISH_H
#define LUCKBOOK_RULES_SKIRMISH_H

#include "luckbook/rules/play.h"

int fight_dice(const Tables *tables, Rank rank);
/* The Kill at which the figure is out. */
int last_kill(const State *state, const Figure *figure);
/* Neither out nor captive. */
bool figure_stands(const Figure *figure);
/* "the north-west hold" */
const char *place_name(BunkerPlace place);
Words figure_names(Arena *arena, const Skirmish *skirmish);
Words side_names(Arena *arena, const Skirmish *skirmish);
/* Those with a figure standing inside. If there is just one, it would win (V4). */
Words sides_in_bunker(Arena *arena, const Skirmish *skirmish);

bool require_skirmish(const State *state, Error *error);
bool skirmish_start(Play *play, const char *title, bool one_kill);
/* With a `count`, that many, numbered on from any who bear the name already. */
bool skirmish_add(Play *play, Figure figure, int count);
bool skirmish_rename(Play *play, int index, const char *name);
/* They leave no trace in the count of their side. */
bool skirmish_remove(Play *play, Numbers indexes);
bool skirmish_next_round(Play *play);
bool skirmish_end(Play *play);

bool figure_take_kills(Play *play, int index, int kills);
bool figure_capture(Play *play, int index);
bool figure_free(Play *play, int index);
bool figure_launch_grenade(Play *play, int index, bool two_dice);
bool figure_enter(Play *play, int index, BunkerPlace hold);
bool figure_move(Play *play, int index, BunkerPlace place);
bool figure_set_counter(Play *play, int index, Counter counter, int value);

#endif
