/* Opening a campaign, making one, and taking a seat at it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/io/system.h"
#include "luckbook/rules/time.h"
#include "transaction.h"

static Book *book_on(Store *store)
{
    if (!store)
        return NULL;
    Book *book = calloc(1, sizeof *book);
    if (!book)
        out_of_memory();
    book->store = store;
    return book;
}

Book *book_open(const char *path, Error *error)
{
    return book_on(store_open(path, error));
}

void book_close(Book *book)
{
    if (!book)
        return;
    store_close(book->store);
    arena_free(&book->arena);
    arena_free(&book->seat_arena);
    secrets_forget(&book->secrets);
    free(book);
}

static bool write_first_entry(Book *book, const NewCampaign *campaign, Error *error)
{
    book->state = state_new(&book->arena);
    Transaction transaction = {book, FOR_REAL, error, .first = 1};
    Play play = transaction_play(&transaction);
    return begin_campaign(&play, campaign->name, campaign->game, campaign->luck) &&
           transaction_append(&transaction, (CommandRow){.words = "init", .role = ROLE_ASIDE},
                              &play);
}

bool book_create(const char *path, const NewCampaign *campaign, CampaignFiller fill, Error *error)
{
    uint64_t seed = campaign->seed;
    if (!campaign->seeded && !system_entropy(&seed, sizeof seed))
        return bad_file(error, "The system gave no random seed: %s. Give one with --seed.",
                        strerror(errno));
    Book *book = book_on(store_create(path, seed, error));
    if (!book)
        return false;
    book->backdated = campaign->at;
    if (write_first_entry(book, campaign, error) && fill)
        fill(book, error);
    store_end(book->store, error);
    book_close(book);
    return !failed(error);
}

const char *book_path(const Book *book)
{
    return store_path(book->store);
}

bool book_changed_elsewhere(Book *book)
{
    return store_changed_elsewhere(book->store);
}

bool book_has_recorded(const Book *book)
{
    return store_has_recorded(book->store);
}

void book_keep_place(Book *book)
{
    store_keep_place(book->store);
}

bool book_lost_place(Book *book)
{
    return store_lost_place(book->store);
}

void book_take_seat(Book *book, Seat seat)
{
    secrets_forget(&book->secrets);
    seat.name = seat.name ? arena_text(&book->seat_arena, seat.name) : NULL;
    book->seat = seat;
}

Seat book_seat(const Book *book)
{
    return book->seat;
}

void book_backdate(Book *book, int64_t at)
{
    book->backdated = at;
}

int book_highest_number(Book *book, const char *key, Error *error)
{
    if (!store_begin(book->store, TO_READ, error))
        return 0;
    int highest = store_highest_number(book->store, key, error);
    return store_end(book->store, error) ? highest : 0;
}

bool book_verify(Book *book, LedgerCounts *counts, Error *error)
{
    return store_verify(book->store, counts, error);
}
