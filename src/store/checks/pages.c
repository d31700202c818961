/* SQLite's own check of a file, which takes as long as all of luckbook's together. */
#include <pthread.h>
#include <stdatomic.h>

#include "checks.h"
#include "luckbook/io/progress.h"

enum { LOOK_EVERY_MS = 2 };

static const char GARBLED_PAGES[] =
    "SELECT 1 FROM pragma_integrity_check(1) WHERE integrity_check <> 'ok'";

struct PageCheck {
    pthread_t thread;
    Store *store; /* the thread's alone, until it is done */
    Error error;
    atomic_bool done;
};

bool check_pages(Store *store, Error *error)
{
    if (query_number(PLAIN_QUERY(store, error, GARBLED_PAGES)))
        store_damaged(store, error, GARBLED);
    return !failed(error);
}

static void *run_check(void *argument)
{
    PageCheck *check = argument;
    check_pages(check->store, &check->error);
    check->done = true;
    return NULL;
}

/* Signals and the line of progress stay with the first thread. */
static bool start_thread(PageCheck *check)
{
    sqlite3_progress_handler(check->store->db, 0, NULL, NULL);
    sqlite3_busy_handler(check->store->db, NULL, NULL);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool started = pthread_create(&check->thread, NULL, run_check, check) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

PageCheck *page_check_start(Store *store)
{
    if (!sqlite3_threadsafe())
        return NULL;
    PageCheck *check = arena_alloc(&store->arena, sizeof *check);
    check->store = store_open_copy(store, sqlite3_db_filename(store->db, "main"), &check->error);
    if (!check->store)
        return NULL;
    check->store->path = store->path;
    check->store->past_repair = true;
    if (start_thread(check))
        return check;
    store_close(check->store);
    return NULL;
}

bool page_check_finish(PageCheck *check, Error *error)
{
    for (; !check->done; sqlite3_sleep(LOOK_EVERY_MS))
        progress_tick();
    pthread_join(check->thread, NULL);
    store_close(check->store);
    if (failed(&check->error))
        *error = check->error;
    return !failed(error);
}
