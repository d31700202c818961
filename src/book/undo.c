/* Undo and redo. They never run a command backwards: they set fields to what the ledger says they
 * were, and record that as a new change. */
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "transaction.h"

static bool has_news(Play *play, const Entity *entity)
{
    const Character *before = entity->recorded;
    const Character *after = entity->now;
    return before->presence != after->presence ||
           describe_change(play->arena, play->state, before, after);
}

/* One entry for each character whose sheet is different now, or else one for the campaign. */
static void record_reversal(Play *play, EntryKind kind, const char *what)
{
    const char *verb = kind == ENTRY_UNDO ? "Undo" : "Redo";
    for (int i = 0; i < play->state->entities.count; i++) {
        const Entity *entity = &play->state->entities.items[i];
        if (entity->shape != &CHARACTER_SHAPE || !has_news(play, entity))
            continue;
        Entry *entry = record(play, kind, entity->now, NULL, "%s", verb);
        bool names_him =
            text_starts_with(what, arena_printf(play->arena, "\"%s ", entry->character));
        entry->text = names_him
                          ? arena_printf(play->arena, "%s %s", verb, what)
                          : arena_printf(play->arena, "%s %s for %s", verb, what, entry->character);
        entry->public_text = arena_printf(play->arena, "%s for %s", verb, entry->character);
    }
    if (play->entries.count == 0)
        record(play, kind, NULL, NULL, "%s %s", verb, what)->public_text = verb;
}

const char *quoted_command(Transaction *transaction, const CommandRow *command)
{
    /* Its words may be a whole file of house rules, which nobody typed. */
    if (store_command_wrote(transaction->book->store, command->id, ENTRY_RULES, transaction->error))
        return "a change of house rules";
    Arena *arena = &transaction->book->arena;
    return arena_printf(arena, "`%s`", text_excerpt(arena, command->words));
}

const char *spoken_command(Transaction *transaction, CommandId id)
{
    enum { LONGEST_QUOTE = 120 };
    Store *store = transaction->book->store;
    Arena *arena = &transaction->book->arena;
    if (store_command_wrote(store, id, ENTRY_RULES, transaction->error))
        return "a change of house rules";
    Words texts = store_command_texts(store, arena, id, transaction->error);
    if (texts.count == 0)
        return "the last change";
    const char *first = texts.items[0];
    return arena_printf(arena, "\"%s\"%s",
                        strlen(first) > LONGEST_QUOTE ? text_excerpt(arena, first) : first,
                        texts.count > 1 ? " and what came with it" : "");
}

bool transaction_reverse(Transaction *transaction, const Instruction *instruction,
                         CommandRows commands, EntryKind kind, const char *what)
{
    Book *book = transaction->book;
    CommandRow row = transaction_command(transaction, instruction, ROLE_UNDO);
    for (int i = 0; i < commands.count; i++)
        row.secret |= commands.items[i].secret;

    for (int i = commands.count - 1; i >= 0 && !failed(transaction->error); i--) {
        const CommandRow *command = &commands.items[i];
        row.role = command->role == ROLE_UNDO ? ROLE_REDO : ROLE_UNDO;
        row.target = command->role == ROLE_DO ? command->id : command->target;
        if (!store_replay_changes(book->store, book->state, row.target,
                                  row.role == ROLE_UNDO ? BACKWARDS : FORWARDS, transaction->error))
            break;
        Play play = transaction_play(transaction);
        if (i == 0)
            record_reversal(&play, kind, what);
        transaction_append(transaction, row, i == 0 ? &play : NULL);
    }
    return !failed(transaction->error);
}

/* An imported party is many commands. */
static const char *spoken_transaction(Transaction *transaction, const CommandRow *first)
{
    Arena *arena = &transaction->book->arena;
    if (first->role != ROLE_DO)
        return "the correction of an earlier entry";
    int more =
        store_command_parts(transaction->book->store, arena, first->id, transaction->error).count -
        1;
    const char *what = spoken_command(transaction, first->id);
    return more > 0 ? arena_printf(arena, "%s and %d more", what, more) : what;
}

bool transaction_step_back(Transaction *transaction, const Instruction *instruction, EntryKind kind)
{
    Book *book = transaction->book;
    Arena *arena = &book->arena;
    CommandId first = kind == ENTRY_UNDO ? book->last.undo_next : book->last.redo_next;
    if (!first && kind == ENTRY_UNDO)
        return refuse(transaction->error, NULL, "There is nothing left to undo.");
    if (!first)
        return refuse(transaction->error, NULL,
                      "There is nothing to redo: redo follows an undo, until the next change.");

    CommandRow before;
    CommandRow original;
    CommandRows parts = store_command_parts(book->store, arena, first, transaction->error);
    if (!store_command(book->store, arena, first - 1, &before, transaction->error) ||
        !store_command(book->store, arena, kind == ENTRY_UNDO ? first : before.undo_next, &original,
                       transaction->error))
        return false;
    if (kind == ENTRY_UNDO && original.seat && !instruction->confirmed) {
        transaction->error->needs_yes = true;
        return refuse(transaction->error, NULL,
                      "The last change is not yours: %s's player gave %s. Add --yes to take it "
                      "back all the same, or name an entry of your own: undo ENTRY.",
                      original.seat, quoted_command(transaction, &original));
    }
    transaction->undo_next = before.undo_next;
    transaction->redo_next = kind == ENTRY_UNDO ? transaction->first : before.redo_next;
    return transaction_reverse(transaction, instruction, parts, kind,
                               spoken_transaction(transaction, &original));
}

static bool run_step_back(Book *book, const Instruction *instruction, EntryKind kind, Intent intent,
                          Outcome *outcome, Error *error)
{
    Transaction transaction;
    if (!transaction_begin(&transaction, book, intent, error))
        return false;
    transaction_step_back(&transaction, instruction, kind);
    return transaction_end(&transaction, outcome);
}

bool book_undo(Book *book, const Instruction *instruction, Intent intent, Outcome *outcome,
               Error *error)
{
    return run_step_back(book, instruction, ENTRY_UNDO, intent, outcome, error);
}

bool book_redo(Book *book, const Instruction *instruction, Intent intent, Outcome *outcome,
               Error *error)
{
    return run_step_back(book, instruction, ENTRY_REDO, intent, outcome, error);
}

bool book_entry_to_undo(Book *book, Arena *arena, Entry *entry, Error *error)
{
    Store *store = book->store;
    if (!store_begin(store, TO_READ, error))
        return false;
    CommandRow last = {0};
    store_last_command(store, arena, &last, error);
    *entry = (Entry){0};
    Entries found;
    while (!failed(error) && last.undo_next && entry->command != last.undo_next &&
           store_entries(store, arena, &(EntryFilter){.before = entry->id}, NEWEST, 1, &found,
                         error) &&
           found.count > 0)
        *entry = found.items[0];
    if (!failed(error) && (!last.undo_next || entry->command != last.undo_next))
        refuse(error, NULL, "The ledger has just changed. Look at it, and undo again.");
    return store_end(store, error);
}
