/* The JSON forms that luckbook(1) promises. Each gives a new reference. */
#ifndef LUCKBOOK_VIEW_JSON_JSON_H
#define LUCKBOOK_VIEW_JSON_JSON_H

#include "luckbook/model/catalogue.h"
#include "luckbook/view/output.h"

json_t *sheet_json(Arena *arena, const State *state, const Character *character);
json_t *party_json(Arena *arena, const State *state);
json_t *timers_json(Arena *arena, Upcomings timers);
json_t *luck_menu_json(LuckMenu menu);
json_t *entry_json(Arena *arena, const Entry *entry);
json_t *request_json(const State *state, const Request *request);
json_t *lines_json(Words lines);

json_t *real_time_json(int64_t seconds);
json_t *number_or_null(bool known, json_int_t number);

/* things.c. The first gives keys to add to a sheet. */
json_t *things_json(const Tables *tables, const Character *character);
json_t *gear_json(const Tables *tables, Items gear);
json_t *catalogue_json(const Tables *tables, Catalogue kinds);

/* fight.c. The first two give keys to add to a sheet. */
json_t *fighter_json(Arena *arena, const State *state, const Character *character);
json_t *field_json(const State *state, const Character *character);
json_t *fight_json(Arena *arena, const State *state);

/* exploration.c. Keys to add to the party. */
json_t *exploration_json(Arena *arena, const State *state);

/* skills.c. Keys to add to a sheet. */
json_t *skills_json(Arena *arena, const Tables *tables, const Character *character);

/* slots.c. A sheet's `spells`. */
json_t *caster_json(const Tables *tables, const Character *character);

#endif
