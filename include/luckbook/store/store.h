/* The campaign file. All the SQL is behind this header; schema/ describes the tables. */
#ifndef LUCKBOOK_STORE_STORE_H
#define LUCKBOOK_STORE_STORE_H

#include <stdio.h>

#include "luckbook/model/entry.h"

typedef struct Store Store;

/* Both give NULL on failure. */
Store *store_open(const char *path, Error *error);
/* The new file is inside a transaction, and is deleted unless store_end commits that. */
Store *store_create(const char *path, uint64_t seed, Error *error);
void store_close(Store *store);
const char *store_path(const Store *store);
/* Whether another process has changed or replaced the file since the last call. */
bool store_changed_elsewhere(Store *store);
/* As in reading.h. */
bool store_has_recorded(const Store *store);
void store_keep_place(Store *store);
bool store_lost_place(Store *store);

/* As in transfer.h. These make their own transactions, and can't be inside one. */
bool store_export(Store *store, FILE *lines, Error *error);
bool store_import(Store *store, FILE *lines, LedgerCounts *counts, Error *error);
bool store_is_campaign_file(FILE *file);
/* Not for a file that this process has open, whose locks it would drop. */
bool store_has_newest_format(const char *path);
bool store_require_safe_name(const char *path, Error *error);
/* The copy is verified and on disk when it returns, and never replaces a file. */
bool store_backup(Store *store, const char *path, Error *error);
/* A numbered copy in the folder of backups, where the oldest make way for it. */
bool store_back_up_session(Store *store, int number, Error *error);
/* As book_repair. */
const char *store_repair(Store *store, LedgerCounts *counts, Error *error);

typedef enum {
    TO_READ,
    TO_COPY, /* reads even a file that has been deleted */
    TO_WRITE,
    TO_MIGRATE, /* writes even a file that hasn't the newest format */
} Access;

/* Transactions nest, and everything below needs one. After a store_begin that succeeds, store_end
 * commits, or rolls back if `error` holds a failure. */
bool store_begin(Store *store, Access access, Error *error);
bool store_end(Store *store, Error *error);
/* As store_begin for writing, after a backup. Records what an outdated state was given in memory.
 */
bool store_begin_upgrade(Store *store, Error *error);

/* The state */

/* As it stood after that entry or, given 0, as it is. */
State *store_load(Store *store, Arena *arena, EntryId as_of, Error *error);
/* The present. Gear is read when it is first asked for, and a failure then goes to `error`. */
State *store_load_deferring_gear(Store *store, Arena *arena, Error *error);
/* Loads it unless the state has it already. */
Entity *store_load_entity(Store *store, State *state, EntityId id, Error *error);
/* Loads the entry of a library that has that key or, given NULL, all of them. */
bool store_load_library(Store *store, State *state, const Shape *shape, const char *key,
                        Error *error);
/* The newest of the retired with that folded name, or 0. */
EntityId store_find_retired(Store *store, const char *key, Error *error);
/* As book_highest_number. */
int store_highest_number(Store *store, const char *key, Error *error);
/* What he is called now. NULL if it is no character. */
const char *store_character_name(Store *store, Arena *arena, EntityId id, Error *error);
uint64_t store_seed(Store *store, Error *error);

/* The ledger */

typedef enum { ROLE_DO, ROLE_UNDO, ROLE_REDO, ROLE_ASIDE } Role;

/* A row of the table `command`. */
typedef struct {
    CommandId id;
    int64_t at;
    const char *seat, *words, *note, *by;
    bool secret, undone;
    Rolls rolls;
    uint64_t dice_used;
    Role role;
    CommandId target, part_of, undo_next, redo_next;
} CommandRow;

typedef VEC(CommandRow) CommandRows;

/* Writes the command, its entries with their changes, and the new state. Gives the entries ids. */
bool store_append(Store *store, Arena *arena, const CommandRow *command, Entry *entries, int count,
                  Error *error);
bool store_command(Store *store, Arena *arena, CommandId id, CommandRow *command, Error *error);
/* Zeroed if there is none yet. */
bool store_last_command(Store *store, Arena *arena, CommandRow *command, Error *error);
/* A command and those that are part of it, in order. */
CommandRows store_command_parts(Store *store, Arena *arena, CommandId first, Error *error);
/* Up to `limit` commands from `first` on that did something and haven't been undone. */
CommandRows store_commands_in_force(Store *store, Arena *arena, CommandId first, int limit,
                                    Error *error);
bool store_command_wrote(Store *store, CommandId id, EntryKind kind, Error *error);
/* Whether it changed any field, as a note doesn't. */
bool store_command_changed(Store *store, CommandId id, Error *error);
/* Of its entries, in order. */
Words store_command_texts(Store *store, Arena *arena, CommandId id, Error *error);
/* The characters that a command added, in order. */
Numbers store_added_by(Store *store, Arena *arena, CommandId id, Error *error);
/* The newest command that ran this one again, or 0. */
CommandId store_rerun_of(Store *store, CommandId id, Error *error);

typedef enum { BACKWARDS, FORWARDS } Direction;

/* Sets each field that a command changed to what it was before, or after. */
bool store_replay_changes(Store *store, State *state, CommandId id, Direction direction,
                          Error *error);
bool store_entries(Store *store, Arena *arena, const EntryFilter *filter, LedgerEnd end, int limit,
                   Entries *entries, Error *error);
/* The entries that mark out the party's course in those sessions, unless they were undone. */
Entries store_landmarks(Store *store, Arena *arena, int first, int last, Error *error);
/* The highest number that a session has had. */
int store_last_session(Store *store, Error *error);
/* Whether any of the fields changed between those entries. A `before` of 0 is no bound. */
bool store_any_change(Store *store, EntityId entity, Words fields, EntryId after, EntryId before,
                      Error *error);
FieldChanges store_changes(Store *store, Arena *arena, EntryId entry, Error *error);
/* Whether a command that hasn't been undone gave the field that text, at that entry or before. */
bool store_text_stands(Store *store, EntityId entity, const char *field, const char *text,
                       EntryId as_of, Error *error);
/* The next entry after that one to change any of the fields, or 0. Sets them in `entity` as it did.
 */
EntryId store_next_change(Store *store, State *state, const Entity *entity, Words fields,
                          EntryId after, Error *error);
/* Fills in what an entry shares with the others of its command. */
void entry_take_command(Entry *entry, const CommandRow *command, bool first);

/* Outside a transaction, it checks a large campaign on a copy, and keeps no writer waiting. */
bool store_verify(Store *store, LedgerCounts *counts, Error *error);

#endif
