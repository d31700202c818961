/* The parts of the fight screen. */
#ifndef LUCKBOOK_TUI_SCREENS_FIGHT_H
#define LUCKBOOK_TUI_SCREENS_FIGHT_H

#include "luckbook/view/fight.h"
#include "tui/widgets/panels.h"

/* fight_table.c: a row of titles, then the roster's window. */
void draw_fight_table(App *app, Rect area, const FightView *fight, const Roster *roster, int *top);

/* briefing.c */
/* "Brom  long sword 1d8+2 · THAC0 15 · 2 attacks left", and more of a monster. There is one empty
 * line if he is dead or veiled. */
Words briefing_lines(App *app, const FightRow *fighter, int width);
void draw_briefing(App *app, Rect area, const FightRow *fighter, Words lines);
/* All of it, in a pager. */
void briefing_open(App *app, const FightRow *fighter);

/* fight_initiative.c: asks for each fighter's roll in turn. */
void initiative_open(App *app);

#endif
