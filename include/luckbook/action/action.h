/* What a key or a tap leads to. A front end carries it out, and decides nothing about it.
 * No text in this layer is inked, and all of it lives in the arena that was passed. */
#ifndef LUCKBOOK_ACTION_ACTION_H
#define LUCKBOOK_ACTION_ACTION_H

#include "luckbook/action/actor.h"
#include "luckbook/view/settings.h"

/* How one field differs from the usual in a form that is opened for a purpose. */
typedef struct {
    const char *label;
    const char *value, *hint; /* NULL leaves the field's own */
    bool needed;
    bool left_out; /* the form goes without it */
} Preset;

typedef struct {
    const char *form;  /* its name */
    const char *focus; /* the label of the field to begin in, or NULL for the usual one */
    VEC(Preset) presets;
} Opening;

typedef enum {
    ACTION_NONE,    /* nothing is left to do */
    ACTION_RUN,     /* give `words` to action_run */
    ACTION_RUN_ALL, /* give `lines` to action_run_all */
    ACTION_CONFIRM, /* ask `text` over a preview of `words`; a yes leads to action_agreed */
    ACTION_FILL,    /* give `opening` to filling_start */
    ACTION_REFUSED, /* say `text` */
} ActionKind;

typedef struct {
    ActionKind kind;
    Words words;
    CommandLines lines;
    const char *text;
    Opening opening;
} Action;

/* run.c */
/* Runs a command and gives ACTION_NONE, unless it is refused or has first to be agreed to. */
Action action_run(const Actor *actor, Arena *arena, Words words, Outcome *outcome);
/* The same for changes that stand or fall together, and that one undo takes back. */
Action action_run_all(const Actor *actor, Arena *arena, CommandLines lines, Outcome *outcome);
Action action_agreed(Arena *arena, Words words);
Action action_to_take_back(Arena *arena, EntryId entry);

/* openings.c */
Action action_to_edit(const Actor *actor, Arena *arena, const SheetRow *row);
/* What that does, in a word: "attack", "roll", "edit". */
const char *deed_of_row(const SheetRow *row);
/* A player is shown the setting's rule instead, so this is for the DM. */
Action action_to_change(Arena *arena, const SettingRow *setting);
Action action_to_start_or_end_session(const Actor *actor);
/* A hit that the selected character has dealt. */
Action action_to_record_blow(const Actor *actor, Arena *arena);
Action action_to_blast(const Actor *actor);
Action action_to_add_monsters(const Actor *actor, Arena *arena);
Action action_to_set_initiative(Arena *arena, Words names, const char *roll);

#endif
