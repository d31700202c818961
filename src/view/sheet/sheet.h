/* What the sections of a sheet share. A new one is declared here, and listed in sheet.c
 * under its Section. */
#ifndef LUCKBOOK_VIEW_SHEET_SHEET_H
#define LUCKBOOK_VIEW_SHEET_SHEET_H

#include "luckbook/model/paper.h"
#include "luckbook/view/figures.h"
#include "luckbook/view/view.h"

typedef struct {
    Arena *arena;
    const State *state;
    const Tables *tables;
    const Character *character;
    const SheetFigures *figures; /* NULL for the blanks */
    SheetSection section;        /* being filled; it stays off the sheet if it gets no row */
} Sheet;

#define FORMAT(...) arena_printf(sheet->arena, __VA_ARGS__)

void sheet_add(Sheet *sheet, SheetRow row);
/* A row that is one number, which `set` corrects. */
void sheet_add_number(Sheet *sheet, SheetRow row, const char *ink, int number);

/* abilities.c */
/* Adds nothing if the scores behind it are unknown. */
void sheet_add_derived(Sheet *sheet, Score ability);
void section_abilities(Sheet *sheet);
void section_derived(Sheet *sheet);

/* combat.c */
void section_combat(Sheet *sheet);
void section_saves(Sheet *sheet);

/* monster.c */
void sheet_add_traits(Sheet *sheet);

/* weapons.c */
void section_weapons(Sheet *sheet);

/* coins.c */
void section_coins(Sheet *sheet);

/* skills.c */
void section_skills(Sheet *sheet);

/* points.c */
void section_hit_points(Sheet *sheet);
void section_life(Sheet *sheet);
void section_luck(Sheet *sheet);

/* adept.c */
void section_field(Sheet *sheet);
void section_adept(Sheet *sheet);
void section_charms(Sheet *sheet);

/* spells.c */
/* Its sections differ from one caster to the next, so it adds them to the view itself. */
void sheet_add_spell_page(Sheet *sheet, SheetView *view);

/* levels.c */
void section_levels(Sheet *sheet);

/* time.c */
void section_age(Sheet *sheet);
void section_effects(Sheet *sheet);
void section_coming_up(Sheet *sheet);

/* belongings.c */
/* A row for each thing of his, those that are equipped first. */
void sheet_add_items(Sheet *sheet);
void section_gear(Sheet *sheet);
void section_feats(Sheet *sheet);

/* about.c */
/* Adds nothing if it is blank. */
void sheet_add_plain(Sheet *sheet, const PlainField *plain);
void section_about(Sheet *sheet);
void section_notes(Sheet *sheet);
void section_blanks(Sheet *sheet);

#endif
