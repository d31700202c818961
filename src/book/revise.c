/* `undo ENTRY`: takes back an older command, and runs each later one again from its words. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"
#include "rejudge.h"

/* The command behind an entry or, if that has been run again since, the one that stands for it. */
static bool find_command(Transaction *transaction, EntryId id, CommandRow *command)
{
    Store *store = transaction->book->store;
    Arena *arena = &transaction->book->arena;
    Entries found;
    if (!store_entries(store, arena, &(EntryFilter){.after = id - 1, .before = id + 1}, OLDEST, 1,
                       &found, transaction->error))
        return false;
    if (found.count == 0)
        return bad_input(
            transaction->error,
            "The ledger has no entry %lld. `log` shows the entries with their numbers.",
            (long long)id);

    for (CommandId next = found.items[0].command; next;
         next = command->undone ? store_rerun_of(store, next, transaction->error) : 0)
        if (!store_command(store, arena, next, command, transaction->error))
            return false;
    if (command->role == ROLE_ASIDE)
        return refuse(transaction->error, NULL, "Entry %lld is not of a kind that can be undone.",
                      (long long)id);
    if (command->role != ROLE_DO)
        return refuse(transaction->error, NULL,
                      "Entry %lld is itself an undo or a redo. Use undo or redo alone, or name the "
                      "original entry.",
                      (long long)id);
    return !command->undone ||
           refuse(
               transaction->error, NULL,
               "Entry %lld is undone already. To have it back, use redo or give the command again.",
               (long long)id);
}

static bool run_again(Transaction *transaction, Instruction instruction, const CommandRow *command)
{
    Arena *arena = &transaction->book->arena;
    Error *error = transaction->error;
    instruction.words = (Words){0};
    if (words_split(arena, command->words, &instruction.words, error) &&
        transaction_act(transaction, instruction, command))
        return true;
    if (error->kind != ERROR_FILE) {
        error->kind = ERROR_REFUSED;
        error->needs_yes = false;
        error_prefix(error, "Undo %s first, since without the earlier command it would fail: ",
                     quoted_command(transaction, command));
    }
    return false;
}

/* The table as it stood before a detour. */
typedef struct {
    VEC(Character) characters;
    Minute minute;
} Standing;

static Standing standing_of(const State *state)
{
    Standing standing = {.minute = state->campaign.minute};
    for (int i = 0; i < state->characters.count; i++)
        if (state->characters.items[i]->presence != PRESENCE_ABSENT)
            VEC_PUSH(state->arena, &standing.characters, *state->characters.items[i]);
    return standing;
}

static Words net_result(const State *state, const Standing *before)
{
    Arena *arena = state->arena;
    Words lines = {0};
    for (int i = 0; i < before->characters.count; i++) {
        const Character *was = &before->characters.items[i];
        const Character *now = state_character(state, was->id);
        const char *change = now->presence != PRESENCE_ABSENT
                                 ? describe_change(arena, state, was, now)
                                 : "no longer in the campaign";
        if (change)
            VEC_PUSH(arena, &lines, arena_printf(arena, "In all, %s: %s", was->name, change));
    }
    if (state->campaign.minute != before->minute) {
        TimeOfDay time = time_of_day(&state->tables, state->campaign.minute);
        VEC_PUSH(
            arena, &lines,
            arena_printf(arena, "It is now day %d, %02d:%02d.", time.day, time.hour, time.minute));
    }
    return lines;
}

/* People are told what the detour came to, and not each step of it. */
static void abridge(Transaction *transaction, const Standing *before, const char *mistake,
                    int run_again_count)
{
    Outcome *outcome = &transaction->outcome;
    Arena *arena = &transaction->book->arena;
    Entry digest = outcome->entries.items[0];
    digest.minute = outcome->state->campaign.minute;
    digest.delta = NULL;
    digest.text = arena_printf(arena, "Undo %s, and run %d later command%s again", mistake,
                               run_again_count, plural(run_again_count));
    outcome->unabridged = outcome->entries;
    outcome->entries = (Entries){0};
    VEC_PUSH(arena, &outcome->entries, digest);
    outcome->remarks = net_result(outcome->state, before);
}

static bool accept_verdicts(Transaction *transaction, const Instruction *instruction,
                            Rejudgments verdicts)
{
    enum { MOST_NAMED = 4 };
    if (verdicts.count == 0 || instruction->confirmed)
        return !failed(transaction->error);
    Text changes = {.arena = &transaction->book->arena};
    for (int i = 0; i < min_int(verdicts.count, MOST_NAMED); i++)
        text_join(&changes, " ", "%s", verdicts.items[i].how);
    if (verdicts.count > MOST_NAMED)
        text_add(&changes, " So do %d more.", verdicts.count - MOST_NAMED);
    transaction->error->needs_yes = true;
    return refuse(transaction->error, NULL,
                  "Commands from before the upgrade would run again by the present rules. %s Add "
                  "--yes to go ahead, or correct the sheet with set.",
                  text_string(&changes));
}

static bool is_refused(Rejudgments verdicts, CommandId command)
{
    for (int i = 0; i < verdicts.count; i++)
        if (verdicts.items[i].command == command)
            return verdicts.items[i].refused;
    return false;
}

static bool take_back_first(Transaction *transaction, const Instruction *instruction,
                            CommandRows since, EntryId entry)
{
    Arena *arena = &transaction->book->arena;
    CommandRows later = {since.items + 1, since.count - 1, 0};
    Rejudgments verdicts = rejudge(transaction, instruction, later, entry);
    if (!accept_verdicts(transaction, instruction, verdicts))
        return false;
    Standing before = standing_of(transaction->book->state);
    const char *what = spoken_command(transaction, since.items[0].id);
    if (!transaction_reverse(
            transaction, instruction, since, ENTRY_UNDO,
            later.count > 0
                ? arena_printf(arena, "%s (and %d later, to run again)", what, later.count)
                : what))
        return false;
    int run_count = 0;
    for (int i = 0; i < later.count; i++) {
        if (is_refused(verdicts, later.items[i].id))
            continue;
        if (!run_again(transaction, *instruction, &later.items[i]))
            return false;
        run_count++;
    }
    if (later.count > 0)
        abridge(transaction, &before, what, run_count);
    for (int i = 0; i < verdicts.count; i++)
        VEC_PUSH(arena, &transaction->outcome.remarks,
                 arena_printf(arena, "By the present rules, %s", verdicts.items[i].how));
    return true;
}

bool transaction_revise(Transaction *transaction, const Instruction *instruction, EntryId entry)
{
    Arena *arena = &transaction->book->arena;
    CommandRow mistake = {0};
    if (!find_command(transaction, entry, &mistake))
        return false;
    /* So that agreeing to undo a player's last change leaves undo and redo as a plain one does. */
    if (mistake.seat && instruction->confirmed && mistake.id == transaction->book->last.undo_next)
        return transaction_step_back(transaction, instruction, ENTRY_UNDO);
    CommandRows since = store_commands_in_force(transaction->book->store, arena, mistake.id,
                                                LIMIT_UNDO_REACH + 1, transaction->error);
    if (since.count > LIMIT_UNDO_REACH)
        return refuse(
            transaction->error, NULL,
            "Entry %lld is more than %d commands back. Correct its effect with set instead.",
            (long long)entry, LIMIT_UNDO_REACH);

    /* Nothing can have depended on a command that changed nothing. */
    if (since.count > 1 &&
        !store_command_changed(transaction->book->store, mistake.id, transaction->error))
        since.count = 1;
    return !failed(transaction->error) && take_back_first(transaction, instruction, since, entry);
}

bool book_revise(Book *book, const Instruction *instruction, EntryId entry, Intent intent,
                 Outcome *outcome, Error *error)
{
    Transaction transaction;
    if (!transaction_begin(&transaction, book, intent, error))
        return false;
    transaction_revise(&transaction, instruction, entry);
    return transaction_end(&transaction, outcome);
}
