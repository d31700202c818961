#include "luckbook/transfer.h"

#include "turn.h"

bool session_export(Session *session, FILE *lines, Error *error)
{
    return store_export(session->store, lines, error);
}

bool session_import(Session *session, FILE *lines, LedgerCounts *counts, Error *error)
{
    return store_import(session->store, lines, counts, error);
}

bool session_is_campaign_file(FILE *file)
{
    return store_is_campaign_file(file);
}

bool session_backup(Session *session, const char *path, Error *error)
{
    return store_backup(session->store, path, error);
}

bool session_keep_backup(Session *session, int number, Error *error)
{
    return store_back_up_session(session->store, number, error);
}

const char *session_repair(Session *session, LedgerCounts *counts, Error *error)
{
    return store_repair(session->store, counts, error);
}
