/* The table of commands. A row is all that is said of a command. */
#ifndef LUCKBOOK_COMMAND_TABLE_H
#define LUCKBOOK_COMMAND_TABLE_H

#include "luckbook/book/reading.h"
#include "luckbook/rules/luck.h"

typedef struct Call Call;

typedef enum {
    CHANGES,      /* calls the rules with call->play, inside a transaction */
    REVERSES,     /* undo and redo, which drive the session themselves */
    READS,        /* prints from call->state */
    OPENS,        /* needs the campaign open, and nothing loaded */
    RECOUNTS,     /* as READS, and may read much of the ledger */
    SCANS,        /* as OPENS, and may read much of the ledger */
    COPIES,       /* as SCANS, and always writes a file */
    IMPORTS,      /* the same, but it acts with call->intent, and fills call->outcome */
    STANDS_ALONE, /* needs no campaign */
} CommandKind;

typedef enum {
    DM_ALONE,
    OWN_CHARACTER, /* a player too, if NAME or NAMES is his own */
    ANY_PLAYER,
    ANY_SEAT, /* a spectator too */
} Giver;

/* Who may give a command. */
typedef struct {
    Giver giver;
    const char *but;   /* the options that stay the DM's, with spaces between */
    const char *field; /* the only FIELD that a player may name */
    const char *doer;  /* the option that, if it is given, must name his character instead */
    Deed deed;         /* with --luck, it is a use of Luck as well */
    Deed (*deed_in)(const Call *call); /* where that depends on the words or the game */
    const char *plea; /* what he asks to do, with arguments as in the usage: "give TEXT to TO" */
} Permission;

/* clang-format off */
#define OPEN_TO(...) {.giver = __VA_ARGS__}
#define DM_ONLY OPEN_TO(DM_ALONE)
#define HIS_DEED(kind, ...) OPEN_TO(OWN_CHARACTER, .deed = kind, .plea = __VA_ARGS__)
/* clang-format on */

/* The usage is also the grammar. NAME is an argument and [NAME] an optional one; a|b lists an
 * argument's words; [--flag] and [--option VALUE] are options. DURATION takes as many words as make
 * one, and a last argument that is free text takes all that are left. {word} places the option of
 * a character's plain field, and a usage with one such mark ends in the options of all the rest. */
typedef struct {
    const char *name;
    const char *usage;
    CommandKind kind;
    Permission permission;
    bool (*run)(Call *call);
    const char *rule;
    const char *summary;
} Command;

typedef struct {
    const char *title;
    LIST(Command) commands;
} CommandGroup;

extern const CommandGroup CAMPAIGN_COMMANDS, CHARACTER_COMMANDS, LIFE_COMMANDS, CASTING_COMMANDS,
    LUCK_COMMANDS, SHEET_COMMANDS, THING_COMMANDS, TREASURE_COMMANDS, SKILL_COMMANDS,
    PLAYER_COMMANDS, FIGHT_COMMANDS, ROLL_COMMANDS, EFFECT_COMMANDS, SHIELD_COMMANDS,
    ADEPT_COMMANDS, SKIRMISH_COMMANDS, TIME_COMMANDS, LEDGER_COMMANDS, HISTORY_COMMANDS,
    REPORT_COMMANDS, TRANSFER_COMMANDS, RULES_COMMANDS;
extern const CommandGroup SERVER_COMMANDS;
extern const CommandGroup BESTIARY_COMMANDS, ENCOUNTER_COMMANDS;
extern const CommandGroup DUNGEON_COMMANDS, RANDOM_TABLE_COMMANDS;
extern const CommandGroup SPELL_LIBRARY_COMMANDS, DAILY_SPELL_COMMANDS;
extern const CommandGroup GLANCE_COMMANDS;
/* All of them, ending in NULL. */
extern const CommandGroup *const COMMAND_GROUPS[];
/* The command that `words` start with, and how many of them name it; NULL if there is none. */
const Command *command_find(Words words, int *length);
/* Its usage as people read it, with the options of plain fields written out. */
const char *command_usage(Arena *arena, const Command *command);
/* Fails, saying what was meant instead. */
bool command_unknown(Arena *arena, SeatKind seat, Words words, Error *error);
/* The words that can follow `first` in a command's name or, given NULL, that can start one. */
Words command_next_words(Arena *arena, SeatKind seat, const char *first);
/* For a command that makes many changes. */
#define PASSED_ON "[--note TEXT] [--by TEXT] [--secret] [--yes]"

#endif
