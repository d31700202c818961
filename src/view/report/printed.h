/* A character's sheet on paper. It is the screen's sheet of what lasts in him, so that it is still
 * right next week. */
#ifndef LUCKBOOK_VIEW_REPORT_PRINTED_H
#define LUCKBOOK_VIEW_REPORT_PRINTED_H

#include "document.h"
#include "luckbook/view/figures.h"

enum { MOST_TICKS = 40, LEAST_WEAPON_LINES = 3, MOST_TO_HIT_ROWS = 3 };
enum { RULED_LINES = 40 }; /* more than a page has room for: the style sheet cuts them off */
enum { USUAL_TYPE = 82 };  /* sizes of type are in tenths of a point */

typedef struct {
    Document *document;
    Arena *arena;
    const State *state;
    const Tables *tables;
    const Character *character; /* without what is passing */
    SheetFigures figures;
    const char *subtitle, *date;
    PartyRow now;
    int mana_now;
    /* Any may be empty. What is passing is all in SECTION_EFFECTS. A row that has a place of its
     * own on the page is taken out of these, and the rest are listed. */
    SheetSection sections[SECTION_COUNT];
} Printed;

/* lasting.c */
Printed printed_sheet(Document *document, const State *state, const Character *character);
/* The label of what they give is NULL if there is no such row. */
SheetRow take_row(Printed *sheet, Section section, bool (*wanted)(const SheetRow *row));
SheetRow take_field(Printed *sheet, Section section, const char *field);

/* printed_fit.c */
/* USUAL_TYPE if no legible size would do, and the sheet must run on to another page. */
int fitting_type(const Printed *sheet);
int gear_columns(const Printed *sheet);

/* Each of these writes a part of the HTML page. */

/* printed_page.c */
void html_sheet(Printed *sheet);
/* Every page of his, the first or a further one, stands between these and has his name on top. */
void html_begin_page(const Printed *sheet, int type);
void html_end_page(const Printed *sheet);

/* printed_boxes.c */
void html_points(Printed *sheet);
void html_treasure(Printed *sheet);
void html_supplies(Printed *sheet);
bool is_supply(const Item *item);

/* printed_combat.c */
void html_defences(Printed *sheet);
void html_weapons(Printed *sheet);
bool is_also_thrown(const WeaponFigures *weapon);
void html_to_hit(Printed *sheet);
void html_turning(Printed *sheet);

/* printed_spells.c. A further page, if he has a spellbook or a daily list. */
void html_spells(const Printed *sheet);
/* The same in short, in any markup. */
void list_spells(const Printed *sheet);

#define PUT(...) html_put(sheet->document, __VA_ARGS__)
#define FORMAT(...) arena_printf(sheet->arena, __VA_ARGS__)
#define NUMBER(number) FORMAT("%d", number)

#endif
