/* The command language, which the shell, scripts and the screen all speak. */
#ifndef LUCKBOOK_COMMAND_COMMAND_H
#define LUCKBOOK_COMMAND_COMMAND_H

#include "luckbook/view/output.h"

#define LUCKBOOK_VERSION "1.0.0"

/* The options of `serve`. */
typedef struct {
    int port;
    const char *address, *base; /* NULL unless they were given */
} Serving;

typedef struct Guide Guide;

/* Who is giving commands, and where the answers go. */
typedef struct Console {
    const char *program; /* argv[0], for starting `serve`; may be NULL */
    const char *path;
    bool path_is_default; /* neither -f nor the environment named it */
    bool path_is_option;  /* -f did */
    Book *book;           /* opened by the first command that needs it; the caller closes it */
    SeatKind seat;
    const char *seat_name; /* a player's, as it was typed */
    bool remote;           /* sshd gave the seat, so it must be a whole name */
    bool served;           /* over HTTP, where a slow command holds up every other phone */
    Output output;
    bool on_screen; /* refuses what needs the shell's terminal, and prints no change's entries */
    bool in_script;
    const char *pasted; /* what the screen gives in place of standard input, or NULL */
    bool created;       /* a command has made the campaign */
    bool scratch;       /* the campaign is deleted at exit, so it gets no backups */
    int ended_session;  /* whose backup waits for the script's commit, or the screen; or 0 */
    bool can_open_screen;
    /* The screen's keys, for `help keys`. */
    Grid (*key_table)(Arena *arena, SeatKind seat, const Tables *tables);
    bool (*serve)(struct Console *console, const Serving *serving, Error *error); /* or NULL */
    const Guide *guide;
    bool wants_screen; /* set by a command that would like the screen opened on `path` */
} Console;

/* What `glance` and `deed` print. It comes of forms and previews, which are in a later layer. */
struct Guide {
    json_t *(*glance)(Console *console, Arena *arena, const State *state, const char *reading,
                      Error *error);
    json_t *(*deed)(Console *console, Arena *arena, const State *state, const char *id,
                    const json_t *answers, Error *error);
};

/* Runs one command and prints its answer. A change also fills `outcome`, if that isn't NULL;
 * after any other command it is zeroed. */
bool command_run(Console *console, Arena *arena, Words words, Outcome *outcome, Error *error);
/* What a change would do, without doing or printing anything. Dice that aren't typed count as
 * their average, and are listed in the first entry's rolls as ROLLED_NOT_YET. A command that
 * changes nothing is only checked for its form, and leaves `outcome` zeroed. */
bool command_preview(Console *console, Arena *arena, Words words, Outcome *outcome, Error *error);

typedef enum { LEDGER_BARELY_READ, LEDGER_READ, LEDGER_COPIED } LedgerUse;

/* Whether a command that changes nothing may have much of the ledger to read, and writes a file of
 * it. Every other command, and whatever would be refused for its form, barely reads it. */
LedgerUse command_ledger_use(Console *console, Arena *arena, Words words);

typedef VEC(Words) CommandLines;

/* Makes several changes: all or none, as one step of undo. It prints nothing. */
bool commands_run(Console *console, Arena *arena, CommandLines lines, Outcome *outcome,
                  Error *error);
bool commands_preview(Console *console, Arena *arena, CommandLines lines, Outcome *outcome,
                      Error *error);

typedef struct {
    size_t start;      /* where in the line the word being typed begins */
    Words candidates;  /* what it could become; not yet quoted */
    const char *usage; /* of the command being typed, or NULL */
    bool wants_file;
    const Shape *library; /* whose entries are candidates once they are loaded; or NULL */
} Completion;

/* Whether that seat may give the command of that name, such as "luck spend", at all. */
bool command_is_open_to(const char *name, SeatKind seat);
/* A NULL `option` stands for a word of the command itself. */
bool command_option_is_open_to(Arena *arena, const char *name, const char *option, SeatKind seat);

/* `line` is all that stands before the cursor. `state` may be NULL. */
Completion command_complete(Arena *arena, const State *state, Seat seat, const char *line);
/* All that a placeholder of the usages may be: "RACE", "CLASS", "NAME", "USE", "SPELL", "CAUSE",
 * "FIELD". */
Words command_choices(Arena *arena, const State *state, const char *placeholder);
/* The one in play whom a name, whole or shortened, stands for; or NULL. */
const Character *command_character(Arena *arena, const State *state, const char *typed);

/* $LUCKBOOK_FILE, else the campaign under $XDG_DATA_HOME. */
void console_use_default_path(Console *console, Arena *arena);
bool console_open(Console *console, Error *error);
/* For a forked process: a connection of its own, in the same seat. The old one is left alone. */
bool console_reopen(Console *console, Error *error);
/* The numbered copy that follows the end of that session. */
bool console_keep_backup(const Console *console, int session, Error *error);
/* Makes the demo campaign in a scratch file, and points the console at it. The file is deleted
 * when the program exits. */
bool console_use_scratch_demo(Console *console, Error *error);

#endif
