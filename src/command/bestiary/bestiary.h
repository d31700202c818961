/* What the commands for monsters and encounters share. */
#ifndef LUCKBOOK_COMMAND_BESTIARY_BESTIARY_H
#define LUCKBOOK_COMMAND_BESTIARY_BESTIARY_H

#include "command/call.h"
#include "luckbook/model/encounter.h"

/* figures.c: a monster's figures as they are typed. */

#define FIGURE_OPTIONS                                                                             \
    "[--ac N] [--hd N+N] [--hp N,N] [--thac0 N] [--attacks TEXT] [--move TEXT] [--size TEXT] "     \
    "[--morale TEXT] [--xp N] [--luck N] [--undead yes|no] [--turned-as UNDEAD] [--special TEXT] " \
    "[--defence TEXT] [--notes TEXT] [--count N] [--unread TEXT]"

Words monster_field_names(Arena *arena);
/* An empty text clears the figure. */
bool read_monster_field(Call *call, const char *field, const char *text, Monster *monster);
/* Those of FIGURE_OPTIONS that were given. */
bool arg_figure_options(Call *call, Monster *monster, bool *any);
/* Adds the options that say all that is known of it. */
void add_figure_options(const Call *call, const Monster *monster, Words *words);
/* Makes it what those options would be read as. */
bool retype_monster(Call *call, Monster *monster);
/* With single spaces for all line ends and control characters; NULL if nothing is left. */
const char *one_line(Arena *arena, const char *text);

bool run_monster_read(Call *call);
bool monster_is_blank(const Monster *monster);
bool run_monster_import(Call *call);
bool run_encounter_import(Call *call);

/* Runs the encounter of that name, or else the monsters that the text lists. The command must take
 * --hidden and --first. */
bool run_encounter_or_roster(Call *call, const char *text);

#endif
