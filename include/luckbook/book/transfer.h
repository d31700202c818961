/* A whole campaign, out of its file and into another. luckbook(5) describes the JSON Lines. These
 * hold every secret, and none may be called inside a batch. */
#ifndef LUCKBOOK_BOOK_TRANSFER_H
#define LUCKBOOK_BOOK_TRANSFER_H

#include <stdio.h>

#include "luckbook/book/book.h"

/* As it stood at the call, whatever others write meanwhile. It stops early if `lines` can't be
 * written, which is for the caller to notice. */
bool book_export(Book *book, FILE *lines, Error *error);
/* Into a campaign in which nothing has been played; all or nothing. */
bool book_import(Book *book, FILE *lines, LedgerCounts *counts, Error *error);
/* By its first bytes, and without moving in it. */
bool book_is_campaign_file(FILE *file);
/* Whether opening it would upgrade nothing. Not for a campaign that this process has open. */
bool book_has_newest_format(const char *path);
/* For any file or folder that is about to be made: SQLite claims some names for its own. */
bool book_require_safe_name(const char *path, Error *error);
bool book_backup(Book *book, const char *path, Error *error);
/* One of the rotating backups, named for the session with that number. */
bool book_keep_backup(Book *book, int number, Error *error);
/* Verifies, and rebuilds the stored state if the ledger gives another. Then it gives the path of
 * the backup that it made first, and otherwise NULL. */
const char *book_repair(Book *book, LedgerCounts *counts, Error *error);

#endif
