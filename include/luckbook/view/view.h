/* The campaign as people read it. The shell and the screen both draw these, and work nothing out.
 * Texts are inked (see ink.h) unless they say otherwise, and all of them live in the arena. */
#ifndef LUCKBOOK_VIEW_VIEW_H
#define LUCKBOOK_VIEW_VIEW_H

#include "luckbook/base/ink.h"
#include "luckbook/book/reading.h"
#include "luckbook/model/paper.h"

typedef struct {
    EntityId id;
    const char *name; /* not inked: a command takes it as it is */
    bool npc, dead, bleeding, helpless;
    bool foe;    /* an NPC who is no henchman */
    bool struck; /* a hit on him waits for its damage */
    bool has_shield, can_roll_shield, turns_undead;
    const char *condition; /* "badly hurt", in place of every number; NULL unless he is veiled */
    const char *classes;   /* "Wiz 4/Thf 5", "Ftr 3 (5)" while drained, "HD 4+1" */
    int hp, hp_max, hp_temp;
    int hp_drained; /* what drained levels have taken off hp_max */
    Ink hp_ink;
    bool has_life;
    int life, life_earned;
    int life_curable; /* lost, but something can bring it back */
    bool has_luck;    /* most monsters have none, and show none */
    int luck;
    const char *tags; /* "BLEEDING, drained 2", most urgent first; may be "" */
} PartyRow;

typedef struct {
    const char *kind, *character; /* as JSON has them; no character if the campaign owns it */
    Minute due_in;
    Minute fires_in;  /* sooner than that for bleeding, which takes several rounds to kill */
    const char *when; /* "in 23h 58m" */
    const char *what; /* "Brom regains level 4" */
} Upcoming;

typedef VEC(Upcoming) Upcomings;

typedef struct {
    const char *campaign;
    int session;               /* the open one, or 0 */
    const char *session_title; /* or NULL */
    const char *clock;         /* "Day 12, 21:40" */
    int round;                 /* of the fight, or 0 */
    EntityId turn;             /* whose it is, or 0 */
    VEC(PartyRow) rows;        /* player characters, then NPCs */
    Upcomings upcoming;        /* soonest first */
} PartyView;

PartyRow view_party_row(Arena *arena, const State *state, const Character *character);
PartyView view_party(Arena *arena, const State *state);
/* What is coming for one character or, given NULL, for everyone. */
Upcomings view_upcoming(Arena *arena, const State *state, const Character *character);
Upcomings upcoming_sorted(Arena *arena, Upcomings list);

/* The day of the campaign on which a minute falls. */
int view_day(const State *state, Minute minute);
/* "3", or "3-5"; not inked. */
const char *view_days(Arena *arena, const State *state, Minute start, Minute end);

/* Neither text is inked. */
typedef struct {
    const char *asker;
    const char *what; /* "3 Luck on critical, burning 1 Life" */
} RequestRow;

RequestRow view_request(Arena *arena, const State *state, const Request *request);

/* How a row is changed. */
typedef enum {
    EDIT_FIELD, /* by `set`, if it has a field */
    EDIT_TEXT,  /* the same, but it may be left empty */
    EDIT_ADD_ITEM,
    EDIT_DROP_ITEM,
    EDIT_ADD_FEAT,
    EDIT_DROP_FEAT,
    EDIT_DAMAGE_ABILITY,
    EDIT_RESTORE_ABILITY,
    EDIT_SPEND_MANA,
    EDIT_BUY,
    EDIT_SENSE,
    EDIT_STEALTH,
    EDIT_READ,
    EDIT_CHOOSE,
    EDIT_WORK_EFFECT,
    EDIT_BORROW,
    EDIT_SINK,
    EDIT_STEAL,
    EDIT_LEND,
    EDIT_HEAL_OR_DISRUPT,
    EDIT_POWER,
    EDIT_MAKE_CHARM,
    EDIT_USE_CHARM,
    EDIT_ATTACK, /* with the weapon that `field_value` names */
    EDIT_EQUIP,
    EDIT_UNEQUIP,
    EDIT_USE_ITEM,
    EDIT_COINS, /* the stash's */
    EDIT_TAKE_FROM_STASH,
    EDIT_ROLL_SKILL, /* whatever `check` takes: a skill, a proficiency or a feat of strength */
    EDIT_RAISE_SKILL,
    EDIT_ADD_SKILL,
    EDIT_LEARN_SKILL,
    EDIT_DROP_SKILL,
    EDIT_TURN_UNDEAD,
    EDIT_CAST, /* the spell that `field_value` names */
    EDIT_PREPARE,
    EDIT_MEMORIZE,
    EDIT_LEARN_SPELL,
} SheetEdit;

typedef struct {
    const char *label; /* "Undead drain" */
    const char *value; /* "-2" */
    const char *why;   /* "returns by restoration"; or NULL */
    const char *rule;  /* "L3"; or NULL */
    /* If `set NAME FIELD VALUE` corrects this row: that field, and the value now, not inked. */
    const char *field, *field_value;
    SheetEdit edit; /* for an item, a feat or a derived ability, `field_value` names it */
    bool notable;   /* `why` is worth its room even on a cramped screen */
} SheetRow;

typedef enum {
    SHEET_PAGE_FIGHT,
    SHEET_PAGE_GEAR,
    SHEET_PAGE_SKILLS,
    SHEET_PAGE_HISTORY,
    SHEET_PAGE_SPELLS, /* only a caster has it */
    SHEET_PAGE_COUNT,
} SheetPage;

typedef struct {
    const char *title;
    VEC(SheetRow) rows;
    SheetPage page;
    bool across;   /* its rows are long, and take the page's whole width */
    Section which; /* SECTION_NONE for one that is no part of a character's sheet */
} SheetSection;

typedef struct {
    PartyRow head;
    const char *subtitle;       /* "dwarf fighter 5, aged 60" */
    VEC(SheetSection) sections; /* none is empty */
} SheetView;

SheetView view_sheet(Arena *arena, const State *state, const Character *character);
/* A row for each thing that could be written on his sheet, but has no row there. */
SheetSection view_sheet_blanks(Arena *arena, const State *state, const Character *character);
/* "THAC0 18: warrior level 3, drained from 5 (X1)" */
const char *view_explanation(Arena *arena, const SheetRow *row);

typedef struct {
    int day;
    const char *time;   /* "21:38" */
    const char *text;   /* what happened, with before and after */
    const char *detail; /* its dice, who did it and its note; may be "" */
    const char *rule;   /* may be "" */
} LedgerRow;

/* What happened, with before and after; not inked. */
const char *view_entry_text(Arena *arena, const Entry *entry);
LedgerRow view_entry(Arena *arena, const State *state, const Entry *entry);

typedef struct {
    const char *use;     /* not inked */
    int cost;            /* 0 if it has to be named, with --cost */
    int burn;            /* the Life that he would have to burn to pay it */
    bool payable;        /* at all, burning included */
    const char *heading; /* "Before a roll"; choices under one heading are neighbours */
    const char *effect;
    const char *rule;
    const char *idle; /* why it would change nothing now (K15), or NULL */
    bool wasted;      /* not even the table can make anything of it */
} LuckChoice;

typedef VEC(LuckChoice) LuckMenu;

/* Every use, grouped by timing. With a character, his last few uses come first as well, under
 * "Recent". */
LuckMenu view_luck_menu(Arena *arena, Book *book, const State *state, const Character *character,
                        Error *error);

/* I7: its coins, and then its things. It has no rows while it holds nothing. */
SheetSection view_stash(Arena *arena, const State *state);

#endif
