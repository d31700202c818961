/* The parts of the fight screen. */
#ifndef LUCKBOOK_TUI_SCREENS_FIGHT_H
#define LUCKBOOK_TUI_SCREENS_FIGHT_H

#include "luckbook/view/fight.h"
#include "tui/widgets/panels.h"

/* fight_table.c: a row of titles, then the roster's window. */
void draw_fight_table(App *app, Rect area, const FightView *fight, const Roster *roster, int *top);
/* "Brom  long sword 1d8+2 · THAC0 15 · 2 attacks left"; "" if he is dead or veiled. */
const char *fighter_arms(Arena *arena, const FightRow *row);

/* fight_initiative.c: asks for each fighter's roll in turn. */
void initiative_open(App *app);

#endif
