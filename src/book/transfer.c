#include "luckbook/book/transfer.h"

#include "transaction.h"

bool book_export(Book *book, FILE *lines, Error *error)
{
    return store_export(book->store, lines, error);
}

bool book_import(Book *book, FILE *lines, LedgerCounts *counts, Error *error)
{
    return store_import(book->store, lines, counts, error);
}

bool book_is_campaign_file(FILE *file)
{
    return store_is_campaign_file(file);
}

bool book_has_newest_format(const char *path)
{
    return store_has_newest_format(path);
}

bool book_require_safe_name(const char *path, Error *error)
{
    return store_require_safe_name(path, error);
}

bool book_backup(Book *book, const char *path, Error *error)
{
    return store_backup(book->store, path, error);
}

bool book_keep_backup(Book *book, int number, Error *error)
{
    return store_back_up_session(book->store, number, error);
}

const char *book_repair(Book *book, LedgerCounts *counts, Error *error)
{
    return store_repair(book->store, counts, error);
}
