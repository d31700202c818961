/* Whatever reads much of the ledger is an errand: a worker does it, and the keys go on. */
#ifndef LUCKBOOK_TUI_ERRANDS_H
#define LUCKBOOK_TUI_ERRANDS_H

#include "tui/app.h"
#include "worker.h"

typedef enum {
    STOPS_AT_QUITTING, /* and at Esc */
    STOPS_AT_ESCAPE,   /* quitting waits for it */
    NEVER_STOPS,
} Persistence;

typedef struct Errand Errand;

struct Errand {
    Work *work;
    /* Not called for one that was stopped. `answer` is only to be read if all went well. */
    void (*done)(App *app, const Errand *errand, Parcel *answer, const Error *error);
    /* The layer that it reads for, with which it stops. A layer has one errand at a time. */
    Layer *owner;
    const char *title; /* of one that has no owner, and so gets a row of the frame */
    Persistence persistence;
};

/* Whether errands go to workers. On a short ledger they are done before errand_start returns. */
bool errands_take_long(const App *app);
/* `order` is passed to the work, and needn't outlive this call. */
void errand_start(App *app, Errand errand, const void *order);
bool errand_is_out_for(const App *app, const Layer *owner);
void errand_stop_for(App *app, const Layer *owner);
/* Stops the newest that has no owner, if any can be stopped. */
bool errands_heed_escape(App *app);
/* Hands over the answers that have come. */
void errands_collect(App *app);
/* Shortens a wait in milliseconds, or -1 for ever, so that no answer lies long. */
int errands_patience(const App *app, int patience);
void errands_draw(App *app, Rect *area);
/* Once the screen has closed: waits for those that must finish, and tells how they went. */
void errands_end(App *app);

/* commands.c */
/* A `done` for an answer that is one text. */
void show_answer(App *app, const Errand *errand, Parcel *answer, const Error *error);
/* False if the command is no errand, and is still to be run. */
bool send_as_errand(App *app, Words words, const char *title);
void start_session_backup(App *app);

#endif
