/* The campaign as it was at one moment, in a file that nobody else uses. */
#ifndef LUCKBOOK_STORE_SNAPSHOT_H
#define LUCKBOOK_STORE_SNAPSHOT_H

#include "store/database.h"

/* Into the empty file at `path`, which is not synced. If that can't be written, it gives SQLite's
 * code for the cause, and leaves `error` alone; else SQLITE_OK, whether or not it fails. */
int take_snapshot(Store *store, const char *path, Error *error);
/* What is wrong with it is told as a fault of the campaign. */
bool verify_snapshot(const Store *store, const char *path, LedgerCounts *counts, Error *error);

#endif
