/* A whole campaign, out of its file and into another. luckbook(5) describes the JSON Lines. These
 * hold every secret, and none may be called inside a batch. */
#ifndef LUCKBOOK_TRANSFER_H
#define LUCKBOOK_TRANSFER_H

#include <stdio.h>

#include "luckbook/session.h"

/* As it stood at the call, whatever others write meanwhile. It stops early if `lines` can't be
 * written, which is for the caller to notice. */
bool session_export(Session *session, FILE *lines, Error *error);
/* Into a campaign in which nothing has been played; all or nothing. */
bool session_import(Session *session, FILE *lines, LedgerCounts *counts, Error *error);
/* By its first bytes, and without moving in it. */
bool session_is_campaign_file(FILE *file);
bool session_backup(Session *session, const char *path, Error *error);
/* One of the rotating backups, named for the session with that number. */
bool session_keep_backup(Session *session, int number, Error *error);
/* Verifies, and rebuilds the stored state if the ledger gives another. Then it gives the path of
 * the backup that it made first, and otherwise NULL. */
const char *session_repair(Session *session, LedgerCounts *counts, Error *error);

#endif
