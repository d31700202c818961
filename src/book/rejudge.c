#include "rejudge.h"

#include "luckbook/rules/sheet.h"

static int count_older_than_upgrade(Transaction *transaction, CommandRows commands, EntryId after)
{
    Book *book = transaction->book;
    if (book->state->outdated)
        return commands.count;
    Entries upgrade;
    EntryFilter filter = {.after = after, .kind = &(EntryKind){ENTRY_UPGRADE}};
    store_entries(book->store, &book->arena, &filter, NEWEST, 1, &upgrade, transaction->error);
    int count = 0;
    while (upgrade.count > 0 && count < commands.count &&
           commands.items[count].id < upgrade.items[0].command)
        count++;
    return count;
}

/* What running it again has changed, against what the ledger holds; or NULL. */
static const char *difference(const State *state, const Character *recorded, int count)
{
    Text text = {.arena = state->arena};
    for (int i = 0; i < count; i++) {
        const Character *now = state_character(state, recorded[i].id);
        const char *change = now && now->presence == PRESENCE_PRESENT
                                 ? describe_change(state->arena, state, &recorded[i], now)
                                 : NULL;
        if (change)
            text_join(&text, "; ", "%s: %s", now->name, change);
    }
    return text.length > 0 ? text_string(&text) : NULL;
}

/* Its `how` is NULL if the command comes out as it did. */
static Rejudgment try_again(Transaction *trial, Instruction instruction, const CommandRow *command)
{
    Book *book = trial->book;
    Arena scratch = {0};
    VEC(Character) recorded = {0};
    store_replay_changes(book->store, book->state, command->id, FORWARDS, trial->error);
    for (int i = 0; i < book->state->characters.count; i++)
        VEC_PUSH(&scratch, &recorded, *book->state->characters.items[i]);
    store_replay_changes(book->store, book->state, command->id, BACKWARDS, trial->error);
    const char *quoted = quoted_command(trial, command);

    Rejudgment verdict = {.command = command->id};
    instruction.words = (Words){0};
    if (!failed(trial->error) &&
        words_split(&book->arena, command->words, &instruction.words, trial->error) &&
        transaction_act(trial, instruction, command)) {
        const char *change = difference(book->state, recorded.items, recorded.count);
        if (change)
            verdict.how =
                arena_printf(&book->arena, "%s comes out differently (%s).", quoted, change);
    } else {
        verdict.refused = true;
        verdict.how =
            arena_printf(&book->arena, "%s is no longer allowed, and is taken back too (%s)",
                         quoted, trial->error->message);
    }
    arena_free(&scratch);
    return verdict;
}

/* Tries the first `count` on a state of their own, until one differs. Gives how many it tried. */
static int try_until_one_differs(Transaction *transaction, const Instruction *instruction,
                                 CommandRows commands, int count, Rejudgments *verdicts)
{
    Book *book = transaction->book;
    State *state = book->state;
    CommandRow last = book->last;
    Error error = {0};
    Transaction trial = {book, AS_PREVIEW, &error, .first = transaction->first};
    Rejudgment verdict = {0};
    int tried = 0;
    book->state = store_load(book->store, &book->arena, 0, &error);
    if (book->state && transaction_reverse(&trial, instruction, commands, ENTRY_UNDO, ""))
        while (tried < count && !verdict.how)
            verdict = try_again(&trial, *instruction, &commands.items[tried++]);
    if (error.kind == ERROR_FILE || tried == 0)
        *transaction->error = error;
    else if (verdict.how)
        VEC_PUSH(&book->arena, verdicts, verdict);
    book->state = state;
    book->last = last;
    return tried;
}

Rejudgments rejudge(Transaction *transaction, const Instruction *instruction, CommandRows commands,
                    EntryId after)
{
    Rejudgments verdicts = {0};
    int left = count_older_than_upgrade(transaction, commands, after);
    while (left > 0 && !failed(transaction->error)) {
        int tried = try_until_one_differs(transaction, instruction, commands, left, &verdicts);
        commands = (CommandRows){commands.items + tried, commands.count - tried, 0};
        left -= tried;
    }
    return verdicts;
}
