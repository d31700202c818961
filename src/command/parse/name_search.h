/* Whom one typed name means. A `key` is a folded name. */
#ifndef LUCKBOOK_COMMAND_PARSE_NAME_SEARCH_H
#define LUCKBOOK_COMMAND_PARSE_NAME_SEARCH_H

#include "command/table.h"
#include "luckbook/base/names.h"

/* Those who fit best. `fit` says how badly they may, and is set to how well they do. */
Characters best_fitting_names(Arena *arena, Characters among, const char *typed, NameMatch *fit);
Characters matching_names(Arena *arena, Characters among, const char *typed, NameMatch worst);
Words names_of_first(Arena *arena, Characters characters, int most);
/* A change works on the whole state, but a seat's names are looked up only among those it knows. */
Characters known_in_play(Call *call);
/* A whole name wins, even a retired one: "Ghoul 1" must never come to mean Ghoul 10. */
Characters of_whole_name(Call *call, const char *key);
Characters name_candidates(Call *call, Characters among, const char *key);
/* Those whom the last retirements took out of play, and who are still out of it. */
Characters lately_retired(Call *call);
/* A character who has the name keeps it (G2). */
bool names_stash(Call *call, const char *typed);
/* A whole name is anybody's; a shortened one is looked for only where `presence` says. */
bool find_by_name(Call *call, Presence presence, const char *typed, Character **character);

#endif
