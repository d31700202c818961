#include "luckbook/rules/slots.h"
#include "veil.h"

#include <string.h>
#include <time.h>

#include "luckbook/rules/luck.h"
#include "luckbook/rules/things.h"

/* A script's snapshots pile up in the arena; past this size the state is loaded afresh. */
enum { BATCH_ARENA_BYTES = 4 << 20 };

static bool load(Book *book, bool defers_gear, Error *error)
{
    if (book->in_batch && book->state && book->arena.total < BATCH_ARENA_BYTES)
        return true;
    arena_free(&book->arena);
    book->state = defers_gear ? store_load_deferring_gear(book->store, &book->arena, error)
                              : store_load(book->store, &book->arena, 0, error);
    store_last_command(book->store, &book->arena, &book->last, error);
    book->random = (Random){store_seed(book->store, error), book->last.dice_used};
    return !failed(error);
}

/* A change must start from what the file holds, so newer settings and rows are recorded first: in
 * the same transaction, since a command that fails changes nothing. */
static bool lock_and_load(Book *book, Access access, bool defers_gear, Error *error)
{
    Store *store = book->store;
    if (!store_begin(store, access, error))
        return false;
    if (load(book, defers_gear, error) && access == TO_WRITE && book->state->outdated) {
        book->state = NULL;
        if (!store_end(store, error) || !store_begin_upgrade(store, error))
            return false;
        load(book, defers_gear, error);
    }
    return !failed(error) || (store_end(store, error) && fails());
}

static bool begin(Transaction *transaction, Book *book, Intent intent, bool defers_gear,
                  Error *error)
{
    if (!lock_and_load(book, intent == FOR_REAL ? TO_WRITE : TO_READ, defers_gear, error))
        return false;
    CommandId first = book->last.id + 1;
    *transaction =
        (Transaction){book, intent, error, first, .undo_next = first, .outcome.state = book->state};
    return true;
}

bool transaction_begin(Transaction *transaction, Book *book, Intent intent, Error *error)
{
    return begin(transaction, book, intent, false, error);
}

Play transaction_play(Transaction *transaction)
{
    Book *book = transaction->book;
    return play_begin(book->state, transaction->intent == FOR_REAL ? &book->random : NULL,
                      transaction->error);
}

CommandRow transaction_command(const Transaction *transaction, const Instruction *instruction,
                               Role role)
{
    return (CommandRow){
        .words = words_quote(&transaction->book->arena, instruction->words),
        .seat = transaction->book->seat.name,
        .note = instruction->note,
        .by = instruction->by,
        .secret = instruction->secret,
        .role = role,
    };
}

static void add_to_outcome(Transaction *transaction, const Play *play)
{
    Outcome *outcome = &transaction->outcome;
    if (outcome->entries.count == 0)
        outcome->entries = play->entries;
    else
        for (int i = 0; i < play->entries.count; i++)
            VEC_PUSH(play->arena, &outcome->entries, play->entries.items[i]);
    if (play->remarks.count > 0)
        outcome->remarks = play->remarks;
}

bool transaction_append(Transaction *transaction, CommandRow command, Play *play)
{
    Book *book = transaction->book;
    if (play && !play_finish(play))
        return false;
    Entries entries = play ? play->entries : (Entries){0};

    command.id = book->last.id + 1;
    command.at = book->backdated ? book->backdated : time(NULL);
    command.rolls = play ? play->roller.made : (Rolls){0};
    command.dice_used = book->random.counter;
    bool aside = command.role == ROLE_ASIDE;
    command.part_of = aside || command.id == transaction->first ? 0 : transaction->first;
    command.undo_next = aside ? book->last.undo_next : transaction->undo_next;
    command.redo_next = aside ? book->last.redo_next : transaction->redo_next;
    book->last = command;
    for (int i = 0; i < entries.count; i++)
        entry_take_command(&entries.items[i], &command, i == 0);

    if (transaction->intent == FOR_REAL)
        store_append(book->store, &book->arena, &command, entries.items, entries.count,
                     transaction->error);
    if (play)
        add_to_outcome(transaction, play);
    return !failed(transaction->error);
}

/* It follows the spending, as a command of its own that undo leaves alone. */
static bool record_approval(Transaction *transaction, int id, int cost)
{
    Play play = transaction_play(transaction);
    allow_request(&play, request_numbered(play.state, id), cost);
    const char *words = arena_printf(play.arena, "approve %d", id);
    return transaction_append(transaction, (CommandRow){.words = words, .role = ROLE_ASIDE}, &play);
}

static bool take_back(Transaction *transaction, const Instruction *approval)
{
    Instruction undo = {.apply = approval->apply,
                        .words = approval->words,
                        .note = approval->note,
                        .confirmed = approval->confirmed};
    return transaction_revise(transaction, &undo, approval->takes_back) &&
           record_approval(transaction, approval->allows, 0);
}

bool transaction_act(Transaction *transaction, Instruction instruction, const CommandRow *earlier)
{
    Book *book = transaction->book;
    /* The state may keep a pointer into the words, and outlives the caller's copy. */
    Words words = {0};
    for (int i = 0; i < instruction.words.count; i++)
        VEC_PUSH(&book->arena, &words, arena_text(&book->arena, instruction.words.items[i]));
    instruction.words = words;
    instruction.book = book;
    instruction.rerun = earlier != NULL;

    Play play = transaction_play(transaction);
    play.secret = earlier ? earlier->secret : instruction.secret;
    play.by_player = earlier ? earlier->seat != NULL : book->seat.kind != SEAT_DM;
    play.asked_for = earlier && earlier->by && strstr(earlier->by, ALLOWED_BY_THE_DM);
    if (earlier)
        play.added_before =
            store_added_by(book->store, &book->arena, earlier->id, transaction->error);
    int requests_made = book->state->requests.made;
    play.roller.earlier = earlier ? earlier->rolls : (Rolls){0};
    Likenesses before = likenesses_of_those_in_play(book->state);
    if (!instruction.apply(&instruction, &play))
        return false;
    if (instruction.takes_back)
        return take_back(transaction, &instruction);
    if (play.entries.count == 0) { /* it only had something to say, which is not for the ledger */
        add_to_outcome(transaction, &play);
        return !failed(transaction->error);
    }
    settle_spells(&play);
    remark_on_burdens(&play, before);

    CommandRow command =
        transaction_command(transaction, &instruction, instruction.aside ? ROLE_ASIDE : ROLE_DO);
    if (earlier) {
        command = *earlier;
        command.target = earlier->id;
    }
    if (book->state->requests.made > requests_made)
        transaction->outcome.request = request_numbered(book->state, book->state->requests.made);
    return transaction_append(transaction, command, &play) &&
           (!instruction.allows ||
            record_approval(transaction, instruction.allows, play.paid.cost));
}

static void record_lapses(Transaction *transaction)
{
    Play play = transaction_play(transaction);
    lapse_requests(&play);
    if (play.entries.count > 0)
        transaction_append(transaction, (CommandRow){.words = "lapse", .role = ROLE_ASIDE}, &play);
}

static void veil_outcome(Transaction *transaction)
{
    Book *book = transaction->book;
    Outcome *outcome = &transaction->outcome;
    Veil veil = veil_over(book, &book->arena, transaction->error);
    State *state = state_copy(outcome->state);
    veil_causes(&veil, state);
    veil_state(state, book->seat);
    Outcome seen = {state, .request = outcome->request};
    for (int i = 0; i < outcome->entries.count; i++) {
        Entry entry = outcome->entries.items[i];
        if (veil_entry(&veil, &entry))
            VEC_PUSH(&book->arena, &seen.entries, entry);
    }
    for (int i = 0; i < outcome->remarks.count; i++)
        if (!names_the_hidden(&veil, outcome->remarks.items[i]))
            VEC_PUSH(&book->arena, &seen.remarks, outcome->remarks.items[i]);
    *outcome = seen;
}

bool transaction_end(Transaction *transaction, Outcome *outcome)
{
    Book *book = transaction->book;
    if (!failed(transaction->error))
        record_lapses(transaction);
    if (!failed(transaction->error) && book->seat.kind != SEAT_DM)
        veil_outcome(transaction);
    if (failed(transaction->error) || transaction->intent == AS_PREVIEW)
        book->state = NULL;
    *outcome = transaction->outcome;
    return store_end(book->store, transaction->error);
}

bool book_act(Book *book, Instruction *instruction, Intent intent, Outcome *outcome, Error *error)
{
    Transaction transaction;
    /* Gear can be left unread only in a state that ends with the command, as a batch's doesn't. */
    bool defers_gear = instruction->only_told && !book->in_batch;
    if (!begin(&transaction, book, intent, defers_gear, error))
        return false;
    transaction_act(&transaction, *instruction, NULL);
    return transaction_end(&transaction, outcome);
}

bool book_begin_batch(Book *book, Error *error)
{
    book->state = NULL;
    book->in_batch = lock_and_load(book, TO_WRITE, false, error);
    return book->in_batch;
}

bool book_end_batch(Book *book, Error *error)
{
    book->in_batch = false;
    return store_end(book->store, error);
}
