/* The parts that screens are put together from. */
#ifndef LUCKBOOK_TUI_WIDGETS_PANELS_H
#define LUCKBOOK_TUI_WIDGETS_PANELS_H

#include "tui/app.h"

/* gauges.c */
const char *hp_gauge(Arena *arena, const PartyRow *row, int cells);
const char *life_gauge(Arena *arena, const PartyRow *row, int cells);
const char *luck_gauge(Arena *arena, const PartyRow *row, int cells);
/* His conditions and the like, shortened if they would not fit. */
const char *tags_within(Arena *arena, const char *tags, int cells);
/* For one who is veiled, in place of every gauge and figure. */
const char *condition_text(Arena *arena, const PartyRow *row);
const char *hp_figures(Arena *arena, const PartyRow *row);
const char *life_figures(Arena *arena, const PartyRow *row);

/* roster.c. A roster lasts for the present key or frame. */
typedef VEC(int) Places;

Roster party_roster(App *app, const Folds *folds);
Roster fight_roster(App *app, const FightView *fight);
/* The lines to show in so many rows. The party's stay if they can, and the rest scroll from `top`.
 */
Places roster_window(Arena *arena, const Roster *roster, int *top, int height);
/* The fewest in which the party's can stay. */
int roster_least_rows(const Roster *roster);
const char *mark_sign(const App *app, const RosterLine *line);
/* `selected` is NULL, unless it is one of them. */
void draw_group(App *app, Rect line, const MonsterGroup *group, const PartyRow *selected);
/* The folded group that holds the selected character, or NULL. */
const MonsterGroup *selected_fold(const Roster *roster);
void roster_step(App *app, const Roster *roster, int rows);
/* So that the next blow on a folded group finds one who is alive. */
void roster_pass_over_the_slain(App *app, const Roster *roster);
/* Marking, folding, and opening the sheet. */
bool roster_act(App *app, const Roster *roster, Verb verb);

/* cues.c */
/* Cuts a row off the bottom of `area`, if the fight calls for anything. */
void cue_draw(App *app, Rect *area);
bool cue_act(App *app, const Roster *roster, Verb verb);

/* party_table.c: a row of titles, then the roster's window. */
/* While all have a line in sight, their figures are kept in `drawn`, unless that is NULL. */
void draw_party_table(App *app, Rect area, const Roster *roster, int *top, DrawnTable *drawn);
/* Cuts a cell off a table's row, and the gap after it. */
Rect next_cell(Rect *row, int width);

/* party.c */
/* The blank rows between panels. */
int gap_for(Rect area);
void draw_upcoming(App *app, Rect area);
/* Cuts room for the selected character's sheet off a screen that is wide enough. */
void draw_side_sheet(App *app, Rect *screen);

/* exploring.c: cuts a row off the top of `area`, while the party explores or has a light. */
void exploring_draw(App *app, Rect *area);

/* news.c */
/* Cuts the rows that it needs, if any, off the bottom of `area`. */
void news_draw(App *app, Rect *area);
void news_dismiss(App *app);

/* entries.c */
typedef struct {
    Entries entries;
    int last;   /* the entry at the bottom, if they fill the area */
    int cursor; /* -1 for none; with one, entries show their ids and more of their text */
} EntryList;

/* The first entry that is shown whole. */
int entries_first_shown(App *app, const EntryList *list, Rect area);
void draw_entries(App *app, const EntryList *list, Rect area);
/* The newest of `entries`, under a heading. */
void draw_latest_entries(App *app, Rect area, const char *title, Entries entries);

/* sheet_cursor.c. The sheet's sections must be in the order of their pages. */
typedef struct {
    SheetPage page;
    int row;   /* counted through that page */
    int moved; /* the rows that it has still to go down by, from page to page */
} SheetCursor;

/* Brings the cursor onto the sheet, and gives its row: one with no label, on an empty page. */
SheetRow sheet_settle(const SheetView *sheet, SheetCursor *cursor);
/* Its row, counted through the whole sheet; -1 on an empty page. */
int sheet_place(const SheetView *sheet, const SheetCursor *cursor);

/* sheet_panel.c. Each cuts the room that it takes off the top of `area`. */
/* With NULL for the cursor, the first page. It leaves `below` rows free, or as few as one if his
 * weapons need them. */
void draw_sheet(App *app, Rect *area, const SheetView *sheet, const SheetCursor *cursor, int below);
/* What to keep back for it, of an area that holds a sheet. */
int explanation_rows(Rect area);
void draw_explanation(App *app, Rect *area, const SheetRow *row);

/* sheet.c */
/* Shows that page of the selected character's sheet. */
void sheet_turn_to(App *app, SheetPage page);

#endif
